/* Makes a game's wording from the default texts and its `word` lines. */
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "package/state.h"

hc_default_template hc_default_template_of(const hc_default_text *text) {
    hc_default_template made = {0};
    size_t size = 0;
    int values = 0;
    if (text->neutral) hc_format(made.text, sizeof made.text, "%s", text->neutral);
    for (const char *c = text->original; !text->neutral && *c; c++) {
        if (*c == '%' && *++c != '%') hc_format(made.text + size, sizeof made.text - size, "{%d}", ++values);
        else made.text[size] = *c;
        size += strlen(made.text + size);
    }
    return made;
}

static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

/* Letter case, spaces and small punctuation do not count. */
static bool is_same_text(hc_span typed, const char *text) {
    static const char IGNORED[] = " -_.,:;'";
    for (size_t at = 0;; at++, text++) {
        while (at < typed.size && strchr(IGNORED, typed.start[at])) at++;
        text += strspn(text, IGNORED);
        if (at == typed.size || !*text) return at == typed.size && !*text;
        if (lower(typed.start[at]) != lower(*text)) return false;
    }
}

static const hc_header_line *line_for(const hc_package *package, const char *text) {
    const hc_header_line *lines = package->rewording.items;
    for (int i = 0; i < package->rewording.count; i++)
        if (is_same_text(lines[i].key, text)) return &lines[i];
    return NULL;
}

static bool find_default(hc_span key, hc_default_template *found, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(key);
    for (const char *const *noun = HC_DEFAULT_NOUNS; *noun; noun++) {
        *found = hc_default_template_of(&(hc_default_text){.original = *noun});
        if (is_same_text(key, found->text)) return true;
    }
    for (const hc_default_text *text = HC_DEFAULT_TEXTS; text->original; text++) {
        *found = hc_default_template_of(text);
        if (is_same_text(key, found->text)) return true;
    }
    hc_nearest_offer_all(&nearest, HC_DEFAULT_NOUNS);
    for (const hc_default_text *text = HC_DEFAULT_TEXTS; text->original; text++)
        hc_nearest_offer(&nearest, hc_default_template_of(text).text);
    hc_fail(error, HC_ERROR_FORMAT, "the game has no text '%.*s'", HC_SPAN_ARGS(key));
    return hc_nearest_suggest(&nearest, error);
}

static bool check_values(const hc_header_line *line, const char *usual, hc_error *error) {
    for (size_t i = 0; i + 2 < line->value.size; i++) {
        const char *c = line->value.start + i, mark[] = {c[0], c[1], c[2], '\0'};
        if (c[0] == '{' && c[1] >= '0' && c[1] <= '9' && c[2] == '}' && !strstr(usual, mark))
            return hc_fail(error, HC_ERROR_FORMAT, "'%s' has no %s to fill in", usual, mark);
    }
    return true;
}

void hc_package_reword(hc_package *package, hc_header_line line) {
    hc_default_template usual;
    hc_error error;
    if (find_default(line.key, &usual, &error) && check_values(&line, usual.text, &error) &&
        (line.value.size ||
         hc_fail(&error, HC_ERROR_FORMAT, "'%s' needs a text after the colon", usual.text)) &&
        (!line_for(package, usual.text) ||
         hc_fail(&error, HC_ERROR_FORMAT, "'%s' is given twice", usual.text))) {
        hc_header_line *added = hc_package_append(package, &package->rewording, sizeof *added);
        if (added) *added = line;
    } else {
        hc_package_add_fault(package, (hc_package_place){package->manifest_path, line.number}, &error, false);
    }
}

static bool is_all_capitals(hc_span text) {
    int capitals = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.start[i] >= 'a' && text.start[i] <= 'z') return false;
        capitals += is_letter(text.start[i]);
    }
    return capitals > 1;
}

/* The maker's words take the capitals of the text that they replace, where the line's key lacks them. */
static void append_in_case_of(const hc_package *package, hc_text *text, const hc_header_line *line,
                              hc_span usual) {
    hc_span words = line->value, first = words;
    bool gains_capital = lower(*usual.start) != *usual.start && lower(*line->key.start) == *line->key.start;
    if (is_all_capitals(usual)) {
        hc_text_append_capitals(text, words, package->about.language);
        return;
    }
    if (gains_capital) {
        hc_take_character(&words);
        first.size -= words.size;
        hc_text_append_capitals(text, first, package->about.language);
    }
    hc_text_append_bytes(text, words.start, words.size);
}

static const hc_header_line *line_for_noun(const hc_package *package, hc_span word) {
    for (const char *const *noun = HC_DEFAULT_NOUNS; *noun; noun++)
        if (hc_span_is(word, *noun)) return line_for(package, *noun);
    return NULL;
}

/* "A captive" becomes "An elf". */
static bool needs_an(hc_span before, hc_span noun) {
    const char *end = before.start + before.size;
    return before.size >= 2 && lower(end[-2]) == 'a' && (before.size == 2 || end[-3] == ' ') &&
           strchr("aeio", lower(*noun.start));
}

static const char *reworded(hc_package *package, const char *usual) {
    const hc_header_line *line = line_for(package, usual);
    hc_text text = {0};
    if (line) append_in_case_of(package, &text, line, hc_span_of(usual));
    for (hc_span word = {usual, 0}; !line && *(word.start += word.size);) {
        for (word.size = 1; is_letter(*word.start) && is_letter(word.start[word.size]);) word.size++;
        const hc_header_line *noun = package->rewording.count ? line_for_noun(package, word) : NULL;
        if (noun && word.start - usual >= 2 && needs_an(hc_text_span(&text), noun->value)) {
            text.size--;
            hc_text_append(&text, "n ");
        }
        if (noun) append_in_case_of(package, &text, noun, word);
        else hc_text_append_bytes(&text, word.start, word.size);
    }
    return hc_package_keep(package, &text);
}

void hc_package_finish_wording(hc_package *package) {
    int count = 0;
    while (HC_DEFAULT_TEXTS[count].original) count++;
    hc_word_pair *pairs = hc_package_own(package, hc_allocate((size_t)count, sizeof *pairs, NULL));
    if (!pairs) return;
    for (int i = 0; i < count; i++)
        pairs[i] = (hc_word_pair){HC_DEFAULT_TEXTS[i].original,
                                  reworded(package, hc_default_template_of(&HC_DEFAULT_TEXTS[i]).text)};
    package->wording = hc_wording_of(pairs, count);
}
