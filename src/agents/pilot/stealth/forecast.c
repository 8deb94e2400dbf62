/* Spreads each guard over where it may go, and adds up what it would see from there. */
#include "agents/pilot/stealth/forecast.h"

#include <string.h>

/* How a guard notices: shares of its sight that add to the pilot's clarity, and how fast it grows sure, a
 * layer, at the end of its sight and extra at point blank. A mere glimpse has its own cost. */
static const float ALWAYS_SHOWS = 0.15f, HUNTER_CLARITY = 0.2f, HUNTER_NOTICE = 3;
static const float NOTICE_FAR = 0.56f, NOTICE_NEAR = 1.95f, GLIMPSE = 0.1f;
/* Cells: margins on the range at which a body shows, and what counts as touching. */
static const float RANGE_MARGIN = 1, RANGE_FADE = 1.5f, POINT_BLANK = 1.1f;
/* Factors on a risk. */
static const float GRAZED = 0.45f, MAY_OPEN = 0.1f, HEARS_ROUND_CORNER = 0.4f;
/* A walker's cone, as the cosines at which it begins and ends; the share of the time that it looks any other
 * way; and the same for one that has stopped, and for one at its post. */
static const float CONE_IN = 0.7f, CONE_OUT = 0.35f, WALKER_TURNS = 0.1f, HALTED_TURNS = 0.35f,
                   POSTED_TURNS = 0.01f;
/* How it walks: the share that stops in each cell, the weight of turning back and aside, and the share that
 * makes for a clue. */
static const float STOPS = 0.07f, TURNS_BACK = 0.08f, TURNS_ASIDE = 0.35f, FOLLOWS_CLUE = 0.7f;
static const float FASTEST = 1.4f, SLOWEST = 0.75f, HUNTER_PACE = 1.5f;        /* of its pace */
static const float HALT = 2.5f, TURN_TIME = 0.5f, DOOR_TIME = 0.2f;            /* seconds */
static const float FARTHEST_WALK = 16, HEAD_START = 0.5f, OPENS_WITHIN = 1.5f; /* cells */
static const float LEAST_SHARE = 0.001f, TURNS_TO_NOISE = 0.8f;
static const float FARTHEST_COURSE = 20, USUAL_SIGHT = 7.5f, WIDE_OPEN = 25;
/* A camera's margin, in degrees and degrees for each second since it was timed. */
static const float CAMERA_MARGIN = 8, CAMERA_DRIFT = 1, CAMERA_FORGOTTEN = 30;

void hc_forecast_allocate(hc_forecast *forecast, const hc_terrain *terrain, hc_arena *arena) {
    forecast->near.indices = hc_arena_take(arena, terrain->width * terrain->height, 1);
    forecast->paths.indices = hc_arena_take(arena, terrain->width * terrain->height, 1);
    forecast->openness = hc_arena_take(arena, terrain->width * terrain->height, sizeof *forecast->openness);
    hc_viewsheds_allocate(&forecast->viewsheds, terrain, arena);
}

/* Distances are in cells. */
static float risk_at(float clarity, float distance, float sight, bool hunts) {
    if (hunts) clarity = hc_minf(clarity + HUNTER_CLARITY, 1);
    float shows = (sight * hc_minf(ALWAYS_SHOWS + clarity, 1) + RANGE_MARGIN - distance) / RANGE_FADE;
    if (shows <= 0) return 0;
    if (distance < POINT_BLANK) return 1;
    float rate = clarity * (NOTICE_FAR + NOTICE_NEAR * hc_maxf(1 - distance / sight, 0));
    return hc_minf(shows, 1) * hc_minf(GLIMPSE + rate * (hunts ? HUNTER_NOTICE : 1), 1);
}

static float clarity_of(const hc_stealth_context *c, const hc_visible_cell *visible, hc_stance stance) {
    return hc_nav_exposure(&c->nav, visible->cell) * (float)visible->shows[stance] / 2 *
           (stance == HC_CROUCHED ? c->game->stealth.crouch_clarity : 1);
}

float hc_risk_in_view(const hc_stealth_context *c, const hc_visible_cell *visible, hc_stance stance,
                      float sight, bool hunts) {
    if (!visible->shows[stance]) return 0;
    return risk_at(clarity_of(c, visible, stance), visible->distance, sight / c->nav.terrain->cell_size,
                   hunts) *
           (visible->is_grazed ? GRAZED : 1);
}

/* Sight is the same both ways, so the guards' places are the cells in its own view. */
static float openness_of(hc_forecast *f, const hc_stealth_context *c, const hc_region_node *node) {
    struct hc_openness *kept = &f->openness[node->cell];
    float exposure = hc_nav_exposure(&c->nav, node->cell), sum = 0;
    if (node->is_low) return 0;
    if (kept->exposure != (uint8_t)(exposure * UINT8_MAX)) {
        hc_viewshed view = hc_viewshed_from(&f->viewsheds, &c->nav, node->cell);
        for (const hc_visible_cell *each = view.first; each < view.end; each++)
            if (each->door == HC_NO_CELL && !each->is_grazed)
                sum +=
                    risk_at(exposure * c->game->stealth.crouch_clarity, each->distance, USUAL_SIGHT, false);
        *kept = (struct hc_openness){(uint8_t)(UINT8_MAX * hc_minf(sum / WIDE_OPEN, 1)),
                                     (uint8_t)(exposure * UINT8_MAX)};
    }
    return (float)kept->share / UINT8_MAX;
}

void hc_forecast_begin(hc_forecast *f, const hc_stealth_context *c, const hc_dijkstra *links) {
    f->guards = (hc_walking){.nav = &c->nav, .links = links};
    f->layer_seconds = 2 * c->nav.terrain->cell_size / (c->game->pace * (1 - c->facts->load));
    hc_region_grow(&f->near, &(hc_walking){&c->nav, links, c->facts->keys, true},
                   hc_nav_cell_at(&c->nav, c->facts->position), FARTHEST_COURSE);
    for (int i = 0; i < f->near.count; i++)
        f->risks[i] = (hc_cell_risk){.openness = openness_of(f, c, &f->near.nodes[i])};
}

/* A guard's part in one cell. In each layer: the chance that it is there facing `ahead`, and that it is there
 * looking round. */
typedef struct presence {
    int cell;
    hc_vec2 ahead;
    float turns; /* the share of the first that looks elsewhere */
    hc_layers facing, halted;
} presence;

static inline void add_scaled(hc_layers *sums, const hc_layers *values, float factor) {
    for (int i = 0; i < HC_LAYERS / 4; i++) sums->quads[i] += factor * values->quads[i];
}

static inline void add_blend(hc_layers *sums, const presence *p, float of_facing, float of_halted) {
    for (int i = 0; i < HC_LAYERS / 4; i++)
        sums->quads[i] += of_facing * p->facing.quads[i] + of_halted * p->halted.quads[i];
}

/* One guard's risk_at(), by distance and clarity. */
enum { STEPS_A_CELL = 2, DISTANCES = STEPS_A_CELL * (HC_VIEWSHED_RANGE + 2), CLARITIES = 16 };
typedef struct risk_table {
    float farthest;
    float risks[DISTANCES][CLARITIES + 1];
} risk_table;

static void tabulate(risk_table *table, const hc_stealth_context *c, const hc_watched *guard) {
    float sight = guard->last.foe.sight / c->nav.terrain->cell_size;
    table->farthest = sight + RANGE_MARGIN;
    for (int i = 0; i < DISTANCES; i++)
        for (int k = 0; k <= CLARITIES; k++)
            table->risks[i][k] = k ? risk_at((float)k / CLARITIES, (float)i / STEPS_A_CELL, sight,
                                             guard->last.alertness >= HC_ALERTNESS_SEARCHING)
                                   : 0;
}

static int steps_between(const hc_terrain *terrain, int a, int b) {
    return hc_maxi(a % terrain->width - b % terrain->width, b % terrain->width - a % terrain->width) +
           hc_maxi(a / terrain->width - b / terrain->width, b / terrain->width - a / terrain->width);
}

static float through_door(const hc_stealth_context *c, int from, const hc_visible_cell *visible) {
    if (visible->door == HC_NO_CELL || !hc_nav_is_shut(&c->nav, visible->door)) return 1;
    const hc_gate *door = hc_nav_door(&c->nav, visible->door);
    if (door->key || door->moved.ceiling - door->moved.floor < c->nav.walker.height) return 0;
    return (float)steps_between(c->nav.terrain, from, visible->door) < OPENS_WITHIN ? 1 : MAY_OPEN;
}

/* A guard that hears the pilot's feet turns to look. */
static void add_view(hc_forecast *f, const hc_stealth_context *c, const risk_table *table,
                     const presence *p) {
    const hc_stealth *stealth = &c->game->stealth;
    float size = c->nav.terrain->cell_size, run_noise = stealth->run_noise / size,
          walk_noise = c->facts->load > 0 ? stealth->load_noise / size + 0.5f : 0;
    hc_viewshed view = hc_viewshed_from(&f->viewsheds, &c->nav, p->cell);
    for (const hc_visible_cell *each = view.first; each < view.end; each++) {
        int index = hc_region_find(&f->near, each->cell);
        if (index < 0 || each->distance > table->farthest) continue;
        const float *risks = table->risks[(int)(STEPS_A_CELL * each->distance + 0.5f)];
        float upright = risks[(int)(CLARITIES * clarity_of(c, each, HC_UPRIGHT) + 0.5f)];
        if (upright == 0) continue;
        float open = through_door(c, p->cell, each) * (each->is_grazed ? GRAZED : 1);
        float crouched = open * risks[(int)(CLARITIES * clarity_of(c, each, HC_CROUCHED) + 0.5f)];
        float cone =
            each->distance == 0
                ? 1
                : hc_clampf((hc_dot(each->way, p->ahead) - CONE_OUT) / (CONE_IN - CONE_OUT), p->turns, 1);
        float walking = each->distance < walk_noise ? TURNS_TO_NOISE : 0,
              running = each->distance < run_noise ? TURNS_TO_NOISE : 0;
        hc_layers *seen = f->risks[index].seen;
        upright *= open;
        add_blend(&seen[HC_GAIT_WALK], p, upright * hc_maxf(cone, walking),
                  upright * hc_maxf(HALTED_TURNS, walking));
        add_blend(&seen[HC_GAIT_RUN], p, upright * hc_maxf(cone, running),
                  upright * hc_maxf(HALTED_TURNS, running));
        if (crouched > 0) add_blend(&seen[HC_GAIT_CREEP], p, crouched * cone, crouched * HALTED_TURNS);
    }
}

static void add_hearing(hc_forecast *f, const hc_stealth_context *c, const presence *p,
                        const uint8_t *doors) {
    for (; *doors != HC_NO_NODE; doors++) {
        const hc_region_node *door = &f->near.nodes[*doors];
        float noise = (door->is_low ? c->game->stealth.hatch_noise : c->game->stealth.door_noise) /
                      c->nav.terrain->cell_size;
        float steps = (float)steps_between(c->nav.terrain, p->cell, door->cell);
        if (steps > noise + 1) continue;
        hc_vec2 from = hc_nav_cell_point(&c->nav, p->cell),
                near_side = hc_along(door->point, hc_unit(hc_sub(from, door->point)),
                                     0.8f * c->nav.terrain->cell_size);
        float share = (steps > noise ? 0.5f : 1) *
                      (hc_nav_trace_sight(&c->nav, from, near_side, 0) == 1 ? 1 : HEARS_ROUND_CORNER);
        add_blend(&f->risks[*doors].heard, p, share, share);
    }
}

/* How the chance of a guard's path divides among the cells of its tree. */
typedef struct flow {
    float passing[HC_REGION_CELLS], stopping[HC_REGION_CELLS], delay[HC_REGION_CELLS];
    hc_vec2 ahead[HC_REGION_CELLS];
} flow;

static float turn_weight(hc_vec2 ahead, hc_vec2 way) {
    float cosine = hc_dot(ahead, way), sure = hc_length(ahead);
    if (sure == 0) return 1;
    cosine /= sure;
    return hc_lerp(1,
                   cosine > 0 ? hc_lerp(TURNS_ASIDE, 1, cosine * cosine)
                              : hc_lerp(TURNS_ASIDE, TURNS_BACK, hc_minf(-2 * cosine, 1)),
                   sure * (2 - sure));
}

static int node_nearest(const hc_region *region, hc_vec2 place) {
    int best = 0;
    for (int i = 1; i < region->count; i++)
        if (hc_distance(region->nodes[i].point, place) < hc_distance(region->nodes[best].point, place))
            best = i;
    return best;
}

/* Each cell is a possible end. Its weight is by how well the way there fits the guard's heading, and is
 * shared with the other cells that are as far off. */
static void divide(const hc_region *paths, const hc_watched *guard, flow *out) {
    enum { RINGS = 24, SETS_OFF = 2 /* cells over which its heading counts */ };
    const hc_region_node *nodes = paths->nodes;
    float fit[HC_REGION_CELLS] = {1}, in_ring[RINGS + 1] = {0}, ring_share[RINGS], left = 1, total = 0;
    out->ahead[0] = guard->ahead;
    out->delay[0] = 0;
    in_ring[0] = 1;
    for (int i = 1; i < paths->count; i++) {
        int parent = nodes[i].parent;
        bool sets_off = nodes[parent].distance < SETS_OFF;
        out->ahead[i] = hc_unit(hc_sub(nodes[i].point, nodes[nodes[parent].parent].point));
        fit[i] = sets_off ? turn_weight(guard->ahead, hc_unit(hc_sub(nodes[i].point, nodes[0].point)))
                          : fit[parent];
        out->delay[i] =
            (parent ? out->delay[parent] : TURN_TIME * hc_maxf(-hc_dot(guard->ahead, out->ahead[i]), 0)) +
            (nodes[i].is_shut ? DOOR_TIME : 0);
        in_ring[(int)nodes[i].distance]++;
    }
    for (int ring = 0; ring < RINGS; ring++) {
        ring_share[ring] = left * ((float)ring < FARTHEST_WALK - 3 ? STOPS : 0.4f);
        left -= ring_share[ring];
    }
    for (int i = 0; i < paths->count; i++) {
        int ring = (int)nodes[i].distance;
        total += out->stopping[i] = fit[i] * ring_share[ring] / in_ring[ring];
    }
    float to_clue = guard->has_clue ? FOLLOWS_CLUE : 0;
    for (int i = 0; i < paths->count; i++) out->stopping[i] *= (1 - to_clue) / total;
    if (guard->has_clue) out->stopping[node_nearest(paths, guard->clue)] += to_clue;
    memset(out->passing, 0, sizeof out->passing);
    for (int i = paths->count - 1; i > 0; i--)
        out->passing[nodes[i].parent] += out->passing[i] + out->stopping[i];
}

/* When a guard sets off and how fast it goes, as bounds. */
typedef struct timing {
    float earliest, latest;  /* seconds from now */
    float quickest, slowest; /* seconds a cell */
    float walks;             /* the chance that it sets off at all */
} timing;

static timing timing_of(const hc_stealth_context *c, const hc_watched *guard) {
    float still = hc_watched_stillness(guard, c),
          pace = hc_maxf(guard->speed, still ? c->game->stealth.enemy_pace : 0);
    float age = c->view.age + (still ? 0 : c->now - guard->moved_at), cell = c->nav.terrain->cell_size;
    if (guard->last.alertness >= HC_ALERTNESS_HUNTING)
        pace = hc_maxf(pace, HUNTER_PACE * c->game->stealth.enemy_pace);
    bool is_posted = hc_watched_is_posted(guard) && guard->last.alertness == HC_ALERTNESS_CALM;
    float fastest = hc_maxf(pace, FASTEST * hc_minf(pace, c->game->stealth.enemy_pace));
    return (timing){-age, still ? HALT : 0.1f - age, cell / fastest, cell / (SLOWEST * pace),
                    is_posted ? hc_clampf(1 - still / (2 * HALT), 0, 1) : 1};
}

static float has_reached(const timing *t, float distance, float seconds) {
    distance = hc_maxf(distance - HEAD_START, 0);
    float first = t->earliest + distance * t->quickest, last = t->latest + distance * t->slowest;
    return hc_clampf((seconds - first) / (last - first), 0, 1);
}

void hc_forecast_add_guard(hc_forecast *f, const hc_stealth_context *c, const hc_watched *guard) {
    uint8_t doors[HC_REGION_CELLS + 1], *door = doors;
    for (int i = 0; i < f->near.count; i++)
        if (f->near.nodes[i].is_shut) *door++ = (uint8_t)i;
    *door = HC_NO_NODE;
    timing t = timing_of(c, guard);
    float weight = hc_watched_presence(guard, c);
    flow flows;
    risk_table table;
    tabulate(&table, c, guard);
    int cell = hc_nav_cell_at(&c->nav, guard->last.position);
    for (int i = 0; i < f->near.count; i++)
        if ((float)steps_between(c->nav.terrain, cell, f->near.nodes[i].cell) * c->nav.terrain->cell_size <=
            1.3f * c->game->stealth.run_noise)
            f->risks[i].hearers += weight;
    hc_region_grow(&f->paths, &f->guards, cell, t.walks ? FARTHEST_WALK : 0);
    divide(&f->paths, guard, &flows);
    for (int i = 0; i < f->paths.count; i++) {
        const hc_region_node *node = &f->paths.nodes[i];
        float passing = weight * t.walks * flows.passing[i], stopping = weight * t.walks * flows.stopping[i];
        if (i && (passing + stopping < LEAST_SHARE ||
                  !has_reached(&t, node->distance, HC_LAYERS * f->layer_seconds)))
            continue;
        presence p = {node->cell, flows.ahead[i], .turns = t.walks ? WALKER_TURNS : POSTED_TURNS};
        if (i == 0) p.turns = hc_lerp(HALTED_TURNS, p.turns, hc_length(guard->ahead));
        for (int layer = 0; layer < HC_LAYERS; layer++) {
            float seconds = ((float)layer + 0.5f) * f->layer_seconds - flows.delay[i];
            float come = i ? has_reached(&t, node->distance, seconds) : 1,
                  gone = has_reached(&t, node->distance + 1.15f, seconds);
            p.facing.each[layer] = (passing + stopping) * (come - gone) + (i ? 0 : weight * (1 - t.walks));
            p.halted.each[layer] = stopping * gone;
        }
        add_view(f, c, &table, &p);
        add_hearing(f, c, &p, doors);
    }
}

float hc_share_in_cone(const hc_visible_cell *visible, float facing, float width) {
    if (visible->distance == 0) return 0;
    float half_cell = 25 / visible->distance; /* degrees */
    float off = fabsf(hc_turn_between(facing, hc_angle_of(visible->way)));
    return hc_clampf((width / 2 + half_cell - off) / half_cell, 0, 1);
}

/* Degrees from the middle of its sweep, so many seconds after it left the left end. */
static float turn_at(const hc_pilot_device *camera, float seconds) {
    float half = camera->sweep / camera->turn_rate + camera->dwell, halves = seconds / half;
    float turned = hc_minf((halves - (float)hc_floor(halves)) * half * camera->turn_rate, camera->sweep) -
                   camera->sweep / 2;
    return hc_floor(halves) % 2 ? -turned : turned;
}

void hc_forecast_add_camera(hc_forecast *f, const hc_stealth_context *c, const hc_pilot_device *camera,
                            const hc_watched *seen) {
    float untimed = seen ? c->now - seen->timed_at : INFINITY;
    bool is_timed = untimed < CAMERA_FORGOTTEN && camera->sweep > 0,
         hunts = seen && seen->last.alertness >= HC_ALERTNESS_SEARCHING && c->now - seen->seen_at < HALT;
    int cell = hc_nav_cell_at(&c->nav, camera->spot.position);
    hc_viewshed view = hc_viewshed_from(&f->viewsheds, &c->nav, cell);
    for (const hc_visible_cell *each = view.first; each < view.end; each++) {
        int index = hc_region_find(&f->near, each->cell);
        float open = index < 0 ? 0 : through_door(c, cell, each);
        float swept =
            open ? hc_share_in_cone(each, camera->facing, camera->sweep + camera->field_of_view) : 0;
        hc_layers looks;
        if (swept == 0) continue;
        for (int layer = 0; layer < HC_LAYERS; layer++) {
            float seconds = c->now + ((float)layer + 0.5f) * f->layer_seconds;
            looks.each[layer] =
                is_timed ? swept * hc_share_in_cone(
                                       each, camera->facing + turn_at(camera, seconds - seen->sweep_time),
                                       camera->field_of_view + 2 * (CAMERA_MARGIN + CAMERA_DRIFT * untimed))
                         : swept * camera->field_of_view / (camera->field_of_view + camera->sweep);
        }
        for (hc_gait gait = HC_GAIT_WALK; gait < HC_GAITS; gait++)
            add_scaled(&f->risks[index].seen[gait], &looks,
                       open * hc_risk_in_view(c, each, gait == HC_GAIT_CREEP ? HC_CROUCHED : HC_UPRIGHT,
                                              camera->sight, hunts));
    }
}
