/* The environment's C side, where the sanitizers can watch it. tests/python has its behaviour. */
#include "support.h"

#include "engine/render/reference.h"
#include "hullcast/env.h"
#include "hullcast/env_pilots.h"

enum { WORLDS = 5, CREW = 2, AGENTS = WORLDS * CREW, WIDTH = 37, HEIGHT = 21, PIXELS = WIDTH * HEIGHT };

static void *exactly(size_t count, size_t size) { return calloc(count * AGENTS, size); }

/* The hash of all that a batch gave under seeded actions. */
static uint64_t play(hc_env_task task, int threads, hc_simd simd) {
    hc_env_desc desc;
    hc_env_defaults(task, &desc);
    desc.worlds = WORLDS, desc.players = CREW, desc.width = WIDTH, desc.height = HEIGHT;
    desc.frame_skip = 6, desc.max_steps = 9, desc.autoreset = HC_AUTORESET_SAME_STEP, desc.simd = simd;
    desc.workers = hc_pool_create(threads, NULL);
    hc_env *env = hc_env_create(&desc, NULL);
    assert_true(hc_env_reset(env, &(hc_env_reset_desc){.seeds = (uint64_t[WORLDS]){1, 2, 3, 4, 5}}, NULL));
    double rewards[AGENTS];
    uint8_t terminated[WORLDS], truncated[WORLDS];
    hc_observations now = {.rgb = exactly(PIXELS, 3),
                           .gray = exactly(PIXELS, 1),
                           .depth = exactly(PIXELS, 4),
                           .labels = exactly(PIXELS, 1),
                           .rays = exactly(24, 4),
                           .state = exactly(HC_ENV_STATE_SIZE, 4)};
    hc_transitions out = {now, now, rewards, terminated, truncated, NULL};
    hc_random random = hc_random_stream(1, HC_STREAM_PLAY);
    uint64_t hash = 0;
    int ended = 0;
    for (int step = 0; step < 20; step++) {
        int64_t actions[AGENTS];
        for (int i = 0; i < AGENTS; i++) actions[i] = hc_random_int(&random, 0, 7);
        ended += hc_env_step(env, actions, &out, NULL);
        const uint8_t *bytes[] = {now.rgb, now.gray, (uint8_t *)now.depth, now.labels};
        for (int i = 0; i < 4; i++)
            hash = hc_hash_bytes(hash, bytes[i], (size_t)AGENTS * PIXELS * (size_t) "\3\1\4\1"[i]);
        hash =
            hc_hash_bytes(hc_hash_bytes(hash, now.rays, sizeof(float[AGENTS][24])), rewards, sizeof rewards);
    }
    assert_true(ended >= 2 * WORLDS);
    void *arrays[] = {now.rgb, now.gray, now.depth, now.labels, now.rays, now.state};
    for (int i = 0; i < HC_COUNT(arrays); i++) free(arrays[i]);
    hc_env_destroy(env);
    hc_pool_destroy(desc.workers);
    return hash;
}

TEST(threads_and_vector_widths_change_nothing) {
    for (int task = 0; task < HC_ENV_TASK_COUNT; task++) {
        uint64_t alone = play(task, 1, HC_SIMD_128);
        assert_int_equal(play(task, 3, HC_SIMD_AVX2), alone);
        assert_int_equal(play(task, 2, HC_SIMD_AVX512), alone);
    }
}

/* The env draws bare scenes, and culls. The reference is given the whole scene, and culls nothing behind
 * walls. */
TEST(a_picture_equals_the_reference_picture_of_the_whole_scene) {
    hc_art *art = hc_art_create(NULL);
    for (hc_env_task task = 0; task < HC_ENV_TASK_COUNT; task++) {
        hc_env_desc desc;
        hc_env_defaults(task, &desc);
        desc.width = WIDTH, desc.height = HEIGHT, desc.frame_skip = 12, desc.fov = 140;
        hc_env *env = hc_env_create(&desc, NULL);
        assert_true(hc_env_reset(env, &(hc_env_reset_desc){.seeds = &(uint64_t){task}}, NULL));
        uint8_t drawn[3 * PIXELS], expected[3 * PIXELS], terminated, truncated;
        hc_transitions out = {
            .now.rgb = drawn, .rewards = &(double){0}, .terminated = &terminated, .truncated = &truncated};
        hc_random random = hc_random_stream(task, HC_STREAM_PLAY);
        for (int step = 0; step < 60; step++) {
            int64_t action =
                hc_random_int(&random, 0, 1)
                    ? 1 + step % 2
                    : hc_random_int(&random, 0, hc_env_action_name(task, HC_ENV_DISCRETE, 8) ? 8 : 7);
            assert_true(hc_env_step(env, &action, &out, NULL) >= 0);
            const hc_world *world = hc_env_world(env, 0);
            hc_scene *scene = hc_world_create_scene(world, NULL);
            hc_world_scene(world, 0, scene);
            assert_true(hc_render_reference(art, hc_world_grid(world), scene, &(hc_lens){.fov = desc.fov},
                                            WIDTH, HEIGHT, &(hc_packed_frame){.rgb = expected}, NULL));
            hc_env_paint_cue(env, 0, WIDTH, HEIGHT, expected, NULL);
            assert_memory_equal(drawn, expected, sizeof drawn);
            hc_scene_destroy(scene);
        }
        hc_env_destroy(env);
    }
    hc_art_destroy(art);
}

/* Each action must be one that the env takes, through resets, and with some steps left to the last action. */
static void fly(hc_env_task task, hc_env_actions actions, int frame_skip, hc_pilot_style style) {
    enum { PAIR = 2, STEPS = 60 };
    hc_env_desc desc;
    hc_env_defaults(task, &desc);
    desc.worlds = PAIR, desc.players = CREW, desc.actions = actions, desc.frame_skip = frame_skip;
    desc.max_steps = 2 * STEPS / 3, desc.autoreset = HC_AUTORESET_NEXT_STEP;
    desc.workers = hc_pool_create(PAIR, NULL);
    hc_env *env = hc_env_create(&desc, NULL);
    hc_env_pilots *pilots = hc_env_pilots_create(env, &(hc_env_pilots_desc){.style = style}, NULL);
    assert_true(hc_env_reset(env, &(hc_env_reset_desc){.seeds = (uint64_t[PAIR]){actions, 9}}, NULL));
    int count = 0, ended = 0;
    while (hc_env_action_name(task, actions, count)) count++;
    void *chosen = calloc(PAIR * CREW, actions == HC_ENV_DISCRETE ? sizeof(int64_t) : (size_t)count * 4);
    double rewards[PAIR * CREW];
    uint8_t terminated[PAIR], truncated[PAIR];
    hc_transitions out = {.rewards = rewards, .terminated = terminated, .truncated = truncated};
    for (int step = 0; step < STEPS; step++) {
        if (step % 7 != 6) assert_true(hc_env_pilots_act(pilots, chosen, NULL));
        int now = hc_env_step(env, chosen, &out, NULL);
        assert_true(now >= 0);
        ended += now;
    }
    assert_true(ended >= PAIR);
    free(chosen);
    hc_env_destroy(env);
    hc_env_pilots_destroy(pilots);
    hc_pool_destroy(desc.workers);
}

TEST(pilots_play_every_task_in_each_action_space) {
    const hc_env_actions spaces[] = {HC_ENV_DISCRETE, HC_ENV_CONTINUOUS, HC_ENV_COMMANDS};
    const int skips[] = {3, 7, 13};
    for (int task = 0; task < HC_ENV_TASK_COUNT; task++)
        for (int i = 0; i < HC_COUNT(spaces); i++)
            fly(task, spaces[i], skips[(task + i) % HC_COUNT(skips)],
                task == HC_ENV_STEALTH ? HC_STYLE_QUIET : HC_STYLE_LOUD);
}

TEST(a_damaged_or_cut_off_snapshot_is_refused) {
    hc_level *level = hc_level_builtin("deck", NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    size_t size = hc_world_snapshot_size(world);
    uint8_t *bytes = malloc(size);
    hc_world_snapshot(world, bytes);
    uint64_t first = hc_world_hash(world);
    hc_world_step(world, &(hc_command){.forward = HC_FULL_STICK});
    uint64_t second = hc_world_hash(world);
    hc_random random = hc_random_stream(2, HC_STREAM_PLAY);
    for (int i = 0; i < 100; i++) {
        int at = i < 32 ? i : hc_random_int(&random, 0, (int)size - 1);
        bytes[at] ^= 4;
        assert_false(hc_world_restore(world, bytes, size, NULL));
        bytes[at] ^= 4;
        assert_false(hc_world_restore(world, bytes, (size_t)at, NULL));
    }
    assert_int_equal(hc_world_hash(world), second);
    assert_true(hc_world_restore(world, bytes, size, NULL));
    assert_int_equal(hc_world_hash(world), first);
    free(bytes);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_vector_widths_change_nothing),
        cmocka_unit_test(a_picture_equals_the_reference_picture_of_the_whole_scene),
        cmocka_unit_test(pilots_play_every_task_in_each_action_space),
        cmocka_unit_test(a_damaged_or_cut_off_snapshot_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
