/* Mouse buttons, touch phases and gamepad buttons, as a host reports them. */
#ifndef HC_GAME_INPUT_DEVICES_H
#define HC_GAME_INPUT_DEVICES_H

typedef enum hc_mouse_button { HC_MOUSE_LEFT, HC_MOUSE_MIDDLE, HC_MOUSE_RIGHT } hc_mouse_button;

typedef enum hc_touch_phase { HC_TOUCH_DOWN, HC_TOUCH_MOVE, HC_TOUCH_UP } hc_touch_phase;

/* In the order of the web's standard gamepad. */
typedef enum hc_pad_button {
    HC_PAD_A,
    HC_PAD_B,
    HC_PAD_X,
    HC_PAD_Y,
    HC_PAD_LEFT_SHOULDER,
    HC_PAD_RIGHT_SHOULDER,
    HC_PAD_LEFT_TRIGGER,
    HC_PAD_RIGHT_TRIGGER,
    HC_PAD_BACK,
    HC_PAD_START,
    HC_PAD_LEFT_STICK,
    HC_PAD_RIGHT_STICK,
    HC_PAD_UP,
    HC_PAD_DOWN,
    HC_PAD_LEFT,
    HC_PAD_RIGHT,
    HC_PAD_BUTTON_COUNT,
} hc_pad_button;

#endif
