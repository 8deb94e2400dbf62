/* `hullcast compare`: a table of recordings' results. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/recording_file.h"

static const struct {
    const char *key, *heading, *format; /* no format is text */
} COLUMNS[] = {
    {"level", "level", NULL},
    {"seed", "seed", NULL},
    {"driver", "driver", NULL},
    {"outcome", "outcome", NULL},
    {"seconds", "game s", "%.1f"},
    {"wallSeconds", "wall s", "%.2f"},
    {"deaths", "deaths", "%.0f"},
    {"calls", "calls", "%.0f"},
    {"tokens", "tokens", "%.0f"},
    {"cost", "cost", "%.4f"},
    {"invalidReplies", "invalid", "%.0f"},
    {"serverErrors", "errors", "%.0f"},
    {"fallbackPercent", "fallback", "%.0f%%"},
};
enum { COLUMN_COUNT = HC_COUNT(COLUMNS) };

typedef struct table_cell {
    char text[64];
} table_cell;

static json_t *number_or_null(double number) { return isfinite(number) ? json_real(number) : json_null(); }
static json_t *count_or_null(double number) {
    return fabs(number) < 1e15 ? json_integer((json_int_t)number) : json_null();
}
static double number_in(hc_json object, const char *key) { return hc_json_number(hc_json_get(object, key)); }
static const char *text_in(hc_json object, const char *key) { return hc_json_text(hc_json_get(object, key)); }

/* Calls that cost no token were not counted, as a program's on `stdio` are not. */
static double tokens_of(hc_json result) {
    double tokens = number_in(result, "tokens");
    return tokens == 0 && number_in(result, "calls") > 0 ? NAN : tokens;
}

static double cost_of(const cli_args *args, hc_json result) {
    if (!args->price_in.given || isnan(tokens_of(result))) return NAN;
    return (number_in(result, "promptTokens") * args->price_in.value +
            number_in(result, "replyTokens") * args->price_out.value) /
           1e6;
}

/* Such as "pilot (quiet, handicap)", or a model's name. */
static json_t *driver_of(hc_json recording) {
    const char *driver = text_in(recording, "driver"), *style = text_in(recording, "style");
    hc_json result = hc_json_get(recording, "result");
    const char *model = text_in(result, "model");
    if (hc_json_type_of(hc_json_get(result, "vision")) == HC_JSON_FLAG)
        return json_sprintf("%s + vision", *model ? model : driver);
    if (*model) return json_string(model);
    bool handicap = hc_json_type_of(hc_json_get(recording, "handicap")) == HC_JSON_FLAG;
    if (!*style && !handicap) return json_string(driver);
    return json_sprintf("%s (%s%s)", driver, *style ? style : "loud", handicap ? ", handicap" : "");
}

static json_t *row_of(const cli_args *args, const char *file, hc_json recording) {
    hc_json result = hc_json_get(recording, "result");
    const char *outcome = text_in(result, "outcome"), *fallback = text_in(result, "fallback"),
               *stopped = text_in(result, "stopped");
    double seconds = number_in(result, "seconds"), followed = number_in(result, "fallbackSeconds");
    /* Early recordings give the wall follower's result as the outcome. */
    const char *followers = text_in(result, "fallbackOutcome");
    if (!*followers && followed > 0) followers = outcome;
    if (*followers) outcome = "fallback";
    uint64_t seed = 0;
    hc_json_u64(hc_json_get(recording, "seed"), &seed);
    // clang-format off
    return json_pack("{so ss so so ss ss? so so si so so so so so so so ss? ss?}",
        "file", json_from_text(file),
        "level", text_in(recording, "level"),
        "seed", json_sprintf("%llu", (unsigned long long)seed),
        "driver", driver_of(recording),
        "outcome", outcome,
        "fallbackOutcome", *followers ? followers : NULL,
        "seconds", number_or_null(seconds),
        "wallSeconds", number_or_null(number_in(result, "wallSeconds")),
        "deaths", strcmp(outcome, "died") == 0,
        "calls", count_or_null(number_in(result, "calls")),
        "tokens", count_or_null(tokens_of(result)),
        "cost", number_or_null(cost_of(args, result)),
        "invalidReplies", count_or_null(number_in(result, "invalidReplies")),
        "cutReplies", count_or_null(number_in(result, "cutReplies")),
        "serverErrors", count_or_null(number_in(result, "serverErrors")),
        "fallbackPercent", number_or_null(100 * followed / seconds),
        "fallback", *fallback ? fallback : NULL,
        "stopped", *stopped ? stopped : NULL);
    // clang-format on
}

/* With a NULL `row`, the column's heading. */
static table_cell cell_of(json_t *row, int column) {
    json_t *value = json_object_get(row, COLUMNS[column].key);
    table_cell out = {"-"};
    if (json_is_number(value))
        snprintf(out.text, sizeof out.text, COLUMNS[column].format, json_number_value(value));
    if (!row || json_is_string(value))
        hc_copy_line(out.text, sizeof out.text,
                     hc_span_of(row ? json_string_value(value) : COLUMNS[column].heading));
    const char *followers = json_string_value(json_object_get(row, "fallbackOutcome"));
    if (followers && strcmp(COLUMNS[column].key, "outcome") == 0) {
        size_t size = strlen(strcpy(out.text, "fallback "));
        hc_copy_line(out.text + size, sizeof out.text - size, hc_span_of(followers));
    }
    return out;
}

static int letters_in(const char *text) {
    int count = 0;
    for (hc_span rest = hc_span_of(text); rest.size; count++) hc_take_codepoint(&rest);
    return count;
}

static void print_row(json_t *row, const int *widths) {
    for (int i = 0; i < COLUMN_COUNT; i++) {
        table_cell shown = cell_of(row, i);
        int gap = widths[i] - letters_in(shown.text), before = COLUMNS[i].format ? gap : 0;
        printf("%*s%s%*s", before + (i ? 2 : 0), "", shown.text, gap - before, "");
    }
    putchar('\n');
}

static void print_table(json_t *rows) {
    int widths[COLUMN_COUNT] = {0};
    bool has_person = false;
    /* One past the end gives NULL, and so the headings. */
    for (size_t row = 0; row <= json_array_size(rows); row++)
        for (int i = 0; i < COLUMN_COUNT; i++) {
            int width = letters_in(cell_of(json_array_get(rows, row), i).text);
            if (width > widths[i]) widths[i] = width;
        }
    print_row(NULL, widths);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        print_row(row, widths);
        has_person |= strcmp(json_string_value(json_object_get(row, "driver")), "person") == 0;
    }
    if (!has_person)
        puts("A person: not measured. 'hullcast play LEVEL --record FILE' records your own run.");
}

static exit_status compare(cli_args *args) {
    if (args->price_in.given != args->price_out.given)
        return report_misuse(&COMPARE_COMMAND,
                             "a cost needs both --price-in and --price-out; either may be 0");
    json_t *rows = json_array();
    for (int i = 0; i < args->file_count; i++) {
        hc_error error;
        hc_json recording = recording_file_parse(args->files[i], &error);
        bool has_result = *text_in(hc_json_get(recording, "result"), "outcome");
        if (recording.node && !has_result)
            hc_fail(&error, HC_ERROR_FORMAT, "the recording has no \"result\"");
        if (has_result) json_array_append_new(rows, row_of(args, args->files[i], recording));
        hc_json_release(recording);
        if (has_result) continue;
        json_decref(rows);
        return report_failure(args->files[i], &error);
    }
    if (args->json) return print_json(json_pack("{so}", "runs", rows));
    print_table(rows);
    json_decref(rows);
    return EXIT_DONE;
}

static const cli_option PRICE_IN = {.name = "price-in",
                                    .value = "N",
                                    .help = "what a million tokens of prompt cost",
                                    STORE(parse_optional, price_in),
                                    .high = 1e9};
static const cli_option PRICE_OUT = {.name = "price-out",
                                     .value = "N",
                                     .help = "what a million tokens of reply cost",
                                     STORE(parse_optional, price_out),
                                     .high = 1e9};

const cli_command COMPARE_COMMAND = {
    .name = "compare",
    .summary = "set recordings side by side",
    .details = "Prints a row for each recording. A run that the wall follower finished for a model is\n"
               "\"fallback\" with that driver's result, and the last column is the share of game time that\n"
               "it drove. \"invalid\" counts the model's malformed replies, and \"errors\" its server's.",
    .operand = "FILE",
    .takes_more_files = true,
    .options = {&PRICE_IN, &PRICE_OUT, &JSON_OPTION},
    .run = compare,
};
