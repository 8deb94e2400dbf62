/* Opens a run, and steps it with a fixed timestep. */
#include "game/session/run.h"

#include <stdlib.h>

#include "base/assert.h"
#include "game/hud/explored.h"
#include "game/hud/hud.h"
#include "game/hud/pilot_view.h"

enum { MOST_CATCH_UP = HC_TICK_RATE / 4, COLLAPSE_TICKS = 45, BLAST_TICKS = 55, CRAWL_TICKS = 12 };

static const float BOB_HEIGHT = 0.016f, FALLEN_EYE = 0.1f; /* in walls */
static const float DOWNED_COLLAPSE = 0.6f;
static const float SHAKE_DEGREES = 0.45f, SHAKE_SLOPE = 0.012f;

void hc_run_close(hc_run *run) {
    hc_recorder_destroy(run->recorder);
    hc_driver_destroy(run->driver);
    hc_journal_destroy(run->journal);
    free(run->seen);
    hc_scene_destroy(run->previous);
    hc_scene_destroy(run->current);
    hc_scene_destroy(run->shown);
    if (run->client_world) hc_client_world_release(run->client_world);
    else hc_world_destroy(run->world);
    *run = (hc_run){0};
}

static void take_scene(hc_run *run, hc_scene *scene) {
    if (run->client_world) hc_client_world_scene(run->client_world, scene);
    else hc_world_scene(run->world, run->player, scene);
}

static void take_first_scenes(hc_run *run) {
    take_scene(run, run->previous);
    take_scene(run, run->current);
}

/* Closes `fresh` if it fails. */
static bool finish_opening(hc_run *run, hc_run fresh, hc_error *error) {
    fresh.previous = hc_world_create_scene(fresh.world, error);
    fresh.current = hc_world_create_scene(fresh.world, error);
    fresh.shown = hc_world_create_scene(fresh.world, error);
    fresh.seen = hc_explored_create(hc_world_grid(fresh.world), error);
    if (!fresh.client_world) fresh.journal = hc_journal_create(fresh.world, error);
    if (!fresh.previous || !fresh.current || !fresh.shown || !fresh.seen ||
        !(fresh.journal || fresh.client_world)) {
        hc_run_close(&fresh);
        return false;
    }
    *run = fresh;
    take_first_scenes(run);
    return true;
}

bool hc_run_open(hc_run *run, const hc_world_desc *desc, hc_error *error) {
    hc_run fresh = {.world = hc_world_create(desc, error),
                    .desc = {desc->level, desc->difficulty, .seed = desc->seed},
                    .opening = hc_start_state_of(desc),
                    .difficulty = desc->difficulty};
    return fresh.world && finish_opening(run, fresh, error);
}

bool hc_run_join(hc_run *run, hc_client *client, hc_error *error) {
    hc_client_world *client_world = hc_client_world_retain(hc_client_view_of(client)->client_world);
    const hc_run_facts *facts = hc_client_world_facts(client_world);
    return finish_opening(run,
                          (hc_run){hc_client_world_world(client_world), facts->seat, client, client_world,
                                   .difficulty = facts->difficulty},
                          error);
}

void hc_run_place(hc_run *run, const hc_camera *view) {
    hc_world_place_player(run->world, run->player, view);
    run->opening.placed = true;
    run->opening.view = *view;
    take_first_scenes(run);
}

bool hc_run_record(hc_run *run, const hc_run_metadata *metadata, hc_error *error) {
    HC_ASSERT(!run->recorder && !run->client_world);
    run->recorder = hc_recorder_create(run->world, &run->desc, &run->opening, metadata, error);
    return run->recorder != NULL;
}

const hc_journal *hc_run_journal(const hc_run *run) {
    return run->client_world ? hc_client_world_journal(run->client_world) : run->journal;
}

bool hc_run_is_over(const hc_run *run) { return run->current->hud.outcome != HC_OUTCOME_PLAYING; }

void hc_run_mark_practice(hc_run *run) { run->practice |= !hc_run_is_over(run); }

bool hc_run_attach_driver(hc_run *run, hc_driver_desc driver, hc_error *error) {
    HC_ASSERT(!run->driver);
    driver.world = run->world;
    driver.player = run->player;
    run->driver = hc_driver_create(&driver, error);
    run->receipts_read = 0;
    if (run->driver) hc_run_mark_practice(run);
    return run->driver != NULL;
}

void hc_run_detach_driver(hc_run *run) {
    hc_driver_destroy(run->driver);
    run->driver = NULL;
}

hc_pilot *hc_run_pilot(const hc_run *run) { return run->driver ? hc_driver_pilot(run->driver) : NULL; }

const hc_planner_view *hc_run_plans(const hc_run *run) {
    const hc_planner *planner = run->driver ? hc_driver_planner(run->driver) : NULL;
    return planner ? hc_planner_view_of(planner) : NULL;
}

static void announce_receipts(hc_run *run, const hc_pilot *pilot) {
    for (; run->receipts_read < hc_pilot_receipt_count(pilot); run->receipts_read++) {
        const hc_receipt *receipt = hc_pilot_receipt(pilot, run->receipts_read);
        if (receipt)
            hc_messages_add(&run->messages, hc_receipt_color(receipt->status), "\"%s\" %s: %s",
                            receipt->order, hc_receipt_status_name(receipt->status), receipt->reason);
    }
}

static int ticks_due(hc_run *run, double seconds) {
    /* Sums of 1/60 or 1/144 can fall a hair short of a whole tick. */
    static const double EPSILON = 1e-6;
    run->accumulator += seconds * HC_TICK_RATE;
    if (run->accumulator > MOST_CATCH_UP) run->accumulator = MOST_CATCH_UP;
    int due = (int)(run->accumulator + EPSILON);
    run->accumulator -= due;
    return due;
}

static void step(hc_run *run, const hc_command *command) {
    hc_scene *oldest = run->previous;
    run->previous = run->current;
    run->current = oldest;
    if (run->client_world) hc_client_step(run->client, *command);
    else hc_world_step(run->world, command);
    take_scene(run, run->current);
}

static void turn_camera(hc_camera *camera, hc_view_delta view_delta) {
    camera->angle = hc_wrap_degrees(camera->angle + view_delta.turn);
    camera->pitch = hc_clampf(camera->pitch + view_delta.look, -HC_MAX_PITCH, HC_MAX_PITCH);
}

static bool can_act(const hc_run *run) { return !hc_run_is_over(run) && run->current->hud.health > 0; }

static void tick(hc_run *run, hc_command command, hc_view_delta view_delta, hc_mixer *mixer) {
    bool was_over = hc_run_is_over(run), could_act = can_act(run);
    step(run, &command);
    if (run->journal) hc_journal_watch(run->journal, run->world, run->current);
    /* The mouse's turn has already been shown, so interpolation must not show it again. */
    if (could_act) turn_camera(&run->previous->camera, view_delta);

    const hc_hud *hud = &run->current->hud;
    run->muzzle_flash = hc_maxf(run->muzzle_flash, hud->muzzle_flash);
    run->hit_marker = hc_maxf(run->hit_marker, hud->hit_marker);
    run->shake = hc_maxf(run->shake, hud->shake);
    run->ticks++;
    if (was_over) run->ticks_since_outcome++;
    bool in_vent = hc_camera_in_vent(hc_world_grid(run->world), run->current);
    run->crawl = hc_approach(run->crawl, in_vent, 1.0f / CRAWL_TICKS);
    hc_messages_tick(&run->messages, run->world, run->player, hud);

    int count;
    const hc_event *events = hc_world_events(run->world, &count);
    for (int i = 0; i < count; i++) {
        hc_mixer_hear(mixer, &events[i], run->player, &run->current->camera, hc_world_grid(run->world));
        if (events[i].type == HC_EVENT_PLAYER_DIED && events[i].player == run->player)
            run->killer = events[i].actor;
    }
}

void hc_run_advance(hc_run *run, double seconds, hc_controls *controls, bool in_menu,
                    const hc_settings *settings, hc_mixer *mixer) {
    int due = ticks_due(run, seconds);
    bool enemies_held = !run->client_world && run->practice && !settings->value[HC_SETTING_ENEMY_MOVEMENT];
    if (due) run->muzzle_flash = run->hit_marker = run->shake = 0;
    if (due) hc_world_hold_enemies(run->world, enemies_held);
    run->played_by_hand |= due && !run->driver;
    for (; due > 0; due--) {
        hc_view_delta view_delta = {0};
        hc_command command = {0};
        if (!run->driver)
            command = in_menu ? hc_controls_idle_command(controls)
                              : hc_controls_command(controls, hc_settings_controls(settings), run->current,
                                                    &view_delta);
        else if (!hc_run_is_over(run)) command = hc_driver_command(run->driver);
        if (run->recorder)
            hc_recorder_before(run->recorder, run->driver, (hc_tick_input){command, enemies_held});
        tick(run, command, view_delta, mixer);
        if (run->recorder) hc_recorder_after(run->recorder);
    }
    if (hc_run_pilot(run)) announce_receipts(run, hc_run_pilot(run));
}

void hc_run_idle(hc_run *run, double seconds) {
    hc_world_hold_enemies(run->world, true);
    for (int due = ticks_due(run, seconds); due > 0; due--) step(run, &(hc_command){0});
    if (!hc_run_is_over(run)) return;
    hc_world_reset(run->world, 0);
    take_first_scenes(run);
}

float hc_run_collapse(const hc_run *run) {
    if (run->current->hud.outcome != HC_OUTCOME_DIED)
        return run->current->hud.health > 0 ? 0 : DOWNED_COLLAPSE;
    float fraction = hc_minf((float)run->ticks_since_outcome / COLLAPSE_TICKS, 1);
    return fraction * fraction * (3 - 2 * fraction);
}

float hc_run_blast(const hc_run *run) {
    if (!hc_world_tally(run->world).exploded) return 0;
    return hc_clampf(2 - 2 * (float)run->ticks_since_outcome / BLAST_TICKS, 0, 1);
}

static hc_scene *blended(hc_run *run) {
    hc_scene_blend(run->previous, run->current, hc_clampf((float)run->accumulator, 0, 1), run->shown);
    return run->shown;
}

const hc_scene *hc_run_scene(hc_run *run, hc_camera_style style) {
    hc_scene *scene = blended(run);
    hc_camera *camera = &scene->camera;
    scene->hud.muzzle_flash = run->muzzle_flash;
    scene->hud.hit_marker = run->hit_marker;
    if (can_act(run) && !run->driver) turn_camera(camera, style.view_delta);
    if (style.bob && !scene->hud.wolfenstein)
        camera->z -= BOB_HEIGHT * scene->hud.pace * hc_direction(2 * scene->hud.stride).x;
    if (style.shake) {
        camera->angle += SHAKE_DEGREES * run->shake * (run->ticks & 2 ? 1.0f : -1.0f);
        camera->pitch += SHAKE_SLOPE * run->shake;
    }
    /* Whoever dies on top of cover must not sink into it. */
    float fallen = hc_grid_ground(hc_world_grid(run->world), camera->position, 0.1f) + FALLEN_EYE;
    camera->z = hc_lerp(camera->z, hc_minf(fallen, camera->z), hc_run_collapse(run));
    return scene;
}

const hc_scene *hc_run_attract_scene(hc_run *run, float seconds) {
    hc_scene *scene = blended(run);
    hc_camera *camera = &scene->camera;
    hc_box body = {.center = camera->position, .radius = 0.3f};
    hc_vec2 ahead = hc_direction(camera->angle);
    float room =
        hc_cast_with_bars(hc_world_grid(run->world), &(hc_ray){camera->position, ahead, .z = 0.01f}).distance;
    float reach = hc_clampf(room - 2.5f, 0, 2) * (1 - hc_direction(seconds * 9).x) / 2;
    camera->position = hc_grid_slide(hc_world_grid(run->world), body, hc_scale(ahead, reach));
    camera->angle += 18 * hc_direction(seconds * 13).y;
    return scene;
}
