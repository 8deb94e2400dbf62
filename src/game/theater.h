/* Plays a recording on a screen, with pause and seek. A host gives it keys and time, as it does the game. */
#ifndef HC_GAME_THEATER_H
#define HC_GAME_THEATER_H

#include "game/display.h"
#include "game/game.h"
#include "game/phrase.h"
#include "record/recording.h"

typedef struct hc_theater {
    hc_recording *recording;
    const hc_level *level;
    hc_art *art;
    hc_display display;
    double seconds, speed;
    double help_seconds; /* left to show the keys for */
    bool paused, scrubbing;
} hc_theater;

/* The recording and the level must outlive it. Close it even if this fails. */
bool hc_theater_open(hc_theater *theater, hc_recording *recording, const hc_level *level, hc_error *error);
void hc_theater_close(hc_theater *theater);
bool hc_theater_resize(hc_theater *theater, int width, int height, hc_error *error);

void hc_theater_key(hc_theater *theater, int key);
void hc_theater_point(hc_theater *theater, hc_touch_phase phase, float x, float y);
void hc_theater_advance(hc_theater *theater, double seconds);
hc_screen_image hc_theater_draw(hc_theater *theater);

/* Such as "Cargo deck - Paused at 0:12". */
hc_phrase hc_theater_caption(const hc_theater *theater);

/* One moment with no controls, as pixels that the caller frees. */
hc_color *hc_theater_still(const hc_theater *theater, int width, int height, hc_error *error);

#endif
