/* A stand-in host for tests of the game: a window of 640 x 400, and its files in memory. */
#ifndef TESTS_SUPPORT_GAME_H
#define TESTS_SUPPORT_GAME_H

#include "support.h"

#include "base/color.h"
#include "game/game.h"
#include "game/input/actions.h"

/* A long hall with nothing in it, and the player in the middle of its west end. */
extern const char HALL[];

typedef struct disk {
    /* Empty is no file. */
    char text[16384]; /* the settings */
    char progress[1024], kept_aside[1024];
    int saves;
    bool full;
} disk;

/* At the title. `level` is level text, or NULL for the default; `store` may be NULL. */
hc_game *game_at_title(const char *level, disk *store);

/* As the desktop and the page open it, with a built-in level's name or NULL. */
hc_game *game_as_launched(const char *name, disk *store);
/* In play, with settings given as the text of their file. */
hc_game *game_in_play(const char *level, const char *settings);

void tap_key(hc_game *game, int key);
void tap_pad(hc_game *game, hc_pad_button button);
void tap_screen(hc_game *game, hc_vec2 at);
void run_ticks(hc_game *game, int ticks);

/* Picks a menu's row by keyboard. */
void choose(hc_game *game, int row);

/* As the caption names it. Also draws it. */
void assert_screen(hc_game *game, const char *name);

/* A number in the stored career. */
long saved(const disk *store, const char *key);

/* In place of `old`, as a page that is reloaded opens it: at the title, with other entropy. */
hc_game *game_reloaded(hc_game *old, disk *store);

/* Answers the question that is showing. */
void say_yes(hc_game *game);

enum { PLAY_ROW, CONTRACTS_ROW, LEVEL_ROW, DIFFICULTY_ROW, SHIP_ROW, SETTINGS_ROW, CONTROLS_ROW, QUIT_ROW };

/* Plays by keyboard and mouse until there is an outcome, or the time is up. */
hc_outcome play_for(hc_game *game, int seconds);

typedef struct sighting {
    hc_camera camera;
    hc_hud hud;
    hc_vec2 enemy;
} sighting;

/* What the world holds now. */
sighting look_at(const hc_game *game);

uint64_t picture_hash(hc_game *game);

/* The loudest sample in the next quarter of a second. */
float loudness(hc_game *game);

#define assert_caption(game, text) assert_string_equal(hc_game_caption(game), text)

#endif
