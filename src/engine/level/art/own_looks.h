/* The pictures and sounds that a level's `kind` lines name, loaded. */
#ifndef HC_LEVEL_ART_OWN_LOOKS_H
#define HC_LEVEL_ART_OWN_LOOKS_H

#include "engine/assets/skin.h"
#include "engine/media/figure.h"
#include "engine/media/images.h"

typedef struct hc_own_look {
    const hc_look_spec *spec;
    hc_figure *figure; /* NULL for a look that has only an icon */
    hc_figure_motion motion;
    const hc_image *icon; /* of what can be taken */
} hc_own_look;

typedef struct hc_loaded_mention {
    int file; /* in the art's `others`, or -1 */
    const hc_sheet *sheet;
    int sound;
} hc_loaded_mention;

/* Starts zeroed. */
typedef struct hc_own_looks {
    const hc_kinds *kinds;
    const hc_looks *looks;
    /* Figures are several times the size of their sheets, so they go with the level, not with a whole game.
     */
    hc_media *figures;
    hc_loaded_mention *mentions;
    hc_own_look *sprites;
    const hc_hand_images **hands;
} hc_own_looks;

/* Each is NULL for a number that is built in, or unknown. */
static inline const hc_own_look *hc_own_look_at(const hc_own_looks *own, int look) {
    unsigned index = (unsigned)(look - HC_FIRST_SKIN_LOOK);
    return own->looks && index < (unsigned)own->looks->sprites.count ? &own->sprites[index] : NULL;
}

static inline const hc_hand_images *hc_own_hand_at(const hc_own_looks *own, int hand) {
    unsigned index = (unsigned)(hand - HC_FIRST_SKIN_WEAPON);
    return own->looks && index < (unsigned)own->looks->hands.count ? own->hands[index] : NULL;
}

#endif
