/* hullcast/level.h: a level's files, and its text with other names for them. */
#include <stdlib.h>

#include "engine/level/level.h"

const char *hc_level_file(const hc_level *level, int index, hc_file_type *type) {
    const hc_named_file *file = hc_level_art_file(level->blueprint.art, index);
    if (type) *type = file ? file->type : HC_FILE_NONE;
    return file ? file->name : NULL;
}

hc_music hc_level_music(const hc_level *level) {
    const hc_level_art *art = level->blueprint.art;
    return art && art->music >= 0 ? art->others.files[art->music].music : (hc_music){0};
}

char *hc_level_text_with_files(const hc_level *level, const char *const *files, hc_error *error) {
    for (int i = 0; files && hc_level_file(level, i, NULL); i++)
        if (!hc_check_file_name(hc_span_of(files[i]), error)) return NULL;
    hc_text text = {0};
    hc_blueprint_write(&level->blueprint, files, &text);
    return hc_text_finish(&text, error);
}

char *hc_level_text_with(const hc_level *level, const char *const *files, hc_error *error) {
    int count = 0;
    while (hc_level_file(level, count, NULL)) count++;
    const char **all = hc_allocate((size_t)count, sizeof *all, error);
    for (int i = 0; all && i < count; i++)
        all[i] = files && hc_level_texture_file(level, i) ? files[i] : hc_level_file(level, i, NULL);
    char *text = all ? hc_level_text_with_files(level, all, error) : NULL;
    free(all);
    return text;
}
