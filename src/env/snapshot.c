/* An episode as bytes: a header, the cells visited, the senses' memory, and the world's own snapshot. */
#include <string.h>

#include "env/senses/senses.h"

typedef struct env_snapshot_header {
    uint64_t checksum; /* of the rest of the header, the cells visited and the senses' memory */
    uint32_t task, visited_size;
    uint64_t generated;
    hc_episode_state episode;
    hc_task_state task_state;
    uint64_t senses_size;
    hc_caller_state caller;
} env_snapshot_header;

static uint64_t checksum_of(env_snapshot_header header, const void *visited) {
    header.checksum = 0;
    return hc_hash_bytes(hc_hash_bytes(0, &header, sizeof header), visited,
                         header.visited_size + (size_t)header.senses_size);
}

size_t hc_env_snapshot_size(const hc_env *env, int world) {
    if (!hc_env_world(env, world)) return 0;
    const hc_env_level *active = &env->slots[world].active;
    return sizeof(env_snapshot_header) + active->visited_size + hc_senses_snapshot_size(env) +
           hc_world_snapshot_size(active->world);
}

void hc_env_snapshot(const hc_env *env, int world, void *bytes) {
    if (!hc_env_world(env, world)) return;
    const hc_env_slot *slot = &env->slots[world];
    env_snapshot_header made = {0,
                                env->desc.task,
                                (uint32_t)slot->active.visited_size,
                                !slot->chosen,
                                slot->episode,
                                slot->task,
                                hc_senses_snapshot_size(env),
                                slot->caller};
    char *visited = (char *)bytes + sizeof made, *senses = visited + made.visited_size;
    memcpy(visited, slot->active.visited, made.visited_size);
    hc_senses_snapshot(env, slot, senses);
    hc_world_snapshot(slot->active.world, senses + made.senses_size);
    made.checksum = checksum_of(made, visited);
    memcpy(bytes, &made, sizeof made);
}

static bool is_among_layouts(const hc_env_desc *desc, const hc_episode_state *episode) {
    return episode->pinned || !desc->layout_count ||
           episode->layout - desc->first_layout < desc->layout_count;
}

static bool read_header(const hc_env *env, const hc_env_slot *slot, const char *bytes, size_t size,
                        env_snapshot_header *found, hc_error *error) {
    if (size >= sizeof *found) memcpy(found, bytes, sizeof *found);
    if (size < sizeof *found || found->visited_size > size - sizeof *found ||
        found->senses_size > size - sizeof *found - found->visited_size ||
        found->checksum != checksum_of(*found, bytes + sizeof *found))
        return hc_fail(error, HC_ERROR_FORMAT, "this is not a snapshot, or it is damaged");
    if (found->task != env->desc.task)
        return hc_fail(error, HC_ERROR_FORMAT, "the snapshot is from another task's level");
    if (found->generated && !hc_env_check_layout(env, found->episode.layout, error)) return false;
    bool suits =
        slot->chosen ? !found->generated : found->generated && is_among_layouts(&env->desc, &found->episode);
    return suits || hc_fail(error, HC_ERROR_FORMAT, "the snapshot is from another level");
}

bool hc_env_restore(hc_env *env, int world, const void *bytes, size_t size, hc_error *error) {
    if (world < 0 || world >= env->desc.worlds)
        return hc_fail(error, HC_ERROR_ARGUMENT, "there is no world %d", world);
    hc_env_slot *slot = &env->slots[world];
    env_snapshot_header found = {0};
    if (!read_header(env, slot, bytes, size, &found, error)) return false;
    const char *visited = (const char *)bytes + sizeof found;
    size_t before_world = found.visited_size + (size_t)found.senses_size;
    int difficulty = hc_env_difficulty(env, found.caller.difficulty);
    bool same_level = hc_env_slot_has_level(slot, found.episode.layout, difficulty);
    hc_env_level fresh = {0}, *active = same_level ? &slot->active : &fresh;
    bool restored =
        (same_level ||
         hc_env_level_open(&fresh, env, slot->chosen, found.episode.layout, difficulty, error)) &&
        hc_world_restore(active->world, visited + before_world, size - sizeof found - before_world, error);
    if (!same_level) hc_env_level_close(restored ? &slot->active : &fresh);
    if (!restored) return false;
    if (!same_level) slot->active = fresh;
    slot->episode = found.episode;
    slot->takeovers++;
    slot->task = found.task_state;
    slot->caller = found.caller;
    slot->events.count = 0;
    hc_senses_restore(env, slot, visited + found.visited_size, (size_t)found.senses_size);
    env->can_step = false;
    memcpy(slot->active.visited, visited,
           found.visited_size < slot->active.visited_size ? found.visited_size : slot->active.visited_size);
    return true;
}
