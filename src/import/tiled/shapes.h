/* Rasterises a Tiled shape to cells: a rectangle, an ellipse, a polygon or a polyline, at any angle. */
#ifndef HC_IMPORT_TILED_SHAPES_H
#define HC_IMPORT_TILED_SHAPES_H

#include "import/tiled/format/document.h"

typedef struct hc_tiled_point {
    double x, y;
} hc_tiled_point;

/* An affine transform from a shape's pixels to the level's cells: the origin, and one pixel along each
 * axis. */
typedef struct hc_tiled_transform {
    hc_tiled_point origin, across, down;
} hc_tiled_transform;

hc_tiled_point hc_tiled_apply(hc_tiled_transform transform, double x, double y);

/* Each is applied in the shape's own space, before `transform`. */
hc_tiled_transform hc_tiled_translated(hc_tiled_transform transform, double x, double y);
hc_tiled_transform hc_tiled_scaled(hc_tiled_transform transform, double x, double y);
hc_tiled_transform hc_tiled_rotated(hc_tiled_transform transform, double degrees);

/* Applies a GID's flip flags. `size` is the tile's after flipping. */
hc_tiled_transform hc_tiled_flipped(hc_tiled_transform transform, uint32_t flips, hc_tiled_point size);

typedef struct hc_tiled_outline {
    enum { HC_TILED_BOX, HC_TILED_ELLIPSE, HC_TILED_POLYGON, HC_TILED_POLYLINE } kind;
    hc_tiled_point size;
    const json_t *points;
} hc_tiled_outline;

/* An object's shape. `base` is its template's object, or NULL. */
hc_tiled_outline hc_tiled_outline_of(const json_t *node, const json_t *base);

/* An ellipse is taken as a polygon. */
int hc_tiled_outline_corners(const hc_tiled_outline *outline);
hc_tiled_point hc_tiled_outline_corner(const hc_tiled_outline *outline, int index);

/* False for a point. */
bool hc_tiled_outline_has_extent(const hc_tiled_outline *outline);

/* Whether any of a tile's collision objects would stop a body. */
bool hc_tiled_has_collision_shape(const json_t *objects);

/* Receives each covered cell of a `width` by `height` grid, perhaps more than once. */
typedef struct hc_tiled_visitor {
    int width, height;
    void *context;
    bool (*visit)(void *context, int x, int y);
} hc_tiled_visitor;

/* A shape covers the cells whose centres are in it. Where it is too thin for that it covers the cells that it
 * runs through, so a wall has no gaps. */
bool hc_tiled_rasterise(hc_tiled_import *import, const hc_tiled_outline *outline,
                        hc_tiled_transform transform, const hc_tiled_visitor *visitor);
bool hc_tiled_rasterise_collision_shapes(hc_tiled_import *import, const json_t *objects,
                                         hc_tiled_transform transform, const hc_tiled_visitor *visitor);

#endif
