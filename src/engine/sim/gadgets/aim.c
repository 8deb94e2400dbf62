/* Whom and where a gadget would reach, or why it would do nothing. The HUD's preview and the use itself both
 * ask here, so they agree. */
#include "engine/sim/gadgets/gadgets.h"

/* Cells. */
static const float NEAREST_DECOY = 1, NEAREST_SIGHTING = 2, PROBE_STEP = 0.125f;
static const float EDGE_ON = 0.35f; /* a cosine; a wall that is faced less squarely cannot be made out */
static const float SIGHTING_THROW = 4.0f / 3; /* times the spoof's reach */

static float boost_for(const hc_world *world, const hc_player *player, int gear) {
    return gear == HC_GEAR_DECOY ? 1 : hc_upgrades_of(world, player).boost;
}

float hc_gadget_reach(const hc_world *world, const hc_player *player, int gear) {
    return hc_gear_kind(world->kinds, gear)->gadget.reach * boost_for(world, player, gear);
}

int hc_gadget_ticks(const hc_world *world, const hc_player *player, int gear) {
    return hc_round((float)hc_gear_kind(world->kinds, gear)->gadget.lasts * boost_for(world, player, gear));
}

/* Places. */

static bool is_floor(const hc_grid *grid, hc_place place) {
    return hc_body_fits(grid, hc_place_center(place)) &&
           !(hc_cell_at(grid, place.x, place.y)->flags & HC_CELL_VENT);
}

/* Looking down brings the aim nearer: to where the crosshair meets the floor. */
static float aimed_range(const hc_player *player, float range) {
    return player->pitch < 0 ? hc_minf(range, player->eye / -player->pitch) : range;
}

static float distance_to_wall(const hc_world *world, const hc_player *player) {
    hc_ray ray = {.origin = player->position, .dir = hc_direction(player->angle), .z = player->eye};
    return hc_cast(&world->grid, &ray).distance;
}

/* The furthest place ahead where a figure can stand. */
static bool find_standing_room(const hc_world *world, const hc_player *player, float least, float most,
                               hc_vec2 *place) {
    hc_vec2 ahead = hc_direction(player->angle);
    for (int step = hc_floor((most - least) / PROBE_STEP); step >= 0; step--) {
        *place = hc_along(player->position, ahead, least + (float)step * PROBE_STEP);
        if (hc_body_fits(&world->grid, *place) && is_floor(&world->grid, hc_place_of(*place))) return true;
    }
    return false;
}

static bool is_door_for_guards(const hc_cell *cell) {
    return cell->shape == HC_SHAPE_DOOR && !cell->lock && !(cell->flags & HC_CELL_VENT);
}

static bool is_way(const hc_grid *grid, hc_place place) {
    return is_floor(grid, place) || is_door_for_guards(hc_grid_cell(grid, place.x, place.y));
}

/* Guards walk round cover and scenery, so a wall goes on over them. */
static bool is_room(const hc_grid *grid, hc_place place) {
    const hc_cell *cell = hc_grid_cell(grid, place.x, place.y);
    return cell->height < 1 && !(cell->flags & (HC_CELL_VENT | HC_CELL_OUTSIDE));
}

static int room_beside(const hc_grid *grid, hc_place place, int heading) {
    int count = 0;
    while (count < HC_LONGEST_FALSE_WALL && is_room(grid, place = hc_place_beside(place, heading))) count++;
    return count;
}

/* The wall through a cell from one real wall to the next. It has no length if there is no way across it. */
static hc_lie_site wall_through(const hc_grid *grid, hc_place place, bool along_y) {
    int on = along_y ? HC_SOUTH : HC_EAST, across = along_y ? HC_EAST : HC_SOUTH;
    if (!is_way(grid, hc_place_beside(place, across)) ||
        !is_way(grid, hc_place_beside(place, hc_heading_back(across))))
        return (hc_lie_site){0};
    int after = room_beside(grid, place, on), before = room_beside(grid, place, hc_heading_back(on));
    hc_vec2 way = {(float)hc_heading_x(on), (float)hc_heading_y(on)};
    return (hc_lie_site){hc_along(hc_place_center(place), way, (float)(after - before) / 2),
                         1 + before + after, along_y};
}

/* The first door ahead, or else the nearest of the narrowest places. One at the player's feet comes last. */
static bool find_passage(const hc_world *world, const hc_player *player, float range, hc_lie_site *best) {
    const hc_grid *grid = &world->grid;
    float end = hc_minf(range, distance_to_wall(world, player)), least = HC_LONGEST_FALSE_WALL + 1;
    hc_vec2 ahead = hc_direction(player->angle);
    hc_walk walk = hc_walk_from(player->position, ahead);
    for (hc_walk_step(&walk); walk.enter < end; hc_walk_step(&walk)) {
        hc_place place = hc_place_at(hc_walk_x(&walk), hc_walk_y(&walk));
        const hc_cell *cell = hc_grid_cell(grid, place.x, place.y);
        if (is_door_for_guards(cell)) {
            *best = (hc_lie_site){hc_place_center(place), 1, (cell->flags & HC_CELL_DOOR_ALONG_Y) != 0};
            return true;
        }
        for (int along_y = 0; along_y < 2 && is_floor(grid, place); along_y++) {
            hc_lie_site wall = wall_through(grid, place, along_y);
            float cost = (float)wall.wall_length + (walk.enter < 1 ? 0.5f : 0);
            if (!wall.wall_length || cost >= least || fabsf(along_y ? ahead.x : ahead.y) < EDGE_ON) continue;
            least = cost;
            *best = wall;
        }
    }
    return best->wall_length > 0;
}

/* Guards. */

/* A camera can be tapped. It takes no signals from guards, so it cannot be spoofed. */
static bool is_reachable(const hc_world *world, int guard, bool spoofs) {
    const hc_enemy *enemy = &world->enemies[guard];
    return enemy->health > 0 && !world->has_dummies && !(spoofs && hc_enemy_kind(world, enemy)->mind.fixed);
}

/* The signal passes through walls, but a guard in sight comes first. A tap leans to the one that is faced. A
 * spoof's aim is for its place, so it takes the nearest, or the tapped one from any distance. */
static void choose_guard(const hc_world *world, int index, int gear, hc_gadget_aim *aim) {
    const hc_player *player = &world->players[index];
    const hc_tap *tap = &world->taps[index];
    float reach = hc_gadget_reach(world, player, gear), least = HC_NEVER;
    bool spoofs = gear == HC_GEAR_SPOOF;
    aim->refusal = HC_REFUSAL_NO_GUARD;
    for (int i = 0; i < world->guard_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, player->position);
        float cost = hc_length(offset);
        bool is_tapped = tap->left && tap->guard == i;
        if (!is_reachable(world, i, spoofs) || (cost > reach && !is_tapped)) continue;
        if (spoofs ? !hc_is_unaware(world, i) : is_tapped) {
            aim->refusal = spoofs ? HC_REFUSAL_ON_GUARD : HC_REFUSAL_ALREADY;
            continue;
        }
        if (!hc_grid_sees(&world->grid, player->position, player->eye, enemy->position,
                          hc_eye_of(world, enemy)))
            cost += reach;
        if (!spoofs) cost *= 2 - hc_dot(hc_unit(offset), hc_direction(player->angle));
        if (is_tapped) cost = -1;
        if (cost >= least) continue;
        least = cost;
        aim->guard = i;
    }
    if (aim->guard != HC_NOBODY) aim->refusal = HC_REFUSAL_NONE;
}

static hc_refusal objection_to(const hc_world *world, int guard, const hc_lie_site *site) {
    const hc_enemy *enemy = &world->enemies[guard];
    if (!site->wall_length) return hc_looks_closely(world, enemy, site->place) ? HC_REFUSAL_TOO_NEAR : 0;
    for (int i = 0; i < site->wall_length; i++)
        if (hc_same_place(hc_wall_cell(site, i), hc_place_of(enemy->position))) return HC_REFUSAL_TOO_NEAR;
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count; lie++)
        if (hc_same_site(&lie->site, site) && hc_set_has(lie->holders, guard)) return HC_REFUSAL_ALREADY;
    return HC_REFUSAL_NONE;
}

static void aim_spoof(const hc_world *world, int index, bool is_wall, hc_gadget_aim *aim) {
    const hc_player *player = &world->players[index];
    float reach = hc_gadget_reach(world, player, HC_GEAR_SPOOF);
    float furthest = hc_maxf(aimed_range(player, SIGHTING_THROW * reach), NEAREST_SIGHTING);
    aim->has_site = is_wall ? find_passage(world, player, reach, &aim->site)
                            : find_standing_room(world, player, NEAREST_SIGHTING, furthest, &aim->site.place);
    choose_guard(world, index, HC_GEAR_SPOOF, aim);
    if (aim->refusal) return;
    if (aim->has_site) aim->refusal = objection_to(world, aim->guard, &aim->site);
    else aim->refusal = is_wall ? HC_REFUSAL_NO_PASSAGE : HC_REFUSAL_NO_ROOM;
}

static void aim_decoy(const hc_world *world, const hc_player *player, hc_gadget_aim *aim) {
    float range = hc_maxf(aimed_range(player, hc_gadget_reach(world, player, HC_GEAR_DECOY)), NEAREST_DECOY);
    range = hc_minf(range, distance_to_wall(world, player) - 2 * HC_BODY_RADIUS);
    aim->has_site = find_standing_room(world, player, NEAREST_DECOY, range, &aim->site.place);
    if (!aim->has_site) aim->refusal = HC_REFUSAL_NO_ROOM;
    else if (hc_free_throw_slot(world) == HC_NOBODY) aim->refusal = HC_REFUSAL_TOO_MANY;
}

hc_gadget_aim hc_world_gadget_aim(const hc_world *world, int index, hc_gadget gadget) {
    index = hc_clampi(index, 0, world->player_count - 1);
    const hc_player *player = &world->players[index];
    hc_command use = hc_gadget_command(gadget);
    hc_gadget_aim aim = {.guard = HC_NOBODY};
    if (!use.handling || world->rules->ranked || !player->inventory.counts[use.gear])
        aim.refusal = HC_REFUSAL_NO_CHARGE;
    else if (gadget == HC_GADGET_NOISEMAKER) return aim;
    else if (!world->lie_count) aim.refusal = HC_REFUSAL_NO_GUARD;
    else if (gadget == HC_GADGET_TAP) choose_guard(world, index, HC_GEAR_TAP, &aim);
    else if (gadget == HC_GADGET_DECOY) aim_decoy(world, player, &aim);
    else aim_spoof(world, index, gadget == HC_GADGET_FALSE_WALL, &aim);
    return aim;
}
