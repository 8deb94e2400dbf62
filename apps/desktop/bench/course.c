#include "bench/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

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

hc_level *course_rooms(int guards, hc_error *error) {
    char cells[SIDE][SIDE];
    build_walls(cells);
    cut_doorways(cells);
    cells[1][1] = '>';
    post_guards(cells, guards);
    hc_text text = {0};
    hc_text_append(&text, "fog-distance: 16\n\n");
    for (int y = 0; y < SIDE; y++) hc_text_append(&text, "%.*s\n", SIDE, cells[y]);
    char *bytes = hc_text_finish(&text, error);
    hc_level *level = bytes ? hc_level_parse(bytes, strlen(bytes), error) : NULL;
    free(bytes);
    return level;
}

static bool list_open_cells(course *track, hc_error *error) {
    int width = track->grid->width, count = width * track->grid->height;
    track->open_cells = hc_allocate((size_t)count, sizeof(int), error);
    if (!track->open_cells) return false;
    for (int i = 0; i < count; i++)
        if (hc_grid_cell(track->grid, i % width, i / width)->shape == HC_SHAPE_OPEN)
            track->open_cells[track->open_count++] = i;
    return track->open_count || hc_fail(error, HC_ERROR_ARGUMENT, "the level has no open cell to stand in");
}

bool course_open(course *track, request *asked, int pose_count, hc_error *error) {
    *track = (course){
        .size = asked->size,
        .simd = hc_simd_resolve(asked->simd),
        .random = hc_random_stream(asked->seed, HC_STREAM_DRIVER),
        .pose_count = hc_clampi(pose_count, 1, MOST_POSES),
    };
    if (!asked->level) asked->level = course_rooms(0, error);
    if (!asked->level) return false;
    track->grid = hc_level_grid(asked->level);
    if (!list_open_cells(track, error)) return false;
    for (int i = 0; i < track->pose_count; i++) track->poses[i] = course_random_pose(track);
    track->plain = plain_create(track->grid, track->size.width, track->size.height, error);
    return track->plain != NULL;
}

void course_close(course *track) {
    plain_destroy(track->plain);
    free(track->open_cells);
}

pose course_random_pose(course *track) {
    int cell = track->open_cells[hc_random_int(&track->random, 0, track->open_count - 1)];
    pose where = {.position = hc_cell_center(cell % track->grid->width, cell / track->grid->width)};
    where.position.x += hc_random_float(&track->random, -0.49f, 0.49f);
    where.position.y += hc_random_float(&track->random, -0.49f, 0.49f);
    where.angle = hc_random_float(&track->random, 0, 360);
    where.forward = hc_direction(where.angle);
    return where;
}

hc_camera camera_at(pose where) {
    return (hc_camera){.position = where.position, .z = 0.5f, .angle = where.angle};
}
