/* The inside of an hc_art: room for every piece, which stays untouched until the piece is made. */
#ifndef HC_ASSETS_STORE_H
#define HC_ASSETS_STORE_H

#include "content/hullcast/art/solid.h"
#include "engine/assets/art.h"
#include "engine/assets/sound.h"
#include "engine/grid/surfaces.h"

enum { HC_WEAPON_WIDTH = 240, HC_WEAPON_HEIGHT = 128, HC_LONGEST_SOUND = 2 * HC_SOUND_RATE };
_Static_assert(HC_WEAPON_WIDTH *HC_WEAPON_HEIGHT <= HC_STUDIO_PIXELS, "a weapon must fit in the studio");

enum { HC_SKIN_WEAPONS = 4 };

/* What has been made of the skin that the art is dressed in. */
typedef struct hc_outfit {
    uint64_t id; /* 0 for none */
    uint64_t made_textures[HC_MATERIAL_WORDS];
    bool has_glass[HC_ALL_MATERIALS];
    bool made_pictures[HC_SKIN_PICTURES];
    hc_image weapons[HC_SKIN_WEAPONS][HC_SKIN_WEAPON_FRAMES];
} hc_outfit;

/* Most levels use little of this. It starts uncleared, since WebAssembly's calloc touches every page. */
typedef struct hc_art_room {
    hc_texture textures[HC_ALL_MATERIALS]; /* one array, so that one gather can read any floor */
    hc_picture skin_pictures[HC_SKIN_PICTURES];
    hc_color skin_weapons[HC_SKIN_WEAPONS][HC_SKIN_WEAPON_FRAMES][HC_SKIN_SIDE * HC_SKIN_SIDE];
} hc_art_room;

struct hc_art {
    hc_art_room *room;
    hc_outfit outfit;
    uint64_t made_textures;
    bool made_sky[HC_SKY_WIDTH];
    bool made_weapons[HC_WEAPON_COUNT][HC_WEAPON_FRAMES];
    const hc_picture *pictures[HC_LOOK_COUNT][HC_POSE_COUNT][HC_POSE_FRAMES][HC_PICTURE_VIEWS];
    hc_image icons[HC_LOOK_COUNT];
    hc_clip clips[HC_SOUND_COUNT];

    /* Handed out in the order of first use. */
    hc_picture *picture_pool;
    int16_t *sample_pool;
    int pictures_used, samples_used;

    hc_color sky[HC_SKY_WIDTH][HC_SKY_HEIGHT];
    hc_color weapons[HC_WEAPON_COUNT][HC_WEAPON_FRAMES][HC_WEAPON_WIDTH * HC_WEAPON_HEIGHT];
    hc_color icon_pixels[HC_LOOK_COUNT][HC_ICON_WIDTH * HC_ICON_HEIGHT];

    /* Working memory, too large for a stack. */
    hc_studio studio;
    float mix[HC_LONGEST_SOUND];
};

/* Works out the rest of a picture from its texture. */
void hc_picture_measure(hc_picture *picture, float size);

/* It has no pixels unless the weapon is one of the skin's. */
hc_image hc_art_skin_weapon(const hc_art *art, int weapon, int frame);

/* The sizes of the pools. */
int hc_art_picture_total(void);
int hc_art_sample_total(void);

#endif
