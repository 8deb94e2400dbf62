/* Sounds by name. */
#include "engine/level/art/sounds.h"

#include <string.h>

#include "base/nearest.h"

int hc_built_in_sound(hc_span name) {
    for (const hc_sound_name *row = HC_SOUND_NAMES; row->name; row++)
        if (hc_span_is(name, row->name)) return row->first;
    return -1;
}

static int own_named(const hc_own_sounds *sounds, hc_span name) {
    for (int i = 0; sounds && name.size && i < sounds->count; i++)
        if (hc_span_is(name, sounds->list[i].name)) return i;
    return -1;
}

static bool suggest(const hc_own_sounds *sounds, hc_span name, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(name);
    for (int i = 0; sounds && i < sounds->count && *sounds->list[i].name; i++)
        hc_nearest_offer(&nearest, sounds->list[i].name);
    for (const hc_sound_name *row = HC_SOUND_NAMES; row->name; row++) hc_nearest_offer(&nearest, row->name);
    return hc_nearest_suggest(&nearest, error);
}

bool hc_own_sounds_check_name(const hc_own_sounds *sounds, hc_span name, bool is_silent, hc_error *error) {
    hc_span rest = name;
    bool is_word = name.size && hc_take_word(&rest).size == name.size && !hc_span_is(name, "none");
    for (size_t i = 0; i < name.size; i++) is_word &= !strchr("=;.\"", name.start[i]);
    if (!is_word)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "a sound's name is one word with no dot, = or ;, as in 'sound bell: bell.ogg'");
    if (name.size >= HC_ASSET_NAME_SIZE)
        return hc_fail(error, HC_ERROR_LIMIT, "the sound's name is too long: the limit is %d bytes",
                       HC_ASSET_NAME_SIZE - 1);
    if (own_named(sounds, name) >= 0)
        return hc_fail(error, HC_ERROR_FORMAT, "sound '%.*s' is given twice", HC_SPAN_ARGS(name));
    if (is_silent && hc_built_in_sound(name) < 0) {
        hc_fail(error, HC_ERROR_FORMAT, "there is no built-in sound '%.*s' to silence", HC_SPAN_ARGS(name));
        return suggest(NULL, name, error);
    }
    return sounds->count < HC_MAX_NAMED_SOUNDS ||
           hc_fail(error, HC_ERROR_LIMIT, "too many sounds: the limit is %d", HC_MAX_NAMED_SOUNDS);
}

int hc_own_sounds_add(hc_own_sounds *sounds, hc_span name, int file, int line, hc_error *error) {
    hc_own_sound *list = hc_with_room(sounds->list, sounds->count, sizeof *list, error);
    if (!list) return -1;
    sounds->list = list;
    list[sounds->count] = (hc_own_sound){.file = file, .line = line};
    memcpy(list[sounds->count].name, name.start, name.size);
    return HC_FIRST_SKIN_SOUND + sounds->count++;
}

int hc_own_sounds_find(const hc_own_sounds *sounds, hc_span name, hc_error *error) {
    int own = own_named(sounds, name), sound = own >= 0 ? HC_FIRST_SKIN_SOUND + own : hc_built_in_sound(name);
    if (sound >= 0) return sound;
    hc_fail(error, HC_ERROR_FORMAT, "unknown sound '%.*s'", HC_SPAN_ARGS(name));
    suggest(sounds, name, error);
    return -1;
}

const char *hc_own_sounds_name(const hc_own_sounds *sounds, int sound) {
    if (sound >= HC_FIRST_SKIN_SOUND) return sounds->list[sound - HC_FIRST_SKIN_SOUND].name;
    const hc_sound_name *row = HC_SOUND_NAMES;
    while (row->name && row->first != sound) row++;
    return row->name;
}

void hc_own_sounds_replace(const hc_own_sounds *sounds, int replacements[HC_FIRST_SKIN_SOUND]) {
    for (int i = 0; i < HC_FIRST_SKIN_SOUND; i++) replacements[i] = HC_USUAL_SOUND;
    for (const hc_sound_name *row = HC_SOUND_NAMES; row->name; row++) {
        int own = own_named(sounds, hc_span_of(row->name));
        for (int sound = row->first; own >= 0 && sound <= row->first + row->more; sound++)
            replacements[sound] = HC_FIRST_SKIN_SOUND + own;
    }
}
