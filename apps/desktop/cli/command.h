/* A command is a row of data: its name, its options and the function that does it. Parsing and help
 * both read those rows, so they cannot disagree. */
#ifndef DESKTOP_CLI_COMMAND_H
#define DESKTOP_CLI_COMMAND_H

#include "base/text.h"
#include "files/files.h"
#include "hullcast/hullcast.h"

typedef enum exit_status { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } exit_status;

typedef struct frame_size {
    int width, height;
} frame_size;

typedef struct viewpoint {
    bool given;
    hc_vec2 position;
    float angle;
} viewpoint;

typedef struct optional_number {
    bool given;
    double value;
} optional_number;

typedef struct optional_seed {
    bool given;
    uint64_t value;
} optional_seed;

enum { MOST_TIMED_ORDERS = 64 };

typedef struct timed_order {
    uint32_t tick;
    const char *text;
} timed_order;

/* Earliest first, and otherwise as given. */
typedef struct order_list {
    int count;
    timed_order items[MOST_TIMED_ORDERS];
} order_list;

typedef struct model_request {
    const char *endpoint, *name;
    int api; /* hc_model_protocol */
    optional_number calls, tokens, seconds, call_seconds;
    int reply_tokens;
    bool no_fallback;
} model_request;

enum { MOST_NAMES = 64 };

/* What an option that may be repeated was given. */
typedef struct name_list {
    int count;
    const char *items[MOST_NAMES + 1]; /* up to a NULL */
} name_list;

enum { MOST_FILES = 1024 };

/* Everything that a command line can ask for. What is not given, and has no preset, is zero. */
typedef struct request {
    const char *level_name, *file;
    const char *files[MOST_FILES]; /* all of them, where a command takes several */
    int file_count;
    name_list walls;          /* layers of a Tiled map */
    name_list shared_folders; /* whose pictures may travel with the level */
    hc_level *level;          /* freed after the command, unless it takes it and leaves NULL */
    int difficulty;
    uint64_t seed;
    bool json;
    const char *output;
    frame_size size;
    int simd; /* hc_simd */
    bool scalar, gpu;
    viewpoint at;
    int view;  /* hc_screenshot_view */
    int guard; /* from 1 */
    bool bare, fisheye, no_fog;
    double fov, pitch, eye;
    int driver; /* hc_driver_kind */
    double seconds;
    optional_number time_limit; /* in seconds, where the default depends on the driver */
    order_list orders;
    const char *memory;
    optional_number curiosity;
    bool no_eye, explain;
    optional_seed first_seed;
    int count;
    int practice; /* seeds */
    int port;
    const char *bind, *code, *name;
    bool headless;
    bool watch;
    model_request model;
    optional_number price_in, price_out;
    const char *record, *wolf_folder;
    bool verify;
    optional_number moment; /* seconds into a recording */
} request;

typedef struct cli_option cli_option;

/* Reads `text` into `field`. HC_ERROR_LIMIT is bad input, and any other error is wrong usage. */
typedef bool value_parser(const cli_option *option, const char *text, void *field, hc_error *error);

struct cli_option {
    const char *name;
    char letter;       /* its short form, if it has one */
    const char *value; /* what help calls its value; NULL for a flag */
    const char *help;
    const char *preset; /* parsed as if it had been given first */
    bool required;
    value_parser *parse;
    size_t field;                     /* an offset in `request` */
    double low, high;                 /* of a number */
    hc_file_kind writes;              /* what the file is, if the value is the path of an output */
    const char *(*choice)(int index); /* the words allowed, from 0, then NULL */
};

/* Inside a cli_option's initialiser: how its value is read, and where it goes. */
#define STORE(parser, member) .parse = (parser), .field = offsetof(request, member)

typedef enum level_use { LEVEL_UNUSED, LEVEL_OPTIONAL, LEVEL_REQUIRED } level_use;

enum { MOST_OPTIONS = 24, MOST_LEVEL_OPTIONS = 2 };

typedef struct cli_command {
    const char *name; /* one word, or a group's and its own: "bench cast" */
    const char *summary;
    const char *details; /* for its own help */
    level_use level;
    bool shares_level; /* in recordings, or with guests */
    bool takes_more_files;
    const char
        *operand; /* what help calls the word that it takes in place of a level, which goes in `file` */
    const cli_option *options[MOST_OPTIONS + 1]; /* up to the first NULL */
    exit_status (*run)(request *asked);
} cli_command;

#endif
