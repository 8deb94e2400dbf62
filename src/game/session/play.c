#include "game/session/play.h"

#include <stdlib.h>

#include "game/hud/explored.h"
#include "game/hud/hud.h"
#include "game/hud/pilot_view.h"

enum { MOST_CATCH_UP = HC_TICK_RATE / 4, COLLAPSE_TICKS = 45, BLAST_TICKS = 55, CRAWL_TICKS = 12 };

static const float BOB_HEIGHT = 0.016f, FALLEN_EYE = 0.1f; /* in walls */
static const float DOWNED_COLLAPSE = 0.6f;
static const float SHAKE_DEGREES = 0.45f, SHAKE_SLOPE = 0.012f;

void hc_play_close(hc_play *play) {
    hc_recorder_destroy(play->recorder);
    hc_driver_destroy(play->driver);
    hc_debrief_destroy(play->debrief);
    hc_journal_destroy(play->journal);
    free(play->seen);
    hc_scene_destroy(play->previous);
    hc_scene_destroy(play->current);
    hc_scene_destroy(play->shown);
    if (play->client_world) hc_client_world_release(play->client_world);
    else hc_world_destroy(play->world);
    *play = (hc_play){0};
}

static void take_scene(hc_play *play, hc_scene *scene) {
    if (play->client_world) hc_client_world_scene(play->client_world, scene);
    else hc_world_scene(play->world, play->player, scene);
}

static void take_first_scenes(hc_play *play) {
    take_scene(play, play->previous);
    take_scene(play, play->current);
}

/* Closes `fresh` if it fails. */
static bool equip(hc_play *play, hc_play fresh, hc_error *error) {
    fresh.previous = hc_world_create_scene(fresh.world, error);
    fresh.current = hc_world_create_scene(fresh.world, error);
    fresh.shown = hc_world_create_scene(fresh.world, error);
    fresh.seen = hc_explored_create(hc_world_grid(fresh.world), error);
    if (!fresh.client_world) fresh.journal = hc_journal_create(fresh.world, error);
    if (!fresh.previous || !fresh.current || !fresh.shown || !fresh.seen ||
        !(fresh.journal || fresh.client_world)) {
        hc_play_close(&fresh);
        return false;
    }
    *play = fresh;
    take_first_scenes(play);
    return true;
}

bool hc_play_open(hc_play *play, const hc_world_desc *desc, hc_error *error) {
    hc_play fresh = {.world = hc_world_create(desc, error),
                     .desc = {desc->level, desc->difficulty, .seed = desc->seed},
                     .opening = hc_opening_of(desc),
                     .difficulty = desc->difficulty};
    return fresh.world && equip(play, fresh, error);
}

bool hc_play_join(hc_play *play, hc_client *client, hc_error *error) {
    hc_client_world *client_world = hc_client_world_hold(hc_client_view_of(client)->client_world);
    const hc_run_facts *run = hc_client_world_facts(client_world);
    return equip(play,
                 (hc_play){hc_client_world_world(client_world), run->seat, client, client_world,
                           .difficulty = run->difficulty},
                 error);
}

void hc_play_place(hc_play *play, const hc_camera *view) {
    hc_world_place_player(play->world, play->player, view);
    play->opening.placed = true;
    play->opening.view = *view;
    take_first_scenes(play);
}

bool hc_play_record(hc_play *play, const hc_billing *billing, hc_error *error) {
    play->recorder = hc_recorder_create(play->world, &play->desc, &play->opening, billing, error);
    return play->recorder != NULL;
}

bool hc_play_review(hc_play *play, const hc_level *level, hc_error *error) {
    const hc_journal *journal =
        play->client_world ? hc_client_world_journal(play->client_world) : play->journal;
    if (!journal) return hc_fail(error, HC_ERROR_SYSTEM, "the host has not sent it yet");
    hc_debrief_destroy(play->debrief);
    play->debrief = hc_debrief_create(journal, level, error);
    return play->debrief != NULL;
}

static bool is_over(const hc_play *play) { return play->current->hud.outcome != HC_OUTCOME_PLAYING; }

void hc_play_practise(hc_play *play) { play->practice |= !is_over(play); }

bool hc_play_seat_pilot(hc_play *play, hc_driver_desc seat, hc_error *error) {
    seat.world = play->world;
    seat.player = play->player;
    play->driver = hc_driver_create(&seat, error);
    play->receipts_read = 0;
    if (play->driver) hc_play_practise(play);
    return play->driver != NULL;
}

void hc_play_dismiss_pilot(hc_play *play) {
    hc_driver_destroy(play->driver);
    play->driver = NULL;
}

hc_pilot *hc_play_pilot(const hc_play *play) { return play->driver ? hc_driver_pilot(play->driver) : NULL; }

const hc_planner_view *hc_play_plans(const hc_play *play) {
    const hc_planner *planner = play->driver ? hc_driver_planner(play->driver) : NULL;
    return planner ? hc_planner_view_of(planner) : NULL;
}

static void announce_receipts(hc_play *play, const hc_pilot *pilot) {
    for (; play->receipts_read < hc_pilot_receipt_count(pilot); play->receipts_read++) {
        const hc_receipt *receipt = hc_pilot_receipt(pilot, play->receipts_read);
        if (receipt)
            hc_messages_add(&play->messages, hc_receipt_color(receipt->status), "\"%s\" %s: %s",
                            receipt->order, hc_receipt_status_name(receipt->status), receipt->reason);
    }
}

static int ticks_due(hc_play *play, double seconds) {
    /* Sums of 1/60 or 1/144 can fall a hair short of a whole tick. */
    static const double HAIR = 1e-6;
    play->ticks_owed += seconds * HC_TICK_RATE;
    if (play->ticks_owed > MOST_CATCH_UP) play->ticks_owed = MOST_CATCH_UP;
    int due = (int)(play->ticks_owed + HAIR);
    play->ticks_owed -= due;
    return due;
}

static void step(hc_play *play, const hc_command *command) {
    hc_scene *oldest = play->previous;
    play->previous = play->current;
    play->current = oldest;
    if (play->client_world) hc_client_step(play->client, *command);
    else hc_world_step(play->world, command);
    take_scene(play, play->current);
}

static void turn_camera(hc_camera *camera, hc_view_delta view_delta) {
    camera->angle = hc_wrap_degrees(camera->angle + view_delta.turn);
    camera->pitch = hc_clampf(camera->pitch + view_delta.look, -HC_MAX_PITCH, HC_MAX_PITCH);
}

static bool can_act(const hc_play *play) { return !is_over(play) && play->current->hud.health > 0; }

static void tick(hc_play *play, hc_command command, hc_view_delta view_delta, hc_mixer *mixer) {
    bool was_over = is_over(play), could_act = can_act(play);
    step(play, &command);
    if (play->journal) hc_journal_watch(play->journal, play->world, play->current);
    /* The glance has already been shown, so blending must not play it again. */
    if (could_act) turn_camera(&play->previous->camera, view_delta);

    const hc_hud *hud = &play->current->hud;
    play->muzzle_flash = hc_maxf(play->muzzle_flash, hud->muzzle_flash);
    play->hit_marker = hc_maxf(play->hit_marker, hud->hit_marker);
    play->shake = hc_maxf(play->shake, hud->shake);
    play->ticks++;
    if (was_over) play->ticks_since_outcome++;
    bool in_vent = hc_camera_in_vent(hc_world_grid(play->world), play->current);
    play->crawl = hc_approach(play->crawl, in_vent, 1.0f / CRAWL_TICKS);
    hc_messages_tick(&play->messages, play->world, play->player, hud);

    int count;
    const hc_event *events = hc_world_events(play->world, &count);
    for (int i = 0; i < count; i++)
        hc_mixer_hear(mixer, &events[i], play->player, &play->current->camera, hc_world_grid(play->world));
}

void hc_play_advance(hc_play *play, double seconds, hc_controls *controls, bool rummaging,
                     const hc_settings *settings, hc_mixer *mixer) {
    int due = ticks_due(play, seconds);
    bool enemies_held = !play->client_world && play->practice && !settings->value[HC_SETTING_ENEMY_MOVEMENT];
    if (due) play->muzzle_flash = play->hit_marker = play->shake = 0;
    if (due) hc_world_hold_enemies(play->world, enemies_held);
    play->played_by_hand |= due && !play->driver;
    for (; due > 0; due--) {
        hc_view_delta view_delta = {0};
        hc_command command = {0};
        if (!play->driver)
            command = rummaging ? hc_controls_idle_command(controls)
                                : hc_controls_command(controls, settings, play->current, &view_delta);
        else if (!is_over(play)) command = hc_driver_command(play->driver);
        if (play->recorder)
            hc_recorder_before(play->recorder, play->driver, (hc_input){command, enemies_held});
        tick(play, command, view_delta, mixer);
        if (play->recorder) hc_recorder_after(play->recorder);
    }
    if (hc_play_pilot(play)) announce_receipts(play, hc_play_pilot(play));
}

void hc_play_idle(hc_play *play, double seconds) {
    hc_world_hold_enemies(play->world, true);
    for (int due = ticks_due(play, seconds); due > 0; due--) step(play, &(hc_command){0});
    if (!is_over(play)) return;
    hc_world_reset(play->world, 0);
    take_first_scenes(play);
}

float hc_play_collapse(const hc_play *play) {
    if (play->current->hud.outcome != HC_OUTCOME_DIED)
        return play->current->hud.health > 0 ? 0 : DOWNED_COLLAPSE;
    float fraction = hc_minf((float)play->ticks_since_outcome / COLLAPSE_TICKS, 1);
    return fraction * fraction * (3 - 2 * fraction);
}

float hc_play_blast(const hc_play *play) {
    if (!hc_world_tally(play->world).exploded) return 0;
    return hc_clampf(2 - 2 * (float)play->ticks_since_outcome / BLAST_TICKS, 0, 1);
}

static hc_scene *blended(hc_play *play) {
    hc_scene_blend(play->previous, play->current, hc_clampf((float)play->ticks_owed, 0, 1), play->shown);
    return play->shown;
}

const hc_scene *hc_play_scene(hc_play *play, hc_camera_style style) {
    hc_scene *scene = blended(play);
    hc_camera *camera = &scene->camera;
    scene->hud.muzzle_flash = play->muzzle_flash;
    scene->hud.hit_marker = play->hit_marker;
    if (can_act(play) && !play->driver) turn_camera(camera, style.view_delta);
    if (style.bob && !scene->hud.wolfenstein)
        camera->z -= BOB_HEIGHT * scene->hud.pace * hc_direction(2 * scene->hud.stride).x;
    if (style.shake) {
        camera->angle += SHAKE_DEGREES * play->shake * (play->ticks & 2 ? 1.0f : -1.0f);
        camera->pitch += SHAKE_SLOPE * play->shake;
    }
    /* Whoever dies on top of cover must not sink into it. */
    float fallen = hc_grid_ground(hc_world_grid(play->world), camera->position, 0.1f) + FALLEN_EYE;
    camera->z = hc_lerp(camera->z, hc_minf(fallen, camera->z), hc_play_collapse(play));
    return scene;
}

const hc_scene *hc_play_drifting_scene(hc_play *play, float seconds) {
    hc_scene *scene = blended(play);
    hc_camera *camera = &scene->camera;
    hc_box body = {.center = camera->position, .radius = 0.3f};
    hc_vec2 ahead = hc_direction(camera->angle);
    float room = hc_cast(hc_world_grid(play->world), &(hc_ray){camera->position, ahead, .z = 0.01f}).distance;
    float reach = hc_clampf(room - 2.5f, 0, 2) * (1 - hc_direction(seconds * 9).x) / 2;
    camera->position = hc_grid_slide(hc_world_grid(play->world), body, hc_scale(ahead, reach));
    camera->angle += 18 * hc_direction(seconds * 13).y;
    return scene;
}
