/* Placing agents, and spawning and removing things. Each checks every row before it changes any. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "env/worlds/worlds.h"

bool hc_env_place(hc_env *env, const int32_t *worlds, int count, const float *poses, hc_error *error) {
    if (!hc_env_check_listed(env, worlds, count, true, error)) return false;
    const float *pose = poses;
    for (int i = 0; i < count; i++)
        for (int player = 0; player < env->desc.players; player++, pose += 3)
            if (!hc_world_can_stand(hc_env_world(env, worlds[i]), player, (hc_vec2){pose[0], pose[1]},
                                    pose[2], error))
                return hc_env_fail_in(worlds[i], error);
    for (int i = 0; i < count; i++) {
        hc_env_level *active = &env->slots[worlds[i]].active;
        env->slots[worlds[i]].takeovers++;
        for (int player = 0; player < env->desc.players; player++, poses += 3) {
            hc_world_stand(active->world, player, (hc_vec2){poses[0], poses[1]}, poses[2], NULL);
            hc_env_mark_visited(active, player);
        }
    }
    return true;
}

static int compare_numbers(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static bool check_not_owned(const hc_env *env, const hc_world *world, hc_entity entity, hc_error *error) {
    hc_entity_info info;
    if (!env->rules->owns_kind || !hc_world_entity(world, entity, &info) || !env->rules->owns_kind(info.kind))
        return true;
    return hc_fail(error, HC_ERROR_ARGUMENT,
                   "\"%s\" is one of this task's objects, which only a level can add or leave out",
                   info.kind);
}

typedef struct spawn_rows {
    const char *const *kinds;
    const float *places;
    hc_duty duty;
} spawn_rows;

static hc_entity spawn_row(hc_world *world, const spawn_rows *rows, size_t row, hc_error *error) {
    const float *place = rows->places + 3 * row;
    return hc_world_spawn(
        world, &(hc_spawn_desc){rows->kinds[row], {place[0], place[1]}, place[2], rows->duty}, error);
}

/* One spawn can take the next one's room or cell, so a world's are tried together, and then undone. */
static bool try_spawns(const hc_env *env, hc_world *world, const spawn_rows *rows, const int64_t *order,
                       int count, hc_error *error) {
    size_t size = hc_world_snapshot_size(world);
    void *before = hc_allocate(1, size, error);
    if (!before) return false;
    hc_world_snapshot(world, before);
    int done = 0;
    for (; done < count; done++) {
        hc_entity entity = spawn_row(world, rows, (uint32_t)order[done], error);
        if (hc_entity_is_null(entity) || !check_not_owned(env, world, entity, error)) break;
    }
    hc_world_restore(world, before, size, NULL);
    free(before);
    return done == count;
}

static bool check_spawns(hc_env *env, const int32_t *worlds, int count, const spawn_rows *rows,
                         hc_error *error) {
    /* Each is a world over a row. */
    int64_t *order = hc_allocate((size_t)count, sizeof *order, error);
    if (!order) return false;
    for (int i = 0; i < count; i++) order[i] = (int64_t)worlds[i] << 32 | i;
    qsort(order, (size_t)count, sizeof *order, compare_numbers);
    bool fits = true;
    for (int first = 0, end = 0; fits && first < count; first = end) {
        int world = (int)(order[first] >> 32);
        while (end < count && order[end] >> 32 == world) end++;
        fits = try_spawns(env, env->slots[world].active.world, rows, order + first, end - first, error) ||
               hc_env_fail_in(world, error);
    }
    free(order);
    return fits;
}

bool hc_env_spawn(hc_env *env, const int32_t *worlds, int count, const char *const *kinds,
                  const float *places, hc_duty duty, int64_t *ids, hc_error *error) {
    spawn_rows rows = {kinds, places, duty};
    if (!hc_env_check_listed(env, worlds, count, true, error) ||
        !check_spawns(env, worlds, count, &rows, error))
        return false;
    for (int i = 0; i < count; i++) {
        hc_env_slot *slot = &env->slots[worlds[i]];
        ids[i] = hc_env_id(env, worlds[i], slot->caller.key,
                           spawn_row(slot->active.world, &rows, (size_t)i, NULL));
    }
    return true;
}

static bool check_distinct(const int64_t *ids, int count, hc_error *error) {
    if (count < 2) return true;
    int64_t *sorted = hc_allocate((size_t)count, sizeof *sorted, error);
    if (!sorted) return false;
    qsort(memcpy(sorted, ids, (size_t)count * sizeof *ids), (size_t)count, sizeof *ids, compare_numbers);
    int i = 1;
    while (i < count && sorted[i] != sorted[i - 1]) i++;
    if (i < count) hc_fail(error, HC_ERROR_ARGUMENT, "the id %" PRId64 " is given twice", sorted[i]);
    free(sorted);
    return i == count;
}

bool hc_env_remove(hc_env *env, const int64_t *ids, int count, hc_error *error) {
    hc_entity entity;
    for (int i = 0; i < count; i++) {
        int world = hc_env_world_of(env, ids[i]);
        if (!hc_env_find(env, ids[i], &entity, NULL, error)) return false;
        if (!check_not_owned(env, hc_env_world(env, world), entity, error) ||
            !hc_world_can_remove(hc_env_world(env, world), entity, error))
            return hc_env_fail_in(world, error);
    }
    if (!check_distinct(ids, count, error)) return false;
    for (int i = 0; i < count; i++) {
        hc_env_find(env, ids[i], &entity, NULL, NULL);
        hc_world_remove(env->slots[hc_env_world_of(env, ids[i])].active.world, entity, NULL);
    }
    return true;
}
