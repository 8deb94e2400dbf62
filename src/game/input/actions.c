/* The table of default bindings, rebinding, and the names of keys in text. */
#include "game/input/actions.h"
#include "content/wolf3d/kinds.h"

#include <string.h>

#define PAD(name) (1u << HC_PAD_##name)
#define WALKS .stick = "the left stick", .touch = "your left thumb"
#define AIMS .stick = "the right stick", .touch = "your right thumb"
#define USES(item) .handling = HC_HANDLE_USE, .gear = HC_GEAR_##item

_Static_assert(HC_ACTION_COUNT <= 64, "a set of actions is one word");

static const hc_binding BINDINGS[HC_ACTION_COUNT] = {
    [HC_ACTION_FORWARD] = {"forward", "Forward", HC_LETTER('W'), HC_SCAN_UP, WALKS},
    [HC_ACTION_BACK] = {"backward", "Backward", HC_LETTER('S'), HC_SCAN_DOWN, WALKS},
    [HC_ACTION_STEP_LEFT] = {"step-left", "Step left", HC_LETTER('A'), WALKS},
    [HC_ACTION_STEP_RIGHT] = {"step-right", "Step right", HC_LETTER('D'), WALKS},
    [HC_ACTION_TURN_LEFT] = {"turn-left", "Turn left", HC_SCAN_LEFT, AIMS},
    [HC_ACTION_TURN_RIGHT] = {"turn-right", "Turn right", HC_SCAN_RIGHT, AIMS},
    [HC_ACTION_FIRE] = {"fire", "Fire", HC_SCAN_SPACE, .mouse = 1 << HC_MOUSE_LEFT, .pad = PAD(RIGHT_TRIGGER),
                        .touch = "the crosshair", .button = HC_BUTTON_FIRE},
    [HC_ACTION_USE] = {"use", "Use", HC_LETTER('E'), .mouse = 1 << HC_MOUSE_RIGHT, .pad = PAD(X),
                       .touch = "USE", .button = HC_BUTTON_USE},
    [HC_ACTION_RUN] = {"run", "Run", HC_SCAN_LEFT_SHIFT, HC_SCAN_RIGHT_SHIFT,
                       .pad = PAD(LEFT_TRIGGER) | PAD(LEFT_STICK), .touch = "the stick far out",
                       .button = HC_BUTTON_RUN},
    [HC_ACTION_CROUCH] = {"crouch", "Crouch", HC_LETTER('C'), .pad = PAD(B), .touch = "↓",
                          .button = HC_BUTTON_CROUCH},
    [HC_ACTION_JUMP] = {"jump", "Jump", HC_LETTER('X'), .pad = PAD(A), .touch = "↑",
                        .button = HC_BUTTON_JUMP},
    [HC_ACTION_RELOAD] = {"reload", "Reload", HC_LETTER('R'), .pad = PAD(LEFT_SHOULDER), .touch = "LOAD",
                          .handling = HC_HANDLE_RELOAD},
    [HC_ACTION_NEXT_GUN] = {"gun", "Next gun", HC_LETTER('Q'), .pad = PAD(RIGHT), .touch = "GUN",
                            .handling = HC_HANDLE_NEXT_GUN},
    [HC_ACTION_PREVIOUS_GUN] = {"previous-gun", "Previous gun", HC_LETTER('Z'), .pad = PAD(LEFT),
                                .handling = HC_HANDLE_PREVIOUS_GUN},
    [HC_ACTION_RIFLE] = {"rifle", "Rifle", HC_DIGIT(1), USES(RIFLE)},
    [HC_ACTION_PISTOL] = {"pistol", "Quiet pistol", HC_DIGIT(2), USES(PISTOL)},
    [HC_ACTION_SHOTGUN] = {"shotgun", "Shotgun", HC_DIGIT(3), USES(SHOTGUN)},
    [HC_ACTION_CHAIN_GUN] = {"chain-gun", "Chain gun", .key = HC_DIGIT(4)},
    [HC_ACTION_THROW] = {"throw", "Noisemaker or gadget", HC_LETTER('G'), .pad = PAD(RIGHT_SHOULDER)},
    [HC_ACTION_HEAL] = {"heal", "Use a medkit", HC_LETTER('H'), .pad = PAD(UP), .touch = "HEAL",
                        USES(MEDKIT)},
    [HC_ACTION_PACK] = {"pack", "Pack", HC_LETTER('I'), HC_SCAN_TAB, .pad = PAD(Y), .touch = "PACK"},
    [HC_ACTION_LOOK_UP] = {"look-up", "Look up", HC_LETTER('T'), HC_SCAN_PAGE_UP, AIMS},
    [HC_ACTION_LOOK_DOWN] = {"look-down", "Look down", HC_LETTER('B'), HC_SCAN_PAGE_DOWN, AIMS},
    [HC_ACTION_RECENTRE] = {"look-ahead", "Look ahead", HC_SCAN_HOME, .mouse = 1 << HC_MOUSE_MIDDLE,
                            .pad = PAD(RIGHT_STICK)},
    [HC_ACTION_MAP] = {"map", "Map", HC_LETTER('M'), .pad = PAD(DOWN), .touch = "MAP"},
    [HC_ACTION_BELIEF] = {"belief", "Belief view", HC_LETTER('V'), .pad = PAD(BACK), .touch = "MIND"},
    [HC_ACTION_PREVIOUS_GUARD] = {"previous-guard", "Previous guard", HC_SCAN_LEFT_BRACKET,
                                  .pad = PAD(LEFT_SHOULDER), .touch = "◀"},
    [HC_ACTION_NEXT_GUARD] = {"next-guard", "Next guard", HC_SCAN_RIGHT_BRACKET, HC_SCAN_TAB,
                              .pad = PAD(RIGHT_SHOULDER), .touch = "▶"},
    [HC_ACTION_PILOT] = {"pilot", "Pilot", .key = HC_LETTER('O')},
    [HC_ACTION_FISHEYE] = {"fisheye", "Fisheye", .key = HC_LETTER('F')},
    [HC_ACTION_FULL_SCREEN] = {"full-screen", "Full screen", HC_SCAN_F11, .fixed = true},
    [HC_ACTION_PAUSE] = {"pause", "Pause", HC_SCAN_ESCAPE, HC_LETTER('P'), .pad = PAD(START),
                         .touch = "the two bars", .fixed = true},
    [HC_ACTION_PING] = {"ping", "Ping in co-op", HC_LETTER('Y'), .mouse = 1 << HC_MOUSE_MIDDLE,
                        .pad = PAD(BACK), .touch = "PING"},
    [HC_ACTION_NEXT_GADGET] = {"gadget", "Next gadget", HC_LETTER('N'), .pad = PAD(LEFT), .touch = "NEXT"},
};

static const char *const MOUSE_NAMES[] = {"Click", "Middle click", "Right click"};
static const char *const PAD_NAMES[HC_PAD_BUTTON_COUNT] = {
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"};

const hc_binding *hc_binding_of(hc_action action) { return &BINDINGS[action]; }

bool hc_action_applies(hc_action action, bool wolfenstein) {
    static const hc_actions OURS_ALONE =
        1u << HC_ACTION_CROUCH | 1u << HC_ACTION_JUMP | 1u << HC_ACTION_RELOAD | 1u << HC_ACTION_THROW |
        1u << HC_ACTION_HEAL | 1u << HC_ACTION_PACK | HC_ACTION_BIT(HC_ACTION_NEXT_GADGET);
    return wolfenstein ? !(OURS_ALONE >> action & 1) : action != HC_ACTION_CHAIN_GUN;
}

int hc_action_weapon(hc_action action) {
    return action >= HC_ACTION_RIFLE && action <= HC_ACTION_CHAIN_GUN ? (int)action - HC_ACTION_RIFLE : -1;
}

const char *hc_wolf_weapon_title(int weapon) {
    const hc_kinds *kinds = &HC_WOLF3D_KINDS;
    return kinds->gear[kinds->weapons[(unsigned)weapon % (unsigned)kinds->weapon_count]].title;
}

int hc_keymap_key(const hc_keymap *keymap, hc_action action) {
    return keymap->chosen[action] ? keymap->chosen[action] : BINDINGS[action].key;
}

bool hc_keymap_equals(const hc_keymap *a, const hc_keymap *b) {
    return memcmp(a->chosen, b->chosen, sizeof a->chosen) == 0;
}

hc_action hc_keymap_owner(const hc_keymap *keymap, int key) {
    hc_action action = 0;
    while (action < HC_ACTION_COUNT && hc_keymap_key(keymap, action) != key) action++;
    return action;
}

static void choose(hc_keymap *keymap, hc_action action, int key) {
    keymap->chosen[action] = key == BINDINGS[action].key ? 0 : key;
}

bool hc_keymap_bind(hc_keymap *keymap, hc_action action, int key, hc_error *error) {
    hc_action owner = hc_keymap_owner(keymap, key);
    bool taken = owner != HC_ACTION_COUNT;
    if (key == HC_SCAN_LEFT_CONTROL || key == HC_SCAN_RIGHT_CONTROL)
        return hc_fail(error, HC_ERROR_ARGUMENT, "Ctrl cannot be used: with W it closes a browser's tab");
    if (!hc_scancode_name(key).size) return hc_fail(error, HC_ERROR_ARGUMENT, "That key cannot be used");
    if (taken && BINDINGS[owner].fixed)
        return hc_fail(error, HC_ERROR_ARGUMENT, "%.*s is kept for %s", HC_SPAN_ARGS(hc_scancode_name(key)),
                       BINDINGS[owner].label);
    if (taken) choose(keymap, owner, hc_keymap_key(keymap, action));
    choose(keymap, action, key);
    return true;
}

/* The action's spare key, unless the player has found another use for it. */
static int spare_key(const hc_keymap *keymap, hc_action action) {
    int spare = BINDINGS[action].spare;
    return spare && hc_keymap_owner(keymap, spare) == HC_ACTION_COUNT ? spare : 0;
}

hc_actions hc_actions_of_key(const hc_keymap *keymap, int key) {
    hc_actions actions = 0;
    for (hc_action i = 0; key && i < HC_ACTION_COUNT; i++)
        if (hc_keymap_key(keymap, i) == key || spare_key(keymap, i) == key) actions |= HC_ACTION_BIT(i);
    return actions;
}

hc_actions hc_actions_of_buttons(uint32_t mouse, uint32_t pad) {
    hc_actions actions = 0;
    for (int i = 0; i < HC_ACTION_COUNT; i++)
        if (BINDINGS[i].mouse & mouse || BINDINGS[i].pad & pad) actions |= HC_ACTION_BIT(i);
    return actions;
}

const char *hc_action_touch_name(hc_action action, hc_gadget ready) {
    return action == HC_ACTION_THROW ? hc_gadget_names_of(ready).touch : BINDINGS[action].touch;
}

bool hc_action_is_held(const hc_input_scheme *scheme, hc_action action) {
    return scheme->device != HC_DEVICE_TOUCH && (action == HC_ACTION_CROUCH || action == HC_ACTION_RUN);
}

hc_phrase hc_action_describe(const hc_input_scheme *scheme, hc_action action, int most) {
    const hc_binding *binding = &BINDINGS[action];
    const char *names[1 + HC_PAD_BUTTON_COUNT] = {0};
    hc_phrase key = hc_key_label(scheme->key_names, hc_keymap_key(&scheme->keymap, action)),
              spare = hc_key_label(scheme->key_names, spare_key(&scheme->keymap, action));
    if (scheme->device == HC_DEVICE_TOUCH) {
        names[0] = hc_action_touch_name(action, scheme->gadget);
    } else if (scheme->device == HC_DEVICE_PAD) {
        names[0] = binding->stick;
        for (int i = 0; i < HC_PAD_BUTTON_COUNT; i++)
            if (binding->pad >> i & 1) names[1 + i] = PAD_NAMES[i];
    } else {
        names[0] = key.text;
        names[1] = spare.text;
        for (int i = 0; i < HC_COUNT(MOUSE_NAMES); i++)
            if (binding->mouse >> i & 1) names[2 + i] = MOUSE_NAMES[i];
    }
    hc_phrase list = {0};
    for (int i = 0; i < HC_COUNT(names) && most > 0; i++) {
        if (!names[i] || !*names[i]) continue;
        hc_phrase_append(&list, "%s%s", *list.text ? ", " : "", hc_word(scheme->wording, names[i]));
        most--;
    }
    return list;
}

static hc_phrase name_walking(const hc_input_scheme *scheme) {
    static const hc_action STEPS[] = {HC_ACTION_FORWARD, HC_ACTION_STEP_LEFT, HC_ACTION_BACK,
                                      HC_ACTION_STEP_RIGHT};
    if (scheme->device != HC_DEVICE_KEYBOARD) return hc_action_describe(scheme, HC_ACTION_FORWARD, 1);
    hc_phrase keys = {0};
    for (int i = 0; i < HC_COUNT(STEPS); i++)
        hc_phrase_append(&keys, "%s%s", i ? " " : "", hc_action_describe(scheme, STEPS[i], 1).text);
    return keys;
}

static hc_phrase name_looking(const hc_input_scheme *scheme) {
    hc_phrase left = hc_action_describe(scheme, HC_ACTION_TURN_LEFT, 1);
    if (scheme->device != HC_DEVICE_KEYBOARD) return left;
    return hc_say(scheme->wording, "the mouse or %s/%s", left.text,
                  hc_action_describe(scheme, HC_ACTION_TURN_RIGHT, 1).text);
}

static bool speaks_of_holding(const char *text) {
    for (hc_span rest = hc_span_of(text); rest.size;) {
        hc_span word = hc_take_word(&rest);
        if (hc_span_is(word, "hold") || hc_span_is(word, "holding") || hc_span_is(word, "held")) return true;
    }
    return false;
}

/* Empty if the word names no action. */
static hc_phrase name_word(const hc_input_scheme *scheme, hc_span word, const char *sentence) {
    if (hc_span_is(word, "move")) return name_walking(scheme);
    if (hc_span_is(word, "look")) return name_looking(scheme);
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) {
        if (!hc_span_is(word, BINDINGS[i].name)) continue;
        hc_phrase name = hc_action_describe(scheme, i, 1);
        if (hc_action_is_held(scheme, i) && !speaks_of_holding(sentence))
            return hc_say(scheme->wording, "%s held down", name.text);
        return name;
    }
    return (hc_phrase){0};
}

hc_phrase hc_expand_key_names(const hc_input_scheme *scheme, const char *text) {
    hc_phrase spelt = {0};
    for (const char *whole = text; *text;) {
        size_t size = 1 + strcspn(text + 1, "{}");
        bool braced = *text == '{' && text[size] == '}';
        hc_phrase name = braced ? name_word(scheme, (hc_span){text + 1, size - 1}, whole) : (hc_phrase){0};
        if (*name.text) hc_phrase_append(&spelt, HC_EMPHASIS "%s" HC_EMPHASIS, name.text);
        else hc_phrase_append(&spelt, "%.*s", (int)size, text);
        text += size + (*name.text != '\0');
    }
    return spelt;
}
