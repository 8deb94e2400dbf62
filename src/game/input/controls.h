/* Gathers what the keyboard, mouse, pad and thumbs are doing, and makes one command of it each tick. */
#ifndef HC_GAME_INPUT_CONTROLS_H
#define HC_GAME_INPUT_CONTROLS_H

#include "game/input/actions.h"
#include "game/input/touch.h"
#include "game/session/settings.h"

/* A change of view: degrees to the right, and slope upward. */
typedef struct hc_glance {
    float turn, look;
} hc_glance;

typedef struct hc_chore {
    hc_handling handling;
    hc_gear gear;
} hc_chore;

/* Starts zeroed, with nothing held. */
typedef struct hc_controls {
    bool keys[HC_SCAN_COUNT];
    uint32_t mouse, pad;
    hc_vec2 left_stick, right_stick; /* past their dead zones */
    hc_touch touch;
    hc_actions tapped;  /* pressed since the last tick, even if since released */
    hc_actions stale;   /* held over from a menu: they count once pressed anew */
    hc_glance glance;   /* from mouse and thumb, and not yet in a command */
    hc_chore chores[4]; /* waiting for a tick each, oldest first */
    int chore_count;
    uint16_t last_buttons;
    int turn_ticks; /* for which a turn key has been held */
    bool recentring;
} hc_controls;

/* A raw stick with its dead zone taken out. */
hc_vec2 hc_stick_shaped(hc_vec2 raw);

/* Adds to the glance, given degrees right and down at the usual sensitivity. */
void hc_controls_aim(hc_controls *controls, const hc_settings *settings, hc_vec2 degrees);

void hc_controls_handle(hc_controls *controls, hc_chore chore);

/* On entering or leaving play, so that the press which did it does not also fire or jump. */
void hc_controls_settle(hc_controls *controls, const hc_keymap *keymap);

/* The next tick's command, for a player who now sees `scene`. `taken` gets the part of it that was a glance.
 */
hc_command hc_controls_command(hc_controls *controls, const hc_settings *settings, const hc_scene *scene,
                               hc_glance *taken);

/* The same while the player looks in the pack: only chores, and staying down if they were. */
hc_command hc_controls_rummage(hc_controls *controls);

#endif
