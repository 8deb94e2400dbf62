/* The seven states: what moves a guard between them, and the errands that each sends it on. */
#include "engine/mind/states.h"

/* Seconds. */
static const float STARE = 0.7f, LOOK_ROUND = 2, DUCK = 0.8f, SEARCH_TIME = 14, LONGEST_CHASE = 60;
static const float KEEPS_SLOT = 0.4f, KEEPS_ENGAGED = 0.6f, STAYS_IN_COVER = 2.5f, LIES_LOW = 10,
                   RUNS_TO_TELL = 30, STANDS_TO_SHOOT = 1.5f;
/* Cells. */
static const float SAME_PLACE = 1.5f, WIDEST_SWEEP = 9, SAFE_DISTANCE = 7, WIDE_BERTH = 2.5f,
                   WIDEST_FLANK = 6.5f;
static const float PLAYER_SPEED = 4.6f;                /* the fastest that a guard knows anyone to run */
static const float SHIFT_ANGLE = 45, FLANK_ANGLE = 70; /* degrees round the player */
static const float BADLY_HURT = 0.34f;

/* Every state begins with the first. */
enum { BEGIN, EXPLORING, REVISITING, STARING, DUCKING, HIDING, GOING, LOOKING_ROUND, FLANKING };

static bool is_travelling(const hc_mind *mind) {
    return mind->route.status == HC_ROUTE_SEARCHING || mind->route.status == HC_ROUTE_FOLLOWING;
}

static bool is_waiting(const hc_thought *t) { return t->tick < t->mind->wait_until; }
static bool has_lasted(const hc_thought *t, float seconds) {
    return t->tick - t->mind->state_since >= HC_SECONDS(seconds);
}
static void face(const hc_thought *t, hc_vec2 point) {
    t->mind->gaze = hc_angle_of(hc_sub(point, t->self.position));
}

static void release_slot(hc_mind *mind, hc_slots *slots) {
    slots->taken -= mind->has_slot;
    mind->has_slot = false;
}

static void take_slot(hc_mind *mind, hc_slots *slots) {
    if (mind->has_slot || slots->taken >= slots->count) return;
    slots->taken++;
    mind->has_slot = true;
}

static void enter(const hc_thought *t, hc_guard_state state) {
    hc_mind *mind = t->mind;
    release_slot(mind, t->slots);
    mind->state = state;
    if (!hc_mind_is_calm(mind)) mind->duty = HC_DUTY_ROAM;
    mind->state_since = mind->wait_until = t->tick;
    mind->phase = BEGIN;
    mind->route.status = HC_ROUTE_NONE;
}

static void wait(const hc_thought *t, uint32_t phase, float seconds) {
    t->mind->phase = phase;
    t->mind->wait_until = t->tick + HC_SECONDS(seconds);
    t->mind->route.status = HC_ROUTE_NONE;
}

static void send(const hc_thought *t, uint32_t phase, hc_errand errand) {
    t->mind->phase = phase;
    hc_route_begin(&t->mind->route, &t->belief, t->self.position, &errand);
}

static void hide(const hc_thought *t, uint32_t phase, float distance) {
    hc_vec2 threat = t->mind->sighting.position;
    send(t, phase, (hc_errand){HC_ERRAND_HIDE, threat, distance, .threat = threat, .berth = WIDE_BERTH});
}

/* A new sighting close to the last does not start the search over. From afar, more counts as close. */
static void go_to_sighting(const hc_thought *t, hc_errand_type type) {
    const hc_mind *mind = t->mind;
    float close = hc_maxf(mind->sighting.clue == HC_CLUE_SEEN ? SAME_PLACE / 2 : SAME_PLACE,
                          hc_distance(t->self.position, mind->sighting.position) / 4);
    bool on_its_way =
        mind->phase == GOING && hc_distance(mind->route.errand.anchor, mind->sighting.position) < close;
    if (!on_its_way) send(t, GOING, (hc_errand){.type = type, .anchor = mind->sighting.position});
}

static void look_round(const hc_thought *t) {
    if (fabsf(hc_turn_between(t->self.facing, t->mind->gaze)) < 5)
        t->mind->gaze = hc_wrap_degrees(t->self.facing + (t->mind->number % 2 ? 80.0f : -80.0f));
}

/* Of a few places that it knows in an area, the one that it has gone longest without seeing. */
static hc_vec2 stalest_place(const hc_thought *t, hc_area area) {
    enum { TRIES = 48 };
    hc_vec2 best = t->self.position;
    for (int i = 0, oldest = HC_LAST_SECOND; i < TRIES; i++) {
        int x = hc_random_int(&t->mind->random, area.left, area.right),
            y = hc_random_int(&t->mind->random, area.top, area.bottom);
        hc_belief_word word = hc_belief_at(&t->belief, hc_place_at(x, y));
        if (!hc_word_is_free(word) || hc_word_feature(word) || hc_word_seen(word) >= oldest) continue;
        oldest = hc_word_seen(word);
        best = hc_cell_center(x, y);
    }
    return best;
}

/* Explores while there is a frontier, and otherwise revisits. False at the end of a visit. */
static bool roam(const hc_thought *t, float berth) {
    hc_mind *mind = t->mind;
    hc_route *route = &mind->route;
    hc_errand errand = {HC_ERRAND_FRONTIER, t->self.position, .side = hc_direction(t->self.facing),
                        .threat = mind->sighting.position, .berth = berth};
    if (mind->phase == REVISITING) return is_travelling(mind);
    if (mind->phase == EXPLORING && route->status == HC_ROUTE_SEARCHING) return true;
    if (mind->phase == EXPLORING && route->status == HC_ROUTE_FAILED) {
        errand.type = HC_ERRAND_GO;
        errand.anchor = stalest_place(t, mind->belief.known);
        send(t, REVISITING, errand);
        return true;
    }
    int unknown = mind->phase == EXPLORING ? hc_belief_unknown_side(&t->belief, route->goal) : -1;
    if (unknown >= 0) face(t, hc_place_center(hc_place_beside(route->goal, unknown)));
    else send(t, EXPLORING, errand);
    return true;
}

static void idle(const hc_thought *t) {
    if (t->mind->duty == HC_DUTY_POST || t->mind->duty == HC_DUTY_AMBUSH) return;
    if (t->mind->phase == BEGIN) wait(t, LOOKING_ROUND, hc_random_float(&t->mind->random, 1.5f, 3.5f));
    if (!is_waiting(t)) enter(t, HC_GUARD_PATROL);
    else if (t->mind->phase == LOOKING_ROUND && t->tick + HC_SECONDS(1) > t->mind->wait_until) look_round(t);
}

/* A cell at a time, so as to step on each waypoint. It turns back from a wall. */
static void walk_beat(const hc_thought *t) {
    hc_mind *mind = t->mind;
    hc_place here = hc_place_of(t->self.position);
    if (is_travelling(mind) && !hc_same_place(here, mind->route.goal)) return;
    hc_vec2 ahead = hc_add(hc_place_center(here), hc_direction(mind->beat_heading));
    if (mind->route.status != HC_ROUTE_FAILED &&
        hc_word_is_passable(hc_belief_at(&t->belief, hc_place_of(ahead)))) {
        send(t, GOING, (hc_errand){.type = HC_ERRAND_GO, .anchor = ahead});
        return;
    }
    mind->beat_heading = hc_wrap_degrees(mind->beat_heading + 180);
    wait(t, LOOKING_ROUND, 0);
}

static void patrol(const hc_thought *t) {
    if (t->mind->duty == HC_DUTY_BEAT) walk_beat(t);
    else if (!roam(t, 0)) enter(t, HC_GUARD_IDLE);
}

static void suspect(const hc_thought *t) {
    hc_mind *mind = t->mind;
    if (mind->phase == BEGIN || mind->sees_player) wait(t, STARING, STARE);
    if (mind->phase == LOOKING_ROUND) {
        look_round(t);
        if (!is_waiting(t)) enter(t, HC_GUARD_PATROL);
        return;
    }
    face(t, mind->sighting.position);
    if (is_waiting(t)) return;
    go_to_sighting(t, HC_ERRAND_GO);
    if (is_travelling(mind) && !has_lasted(t, LONGEST_CHASE)) return;
    if (mind->sighting.clue == HC_CLUE_HEARD) wait(t, LOOKING_ROUND, LOOK_ROUND);
    else enter(t, HC_GUARD_SEARCH);
}

/* One that was shot at from afar ducks out of the line of fire, and then closes in under cover. */
static void hunt(const hc_thought *t) {
    hc_mind *mind = t->mind;
    bool sniped = mind->sighting.clue == HC_CLUE_SHOT_AT;
    face(t, mind->sighting.position);
    if (mind->phase == BEGIN && sniped && !mind->sighting.hearsay &&
        hc_distance(t->self.position, mind->sighting.position) > t->nature->sight)
        hide(t, DUCKING, 1);
    if (mind->phase == DUCKING && !is_travelling(mind)) wait(t, HIDING, DUCK);
    if (mind->phase == DUCKING || is_waiting(t)) return;
    go_to_sighting(t, sniped ? HC_ERRAND_CREEP : HC_ERRAND_GO);
    if (!is_travelling(mind) || hc_sighting_age(t) > HC_SECONDS(LONGEST_CHASE)) enter(t, HC_GUARD_SEARCH);
}

/* Whatever was seen before the guard got here may hide the player by now. */
static void search(const hc_thought *t) {
    hc_mind *mind = t->mind;
    hc_route *route = &mind->route;
    if (has_lasted(t, SEARCH_TIME)) {
        enter(t, HC_GUARD_PATROL);
        return;
    }
    float reach = hc_minf(1 + PLAYER_SPEED * (float)hc_sighting_age(t) / HC_TICK_RATE, WIDEST_SWEEP);
    if (mind->phase == GOING && route->status == HC_ROUTE_FAILED) {
        /* It has seen it all, but someone crouched in the dark shows only from close by. */
        hc_place middle = hc_place_of(mind->sighting.position);
        int half = (int)(0.7f * reach);
        hc_area area = {middle.x - half, middle.y - half, middle.x + half, middle.y + half};
        send(t, REVISITING, (hc_errand){.type = HC_ERRAND_GO, .anchor = stalest_place(t, area)});
    }
    int since = hc_belief_second(&t->belief, mind->state_since);
    bool unswept = mind->phase == REVISITING || hc_word_seen(hc_belief_at(&t->belief, route->goal)) < since;
    if (route->status == HC_ROUTE_SEARCHING || (route->status == HC_ROUTE_FOLLOWING && unswept)) return;
    if (route->status == HC_ROUTE_ARRIVED) look_round(t);
    send(
        t, GOING,
        (hc_errand){HC_ERRAND_SWEEP, mind->sighting.position, reach, mind->sighting.heading, .since = since});
}

static void flank(const hc_thought *t, float degrees) {
    hc_mind *mind = t->mind;
    hc_vec2 target = mind->sighting.position;
    float bearing = hc_angle_of(hc_sub(t->self.position, target)) + (mind->number % 2 ? degrees : -degrees);
    send(t, FLANKING,
         (hc_errand){HC_ERRAND_FLANK, target, hc_minf(0.8f * t->nature->sight, WIDEST_FLANK),
                     hc_direction(bearing), .threat = target, .berth = WIDE_BERTH});
    mind->wait_until = t->tick + HC_SECONDS(hc_random_float(&mind->random, 1.5f, 3));
}

/* It closes in, and with a gun shifts its ground now and then. */
static void attack(const hc_thought *t) {
    const hc_mind *mind = t->mind;
    if (hc_distance(t->self.position, mind->sighting.position) > t->nature->engage_range)
        go_to_sighting(t, HC_ERRAND_GO);
    else if (mind->phase != FLANKING && mind->phase != STARING) wait(t, STARING, STANDS_TO_SHOOT);
    else if (!is_waiting(t) && !t->nature->melee) flank(t, SHIFT_ANGLE);
}

/* It flanks and takes cover in turn. */
static void wait_for_slot(const hc_thought *t) {
    if (is_waiting(t)) return;
    if (t->mind->phase != FLANKING) {
        flank(t, FLANK_ANGLE);
        return;
    }
    hide(t, HIDING, WIDE_BERTH);
    t->mind->wait_until = t->tick + HC_SECONDS(STAYS_IN_COVER);
}

static void fight(const hc_thought *t) {
    hc_mind *mind = t->mind;
    uint32_t unseen = hc_sighting_age(t);
    bool by_choice = mind->phase == HIDING || (mind->phase == FLANKING && !mind->has_slot);
    face(t, mind->sighting.position);
    if (mind->sees_player) take_slot(mind, t->slots);
    else if (unseen > HC_SECONDS(KEEPS_SLOT)) release_slot(mind, t->slots);
    bool lost = mind->sighting.clue != HC_CLUE_SEEN ||
                unseen > HC_SECONDS(by_choice ? STAYS_IN_COVER : KEEPS_ENGAGED);
    if (lost) enter(t, HC_GUARD_ALERT);
    else if (mind->has_slot) attack(t);
    else wait_for_slot(t);
}

/* To where it last saw another guard, and then anywhere that one might be. */
static void run_to_tell(const hc_thought *t) {
    hc_mind *mind = t->mind;
    if (mind->knows_a_friend) {
        bool on_its_way =
            mind->phase == GOING && hc_distance(mind->route.errand.anchor, mind->friend_place) < SAME_PLACE;
        if (!on_its_way)
            send(t, GOING,
                 (hc_errand){HC_ERRAND_GO, mind->friend_place, .threat = mind->sighting.position,
                             .berth = WIDE_BERTH});
        mind->knows_a_friend = is_travelling(mind);
    } else if (mind->phase == BEGIN) {
        hide(t, DUCKING, SAFE_DISTANCE);
    } else if (!(mind->phase == DUCKING && is_travelling(mind)) && !roam(t, 2 * WIDE_BERTH)) {
        mind->phase = LOOKING_ROUND;
    }
}

static void withdraw(const hc_thought *t) {
    hc_mind *mind = t->mind;
    if (t->nature->attack_range == 0 && !mind->has_told && hc_sighting_age(t) < HC_SECONDS(RUNS_TO_TELL)) {
        run_to_tell(t);
        return;
    }
    face(t, mind->sighting.position);
    bool exposed = hc_sighting_age(t) == 0 || !hc_belief_screens(&t->belief, hc_place_of(t->self.position),
                                                                 mind->sighting.position, SAFE_DISTANCE);
    if (mind->phase != HIDING || (exposed && !is_travelling(mind))) hide(t, HIDING, SAFE_DISTANCE);
    if (hc_sighting_age(t) > HC_SECONDS(LIES_LOW) && has_lasted(t, LIES_LOW)) enter(t, HC_GUARD_PATROL);
}

static const struct {
    const char *name;
    hc_color color;
    int period;
    void (*act)(const hc_thought *t);
} STATES[HC_GUARD_STATE_COUNT] = {
    [HC_GUARD_IDLE] = {"Idle", HC_RGB(0x60FFC0), 15, idle},
    [HC_GUARD_PATROL] = {"Patrol", HC_RGB(0x50E0FF), 15, patrol},
    [HC_GUARD_SUSPICIOUS] = {"Suspicious", HC_RGB(0xFFE840), 9, suspect},
    [HC_GUARD_ALERT] = {"Alert", HC_RGB(0xFF7820), 9, hunt},
    [HC_GUARD_SEARCH] = {"Search", HC_RGB(0xFFB030), 9, search},
    [HC_GUARD_ENGAGED] = {"Engaged", HC_RGB(0xFF3028), 6, fight},
    [HC_GUARD_WITHDRAW] = {"Withdraw", HC_RGB(0xC070FF), 6, withdraw},
};

const char *hc_guard_state_name(hc_guard_state state) {
    return (unsigned)state < HC_GUARD_STATE_COUNT ? STATES[state].name : "";
}
hc_color hc_guard_state_color(hc_guard_state state) {
    return STATES[(unsigned)state < HC_GUARD_STATE_COUNT ? state : 0].color;
}
int hc_think_period(hc_guard_state state) { return STATES[state].period; }

static hc_guard_state answer_to(const hc_thought *t, hc_stimulus stimulus) {
    hc_guard_state state = (hc_guard_state)t->mind->state;
    bool hurt = t->self.health <= BADLY_HURT && !t->nature->fearless,
         shy = hurt || t->nature->attack_range == 0;
    if (stimulus == HC_STIMULUS_PLAYER) return shy ? HC_GUARD_WITHDRAW : HC_GUARD_ENGAGED;
    if (stimulus == HC_STIMULUS_SHOT_AT) return shy ? HC_GUARD_WITHDRAW : HC_GUARD_ALERT;
    if (stimulus == HC_STIMULUS_NONE || state >= HC_GUARD_ENGAGED) return state;
    if (stimulus == HC_STIMULUS_ODD && state <= HC_GUARD_SUSPICIOUS) return HC_GUARD_SUSPICIOUS;
    return hurt ? HC_GUARD_WITHDRAW : HC_GUARD_ALERT;
}

void hc_react(const hc_thought *t, hc_stimulus stimulus) {
    hc_mind *mind = t->mind;
    hc_guard_state next = answer_to(t, stimulus);
    bool fresh_doubt = stimulus && next == HC_GUARD_SUSPICIOUS && mind->phase == LOOKING_ROUND;
    bool ducks_again = stimulus == HC_STIMULUS_SHOT_AT && next == HC_GUARD_ALERT && mind->phase == GOING &&
                       mind->route.errand.type == HC_ERRAND_GO;
    if (next != mind->state || fresh_doubt || ducks_again) enter(t, next);
}

/* A state that hands over to another lets it begin at once. */
void hc_pursue(const hc_thought *t) {
    STATES[t->mind->state].act(t);
    if (t->mind->phase == BEGIN) STATES[t->mind->state].act(t);
}

void hc_mind_start(hc_mind *mind, int number, uint64_t seed, hc_duty duty, const hc_self *self) {
    hc_place home = hc_place_of(self->position);
    mind->number = (uint32_t)number;
    /* By its place, not its number, so that a guard added elsewhere changes nothing in this one's luck. */
    mind->random =
        hc_random_stream(hc_scramble(seed) + (uint64_t)(home.y * HC_MAX_GRID_SIDE + home.x), HC_STREAM_PLAY);
    mind->belief.known = mind->route.stamped = (hc_area){home.x, home.y, home.x, home.y};
    mind->duty = duty;
    mind->gaze = mind->beat_heading = self->facing;
    mind->phase = STARING;
    mind->wait_until = HC_SECONDS(hc_random_float(&mind->random, 1, 2.5f));
}

void hc_mind_stop(hc_mind *mind, hc_slots *slots) {
    release_slot(mind, slots);
    mind->sees_player = false;
}
