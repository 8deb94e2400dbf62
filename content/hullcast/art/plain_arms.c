/* A sword, a wand and its orb, a carbine and a puff of dust, for levels whose weapons and enemies have no
 * pictures yet. */
#include "content/hullcast/art/models.h"

#define BRASS HC_RGB(0xC8A048)
#define LEATHER HC_RGB(0x6A4428)
#define WOOD HC_RGB(0x8A5C34)
#define CLOTH HC_RGB(0x4C4660)
#define GEM HC_GLOW(0x58C8FF)

/* Here and in the next, z runs from the middle of the grip to the tip, and a blade's edges face up and down.
 */
static void sword(const hc_joint *grip, float girth) {

    hc_solid_tube(grip, HC_XYZ(0, 0, -6), HC_XYZ(0, 0, 5), 1.3f * girth, LEATHER);
    hc_solid_ball(grip, HC_XYZ(0, 0, -7), 2 * girth, BRASS);
    hc_solid_limb(grip, HC_XYZ(0, -7, 5.5f), HC_XYZ(0, 7, 5.5f), 1.1f * girth, BRASS);
    hc_solid_box(grip, HC_XYZ(0, 0, 26), HC_XYZ(0.3f, 2.1f * girth, 20), HC_CHROME);
    hc_solid_box(grip, HC_XYZ(0, 0, 24), HC_XYZ(0.36f, 0.5f * girth, 17), HC_STEEL);
    hc_joint upright = hc_joint_yaw(hc_joint_pitch(hc_joint_move(*grip, 0, 0, 49.5f), 90), 90);
    hc_solid_wedge(&upright, HC_XYZ(0, 0, 0), HC_XYZ(2.1f * girth, 3.5f, 0.3f), 0.05f, HC_CHROME);
}

static void wand(const hc_joint *grip, float girth) {
    hc_solid_cone(grip, HC_XYZ(0, 0, -7), HC_XYZ(0, 0, 30), 1.4f * girth, 0.9f * girth, WOOD);
    hc_solid_tube(grip, HC_XYZ(0, 0, 6), HC_XYZ(0, 0, 7.5f), 1.6f * girth, BRASS);
    hc_solid_cone(grip, HC_XYZ(0, 0, 31), HC_XYZ(0, 0, 27), 2.1f * girth, 1 * girth, BRASS);
    hc_solid_egg(grip, HC_XYZ(0, 0, 34), HC_XYZ(2.3f * girth, 2.3f * girth, 4), GEM);
    hc_solid_ball(grip, HC_XYZ(-0.9f * girth, 1.1f * girth, 33), 1.1f * girth, HC_GLOW(0xE0F6FF));
}

/* From the breech. */
static void carbine(const hc_joint *gun, float girth) {
    hc_solid_box(gun, HC_XYZ(0, -4, -16), HC_XYZ(1.8f, 3.4f * girth, 10), WOOD);
    hc_solid_limb(gun, HC_XYZ(0, -2.4f, -8), HC_XYZ(0, -1.8f, 50), 2.2f * girth, WOOD);
    hc_solid_tube(gun, HC_XYZ(0, 0.4f, 6), HC_XYZ(0, 0.4f, 22), 1.7f * girth, HC_BLUED);
    hc_solid_tube(gun, HC_XYZ(0, 0.6f, 22), HC_XYZ(0, 0.6f, 70), 1.1f * girth, HC_DARK_STEEL);
    hc_solid_limb(gun, HC_XYZ(-1.4f, 1, 11), HC_XYZ(-3.6f, 0, 10), 0.55f, HC_CHROME);
    hc_solid_box(gun, HC_XYZ(0, 2.2f, 24), HC_XYZ(0.9f, 0.5f, 0.5f), HC_BLUED);
    hc_solid_box(gun, HC_XYZ(0, 2.2f, 68), HC_XYZ(0.3f, 0.9f, 0.6f), BRASS);
    for (int z = 30; z < 50; z += 17)
        hc_solid_tube(gun, HC_XYZ(0, -1.1f, z), HC_XYZ(0, -1.1f, z + 1.4f), 3 * girth, BRASS);
}

static void fist(const hc_joint *grip) {
    hc_solid_egg(grip, HC_XYZ(1.6f, -1, -0.6f), HC_XYZ(2.8f, 3.2f, 4.4f), LEATHER);
    for (int finger = 0; finger < 4; finger++) {
        float z = 2.1f * (float)finger - 3.6f;
        hc_solid_limb(grip, HC_XYZ(1.4f, 1.9f, z), HC_XYZ(-1.8f, 1.2f, z), 1.15f, LEATHER);
    }
    hc_solid_limb(grip, HC_XYZ(0.4f, -2.6f, 0.5f), HC_XYZ(-1.8f, -0.8f, 3.2f), 1.1f, LEATHER);
    hc_solid_cone(grip, HC_XYZ(12, -18, -14), HC_XYZ(2.8f, -3.6f, -2.6f), 4.6f, 3, CLOTH);
}

void hc_model_held_blade(const hc_joint *eye, int frame) {
    static const struct {
        hc_vec3 place;
        float yaw, pitch, roll;
    } SWING[HC_WEAPON_FRAMES] = {{{15, -19, 44}, -2, 32, 60},
                                 {{8, -16, 44}, -16, 18, 80},
                                 {{-3, -19, 44}, -28, 4, 95},
                                 {{9, -22, 44}, -12, 18, 70}};
    hc_joint grip = hc_joint_move(*eye, SWING[frame].place.x, SWING[frame].place.y, SWING[frame].place.z);
    grip = hc_joint_pitch(hc_joint_yaw(grip, SWING[frame].yaw), SWING[frame].pitch);
    hc_joint turned = hc_joint_roll(grip, SWING[frame].roll);
    sword(&turned, 1);
    fist(&grip);
}

void hc_model_held_wand(const hc_joint *eye, int frame) {
    static const float THRUST[HC_WEAPON_FRAMES] = {0, 1, 0.7f, 0.3f};
    hc_joint grip =
        hc_joint_move(*eye, 14 - 2 * THRUST[frame], -19 + 2 * THRUST[frame], 44 + 3 * THRUST[frame]);
    grip = hc_joint_pitch(hc_joint_yaw(grip, -8), 24 - 8 * THRUST[frame]);
    wand(&grip, 1);
    fist(&grip);
    if (frame == 1) hc_solid_flare(&grip, HC_XYZ(0, 0, 38), 9, 11, GEM);
}

void hc_model_held_carbine(const hc_joint *gun, int frame) {
    (void)frame;
    carbine(gun, 1);
    hc_solid_egg(gun, HC_XYZ(-1.6f, -4.4f, 39), HC_XYZ(2.8f, 2.6f, 5), LEATHER);
    for (int finger = 0; finger < 4; finger++) {
        float z = 2.3f * (float)finger + 36;
        hc_solid_limb(gun, HC_XYZ(-3.2f, -3.6f, z), HC_XYZ(-2.2f, -0.4f, z + 1), 1.1f, LEATHER);
    }
    hc_solid_cone(gun, HC_XYZ(-16, -16, 20), HC_XYZ(-3, -6, 35), 4.6f, 2.9f, CLOTH);
}

/* It hangs side on and aslant, with `middle` along it at the centre. */
static hc_joint on_show(hc_joint base, hc_anim_frame anim, float middle, float size) {
    hc_joint center = hc_joint_move(base, 0, 24 + hc_direction(90 * (float)anim.frame).y, 0);
    return hc_joint_move(hc_joint_scale(hc_joint_pitch(hc_joint_yaw(center, -90), 30), size), 0, 0, -middle);
}

void hc_model_blade(hc_joint base, hc_anim_frame anim) {
    hc_joint grip = on_show(base, anim, 22, 0.78f);
    sword(&grip, 1.4f);
}

void hc_model_wand(hc_joint base, hc_anim_frame anim) {
    hc_joint grip = on_show(base, anim, 15, 0.9f);
    wand(&grip, 1.5f);
}

void hc_model_carbine(hc_joint base, hc_anim_frame anim) {
    hc_joint gun = on_show(base, anim, 22, 0.52f);
    carbine(&gun, 1.5f);
}

void hc_model_orb(hc_joint base, hc_anim_frame anim) {
    hc_solid_flare(&base, HC_XYZ(0, 10, 0), 9, 9 + anim.frame, HC_GLOW(0x3890FF));
    hc_solid_egg(&base, HC_XYZ(0, 10, 1), HC_XYZ(5, 5, 1), GEM);
    hc_solid_flare(&base, HC_XYZ(0, 10, 5), 6, 8 - anim.frame, HC_GLOW(0xC0ECFF));
}

void hc_model_puff(hc_joint base, hc_anim_frame anim) {
    static const float SIZES[HC_POSE_FRAMES] = {2.6f, 2.8f, 1.9f, 1};
    float age = (float)anim.frame;
    for (int i = 0; i < 8; i++) {
        hc_vec2 out = hc_scale(hc_direction(45 * (float)i + 30 * hc_paint_speckle(i, 3)),
                               (3 + 2.6f * age) * (0.6f + 0.4f * hc_paint_speckle(i, 7)));
        hc_solid_ball(&base, HC_XYZ(out.x, 15 + out.y, 0),
                      SIZES[anim.frame] * (0.7f + 0.3f * hc_paint_speckle(i, 1)),
                      i % 2 ? HC_GLOW(0xB8B0A4) : HC_GLOW(0x8C857C));
    }
}
