/* Between a guard's mind and the world: scans go in, and intents come out for the body to try. */
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/enemies/steering.h"
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

static const float DOOR_REACH = 1.5f, SIGNAL_RANGE = 3.5f;
static const float TAKEDOWN_RANGE = 1, TAKEDOWN_AIM = 0.7f /* a cosine */;

static const hc_event_type ANNOUNCEMENTS[HC_GUARD_STATE_COUNT] = {
    [HC_GUARD_IDLE] = HC_EVENT_GUARD_GAVE_UP,          [HC_GUARD_PATROL] = HC_EVENT_GUARD_GAVE_UP,
    [HC_GUARD_SUSPICIOUS] = HC_EVENT_GUARD_SUSPICIOUS, [HC_GUARD_ALERT] = HC_EVENT_GUARD_HUNTING,
    [HC_GUARD_SEARCH] = HC_EVENT_GUARD_SEARCHING,      [HC_GUARD_ENGAGED] = HC_EVENT_ENEMY_ALERT,
    [HC_GUARD_WITHDRAW] = HC_EVENT_GUARD_WITHDRAWING,  [HC_GUARD_REPORT] = HC_EVENT_GUARD_REPORTING,
};

static hc_guard_body self_of(const hc_world *world, int index) {
    const hc_enemy *enemy = &world->enemies[index];
    return (hc_guard_body){enemy->position, enemy->facing,
                           (float)enemy->health / (float)hc_full_health(world, hc_enemy_kind(world, enemy)),
                           enemy->wind_up || world->guards[index].signal_left || world->state->enemies_held};
}

hc_mind_context hc_guard_context(hc_world *world, int index) {
    return (hc_mind_context){
        &world->guards[index].mind,
        hc_belief_of(world, index),
        &hc_enemy_kind(world, &world->enemies[index])->mind,
        self_of(world, index),
        &world->state->slots,
        world->state->tick,
        .light = hc_light_belief_of(world, index),
        .panels = {&world->guards[index].panels, world->alarm.known_panels, world->alarm.panel_count}};
}

void hc_guard_spawn(hc_world *world, int index, uint64_t seed, hc_duty duty) {
    hc_guard *guard = &world->guards[index];
    hc_guard_body self = self_of(world, index);
    hc_mind_start(&guard->mind, index, seed, duty, &self);
    guard->random = hc_random_stream(guard->mind.random.state, HC_STREAM_ENEMIES);
    hc_guard_show_switch(world, index);
    if (duty == HC_DUTY_RESERVE || hc_is_camera(world, index)) hc_guard_discount(world, index);
}

static void announce(hc_world *world, int index) {
    hc_guard *guard = &world->guards[index];
    hc_event_type event = ANNOUNCEMENTS[guard->mind.state];
    if (event != ANNOUNCEMENTS[guard->announced])
        hc_enemy_emit(world, &world->enemies[index], event,
                      event == HC_EVENT_ENEMY_ALERT ? guard->watching : HC_NOBODY);
    guard->announced = guard->mind.state;
    bool certain = hc_mind_is_sure(&guard->mind) && guard->watching != HC_NOBODY;
    world->state->tally.times_seen += certain && !guard->has_seen;
    if (certain && !guard->has_seen) hc_triggers_note_alarm(world, guard->watching);
    guard->has_seen = certain || (guard->has_seen && !hc_mind_is_calm(&guard->mind));
}

/* Signals. */

static void emit_between(hc_world *world, hc_event_type type, int index, int amount) {
    const hc_enemy *one = &world->enemies[index], *other = &world->enemies[world->guards[index].partner];
    hc_emit_event(world,
                  (hc_event){type, HC_NOBODY, amount, hc_scale(hc_add(one->position, other->position), 0.5f),
                             hc_enemy_entity(world, one), hc_enemy_entity(world, other), one->type});
}

static bool can_signal(const hc_world *world, int a, int b) {
    const hc_enemy *one = &world->enemies[a], *other = &world->enemies[b];
    return other->health > 0 && hc_distance(one->position, other->position) <= SIGNAL_RANGE &&
           hc_grid_sees(&world->grid, one->position, hc_eye_of(world, one), other->position,
                        hc_eye_of(world, other));
}

static void hail(hc_world *world, int index, const hc_think_result *decision) {
    hc_guard *guard = &world->guards[index], *other = &world->guards[decision->signal_to];
    if (guard->signal_left || other->signal_left || hc_is_steered(world, decision->signal_to) ||
        !hc_mind_listens(&other->mind, decision->has_news ? &guard->mind.sighting : NULL,
                         world->state->tick) ||
        !can_signal(world, index, decision->signal_to))
        return;
    guard->partner = decision->signal_to;
    other->partner = index;
    guard->signal_left = other->signal_left = HC_SIGNAL_TICKS;
    emit_between(world, HC_EVENT_SIGNAL_STARTED, index, decision->has_news);
}

static void end_signal(hc_world *world, int index, hc_event_type how) {
    hc_guard *guard = &world->guards[index];
    guard->signal_left = world->guards[guard->partner].signal_left = 0;
    emit_between(world, how, index, 0);
}

void hc_signal_break(hc_world *world, int index) {
    if (world->guards[index].signal_left) end_signal(world, index, HC_EVENT_SIGNAL_BROKEN);
}

/* The one with the lower number keeps time for both. Nothing passes until the very end. */
static void keep_signalling(hc_world *world, int index) {
    hc_guard *guard = &world->guards[index];
    int partner = guard->partner;
    hc_enemy_turn(world, &world->enemies[index],
                  hc_angle_of(hc_sub(world->enemies[partner].position, world->enemies[index].position)));
    if (guard->mind.state == HC_GUARD_ENGAGED || guard->mind.state == HC_GUARD_REPORT ||
        !can_signal(world, index, partner)) {
        hc_signal_break(world, index);
    } else if (index < partner && --guard->signal_left == 0) {
        hc_mind_context mine = hc_guard_context(world, index), theirs = hc_guard_context(world, partner);
        hc_mind_share(&mine, &theirs);
        end_signal(world, index, HC_EVENT_SIGNAL_DONE);
    }
}

static void open_door(hc_world *world, int index, hc_vec2 point) {
    const hc_enemy *enemy = &world->enemies[index];
    hc_belief belief = hc_belief_of(world, index);
    if (hc_belief_feature(hc_belief_at(&belief, hc_place_of(point))) != HC_FEATURE_DOOR ||
        hc_distance(enemy->position, point) > DOOR_REACH)
        return;
    const hc_cell *door = hc_grid_cell(&world->grid, (int)point.x, (int)point.y);
    if (hc_can_open(world, enemy, door)) hc_door_open(world, door, hc_enemy_entity(world, enemy));
}

static void act(hc_world *world, int index, const hc_intent *intent) {
    hc_enemy *enemy = &world->enemies[index];
    hc_enemy_turn(world, enemy, intent->facing);
    if (!hc_attack_step(world, index, intent->attack)) hc_enemy_walk(world, enemy, intent->velocity);
    if (world->grid.mover_count && intent->is_at_waypoint) open_door(world, index, intent->waypoint);
}

/* Not inlined, since a scan takes so much of the stack. */
static __attribute__((noinline)) void think(hc_world *world, int index) {
    hc_guard *guard = &world->guards[index];
    hc_mind_context thought = hc_guard_context(world, index);
    hc_scan scan;
    hc_guard_scan(world, index, &thought.self, &scan);
    hc_alarm_sense(world, index, &scan);
    float gaze = guard->mind.gaze;
    hc_think_result decision = hc_mind_think(&thought, &scan);
    if (thought.params->fixed && hc_mind_is_calm(&guard->mind) && guard->mind.gaze != gaze)
        hc_enemy_emit(world, &world->enemies[index], HC_EVENT_ENEMY_STEP, HC_NOBODY); /* it begins a sweep */
    world->work.rays += scan.ray_count;
    world->work.path += decision.path_work;
    if (hc_is_steered(world, index)) {
        world->steering->read(&world->steering->guards[index], &thought, &scan);
        return;
    }
    if (decision.switches_on) hc_guard_switch_on(world, index);
    if (decision.signal_to != HC_NOBODY) hail(world, index, &decision);
}

void hc_guard_step(hc_world *world, int index) {
    hc_guard *guard = &world->guards[index];
    const hc_enemy *enemy = &world->enemies[index];
    hc_steer_context steering = {&guard->mind, &hc_enemy_kind(world, enemy)->mind, enemy->position,
                                 enemy->facing};
    if (hc_mind_is_due(&guard->mind, world->state->tick)) think(world, index);
    announce(world, index);
    bool is_steered = hc_is_steered(world, index);
    if (!guard->signal_left && !is_steered && hc_report_step(world, index)) return;
    if (guard->signal_left) {
        keep_signalling(world, index);
        return;
    }
    hc_intent intent = hc_mind_steer(&steering);
    if (is_steered) intent = world->steering->steer(world, index, &steering);
    act(world, index, &intent);
}

/* One that runs to a panel, or stands at it, has its back turned. */
static bool can_be_taken_down(const hc_world *world, int guard) {
    const hc_mind *mind = &world->guards[guard].mind;
    return !hc_is_camera(world, guard) &&
           (hc_mind_is_unaware(mind) || (mind->state == HC_GUARD_REPORT && !mind->sees_player));
}

int hc_takedown_target(const hc_world *world, const hc_player *player) {
    hc_vec2 ahead = hc_direction(player->angle);
    for (int i = 0; i < world->guard_count && world->rules->stealth && !world->has_dummies; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, player->position);
        if (hc_dot(offset, offset) > TAKEDOWN_RANGE * TAKEDOWN_RANGE || enemy->health <= 0 ||
            hc_dot(hc_unit(offset), ahead) < TAKEDOWN_AIM)
            continue;
        if (can_be_taken_down(world, i) && hc_grid_reaches(&world->grid, player->position, player->eye,
                                                           enemy->position, hc_eye_of(world, enemy)))
            return i;
    }
    return HC_NOBODY;
}
