/* Keys by position, as USB HID usages, and their names. */
#ifndef HC_GAME_INPUT_KEYS_H
#define HC_GAME_INPUT_KEYS_H

#include "base/text.h"
#include "game/ui/phrase.h"

#define HC_LETTER(capital) ((capital) - 'A' + 4)
#define HC_DIGIT(digit) (HC_SCAN_1 + ((digit) + 9) % 10)

enum {
    HC_SCAN_1 = 30,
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
    HC_SCAN_KEYPAD_1 = 89,
    HC_SCAN_LEFT_CONTROL = 224,
    HC_SCAN_LEFT_SHIFT = 225,
    HC_SCAN_RIGHT_CONTROL = 228,
    HC_SCAN_RIGHT_SHIFT = 229,
    HC_SCAN_COUNT = 256,
};

/* On a US keyboard, as the settings file has it. Empty for a key that the game leaves to the system: Ctrl,
 * Alt and the like. */
hc_span hc_scancode_name(int key);

/* What is printed on the user's keys, as code points. It starts zeroed, as a US keyboard. */
typedef struct hc_key_names {
    uint16_t caps[HC_SCAN_COUNT];
} hc_key_names;

/* From what the key types. */
void hc_key_names_set(hc_key_names *names, int key, uint32_t codepoint);

/* The name to show a player. `names` may be NULL. */
hc_phrase hc_key_label(const hc_key_names *names, int key);

/* In any letter case. 0 if there is no such key. */
int hc_scancode_named(hc_span name);

/* The digit that a key types, or -1. */
int hc_scancode_digit(int key);

#endif
