/* The inside of an hc_art: room for every piece, which stays untouched until the piece is made. */
#ifndef HC_ART_STORE_H
#define HC_ART_STORE_H

#include "art/art.h"
#include "art/solid.h"
#include "art/sound.h"

enum { HC_WEAPON_WIDTH = 240, HC_WEAPON_HEIGHT = 128, HC_LONGEST_SOUND = 2 * HC_SOUND_RATE };
_Static_assert(HC_WEAPON_WIDTH *HC_WEAPON_HEIGHT <= HC_STUDIO_PIXELS, "a weapon must fit in the studio");

struct hc_art {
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

    hc_texture textures[HC_MATERIAL_COUNT];
    hc_color sky[HC_SKY_WIDTH][HC_SKY_HEIGHT];
    hc_color weapons[HC_WEAPON_COUNT][HC_WEAPON_FRAMES][HC_WEAPON_WIDTH * HC_WEAPON_HEIGHT];
    hc_color icon_pixels[HC_LOOK_COUNT][HC_ICON_WIDTH * HC_ICON_HEIGHT];

    /* Working memory, too large for a stack. */
    hc_studio studio;
    float mix[HC_LONGEST_SOUND];
};

/* The sizes of the pools. */
int hc_art_picture_total(void);
int hc_art_sample_total(void);

#endif
