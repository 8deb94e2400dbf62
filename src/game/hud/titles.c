/* Chooses between a kind's title and the HUD's usual words for it. */
#include "game/hud/titles.h"

#include <string.h>

#include "game/input/gadget_choice.h"

bool hc_has_own_title(const hc_kinds *kinds, int kind) {
    const hc_kind *original = hc_kinds_original(kinds, kind);
    return !original || strcmp(kinds->list[kind].title, original->title) != 0;
}

hc_phrase hc_gadget_title(const hc_wording *wording, const hc_kinds *kinds, hc_gadget gadget) {
    hc_gadget_names names = hc_gadget_names_of(gadget);
    int kind = kinds->gear_kinds[hc_gadget_command(gadget).gear];
    hc_phrase title = hc_phrase_of(
        "%s", hc_word(wording, hc_has_own_title(kinds, kind) ? kinds->list[kind].title : names.title));
    /* Its two uses must still be told apart. */
    if (hc_has_own_title(kinds, kind) && kinds->list[kind].role == HC_ROLE_SPOOF)
        hc_phrase_append(&title, " (%s)", hc_word(wording, names.touch));
    return title;
}

/* A title that is given becomes the noun too, and one that is made from the kind's name does not. */
const char *hc_regulator_title(const hc_kinds *kinds) {
    for (const hc_kind *kind = kinds->list; kind < kinds->list + kinds->count; kind++)
        if (kind->role == HC_ROLE_REGULATOR && kind->noun == kind->title) return kind->title;
    return NULL;
}

hc_phrase hc_sabotage_words(const hc_wording *wording, const hc_kinds *kinds) {
    const char *title = hc_regulator_title(kinds);
    return title ? hc_say(wording, "Overload the %s", hc_word(wording, title))
                 : hc_say(wording, "Overload the reactor");
}
