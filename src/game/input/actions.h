/* Everything that a player can ask for in play, and the keys and buttons that ask for it. */
#ifndef HC_GAME_INPUT_ACTIONS_H
#define HC_GAME_INPUT_ACTIONS_H

#include "game/input/devices.h"
#include "game/input/gadget_choice.h"
#include "game/input/keys.h"
#include "game/ui/phrase.h"
#include "hullcast/hullcast.h"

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
    HC_ACTION_RELOAD,
    HC_ACTION_NEXT_GUN,
    HC_ACTION_PREVIOUS_GUN,
    HC_ACTION_RIFLE,
    HC_ACTION_PISTOL,
    HC_ACTION_SHOTGUN,
    HC_ACTION_CHAIN_GUN, /* under Wolfenstein's rules, these four choose its weapons */
    HC_ACTION_THROW,     /* or uses whichever other gadget is ready */
    HC_ACTION_HEAL,
    HC_ACTION_PACK,
    HC_ACTION_LOOK_UP,
    HC_ACTION_LOOK_DOWN,
    HC_ACTION_RECENTRE,
    HC_ACTION_MAP,
    HC_ACTION_BELIEF,
    HC_ACTION_PREVIOUS_GUARD, /* these two act only in the belief view */
    HC_ACTION_NEXT_GUARD,
    HC_ACTION_PILOT,
    HC_ACTION_FISHEYE,
    HC_ACTION_FULL_SCREEN,
    HC_ACTION_PAUSE,
    HC_ACTION_PING, /* only in co-op, where it takes its buttons from the other actions that have them */
    HC_ACTION_NEXT_GADGET, /* likewise, only while there are two to choose from */
    HC_ACTION_COUNT,
} hc_action;

/* A set of HC_ACTION_BIT. */
typedef uint64_t hc_actions;
#define HC_ACTION_BIT(action) ((hc_actions)1 << (action))

typedef enum hc_device { HC_DEVICE_KEYBOARD, HC_DEVICE_PAD, HC_DEVICE_TOUCH } hc_device;

typedef struct hc_binding {
    const char *name; /* in the settings file and in a level's hints */
    const char *label;
    uint8_t key;          /* until the player chooses another */
    uint8_t spare;        /* a second key, while no action has it as its first; 0 is none */
    uint8_t mouse;        /* 1 << hc_mouse_button */
    uint32_t pad;         /* 1 << hc_pad_button */
    const char *stick;    /* the name of the stick that does it */
    const char *touch;    /* the name of the gesture or touch button */
    uint16_t button;      /* the HC_BUTTON_ that it holds down, if any */
    hc_handling handling; /* what a press does with the pack, if anything */
    hc_gear gear;
    bool fixed; /* it acts in menus too, so its key cannot change */
} hc_binding;

const hc_binding *hc_binding_of(hc_action action);

/* Whether an action does anything under our rules, or under Wolfenstein's. */
bool hc_action_applies(hc_action action, bool wolfenstein);

/* Which of Wolfenstein's weapons it chooses, as in HC_HANDLE_WEAPON, or -1; and that weapon's name. */
int hc_action_weapon(hc_action action);
const char *hc_wolf_weapon_title(int weapon);

/* Starts zeroed, with the usual keys. Every action always has a key of its own. */
typedef struct hc_keymap {
    int chosen[HC_ACTION_COUNT];
} hc_keymap;

int hc_keymap_key(const hc_keymap *keymap, hc_action action);
bool hc_keymap_equals(const hc_keymap *a, const hc_keymap *b);

/* The action that has this key as its own, or HC_ACTION_COUNT. */
hc_action hc_keymap_owner(const hc_keymap *keymap, int key);

/* A pad has no button to spare, so it takes over from the pilot with one that is idle meanwhile. */
#define HC_PAD_TAKE_OVER HC_ACTION_PACK

/* An action that had the key gets this one's old key. A refusal changes nothing. */
bool hc_keymap_bind(hc_keymap *keymap, hc_action action, int key, hc_error *error);

hc_actions hc_actions_of_key(const hc_keymap *keymap, int key);
hc_actions hc_actions_of_buttons(uint32_t mouse, uint32_t pad);

/* The device in use and its bindings, for naming keys on screen. Zeroed, it is a keyboard with the usual
 * keys. */
typedef struct hc_input_scheme {
    hc_device device;
    hc_keymap keymap;
    const hc_key_names *key_names; /* or NULL */
    const hc_wording *wording;     /* likewise */
    hc_actions hidden;             /* those that this game does not offer */
    hc_gadget gadget;              /* the one that is ready */
} hc_input_scheme;

/* The name of its gesture or touch button, or NULL. */
const char *hc_action_touch_name(hc_action action, hc_gadget ready);

/* Whether its key or button acts only while it is down, where a player might expect it to stay on. */
bool hc_action_is_held(const hc_input_scheme *scheme, hc_action action);

/* Lists up to `most` ways to do an action, such as "Space, Click". Empty if there is none. */
hc_phrase hc_action_describe(const hc_input_scheme *scheme, hc_action action, int most);

/* The text with {move}, {look} and each action's name in braces replaced by what to press, highlighted. */
hc_phrase hc_expand_key_names(const hc_input_scheme *scheme, const char *text);

#endif
