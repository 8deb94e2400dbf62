/* Enemies and their bolts as a pilot's contacts. */
#include "agents/adapters/hullcast/senses.h"

#include "engine/grid/panels.h"
#include "engine/sim/alarm/alarm.h"

static const float STEP_CARRIES = 4, VOICE_CARRIES = 12; /* cells */
static const float FLOOR = 0.02f;                        /* a height that is just above it */
static const int BULLET_DAMAGE = 16;                     /* the mean, from a few cells away */

typedef struct observer {
    const hc_world *world;
    const hc_player *player;
    hc_vec2 ahead;
    float least_cosine, farthest;
} observer;

static bool sees(const observer *o, hc_vec2 point, float z) {
    hc_vec2 offset = hc_sub(point, o->player->position);
    float distance = hc_length(offset);
    return distance <= o->farthest && hc_dot(offset, o->ahead) >= o->least_cosine * distance &&
           hc_grid_sees(&o->world->grid, o->player->position, o->player->eye, point, z);
}

/* By its kind alone: how hurt this one is does not show. */
static hc_foe foe_of(const hc_world *world, const hc_enemy *enemy) {
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    const hc_attack *attack = &kind->attack;
    int blow = attack->type == HC_ATTACK_BULLET ? BULLET_DAMAGE : attack->damage + attack->damage_roll / 2;
    if (attack->type == HC_ATTACK_NONE) blow = 0;
    int ticks = hc_maxi(attack->wind_up + attack->repeats * attack->repeat_gap + attack->recovery, 1);
    float damage = (float)(blow * (1 + attack->repeats) * hc_damage_percent(world)) / 100;
    return (hc_foe){
        .name = kind->noun,
        .radius = HC_TARGET_RADIUS,
        .toughness = kind->unshootable ? 0 : (float)hc_full_health(world, kind) / HC_FULL_HEALTH,
        .damage_per_second = hc_minf(damage / HC_FULL_HEALTH * HC_TICK_RATE / (float)ticks, 2),
        .reach = kind->mind.attack_range,
        .wind_up = (float)attack->wind_up * HC_TICK,
        .instant = attack->type == HC_ATTACK_BULLET,
        .sight = kind->mind.sight,
        .pace = kind->mind.walk_speed,
        .fixed = kind->mind.fixed,
    };
}

/* No more than the colour of its lamps tells. They are white while it signals, and then its pose tells only
 * whether it is calm. */
static hc_alertness shown_alertness(const hc_world *world, int index) {
    if (index >= world->guard_count) return HC_ALERTNESS_UNKNOWN;
    const hc_guard *guard = &world->guards[index];
    if (hc_mind_is_calm(&guard->mind)) return HC_ALERTNESS_CALM;
    if (guard->signal_left) return HC_ALERTNESS_HUNTING;
    switch (guard->mind.state) {
    case HC_GUARD_SUSPICIOUS: return HC_ALERTNESS_SUSPICIOUS;
    case HC_GUARD_SEARCH: return HC_ALERTNESS_SEARCHING;
    case HC_GUARD_ENGAGED: return HC_ALERTNESS_FIGHTING;
    case HC_GUARD_REPORT: return HC_ALERTNESS_REPORTING;
    default: return HC_ALERTNESS_HUNTING;
    }
}

static void look_for_enemies(hc_senses *senses, const observer *o) {
    for (int i = 0; i < o->world->enemy_count && senses->enemy_count < HC_MAX_SENSED; i++) {
        const hc_enemy *enemy = &o->world->enemies[i];
        bool fallen = enemy->health <= 0;
        if ((fallen && enemy->since_hurt > HC_TICK_RATE) ||
            !sees(o, enemy->position, hc_eye_of(o->world, enemy)))
            continue;
        senses->enemies[senses->enemy_count++] = (hc_contact){.id = i,
                                                              .foe = foe_of(o->world, enemy),
                                                              .position = enemy->position,
                                                              .seen = true,
                                                              .attacking = enemy->wind_up > 0,
                                                              .fallen = fallen,
                                                              .facing = enemy->facing,
                                                              .alertness = shown_alertness(o->world, i)};
    }
}

static void look_for_bolts(hc_senses *senses, const observer *o) {
    for (int i = 0; i < o->world->bolt_count && senses->missile_count < HC_MAX_SENSED; i++) {
        const hc_bolt *bolt = &o->world->bolts[i];
        if (bolt->damage && sees(o, bolt->position, bolt->z))
            senses->missiles[senses->missile_count++] =
                (hc_contact){.id = i, .position = bolt->position, .seen = true};
    }
}

static float carry_of(hc_event_type type) {
    switch (type) {
    case HC_EVENT_ENEMY_STEP: return STEP_CARRIES;
    case HC_EVENT_ENEMY_ALERT:
    case HC_EVENT_ENEMY_ATTACK: return VOICE_CARRIES;
    default: return 0;
    }
}

static hc_alertness heard_alertness(hc_event_type type) {
    switch (type) {
    case HC_EVENT_GUARD_GAVE_UP: return HC_ALERTNESS_CALM;
    case HC_EVENT_GUARD_SUSPICIOUS: return HC_ALERTNESS_SUSPICIOUS;
    case HC_EVENT_GUARD_SEARCHING: return HC_ALERTNESS_SEARCHING;
    case HC_EVENT_GUARD_HUNTING:
    case HC_EVENT_GUARD_WITHDRAWING: return HC_ALERTNESS_HUNTING;

    case HC_EVENT_ENEMY_ALERT:
    case HC_EVENT_ENEMY_ATTACK: return HC_ALERTNESS_FIGHTING;
    default: return HC_ALERTNESS_UNKNOWN;
    }
}

static hc_contact sound_of(const hc_event *event) {
    return (hc_contact){.position = hc_place_center(hc_place_of(event->position)),
                        .alertness = heard_alertness(event->type)};
}

/* A camera's sounds are not a guard's. */
static bool is_from_camera(const hc_world *world, const hc_event *event) {
    return event->kind && world->kinds->list[event->kind].mind.fixed;
}

/* The HUD points to whoever is nearest to raising an alarm. */
static void listen_for_reporter(hc_senses *senses, const observer *o, int player) {
    if (!o->world->alarm.state || senses->enemy_count == HC_MAX_SENSED) return;
    hc_hud hud = {0};
    hc_alarm_show(o->world, player, &hud);
    if (hud.reporter)
        senses->enemies[senses->enemy_count++] =
            (hc_contact){.foe.fixed = hud.reporter == HC_REPORTER_CAMERA,
                         .position = hc_place_center(hc_place_of(hud.reporter_place)),
                         .alertness = HC_ALERTNESS_REPORTING};
}

static void listen(hc_senses *senses, const observer *o) {
    for (int i = 0; i < senses->event_count && senses->enemy_count < HC_MAX_SENSED; i++) {
        const hc_event *event = &senses->events[i];
        if (hc_distance(event->position, o->player->position) < carry_of(event->type) &&
            !is_from_camera(o->world, event))
            senses->enemies[senses->enemy_count++] = sound_of(event);
    }
}

hc_vec2 hc_senses_shift(const hc_world *world, int player) {
    const hc_player *body = &world->players[player];
    hc_vec2 at = body->position;
    const hc_cell *cell = hc_cell_at(&world->grid, (int)at.x, (int)at.y);
    if (cell->shape != HC_SHAPE_BARS || cell->height <= body->z + HC_STEP_HEIGHT) return (hc_vec2){0};
    hc_vec2 middle = hc_place_center(hc_place_clear_of_bars(&world->grid, at)), offset = hc_sub(at, middle);
    if (!hc_grid_holds(&world->grid, middle)) return (hc_vec2){0};
    return hc_sub((hc_vec2){hc_clampf(offset.x, -0.49f, 0.49f), hc_clampf(offset.y, -0.49f, 0.49f)}, offset);
}

static void shift_contacts(hc_contact *contacts, int count, hc_vec2 shift) {
    for (int i = 0; i < count; i++) contacts[i].position = hc_add(contacts[i].position, shift);
}

static observer observer_of(const hc_world *world, int player, float field_of_view) {
    float fog = world->level->blueprint.atmosphere.fog_distance;
    return (observer){world, &world->players[player], hc_direction(world->players[player].angle),
                      hc_direction(field_of_view / 2).x, fog > 0 ? fog : INFINITY};
}

void hc_senses_read(hc_senses *senses, const hc_world *world, int player, float field_of_view) {
    observer o = observer_of(world, player, field_of_view);
    senses->enemy_count = senses->missile_count = 0;
    look_for_enemies(senses, &o);
    look_for_bolts(senses, &o);
    listen(senses, &o);
    listen_for_reporter(senses, &o, player);
    hc_vec2 shift = hc_senses_shift(world, player);
    shift_contacts(senses->enemies, senses->enemy_count, shift);
    shift_contacts(senses->missiles, senses->missile_count, shift);
}

/* The wedge of light that a camera casts on the floor shows which way it points. */
static bool sees_beam(const observer *o, const hc_enemy *camera) {
    const hc_mind_params *params = &hc_enemy_kind(o->world, camera)->mind;
    for (int edge = -1; edge <= 1; edge++) {
        hc_vec2 way = hc_direction(camera->facing + (float)edge * params->fov / 2);
        for (int cells = 1; (float)cells < params->sight; cells += 2) {
            hc_vec2 point = hc_along(camera->position, way, (float)cells);
            if (hc_distance(point, o->player->position) > HC_CLOSE_EARSHOT ||
                !hc_grid_holds(&o->world->grid, point))
                continue;
            if (sees(o, point, FLOOR) &&
                hc_grid_sees(&o->world->grid, camera->position, hc_eye_of(o->world, camera), point, FLOOR))
                return true;
        }
    }
    return false;
}

/* A camera that is known only by its beam cannot be shot. */
static void look_for_beams(hc_senses *senses, const observer *o) {
    const hc_world *world = o->world;
    for (int i = 0; i < world->guard_count && senses->enemy_count < HC_MAX_SENSED; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        if (enemy->health <= 0 || !hc_is_camera(world, i) ||
            sees(o, enemy->position, hc_eye_of(world, enemy)) || !sees_beam(o, enemy))
            continue;
        hc_contact contact = {i,    foe_of(world, enemy),    enemy->position,
                              true, .facing = enemy->facing, .alertness = shown_alertness(world, i)};
        contact.foe.toughness = 0;
        senses->enemies[senses->enemy_count++] = contact;
    }
}

void hc_senses_read_closely(hc_senses *senses, const hc_world *world, int player, float field_of_view) {
    int first = senses->enemy_count;
    observer o = observer_of(world, player, field_of_view);
    look_for_beams(senses, &o);
    for (int i = 0; i < senses->event_count && senses->enemy_count < HC_MAX_SENSED; i++) {
        const hc_event *event = &senses->events[i];
        float distance = hc_distance(event->position, world->players[player].position),
              carry = event->type == HC_EVENT_ENEMY_STEP ? HC_CLOSE_EARSHOT
                      : heard_alertness(event->type)     ? VOICE_CARRIES
                                                         : 0;
        if (distance < carry && distance >= carry_of(event->type) && !is_from_camera(world, event))
            senses->enemies[senses->enemy_count++] = sound_of(event);
    }
    shift_contacts(senses->enemies + first, senses->enemy_count - first, hc_senses_shift(world, player));
}

static bool is_own_noise(const hc_world *world, const hc_event *event, int player) {
    enum { RUNNING = 2 };
    switch (event->type) {
    case HC_EVENT_NOISEMAKER:
    case HC_EVENT_COPYING: return true;
    case HC_EVENT_FOOTSTEP: return event->player == player && event->amount == RUNNING;
    case HC_EVENT_DOOR_OPENING:
        return event->player == player &&
               !(world->rules->eased_door_loudness && world->players[player].crouched);
    case HC_EVENT_SHOT:
    case HC_EVENT_LIGHTS_OFF:
    case HC_EVENT_SABOTAGED: return event->player == player;
    default: return false;
    }
}

void hc_senses_read_traces(const hc_senses *senses, const hc_world *world, int player,
                           hc_pilot_facts *facts) {
    for (int i = 0; i < world->guard_count; i++) {
        const hc_guard *guard = &world->guards[i];
        facts->is_seen |= guard->watching == player && guard->mind.sees_player &&
                          guard->mind.awareness == 1 && world->enemies[i].health > 0;
    }
    for (const hc_event *event = senses->events; event < senses->events + senses->event_count; event++) {
        if (!is_own_noise(world, event, player)) continue;
        facts->made_noise = true;
        facts->noise_place = event->position;
    }
}
