/* Wolfenstein 3D's files for tests: built here, with made-up pictures and sounds, or the shareware's. */
#ifndef TESTS_SUPPORT_WOLF_H
#define TESTS_SUPPORT_WOLF_H

#include "engine/assets/source.h"
#include "import/wolf3d/level.h"
#include "support.h"

/* The number of the sprite that a level shows, or -1. */
static inline int wolf_sprite(const hc_level *level, int look, hc_pose pose, int frame, int view) {
    const hc_art_source *source = hc_art_source_of(level->skin->art);
    return source->find_picture(source->context, look, pose, frame, view);
}

static inline hc_texture wolf_picture(const hc_level *level, int sprite) {
    const hc_art_source *source = hc_art_source_of(level->skin->art);
    hc_texture texture = {0};
    source->make_picture(source->context, sprite, &texture);
    return texture;
}

enum { MAPHEAD, GAMEMAPS, VSWAP, WOLF_FILES };

/* It owns the bytes. */
typedef struct wolf_files {
    hc_wolf3d_file files[WOLF_FILES];
} wolf_files;

enum { WOLF_SIDE = 64, WOLF_CELLS = WOLF_SIDE * WOLF_SIDE };
enum { WALL_CHUNKS = 106, PLAIN_FLOOR = 108, START_EAST = 20, ELEVATOR = 21, PUSH = 98 };

/* A room from 1,1 to 62,62, with the start at 2,2. */
hc_wolf_map *wolf_room(void);
hc_wolf_map *wolf_room_sized(int width, int height);

static inline void wolf_set(hc_wolf_map *map, int x, int y, int wall, int object) {
    map->walls[y * map->width + x] = (uint16_t)wall;
    map->objects[y * map->width + x] = (uint16_t)object;
}

/* Every floor is `map`, named "Floor N". Wall n is all of colour n. Sprite n is a block of colour n % 256
 * over columns 24 to 39 and rows 16 to 63. Sound n is 200 * (n + 1) samples of value n. */
typedef struct wolf_recipe {
    const hc_wolf_map *map;
    int floors;
    bool map_temp;             /* packed with RLEW alone */
    bool shareware;            /* lacks the later walls, sprites and sounds */
    int sprites;               /* 0 is the usual number */
    const hc_wolf_map *second; /* in place of floor 2 */
    bool large_pictures;       /* 128 texels a side. A wall's right half is then of colour n + 1 */
    int blank_sprite;          /* one that draws nothing, or 0 */
} wolf_recipe;

wolf_files wolf_build(wolf_recipe recipe);

/* The path of a file in the shareware's folder: wolf3d in HULLCAST_TEST_DATA. */
typedef struct wolf_path {
    char text[4096];
} wolf_path;

wolf_path wolf_shareware_path(const char *name);

/* With no bytes where it cannot be read. */
hc_wolf3d_file wolf_shareware_file(const char *name);

/* Skips the test where they are missing. */
wolf_files wolf_shareware(void);

void wolf_release(wolf_files *set);

/* These fail the test on an error. The second builds files for one floor, and keeps nothing but it. */
hc_wolf3d *wolf_open(const wolf_files *set);
hc_level *wolf_level_of(const hc_wolf_map *map);

/* Or NULL. */
const hc_thing *wolf_thing_at(const hc_level *level, int x, int y);

bool wolf_is_solvable(const hc_level *level, int difficulty);

/* Plays at random, and draws the view and finds the sounds along the way. */
void wolf_exercise(const hc_level *level, hc_art *art, int difficulty, int ticks);

#endif
