/* Poses and views that an artist has not drawn, made by bending a frame that they have. */
#ifndef HC_MEDIA_WARP_H
#define HC_MEDIA_WARP_H

#include "engine/kinds/looks.h"
#include "engine/media/sheet.h"

/* Zero changes nothing. They apply in this order. */
typedef struct hc_warp {
    float turn;         /* degrees toward the left of the screen, as if it were a cylinder: 180 is its back */
    float widen, raise; /* stretches it by these shares */
    float tilt;         /* degrees, clockwise */
    float flatten;      /* a share of its height by then */
    float hop;          /* a share of its height */
    float fall;         /* the share that it has dropped of the clear rows under it */
    hc_color tint;      /* mixed in by its alpha */
} hc_warp;

/* A frame under a warp. Its places are in the frame's texels, from the middle of its lower edge, with y up.
 */
typedef struct hc_warped {
    hc_raster frame;
    hc_warp warp;
    hc_glow glow;
    hc_vec2 from, to;      /* the middle of what is drawn, before and after */
    hc_vec2 x_row, y_row;  /* of the inverse matrix */
    float half_width, top; /* what a canvas must hold */
} hc_warped;

hc_warped hc_warped_frame(const hc_sheet *sheet, int frame, int facing, hc_warp warp, hc_glow glow);

/* Draws it at `zoom` times its size, with the middles of their lower edges together. */
void hc_warped_draw(const hc_warped *warped, float zoom, hc_raster canvas);

#endif
