#include "engine/assets/probe.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_media_info info;
    if (hc_probe_picture(bytes, size, &info, &(hc_error){0})) REQUIRE(info.width > 0 && info.height > 0);
    if (hc_probe_sound(bytes, size, &info, &(hc_error){0}))
        REQUIRE(info.rate > 0 && info.channels > 0 && info.frames > 0);
    return 0;
}
