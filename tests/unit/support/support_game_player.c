/* A blunt player: walks the shortest way to each task, and shoots whatever it meets. */
#include "support_game.h"

enum { SIGHT_CELLS = 8, TICKS_A_DECISION = 3 };

static const int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static bool is_cover(const hc_cell *cell) { return cell->shape == HC_SHAPE_SOLID && cell->height <= 0.4f; }

static bool can_enter(const hc_cell *cell, uint32_t keys, bool climbing) {
    if (cell->shape == HC_SHAPE_DOOR) return !cell->lock || keys >> cell->lock & 1;
    return (cell->shape == HC_SHAPE_OPEN && !(cell->flags & HC_CELL_PROP)) || (climbing && is_cover(cell));
}

/* Searches back from the task. Returns whether there is a way. */
static bool find_next_place(const hc_grid *grid, const hc_scene *scene, bool climbing, hc_vec2 *next) {
    int cells = grid->width * grid->height, count = 1;
    int *queue = calloc(2 * (size_t)cells, sizeof *queue), *reached = queue + cells;
    int here = hc_floor(scene->camera.position.y) * grid->width + hc_floor(scene->camera.position.x);
    *next = scene->hud.task_place;
    queue[0] = hc_floor(next->y) * grid->width + hc_floor(next->x);
    bool found = queue[0] == here;
    for (int head = 0; head < count && !found; head++) {
        int x = queue[head] % grid->width, y = queue[head] / grid->width;
        for (int i = 0; i < HC_COUNT(STEPS) && !found; i++) {
            int near_x = x + STEPS[i][0], near_y = y + STEPS[i][1], near = near_y * grid->width + near_x;
            found = near == here;
            if (found && head > 0) *next = hc_cell_center(x, y);
            if (!can_enter(hc_grid_cell(grid, near_x, near_y), scene->hud.keys, climbing) || reached[near])
                continue;
            reached[near] = true;
            if (count < cells) queue[count++] = near;
        }
    }
    free(queue);
    return found;
}

static const hc_sprite *nearest_enemy(const hc_grid *grid, const hc_scene *scene) {
    const hc_sprite *nearest = NULL;
    float least = SIGHT_CELLS;
    for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++) {
        float distance = hc_distance(sprite->position, scene->camera.position);
        if (sprite->label != HC_LABEL_ENEMY || distance >= least ||
            !hc_grid_sees(grid, scene->camera.position, scene->camera.z, sprite->position, scene->camera.z))
            continue;
        nearest = sprite;
        least = distance;
    }
    return nearest;
}

static bool is_worth_using(const hc_hud *hud) {
    return hud->prompt == HC_PROMPT_OPEN || hud->prompt == HC_PROMPT_COPY ||
           hud->prompt == HC_PROMPT_SABOTAGE ||
           (hud->prompt == HC_PROMPT_TAKE && hud->prompt_gear == HC_GEAR_CORE);
}

static void decide(hc_game *game, const hc_grid *grid, const hc_scene *scene) {
    const hc_hud *hud = &scene->hud;
    const hc_sprite *enemy = hud->ammo ? nearest_enemy(grid, scene) : NULL;
    hc_vec2 goal;
    if (enemy) goal = enemy->position;
    else if (!find_next_place(grid, scene, false, &goal)) find_next_place(grid, scene, true, &goal);
    float turn = hc_turn_between(scene->camera.angle, hc_angle_of(hc_sub(goal, scene->camera.position)));
    hc_game_mouse_moved(game, 10 * hc_clampf(turn, -30, 30), 0);
    hc_game_key(game, HC_LETTER('W'), !(enemy && hud->on_target) && fabsf(turn) < 40);
    hc_game_key(game, HC_SCAN_LEFT_SHIFT, hud->countdown > 0);
    if (enemy && hud->on_target) tap_key(game, HC_SCAN_SPACE);
    if (is_cover(hc_grid_cell(grid, hc_floor(goal.x), hc_floor(goal.y)))) tap_key(game, HC_LETTER('X'));
    if (is_worth_using(hud)) tap_key(game, HC_LETTER('E'));
    if (hud->health < 50 && hud->pack.counts[HC_GEAR_MEDKIT]) tap_key(game, HC_LETTER('H'));
}

hc_outcome play_for(hc_game *game, int seconds) {
    const hc_world *world = hc_game_world(game);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    for (int tick = 0; tick < seconds * HC_TICK_RATE && hc_world_tally(world).outcome == HC_OUTCOME_PLAYING;
         tick += TICKS_A_DECISION) {
        hc_world_scene(world, 0, scene);
        decide(game, hc_world_grid(world), scene);
        run_ticks(game, TICKS_A_DECISION);
    }
    hc_game_key(game, HC_LETTER('W'), false);
    hc_game_key(game, HC_SCAN_LEFT_SHIFT, false);
    hc_scene_destroy(scene);
    return (hc_outcome)hc_world_tally(world).outcome;
}
