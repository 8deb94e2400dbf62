/* The window itself. It shows the game's frame scaled by a whole number. */
#ifndef DESKTOP_WINDOW_SCREEN_H
#define DESKTOP_WINDOW_SCREEN_H

#include <SDL.h>

#include "game/game.h"

/* Starts zeroed. */
typedef struct window_screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    int width, height;      /* in device pixels, as last measured */
    float pixels_per_point; /* SDL places the mouse in points */
} window_screen;

/* A width of 0 picks a size that suits the desktop. Close it even if this fails. */
bool window_screen_open(window_screen *screen, int width, int height, bool full_screen, hc_error *error);
void window_screen_close(window_screen *screen);

bool window_screen_show(window_screen *screen, hc_screen_image image, hc_error *error);
/* A made game's title does not name Hullcast. */
void window_screen_set_caption(window_screen *screen, const char *caption, bool is_made_game);

/* Frees the pixels, which may be NULL. */
void window_screen_set_icon(window_screen *screen, hc_bitmap icon);

bool window_screen_is_full(const window_screen *screen);
void window_screen_set_full(window_screen *screen, bool full_screen);

/* Returns whether its size has changed. */
bool window_screen_measure(window_screen *screen);

/* Waits out the rest of a frame that has taken this long so far. */
void window_screen_pace(const window_screen *screen, double seconds);

#endif
