/* Filling in an hc_error, and allocation. */
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 4, 0))) static void describe(hc_error *error, hc_status status, int line,
                                                           const char *format, va_list values) {
    if (!error) return;
    error->status = status;
    error->line = line;
    vsnprintf(error->message, sizeof error->message, format, values);
}

bool hc_fail(hc_error *error, hc_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe(error, status, 0, format, values);
    va_end(values);
    return false;
}

bool hc_fail_at(hc_error *error, hc_status status, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe(error, status, line, format, values);
    va_end(values);
    return false;
}

void *hc_allocate(size_t count, size_t size, hc_error *error) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    return memory;
}

void *hc_allocate_lines(size_t size, hc_error *error) {
    enum { LINE = 64 };
    void *memory = aligned_alloc(LINE, (size / LINE + 1) * LINE);
    if (memory) return memset(memory, 0, size);
    hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    return NULL;
}

void *hc_with_room(void *array, int count, size_t size, hc_error *error) {
    if (count & (count - 1)) return array;
    void *grown = realloc(array, (count ? 2 * (size_t)count : 1) * size);
    if (!grown) hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    return grown;
}
