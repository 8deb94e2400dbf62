/* Opens SDL's audio device, and keeps its queue filled. */
#include "window/audio.h"

#include "base/maths.h"

enum { CHANNELS = 2, DEVICE_FRAMES = 512, CHUNK_FRAMES = 256 };

/* Seconds queued. With less, one late frame would click; with more, sound lags the picture. */
static const float MIN_LEAD = 0.025f;
static const float MAX_LEAD = 0.12f;

SDL_AudioDeviceID window_audio_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
    SDL_AudioSpec spec = {
        .freq = WINDOW_SAMPLE_RATE, .format = AUDIO_F32SYS, .channels = CHANNELS, .samples = DEVICE_FRAMES};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
    if (device) SDL_PauseAudioDevice(device, false);
    return device;
}

void window_audio_feed(SDL_AudioDeviceID device, hc_game *game, double frame_seconds) {
    if (!device) return;
    float lead = hc_clampf(2 * (float)frame_seconds, MIN_LEAD, MAX_LEAD);
    int wanted = DEVICE_FRAMES + (int)(lead * WINDOW_SAMPLE_RATE);
    int queued = (int)(SDL_GetQueuedAudioSize(device) / (CHANNELS * sizeof(float)));
    for (; queued < wanted; queued += CHUNK_FRAMES) {
        float samples[CHUNK_FRAMES * CHANNELS];
        hc_game_mix(game, samples, CHUNK_FRAMES);
        SDL_QueueAudio(device, samples, sizeof samples);
    }
}
