/* Finds what a player is looking at: the thing in sight that is nearest the crosshair, or else a surface. */
#include "engine/sim/world.h"
#include "net/markers/marker.h"

/* Aim is forgiven by a thing's own size, in cells, and by a slope that grows with distance. */
static const float THING_RADIUS = 0.25f, AIM_SLOPE = 0.03f;
static const float ITEM_HEIGHT = 0.3f, PERSON_HEIGHT = 0.7f;
/* Height counts for less, so that one need not look down at what lies on the floor. */
static const float HEIGHT_WEIGHT = 0.5f;
static const float STAND_OFF = 0.05f; /* cells before a wall, so that a marker is in the room */
static const float FARTHEST = 2 * HC_MAX_GRID_SIDE;

typedef struct marker_search {
    const hc_world *world;
    hc_camera view;
    hc_vec2 ahead;
    float range;
    float least_miss; /* as a share of what is forgiven */
    hc_marker best;
} marker_search;

/* The candidate's z is of its top. */
static void consider(marker_search *search, hc_marker candidate, float bottom) {
    const hc_camera *view = &search->view;
    hc_vec2 offset = hc_sub(candidate.position, view->position);
    float depth = hc_dot(offset, search->ahead);
    if (depth < THING_RADIUS || depth > search->range) return;
    float aimed_z = view->z + view->pitch * depth;
    hc_vec2 error = {hc_dot(offset, hc_right_of(search->ahead)),
                     HEIGHT_WEIGHT * (aimed_z - hc_clampf(aimed_z, bottom, candidate.z))};
    float miss = hc_length(error) / (THING_RADIUS + AIM_SLOPE * depth);
    if (miss >= search->least_miss ||
        !hc_grid_sees(&search->world->grid, view->position, view->z, candidate.position, candidate.z))
        return;
    search->least_miss = miss;
    search->best = candidate;
}

/* A secret wall is a place like any other. */
static hc_marker surface_ahead(const marker_search *search) {
    const hc_grid *grid = &search->world->grid;
    const hc_camera *view = &search->view;
    float reach = search->range;
    if (view->pitch < 0) reach = hc_minf(reach, view->z / -view->pitch);
    hc_ray ray = {view->position, search->ahead, 0, reach};
    hc_hit hit = hc_cast_with_bars(grid, &ray);
    hc_marker_type type = HC_MARKER_PLACE;
    for (; hit.distance <= reach; hit = hc_cast_past(grid, &ray, &hit)) {
        const hc_cell *cell = hc_grid_cell(grid, hit.map_x, hit.map_y);
        bool is_cover = cell->height < 1 && view->z + view->pitch * hit.distance > cell->height;
        if (is_cover || cell->shape == HC_SHAPE_BARS) continue;
        if (cell->shape == HC_SHAPE_DOOR) type = HC_MARKER_DOOR;
        reach = hc_maxf(hit.distance - STAND_OFF, 0);
        break;
    }
    return (hc_marker){type, 0, hc_along(view->position, search->ahead, reach),
                       hc_clampf(view->z + view->pitch * reach, 0, 1)};
}

static bool is_worth_marking(const hc_kind *kind) {
    return kind->look != HC_NO_LOOK && (kind->label == HC_LABEL_PICKUP || kind->label == HC_LABEL_EXIT ||
                                        kind->label == HC_LABEL_OBJECTIVE);
}

hc_marker hc_marker_aim(const hc_world *world, int seat, const hc_vec2 *enemies_seen) {
    hc_camera view = hc_world_view(world, seat);
    float fog = world->level->blueprint.atmosphere.fog_distance;
    marker_search search = {world, view, hc_direction(view.angle), fog > 0 ? fog : FARTHEST, .least_miss = 1};
    search.best = surface_ahead(&search);
    for (const hc_item *item = world->items; item < world->items + world->item_count; item++) {
        const hc_kind *kind = hc_item_kind(world, item);
        if (item->type == HC_NO_KIND || !is_worth_marking(kind)) continue;
        float height = kind->label == HC_LABEL_PICKUP ? ITEM_HEIGHT : PERSON_HEIGHT;
        consider(&search, (hc_marker){HC_MARKER_THING, item->type, item->position, item->z + height},
                 item->z);
    }
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++)
        if (each->state == HC_SURVIVOR_WAITING)
            consider(&search,
                     (hc_marker){HC_MARKER_THING, (int)(world->survivor_kind - world->kinds->list),
                                 each->position, PERSON_HEIGHT},
                     0);
    /* An enemy matters more than whatever lies at its feet. */
    search.least_miss = 1;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        if (enemy->health > 0)
            consider(&search,
                     (hc_marker){HC_MARKER_ENEMY, enemy->type, enemies_seen[i],
                                 hc_enemy_kind(world, enemy)->height},
                     0);
    }
    return search.best;
}
