/* A level's text, pictures and name for a recording or a co-op guest, with nothing private in them. */
#include "engine/level/travel.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/level/art/usage.h"
#include "engine/level/level.h"
#include "engine/media/packing.h"

void hc_level_make_file_private(hc_level *level, int index) {
    hc_level_art *art = level->blueprint.art;
    int textures = art->textures.list.count;
    (index < textures ? &art->textures.list.files[index] : &art->others.files[index - textures])->is_private =
        true;
    hc_textures_spread_privacy(&art->textures);
}

static const hc_named_file *file_at(const hc_level *level, int index) {
    return hc_level_art_file(level->blueprint.art, index);
}

bool hc_level_uses_private_file(const hc_level *level, int index) {
    return file_at(level, index)->is_private && hc_level_uses_file(level, index);
}

bool hc_level_shows_any_private_texture(const hc_level *level) {
    for (int i = 0; file_at(level, i); i++)
        if (file_at(level, i)->type == HC_FILE_PICTURE && hc_level_uses_private_file(level, i)) return true;
    return false;
}

/* Kinds may share a picture or a sound, and then it goes once. */
static int first_alike(const hc_level *level, int index) {
    const hc_named_file *file = file_at(level, index);
    for (int i = level->blueprint.art->textures.list.count; i < index; i++) {
        const hc_named_file *other = file_at(level, i);
        if (other->type == file->type && other->texels.first == file->texels.first &&
            other->clip.samples == file->clip.samples && other->is_private == file->is_private)
            return i;
    }
    return index;
}

char *hc_travel_text(const hc_level *level, hc_error *error) {
    size_t count = 0;
    while (file_at(level, (int)count)) count++;
    char(*names)[16] = hc_allocate(count, sizeof *names, error);
    const char **files = names ? hc_allocate(count, sizeof *files, error) : NULL;
    for (int i = 0; files && file_at(level, i); i++) {
        snprintf(names[i], sizeof *names, "%d.%s", first_alike(level, i) + 1,
                 file_at(level, i)->type == HC_FILE_PICTURE ? "png" : "wav");
        files[i] = names[i];
    }
    char *text = files ? hc_level_text_with_files(level, files, error) : NULL;
    if (text) hc_cuts_erase(text);
    free(files);
    free(names);
    return text;
}

/* A grey plate with a seam, for each frame. */
static void pack_stand_in(const hc_named_file *file, hc_text *out) {
    int frames = hc_maxi(file->frames, 1), facings = hc_maxi(file->facings, 1);
    int width = file->frames ? file->texels.width / frames : HC_SKIN_SIDE;
    int height = file->frames ? file->texels.height / facings : HC_SKIN_SIDE;
    hc_raster plates = hc_raster_of_columns(NULL, width * frames, height * facings);
    plates.first = hc_allocate((size_t)plates.width * (size_t)plates.height, sizeof(hc_color), NULL);
    out->failed |= !plates.first;
    for (int i = 0; plates.first && i < plates.width * plates.height; i++) {
        int x = i / plates.height % width, y = i % height;
        int edge = hc_mini(hc_mini(x, y), hc_mini(width - 1 - x, height - 1 - y));
        plates.first[i] = edge == 0 ? HC_RGB(0x3A414A) : edge == 1 ? HC_RGB(0x8A939E) : HC_RGB(0x6F7883);
    }
    if (plates.first) hc_pack_texels(plates, out);
    free(plates.first);
}

void hc_travel_file(const hc_level *level, int index, hc_text *out) {
    const hc_named_file *file = file_at(level, index);
    if (first_alike(level, index) != index) return;
    bool withheld = file->is_private || !hc_level_uses_file(level, index);
    if (file->type == HC_FILE_PICTURE && withheld) pack_stand_in(file, out);
    else if (file->type == HC_FILE_PICTURE) hc_pack_texels(file->texels, out);
    else if (!withheld && file->clip.length) hc_pack_clip(file->clip, out);
    else if (!withheld && file->music.size) hc_text_append_bytes(out, file->music.bytes, file->music.size);
}

/* The first recordings kept their textures' own names, so those go by the order of their lines. */
int hc_travel_file_index(hc_span text, const char *file) {
    hc_span key, value, name = hc_span_of(file);
    for (int index = 0; hc_span_split(hc_take_line(&text), ':', &key, &value);) {
        if (!hc_span_is(hc_take_word(&key), "texture")) continue;
        if (value.size == name.size && memcmp(value.start, file, name.size) == 0) return index;
        index++;
    }
    uint64_t number;
    return hc_span_split(name, '.', &key, &value) && hc_span_to_u64(key, &number) && number <= INT_MAX
               ? (int)number - 1
               : -1;
}

hc_span hc_travel_name(const char *name) {
    const char *slash = strrchr(name, '/');
    /* A file that is named as a built-in level is must not pass for it. */
    if (slash && hc_level_is_builtin(slash + 1)) return hc_span_of("a level file");
    return hc_span_of(slash ? slash + 1 : name);
}
