/* Inside a package. Each file calls only those whose functions are declared above its own, and package.c may
 * call them all. */
#ifndef HC_PACKAGE_STATE_H
#define HC_PACKAGE_STATE_H

#include "package/package.h"

/* A file that the host has. */
typedef struct hc_listed_file {
    const char *name; /* the host's */
    const char *path; /* as hc_package_path writes it */
    const char *key;  /* the path in capitals, with its accents decomposed */
    uint64_t size;
    int named_as; /* one more than its place among the files that the game names, or 0 */
} hc_listed_file;

/* A `key: value` line of a level's header. Its files are spelt as paths from the top of the game. */
typedef struct hc_header_line {
    hc_span key, value;
    int number;
    /* Of a shared line, in the levels that have been checked: */
    bool has_effect;
    const char *warning;
} hc_header_line;

/* An array that doubles. It starts zeroed. */
typedef struct hc_list {
    void *items;
    int count, capacity;
} hc_list;

typedef struct hc_package_stage {
    const hc_listed_file *file; /* NULL if it is missing */
    const char *path;
    int line;       /* where game.txt lists it */
    hc_list header; /* of hc_header_line */
    hc_span grid;   /* all that follows the header; it has no start if the level was not read */
    int grid_line;
    const char *title;
} hc_package_stage;

typedef struct hc_story_draft {
    hc_text text;
    hc_package_story story;
} hc_story_draft;

/* A picture or music that game.txt names for the title, a story or the ending. */
typedef struct hc_screen_file {
    const hc_listed_file *file;
    hc_package_role role;
    int line;
    hc_bitmap picture;
    hc_music music;
} hc_screen_file;

struct hc_package {
    int other_holders;
    hc_package_source source;
    hc_texture_loader loader; /* the source's, behind the check on paths */
    const char *map_path;     /* the grid map being converted, whose files start from its folder */
    hc_list blocks;           /* of memory, to free */
    bool out_of_memory;

    hc_listed_file *listed; /* sorted by key */
    int listed_count;
    hc_list files; /* of hc_package_file */
    uint64_t bytes;
    hc_list faults; /* of hc_package_fault */
    int error_count;
    bool is_checked;

    const char *manifest_path, *name;
    char id[HC_PACKAGE_ID_SIZE];
    hc_package_about about;
    uint32_t extras;
    hc_list shared;       /* of hc_header_line */
    hc_list screen_files; /* of hc_screen_file */
    hc_list rewording;    /* of hc_header_line, with the key's text alone */
    hc_wording wording;
    int level_count;
    hc_package_stage levels[HC_MAX_PACKAGE_LEVELS];
    hc_story_draft stories[HC_MAX_PACKAGE_LEVELS + 1]; /* the last level's is followed by the ending */
    hc_text credits;
};

/* memory.c. A failure sets `out_of_memory`, which opening reports at its end. */

/* A zeroed item at the end, or NULL. */
void *hc_package_append(hc_package *package, hc_list *list, size_t item_size);
/* Has memory from malloc() freed with the package. Returns it, or frees it now and returns NULL. */
void *hc_package_own(hc_package *package, void *block);
/* Terminated strings that last as long as the package. They are empty after a failure. */
const char *hc_package_keep(hc_package *package, hc_text *text);
const char *hc_package_copy(hc_package *package, hc_span text);

/* faults.c */

typedef struct hc_package_place {
    const char *file;
    int line;
} hc_package_place;

/* Notes an error or a warning once, in its order. */
void hc_package_add_fault(hc_package *package, hc_package_place place, const hc_error *error,
                          bool is_warning);
void hc_package_refuse(hc_package *package, hc_package_place place, const char *format, ...) HC_PRINTF(3);
/* Whether an error only repeats one that was noted at that place for a file that cannot be found. */
bool hc_package_has_file_error(const hc_package *package, hc_package_place place, const hc_error *error);
static inline bool hc_package_has_enough_faults(const hc_package *package) {
    return package->error_count >= HC_MAX_PACKAGE_FAULTS || package->out_of_memory;
}

/* paths.c */

/* Text in capitals with its accents decomposed, to compare by. */
void hc_text_append_folded(hc_text *text, hc_span words);
bool hc_package_index(hc_package *package, hc_error *error);
/* The listed file at a path, which starts from the folder of `from` or else from the top. */
hc_listed_file *hc_package_find(hc_package *package, const char *from, hc_span path, hc_error *error);
/* The same for a file that the game names at `place`: it is counted, or its fault is noted. */
const hc_listed_file *hc_package_use(hc_package *package, hc_package_place place, hc_span path,
                                     hc_package_role role);

/* loader.c */

bool hc_package_open_loader(hc_package *package, hc_error *error);
/* Loads the screens' files, and notes their faults. */
void hc_package_check_screens(hc_package *package);

/* saved_text.c */

/* Text from UTF-16 as UTF-8. Any other comes back as it is, less its byte order mark. */
hc_span hc_package_decode(hc_package *package, hc_span bytes);
/* As in `at`, `hint` and `on` lines, of which a level may have many with one key. */
bool hc_package_key_has_places(hc_span key);
/* A line of game.txt without what a spreadsheet adds: quotes, empty cells, and a separator for the colon. */
hc_span hc_package_plain_line(hc_package *package, hc_span line);

/* wording.c */

/* Checks a `word` line, and keeps it for hc_package_finish_wording. */
void hc_package_reword(hc_package *package, hc_header_line line);
void hc_package_finish_wording(hc_package *package);

/* level_text.c */

/* Whether a key that begins with this word belongs to a level's header. */
bool hc_package_is_header_word(hc_span word);
/* Adds a line to a header, having found the files that it names. */
void hc_package_add_header_line(hc_package *package, hc_list *header, const char *file, hc_header_line line);
void hc_package_read_levels(hc_package *package);

/* Where a line of composed text was written. One of the defaults has neither. */
typedef struct hc_line_origin {
    hc_header_line *shared;
    int own;
} hc_line_origin;

/* A level's text with the shared lines and the defaults in its header. */
typedef struct hc_composed_level {
    const hc_package_stage *stage;
    hc_text text;
    hc_list origins; /* of hc_line_origin, for each line of the header */
} hc_composed_level;

/* Release it whether or not this succeeds. */
bool hc_package_compose(hc_package *package, int index, hc_composed_level *composed, hc_error *error);
void hc_composed_level_release(hc_composed_level *composed);
hc_line_origin hc_composed_origin(const hc_composed_level *composed, int line);

/* manifest.c */

void hc_package_read_manifest(hc_package *package, hc_span text);

#endif
