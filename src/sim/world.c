/* A world's memory, and the order of its tick. */
#include <stdlib.h>
#include <string.h>

#include "base/carver.h"
#include "sim/sim.h"

static size_t lay_out(hc_world *world, void *block) {
    hc_carver c = hc_carver_of(block, sizeof(uint64_t));
    int cells = world->grid.width * world->grid.height;
    world->state = hc_carve(&c, 1, sizeof(hc_state));
    world->players = hc_carve(&c, world->player_count, sizeof(hc_player));
    world->enemies = hc_carve(&c, world->enemy_count, sizeof(hc_enemy));
    world->items = hc_carve(&c, world->item_count, sizeof(hc_item));
    world->bolts = hc_carve(&c, world->bolt_count, sizeof(hc_bolt));
    world->sparks = hc_carve(&c, HC_SPARKS, sizeof(hc_spark));
    world->motions = hc_carve(&c, world->grid.mover_count, sizeof(hc_motion));
    world->movers = hc_carve(&c, world->grid.mover_count, sizeof(hc_mover));
    world->state_size = c.used;
    world->events = hc_carve(&c, world->event_capacity, sizeof(hc_event));
    world->crowd.first = hc_carve(&c, cells, sizeof(uint8_t));
    world->crowd.next = hc_carve(&c, world->enemy_count, sizeof(uint8_t));
    world->crowd.cells = hc_carve(&c, world->enemy_count, sizeof(int32_t));
    world->trail.steps = hc_carve(&c, world->chaser_count ? cells : 0, sizeof(int32_t));
    world->trail.queue = hc_carve(&c, world->chaser_count ? cells : 0, sizeof(int32_t));
    world->grid.motions = world->motions;
    return hc_carver_size(&c);
}

static void count_things(hc_world *world) {
    for (int i = 0; i < world->level->thing_count; i++) {
        const hc_thing *thing = &world->level->things[i];
        if (thing->difficulty > world->difficulty) continue;
        bool enemy = hc_thing_role(thing) == HC_LABEL_ENEMY;
        world->enemy_count += enemy;
        world->item_count += !enemy;
        world->chaser_count += enemy && hc_enemy_kind_of(thing->type)->chases;
        world->exit_count += thing->type == HC_THING_EXIT;
    }
    world->bolt_count = HC_BOLTS_PER_ENEMY * world->enemy_count;
    /* More than each can cause in a tick. */
    world->event_capacity = 32 * world->player_count + 8 * world->enemy_count + world->grid.mover_count;
}

/* Into zeroed state. */
static void populate(hc_world *world, uint64_t seed) {
    hc_tally *tally = &world->state->tally;
    hc_enemy *enemy = world->enemies;
    hc_item *item = world->items;
    world->state->random = hc_random_stream(seed, HC_STREAM_PLAY);
    for (int i = 0; i < world->level->thing_count; i++) {
        const hc_thing *thing = &world->level->things[i];
        hc_vec2 position = hc_cell_center(thing->place.x, thing->place.y);
        if (thing->difficulty > world->difficulty) continue;
        if (hc_thing_role(thing) == HC_LABEL_ENEMY)
            *enemy++ = (hc_enemy){.position = position,
                                  .facing = thing->facing,
                                  .type = thing->type,
                                  .health = hc_enemy_kind_of(thing->type)->health,
                                  .since_hurt = HC_LONG_AGO};
        else
            *item++ = (hc_item){position, hc_cell_at(&world->grid, thing->place.x, thing->place.y)->height,
                                thing->facing, thing->type};
        tally->survivors += thing->type == HC_THING_SURVIVOR;
    }
    tally->enemies = world->enemy_count;
    for (int i = 0; i < world->grid.mover_count; i++) {
        hc_place place = world->grid.data->mover_places[i];
        tally->secrets += hc_cell_at(&world->grid, place.x, place.y)->shape == HC_SHAPE_PUSHWALL;
    }
    for (int player = 0; player < world->player_count; player++) hc_player_spawn(world, player);
    world->event_count = 0;
    world->trail.made_for = 0;
}

hc_world *hc_world_create(const hc_world_desc *desc, hc_error *error) {
    if (!desc->level || desc->players < 0 || desc->players > HC_MAX_PLAYERS) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a world needs a level, and 1 to %d players", HC_MAX_PLAYERS);
        return NULL;
    }
    int difficulty = hc_difficulty_resolve(desc->difficulty, error);
    hc_world *world = difficulty ? hc_allocate(1, sizeof *world, error) : NULL;
    if (!world) return NULL;
    *world = (hc_world){.level = desc->level,
                        .grid = *desc->level->grid,
                        .difficulty = difficulty,
                        .player_count = hc_maxi(desc->players, 1)};
    count_things(world);
    void *block = hc_allocate(1, lay_out(world, NULL), error);
    if (!block) {
        free(world);
        return NULL;
    }
    lay_out(world, block);
    populate(world, desc->seed);
    return world;
}

void hc_world_destroy(hc_world *world) {
    if (world) free(world->state);
    free(world);
}

void hc_world_reset(hc_world *world, uint64_t seed) {
    memset(world->state, 0, world->state_size);
    populate(world, seed);
}

void hc_world_step(hc_world *world, const hc_command *commands) {
    hc_state *state = world->state;
    world->event_count = 0;
    state->tick++;
    if (state->tally.outcome == HC_OUTCOME_PLAYING) state->tally.ticks = state->tick;
    for (int player = 0; player < world->player_count; player++) hc_age(&world->players[player].since_hurt);
    hc_crowd_list(world);
    hc_shots_step(world);
    hc_trail_update(world);
    for (int enemy = 0; enemy < world->enemy_count; enemy++) hc_enemy_step(world, enemy);
    for (int player = 0; player < world->player_count; player++)
        hc_player_step(world, player, commands[player]);
    hc_movers_step(world);
    hc_outcome_settle(world);
}

void hc_emit(hc_world *world, hc_event_type type, int player, int amount, hc_vec2 position) {
    if (world->event_count < world->event_capacity)
        world->events[world->event_count++] = (hc_event){type, player, amount, position};
}

const hc_event *hc_world_events(const hc_world *world, int *count) {
    *count = world->event_count;
    return world->events;
}

void hc_world_hold_enemies(hc_world *world, bool held) { world->state->enemies_held = held; }
const hc_grid *hc_world_grid(const hc_world *world) { return &world->grid; }
hc_tally hc_world_tally(const hc_world *world) { return world->state->tally; }
uint64_t hc_world_hash(const hc_world *world) { return hc_hash_bytes(0, world->state, world->state_size); }
