/* Where a quiet pilot looks. A guard at its post makes no sound, so any floor that it has never seen may hold
 * one. */
#include "agents/pilot/stealth/planner.h"

static const float WORTH_A_GLANCE = 9, GUARD_COMES_FIRST = 6;  /* cells */
static const float SEES_IN_THE_DARK = 1.5f, SEES_IN_LIGHT = 5; /* cells, and more for each unit of exposure */
static const float CROUCHED_EYE = 0.8f;                        /* of its crouched height */
static const float URGENT = 10;                                /* a weight */
static const float RETIMES_CAMERA = 6, RISES = 0.1f;           /* seconds */
static const float IN_VIEW = 0.47f;                            /* of the field of view, to each side */

static bool is_clear(const hc_nav_grid *nav, const hc_visible_cell *visible) {
    return !visible->is_grazed &&
           (visible->door == HC_NO_CELL || hc_nav_heights(nav, visible->door).ceiling > 0);
}

static bool is_unknown(const hc_sneak_planner *p, int cell) {
    const hc_terrain_cell *own = &p->context.nav.terrain->cells[cell];
    return !p->sneak->has_seen[cell] && !own->sector && !(own->flags & HC_TERRAIN_BLOCKED) &&
           own->heights.floor <= p->context.nav.walker.step &&
           own->heights.ceiling - own->heights.floor >= p->context.nav.walker.height;
}

/* Through open doors from a cell of the pilot's region, and within a distance of the pilot. */
static int count_unknown(const hc_sneak_planner *p, int first, float farthest) {
    const hc_region *near = &p->sneak->forecast.near;
    bool is_open[HC_REGION_CELLS] = {0};
    int count = 0;
    is_open[first] = true;
    for (int i = first + 1; i < near->count && near->nodes[i].distance <= farthest / p->cell; i++) {
        is_open[i] = is_open[near->nodes[i].parent] && !near->nodes[i].is_shut;
        count += is_open[i] && is_unknown(p, near->nodes[i].cell);
    }
    return count;
}

/* Whether a guard in a cell would show from a place. */
static bool shows(const hc_sneak_planner *p, hc_vec2 from, bool is_crouched, int cell) {
    const hc_nav_grid *nav = &p->context.nav;
    return hc_nav_sees(nav, from, is_crouched ? CROUCHED_EYE * nav->walker.crouched_height : nav->walker.eye,
                       hc_nav_cell_point(nav, cell), nav->walker.height);
}

static bool is_faced(const hc_sneak_planner *p, hc_vec2 from, float angle, int cell) {
    hc_vec2 offset = hc_sub(hc_nav_cell_point(&p->context.nav, cell), from);
    return hc_length(offset) < p->cell / 2 ||
           fabsf(hc_turn_between(angle, hc_angle_of(offset))) < IN_VIEW * p->pilot->game->field_of_view;
}

int hc_note_cells_in_view(const hc_sneak_planner *p) {
    const hc_nav_grid *nav = &p->context.nav;
    hc_view_point from = p->context.view;
    bool is_crouched = p->pilot->now - p->sneak->crouched_at < from.age + RISES;
    hc_viewshed view =
        hc_viewshed_from(&p->sneak->forecast.viewsheds, nav, hc_nav_cell_at(nav, from.position));
    for (const hc_visible_cell *each = view.first; each < view.end; each++)
        if (is_unknown(p, each->cell) && is_faced(p, from.position, from.angle, each->cell) &&
            shows(p, from.position, is_crouched, each->cell))
            p->sneak->has_seen[each->cell] = true;
    return count_unknown(p, 0, p->pilot->game->stealth.run_noise + p->cell);
}

bool hc_door_hides_unknown(const hc_sneak_planner *p, hc_vec2 door, hc_vec2 *beyond) {
    enum { DEPTH = 3 }; /* cells */
    const hc_region *near = &p->sneak->forecast.near;
    int cell = hc_nav_cell_at(&p->context.nav, door), index = hc_region_find(near, cell);
    if (index <= 0 || !hc_nav_door(&p->context.nav, cell) || near->nodes[index].is_low ||
        !count_unknown(p, index, near->nodes[index].distance * p->cell + p->pilot->game->stealth.door_noise))
        return false;
    int heading =
        hc_round(hc_angle_of(hc_sub(door, near->nodes[near->nodes[index].parent].point)) / 90) % HC_HEADINGS;
    for (int i = 0; i < DEPTH && near->nodes[index].next[heading] != HC_NO_NODE; i++)
        index = near->nodes[index].next[heading];
    *beyond = near->nodes[index].point;
    return true;
}

/* Takes a place if it is in a clear line, and nearer than the best so far. */
static bool consider(const hc_sneak_planner *p, hc_vec2 place, float *least) {
    const hc_walker *walker = &p->pilot->game->walker;
    float distance = hc_distance(place, p->facts->position);
    if (distance >= *least ||
        !hc_nav_sees(&p->context.nav, p->facts->position, walker->eye, place, walker->height))
        return false;
    *least = distance;
    p->sneak->glance_at = place;
    return p->sneak->glances = true;
}

/* A post that it knows needs no watching, until it is about to take it down. */
static void consider_guards(const hc_sneak_planner *p, float *least) {
    const hc_sneak *sneak = p->sneak;
    for (const hc_watched *guard = sneak->watch.guards; guard < sneak->watch.guards + sneak->watch.count;
         guard++) {
        bool is_known = hc_watched_is_posted(guard) && guard->last.alertness == HC_ALERTNESS_CALM &&
                        !(sneak->has_obstacle && guard->last.id == sneak->obstacle);
        for (int ahead = 0; ahead < 3 && !guard->last.foe.fixed && !is_known; ahead++)
            if (consider(p, hc_along(guard->last.position, guard->ahead, (float)ahead * p->cell), least))
                break;
    }
}

/* Its beam will do, if the camera is out of sight. */
static void consider_cameras(const hc_sneak_planner *p, float *least) {
    const hc_survey *survey = &p->facts->survey;
    const hc_nav_grid *nav = &p->context.nav;
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count;
         each++) {
        if (each->type != HC_DEVICE_CAMERA || each->sweep == 0) continue;
        const hc_watched *seen = hc_watch_camera(&p->sneak->watch, each);
        if ((seen && p->pilot->now - seen->timed_at < RETIMES_CAMERA) ||
            consider(p, each->spot.position, least) ||
            hc_distance(each->spot.position, p->facts->position) > each->sight + p->cell)
            continue;
        hc_viewshed view =
            hc_viewshed_from(&p->sneak->forecast.viewsheds, nav, hc_nav_cell_at(nav, each->spot.position));
        for (const hc_visible_cell *lit = view.first; lit < view.end; lit++) {
            hc_vec2 point = hc_nav_cell_point(nav, lit->cell);
            if (is_clear(nav, lit) && lit->distance * p->cell < each->sight &&
                hc_distance(point, p->facts->position) > 1.5f * p->cell &&
                hc_share_in_cone(lit->way, lit->distance, each->facing, each->sweep) == 1)
                consider(p, point, least);
        }
    }
}

/* The way that shows most floor that it has never seen, near floor first. It turns no further than it must.
 * Floor that is in its view already will be known in a moment, so that only slows it to a creep. */
static void consider_unknown(const hc_sneak_planner *p) {
    enum { WAYS = 12 };
    hc_sneak *sneak = p->sneak;
    const hc_nav_grid *nav = &p->context.nav;
    hc_vec2 from = p->facts->position;
    int own = hc_nav_cell_at(nav, from);
    float worth[WAYS] = {0}, most = 0, exposure = hc_nav_exposure(nav, own);
    hc_viewshed view = hc_viewshed_from(&sneak->forecast.viewsheds, nav, own);
    for (const hc_visible_cell *each = view.first; each < view.end; each++) {
        if (each->distance > WORTH_A_GLANCE || !is_unknown(p, each->cell) ||
            !shows(p, from, false, each->cell))
            continue;
        bool is_hidden = !shows(p, from, true, each->cell),
             is_in_range = each->distance < SEES_IN_THE_DARK + SEES_IN_LIGHT * exposure;
        bool is_urgent = is_in_range && !is_faced(p, from, p->facts->angle, each->cell);
        hc_vec2 offset = hc_sub(hc_nav_cell_point(nav, each->cell), from);
        worth[hc_round(hc_angle_of(offset) * WAYS / 360) % WAYS] +=
            (is_urgent ? URGENT : 1) / (1 + each->distance);
        if (is_in_range)
            sneak->wariness |=
                (is_hidden ? HC_WARY_PAST_COVER : HC_WARY_IN_THE_OPEN) | (is_urgent ? HC_WARY_ASIDE : 0);
    }
    for (int i = 0; i < WAYS; i++) {
        float angle = 360 * (float)i / WAYS,
              sum = 1.2f * worth[i] + worth[(i + 1) % WAYS] + worth[(i + WAYS - 1) % WAYS];
        sum /= 1 + fabsf(hc_turn_between(p->facts->angle, angle)) / 90;
        if (sum <= most) continue;
        most = sum;
        sneak->glance_at = hc_along(from, hc_direction(angle), WORTH_A_GLANCE * p->cell);
        sneak->glances = true;
    }
}

/* A guard that is near, or else floor that it has never seen, or else a camera that needs timing. */
void hc_choose_glance(const hc_sneak_planner *p) {
    float least = WORTH_A_GLANCE * p->cell;
    p->sneak->glances = false;
    p->sneak->wariness = 0;
    consider_guards(p, &least);
    if (least < GUARD_COMES_FIRST * p->cell) return;
    consider_unknown(p);
    if (!p->sneak->wariness) consider_cameras(p, &least);
}
