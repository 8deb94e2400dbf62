/* Gives a guard a path and a pace in each scenario. A roamer takes a shortest path to some cell, most often
 * one that lies ahead, and looks round there. One on a beat goes straight on and comes back. The scenarios
 * are spread evenly and not drawn at random, so the forecast does not flicker. */
#include "agents/pilot/stealth/forecast.h"

/* The share of the time that a guard looks any given way but ahead. */
static const float WALKER_TURNS = 0.05f, POSTED_TURNS = 0, HALTED_TURNS = 0.4f, STIRRED_TURNS = 0.7f;
/* The weight of turning aside, the share that makes for a clue, and the chance that one who has been silent
 * is about to walk. */
static const float TURNS_ASIDE = 0.4f, FOLLOWS_CLUE = 0.8f, MAY_LEAVE_POST = 0.2f;
static const float TRIES_DOOR = 2; /* a weight, since a guard likes to see what it has not */
static const float FASTEST = 1.4f, SLOWEST = 0.8f, HUNTER_PACE = 2, BEAT_SPREAD = 1.12f; /* of its pace */
/* Seconds. */
static const float HALT = 2, STARE = 0.7f, TURN_TIME = 0.5f, DOOR_TIME = 0.2f, SLACK = 0.2f;
static const float FARTHEST_WALK = 18, SETS_OFF = 2; /* cells; its heading counts over the second */
enum { RINGS = 20 };

typedef struct spreading {
    hc_forecast *forecast;
    const hc_stealth_context *context;
    const hc_watched *guard;
    int cell;
    float stillness;
    hc_guard_senses senses;
    int dealt, stride; /* scenarios are dealt out in an order of the guard's own */
    float sets_off[HC_SCENARIOS], per_cell[HC_SCENARIOS]; /* seconds */
} spreading;

/* When it sets off, in seconds from now, and how fast it goes, as bounds. */
typedef struct timing {
    float earliest, latest, fastest, slowest;
} timing;

/* The next scenario, which takes the next of a low-discrepancy sequence of timings. */
static hc_scenarios deal(spreading *s, const timing *t) {
    int k = s->dealt * s->stride % HC_SCENARIOS;
    float u = (float)(s->dealt * 27 % HC_SCENARIOS) / HC_SCENARIOS,
          v = (float)(s->dealt * 41 % HC_SCENARIOS) / HC_SCENARIOS;
    s->dealt++;
    s->sets_off[k] = hc_lerp(t->earliest, t->latest, u);
    s->per_cell[k] = s->context->nav.terrain->cell_size / hc_lerp(t->fastest, t->slowest, v);
    return (hc_scenarios)1 << k;
}

/* Times are in layers. */
static void occupy(hc_layer_risks *shares, hc_layer_scenarios *scenarios, int k, float from, float to) {
    from = hc_maxf(from, 0);
    for (int layer = (int)hc_minf(from, HC_LAYERS); layer < HC_LAYERS && (float)layer < to; layer++) {
        scenarios->each[layer] |= (hc_scenarios)1 << k;
        if (layer < HC_WEIGHED_LAYERS)
            shares->each[layer] +=
                (hc_minf(to, (float)layer + 1) - hc_maxf(from, (float)layer)) / HC_SCENARIOS;
    }
}

/* A cell on the way, `distance` cells and `delay` seconds along. */
typedef struct visit {
    float distance, delay, lingers;
    hc_scenarios passing, stopping;
} visit;

static void add_visit(const spreading *s, hc_guard_odds *p, visit v) {
    float layers = 1 / s->forecast->layer_seconds;
    bool is_in_time = false;
    for (hc_scenarios rest = v.passing | v.stopping; rest; rest &= rest - 1) {
        int k = __builtin_ctzll(rest);
        float middle = s->sets_off[k] + v.delay + v.distance * s->per_cell[k], stay = 0.6f * s->per_cell[k];
        float comes = v.distance > 0 ? (middle - stay) * layers : 0,
              leaves = hc_maxf((middle + stay + v.lingers) * layers, v.distance > 0 ? 0 : 0.5f);
        occupy(&p->facing, &p->facing_in, k, comes, leaves);
        if (v.stopping >> k & 1) occupy(&p->halted, &p->halted_in, k, leaves, HC_LAYERS);
        is_in_time |= comes < HC_LAYERS;
    }
    if (is_in_time) hc_forecast_add_presence(s->forecast, s->context, &s->senses, p);
}

/* Roaming. */

static bool is_staring(const hc_watched *guard) {
    return guard->has_clue && guard->moved_at <= guard->stirred_at + STARE;
}

static timing timing_of(const spreading *s) {
    const hc_stealth_context *c = s->context;
    const hc_watched *guard = s->guard;
    float usual = c->game->stealth.enemy_pace, pace = hc_maxf(guard->speed, s->stillness ? usual : 0);
    float age = c->view.age + (s->stillness ? 0 : c->now - guard->moved_at);
    if (guard->last.alertness >= HC_ALERTNESS_HUNTING) pace = hc_maxf(pace, HUNTER_PACE * usual);
    timing t = {-age - SLACK, s->stillness ? HALT : SLACK - age,
                hc_maxf(pace, FASTEST * hc_minf(pace, usual)), SLOWEST * pace};
    if (guard->last.alertness != HC_ALERTNESS_SUSPICIOUS || !guard->has_clue) return t;
    t.fastest = pace;
    if (!is_staring(guard)) return t;
    t.earliest = hc_maxf(guard->stirred_at + STARE - c->now, -age);
    t.latest = t.earliest + STARE;
    return t;
}

/* `ahead` is as long as the pilot is sure of it. */
static float turn_weight(const hc_sneak_policy *policy, hc_vec2 ahead, hc_vec2 way) {
    float sure = hc_length(ahead), cosine = hc_dot(hc_unit(ahead), way);
    float weight = cosine > 0 ? hc_lerp(TURNS_ASIDE, 1, cosine * cosine)
                              : hc_lerp(TURNS_ASIDE, policy->turns_back, hc_minf(-2 * cosine, 1));
    return hc_lerp(1, weight, sure * (2 - sure));
}

static int node_nearest(const hc_region *region, hc_vec2 place) {
    int best = 0;
    for (int i = 1; i < region->count; i++)
        if (hc_distance(region->nodes[i].point, place) < hc_distance(region->nodes[best].point, place))
            best = i;
    return best;
}

/* The chance that each cell is where it stops: by how well the way there fits its heading, and shared with
 * the other cells that are as far off. */
static void weigh_ends(const hc_stealth_context *c, const hc_region *paths, const hc_watched *guard,
                       float *chances) {
    const hc_region_node *nodes = paths->nodes;
    float fit[HC_REGION_CELLS] = {1}, in_ring[RINGS] = {1}, ring_share[RINGS], left = 1, total = 0;
    int last_ring = 0;
    for (int i = 1; i < paths->count; i++) {
        int parent = nodes[i].parent;
        fit[i] = nodes[parent].distance < SETS_OFF
                     ? turn_weight(c->policy, guard->ahead, hc_unit(hc_sub(nodes[i].point, nodes[0].point)))
                     : fit[parent];
        if (hc_nav_door(&c->nav, nodes[i].cell)) fit[i] *= TRIES_DOOR;
        in_ring[(int)nodes[i].distance]++;
        last_ring = hc_maxi(last_ring, (int)nodes[i].distance);
    }
    for (int ring = 0; ring < RINGS; ring++) {
        ring_share[ring] = left * (ring < last_ring - 3 ? c->policy->stops : 0.4f);
        left -= ring_share[ring];
    }
    for (int i = 0; i < paths->count; i++)
        total += chances[i] = fit[i] * ring_share[(int)nodes[i].distance] / in_ring[(int)nodes[i].distance];
    float to_clue = guard->has_clue ? FOLLOWS_CLUE : 0;
    for (int i = 0; i < paths->count; i++) chances[i] *= (1 - to_clue) / total;
    if (guard->has_clue) chances[node_nearest(paths, guard->clue)] += to_clue;
}

/* Stratified along the tree's cells in depth-first order, so that each branch gets its due. */
static void deal_ends(spreading *s, int count, hc_scenarios *stopping) {
    const hc_region *paths = &s->forecast->paths;
    float chances[HC_REGION_CELLS] = {0}, below[HC_REGION_CELLS] = {0}, next[HC_REGION_CELLS] = {0};
    timing t = timing_of(s);
    weigh_ends(s->context, paths, s->guard, chances);
    for (int i = paths->count - 1; i > 0; i--) below[paths->nodes[i].parent] += below[i] + chances[i];
    for (int i = 0; i < paths->count; i++) {
        float start = i ? next[paths->nodes[i].parent] : 0;
        if (i) next[paths->nodes[i].parent] += chances[i] + below[i];
        next[i] = start + chances[i];
        for (int n = hc_round(start * (float)count);
             n < hc_round(next[i] * (float)count) && s->dealt < HC_SCENARIOS; n++)
            stopping[i] |= deal(s, &t);
    }
}

static void spread_over_paths(spreading *s, int count) {
    hc_region *paths = &s->forecast->paths;
    const hc_region_node *nodes = paths->nodes;
    const hc_watched *guard = s->guard;
    hc_scenarios stopping[HC_REGION_CELLS] = {0}, passing[HC_REGION_CELLS] = {0};
    float delays[HC_REGION_CELLS] = {0},
          halted_turns = guard->last.alertness >= HC_ALERTNESS_SUSPICIOUS ? STIRRED_TURNS : HALTED_TURNS;
    hc_region_grow(paths, &s->forecast->guards, s->cell, FARTHEST_WALK);
    deal_ends(s, count, stopping);
    for (int i = paths->count - 1; i > 0; i--) passing[nodes[i].parent] |= passing[i] | stopping[i];
    for (int i = 0; i < paths->count; i++) {
        if (!(passing[i] | stopping[i])) continue;
        int parent = nodes[i].parent;
        hc_guard_odds p = {nodes[i].cell, hc_unit(hc_sub(nodes[i].point, nodes[nodes[parent].parent].point)),
                           WALKER_TURNS, .halted_turns = halted_turns};
        if (i) {
            delays[i] = (parent ? delays[parent] : TURN_TIME * hc_maxf(-hc_dot(guard->ahead, p.ahead), 0)) +
                        (nodes[i].is_shut ? DOOR_TIME : 0);
        } else {
            p.ahead = hc_unit(is_staring(guard) ? hc_sub(guard->clue, nodes[0].point) : guard->ahead);
            if (s->stillness || hc_length(guard->ahead) < 0.5f) p.turns = halted_turns;
        }
        add_visit(s, &p, (visit){nodes[i].distance, delays[i], 0, passing[i], stopping[i]});
    }
}

/* Beats and posts. */

static void spread_along_beat(spreading *s, int heading, int count) {
    const hc_stealth_context *c = s->context;
    const hc_walking *walking = &s->forecast->guards;
    float speed = s->guard->speed, age = c->view.age + c->now - s->guard->moved_at;
    timing t = {-age - SLACK, SLACK - age, speed * BEAT_SPREAD, speed / BEAT_SPREAD};
    visit v = {0};
    while (count-- > 0 && s->dealt < HC_SCENARIOS) v.passing |= deal(s, &t);
    for (int cell = s->cell; v.passing && v.distance < FARTHEST_WALK; v.distance++) {
        bool turns = !hc_walking_allows(walking, cell, hc_nav_neighbour(&c->nav, cell, heading));
        hc_guard_odds p = {cell, hc_direction(90 * (float)heading), turns ? STIRRED_TURNS : POSTED_TURNS,
                           .halted_turns = 0};
        v.lingers = turns ? TURN_TIME : 0;
        add_visit(s, &p, v);
        v.delay += v.lingers;
        if (turns) heading = hc_heading_back(heading);
        int next = hc_nav_neighbour(&c->nav, cell, heading);
        if (hc_walking_allows(walking, cell, next)) cell = next;
    }
}

static void stand_at_post(spreading *s, int count) {
    hc_guard_odds p = {s->cell, s->guard->ahead, POSTED_TURNS, .halted_turns = 0};
    visit v = {.lingers = HC_NEVER};
    while (count-- > 0) v.passing |= deal(s, &(timing){0, 0, 1, 1});
    add_visit(s, &p, v);
}

/* At first every guard stands, and there is no telling which will walk. */
static float chance_of_keeping_post(const spreading *s) {
    if (!hc_watched_is_posted(s->guard) || s->guard->last.alertness != HC_ALERTNESS_CALM) return 0;
    return hc_clampf((s->context->now < 2 * HALT ? 0 : 1 - MAY_LEAVE_POST) + s->stillness / (2 * HALT), 0, 1);
}

void hc_forecast_add_guard(hc_forecast *f, const hc_stealth_context *c, const hc_watched *guard,
                           float chance) {
    spreading s = {f,
                   c,
                   guard,
                   hc_nav_cell_at(&c->nav, guard->last.position),
                   hc_watched_stillness(guard, c),
                   .stride = 1 + 10 * f->guard_count++};
    hc_forecast_meet(f, c, guard, &s.senses);
    float count = HC_SCENARIOS * chance;
    int posts = (int)(count * chance_of_keeping_post(&s)),
        beats = posts ? 0 : (int)(count * hc_watched_beat_chance(guard, c));
    hc_vec2 beat = hc_sub(guard->beat_most, guard->beat_least);
    int heading = beat.x > beat.y ? HC_EAST : HC_SOUTH;
    int onward = hc_round((float)beats *
                          hc_clampf(0.5f + hc_dot(guard->ahead, hc_direction(90 * (float)heading)), 0, 1));
    stand_at_post(&s, posts);
    spread_along_beat(&s, heading, onward);
    spread_along_beat(&s, hc_heading_back(heading), beats - onward);
    if ((int)count > s.dealt) spread_over_paths(&s, (int)count - s.dealt);
}
