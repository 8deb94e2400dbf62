/* The level that benchmarks run on. */
#include <stdlib.h>
#include <string.h>

#include "content/hullcast/levels/generate.h"

enum { SIDE = 64, ROOM_PITCH = 9, DOORWAY = 2 };

static void build_walls(char cells[SIDE][SIDE]) {
    static const char MATERIALS[] = "123";
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            bool is_wall = x % ROOM_PITCH == 0 || y % ROOM_PITCH == 0;
            cells[y][x] = is_wall ? MATERIALS[(x / ROOM_PITCH + y / ROOM_PITCH) % 3] : '.';
        }
}

/* One in each wall between two rooms. */
static void cut_doorways(char cells[SIDE][SIDE]) {
    hc_random random = hc_random_stream(0, HC_STREAM_LAYOUT);
    for (int wall = ROOM_PITCH; wall < SIDE - 1; wall += ROOM_PITCH)
        for (int room = 0; room < SIDE - 1; room += ROOM_PITCH) {
            int x = room + hc_random_int(&random, 1, ROOM_PITCH - DOORWAY);
            int y = room + hc_random_int(&random, 1, ROOM_PITCH - DOORWAY);
            for (int i = 0; i < DOORWAY; i++) cells[wall][x + i] = cells[y + i][wall] = '.';
        }
}

static void post_guards(char cells[SIDE][SIDE], int count) {
    static const char MIX[] = "ghgsgb";
    hc_random random = hc_random_stream(1, HC_STREAM_LAYOUT);
    for (int posted = 0; posted < count;) {
        int x = hc_random_int(&random, 1, SIDE - 2), y = hc_random_int(&random, 1, SIDE - 2);
        if (cells[y][x] == '.') cells[y][x] = MIX[posted++ % (HC_COUNT(MIX) - 1)];
    }
}

/* In a corner of every other room, each way. */
static void hang_panels(char cells[SIDE][SIDE]) {
    for (int y = 1; y < SIDE; y += 2 * ROOM_PITCH)
        for (int x = ROOM_PITCH - 1; x < SIDE; x += 2 * ROOM_PITCH)
            if (cells[y][x] == '.') cells[y][x] = 'P';
}

hc_level *hc_benchmark_level(int guards, hc_error *error) {
    char cells[SIDE][SIDE];
    build_walls(cells);
    cut_doorways(cells);
    cells[1][1] = '>';
    post_guards(cells, guards);
    if (guards) hang_panels(cells);
    hc_text text = {0};
    hc_text_append(&text, "fog-distance: 16\n%s\n", guards ? "P: panel\n" : "");
    for (int y = 0; y < SIDE; y++) hc_text_append(&text, "%.*s\n", SIDE, cells[y]);
    char *bytes = hc_text_finish(&text, error);
    hc_level *level = bytes ? hc_level_parse(bytes, strlen(bytes), error) : NULL;
    free(bytes);
    return level;
}
