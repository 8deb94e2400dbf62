/* The replay viewer's clock, keys and drawing. */
#include "game/viewers/replay_viewer.h"

#include <stdlib.h>
#include <string.h>

#include "game/hud/hud.h"
#include "game/hud/pilot_view.h"
#include "game/ui/theme.h"

enum { BAR_HEIGHT = 3, BAR_REACH = 26, SEEK_SECONDS = 5, HELP_SECONDS = 4, FASTEST = 16, SLOWEST = 8 };
enum { NEWS_SECONDS = 3, MOST_NEWS = 3 };

bool hc_replay_viewer_open(hc_replay_viewer *viewer, hc_recording *recording, const hc_level *level,
                           hc_error *error) {
    *viewer =
        (hc_replay_viewer){recording, level, hc_art_create(error), .speed = 1, .help_seconds = HELP_SECONDS};
    viewer->grid = hc_live_grid_create(level, error);
    return viewer->art && viewer->grid && hc_replay_viewer_resize(viewer, 320, 200, error);
}

void hc_replay_viewer_close(hc_replay_viewer *viewer) {
    hc_display_close(&viewer->display);
    hc_art_destroy(viewer->art);
    free(viewer->grid);
}

bool hc_replay_viewer_resize(hc_replay_viewer *viewer, int width, int height, hc_error *error) {
    return hc_display_fit(&viewer->display, viewer->art, width, height, (hc_display_style){.resolution = 1},
                          error);
}

static double length_of(const hc_replay_viewer *viewer) { return hc_recording_seconds(viewer->recording); }

static void seek(hc_replay_viewer *viewer, double seconds) {
    viewer->seconds = fmin(fmax(seconds, 0), length_of(viewer));
}

static void step(hc_replay_viewer *viewer, int direction) {
    int index = hc_recording_step_at(viewer->recording, viewer->seconds - (direction < 0 ? 1e-4 : 0)) +
                (direction > 0);
    double t = hc_json_number(hc_json_get(hc_recording_step(viewer->recording, index), "t"));
    viewer->paused = true;
    seek(viewer, isnan(t) ? direction * length_of(viewer) : t);
}

void hc_replay_viewer_key(hc_replay_viewer *viewer, int key) {
    switch (key) {
    case HC_SCAN_SPACE:
        viewer->paused = !viewer->paused;
        if (!viewer->paused && viewer->seconds == length_of(viewer)) seek(viewer, 0);
        break;
    case HC_SCAN_LEFT: seek(viewer, viewer->seconds - SEEK_SECONDS); break;
    case HC_SCAN_RIGHT: seek(viewer, viewer->seconds + SEEK_SECONDS); break;
    case HC_SCAN_LEFT_BRACKET: step(viewer, -1); break;
    case HC_SCAN_RIGHT_BRACKET: step(viewer, 1); break;
    case HC_SCAN_UP: viewer->speed = fmin(viewer->speed * 2, FASTEST); break;
    case HC_SCAN_DOWN: viewer->speed = fmax(viewer->speed / 2, 1.0 / SLOWEST); break;
    case HC_SCAN_HOME: seek(viewer, 0); break;
    case HC_SCAN_END: seek(viewer, length_of(viewer)); break;
    default: viewer->help_seconds = HELP_SECONDS;
    }
}

void hc_replay_viewer_point(hc_replay_viewer *viewer, hc_touch_phase phase, float x, float y) {
    const hc_canvas *canvas = &viewer->display.canvas;
    hc_vec2 at = hc_display_place(&viewer->display, x, y);
    if (phase == HC_TOUCH_DOWN) viewer->scrubbing = at.y > (float)(canvas->height - BAR_REACH);
    if (viewer->scrubbing) seek(viewer, length_of(viewer) * at.x / canvas->width);
    else if (phase == HC_TOUCH_DOWN) hc_replay_viewer_key(viewer, HC_SCAN_SPACE);
    if (phase == HC_TOUCH_UP) viewer->scrubbing = false;
}

void hc_replay_viewer_advance(hc_replay_viewer *viewer, double seconds) {
    viewer->help_seconds -= seconds;
    if (viewer->paused || viewer->scrubbing) return;
    seek(viewer, viewer->seconds + seconds * viewer->speed);
    viewer->paused = viewer->seconds == length_of(viewer);
}

static hc_color color_of_goal(const char *name) {
    for (hc_goal goal = 0; goal < HC_GOAL_COUNT; goal++)
        if (strcmp(name, hc_goal_name(goal)) == 0) return hc_goal_color(goal);
    return HC_CYAN;
}

static void draw_reason(const hc_replay_viewer *viewer, const hc_canvas *canvas) {
    const hc_recording *recording = viewer->recording;
    hc_json plan =
        hc_json_get(hc_recording_step(recording, hc_recording_step_at(recording, viewer->seconds)), "plan");
    const char *goal = hc_json_text(hc_json_get(plan, "goal")),
               *reason = hc_json_text(hc_json_get(plan, "reason"));
    if (!*reason) return;
    hc_phrase words =
        hc_phrase_of("%s: %s", *goal ? goal : hc_json_text(hc_json_get(plan, "action")), reason);
    int bottom = canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 2;
    hc_draw_note(canvas, bottom - hc_note_height(canvas, words.text), color_of_goal(goal), words.text);
}

/* Whose view a co-op recording shows, and who has just come or gone. */
static void draw_crew(const hc_replay_viewer *viewer, const hc_canvas *canvas, hc_space *space) {
    hc_json crew = hc_json_get(viewer->recording->root, "crew");
    const char *shown = NULL;
    int news = 0;
    for (size_t i = hc_json_count(crew); i-- > 0;) {
        hc_json entry = hc_json_at(crew, i);
        double t = hc_json_number(hc_json_get(entry, "t"));
        if (!(t <= viewer->seconds)) continue;
        const char *name = hc_json_text(hc_json_get(entry, "name")),
                   *event = hc_json_text(hc_json_get(entry, "event"));
        bool is_recent = t > 0 && viewer->seconds - t < NEWS_SECONDS;
        if (strcmp(event, "shown") == 0) shown = shown ? shown : name;
        else if (is_recent && news++ < MOST_NEWS)
            hc_space_draw_note(space, canvas, HC_MARGIN, HC_INK, hc_phrase_of("%s %s", name, event).text);
        if (shown && !is_recent) break;
    }
    if (shown)
        hc_space_draw_note(space, canvas, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 2 * HC_LINE_HEIGHT,
                           HC_CYAN, hc_phrase_of("Watching %s", shown).text);
}

static void draw_moment(const hc_replay_viewer *viewer, const hc_canvas *canvas, hc_renderer *renderer) {
    const hc_scene *scene = hc_recording_scene_at(viewer->recording, viewer->seconds);
    hc_space space = {0};
    hc_hud_desc hud = {.art = viewer->art,
                       .grid = hc_live_grid_for(viewer->grid, scene),
                       .scene = scene,
                       .level = viewer->level,
                       .kinds = hc_level_kinds(viewer->level),
                       .space = &space,
                       .bob = true,
                       .watched = true};
    hc_hud_draw_scene(canvas, renderer, hud);
    /* A recording holds no minds, so this stands in for the tap's panel. */
    if (scene->hud.tapped)
        hc_space_draw_note(&space, canvas, HC_NOTES_TOP, HC_CYAN,
                           hc_phrase_of("Tapping a guard's mind: %d s", hc_ceil(scene->hud.tap_left)).text);
    draw_reason(viewer, canvas);
    draw_crew(viewer, canvas, &space);
}

static hc_phrase clock_of(double seconds) { return hc_clock_phrase((int)seconds); }

static void draw_controls(const hc_replay_viewer *viewer, const hc_canvas *canvas) {
    double length = length_of(viewer);
    hc_phrase time = hc_phrase_of("%s / %s", clock_of(viewer->seconds).text, clock_of(length).text);
    if (viewer->speed != 1) hc_phrase_append(&time, "  ×%g", viewer->speed);
    hc_draw_note(canvas, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT + 1, viewer->paused ? HC_AMBER : HC_INK,
                 time.text);
    hc_rect bar = {0, canvas->height - BAR_HEIGHT, canvas->width + 1, BAR_HEIGHT + 1};
    hc_canvas_fill(canvas, bar, HC_NIGHT);
    hc_draw_bar(canvas, bar, length > 0 ? (float)(viewer->seconds / length) : 1, HC_AMBER);
    if (viewer->help_seconds > 0)
        hc_draw_note(canvas, 60, hc_faded(HC_INK, (float)viewer->help_seconds),
                     HC_EMPHASIS "Space" HC_EMPHASIS " pauses, " HC_EMPHASIS "Left Right" HC_EMPHASIS
                                 " or the bar seek, " HC_EMPHASIS "[ ]" HC_EMPHASIS " step, " HC_EMPHASIS
                                 "Up Down" HC_EMPHASIS " set the speed");
}

hc_screen_image hc_replay_viewer_draw(hc_replay_viewer *viewer) {
    const hc_canvas *canvas = &viewer->display.canvas;
    draw_moment(viewer, canvas, viewer->display.renderer);
    draw_controls(viewer, canvas);
    return hc_display_image(&viewer->display);
}

hc_phrase hc_replay_viewer_caption(const hc_replay_viewer *viewer) {
    const char *title = hc_level_title(viewer->level);
    hc_span name = hc_span_clip(
        hc_span_of(*title ? title : hc_json_text(hc_json_get(viewer->recording->root, "level"))), 200);
    hc_phrase caption =
        hc_phrase_of("%.*s - %s", (int)name.size, name.start, viewer->paused ? "Paused" : "Replay");
    if (viewer->paused) hc_phrase_append(&caption, " at %s", clock_of(viewer->seconds).text);
    return caption;
}

hc_color *hc_replay_viewer_still(const hc_replay_viewer *viewer, int width, int height, hc_error *error) {
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){viewer->art, width, height, HC_SIMD_BEST}, error);
    hc_color *pixels = renderer ? hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error) : NULL;
    if (pixels) {
        hc_canvas canvas = hc_canvas_over(pixels, width, height, hc_layout_scale(width, height));
        draw_moment(viewer, &canvas, renderer);
    }
    hc_renderer_destroy(renderer);
    return pixels;
}
