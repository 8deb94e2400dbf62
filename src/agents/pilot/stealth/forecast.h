/* The risk of being seen in each cell round the pilot, upright or crouched, over the next few seconds.
 *
 * A guard's chance of being at each place flows out from where it was, along its tree of shortest paths:
 * mostly straight on and toward open space, with some of it stopping at each cell to look round. */
#ifndef HC_AGENTS_PILOT_STEALTH_FORECAST_H
#define HC_AGENTS_PILOT_STEALTH_FORECAST_H

#include "agents/pilot/stealth/region.h"
#include "agents/pilot/stealth/viewshed.h"
#include "agents/pilot/stealth/watch.h"

/* A layer lasts as long as the pilot takes to run two cells. */
enum { HC_LAYERS = 16 };

/* A number for each layer. */
typedef union hc_layers {
    float each[HC_LAYERS];
    float __attribute__((vector_size(16), aligned(4))) quads[HC_LAYERS / 4];
} hc_layers;

typedef enum hc_gait { HC_GAIT_WALK, HC_GAIT_CREEP, HC_GAIT_RUN, HC_GAITS } hc_gait;

typedef struct hc_cell_risk {
    hc_layers seen[HC_GAITS]; /* about the chance of it, for spending a layer there */
    hc_layers heard;          /* opening its door */
    float hearers;            /* guards that may be in earshot of a run */
    float openness;           /* the risk from a guard that might be anywhere, to one who crouches */
} hc_cell_risk;

typedef struct hc_forecast {
    hc_region near;                      /* the pilot's */
    hc_cell_risk risks[HC_REGION_CELLS]; /* of its cells */
    float layer_seconds;
    hc_walking guards;
    hc_region paths; /* of the guard in hand */
    hc_viewsheds viewsheds;
    struct hc_openness {
        uint8_t share, exposure; /* in 255ths, and the light that it was worked out for */
    } * openness;                /* for each of the terrain's cells */
} hc_forecast;

void hc_forecast_allocate(hc_forecast *forecast, const hc_terrain *terrain, hc_arena *arena);

/* Starts one with no risk anywhere. The context must outlast its use. */
void hc_forecast_begin(hc_forecast *forecast, const hc_stealth_context *context, const hc_dijkstra *links);

void hc_forecast_add_guard(hc_forecast *forecast, const hc_stealth_context *context, const hc_watched *guard);

/* `seen` may be NULL. */
void hc_forecast_add_camera(hc_forecast *forecast, const hc_stealth_context *context,
                            const hc_pilot_device *camera, const hc_watched *seen);

/* The risk in a layer to a body that is in the cone of one that sees `sight` far. */
float hc_risk_in_view(const hc_stealth_context *context, const hc_visible_cell *visible, hc_stance stance,
                      float sight, bool hunts);

/* How much of a cell is in a cone, from 0 to 1. `width` is in degrees. */
float hc_share_in_cone(const hc_visible_cell *visible, float facing, float width);

#endif
