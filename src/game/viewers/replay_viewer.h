/* Plays a recording on a screen, with pause and seek. A host gives it keys and time, as it does the game. */
#ifndef HC_GAME_VIEWERS_REPLAY_VIEWER_H
#define HC_GAME_VIEWERS_REPLAY_VIEWER_H

#include "engine/level/triggers/live_grid.h"
#include "game/input/devices.h"
#include "game/ui/display.h"
#include "game/ui/phrase.h"
#include "replay/recording.h"

typedef struct hc_replay_viewer {
    hc_recording *recording;
    const hc_level *level;
    hc_art *art;
    hc_live_grid *grid;
    hc_display display;
    double seconds, speed;
    double help_seconds; /* left to show the keys for */
    bool paused, scrubbing;
} hc_replay_viewer;

/* The recording and the level must outlive it. Close it even if this fails. */
bool hc_replay_viewer_open(hc_replay_viewer *viewer, hc_recording *recording, const hc_level *level,
                           hc_error *error);
void hc_replay_viewer_close(hc_replay_viewer *viewer);
bool hc_replay_viewer_resize(hc_replay_viewer *viewer, int width, int height, hc_error *error);

void hc_replay_viewer_key(hc_replay_viewer *viewer, int key);
void hc_replay_viewer_point(hc_replay_viewer *viewer, hc_touch_phase phase, float x, float y);
void hc_replay_viewer_advance(hc_replay_viewer *viewer, double seconds);
hc_screen_image hc_replay_viewer_draw(hc_replay_viewer *viewer);

/* Such as "Cargo deck - Paused at 0:12". */
hc_phrase hc_replay_viewer_caption(const hc_replay_viewer *viewer);

/* One moment with no controls, as pixels that the caller frees. */
hc_color *hc_replay_viewer_still(const hc_replay_viewer *viewer, int width, int height, hc_error *error);

#endif
