/* Parsers for options' values, and the options that several commands share. */
#ifndef DESKTOP_CLI_OPTIONS_H
#define DESKTOP_CLI_OPTIONS_H

#include "agents/driver.h"
#include "cli/command.h"

value_parser parse_flag;      /* into a bool */
value_parser parse_text;      /* a const char * */
value_parser parse_name;      /* adds to a name_list */
value_parser parse_integer;   /* an int, from `low` to `high` */
value_parser parse_number;    /* a double, from `low` to `high` */
value_parser parse_optional;  /* the same, into an optional_number */
value_parser parse_seed;      /* a uint64_t */
value_parser parse_order;     /* adds to an order_list, from TEXT or SECONDS: TEXT */
value_parser parse_choice;    /* an int: the index of one of `choice`'s words */
value_parser parse_ordinal;   /* the same from 1, so that 0 is none */
value_parser parse_size;      /* a frame_size, from WxH */
value_parser parse_viewpoint; /* a viewpoint, from X,Y,DEG */

extern const cli_option DIFFICULTY_OPTION, SEED_OPTION, JSON_OPTION, SIZE_OPTION, SIMD_OPTION, NO_EYE_OPTION,
    RECORD_OPTION, GPU_OPTION, WALLS_OPTION, FIRST_SEED_OPTION, STYLE_OPTION, HANDICAP_OPTION;

static inline hc_pilot_style style_of(const cli_args *args) {
    return args->style ? (hc_pilot_style)(args->style - 1) : HC_STYLE_LOUD;
}

/* What is wrong with --style and --handicap beside --driver, or NULL. */
static inline const char *style_misuse(const cli_args *args) {
    return args->driver != HC_DRIVER_PILOT && (args->style || args->handicap)
               ? "--style and --handicap need --driver pilot"
               : NULL;
}

/* A command's own options, then those of any that takes a LEVEL, then NULL. */
const cli_option *option_at(const cli_command *command, int index);

/* Exactly `count` finite numbers, between commas or, if `separator` is ' ', any white space. */
bool read_numbers(hc_span text, char separator, int count, double *numbers);

/* The drivers that need no model. */
const char *offline_driver_word(int index);

typedef struct word_list {
    char text[160];
} word_list;

/* As "one, two or three". */
word_list list_words(const char *(*word)(int index));

#endif
