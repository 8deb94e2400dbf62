/* Plays the game's music in a loop, decoding it as it goes. */
#ifndef DESKTOP_WINDOW_MUSIC_H
#define DESKTOP_WINDOW_MUSIC_H

#include <SDL.h>

#include "files/sound_codec.h"

/* Starts zeroed. */
typedef struct music_player {
    uint64_t id;
    void *bytes; /* a copy, since the level may go while it fades */
    sound_stream *stream;
    int channels;
    SDL_AudioStream *converter;
    float gain;
} music_player;

/* Adds it to pairs of samples. When `wanted` changes, the last fades out and the new one starts. */
void music_player_mix(music_player *player, hc_music wanted, float gain, int rate, float *samples,
                      int frames);

void music_player_stop(music_player *player);

#endif
