#include "game/viewers/replay_viewer.h"

#include <stdlib.h>
#include <string.h>

#include "game/hud/hud.h"
#include "game/hud/pilot_view.h"
#include "game/ui/theme.h"

enum { BAR_HEIGHT = 3, BAR_REACH = 26, LEAP_SECONDS = 5, HELP_SECONDS = 4, FASTEST = 16, SLOWEST = 8 };

bool hc_replay_viewer_open(hc_replay_viewer *replay_viewer, hc_recording *recording, const hc_level *level,
                           hc_error *error) {
    *replay_viewer =
        (hc_replay_viewer){recording, level, hc_art_create(error), .speed = 1, .help_seconds = HELP_SECONDS};
    return replay_viewer->art && hc_replay_viewer_resize(replay_viewer, 320, 200, error);
}

void hc_replay_viewer_close(hc_replay_viewer *replay_viewer) {
    hc_display_close(&replay_viewer->display);
    hc_art_destroy(replay_viewer->art);
}

bool hc_replay_viewer_resize(hc_replay_viewer *replay_viewer, int width, int height, hc_error *error) {
    return hc_display_fit(&replay_viewer->display, replay_viewer->art, width, height, 1, error);
}

static double length_of(const hc_replay_viewer *replay_viewer) {
    return hc_recording_seconds(replay_viewer->recording);
}

static void seek(hc_replay_viewer *replay_viewer, double seconds) {
    replay_viewer->seconds = fmin(fmax(seconds, 0), length_of(replay_viewer));
}

static void step(hc_replay_viewer *replay_viewer, int direction) {
    int index =
        hc_recording_step_at(replay_viewer->recording, replay_viewer->seconds - (direction < 0 ? 1e-4 : 0)) +
        (direction > 0);
    double t = hc_json_number(hc_json_get(hc_recording_step(replay_viewer->recording, index), "t"));
    replay_viewer->paused = true;
    seek(replay_viewer, isnan(t) ? direction * length_of(replay_viewer) : t);
}

void hc_replay_viewer_key(hc_replay_viewer *replay_viewer, int key) {
    switch (key) {
    case HC_SCAN_SPACE:
        replay_viewer->paused = !replay_viewer->paused;
        if (!replay_viewer->paused && replay_viewer->seconds == length_of(replay_viewer))
            seek(replay_viewer, 0);
        break;
    case HC_SCAN_LEFT: seek(replay_viewer, replay_viewer->seconds - LEAP_SECONDS); break;
    case HC_SCAN_RIGHT: seek(replay_viewer, replay_viewer->seconds + LEAP_SECONDS); break;
    case HC_SCAN_LEFT_BRACKET: step(replay_viewer, -1); break;
    case HC_SCAN_RIGHT_BRACKET: step(replay_viewer, 1); break;
    case HC_SCAN_UP: replay_viewer->speed = fmin(replay_viewer->speed * 2, FASTEST); break;
    case HC_SCAN_DOWN: replay_viewer->speed = fmax(replay_viewer->speed / 2, 1.0 / SLOWEST); break;
    case HC_SCAN_HOME: seek(replay_viewer, 0); break;
    case HC_SCAN_END: seek(replay_viewer, length_of(replay_viewer)); break;
    default: replay_viewer->help_seconds = HELP_SECONDS;
    }
}

void hc_replay_viewer_point(hc_replay_viewer *replay_viewer, hc_touch_phase phase, float x, float y) {
    const hc_canvas *canvas = &replay_viewer->display.canvas;
    hc_vec2 at = hc_display_place(&replay_viewer->display, x, y);
    if (phase == HC_TOUCH_DOWN) replay_viewer->scrubbing = at.y > (float)(canvas->height - BAR_REACH);
    if (replay_viewer->scrubbing) seek(replay_viewer, length_of(replay_viewer) * at.x / canvas->width);
    else if (phase == HC_TOUCH_DOWN) hc_replay_viewer_key(replay_viewer, HC_SCAN_SPACE);
    if (phase == HC_TOUCH_UP) replay_viewer->scrubbing = false;
}

void hc_replay_viewer_advance(hc_replay_viewer *replay_viewer, double seconds) {
    replay_viewer->help_seconds -= seconds;
    if (replay_viewer->paused || replay_viewer->scrubbing) return;
    seek(replay_viewer, replay_viewer->seconds + seconds * replay_viewer->speed);
    replay_viewer->paused = replay_viewer->seconds == length_of(replay_viewer);
}

static hc_color color_of_goal(const char *name) {
    for (hc_goal goal = 0; goal < HC_GOAL_COUNT; goal++)
        if (strcmp(name, hc_goal_name(goal)) == 0) return hc_goal_color(goal);
    return HC_CYAN;
}

static void draw_reason(const hc_replay_viewer *replay_viewer, const hc_canvas *canvas) {
    const hc_recording *recording = replay_viewer->recording;
    hc_json plan = hc_json_get(
        hc_recording_step(recording, hc_recording_step_at(recording, replay_viewer->seconds)), "plan");
    const char *goal = hc_json_text(hc_json_get(plan, "goal")),
               *reason = hc_json_text(hc_json_get(plan, "reason"));
    if (!*reason) return;
    hc_phrase words =
        hc_phrase_of("%s: %s", *goal ? goal : hc_json_text(hc_json_get(plan, "action")), reason);
    int bottom = canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 2;
    hc_draw_note(canvas, bottom - hc_note_height(canvas, words.text), color_of_goal(goal), words.text);
}

static void draw_moment(const hc_replay_viewer *replay_viewer, const hc_canvas *canvas,
                        hc_renderer *renderer) {
    hc_hud_desc hud = {.art = replay_viewer->art,
                       .grid = hc_level_grid(replay_viewer->level),
                       .scene = hc_recording_scene_at(replay_viewer->recording, replay_viewer->seconds),
                       .bob = true,
                       .watched = true};
    hc_hud_draw_scene(canvas, renderer, hud);
    draw_reason(replay_viewer, canvas);
}

static hc_phrase clock_of(double seconds) {
    return hc_phrase_of("%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static void draw_controls(const hc_replay_viewer *replay_viewer, const hc_canvas *canvas) {
    double length = length_of(replay_viewer);
    hc_phrase time = hc_phrase_of("%s / %s", clock_of(replay_viewer->seconds).text, clock_of(length).text);
    if (replay_viewer->speed != 1) hc_phrase_append(&time, "  ×%g", replay_viewer->speed);
    hc_draw_note(canvas, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT + 1,
                 replay_viewer->paused ? HC_AMBER : HC_INK, time.text);
    hc_rect bar = {0, canvas->height - BAR_HEIGHT, canvas->width + 1, BAR_HEIGHT + 1};
    hc_canvas_fill(canvas, bar, HC_NIGHT);
    hc_draw_bar(canvas, bar, length > 0 ? (float)(replay_viewer->seconds / length) : 1, HC_AMBER);
    if (replay_viewer->help_seconds > 0)
        hc_draw_note(canvas, 60, hc_faded(HC_INK, (float)replay_viewer->help_seconds),
                     HC_STRESS "Space" HC_STRESS " pauses, " HC_STRESS "Left Right" HC_STRESS
                               " or the bar seek, " HC_STRESS "[ ]" HC_STRESS " step, " HC_STRESS
                               "Up Down" HC_STRESS " set the speed");
}

hc_screen_image hc_replay_viewer_draw(hc_replay_viewer *replay_viewer) {
    const hc_canvas *canvas = &replay_viewer->display.canvas;
    draw_moment(replay_viewer, canvas, replay_viewer->display.renderer);
    draw_controls(replay_viewer, canvas);
    return (hc_screen_image){canvas->clip.width, canvas->clip.height, replay_viewer->display.scale,
                             canvas->pixels};
}

hc_phrase hc_replay_viewer_caption(const hc_replay_viewer *replay_viewer) {
    const char *title = hc_level_title(replay_viewer->level);
    hc_span name = hc_span_clip(
        hc_span_of(*title ? title : hc_json_text(hc_json_get(replay_viewer->recording->root, "level"))), 200);
    hc_phrase caption =
        hc_phrase_of("%.*s - %s", (int)name.size, name.start, replay_viewer->paused ? "Paused" : "Replay");
    if (replay_viewer->paused) hc_phrase_append(&caption, " at %s", clock_of(replay_viewer->seconds).text);
    return caption;
}

hc_color *hc_replay_viewer_still(const hc_replay_viewer *replay_viewer, int width, int height,
                                 hc_error *error) {
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){replay_viewer->art, width, height, HC_SIMD_BEST}, error);
    hc_color *pixels = renderer ? hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error) : NULL;
    if (pixels) {
        hc_canvas canvas = hc_canvas_over(pixels, width, height, hc_layout_scale(width, height));
        draw_moment(replay_viewer, &canvas, renderer);
    }
    hc_renderer_destroy(renderer);
    return pixels;
}
