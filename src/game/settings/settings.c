/* The table of settings, and their text format. */
#include "game/settings/settings.h"

#include "base/maths.h"
#include "hullcast/hullcast.h"

static const char *const OFF_ON[] = {"off", "on"};
static const char *const DIFFICULTIES[] = {"Easy", "Normal", "Hard", "Brutal"};
static const char *const RESOLUTIONS[] = {"Auto", "Classic", "Fine", "Finest"};
static const char *const SIZES[] = {"Small", "Normal", "Large"};

#define SWITCH(on) HC_SETTING_SWITCH, on, 0, 1, 1, OFF_ON, NULL
#define SLIDER(initial, least, most, step, unit) HC_SETTING_SLIDER, initial, least, most, step, NULL, unit
#define CHOICE(initial, least, names) \
    HC_SETTING_CHOICE, initial, least, (least) + HC_COUNT(names) - 1, 1, names, NULL

static const hc_setting_spec SPECS[HC_SETTING_COUNT] = {
    [HC_SETTING_DIFFICULTY] = {"difficulty", "Difficulty", "Applies from the next start",
                               CHOICE(HC_DEFAULT_DIFFICULTY, HC_MIN_DIFFICULTY, DIFFICULTIES)},
    [HC_SETTING_SENSITIVITY] = {"sensitivity", "Sensitivity", "Of mouse, stick and touch",
                                SLIDER(100, 10, 300, 10, "%")},
    [HC_SETTING_MOUSE_LOOK] = {"mouse-look", "Mouse look", "The mouse turns the view", SWITCH(true)},
    [HC_SETTING_INVERT_LOOK] = {"invert-look", "Invert look", "Push forward to look down", SWITCH(false)},
    [HC_SETTING_SOUND] = {"sound", "Sound", "Effects and music", SWITCH(true)},
    [HC_SETTING_VOLUME] = {"volume", "Volume", "Of every sound", SLIDER(80, 0, 100, 5, "%")},
    [HC_SETTING_FOV] = {"field-of-view", "Field of view", "A wider window sees more",
                        SLIDER(HC_DEFAULT_FOV, 45, 120, 5, "°")},
    [HC_SETTING_RESOLUTION] = {"resolution", "Resolution", "Finer pixels cost more time",
                               CHOICE(HC_AUTO_RESOLUTION, HC_AUTO_RESOLUTION, RESOLUTIONS)},
    [HC_SETTING_GPU] = {"gpu", "Cast on the GPU", "The same picture, and seldom faster", SWITCH(false)},
    [HC_SETTING_FULL_SCREEN] = {"full-screen", "Full screen", "Fills the display", SWITCH(false)},
    [HC_SETTING_MINIMAP] = {"minimap", "Minimap", "The map in the corner", SWITCH(true)},
    [HC_SETTING_FOG] = {"fog", "Fog", "Distance fades things out", SWITCH(true)},
    [HC_SETTING_BOB] = {"bob", "Head bob", "The view sways as you walk", SWITCH(true)},
    [HC_SETTING_SHAKE] = {"shake", "Shake", "The view kicks as you fire", SWITCH(true)},
    [HC_SETTING_ENEMY_MOVEMENT] = {"enemy-movement", "Enemy movement", "Off roots them to the spot",
                                   SWITCH(true)},
    [HC_SETTING_MUSIC] = {"music", "Music", "How loud it is beside the effects", SLIDER(80, 0, 100, 5, "%")},
    [HC_SETTING_ALWAYS_RUN] = {"always-run", "Always run", "Hold the run key to walk", SWITCH(false)},
    [HC_SETTING_BRIGHTNESS] = {"brightness", "Brightness", "It does not change what guards see",
                               SLIDER(100, 50, 250, 10, "%")},
    [HC_SETTING_HUD_SIZE] = {"hud-size", "HUD size", "Of the HUD and the menus", CHOICE(2, 1, SIZES)},
    [HC_SETTING_CROSSHAIR] = {"crosshair", "Crosshair", "Where a shot will go", SWITCH(true)},
    [HC_SETTING_HIT_MARKER] = {"hit-marker", "Hit marker", "A flash when a shot lands", SWITCH(true)},
    [HC_SETTING_DAMAGE_ARC] = {"damage-arc", "Damage arc", "Points at what hurt you", SWITCH(true)},
    [HC_SETTING_DETECTION_ARC] = {"detection-arc", "Detection arc", "Points at whoever is noticing you",
                                  SWITCH(true)},
    [HC_SETTING_EXPOSURE_EYE] = {"exposure-eye", "Exposure eye", "How easy you are to see", SWITCH(true)},
    [HC_SETTING_GUARD_MARKS] = {"guard-marks", "Marks over guards", "They show what each is doing",
                                SWITCH(true)},
    [HC_SETTING_CAMERA_BEAMS] = {"camera-beams", "Camera beams", "The floor that each can see", SWITCH(true)},
    [HC_SETTING_REPORT_WARNING] = {"report-warning", "Report warning", "Who is about to raise the alarm",
                                   SWITCH(true)},
    [HC_SETTING_OBJECTIVE] = {"objective", "Objective", "What to do next", SWITCH(true)},
    [HC_SETTING_NEEDLE] = {"objective-needle", "Objective needle", "Which way it is, and how far",
                           SWITCH(true)},
    [HC_SETTING_PROMPTS] = {"prompts", "Prompts", "What you can use or take", SWITCH(true)},
    [HC_SETTING_HINTS] = {"hints", "Hints", "The advice that a level gives", SWITCH(true)},
};

const hc_setting_spec *hc_setting_spec_of(hc_setting setting) { return &SPECS[setting]; }

int hc_setting_stepped(hc_setting setting, int value, int steps) {
    const hc_setting_spec *spec = &SPECS[setting];
    if (spec->kind == HC_SETTING_SLIDER)
        return hc_clampi(value + steps * spec->step, spec->least, spec->most);
    int count = spec->most - spec->least + 1;
    return spec->least + (value - spec->least + steps % count + count) % count;
}

int hc_setting_at(hc_setting setting, float fraction) {
    const hc_setting_spec *spec = &SPECS[setting];
    int steps = (spec->most - spec->least) / spec->step;
    return spec->least + hc_round(hc_clampf(fraction, 0, 1) * (float)steps) * spec->step;
}

hc_settings hc_settings_default(void) {
    hc_settings settings = {0};
    for (int i = 0; i < HC_SETTING_COUNT; i++) settings.value[i] = SPECS[i].initial;
    return settings;
}

hc_control_options hc_settings_controls(const hc_settings *settings) {
    return (hc_control_options){&settings->keymap, (float)settings->value[HC_SETTING_SENSITIVITY] / 100,
                                settings->value[HC_SETTING_INVERT_LOOK],
                                settings->value[HC_SETTING_ALWAYS_RUN]};
}

static bool read_value(const hc_setting_spec *spec, hc_span text, int *value) {
    for (int i = spec->least; spec->names && i <= spec->most; i++) {
        if (!hc_span_is(text, spec->names[i - spec->least])) continue;
        *value = i;
        return true;
    }
    float number;
    if (!hc_span_to_float(text, &number) || number < (float)spec->least || number > (float)spec->most)
        return false;
    *value = hc_round(number);
    return true;
}

static bool read_key(hc_keymap *keymap, hc_action action, hc_span name, int number, hc_error *error) {
    hc_error refusal;
    int key = hc_scancode_named(name);
    if (!key)
        return hc_fail_at(error, HC_ERROR_FORMAT, number, "no key \"%.*s\" can be used", HC_SPAN_ARGS(name));
    return hc_keymap_bind(keymap, action, key, &refusal) ||
           hc_fail_at(error, HC_ERROR_FORMAT, number, "%s", refusal.message);
}

static bool read_line(hc_settings *settings, hc_span line, int number, hc_error *error) {
    hc_span key, text;
    if (!hc_span_split(line, ':', &key, &text))
        return hc_fail_at(error, HC_ERROR_FORMAT, number, "expected \"key: value\"");
    if (hc_span_is(key, "version")) {
        uint64_t version;
        if (hc_span_to_u64(text, &version) && version == HC_SETTINGS_VERSION) return true;
        return hc_fail_at(error, HC_ERROR_FORMAT, number, "version \"%.*s\" is not %d", HC_SPAN_ARGS(text),
                          HC_SETTINGS_VERSION);
    }
    for (int i = 0; i < HC_SETTING_COUNT; i++) {
        if (!hc_span_is(key, SPECS[i].key)) continue;
        if (read_value(&SPECS[i], text, &settings->value[i])) return true;
        return hc_fail_at(error, HC_ERROR_FORMAT, number, "%s cannot be \"%.*s\"", SPECS[i].key,
                          HC_SPAN_ARGS(text));
    }
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++)
        if (!hc_binding_of(i)->fixed && hc_span_is(key, hc_phrase_of("key-%s", hc_binding_of(i)->name).text))
            return read_key(&settings->keymap, i, text, number, error);
    return hc_fail_at(error, HC_ERROR_FORMAT, number, "there is no setting \"%.*s\"", HC_SPAN_ARGS(key));
}

bool hc_settings_read(hc_settings *settings, hc_span text, hc_error *error) {
    bool whole = true;
    text = hc_span_skip_bom(text);
    for (int number = 1; text.size; number++) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        if (line.size && !read_line(settings, line, number, whole ? error : NULL)) whole = false;
    }
    return whole;
}

char *hc_settings_text(const hc_settings *settings, hc_error *error) {
    hc_text text = {0};
    hc_text_append(&text, "version: %d\n", HC_SETTINGS_VERSION);
    for (int i = 0; i < HC_SETTING_COUNT; i++) {
        const hc_setting_spec *spec = &SPECS[i];
        int value = settings->value[i];
        /* The first release warns of a key or value that it does not know. */
        if ((i >= HC_SETTING_MUSIC || i == HC_SETTING_RESOLUTION) && value == spec->initial) continue;
        if (spec->names) hc_text_append(&text, "%s: %s\n", spec->key, spec->names[value - spec->least]);
        else hc_text_append(&text, "%s: %d\n", spec->key, value);
    }
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) {
        int key = settings->keymap.chosen[i];
        if (key)
            hc_text_append(&text, "key-%s: %.*s\n", hc_binding_of(i)->name,
                           HC_SPAN_ARGS(hc_scancode_name(key)));
    }
    return hc_text_finish(&text, error);
}
