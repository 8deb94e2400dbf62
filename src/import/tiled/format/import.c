/* Formats the importer's errors, warnings and notes. */
#include "import/tiled/format/import.h"

#include <stdarg.h>
#include <stdio.h>

bool hc_tiled_error_in(hc_error *error, const char *format, ...) {
    hc_error cause = *error;
    char place[sizeof cause.message];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    if (cause.line) return hc_fail(error, cause.status, "%s, line %d: %s", place, cause.line, cause.message);
    return hc_fail(error, cause.status, "%s: %s", place, cause.message);
}

void hc_tiled_warn(hc_tiled_import *import, const char *format, ...) {
    char message[2 * sizeof import->error->message];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    import->host->warn(import->host->context, message);
}

void hc_tiled_note(hc_tiled_import *import, const char *message) {
    if (import->host->note) import->host->note(import->host->context, message);
}

void hc_tiled_warning_add(hc_tiled_warning *warning, const char *format, ...) {
    if (warning->count++) return;
    va_list values;
    va_start(values, format);
    vsnprintf(warning->first, sizeof warning->first, format, values);
    va_end(values);
}

void hc_tiled_warning_report(hc_tiled_import *import, const hc_tiled_warning *warning, const char *what) {
    if (warning->count == 1) hc_tiled_warn(import, "%s: %s", what, warning->first);
    if (warning->count > 1)
        hc_tiled_warn(import, "%s: %s, and %d more", what, warning->first, warning->count - 1);
}
