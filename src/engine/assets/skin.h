/* The numbers and stored forms of a skin's assets. grid/skin.h has the skin itself. */
#ifndef HC_ASSETS_SKIN_H
#define HC_ASSETS_SKIN_H

#include "engine/assets/texture.h"
#include "engine/grid/skin.h"
#include "hullcast/catalog.h"

/* The built-in art keeps below these numbers, and a skin's own start at them. */
enum {
    HC_FIRST_SKIN_LOOK = 64,
    HC_FIRST_SKIN_WEAPON = 8,
    HC_FIRST_SKIN_SOUND = 256,
};

/* What a skin may answer for an event, in place of a sound's number. */
enum { HC_NO_SOUND = -1, HC_USUAL_SOUND = -2 };

/* For a skin from hc_allocate that is an owner of its art. NULL is ignored. */
void hc_skin_destroy(hc_skin *skin);

/* A texture as levels store and send it: its first mip level, with each texel either clear or lit. */
enum { HC_SKIN_SIDE = HC_TEXTURE_SIDE };
typedef hc_color hc_skin_texels[HC_SKIN_SIDE * HC_SKIN_SIDE];

#endif
