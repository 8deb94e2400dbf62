/* The cast as a range scanner: one turn of it from a level's start, plotted from the ranges alone. */
#include <hullcast/hullcast.h>
#include <stdio.h>
#include <string.h>

enum { RAYS = 720, ROWS = 23, COLUMNS = 79 };

int main(int count, char **words) {
    hc_error error;
    hc_level_report report;
    hc_level *level = hc_level_builtin(count > 1 ? words[1] : "classic", &error);
    if (!level || !hc_level_check(level, HC_DEFAULT_DIFFICULTY, &report, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    static float dir_x[RAYS], dir_y[RAYS], ranges[RAYS], offsets[RAYS];
    static int32_t tiles[RAYS], sides[RAYS], map_x[RAYS], map_y[RAYS];
    for (int i = 0; i < RAYS; i++) {
        hc_vec2 way = hc_direction(360.0f * (float)i / RAYS);
        dir_x[i] = way.x, dir_y[i] = way.y;
    }
    hc_vec2 origin = {(float)report.start_x + 0.5f, (float)report.start_y + 0.5f};
    hc_fan fan = {origin, .z = 0.5f, .count = RAYS, .dir_x = dir_x, .dir_y = dir_y};
    hc_cast_many(hc_level_grid(level), &fan, &(hc_hits){ranges, tiles, sides, offsets, map_x, map_y});

    char plot[ROWS][COLUMNS];
    memset(plot, ' ', sizeof plot);
    for (int i = 0; i < RAYS; i++) {
        int column = (int)(COLUMNS / 2.0f + 4 * ranges[i] * dir_x[i]),
            row = (int)(ROWS / 2.0f + 2 * ranges[i] * dir_y[i]);
        if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS) plot[row][column] = "|-/"[sides[i]];
    }
    plot[ROWS / 2][COLUMNS / 2] = '@';
    for (int row = 0; row < ROWS; row++) printf("%.*s\n", COLUMNS, plot[row]);
    printf("east %.2f, south %.2f cells\n", ranges[0], ranges[RAYS / 4]);
    hc_level_destroy(level);
    return 0;
}
