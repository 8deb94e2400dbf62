/* A saved game: a run in mid-play, as lines of `key: value` that end with a checksum. It names its level, and
 * may hold its text. docs/saves.md has the format. */
#ifndef HC_REPLAY_SAVED_GAME_H
#define HC_REPLAY_SAVED_GAME_H

#include "base/text.h"
#include "hullcast/world.h"

#define HC_SAVED_GAME_MARK "hullcast saved game"

enum { HC_SAVED_GAME_VERSION = 1, HC_MAX_SAVED_GAME_BYTES = 16 << 20 };

/* The values are stored. */
typedef enum hc_saved_mode {
    HC_SAVED_FREE_PLAY,
    HC_SAVED_CONTRACT,
    HC_SAVED_EPISODE,
    HC_SAVED_MADE
} hc_saved_mode;

/* A number or a span that the text lacks is zero. Spans are bytes, with a terminator after them once read. */
typedef struct hc_saved_game {
    uint64_t owner, order; /* of a stored run: the window that last played it, and higher for the later */
    uint64_t mode;         /* hc_saved_mode */
    uint64_t level_hash, difficulty, seed;
    uint64_t practice;     /* 1 if the player has had help */
    uint64_t board;        /* a contract's */
    uint64_t floor, lives; /* an episode's; `floor` is also a made game's level, from 0 */
    uint64_t source;      /* the career's seed, or a hash of an episode's files or a made game's checkpoint */
    uint64_t ticks;       /* played so far, for a list to show */
    hc_span level, title; /* its name, and what players know it as */
    bool holds_level;     /* asks the writer for `level_text`, which it leaves out if large or with files */
    hc_span level_text;
    hc_span opening;       /* as hc_put_start_state writes it */
    hc_span seen, journal; /* the explored cells, and the debrief's story */
    hc_span state;
    char *memory; /* which the spans are in, once read; release it with free() */
} hc_saved_game;

/* Whether text is meant as a saved game, damaged or not. */
bool hc_is_saved_game(hc_span text);

/* The level's hash, title and text, the ticks and the state are the world's. The caller frees the text. */
char *hc_saved_game_write(hc_saved_game saved, const hc_world *world, hc_error *error);

/* One from a later version is HC_ERROR_LIMIT. */
bool hc_saved_game_read(hc_saved_game *saved, hc_span text, hc_error *error);

/* The level as it was when the game was saved, whatever its name now stands for. It needs `level_text`. */
hc_level *hc_saved_game_level(const hc_saved_game *saved, hc_error *error);

/* Fills a new world with the saved state. If that fails, or the world is NULL, it destroys the world and
 * returns NULL. A level that has changed is HC_ERROR_MISSING, and the state of a later release
 * HC_ERROR_LIMIT. */
hc_world *hc_saved_game_restore(const hc_saved_game *saved, hc_world *world, hc_error *error);

#endif
