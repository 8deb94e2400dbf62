#include "agents/pilot/navigation/destinations.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"

/* Seconds of walking that each is worth: a whole share, to a pilot who has none. */
static const float HEALTH_WORTH = 130, AMMO_WORTH = 70, ARMOUR_WORTH = 15, WEAPON_WORTH = 25;
static const float SPARE_WORTH = 3, PASSING_WORTH = 0.8f, ANY_WALK = 1000, COVER_WALK = 2.5f;
static const float LOYALTY = 1.5f; /* to the last choice, so that two do not take turns */
static const float SIGHT_SECONDS = 3, FIELD_OF_VIEW = 90;

static float walk_to(const hc_outlook *o, int cell) {
    return o->dijkstra->cells[cell].cost * o->ground->terrain->cell_size;
}

static bool is_open(const hc_outlook *o, int cell) {
    return hc_dijkstra_has(o->dijkstra, cell) && o->dijkstra->cells[cell].stage == 0;
}

static bool is_same(hc_vec2 a, hc_vec2 b) { return a.x == b.x && a.y == b.y; }

static HC_PRINTF(6) void offer(hc_destinations *destinations, const hc_outlook *o, hc_trip trip, int cell,
                               hc_spot spot, const char *format, ...) {
    hc_offer *made = &destinations->offers[trip];
    float angle = hc_angle_of(hc_sub(spot.position, o->facts->position));
    made->lead = (hc_lead){true, hc_maxf(walk_to(o, cell), hc_distance(o->facts->position, spot.position)),
                           hc_turn_between(o->facts->angle, angle)};
    if (hc_distance(o->facts->position, spot.position) > walk_to(o, cell) + 2 * spot.reach + o->pace)
        made->lead.distance = walk_to(o, cell); /* by a teleporter */
    made->place = spot.position;
    destinations->goals[trip] = cell;
    destinations->spots[trip] = spot;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made->reason, sizeof made->reason, format, arguments);
    va_end(arguments);
}

static hc_spot spot_in(const hc_outlook *o, int cell) {
    return (hc_spot){.position = hc_ground_point(o->ground, cell)};
}

static const hc_pickup *nearest_key(const hc_outlook *o, int key, int *cell) {
    const hc_survey *survey = o->ground->survey;
    const hc_pickup *best = NULL;
    *cell = HC_NO_CELL;
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++) {
        if (each->type != HC_PICKUP_KEY || each->which != key) continue;
        int stand = hc_dijkstra_stand(o->dijkstra, o->ground, &each->spot);
        if (hc_dijkstra_rank(o->dijkstra, stand) >= hc_dijkstra_rank(o->dijkstra, *cell)) continue;
        *cell = stand;
        best = each;
    }
    return best;
}

/* Offers a spot, or the key or switch that the way there needs first. False if there is no way. */
static bool offer_way_to(hc_destinations *destinations, const hc_outlook *o, int cell, hc_spot spot,
                         const char *doing) {
    const hc_terrain *terrain = o->ground->terrain;
    offer(destinations, o, HC_TRIP_WAY_ON, cell, spot, "%s", doing);
    for (int depth = 0; depth <= o->dijkstra->stage; depth++) {
        int obstacle = hc_dijkstra_obstacle(o->dijkstra, o->ground, cell);
        if (obstacle == HC_NO_GATE) return true;
        const hc_gate *gate = &terrain->gates[obstacle];
        if (hc_gate_is_locked(gate, o->dijkstra->keys)) {
            const hc_pickup *key = nearest_key(o, gate->key, &cell);
            if (!key) break;
            offer(destinations, o, HC_TRIP_WAY_ON, cell, key->spot,
                  "a door on the way is locked, so fetching the %s", key->name);
        } else {
            cell = hc_dijkstra_stand(o->dijkstra, o->ground, &gate->spot);
            if (cell == HC_NO_CELL) break;
            offer(destinations, o, HC_TRIP_WAY_ON, cell, gate->spot, "%s",
                  gate->returns && gate->moved.floor != o->ground->survey->sectors[gate->sector].floor
                      ? "the way on needs a lift, so going to the switch that calls it"
                      : "the way on is shut, so going to the switch that opens it");
        }
    }
    return destinations->offers[HC_TRIP_WAY_ON].lead.known = false;
}

static bool offer_milestone(hc_destinations *destinations, const hc_outlook *o) {
    const hc_survey *survey = o->ground->survey;
    const hc_milestone *best = NULL;
    int goal = HC_NO_CELL;
    for (const hc_milestone *each = survey->milestones; each < survey->milestones + survey->milestone_count;
         each++) {
        if (best && each->stage > best->stage) continue;
        int cell = hc_dijkstra_stand(o->dijkstra, o->ground, &each->spot);
        if (best && each->stage == best->stage &&
            hc_dijkstra_rank(o->dijkstra, cell) >= hc_dijkstra_rank(o->dijkstra, goal))
            continue;
        best = each;
        goal = cell;
    }
    return best && goal != HC_NO_CELL && offer_way_to(destinations, o, goal, best->spot, best->doing);
}

/* Far ahead, and a little way all round. */
static void note_view(const hc_outlook *o) {
    enum { RAYS = 120 };
    for (int i = 0; i < RAYS; i++) {
        float turn = 360 * (float)i / RAYS - 180, range = SIGHT_SECONDS * o->pace;
        if (fabsf(turn) > FIELD_OF_VIEW / 2) range /= 4;
        hc_ground_look(o->ground, o->facts->position,
                       hc_along(o->facts->position, hc_direction(o->facts->angle + turn), range),
                       HC_NOTED_SEEN);
    }
}

static void offer_unseen(hc_destinations *destinations, const hc_outlook *o) {
    const hc_dijkstra *dijkstra = o->dijkstra;
    uint8_t *notes = o->ground->notes;
    int goal = destinations->goals[HC_TRIP_WAY_ON];
    note_view(o);
    for (int i = 0; i < dijkstra->count && (!is_open(o, goal) || (notes[goal] & HC_NOTED_SEEN)); i++)
        if (!(notes[goal = dijkstra->order[i]] & HC_NOTED_SEEN)) break;
    if (notes[goal] & HC_NOTED_SEEN) /* all of it, so start again */
        for (int i = 0; i < dijkstra->count; i++) notes[dijkstra->order[i]] &= (uint8_t)~HC_NOTED_SEEN;
    offer_way_to(destinations, o, goal, spot_in(o, goal),
                 "no way to finish is known, so looking where it has not yet");
}

static float squared(float value) { return value * value; }

/* In seconds of walking. */
static float worth_of(const hc_pickup *pickup, const hc_needs *needs, hc_trip trip) {
    float hurt = hc_maxf(1 - needs->health, 0), short_by = hc_maxf(1 - needs->ammo, 0);
    if (trip == HC_TRIP_MEDKIT)
        return pickup->type == HC_PICKUP_HEALTH && hurt > 0
                   ? PASSING_WORTH + HEALTH_WORTH * hc_minf(pickup->amount, hurt) * squared(hurt)
                   : 0;
    switch (pickup->type) {
    case HC_PICKUP_HEALTH: return pickup->keeps ? SPARE_WORTH : 0;
    case HC_PICKUP_AMMO:
        return needs->ammo <= 0 ? ANY_WALK : PASSING_WORTH + AMMO_WORTH * pickup->amount * squared(short_by);
    case HC_PICKUP_ARMOUR: return ARMOUR_WORTH * pickup->amount;
    case HC_PICKUP_WEAPON: return needs->weapons >> pickup->which & 1 ? WEAPON_WORTH : 0;
    default: return SPARE_WORTH;
    }
}

static bool is_shunned(const hc_destinations *destinations, hc_vec2 place) {
    for (int i = 0; i < hc_mini(destinations->shunned_count, HC_SHUNNED_PICKUPS); i++)
        if (is_same(destinations->shunned[i], place)) return true;
    return false;
}

void hc_destinations_shun(hc_destinations *destinations, hc_vec2 place) {
    destinations->shunned[destinations->shunned_count++ % HC_SHUNNED_PICKUPS] = place;
}

/* The longest detour that a countdown leaves time for, there and back, in seconds. */
static float time_to_spare(const hc_destinations *destinations, const hc_outlook *o) {
    float left = o->ground->survey->seconds_left;
    return left > 0 ? (left - 2 * destinations->offers[HC_TRIP_WAY_ON].lead.distance / o->pace) / 5
                    : ANY_WALK;
}

static const char *excuse_for(const hc_pickup *pickup, const hc_needs *needs, hc_trip trip) {
    if (trip == HC_TRIP_MEDKIT) return "hurt";
    if (pickup->type == HC_PICKUP_WEAPON) return "a better weapon is worth the walk";
    if (pickup->type == HC_PICKUP_ARMOUR) return "protection is worth the walk";
    if (pickup->type != HC_PICKUP_AMMO || needs->ammo > 0.5f) return "it is close by";
    return needs->ammo > 0 ? "low on ammunition" : "out of ammunition";
}

static void offer_pickup(hc_destinations *destinations, const hc_outlook *o, hc_trip trip) {
    const hc_survey *survey = o->ground->survey;
    const hc_pickup *best = NULL;
    int goal = HC_NO_CELL;
    float most = 0, spare = time_to_spare(destinations, o);
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++) {
        float worth = hc_minf(worth_of(each, o->needs, trip), spare);
        if (worth <= 0 || is_shunned(destinations, each->spot.position)) continue;
        const hc_offer *way_on = &destinations->offers[HC_TRIP_WAY_ON];
        if (way_on->lead.known && each->type == HC_PICKUP_KEY && is_same(each->spot.position, way_on->place))
            continue;
        if (is_same(each->spot.position, destinations->offers[trip].place)) worth *= LOYALTY;
        int cell = hc_dijkstra_stand(o->dijkstra, o->ground, &each->spot);
        if (!is_open(o, cell)) continue;
        float seconds = walk_to(o, cell) / o->pace, value = worth / (seconds + 1);
        if (seconds > worth || value <= most) continue;
        most = value;
        best = each;
        goal = cell;
    }
    if (best)
        offer(destinations, o, trip, goal, best->spot, "%s, so fetching the %s",
              excuse_for(best, o->needs, trip), best->name);
}

/* Out of every threat's sight, with some to spare, and not past any of them. */
static bool is_cover(const hc_outlook *o, int cell) {
    const hc_terrain_cell *own = &o->ground->terrain->cells[cell];
    if (own->sector || own->flags) return false;
    hc_vec2 point = hc_ground_point(o->ground, cell);
    for (const hc_vec2 *threat = o->needs->threats; threat < o->needs->threats + o->needs->threat_count;
         threat++) {
        if (hc_distance(point, *threat) < 0.75f * hc_distance(o->facts->position, *threat)) return false;
        hc_vec2 aside = hc_scale(hc_right_of(hc_unit(hc_sub(point, *threat))), o->ground->walker.radius);
        if (hc_ground_look(o->ground, *threat, hc_add(point, aside), 0) == 1 ||
            hc_ground_look(o->ground, *threat, hc_sub(point, aside), 0) == 1)
            return false;
    }
    return true;
}

static void offer_cover(hc_destinations *destinations, const hc_outlook *o) {
    int stride = 1 + (int)squared(2 * o->ground->walker.radius / o->ground->terrain->cell_size);
    for (int i = 0; i < o->dijkstra->count && o->needs->threat_count; i += stride) {
        int cell = o->dijkstra->order[i];
        if (!is_open(o, cell) || walk_to(o, cell) > COVER_WALK * o->pace) return;
        if (!is_cover(o, cell)) continue;
        offer(destinations, o, HC_TRIP_COVER, cell, spot_in(o, cell), "getting out of the enemy's sight");
        return;
    }
}

void hc_destinations_choose(hc_destinations *destinations, const hc_outlook *outlook) {
    for (int trip = 0; trip < HC_TRIP_COUNT; trip++) destinations->offers[trip].lead = (hc_lead){0};
    if (!offer_milestone(destinations, outlook)) offer_unseen(destinations, outlook);
    offer_pickup(destinations, outlook, HC_TRIP_MEDKIT);
    offer_pickup(destinations, outlook, HC_TRIP_SUPPLY);
    offer_cover(destinations, outlook);
}
