/* A marker on the wire. */
#include "net/markers/marker.h"

#include "base/maths.h"

enum { STEPS_A_CELL = 64, MOST_STEPS = HC_MAX_GRID_SIDE * STEPS_A_CELL };

static void put_length(hc_text *out, float length) {
    hc_put_varint(out, (uint64_t)hc_clampi(hc_round(length * STEPS_A_CELL), 0, MOST_STEPS));
}

static float take_length(hc_reader *in) { return (float)hc_take_int(in, MOST_STEPS) / STEPS_A_CELL; }

void hc_put_marker(hc_text *out, const hc_marker *marker) {
    hc_put_varint(out, marker->type);
    hc_put_varint(out, (uint64_t)marker->kind);
    put_length(out, marker->position.x);
    put_length(out, marker->position.y);
    put_length(out, marker->z);
}

hc_marker hc_take_marker(hc_reader *in, int kind_count) {
    hc_marker marker = {.type = (hc_marker_type)hc_take_int(in, HC_MARKER_ENEMY)};
    marker.kind = hc_take_int(in, kind_count - 1);
    marker.position.x = take_length(in);
    marker.position.y = take_length(in);
    marker.z = take_length(in);
    return marker;
}
