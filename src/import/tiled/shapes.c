/* Affine transforms, and scanline rasterisation of Tiled's shapes. */
#include "import/tiled/shapes.h"

#include <stdlib.h>

#include "import/tiled/format/tile_data.h"
#include "import/tiled/names.h"

enum { ELLIPSE_CORNERS = 64, MAX_STEPS = 1 << 25 };

hc_tiled_point hc_tiled_apply(hc_tiled_transform transform, double x, double y) {
    return (hc_tiled_point){transform.origin.x + x * transform.across.x + y * transform.down.x,
                            transform.origin.y + x * transform.across.y + y * transform.down.y};
}

hc_tiled_transform hc_tiled_translated(hc_tiled_transform transform, double x, double y) {
    transform.origin = hc_tiled_apply(transform, x, y);
    return transform;
}

static hc_tiled_transform with_axes(hc_tiled_transform transform, hc_tiled_point across,
                                    hc_tiled_point down) {
    hc_tiled_transform linear = {.across = transform.across, .down = transform.down};
    return (hc_tiled_transform){transform.origin, hc_tiled_apply(linear, across.x, across.y),
                                hc_tiled_apply(linear, down.x, down.y)};
}

hc_tiled_transform hc_tiled_scaled(hc_tiled_transform transform, double x, double y) {
    return with_axes(transform, (hc_tiled_point){x, 0}, (hc_tiled_point){0, y});
}

hc_tiled_transform hc_tiled_rotated(hc_tiled_transform transform, double degrees) {
    hc_vec2 turn = hc_direction((float)fmod(degrees, 360));
    return with_axes(transform, (hc_tiled_point){turn.x, turn.y}, (hc_tiled_point){-turn.y, turn.x});
}

hc_tiled_transform hc_tiled_flipped(hc_tiled_transform transform, uint32_t flips, hc_tiled_point size) {
    if (flips & HC_TILED_FLIP_X)
        transform = hc_tiled_scaled(hc_tiled_translated(transform, size.x, 0), -1, 1);
    if (flips & HC_TILED_FLIP_Y)
        transform = hc_tiled_scaled(hc_tiled_translated(transform, 0, size.y), 1, -1);
    if (!(flips & HC_TILED_FLIP_DIAGONAL)) return transform;
    return (hc_tiled_transform){transform.origin, transform.down, transform.across};
}

static const json_t *field(const json_t *node, const json_t *base, const char *key) {
    const json_t *own = json_object_get(node, key), *value = own ? own : json_object_get(base, key);
    return json_is_false(value) ? NULL : value;
}

hc_tiled_outline hc_tiled_outline_of(const json_t *node, const json_t *base) {
    const json_t *polygon = field(node, base, "polygon"), *polyline = field(node, base, "polyline");
    if (polygon) return (hc_tiled_outline){.kind = HC_TILED_POLYGON, .points = polygon};
    if (polyline) return (hc_tiled_outline){.kind = HC_TILED_POLYLINE, .points = polyline};
    return (hc_tiled_outline){
        .kind = field(node, base, "ellipse") ? HC_TILED_ELLIPSE : HC_TILED_BOX,
        .size = {hc_tiled_number_or(node, "width", hc_tiled_number_or(base, "width", 0)),
                 hc_tiled_number_or(node, "height", hc_tiled_number_or(base, "height", 0))}};
}

bool hc_tiled_outline_has_extent(const hc_tiled_outline *outline) {
    return json_array_size(outline->points) > 1 || outline->size.x != 0 || outline->size.y != 0;
}

/* An ellipse that was placed with a click has no size, yet Tiled draws it. */
static hc_tiled_outline collision_outline(const json_t *object) {
    hc_tiled_outline outline = hc_tiled_outline_of(object, NULL);
    if (outline.kind == HC_TILED_ELLIPSE && !hc_tiled_outline_has_extent(&outline))
        outline.size = (hc_tiled_point){1, 1};
    return outline;
}

static bool stops_bodies(const json_t *object) {
    hc_tiled_outline outline = collision_outline(object);
    return hc_tiled_outline_has_extent(&outline) &&
           hc_tiled_class_mark(hc_tiled_class(object)).state != HC_TILED_MARKED_OPEN;
}

bool hc_tiled_has_collision_shape(const json_t *objects) {
    for (size_t i = 0; i < json_array_size(objects); i++)
        if (stops_bodies(json_array_get(objects, i))) return true;
    return false;
}

int hc_tiled_outline_corners(const hc_tiled_outline *outline) {
    if (outline->points) return (int)json_array_size(outline->points);
    return outline->kind == HC_TILED_BOX ? 4 : ELLIPSE_CORNERS;
}

hc_tiled_point hc_tiled_outline_corner(const hc_tiled_outline *outline, int index) {
    if (outline->points) {
        const json_t *point = json_array_get(outline->points, (size_t)index);
        return (hc_tiled_point){hc_tiled_number_or(point, "x", 0), hc_tiled_number_or(point, "y", 0)};
    }
    hc_tiled_point size = outline->size;
    if (outline->kind == HC_TILED_BOX)
        return (hc_tiled_point){index == 1 || index == 2 ? size.x : 0, index >= 2 ? size.y : 0};
    hc_vec2 way = hc_direction(360.0f * (float)index / ELLIPSE_CORNERS);
    return (hc_tiled_point){size.x * (1 + way.x) / 2, size.y * (1 + way.y) / 2};
}

/* The shape is scan-converted along the middle of each row. Then x and y are swapped to do the columns, so
 * that a thin shape leaves no gap in either direction. */
typedef struct scan_converter {
    hc_tiled_import *import;
    const hc_tiled_visitor *visitor;
    bool closed, swapped, met_a_line;
    int count;
    hc_tiled_point *corners; /* in cells */
    double *crossings;
} scan_converter;

/* Bounds the total work, so that no map can hang the importer. */
static bool spend(hc_tiled_import *import, int steps) {
    import->outline_steps += steps;
    return import->outline_steps <= MAX_STEPS ||
           hc_fail(import->error, HC_ERROR_LIMIT, "the shapes are too many or too detailed");
}

static bool visit_span(const scan_converter *s, int line, double from, double to) {
    const hc_tiled_visitor *visitor = s->visitor;
    double first = ceil(from - 0.5), last = ceil(to - 0.5) - 1;
    if (first > last) first = last = floor((from + to) / 2);
    first = fmax(first, 0);
    last = fmin(last, (s->swapped ? visitor->height : visitor->width) - 1);
    if (first > last) return true;
    for (int at = (int)first; at <= (int)last; at++)
        if (!visitor->visit(visitor->context, s->swapped ? line : at, s->swapped ? at : line)) return false;
    return spend(s->import, (int)(last - first));
}

static int rising(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static bool scan_line(scan_converter *s, int line) {
    double y = line + 0.5;
    int count = 0;
    for (int i = 0; i < s->count - !s->closed; i++) {
        hc_tiled_point a = s->corners[i], b = s->corners[(i + 1) % s->count];
        if ((a.y <= y) != (b.y <= y)) s->crossings[count++] = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    s->met_a_line |= count > 0;
    qsort(s->crossings, (size_t)count, sizeof *s->crossings, rising);
    for (int i = 0; i < count; i += 1 + s->closed)
        if (!visit_span(s, line, s->crossings[i], s->crossings[i + s->closed])) return false;
    return spend(s->import, s->count + 8 * count);
}

static bool scan_lines(scan_converter *s, double *middle) {
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < s->count; i++) {
        top = fmin(top, s->corners[i].y);
        bottom = fmax(bottom, s->corners[i].y);
    }
    *middle = floor((top + bottom) / 2);
    int lines = s->swapped ? s->visitor->width : s->visitor->height;
    for (int line = (int)fmin(fmax(top, 0), lines); line < lines && line < bottom; line++)
        if (!scan_line(s, line)) return false;
    return true;
}

static bool scan_both_ways(scan_converter *s) {
    hc_tiled_point middle;
    if (!scan_lines(s, &middle.y)) return false;
    for (int i = 0; i < s->count; i++) s->corners[i] = (hc_tiled_point){s->corners[i].y, s->corners[i].x};
    s->swapped = true;
    if (!scan_lines(s, &middle.x)) return false;
    if (s->met_a_line || middle.x < 0 || middle.x >= s->visitor->width) return true;
    return visit_span(s, (int)middle.x, middle.y, middle.y + 1);
}

bool hc_tiled_rasterise(hc_tiled_import *import, const hc_tiled_outline *outline,
                        hc_tiled_transform transform, const hc_tiled_visitor *visitor) {
    if (!hc_tiled_outline_has_extent(outline)) return true;
    scan_converter s = {.import = import, .visitor = visitor, .closed = outline->kind != HC_TILED_POLYLINE};
    s.count = hc_tiled_outline_corners(outline);
    s.corners = hc_allocate((size_t)s.count, sizeof *s.corners, import->error);
    s.crossings = hc_allocate((size_t)s.count, sizeof *s.crossings, import->error);
    for (int i = 0; s.corners && i < s.count; i++) {
        hc_tiled_point corner = hc_tiled_outline_corner(outline, i);
        s.corners[i] = hc_tiled_apply(transform, corner.x, corner.y);
    }
    bool covered = s.corners && s.crossings && spend(import, s.count) && scan_both_ways(&s);
    free(s.corners);
    free(s.crossings);
    return covered;
}

bool hc_tiled_rasterise_collision_shapes(hc_tiled_import *import, const json_t *objects,
                                         hc_tiled_transform transform, const hc_tiled_visitor *visitor) {
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        hc_tiled_outline outline = collision_outline(object);
        hc_tiled_transform placed =
            hc_tiled_rotated(hc_tiled_translated(transform, hc_tiled_number_or(object, "x", 0),
                                                 hc_tiled_number_or(object, "y", 0)),
                             hc_tiled_number_or(object, "rotation", 0));
        if (!spend(import, *hc_tiled_class(object) ? 256 : 8)) return false;
        if (stops_bodies(object) && !hc_tiled_rasterise(import, &outline, placed, visitor)) return false;
    }
    return true;
}
