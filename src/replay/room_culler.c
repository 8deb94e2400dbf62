/* Union-find over cells gives the rooms once, and again for each scene joins those whose doors are open. */
#include "replay/room_culler.h"

#include "base/arena.h"
#include "base/assert.h"
#include "base/error.h"
#include "engine/grid/grid.h"

struct hc_room_culler {
    const hc_grid *grid;
    int32_t *room_of; /* for each cell. A wall, door or pushwall is a room to itself */
    int32_t *joined;  /* for each room, one that it is open to now, or itself */
    int32_t *touched; /* those that differ from themselves */
    int touched_count;
};

static int32_t root_of(int32_t *links, int32_t index) {
    for (; links[index] != index; index = links[index]) links[index] = links[links[index]];
    return index;
}

static bool is_clear(const hc_grid *grid, int x, int y) {
    const hc_cell *cell = hc_grid_cell(grid, x, y);
    if (cell->see_through) return true;
    return !(cell->flags & HC_CELL_FULL) && cell->shape != HC_SHAPE_DOOR && cell->shape != HC_SHAPE_PUSHWALL;
}

static size_t lay_out(hc_room_culler *culler, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(int32_t));
    int cells = culler->grid->width * culler->grid->height;
    culler->room_of = hc_arena_take(&arena, cells, sizeof(int32_t));
    culler->joined = hc_arena_take(&arena, cells, sizeof(int32_t));
    culler->touched = hc_arena_take(&arena, HC_HEADINGS * culler->grid->mover_count, sizeof(int32_t));
    return hc_arena_size(&arena);
}

hc_room_culler *hc_room_culler_create(const hc_grid *grid, hc_error *error) {
    hc_room_culler *culler =
        hc_allocate(1, sizeof *culler + lay_out(&(hc_room_culler){.grid = grid}, NULL), error);
    if (!culler) return NULL;
    culler->grid = grid;
    lay_out(culler, culler + 1);
    int32_t *room_of = culler->room_of, cells = grid->width * grid->height;
    for (int32_t i = 0; i < cells; i++) {
        int x = i % grid->width, y = i / grid->width;
        room_of[i] = culler->joined[i] = i;
        if (!is_clear(grid, x, y)) continue;
        if (is_clear(grid, x - 1, y)) room_of[root_of(room_of, i - 1)] = i;
        if (is_clear(grid, x, y - 1)) room_of[root_of(room_of, i - grid->width)] = i;
    }
    for (int32_t i = 0; i < cells; i++) room_of[i] = root_of(room_of, i);
    return culler;
}

static int32_t space_at(hc_room_culler *culler, int x, int y) {
    const hc_grid *grid = culler->grid;
    int cell = hc_clampi(y, 0, grid->height - 1) * grid->width + hc_clampi(x, 0, grid->width - 1);
    return root_of(culler->joined, culler->room_of[cell]);
}

static int32_t space_of(hc_room_culler *culler, hc_vec2 point) {
    return space_at(culler, (int)point.x, (int)point.y);
}

static void open_to_neighbours(hc_room_culler *culler, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        int32_t here = space_at(culler, place.x, place.y);
        int32_t there = space_at(culler, place.x + hc_heading_x(heading), place.y + hc_heading_y(heading));
        culler->joined[there] = here;
        culler->touched[culler->touched_count++] = there;
    }
}

void hc_room_culler_apply(hc_room_culler *culler, hc_scene *scene) {
    HC_ASSERT(scene->motion_count == culler->grid->mover_count);
    while (culler->touched_count) {
        int32_t room = culler->touched[--culler->touched_count];
        culler->joined[room] = room;
    }
    for (int i = 0; i < scene->motion_count; i++)
        if (scene->motions[i].travel > 0) open_to_neighbours(culler, culler->grid->data->mover_places[i]);
    int32_t here = space_of(culler, scene->camera.position);
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        if (space_of(culler, scene->sprites[i].position) == here) scene->sprites[kept++] = scene->sprites[i];
    scene->sprite_count = kept;
}
