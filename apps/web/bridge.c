/* Adapts the game's calls to what JavaScript can pass: numbers and pointers. */
#include "bridge.h"

#include "agents/driver.h"
#include "base/error.h"

static bool download(void *context, const char *name, const char *text, size_t size, hc_error *outcome) {
    (void)context;
    page_download(name, text, size);
    hc_fail(outcome, HC_OK, "%s, in your downloads", name);
    return true;
}

hc_game *web_game_create(const char *name, hc_wolf3d *wolf3d, hc_package *package, const char *text,
                         size_t size, int difficulty, uint64_t seed, bool piloted, bool quiet, bool handicap,
                         bool hosted, bool joins, bool records, int job_board, uint32_t entropy,
                         uint32_t reloaded, uint64_t secret, uint64_t instance, void *storage,
                         int sample_rate, hc_error *error) {
    hc_game_desc desc = {
        .level_name = name,
        .wolf3d = wolf3d,
        .floor = wolf3d ? hc_wolf3d_floor_at(wolf3d, 0)->number : 0,
        .package = package,
        .difficulty = difficulty,
        .seed = seed,
        .piloted = piloted,
        .style = quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD,
        .handicap = handicap,
        .join = hosted ? "the host of this page" : NULL,
        .join_later = !joins,
        .job_board = job_board,
        .entropy = entropy,
        .reloaded = reloaded,
        .identity = {secret, instance},
        .sample_rate = sample_rate,
        .storage = {.context = storage, .load = page_load, .save = page_save},
        .offers_training = true,
        .saves_runs = true,
    };
    if (records)
        desc.archive = (hc_archive){.tell_time = page_tell_time, .keep = download, .keep_career = download};
    if (wolf3d) desc.level = hc_wolf3d_level(wolf3d, desc.floor, error);
    else if (name) desc.level = web_level_open(name, text, size, error);
    if (!name || desc.level) {
        hc_game *game = hc_game_create(&desc, error);
        if (game) hc_game_time_frames(game, true);
        return game;
    }
    hc_wolf3d_destroy(wolf3d);
    return NULL;
}

void web_game_music(hc_game *game, web_music *music) {
    float gain;
    hc_music wanted = hc_game_music(game, &gain);
    *music = (web_music){(uint32_t)wanted.id, wanted.bytes, wanted.size, gain};
}

void web_game_draw(hc_game *game, uint32_t image[4]) {
    hc_screen_image drawn = hc_game_draw(game);
    image[0] = (uint32_t)drawn.width;
    image[1] = (uint32_t)drawn.height;
    image[2] = (uint32_t)drawn.scale;
    image[3] = (uintptr_t)drawn.pixels;
}

bool web_game_begin_cast(hc_game *game, hc_dispatcher *feed, hc_error *error) {
    const hc_cast_order *order = hc_game_order_cast(game);
    if (!order) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    if (order->is_new_grid) hc_dispatcher_load(feed, &order->grid);
    return hc_dispatcher_begin(feed, &order->grid, &order->cameras, &order->hits, error);
}

void web_game_pad(hc_game *game, float left_x, float left_y, float right_x, float right_y, uint32_t buttons) {
    hc_game_pad(game, (hc_vec2){left_x, left_y}, (hc_vec2){right_x, right_y}, buttons);
}

const hc_span *web_next_message(hc_client *client) {
    static hc_span message;
    message = hc_outbox_take(hc_client_outbox(client));
    return message.size ? &message : NULL;
}

bool web_run(const char *name, int driver, int difficulty, uint64_t seed, uint32_t seconds, uint64_t *hash,
             hc_error *error) {
    hc_art *art = hc_art_create(error);
    hc_level *level = art ? hc_level_builtin(name, error) : NULL;
    hc_world_desc desc = {.level = level, .difficulty = difficulty, .seed = seed};
    hc_headless_run headless_run;
    bool opened =
        level && hc_headless_run_open(&headless_run, hc_world_create(&desc, error),
                                      (hc_driver_desc){.kind = driver, .seed = seed, .art = art}, error);
    if (opened) {
        hc_driver_run(headless_run.driver, headless_run.world, seconds * HC_TICK_RATE);
        *hash = hc_world_hash(headless_run.world);
        hc_headless_run_close(&headless_run);
    }
    hc_level_destroy(level);
    hc_art_destroy(art);
    return opened;
}
