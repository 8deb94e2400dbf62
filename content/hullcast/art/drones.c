/* The robots that run on four legs, or on none. */
#include "content/hullcast/art/models.h"

static void hound_leg(const hc_joint *hip, hc_vec2 step, float crouch, hc_color armour) {
    float lift = hc_maxf(step.y, 0), bend = crouch + 24 * lift;
    hc_joint thigh = hc_joint_pitch(hc_joint_roll(*hip, -10), 30 * step.x - bend);
    hc_joint shin = hc_joint_pitch(hc_joint_move(thigh, 0, -12, 0), 2 * bend);
    hc_solid_tube(hip, HC_XYZ(-2, 0, 0), HC_XYZ(2.6f, 0, 0), 3.6f, HC_GUNMETAL);
    hc_solid_wedge(&thigh, HC_XYZ(0.6f, -5, 0), HC_XYZ(2.4f, 6.5f, 3.6f), 0.6f, armour);
    hc_solid_ball(&shin, HC_XYZ(0, 0, 0), 2, HC_GUNMETAL);
    hc_solid_cone(&shin, HC_XYZ(0, 0, 0), HC_XYZ(0, -12, 0), 1.7f, 1.1f, HC_CHROME);
    hc_solid_egg(&shin, HC_XYZ(0, -12, 0.6f), HC_XYZ(2.2f, 1.8f, 2.8f), HC_GUNMETAL);
}

static void hound_head(const hc_joint *head, float gape, hc_color armour) {
    hc_joint snout = hc_joint_pitch(*head, 0.4f * gape),
             jaw = hc_joint_pitch(hc_joint_move(*head, 0, -3, 0), -gape);
    hc_solid_wedge(&snout, HC_XYZ(0, 1.5f, 1), HC_XYZ(4.4f, 3.4f, 4.4f), 1.25f, armour);
    hc_solid_wedge(&snout, HC_XYZ(0, -0.5f, 8), HC_XYZ(2.8f, 1.5f, 4), 1.2f, armour);
    hc_solid_box(&snout, HC_XYZ(0, 2.4f, 4.6f), HC_XYZ(4.9f, 1.2f, 1.8f), HC_LAMP);
    hc_solid_box(&jaw, HC_XYZ(0, -1, 5.5f), HC_XYZ(3, 1, 5.5f), HC_GUNMETAL);
    if (gape > 20) hc_solid_ball(head, HC_XYZ(0, -3, 3), 2.6f, HC_RED_LIGHT);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(snout, side);
        hc_solid_cone(&half, HC_XYZ(3.4f, 4, -1), HC_XYZ(5.4f, 10, -4), 2, 0.4f, HC_GUNMETAL);
        hc_solid_cone(&half, HC_XYZ(2.4f, -1.5f, 11.5f), HC_XYZ(2.4f, -5.5f, 11.5f), 1.1f, 0.3f, HC_WHITE);
    }
}

void hc_model_hound(hc_joint base, hc_anim_frame anim) {
    const hc_color armour = HC_RGB(0xF2BC2A);
    bool wary = hc_anim_on_guard(anim), leaps = hc_anim_strikes(anim);
    float fall = hc_anim_fall(anim), crouch = anim.pose == HC_POSE_ATTACK && !leaps ? 58 : wary ? 42 : 26;
    hc_joint body = hc_joint_move(hc_joint_yaw(base, 40 * fall), -8 * fall, hc_lerp(23, 9, fall), -2);
    body = hc_joint_pitch(hc_joint_roll(body, -84 * fall), leaps ? 26 : wary ? -5 : 0);
    hc_solid_tube(&body, HC_XYZ(0, 0, -14), HC_XYZ(0, 2, 17), 3.8f, HC_GUNMETAL);
    hc_solid_wedge(&body, HC_XYZ(0, 1.5f, 6), HC_XYZ(8.2f, 5.8f, 8), 0.7f, armour);
    hc_solid_wedge(&body, HC_XYZ(0, 1.5f, -12), HC_XYZ(5.4f, 4, 5), 0.75f, armour);
    for (int z = 2; z < 12; z += 5)
        hc_solid_box(&body, HC_XYZ(0, 5.5f, z), HC_XYZ(8.4f, 2.1f, 1), HC_RGB(0x2C303C));
    hc_solid_box(&body, HC_XYZ(0, 1.6f, 6), HC_XYZ(7.7f, 0.8f, 6), HC_DIM_LAMP);
    hc_solid_box(&body, HC_XYZ(0, 0.5f, -17), HC_XYZ(3, 1.2f, 0.6f), HC_VENT_GLOW);
    hc_vec3 tail = wary ? HC_XYZ(0, 13, -21) : HC_XYZ(0, 8, -25);
    hc_solid_cone(&body, HC_XYZ(0, 3, -16), tail, 1.5f, 0.7f, HC_GUNMETAL);
    hc_solid_ball(&body, tail, 2.2f, HC_LAMP);
    hc_joint head = hc_joint_pitch(hc_joint_move(body, 0, wary ? 2 : 6, 18), leaps ? -22 : 0);
    hound_head(&head, leaps ? 48 : wary ? 22 : 2, armour);
    for (int leg = 0; leg < 4; leg++) {
        int side = leg % 2 * 2 - 1, end = leg / 2 * 2 - 1;
        hc_joint hip = hc_joint_move(hc_joint_mirror(body, side), 8, -1, 11 * (float)end - 1);
        hc_vec2 step = leaps ? (hc_vec2){1.5f * (float)end, 0} : hc_anim_stride(anim, side * end);
        hound_leg(&hip, step, crouch, armour);
    }
}

/* Bobs and leans as it flies, and tumbles as it falls. */
static hc_joint hover(hc_joint base, hc_anim_frame anim, float height, float wreck_height) {
    float fall = hc_anim_fall(anim);
    hc_joint body =
        hc_joint_move(base, 0, hc_lerp(height, wreck_height, fall * fall) + hc_anim_stride(anim, 1).y, 0);
    return hc_joint_pitch(hc_joint_roll(body, 48 * fall), hc_anim_moves(anim) ? -8 : -20 * fall);
}

static void exhaust(const hc_joint *joint, hc_anim_frame anim, hc_vec3 nozzle, float radius, hc_color color) {
    if (anim.pose == HC_POSE_DIE) return;
    float length = radius * (2.6f + 0.8f * (float)(anim.frame % 2));
    hc_solid_cone(joint, nozzle, HC_XYZ(nozzle.x, nozzle.y - length, nozzle.z), radius, 0.2f, color);
}

void hc_model_scout(hc_joint base, hc_anim_frame anim) {
    const hc_color shell = HC_RGB(0xEEF2E6), trim = HC_RGB(0x2FB89A);
    bool wary = hc_anim_on_guard(anim);
    hc_joint body = hover(base, anim, 43, 10);
    hc_solid_ball(&body, HC_XYZ(0, 0, 0), 10, shell);
    hc_solid_tube(&body, HC_XYZ(0, 0, -2.5f), HC_XYZ(0, 0, 0.5f), 10.4f, trim);
    hc_solid_tube(&body, HC_XYZ(0, 0, 5), HC_XYZ(0, 0, 11), 6.8f, HC_GUNMETAL);
    hc_solid_egg(&body, HC_XYZ(0, 0, 10.5f), HC_XYZ(5.2f, wary ? 5.2f : 3.8f, 3), HC_LAMP);
    hc_solid_ball(&body, HC_XYZ(0, 0, 12.5f), 1.8f, HC_SOOT);
    hc_solid_box(&body, HC_XYZ(0, 0, -9.5f), HC_XYZ(4, 4, 2), HC_GUNMETAL);
    for (int y = -2; y < 3; y += 4)
        hc_solid_box(&body, HC_XYZ(0, y, -11.5f), HC_XYZ(3, 0.8f, 0.4f), HC_VENT_GLOW);
    hc_solid_tube(&body, HC_XYZ(3, 8, -3), HC_XYZ(5, 19, -5), 0.7f, HC_CHROME);
    hc_solid_ball(&body, HC_XYZ(5, 19.5f, -5), 2, HC_LAMP);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint pod = hc_joint_move(hc_joint_mirror(body, side), 14, -1, -1);
        pod = hc_joint_roll(pod, wary ? -24 : 0);
        hc_solid_tube(&pod, HC_XYZ(-6, 0, 0), HC_XYZ(0, 0, 0), 1.4f, HC_GUNMETAL);
        hc_solid_egg(&pod, HC_XYZ(0, 1, 0), HC_XYZ(3.4f, 5.5f, 3.8f), trim);
        hc_solid_tube(&pod, HC_XYZ(0, -2, 0), HC_XYZ(0, -5, 0), 2.8f, HC_GUNMETAL);
        exhaust(&pod, anim, HC_XYZ(0, -5, 0), 2, HC_CYAN_LIGHT);
    }
    if (hc_anim_strikes(anim)) hc_solid_flare(&body, HC_XYZ(5, 18, -5), 7, 6, HC_WARM_LIGHT);
}

void hc_model_chaser(hc_joint base, hc_anim_frame anim) {
    const hc_color shell = HC_RGB(0xB03A74), plate = HC_RGB(0x3A3044);
    float reach = hc_anim_strikes(anim) ? 30 : hc_anim_on_guard(anim) ? 27 : 25;
    hc_joint body = hover(base, anim, 39, 14);
    hc_solid_ball(&body, HC_XYZ(0, 0, 0), 16, shell);
    hc_solid_tube(&body, HC_XYZ(0, 0, -3), HC_XYZ(0, 0, 2), 17, plate);
    for (int i = 0; i < 8; i++) {
        float spin = hc_anim_moves(anim) ? 11.25f * (float)anim.frame : 22.5f;
        hc_joint spoke = hc_joint_roll(body, 45 * (float)i + spin);
        float length = anim.pose == HC_POSE_DIE ? 19 + 3 * (float)(i % 3) : reach;
        hc_solid_cone(&spoke, HC_XYZ(0, 15, 0), HC_XYZ(0, length, 5), 3.6f, 0.3f, HC_RGB(0xE4E8F0));
        if (i % 2) hc_solid_cone(&spoke, HC_XYZ(0, 9, -11), HC_XYZ(0, 15, -21), 3, 0.3f, HC_CHROME);
    }
    hc_solid_egg(&body, HC_XYZ(0, -1, 9), HC_XYZ(11.5f, 11, 8), HC_SOOT);
    hc_solid_egg(&body, HC_XYZ(0, 2, 15), HC_XYZ(6.5f, 5, 3.6f), HC_LAMP);
    hc_solid_egg(&body, HC_XYZ(0, 2, 18), HC_XYZ(1.2f, 3.4f, 1.2f), HC_SOOT);
    hc_solid_ball(&body, HC_XYZ(0, 0, -16), 2.8f, HC_LAMP);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(body, side),
                 brow = hc_joint_roll(hc_joint_move(half, 5.5f, 8, 15), -24);
        hc_solid_box(&brow, HC_XYZ(0, 0, 0), HC_XYZ(6.5f, 2, 3.5f), shell);
        for (int x = 2; x < 9; x += 5)
            hc_solid_cone(&half, HC_XYZ(x, x / 2.0f - 12, 13), HC_XYZ(x, x / 2.0f - 6, 18), 2, 0.3f,
                          HC_WHITE);
    }
    exhaust(&body, anim, HC_XYZ(0, -16, -2), 4.5f, HC_FIRE);
}
