/* The event loop of the replay window. */
#include "window/replay.h"

#include "os/clock.h"
#include "window/screen.h"

/* Returns false once the user has asked to leave. */
static bool take_events(hc_replay_viewer *viewer, float pixels_per_point) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) return false;
        if (event.type == SDL_KEYDOWN) hc_replay_viewer_key(viewer, event.key.keysym.scancode);
        else if (event.type == SDL_MOUSEMOTION)
            hc_replay_viewer_point(viewer, HC_TOUCH_MOVE, (float)event.motion.x * pixels_per_point,
                                   (float)event.motion.y * pixels_per_point);
        else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
            hc_replay_viewer_point(viewer, event.type == SDL_MOUSEBUTTONUP ? HC_TOUCH_UP : HC_TOUCH_DOWN,
                                   (float)event.button.x * pixels_per_point,
                                   (float)event.button.y * pixels_per_point);
    }
    return true;
}

static bool run(hc_replay_viewer *viewer, window_screen *screen, hc_error *error) {
    for (double last = clock_seconds(); take_events(viewer, screen->pixels_per_point);) {
        double now = clock_seconds();
        if (window_screen_measure(screen) &&
            !hc_replay_viewer_resize(viewer, screen->width, screen->height, error))
            return false;
        hc_replay_viewer_advance(viewer, now - last);
        if (!window_screen_show(screen, hc_replay_viewer_draw(viewer), error)) return false;
        window_screen_set_caption(screen, hc_replay_viewer_caption(viewer).text, false);
        window_screen_pace(screen, clock_seconds() - now);
        last = now;
    }
    return true;
}

bool window_replay(hc_replay_viewer *viewer, int width, int height, hc_error *error) {
    window_screen screen = {0};
    bool played = window_screen_open(&screen, width, height, false, error) && run(viewer, &screen, error);
    window_screen_close(&screen);
    SDL_Quit();
    return played;
}
