/* How one face of one cell looks. It depends on no ray, so the columns that see it can share it. */
#ifndef HC_RENDER_DEFINITION_FACE_H
#define HC_RENDER_DEFINITION_FACE_H

#include "engine/render/definition/frame.h"

typedef struct hc_face {
    int map_x, map_y, side;
    bool backward; /* seen by a ray that goes down its axis */
    const hc_cell *cell;
    hc_mipmap texture;
    hc_color lights[3], flashed; /* tinted: at each half cell along the face, and under the muzzle flash */
    float slide;                 /* how far the texture has moved along the face */
    bool reversed;               /* hit_offset grows toward the left of the screen */
    bool has_glass;
    hc_label label;
} hc_face;

static inline bool hc_hit_is_backward(const hc_hit *hit, hc_vec2 dir) {
    return (hit->side == HC_SIDE_X ? dir.x : dir.y) < 0;
}

void hc_describe_face(const hc_view *view, const hc_hit *hit, bool backward, hc_face *face);

#endif
