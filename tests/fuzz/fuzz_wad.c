#include "doom/chart.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    free(hc_wad_maps(bytes, size, &(hc_error){0}));
    hc_doom_map *map = hc_doom_map_read(bytes, size, "E1M1", &(hc_error){0});
    hc_doom_chart *chart = map ? hc_doom_chart_create(map, 3, &(hc_error){0}) : NULL;
    if (chart) {
        hc_works_follow(chart->works, map->lines->from, 1);
        hc_doom_chart_survey(chart);
    }
    hc_doom_chart_destroy(chart);
    hc_doom_map_destroy(map);
    return 0;
}
