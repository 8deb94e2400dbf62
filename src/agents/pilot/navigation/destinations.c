/* Scores objectives, pickups and cover by their value against the length of the walk. */
#include "agents/pilot/navigation/destinations.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"

/* Values, in seconds of walking: that of a full share of each, to a pilot who has none. */
static const float HEALTH_WORTH = 130, AMMO_WORTH = 70, ARMOUR_WORTH = 15, WEAPON_WORTH = 25;
static const float SPARE_WORTH = 3, PASSING_WORTH = 0.8f, ANY_WALK = 1000, COVER_WALK = 2.5f;
static const float WORTH_WHEN_SNEAKING = 0.4f; /* a factor, since each step is a risk */
static const float SAME_CHOICE_BONUS = 1.5f;   /* hysteresis, so that two choices do not alternate */
static const float SIGHT_SECONDS = 3;          /* the range of sight, in seconds of walking */

static float path_length(const hc_destination_query *q, int cell) {
    return q->dijkstra->cells[cell].cost * q->nav->terrain->cell_size;
}

static bool is_reachable_now(const hc_destination_query *q, int cell) {
    return hc_dijkstra_reached(q->dijkstra, cell) && q->dijkstra->cells[cell].stage == 0;
}

static bool is_same(hc_vec2 a, hc_vec2 b) { return a.x == b.x && a.y == b.y; }

static HC_PRINTF(6) void propose(hc_destinations *destinations, const hc_destination_query *q,
                                 hc_destination_type type, int cell, hc_spot spot, const char *format, ...) {
    hc_destination *proposal = &destinations->proposed[type];
    float angle = hc_angle_of(hc_sub(spot.position, q->facts->position));
    proposal->lead =
        (hc_lead){true, hc_maxf(path_length(q, cell), hc_distance(q->facts->position, spot.position)),
                  hc_turn_between(q->facts->angle, angle)};
    if (hc_distance(q->facts->position, spot.position) > path_length(q, cell) + 2 * spot.reach + q->pace)
        proposal->lead.distance = path_length(q, cell); /* by a teleporter */
    proposal->place = spot.position;
    proposal->act = spot.act;
    proposal->is_exit = false;
    destinations->goals[type] = cell;
    destinations->spots[type] = spot;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(proposal->reason, sizeof proposal->reason, format, arguments);
    va_end(arguments);
}

static hc_spot spot_in(const hc_destination_query *q, int cell) {
    return (hc_spot){.position = hc_nav_cell_point(q->nav, cell)};
}

static const hc_pickup *nearest_key(const hc_destination_query *q, int key, int *cell) {
    const hc_survey *survey = q->nav->survey;
    const hc_pickup *best = NULL;
    *cell = HC_NO_CELL;
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++) {
        if (each->type != HC_PICKUP_KEY || each->which != key) continue;
        int key_cell = hc_dijkstra_cell_for(q->dijkstra, q->nav, &each->spot);
        if (hc_dijkstra_rank(q->dijkstra, key_cell) >= hc_dijkstra_rank(q->dijkstra, *cell)) continue;
        *cell = key_cell;
        best = each;
    }
    return best;
}

/* Proposes a spot, or the key or switch that the path there needs first. False if there is no way. */
static bool propose_path_to(hc_destinations *destinations, const hc_destination_query *q, int cell,
                            hc_spot spot, const char *doing) {
    const hc_terrain *terrain = q->nav->terrain;
    propose(destinations, q, HC_DESTINATION_OBJECTIVE, cell, spot, "%s", doing);
    for (int depth = 0; depth <= q->dijkstra->stage; depth++) {
        int obstacle = hc_dijkstra_blocking_gate(q->dijkstra, q->nav, cell);
        if (obstacle == HC_NO_GATE) return true;
        const hc_gate *gate = &terrain->gates[obstacle];
        if (hc_gate_is_locked(gate, q->dijkstra->keys)) {
            const hc_pickup *key = nearest_key(q, gate->key, &cell);
            if (!key) break;
            propose(destinations, q, HC_DESTINATION_OBJECTIVE, cell, key->spot,
                    "a door on the way is locked, so fetching the %s", key->name);
        } else {
            cell = hc_dijkstra_cell_for(q->dijkstra, q->nav, &gate->spot);
            if (cell == HC_NO_CELL) break;
            propose(destinations, q, HC_DESTINATION_OBJECTIVE, cell, gate->spot, "%s",
                    gate->returns && gate->moved.floor != q->nav->survey->sectors[gate->sector].floor
                        ? "the way on needs a lift, so going to the switch that calls it"
                        : "the way on is shut, so going to the switch that opens it");
        }
    }
    return destinations->proposed[HC_DESTINATION_OBJECTIVE].lead.known = false;
}

static bool propose_milestone(hc_destinations *destinations, const hc_destination_query *q) {
    const hc_survey *survey = q->nav->survey;
    const hc_milestone *best = NULL;
    int goal = HC_NO_CELL;
    for (const hc_milestone *each = survey->milestones; each < survey->milestones + survey->milestone_count;
         each++) {
        if (best && each->stage > best->stage) continue;
        int cell = hc_dijkstra_cell_for(q->dijkstra, q->nav, &each->spot);
        if (best && each->stage == best->stage &&
            hc_dijkstra_rank(q->dijkstra, cell) >= hc_dijkstra_rank(q->dijkstra, goal))
            continue;
        best = each;
        goal = cell;
    }
    if (!best || goal == HC_NO_CELL || !propose_path_to(destinations, q, goal, best->spot, best->doing))
        return false;
    destinations->proposed[HC_DESTINATION_OBJECTIVE].is_exit = best->is_exit && is_reachable_now(q, goal);
    return true;
}

void hc_destinations_divert(hc_destinations *destinations, const hc_destination_query *q, const hc_spot *spot,
                            const char *reason) {
    propose(destinations, q, HC_DESTINATION_OBJECTIVE, hc_dijkstra_cell_for(q->dijkstra, q->nav, spot), *spot,
            "%s", reason);
}

/* Marks cells as seen: far within the field of view, and a little way all round. */
static void mark_seen(const hc_destination_query *q) {
    enum { RAYS = 120 };
    for (int i = 0; i < RAYS; i++) {
        float turn = 360 * (float)i / RAYS - 180, range = SIGHT_SECONDS * q->pace;
        if (fabsf(turn) > q->field_of_view / 2) range /= 4;
        hc_nav_trace_sight(q->nav, q->facts->position,
                           hc_along(q->facts->position, hc_direction(q->facts->angle + turn), range),
                           HC_NAV_SEEN);
    }
}

/* Exploration: keeps its goal until that is seen, and then takes the nearest unseen cell. */
static void propose_unseen(hc_destinations *destinations, const hc_destination_query *q) {
    const hc_dijkstra *dijkstra = q->dijkstra;
    uint8_t *marks = q->nav->marks;
    int goal = destinations->goals[HC_DESTINATION_OBJECTIVE];
    mark_seen(q);
    for (int i = 0; i < dijkstra->count && (!is_reachable_now(q, goal) || (marks[goal] & HC_NAV_SEEN)); i++)
        if (!(marks[goal = dijkstra->order[i]] & HC_NAV_SEEN)) break;
    if (marks[goal] & HC_NAV_SEEN) /* everything is seen, so start again */
        for (int i = 0; i < dijkstra->count; i++) marks[dijkstra->order[i]] &= (uint8_t)~HC_NAV_SEEN;
    propose_path_to(destinations, q, goal, spot_in(q, goal),
                    "no way to finish is known, so looking where it has not yet");
}

static bool propose_guess(hc_destinations *destinations, const hc_destination_query *q, int last_stage) {
    const hc_survey *survey = q->nav->survey;
    const hc_milestone *best = NULL;
    int goal = HC_NO_CELL;
    for (const hc_milestone *each = survey->guesses; each < survey->guesses + survey->guess_count; each++) {
        if (each->stage > last_stage) continue;
        int cell = hc_dijkstra_cell_for(q->dijkstra, q->nav, &each->spot);
        if (hc_dijkstra_rank(q->dijkstra, cell) >= hc_dijkstra_rank(q->dijkstra, goal)) continue;
        best = each;
        goal = cell;
    }
    return best && propose_path_to(destinations, q, goal, best->spot, best->doing);
}

/* Keeps its goal until that has the mark, and then takes the nearest cell without it. */
static bool propose_unmarked(hc_destinations *destinations, const hc_destination_query *q, int mark,
                             const char *doing) {
    enum { MOST_PLANS = 300 }; /* for one cell, which it may never get onto */
    uint8_t *marks = q->nav->marks;
    int goal = destinations->goals[HC_DESTINATION_OBJECTIVE], last = goal;
    mark |= HC_NAV_TELEPORTER;
    if (!is_reachable_now(q, goal) || (marks[goal] & mark)) goal = HC_NO_CELL;
    for (int i = 0; i < q->dijkstra->count && goal == HC_NO_CELL; i++)
        if (!(marks[q->dijkstra->order[i]] & mark)) goal = q->dijkstra->order[i];
    if (goal == HC_NO_CELL) return false;
    destinations->plans_to_tread = goal == last ? destinations->plans_to_tread + 1 : 0;
    if (destinations->plans_to_tread > MOST_PLANS) marks[goal] |= HC_NAV_SEEN | HC_NAV_TRODDEN;
    return propose_path_to(destinations, q, goal, spot_in(q, goal), doing);
}

static bool propose_search(hc_destinations *destinations, const hc_destination_query *q) {
    return propose_guess(destinations, q, 0) ||
           propose_unmarked(destinations, q, HC_NAV_SEEN,
                            "no way on is known, so looking where it has not yet") ||
           propose_guess(destinations, q, hc_maxi(destinations->last_stage, 1)) ||
           propose_unmarked(destinations, q, HC_NAV_TRODDEN,
                            "no way on is known, so walking where it has not yet");
}

/* Guesses are quick to try again, so only every other round goes over the ground. */
static void search_for_secret(hc_destinations *destinations, const hc_destination_query *q) {
    const hc_survey *survey = q->nav->survey;
    enum { PATIENCE = 6 }; /* plans: for the search to take in a door that has just opened */
    mark_seen(q);
    destinations->idle_plans = propose_search(destinations, q) ? 0 : destinations->idle_plans + 1;
    if (destinations->idle_plans < PATIENCE) return;
    for (int i = 0; i < survey->guess_count; i++)
        destinations->last_stage = hc_maxi(destinations->last_stage, survey->guesses[i].stage);
    if (++destinations->round % 2) return;
    for (int i = 0; i < q->dijkstra->count; i++)
        q->nav->marks[q->dijkstra->order[i]] &= (uint8_t) ~(HC_NAV_SEEN | HC_NAV_TRODDEN);
}

static float squared(float value) { return value * value; }

/* In seconds of walking. */
static float worth_of(const hc_pickup *pickup, const hc_pilot_needs *needs, hc_destination_type type) {
    float hurt = hc_maxf(1 - needs->health, 0), short_by = hc_maxf(1 - needs->ammo, 0);
    if (type == HC_DESTINATION_MEDKIT)
        return pickup->type == HC_PICKUP_HEALTH && hurt > 0
                   ? PASSING_WORTH + HEALTH_WORTH * hc_minf(pickup->amount, hurt) * squared(hurt)
                   : 0;
    switch (pickup->type) {
    case HC_PICKUP_HEALTH: return pickup->keeps ? SPARE_WORTH : 0;
    case HC_PICKUP_AMMO:
        return needs->ammo <= 0 ? ANY_WALK : PASSING_WORTH + AMMO_WORTH * pickup->amount * squared(short_by);
    case HC_PICKUP_LURE: return needs->lures ? SPARE_WORTH : 0;
    case HC_PICKUP_ARMOUR: return ARMOUR_WORTH * pickup->amount;
    case HC_PICKUP_WEAPON:
        return needs->weapons >> pickup->which & 1 ? WEAPON_WORTH : pickup->keeps ? 3 * SPARE_WORTH : 0;
    default: return SPARE_WORTH;
    }
}

static bool is_blacklisted(const hc_destinations *destinations, hc_vec2 place) {
    for (int i = 0; i < hc_mini(destinations->blacklist_count, HC_BLACKLIST_SIZE); i++)
        if (is_same(destinations->blacklist[i], place)) return true;
    return false;
}

void hc_destinations_blacklist(hc_destinations *destinations, hc_vec2 place) {
    destinations->blacklist[destinations->blacklist_count++ % HC_BLACKLIST_SIZE] = place;
}

/* The longest detour that a countdown leaves time for, there and back, in seconds. */
static float time_to_spare(const hc_destinations *destinations, const hc_destination_query *q) {
    float left = q->nav->survey->seconds_left;
    return left > 0
               ? (left - 2 * destinations->proposed[HC_DESTINATION_OBJECTIVE].lead.distance / q->pace) / 5
               : ANY_WALK;
}

static const char *reason_for(const hc_pickup *pickup, const hc_pilot_needs *needs,
                              hc_destination_type type) {
    if (type == HC_DESTINATION_MEDKIT) return "hurt";
    if (pickup->type == HC_PICKUP_WEAPON && (!pickup->keeps || (needs->weapons >> pickup->which & 1)))
        return "a better weapon is worth the walk";
    if (pickup->type == HC_PICKUP_ARMOUR) return "protection is worth the walk";
    if (pickup->type != HC_PICKUP_AMMO || needs->ammo > 0.5f) return "it is close by";
    return needs->ammo > 0 ? "low on ammunition" : "out of ammunition";
}

static void propose_pickup(hc_destinations *destinations, const hc_destination_query *q,
                           hc_destination_type type) {
    const hc_survey *survey = q->nav->survey;
    const hc_pickup *best = NULL;
    int goal = HC_NO_CELL;
    float most = 0, spare = time_to_spare(destinations, q);
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++) {
        float worth = hc_minf(worth_of(each, q->needs, type), spare);
        if (q->nav->tolls) worth *= WORTH_WHEN_SNEAKING;
        if (worth <= 0 || is_blacklisted(destinations, each->spot.position)) continue;
        const hc_destination *way_on = &destinations->proposed[HC_DESTINATION_OBJECTIVE];
        if (way_on->lead.known && each->type == HC_PICKUP_KEY && is_same(each->spot.position, way_on->place))
            continue;
        if (is_same(each->spot.position, destinations->proposed[type].place)) worth *= SAME_CHOICE_BONUS;
        int cell = hc_dijkstra_cell_for(q->dijkstra, q->nav, &each->spot);
        if (!is_reachable_now(q, cell)) continue;
        float seconds = path_length(q, cell) / q->pace, value = worth / (seconds + 1);
        if (seconds > worth || value <= most) continue;
        most = value;
        best = each;
        goal = cell;
    }
    if (best)
        propose(destinations, q, type, goal, best->spot, "%s, so fetching the %s",
                reason_for(best, q->needs, type), best->name);
}

/* Cover is out of every threat's sight by a body's radius, and not much nearer to any of them. */
static bool is_cover(const hc_destination_query *q, int cell) {
    const hc_terrain_cell *own = &q->nav->terrain->cells[cell];
    if (own->sector || own->flags) return false;
    hc_vec2 point = hc_nav_cell_point(q->nav, cell);
    for (const hc_vec2 *threat = q->needs->threats; threat < q->needs->threats + q->needs->threat_count;
         threat++) {
        if (hc_distance(point, *threat) < 0.75f * hc_distance(q->facts->position, *threat)) return false;
        hc_vec2 aside = hc_scale(hc_right_of(hc_unit(hc_sub(point, *threat))), q->nav->walker.radius);
        if (hc_nav_trace_sight(q->nav, *threat, hc_add(point, aside), 0) == 1 ||
            hc_nav_trace_sight(q->nav, *threat, hc_sub(point, aside), 0) == 1)
            return false;
    }
    return true;
}

static void propose_cover(hc_destinations *destinations, const hc_destination_query *q) {
    int stride = 1 + (int)squared(2 * q->nav->walker.radius / q->nav->terrain->cell_size);
    for (int i = 0; i < q->dijkstra->count && q->needs->threat_count; i += stride) {
        int cell = q->dijkstra->order[i];
        if (!is_reachable_now(q, cell) || path_length(q, cell) > COVER_WALK * q->pace) return;
        if (!is_cover(q, cell)) continue;
        propose(destinations, q, HC_DESTINATION_COVER, cell, spot_in(q, cell),
                "getting out of the enemy's sight");
        return;
    }
}

void hc_destinations_choose(hc_destinations *destinations, const hc_destination_query *query) {
    for (int type = 0; type < HC_DESTINATION_COUNT; type++) destinations->proposed[type].lead = (hc_lead){0};
    query->nav->marks[hc_nav_cell_at(query->nav, query->facts->position)] |= HC_NAV_TRODDEN;
    if (!propose_milestone(destinations, query))
        (query->nav->survey->has_secrets ? search_for_secret : propose_unseen)(destinations, query);
    propose_pickup(destinations, query, HC_DESTINATION_MEDKIT);
    propose_pickup(destinations, query, HC_DESTINATION_SUPPLY);
    propose_cover(destinations, query);
}
