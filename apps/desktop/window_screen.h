/* The window itself, showing the game's small picture in whole, crisp pixels. */
#ifndef HULLCAST_DESKTOP_WINDOW_SCREEN_H
#define HULLCAST_DESKTOP_WINDOW_SCREEN_H

#include <SDL.h>

#include "game/game.h"

/* Starts zeroed. */
typedef struct window_screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
} window_screen;

/* A width of 0 picks a size that suits the desktop. Close it even if this fails. */
bool window_screen_open(window_screen *screen, int width, int height, bool full_screen, hc_error *error);
void window_screen_close(window_screen *screen);

bool window_screen_show(window_screen *screen, hc_screen_image image, hc_error *error);
void window_screen_set_caption(window_screen *screen, const char *caption);

bool window_screen_is_full(const window_screen *screen);
void window_screen_set_full(window_screen *screen, bool full_screen);

/* Frames a second that the window's monitor shows. */
int window_screen_refresh_rate(const window_screen *screen);

#endif
