/* Inside the renderer.
 *
 * A frame is one fan of rays, and then strips of HC_STRIP columns. What is the same for a whole row, face
 * or sprite is worked out in plain C (renderer.c, faces.c, sprites.c). The rest is in vectors, compiled
 * for each width: columns.h lists a strip's runs of wall, flats.h paints its floors and ceilings, and
 * strip_wide.c paints the runs, the sky and the sprites over them. A strip is held column by column, so
 * that a vector is a run of pixels down a wall, and is turned into rows when it is done. While in a
 * strip, a pixel's alpha byte is its hc_label. */
#ifndef HC_RENDER_RENDERER_H
#define HC_RENDER_RENDERER_H

#include "base/color.h"
#include "base/wide.h"
#include "engine/assets/art.h"
#include "engine/grid/cameras.h"

/* The same at every vector width, since floor light is blended across a strip. */
enum { HC_STRIP_BITS = 4, HC_STRIP = 1 << HC_STRIP_BITS };
/* Positions down a texture's column are fixed-point numbers with this many bits of fraction. */
enum { HC_TEXEL_BITS = 24 };
/* The most sprites that one frame shows. */
enum { HC_MOST_BILLBOARDS = 2 * HC_MAX_THINGS };

enum { HC_KEPT_FACES = 32 };

#define HC_MUZZLE_LIGHT HC_RGB(0xFFF0D0)
/* Its share of the light at the muzzle, and how much less for each cell, in 256ths. */
enum { HC_FLASH_NEAR = 200, HC_FLASH_FADE = 25 };

typedef struct hc_view {
    hc_grid grid; /* with the scene's motions */
    const hc_texture *textures;
    const bool *has_glass;
    hc_atmosphere atmosphere;
    hc_vec2 position, ahead;
    float eye;
    float focal, horizon; /* pixels */
    float fog_rate;       /* 256ths lost a cell */
    float flash;
    bool fisheye;
    bool won;   /* so switches are thrown */
    bool crisp; /* floors keep their texels as far off as walls do, though they may shimmer */
} hc_view;

/* A lit texel becomes texel * light + haze, and a glowing one texel * keep + haze. */
typedef struct hc_shade {
    hc_color light;
    hc_color haze; /* with the label as its alpha */
    int keep;      /* 256ths that the fog leaves */
} hc_shade;

typedef struct hc_rows {
    int top, bottom; /* the last is not included */
} hc_rows;

typedef enum hc_run_type { HC_RUN_WALL, HC_RUN_TOP } hc_run_type;

/* Rows [top, bottom) of one column, showing a wall or its top. */
typedef struct hc_run {
    hc_run_type type;
    int x, top, bottom;
    float distance; /* of a wall, or the farthest of a top */
    hc_shade shade;
    const hc_color *texels; /* a wall's column, or a top's texture level */
    int32_t v, v_step;      /* walls: at the first row, and from row to row */
    float nearness;         /* tops: their distance as a share of the floor's in the same row */
    int level;              /* tops */
} hc_run;

/* What the columns that show one face of one cell have in common. */
typedef struct hc_face {
    int32_t key;
    int map_x, map_y, side;
    bool backward; /* seen by a ray that goes down its axis */
    const hc_cell *cell;
    const hc_texture *texture;
    hc_color lights[3], flashed; /* tinted: at each half cell along the face, and under the muzzle flash */
    float slide;                 /* how far the picture has moved along the face */
    bool reversed;               /* hit_offset grows toward the left of the screen */
    bool has_glass;
    hc_label label;
} hc_face;

/* Tells faces apart. For numbers or for vectors of them. */
#define HC_FACE_KEY(map_x, map_y, side, backward) \
    (((map_y) + 1) << 16 | ((map_x) + 1) << 3 | (side) << 1 | (backward))

/* A sprite, placed on the screen. */
typedef struct hc_billboard {
    const hc_picture *picture;
    hc_shade shade;
    hc_color signal;
    float distance, z;
    float left, width; /* of the canvas, in pixels */
    hc_rows rows;      /* that it can touch */
    int first, end;    /* the columns that it can touch */
} hc_billboard;

/* For each row, the floor or ceiling at one edge of a strip. */
typedef struct hc_edge {
    int32_t *x, *y;             /* fixed-point cells */
    uint32_t *red_blue, *green; /* its light, as halves in 256ths */
} hc_edge;

/* The strips of columns [left, right). */
typedef void hc_strip_painter(hc_renderer *renderer, const hc_packed_frame *packed, int left, int right);

struct hc_renderer {
    hc_art *art;
    int width, height;
    int columns; /* the width in whole strips, and one strip more */
    int pitch;   /* the height with room for a vector to run over */
    hc_simd simd;
    void *memory, *hands_memory;
    hc_view view;
    hc_workers *workers;
    hc_renderer *hands;   /* a copy for each worker, with its own strip in hand */
    const hc_hits *given; /* lists of hits that were cast elsewhere, or NULL */
    int given_layers;
    int32_t *layers; /* for each column, which of those it has come to */

    /* For each column. */
    float *dir_x, *dir_y;
    float *stretch; /* true distance over perpendicular distance */
    hc_hits hits;   /* the latest: they move on past low walls */

    /* For each row: the floor or ceiling seen there. Pairs are one number in both halves of a word. */
    float *row_distance;
    uint32_t *row_keep, *row_flash, *row_level_side; /* pairs */
    hc_color *row_haze;
    int32_t *row_level_start;

    /* For each row of the strip in hand. See flats.h. */
    hc_edge edges[2];
    int32_t *band_nodes, *band_cells, *band_lines, *band_surfaces;

    hc_color *strip;
    float *strip_depth;
    hc_run *runs;
    hc_billboard *billboards;
    int billboard_count;
    hc_face faces[HC_KEPT_FACES]; /* some of this frame's */
};

HC_DECLARE_WIDE(hc_strip_painter, hc_paint_strips);

/* How much of a colour the fog leaves at a distance, in 256ths. */
static inline int hc_fog_keep(const hc_view *view, float distance) {
    return (int)hc_maxf(256 - distance * view->fog_rate, 0);
}

static inline hc_color hc_haze(const hc_view *view, int keep, hc_label label) {
    return (hc_color_mix(view->atmosphere.fog, 0, keep) & ~HC_OPAQUE) | (hc_color)label << 24;
}

/* How much of the light at a distance is the muzzle flash's, in 256ths. */
static inline int hc_flash_share(const hc_view *view, float distance) {
    return (int)(view->flash * hc_maxf(HC_FLASH_NEAR - HC_FLASH_FADE * distance, 0));
}

static inline hc_shade hc_shade_at(const hc_view *view, float distance, hc_color light, hc_color flashed,
                                   hc_label label) {
    int keep = hc_fog_keep(view, distance);
    if (view->flash > 0) light = hc_color_mix(light, flashed, hc_flash_share(view, distance));
    return (hc_shade){hc_color_mix(0, light, keep), hc_haze(view, keep, label), keep};
}

/* The largest level of a texture in which a pixel spans under two texels. */
static inline int hc_level_for(float texels_per_pixel) {
    int span = (int)hc_clampf(texels_per_pixel, 1, HC_TEXTURE_SIDE);
    return 31 - __builtin_clz((unsigned)span);
}

/* Moves a column's hit on to the next that was given. False at the end of its list. */
bool hc_take_given_hit(const hc_renderer *renderer, int x);

/* faces.c */

void hc_faces_forget(hc_renderer *renderer);

/* The face of a column's latest hit. It lasts until the next call. */
const hc_face *hc_face_hit(hc_renderer *renderer, int x);

/* sprites.c */

void hc_billboards_place(hc_renderer *renderer, const hc_scene *scene);

#endif
