/* A floor's two planes into a grid and things. */
#include "import/wolf3d/level.h"

#include "base/color.h"
#include "import/wolf3d/episodes.h"
#include "import/wolf3d/skin.h"

enum { ELEVATOR_WALL = 21, SECRET_ELEVATOR = 107 };
enum { FLOOR_COLOR = 0x19 };

/* Each has two codes: the even one lies on a line of constant x. No map holds a red or a blue key. */
static const struct {
    int picture;
    hc_key lock;
} DOORS[] = {
    {HC_WOLF_PLAIN_DOOR, HC_KEY_NONE},    {HC_WOLF_LOCKED_DOOR, HC_KEY_GOLD},
    {HC_WOLF_LOCKED_DOOR, HC_KEY_SILVER}, {HC_WOLF_LOCKED_DOOR, HC_KEY_RED},
    {HC_WOLF_LOCKED_DOOR, HC_KEY_BLUE},   {HC_WOLF_ELEVATOR_DOOR, HC_KEY_NONE},
};

static hc_cell *cell_at(hc_level *level, hc_place place) {
    return hc_grid_edit(level->grid, place.x, place.y);
}

static hc_surface pictured(int chunk) { return HC_SURFACE(HC_FIRST_SKIN_MATERIAL + chunk, HC_WHITE); }
static hc_surface painted(uint8_t color) { return HC_SURFACE(HC_MATERIAL_FLAT, hc_wolf_color(color)); }

static hc_cell cell_for(const hc_wolf_map *map, const hc_wolf_swap *swap, int index) {
    int code = map->walls[index];
    hc_cell cell = {
        .height = 1,
        .wall = pictured(hc_wolf_wall_chunk(code >= 1 && code <= HC_WOLF_LAST_WALL ? code : 1)),
        .floor = painted(FLOOR_COLOR),
        .ceiling = painted(hc_wolf_ceiling(&map->floor)),
        .light = HC_WHITE,
        .flags = code == SECRET_ELEVATOR ? HC_CELL_SECRET_WAY : 0,
    };
    if (code == 0 || code >= HC_WOLF_AMBUSH) return cell;
    cell.tile = (uint8_t)code;
    cell.shape = map->objects[index] == HC_WOLF_PUSHWALL ? HC_SHAPE_PUSHWALL : HC_SHAPE_SOLID;
    if (code >= HC_WOLF_FIRST_DOOR && code <= HC_WOLF_LAST_DOOR) {
        cell.shape = HC_SHAPE_DOOR;
        cell.lock = (uint8_t)DOORS[(code - HC_WOLF_FIRST_DOOR) / 2].lock;
        cell.wall = pictured(swap->first_sprite + DOORS[(code - HC_WOLF_FIRST_DOOR) / 2].picture);
    }
    return cell;
}

static bool can_stand_at(hc_level *level, int x, int y) {
    if (x < 0 || x >= level->grid->width) return false;
    uint8_t shape = cell_at(level, hc_place_at(x, y))->shape;
    return shape == HC_SHAPE_OPEN || shape == HC_SHAPE_PUSHWALL;
}

/* Only an elevator wall's east and west faces have the switch. */
static bool is_switch(hc_level *level, hc_place place) {
    const hc_cell *cell = cell_at(level, place);
    return cell->shape == HC_SHAPE_SOLID && cell->tile == ELEVATOR_WALL &&
           (can_stand_at(level, place.x - 1, place.y) || can_stand_at(level, place.x + 1, place.y));
}

/* What a map leaves inside a wall is dropped, and so is what would jam a door. */
bool hc_wolf_has_room(const hc_cell *cell, const hc_thing *thing) {
    bool is_slight = thing->type == HC_THING_DECOR || thing->type == HC_THING_WAYPOINT ||
                     HC_WOLF3D_KINDS.list[thing->type].label == HC_LABEL_PICKUP;
    return cell->shape == HC_SHAPE_OPEN || (cell->shape == HC_SHAPE_DOOR && is_slight);
}

static void place_thing(hc_level *level, const hc_wolf_map *map, int index) {
    hc_place place = hc_wolf_place(map, index);
    hc_cell *cell = cell_at(level, place);
    hc_thing thing = hc_wolf_thing(map->objects[index]);
    thing.place = place;
    if (is_switch(level, place))
        thing = (hc_thing){place, HC_THING_SWITCH, HC_MIN_DIFFICULTY, .up_to = HC_MAX_DIFFICULTY};
    else if (!thing.type || !hc_wolf_has_room(cell, &thing)) return;

    if (thing.duty == HC_DUTY_POST && map->walls[index] == HC_WOLF_AMBUSH) thing.duty = HC_DUTY_AMBUSH;
    if (thing.type == HC_THING_BARREL) cell->flags |= HC_CELL_PROP;
    if (hc_thing_kind(level, &thing)->label == HC_LABEL_EXIT) cell->flags |= HC_CELL_EXIT;
    if (thing.type == HC_THING_START) level->start = thing; /* as in the game, the last one counts */
    else level->things[level->thing_count++] = thing;
}

static bool furnish(hc_level *level, const hc_wolf_map *map, const hc_wolf_swap *swap, hc_error *error) {
    for (int i = 0; i < hc_wolf_cells(map); i++)
        *cell_at(level, hc_wolf_place(map, i)) = cell_for(map, swap, i);
    for (int i = 0; i < hc_wolf_cells(map); i++) place_thing(level, map, i);
    if (!level->start.type) return hc_fail(error, HC_ERROR_FORMAT, "it has no start on a floor cell");
    if (level->thing_count > HC_MAX_THINGS)
        return hc_fail(error, HC_ERROR_LIMIT, "too many things: the limit is %d", HC_MAX_THINGS);
    if (hc_level_count(level, HC_LABEL_ENEMY, HC_MAX_DIFFICULTY) > HC_MAX_ENEMIES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many enemies: the limit is %d", HC_MAX_ENEMIES);
    if (!hc_grid_seal(level->grid, error)) return false;
    for (int i = 0; i < level->grid->mover_count; i++) {
        hc_cell *cell = cell_at(level, level->grid->data->mover_places[i]);
        if (cell->shape == HC_SHAPE_DOOR) hc_cell_hang_door(cell, cell->tile % 2 == 0);
    }
    hc_grid_blend_light(level->grid);
    return true;
}

hc_level *hc_wolf_level_build(const hc_wolf_map *map, const hc_wolf_swap *swap, hc_art *art,
                              hc_error *error) {
    hc_level *level = hc_allocate(1, sizeof *level, error);
    if (!level) return NULL;
    level->kinds = &HC_WOLF3D_KINDS;
    level->imported = true;
    level->skin = hc_wolf_skin_create(art, map->floor.floor == HC_WOLF3D_BOSS_FLOOR, error);
    level->grid = hc_grid_blank(map->width, map->height, error);
    level->things = hc_allocate((size_t)hc_wolf_cells(map), sizeof *level->things, error);
    if (level->skin && level->grid && level->things) {
        hc_grid_set_skin(level->grid, level->skin);
        if (furnish(level, map, swap, error) && hc_wolf_level_describe(level, &map->floor, error) &&
            hc_wolf_level_warn(level, map, swap, error))
            return level;
    }
    hc_level_destroy(level);
    return NULL;
}
