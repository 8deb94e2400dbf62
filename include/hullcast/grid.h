/* A grid of cells, with rays cast and boxes slid across it. Everything off the grid is solid at every height.
 *
 * You own a grid from hc_grid_create, and a level owns its own. Cells never change after creation, so any
 * number of worlds and threads can share them. What moves (doors and pushwalls) is a separate array of
 * motions: copy the small hc_grid struct, point the copy at your own array, and destroy only the original.
 *
 *     hc_cell cells[3] = {[2] = {.shape = HC_SHAPE_SOLID, .height = 1}};
 *     hc_grid *hall = hc_grid_create(3, 1, cells, &error);
 *     hc_ray east = {.origin = {0.5f, 0.5f}, .dir = {1, 0}};
 *     if (hall) printf("%g\n", hc_cast(hall, &east).distance); // 1.5
 *     hc_grid_destroy(hall);
 */
#ifndef HULLCAST_GRID_H
#define HULLCAST_GRID_H

#include "catalog.h"

typedef enum hc_shape {
    HC_SHAPE_OPEN,
    HC_SHAPE_SOLID,
    HC_SHAPE_DOOR,     /* a thin panel across the middle of the cell, between its solid neighbours */
    HC_SHAPE_PUSHWALL, /* a block that slides up to HC_PUSHWALL_REACH cells */
    HC_SHAPE_NW,       /* a diagonal half, named for its solid corner; north is -y */
    HC_SHAPE_NE,
    HC_SHAPE_SW,
    HC_SHAPE_SE,
    HC_SHAPE_BARS, /* thin, and see-through. From the cell's middle they join the walls and bars beside it */
} hc_shape;

enum { HC_PUSHWALL_REACH = 2, HC_MAX_WALL_HEIGHT = 4, HC_MAX_BARS = 16384, HC_MAX_DRESSINGS = 4096 };

/* A material in the top byte, over the colour that tints it. */
typedef uint32_t hc_surface;

#define HC_SURFACE(material, tint) ((hc_surface)(material) << 24 | ((tint)&0xFFFFFFu))
#define HC_SURFACE_MATERIAL(surface) ((hc_material)((surface) >> 24))
#define HC_SURFACE_TINT(surface) ((hc_color)((surface) | 0xFF000000u))

enum {
    HC_CELL_EXIT = 1 << 0,
    HC_CELL_PROP = 1 << 1,         /* scenery stands here, which stops walkers and pushwalls but not rays */
    HC_CELL_VENT = 1 << 6,         /* people crawl through it, and enemies keep out */
    HC_CELL_SECRET_WAY = 1 << 7,   /* an exit switch used from here leads to a secret level */
                                   /* Set by hc_grid_create: */
    HC_CELL_DOOR_ALONG_Y = 1 << 2, /* the panel lies on a line of constant x */
    HC_CELL_TRACK = 1 << 3,        /* a pushwall can get here */
    HC_CELL_OUTSIDE = 1 << 4,      /* stands for everything off the grid */
    HC_CELL_FULL = 1 << 5,         /* solid, and at least a standard wall high */
};

typedef struct hc_cell {
    uint8_t shape; /* hc_shape */
    uint8_t tile;  /* the wall's type, as a cast reports it */
    uint8_t lock;  /* hc_key, or a level's own: below HC_MAX_KEYS */
    uint8_t flags;
    float height; /* of the solid part. 1 meets the ceiling; lower is cover; higher shows under sky */
    hc_surface wall;
    hc_surface floor; /* also the top of low cover */
    hc_surface ceiling;
    hc_color light; /* white is full light */
    int32_t mover;  /* a door's or pushwall's index in `motions`; set by hc_grid_create */
    /* Makes a door a barred one, and is always set for bars. They stop boxes but not rays, and a frame shows
     * what is behind the clear texels of their `wall`. */
    bool see_through;
    uint8_t arms;      /* of bars: 1 << heading for each edge that they reach; set by hc_grid_create */
    uint16_t dressing; /* from 1, among those given to hc_grid_create_with; 0 is none */
} hc_cell;

/* More surfaces for a wall, a door or bars. Where one is 0, the cell's `wall` shows. */
typedef struct hc_dressing {
    hc_surface sides[4]; /* the faces that look east, south, west and north */
    /* For every storey above the first, and for the highest of them. Over a door they do not slide. */
    hc_surface upper, uppermost;
    /* A door's, on the walls at its ends. With 0 they stay as they are, as they do beside a barred door with
     * no dressing. Any other door with none has HC_MATERIAL_JAMB. */
    hc_surface frame;
} hc_dressing;

/* How far a door or pushwall has moved. */
typedef struct hc_motion {
    float travel;     /* a door: 0 shut to 1 open, toward growing x or y. A pushwall: cells */
    uint32_t heading; /* a pushwall's, in quarter turns: 0 is +x, 1 is +y */
} hc_motion;

typedef struct hc_grid {
    int width, height;
    int mover_count;
    const hc_motion *motions; /* mover_count of them, or NULL for all shut and at home */
    const struct hc_grid_data *data;
} hc_grid;

/* Copies width * height cells, given row by row. Movers are numbered in that order. */
HC_API hc_grid *hc_grid_create(int width, int height, const hc_cell *cells, hc_error *error);
/* The same, and copies the dressings that the cells name. */
HC_API hc_grid *hc_grid_create_with(int width, int height, const hc_cell *cells, const hc_dressing *dressings,
                                    int dressing_count, hc_error *error);
HC_API void hc_grid_destroy(hc_grid *grid);

/* Never NULL: any place off the grid gives a solid cell flagged HC_CELL_OUTSIDE. */
HC_API const hc_cell *hc_grid_cell(const hc_grid *grid, int x, int y);

/* The light at a point, blended between cells. */
HC_API hc_color hc_grid_light(const hc_grid *grid, hc_vec2 point);

typedef struct hc_ray {
    hc_vec2 origin;
    hc_vec2 dir; /* any length */
    float z;     /* it passes over whatever is lower than this */
    float range; /* the greatest distance that counts as a hit; 0 is no limit */
} hc_ray;

enum { HC_SIDE_X, HC_SIDE_Y, HC_SIDE_DIAGONAL };

typedef struct hc_hit {
    /* t in origin + t * dir: true distance for a unit direction, perpendicular distance for a ray
     * from a camera plane, 0 from inside a wall. With no hit it is infinity, and the rest is 0. */
    float distance;
    int32_t tile;
    int32_t side;     /* HC_SIDE_X where the ray crossed a line of constant x */
    float hit_offset; /* the fraction of the other coordinate, in [0, 1); on a diagonal, of x */
    int32_t map_x, map_y;
} hc_hit;

/* The first face that a ray meets, which is never a see-through one. This is the definition; every other cast
 * returns the same bits. A ray through a corner crosses the line of constant y first, so walls that touch
 * there stop it. A ray with no direction, or with a number that is not finite, hits nothing. */
HC_API hc_hit hc_cast(const hc_grid *grid, const hc_ray *ray);

/* As hc_cast, for what would stop a body: bars and barred doors count. */
HC_API hc_hit hc_cast_with_bars(const hc_grid *grid, const hc_ray *ray);

/* The next hit of the same ray, in a cell beyond `last`. The ray's z and range may have changed. */
HC_API hc_hit hc_cast_past(const hc_grid *grid, const hc_ray *ray, const hc_hit *last);

typedef struct hc_crossing {
    int16_t x, y;
    float distance; /* where the ray entered the cell */
} hc_crossing;

/* hc_cast that also lists the cells crossed, from the origin's up to but not including the one hit.
 * Stores up to `capacity` of them, and their number in `count`; width + height is always enough. */
HC_API hc_hit hc_cast_cells(const hc_grid *grid, const hc_ray *ray, hc_crossing *cells, int capacity,
                            int *count);

/* Many rays from one place, in any directions. Neighbours that point alike are cast fastest. */
typedef struct hc_fan {
    hc_vec2 origin;
    float z, range; /* as in hc_ray */
    int count;
    const float *dir_x, *dir_y;
    hc_simd simd;
} hc_fan;

/* The fields of hc_hit, as the caller's arrays of one entry a ray. */
typedef struct hc_hits {
    float *distance;
    int32_t *tile, *side;
    float *hit_offset;
    int32_t *map_x, *map_y;
} hc_hits;

HC_API void hc_cast_many(const hc_grid *grid, const hc_fan *fan, const hc_hits *hits);

/* Whether no wall stands between two points, each at its own height. */
HC_API bool hc_grid_sees(const hc_grid *grid, hc_vec2 from, float from_z, hc_vec2 to, float to_z);

/* The same for a hand or a bite, which bars stop too. */
HC_API bool hc_grid_reaches(const hc_grid *grid, hc_vec2 from, float from_z, hc_vec2 to, float to_z);

/* An upright box, `radius` from its centre to each side. Walls up to `step` high do not stop it. */
typedef struct hc_box {
    hc_vec2 center;
    float radius;
    float step;
} hc_box;

/* Where a box ends up after sliding along x and then y. No move, however long, passes a wall. */
HC_API hc_vec2 hc_grid_slide(const hc_grid *grid, hc_box box, hc_vec2 move);

/* The height of the tallest wall that a box overlaps, or 0. Off the grid it is infinity. */
HC_API float hc_grid_ground(const hc_grid *grid, hc_vec2 center, float radius);

#endif
