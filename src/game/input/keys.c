/* The names of keys, on a US keyboard and on the user's own. */
#include "game/input/keys.h"

#include <stdio.h>

/* Each run names the keys numbered on from its first. */
static const struct {
    int first;
    const char *names;
} RUNS[] = {
    {HC_LETTER('A'), "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    {HC_SCAN_ENTER, "Enter Esc Backspace Tab Space - = [ ] \\"},
    {51, "; ' ` Comma . / CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"},
    {73, "Insert Home PgUp Delete End PgDn Right Left Down Up"},
    {84, "Num/ Num* Num- Num+ NumEnter Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 Num. <"},
    {HC_SCAN_LEFT_SHIFT, "Shift"},
    {HC_SCAN_RIGHT_SHIFT, "RShift"},
};

hc_span hc_scancode_name(int key) {
    int run = HC_COUNT(RUNS) - 1;
    while (run > 0 && RUNS[run].first > key) run--;
    hc_span rest = hc_span_of(RUNS[run].names), name = hc_span_of("");
    for (int i = RUNS[run].first; i <= key; i++) name = hc_take_word(&rest);
    return name;
}

/* The digits are printed on every keyboard, whatever their keys type without Shift. */
static bool differs_by_layout(int key) {
    enum { FIRST_MARK = 45, LAST_MARK = 56, BESIDE_LEFT_SHIFT = 100 };
    return (key >= HC_LETTER('A') && key <= HC_LETTER('Z')) || (key >= FIRST_MARK && key <= LAST_MARK) ||
           key == BESIDE_LEFT_SHIFT;
}

/* Keyboards for other scripts carry the US letters too, and those are what players go by. */
void hc_key_names_set(hc_key_names *names, int key, uint32_t codepoint) {
    enum { LAST_LATIN = 0x17F, DOTLESS_I = 0x131 };
    if (!differs_by_layout(key)) return;
    bool printed = (codepoint > ' ' && codepoint <= '~') || (codepoint > 0xA0 && codepoint <= LAST_LATIN);
    bool small = (codepoint >= 'a' && codepoint <= 'z') ||
                 (codepoint >= 0xE0 && codepoint <= 0xFE && codepoint != 0xF7);
    if (small) codepoint -= 'a' - 'A';
    names->caps[key] = (uint16_t)(codepoint == DOTLESS_I ? 'I' : printed ? codepoint : 0);
}

hc_phrase hc_key_label(const hc_key_names *names, int key) {
    unsigned cap = names ? names->caps[key] : 0;
    if (!cap) return hc_phrase_of("%.*s", HC_SPAN_ARGS(hc_scancode_name(key)));
    if (cap == ',') return hc_phrase_of("Comma");
    if (cap < 0x80) return hc_phrase_of("%c", (int)cap);
    return hc_phrase_of("%c%c", (int)(0xC0 | cap >> 6), (int)(0x80 | (cap & 0x3F)));
}

int hc_scancode_named(hc_span name) {
    for (int key = 0; name.size && key < HC_SCAN_COUNT; key++) {
        char word[16];
        snprintf(word, sizeof word, "%.*s", HC_SPAN_ARGS(hc_scancode_name(key)));
        if (hc_span_is(name, word)) return key;
    }
    return 0;
}

int hc_scancode_digit(int key) {
    int first = key >= HC_SCAN_KEYPAD_1 ? HC_SCAN_KEYPAD_1 : HC_SCAN_1;
    return key >= first && key < first + 10 ? (key - first + 1) % 10 : -1;
}
