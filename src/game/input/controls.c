/* Samples the held keys, sticks and fingers into one command a tick. */
#include "game/input/controls.h"

#include <string.h>

/* Rates: degrees a second for turning, and slope a second for looking. */
static const float KEY_TURN = 150, STICK_TURN = 200, KEY_LOOK = 0.9f, STICK_LOOK = 1.2f, RECENTRE = 4;

static const float WOLF_KEY_TURN = 122; /* and twice that at a run */

static const float SLOW_START_TICKS = 8;
static const float SLOPE_PER_DEGREE = 0.0175f;
static const float DEAD_ZONE = 0.18f, FULL_TILT = 0.95f;
static const float MOST_TURN = 180; /* degrees a tick; a command holds 327 */

hc_vec2 hc_stick_shaped(hc_vec2 raw) {
    if (!isfinite(hc_length(raw))) return (hc_vec2){0};
    return hc_scale(hc_unit(raw), hc_clampf((hc_length(raw) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1));
}

/* Applies the player's sensitivity and inversion to a motion that is positive right and down. */
static hc_view_delta with_sensitivity(hc_control_options options, float right, float down) {
    return (hc_view_delta){right * options.sensitivity,
                           (options.invert_look ? down : -down) * options.sensitivity};
}

void hc_controls_aim(hc_controls *controls, hc_control_options options, hc_vec2 degrees) {
    if (!isfinite(hc_length(degrees))) return;
    hc_view_delta more = with_sensitivity(options, degrees.x, degrees.y * SLOPE_PER_DEGREE);
    controls->view_delta.turn = hc_clampf(controls->view_delta.turn + more.turn, -MOST_TURN, MOST_TURN);
    controls->view_delta.look =
        hc_clampf(controls->view_delta.look + more.look, -2 * HC_MAX_PITCH, 2 * HC_MAX_PITCH);
}

void hc_controls_queue(hc_controls *controls, hc_gear_request request) {
    if (controls->request_count < HC_COUNT(controls->requests))
        controls->requests[controls->request_count++] = request;
}

static void take_request(hc_controls *controls, hc_command *command) {
    if (controls->request_count == 0) return;
    command->handling = (uint8_t)controls->requests[0].handling;
    command->gear = (uint8_t)controls->requests[0].gear;
    controls->request_count--;
    memmove(controls->requests, controls->requests + 1,
            sizeof controls->requests - sizeof *controls->requests);
}

static hc_actions held(const hc_controls *controls, const hc_keymap *keymap) {
    hc_actions actions =
        hc_actions_of_buttons(controls->mouse, controls->pad) | hc_touch_held(&controls->touch);
    for (int key = 0; key < HC_SCAN_COUNT; key++)
        if (controls->keys[key]) actions |= hc_actions_of_key(keymap, key);
    return actions;
}

void hc_controls_flush(hc_controls *controls, const hc_keymap *keymap) {
    controls->touch = (hc_touch){.crouching = controls->touch.crouching};
    controls->tapped = 0;
    controls->view_delta = (hc_view_delta){0};
    controls->stale =
        held(controls, keymap) & (1u << HC_ACTION_FIRE | 1u << HC_ACTION_JUMP | 1u << HC_ACTION_USE);
}

static float axis(hc_actions actions, hc_action positive, hc_action negative) {
    return (float)(actions >> positive & 1) - (float)(actions >> negative & 1);
}

static int8_t to_stick(float value) { return (int8_t)hc_round(hc_clampf(value, -1, 1) * HC_FULL_STICK); }

/* What is held now or was tapped since the last tick. */
static hc_actions take_actions(hc_controls *controls, const hc_keymap *keymap) {
    hc_actions down = held(controls, keymap);
    controls->stale &= down & ~controls->tapped;
    hc_actions actions = (down & ~controls->stale) | controls->tapped;
    /* Use acts once a press, so a second press must wait a tick for the world to see a release. */
    hc_actions waiting = controls->last_buttons & HC_BUTTON_USE ? controls->tapped & 1u << HC_ACTION_USE : 0;
    controls->tapped = waiting;
    return actions & ~waiting;
}

static float key_turn(hc_actions actions, const hc_hud *hud) {
    if (!hud->wolfenstein) return KEY_TURN;
    return actions >> HC_ACTION_RUN & 1 ? 2 * WOLF_KEY_TURN : WOLF_KEY_TURN;
}

/* The turn and look of keys and stick, over one tick. */
static hc_view_delta steer(hc_controls *controls, hc_control_options options, hc_actions actions,
                           const hc_scene *scene) {
    float pitch = scene->camera.pitch;
    float turn = axis(actions, HC_ACTION_TURN_RIGHT, HC_ACTION_TURN_LEFT);
    controls->turn_ticks = turn != 0 ? hc_mini(controls->turn_ticks + 1, HC_TICK_RATE) : 0;
    turn *= hc_minf((float)controls->turn_ticks / SLOW_START_TICKS, 1);

    /* A curve, for fine aim near the centre. */
    hc_vec2 stick = hc_scale(controls->right_stick, 0.25f + 0.75f * hc_length(controls->right_stick));
    hc_view_delta rate = with_sensitivity(options, stick.x * STICK_TURN, stick.y * STICK_LOOK);
    rate.turn += turn * key_turn(actions, &scene->hud);
    rate.look += axis(actions, HC_ACTION_LOOK_UP, HC_ACTION_LOOK_DOWN) * KEY_LOOK;

    if (actions & 1u << HC_ACTION_RECENTRE) controls->recentring = true;
    if (rate.look != 0 || fabsf(pitch) * HC_LOOK_PER_SLOPE < 1) controls->recentring = false;
    if (controls->recentring) rate.look = hc_clampf(-pitch * HC_TICK_RATE, -RECENTRE, RECENTRE);
    return (hc_view_delta){rate.turn / HC_TICK_RATE, rate.look / HC_TICK_RATE};
}

hc_command hc_controls_command(hc_controls *controls, hc_control_options options, const hc_scene *scene,
                               hc_view_delta *taken) {
    hc_actions actions = take_actions(controls, options.keymap);
    hc_view_delta steering = steer(controls, options, actions, scene);
    hc_vec2 walk = hc_add(controls->left_stick, hc_touch_walk(&controls->touch));

    /* The rounding error carries over to the next tick. */
    int turn = hc_round(controls->view_delta.turn * HC_TURN_PER_DEGREE);
    int look = hc_round(controls->view_delta.look * HC_LOOK_PER_SLOPE);
    *taken = (hc_view_delta){(float)turn / HC_TURN_PER_DEGREE, (float)look / HC_LOOK_PER_SLOPE};
    controls->view_delta.turn -= taken->turn;
    controls->view_delta.look -= taken->look;

    hc_command command = {
        .forward = to_stick(axis(actions, HC_ACTION_FORWARD, HC_ACTION_BACK) - walk.y),
        .strafe = to_stick(axis(actions, HC_ACTION_STEP_RIGHT, HC_ACTION_STEP_LEFT) + walk.x),
        .turn = (int16_t)(turn + hc_round(steering.turn * HC_TURN_PER_DEGREE)),
        .look = (int16_t)(look + hc_round(steering.look * HC_LOOK_PER_SLOPE)),
    };
    for (int i = 0; i < HC_ACTION_COUNT; i++)
        if (actions >> i & 1) command.buttons |= hc_binding_of((hc_action)i)->button;
    /* A thumb pushed far out means run, so it never turns into a walk. */
    if (options.always_run && !(hc_touch_held(&controls->touch) >> HC_ACTION_RUN & 1))
        command.buttons ^= HC_BUTTON_RUN;
    controls->last_buttons = command.buttons;
    take_request(controls, &command);
    return command;
}

hc_command hc_controls_idle_command(hc_controls *controls) {
    hc_command command = {.buttons = controls->last_buttons & HC_BUTTON_CROUCH};
    take_request(controls, &command);
    return command;
}
