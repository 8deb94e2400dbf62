#include "support_game.h"

#include <stdio.h>

const char HALL[] = "name: Hall\n\n"
                    "######################\n"
                    "#....................#\n"
                    "#....................#\n"
                    "#.>..................#\n"
                    "#....................#\n"
                    "#....................#\n"
                    "######################\n";

static char *file_named(disk *store, const char *name, size_t *room) {
    bool settings = strcmp(name, "settings") == 0;
    *room = settings ? sizeof store->text : sizeof store->progress;
    if (settings) return store->text;
    return strcmp(name, "progress") == 0 ? store->progress : store->kept_aside;
}

static long load(void *store, const char *name, char *text, size_t capacity) {
    size_t room;
    const char *file = file_named(store, name, &room);
    size_t size = strlen(file);
    if (capacity) memcpy(text, file, size < capacity ? size : capacity);
    return size ? (long)size : -1;
}

static bool save(void *context, const char *name, const char *text, size_t size) {
    disk *store = context;
    size_t room;
    char *file = file_named(store, name, &room);
    if (store->full) return false;
    snprintf(file, room, "%.*s", (int)size, text);
    store->saves++;
    return true;
}

static hc_game *game_with(const char *level, hc_storage storage) {
    hc_error error = {0};
    hc_game_desc desc = {.level = level ? level_from(level) : NULL,
                         .level_name = level ? "test.level" : NULL,
                         .sample_rate = 8000,
                         .can_quit = true,
                         .storage = storage};
    hc_game *game = hc_game_create(&desc, &error);
    if (!game || !hc_game_resize(game, 640, 400, &error)) fail_msg("%s", error.message);
    return game;
}

hc_game *game_at_title(const char *level, disk *store) {
    return game_with(level, store ? (hc_storage){store, load, save, NULL} : (hc_storage){0});
}

hc_game *game_as_launched(const char *name, disk *store) {
    hc_game_desc desc = {.level = name ? hc_level_builtin(name, NULL) : NULL,
                         .level_name = name,
                         .sample_rate = 8000,
                         .offers_training = true,
                         .storage = {store, load, save, NULL}};
    hc_game *game = hc_game_create(&desc, NULL);
    assert_true(game && hc_game_resize(game, 640, 400, NULL));
    return game;
}

static long load_settings(void *settings, const char *name, char *text, size_t capacity) {
    disk store = {0};
    snprintf(store.text, sizeof store.text, "%s", (const char *)settings);
    return load(&store, name, text, capacity);
}

/* The game reads its settings again as it plays, so they must last as long as it does. */
hc_game *game_in_play(const char *level, const char *settings) {
    hc_game *game = game_with(level, (hc_storage){(void *)settings, .load = load_settings});
    tap_key(game, HC_SCAN_ENTER);
    return game;
}

void tap_key(hc_game *game, int key) {
    hc_game_key(game, key, true);
    hc_game_key(game, key, false);
}

void choose(hc_game *game, int row) {
    tap_key(game, HC_SCAN_HOME);
    for (int i = 0; i < row; i++) tap_key(game, HC_SCAN_DOWN);
    tap_key(game, HC_SCAN_ENTER);
}

void assert_screen(hc_game *game, const char *name) {
    const char *dash = strstr(hc_game_caption(game), " - ");
    assert_string_equal(dash ? dash + 3 : "Play", name);
    hc_game_draw(game);
}

long saved(const disk *store, const char *key) {
    const char *line = strstr(store->progress, hc_phrase_of("\n%s: ", key).text);
    assert_non_null(line);
    return strtol(strchr(line, ':') + 1, NULL, 10);
}

hc_game *game_reloaded(hc_game *old, disk *store) {
    hc_game_desc desc = {.level = hc_level_builtin(hc_game_level_name(old), NULL),
                         .level_name = hc_game_level_name(old),
                         .difficulty = hc_game_difficulty(old),
                         .job_board = hc_game_job_board(old),
                         .entropy = 99,
                         .sample_rate = 8000,
                         .storage = {store, load, save, NULL}};
    hc_game *game = hc_game_create(&desc, NULL);
    assert_true(game && hc_game_resize(game, 640, 400, NULL));
    hc_game_destroy(old);
    return game;
}

void say_yes(hc_game *game) {
    assert_non_null(strstr(hc_game_caption(game), " - Question"));
    choose(game, 1);
}

void tap_pad(hc_game *game, hc_pad_button button) {
    hc_game_pad(game, (hc_vec2){0}, (hc_vec2){0}, 1u << button);
    hc_game_pad(game, (hc_vec2){0}, (hc_vec2){0}, 0);
}

void tap_screen(hc_game *game, hc_vec2 at) {
    hc_game_touch(game, 9, HC_TOUCH_DOWN, at.x, at.y);
    hc_game_touch(game, 9, HC_TOUCH_UP, at.x, at.y);
}

void run_ticks(hc_game *game, int ticks) {
    for (int i = 0; i < ticks; i++) hc_game_advance(game, 1.0 / HC_TICK_RATE);
}

sighting look_at(const hc_game *game) {
    hc_scene *scene = hc_world_create_scene(hc_game_world(game), NULL);
    hc_world_scene(hc_game_world(game), 0, scene);
    sighting seen = {.camera = scene->camera, .hud = scene->hud};
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].label == HC_LABEL_ENEMY) seen.enemy = scene->sprites[i].position;
    hc_scene_destroy(scene);
    return seen;
}

uint64_t picture_hash(hc_game *game) {
    hc_screen_image image = hc_game_draw(game);
    return hc_hash_bytes(0, image.pixels, (size_t)image.width * (size_t)image.height * sizeof *image.pixels);
}

float loudness(hc_game *game) {
    float samples[4000], peak = 0;
    hc_game_mix(game, samples, HC_COUNT(samples) / 2);
    for (int i = 0; i < HC_COUNT(samples); i++) {
        assert_true(fabsf(samples[i]) <= 1);
        peak = hc_maxf(peak, fabsf(samples[i]));
    }
    return peak;
}
