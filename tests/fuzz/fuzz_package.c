#include "fuzz.h"
#include "game/session/made/progress.h"
#include "support_package.h"

static void use_progress(const hc_package *package, hc_span text) {
    hc_made_progress progress = {.notice = &(hc_notice){.seconds_left = 0}};
    int last = hc_package_level_count(package) - 1;
    hc_text_append_bytes(&progress.text, text.start, text.size);
    hc_made_progress_follow(&progress, package, true);
    char *checkpoint = hc_made_progress_checkpoint(&progress, package, last, NULL);
    hc_checkpoint_totals(checkpoint);
    hc_made_progress_store(&progress, package, last, checkpoint);
    REQUIRE(progress.reached[last]);
    free(checkpoint);
    hc_made_progress_close(&progress);
}

/* game.txt and, after a form feed, a level, which is also read as a player's progress. The folder aborts if
 * it is asked for a file that it lacks. */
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
    hc_level_destroy(first);
    if (is_sound) use_progress(package, (hc_span){feed ? feed + 1 : "", level});
    hc_package_destroy(package);
    return 0;
}
