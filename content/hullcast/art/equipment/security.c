/* The alarm's panel, the camera and the reinforcements' entry. A pose is a state: see hc_pose. */
#include "content/hullcast/art/models.h"

/* As over a guard that runs to report, so that the one explains the other. */
static void bell(const hc_joint *screen, hc_color color) {
    hc_solid_egg(screen, HC_XYZ(0, 2.2f, 0), HC_XYZ(3.6f, 3.6f, 0.4f), color);
    for (int row = 0; row < 3; row++)
        hc_solid_box(screen, HC_XYZ(0, 1.2f - 1.8f * (float)row, 0),
                     HC_XYZ(3.5f + 0.5f * (float)(row * row), 0.9f, 0.4f), color);
    hc_solid_egg(screen, HC_XYZ(0, -5.2f, 0), HC_XYZ(1.5f, 1.2f, 0.4f), color);
}

/* Its back is on the wall, which is behind the sprite's centre. */
void hc_model_panel(hc_joint base, hc_anim_frame anim) {
    bool active = anim.pose == HC_POSE_ACTIVE, off = anim.pose == HC_POSE_OFF, lit = anim.frame == 0;
    bool wrecked = anim.pose == HC_POSE_DIE;
    hc_color glow = off ? HC_IRON : !active ? HC_AMBER_LIGHT : lit ? HC_GLOW(0xFFFFFF) : HC_RED_LIGHT;
    hc_color beacon = off ? HC_RGB(0x5A3038) : lit ? HC_RED_LIGHT : HC_GLOW(0xA02018);
    hc_joint box = hc_joint_roll(hc_joint_move(base, 0, 24, -6), wrecked ? 11 : 0);
    hc_joint screen = hc_joint_move(box, 0, 4, 6);
    hc_solid_box(&box, HC_XYZ(0, 0, 0), HC_XYZ(12.5f, 16, 5), HC_RGB(0xD43C2C));
    for (int x = -10; x <= 10; x += 4)
        hc_solid_box(&box, HC_XYZ(x, -14.5f, 0.3f), HC_XYZ(2, 1.6f, 5), x & 4 ? HC_HAZARD : HC_SOOT);
    hc_solid_box(&screen, HC_XYZ(0, 0, -1), HC_XYZ(9.6f, 9, 0.5f), active && lit ? HC_RED_LIGHT : HC_SOOT);
    hc_solid_tube(&box, HC_XYZ(0, 16, 1), HC_XYZ(0, 18, 1), 5.4f, HC_DARK_STEEL);
    if (!wrecked) {
        bell(&screen, glow);
        hc_solid_egg(&box, HC_XYZ(0, 18, 1), HC_XYZ(4.2f, 6, 4.2f), beacon);
    }
    if (active && lit) hc_solid_flare(&box, HC_XYZ(0, 21, 6), 10, 8, HC_RED_LIGHT);
    /* Disabled, it is left open, with its leads pulled out. */
    hc_joint flap = hc_joint_pitch(hc_joint_move(box, 0, -12, 5.4f), off || wrecked ? -150 : 0);
    hc_solid_box(&box, HC_XYZ(0, -9, 4.8f), HC_XYZ(9, 2.6f, 0.4f), HC_SOOT);
    hc_solid_box(&flap, HC_XYZ(0, 3, 0), HC_XYZ(9.6f, 3, 0.5f), HC_PALE_STEEL);
    for (int i = -1; i <= 1; i++) {
        float x = 5.5f * (float)i;
        if (off || wrecked)
            hc_solid_limb(&box, HC_XYZ(x, -9, 6), HC_XYZ(1.5f * x + 1, -19 - (float)i, 11), 0.9f,
                          i ? HC_HAZARD : HC_CYAN_LIGHT);
        else hc_solid_box(&flap, HC_XYZ(x, 3, 0.5f), HC_XYZ(1.6f, 1.3f, 0.4f), i ? HC_SOOT : HC_GREEN_LIGHT);
    }
}

/* It hangs from the top of its canvas. Live, it looks a little down; out of action, it droops. */
void hc_model_camera(hc_joint base, hc_anim_frame anim) {
    bool off = anim.pose == HC_POSE_OFF, wrecked = anim.pose == HC_POSE_DIE;
    hc_color lamp = off ? HC_IRON : HC_LAMP;
    hc_joint body = hc_joint_pitch(hc_joint_move(base, 0, wrecked ? 22 : 27, 0), off || wrecked ? -52 : -14);
    body = hc_joint_yaw(body, wrecked ? 34 : 0);
    hc_solid_cone(&base, HC_XYZ(0, 44, 0), HC_XYZ(0, 40, 0), 8, 6, HC_DARK_STEEL);
    hc_solid_tube(&base, HC_XYZ(0, 41, 0), HC_XYZ(0, 26, 0), wrecked ? 0.8f : 2, HC_GUNMETAL);
    hc_solid_box(&body, HC_XYZ(0, 0, 0), HC_XYZ(6, 5.4f, 11), HC_CERAMIC);
    hc_solid_box(&body, HC_XYZ(0, 0, -11), HC_XYZ(4.6f, 4, 1.6f), HC_GUNMETAL);
    hc_solid_box(&body, HC_XYZ(0, 0, -7), HC_XYZ(6.3f, 5.7f, 1.5f), HC_RGB(0xD43C2C));
    hc_solid_tube(&body, HC_XYZ(0, 0, 11), HC_XYZ(0, 0, wrecked ? 12 : 15), 5, HC_SOOT);
    if (wrecked) return;
    hc_solid_box(&body, HC_XYZ(0, 6, 4), HC_XYZ(6.8f, 0.8f, 12.5f), HC_PALE_STEEL);
    hc_solid_box(&body, HC_XYZ(0, -1, 4), HC_XYZ(6.3f, 0.9f, 5), lamp);
    hc_solid_egg(&body, HC_XYZ(0, 0, 15), HC_XYZ(4.2f, 4.2f, 3), lamp);
    if (off) return;
    hc_solid_ball(&body, HC_XYZ(0, 0, 17), 1.7f, HC_GLOW(0xFFFFFF));
    hc_solid_ball(&body, HC_XYZ(0, -5.6f, -7), 1.7f, anim.frame ? HC_GLOW(0x701410) : HC_RED_LIGHT);
    if (anim.pose == HC_POSE_ACTIVE && !anim.frame) hc_solid_flare(&body, HC_XYZ(0, 0, 17), 10, 8, HC_LAMP);
}

static void ring(const hc_joint *base, float height, float radius, hc_color color) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        hc_joint spoke = hc_joint_yaw(*base, (float)degrees);
        hc_solid_box(&spoke, HC_XYZ(0, height, radius), HC_XYZ(0.14f * radius, 0.8f, 0.8f), color);
    }
}

/* A pad, up from which rings of light run while a guard comes through. */
void hc_model_entry(hc_joint base, hc_anim_frame anim) {
    bool active = anim.pose == HC_POSE_ACTIVE;
    hc_color glow = active ? HC_RED_LIGHT : anim.pose != HC_POSE_STAND ? HC_SOOT : HC_GLOW(0xB03424);
    hc_solid_cone(&base, HC_XYZ(0, 0, 0), HC_XYZ(0, 3, 0), 29, 26, HC_IRON);
    hc_solid_tube(&base, HC_XYZ(0, 3, 0), HC_XYZ(0, 3.3f, 0), 22, glow);
    hc_solid_tube(&base, HC_XYZ(0, 3, 0), HC_XYZ(0, 3.6f, 0), 17, active ? HC_WARM_LIGHT : HC_DARK_STEEL);
    for (int i = 0; i < 12; i++) {
        hc_joint spoke = hc_joint_yaw(base, 30 * (float)i);
        float height = 12 + 60 * hc_paint_speckle(i, anim.frame);
        hc_solid_box(&spoke, HC_XYZ(0, 1.6f, 27), HC_XYZ(3.4f, 1.6f, 1.6f), HC_HAZARD);
        if (active) hc_solid_box(&spoke, HC_XYZ(0, height, 22), HC_XYZ(0.7f, 9, 0.7f), HC_WARM_LIGHT);
    }
    for (int i = 0; active && i < 4; i++) ring(&base, (float)(12 + 20 * i + 10 * anim.frame), 25, glow);
}
