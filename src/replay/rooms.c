#include "replay/rooms.h"

#include "base/arena.h"
#include "base/error.h"
#include "engine/grid/grid.h"

/* Rooms are sets of cells, joined by union and find. */
struct hc_rooms {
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
    return !(cell->flags & HC_CELL_FULL) && cell->shape != HC_SHAPE_DOOR && cell->shape != HC_SHAPE_PUSHWALL;
}

static size_t lay_out(hc_rooms *rooms, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(int32_t));
    int cells = rooms->grid->width * rooms->grid->height;
    rooms->room_of = hc_arena_take(&arena, cells, sizeof(int32_t));
    rooms->joined = hc_arena_take(&arena, cells, sizeof(int32_t));
    rooms->touched = hc_arena_take(&arena, HC_HEADINGS * rooms->grid->mover_count, sizeof(int32_t));
    return hc_arena_size(&arena);
}

hc_rooms *hc_rooms_create(const hc_grid *grid, hc_error *error) {
    hc_rooms *rooms = hc_allocate(1, sizeof *rooms + lay_out(&(hc_rooms){.grid = grid}, NULL), error);
    if (!rooms) return NULL;
    rooms->grid = grid;
    lay_out(rooms, rooms + 1);
    int32_t *room_of = rooms->room_of, cells = grid->width * grid->height;
    for (int32_t i = 0; i < cells; i++) {
        int x = i % grid->width, y = i / grid->width;
        room_of[i] = rooms->joined[i] = i;
        if (!is_clear(grid, x, y)) continue;
        if (is_clear(grid, x - 1, y)) room_of[root_of(room_of, i - 1)] = i;
        if (is_clear(grid, x, y - 1)) room_of[root_of(room_of, i - grid->width)] = i;
    }
    for (int32_t i = 0; i < cells; i++) room_of[i] = root_of(room_of, i);
    return rooms;
}

static int32_t space_at(hc_rooms *rooms, int x, int y) {
    const hc_grid *grid = rooms->grid;
    int cell = hc_clampi(y, 0, grid->height - 1) * grid->width + hc_clampi(x, 0, grid->width - 1);
    return root_of(rooms->joined, rooms->room_of[cell]);
}

static int32_t space_of(hc_rooms *rooms, hc_vec2 point) {
    return space_at(rooms, (int)point.x, (int)point.y);
}

static void open_to_neighbours(hc_rooms *rooms, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        int32_t here = space_at(rooms, place.x, place.y);
        int32_t there = space_at(rooms, place.x + hc_heading_x(heading), place.y + hc_heading_y(heading));
        rooms->joined[there] = here;
        rooms->touched[rooms->touched_count++] = there;
    }
}

void hc_rooms_cull(hc_rooms *rooms, hc_scene *scene) {
    while (rooms->touched_count) {
        int32_t room = rooms->touched[--rooms->touched_count];
        rooms->joined[room] = room;
    }
    for (int i = 0; i < scene->motion_count; i++)
        if (scene->motions[i].travel > 0) open_to_neighbours(rooms, rooms->grid->data->mover_places[i]);
    int32_t here = space_of(rooms, scene->camera.position);
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        if (space_of(rooms, scene->sprites[i].position) == here) scene->sprites[kept++] = scene->sprites[i];
    scene->sprite_count = kept;
}
