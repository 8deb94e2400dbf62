#include "game/theater.h"

#include <stdlib.h>
#include <string.h>

#include "game/hud.h"
#include "game/pilot_view.h"
#include "game/theme.h"

enum { BAR_HEIGHT = 3, BAR_REACH = 26, LEAP_SECONDS = 5, HELP_SECONDS = 4, FASTEST = 16, SLOWEST = 8 };

bool hc_theater_open(hc_theater *theater, hc_recording *recording, const hc_level *level, hc_error *error) {
    *theater = (hc_theater){recording, level, hc_art_create(error), .speed = 1, .help_seconds = HELP_SECONDS};
    return theater->art && hc_theater_resize(theater, 320, 200, error);
}

void hc_theater_close(hc_theater *theater) {
    hc_display_close(&theater->display);
    hc_art_destroy(theater->art);
}

bool hc_theater_resize(hc_theater *theater, int width, int height, hc_error *error) {
    return hc_display_fit(&theater->display, theater->art, width, height, 1, error);
}

static double length_of(const hc_theater *theater) { return hc_recording_seconds(theater->recording); }

static void seek(hc_theater *theater, double seconds) {
    theater->seconds = fmin(fmax(seconds, 0), length_of(theater));
}

static void step(hc_theater *theater, int direction) {
    int index = hc_recording_step_at(theater->recording, theater->seconds - (direction < 0 ? 1e-4 : 0)) +
                (direction > 0);
    double t = hc_json_number(hc_json_get(hc_recording_step(theater->recording, index), "t"));
    theater->paused = true;
    seek(theater, isnan(t) ? direction * length_of(theater) : t);
}

void hc_theater_key(hc_theater *theater, int key) {
    switch (key) {
    case HC_SCAN_SPACE:
        theater->paused = !theater->paused;
        if (!theater->paused && theater->seconds == length_of(theater)) seek(theater, 0);
        break;
    case HC_SCAN_LEFT: seek(theater, theater->seconds - LEAP_SECONDS); break;
    case HC_SCAN_RIGHT: seek(theater, theater->seconds + LEAP_SECONDS); break;
    case HC_SCAN_LEFT_BRACKET: step(theater, -1); break;
    case HC_SCAN_RIGHT_BRACKET: step(theater, 1); break;
    case HC_SCAN_UP: theater->speed = fmin(theater->speed * 2, FASTEST); break;
    case HC_SCAN_DOWN: theater->speed = fmax(theater->speed / 2, 1.0 / SLOWEST); break;
    case HC_SCAN_HOME: seek(theater, 0); break;
    case HC_SCAN_END: seek(theater, length_of(theater)); break;
    default: theater->help_seconds = HELP_SECONDS;
    }
}

void hc_theater_point(hc_theater *theater, hc_touch_phase phase, float x, float y) {
    const hc_canvas *canvas = &theater->display.canvas;
    hc_vec2 at = hc_display_place(&theater->display, x, y);
    if (phase == HC_TOUCH_DOWN) theater->scrubbing = at.y > (float)(canvas->height - BAR_REACH);
    if (theater->scrubbing) seek(theater, length_of(theater) * at.x / canvas->width);
    else if (phase == HC_TOUCH_DOWN) hc_theater_key(theater, HC_SCAN_SPACE);
    if (phase == HC_TOUCH_UP) theater->scrubbing = false;
}

void hc_theater_advance(hc_theater *theater, double seconds) {
    theater->help_seconds -= seconds;
    if (theater->paused || theater->scrubbing) return;
    seek(theater, theater->seconds + seconds * theater->speed);
    theater->paused = theater->seconds == length_of(theater);
}

static hc_color color_of_goal(const char *name) {
    for (hc_goal goal = 0; goal < HC_GOAL_COUNT; goal++)
        if (strcmp(name, hc_goal_name(goal)) == 0) return hc_goal_color(goal);
    return HC_CYAN;
}

static void draw_reason(const hc_theater *theater, const hc_canvas *canvas) {
    const hc_recording *recording = theater->recording;
    hc_json plan =
        hc_json_get(hc_recording_step(recording, hc_recording_step_at(recording, theater->seconds)), "plan");
    const char *goal = hc_json_text(hc_json_get(plan, "goal")),
               *reason = hc_json_text(hc_json_get(plan, "reason"));
    if (!*reason) return;
    hc_phrase words =
        hc_phrase_of("%s: %s", *goal ? goal : hc_json_text(hc_json_get(plan, "action")), reason);
    int bottom = canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 2;
    hc_draw_note(canvas, bottom - hc_note_height(canvas, words.text), color_of_goal(goal), words.text);
}

static void draw_moment(const hc_theater *theater, const hc_canvas *canvas, hc_renderer *renderer) {
    hc_hud_desc hud = {.art = theater->art,
                       .grid = hc_level_grid(theater->level),
                       .scene = hc_recording_scene_at(theater->recording, theater->seconds),
                       .bob = true,
                       .watched = true};
    hc_hud_draw_scene(canvas, renderer, hud);
    draw_reason(theater, canvas);
}

static hc_phrase clock_of(double seconds) {
    return hc_phrase_of("%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static void draw_controls(const hc_theater *theater, const hc_canvas *canvas) {
    double length = length_of(theater);
    hc_phrase time = hc_phrase_of("%s / %s", clock_of(theater->seconds).text, clock_of(length).text);
    if (theater->speed != 1) hc_phrase_append(&time, "  ×%g", theater->speed);
    hc_draw_note(canvas, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT + 1,
                 theater->paused ? HC_AMBER : HC_INK, time.text);
    hc_rect bar = {0, canvas->height - BAR_HEIGHT, canvas->width + 1, BAR_HEIGHT + 1};
    hc_canvas_fill(canvas, bar, HC_NIGHT);
    hc_draw_bar(canvas, bar, length > 0 ? (float)(theater->seconds / length) : 1, HC_AMBER);
    if (theater->help_seconds > 0)
        hc_draw_note(canvas, 60, hc_faded(HC_INK, (float)theater->help_seconds),
                     HC_STRESS "Space" HC_STRESS " pauses, " HC_STRESS "Left Right" HC_STRESS
                               " or the bar seek, " HC_STRESS "[ ]" HC_STRESS " step, " HC_STRESS
                               "Up Down" HC_STRESS " set the speed");
}

hc_screen_image hc_theater_draw(hc_theater *theater) {
    const hc_canvas *canvas = &theater->display.canvas;
    draw_moment(theater, canvas, theater->display.renderer);
    draw_controls(theater, canvas);
    return (hc_screen_image){canvas->clip.width, canvas->clip.height, theater->display.scale, canvas->pixels};
}

hc_phrase hc_theater_caption(const hc_theater *theater) {
    const char *title = hc_level_title(theater->level);
    hc_span name = hc_span_clip(
        hc_span_of(*title ? title : hc_json_text(hc_json_get(theater->recording->root, "level"))), 200);
    hc_phrase caption =
        hc_phrase_of("%.*s - %s", (int)name.size, name.start, theater->paused ? "Paused" : "Replay");
    if (theater->paused) hc_phrase_append(&caption, " at %s", clock_of(theater->seconds).text);
    return caption;
}

hc_color *hc_theater_still(const hc_theater *theater, int width, int height, hc_error *error) {
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){theater->art, width, height, HC_SIMD_BEST}, error);
    hc_color *pixels = renderer ? hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error) : NULL;
    if (pixels) {
        hc_canvas canvas = hc_canvas_over(pixels, width, height, hc_layout_scale(width, height));
        draw_moment(theater, &canvas, renderer);
    }
    hc_renderer_destroy(renderer);
    return pixels;
}
