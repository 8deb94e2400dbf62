/* The whole game under random keys: what it shows, plays and stores. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "game/game.h"
#include "game/input/keys.h"
#include "golden.h"
#include "support_files.h"

enum { PRESSES = 96, PRESSES_A_LINE = 8, SAMPLE_RATE = 8000 };

static int random_key(hc_random *random) {
    static const int MENU_KEYS[] = {
        HC_SCAN_ENTER, HC_SCAN_ENTER, HC_SCAN_ENTER,  HC_SCAN_DOWN,   HC_SCAN_DOWN,  HC_SCAN_DOWN, HC_SCAN_UP,
        HC_SCAN_LEFT,  HC_SCAN_RIGHT, HC_SCAN_ESCAPE, HC_SCAN_ESCAPE, HC_SCAN_SPACE, HC_SCAN_TAB};
    static const char LETTERS[] = "WWWERCMVOGHQ";
    if (hc_random_chance(random, 0.75f)) return MENU_KEYS[hc_random_int(random, 0, HC_COUNT(MENU_KEYS) - 1)];
    return HC_LETTER(LETTERS[hc_random_int(random, 0, (int)strlen(LETTERS) - 1)]);
}

/* Ways to the screens that chance would seldom find: down, right, last row and Enter, a capital for its own
 * key, and a full stop for ten seconds. */
static const char *const OPENINGS[] = {"",       "de",         "dele",       "dde",
                                       "ddddee", "eO......",   "eO......de", "deeOde......",
                                       "delrre", "dedePluede", "eV",         "ddddde"};

static int key_of(char letter) {
    switch (letter) {
    case 'd': return HC_SCAN_DOWN;
    case 'u': return HC_SCAN_UP;
    case 'r': return HC_SCAN_RIGHT;
    case 'l': return HC_SCAN_END;
    case 'e': return HC_SCAN_ENTER;
    default: return HC_LETTER(letter);
    }
}

static void press_key(hc_game *game, int key) {
    for (int down = 1; down >= 0; down--) {
        hc_game_key(game, key, down);
        hc_game_advance(game, 0.125);
    }
}

static void tap_anywhere(hc_game *game, hc_random *random, int width, int height) {
    float x = hc_random_float(random, 0, (float)width), y = hc_random_float(random, 0, (float)height);
    hc_game_touch(game, 0, HC_TOUCH_DOWN, x, y);
    hc_game_advance(game, 0.125);
    hc_game_touch(game, 0, HC_TOUCH_UP, x, y);
    hc_game_advance(game, 0.125);
}

void print_game(uint64_t seed, hc_wolf3d *wolf3d) {
    memory_files *files = calloc(1, sizeof *files);
    hc_game_desc desc = {.level = wolf3d ? hc_wolf3d_level(wolf3d, 1, NULL) : NULL,
                         .level_name = wolf3d ? "wolf3d" : NULL,
                         .wolf3d = wolf3d,
                         .floor = wolf3d != NULL,
                         .entropy = seed,
                         .sample_rate = SAMPLE_RATE,
                         .storage = storage_in(files)};
    hc_game *game = hc_game_create(&desc, NULL);
    hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
    uint64_t pictures = 0, sounds = 0;
    int width = seed % 5 ? 320 : 180, height = seed % 5 ? 200 : 320;
    const char *opening = OPENINGS[seed % HC_COUNT(OPENINGS)];
    hc_game_resize(game, width, height, NULL);
    for (int press = 1; press <= PRESSES; press++) {
        float samples[2 * SAMPLE_RATE / 4];
        for (int i = 0; *opening == '.' && i < 40; i++) hc_game_advance(game, 0.25);
        if (*opening && *opening != '.') press_key(game, key_of(*opening));
        else if (!*opening && width < height) tap_anywhere(game, &random, width, height);
        else if (!*opening) press_key(game, random_key(&random));
        opening += *opening != '\0';
        hc_game_mix(game, samples, HC_COUNT(samples) / 2);
        sounds = digest(sounds, samples, sizeof samples);
        hc_screen_image image = hc_game_draw(game);
        pictures =
            digest(pictures, image.pixels, (size_t)image.width * (size_t)image.height * sizeof(hc_color));
        if (press % PRESSES_A_LINE) continue;
        uint64_t stored = 0;
        for (int i = 0; i < files->count; i++)
            stored = digest(stored, files->files[i].text, files->files[i].size);
        printf("game:%d %d pictures=%016" PRIx64 " sounds=%016" PRIx64 " stored=%016" PRIx64 " %s\n",
               (int)seed, press, pictures, sounds, stored, hc_game_screen_name(game));
        pictures = sounds = 0;
    }
    hc_game_destroy(game);
    free(files);
}
