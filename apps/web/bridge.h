/* The calls between the page and the game that JavaScript cannot make directly, because they pass
 * structs or functions. site/engine.js is the other side. */
#ifndef HULLCAST_WEB_BRIDGE_H
#define HULLCAST_WEB_BRIDGE_H

#include "game/game.h"

#define WEB_EXPORT(name) __attribute__((export_name(#name))) name
#define WEB_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

/* As in hc_storage. */
long WEB_IMPORT(page_load)(void *context, const char *name, char *text, size_t capacity);
bool WEB_IMPORT(page_save)(void *context, const char *name, const char *text, size_t size);

/* A picture that came with the level, as hc_texture_loader gives it. False if there is none. */
bool WEB_IMPORT(page_picture)(const char *file, hc_bitmap *bitmap);

/* An error for the page to pass to calls that can fail, and its parts. */
hc_error *WEB_EXPORT(web_error_create)(void);
int WEB_EXPORT(web_error_line)(const hc_error *error);
const char *WEB_EXPORT(web_error_message)(const hc_error *error);

int WEB_EXPORT(web_max_level_bytes)(void);
int WEB_EXPORT(web_max_wolf3d_bytes)(void);

/* Plays `wolf3d`, which it then owns, or else `text`, or else the built-in level `name`, or with no name the
 * default. */
hc_game *WEB_EXPORT(web_game_create)(const char *name, hc_wolf3d *wolf3d, const char *text, size_t size,
                                     int difficulty, uint64_t seed, bool piloted, uint32_t luck,
                                     int sample_rate, hc_error *error);

/* Stores the image's width, height, scale and address. */
void WEB_EXPORT(web_game_draw)(hc_game *game, uint32_t image[4]);

void WEB_EXPORT(web_game_pad)(hc_game *game, float left_x, float left_y, float right_x, float right_y,
                              uint32_t buttons);

/* Stores the state hash that `hullcast run NAME` ends on with an hc_driver_kind. */
bool WEB_EXPORT(web_run)(const char *name, int driver, int difficulty, uint64_t seed, uint32_t seconds,
                         uint64_t *hash, hc_error *error);

#endif
