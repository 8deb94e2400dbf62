/* Loads each file that a kind mentions, and then makes each look from its sheets. */
#include <stdlib.h>
#include <string.h>

#include "engine/level/art/level_art.h"

static bool load_sheet(hc_level_art *art, int index, const hc_texture_loader *loader, hc_error *error) {
    const hc_art_mention *mention = &art->own.looks->mentions[index];
    hc_loaded_mention *loaded = &art->own.mentions[index];
    hc_named_file *file = hc_file_list_add(&art->others, mention->value, HC_FILE_PICTURE, error);
    if (!file) return false;
    loaded->file = art->others.count - 1;
    /* walk has walk-frames, bolt-sprite has bolt-frames, and sprite has frames. */
    const char *suffix = strstr(mention->field, "sprite");
    char frames_field[32];
    hc_format(frames_field, sizeof frames_field, "%.*s%sframes",
              (int)(suffix ? (size_t)(suffix - mention->field) : strlen(mention->field)), mention->field,
              suffix ? "" : "-");
    hc_sheet_layout layout = {mention->frames, hc_maxi(mention->facings, 1), 0, frames_field};
    if (mention->usual && layout.facings > 1)
        layout.usual_height = art->own.mentions[mention->usual - 1].sheet->height;
    hc_texture_loader own = hc_level_art_loader(art, loader);
    hc_error cause = {0};
    loaded->sheet = hc_media_sheet(&own, file->name, layout, &cause);
    if (!loaded->sheet) return hc_blame_file(mention->field, file, &cause, error);
    file->texels = hc_sheet_whole(loaded->sheet);
    file->frames = loaded->sheet->frames;
    file->facings = loaded->sheet->facings;
    return true;
}

static bool load_mention(hc_level_art *art, int index, const hc_texture_loader *loader, hc_error *error) {
    const hc_art_mention *mention = &art->own.looks->mentions[index];
    hc_loaded_mention *loaded = &art->own.mentions[index];
    loaded->file = mention->type == HC_FILE_SOUND ? art->others.count : -1;
    if (mention->type == HC_FILE_PICTURE) return load_sheet(art, index, loader, error);
    if (hc_span_is(mention->value, "none")) {
        loaded->sound = HC_NO_SOUND;
        return true;
    }
    loaded->sound =
        mention->type == HC_FILE_SOUND
            ? hc_level_art_add_sound(art, hc_span_of(""), mention->value, mention->line, loader, error)
            : hc_level_art_sound(art, mention->value, error);
    return loaded->sound >= 0;
}

static void find_sheets(const hc_own_looks *own, const hc_look_spec *spec, const hc_sheet **sheets) {
    for (int i = 0; i < HC_STRIP_COUNT; i++)
        sheets[i] = spec->strips[i] ? own->mentions[spec->strips[i] - 1].sheet : NULL;
}

static bool make_look(hc_level_art *art, const hc_look_spec *spec, hc_own_look *look, hc_error *error) {
    const hc_sheet *sheets[HC_STRIP_COUNT];
    find_sheets(&art->own, spec, sheets);
    look->spec = spec;
    if (spec->use == HC_USE_ITEM) {
        look->icon =
            hc_media_icon(art->media, sheets[sheets[HC_STRIP_ICON] ? HC_STRIP_ICON : HC_STRIP_STAND], error);
        if (!look->icon) return false;
    }
    if (!sheets[HC_STRIP_STAND] && !sheets[HC_STRIP_WALK]) return true;
    look->figure = hc_media_figure(art->own.figures, sheets, spec, error);
    if (look->figure) look->motion = hc_figure_motion_of(look->figure);
    return look->figure != NULL;
}

static bool make_hand(hc_level_art *art, const hc_look_spec *spec, const hc_hand_images **hand,
                      hc_error *error) {
    const hc_sheet *sheets[HC_STRIP_COUNT];
    find_sheets(&art->own, spec, sheets);
    *hand = hc_media_hand(art->media, sheets[HC_STRIP_STAND], sheets[HC_STRIP_ATTACK], spec, error);
    return *hand != NULL;
}

static bool blame_line(const hc_looks *looks, int mention, hc_error *error) {
    if (error) error->line = looks->mentions[mention].line;
    return false;
}

static int last_mention(const hc_look_spec *spec) {
    int last = 0;
    for (int i = 0; i < HC_STRIP_COUNT; i++) last = hc_maxi(last, spec->strips[i]);
    return last - 1;
}

bool hc_level_art_load_looks(hc_level_art *art, const hc_kinds *kinds, const hc_looks *looks,
                             const hc_texture_loader *loader, hc_error *error) {
    hc_own_looks *own = &art->own;
    *own = (hc_own_looks){kinds,
                          looks,
                          hc_media_create(error),
                          hc_allocate((size_t)looks->mention_count, sizeof *own->mentions, error),
                          hc_allocate((size_t)looks->sprites.count, sizeof *own->sprites, error),
                          hc_allocate((size_t)looks->hands.count, sizeof(const hc_hand_images *), error)};
    if (!own->figures || !own->mentions || !own->sprites || !own->hands) return false;
    /* Those whose facings depend on another picture's size wait for it. */
    for (int late = 0; late < 2; late++)
        for (int i = 0; i < looks->mention_count; i++)
            if ((looks->mentions[i].usual != 0) == late && !load_mention(art, i, loader, error))
                return blame_line(looks, i, error);
    for (int i = 0; i < looks->sprites.count; i++)
        if (!make_look(art, &looks->sprites.specs[i], &own->sprites[i], error))
            return blame_line(looks, last_mention(&looks->sprites.specs[i]), error);
    for (int i = 0; i < looks->hands.count; i++)
        if (!make_hand(art, &looks->hands.specs[i], &own->hands[i], error))
            return blame_line(looks, last_mention(&looks->hands.specs[i]), error);
    return true;
}

void hc_level_art_write_kinds(const hc_level_art *art, const hc_kind_lines *lines, const char *const *files,
                              hc_text *text) {
    int count = files && art && art->own.looks ? art->own.looks->mention_count : 0;
    const char **renamed = count ? hc_allocate((size_t)count, sizeof *renamed, NULL) : NULL;
    text->failed |= count && !renamed;
    for (int i = 0; renamed && i < count; i++)
        if (art->own.mentions[i].file >= 0)
            renamed[i] = files[art->textures.list.count + art->own.mentions[i].file];
    hc_kind_lines_write(lines, renamed, text);
    free(renamed);
}
