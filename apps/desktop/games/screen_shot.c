/* Runs the game with no window and no saves, and scales its frame as a window would. */
#include "games/screen_shot.h"

#include "base/error.h"

/* Long enough for a screen to fade in. */
static const double SETTLING_SECONDS = 1.5;

hc_color *screen_shot_draw(hc_game_desc desc, int width, int height, double seconds, hc_error *error) {
    desc.sample_rate = 48000;
    hc_game *game = hc_game_create(&desc, error);
    bool is_ready = game && hc_game_resize(game, width, height, error);
    hc_color *pixels = is_ready ? hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error) : NULL;
    for (int left = (int)((SETTLING_SECONDS + seconds) * HC_TICK_RATE); pixels && left > 0; left--)
        hc_game_advance(game, 1.0 / HC_TICK_RATE);
    hc_screen_image image = pixels ? hc_game_draw(game) : (hc_screen_image){0};
    for (int y = 0; pixels && y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] = image.pixels[y / image.scale * image.width + x / image.scale];
    hc_game_destroy(game);
    return pixels;
}
