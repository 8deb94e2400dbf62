/* Who holds each lie. No mind carries a mark of one, so this compares what each mind believes with what was
 * told. It reads minds and never writes them. */
#include "engine/sim/gadgets/gadgets.h"

/* Cells. */
static const float CLOSE_LOOK = 2.5f, SAME_FIGURE = 0.03f, SAME_GOAL = 1.5f;

static bool is_active(const hc_lie *lie) {
    uint32_t holders = 0;
    for (int i = 0; i < HC_GUARD_SET_WORDS; i++) holders |= lie->holders[i];
    return holders || lie->life;
}

static bool gives_way_before(const hc_lie *a, const hc_lie *b) {
    return is_active(a) == is_active(b) ? a->tick < b->tick : is_active(b);
}

/* Slots fill in order. A wall that is planted again is the same lie, with the same holders. */
hc_lie *hc_lie_begin(hc_world *world, hc_trick trick, hc_lie_site site) {
    hc_lie *slot = world->lies;
    for (hc_lie *lie = world->lies; lie < world->lies + world->lie_count; lie++) {
        if (site.wall_length && hc_same_site(&lie->site, &site)) return lie;
        if (hc_lie_is_told(slot) && (!hc_lie_is_told(lie) || gives_way_before(lie, slot))) slot = lie;
    }
    *slot = (hc_lie){site, trick, world->state->tick, .last_tick = world->state->tick};
    return slot;
}

bool hc_looks_closely(const hc_world *world, const hc_enemy *guard, hc_vec2 place) {
    return hc_distance(guard->position, place) <= CLOSE_LOOK &&
           hc_grid_sees(&world->grid, guard->position, hc_eye_of(world, guard), place, 0.5f);
}

bool hc_sighting_is_of(const hc_lie *lie, const hc_sighting *sighting) {
    return hc_lie_is_told(lie) && !lie->site.wall_length && sighting->clue == HC_CLUE_SEEN &&
           sighting->tick >= lie->tick && sighting->tick <= lie->last_tick + (lie->life > 0) &&
           hc_distance(sighting->position, lie->site.place) < SAME_FIGURE;
}

bool hc_sighting_is_false(const hc_world *world, const hc_sighting *sighting) {
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count; lie++)
        if (hc_sighting_is_of(lie, sighting)) return true;
    return false;
}

static bool believes_in_wall(const hc_belief *belief, const hc_lie_site *wall) {
    for (int i = 0; i < wall->wall_length; i++)
        if (!hc_belief_is_planted(hc_belief_at(belief, hc_wall_cell(wall, i)))) return false;
    return true;
}

/* Whether its last search for a way came up against the wall. */
static bool was_turned_back(const hc_route *route, const hc_belief *belief, const hc_lie_site *wall) {
    for (int i = 0; i < wall->wall_length; i++)
        for (int heading = 0; heading < HC_HEADINGS; heading++)
            if (hc_route_has_searched(route, belief, hc_place_beside(hc_wall_cell(wall, i), heading)))
                return true;
    return false;
}

static bool acts_on(const hc_world *world, int guard, const hc_lie *lie) {
    const hc_mind *mind = &world->guards[guard].mind;
    hc_belief belief = hc_belief_of(world, guard);
    if (mind->thought_at != world->state->tick) return false;
    if (lie->site.wall_length) return was_turned_back(&mind->route, &belief, &lie->site);
    return (mind->sees_player && mind->awareness == 1) ||
           (mind->route.status == HC_ROUTE_FOLLOWING &&
            hc_distance(mind->route.query.anchor, lie->site.place) < SAME_GOAL);
}

/* The guard or the panel that has just told a guard something; null if it saw for itself. */
static hc_entity teller_of(const hc_world *world, hc_entity guard) {
    for (int i = world->event_count - 1; i >= 0; i--) {
        const hc_event *event = &world->events[i];
        bool is_signal = event->type == HC_EVENT_SIGNAL_DONE;
        if (is_signal && event->actor.index == guard.index) return event->target;
        if ((is_signal || event->type == HC_EVENT_GUARD_CALLED || event->type == HC_EVENT_REINFORCEMENT ||
             event->type == HC_EVENT_REPORT_DONE) &&
            event->target.index == guard.index)
            return event->actor;
        if (event->type == HC_EVENT_REPORT_DONE && event->actor.index == guard.index) return event->target;
    }
    return (hc_entity){0};
}

static void emit(hc_world *world, hc_event_type type, const hc_lie *lie, const hc_enemy *enemy) {
    hc_entity guard = hc_enemy_entity(world, enemy);
    hc_emit_event(world, (hc_event){type, HC_NOBODY, (int)lie->trick, lie->site.place,
                                    type == HC_EVENT_LIE_PASSED ? teller_of(world, guard) : (hc_entity){0},
                                    guard, enemy->type});
}

void hc_lie_follow(hc_world *world, hc_lie *lie, int planted_in) {
    for (int i = 0; i < world->guard_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        const hc_mind *mind = &world->guards[i].mind;
        hc_belief belief = hc_belief_of(world, i);
        uint32_t bit = 1u << i % 32;
        bool held = hc_set_has(lie->holders, i), is_wall = lie->site.wall_length;
        bool holds =
            enemy->health > 0 && (is_wall ? believes_in_wall(&belief, &lie->site)
                                          : hc_sighting_is_of(lie, &mind->sighting) &&
                                                !hc_mind_is_calm(mind) && !hc_set_has(lie->doubters, i));
        if (holds && !held && i != planted_in) emit(world, HC_EVENT_LIE_PASSED, lie, enemy);
        bool finds_nobody =
            holds && !is_wall && !lie->life && hc_looks_closely(world, enemy, lie->site.place);
        if (finds_nobody) lie->doubters[i / 32] |= bit;
        if (finds_nobody || (is_wall && held && !holds && enemy->health > 0))
            emit(world, HC_EVENT_LIE_EXPOSED, lie, enemy);
        lie->holders[i / 32] = (lie->holders[i / 32] & ~bit) | (holds && !finds_nobody ? bit : 0);
        if (holds && planted_in == HC_NOBODY && acts_on(world, i, lie)) hc_guard_fool(world, i, lie->trick);
    }
}

bool hc_lie_inspect(const hc_world *world, int slot, hc_lie_report *report) {
    if (slot < 0 || slot >= world->lie_count || !hc_lie_is_told(&world->lies[slot])) return false;
    const hc_lie *lie = &world->lies[slot];
    *report = (hc_lie_report){(hc_trick)lie->trick, lie->site, lie->tick, is_active(lie)};
    return true;
}

bool hc_guard_holds_lie(const hc_world *world, int guard, int slot) {
    return slot >= 0 && slot < world->lie_count && guard >= 0 && guard < world->guard_count &&
           hc_set_has(world->lies[slot].holders, guard);
}
