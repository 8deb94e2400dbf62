/* A world's state as bytes, behind a head that says what world it is of. */
#include <string.h>

#include "engine/sim/sim.h"

typedef struct head {
    uint64_t build, world, checksum;
} head;

static uint64_t mix_in(uint64_t hash, uint64_t number) { return hc_scramble(hash + number + 1); }

static uint64_t build_print(void) {
    const size_t facts[] = {HC_RULES_VERSION, sizeof(hc_state), sizeof(hc_player),
                            sizeof(hc_enemy), sizeof(hc_guard), sizeof(hc_item)};
    uint64_t hash = hc_hash_bytes(0, HC_VERSION, sizeof HC_VERSION);
    for (int i = 0; i < HC_COUNT(facts); i++) hash = mix_in(hash, facts[i]);
    return hash;
}

static uint64_t world_print(const hc_world *world) {
    const int facts[] = {world->difficulty,      world->player_count,      world->lone_guard,
                         world->has_cores,       world->spawn_room.guards, world->spawn_room.chasers,
                         world->spawn_room.items};
    return hc_hash_bytes(hc_level_hash(world->level), facts, sizeof facts);
}

size_t hc_world_snapshot_size(const hc_world *world) { return sizeof(head) + world->state_size; }

void hc_world_snapshot(const hc_world *world, void *bytes) {
    head made = {build_print(), world_print(world), hc_hash_bytes(0, world->state, world->state_size)};
    memcpy(bytes, &made, sizeof made);
    memcpy((char *)bytes + sizeof made, world->state, world->state_size);
}

bool hc_world_restore(hc_world *world, const void *bytes, size_t size, hc_error *error) {
    head found;
    if (size < sizeof found) return hc_fail(error, HC_ERROR_FORMAT, "the snapshot is cut off");
    memcpy(&found, bytes, sizeof found);
    const char *state = (const char *)bytes + sizeof found;
    if (found.build != build_print())
        return hc_fail(error, HC_ERROR_FORMAT, "the snapshot is from another build of Hullcast");
    if (found.world != world_print(world))
        return hc_fail(
            error, HC_ERROR_FORMAT,
            "the snapshot is from another level, difficulty or size of crew, or has other room to spawn");
    if (size != hc_world_snapshot_size(world) || found.checksum != hc_hash_bytes(0, state, world->state_size))
        return hc_fail(error, HC_ERROR_FORMAT, "the snapshot is damaged");
    memcpy(world->state, state, world->state_size);
    world->event_count = 0;
    hc_world_rederive(world);
    return true;
}
