/* Lines up levels' titles by their characters, not their bytes. */
#include "games/level_table.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/text.h"

static const char *label_of(const hc_package *package, int number) {
    if (!number) return "level";
    const char *title = hc_package_level_title(package, number - 1);
    return *title ? title : hc_package_level_file(package, number - 1);
}

static int columns_of(const char *text) {
    int columns = 0;
    for (hc_span rest = hc_span_of(text); rest.size; columns++) hc_take_character(&rest);
    return columns;
}

void level_table_start_row(const game_source *game, int number) {
    const hc_package *package = game_package(game);
    int widest = 0;
    for (int i = 0; i <= hc_package_level_count(package); i++)
        widest = hc_maxi(widest, columns_of(label_of(package, i)));
    const char *label = label_of(package, number);
    printf("%3.0d  %s%*s", number, label, widest - columns_of(label) + 2, "");
}
