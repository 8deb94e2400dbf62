/* Prints the hash of `hullcast run LEVEL --driver pilot --difficulty 3`, with nothing but the engine, so that
 * it builds for any processor. */
#include <inttypes.h>
#include <stdio.h>

#include "agents/driver.h"

int main(int count, char **words) {
    hc_art *art = hc_art_create(NULL);
    hc_level *level = count == 2 ? hc_level_builtin(words[1], NULL) : NULL;
    hc_headless_run headless_run;
    if (!art || !level ||
        !hc_headless_run_open(&headless_run,
                              hc_world_create(&(hc_world_desc){.level = level, .difficulty = 3}, NULL),
                              (hc_driver_desc){HC_DRIVER_PILOT, .art = art}, NULL))
        return 1;
    hc_driver_run(headless_run.driver, headless_run.world, HC_PILOT_SECONDS * HC_TICK_RATE);
    printf("%016" PRIx64 " %s\n", hc_world_hash(headless_run.world),
           hc_simd_name(hc_simd_resolve(HC_SIMD_BEST)));
    hc_headless_run_close(&headless_run);
    hc_level_destroy(level);
    hc_art_destroy(art);
    return 0;
}
