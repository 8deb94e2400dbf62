/* The calls between the page and the game that JavaScript cannot make directly, because they pass
 * structs or functions. site/engine.js is the other side. */
#ifndef HULLCAST_WEB_BRIDGE_H
#define HULLCAST_WEB_BRIDGE_H

#include "common.h"
#include "engine/gpu/dispatch.h"
#include "game/game.h"

/* As in hc_storage. */
long WEB_IMPORT(page_load)(void *context, const char *name, char *text, size_t capacity);
bool WEB_IMPORT(page_save)(void *context, const char *name, const char *text, size_t size);

/* Offers the user a file. */
void WEB_IMPORT(page_download)(const char *name, const char *text, size_t size);

/* Plays `package` or `wolf3d`, which it then owns, or else `text`, or else the built-in level `name`, or with
 * no name the default. `storage` is the context for page_load and page_save. */
hc_game *WEB_EXPORT(web_game_create)(const char *name, hc_wolf3d *wolf3d, hc_package *package,
                                     const char *text, size_t size, int difficulty, uint64_t seed,
                                     bool piloted, bool quiet, bool handicap, bool hosted, bool joins,
                                     bool records, int job_board, uint32_t entropy, uint32_t reloaded,
                                     uint64_t secret, uint64_t instance, void *storage, int sample_rate,
                                     hc_error *error);

typedef struct web_music {
    uint32_t id;
    const void *bytes;
    size_t size;
    float gain;
} web_music;

void WEB_EXPORT(web_game_music)(hc_game *game, web_music *music);

/* Stores the image's width, height, scale and address. */
void WEB_EXPORT(web_game_draw)(hc_game *game, uint32_t image[4]);

/* Begins the next frame's cast in the feed. */
bool WEB_EXPORT(web_game_begin_cast)(hc_game *game, hc_dispatcher *feed, hc_error *error);

void WEB_EXPORT(web_game_pad)(hc_game *game, float left_x, float left_y, float right_x, float right_y,
                              uint32_t buttons);

/* The client's next to send, valid until the next call; or NULL. */
const hc_span *WEB_EXPORT(web_next_message)(hc_client *client);

/* Stores the state hash that `hullcast run NAME` ends on with an hc_driver_kind. */
bool WEB_EXPORT(web_run)(const char *name, int driver, int difficulty, uint64_t seed, uint32_t seconds,
                         uint64_t *hash, hc_error *error);

#endif
