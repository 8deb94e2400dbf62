/* The flat pictures of a kind: a weapon in hand, and an icon. Each lasts as long as the media. */
#ifndef HC_MEDIA_IMAGES_H
#define HC_MEDIA_IMAGES_H

#include "engine/kinds/looks.h"
#include "engine/media/sheet.h"

/* The frames at rest, and then those of a shot or a blow. */
typedef struct hc_hand_images {
    int resting, firing;
    hc_image images[2 * HC_MAX_STRIP_FRAMES];
} hc_hand_images;

/* With no `fire`, it kicks or swings. */
const hc_hand_images *hc_media_hand(hc_media *media, const hc_sheet *rest, const hc_sheet *fire,
                                    const hc_look_spec *spec, hc_error *error);

/* From a sheet's first frame. */
const hc_image *hc_media_icon(hc_media *media, const hc_sheet *sheet, hc_error *error);

#endif
