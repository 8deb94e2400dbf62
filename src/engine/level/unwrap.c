/* Joins the lines of a header that go on in indented lines under them. */
#include <string.h>

#include "engine/level/blueprint.h"

static bool opens_with(hc_span line, const char *word) { return hc_span_is(hc_take_word(&line), word); }

/* A grid may be indented too, but its rows have no spaces or colons. */
static bool continues(hc_span key, hc_span above, hc_span line) {
    hc_span rest = line, word = hc_take_word(&rest), before, after;
    if (hc_span_split(line, ':', &before, &after))
        return word.size < before.size && !hc_is_header_key(before);
    if (rest.size) return true;
    if (opens_with(key, "on") && strchr(":;", above.start[above.size - 1])) return true;
    bool is_field = hc_span_split(word, '=', &before, &after) && after.size;
    for (size_t i = 0; is_field && i < before.size; i++)
        is_field =
            before.start[i] == '-' || ((before.start[i] | 0x20) >= 'a' && (before.start[i] | 0x20) <= 'z');
    return is_field && before.size > 2;
}

static void append_between(hc_text *text, const char *start, const char *end) {
    hc_text_append_bytes(text, start, (size_t)(end - start));
}

hc_span hc_header_unwrap(hc_span text, hc_text *joined) {
    const char *copied = text.start;
    hc_span rest = text, key, value;
    while (rest.size) {
        hc_span whole = hc_take_line(&rest), above = hc_span_trim(whole);
        if (!above.size || opens_with(above, "//")) continue;
        if (!hc_span_split(above, ':', &key, &value)) break;
        ptrdiff_t indent = above.start - whole.start;
        int count = 0, comments = 0;
        for (hc_span below = rest; below.size;) {
            hc_span next = hc_take_line(&below), line = hc_span_trim(next);
            if (opens_with(line, "//")) {
                comments++;
                continue;
            }
            if (!line.size || line.start - next.start <= indent || !continues(key, above, line)) break;
            if (!count) append_between(joined, copied, above.start + above.size);
            hc_text_append_bytes(joined, " ", 1);
            hc_text_append_bytes(joined, line.start, line.size);
            count += comments + 1;
            comments = 0;
            above = line;
            rest = below;
            copied = next.start + next.size;
        }
        while (count--) hc_text_append_bytes(joined, "\n", 1);
    }
    if (copied == text.start) return text;
    append_between(joined, copied, text.start + text.size);
    return joined->failed ? text : hc_text_span(joined);
}
