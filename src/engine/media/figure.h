/* A figure is every picture of one look: each pose, frame and view, whether drawn or made from another.
 * Memory is set aside for all of them, and each is made when it is first shown, by any thread. */
#ifndef HC_MEDIA_FIGURE_H
#define HC_MEDIA_FIGURE_H

#include "engine/kinds/looks.h"
#include "engine/media/sheet.h"

typedef struct hc_figure hc_figure;

/* What a scene needs in order to place one and choose its frame. */
typedef struct hc_figure_motion {
    uint8_t frames[HC_POSE_COUNT];
    float z;   /* to add to its sprite's */
    float top; /* above the floor, as it stands */
} hc_figure_motion;

/* `sheets` has one for each hc_strip, or NULL, and one to stand or to walk. It lasts as long as the media. */
hc_figure *hc_media_figure(hc_media *media, const hc_sheet *const *sheets, const hc_look_spec *spec,
                           hc_error *error);

hc_figure_motion hc_figure_motion_of(const hc_figure *figure);

/* The number of a picture, below HC_MAX_FIGURE_PICTURES. Frames and views wrap. */
enum { HC_MAX_FIGURE_PICTURES = 1024 };
int hc_figure_find(const hc_figure *figure, hc_pose pose, int frame, int view);
const hc_picture *hc_figure_picture(hc_figure *figure, int number);

#endif
