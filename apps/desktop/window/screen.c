/* The SDL window, renderer and texture, and frame pacing. */
#include "window/screen.h"

#include <unistd.h>

#include "base/error.h"
#include "base/maths.h"

enum {
    BASE_WIDTH = 320,
    BASE_HEIGHT = 200,
    PREFERRED_SCALE = 4,
    TITLE_BAR_HEIGHT = 40,
    DEFAULT_REFRESH_RATE = 60,
    BACKGROUND_RATE = 15, /* frames a second while minimised */
};

static bool fail(hc_error *error, const char *action) {
    return hc_fail(error, HC_ERROR_SYSTEM, "cannot %s: %s", action, SDL_GetError());
}

static int scale_that_fits(void) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return PREFERRED_SCALE;
    int scale = hc_mini(desktop.w / BASE_WIDTH, (desktop.h - TITLE_BAR_HEIGHT) / BASE_HEIGHT);
    return hc_clampi(scale, 1, PREFERRED_SCALE);
}

/* With no graphics card, OpenGL is emulated: much slower to start, and to draw with, than plain copies. */
static void avoid_emulated_graphics(void) {
    bool has_card = access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0;
    if (has_card || SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

static bool start_video(hc_error *error) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(error, "open the display");
    /* When no desktop answers, SDL falls back on a driver that shows nothing. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !SDL_getenv("SDL_VIDEODRIVER"))
        return hc_fail(error, HC_ERROR_SYSTEM, "cannot open the display; `hullcast serve` needs none");
    avoid_emulated_graphics();
    /* Otherwise a held key brings up the input method. */
    SDL_StopTextInput();
    return true;
}

bool window_screen_open(window_screen *screen, int width, int height, bool full_screen, hc_error *error) {
    if (!start_video(error)) return false;
    if (width == 0) {
        int scale = scale_that_fits();
        width = BASE_WIDTH * scale;
        height = BASE_HEIGHT * scale;
    }
    /* Hidden at first, because creating a renderer may recreate the window. */
    uint32_t flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (full_screen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    screen->window =
        SDL_CreateWindow("Hullcast", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
    if (!screen->window) return fail(error, "open a window");
    SDL_SetWindowMinimumSize(screen->window, hc_mini(width, BASE_WIDTH), hc_mini(height, BASE_HEIGHT));

    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    screen->renderer = SDL_CreateRenderer(screen->window, -1, 0);
    if (!screen->renderer) return fail(error, "draw in the window");
    SDL_ShowWindow(screen->window);
    return true;
}

void window_screen_close(window_screen *screen) {
    if (screen->renderer) SDL_DestroyRenderer(screen->renderer);
    if (screen->window) SDL_DestroyWindow(screen->window);
    *screen = (window_screen){0};
}

static bool fit_texture(window_screen *screen, int width, int height) {
    if (screen->texture && width == screen->texture_width && height == screen->texture_height) return true;
    if (screen->texture) SDL_DestroyTexture(screen->texture);
    screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                        width, height);
    screen->texture_width = width;
    screen->texture_height = height;
    return screen->texture && SDL_SetTextureScaleMode(screen->texture, SDL_ScaleModeNearest) == 0;
}

bool window_screen_show(window_screen *screen, hc_screen_image image, hc_error *error) {
    if (!fit_texture(screen, image.width, image.height)) return fail(error, "make a texture");
    SDL_UpdateTexture(screen->texture, NULL, image.pixels, image.width * (int)sizeof *image.pixels);
    SDL_Rect place = {.w = image.width * image.scale, .h = image.height * image.scale};
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, &place);
    SDL_RenderPresent(screen->renderer);
    return true;
}

void window_screen_set_caption(window_screen *screen, const char *caption, bool is_made_game) {
    char title[512];
    SDL_snprintf(title, sizeof title, "%s%s", is_made_game ? "" : "Hullcast: ", caption);
    if (SDL_strcmp(title, SDL_GetWindowTitle(screen->window)) != 0) SDL_SetWindowTitle(screen->window, title);
}

void window_screen_set_icon(window_screen *screen, hc_bitmap icon) {
    SDL_Surface *surface = icon.pixels && screen->window
                               ? SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels, icon.width, icon.height, 32,
                                                                    4 * icon.width, SDL_PIXELFORMAT_RGBA32)
                               : NULL;
    if (surface) SDL_SetWindowIcon(screen->window, surface);
    SDL_FreeSurface(surface);
    free(icon.pixels);
}

bool window_screen_is_full(const window_screen *screen) {
    return SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN;
}

void window_screen_set_full(window_screen *screen, bool full_screen) {
    SDL_SetWindowFullscreen(screen->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static int refresh_rate(const window_screen *screen) {
    SDL_DisplayMode mode;
    bool known = SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_REFRESH_RATE;
}

/* A frame limiter, since a driver can promise vsync and not wait. It waits a little under one refresh, so
 * it never fights real vsync. */
void window_screen_pace(const window_screen *screen, double seconds) {
    bool minimised = SDL_GetWindowFlags(screen->window) & SDL_WINDOW_MINIMIZED;
    double milliseconds_left = 1000 * (0.9 / (minimised ? BACKGROUND_RATE : refresh_rate(screen)) - seconds);
    if (milliseconds_left >= 1) SDL_Delay((uint32_t)milliseconds_left);
}

bool window_screen_measure(window_screen *screen) {
    int width = 0, height = 0, points_across = 0;
    SDL_GetRendererOutputSize(screen->renderer, &width, &height);
    SDL_GetWindowSize(screen->window, &points_across, NULL);
    if (width <= 0 || height <= 0) return false;
    screen->pixels_per_point = (float)width / (float)points_across;
    width = hc_mini(width, HC_MAX_FRAME_WIDTH);
    height = hc_mini(height, HC_MAX_FRAME_HEIGHT);
    bool changed = width != screen->width || height != screen->height;
    screen->width = width;
    screen->height = height;
    return changed;
}
