/* The definition of the frame: hc_plan_column for each column, then hc_shade_pixel for each of its rows.
 * docs/frame.md explains it, ../reference.c runs it, and ../vector must match it bit for bit.
 *
 * This folder is written in the subset of C that CUDA also compiles. It only reads plain arrays: nothing
 * here allocates, calls through a pointer or makes art, and no column or pixel depends on another. */
#ifndef HC_RENDER_DEFINITION_FRAME_H
#define HC_RENDER_DEFINITION_FRAME_H

#include "engine/assets/texture.h"
#include "engine/grid/grid.h"
#include "hullcast/render.h"

/* Floors and ceilings are interpolated across strips of this many columns. */
enum { HC_STRIP_BITS = 4, HC_STRIP = 1 << HC_STRIP_BITS };

/* How the stars, or a level's own picture, lie on the sky. */
typedef struct hc_sky_map {
    const hc_color
        *texels; /* column by column. NULL for a plain sky, and for stars that are yet to be made */
    int width, height;
    float per_degree, per_slope; /* columns and rows */
    float horizon;               /* a row */
} hc_sky_map;

/* Everything that one frame is drawn from. Its numbers are finite, and its position is on the grid. */
typedef struct hc_view {
    int width, height;
    hc_grid grid;               /* with the scene's motions */
    const hc_mipmap *mipmaps;   /* by material */
    const hc_texture *textures; /* those of them that have the least side, in one array */
    const bool *has_glass;      /* by material */
    hc_sky_map sky;
    const struct hc_placed_panel *panels;
    const struct hc_billboard *billboards;
    int panel_count, billboard_count;
    hc_atmosphere atmosphere;
    hc_vec2 position, ahead;
    float eye;            /* its height, between the floor at 0 and the ceiling at 1 */
    float focal, horizon; /* pixels */
    float fog_rate;       /* 256ths lost a cell */
    float flash;          /* the muzzle's, 0 to 1 */
    bool fisheye;
    bool won; /* so exit switches are thrown */
} hc_view;

/* Light and fog, as one multiply and one add. A lit texel becomes texel * light + haze, and a glowing one
 * texel * keep + haze. */
typedef struct hc_shade {
    hc_color light;
    hc_color haze; /* the fog's share of the colour, with the hc_label as its alpha */
    int keep;      /* 256ths of the colour that the fog leaves */
} hc_shade;

typedef enum hc_wall_run_type { HC_WALL_RUN_SIDE, HC_WALL_RUN_TOP } hc_wall_run_type;

/* Rows [top, bottom) of column x, which show one storey of a wall, or the top of low cover. */
typedef struct hc_wall_run {
    hc_wall_run_type type;
    int x, top, bottom;
    float distance; /* of a wall, or of a top's far edge */
    hc_shade shade;
    const hc_color *texels; /* a wall's column of texels, or a top's whole mip level */
    uint32_t v, v_step;     /* walls: the texel of the first row, and the step to the next, in fixed point */
    float nearness;         /* tops: their distance over the floor's in the same row */
    int16_t side, level;    /* tops: their mipmap's side, and the mip level */
} hc_wall_run;

/* What one column shows, apart from floors, ceilings, panels and sprites. */
typedef struct hc_column {
    int x;
    hc_vec2 dir;           /* its ray */
    hc_vec2 strip_dirs[2]; /* the rays of its strip's first column, and of the next strip's */
    float stretch;         /* true distance over distance along the view's axis */
    int ceiling_rows;      /* those above its first wall of standard height */
    bool has_glass;
    hc_wall_run *runs; /* from near to far, which is from the bottom up. They never overlap */
    int run_count;
} hc_column;

typedef struct hc_pixel {
    hc_color color;
    float depth; /* infinity for sky */
    hc_label label;
} hc_pixel;

/* `runs` needs room for view->height, and must last as long as the column. */
hc_column hc_plan_column(const hc_view *view, int x, hc_wall_run *runs);

hc_pixel hc_shade_pixel(const hc_view *view, const hc_column *column, int y);

/* Writes it in each form that the frame asks for. `index` is y * width + x. */
void hc_store_pixel(const hc_packed_frame *packed, ptrdiff_t index, hc_pixel pixel);

#endif
