/* The nearest right word to a wrong one. */
#include "base/nearest.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"

enum { MOST_LETTERS = sizeof((hc_nearest *)0)->word - 1, MOST_SLIPS = 4, SHORTEST_PART = 3 };

#define OPENING "; did you mean '"
#define CLOSING "'?"

typedef struct folded_word {
    int count; /* past MOST_LETTERS if it is too long to compare */
    uint32_t letters[MOST_LETTERS + 1];
} folded_word;

static void fold(hc_span text, folded_word *word) {
    for (word->count = 0; text.size && word->count <= MOST_LETTERS;) {
        uint32_t letter = hc_upper_case(hc_take_character(&text).base);
        word->letters[word->count++] = letter == '_' || letter == ' ' ? '-' : letter;
    }
}

/* Insertions, deletions, changes and swaps of neighbours, with three rows of the table kept. */
static int slips_between(const folded_word *a, const folded_word *b) {
    int rows[3][MOST_LETTERS + 1];
    for (int i = 0; i <= a->count; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b->count; j++) {
            row[j] = i + j;
            if (!i || !j) continue;
            row[j] = hc_mini(hc_mini(above[j], row[j - 1]) + 1,
                             above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                row[j] = hc_mini(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a->count % 3][b->count];
}

/* As "spr" starts "sprite", and "gold" ends "key-gold". */
static bool is_an_end_of(const folded_word *part, const folded_word *whole) {
    if (part->count < SHORTEST_PART || part->count >= whole->count) return false;
    size_t size = (size_t)part->count * sizeof *part->letters;
    const uint32_t *tail = whole->letters + whole->count - part->count;
    return memcmp(whole->letters, part->letters, size) == 0 ||
           (tail[-1] == '-' && memcmp(tail, part->letters, size) == 0);
}

static int cost_of(const folded_word *wrong, const folded_word *right) {
    int slips = slips_between(wrong, right), longer = hc_maxi(wrong->count, right->count);
    int allowed = longer < SHORTEST_PART ? 0 : hc_mini((longer + 1) / 3, MOST_SLIPS);
    if (slips <= allowed) return slips;
    return is_an_end_of(wrong, right) || is_an_end_of(right, wrong) ? MOST_SLIPS + slips : INT_MAX;
}

hc_nearest hc_nearest_to(hc_span wrong) { return (hc_nearest){.wrong = wrong, .cost = INT_MAX}; }

void hc_nearest_offer(hc_nearest *nearest, const char *word) {
    size_t size = word ? strlen(word) : 0;
    if (!size || size > MOST_LETTERS) return;
    if (size == nearest->wrong.size && memcmp(word, nearest->wrong.start, size) == 0) return;
    folded_word wrong, right;
    fold(nearest->wrong, &wrong);
    fold((hc_span){word, size}, &right);
    int cost = wrong.count <= MOST_LETTERS ? cost_of(&wrong, &right) : INT_MAX;
    if (cost >= nearest->cost) return;
    nearest->cost = cost;
    hc_copy_line(nearest->word, sizeof nearest->word, (hc_span){word, size});
}

void hc_nearest_offer_all(hc_nearest *nearest, const char *const *words) {
    while (*words) hc_nearest_offer(nearest, *words++);
}

bool hc_nearest_suggest(const hc_nearest *nearest, hc_error *error) {
    if (!error || !*nearest->word) return false;
    size_t room = sizeof error->message - sizeof(OPENING CLOSING) - strlen(nearest->word);
    size_t kept = hc_span_clip(hc_span_of(error->message), room).size;
    hc_format(error->message + kept, sizeof error->message - kept, OPENING "%s" CLOSING, nearest->word);
    return false;
}

hc_span hc_suggestion_in(const hc_error *error, hc_span *cause) {
    hc_span word = {0};
    *cause = hc_span_of(error->message);
    if (hc_span_split_at(*cause, OPENING, cause, &word) && word.size >= strlen(CLOSING))
        word.size -= strlen(CLOSING);
    return word;
}

bool hc_suggest(hc_span wrong, const char *const *words, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(wrong);
    hc_nearest_offer_all(&nearest, words);
    return hc_nearest_suggest(&nearest, error);
}
