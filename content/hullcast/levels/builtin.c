/* The levels that need no file. */
#include "content/hullcast/levels/generate.h"

static const char DECK[] = {
#include "deck.level.inc"
};

static const char CLASSIC[] = {
#include "classic.level.inc"
};

static const char TRAINING[] = {
#include "training.level.inc"
};

static const char FLAGSHIP[] = {
#include "flagship.level.inc"
};

static const struct {
    const char *name, *text;
    size_t size;
} DESIGNED[] = {{"deck", DECK, sizeof DECK},
                {"classic", CLASSIC, sizeof CLASSIC},
                {"training", TRAINING, sizeof TRAINING},
                {"flagship", FLAGSHIP, sizeof FLAGSHIP}};

static bool read_seed(const char *prefix, hc_span digits, uint64_t *seed, hc_error *error) {
    return hc_span_to_u64(digits, seed) ||
           hc_fail(error, HC_ERROR_ARGUMENT,
                   "'%.*s' is not a seed: write a whole number from 0 to 18446744073709551615, as in %s:7",
                   HC_SPAN_ARGS(digits), prefix);
}

static bool read_grade(hc_span digits, uint64_t *grade, hc_error *error) {
    return (hc_span_to_u64(digits, grade) && *grade >= 1 && *grade <= HC_SHIP_GRADES) ||
           hc_fail(error, HC_ERROR_ARGUMENT,
                   "'%.*s' is not a grade: write a whole number from 1 to %d, as in ship:7:2",
                   HC_SPAN_ARGS(digits), HC_SHIP_GRADES);
}

static hc_level *ship(hc_span numbers, hc_error *error) {
    uint64_t seed, grade = HC_SHIP_GRADES;
    hc_span grade_digits;
    bool is_graded = hc_span_split(numbers, ':', &numbers, &grade_digits);
    if (!read_seed("ship", numbers, &seed, error) || (is_graded && !read_grade(grade_digits, &grade, error)))
        return NULL;
    return hc_ship_generate(hc_ship_streams_of(seed), (int)grade, error);
}

static hc_level *maze(hc_span digits, hc_error *error) {
    uint64_t seed;
    if (!read_seed("maze", digits, &seed, error)) return NULL;
    return hc_maze_generate(seed, HC_USUAL_MAZE_SIDE, HC_USUAL_MAZE_SIDE, error);
}

static const struct {
    const char *prefix;
    hc_level *(*generate)(hc_span numbers, hc_error *error);
} GENERATORS[] = {{"ship", ship}, {"maze", maze}};

static int designed_index(const char *name) {
    for (int i = 0; i < HC_COUNT(DESIGNED); i++)
        if (hc_span_is(hc_span_of(name), DESIGNED[i].name)) return i;
    return -1;
}

const char *hc_level_builtin_name(int index) {
    return index >= 0 && index < HC_COUNT(DESIGNED) ? DESIGNED[index].name : NULL;
}

/* Which generator a name such as "ship:7" asks for, or -1. */
static int generator_index(const char *name, hc_span *seed) {
    hc_span prefix;
    if (!hc_span_split(hc_span_of(name), ':', &prefix, seed)) return -1;
    for (int i = 0; i < HC_COUNT(GENERATORS); i++)
        if (hc_span_is(prefix, GENERATORS[i].prefix)) return i;
    return -1;
}

bool hc_level_is_builtin(const char *name) {
    hc_span seed;
    return designed_index(name) >= 0 || generator_index(name, &seed) >= 0;
}

hc_level *hc_level_builtin(const char *name, hc_error *error) {
    hc_span seed;
    int designed = designed_index(name), generator = generator_index(name, &seed);
    if (designed >= 0) return hc_level_parse(DESIGNED[designed].text, DESIGNED[designed].size, error);
    if (generator >= 0) return GENERATORS[generator].generate(seed, error);
    hc_fail(error, HC_ERROR_ARGUMENT, "there is no built-in level called '%.*s'",
            HC_SPAN_ARGS(hc_span_of(name)));
    return NULL;
}
