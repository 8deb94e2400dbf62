/* A picture of one of a game's screens, as a new player would see it. */
#ifndef DESKTOP_GAMES_SCREEN_SHOT_H
#define DESKTOP_GAMES_SCREEN_SHOT_H

#include "game/game.h"

/* Starts a game from the desc, whose package it then owns, lets `seconds` pass, and draws it in a window of
 * that size. The caller frees the pixels. */
hc_color *screen_shot_draw(hc_game_desc desc, int width, int height, double seconds, hc_error *error);

#endif
