/* usage: golden states|pictures|game SAMPLES_FOLDER, or golden wolf3d SHAREWARE_FOLDER */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "golden.h"
#include "hullcast/wolf3d.h"

uint64_t digest(uint64_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) so_far = (so_far ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3u + 1;
    return so_far;
}

static hc_wolf3d_file read_whole(const char *folder, const char *name) {
    enum { MOST = 1 << 21 };
    char path[4096], *bytes = malloc(MOST);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file || !bytes) abort();
    size_t size = fread(bytes, 1, MOST, file);
    fclose(file);
    return (hc_wolf3d_file){name, bytes, size};
}

static bool load_stripes(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    enum { SIDE = 48 };
    (void)context, (void)error;
    *bitmap = (hc_bitmap){SIDE, SIDE, malloc(sizeof(hc_color) * SIDE * SIDE)};
    for (uint32_t i = 0; bitmap->pixels && i < SIDE * SIDE; i++)
        bitmap->pixels[i] = 0xFF000000u | (i * 0x1F3Bu + (uint8_t)*file * 0x50309u);
    return bitmap->pixels != NULL;
}

static hc_level *level_named(const char *name, const char *samples) {
    static const char TEXTURED[] =
        "texture one: a.png\ntexture two: b.png\nwall: one\nfloor: two\nT: wall=two height=2\n\n"
        "#########\n#>..T..g#\n#.c...D.#\n#.a..T#X#\n#########\n";
    if (hc_level_is_builtin(name)) return hc_level_builtin(name, NULL);
    if (strcmp(name, "textured") == 0)
        return hc_level_parse_with(TEXTURED, strlen(TEXTURED), &(hc_texture_loader){.load = load_stripes},
                                   NULL);
    hc_wolf3d_file file = read_whole(samples, name);
    hc_level *level = hc_level_parse(file.bytes, file.size, NULL);
    free((void *)file.bytes);
    return level;
}

static void print_levels(bool pictures, const char *samples) {
    static const char *const NAMES[] = {
        "deck", "classic", "training", "maze:1", "level-v1.level", "level-v1-contract.level", "textured"};
    enum { NAMED = sizeof NAMES / sizeof *NAMES };
    for (int i = 0; i < NAMED + (pictures ? 6 : 24); i++) {
        char name[32];
        if (i < NAMED) snprintf(name, sizeof name, "%s", NAMES[i]);
        else snprintf(name, sizeof name, "ship:%d", i - NAMED + 1);
        hc_level *level = level_named(name, samples);
        if (!level) abort();
        if (pictures) print_pictures(name, level);
        else print_states(name, level, 1 + i % HC_MAX_DIFFICULTY, i % 5 == 4 ? 3 : 1, 120);
        hc_level_destroy(level);
    }
}

static void print_floors(const char *folder) {
    hc_wolf3d_file files[] = {read_whole(folder, "MAPHEAD.WL1"), read_whole(folder, "GAMEMAPS.WL1"),
                              read_whole(folder, "VSWAP.WL1")};
    hc_wolf3d *game = hc_wolf3d_open(files, 3, NULL);
    for (int floor = 1; floor <= hc_wolf3d_floor_count(game); floor++) {
        char name[32];
        snprintf(name, sizeof name, "floor:%d", floor);
        hc_level *level = hc_wolf3d_level(game, floor, NULL);
        print_states(name, level, 1 + (floor + 1) % HC_MAX_DIFFICULTY, floor == 5 ? 2 : 1, 150);
        if (floor % 4 == 1) print_pictures(name, level);
        hc_level_destroy(level);
    }
    for (uint64_t seed = 1; seed <= 6; seed++) print_game(seed, hc_wolf3d_open(files, 3, NULL));
    hc_wolf3d_destroy(game);
    for (int i = 0; i < 3; i++) free((void *)files[i].bytes);
}

int main(int count, char **words) {
    if (count != 3) return 2;
    if (strcmp(words[1], "wolf3d") == 0) print_floors(words[2]);
    else if (strcmp(words[1], "game") != 0) print_levels(strcmp(words[1], "pictures") == 0, words[2]);
    else
        for (uint64_t seed = 1; seed <= 24; seed++) print_game(seed, NULL);
    return 0;
}
