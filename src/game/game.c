#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/hud/crew_view.h"
#include "game/hud/explored.h"
#include "game/hud/pilot_view.h"
#include "game/state.h"
#include "game/ui/theme.h"

enum { OUTCOME_DELAY_TICKS = HC_TICK_RATE, MOST_TITLE_BYTES = 200 };

void hc_game_show_warnings(hc_game *game) {
    const hc_level_list_entry *entry = game->level_list.entries;
    hc_error first;
    int count = entry->level ? hc_level_warnings(entry->level, &first, 1) : 0;
    const char *slash = strrchr(entry->name, '/');
    if (!count) return;
    hc_game_notify(game, "%s%s%s",
                   first.line ? hc_phrase_of("%s:%d: ", slash ? slash + 1 : entry->name, first.line).text
                              : "",
                   first.message, count > 1 ? hc_phrase_of(" (and %d more)", count - 1).text : "");
}

static bool set_up(hc_game *game, const hc_game_desc *desc, hc_error *error) {
    game->episode.data = desc->wolf3d;
    if (desc->wolf3d) game->episode.arrival.floor = hc_wolf3d_find(desc->wolf3d, desc->floor);
    if (!hc_level_list_open(&game->level_list, desc->level, desc->level_name, error)) return false;
    game->art = hc_art_create(error);
    if (!game->art) return false;
    game->mixer = hc_mixer_new(game->art, desc->sample_rate);
    game->storage = desc->storage;
    game->archive = desc->archive;
    game->seed = desc->seed;
    game->seat = (hc_driver_desc){desc->planner ? desc->planner : HC_DRIVER_PILOT, .seed = desc->seed,
                                  .art = game->art, .model = desc->model};
    game->can_quit = desc->can_quit;
    game->job_board = desc->job_board;
    game->entropy = hc_random_stream(desc->entropy, HC_STREAM_DRIVER);
    hc_game_load_settings(game);
    hc_career_open(game);
    game->display.workers = desc->workers;
    if (desc->gpu) game->settings.value[HC_SETTING_GPU] = true;
    if (desc->difficulty) game->settings.value[HC_SETTING_DIFFICULTY] = desc->difficulty;
    hc_game_show(game, HC_SCREEN_TITLE);
    if (!hc_game_open_offer(game, 0, error)) return false;
    if (!hc_coop_open(game, desc, error)) return false;
    if (desc->piloted && !game->coop.joined) {
        hc_game_show(game, HC_SCREEN_PLAY);
        hc_game_seat_pilot(game, true);
    }
    return hc_game_resize(game, 320, 200, error);
}

hc_game *hc_game_create(const hc_game_desc *desc, hc_error *error) {
    hc_game *game = hc_allocate(1, sizeof *game, error);
    if (!game) {
        hc_level_destroy(desc->level);
        hc_wolf3d_destroy(desc->wolf3d);
        return NULL;
    }
    if (set_up(game, desc, error)) return game;
    hc_game_destroy(game);
    return NULL;
}

void hc_game_destroy(hc_game *game) {
    if (!game) return;
    hc_game_end_recording(game);
    hc_play_close(&game->play);
    hc_coop_close(game);
    hc_level_list_entry_close(&game->career.ship);
    hc_level_list_close(&game->level_list);
    hc_wolf3d_destroy(game->episode.data);
    free(game->cast.order.hits.distance);
    hc_display_close(&game->display);
    hc_art_destroy(game->art);
    free(game);
}

bool hc_game_resize(hc_game *game, int width, int height, hc_error *error) {
    return hc_display_fit(&game->display, game->art, width, height,
                          game->settings.value[HC_SETTING_RESOLUTION], error);
}

void hc_game_reserve(hc_game *game, int height) { hc_display_reserve(&game->display, height); }

void hc_game_notify(hc_game *game, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(game->notice, sizeof game->notice, format, values);
    va_end(values);
    /* Long enough to find it, and to read it slowly. */
    game->notice_seconds = 1.5f + (float)strlen(game->notice) / 10;
}

void hc_game_show_fault(hc_game *game, const char *file, const hc_error *fault) {
    const char *slash = strrchr(file, '/');
    game->fault = hc_phrase_of("%s", slash ? slash + 1 : file);
    if (fault->line) hc_phrase_append(&game->fault, ":%d", fault->line);
    hc_phrase_append(&game->fault, ": %s", fault->message);
    game->notice_seconds = 0;
}

void hc_game_refuse(hc_game *game, const char *reason) {
    hc_mixer_play(&game->mixer, HC_SOUND_DENIED, 0.5f);
    hc_game_notify(game, "%s", reason);
}

hc_input_scheme hc_game_input_scheme(const hc_game *game) {
    return (hc_input_scheme){game->device, game->settings.keymap, &game->key_names};
}

bool hc_game_is_live(const hc_game *game) {
    return game->screen == HC_SCREEN_PLAY || game->screen == HC_SCREEN_PACK;
}

bool hc_game_is_wolfenstein(const hc_game *game) { return game->play.current->hud.wolfenstein; }

const char *hc_game_seed_name(const hc_game *game) {
    const char *name = game->entry->name;
    return strchr(name, ':') && hc_level_is_builtin(name) ? name : NULL;
}

void hc_game_show(hc_game *game, hc_screen screen) {
    const hc_screen_spec *spec = hc_screen_spec_of(screen);
    if (spec->open && !spec->open(game)) return;
    if (screen != game->home) game->menus[screen] = (hc_menu){0};
    hc_game_return_to(game, screen);
}

void hc_game_return_to(hc_game *game, hc_screen screen) {
    const hc_screen_spec *spec = hc_screen_spec_of(screen);
    game->rebinding = false;
    game->coop.editing = HC_FIELD_NONE;
    game->last_press.screen_changed = true;
    game->menus[screen].gesture = HC_GESTURE_NONE;
    game->screen = screen;
    if (!spec->nested) game->home = screen;
    if (screen == HC_SCREEN_PLAY) game->menu_key = 0;
    if (screen == HC_SCREEN_TITLE) game->piloted = false;
    game->mixer.humming = game->home == HC_SCREEN_PLAY && !hc_game_is_wolfenstein(game);
    game->pad_cue_seconds = INFINITY;
    hc_controls_flush(&game->controls, &game->settings.keymap);
}

void hc_game_reduce_motion(hc_game *game, bool reduce) { game->reduce_motion = reduce; }

void hc_game_preview(hc_game *game, bool previewing) { game->previewing = previewing; }

/* A contract's enemies move until the player agrees to practise, wherever the setting was changed. */
static void hold_enemies(hc_game *game, hc_choice choice) {
    game->play.asked_about_enemies = true;
    if (hc_game_may(game, HC_COST_STILL_ENEMIES, hold_enemies, choice)) hc_play_practise(&game->play);
}

static void follow_enemy_setting(hc_game *game) {
    if (game->settings.value[HC_SETTING_ENEMY_MOVEMENT] || game->play.client_world)
        game->play.asked_about_enemies = false;
    else if (!game->play.asked_about_enemies && game->home != HC_SCREEN_TITLE &&
             (hc_game_is_live(game) || game->screen == HC_SCREEN_SETTINGS) &&
             game->play.current->hud.outcome == HC_OUTCOME_PLAYING)
        hold_enemies(game, (hc_choice){0});
}

static void follow_storage(hc_game *game, float seconds) {
    static const float INTERVAL = 0.25f;
    game->seconds_to_follow -= seconds;
    if (game->seconds_to_follow > 0) return;
    game->seconds_to_follow = INTERVAL;
    hc_game_follow_settings(game);
    hc_career_follow(game);
}

void hc_game_advance(hc_game *game, double seconds) {
    if (!(seconds > 0)) return;
    if (seconds > 1) seconds = 1;
    game->notice_seconds = hc_maxf(game->notice_seconds - (float)seconds, 0);
    hc_press_age(&game->last_press, (float)seconds);
    follow_storage(game, (float)seconds);
    hc_mouse_filter_age(&game->mouse_filter, (float)seconds);
    hc_coop_follow(game, seconds);
    follow_enemy_setting(game);
    if (game->screen != HC_SCREEN_PLAY) hc_game_repeat_pad(game, (float)seconds);
    if (game->home == HC_SCREEN_TITLE) {
        game->title_seconds += seconds;
        hc_play_idle(&game->play, seconds);
    }
    if (game->screen == HC_SCREEN_DEBRIEF) hc_debrief_advance(game->play.debrief, seconds);
    /* A crew's world stops for nobody's menu. */
    bool is_over = game->home == HC_SCREEN_WON || game->home == HC_SCREEN_LOST;
    if (game->play.client_world ? is_over : !hc_game_is_live(game)) return;
    if (game->piloted && !game->play.driver) hc_game_seat_pilot(game, true);
    hc_game_begin_recording(game);
    hc_play_advance(&game->play, seconds, &game->controls, game->screen != HC_SCREEN_PLAY, &game->settings,
                    &game->mixer);
    /* At once, so that nothing done in the second before the outcome shows can change the pay. */
    if (game->play.current->hud.outcome != HC_OUTCOME_PLAYING) hc_game_settle(game);
    if (game->play.ticks_since_outcome >= OUTCOME_DELAY_TICKS) hc_game_end_run(game);
}

static bool motion_allowed(const hc_game *game, hc_setting setting) {
    return game->settings.value[setting] && !game->reduce_motion;
}

hc_lens hc_game_lens(const hc_game *game) {
    const int *setting = game->settings.value;
    return (hc_lens){(float)setting[HC_SETTING_FOV], game->fisheye, !setting[HC_SETTING_FOG]};
}

const hc_scene *hc_game_scene(hc_game *game) {
    if (game->home == HC_SCREEN_TITLE)
        return hc_play_drifting_scene(&game->play, game->reduce_motion ? 0 : (float)game->title_seconds);
    return hc_play_scene(&game->play,
                         (hc_camera_style){game->controls.view_delta, motion_allowed(game, HC_SETTING_BOB),
                                           motion_allowed(game, HC_SETTING_SHAKE)});
}

static hc_color notice_color(const hc_game *game) { return hc_faded(HC_AMBER, 2 * game->notice_seconds); }

static void draw_play(const hc_game *game, const hc_hud_desc *hud) {
    const hc_canvas *canvas = &game->display.canvas;
    bool by_touch = game->device == HC_DEVICE_TOUCH, playing = hud->scene->hud.outcome == HC_OUTCOME_PLAYING;
    if (by_touch) hc_touch_take_space(canvas, &hud->scene->hud, game->piloted, hud->space);
    hc_hud_draw(canvas, hud);
    if (hud->pilot && playing) hc_pilot_view_draw(canvas, hud);
    if (hc_play_plans(&game->play) && playing) hc_plan_view_draw(canvas, hc_play_plans(&game->play), hud);
    if (game->play.client_world)
        hc_crew_view_draw(canvas, hud, game->play.client_world, hc_client_view_of(game->coop.client));
    if (game->notice_seconds > 0)
        hc_space_draw_note(hud->space, canvas, HC_NOTES_TOP, notice_color(game), game->notice);
    if (game->map != HC_MAP_FULL)
        hc_play_draw_messages(&game->play, canvas, hud->space, game->entry->level, &hud->scheme);
    if (by_touch) hc_touch_draw(&game->controls.touch, canvas, &hud->scene->hud, game->piloted);
}

hc_note hc_game_foot_note(const hc_game *game) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_message *news = game->play.messages.lines;
    const char *text = game->screen == HC_SCREEN_PACK && news->ticks_left ? news->text : "";
    hc_note note = hc_note_of(canvas, 0, 2 * HC_NOTE_WIDTH, game->notice_seconds > 0 ? game->notice : text);
    note.area.y = canvas->height - note.area.height - 1;
    return note;
}

static void draw_foot_note(const hc_game *game) {
    hc_note note = hc_game_foot_note(game);
    hc_note_draw(&game->display.canvas, &note,
                 game->notice_seconds > 0 ? notice_color(game) : game->play.messages.lines->color);
}

static void draw_menu(hc_game *game) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_screen_spec *spec = hc_screen_spec_of(game->screen);
    hc_open_menu open = hc_game_menu(game);
    hc_canvas_wash(canvas, hc_faded(HC_NIGHT, spec->shade));
    if (open.layout.banner.height) spec->draw_banner(game, canvas, open.layout.banner);
    hc_menu_draw(open.menu, &open.page, &open.layout, canvas);
    draw_foot_note(game);
}

static bool shows_belief(const hc_game *game) { return game->screen == HC_SCREEN_PLAY && game->belief_open; }

static bool shows_preview(const hc_game *game) {
    return game->screen == HC_SCREEN_PAUSED && game->previewing;
}

static void draw_belief(const hc_game *game, const hc_hud_desc *hud) {
    const hc_canvas *canvas = &game->display.canvas;
    hc_belief_view view = {.world = game->play.world,
                           .scene = hud->scene,
                           .guard = game->belief_guard,
                           .spread = hc_lens_spread(&hud->lens, canvas->clip.width, canvas->clip.height),
                           .scheme = hud->scheme};
    hc_belief_view_draw(canvas, &view);
    /* At rest, the stick would only hide the map. */
    if (hc_length(hc_touch_walk(&game->controls.touch)) > 0)
        hc_touch_draw_stick(&game->controls.touch, canvas);
    draw_foot_note(game);
}

static void draw_first_person(hc_game *game, const hc_hud_desc *hud) {
    const hc_canvas *canvas = &game->display.canvas;
    hc_game_render(game, hud->grid, hud->scene, &hud->lens);
    bool in_view = game->screen == HC_SCREEN_PLAY || shows_preview(game);
    if (in_view)
        hc_explored_add(game->play.seen, hud->grid, &hud->scene->camera,
                        hc_lens_spread(&hud->lens, canvas->clip.width, canvas->clip.height));
    /* One crewmate's view a frame is enough to fill in the map. */
    hc_mate mate = game->play.client_world
                       ? hc_client_world_mate(game->play.client_world, game->play.ticks % HC_MAX_PLAYERS)
                       : (hc_mate){0};
    if (mate.health > 0)
        hc_explored_add(game->play.seen, hud->grid, &mate.view, hc_lens_spread(NULL, 16, 10));
    if (game->home != HC_SCREEN_TITLE) hc_hud_draw_view_effects(canvas, hud);
    if (in_view) draw_play(game, hud);
    else draw_menu(game);
}

static void draw_fault(const hc_canvas *canvas, const char *text) {
    int top = canvas->height - hc_note_height(canvas, text) - 2 * HC_MARGIN - HC_GAUGE_HEIGHT;
    hc_draw_note(canvas, top, hc_color_mix(HC_ALARM, HC_WHITE, 70), text);
}

hc_screen_image hc_game_draw(hc_game *game) {
    const hc_canvas *canvas = &game->display.canvas;
    hc_space space = {0};
    hc_hud_desc hud = {
        .art = game->art,
        .grid = hc_world_grid(game->play.world),
        .scene = hc_game_scene(game),
        .lens = hc_game_lens(game),
        .map = game->map,
        .seen = game->play.seen,
        .scheme = hc_game_input_scheme(game),
        .seed = hc_game_seed_name(game),
        .pilot = hc_play_pilot(&game->play),
        .practice = hc_game_is_practice(game),
        .pay = hc_game_is_paid(game) ? game->career.job.pay : 0,
        .space = &space,
        .lives = hc_game_is_episode(game) ? hc_episode_lives(&game->episode, game->play.world) : 0,
        .pulse = !game->reduce_motion,
        .bob = motion_allowed(game, HC_SETTING_BOB),
        .collapse = hc_play_collapse(&game->play),
        .crawl = game->play.crawl,
        .blast = hc_play_blast(&game->play),
    };
    if (shows_belief(game)) draw_belief(game, &hud);
    else draw_first_person(game, &hud);
    if (game->notice_seconds <= 0) draw_fault(canvas, game->fault.text);
    return (hc_screen_image){canvas->clip.width, canvas->clip.height, game->display.scale, canvas->pixels};
}

void hc_game_mix(hc_game *game, float *samples, int frames) { hc_mixer_mix(&game->mixer, samples, frames); }

uint32_t hc_game_wants(const hc_game *game) {
    const int *setting = game->settings.value;
    bool aiming = game->screen == HC_SCREEN_PLAY && !game->piloted && setting[HC_SETTING_MOUSE_LOOK] &&
                  game->device != HC_DEVICE_TOUCH;
    return (aiming ? HC_WANT_POINTER : 0u) | (setting[HC_SETTING_FULL_SCREEN] ? HC_WANT_FULL_SCREEN : 0u) |
           (setting[HC_SETTING_GPU] ? HC_WANT_GPU : 0u) |
           (game->screen == HC_SCREEN_COOP || game->screen == HC_SCREEN_JOIN_CODE ? HC_WANT_TEXT : 0u) |
           (game->quitting ? HC_WANT_QUIT : 0u) |
           (game->seat.model && game->piloted && hc_game_is_live(game) ? HC_WANT_PLANS : 0u);
}

const char *hc_game_caption(hc_game *game) {
    hc_span title = hc_span_clip(hc_span_of(hc_level_list_entry_title(game->entry)), MOST_TITLE_BYTES);
    const char *screen = shows_belief(game) ? "Belief view" : hc_screen_spec_of(game->screen)->name;
    if (shows_preview(game)) screen = "Watching";
    if (!screen && game->piloted) screen = "Pilot";
    snprintf(game->caption, sizeof game->caption, "%.*s%s%s", (int)title.size, title.start,
             screen ? " - " : "", screen ? screen : "");
    return game->caption;
}

const char *hc_game_screen_name(const hc_game *game) {
    const char *name = hc_screen_spec_of(game->screen)->name;
    return name ? name : "Play";
}

const char *hc_game_notice(hc_game *game) {
    const hc_screen_spec *spec = hc_screen_spec_of(game->screen);
    if (game->notice_seconds > 0) return game->notice;
    if (*game->fault.text) return game->fault.text;
    if (spec->describe) {
        game->description = spec->describe(game);
        return game->description.text;
    }
    const hc_message *news = game->play.messages.lines;
    if (game->screen == HC_SCREEN_PLAY && game->piloted && news->ticks_left) return news->text;
    return game->screen == HC_SCREEN_DEBRIEF ? hc_debrief_caption(game->play.debrief) : "";
}

const char *hc_game_level_name(const hc_game *game) { return game->entry->name; }

int hc_game_difficulty(const hc_game *game) {
    return game->home == HC_SCREEN_TITLE ? game->settings.value[HC_SETTING_DIFFICULTY]
                                         : game->play.difficulty;
}

const hc_world *hc_game_world(const hc_game *game) { return game->play.world; }
