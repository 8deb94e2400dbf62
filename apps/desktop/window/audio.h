/* Sound is mixed on the game's thread and queued a little ahead of the device, so nothing needs a lock. */
#ifndef DESKTOP_WINDOW_AUDIO_H
#define DESKTOP_WINDOW_AUDIO_H

#include <SDL.h>

#include "game/game.h"
#include "window/music.h"

enum { WINDOW_SAMPLE_RATE = 48000 };

typedef struct window_audio {
    SDL_AudioDeviceID device; /* 0 where there is none, and the game is then silent. SDL_Quit closes it */
    music_player music;
} window_audio;

window_audio window_audio_open(void);

/* Queues enough to outlast the next frame, if it takes about as long as the last. */
void window_audio_feed(window_audio *audio, hc_game *game, double frame_seconds);

#endif
