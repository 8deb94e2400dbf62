/* The grid traversal of walk.h, with a ray in each SIMD lane. */
#include "base/walk.h"

#include "base/assert.h"
#include "base/lanes.h"

static vfloat gaps_to_lines(float origin, vfloat dir) {
    return vselect_floats(vless(dir, vfloat_of(0)), vfloat_of(hc_gap_to_line(origin, (int)origin, true)),
                          vfloat_of(hc_gap_to_line(origin, (int)origin, false)));
}

void HC_WIDE(hc_walk_many)(hc_vec2 origin, const float *dir_x, const float *dir_y, int count, float range,
                           uint32_t *turns, int32_t *cells) {
    HC_ASSERT(origin.x >= 0 && origin.y >= 0);
    for (int i = 0; i < count; i += HC_LANES) {
        vfloat x = vload_floats(dir_x + i), y = vload_floats(dir_y + i);
        vfloat gap_x = gaps_to_lines(origin.x, x), per_x = vmin(1 / vabs(x), vfloat_of(HC_NEVER)),
               crossed_x = vfloat_of(0);
        vfloat gap_y = gaps_to_lines(origin.y, y), per_y = vmin(1 / vabs(y), vfloat_of(HC_NEVER)),
               crossed_y = vfloat_of(0);
        vint sides = vint_of(0), entered = vint_of(1);
        for (int step = 0; step < HC_LONGEST_WALK - 1; step++) {
            vfloat next_x = (gap_x + crossed_x) * per_x, next_y = (gap_y + crossed_y) * per_y;
            vmask along_x = vless(next_x, next_y),
                  in_range = vless_equal(vmin(next_x, next_y), vfloat_of(range));
            if (!vany(in_range)) break;
            crossed_x += vselect_floats(along_x, vfloat_of(1), vfloat_of(0));
            crossed_y += vselect_floats(along_x, vfloat_of(0), vfloat_of(1));
            sides |= vselect(along_x, vint_of(0), vint_of(1 << step));
            entered += vselect(in_range, vint_of(1), vint_of(0));
        }
        vstore(turns + i, sides);
        vstore(cells + i, entered);
    }
}
