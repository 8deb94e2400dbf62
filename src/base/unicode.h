/* Unicode decomposition (as in NFD) and upper case, for Latin, Greek and Cyrillic. */
#ifndef HC_BASE_UNICODE_H
#define HC_BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

/* The combining marks that those alphabets use. */
enum {
    HC_MARK_GRAVE = 0x300,
    HC_MARK_ACUTE = 0x301,
    HC_MARK_CIRCUMFLEX = 0x302,
    HC_MARK_TILDE = 0x303,
    HC_MARK_MACRON = 0x304,
    HC_MARK_BREVE = 0x306,
    HC_MARK_DOT_ABOVE = 0x307,
    HC_MARK_DIAERESIS = 0x308,
    HC_MARK_HOOK = 0x309,
    HC_MARK_RING = 0x30A,
    HC_MARK_DOUBLE_ACUTE = 0x30B,
    HC_MARK_CARON = 0x30C,
    HC_MARK_DOUBLE_GRAVE = 0x30F,
    HC_MARK_INVERTED_BREVE = 0x311,
    HC_MARK_SMOOTH = 0x313, /* Greek's two breathings */
    HC_MARK_ROUGH = 0x314,
    HC_MARK_HORN = 0x31B,
    HC_MARK_DOT_BELOW = 0x323,
    HC_MARK_DIAERESIS_BELOW = 0x324,
    HC_MARK_RING_BELOW = 0x325,
    HC_MARK_COMMA_BELOW = 0x326,
    HC_MARK_CEDILLA = 0x327,
    HC_MARK_OGONEK = 0x328,
    HC_MARK_CIRCUMFLEX_BELOW = 0x32D,
    HC_MARK_BREVE_BELOW = 0x32E,
    HC_MARK_TILDE_BELOW = 0x330,
    HC_MARK_MACRON_BELOW = 0x331,
    HC_MARK_PERISPOMENI = 0x342,
    HC_MARK_IOTA_BELOW = 0x345,
};

enum { HC_MOST_MARKS = 4 };

/* A character, the same whether its accents were stored with it or after it. Starts zeroed. */
typedef struct hc_character {
    uint32_t base;                 /* 0 for marks with no letter before them */
    uint32_t marks[HC_MOST_MARKS]; /* in Unicode's order, and then zeros */
} hc_character;

/* A combining mark, or something invisible, such as a joiner: it belongs to the character before it. */
bool hc_is_attached(uint32_t codepoint);

/* Marks past the limit, and invisible code points, are left out. */
void hc_character_add(hc_character *character, uint32_t codepoint);

/* Of a letter with no accent. Anything else comes back as it is. */
uint32_t hc_upper_case(uint32_t base);

#endif
