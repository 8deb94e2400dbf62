/* Filling in an hc_error, and allocators that do so when memory runs out. */
#ifndef HC_BASE_ERROR_H
#define HC_BASE_ERROR_H

#include "hullcast/base.h"

#define HC_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define HC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Both return false, so that a caller can `return hc_fail(...)`. */
bool hc_fail(hc_error *error, hc_status status, const char *format, ...) HC_PRINTF(3);
bool hc_fail_at(hc_error *error, hc_status status, int line, const char *format, ...) HC_PRINTF(4);

/* Zeroed; released with free(). A count of 0 still gives a pointer. */
void *hc_allocate(size_t count, size_t size, hc_error *error);

/* The same, aligned to a cache line. */
void *hc_allocate_lines(size_t size, hc_error *error);

/* An array with room for one more than `count`, or NULL. Its capacity is the next power of two. */
void *hc_with_room(void *array, int count, size_t size, hc_error *error);

#endif
