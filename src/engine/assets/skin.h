/* A skin is art that a level brings with it: its own PNG textures, or the pictures and sounds of an imported
 * game. The level's grid points to it, so whoever draws that grid finds it. It never changes, and levels may
 * share the art inside it. */
#ifndef HC_ASSETS_SKIN_H
#define HC_ASSETS_SKIN_H

#include "engine/assets/texture.h"
#include "hullcast/render.h"
#include "hullcast/world.h"

/* The built-in art keeps below these numbers, and a skin's own start at them. */
enum {
    HC_FIRST_SKIN_MATERIAL = 64,
    HC_FIRST_SKIN_LOOK = 64,
    HC_FIRST_SKIN_WEAPON = 8,
    HC_FIRST_SKIN_SOUND = 256,
};

enum {
    HC_SKIN_MATERIALS = 192, /* only the first 64 can be floors or ceilings */
    HC_ALL_MATERIALS = HC_FIRST_SKIN_MATERIAL + HC_SKIN_MATERIALS,
    HC_MATERIAL_WORDS = HC_ALL_MATERIALS / 64, /* in a bit set of materials */
};

/* What a skin may answer for an event, in place of a sound's number. */
enum { HC_NO_SOUND = -1, HC_USUAL_SOUND = -2 };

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

    /* The sound to play for an event: the skin's own, or a built-in one. NULL keeps all the usual ones. */
    int (*sound_for)(const hc_skin *skin, const hc_event *event);
};

/* For a skin from hc_allocate that is an owner of its art. NULL is ignored. */
void hc_skin_destroy(hc_skin *skin);

/* A texture as levels store and send it: its first mip level, with each texel either clear or lit. */
enum { HC_SKIN_SIDE = HC_TEXTURE_SIDE };
typedef hc_color hc_skin_texels[HC_SKIN_SIDE * HC_SKIN_SIDE];

/* For a texture loader: the picture that gives these texels again. They need not be aligned. */
bool hc_bitmap_of_texels(const void *texels, hc_bitmap *bitmap, hc_error *error);

#endif
