/* Wolfenstein 3D's data files, as levels. A host lends the files that it finds, and gets a list of floors.
 * Each builds an ordinary hc_level that brings the game's kinds, pictures and sounds with it.
 * docs/wolfenstein.md has the rules.
 *
 * The caller owns the hc_wolf3d and each level, and may destroy them in any order. The files' bytes are not
 * kept. An hc_wolf3d never changes, so threads may share it.
 *
 *     hc_wolf3d_file files[3] = {{.name = "MAPHEAD.WL1"}, {.name = "GAMEMAPS.WL1"}, {.name = "VSWAP.WL1"}};
 *     // Fill in the bytes and size of each, and then:
 *     hc_wolf3d *game = hc_wolf3d_open(files, 3, &error);
 *     hc_level *first = game ? hc_wolf3d_level(game, 1, &error) : NULL;
 *     hc_wolf3d_destroy(game);
 *     hc_level_destroy(first);
 */
#ifndef HULLCAST_WOLF3D_H
#define HULLCAST_WOLF3D_H

#include "world.h"

typedef struct hc_wolf3d hc_wolf3d;

enum {
    HC_WOLF3D_MAX_FILE_BYTES = 8 << 20,
    HC_WOLF3D_EPISODE_FLOORS = 10,
    HC_WOLF3D_BOSS_FLOOR = 9, /* of an episode */
    HC_WOLF3D_SECRET_FLOOR = 10,
    HC_WOLF3D_MAX_FLOORS = 60,
};

typedef struct hc_wolf3d_file {
    const char *name; /* in any letter case; folders before it are ignored */
    const void *bytes;
    size_t size;
} hc_wolf3d_file;

/* Whether hc_wolf3d_open has a use for a file, so that a host need read no other. */
HC_API bool hc_wolf3d_wants(const char *name);

/* Picks MAPHEAD, GAMEMAPS (or MAPTEMP) and VSWAP of the fullest edition that has all three, and keeps
 * a copy of what it needs. An error names the file at fault. */
HC_API hc_wolf3d *hc_wolf3d_open(const hc_wolf3d_file *files, int count, hc_error *error);
HC_API void hc_wolf3d_destroy(hc_wolf3d *game);

/* The files' extension: "WL1", "WL3" or "WL6". */
HC_API const char *hc_wolf3d_edition(const hc_wolf3d *game);

/* Of the maps, pictures and sounds, whatever their files are called. */
HC_API uint64_t hc_wolf3d_checksum(const hc_wolf3d *game);

typedef struct hc_wolf3d_floor {
    int number;         /* from 1, through all the episodes: 11 is the first floor of the second */
    int episode, floor; /* both from 1 */
    int par_seconds;    /* 0 on boss and secret floors */
    char name[17];      /* as the map's author gave it, in printable ASCII */
} hc_wolf3d_floor;

/* The floors that the files hold, in rising order: by `index` from 0, or by `number`. Each gives NULL
 * where there is none. A floor lasts as long as the hc_wolf3d. */
HC_API int hc_wolf3d_floor_count(const hc_wolf3d *game);
HC_API const hc_wolf3d_floor *hc_wolf3d_floor_at(const hc_wolf3d *game, int index);
HC_API const hc_wolf3d_floor *hc_wolf3d_find(const hc_wolf3d *game, int number);

/* Where a floor's exit leads, or NULL at the end of the episode. See hc_tally's `secret_way`. */
HC_API const hc_wolf3d_floor *hc_wolf3d_next(const hc_wolf3d *game, const hc_wolf3d_floor *floor,
                                             bool secret_way);

/* How a floor went. A ratio is 0 where there was nothing to find. */
typedef struct hc_wolf3d_result {
    int seconds;
    int kill_percent, secret_percent, treasure_percent;
    int bonus; /* points to add to the score that is carried on */
} hc_wolf3d_result;

HC_API hc_wolf3d_result hc_wolf3d_judge(const hc_wolf3d_floor *floor, const hc_tally *tally);

/* The level needs nothing more from the hc_wolf3d, and may outlive it. */
HC_API hc_level *hc_wolf3d_level(const hc_wolf3d *game, int number, hc_error *error);

#endif
