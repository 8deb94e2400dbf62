#include "game/actions.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"

#define PAD(name) (1u << HC_PAD_##name)

/* Never Ctrl: with W it closes a browser's tab. */
static const hc_binding BINDINGS[HC_ACTION_COUNT] = {
    [HC_ACTION_FORWARD] = {"Forward",
                           {HC_LETTER('W'), HC_SCAN_UP},
                           .pad = PAD(UP),
                           .stick = "Left stick",
                           .touch = "Left thumb"},
    [HC_ACTION_BACK] = {"Backward",
                        {HC_LETTER('S'), HC_SCAN_DOWN},
                        .pad = PAD(DOWN),
                        .stick = "Left stick",
                        .touch = "Left thumb"},
    [HC_ACTION_STEP_LEFT] = {"Step left", {HC_LETTER('A')}, .stick = "Left stick", .touch = "Left thumb"},
    [HC_ACTION_STEP_RIGHT] = {"Step right", {HC_LETTER('D')}, .stick = "Left stick", .touch = "Left thumb"},
    [HC_ACTION_TURN_LEFT] =
        {"Turn left", {HC_SCAN_LEFT}, .pad = PAD(LEFT), .stick = "Right stick", .touch = "Right thumb"},
    [HC_ACTION_TURN_RIGHT] =
        {"Turn right", {HC_SCAN_RIGHT}, .pad = PAD(RIGHT), .stick = "Right stick", .touch = "Right thumb"},
    [HC_ACTION_FIRE] = {"Fire",
                        {HC_SCAN_SPACE},
                        1 << HC_MOUSE_LEFT,
                        PAD(RIGHT_TRIGGER) | PAD(RIGHT_SHOULDER),
                        HC_BUTTON_FIRE,
                        .touch = "Crosshair"},
    [HC_ACTION_USE] = {"Use", {HC_LETTER('E')}, 1 << HC_MOUSE_RIGHT, PAD(X), HC_BUTTON_USE, .touch = "USE"},
    [HC_ACTION_RUN] = {"Run",
                       {HC_SCAN_LEFT_SHIFT, HC_SCAN_RIGHT_SHIFT},
                       .pad = PAD(LEFT_TRIGGER) | PAD(LEFT_STICK),
                       .button = HC_BUTTON_RUN,
                       .touch = "Push far"},
    [HC_ACTION_CROUCH] = {"Crouch",
                          {HC_LETTER('C')},
                          .pad = PAD(B) | PAD(LEFT_SHOULDER),
                          .button = HC_BUTTON_CROUCH,
                          .touch = "Down arrow"},
    [HC_ACTION_JUMP] =
        {"Jump", {HC_LETTER('X')}, .pad = PAD(A), .button = HC_BUTTON_JUMP, .touch = "Up arrow"},
    [HC_ACTION_LOOK_UP] = {"Look up",
                           {HC_LETTER('T'), HC_SCAN_PAGE_UP},
                           .stick = "Right stick",
                           .touch = "Right thumb"},
    [HC_ACTION_LOOK_DOWN] = {"Look down",
                             {HC_LETTER('B'), HC_SCAN_PAGE_DOWN},
                             .stick = "Right stick",
                             .touch = "Right thumb"},
    [HC_ACTION_RECENTRE] = {"Look ahead", {HC_SCAN_HOME}, 1 << HC_MOUSE_MIDDLE, .pad = PAD(RIGHT_STICK)},
    [HC_ACTION_MAP] = {"Map", {HC_LETTER('M')}, .pad = PAD(Y), .touch = "MAP"},
    [HC_ACTION_BELIEF] = {"Belief view", {HC_LETTER('V')}, .pad = PAD(BACK), .touch = "MIND"},
    [HC_ACTION_PREVIOUS_GUARD] = {"Previous guard",
                                  {HC_SCAN_LEFT_BRACKET},
                                  .pad = PAD(LEFT_SHOULDER),
                                  .touch = "◀"},
    [HC_ACTION_NEXT_GUARD] = {"Next guard",
                              {HC_SCAN_RIGHT_BRACKET, HC_SCAN_TAB},
                              .pad = PAD(RIGHT_SHOULDER),
                              .touch = "▶"},
    [HC_ACTION_FISHEYE] = {"Fisheye", .keys = {HC_LETTER('F')}},
    [HC_ACTION_FULL_SCREEN] = {"Full screen", .keys = {HC_SCAN_F11}},
    [HC_ACTION_PAUSE] = {"Pause", {HC_SCAN_ESCAPE, HC_LETTER('P')}, .pad = PAD(START), .touch = "Two bars"},
};

static const char *const MOUSE_NAMES[] = {"Click", "Middle click", "Right click"};
static const char *const PAD_NAMES[HC_PAD_BUTTON_COUNT] = {
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "Up", "Down", "Left", "Right"};

const hc_binding *hc_binding_of(hc_action action) { return &BINDINGS[action]; }

hc_actions hc_actions_of_key(int key) {
    hc_actions actions = 0;
    for (int i = 0; key && i < HC_ACTION_COUNT; i++)
        if (BINDINGS[i].keys[0] == key || BINDINGS[i].keys[1] == key) actions |= 1u << i;
    return actions;
}

hc_actions hc_actions_of_buttons(uint32_t mouse, uint32_t pad) {
    hc_actions actions = 0;
    for (int i = 0; i < HC_ACTION_COUNT; i++)
        if (BINDINGS[i].mouse & mouse || BINDINGS[i].pad & pad) actions |= 1u << i;
    return actions;
}

static const char *key_name(int key) {
    static const char LETTERS[] =
        "A\0B\0C\0D\0E\0F\0G\0H\0I\0J\0K\0L\0M\0N\0O\0P\0Q\0R\0S\0T\0U\0V\0W\0X\0Y\0Z";
    static const struct {
        int key;
        const char *name;
    } NAMES[] = {
        {HC_SCAN_ESCAPE, "Esc"},     {HC_SCAN_SPACE, "Space"},      {HC_SCAN_F11, "F11"},
        {HC_SCAN_HOME, "Home"},      {HC_SCAN_PAGE_UP, "Page Up"},  {HC_SCAN_PAGE_DOWN, "Page Down"},
        {HC_SCAN_RIGHT, "→"},        {HC_SCAN_LEFT, "←"},           {HC_SCAN_DOWN, "↓"},
        {HC_SCAN_UP, "↑"},           {HC_SCAN_LEFT_SHIFT, "Shift"}, {HC_SCAN_TAB, "Tab"},
        {HC_SCAN_LEFT_BRACKET, "["}, {HC_SCAN_RIGHT_BRACKET, "]"},
    };
    if (key >= HC_LETTER('A') && key <= HC_LETTER('Z')) return &LETTERS[2 * (size_t)(key - HC_LETTER('A'))];
    for (int i = 0; i < HC_COUNT(NAMES); i++)
        if (NAMES[i].key == key) return NAMES[i].name;
    return NULL;
}

void hc_action_describe(hc_action action, hc_device device, int most, char *text, size_t capacity) {
    const hc_binding *binding = &BINDINGS[action];
    const char *names[1 + HC_PAD_BUTTON_COUNT] = {0};
    if (device == HC_DEVICE_TOUCH) {
        names[0] = binding->touch;
    } else if (device == HC_DEVICE_PAD) {
        names[0] = binding->stick;
        for (int i = 0; i < HC_PAD_BUTTON_COUNT; i++)
            if (binding->pad >> i & 1) names[1 + i] = PAD_NAMES[i];
    } else {
        for (int i = 0; i < HC_COUNT(binding->keys); i++) names[i] = key_name(binding->keys[i]);
        for (int i = 0; i < HC_COUNT(MOUSE_NAMES); i++)
            if (binding->mouse >> i & 1) names[HC_COUNT(binding->keys) + i] = MOUSE_NAMES[i];
    }
    text[0] = '\0';
    for (int i = 0; i < HC_COUNT(names) && most > 0; i++) {
        if (!names[i]) continue;
        size_t used = strlen(text);
        snprintf(text + used, capacity - used, "%s%s", used ? ", " : "", names[i]);
        most--;
    }
}
