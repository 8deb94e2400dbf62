#include "fuzz.h"

/* An environment's snapshot holds a world's. One that is refused leaves the world as it was. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    static hc_env *env;
    static char *whole;
    static size_t whole_size;
    if (!env) {
        hc_env_desc desc;
        hc_env_defaults(HC_ENV_COMBAT, &desc);
        env = hc_env_create(&desc, NULL);
        REQUIRE(hc_env_reset(env, &(hc_env_reset_desc){0}, NULL));
        whole = malloc(whole_size = hc_env_snapshot_size(env, 0));
        hc_env_snapshot(env, 0, whole);
        REQUIRE(hc_env_step(env, &(int64_t){0}, &(hc_transitions){0}, NULL) == -1);
    }
    REQUIRE(hc_env_restore(env, 0, whole, whole_size, NULL));
    uint64_t before = hc_world_hash(hc_env_world(env, 0));
    size_t damaged_size = whole_size;
    char *damaged = fuzz_damage((hc_span){bytes, size}, whole, &damaged_size);
    if (hc_env_restore(env, 0, damaged, damaged_size, &(hc_error){0}))
        hc_env_step(env, &(int64_t){0},
                    &(hc_transitions){
                        .rewards = &(double){0}, .terminated = &(uint8_t){0}, .truncated = &(uint8_t){0}},
                    NULL);
    else REQUIRE(hc_world_hash(hc_env_world(env, 0)) == before);
    free(damaged);
    return 0;
}
