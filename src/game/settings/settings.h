/* Every setting is a whole number with a row in one table. The menu and the file are both made from it.
 * The file also holds each key that the player has changed. */
#ifndef HC_GAME_SETTINGS_SETTINGS_H
#define HC_GAME_SETTINGS_SETTINGS_H

#include "game/input/controls.h"

enum { HC_SETTINGS_VERSION = 1, HC_AUTO_RESOLUTION = -1 };

typedef enum hc_setting {
    HC_SETTING_DIFFICULTY,
    HC_SETTING_SENSITIVITY,
    HC_SETTING_MOUSE_LOOK,
    HC_SETTING_INVERT_LOOK,
    HC_SETTING_SOUND,
    HC_SETTING_VOLUME,
    HC_SETTING_FOV,
    HC_SETTING_RESOLUTION,
    HC_SETTING_FULL_SCREEN,
    HC_SETTING_MINIMAP,
    HC_SETTING_FOG,
    HC_SETTING_BOB,
    HC_SETTING_SHAKE,
    HC_SETTING_GPU,
    HC_SETTING_ENEMY_MOVEMENT,
    HC_SETTING_MUSIC, /* this and the rest are stored only once changed */
    HC_SETTING_ALWAYS_RUN,
    HC_SETTING_BRIGHTNESS,
    HC_SETTING_HUD_SIZE,
    HC_SETTING_CROSSHAIR, /* this and the rest are the aids, in the order of hc_aid */
    HC_SETTING_HIT_MARKER,
    HC_SETTING_DAMAGE_ARC,
    HC_SETTING_DETECTION_ARC,
    HC_SETTING_EXPOSURE_EYE,
    HC_SETTING_GUARD_MARKS,
    HC_SETTING_CAMERA_BEAMS,
    HC_SETTING_REPORT_WARNING,
    HC_SETTING_OBJECTIVE,
    HC_SETTING_NEEDLE,
    HC_SETTING_PROMPTS,
    HC_SETTING_HINTS,
    HC_SETTING_COUNT,
} hc_setting;

typedef enum hc_setting_kind { HC_SETTING_SWITCH, HC_SETTING_SLIDER, HC_SETTING_CHOICE } hc_setting_kind;

typedef struct hc_setting_spec {
    const char *key; /* in the file */
    const char *label, *hint;
    hc_setting_kind kind;
    int initial, least, most, step;
    const char *const *names; /* a switch's or choice's values, from `least` */
    const char *unit;         /* a slider's */
} hc_setting_spec;

const hc_setting_spec *hc_setting_spec_of(hc_setting setting);

/* The value some steps away: a slider stops at its ends, and the others go round. */
int hc_setting_stepped(hc_setting setting, int value, int steps);

/* The step nearest to a fraction of the way from the least value to the most. */
int hc_setting_at(hc_setting setting, float fraction);

typedef struct hc_settings {
    int value[HC_SETTING_COUNT];
    hc_keymap keymap;
} hc_settings;

hc_settings hc_settings_default(void);

/* It points into the settings. */
hc_control_options hc_settings_controls(const hc_settings *settings);

/* Takes every line that it can read. Returns false if it skipped any, and describes the first. */
bool hc_settings_read(hc_settings *settings, hc_span text, hc_error *error);

/* The caller frees it. */
char *hc_settings_text(const hc_settings *settings, hc_error *error);

#endif
