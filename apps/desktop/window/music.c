/* Feeds SDL's resampler from a sound stream, and fades between pieces. */
#include "window/music.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { CHANNELS = 2, DECODED_FRAMES = 1024 };
static const float FADE_SECONDS = 0.5f;

void music_player_stop(music_player *player) {
    SDL_FreeAudioStream(player->converter);
    sound_stream_close(player->stream);
    free(player->bytes);
    *player = (music_player){0};
}

/* One that cannot be played is silent. It was checked when its level was loaded. */
static void start(music_player *player, hc_music music, float gain, int rate) {
    music_player_stop(player);
    player->id = music.id;
    player->gain = gain;
    player->bytes = music.size ? malloc(music.size) : NULL;
    if (!player->bytes) return;
    hc_pcm format;
    player->stream =
        sound_stream_open(memcpy(player->bytes, music.bytes, music.size), music.size, &format, NULL);
    if (!player->stream) return;
    player->channels = format.channels;
    player->converter =
        SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)format.channels, format.rate, AUDIO_F32SYS, CHANNELS, rate);
}

/* A damaged part is passed over. */
static bool decode_more(music_player *player) {
    enum { MOST_TRIES = 8 };
    int16_t decoded[DECODED_FRAMES * CHANNELS];
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        int frames = sound_stream_read(player->stream, decoded, DECODED_FRAMES);
        if (frames > 0)
            return SDL_AudioStreamPut(player->converter, decoded,
                                      frames * player->channels * (int)sizeof *decoded) == 0;
        if (frames == 0 && !sound_stream_rewind(player->stream)) break;
    }
    return false;
}

void music_player_mix(music_player *player, hc_music wanted, float gain, int rate, float *samples,
                      int frames) {
    if (wanted.id != player->id && (player->gain == 0 || !player->converter))
        start(player, wanted, gain, rate);
    float goal = wanted.id == player->id ? gain : 0, step = 1 / (FADE_SECONDS * (float)rate);
    if (!player->converter || (goal == 0 && player->gain == 0)) return;
    for (float *end = samples + (ptrdiff_t)frames * CHANNELS; samples < end;) {
        float piece[DECODED_FRAMES * CHANNELS];
        int most = hc_mini((int)(end - samples), DECODED_FRAMES * CHANNELS) * (int)sizeof(float);
        int count = SDL_AudioStreamGet(player->converter, piece, most) / (int)sizeof(float);
        if (count <= 0 && !decode_more(player)) return;
        for (int i = 0; i < count; i++, samples++) {
            if (i % CHANNELS == 0) player->gain = hc_approach(player->gain, goal, step);
            *samples = hc_clampf(*samples + piece[i] * player->gain, -1, 1);
        }
    }
}
