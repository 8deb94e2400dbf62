#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_level *level = hc_level_parse(bytes, size, &(hc_error){0});
    if (!level) return 0;
    char *text = hc_level_text(level, NULL);
    hc_level *again = hc_level_parse(text, strlen(text), NULL);
    REQUIRE(again);
    hc_level_warnings(level, &(hc_error){0}, 1);
    hc_level_destroy(again);
    free(text);
    fuzz_level(level);
    return 0;
}
