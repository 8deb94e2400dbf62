/* The tasks that are not mazes. */
#include <stdlib.h>

#include "content/benchmark/floors.h"

static void mirror(hc_sketch *s) {
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->width / 2; x++) {
            char left = s->cells[y][x];
            s->cells[y][x] = s->cells[y][s->width - 1 - x];
            s->cells[y][s->width - 1 - x] = left;
        }
    }
}

/* North, east, and then north or south. */
bool hc_draw_corridor(hc_sketch *s) {
    enum { LEGS = 3, SHORTEST = 3, LONGEST = 5 };
    int headings[LEGS] = {HC_NORTH, HC_EAST, hc_sketch_roll(s, 0, 1) ? HC_NORTH : HC_SOUTH}, lengths[LEGS];
    for (int leg = 0; leg < LEGS; leg++) lengths[leg] = hc_sketch_roll(s, SHORTEST, LONGEST);
    int rise = lengths[0] + (headings[2] == HC_NORTH ? lengths[2] : 0);
    int drop = headings[2] == HC_SOUTH ? hc_maxi(lengths[2] - lengths[0], 0) : 0;
    hc_sketch_clear(s, lengths[1] + 3, rise + drop + 3);

    hc_place at = hc_place_at(1, rise + 1);
    hc_sketch_put_start(s, at, HC_NORTH);
    int door_leg = hc_sketch_roll(s, 0, LEGS - 1), door_step = hc_sketch_roll(s, 2, lengths[door_leg] - 1);
    for (int leg = 0; leg < LEGS; leg++) {
        for (int step = 1; step <= lengths[leg]; step++) {
            at = hc_place_beside(at, headings[leg]);
            *hc_sketch_at(s, at) = leg == door_leg && step == door_step ? 'D' : '.';
        }
    }
    *hc_sketch_at(s, at) = 'X';
    if (hc_sketch_roll(s, 0, 1)) mirror(s);
    hc_text_append(&s->header, "brief: Follow the corridor to the exit.\ngear: none\n");
    return true;
}

static bool is_floor(const hc_sketch *s, hc_area area) {
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (s->cells[y][x] != '.') return false;
    return true;
}

static hc_area around(hc_place corner, int side, int margin) {
    return (hc_area){corner.x - margin, corner.y - margin, corner.x + side - 1 + margin,
                     corner.y + side - 1 + margin};
}

/* Each pillar has floor all round it. */
static bool draw_room(hc_sketch *s, int width, int height, int pillars, int side) {
    hc_sketch_clear(s, width, height);
    hc_sketch_fill(s, (hc_area){1, 1, width - 2, height - 2}, '.');
    for (int i = 0; i < pillars; i++) {
        hc_place corner = hc_sketch_pick(s, (hc_area){2, 2, width - 2 - side, height - 2 - side});
        if (!is_floor(s, around(corner, side, 1))) return false;
        hc_sketch_fill(s, around(corner, side, 0), '#');
    }
    return true;
}

bool hc_draw_hall(hc_sketch *s) {
    enum { SIDE = 15, MARGIN = 3 };
    if (!draw_room(s, SIDE, SIDE, 4, 2)) return false;
    hc_place start = hc_sketch_pick(s, (hc_area){1, SIDE - 2, SIDE - 2, SIDE - 2});
    hc_place goal = hc_sketch_pick(s, (hc_area){MARGIN, MARGIN, SIDE - 1 - MARGIN, MARGIN + 2});
    if (!is_floor(s, around(goal, 1, 1))) return false;
    /* Well hidden, so that no edge of it shows. */
    if (!hc_sketch_is_hidden(s, start, hc_place_beside(goal, HC_EAST)) ||
        !hc_sketch_is_hidden(s, start, hc_place_beside(goal, HC_WEST)))
        return false;
    *hc_sketch_at(s, start) = '^';
    *hc_sketch_at(s, goal) = 'X';
    hc_text_append(&s->header,
                   "brief: The exit stands somewhere in this hall, away from the walls. Walk onto it.\n"
                   "gear: none\nwall: clinic\nfloor: tile\n^: start facing=%d\n",
                   15 * hc_sketch_roll(s, 0, 23));
    return true;
}

bool hc_draw_fight(hc_sketch *s) {
    enum { SIDE = 13, GUARDS = 3 };
    if (!draw_room(s, SIDE, SIDE, 4, 1)) return false;
    hc_sketch_put_start(s, hc_sketch_pick(s, (hc_area){2, SIDE - 2, SIDE - 3, SIDE - 2}), HC_NORTH);
    /* One in each third of the far end. */
    for (int i = 0; i < GUARDS; i++) {
        char *cell = hc_sketch_at(s, hc_sketch_pick(s, (hc_area){1 + 4 * i, 1, 3 + 4 * i, 4}));
        if (*cell != '.') return false;
        *cell = 'g';
    }
    hc_text_append(&s->header,
                   "brief: Shoot the three guards in this room. Each takes three hits, and shoots back.\n"
                   "wall: container\nfloor: tread\nkind sentry: fearless=yes\n"
                   "g: sentry facing=south\n"
                   "on start: objective Shoot every enemy\non kill last: win\n");
    return true;
}

/* Two rooms in a row, each with a guard who paces its far wall. The whole beat shows from the way in, which
 * is beyond the guard's sight. The first begins by walking toward the way on, so that it pays to wait. */
bool hc_draw_stealth(hc_sketch *s) {
    enum {
        ROOMS = 2,
        SIGHT = 5,
        DEPTH = SIGHT + 1,
        PASSAGE = 3,
        LONGEST_HALF = 5,
        MIDDLE = LONGEST_HALF + 1
    };
    enum { HEIGHT = ROOMS * (PASSAGE + DEPTH) + 2 };
    hc_sketch_clear(s, 2 * MIDDLE + 1, HEIGHT);
    hc_sketch_fill(s, (hc_area){MIDDLE, 1, MIDDLE, HEIGHT - 2}, '.');
    char facings[ROOMS][32];
    for (int room = 0; room < ROOMS; room++) {
        int beat = PASSAGE + room * (PASSAGE + DEPTH);
        int left = MIDDLE - hc_sketch_roll(s, LONGEST_HALF - 1, LONGEST_HALF);
        int right = MIDDLE + hc_sketch_roll(s, LONGEST_HALF - 1, LONGEST_HALF);
        hc_sketch_fill(s, (hc_area){left, beat, right, beat + DEPTH - 1}, '.');
        int x = hc_sketch_roll(s, left, right);
        bool is_first = room == ROOMS - 1, goes_east = is_first ? x < MIDDLE : hc_sketch_roll(s, 0, 1);
        if (is_first && abs(x - MIDDLE) < 3) return false;
        s->cells[beat][x] = 'g';
        hc_format(facings[room], sizeof facings[room], "at %d,%d: facing=%s", x, beat,
                  goes_east ? "east" : "west");
    }
    hc_sketch_put_start(s, hc_place_at(MIDDLE, HEIGHT - 2), HC_NORTH);
    s->cells[1][MIDDLE] = 'X';
    hc_text_append(
        &s->header,
        "brief: The exit is straight ahead, past two rooms. In each a guard paces the far wall, and "
        "sees %d cells, 45 degrees either side of the way that it walks. If one sees you, you lose. "
        "You are safe here, and at the far end of the passage between the rooms.\n"
        "gear: none\nwall: pipes\nkind sentry: sight=%d walk-speed=1\n"
        "g: sentry duty=beat\n%s\n%s\non alarm: lose\n",
        SIGHT, SIGHT, facings[0], facings[1]);
    return true;
}
