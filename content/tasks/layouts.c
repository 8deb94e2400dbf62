/* Small levels from a seed, for learning on: an arena, and a block of rooms. Each is written as level text.
 */
#include "content/tasks/layouts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/walk.h"

enum { MOST_SIDE = 19, ARENA_SIDE = 17, ROOM = 6 /* with one wall */, ROOMS_ACROSS = 3 };

typedef struct task_layout {
    int side;
    char cells[MOST_SIDE][MOST_SIDE];
    hc_random random;
} task_layout;

static task_layout walled_square(int side, uint64_t seed) {
    task_layout s = {.side = side, .random = hc_random_stream(seed, HC_STREAM_LAYOUT)};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) s.cells[y][x] = x && y && x < side - 1 && y < side - 1 ? '.' : '#';
    return s;
}

/* With floor all round it, so that it shuts off no way. */
static bool is_clearing(const task_layout *s, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (strchr("#567=o", s->cells[y - 1 + i / 3][x - 1 + i % 3])) return false;
    return true;
}

/* Each of `things` goes on a floor cell of an area. What blocks the way is left out where it has no room. */
static void scatter(task_layout *s, hc_area area, const char *things) {
    enum { TRIES = 30 };
    for (; *things; things++) {
        bool blocks = strchr("67=o", *things);
        for (int tried = 0; !blocks || tried < TRIES; tried++) {
            int x = hc_random_int(&s->random, area.left, area.right);
            int y = hc_random_int(&s->random, area.top, area.bottom);
            if (s->cells[y][x] != '.' || (blocks && !is_clearing(s, x, y))) continue;
            s->cells[y][x] = *things;
            break;
        }
    }
}

static hc_level *build(const task_layout *s, const char *header, hc_error *error) {
    char text[2048];
    size_t size = (size_t)snprintf(text, sizeof text, "%s\n", header);
    for (int y = 0; y < s->side; y++) {
        memcpy(text + size, s->cells[y], (size_t)s->side);
        size += (size_t)s->side;
        text[size++] = '\n';
    }
    return hc_level_parse(text, size, error);
}

/* Six armed enemies at every difficulty, and more on the harder two. They start by facing the player's end.
 */
hc_level *hc_arena_generate(uint64_t seed, hc_error *error) {
    enum { LAST = ARENA_SIDE - 2 };
    task_layout s = walled_square(ARENA_SIDE, seed);
    scatter(&s, (hc_area){1, 4, 2, LAST - 3}, ">");
    scatter(&s, (hc_area){3, 2, LAST - 1, LAST - 1}, "6677====oo");
    scatter(&s, (hc_area){8, 1, LAST, LAST}, "ggggggGB");
    scatter(&s, (hc_area){1, 1, LAST, LAST}, "aaam");
    return build(
        &s,
        "name: Arena\nwall: hull\nfloor: tread\n"
        "g: sentry facing=west\nG: sentry facing=west difficulty=3\nB: heavy facing=west difficulty=4\n",
        error);
}

static hc_area room_area(int room) {
    int left = room % ROOMS_ACROSS * ROOM + 1, top = room / ROOMS_ACROSS * ROOM + 1;
    return (hc_area){left, top, left + ROOM - 2, top + ROOM - 2};
}

static void raise_walls(task_layout *s) {
    for (int line = ROOM; line < s->side - 1; line += ROOM)
        for (int i = 1; i < s->side - 1; i++) s->cells[line][i] = s->cells[i][line] = '#';
    for (int line = ROOM; line < s->side - 1; line += ROOM) {
        for (int way = 0; way < 2 * ROOMS_ACROSS; way++) {
            int along = way / 2 * ROOM + hc_random_int(&s->random, 2, ROOM - 2);
            *(way % 2 ? &s->cells[line][along] : &s->cells[along][line]) =
                hc_random_chance(&s->random, 0.4f) ? 'D' : '.';
        }
    }
}

/* Nine rooms, each joined to its neighbours. The start and the exit are in opposite corners, and no guard
 * starts in or beside the first room. */
hc_level *hc_rooms_generate(uint64_t seed, bool with_survivors, hc_error *error) {
    enum { ROOMS = ROOMS_ACROSS * ROOMS_ACROSS };
    task_layout s = walled_square(MOST_SIDE, seed);
    int far_rooms[] = {2, 4, 5, 6, 7};
    char header[1024];
    int size = snprintf(header, sizeof header, "name: %s\nG: sentry difficulty=3\nS: scout difficulty=4\n",
                        with_survivors ? "Rescue drill" : "Stealth drill");
    raise_walls(&s);
    scatter(&s, (hc_area){1, 1, 2, 2}, ">");
    scatter(&s, room_area(ROOMS - 1), "X");
    for (int room = 0; room < ROOMS; room++) {
        hc_area area = room_area(room);
        scatter(&s, area, "==");
        if (hc_random_chance(&s.random, 0.4f))
            size += snprintf(header + size, sizeof header - (size_t)size, "at %d,%d-%d,%d: light=0.35\n",
                             area.left, area.top, area.right, area.bottom);
    }
    for (int i = HC_COUNT(far_rooms) - 1; i >= 0; i--) {
        int pick = hc_random_int(&s.random, 0, i), room = far_rooms[pick];
        far_rooms[pick] = far_rooms[i];
        scatter(&s, room_area(room), (const char *[]){"S", "G", with_survivors ? "a" : "g", "g", "g"}[i]);
        if (with_survivors && i % 2 == 0) scatter(&s, room_area(room), "c");
    }
    return build(&s, header, error);
}

static void shuffle(task_layout *s, int *rooms, int count) {
    for (int i = count - 1; i > 0; i--) {
        int pick = hc_random_int(&s->random, 0, i), room = rooms[pick];
        rooms[pick] = rooms[i];
        rooms[i] = room;
    }
}

/* The same rooms, for hide and seek. The start is in any of them, and each survivor in another. No guard
 * starts in or beside the first. They bite, so that no stray bolt hurts anyone whom they have not caught. */
hc_level *hc_hideout_generate(uint64_t seed, int guards, int survivors, hc_error *error) {
    enum { ROOMS = ROOMS_ACROSS * ROOMS_ACROSS };
    task_layout s = walled_square(MOST_SIDE, hc_scramble(seed));
    int rooms[ROOMS] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    char header[1024];
    int size = snprintf(header, sizeof header,
                        "name: Hide and seek\ngear: none\n"
                        "c: survivor floor=tile#40ff80 ceiling=lamp#40ff80 lamp=#90ffb0 reach=2\n"
                        "kind sentry: attack=bite attack-range=0.5 engage-range=0.5\n");
    raise_walls(&s);
    shuffle(&s, rooms, ROOMS);
    for (int i = 0; i < ROOMS; i++) {
        hc_area area = room_area(rooms[i]);
        scatter(&s, area, "==");
        scatter(&s, area,
                i == 0           ? (const char *[]){">", "v", "<", "^"}[hc_random_int(&s.random, 0, 3)]
                : i <= survivors ? "c"
                                 : "");
        if (hc_random_chance(&s.random, 0.4f))
            size += snprintf(header + size, sizeof header - (size_t)size, "at %d,%d-%d,%d: light=0.35\n",
                             area.left, area.top, area.right, area.bottom);
    }
    int first = rooms[0];
    shuffle(&s, rooms, ROOMS);
    for (int i = 0; guards; i = (i + 1) % ROOMS) {
        int apart = abs(rooms[i] % ROOMS_ACROSS - first % ROOMS_ACROSS) +
                    abs(rooms[i] / ROOMS_ACROSS - first / ROOMS_ACROSS);
        if (apart < 2) continue;
        scatter(&s, room_area(rooms[i]), "g");
        guards--;
    }
    return build(&s, header, error);
}
