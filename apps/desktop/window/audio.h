/* Sound is mixed on the game's thread and queued a little ahead of the device, so nothing needs a lock. */
#ifndef DESKTOP_WINDOW_AUDIO_H
#define DESKTOP_WINDOW_AUDIO_H

#include <SDL.h>

#include "game/game.h"

enum { WINDOW_SAMPLE_RATE = 48000 };

/* Returns 0 where there is no device, and the game is then silent. SDL_Quit closes it. */
SDL_AudioDeviceID window_audio_open(void);

/* Queues enough to outlast the next frame, if it takes about as long as the last. */
void window_audio_feed(SDL_AudioDeviceID device, hc_game *game, double frame_seconds);

#endif
