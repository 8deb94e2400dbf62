/* Adds up what guards and cameras would see and hear from where they may be, and finds where that leaves no
 * way out. */
#include "agents/pilot/stealth/forecast.h"

/* How a guard notices: shares of its sight that add to the pilot's clarity, and how fast it grows sure, a
 * layer, at the end of its sight and extra at point blank. A mere glimpse has its own cost. */
static const float ALWAYS_SHOWS = 0.15f, HUNTER_CLARITY = 0.2f, HUNTER_NOTICE = 3;
static const float NOTICE_FAR = 0.56f, NOTICE_NEAR = 1.95f, GLIMPSE = 0.2f;
static const float CAUGHT = 0.15f; /* the risk in a layer that a way out must stay under */
/* Cells: how gradually a body comes into range, what counts as touching, and how near a guard opens a
 * door from. */
static const float RANGE_FADE = 1.5f, POINT_BLANK = 1.1f, OPENS_WITHIN = 1.5f;
static const float FARTHEST_COURSE = 20;
/* Factors on a risk. */
static const float GRAZED = 0.45f, MAY_OPEN = 0.05f, HEARS_ROUND_CORNER = 0.4f, TURNS_TO_NOISE = 0.8f;
static const float POST_DISTURBED = 10;              /* as hearers, since it would leave its post for good */
static const float CONE_IN = 0.7f, CONE_OUT = 0.35f; /* cosines, between which a guard's cone fades */
/* A camera's margin in degrees, the degrees that add to it each second, and the seconds that a timing lasts.
 */
static const float CAMERA_MARGIN = 6, CAMERA_DRIFT = 1, CAMERA_FORGOTTEN = 30;

void hc_forecast_allocate(hc_forecast *forecast, const hc_terrain *terrain, hc_arena *arena) {
    forecast->near.indices = hc_arena_take(arena, terrain->width * terrain->height, 1);
    forecast->paths.indices = hc_arena_take(arena, terrain->width * terrain->height, 1);
    hc_viewsheds_allocate(&forecast->viewsheds, terrain, arena);
}

void hc_forecast_begin(hc_forecast *f, const hc_stealth_context *c, const hc_dijkstra *links) {
    f->guards = (hc_walking){.nav = &c->nav, .links = links};
    f->guard_count = 0;
    f->layer_seconds = 2 * c->nav.terrain->cell_size / (c->game->pace * (1 - c->facts->load));
    hc_region_grow(&f->near, &(hc_walking){&c->nav, links, c->facts->keys, true},
                   hc_nav_cell_at(&c->nav, c->facts->position), FARTHEST_COURSE);
    for (int i = 0; i < f->near.count; i++) f->risks[i] = (hc_cell_risk){0};
}

/* Distances are in cells. */
static float risk_at(const hc_stealth_context *c, float clarity, float distance, float sight, bool hunts) {
    if (hunts) clarity = hc_minf(clarity + HUNTER_CLARITY, 1);
    float shows =
        (sight * hc_minf(ALWAYS_SHOWS + clarity, 1) + c->policy->range_margin - distance) / RANGE_FADE;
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
                      float sight) {
    if (!visible->shows[stance]) return 0;
    return risk_at(c, clarity_of(c, visible, stance), visible->distance, sight / c->nav.terrain->cell_size,
                   false) *
           (visible->is_grazed ? GRAZED : 1);
}

static float steps_between(const hc_terrain *terrain, int a, int b) {
    return fabsf((float)(a % terrain->width - b % terrain->width)) +
           fabsf((float)(int)(a / terrain->width - b / terrain->width));
}

static float through_door(const hc_stealth_context *c, int from, const hc_visible_cell *visible) {
    if (visible->door == HC_NO_CELL || !hc_nav_is_shut(&c->nav, visible->door)) return 1;
    const hc_gate *door = hc_nav_door(&c->nav, visible->door);
    if (door->key || door->moved.ceiling - door->moved.floor < c->nav.walker.height) return 0;
    return steps_between(c->nav.terrain, from, visible->door) < OPENS_WITHIN ? 1 : MAY_OPEN;
}

/* Guards. */

void hc_forecast_meet(hc_forecast *f, const hc_stealth_context *c, const hc_watched *guard,
                      hc_guard_senses *senses) {
    const hc_terrain *terrain = c->nav.terrain;
    float sight = guard->last.foe.sight / terrain->cell_size;
    senses->farthest = sight + c->policy->range_margin;
    for (int i = 0; i < HC_DISTANCES; i++)
        for (int k = 0; k <= HC_CLARITIES; k++)
            senses->risks[i][k] = k ? risk_at(c, (float)k / HC_CLARITIES, (float)i / HC_STEPS_A_CELL, sight,
                                              guard->last.alertness >= HC_ALERTNESS_SEARCHING)
                                    : 0;
    int cell = hc_nav_cell_at(&c->nav, guard->last.position);
    float hearers = hc_watched_presence(guard, c) * (hc_watched_is_posted(guard) ? POST_DISTURBED : 1);
    uint8_t *door = senses->doors;
    for (int i = 0; i < f->near.count; i++) {
        /* Further off, it will have looked again before it opens one. */
        if (f->near.nodes[i].is_shut && f->near.nodes[i].distance <= HC_WEIGHED_LAYERS) *door++ = (uint8_t)i;
        if (steps_between(terrain, cell, f->near.nodes[i].cell) <=
            c->game->stealth.run_noise / terrain->cell_size + 2)
            f->risks[i].hearers += hearers;
    }
    *door = HC_NO_NODE;
}

static inline void add_blend(hc_layer_risks *sums, const hc_guard_odds *p, float of_facing, float of_halted) {
    for (int i = 0; i < HC_WEIGHED_LAYERS / 4; i++)
        sums->quads[i] += of_facing * p->facing.quads[i] + of_halted * p->halted.quads[i];
}

static inline void add_scenarios(hc_layer_scenarios *sums, const hc_layer_scenarios *more) {
    for (int i = 0; i < HC_LAYERS / 2; i++) sums->pairs[i] |= more->pairs[i];
}

/* A guard that hears the pilot's feet turns to look. */
static void add_view(hc_forecast *f, const hc_stealth_context *c, const hc_guard_senses *senses,
                     const hc_guard_odds *p) {
    const hc_stealth *stealth = &c->game->stealth;
    float size = c->nav.terrain->cell_size, run_noise = stealth->run_noise / size,
          walk_noise = c->facts->load > 0 ? stealth->load_noise / size + 0.5f : 0;
    hc_layer_scenarios any = p->facing_in, looking = p->halted_in;
    add_scenarios(&any, &p->halted_in);
    for (int i = 0; i < HC_LAYERS && p->turns > 0; i++)
        looking.each[i] |= p->facing_in.each[i] & c->policy->looks_round;
    hc_viewshed view = hc_viewshed_from(&f->viewsheds, &c->nav, p->cell);
    for (const hc_visible_cell *each = view.first; each < view.end; each++) {
        int index = hc_region_find(&f->near, each->cell);
        if (index < 0 || each->distance > senses->farthest) continue;
        const float *risks = senses->risks[(int)(HC_STEPS_A_CELL * each->distance + 0.5f)];
        float upright = risks[(int)(HC_CLARITIES * clarity_of(c, each, HC_UPRIGHT) + 0.5f)];
        if (upright == 0) continue;
        float open = through_door(c, p->cell, each) * (each->is_grazed ? GRAZED : 1);
        float crouched = open * risks[(int)(HC_CLARITIES * clarity_of(c, each, HC_CROUCHED) + 0.5f)];
        float in_cone =
            each->distance == 0 ? 1 : (hc_dot(each->way, p->ahead) - CONE_OUT) / (CONE_IN - CONE_OUT);
        float cone = hc_clampf(in_cone, p->turns, 1),
              walking = each->distance < walk_noise ? TURNS_TO_NOISE : 0,
              running = each->distance < run_noise ? TURNS_TO_NOISE : 0;
        hc_cell_risk *risk = &f->risks[index];
        upright *= open;
        add_blend(&risk->seen[HC_GAIT_WALK], p, upright * hc_maxf(cone, walking),
                  upright * hc_maxf(p->halted_turns, walking));
        add_blend(&risk->seen[HC_GAIT_RUN], p, upright * hc_maxf(cone, running),
                  upright * hc_maxf(p->halted_turns, running));
        add_blend(&risk->seen[HC_GAIT_CREEP], p, crouched * cone, crouched * p->halted_turns);
        if (upright > CAUGHT)
            add_scenarios(&risk->caught[HC_UPRIGHT], in_cone > 0.4f || walking > 0 ? &any : &looking);
        if (crouched > CAUGHT) add_scenarios(&risk->caught[HC_CROUCHED], in_cone > 0.4f ? &any : &looking);
    }
}

static void add_hearing(hc_forecast *f, const hc_stealth_context *c, const hc_guard_senses *senses,
                        const hc_guard_odds *p) {
    float size = c->nav.terrain->cell_size;
    for (const uint8_t *each = senses->doors; *each != HC_NO_NODE; each++) {
        const hc_region_node *door = &f->near.nodes[*each];
        float beyond = steps_between(c->nav.terrain, p->cell, door->cell) -
                       (door->is_low ? c->game->stealth.hatch_noise : c->game->stealth.door_noise) / size;
        if (beyond > 1) continue;
        hc_vec2 from = hc_nav_cell_point(&c->nav, p->cell),
                near_side = hc_along(door->point, hc_unit(hc_sub(from, door->point)), 0.8f * size);
        float share = (beyond > 0 ? 0.5f : 1) *
                      (hc_nav_trace_sight(&c->nav, from, near_side, 0) == 1 ? 1 : HEARS_ROUND_CORNER);
        add_blend(&f->risks[*each].heard, p, share, share);
    }
}

void hc_forecast_add_presence(hc_forecast *f, const hc_stealth_context *c, const hc_guard_senses *senses,
                              const hc_guard_odds *p) {
    add_view(f, c, senses, p);
    add_hearing(f, c, senses, p);
}

/* Cameras. */

float hc_share_in_cone(hc_vec2 way, float distance, float facing, float width) {
    if (distance == 0) return 1;
    float half_cell = (distance < 1.5f ? 45 : 25) / distance; /* degrees */
    float off = fabsf(hc_turn_between(facing, hc_angle_of(way)));
    return hc_clampf((width / 2 + half_cell - off) / half_cell, 0, 1);
}

/* Degrees from the middle of its sweep, so many seconds after it left the left end. */
static float turn_at(const hc_pilot_device *camera, float seconds) {
    float half = hc_maxf(camera->sweep / camera->turn_rate + camera->dwell, 0.1f), halves = seconds / half;
    float turned = hc_minf((halves - (float)hc_floor(halves)) * half * camera->turn_rate, camera->sweep) -
                   camera->sweep / 2;
    return hc_floor(halves) % 2 ? -turned : turned;
}

/* One that it has not timed may point anywhere in its sweep. */
void hc_forecast_add_camera(hc_forecast *f, const hc_stealth_context *c, const hc_pilot_device *camera,
                            const hc_watched *seen) {
    float untimed = seen ? c->now - seen->timed_at : INFINITY,
          width = camera->field_of_view + 2 * (CAMERA_MARGIN + CAMERA_DRIFT * untimed);
    bool is_timed = seen && untimed < CAMERA_FORGOTTEN;
    float sweep_time = seen ? seen->sweep_time : 0;
    int cell = hc_nav_cell_at(&c->nav, camera->spot.position);
    hc_viewshed view = hc_viewshed_from(&f->viewsheds, &c->nav, cell);
    for (const hc_visible_cell *each = view.first; each < view.end; each++) {
        int index = hc_region_find(&f->near, each->cell);
        if (index < 0 || through_door(c, cell, each) < 1 ||
            !hc_risk_in_view(c, each, HC_UPRIGHT, camera->sight))
            continue;
        hc_vec2 way = hc_sub(f->near.nodes[index].point, camera->spot.position);
        float swept =
            hc_share_in_cone(way, each->distance, camera->facing, camera->sweep + camera->field_of_view);
        if (hc_length(way) < 0.85f * camera->blind_spot) continue;
        hc_guard_odds p = {0};
        for (int layer = 0; layer < HC_LAYERS && swept > 0; layer++) {
            float seconds = c->now + ((float)layer + 0.5f) * f->layer_seconds;
            float share =
                swept * (is_timed
                             ? hc_share_in_cone(way, each->distance,
                                                camera->facing + turn_at(camera, seconds - sweep_time), width)
                             : camera->field_of_view / (camera->field_of_view + camera->sweep));
            if (layer < HC_WEIGHED_LAYERS) p.facing.each[layer] = share;
            p.facing_in.each[layer] = is_timed && share > 0.5f ? ~(hc_scenarios)0 : 0;
        }
        for (hc_gait gait = HC_GAIT_WALK; gait < HC_GAITS; gait++) {
            hc_stance stance = gait == HC_GAIT_CREEP ? HC_CROUCHED : HC_UPRIGHT;
            float risk = hc_risk_in_view(c, each, stance, camera->sight);
            add_blend(&f->risks[index].seen[gait], &p, risk, 0);
            if (risk > CAUGHT) add_scenarios(&f->risks[index].caught[stance], &p.facing_in);
        }
    }
}

/* Ways out. All scenarios are searched at once, from the last layer back. In a layer the pilot walks one cell
 * or runs two, and it takes two layers to creep or to pass a door. */

static const hc_layer_scenarios *safe_of(const hc_cell_risk *risk, bool runs) {
    return runs ? &risk->safe_running : &risk->safe;
}

/* `onward` is for each cell: those in which it is safe to have come there upright in this layer. */
static hc_scenarios safe_from(const hc_forecast *f, int from, int layer, bool runs,
                              const hc_scenarios *onward) {
    const hc_cell_risk *here = &f->risks[from];
    hc_scenarios unseen = ~here->caught[HC_CROUCHED].each[layer],
                 safe = unseen & safe_of(here, runs)->each[layer + 1];
    for (int way = 0; way < HC_WAYS && safe != unseen; way++) {
        int to = f->near.nodes[from].next[way];
        if (to == HC_NO_NODE) continue;
        const hc_cell_risk *there = &f->risks[to];
        safe |= unseen & ~there->caught[HC_CROUCHED].each[layer + 1] &
                safe_of(there, runs)->each[hc_mini(layer + 2, HC_LAYERS - 1)];
        safe |= unseen & ~here->caught[HC_UPRIGHT].each[layer] & onward[to];
    }
    return safe;
}

static hc_scenarios passable(const hc_forecast *f, int cell, int layer) {
    return f->near.nodes[cell].is_low || f->near.nodes[cell].is_shut
               ? 0
               : ~f->risks[cell].caught[HC_UPRIGHT].each[layer];
}

void hc_forecast_find_ways_out(hc_forecast *f, int first_layer) {
    hc_scenarios walked[HC_REGION_CELLS], ran_one[HC_REGION_CELLS], ran_two[HC_REGION_CELLS];
    int count = f->near.count;
    for (hc_cell_risk *risk = f->risks; risk < f->risks + count; risk++)
        risk->safe.each[HC_LAYERS - 1] = risk->safe_running.each[HC_LAYERS - 1] =
            ~risk->caught[HC_CROUCHED].each[HC_LAYERS - 1];
    for (int layer = HC_LAYERS - 2; layer >= first_layer; layer--) {
        for (int i = 0; i < count; i++) {
            walked[i] = passable(f, i, layer) & f->risks[i].safe.each[layer + 1];
            ran_two[i] = ran_one[i] = passable(f, i, layer) & f->risks[i].safe_running.each[layer + 1];
        }
        for (int i = 0; i < count; i++)
            for (int way = 0; way < HC_HEADINGS && ran_two[i] != passable(f, i, layer); way++)
                if (f->near.nodes[i].next[way] != HC_NO_NODE)
                    ran_two[i] |= passable(f, i, layer) & ran_one[f->near.nodes[i].next[way]];
        for (int i = 0; i < count; i++) {
            f->risks[i].safe.each[layer] = safe_from(f, i, layer, false, walked);
            f->risks[i].safe_running.each[layer] = safe_from(f, i, layer, true, ran_two);
        }
    }
}
