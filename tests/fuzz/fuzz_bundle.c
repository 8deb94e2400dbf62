#include "fuzz.h"
#include "support_package.h"

/* A made game, as a co-op host sends it. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_text text = {0};
    hc_error error;
    hc_text_append_bytes(&text, bytes, size);
    hc_bundle *bundle = hc_bundle_take(&text, &error);
    hc_package *package = bundle ? hc_bundle_open(bundle, &MEMORY_DECODERS, &error) : NULL;
    if (package && hc_bundle_check_game(package, &error)) {
        hc_level *first = hc_package_level(package, 0, NULL);
        REQUIRE(first);
        hc_level_destroy(first);
    } else {
        REQUIRE(*error.message);
    }
    hc_package_destroy(package);
    return 0;
}
