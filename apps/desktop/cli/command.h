/* A command is a table: its name, its options and the function that runs it. Parsing and help both read
 * that table, so they cannot disagree. */
#ifndef DESKTOP_CLI_COMMAND_H
#define DESKTOP_CLI_COMMAND_H

#include <limits.h>

#include "base/text.h"
#include "files/files.h"
#include "hullcast/hullcast.h"
#include "replay/saves/saved_game.h"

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

enum { MAX_TIMED_ORDERS = 64 };

typedef struct timed_order {
    uint32_t tick;
    const char *text;
} timed_order;

/* Sorted by time; ties stay in the order given. */
typedef struct order_list {
    int count;
    timed_order items[MAX_TIMED_ORDERS];
} order_list;

typedef struct model_args {
    const char *endpoint, *name;
    int api; /* hc_model_protocol */
    optional_number calls, tokens, seconds, call_seconds;
    int reply_tokens;
    bool no_fallback, vision;
} model_args;

enum { MAX_NAMES = 64 };

/* The values of an option that may be repeated. */
typedef struct name_list {
    int count;
    const char *items[MAX_NAMES + 1]; /* up to a NULL */
} name_list;

enum { MAX_FILES = 1024 };

/* The parsed command line, for every command. An option that is not given, and has no default, is zero. */
typedef struct cli_args {
    const char *level_name, *file;
    const char *files[MAX_FILES]; /* all of them, where a command takes several */
    int file_count;
    name_list walls;          /* layers of a Tiled map */
    name_list shared_folders; /* folders whose pictures may be sent with the level */
    hc_level *level;          /* freed after the command, unless the command takes it and sets NULL */
    struct game_source *game; /* likewise */
    const char *level_choice; /* --level */
    int game_level;           /* the one level of the game that was named, from 1; or 0 */
    char game_level_path[PATH_MAX];
    const char *saved_path; /* LEVEL as it was given, if it is a saved game; or NULL */
    hc_saved_game saved;
    const char *save; /* --save */
    int difficulty;
    uint64_t seed;
    bool json;
    const char *output;
    frame_size size;
    int simd; /* hc_simd */
    bool scalar, gpu;
    viewpoint at;
    int view;  /* hc_screenshot_view, or past those a screen of a game */
    int guard; /* from 1 */
    bool bare, fisheye, no_fog;
    double fov, pitch, eye;
    int driver; /* hc_driver_kind */
    double seconds;
    optional_number time_limit; /* in seconds, where the default depends on the driver */
    order_list orders;
    const char *memory;
    optional_number curiosity;
    bool no_eye, explain, handicap;
    int style; /* an hc_pilot_style plus 1, or 0 if none was given */
    optional_seed first_seed;
    int count;
    int way, grade; /* of playing, from 1; and of ships */
    int practice;   /* seeds */
    int port;
    int chapter; /* of a host's board, from 1; or 0 */
    const char *bind, *code, *name;
    bool headless;
    bool watch;
    model_args model;
    optional_number price_in, price_out;
    const char *record, *wolf_folder;
    bool verify;
    optional_number moment; /* seconds into a recording */
} cli_args;

typedef struct cli_option cli_option;

/* Reads `text` into `field`. HC_ERROR_LIMIT is bad input, and any other error is wrong usage. */
typedef bool value_parser(const cli_option *option, const char *text, void *field, hc_error *error);

struct cli_option {
    const char *name;
    char letter;       /* its short form, if it has one */
    const char *value; /* what help calls its value; NULL for a flag */
    const char *help;
    const char *default_value; /* its default, parsed as if it had been given first */
    bool required;
    value_parser *parse;
    size_t field;                     /* an offset in `cli_args` */
    double low, high;                 /* of a number */
    hc_file_kind writes;              /* the kind of file, if the value is an output's path */
    const char *(*choice)(int index); /* the words allowed, from 0, then NULL */
};

/* Inside a cli_option's initialiser: its parser, and the member that it sets. */
#define STORE(parser, member) .parse = (parser), .field = offsetof(cli_args, member)

typedef enum level_use { LEVEL_UNUSED, LEVEL_OPTIONAL, LEVEL_REQUIRED } level_use;

enum { MAX_OPTIONS = 24, MAX_LEVEL_OPTIONS = 3 };

typedef enum game_use {
    GAME_ONE_LEVEL, /* where LEVEL is a game, the command is given the level that --level names */
    GAME_WHOLE,     /* it is given the game, not yet checked, and no level */
    GAME_OPERAND,   /* the same, for its operand */
} game_use;

typedef struct cli_command {
    const char *name; /* one word, or a group's and its own: "bench cast" */
    const char *summary;
    const char *details; /* for its own help */
    level_use level;
    game_use game;
    bool shares_level; /* it puts the level in recordings, or sends it to guests */
    bool takes_more_files, operand_is_optional;
    const char *operand; /* help's name for an argument that is not a level, which goes in `file` */
    const cli_option *options[MAX_OPTIONS + 1]; /* up to the first NULL */
    exit_status (*run)(cli_args *args);
} cli_command;

#endif
