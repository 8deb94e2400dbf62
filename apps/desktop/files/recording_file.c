/* Reads a recording, and finds the level that it was played on. */
#include "files/recording_file.h"

#include <stdlib.h>

#include "files/command_files.h"
#include "files/json_parser.h"
#include "files/wolf_files.h"
#include "files/wolf_folders.h"

hc_recording *recording_file_load(const char *path, hc_error *error) {
    size_t size;
    char *text = file_read(path, HC_MAX_RECORDING_BYTES, &size, error);
    hc_recording *recording = text ? hc_recording_read(&JANSSON_PARSER, (hc_span){text, size}, error) : NULL;
    free(text);
    return recording;
}

hc_json recording_file_parse(const char *path, hc_error *error) {
    size_t size;
    char *text = file_read(path, HC_MAX_RECORDING_BYTES, &size, error);
    hc_json root = text ? hc_recording_parse(&JANSSON_PARSER, (hc_span){text, size}, error) : (hc_json){0};
    bool unchanged = root.node && hc_recording_check_unchanged(root, (hc_span){text, size}, error);
    free(text);
    if (unchanged) return root;
    hc_json_release(root);
    return (hc_json){0};
}

hc_level *recording_file_level(const hc_recording *recording, const char *wolf_folder, hc_error *error) {
    if (!recording->wolf.floor) return hc_recording_level(recording, NULL, error);
    const char *name = hc_json_text(hc_json_get(recording->root, "level"));
    hc_error cause;
    hc_wolf3d *files = NULL;
    if (wolf_folder) files = wolf_open_folder(wolf_folder, &cause);
    else files = wolf_folder_recall(recording->wolf.checksum);
    /* Recordings of Hullcast 0.1.0 name the folder. */
    if (!files && !wolf_folder && wolf_is_level_name(name))
        files = wolf_open_level_name(name, &(int){0}, NULL);
    hc_level *level = files || !wolf_folder ? hc_recording_level(recording, files, &cause) : NULL;
    hc_wolf3d_destroy(files);
    if (level) return level;
    if (wolf_folder) hc_fail(error, cause.status, "%s: %s", wolf_folder, cause.message);
    else hc_fail(error, cause.status, "%s: name their folder with --wolf3d", cause.message);
    return NULL;
}
