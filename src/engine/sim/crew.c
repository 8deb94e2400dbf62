/* Co-op seats: boarding, leaving, reviving, and lag compensation for shots. */
#include "engine/sim/crew.h"

#include "engine/sim/sim.h"

static const float REVIVAL_RANGE = 1.25f;
enum { REVIVED_HEALTH = 40 };

static void set_seat(hc_world *world, int seat, bool taken) {
    world->seats[seat] = (hc_seat){.taken = taken};
    int aboard = 0;
    for (int i = 0; i < world->player_count; i++) aboard += world->seats[i].taken;
    world->state->slots.count = hc_fire_slots_for(aboard);
}

void hc_crew_board(hc_world *world, int seat, const hc_pack *pack) {
    /* Equipping the first player also sets up a level's totals. */
    hc_state totals = *world->state;
    world->starting_pack = pack ? *pack : hc_pack_usual();
    hc_player_spawn(world, seat);
    *world->state = totals;
    hc_entity_renew(world, hc_player_entity(world, seat));
    set_seat(world, seat, true);
    hc_triggers_welcome(world, seat);
}

void hc_crew_board_carrying(hc_world *world, int seat, hc_span carried) {
    hc_belongings common = world->belongings, own;
    /* The world has none in a level whose `gear:` line takes the place of what is carried. */
    if (world->carried.size && carried.size && hc_carried_read(world->kinds, carried, &own, NULL))
        world->belongings = own;
    hc_crew_board(world, seat, NULL);
    world->belongings = common;
}

hc_player hc_crew_leave(hc_world *world, int seat) {
    hc_player body = world->players[seat];
    for (int left = body.inventory.counts[HC_GEAR_CORE]; left > 0; left--)
        hc_items_set_down_core(world, seat);
    world->players[seat].health = 0;
    set_seat(world, seat, false);
    return body;
}

static void stand_up(hc_world *world, int seat) {
    const hc_player *player = &world->players[seat];
    /* A door or a pushwall may have taken the place. */
    if (hc_grid_ground(&world->grid, player->position, 0.99f * HC_BODY_RADIUS) > player->z + HC_STEP_HEIGHT)
        hc_world_place_player(world, seat,
                              &(hc_camera){player->position, player->eye, player->angle, player->pitch});
    set_seat(world, seat, true);
}

void hc_crew_return(hc_world *world, int seat, const hc_player *body) {
    world->players[seat] = *body;
    hc_entity_renew(world, hc_player_entity(world, seat));
    world->players[seat].inventory.counts[HC_GEAR_CORE] = 0;
    hc_items_take_back_cores(world, seat, body->inventory.counts[HC_GEAR_CORE]);
    stand_up(world, seat);
}

static void swap_enemy_places(hc_world *world, hc_vec2 *places) {
    for (int i = 0; places && i < world->enemy_count; i++) {
        hc_vec2 own = world->enemies[i].position;
        world->enemies[i].position = places[i];
        places[i] = own;
    }
}

static void take_turn(hc_world *world, int seat, const hc_turn *turn) {
    for (int i = 0; i < turn->count; i++) {
        hc_vec2 *seen =
            turn->commands[i].buttons & (HC_BUTTON_FIRE | HC_BUTTON_USE) ? turn->enemies_seen : NULL;
        swap_enemy_places(world, seen);
        hc_player_step(world, seat, turn->commands[i]);
        swap_enemy_places(world, seen);
    }
}

static bool has_helper(const hc_world *world, const hc_player *fallen) {
    for (const hc_player *mate = world->players; mate < world->players + world->player_count; mate++)
        if (hc_is_in_play(world, mate) && hc_distance(mate->position, fallen->position) <= REVIVAL_RANGE &&
            hc_grid_reaches(&world->grid, mate->position, mate->eye, fallen->position, fallen->z + 0.4f))
            return true;
    return false;
}

static void revive(hc_world *world, int seat) {
    hc_player *player = &world->players[seat];
    int32_t *revival = &world->seats[seat].revival;
    *revival = player->health <= 0 && has_helper(world, player) ? *revival + 1 : 0;
    if (*revival < HC_REVIVAL_TICKS) return;
    player->health = REVIVED_HEALTH;
    stand_up(world, seat);
    hc_emit(world, HC_EVENT_TOOK_HEALTH, seat, REVIVED_HEALTH, player->position);
}

void hc_crew_step(hc_world *world, const hc_turn *turns, bool expects_help) {
    hc_tally *tally = &world->state->tally;
    expects_help &= tally->outcome == HC_OUTCOME_PLAYING;
    hc_tick_begin(world);
    for (int seat = 0; seat < world->player_count; seat++) {
        if (!hc_is_aboard(world, seat)) continue;
        take_turn(world, seat, &turns[seat]);
        revive(world, seat);
    }
    hc_triggers_step(world);
    hc_movers_step(world);
    hc_objectives_step(world);
    if (expects_help && tally->outcome == HC_OUTCOME_DIED && !tally->exploded)
        tally->outcome = HC_OUTCOME_PLAYING;
}

void hc_crew_predict(hc_world *world, int seat, hc_command command) {
    hc_missiles_predict(world, seat);
    hc_player_step(world, seat, command);
    hc_doors_step(world);
}
