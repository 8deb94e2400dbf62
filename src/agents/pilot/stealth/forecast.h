/* The risk of being seen in each cell round the pilot, over the next few seconds. It is worked out from 64
 * scenarios, in each of which every guard takes one path. */
#ifndef HC_AGENTS_PILOT_STEALTH_FORECAST_H
#define HC_AGENTS_PILOT_STEALTH_FORECAST_H

#include "agents/pilot/stealth/region.h"
#include "agents/pilot/stealth/viewshed.h"
#include "agents/pilot/stealth/watch.h"

/* A layer lasts as long as the pilot takes to run two cells. Risks are weighed in the first few, and in the
 * rest it only matters whether there is a way out. */
enum { HC_LAYERS = 18, HC_WEIGHED_LAYERS = 8, HC_SCENARIOS = 64 };

typedef uint64_t hc_scenarios; /* a bit for each */

typedef union hc_layer_risks {
    float each[HC_WEIGHED_LAYERS];
    float __attribute__((vector_size(16), aligned(4))) quads[HC_WEIGHED_LAYERS / 4];
} hc_layer_risks;

typedef union hc_layer_scenarios {
    hc_scenarios each[HC_LAYERS];
    hc_scenarios __attribute__((vector_size(16), aligned(8))) pairs[HC_LAYERS / 2];
} hc_layer_scenarios;

typedef enum hc_gait { HC_GAIT_WALK, HC_GAIT_CREEP, HC_GAIT_RUN, HC_GAITS } hc_gait;

typedef struct hc_cell_risk {
    hc_layer_risks seen[HC_GAITS];         /* about the chance of it, for spending a layer there */
    hc_layer_risks heard;                  /* opening its door */
    hc_layer_scenarios caught[HC_STANCES]; /* those in which it would be noticed there */
    /* Those in which it could stay unnoticed from there on: in silence, and if it may run. */
    hc_layer_scenarios safe, safe_running;
    float hearers; /* guards that may be in earshot of a run */
} hc_cell_risk;

static inline float hc_share_of(hc_scenarios scenarios) {
    return (float)__builtin_popcountll(scenarios) / HC_SCENARIOS;
}

typedef struct hc_forecast {
    hc_region near;                      /* the pilot's */
    hc_cell_risk risks[HC_REGION_CELLS]; /* of its cells */
    float layer_seconds;
    int guard_count; /* added so far */
    hc_walking guards;
    hc_region paths; /* of the guard in hand */
    hc_viewsheds viewsheds;
} hc_forecast;

/* forecast.c */
void hc_forecast_allocate(hc_forecast *forecast, const hc_terrain *terrain, hc_arena *arena);

/* Starts one with no risk anywhere. The context must outlast its use. */
void hc_forecast_begin(hc_forecast *forecast, const hc_stealth_context *context, const hc_dijkstra *links);

/* `seen` may be NULL. */
void hc_forecast_add_camera(hc_forecast *forecast, const hc_stealth_context *context,
                            const hc_pilot_device *camera, const hc_watched *seen);

/* Once all are added: fills in `safe` and `safe_running`. */
void hc_forecast_find_ways_out(hc_forecast *forecast, int first_layer);

/* The risk in a layer to a body that is in the cone of one that sees `sight` far. */
float hc_risk_in_view(const hc_stealth_context *context, const hc_visible_cell *visible, hc_stance stance,
                      float sight);

/* How much of a cell is in a cone, from 0 to 1. `distance` is in cells, and `width` in degrees. */
float hc_share_in_cone(hc_vec2 way, float distance, float facing, float width);

/* One guard's eyes and ears: the risk by distance and clarity, and the doors that it could hear. */
enum { HC_STEPS_A_CELL = 2, HC_DISTANCES = HC_STEPS_A_CELL * (HC_VIEWSHED_RANGE + 2), HC_CLARITIES = 16 };
typedef struct hc_guard_senses {
    float farthest;
    float risks[HC_DISTANCES][HC_CLARITIES + 1];
    uint8_t doors[HC_REGION_CELLS + 1]; /* the pilot's that are shut, up to HC_NO_NODE */
} hc_guard_senses;

/* Counts it among the hearers too. */
void hc_forecast_meet(hc_forecast *forecast, const hc_stealth_context *context, const hc_watched *guard,
                      hc_guard_senses *senses);

/* A guard's part in one cell. It is there facing `ahead`, or it is there looking round. */
typedef struct hc_guard_odds {
    int cell;
    hc_vec2 ahead;
    float turns, halted_turns; /* the share of the time that each looks any given way */
    hc_layer_risks facing, halted;
    hc_layer_scenarios facing_in, halted_in;
} hc_guard_odds;

void hc_forecast_add_presence(hc_forecast *forecast, const hc_stealth_context *context,
                              const hc_guard_senses *senses, const hc_guard_odds *presence);

/* scenarios.c */
void hc_forecast_add_guard(hc_forecast *forecast, const hc_stealth_context *context, const hc_watched *guard,
                           float chance);

#endif
