/* Follows a level's things and triggers to their kinds, and those to their files. */
#include "engine/level/art/usage.h"

#include <string.h>

#include "base/color.h"
#include "engine/grid/surfaces.h"
#include "engine/level/triggers/table.h"

static bool triggers_do(const hc_level *level, hc_verb verb, int subject) {
    for (int i = 0; level->triggers && i < level->triggers->action_count; i++)
        if (level->triggers->actions[i].verb == (int)verb && level->triggers->actions[i].subject == subject)
            return true;
    return false;
}

/* Gear and keys may come in with a player, whatever the level holds. */
static void find_kinds_in_play(const hc_level *level, bool *in_play) {
    const hc_kinds *kinds = level->kinds;
    in_play[level->start.type] = true;
    for (int i = 0; i < level->thing_count; i++) in_play[level->things[i].type] = true;
    for (int gear = 0; gear < kinds->gear_count; gear++) in_play[kinds->gear_kinds[gear]] = true;
    for (int i = 0; level->triggers && i < level->triggers->action_count; i++) {
        const hc_trigger_action *action = &level->triggers->actions[i];
        if (action->verb == HC_VERB_SPAWN || action->verb == HC_VERB_GIVE) in_play[action->subject] = true;
    }
    for (int i = 0; i < kinds->count; i++) {
        in_play[i] |= kinds->list[i].role == HC_ROLE_KEY;
        for (int form = i; in_play[form] && form; form = kinds->list[form].becomes)
            in_play[kinds->list[form].becomes] = in_play[kinds->list[form].drops] = true;
    }
}

static bool is_same(const hc_level_art *art, int other, const hc_named_file *file) {
    const hc_named_file *named = other < 0 ? NULL : &art->others.files[other];
    return named && named->type == file->type && named->texels.first == file->texels.first &&
           named->clip.samples == file->clip.samples;
}

static bool look_shows(const hc_level_art *art, const hc_look_list *list, int index,
                       const hc_named_file *file) {
    for (int i = 0; index >= 0 && i < HC_STRIP_COUNT; i++) {
        int mention = list->specs[index].strips[i];
        if (mention && is_same(art, art->own.mentions[mention - 1].file, file)) return true;
    }
    return false;
}

static bool sound_is(const hc_level_art *art, int sound, const hc_named_file *file) {
    return sound >= HC_FIRST_SKIN_SOUND &&
           is_same(art, art->sounds.list[sound - HC_FIRST_SKIN_SOUND].file, file);
}

static bool kind_uses(const hc_level_art *art, int index, const hc_named_file *file) {
    const hc_looks *looks = art->own.looks;
    const hc_kind *kind = &art->own.kinds->list[index];
    const int sprites[] = {kind->look, kind->attack.look, kind->attack.impact_look, kind->hit_look,
                           looks->spark};
    for (int i = 0; i < HC_COUNT(sprites); i++)
        if (look_shows(art, &looks->sprites, sprites[i] - HC_FIRST_SKIN_LOOK, file)) return true;
    for (int i = 0; i < HC_KIND_SOUND_COUNT; i++)
        if (looks->sounds[index][i] &&
            sound_is(art, art->own.mentions[looks->sounds[index][i] - 1].sound, file))
            return true;
    return look_shows(art, &looks->hands, kind->weapon.hand - HC_FIRST_SKIN_WEAPON, file);
}

/* Whether a `sound` line replaces a built-in one, or a trigger plays it. */
static bool line_plays(const hc_level *level, int index) {
    const char *name = level->blueprint.art->sounds.list[index].name;
    return *name && (hc_built_in_sound(hc_span_of(name)) >= 0 ||
                     triggers_do(level, HC_VERB_SOUND, HC_FIRST_SKIN_SOUND + index));
}

bool hc_level_uses_file(const hc_level *level, int index) {
    const hc_level_art *art = level->blueprint.art;
    const hc_named_file *file = hc_level_art_file(art, index);
    int material = HC_FIRST_SKIN_MATERIAL + index;
    if (index < art->textures.list.count)
        return hc_grid_shows(level->grid, material) ||
               (level->triggers && memchr(level->triggers->thrown, material, sizeof level->triggers->thrown));
    if (file->type == HC_FILE_MUSIC || index == hc_level_art_sky_file(art)) return true;
    for (int i = 0; i < art->sounds.count; i++)
        if (sound_is(art, HC_FIRST_SKIN_SOUND + i, file) && line_plays(level, i)) return true;
    bool in_play[HC_MAX_KINDS] = {0};
    find_kinds_in_play(level, in_play);
    for (int i = 0; art->own.looks && i < level->kinds->count; i++)
        if (in_play[i] && kind_uses(art, i, file)) return true;
    return false;
}

int hc_level_next_idle_sound(const hc_level *level, int *index) {
    const hc_level_art *art = level->blueprint.art;
    while (art && *index < art->sounds.count && *art->sounds.list[*index].name) {
        int sound = (*index)++;
        bool plays = line_plays(level, sound);
        for (int i = 0; art->own.looks && i < art->own.looks->mention_count; i++)
            plays |= art->own.mentions[i].sound == HC_FIRST_SKIN_SOUND + sound;
        if (!plays) return art->sounds.list[sound].line;
    }
    return 0;
}

static bool is_backdrop(hc_color texel) {
    return hc_red(texel) > 245 && hc_blue(texel) > 245 && (hc_green(texel) > 245 || hc_green(texel) < 10);
}

static bool has_backdrop(hc_raster frame) {
    if (!is_backdrop(*hc_raster_at(frame, 0, 0)) || !is_backdrop(*hc_raster_at(frame, frame.width - 1, 0)))
        return false;
    bool has_drawing = false;
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            if (!*hc_raster_at(frame, x, y)) return false;
            has_drawing |= !is_backdrop(*hc_raster_at(frame, x, y));
        }
    }
    return has_drawing;
}

const hc_art_mention *hc_level_next_boxed_picture(const hc_level *level, int *index) {
    const hc_level_art *art = level->blueprint.art;
    while (art && art->own.looks && *index < art->own.looks->mention_count) {
        const hc_sheet *sheet = art->own.mentions[*index].sheet;
        const hc_art_mention *mention = &art->own.looks->mentions[(*index)++];
        if (sheet && has_backdrop(hc_sheet_frame(sheet, 0, 0))) return mention;
    }
    return NULL;
}
