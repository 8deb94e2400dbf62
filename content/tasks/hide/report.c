/* How a game of hide and seek stands: for its agents, and for a critic that sees everything. */
#include <string.h>

#include "content/tasks/hide/game.h"
#include "env/worlds/worlds.h"

enum { CELLS = HC_HIDE_SIDE * HC_HIDE_SIDE };
enum { WALLS, COVER, DOORS, SURVIVORS, GRIDS };

static void report_guard(const hc_hide_game *game, const hc_world *world, int index, hc_hide_report *report) {
    const hc_guard_reading *reading = &game->steered[index].reading;
    hc_guard_report guard = {0};
    hc_guard_inspect(world, index, &guard);
    const float pose[] = {guard.position.x,
                          guard.position.y,
                          guard.facing,
                          reading->pose[0],
                          reading->pose[1],
                          reading->pose[2],
                          (float)(report->ticks - (int)reading->tick) / HC_TICK_RATE,
                          (float)report->ticks / HC_TICK_RATE};
    const float mind[] = {(float)guard.state,    guard.awareness,       (float)guard.clue,
                          guard.clue_position.x, guard.clue_position.y, guard.clue ? guard.clue_age : 0};
    memcpy(report->poses[index], pose, sizeof pose);
    memcpy(report->minds[index], mind, sizeof mind);
    for (int y = 0; y < HC_HIDE_SIDE; y++)
        for (int x = 0; x < HC_HIDE_SIDE; x++)
            report->beliefs[index][y][x] = hc_guard_belief(world, index, x, y).log_odds;
}

void hc_hide_take_report(hc_hide_game *game, const hc_env *env, hc_hide_report *report) {
    const hc_world *world = hc_env_world(env, 0);
    const uint32_t *own = env->slots[0].task.own;
    report->ending = (hc_hide_ending)own[HC_HIDE_ENDING];
    report->ticks = (int)hc_world_tally(world).ticks;
    report->rescued = (int)own[HC_HIDE_RESCUES];
    for (int i = 0; i < game->desc.guards; i++) {
        report->guards_out[i] = own[HC_HIDE_GUARDS_OUT] >> i & 1;
        report->guard_rewards[i] = game->guard_rewards[i];
        game->guard_rewards[i] = 0;
        report_guard(game, world, i, report);
    }
    for (int i = 0; i < env->desc.players; i++) {
        report->intruders_out[i] = own[HC_HIDE_INTRUDERS_OUT] >> i & 1;
        report->intruder_rewards[i] = game->intruder_rewards[i];
        game->intruder_rewards[i] = 0;
    }
}

static void write_body(const hc_world *world, const hc_entity_info *body, float *out) {
    hc_vec2 ahead = hc_direction(body->facing);
    float row[HC_HIDE_BODY_SIZE] = {1, body->position.x / HC_HIDE_SIDE, body->position.y / HC_HIDE_SIDE,
                                    ahead.x, ahead.y};
    hc_guard_report guard;
    hc_hud hud;
    if (hc_guard_inspect(world, body->guard, &guard)) {
        row[5] = guard.awareness;
        row[6] = guard.state > HC_GUARD_SUSPICIOUS;
    } else {
        hc_world_hud(world, body->player, &hud);
        row[5] = hud.exposure;
        row[6] = hud.crouched;
    }
    for (int i = 0; i < HC_HIDE_BODY_SIZE; i++) out[i] = hc_clampf(row[i], -1, 1);
}

void hc_hide_state(const hc_hide_game *game, const hc_env *env, float *state) {
    const hc_world *world = hc_env_world(env, 0);
    hc_tally tally = hc_world_tally(world);
    float(*bodies)[HC_HIDE_BODY_SIZE] = (void *)(state + 2);
    float(*grids)[CELLS] = (void *)(bodies + game->desc.guards + env->desc.players);
    memset(state, 0, (size_t)((char *)(grids + GRIDS) - (char *)state));
    state[0] = env->max_ticks == UINT32_MAX ? 0 : hc_minf((float)tally.ticks / (float)env->max_ticks, 1);
    state[1] = hc_minf((float)tally.rescued / (float)game->desc.needed, 1);
    for (int i = 0; i < CELLS; i++) {
        hc_env_cell cell = hc_env_cell_at(hc_world_grid(world), i % HC_HIDE_SIDE, i / HC_HIDE_SIDE);
        if (cell) grids[cell == HC_ENV_CELL_COVER ? COVER : cell == HC_ENV_CELL_DOOR ? DOORS : WALLS][i] = 1;
    }
    hc_entity_info info;
    for (hc_entity each = hc_world_next_entity(world, (hc_entity){0}); hc_world_entity(world, each, &info);
         each = hc_world_next_entity(world, each)) {
        if (info.health <= 0) continue;
        if (info.type == HC_ENTITY_SURVIVOR)
            grids[SURVIVORS][(int)info.position.y * HC_HIDE_SIDE + (int)info.position.x] = 1;
        else
            write_body(world, &info,
                       bodies[info.guard != HC_NOBODY ? info.guard : game->desc.guards + info.player]);
    }
}
