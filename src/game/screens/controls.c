/* The list of controls, where keys are rebound. */
#include "game/screens/widgets.h"

static hc_screen_action await_key(const hc_screen_context *context, hc_choice choice) {
    context->state->controls = (struct hc_controls_screen){true, (hc_action)choice.argument};
    return hc_do(HC_DO_SOUND, HC_UI_SOUND_PICK);
}

static hc_screen_action take_key(const hc_screen_context *context, int key) {
    if (!context->state->controls.rebinding) return hc_do(HC_DO_PASS, 0);
    if (key != HC_SCAN_ESCAPE) return hc_do(HC_DO_BIND_KEY, key);
    context->state->controls.rebinding = false;
    return hc_do(HC_DO_NOTHING, 0);
}

static void add_action(hc_page *page, const hc_screen_context *context, hc_action action) {
    static const char *const NUMBERED[] = {"Weapon 1", "Weapon 2", "Weapon 3", "Weapon 4"};
    const hc_binding *binding = hc_binding_of(action);
    const struct hc_controls_screen *state = &context->state->controls;
    hc_phrase ways = hc_action_describe(&context->scheme, action, 2);
    bool keyboard = context->scheme.device == HC_DEVICE_KEYBOARD, changes = keyboard && !binding->fixed;
    bool waiting = state->rebinding && state->action == action;
    bool wolfenstein = hc_session_is_wolfenstein(context->session);
    const hc_world *world = context->session->run.world;
    const hc_kinds *kinds = world ? hc_world_kinds(world) : NULL;
    int weapon = hc_action_weapon(action);
    /* A made game, or a level with weapons of its own, decides what each number key takes up. */
    bool numbered = weapon >= 0 && (context->scheme.wording || (kinds && hc_has_own_weapons(kinds)));
    /* The keys of the last actions can be chosen before they are of use, except in a made game, where they
     * may never be. */
    bool hidden =
        context->scheme.hidden >> action & 1 && (action < HC_ACTION_PING || context->scheme.wording);
    if (!*ways.text || hidden || !(numbered || hc_action_applies(action, wolfenstein))) return;
    if (action == HC_ACTION_PACK && kinds && !kinds->rules.pack) return;
    const char *label = numbered                     ? NUMBERED[weapon]
                        : wolfenstein && weapon >= 0 ? hc_wolf_weapon_title(weapon)
                                                     : binding->label;
    if (action == HC_ACTION_THROW && context->scheme.wording && !context->scheme.gadget)
        label = "Throw a noisemaker";
    hc_row *row = hc_add_row(page, waiting ? HC_ROW_BUTTON : HC_ROW_FACT, label,
                             changes ? HC_DO_PICK : HC_DO_NOTHING, (int)action);
    if (hc_action_is_held(&context->scheme, action))
        ways = hc_say(context->scheme.wording, "Hold %s", ways.text);
    hc_set_value(row, waiting ? "Press a key" : ways.text);
    if (keyboard) row->hint = changes ? "Enter or a click changes the key" : "This key cannot change";
    if (state->rebinding) row->hint = "Any key but Ctrl. Escape cancels";
}

static void fill(const hc_screen_context *context, hc_page *page) {
    static const char *const HEADINGS[] = {[HC_DEVICE_KEYBOARD] = "KEYBOARD AND MOUSE",
                                           [HC_DEVICE_PAD] = "GAMEPAD",
                                           [HC_DEVICE_TOUCH] = "TOUCH"};
    page->heading = HEADINGS[context->scheme.device];
    page->width = HC_WIDE_PAGE;
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) add_action(page, context, i);
    if (context->scheme.device == HC_DEVICE_KEYBOARD)
        hc_add_button(page, "Reset to defaults", HC_DO_RESET_KEYS);
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_CONTROLS_SCREEN = {
    "Controls",     fill,          .pick = await_key, .take_key = take_key, .back = HC_SCREEN_HOME,
    .nested = true, .shade = 0.45f};
