/* Drawing on a sketch, and measuring it. */
#include "content/benchmark/sketch.h"

#include <string.h>

void hc_sketch_clear(hc_sketch *s, int width, int height) {
    HC_ASSERT(width <= HC_SKETCH_SIDE && height <= HC_SKETCH_SIDE);
    s->width = width;
    s->height = height;
    memset(s->cells, '#', sizeof s->cells);
}

void hc_sketch_fill(hc_sketch *s, hc_area area, char character) {
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++) s->cells[y][x] = character;
}

hc_place hc_sketch_pick(hc_sketch *s, hc_area area) {
    int x = hc_sketch_roll(s, area.left, area.right);
    return hc_place_at(x, hc_sketch_roll(s, area.top, area.bottom));
}

void hc_sketch_put_start(hc_sketch *s, hc_place place, int heading) {
    *hc_sketch_at(s, place) = ">v<^"[heading];
}

static bool is_wall(const hc_sketch *s, hc_place place) { return s->cells[place.y][place.x] == '#'; }

int hc_sketch_ways(const hc_sketch *s, hc_place place) {
    int ways = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        ways += !is_wall(s, hc_place_beside(place, heading));
    return ways;
}

hc_sketch_steps hc_sketch_flood(const hc_sketch *s, hc_place from) {
    hc_sketch_steps steps;
    hc_place queue[HC_SKETCH_SIDE * HC_SKETCH_SIDE] = {from};
    memset(&steps, -1, sizeof steps);
    steps.to[from.y][from.x] = 0;
    for (int next = 0, count = 1; next < count; next++) {
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place at = queue[next], to = hc_place_beside(at, heading);
            if (to.x < 0 || to.y < 0 || to.x >= s->width || to.y >= s->height) continue;
            if (is_wall(s, to) != is_wall(s, from) || steps.to[to.y][to.x] >= 0) continue;
            steps.to[to.y][to.x] = (int16_t)(steps.to[at.y][at.x] + 1);
            queue[count++] = to;
        }
    }
    return steps;
}

bool hc_sketch_is_hidden(const hc_sketch *s, hc_place from, hc_place to) {
    enum { SAMPLES = 64 };
    for (int i = 0; i < SAMPLES; i++) {
        int x = (from.x * (SAMPLES - i) + to.x * i + SAMPLES / 2) / SAMPLES;
        int y = (from.y * (SAMPLES - i) + to.y * i + SAMPLES / 2) / SAMPLES;
        if (is_wall(s, hc_place_at(x, y))) return true;
    }
    return false;
}
