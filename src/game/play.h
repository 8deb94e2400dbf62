/* One run through a level: steps its world at the tick rate, and says what to draw between ticks. */
#ifndef HC_GAME_PLAY_H
#define HC_GAME_PLAY_H

#include "game/controls.h"
#include "game/mixer.h"

typedef struct hc_message {
    char text[48];
    hc_color color;
    int ticks_left;
} hc_message;

/* Starts zeroed. */
typedef struct hc_play {
    hc_world *world;
    hc_scene *previous, *current, *shown;
    double ticks_owed;
    float muzzle_flash, hit_marker, shake; /* the most since the last frame, so a slow one misses no shot */
    int ticks, ticks_since_outcome;
    hc_message messages[3]; /* newest first */
} hc_play;

/* Replaces the run with a new one, or fails and leaves it as it was. */
bool hc_play_open(hc_play *play, const hc_world_desc *desc, hc_error *error);
void hc_play_close(hc_play *play);

void hc_play_advance(hc_play *play, double seconds, hc_controls *controls, const hc_settings *settings,
                     hc_mixer *mixer);

/* Lets time pass behind the title, with nobody playing and nothing heard. */
void hc_play_idle(hc_play *play, double seconds);

typedef struct hc_camera_style {
    hc_glance glance; /* not yet seen by the world */
    bool bob, shake;
} hc_camera_style;

/* The scene to draw now: through the player's eyes, or drifting about the start. */
const hc_scene *hc_play_scene(hc_play *play, hc_camera_style style);
const hc_scene *hc_play_drifting_scene(hc_play *play, float seconds);

/* After death, from 0 to 1. */
float hc_play_collapse(const hc_play *play);

void hc_play_say(hc_play *play, hc_color color, const char *format, ...) HC_PRINTF(3);

/* The messages, and at the start the level's brief. */
void hc_play_draw_messages(const hc_play *play, const hc_canvas *canvas, const char *brief);

#endif
