/* Bodies against each other and against scenery. Enemies, fallen too, are listed by cell at the start of each
 * tick, so that the work grows with their number and not with its square. */
#include "engine/sim/sim.h"

/* How far a body's cell can be from a point that it touches, allowing for a tick's walk since listing. */
static const float NEARBY = 2 * HC_BODY_RADIUS + 0.25f;

void hc_crowd_list(hc_world *world) {
    for (int i = 0; i < world->enemy_count; i++) world->crowd.first[world->crowd.cells[i]] = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (hc_is_vacant(&world->enemies[i]) || world->has_dummies) continue;
        int cell = world->crowd.cells[i] = hc_cell_index(world, world->enemies[i].position);
        world->crowd.next[i] = world->crowd.first[cell];
        world->crowd.first[cell] = (uint8_t)(i + 1);
    }
}

static hc_area cells_near(const hc_world *world, hc_vec2 point, float distance) {
    return (hc_area){hc_maxi((int)(point.x - distance), 0), hc_maxi((int)(point.y - distance), 0),
                     hc_mini((int)(point.x + distance), world->grid.width - 1),
                     hc_mini((int)(point.y + distance), world->grid.height - 1)};
}

/* Takes out the part of a move that would bring a body within `reach` of another, and turns a share of
 * it aside: to the right when they meet head on, so that two in a corridor pass each other. */
static hc_vec2 go_round(hc_vec2 position, hc_vec2 move, hc_vec2 other, float reach, float swerve) {
    hc_vec2 after = hc_sub(other, hc_add(position, move));
    if (hc_dot(after, after) >= reach * reach) return move;
    hc_vec2 toward = hc_unit(hc_sub(other, position)), aside = hc_right_of(toward);
    float blocked = hc_maxf(hc_dot(move, toward), 0);
    float side = hc_dot(move, aside) < -0.25f * blocked ? -swerve : swerve;
    return hc_along(hc_along(move, toward, -blocked), aside,
                    side * hc_maxf(blocked - fabsf(hc_dot(move, aside)), 0));
}

/* A wall can cancel the way round. Bodies then squeeze past each other, but not past scenery. */
static bool presses_into_prop(const hc_world *world, hc_vec2 from, hc_vec2 to) {
    hc_area near = cells_near(world, to, hc_maxf(HC_BODY_RADIUS + world->rules->prop_radius - 0.5f, 0));
    for (int y = near.top; y <= near.bottom; y++) {
        for (int x = near.left; x <= near.right; x++) {
            if (!(hc_cell_at(&world->grid, x, y)->flags & HC_CELL_PROP)) continue;
            float distance = hc_distance(to, hc_cell_center(x, y));
            if (distance < HC_BODY_RADIUS + world->rules->prop_radius &&
                distance < hc_distance(from, hc_cell_center(x, y)))
                return true;
        }
    }
    return false;
}

bool hc_prop_touched(const hc_world *world, hc_vec2 point) {
    return presses_into_prop(world, (hc_vec2){INFINITY, INFINITY}, point);
}

/* Whoever steers plans in whole cells, and among bars could not tell which side of them it is on. */
static bool is_forbidden(const hc_world *world, hc_body body, hc_vec2 point) {
    const hc_cell *cell = hc_grid_cell(&world->grid, (int)point.x, (int)point.y);
    return (!body.crawls && (cell->flags & HC_CELL_VENT)) ||
           (cell->shape == HC_SHAPE_BARS && cell->height > HC_STEP_HEIGHT);
}

/* Out of vents and the cells of bars. One axis at a time, as against a wall. */
static hc_vec2 keep_out(const hc_world *world, hc_body body, hc_vec2 move) {
    hc_vec2 from = *body.position;
    if (hc_whole_cells(from, hc_add(from, move)) == 0 || is_forbidden(world, body, from)) return move;
    if (is_forbidden(world, body, (hc_vec2){from.x + move.x, from.y})) move.x = 0;
    if (is_forbidden(world, body, hc_add(from, move))) move.y = 0;
    return move;
}

hc_vec2 hc_body_move(const hc_world *world, hc_body body, hc_vec2 move) {
    const hc_vec2 *position = body.position;
    if (move.x == 0 && move.y == 0) return *position;
    float swerve = body.steers ? 1 : 0;
    hc_area near = cells_near(world, *position, NEARBY);
    for (int y = near.top; y <= near.bottom; y++) {
        for (int x = near.left; x <= near.right; x++) {
            if (hc_cell_at(&world->grid, x, y)->flags & HC_CELL_PROP)
                move = go_round(*position, move, hc_cell_center(x, y),
                                HC_BODY_RADIUS + world->rules->prop_radius, swerve);
            for (int link = world->crowd.first[y * world->grid.width + x]; link;
                 link = world->crowd.next[link - 1]) {
                const hc_enemy *enemy = &world->enemies[link - 1];
                if (&enemy->position != position && enemy->health > 0 &&
                    !hc_enemy_kind(world, enemy)->mind.fixed && body.z < hc_enemy_kind(world, enemy)->height)
                    move = go_round(*position, move, enemy->position, 2 * HC_BODY_RADIUS, swerve);
            }
        }
    }
    for (int i = 0; i < world->player_count && !body.passes_crew; i++) {
        const hc_player *player = &world->players[i];
        if (&player->position != position && player->health > 0)
            move = go_round(*position, move, player->position, 2 * HC_BODY_RADIUS, swerve);
    }
    if (body.steers) move = keep_out(world, body, move);
    hc_vec2 moved =
        hc_grid_slide(&world->grid, (hc_box){*position, HC_BODY_RADIUS, body.z + body.step}, move);
    return presses_into_prop(world, *position, moved) ? *position : moved;
}

static bool overlaps_square(hc_vec2 body, hc_vec2 center) {
    return hc_maxf(fabsf(body.x - center.x), fabsf(body.y - center.y)) < 0.5f + HC_BODY_RADIUS;
}

bool hc_square_is_occupied(const hc_world *world, hc_vec2 corner) {
    hc_vec2 center = hc_add(corner, (hc_vec2){0.5f, 0.5f});
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].health > 0 && overlaps_square(world->players[i].position, center)) return true;
    for (int i = 0; i < world->survivor_count && world->escort; i++)
        if (world->survivors[i].state == HC_SURVIVOR_FOLLOWING &&
            overlaps_square(world->survivors[i].position, center))
            return true;
    hc_area near = cells_near(world, center, 0.5f + NEARBY);
    for (int y = near.top; y <= near.bottom; y++)
        for (int x = near.left; x <= near.right; x++)
            for (int link = world->crowd.first[y * world->grid.width + x]; link;
                 link = world->crowd.next[link - 1])
                if (world->enemies[link - 1].health > 0 &&
                    !hc_enemy_kind(world, &world->enemies[link - 1])->mind.fixed &&
                    overlaps_square(world->enemies[link - 1].position, center))
                    return true;
    return false;
}
