#include "fuzz.h"
#include "support_package.h"

/* game.txt and, after a form feed, a level. The folder aborts if it is asked for a file that it lacks. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    const char *feed = size ? memchr(bytes, '\f', size) : NULL;
    size_t manifest = feed ? (size_t)(feed - bytes) : size, level = feed ? size - manifest - 1 : 0;
    const memory_file files[] = {
        {"game.txt", manifest ? bytes : "", manifest}, {"levels/gate.level", level ? feed + 1 : ">X", level},
        {"levels/crypt.level", .bytes = ">.X"},        {"tower.level", .bytes = "0,0\n1,1\n"},
        {"art/title.png", .bytes = "3x2 ff"},          {"art/crypt.png", .bytes = "broken"},
        {"art/moss.png", .bytes = "2x2 ff00"},         {0}};
    memory_folder folder = {.files = files};
    hc_package *package = package_in(&folder, &(hc_error){0});
    if (!package) return 0;
    bool is_sound = hc_package_check(package);
    REQUIRE(is_sound == !hc_package_first_error(package));
    hc_level *first = hc_package_level(package, 0, NULL);
    REQUIRE(first || !is_sound);
    fuzz_level(first);
    hc_package_destroy(package);
    return 0;
}
