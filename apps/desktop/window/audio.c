/* Opens SDL's audio device, and keeps its queue filled. */
#include "window/audio.h"

#include "base/maths.h"

enum { CHANNELS = 2, DEVICE_FRAMES = 512, CHUNK_FRAMES = 256 };

/* Seconds queued. With less, one late frame would click; with more, sound lags the picture. */
static const float MIN_LEAD = 0.025f;
static const float MAX_LEAD = 0.12f;

window_audio window_audio_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return (window_audio){0};
    SDL_AudioSpec spec = {
        .freq = WINDOW_SAMPLE_RATE, .format = AUDIO_F32SYS, .channels = CHANNELS, .samples = DEVICE_FRAMES};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
    if (device) SDL_PauseAudioDevice(device, false);
    return (window_audio){.device = device};
}

void window_audio_feed(window_audio *audio, hc_game *game, double frame_seconds) {
    SDL_AudioDeviceID device = audio->device;
    if (!device) return;
    float lead = hc_clampf(2 * (float)frame_seconds, MIN_LEAD, MAX_LEAD);
    int wanted = DEVICE_FRAMES + (int)(lead * WINDOW_SAMPLE_RATE);
    int queued = (int)(SDL_GetQueuedAudioSize(device) / (CHANNELS * sizeof(float)));
    float gain;
    hc_music music = hc_game_music(game, &gain);
    for (; queued < wanted; queued += CHUNK_FRAMES) {
        float samples[CHUNK_FRAMES * CHANNELS];
        hc_game_mix(game, samples, CHUNK_FRAMES);
        music_player_mix(&audio->music, music, gain, WINDOW_SAMPLE_RATE, samples, CHUNK_FRAMES);
        SDL_QueueAudio(device, samples, sizeof samples);
    }
}
