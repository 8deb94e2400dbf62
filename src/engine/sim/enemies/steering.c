/* hullcast/steering.h: scans out to the caller, and its commands in as intents. */
#include "engine/sim/enemies/steering.h"

#include <stdlib.h>

#include "engine/sim/sim.h"

_Static_assert((int)HC_READING_GUARDS == (int)HC_MAX_CONTACTS, "a reading has every contact of a scan");

const char *hc_reading_cell_name(int index) {
    static const char *const NAMES[] = {"unseen",
                                        [1 + HC_ECHO_CLEAR] = "clear",
                                        [1 + HC_ECHO_WALL] = "wall",
                                        [1 + HC_ECHO_COVER] = "cover",
                                        [1 + HC_ECHO_DOOR_OPEN] = "door_open",
                                        [1 + HC_ECHO_DOOR_SHUT] = "door_shut",
                                        [1 + HC_ECHO_LOCKED_OPEN] = "locked_open",
                                        [1 + HC_ECHO_LOCKED_SHUT] = "locked_shut",
                                        [1 + HC_ECHO_BARS] = "bars"};
    return index >= 0 && index < HC_COUNT(NAMES) ? NAMES[index] : NULL;
}

static void read_scan(hc_steered_guard *guard, const hc_mind_context *thought, const hc_scan *scan) {
    hc_guard_reading *reading = &guard->reading;
    const hc_player_contact *player = &scan->player;
    *reading =
        (hc_guard_reading){thought->tick,
                           {thought->self.position.x, thought->self.position.y, thought->self.facing},
                           .player = {player->clarity, player->bearing, player->distance, player->height},
                           .noise = {(float)scan->noise, scan->noise_bearing, scan->noise_distance}};
    for (int i = 0; i < scan->ray_count; i++) reading->rays[i] = scan->distances[i];
    for (int i = 0; i < scan->contact_count; i++) {
        const hc_guard_contact *met = &scan->contacts[i];
        const float row[] = {(float)met->number + 1, met->bearing, met->distance, met->fallen, met->calm};
        for (int j = 0; j < HC_COUNT(row); j++) reading->guards[i][j] = row[j];
    }
    for (const hc_scan_cell *cell = scan->cells; cell < scan->cells + scan->cell_count; cell++) {
        HC_ASSERT(abs(cell->offset.x) <= HC_READING_REACH && abs(cell->offset.y) <= HC_READING_REACH);
        reading->cells[HC_READING_REACH + cell->offset.y][HC_READING_REACH + cell->offset.x] = 1 + cell->echo;
    }
}

static float share_of(float amount, float least) { return isnan(amount) ? 0 : hc_clampf(amount, least, 1); }

static hc_intent steer(const hc_world *world, int index, const hc_steer_context *with) {
    const hc_guard_command *command = &world->steering->guards[index].command;
    float most = hc_enemy_kind(world, &world->enemies[index])->turn_rate * HC_TICK;
    return hc_mind_steer_by(with, share_of(command->forward, 0), command->hurries,
                            share_of(command->turn, -1) * most);
}

void hc_world_step_steering(hc_world *world, const hc_command *commands, hc_steered_guard *guards,
                            int count) {
    hc_guard_steering steering = {guards, read_scan, steer};
    world->steering = &steering;
    world->steered_count = count;
    for (int i = 0; i < count && i < world->guard_count; i++) hc_signal_break(world, i);
    hc_world_step(world, commands);
    world->steering = NULL;
    world->steered_count = 0;
}

static bool is_standing(const hc_world *world, int guard) {
    return guard >= 0 && guard < world->guard_count && world->enemies[guard].health > 0;
}

int hc_guard_is_sure_of(const hc_world *world, int guard) {
    return is_standing(world, guard) && hc_mind_is_sure(&world->guards[guard].mind)
               ? world->guards[guard].watching
               : HC_NOBODY;
}

void hc_guard_fell_player(hc_world *world, int guard, int player) {
    enum { THROUGH_ANY_PLATING = 1000 * HC_FULL_HEALTH };
    if (!is_standing(world, guard) || player < 0 || player >= world->player_count) return;
    const hc_enemy *enemy = &world->enemies[guard];
    hc_player_hurt(world, player, THROUGH_ANY_PLATING, enemy->position, hc_enemy_entity(world, enemy));
}
