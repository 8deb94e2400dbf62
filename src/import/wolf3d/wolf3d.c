/* hullcast/wolf3d.h: opening the files, and listing their floors. */
#include "hullcast/wolf3d.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "import/wolf3d/editions.h"
#include "import/wolf3d/level.h"
#include "import/wolf3d/skin.h"

struct hc_wolf3d {
    const char *edition;
    char maps_name[32]; /* for errors */
    int map_count;
    hc_wolf_map *maps;
    hc_wolf_swap *swap;
    hc_art *art; /* owns the swap, and is shared by the floors */
};

/* The shareware VSWAP has the walls of the first episode alone, whatever it has been renamed. */
static bool check_walls(const hc_wolf3d *game, const char *swap_name, hc_error *error) {
    for (const hc_wolf_map *map = game->maps; map < game->maps + game->map_count; map++) {
        for (int i = 0; map->floor.episode > 1 && i < hc_wolf_cells(map); i++) {
            int code = map->walls[i], chunk = hc_wolf_wall_chunk(code);
            bool has_slot = code >= 1 && code <= HC_WOLF_LAST_WALL && chunk < game->swap->first_sprite;
            if (has_slot && !hc_wolf_wall(game->swap, chunk).side)
                return hc_fail(
                    error, HC_ERROR_FORMAT,
                    "%s does not go with %s: like the shareware file, it lacks the walls of floor %d",
                    swap_name, game->maps_name, map->floor.number);
        }
    }
    return true;
}

hc_wolf3d *hc_wolf3d_open(const hc_wolf3d_file *files, int count, hc_error *error) {
    hc_wolf_edition edition;
    if (!hc_wolf_edition_pick(files, count, &edition, error)) return NULL;
    hc_wolf3d *game = hc_allocate(1, sizeof *game, error);
    if (!game) return NULL;
    game->edition = edition.extension;
    snprintf(game->maps_name, sizeof game->maps_name, "%s", edition.maps.planes.name);
    game->maps = hc_wolf_maps_read(&edition.maps, &game->map_count, error);
    if (game->maps) game->swap = hc_wolf_swap_read(&edition.swap, error);
    if (game->swap) game->art = hc_wolf_art_create(game->swap, error);
    if (game->swap && game->art && check_walls(game, edition.swap.name, error)) return game;
    hc_wolf3d_destroy(game);
    return NULL;
}

void hc_wolf3d_destroy(hc_wolf3d *game) {
    if (!game) return;
    free(game->maps);
    hc_art_destroy(game->art);
    free(game);
}

const char *hc_wolf3d_edition(const hc_wolf3d *game) { return game->edition; }

uint64_t hc_wolf3d_checksum(const hc_wolf3d *game) {
    uint64_t hash = game->swap->checksum;
    for (const hc_wolf_map *map = game->maps; map < game->maps + game->map_count; map++) {
        size_t size = (size_t)hc_wolf_cells(map) * sizeof *map->walls;
        hash = hc_hash_bytes(hash + (uint64_t)map->floor.number, map->walls, size);
        hash = hc_hash_bytes(hash, map->objects, size);
    }
    return hash;
}

int hc_wolf3d_floor_count(const hc_wolf3d *game) { return game->map_count; }

const hc_wolf3d_floor *hc_wolf3d_floor_at(const hc_wolf3d *game, int index) {
    return index >= 0 && index < game->map_count ? &game->maps[index].floor : NULL;
}

static const hc_wolf_map *map_numbered(const hc_wolf3d *game, int number) {
    for (const hc_wolf_map *map = game->maps; map < game->maps + game->map_count; map++)
        if (map->floor.number == number) return map;
    return NULL;
}

const hc_wolf3d_floor *hc_wolf3d_find(const hc_wolf3d *game, int number) {
    const hc_wolf_map *map = map_numbered(game, number);
    return map ? &map->floor : NULL;
}

hc_level *hc_wolf3d_level(const hc_wolf3d *game, int number, hc_error *error) {
    const hc_wolf_map *map = map_numbered(game, number);
    if (!map) {
        int first = game->maps[0].floor.number, last = game->maps[game->map_count - 1].floor.number;
        hc_fail(error, HC_ERROR_ARGUMENT, "no such floor: %s has floors %d to %d%s", game->maps_name, first,
                last, last - first >= game->map_count ? ", with gaps" : "");
        return NULL;
    }
    if (map->fault.status != HC_OK) {
        hc_fail(error, map->fault.status, "%s", map->fault.message);
        return NULL;
    }
    hc_error cause;
    hc_level *level = hc_wolf_level_build(map, game->swap, game->art, &cause);
    if (!level) hc_fail(error, cause.status, "%s, floor %d: %s", game->maps_name, number, cause.message);
    return level;
}
