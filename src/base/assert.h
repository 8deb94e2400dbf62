/* HC_ASSERT states an invariant of our own code. Bad data from outside gets an hc_error instead. It is on
 * where HC_CHECKED is defined: in the tests and the fuzzers. */
#ifndef HC_BASE_ASSERT_H
#define HC_BASE_ASSERT_H

#ifdef HC_CHECKED
#undef NDEBUG
#include <assert.h>
#define HC_ASSERT(condition) assert(condition)
#else
/* Still compiled, so that it cannot go stale. */
#define HC_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
