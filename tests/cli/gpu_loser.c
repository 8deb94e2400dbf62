/* Uses hullcast/gpu.h as another program would, with failing_driver.c under it. */
#include <hullcast/gpu.h>
#include <hullcast/hullcast.h>
#include <stdio.h>
#include <stdlib.h>

static void cast(hc_gpu *gpu, const hc_grid *grid) {
    float distance, offset;
    int32_t tile, side, x, y;
    hc_eyepoint eye = {{1.5f, 1.5f}, {1, 0}, 0.5f};
    hc_error error;
    hc_gpu_load(gpu, grid);
    if (hc_gpu_cast(gpu, grid, &(hc_cameras){&eye, 1, 1, .focal = 1},
                    &(hc_hits){&distance, &tile, &side, &offset, &x, &y}, &error))
        puts("hit");
    else puts(error.message);
}

int main(void) {
    hc_level *level = hc_level_builtin("deck", NULL);
    hc_gpu *used = hc_gpu_create(NULL, NULL), *idle = hc_gpu_create(NULL, NULL);
    cast(used, hc_level_grid(level));
    cast(idle, hc_level_grid(level));
    fclose(fopen(getenv("LOSE_GPU_AT"), "w"));
    cast(used, hc_level_grid(level));
    cast(used, hc_level_grid(level));
    hc_gpu_destroy(used);
    hc_gpu_destroy(idle);
    remove(getenv("LOSE_GPU_AT"));
    hc_gpu *again = hc_gpu_create(NULL, NULL);
    cast(again, hc_level_grid(level));
    hc_gpu_destroy(again);
    fflush(stdout);
    abort();
}
