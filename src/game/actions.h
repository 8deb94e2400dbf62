/* Everything that a player can ask for in play, and the keys and buttons that ask for it. */
#ifndef HC_GAME_ACTIONS_H
#define HC_GAME_ACTIONS_H

#include "game/game.h"

/* Key positions, as USB HID usages. */
#define HC_LETTER(capital) ((capital) - 'A' + 4)

enum {
    HC_SCAN_ENTER = 40,
    HC_SCAN_ESCAPE = 41,
    HC_SCAN_BACKSPACE = 42,
    HC_SCAN_TAB = 43,
    HC_SCAN_SPACE = 44,
    HC_SCAN_LEFT_BRACKET = 47,
    HC_SCAN_RIGHT_BRACKET = 48,
    HC_SCAN_F11 = 68,
    HC_SCAN_HOME = 74,
    HC_SCAN_PAGE_UP = 75,
    HC_SCAN_END = 77,
    HC_SCAN_PAGE_DOWN = 78,
    HC_SCAN_RIGHT = 79,
    HC_SCAN_LEFT = 80,
    HC_SCAN_DOWN = 81,
    HC_SCAN_UP = 82,
    HC_SCAN_KEYPAD_ENTER = 88,
    HC_SCAN_LEFT_SHIFT = 225,
    HC_SCAN_RIGHT_SHIFT = 229,
    HC_SCAN_COUNT = 256,
};

typedef enum hc_action {
    HC_ACTION_FORWARD,
    HC_ACTION_BACK,
    HC_ACTION_STEP_LEFT,
    HC_ACTION_STEP_RIGHT,
    HC_ACTION_TURN_LEFT,
    HC_ACTION_TURN_RIGHT,
    HC_ACTION_FIRE,
    HC_ACTION_USE,
    HC_ACTION_RUN,
    HC_ACTION_CROUCH,
    HC_ACTION_JUMP,
    HC_ACTION_LOOK_UP,
    HC_ACTION_LOOK_DOWN,
    HC_ACTION_RECENTRE,
    HC_ACTION_MAP,
    HC_ACTION_BELIEF,
    HC_ACTION_PREVIOUS_GUARD, /* these two act only in the belief view */
    HC_ACTION_NEXT_GUARD,
    HC_ACTION_FISHEYE,
    HC_ACTION_FULL_SCREEN,
    HC_ACTION_PAUSE,
    HC_ACTION_COUNT,
} hc_action;

/* A set of 1 << hc_action. */
typedef uint32_t hc_actions;

typedef enum hc_device { HC_DEVICE_KEYBOARD, HC_DEVICE_PAD, HC_DEVICE_TOUCH } hc_device;

typedef struct hc_binding {
    const char *label;
    uint8_t keys[2];   /* 0 is none */
    uint8_t mouse;     /* 1 << hc_mouse_button */
    uint32_t pad;      /* 1 << hc_pad_button */
    uint16_t button;   /* the HC_BUTTON_ that it holds down, if any */
    const char *stick; /* names the stick that does it, for the list of controls */
    const char *touch; /* and the gesture */
} hc_binding;

const hc_binding *hc_binding_of(hc_action action);

hc_actions hc_actions_of_key(int key);
hc_actions hc_actions_of_buttons(uint32_t mouse, uint32_t pad);

/* Lists up to `most` ways to do an action on a device, such as "Space, Click". Empty if there is none. */
void hc_action_describe(hc_action action, hc_device device, int most, char *text, size_t capacity);

#endif
