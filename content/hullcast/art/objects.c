/* Pickups, scenery and effects. Each is seen from the front only. */
#include "content/hullcast/art/models.h"

void hc_model_medkit(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    const hc_color shell = HC_RGB(0xF2F2EA), trim = HC_RGB(0x2C9C7C);
    hc_joint kit = hc_joint_yaw(base, 22);
    hc_solid_box(&kit, HC_XYZ(0, 8.5f, 0), HC_XYZ(12.5f, 8, 5), shell);
    hc_solid_box(&kit, HC_XYZ(0, 8.5f, 0), HC_XYZ(12.8f, 8.3f, 0.5f), HC_GUNMETAL);
    hc_solid_tube(&kit, HC_XYZ(0, 8.5f, 5), HC_XYZ(0, 8.5f, 5.3f), 6.4f, HC_RGB(0x1C5A4C));
    hc_solid_box(&kit, HC_XYZ(0, 8.5f, 5.3f), HC_XYZ(4.6f, 1.5f, 0.3f), HC_GREEN_LIGHT);
    hc_solid_box(&kit, HC_XYZ(0, 8.5f, 5.3f), HC_XYZ(1.5f, 4.6f, 0.3f), HC_GREEN_LIGHT);
    hc_solid_limb(&kit, HC_XYZ(-4.5f, 19.5f, 0), HC_XYZ(4.5f, 19.5f, 0), 1.1f, HC_GUNMETAL);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(kit, side);
        hc_solid_box(&half, HC_XYZ(10, 8.5f, 0), HC_XYZ(1.4f, 8.5f, 5.5f), trim);
        hc_solid_tube(&half, HC_XYZ(5, 16, 0), HC_XYZ(4.5f, 19.5f, 0), 0.9f, HC_CHROME);
    }
}

void hc_model_ammo(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    hc_joint tin = hc_joint_yaw(base, -24);
    hc_solid_box(&tin, HC_XYZ(0, 5.5f, 0), HC_XYZ(11.5f, 5.5f, 5), HC_RGB(0x74854A));
    hc_solid_box(&tin, HC_XYZ(0, 10.5f, 0), HC_XYZ(12.2f, 1, 5.6f), HC_GUNMETAL);
    hc_solid_box(&tin, HC_XYZ(0, 0.8f, 0), HC_XYZ(12.2f, 0.8f, 5.6f), HC_GUNMETAL);
    hc_solid_box(&tin, HC_XYZ(0, 5.5f, 5), HC_XYZ(7.5f, 2.6f, 0.3f), HC_SOOT);
    for (int x = -8; x <= 8; x += 4) {
        hc_solid_tube(&tin, HC_XYZ(x, 11, 1), HC_XYZ(x, 17, 1), 1.7f, HC_RGB(0xE8B848));
        hc_solid_cone(&tin, HC_XYZ(x, 17, 1), HC_XYZ(x, 21.5f, 1), 1.5f, 0.4f, HC_RGB(0xD87848));
        hc_solid_box(&tin, HC_XYZ(0.68f * (float)x, 5.5f, 5.3f), HC_XYZ(0.9f, 1.6f, 0.2f), HC_AMBER_LIGHT);
    }
}

void hc_model_key(hc_joint base, hc_anim_frame anim) {
    hc_vec2 sway = hc_direction(90 * (float)anim.frame);
    hc_joint card = hc_joint_roll(hc_joint_yaw(hc_joint_move(base, 0, 20 + sway.y, 0), 18 * sway.x), -12);
    hc_solid_box(&card, HC_XYZ(0, 0, -0.3f), HC_XYZ(11.5f, 8, 0.6f), HC_CHROME);
    hc_solid_box(&card, HC_XYZ(0, 0, 0), HC_XYZ(10.7f, 7.2f, 0.6f), HC_SIGNAL(0xF0F0F0));
    hc_solid_box(&card, HC_XYZ(0, 4, 0.3f), HC_XYZ(10.7f, 1.3f, 0.5f), HC_SIGNAL(0x383838));
    hc_solid_box(&card, HC_XYZ(6, -2.4f, 0.3f), HC_XYZ(2.6f, 2.4f, 0.5f), HC_SIGNAL(0x585858));
    hc_solid_box(&card, HC_XYZ(6, -2.4f, 0.4f), HC_XYZ(1.8f, 1.6f, 0.5f), HC_WARM_LIGHT);
    for (int y = -4; y < 0; y += 3)
        hc_solid_box(&card, HC_XYZ(-3.5f, y, 0.3f), HC_XYZ(4.5f, 0.5f, 0.5f), HC_SIGNAL(0x808080));
}

/* Three ingots. */
void hc_model_salvage(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    hc_joint pile = hc_joint_yaw(base, 16);
    for (int i = -1; i <= 1; i++) {
        hc_joint ingot = hc_joint_move(pile, 6.8f * (float)i, i ? 3.6f : 10.8f, 0);
        hc_solid_wedge(&ingot, HC_XYZ(0, 0, 0), HC_XYZ(4.6f, 3.6f, 7), 1.35f, HC_RGB(0xFFC840));
        hc_solid_box(&ingot, HC_XYZ(0, -0.2f, 8.2f), HC_XYZ(2.6f, 0.9f, 0.5f), HC_GLOW(0xFFF0A0));
    }
    hc_solid_flare(&pile, HC_XYZ(4.5f, 15, 9), 4.5f, 4, HC_GLOW(0xFFE070));
}

void hc_model_barrel(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    const hc_color paint = HC_RGB(0x3F9490);
    hc_solid_tube(&base, HC_XYZ(0, 0, 0), HC_XYZ(0, 42, 0), 14, paint);
    hc_solid_tube(&base, HC_XYZ(0, 14, 0), HC_XYZ(0, 29, 0), 14.2f, HC_HAZARD);
    for (int y = 0; y < 45; y += 14)
        hc_solid_tube(&base, HC_XYZ(0, y, 0), HC_XYZ(0, y + 2, 0), 15, y % 42 ? paint : HC_DARK_STEEL);
    hc_solid_tube(&base, HC_XYZ(6, 43, 3), HC_XYZ(6, 45.5f, 3), 2.6f, HC_CHROME);
    hc_joint label = hc_joint_roll(hc_joint_move(base, 0, 22, 14), 45);
    hc_solid_box(&label, HC_XYZ(0, 0, 0), HC_XYZ(3.6f, 3.6f, 0.4f), HC_SOOT);
    hc_solid_box(&label, HC_XYZ(0, 0, 0.2f), HC_XYZ(1.5f, 1.5f, 0.4f), HC_HAZARD);
}

void hc_model_plant(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    hc_solid_cone(&base, HC_XYZ(0, 13, 0), HC_XYZ(0, 0, 0), 9, 6.5f, HC_RGB(0xDAD6C8));
    hc_solid_tube(&base, HC_XYZ(0, 12, 0), HC_XYZ(0, 14.5f, 0), 9.8f, HC_RUST);
    hc_solid_tube(&base, HC_XYZ(0, 14, 0), HC_XYZ(0, 14.7f, 0), 8, HC_RGB(0x40302A));
    for (int i = 0; i < 13; i++) {
        const float golden_angle = 137.5f;
        float age = (float)i / 12, stalk = hc_lerp(20, 9, age);
        hc_joint stem = hc_joint_yaw(hc_joint_move(base, 0, 14, 0), golden_angle * (float)i);
        stem = hc_joint_pitch(stem, hc_lerp(-4, -42, age));
        hc_joint leaf = hc_joint_pitch(hc_joint_move(stem, 0, stalk, 0), hc_lerp(-12, -60, age));
        hc_color green = hc_color_mix(HC_RGB(0x8CD458), HC_RGB(0x2F9450), (int)(256 * age));
        hc_solid_tube(&stem, HC_XYZ(0, 0, 0), HC_XYZ(0, stalk, 0), 0.55f, green);
        hc_solid_egg(&leaf, HC_XYZ(0, 6, 0), HC_XYZ(3.6f, 7.5f, 1.3f), green);
    }
}

/* An arrow that points at the floor, inside a turning ring of lights. */
static void padlock(const hc_joint *base) {
    hc_solid_box(base, HC_XYZ(0, 35, 0), HC_XYZ(12, 9, 1), HC_LAMP);
    hc_solid_ball(base, HC_XYZ(0, 37, 1), 2.8f, HC_GLOW(0x180808));
    hc_solid_box(base, HC_XYZ(0, 32.5f, 1), HC_XYZ(1.2f, 3, 1), HC_GLOW(0x180808));
    for (int degrees = 0; degrees <= 180; degrees += 15) {
        hc_vec2 out = hc_direction((float)degrees);
        hc_solid_ball(base, HC_XYZ(7.5f * out.x, 45 + 10 * out.y, 0), 2.2f, HC_GLOW(0xE8E0D8));
    }
}

/* In a lockdown it is off, and a padlock takes the place of its arrow. */
void hc_model_beacon(hc_joint base, hc_anim_frame anim) {
    float bob = 1.5f * hc_direction(90 * (float)anim.frame).y;
    hc_joint arrow = hc_joint_move(base, 0, 36 + bob, 0),
             ring = hc_joint_pitch(hc_joint_move(base, 0, 16, 0), -16);
    if (anim.pose == HC_POSE_OFF) padlock(&base);
    for (int i = 0; i < 6 && anim.pose != HC_POSE_OFF; i++) {
        static const hc_color FADE[] = {HC_LAMP, HC_SIGNAL(0xC4C4C4), HC_SIGNAL(0x888888)};
        hc_joint wing =
            hc_joint_roll(hc_joint_move(hc_joint_mirror(arrow, i % 2 * 2 - 1), 0, i / 2 * 10 - 8, 0), -42);
        hc_solid_box(&wing, HC_XYZ(6.5f, 0, 0), HC_XYZ(8.5f, 2, 0.3f), FADE[i / 2]);
    }
    for (int i = 0; i < 10; i++) {
        hc_joint spoke = hc_joint_yaw(ring, 36 * (float)i + 9 * (float)anim.frame);
        hc_solid_box(&spoke, HC_XYZ(0, 0, 21), HC_XYZ(4, 0.8f, 0.8f), HC_LAMP);
    }
}

void hc_model_bolt(hc_joint base, hc_anim_frame anim) {
    hc_solid_flare(&base, HC_XYZ(0, 10, 0), 10, 13 + anim.frame, HC_GLOW(0xFF3828));
    hc_solid_egg(&base, HC_XYZ(0, 10, 0), HC_XYZ(6.4f, 6.4f, 1), HC_GLOW(0xFF5030));
    hc_solid_egg(&base, HC_XYZ(0, 10, 1), HC_XYZ(5.4f, 5.4f, 1), HC_GLOW(0xFF8840));
    hc_solid_flare(&base, HC_XYZ(0, 10, 5), 8, 11 - anim.frame, HC_GLOW(0xFFC070));
}

void hc_model_spark(hc_joint base, hc_anim_frame anim) {
    static const float FLASH[HC_POSE_FRAMES] = {9, 6.5f, 2.5f, 0};
    float age = (float)anim.frame;
    if (FLASH[anim.frame] > 0)
        hc_solid_flare(&base, HC_XYZ(0, 15, 1), FLASH[anim.frame], 6 + anim.frame, HC_FIRE);
    for (int i = 0; i < 9; i++) {
        hc_joint streak = hc_joint_roll(hc_joint_move(base, 0, 15 - 0.3f * age * age, 0),
                                        40 * (float)i + 25 * hc_paint_speckle(i, 5));
        float tip = (7 + 1.7f * age) * (0.6f + 0.4f * hc_paint_speckle(i, 2));
        hc_solid_cone(&streak, HC_XYZ(0, tip, 0), HC_XYZ(0, tip - 4 + age, 0), 0.55f, 0.25f,
                      anim.frame < 2 ? HC_WARM_LIGHT : HC_FIRE);
    }
}
