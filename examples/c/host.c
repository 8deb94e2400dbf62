/* A window, a speaker and a clock, on SDL. */
#include <stdio.h>

#include "common.h"

enum { RATE = 48000, BLOCK = 512, BLOCKS_AHEAD = 4, MOST_TICKS_DUE = 8 };

bool host_open(host *h, const char *title) {
    static hc_color pixels[WIDTH * HEIGHT];
    hc_error error;
    *h = (host){.art = hc_art_create(&error), .screen = {WIDTH, HEIGHT, pixels}};
    if (h->art) h->renderer = hc_renderer_create(&(hc_renderer_desc){.art = h->art, WIDTH, HEIGHT}, &error);
    if (h->renderer) h->audio = hc_audio_create(h->art, RATE, &error);
    if (!h->audio) return fprintf(stderr, "%s\n", error.message), false;

    h->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 2 * WIDTH, 2 * HEIGHT, 0);
    h->surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, WIDTH, HEIGHT, 32, 4 * WIDTH, SDL_PIXELFORMAT_RGBA32);
    if (!h->window || !h->surface) return fprintf(stderr, "%s\n", SDL_GetError()), false;

    /* With no speaker it plays on in silence. */
    SDL_AudioSpec wanted = {.freq = RATE, .format = AUDIO_F32SYS, .channels = 2, .samples = BLOCK};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) h->speaker = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    SDL_PauseAudioDevice(h->speaker, 0);
    h->start = SDL_GetTicks64();
    return true;
}

void host_close(host *h) {
    SDL_FreeSurface(h->surface);
    SDL_Quit();
    hc_audio_destroy(h->audio);
    hc_renderer_destroy(h->renderer);
    hc_art_destroy(h->art);
}

int host_present(host *h) {
    SDL_BlitScaled(h->surface, NULL, SDL_GetWindowSurface(h->window), NULL);
    SDL_UpdateWindowSurface(h->window);
    float samples[2 * BLOCK];
    for (int i = 0; h->speaker && i < BLOCKS_AHEAD; i++) {
        if (SDL_GetQueuedAudioSize(h->speaker) >= BLOCKS_AHEAD * sizeof samples) break;
        hc_audio_mix(h->audio, samples, BLOCK);
        SDL_QueueAudio(h->speaker, samples, sizeof samples);
    }
    SDL_Delay(8);
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return -1;
    Uint64 due = (SDL_GetTicks64() - h->start) * HC_TICK_RATE / 1000 - h->ticks;
    h->ticks += due;
    return (int)SDL_min(due, MOST_TICKS_DUE);
}

int host_axis(SDL_Scancode plus, SDL_Scancode minus) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    return held[plus] - held[minus];
}
