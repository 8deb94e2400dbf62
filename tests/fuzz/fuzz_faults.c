#include "engine/level/faults.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_error faults[8];
    int count = hc_level_faults((hc_span){bytes, size}, NULL, faults, HC_COUNT(faults));
    hc_level *level = hc_level_parse(bytes, size, NULL);
    REQUIRE((count == 0) == (level != NULL));
    for (int i = 1; i < count; i++) REQUIRE(faults[i - 1].line <= faults[i].line);
    hc_level_destroy(level);
    return 0;
}
