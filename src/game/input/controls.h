/* Gathers what the keyboard, mouse, pad and thumbs are doing, and makes one command of it each tick. */
#ifndef HC_GAME_INPUT_CONTROLS_H
#define HC_GAME_INPUT_CONTROLS_H

#include "game/input/actions.h"
#include "game/input/touch.h"

/* A change of view: degrees to the right, and slope upward. */
typedef struct hc_view_delta {
    float turn, look;
} hc_view_delta;

/* To use, drop, reload or switch something in the pack. */
typedef struct hc_gear_request {
    hc_handling handling;
    hc_gear gear;
} hc_gear_request;

/* The settings that bear on the controls. */
typedef struct hc_control_options {
    const hc_keymap *keymap;
    float sensitivity; /* 1 is the usual */
    bool invert_look, always_run;
} hc_control_options;

/* Starts zeroed, with nothing held. */
typedef struct hc_controls {
    bool keys[HC_SCAN_COUNT];
    uint32_t mouse, pad;
    hc_vec2 left_stick, right_stick; /* past their dead zones */
    hc_touch touch;
    hc_actions tapped;           /* pressed since the last tick, even if since released */
    hc_actions stale;            /* held over from a menu: they count once pressed anew */
    hc_view_delta view_delta;    /* from mouse and thumb, and not yet in a command */
    hc_gear_request requests[4]; /* waiting for a tick each, oldest first */
    int request_count;
    uint16_t last_buttons;
    int turn_ticks; /* for which a turn key has been held */
    bool recentring;
} hc_controls;

/* A raw stick with its dead zone taken out. */
hc_vec2 hc_stick_shaped(hc_vec2 raw);

/* Adds to `view_delta`, given degrees right and down at the usual sensitivity. */
void hc_controls_aim(hc_controls *controls, hc_control_options options, hc_vec2 degrees);

void hc_controls_queue(hc_controls *controls, hc_gear_request request);

/* On entering or leaving play, so that the press which did it does not also fire or jump. */
void hc_controls_flush(hc_controls *controls, const hc_keymap *keymap);

/* The next tick's command, for a player who now sees `scene`. `taken` gets its share of `view_delta`. */
hc_command hc_controls_command(hc_controls *controls, hc_control_options options, const hc_scene *scene,
                               hc_view_delta *taken);

/* The same while a menu is open: only gear requests, and the crouch if it was held. */
hc_command hc_controls_idle_command(hc_controls *controls);

#endif
