#include "game/play.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game/theme.h"

enum {
    PLAYER = 0,
    MOST_CATCH_UP = HC_TICK_RATE / 4,
    MESSAGE_TICKS = 150,
    FADE_TICKS = 20,
    COLLAPSE_TICKS = 45
};

static const float BOB_HEIGHT = 0.016f, FALLEN_EYE = 0.1f; /* in walls */
static const float SHAKE_DEGREES = 0.45f, SHAKE_SLOPE = 0.012f;

void hc_play_close(hc_play *play) {
    hc_scene_destroy(play->previous);
    hc_scene_destroy(play->current);
    hc_scene_destroy(play->shown);
    hc_world_destroy(play->world);
    *play = (hc_play){0};
}

static void take_first_scenes(hc_play *play) {
    hc_world_scene(play->world, PLAYER, play->previous);
    hc_world_scene(play->world, PLAYER, play->current);
}

bool hc_play_open(hc_play *play, const hc_world_desc *desc, hc_error *error) {
    hc_play fresh = {.world = hc_world_create(desc, error)};
    if (!fresh.world) return false;
    fresh.previous = hc_world_create_scene(fresh.world, error);
    fresh.current = hc_world_create_scene(fresh.world, error);
    fresh.shown = hc_world_create_scene(fresh.world, error);
    if (!fresh.previous || !fresh.current || !fresh.shown) {
        hc_play_close(&fresh);
        return false;
    }
    hc_play_close(play);
    *play = fresh;
    take_first_scenes(play);
    return true;
}

void hc_play_say(hc_play *play, hc_color color, const char *format, ...) {
    hc_message message = {.color = color, .ticks_left = MESSAGE_TICKS};
    va_list values;
    va_start(values, format);
    vsnprintf(message.text, sizeof message.text, format, values);
    va_end(values);
    if (strcmp(message.text, play->messages[0].text) != 0)
        memmove(play->messages + 1, play->messages, sizeof play->messages - sizeof message);
    play->messages[0] = message;
}

/* Signals also break by themselves, far from the player, and that is no news. */
static bool struck_a_guard(const hc_world *world) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].type == HC_EVENT_ENEMY_HIT || events[i].type == HC_EVENT_TAKEDOWN) return true;
    return false;
}

static void announce(hc_play *play, const hc_event *event) {
    int amount = event->amount;
    switch (event->type) {
    case HC_EVENT_DRY_FIRE: hc_play_say(play, HC_ALARM, "Out of ammunition"); break;
    case HC_EVENT_PUSHWALL: hc_play_say(play, HC_AMBER, "You found a secret"); break;
    case HC_EVENT_SIGNAL_BROKEN:
        if (struck_a_guard(play->world)) hc_play_say(play, HC_MINT, "Signal cut");
        break;
    case HC_EVENT_TOOK_HEALTH: hc_play_say(play, HC_CYAN, "+%d health", amount); break;
    case HC_EVENT_TOOK_AMMO: hc_play_say(play, HC_AMBER, "+%d rounds", amount); break;
    case HC_EVENT_TOOK_SALVAGE: hc_play_say(play, HC_AMBER, "+%d salvage", amount); break;
    case HC_EVENT_TOOK_KEY:
        hc_play_say(play, hc_key_color((hc_key)amount), "Took the %s key", hc_key_name((hc_key)amount));
        break;
    case HC_EVENT_RESCUED:
        if (amount) hc_play_say(play, HC_MINT, "Rescued one, %d to go", amount);
        else hc_play_say(play, HC_MINT, "Everyone is rescued");
        break;
    default: break;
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
    hc_world_step(play->world, command);
    hc_world_scene(play->world, PLAYER, play->current);
}

static void turn_camera(hc_camera *camera, hc_glance glance) {
    camera->angle = hc_wrap_degrees(camera->angle + glance.turn);
    camera->pitch = hc_clampf(camera->pitch + glance.look, -HC_MAX_PITCH, HC_MAX_PITCH);
}

static bool is_over(const hc_play *play) { return play->current->hud.outcome != HC_OUTCOME_PLAYING; }

static void tick(hc_play *play, hc_controls *controls, const hc_settings *settings, hc_mixer *mixer) {
    bool was_over = is_over(play);
    hc_glance glance;
    hc_command command = hc_controls_command(controls, settings, play->current->camera.pitch, &glance);
    step(play, &command);
    /* The glance has already been shown, so blending must not play it again. */
    if (!was_over) turn_camera(&play->previous->camera, glance);

    const hc_hud *hud = &play->current->hud;
    play->muzzle_flash = hc_maxf(play->muzzle_flash, hud->muzzle_flash);
    play->hit_marker = hc_maxf(play->hit_marker, hud->hit_marker);
    play->shake = hc_maxf(play->shake, hud->shake);
    play->ticks++;
    if (was_over) play->ticks_since_outcome++;
    for (int i = 0; i < HC_COUNT(play->messages); i++)
        play->messages[i].ticks_left = hc_maxi(play->messages[i].ticks_left - 1, 0);

    int count;
    const hc_event *events = hc_world_events(play->world, &count);
    for (int i = 0; i < count; i++) {
        hc_mixer_hear(mixer, &events[i], PLAYER, &play->current->camera, hc_world_grid(play->world));
        announce(play, &events[i]);
    }
}

void hc_play_advance(hc_play *play, double seconds, hc_controls *controls, const hc_settings *settings,
                     hc_mixer *mixer) {
    int due = ticks_due(play, seconds);
    if (due) play->muzzle_flash = play->hit_marker = play->shake = 0;
    hc_world_hold_enemies(play->world, !settings->value[HC_SETTING_ENEMY_MOVEMENT]);
    for (; due > 0; due--) tick(play, controls, settings, mixer);
}

void hc_play_idle(hc_play *play, double seconds) {
    hc_world_hold_enemies(play->world, true);
    for (int due = ticks_due(play, seconds); due > 0; due--) step(play, &(hc_command){0});
    if (!is_over(play)) return;
    hc_world_reset(play->world, 0);
    take_first_scenes(play);
}

float hc_play_collapse(const hc_play *play) {
    if (play->current->hud.outcome != HC_OUTCOME_DIED) return 0;
    float fraction = hc_minf((float)play->ticks_since_outcome / COLLAPSE_TICKS, 1);
    return fraction * fraction * (3 - 2 * fraction);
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
    if (!is_over(play)) turn_camera(camera, style.glance);
    if (style.bob) camera->z -= BOB_HEIGHT * scene->hud.pace * hc_direction(2 * scene->hud.stride).x;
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

void hc_play_draw_messages(const hc_play *play, const hc_canvas *canvas, const char *brief) {
    int top = canvas->width < canvas->height ? 76 : 36;
    /* Long enough to read at fifteen characters a second. */
    int brief_left = 3 * HC_TICK_RATE + 4 * hc_mini((int)strlen(brief), 300) - play->ticks;
    if (*brief && brief_left > 0) {
        hc_draw_note(canvas, top, hc_faded(HC_INK, (float)brief_left / FADE_TICKS), brief);
        top += hc_note_height(canvas, brief) + 1;
    }
    for (int i = 0; i < HC_COUNT(play->messages) && play->messages[i].ticks_left; i++) {
        const hc_message *message = &play->messages[i];
        hc_draw_note(canvas, top, hc_faded(message->color, (float)message->ticks_left / FADE_TICKS),
                     message->text);
        top += hc_note_height(canvas, message->text) + 1;
    }
}
