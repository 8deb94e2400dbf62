/* Draws a frame: the world, then the HUD or a menu over it. */
#include "game/hud/alarm/beams.h"
#include "game/hud/belief_view.h"
#include "game/hud/crew/crew_view.h"
#include "game/hud/explored.h"
#include "game/hud/gadgets/gadget_view.h"
#include "game/hud/level_notes.h"
#include "game/hud/pilot_view.h"
#include "game/session/contract.h"
#include "game/session/episode.h"
#include "game/state.h"

static bool motion_allowed(const hc_game *game, hc_setting setting) {
    return game->settings.value[setting] && !game->reduce_motion;
}

static hc_lens lens_of(const hc_game *game) {
    const int *setting = game->settings.value;
    return (hc_lens){(float)setting[HC_SETTING_FOV], game->view.fisheye, !setting[HC_SETTING_FOG]};
}

static void remove_guard_marks(hc_scene *scene) {
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].look != HC_LOOK_MARK || scene->sprites[i].label != HC_LABEL_EFFECT)
            scene->sprites[kept++] = scene->sprites[i];
    scene->sprite_count = kept;
}

static const hc_scene *scene_of(hc_game *game) {
    if (game->session.phase == HC_RUN_PHASE_ATTRACT)
        return hc_run_attract_scene(&game->session.run, game->reduce_motion ? 0 : (float)game->title_seconds);
    const hc_scene *scene =
        hc_run_scene(&game->session.run,
                     (hc_camera_style){game->input.controls.view_delta, motion_allowed(game, HC_SETTING_BOB),
                                       motion_allowed(game, HC_SETTING_SHAKE)});
    if (!game->settings.value[HC_SETTING_GUARD_MARKS]) remove_guard_marks(game->session.run.shown);
    return scene;
}

static hc_color notice_color(const hc_game *game) {
    return hc_faded(HC_AMBER, 2 * game->notice.seconds_left);
}

static void draw_level_notes(const hc_game *game, const hc_hud_desc *hud) {
    const hc_run *run = &game->session.run;
    bool has_reader = !hc_run_is_over(run) && !run->driver && !hud->hides[HC_AID_HINTS];
    hc_level_notes notes = {has_reader ? hc_session_level(&game->session)->level : NULL,
                            run->current->camera.position, run->ticks, &run->messages};
    hc_level_notes_draw(&game->display.canvas, &notes, hud);
}

static hc_gadget_view gadget_view_of(const hc_game *game, const hc_hud_desc *hud) {
    return (hc_gadget_view){hud, game->session.run.world, game->session.run.player,
                            !game->session.piloted && hc_gadget_is_held_up(&game->view.gadget, hud->scene)};
}

static void draw_play(const hc_game *game, const hc_hud_desc *hud) {
    const hc_run *run = &game->session.run;
    const hc_canvas *canvas = &game->display.canvas;
    bool by_touch = game->input.device == HC_DEVICE_TOUCH,
         playing = hud->scene->hud.outcome == HC_OUTCOME_PLAYING;
    if (by_touch)
        hc_touch_take_space(canvas, hud->kinds, &hud->scene->hud, hc_game_touch_offer(game), hud->space);
    hc_gadget_view gadgets = gadget_view_of(game, hud);
    hc_hud_draw(canvas, hud);
    if (playing) hc_tap_view_draw(canvas, &gadgets);
    if (playing) hc_gadget_prompt_draw(canvas, &gadgets);
    if (hud->pilot && playing) hc_pilot_view_draw(canvas, hud);
    if (hc_run_plans(run) && playing) hc_plan_view_draw(canvas, hc_run_plans(run), hud);
    if (run->client_world)
        hc_crew_view_draw(canvas, hud, run->client_world, hc_client_view_of(game->session.coop.client));
    if (hc_notice_is_showing(&game->notice))
        hc_space_draw_note(hud->space, canvas, HC_NOTES_TOP, notice_color(game), game->notice.message.text);
    if (game->view.map != HC_MAP_FULL) draw_level_notes(game, hud);
    if (by_touch)
        hc_touch_draw(&game->input.controls.touch, canvas, hud->kinds, &hud->scene->hud,
                      hc_game_touch_offer(game));
}

static void draw_foot_note(const hc_game *game) {
    hc_note note = hc_game_foot_note(game);
    hc_note_draw(&game->display.canvas, &note,
                 hc_notice_is_showing(&game->notice) ? notice_color(game)
                                                     : game->session.run.messages.lines->color);
}

static void draw_menu(hc_game *game) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_open_menu open = hc_game_menu(game);
    hc_canvas_wash(canvas, hc_faded(HC_NIGHT, spec->shade));
    hc_screen_context context = hc_game_context(game);
    if (spec->draw_around) spec->draw_around(&context, canvas, &open.layout);
    if (open.layout.banner.height) spec->draw_banner(&context, canvas, open.layout.banner);
    hc_menu_draw(open.menu, &open.page, &open.layout, canvas);
    draw_foot_note(game);
}

bool hc_game_shows_belief(const hc_game *game) {
    return game->screen == HC_SCREEN_PLAY && game->view.belief_open;
}

bool hc_game_shows_preview(const hc_game *game) {
    return game->screen == HC_SCREEN_PAUSED && game->previewing;
}

static void draw_belief(const hc_game *game, const hc_hud_desc *hud) {
    const hc_canvas *canvas = &game->display.canvas;
    hc_belief_view view = {.world = game->session.run.world,
                           .scene = hud->scene,
                           .guard = game->view.belief_guard,
                           .spread = hc_lens_spread(&hud->lens, canvas->clip.width, canvas->clip.height),
                           .scheme = hud->scheme};
    hc_belief_view_draw(canvas, &view);
    /* At rest, the stick would only hide the map. */
    if (hc_length(hc_touch_walk(&game->input.controls.touch)) > 0)
        hc_touch_draw_stick(&game->input.controls.touch, canvas);
    draw_foot_note(game);
}

static void draw_first_person(hc_game *game, const hc_hud_desc *hud) {
    const hc_run *run = &game->session.run;
    const hc_canvas *canvas = &game->display.canvas;
    uint8_t *labels = hc_beams_labels(game->display.renderer, hud);
    hc_gpu_cast_render(&game->gpu_cast, &game->display, hud->grid, hud->scene, &hud->lens, labels);
    hc_beams_draw(canvas, hud, labels);
    bool in_view = game->screen == HC_SCREEN_PLAY || hc_game_shows_preview(game);
    if (in_view)
        hc_explored_add(run->seen, hud->grid, &hud->scene->camera,
                        hc_lens_spread(&hud->lens, canvas->clip.width, canvas->clip.height));
    /* One crewmate's view a frame is enough to fill in the map. */
    hc_crewmate mate = run->client_world
                           ? hc_client_world_crewmate(run->client_world, run->ticks % HC_MAX_PLAYERS)
                           : (hc_crewmate){0};
    if (mate.health > 0) hc_explored_add(run->seen, hud->grid, &mate.view, hc_lens_spread(NULL, 16, 10));
    hc_gadget_view gadgets = gadget_view_of(game, hud);
    if (in_view && hud->scene->hud.outcome == HC_OUTCOME_PLAYING) hc_gadget_preview_draw(canvas, &gadgets);
    if (game->session.phase != HC_RUN_PHASE_ATTRACT) hc_hud_draw_view_effects(canvas, hud);
    hc_display_brighten(&game->display, game->settings.value[HC_SETTING_BRIGHTNESS]);
    if (in_view) draw_play(game, hud);
    else draw_menu(game);
}

static bool draw_backdrop(hc_game *game) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->home);
    hc_screen_context context = hc_game_context(game);
    return spec->draw_backdrop && spec->draw_backdrop(&context, &game->display.canvas);
}

static void draw_fault(const hc_canvas *canvas, const char *text) {
    int top = canvas->height - hc_note_height(canvas, text) - 2 * HC_MARGIN - HC_GAUGE_HEIGHT;
    hc_draw_note(canvas, top, hc_color_mix(HC_ALARM, HC_WHITE, 70), text);
}

hc_screen_image hc_game_draw(hc_game *game) {
    const hc_run *run = &game->session.run;
    const hc_canvas *canvas = &game->display.canvas;
    hc_space space = {0};
    hc_top_view map_drawn = {0};
    hc_hud_desc hud = {
        .art = game->art,
        .grid = hc_world_grid(run->world),
        .kinds = hc_world_kinds(run->world),
        .level = hc_world_level(run->world),
        .scene = scene_of(game),
        .lens = lens_of(game),
        .map = game->view.map,
        .seen = run->seen,
        .scheme = hc_game_input_scheme(game),
        .seed = hc_session_seed_name(&game->session),
        .pilot = hc_run_pilot(run),
        .practice = hc_session_is_practice(&game->session),
        .made = game->session.made.package,
        .pay = hc_session_is_paid(&game->session) ? hc_contract_standing(&game->session).total : 0,
        .pay_change = &run->messages.pay_change,
        .space = &space,
        .lives = game->session.mode == HC_GAME_MODE_EPISODE ? hc_episode_lives(&game->session) : 0,
        .pulse = !game->reduce_motion,
        .bob = motion_allowed(game, HC_SETTING_BOB),
        .collapse = hc_run_collapse(run),
        .crawl = run->crawl,
        .blast = hc_run_blast(run),
        .map_drawn = &map_drawn,
    };
    _Static_assert(HC_SETTING_CROSSHAIR + HC_AID_COUNT - 1 == HC_SETTING_HINTS, "each aid has a setting");
    for (int i = 0; i < HC_AID_COUNT; i++) hud.hides[i] = !game->settings.value[HC_SETTING_CROSSHAIR + i];
    if (hc_game_shows_belief(game)) draw_belief(game, &hud);
    else if (draw_backdrop(game)) draw_menu(game);
    else draw_first_person(game, &hud);
    if (!hc_notice_is_showing(&game->notice)) draw_fault(canvas, game->notice.fault.text);
    return hc_display_image(&game->display);
}

const hc_cast_order *hc_game_order_cast(hc_game *game) {
    hc_lens lens = lens_of(game);
    return hc_gpu_cast_order(&game->gpu_cast, &game->display, hc_world_grid(game->session.run.world),
                             scene_of(game), &lens);
}

void hc_game_fill_cast(hc_game *game) { game->gpu_cast.is_filled = true; }

void hc_game_lose_gpu(hc_game *game, const char *cause) {
    game->settings.value[HC_SETTING_GPU] = false;
    game->gpu_cast.has_grid = game->gpu_cast.is_filled = false;
    hc_notice_post(&game->notice, "The CPU casts the rays: %s.", cause);
}
