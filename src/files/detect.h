/* Detecting a file's format, so that an output never replaces a file of another. */
#ifndef HC_FILES_DETECT_H
#define HC_FILES_DETECT_H

#include "files/files.h"

/* Such as "a recording". */
const char *hc_file_kind_name(hc_file_kind kind);

/* Refuses a name that ends as those of another kind do. */
bool hc_file_check_name(const char *path, hc_file_kind kind, hc_error *error);

/* Refuses a plain file that holds anything but that kind. */
bool hc_file_check_content(const char *path, hc_file_kind kind, hc_error *error);

#endif
