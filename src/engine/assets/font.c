/* Puts accents on the drawn letters. */
#include "engine/assets/font.h"

#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "engine/assets/font_drawings.h"

enum { MOST_WIDTH = 8, BELOW = HC_FONT_CAP_TOP + HC_FONT_CAP_HEIGHT /* the first row under the baseline */ };

/* Each shape is its rows from the top, with a space between them. */
static const struct {
    uint32_t mark;
    const char *shape;
    const char *even;   /* for a letter of even width, or NULL */
    const char *beside; /* a circumflex, as Vietnamese sets its tones; or NULL */
} MARKS_ABOVE[] = {
    {HC_MARK_GRAVE, "#.. .#.", ".#.. ..#.", "#. .#"},
    {HC_MARK_ACUTE, "..# .#.", NULL, ".# #."},
    {HC_MARK_CIRCUMFLEX, ".#. #.#", NULL, NULL},
    {HC_MARK_TILDE, ".##.# #.##.", ".#.# #.#.", NULL},
    {HC_MARK_MACRON, "###", "####", NULL},
    {HC_MARK_BREVE, "#...# .###.", "#..# .##.", NULL},
    {HC_MARK_DOT_ABOVE, "#", ".#", NULL},
    {HC_MARK_DIAERESIS, "#.#", "#..#", NULL},
    {HC_MARK_HOOK, "##. ..# .#.", ".##. ...# ..#.", "## .#"},
    {HC_MARK_RING, ".#. #.# .#.", ".##. #..# .##.", NULL},
    {HC_MARK_DOUBLE_ACUTE, "#.# #.#", ".#.# .#.#", NULL},
    {HC_MARK_CARON, "#.# .#.", ".#.# ..#.", NULL},
    {HC_MARK_DOUBLE_GRAVE, "#.#. .#.#", NULL, NULL},
    {HC_MARK_INVERTED_BREVE, ".###. #...#", ".##. #..#", NULL},
    {HC_MARK_SMOOTH, "## .#", NULL, NULL},
    {HC_MARK_ROUGH, "## #.", NULL, NULL},
    {HC_MARK_PERISPOMENI, ".##.# #.##.", ".#.# #.#.", NULL},
};

typedef struct accented_glyph {
    hc_glyph glyph;
    uint32_t base;
    int left, width, top; /* of the letter itself */
    int highest;          /* the top row of the letter or of the marks over it */
    int circumflex_end;   /* the column after it, if that is the highest mark; or 0 */
} accented_glyph;

static int shape_width(const char *shape) { return (int)strcspn(shape, " "); }
static int shape_height(const char *shape) { return ((int)strlen(shape) + 1) / (shape_width(shape) + 1); }

static bool is_one_of(uint32_t codepoint, const uint_least16_t *list) {
    while (*list && *list != codepoint) list++;
    return *list;
}

/* Widens the glyph to either side to hold it. Returns the column after it. */
static int stamp(accented_glyph *letter, const char *shape, int x, int y) {
    hc_glyph *glyph = &letter->glyph;
    int shift = hc_maxi(-x, 0), width = shape_width(shape), end = x + shift + width;
    if (y < 0 || end > MOST_WIDTH || glyph->width + shift > MOST_WIDTH) return 0;
    for (int row = 0; row < HC_FONT_ROWS; row++) glyph->rows[row] = (uint8_t)(glyph->rows[row] << shift);
    letter->left += shift;
    glyph->width = (uint8_t)hc_maxi(glyph->width + shift, end);
    for (int i = 0; shape[i]; i++)
        if (shape[i] == '#')
            glyph->rows[y + i / (width + 1)] |= (uint8_t)(1 << (x + shift + i % (width + 1)));
    return end;
}

static int centred(const accented_glyph *letter, const char *shape) {
    int spare = letter->width - shape_width(shape);
    return letter->left + (spare < 0 ? spare - 1 : spare) / 2;
}

/* Takes out one of the letter's repeated rows, which lowers its top and the marks over it. */
static void shorten(accented_glyph *letter) {
    uint8_t *rows = letter->glyph.rows;
    int cut = letter->top + 1;
    while (cut < BELOW && rows[cut] != rows[cut - 1]) cut++;
    if (cut == BELOW) return;
    memmove(rows + 1, rows, (size_t)cut);
    rows[0] = 0;
    letter->top++;
    letter->highest++;
}

/* Returns the row for a mark that needs this many over what is there. */
static int make_headroom(accented_glyph *letter, int rows) {
    for (int i = 0; i < 2 && letter->highest < rows; i++) shorten(letter);
    letter->highest -= rows;
    return letter->highest;
}

static int stack(accented_glyph *letter, const char *shape) {
    int height = shape_height(shape);
    /* A tall mark stays clear of the line above. Over another mark, it has no room for a gap. */
    if (height > 2 && letter->highest == HC_FONT_CAP_TOP) shorten(letter);
    int gap = height <= 2 || letter->highest == letter->top;
    return stamp(letter, shape, centred(letter, shape), make_headroom(letter, height + gap));
}

static void add_above(accented_glyph *letter, uint32_t mark) {
    for (int i = 0; i < HC_COUNT(MARKS_ABOVE); i++) {
        if (MARKS_ABOVE[i].mark != mark) continue;
        const char *shape = MARKS_ABOVE[i].shape, *even = MARKS_ABOVE[i].even;
        /* A narrow letter takes the narrower shape. */
        if (even && (letter->width < 4 ? shape_width(even) < shape_width(shape) : letter->width % 2 == 0))
            shape = even;
        int end = letter->circumflex_end && MARKS_ABOVE[i].beside
                      ? stamp(letter, MARKS_ABOVE[i].beside, letter->circumflex_end, make_headroom(letter, 2))
                      : stack(letter, shape);
        letter->circumflex_end = mark == HC_MARK_CIRCUMFLEX ? end : 0;
    }
}

static void add_below(accented_glyph *letter, const char *shape) {
    if (!letter->glyph.rows[BELOW]) stamp(letter, shape, centred(letter, shape), BELOW);
    else stamp(letter, shape, letter->left + letter->width, HC_FONT_ROWS - shape_height(shape));
}

/* Czech, Slovak, Latvian and Greek set some marks in ways of their own. Returns whether this is one. */
static bool add_special(accented_glyph *letter, uint32_t mark, bool is_greek) {
    if (mark == HC_MARK_CARON && is_one_of(letter->base, u"dltL")) {
        int stem = letter->base == 'd' ? 3 : letter->base == 't';
        stamp(letter, "# #", letter->left + stem + 2, letter->top - 1);
    } else if (mark == HC_MARK_CEDILLA && letter->base == 'g') {
        stack(letter, ".# ##");
    } else if (mark == HC_MARK_CEDILLA && is_one_of(letter->base, u"GKLNRklnr")) {
        add_below(letter, ".. .# #.");
    } else if (mark == HC_MARK_ACUTE && is_greek && letter->highest == HC_FONT_CAP_TOP &&
               letter->top == HC_FONT_CAP_TOP) {
        stamp(letter, "# #", letter->left - 2, letter->top - 1);
    } else {
        return false;
    }
    return true;
}

static void add_mark(accented_glyph *letter, uint32_t mark) {
    int right = letter->left + letter->width;
    switch (mark) {
    case HC_MARK_HORN: stamp(letter, ".# ##", right - 1, letter->top - 1); break;
    case HC_MARK_OGONEK: stamp(letter, "#. ##", right - 2, BELOW); break;
    case HC_MARK_CEDILLA: add_below(letter, "..# ##."); break;
    case HC_MARK_COMMA_BELOW: add_below(letter, ".. .# #."); break;
    case HC_MARK_DOT_BELOW: add_below(letter, ". #"); break;
    case HC_MARK_DIAERESIS_BELOW: add_below(letter, "... #.#"); break;
    case HC_MARK_RING_BELOW: add_below(letter, ".#. #.# .#."); break;
    case HC_MARK_CIRCUMFLEX_BELOW: add_below(letter, "... .#. #.#"); break;
    case HC_MARK_BREVE_BELOW: add_below(letter, ".... #..# .##."); break;
    case HC_MARK_TILDE_BELOW: add_below(letter, ".... .#.# #.#."); break;
    case HC_MARK_MACRON_BELOW: add_below(letter, "... ###"); break;
    case HC_MARK_IOTA_BELOW: add_below(letter, ".. #. ##"); break;
    default: add_above(letter, mark);
    }
}

static bool has_mark_above(const hc_character *character) {
    for (int i = 0; i < HC_MOST_MARKS && character->marks[i]; i++)
        for (int j = 0; j < HC_COUNT(MARKS_ABOVE); j++)
            if (MARKS_ABOVE[j].mark == character->marks[i]) return true;
    return false;
}

hc_glyph hc_font_character(hc_character character) {
    if (!character.base && !character.marks[0]) return (hc_glyph){0};
    uint32_t base = character.base ? hc_font_lookalike(character.base) : ' ';
    if ((base == 'i' || base == 'j') && has_mark_above(&character)) base = base == 'i' ? u'ı' : u'ȷ';
    accented_glyph letter = {hc_font_drawing(base), base, .top = HC_FONT_CAP_TOP};
    while (letter.top < HC_FONT_CAP_TOP + 2 && !letter.glyph.rows[letter.top]) letter.top++;
    letter.width = letter.glyph.width;
    letter.highest = letter.top;
    bool is_greek = character.base >= u'Α' && character.base <= u'ω';
    for (int i = 0; i < HC_MOST_MARKS && character.marks[i]; i++)
        if (!add_special(&letter, character.marks[i], is_greek)) add_mark(&letter, character.marks[i]);
    return letter.glyph;
}

hc_glyph hc_font_glyph(uint32_t codepoint) {
    hc_character character = {0};
    hc_character_add(&character, codepoint);
    return codepoint ? hc_font_character(character) : hc_font_drawing(0);
}

bool hc_font_lacks(hc_character character) {
    hc_glyph glyph = hc_font_drawing(hc_font_lookalike(character.base)), box = hc_font_drawing(0);
    return character.base && memcmp(&glyph, &box, sizeof box) == 0;
}
