/* A skin is art that a level brings with it: its own PNG textures, or the pictures and sounds of an
 * imported game. It hangs on the level's grid, so whoever draws that grid gets it. The art asks for each
 * piece once, when it is first needed, and uses its own wherever the skin has none. */
#ifndef HC_ASSETS_SKIN_H
#define HC_ASSETS_SKIN_H

#include "hullcast/world.h"

/* Materials, looks and weapons from these numbers up are the skin's. */
enum {
    HC_FIRST_SKIN_MATERIAL = 64,
    HC_SKIN_MATERIALS = 192, /* only the first 64 can be floors or ceilings */
    HC_FIRST_SKIN_LOOK = 64,
    HC_FIRST_SKIN_WEAPON = 8,
    HC_SKIN_WEAPON_FRAMES = 5,
    HC_SKIN_PICTURES = 512,
    HC_SKIN_SIDE = 64,
};

/* Column by column, from the top. Alpha is 0 where a picture is clear, and 255 elsewhere. */
typedef hc_color hc_skin_texels[HC_SKIN_SIDE * HC_SKIN_SIDE];

/* Unsigned 8-bit mono, which lasts as long as the skin. */
typedef struct hc_skin_sound {
    const uint8_t *samples;
    int length, rate;
} hc_skin_sound;

typedef struct hc_skin hc_skin;

/* Any function but `destroy` may be NULL. A skin never changes, so threads may share it. */
struct hc_skin {
    uint64_t id; /* of its contents, and never 0: art that was made for another is thrown away */

    /* The material after each of the skin's is its twin for faces on lines of constant x, and neither is
     * shaded. Doors are not mirrored, floors have no shadows at their edges, and `jamb` lines doorways. */
    bool twin_faces;
    int jamb;

    /* `index` counts from HC_FIRST_SKIN_MATERIAL. */
    void (*texture)(const hc_skin *skin, int index, hc_skin_texels texels);

    /* Which picture to show, below HC_SKIN_PICTURES, or -1 for none. A sprite's is one cell wide and one
     * wall high, and a held weapon's fills the height of the view. */
    int (*sprite_picture)(const hc_skin *skin, int look, hc_pose pose, int frame, int view);
    int (*weapon_picture)(const hc_skin *skin, int weapon, int frame);
    void (*picture)(const hc_skin *skin, int index, hc_skin_texels texels);

    /* False where the skin has no sound for the event. */
    bool (*sound)(const hc_skin *skin, const hc_event *event, hc_skin_sound *sound);

    void (*destroy)(hc_skin *skin);

    int thrown_switch; /* with `twin_faces`: the material of an exit switch once the level is won, or 0 */
};

/* For a texture loader: the picture that gives these texels again. They need not be aligned. */
bool hc_bitmap_of_texels(const void *texels, hc_bitmap *bitmap, hc_error *error);

#endif
