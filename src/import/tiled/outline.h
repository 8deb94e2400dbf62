/* The cells that a drawn shape covers: a rectangle, an ellipse, a polygon or a polyline, at any angle. */
#ifndef HC_IMPORT_TILED_OUTLINE_H
#define HC_IMPORT_TILED_OUTLINE_H

#include "import/tiled/format/document.h"

typedef struct hc_tiled_point {
    double x, y;
} hc_tiled_point;

/* From a shape's own pixels to the level's cells: where its origin goes, and a pixel's step along each axis.
 */
typedef struct hc_tiled_transform {
    hc_tiled_point origin, across, down;
} hc_tiled_transform;

hc_tiled_point hc_tiled_apply(hc_tiled_transform transform, double x, double y);

/* Each changes the pixels that it starts from. */
hc_tiled_transform hc_tiled_moved(hc_tiled_transform transform, double x, double y);
hc_tiled_transform hc_tiled_scaled(hc_tiled_transform transform, double x, double y);
hc_tiled_transform hc_tiled_rotated(hc_tiled_transform transform, double degrees);

/* For a tile that takes up `size` once a GID's flags have turned it. */
hc_tiled_transform hc_tiled_flipped(hc_tiled_transform transform, uint32_t flips, hc_tiled_point size);

typedef struct hc_tiled_outline {
    enum { HC_TILED_BOX, HC_TILED_ELLIPSE, HC_TILED_POLYGON, HC_TILED_POLYLINE } kind;
    hc_tiled_point size;
    const json_t *points;
} hc_tiled_outline;

/* Of an object, whose template's object `base` may be NULL. */
hc_tiled_outline hc_tiled_outline_of(const json_t *node, const json_t *base);

/* An ellipse is taken as a polygon. */
int hc_tiled_outline_corners(const hc_tiled_outline *outline);
hc_tiled_point hc_tiled_outline_corner(const hc_tiled_outline *outline, int index);

/* False for a point. */
bool hc_tiled_outline_has_extent(const hc_tiled_outline *outline);

/* Whether any of a tile's collision objects would stop a body. */
bool hc_tiled_has_collision_shape(const json_t *objects);

/* Is told of each cell in a grid of `width` by `height`, perhaps more than once. */
typedef struct hc_tiled_visitor {
    int width, height;
    void *context;
    bool (*visit)(void *context, int x, int y);
} hc_tiled_visitor;

/* A shape covers the cells whose centres are in it. Where it is too thin for that it covers the cells that it
 * runs through, so a wall has no gaps. */
bool hc_tiled_cover(hc_tiled_import *import, const hc_tiled_outline *outline, hc_tiled_transform transform,
                    const hc_tiled_visitor *visitor);
bool hc_tiled_cover_collision_shapes(hc_tiled_import *import, const json_t *objects,
                                     hc_tiled_transform transform, const hc_tiled_visitor *visitor);

#endif
