/* The levels that need no file. */
#include "level/level.h"

static const char DECK[] = {
#include "deck.level.inc"
};

static const char CLASSIC[] = {
#include "classic.level.inc"
};

static const struct {
    const char *name, *text;
    size_t size;
} DESIGNED[] = {{"deck", DECK, sizeof DECK}, {"classic", CLASSIC, sizeof CLASSIC}};

static int designed_index(const char *name) {
    for (int i = 0; i < HC_COUNT(DESIGNED); i++)
        if (hc_span_is(hc_span_of(name), DESIGNED[i].name)) return i;
    return -1;
}

const char *hc_level_builtin_name(int index) {
    return index >= 0 && index < HC_COUNT(DESIGNED) ? DESIGNED[index].name : NULL;
}

bool hc_level_is_builtin(const char *name) { return designed_index(name) >= 0; }

hc_level *hc_level_builtin(const char *name, hc_error *error) {
    int index = designed_index(name);
    if (index >= 0) return hc_level_parse(DESIGNED[index].text, DESIGNED[index].size, error);
    hc_fail(error, HC_ERROR_ARGUMENT, "there is no built-in level called '%.*s'",
            HC_SPAN_ARGS(hc_span_of(name)));
    return NULL;
}
