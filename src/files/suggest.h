/* For a file that is missing, the nearest that is there. */
#ifndef HC_FILES_SUGGEST_H
#define HC_FILES_SUGGEST_H

#include "hullcast/base.h"

/* Adds it to the error's message, if `path` is missing and one is near. The suggestion leaves out the first
 * `kept` bytes of the path, which the person did not type. */
void hc_suggest_file(const char *path, size_t kept, hc_error *error);

#endif
