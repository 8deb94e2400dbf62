/* Recordings on disk. */
#ifndef DESKTOP_FILES_RECORDING_FILE_H
#define DESKTOP_FILES_RECORDING_FILE_H

#include "replay/recording.h"

hc_recording *recording_file_load(const char *path, hc_error *error);
/* Only its JSON, of any game. One that was changed after it was recorded is refused. */
hc_json recording_file_parse(const char *path, hc_error *error);

/* For a Wolfenstein floor, the files come from `wolf_folder` or, with none, from where they were when it was
 * recorded. */
hc_level *recording_file_level(const hc_recording *recording, const char *wolf_folder, hc_error *error);

#endif
