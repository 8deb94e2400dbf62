#include "agents/adapters/doom/terrain.h"
#include "fuzz.h"

/* A vast one takes seconds, and is charted only now and then. */
static bool is_worth_charting(const hc_doom_map *map) {
    float extent = 0;
    for (int i = 0; i < map->line_count; i++)
        extent = hc_maxf(extent, hc_maxf(hc_length(map->lines[i].from), hc_length(map->lines[i].to)));
    return extent < 2000 || (int)extent % 64 == 0;
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    free(hc_wad_maps(bytes, size, &(hc_error){0}));
    hc_wad_is_game(bytes, size);
    hc_doom_map *map = hc_doom_map_read(bytes, size, "E1M1", &(hc_error){0});
    hc_doom_terrain *chart =
        map && is_worth_charting(map) ? hc_doom_terrain_create(map, 3, &(hc_error){0}) : NULL;
    if (chart) {
        hc_doom_movers_update(chart->movers, map->lines->from, 1);
        hc_doom_terrain_survey(chart);
    }
    hc_doom_terrain_destroy(chart);
    hc_doom_map_destroy(map);
    return 0;
}
