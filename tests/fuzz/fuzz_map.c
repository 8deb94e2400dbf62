#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_level *level = hc_level_parse(bytes, size, NULL);
    REQUIRE(!level || !hc_map_is_known(bytes, size));
    hc_level_destroy(level);
    char *text = hc_map_text(&(hc_map_desc){.bytes = bytes, .size = size}, &(hc_error){0});
    if (!text) return 0;
    hc_error error;
    level = hc_level_parse(text, strlen(text), &error);
    REQUIRE(level || error.status == HC_ERROR_LIMIT);
    hc_level_destroy(level);
    free(text);
    return 0;
}
