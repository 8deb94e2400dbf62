/* What the console page can show: one recording, and one driver's run as it happens. A call that fails
 * leaves both as they were. site/console/studio.js is the other side. */
#ifndef HULLCAST_WEB_CONSOLE_H
#define HULLCAST_WEB_CONSOLE_H

#include "agents/model/model.h"
#include "common.h"
#include "game/viewers/console_views.h"

typedef struct studio studio;

studio *WEB_EXPORT(studio_create)(hc_error *error);

/* It owns the files from here on, for live runs and recordings alike. */
void WEB_EXPORT(studio_take_wolf3d)(studio *self, hc_wolf3d *files);

/* The number of each of their floors, from index 0, and then 0. */
int WEB_EXPORT(studio_floor_at)(const studio *self, int index);

bool WEB_EXPORT(studio_remember)(studio *self, const char *memory, size_t size, hc_error *error);

bool WEB_EXPORT(studio_replay)(studio *self, const char *text, size_t size, hc_error *error);

/* The model of the next run that starts, with its hc_model_caps; and that of the run in play, or NULL. */
bool WEB_EXPORT(studio_connect)(studio *self, const char *endpoint, const char *name, const char *key,
                                double calls, double tokens, double seconds, double call_seconds,
                                int reply_tokens, hc_error *error);
hc_model *WEB_EXPORT(studio_model)(const studio *self);

/* Of Wolfenstein's `floor`, or with 0 as web_level_open. `driver` is its name. A run that `carries_on` starts
 * with what the last one ended with. */
bool WEB_EXPORT(studio_start)(studio *self, const char *name, const char *text, size_t size, int floor,
                              const char *driver, int difficulty, uint64_t seed, bool learns, bool carries_on,
                              hc_error *error);

/* For a live run. Text is JSON, which the caller frees. */

/* Returns the snapshot of a step that this tick began, or NULL. */
char *WEB_EXPORT(studio_tick)(studio *self);
/* Whether a tick now would be spent standing still for a model's reply. */
bool WEB_EXPORT(studio_must_wait)(studio *self);
/* Of a model's run: its account, whether it is `waiting` for a reply, and whether play is now `byFollower`.
 */
char *WEB_EXPORT(studio_status)(const studio *self, hc_error *error);
bool WEB_EXPORT(studio_order)(studio *self, const char *text, hc_error *error);
char *WEB_EXPORT(studio_vocabulary)(const studio *self, hc_error *error);
char *WEB_EXPORT(studio_export)(studio *self, double wall_seconds, hc_error *error);

/* What its level's text says that has no effect, in plain lines that each begin with a line break. */
char *WEB_EXPORT(studio_warnings)(const studio *self, hc_error *error);

/* "won", "died" or "failed", or NULL while it goes on. */
const char *WEB_EXPORT(studio_outcome)(const studio *self);

/* The floor that a won one leads to, or 0. */
int WEB_EXPORT(studio_next_floor)(const studio *self);

double WEB_EXPORT(studio_live_seconds)(const studio *self);
double WEB_EXPORT(studio_replay_seconds)(const studio *self);
bool WEB_EXPORT(studio_replay_is_edited)(const studio *self);

/* Of the live run's latest moment, or else of the recording at `seconds`. */
const hc_bitmap *WEB_EXPORT(studio_view)(studio *self, bool is_live, double seconds);
const hc_bitmap *WEB_EXPORT(studio_eye)(studio *self, bool is_live, double seconds);
const hc_map_picture *WEB_EXPORT(studio_map)(studio *self, bool is_live, double seconds);

#endif
