/* hullcast/gpu.h in a build without wgpu-native, where there is never an hc_gpu. */
#include "base/error.h"
#include "hullcast/gpu.h"

static bool refuse(hc_error *error) {
    return hc_fail(error, HC_ERROR_SYSTEM, "this build has no GPU cast: it was made without wgpu-native");
}

hc_gpu *hc_gpu_create(const hc_gpu_desc *desc, hc_error *error) {
    (void)desc;
    refuse(error);
    return NULL;
}

void hc_gpu_destroy(hc_gpu *gpu) { (void)gpu; }
const char *hc_gpu_name(const hc_gpu *gpu) { return (void)gpu, ""; }
bool hc_gpu_is_software(const hc_gpu *gpu) { return (void)gpu, false; }
void hc_gpu_load(hc_gpu *gpu, const hc_grid *grid) { (void)gpu, (void)grid; }

bool hc_gpu_cast(hc_gpu *gpu, const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                 hc_error *error) {
    (void)gpu, (void)grid, (void)cameras, (void)hits;
    return refuse(error);
}
