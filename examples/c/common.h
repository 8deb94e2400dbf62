/* What the examples with a window share: SDL's window and speaker, and pictures and sounds made by code. */
#ifndef EXAMPLES_COMMON_H
#define EXAMPLES_COMMON_H

#include <SDL.h>
#include <hullcast/hullcast.h>

enum { WIDTH = 480, HEIGHT = 300 };

/* The library draws into `screen` and mixes into `audio`. SDL only shows the one and plays the other. */
typedef struct host {
    hc_art *art;
    hc_renderer *renderer;
    hc_audio *audio;
    hc_bitmap screen;
    SDL_Window *window;
    SDL_Surface *surface;
    SDL_AudioDeviceID speaker;
    Uint64 start, ticks;
} host;

/* Prints the cause if it fails. Close it either way. */
bool host_open(host *h, const char *title);
void host_close(host *h);

/* Shows the screen, tops up the sound, and waits. Returns how many ticks are due, or -1 to quit. */
int host_present(host *h);

/* 1, 0 or -1, for a pair of keys. */
int host_axis(SDL_Scancode plus, SDL_Scancode minus);

/* Files for hc_memory_loader: hedge.png, turf.png, ghost.png, star.png, wand.png and chime.wav. A game would
 * decode real ones. */
const hc_memory_file *example_files(void);

#endif
