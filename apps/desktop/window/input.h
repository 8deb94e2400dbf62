/* Passes SDL's keys, mouse, fingers and gamepads on to the game. */
#ifndef DESKTOP_WINDOW_INPUT_H
#define DESKTOP_WINDOW_INPUT_H

#include <SDL.h>

#include "game/game.h"

typedef struct window_input {
    hc_game *game;
    hc_vec2 pixels;          /* the window's size in device pixels */
    float pixels_per_point;  /* SDL places the mouse in points */
    SDL_GameController *pad; /* the one used last, or NULL */
} window_input;

/* Starts watching for gamepads, which can be slow. A machine that cannot have any is not an error. */
void window_input_open_pads(void);

/* Tells the game the keyboard's layout. */
void window_input_name_keys(const window_input *input);

void window_input_handle(window_input *input, const SDL_Event *event);

#endif
