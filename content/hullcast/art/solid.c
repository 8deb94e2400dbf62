/* Ray-casts boxes, balls and cones, shades them in bands, and outlines the result. */
#include "content/hullcast/art/solid.h"

static const float FAR = 1e9f;
enum { BANDS = 9 }; /* of shading, from black to the paint's own colour */

/* In its own space, each reaches from -1 to 1 on every axis. */
typedef enum form { BOX, BALL, CONE } form;

typedef struct solid {
    form form;
    hc_vec3 center, axes[3]; /* each axis runs from the centre to a face */
    float taper;             /* the width at y = -1; it is 1 at y = 1 */
    hc_color color;
} solid;

typedef struct ray {
    hc_vec3 origin, direction;
} ray;

static hc_vec3 scaled(hc_vec3 v, float factor) { return HC_XYZ(v.x * factor, v.y * factor, v.z * factor); }
static hc_vec3 along(hc_vec3 from, hc_vec3 v, float t) {
    return HC_XYZ(from.x + v.x * t, from.y + v.y * t, from.z + v.z * t);
}
static float dot(hc_vec3 a, hc_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static float length_of(hc_vec3 v) { return sqrtf(dot(v, v)); }
static hc_vec3 unit(hc_vec3 v) { return scaled(v, 1 / hc_maxf(length_of(v), 1e-12f)); }
static hc_vec3 cross(hc_vec3 a, hc_vec3 b) {
    return HC_XYZ(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static hc_vec3 combine(const hc_vec3 axes[3], hc_vec3 v) {
    return along(along(scaled(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}
static hc_vec3 resolve(const hc_vec3 axes[3], hc_vec3 v) {
    return HC_XYZ(dot(axes[0], v), dot(axes[1], v), dot(axes[2], v));
}

static hc_vec3 locate(const hc_joint *joint, hc_vec3 v) {
    return along(along(along(joint->origin, joint->x, v.x), joint->y, v.y), joint->z, v.z);
}

static hc_vec2 project(const hc_bake_target *target, hc_vec3 point) {
    return hc_along(target->center, (hc_vec2){point.x, -point.y}, target->focal / hc_maxf(point.z, 0.01f));
}

static void turn(hc_vec3 *axis, hc_vec3 *toward, float degrees) {
    hc_vec2 angle = hc_direction(degrees);
    hc_vec3 turned = along(scaled(*axis, angle.x), *toward, angle.y);
    *toward = along(scaled(*toward, angle.x), *axis, -angle.y);
    *axis = turned;
}

hc_joint hc_joint_move(hc_joint joint, float x, float y, float z) {
    joint.origin = locate(&joint, HC_XYZ(x, y, z));
    return joint;
}

hc_joint hc_joint_scale(hc_joint joint, float factor) {
    return (hc_joint){joint.target, joint.origin, scaled(joint.x, factor), scaled(joint.y, factor),
                      scaled(joint.z, factor)};
}

hc_joint hc_joint_pitch(hc_joint joint, float degrees) {
    turn(&joint.z, &joint.y, degrees);
    return joint;
}

hc_joint hc_joint_yaw(hc_joint joint, float degrees) {
    turn(&joint.z, &joint.x, degrees);
    return joint;
}

hc_joint hc_joint_roll(hc_joint joint, float degrees) {
    turn(&joint.y, &joint.x, degrees);
    return joint;
}

hc_joint hc_joint_mirror(hc_joint joint, int side) {
    joint.x = scaled(joint.x, (float)side);
    return joint;
}

/* The part of a ray that is inside every surface so far, and the normal where it entered. */
typedef struct ray_interval {
    float enter, leave;
    hc_vec3 normal;
} ray_interval;

static inline void cut_by_plane(ray_interval *inside, const ray *sight, hc_vec3 normal, float offset) {
    float speed = dot(normal, sight->direction), gap = offset - dot(normal, sight->origin);
    if (speed > 0) inside->leave = hc_minf(inside->leave, gap / speed);
    else if (speed == 0 && gap < 0) inside->leave = -FAR;
    else if (speed < 0 && gap / speed > inside->enter)
        *inside = (ray_interval){gap / speed, inside->leave, normal};
}

/* Inside is where a t^2 + 2 b t + c is negative. True if this moves the entry. */
static bool cut_by_quadric(ray_interval *inside, float a, float b, float c) {
    float discriminant = b * b - a * c;
    if (discriminant < 0 || a == 0) {
        inside->leave = -FAR;
        return false;
    }
    float root = sqrtf(discriminant), enter = (-b - root) / a, leave = (-b + root) / a;
    if (a < 0) { /* along a cone's axis, the ray meets it once, and its mirror image once */
        if (enter < inside->leave) leave = FAR;
        else enter = -FAR;
    }
    inside->leave = hc_minf(inside->leave, leave);
    if (enter <= inside->enter) return false;
    inside->enter = enter;
    return true;
}

static ray_interval pierce(const solid *shape, const ray *sight) {
    ray_interval inside = {-FAR, FAR, {0, 0, 0}};
    hc_vec3 from = sight->origin, way = sight->direction;
    if (shape->form == BALL) {
        if (cut_by_quadric(&inside, dot(way, way), dot(from, way), dot(from, from) - 1))
            inside.normal = along(from, way, inside.enter);
        return inside;
    }
    float waist = (1 + shape->taper) / 2, slope = 1 - waist;
    cut_by_plane(&inside, sight, HC_XYZ(0, 1, 0), 1);
    cut_by_plane(&inside, sight, HC_XYZ(0, -1, 0), 1);
    if (shape->form == BOX) {
        cut_by_plane(&inside, sight, HC_XYZ(1, -slope, 0), waist);
        cut_by_plane(&inside, sight, HC_XYZ(-1, -slope, 0), waist);
        cut_by_plane(&inside, sight, HC_XYZ(0, -slope, 1), waist);
        cut_by_plane(&inside, sight, HC_XYZ(0, -slope, -1), waist);
        return inside;
    }
    float radius = waist + slope * from.y, growth = slope * way.y;
    if (cut_by_quadric(&inside, way.x * way.x + way.z * way.z - growth * growth,
                       from.x * way.x + from.z * way.z - radius * growth,
                       from.x * from.x + from.z * from.z - radius * radius)) {
        hc_vec3 point = along(from, way, inside.enter);
        inside.normal = HC_XYZ(point.x, -slope * (waist + slope * point.y), point.z);
    }
    return inside;
}

/* The faces of a box that `point` is within `margin` of, as a sum of their normals. */
static hc_vec3 nearby_faces(const solid *shape, hc_vec3 point, hc_vec3 margin) {
    float width = hc_lerp(shape->taper, 1, (point.y + 1) / 2);
    return HC_XYZ(fabsf(point.x) > width - margin.x ? copysignf(1, point.x) : 0,
                  fabsf(point.y) > 1 - margin.y ? copysignf(1, point.y) : 0,
                  fabsf(point.z) > width - margin.z ? copysignf(1, point.z) : 0);
}

/* What a pixel shows of a solid. */
typedef struct surface_sample {
    hc_vec3 normal;
    bool edge;
    float blotch; /* from -0.5 to 0.5, and fixed to the solid */
    float height; /* from -1 at the solid's foot to 1 at its top, in the light's direction */
} surface_sample;

static hc_color shade_lamp(hc_color color, hc_vec3 normal) {
    return hc_paint_tone(color, normal.z < -0.45f || normal.y > 0.8f ? 1 : 0.8f);
}

static hc_color shade_paint(const hc_bake_target *target, hc_color color, const surface_sample *spot) {
    float key = dot(spot->normal, target->light);
    float level = 0.68f + 0.5f * key + 0.09f * spot->height + 0.24f * target->wear * spot->blotch;
    if (target->unpowered) level *= 0.72f + 0.6f * spot->blotch;
    hc_color lit = hc_paint_tone(color, hc_maxf((float)hc_round(level * BANDS) / BANDS, 0.4f));
    if (target->unpowered) return lit;
    if (key > 0.975f || (spot->edge && key > 0.45f)) return hc_color_mix(lit, HC_RGB(0xFFF8E8), 56);
    bool rim = spot->normal.x > 0.8f && spot->normal.z > -0.45f;
    return rim ? hc_color_mix(lit, HC_RGB(0x8CD0FF), 36) : lit;
}

static hc_color shade(const hc_bake_target *target, hc_color color, const surface_sample *spot) {
    if (hc_alpha(color) != HC_TEXEL_LIT && !target->unpowered) return shade_lamp(color, spot->normal);
    hc_color lit = shade_paint(target, hc_alpha(color) == HC_TEXEL_LIT ? color : HC_SOOT, spot);
    if (!target->glare) return lit;
    float exposure = hc_clampf(0.3f + spot->normal.y * spot->normal.y + spot->normal.z, 0, 1);
    hc_color glint = hc_color_scale(hc_color_multiply(lit, target->glare), 0.6f * exposure);
    return hc_color_of(hc_red(lit) + hc_red(glint), hc_green(lit) + hc_green(glint), hc_blue(lit));
}

/* `point` and `normal` are in the solid's own space, and `pixel` is a pixel's width there. */
static surface_sample examine(const hc_bake_target *target, const solid *shape, const hc_vec3 inverse[3],
                              hc_vec3 point, hc_vec3 normal, hc_vec3 pixel) {
    surface_sample spot = {.normal = unit(combine(inverse, normal))};
    if (shape->form == BOX && hc_alpha(shape->color) == HC_TEXEL_LIT) {
        hc_vec3 faces = nearby_faces(shape, point, pixel);
        hc_vec3 outward = {faces.x / pixel.x, faces.y / pixel.y, faces.z / pixel.z};
        spot.edge = dot(faces, faces) > 1;
        if (spot.edge) spot.normal = unit(along(spot.normal, unit(combine(inverse, outward)), 1.5f));
        spot.height = dot(unit(combine(shape->axes, point)), target->light);
    }
    hc_vec3 grain = {point.x / pixel.x, point.y / pixel.y, point.z / pixel.z};
    if (target->wear > 0)
        spot.blotch =
            hc_paint_noise(0.22f * grain.x + 0.09f * grain.z, 0.22f * grain.y + 0.05f * grain.z, 64) - 0.5f;
    return spot;
}

/* The pixels that the shape's corners span. */
static hc_paint_area footprint(const hc_bake_target *target, const solid *shape) {
    hc_vec2 low = {FAR, FAR}, high = {-FAR, -FAR};
    for (int i = 0; i < 8; i++) {
        float width = i & 2 ? 1 : shape->taper;
        hc_vec3 corner = {i & 1 ? width : -width, i & 2 ? 1 : -1, i & 4 ? width : -width};
        hc_vec2 pixel = project(target, along(shape->center, combine(shape->axes, corner), 1));
        low = (hc_vec2){hc_minf(low.x, pixel.x), hc_minf(low.y, pixel.y)};
        high = (hc_vec2){hc_maxf(high.x, pixel.x), hc_maxf(high.y, pixel.y)};
    }
    int left = hc_maxi(hc_round(low.x), 0), top = hc_maxi(hc_round(low.y), 0);
    return HC_AREA(left, top, hc_maxi(hc_mini(hc_round(high.x), target->width) - left, 0),
                   hc_maxi(hc_mini(hc_round(high.y), target->height) - top, 0));
}

static void draw(hc_bake_target *target, const solid *shape) {
    hc_vec3 inverse[3];
    for (int i = 0; i < 3; i++) inverse[i] = scaled(shape->axes[i], 1 / dot(shape->axes[i], shape->axes[i]));
    hc_vec3 pixel = scaled(HC_XYZ(length_of(inverse[0]), length_of(inverse[1]), length_of(inverse[2])),
                           shape->center.z / target->focal);
    hc_paint_area area = footprint(target, shape);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            /* Rays start level with the shape, where floats are exact enough for thin parts. */
            hc_vec3 way = {((float)x + 0.5f - target->center.x) / target->focal,
                           (target->center.y - (float)y - 0.5f) / target->focal, 1};
            ray sight = {resolve(inverse, along(scaled(way, shape->center.z), shape->center, -1)),
                         resolve(inverse, way)};
            ray_interval inside = pierce(shape, &sight);
            float depth = shape->center.z + inside.enter;
            int index = y * target->width + x;
            if (inside.enter >= inside.leave || depth >= target->depth[index]) continue;
            hc_vec3 point = along(sight.origin, sight.direction, inside.enter);
            surface_sample spot = examine(target, shape, inverse, point, inside.normal, pixel);
            target->depth[index] = depth;
            target->color[index] = shade(target, shape->color, &spot);
        }
}

static void place(const hc_joint *joint, form kind, hc_vec3 center, hc_vec3 size, float taper,
                  hc_color color) {
    solid shape = {kind,
                   locate(joint, center),
                   {scaled(joint->x, size.x), scaled(joint->y, size.y), scaled(joint->z, size.z)},
                   taper,
                   color};
    draw(joint->target, &shape);
}

void hc_solid_box(const hc_joint *joint, hc_vec3 center, hc_vec3 size, hc_color color) {
    place(joint, BOX, center, size, 1, color);
}

void hc_solid_wedge(const hc_joint *joint, hc_vec3 center, hc_vec3 size, float taper, hc_color color) {
    place(joint, BOX, center, size, taper, color);
}

void hc_solid_egg(const hc_joint *joint, hc_vec3 center, hc_vec3 size, hc_color color) {
    place(joint, BALL, center, size, 1, color);
}

void hc_solid_ball(const hc_joint *joint, hc_vec3 center, float radius, hc_color color) {
    place(joint, BALL, center, HC_XYZ(radius, radius, radius), 1, color);
}

void hc_solid_cone(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float from_radius, float to_radius,
                   hc_color color) {
    hc_vec3 end = locate(joint, to), half = scaled(along(locate(joint, from), end, -1), 0.5f);
    float radius = from_radius * length_of(joint->x);
    hc_vec3 across = unit(cross(half, HC_XYZ(0.31f, 0.17f, 0.93f))), beside = unit(cross(half, across));
    solid shape = {CONE,
                   along(end, half, 1),
                   {scaled(across, radius), half, scaled(beside, radius)},
                   to_radius / from_radius,
                   color};
    draw(joint->target, &shape);
}

void hc_solid_tube(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float radius, hc_color color) {
    hc_solid_cone(joint, from, to, radius, radius, color);
}

void hc_solid_limb(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float radius, hc_color color) {
    hc_solid_tube(joint, from, to, radius, color);
    hc_solid_ball(joint, from, radius, color);
    hc_solid_ball(joint, to, radius, color);
}

/* From 0 between two points of a flare to about 1 on one. */
static float flare_point(hc_vec2 offset, int points) {
    float turns = hc_wrap_degrees(hc_angle_of(offset) + 17) / 360 * (float)points;
    float nearness = 1 - fabsf(2 * (turns - (float)(int)turns) - 1);
    return nearness * nearness * (0.3f + 0.7f * hc_paint_speckle((int)turns, points));
}

void hc_solid_flare(const hc_joint *joint, hc_vec3 center, float radius, int points, hc_color color) {
    hc_bake_target *target = joint->target;
    hc_vec3 heart = locate(joint, center);
    hc_vec2 middle = project(target, heart);
    float size = radius * length_of(joint->x), reach = size * target->focal / heart.z;
    solid card = {.center = heart, .axes = {{size, 0, 0}, {0, size, 0}}, .taper = 1};
    hc_paint_area area = footprint(target, &card);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            hc_vec2 offset = hc_sub(hc_cell_center(x, y), middle);
            float heat = 1 - hc_length(offset) / (reach * (0.48f + 0.52f * flare_point(offset, points)));
            heat *= 0.7f + 0.6f * hc_paint_noise(6 * offset.x / reach, 6 * offset.y / reach, 64);
            int index = y * target->width + x, band = (int)(heat * 5.5f);
            if (heat <= 0 || heart.z >= target->depth[index]) continue;
            hc_color hot = band < 2 ? color : hc_color_mix(hc_paint_tone(color, 1.4f), HC_WHITE, 70);
            if (band == 0) hot = hc_color_multiply(color, HC_RGB(0xFFB8B8));
            target->depth[index] = heart.z;
            target->color[index] = HC_TEXEL(band > 2 ? HC_WHITE : hot, hc_alpha(color));
        }
}

hc_joint hc_bake_begin(hc_bake_target *target, int width, int height, hc_vec2 center, float focal) {
    target->width = width;
    target->height = height;
    target->center = center;
    target->focal = focal;
    target->light = unit(HC_XYZ(-0.5f, 0.68f, -0.56f));
    target->glare = 0;
    target->wear = 0;
    target->unpowered = false;
    for (int i = 0; i < width * height; i++) {
        target->color[i] = 0;
        target->depth[i] = FAR;
    }
    return (hc_joint){target, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

/* Of the lit part at a pixel; FAR if there is none. */
static float lit_depth(const hc_bake_target *target, int x, int y) {
    if (x < 0 || y < 0 || x >= target->width || y >= target->height) return FAR;
    int index = y * target->width + x;
    return hc_alpha(target->color[index]) == HC_TEXEL_LIT ? target->depth[index] : FAR;
}

void hc_bake_finish(hc_bake_target *target, float gap) {
    for (int y = 0; y < target->height; y++)
        for (int x = 0; x < target->width; x++) {
            int index = y * target->width + x;
            hc_color *color = &target->color[index];
            float nearest = hc_minf(hc_minf(lit_depth(target, x - 1, y), lit_depth(target, x + 1, y)),
                                    hc_minf(lit_depth(target, x, y - 1), lit_depth(target, x, y + 1)));
            float limit = target->depth[index] - gap;
            if (!*color && nearest < FAR) *color = HC_RGB(0x10131C);
            else if (hc_alpha(*color) != HC_TEXEL_LIT) continue;
            else if (nearest < limit) *color = hc_paint_tone(*color, 0.58f);
            else if (lit_depth(target, x - 1, y - 2) < limit) *color = hc_paint_tone(*color, 0.8f);
        }
}

hc_paint_area hc_bake_bounds(const hc_bake_target *target) {
    int left = target->width, top = target->height, right = 0, bottom = 0;
    for (int y = 0; y < target->height; y++)
        for (int x = 0; x < target->width; x++) {
            if (!target->color[y * target->width + x]) continue;
            left = hc_mini(left, x);
            right = hc_maxi(right, x + 1);
            top = hc_mini(top, y);
            bottom = y + 1;
        }
    return HC_AREA(left, top, right - left, bottom - top);
}
