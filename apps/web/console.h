/* What the console page can show: one recording, and one driver's run as it happens. A call that fails
 * leaves both as they were. site/console/wasm_console.js is the other side. */
#ifndef HULLCAST_WEB_CONSOLE_H
#define HULLCAST_WEB_CONSOLE_H

#include "agents/model/model.h"
#include "common.h"
#include "game/viewers/console_views.h"

typedef struct web_console web_console;

web_console *WEB_EXPORT(console_create)(hc_error *error);

/* It owns Wolfenstein's files from here on, for live runs and recordings alike. */
void WEB_EXPORT(console_take_wolf3d)(web_console *self, hc_wolf3d *files);

/* The number of each of their floors, from index 0, and then 0. */
int WEB_EXPORT(console_floor_at)(const web_console *self, int index);

/* Replaces the pilot's memory with that in a file's text. */
bool WEB_EXPORT(console_load_memory)(web_console *self, const char *memory, size_t size, hc_error *error);

/* Opens a recording. */
bool WEB_EXPORT(console_replay)(web_console *self, const char *text, size_t size, hc_error *error);

/* Makes that recording longer, with the progress of its run. */
bool WEB_EXPORT(console_extend)(web_console *self, const char *text, size_t size, hc_error *error);

/* Sets the model, and its limits, for the next run that starts. */
bool WEB_EXPORT(console_connect)(web_console *self, const char *endpoint, const char *name, const char *key,
                                 double calls, double tokens, double seconds, double call_seconds,
                                 int reply_tokens, hc_error *error);
/* That of the live run, or NULL. */
hc_model *WEB_EXPORT(console_model)(const web_console *self);

/* Starts a live run on Wolfenstein's `floor`, or if that is 0, on the level that web_level_open gives.
 * `driver` is a name. A run that `carries_on` starts with the health and gear that the last one ended with.
 */
bool WEB_EXPORT(console_start)(web_console *self, const char *name, const char *text, size_t size, int floor,
                               const char *driver, bool quiet, bool handicap, int difficulty, uint64_t seed,
                               bool learns, bool carries_on, hc_error *error);

/* For a live run. Text is JSON, which the caller frees. */

/* Returns the snapshot of a step that this tick began, or NULL. */
char *WEB_EXPORT(console_tick)(web_console *self);
/* Whether a tick now would be spent standing still for a model's reply. */
bool WEB_EXPORT(console_must_wait)(web_console *self);
/* Of a model's run: its account, whether it is `waiting` for a reply, and whether play is now `byFollower`.
 */
char *WEB_EXPORT(console_status)(const web_console *self, hc_error *error);
bool WEB_EXPORT(console_order)(web_console *self, const char *text, hc_error *error);
char *WEB_EXPORT(console_vocabulary)(const web_console *self, hc_error *error);
char *WEB_EXPORT(console_export)(web_console *self, double wall_seconds, hc_error *error);

/* What its level's text says that has no effect, in plain lines that each begin with a line break. */
char *WEB_EXPORT(console_warnings)(const web_console *self, hc_error *error);

/* "won", "died" or "failed", or NULL while it goes on. */
const char *WEB_EXPORT(console_outcome)(const web_console *self);

/* The floor that a won one leads to, or 0. */
int WEB_EXPORT(console_next_floor)(const web_console *self);

double WEB_EXPORT(console_live_seconds)(const web_console *self);
double WEB_EXPORT(console_replay_seconds)(const web_console *self);
bool WEB_EXPORT(console_replay_is_edited)(const web_console *self);

/* Of the live run's latest moment, or else of the recording at `seconds`. */
const hc_bitmap *WEB_EXPORT(console_view)(web_console *self, bool is_live, double seconds);
const hc_bitmap *WEB_EXPORT(console_eye)(web_console *self, bool is_live, double seconds);
const hc_map_picture *WEB_EXPORT(console_map)(web_console *self, bool is_live, double seconds,
                                              bool is_overview);

/* The level at its start, a line a row: `#` for a fixed wall of full height, and `.` for the rest. The caller
 * frees it. */
char *WEB_EXPORT(console_walls)(const web_console *self, bool is_live, hc_error *error);

#endif
