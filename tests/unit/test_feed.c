/* The feed of a CUDA device, where the sanitizers can watch it. Here the device's memory is the host's, and
 * its frames are drawn by the reference. tests/python/device/ runs the kernel. */
#include "support.h"

#include "engine/render/cuda/launch.h"
#include "engine/render/reference.h"
#include "env/device/feed.h"

enum { WORLDS = 6, SHARE = 4, SIDE = 16, PIXELS = SIDE * SIDE, MOST_SLABS = 1024 };

typedef struct fed_batch {
    hc_env *env;
    hc_feed *feed;
    size_t staging_size;
    void *slabs[MOST_SLABS];
    int slab_count;
    uint8_t now[WORLDS][PIXELS], last[WORLDS][PIXELS], terminated[WORLDS], truncated[WORLDS];
    int32_t last_rows[WORLDS];
    double rewards[WORLDS];
} fed_batch;

static hc_transitions transitions_of(fed_batch *b) {
    return (hc_transitions){{.gray = b->now[0]}, {.gray = b->last[0]}, b->rewards,
                            b->terminated,       b->truncated,         NULL};
}

static void launch(const hc_feed_share *share) {
    const hc_cuda_copy *copies = share->scatter.list;
    for (uint32_t i = 0; i < share->scatter.blocks; i++)
        memcpy(copies[i].to, copies[i].from, copies[i].units * HC_COPY_UNIT);
    const hc_cuda_frame *const *frames = (const hc_cuda_frame *const *)share->draw.list;
    for (uint32_t i = 0; i < share->draw.count; i++)
        if (frames[i]) hc_draw_reference(&frames[i]->view, &frames[i]->pictures);
}

/* Every buffer and slab is as small as it may be. */
static int step_fed(fed_batch *b, const int64_t *actions) {
    hc_transitions out = transitions_of(b);
    hc_feed_share share = {0};
    assert_true(hc_feed_begin(b->feed, actions, &out, b->last_rows, NULL));
    while (!share.is_done) {
        char *host = malloc(b->staging_size), *device = malloc(b->staging_size);
        assert_true(hc_feed_fill(b->feed, host, device, b->staging_size, &share, NULL));
        memcpy(device, host, share.size);
        free(host);
        launch(&share);
        free(device);
        if (share.wants_staging) b->staging_size *= 2;
        if (!share.slab_wanted) continue;
        assert_true(b->slab_count < MOST_SLABS);
        b->slabs[b->slab_count] = malloc(share.slab_wanted);
        hc_feed_add_slab(b->feed, b->slabs[b->slab_count++], share.slab_wanted);
    }
    return share.ended;
}

static void start(fed_batch *b, hc_workers *workers, const hc_level *level) {
    hc_env_desc desc;
    hc_env_defaults(HC_ENV_COMBAT, &desc);
    desc.worlds = WORLDS, desc.width = desc.height = SIDE, desc.workers = workers, desc.layout_count = 3;
    desc.frame_skip = 12, desc.max_steps = 7, desc.autoreset = HC_AUTORESET_SAME_STEP;
    b->env = hc_env_create(&desc, NULL);
    for (int i = 0; i < WORLDS; i += 2) hc_env_choose_level(b->env, i, level);
    assert_true(
        hc_env_reset(b->env, &(hc_env_reset_desc){.seeds = (uint64_t[WORLDS]){1, 2, 3, 4, 5, 6}}, NULL));
}

/* Worlds come and go among a few layouts, and among the ways that two switches can light one level. */
TEST(packed_frames_are_the_renderers) {
    const char text[] =
        "light: 0.6\nW: wall=switch\non use 2,1: light 1,1-2,2 0.2\non use 1,0: light 1,1-1,2 0.9\n\n"
        "#W##\n#>W#\n#..#\n####\n";
    hc_level *level = hc_level_parse(text, sizeof text - 1, NULL);
    assert_non_null(level);
    hc_workers *pool = hc_pool_create(3, NULL);
    fed_batch plain = {0}, fed = {.staging_size = HC_LEAST_STAGING + SHARE * HC_LEAST_STAGING_A_WORLD};
    start(&plain, NULL, level);
    start(&fed, pool, level);
    fed.feed = hc_feed_create(fed.env, SHARE, NULL);
    hc_random random = hc_random_stream(1, HC_STREAM_PLAY);
    int variants = 0;
    for (int step = 0; step < 40; step++) {
        int64_t actions[WORLDS];
        for (int i = 0; i < WORLDS; i++)
            actions[i] = (int64_t[]){1, 2, 2, 7, 7, 8}[hc_random_int(&random, 0, 5)];
        hc_transitions out = transitions_of(&plain);
        assert_int_equal(hc_env_step(plain.env, actions, &out, NULL), step_fed(&fed, actions));
        assert_memory_equal(plain.now, fed.now, sizeof fed.now);
        for (int i = 0; i < WORLDS; i++) {
            if (plain.terminated[i] || plain.truncated[i])
                assert_memory_equal(plain.last[i], fed.last[fed.last_rows[i]], PIXELS);
            variants += hc_world_grid(hc_env_world(fed.env, i))->data->variant != 0;
        }
        if (step == 20) hc_feed_abandon(fed.feed);
    }
    assert_true(variants > 10);
    hc_feed_destroy(fed.feed);
    while (fed.slab_count) free(fed.slabs[--fed.slab_count]);
    hc_env_destroy(fed.env);
    hc_env_destroy(plain.env);
    hc_pool_destroy(pool);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(packed_frames_are_the_renderers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
