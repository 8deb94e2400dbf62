#include "fuzz.h"
#include "support_wolf.h"

/* The first byte picks the file to damage, and how the maps are packed. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    static wolf_files sets[2];
    if (size < 1) return 0;
    int choice = (uint8_t)*bytes;
    wolf_files *whole = &sets[choice / WOLF_FILES % 2];
    if (!whole->files->bytes) {
        hc_wolf_map *map = wolf_room();
        wolf_set(map, 5, 2, PLAIN_FLOOR, 108);
        *whole = wolf_build((wolf_recipe){map, 1, .map_temp = whole != sets, .shareware = true});
        free(map);
    }
    wolf_files set = *whole;
    hc_wolf3d_file *file = &set.files[choice % WOLF_FILES];
    char *damaged = fuzz_damage((hc_span){bytes + 1, size - 1}, file->bytes, &file->size);
    file->bytes = damaged;
    hc_wolf3d *game = hc_wolf3d_open(set.files, WOLF_FILES, &(hc_error){0});
    if (game) fuzz_level(hc_wolf3d_level(game, hc_wolf3d_floor_at(game, 0)->number, &(hc_error){0}));
    hc_wolf3d_destroy(game);
    free(damaged);
    return 0;
}
