/* A skin is art that a level brings with it: its own PNG textures, or the pictures and sounds of an imported
 * game. The level's grid points to it, so whoever draws that grid finds it. It never changes, and levels may
 * share the art inside it. */
#ifndef HC_GRID_SKIN_H
#define HC_GRID_SKIN_H

#include "hullcast/base.h"

typedef struct hc_art hc_art;
typedef struct hc_event hc_event;
typedef struct hc_speaker hc_speaker;

enum {
    HC_FIRST_SKIN_MATERIAL = 64, /* the built-in ones keep below this */
    HC_SKIN_MATERIALS = 192,     /* only the first 64 can be floors or ceilings */
    HC_ALL_MATERIALS = HC_FIRST_SKIN_MATERIAL + HC_SKIN_MATERIALS,
    HC_MATERIAL_WORDS = HC_ALL_MATERIALS / 64, /* in a bit set of materials */
};

/* How a grid in this skin is drawn. Zero is the usual way. */
typedef struct hc_skin_style {
    /* The material after each of the skin's stands in for it on lines of constant x, and neither is darkened
     * by the way that it faces. */
    bool paired_faces;
    bool unmirrored_doors;     /* a handle is at the edge that opens, from both sides */
    bool no_ambient_occlusion; /* floors and ceilings are not darker beside walls */
    bool sharp_floors;         /* they keep their texels as far off as walls do, though they may shimmer */
    int jamb;                  /* the material that lines doorways */
    int thrown_switch;         /* the material of an exit switch once the level is won */
} hc_skin_style;

typedef struct hc_skin hc_skin;

struct hc_skin {
    hc_art *art;
    hc_skin_style style;
    const struct hc_sky *sky; /* a picture in place of the stars (assets/texture.h), or NULL */

    /* The sound to play for an event: the skin's own, or a built-in one. NULL keeps all the usual ones. */
    int (*sound_for)(const hc_skin *skin, const hc_event *event);
    /* Who makes that sound, and their own for it. Or NULL. */
    hc_speaker (*speaker_for)(const hc_skin *skin, const hc_event *event);
    /* What plays in place of each built-in sound: one of the skin's, or HC_USUAL_SOUND. Or NULL. */
    const int *replacements;
};

#endif
