/* Option parsers, and the shared options. */
#include "cli/options.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "agents/driver.h"

/* Unlike level text, this takes exponents, since programs write them. It must fit a float. */
static bool read_number(hc_span word, double *number) {
    char text[128], *end;
    if (word.size == 0 || word.size >= sizeof text) return false;
    memcpy(text, word.start, word.size);
    text[word.size] = '\0';
    *number = strtod(text, &end);
    return end == text + word.size && fabs(*number) <= FLT_MAX;
}

bool read_numbers(hc_span text, char separator, int count, double *numbers) {
    for (int i = 0; i < count - 1; i++) {
        hc_span word;
        if (separator == ' ') word = hc_take_word(&text);
        else if (!hc_span_split(text, separator, &word, &text)) return false;
        if (!read_number(word, &numbers[i])) return false;
    }
    return read_number(hc_span_trim(text), &numbers[count - 1]);
}

word_list list_words(const char *(*word)(int index)) {
    word_list list = {""};
    for (int i = 0; word(i); i++) {
        size_t used = strlen(list.text);
        const char *joint = word(i + 1) ? ", " : " or ";
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? joint : "", word(i));
    }
    return list;
}

static bool refuse(const cli_option *option, const char *wanted, const char *text, hc_error *error) {
    return hc_fail(error, HC_ERROR_ARGUMENT, "--%s takes %s, not '%.*s'", option->name, wanted,
                   HC_SPAN_ARGS(hc_span_of(text)));
}

static bool check_range(const cli_option *option, const char *kind, double number, const char *text,
                        hc_error *error) {
    if (number >= option->low && number <= option->high) return true;
    char wanted[80];
    snprintf(wanted, sizeof wanted, "%s from %.9g to %.9g", kind, option->low, option->high);
    return refuse(option, wanted, text, error);
}

bool parse_flag(const cli_option *option, const char *text, void *field, hc_error *error) {
    (void)option, (void)text, (void)error;
    *(bool *)field = true;
    return true;
}

bool parse_text(const cli_option *option, const char *text, void *field, hc_error *error) {
    *(const char **)field = text;
    return *text || refuse(option, option->value, text, error);
}

bool parse_name(const cli_option *option, const char *text, void *field, hc_error *error) {
    name_list *list = field;
    if (list->count == MAX_NAMES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many --%s: the limit is %d", option->name, MAX_NAMES);
    return parse_text(option, text, (void *)&list->items[list->count++], error);
}

bool parse_integer(const cli_option *option, const char *text, void *field, hc_error *error) {
    uint64_t whole = 0;
    double number = hc_span_to_u64(hc_span_of(text), &whole) ? (double)whole : NAN;
    if (!check_range(option, "a whole number", number, text, error)) return false;
    *(int *)field = (int)whole;
    return true;
}

bool parse_number(const cli_option *option, const char *text, void *field, hc_error *error) {
    double *number = field;
    if (!read_number(hc_span_of(text), number)) *number = NAN;
    return check_range(option, "a number", *number, text, error);
}

bool parse_optional(const cli_option *option, const char *text, void *field, hc_error *error) {
    optional_number *number = field;
    number->given = true;
    return parse_number(option, text, &number->value, error);
}

bool parse_order(const cli_option *option, const char *text, void *field, hc_error *error) {
    order_list *list = field;
    if (list->count == MAX_TIMED_ORDERS)
        return hc_fail(error, HC_ERROR_LIMIT, "too many orders: the limit is %d", MAX_TIMED_ORDERS);
    timed_order order = {.text = text};
    hc_span when, words;
    double seconds;
    if (hc_span_split(hc_span_of(text), ':', &when, &words) && read_number(when, &seconds)) {
        if (!check_range(option, "a time", seconds, text, error)) return false;
        order = (timed_order){(uint32_t)lround(seconds * HC_TICK_RATE), strchr(text, ':') + 1};
    }
    int place = list->count++;
    for (; place > 0 && list->items[place - 1].tick > order.tick; place--)
        list->items[place] = list->items[place - 1];
    list->items[place] = order;
    return true;
}

bool parse_seed(const cli_option *option, const char *text, void *field, hc_error *error) {
    return hc_span_to_u64(hc_span_of(text), field) ||
           refuse(option, "a whole number from 0 to 2^64 - 1", text, error);
}

bool parse_choice(const cli_option *option, const char *text, void *field, hc_error *error) {
    for (int i = 0; option->choice(i); i++) {
        if (!hc_span_is(hc_span_of(text), option->choice(i))) continue;
        *(int *)field = i;
        return true;
    }
    return refuse(option, list_words(option->choice).text, text, error);
}

bool parse_size(const cli_option *option, const char *text, void *field, hc_error *error) {
    hc_span across, down;
    uint64_t width, height;
    if (!hc_span_split(hc_span_of(text), strchr(text, 'X') ? 'X' : 'x', &across, &down) ||
        !hc_span_to_u64(across, &width) || !hc_span_to_u64(down, &height) || !width || !height)
        return refuse(option, "a width and a height, such as 640x400", text, error);
    if (width > HC_MAX_FRAME_WIDTH || height > HC_MAX_FRAME_HEIGHT)
        return hc_fail(error, HC_ERROR_LIMIT, "a frame of %s is too large: the limit is %dx%d", text,
                       HC_MAX_FRAME_WIDTH, HC_MAX_FRAME_HEIGHT);
    *(frame_size *)field = (frame_size){(int)width, (int)height};
    return true;
}

bool parse_viewpoint(const cli_option *option, const char *text, void *field, hc_error *error) {
    double numbers[3];
    if (!read_numbers(hc_span_of(text), ',', HC_COUNT(numbers), numbers))
        return refuse(option, "X,Y,DEG, such as 2.5,1.5,90", text, error);
    *(viewpoint *)field = (viewpoint){
        .given = true,
        .position = {(float)numbers[0], (float)numbers[1]},
        .angle = (float)fmod(numbers[2], 360),
    };
    return true;
}

const char *offline_driver_word(int index) { return index < HC_DRIVER_MODEL ? hc_driver_name(index) : NULL; }

static const char *simd_word(int index) { return index <= HC_SIMD_AVX512 ? hc_simd_name(index) : NULL; }

const cli_option DIFFICULTY_OPTION = {
    .name = "difficulty",
    .value = "1..4",
    .help = "how hard the level is (default: 2; in the game, its setting)",
    STORE(parse_integer, difficulty),
    .low = HC_MIN_DIFFICULTY,
    .high = HC_MAX_DIFFICULTY,
};

const cli_option SEED_OPTION = {.name = "seed",
                                .value = "N",
                                .help = "seeds what happens in play",
                                .default_value = "0",
                                STORE(parse_seed, seed)};

const cli_option FIRST_SEED_OPTION = {.name = "first",
                                      .value = "N",
                                      .help = "the first seed",
                                      .default_value = "10001",
                                      STORE(parse_seed, first_seed.value)};

const cli_option JSON_OPTION = {.name = "json", .help = "print one JSON object", STORE(parse_flag, json)};

const cli_option SIZE_OPTION = {.name = "size",
                                .value = "WxH",
                                .help = "the frame, in pixels",
                                .default_value = "320x200",
                                STORE(parse_size, size)};

const cli_option SIMD_OPTION = {
    .name = "simd",
    .value = "WIDTH",
    .help = "the widest vectors to use",
    .default_value = "best",
    STORE(parse_choice, simd),
    .choice = simd_word,
};

const cli_option NO_EYE_OPTION = {
    .name = "no-eye", .help = "leave the pilot's eye off, which is faster", STORE(parse_flag, no_eye)};

bool parse_ordinal(const cli_option *option, const char *text, void *field, hc_error *error) {
    if (!parse_choice(option, text, field, error)) return false;
    ++*(int *)field;
    return true;
}

const cli_option STYLE_OPTION = {.name = "style",
                                 .value = "NAME",
                                 .help = "whether the pilot fights or sneaks (default: loud)",
                                 STORE(parse_ordinal, style),
                                 .choice = hc_pilot_style_name};

const cli_option HANDICAP_OPTION = {.name = "handicap",
                                    .help = "give the pilot a person's reactions, aim and speed of turn",
                                    STORE(parse_flag, handicap)};

const cli_option RECORD_OPTION = {.name = "record",
                                  .value = "FILE",
                                  .help = "save a recording, or - for standard output",
                                  STORE(parse_text, record),
                                  .writes = HC_FILE_RECORDING};

static bool parse_folder(const cli_option *option, const char *text, void *field, hc_error *error) {
    struct stat status;
    if (stat(text, &status) != 0 || !S_ISDIR(status.st_mode)) return refuse(option, "a folder", text, error);
    return parse_name(option, text, field, error);
}

static const cli_option SHARE_OPTION = {
    .name = "share-pictures",
    .value = "FOLDER",
    .help = "let the level's pictures from there go into recordings and to guests",
    STORE(parse_folder, shared_folders)};

const cli_option GPU_OPTION = {.name = "gpu", .help = "cast the rays on a GPU", STORE(parse_flag, gpu)};

const cli_option WALLS_OPTION = {.name = "walls",
                                 .value = "NAME",
                                 .help = "the layer of a Tiled map that is solid; repeat it for more",
                                 STORE(parse_name, walls)};

static const cli_option LEVEL_OPTION = {.name = "level",
                                        .value = "WHICH",
                                        .help = "one level of a game: its number, file or title",
                                        STORE(parse_text, level_choice)};

const cli_option *option_at(const cli_command *command, int index) {
    int own = 0;
    while (command->options[own]) own++;
    if (index < own) return command->options[index];
    const cli_option *const for_levels[MAX_LEVEL_OPTIONS + 1] = {
        &LEVEL_OPTION, &WALLS_OPTION, command->shares_level ? &SHARE_OPTION : NULL};
    return command->level != LEVEL_UNUSED && index - own < MAX_LEVEL_OPTIONS ? for_levels[index - own] : NULL;
}
