#include "window_replay.h"

#include "bench/race.h"
#include "window_screen.h"

/* Returns false once the user has asked to leave. */
static bool take_events(hc_theater *theater, float pixels_per_point) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) return false;
        if (event.type == SDL_KEYDOWN) hc_theater_key(theater, event.key.keysym.scancode);
        else if (event.type == SDL_MOUSEMOTION)
            hc_theater_point(theater, HC_TOUCH_MOVE, (float)event.motion.x * pixels_per_point,
                             (float)event.motion.y * pixels_per_point);
        else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
            hc_theater_point(theater, event.type == SDL_MOUSEBUTTONUP ? HC_TOUCH_UP : HC_TOUCH_DOWN,
                             (float)event.button.x * pixels_per_point,
                             (float)event.button.y * pixels_per_point);
    }
    return true;
}

static bool run(hc_theater *theater, window_screen *screen, hc_error *error) {
    for (double last = race_clock(); take_events(theater, screen->pixels_per_point);) {
        double now = race_clock();
        if (window_screen_measure(screen) &&
            !hc_theater_resize(theater, screen->width, screen->height, error))
            return false;
        hc_theater_advance(theater, now - last);
        if (!window_screen_show(screen, hc_theater_draw(theater), error)) return false;
        window_screen_set_caption(screen, hc_theater_caption(theater).text);
        window_screen_pace(screen, race_clock() - now);
        last = now;
    }
    return true;
}

bool window_replay(hc_theater *theater, int width, int height, hc_error *error) {
    window_screen screen = {0};
    bool played = window_screen_open(&screen, width, height, false, error) && run(theater, &screen, error);
    window_screen_close(&screen);
    SDL_Quit();
    return played;
}
