/* Solid shapes, drawn as pixel art. A model function places boxes, balls and tubes on a chain of
 * joints, and each is ray-cast into a target with a depth buffer.
 *
 * A model faces +z, with y up and x to its own right. Angles are degrees. */
#ifndef HC_CONTENT_HULLCAST_ART_SOLID_H
#define HC_CONTENT_HULLCAST_ART_SOLID_H

#include "content/hullcast/art/paint.h"

typedef struct hc_vec3 {
    float x, y, z;
} hc_vec3;

#define HC_XYZ(x, y, z) ((hc_vec3){x, y, z})

enum { HC_BAKE_PIXELS = 240 * 128 };

/* What a model is rendered into. The eye is at the origin and looks along +z. */
typedef struct hc_bake_target {
    int width, height;
    hc_vec2 center;                 /* the pixel straight ahead of the eye */
    float focal;                    /* pixels */
    hc_vec3 light;                  /* toward the key light */
    hc_color glare;                 /* added to lit faces that look ahead and up, as from a muzzle flash */
    float wear;                     /* how mottled lit faces are, from 0 to 1 */
    bool unpowered;                 /* lamps are dark, and the paint is scorched */
    hc_color color[HC_BAKE_PIXELS]; /* row by row */
    float depth[HC_BAKE_PIXELS];
} hc_bake_target;

/* A transform into the eye's space: an origin and three axes of one length. */
typedef struct hc_joint {
    hc_bake_target *target;
    hc_vec3 origin, x, y, z;
} hc_joint;

/* Clears the pixels, and returns the eye's own joint. */
hc_joint hc_bake_begin(hc_bake_target *target, int width, int height, hc_vec2 center, float focal);

/* Adds creases, contact shadows and the outline. Parts further apart than `gap` count as separate. */
void hc_bake_finish(hc_bake_target *target, float gap);

/* The least area that holds all that was drawn. */
hc_paint_area hc_bake_bounds(const hc_bake_target *target);

hc_joint hc_joint_move(hc_joint joint, float x, float y, float z);
hc_joint hc_joint_scale(hc_joint joint, float factor);
hc_joint hc_joint_pitch(hc_joint joint, float degrees); /* the nose goes up */
hc_joint hc_joint_yaw(hc_joint joint, float degrees);   /* the nose goes right */
hc_joint hc_joint_roll(hc_joint joint, float degrees);  /* the top goes right */

/* The same place with right and left exchanged if `side` is -1, for parts that come in pairs. */
hc_joint hc_joint_mirror(hc_joint joint, int side);

/* Sizes are from the centre to a face. A wedge is a box whose bottom is `taper` times its top. */
void hc_solid_box(const hc_joint *joint, hc_vec3 center, hc_vec3 size, hc_color color);
void hc_solid_wedge(const hc_joint *joint, hc_vec3 center, hc_vec3 size, float taper, hc_color color);
void hc_solid_egg(const hc_joint *joint, hc_vec3 center, hc_vec3 size, hc_color color);
void hc_solid_ball(const hc_joint *joint, hc_vec3 center, float radius, hc_color color);

/* A limb is a tube with round ends. */
void hc_solid_cone(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float from_radius, float to_radius,
                   hc_color color);
void hc_solid_tube(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float radius, hc_color color);
void hc_solid_limb(const hc_joint *joint, hc_vec3 from, hc_vec3 to, float radius, hc_color color);

/* A flat star of fire that faces the eye, white in the middle and `color` at the tips. */
void hc_solid_flare(const hc_joint *joint, hc_vec3 center, float radius, int points, hc_color color);

#endif
