/* What every C test includes: cmocka, and levels from text. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "hullcast/hullcast.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(actual, expected, tolerance) \
    do { \
        double actual_ = (actual), expected_ = (expected); \
        if (!(fabs(actual_ - expected_) <= (tolerance))) \
            fail_msg("%s is %.9g, not %.9g", #actual, actual_, expected_); \
    } while (0)

/* Fails the test if the text is not a level. */
hc_level *level_from(const char *text);

#endif
