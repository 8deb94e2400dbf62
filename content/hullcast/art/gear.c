/* What goes in the pack, besides the supplies in objects.c. Each is also its own icon, so it has a bold
 * outline and a colour of its own. */
#include "content/hullcast/art/models.h"

/* A gun hangs side on. From here, x runs toward its muzzle and y = 0 is its bore. */
static hc_joint on_show(hc_joint base, hc_anim_frame anim) {
    float bob = hc_direction(90 * (float)anim.frame).y;
    return hc_joint_mirror(hc_joint_move(base, 0, 20 + bob, 0), -1);
}

static void handle(const hc_joint *gun, hc_vec3 top, float rake, hc_vec3 size, hc_color color) {
    hc_joint root = hc_joint_roll(hc_joint_move(*gun, top.x, top.y, top.z), rake);
    hc_solid_box(&root, HC_XYZ(0, -size.y, 0), size, color);
}

/* It is deepest at the shoulder. */
static void stock(const hc_joint *gun, float shoulder, float length, hc_color color) {
    hc_joint butt = hc_joint_roll(hc_joint_move(*gun, shoulder, -2.4f, 0), -98);
    hc_solid_wedge(&butt, HC_XYZ(0, -length / 2, 0), HC_XYZ(4, length / 2, 1.5f), 0.5f, color);
    hc_solid_box(&butt, HC_XYZ(0, 0, 0), HC_XYZ(4.2f, 0.9f, 1.8f), HC_BLUED);
}

void hc_model_rifle(hc_joint base, hc_anim_frame anim) {
    hc_joint gun = on_show(base, anim);
    stock(&gun, -22, 12, HC_CERAMIC);
    handle(&gun, HC_XYZ(-7, -2, 0), 18, HC_XYZ(1.7f, 4, 1.3f), HC_DARK_STEEL);
    handle(&gun, HC_XYZ(1, -2, 0), -12, HC_XYZ(2.2f, 5, 1.3f), HC_ORANGE);
    hc_solid_box(&gun, HC_XYZ(2, -0.6f, 0), HC_XYZ(13, 3, 2), HC_CERAMIC);
    hc_solid_box(&gun, HC_XYZ(-2, -0.4f, 2), HC_XYZ(5, 0.9f, 0.3f), HC_CYAN_LIGHT);
    hc_solid_box(&gun, HC_XYZ(6, -0.6f, 0), HC_XYZ(1, 3.2f, 2.2f), HC_ORANGE);
    hc_solid_tube(&gun, HC_XYZ(15, 0, 0), HC_XYZ(23, 0, 0), 1.1f, HC_CHROME);
    hc_solid_tube(&gun, HC_XYZ(20, 0, 0), HC_XYZ(23.5f, 0, 0), 1.7f, HC_DARK_STEEL);
    hc_solid_box(&gun, HC_XYZ(-3, 3, 0), HC_XYZ(2, 1, 1), HC_BLUED);
    hc_solid_tube(&gun, HC_XYZ(-8, 5.4f, 0), HC_XYZ(3, 5.4f, 0), 1.7f, HC_STEEL);
    hc_solid_box(&gun, HC_XYZ(3.5f, 5.4f, 0), HC_XYZ(0.8f, 1.6f, 1.6f), HC_CYAN_LIGHT);
}

void hc_model_pistol(hc_joint base, hc_anim_frame anim) {
    hc_joint gun = on_show(base, anim);
    handle(&gun, HC_XYZ(-10, -1, 0), 16, HC_XYZ(2.7f, 5.6f, 1.4f), HC_DARK_STEEL);
    hc_solid_box(&gun, HC_XYZ(-5.5f, 0, 0), HC_XYZ(8.5f, 2.3f, 1.7f), HC_CERAMIC);
    hc_solid_box(&gun, HC_XYZ(-5, -3, 0), HC_XYZ(7, 0.9f, 1.5f), HC_DARK_STEEL);
    hc_solid_box(&gun, HC_XYZ(-5.5f, -7, 0), HC_XYZ(3, 0.55f, 0.6f), HC_STEEL);
    hc_solid_box(&gun, HC_XYZ(-2.8f, -5.5f, 0), HC_XYZ(0.55f, 1.8f, 0.6f), HC_STEEL);
    hc_solid_box(&gun, HC_XYZ(-7, 0, 1.7f), HC_XYZ(4, 0.6f, 0.3f), HC_GREEN_LIGHT);
    for (int x = -12; x < 3; x += 13)
        hc_solid_box(&gun, HC_XYZ(x, 2.8f, 0), HC_XYZ(0.7f, 0.7f, 0.7f), HC_GREEN_LIGHT);
    hc_solid_tube(&gun, HC_XYZ(3, 0, 0), HC_XYZ(15, 0, 0), 2.5f, HC_DARK_STEEL);
    hc_solid_tube(&gun, HC_XYZ(4.5f, 0, 0), HC_XYZ(6.5f, 0, 0), 2.6f, HC_ORANGE);
}

void hc_model_shotgun(hc_joint base, hc_anim_frame anim) {
    hc_joint gun = on_show(base, anim);
    stock(&gun, -22, 13, HC_RUST);
    handle(&gun, HC_XYZ(-8, -2, 0), 24, HC_XYZ(1.8f, 3.6f, 1.3f), HC_RUST);
    hc_solid_box(&gun, HC_XYZ(-4, -0.8f, 0), HC_XYZ(7, 3.2f, 2.2f), HC_STEEL);
    for (int x = -8; x < 1; x += 3)
        hc_solid_box(&gun, HC_XYZ(x, -0.8f, 2.2f), HC_XYZ(0.8f, 1.6f, 0.4f), HC_RED_LIGHT);
    hc_solid_tube(&gun, HC_XYZ(3, 0.8f, 0), HC_XYZ(23, 0.8f, 0), 1.7f, HC_CHROME);
    hc_solid_tube(&gun, HC_XYZ(3, -2.4f, 0), HC_XYZ(21, -2.4f, 0), 1.4f, HC_DARK_STEEL);
    hc_solid_box(&gun, HC_XYZ(11.5f, -3, 0), HC_XYZ(5.5f, 2.2f, 2.2f), HC_RUST);
    hc_solid_box(&gun, HC_XYZ(21, 3, 0), HC_XYZ(0.8f, 0.8f, 0.8f), HC_AMBER_LIGHT);
}

static void sound_ring(const hc_joint *source, float radius, hc_color color) {
    for (int degrees = -56; degrees <= 56; degrees += 8) {
        hc_joint spoke = hc_joint_roll(*source, (float)degrees);
        hc_solid_box(&spoke, HC_XYZ(0, radius, 0), HC_XYZ(0.08f * radius, 0.7f, 0.2f), color);
    }
}

void hc_model_noisemaker(hc_joint base, hc_anim_frame anim) {
    static const hc_color FADE[] = {HC_LAMP, HC_SIGNAL(0xD0D0D0), HC_SIGNAL(0x989898)};
    hc_solid_cone(&base, HC_XYZ(0, 2, 0), HC_XYZ(0, 0, 0), 9, 7.5f, HC_DARK_STEEL);
    hc_solid_tube(&base, HC_XYZ(0, 2, 0), HC_XYZ(0, 6, 0), 9, HC_HAZARD);
    hc_solid_cone(&base, HC_XYZ(0, 6, 0), HC_XYZ(0, 7.5f, 0), 9, 6.5f, HC_CHROME);
    hc_solid_egg(&base, HC_XYZ(0, 7.5f, 0), HC_XYZ(4, 4.4f, 4), HC_LAMP);
    for (int slot = -2; slot <= 2; slot++) {
        hc_joint side = hc_joint_yaw(base, 24 * (float)slot);
        hc_solid_box(&side, HC_XYZ(0, 4, 8.8f), HC_XYZ(0.7f, 1.4f, 0.4f), HC_SOOT);
    }
    hc_joint source = hc_joint_move(base, 0, 9, 0);
    for (int ring = 0; ring < anim.frame; ring++) sound_ring(&source, 9 + 6 * (float)ring, FADE[ring]);
}

void hc_model_core(hc_joint base, hc_anim_frame anim) {
    hc_solid_tube(&base, HC_XYZ(0, 8, 0), HC_XYZ(0, 30, 0), 9.5f, HC_SIGNAL(0xC8C8C8));
    for (int band = 0; band < 3; band++) {
        float y = 8 + 7.2f * ((float)band + (float)anim.frame / HC_POSE_FRAMES);
        hc_solid_tube(&base, HC_XYZ(0, y, 0), HC_XYZ(0, y + 2.4f, 0), 9.8f, HC_LAMP);
    }
    hc_solid_flare(&base, HC_XYZ(0, 17, 10.5f), 7 + (float)(anim.frame % 2), 4, HC_GLOW(0xC8F8FF));
    hc_solid_cone(&base, HC_XYZ(0, 0, 0), HC_XYZ(0, 5, 0), 14, 13, HC_DARK_STEEL);
    hc_solid_tube(&base, HC_XYZ(0, 5, 0), HC_XYZ(0, 8, 0), 12.5f, HC_HAZARD);
    hc_solid_tube(&base, HC_XYZ(0, 30, 0), HC_XYZ(0, 33, 0), 12.5f, HC_HAZARD);
    hc_solid_cone(&base, HC_XYZ(0, 33, 0), HC_XYZ(0, 36, 0), 13, 9, HC_STEEL);
    hc_solid_limb(&base, HC_XYZ(-5, 39.5f, 0), HC_XYZ(5, 39.5f, 0), 1.2f, HC_CHROME);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(base, side);
        hc_solid_tube(&half, HC_XYZ(6.5f, 35, 0), HC_XYZ(5, 39.5f, 0), 1.1f, HC_CHROME);
        hc_solid_tube(&half, HC_XYZ(10, 7, 6), HC_XYZ(10, 31, 6), 1.5f, HC_CHROME);
    }
}
