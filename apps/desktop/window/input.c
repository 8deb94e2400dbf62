/* Translates SDL events into the game's input calls. */
#include "window/input.h"

#include "base/maths.h"

enum { HALF_TRAVEL = SDL_JOYSTICK_AXIS_MAX / 2 };

/* SDL's triggers are axes. */
static const SDL_GameControllerButton PAD_BUTTONS[HC_PAD_BUTTON_COUNT] = {
    [HC_PAD_A] = SDL_CONTROLLER_BUTTON_A,
    [HC_PAD_B] = SDL_CONTROLLER_BUTTON_B,
    [HC_PAD_X] = SDL_CONTROLLER_BUTTON_X,
    [HC_PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
    [HC_PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [HC_PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [HC_PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [HC_PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [HC_PAD_LEFT_STICK] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    [HC_PAD_RIGHT_STICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [HC_PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [HC_PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [HC_PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [HC_PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static bool is_held(SDL_GameController *pad, hc_pad_button button) {
    if (button == HC_PAD_LEFT_TRIGGER)
        return SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > HALF_TRAVEL;
    if (button == HC_PAD_RIGHT_TRIGGER)
        return SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > HALF_TRAVEL;
    return SDL_GameControllerGetButton(pad, PAD_BUTTONS[button]);
}

static float tilt(SDL_GameController *pad, SDL_GameControllerAxis axis) {
    return hc_maxf((float)SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX, -1);
}

/* An idle second pad's sticks drift, so it takes over only on a firm move. */
static void on_pad_change(window_input *input, SDL_JoystickID id, bool firm) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (!pad || (input->pad && pad != input->pad && !firm)) return;
    input->pad = pad;

    uint32_t buttons = 0;
    for (hc_pad_button button = 0; button < HC_PAD_BUTTON_COUNT; button++)
        buttons |= (uint32_t)is_held(pad, button) << button;
    hc_vec2 left = {tilt(pad, SDL_CONTROLLER_AXIS_LEFTX), tilt(pad, SDL_CONTROLLER_AXIS_LEFTY)};
    hc_vec2 right = {tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX), tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY)};
    hc_game_pad(input->game, left, right, buttons);
}

static void on_pad_removed(window_input *input, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (!pad) return;
    if (pad == input->pad) {
        input->pad = NULL;
        hc_game_pad(input->game, (hc_vec2){0}, (hc_vec2){0}, 0);
        hc_game_interrupt(input->game);
    }
    SDL_GameControllerClose(pad);
}

static void place_mouse(const window_input *input, int x, int y) {
    hc_game_mouse_at(input->game, (float)x * input->pixels_per_point, (float)y * input->pixels_per_point);
}

static void on_mouse_motion(const window_input *input, const SDL_MouseMotionEvent *motion) {
    if (SDL_GetRelativeMouseMode())
        hc_game_mouse_moved(input->game, (float)motion->xrel, (float)motion->yrel);
    else place_mouse(input, motion->x, motion->y);
}

static void on_mouse_button(const window_input *input, const SDL_MouseButtonEvent *click) {
    if (click->button < SDL_BUTTON_LEFT || click->button > SDL_BUTTON_RIGHT) return;
    if (!SDL_GetRelativeMouseMode()) place_mouse(input, click->x, click->y);
    hc_game_mouse_button(input->game, (hc_mouse_button)(click->button - SDL_BUTTON_LEFT), click->state);
}

static void on_finger(const window_input *input, const SDL_TouchFingerEvent *finger, hc_touch_phase phase) {
    /* A trackpad reports fingers too. */
    if (SDL_GetTouchDeviceType(finger->touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
    hc_game_touch(input->game, (int)(finger->fingerId & INT32_MAX), phase, finger->x * input->pixels.x,
                  finger->y * input->pixels.y);
}

static void on_key(const window_input *input, const SDL_KeyboardEvent *key) {
    bool pastes = key->state && key->keysym.sym == SDLK_v && (key->keysym.mod & (KMOD_CTRL | KMOD_GUI));
    char *pasted = pastes ? SDL_GetClipboardText() : NULL;
    if (pasted) hc_game_type(input->game, pasted);
    else hc_game_key(input->game, (int)key->keysym.scancode, key->state);
    SDL_free(pasted);
}

void window_input_name_keys(const window_input *input) {
    for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_NONUSBACKSLASH; key++)
        hc_game_name_key(input->game, (int)key, (uint32_t)SDL_GetKeyFromScancode(key));
}

void window_input_open_pads(void) { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

void window_input_handle(window_input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(input, &event->key); break;
    case SDL_KEYMAPCHANGED: window_input_name_keys(input); break;
    case SDL_TEXTINPUT: hc_game_type(input->game, event->text.text); break;
    case SDL_MOUSEMOTION: on_mouse_motion(input, &event->motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_mouse_button(input, &event->button); break;
    case SDL_MOUSEWHEEL: hc_game_mouse_wheel(input->game, event->wheel.y); break;
    case SDL_FINGERDOWN: on_finger(input, &event->tfinger, HC_TOUCH_DOWN); break;
    case SDL_FINGERMOTION: on_finger(input, &event->tfinger, HC_TOUCH_MOVE); break;
    case SDL_FINGERUP: on_finger(input, &event->tfinger, HC_TOUCH_UP); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: on_pad_removed(input, event->cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_pad_change(input, event->cbutton.which, event->cbutton.state); break;
    case SDL_CONTROLLERAXISMOTION:
        on_pad_change(input, event->caxis.which, SDL_abs(event->caxis.value) > HALF_TRAVEL);
        break;
    default: break;
    }
}
