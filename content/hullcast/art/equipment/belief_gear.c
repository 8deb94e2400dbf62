/* The tap, the decoy and the spoof. Each is also its own icon, so it has an outline and a colour of its own.
 */
#include "content/hullcast/art/models.h"

/* A receiver with a trace running across its screen. */
void hc_model_tap(hc_joint base, hc_anim_frame anim) {
    hc_joint set = hc_joint_yaw(hc_joint_move(base, 0, 9, 0), 14);
    hc_solid_box(&set, HC_XYZ(0, 0, 0), HC_XYZ(13, 9, 3), HC_RGB(0x3C9C6C));
    hc_solid_box(&set, HC_XYZ(2.5f, 0, 3), HC_XYZ(8.8f, 7, 0.3f), HC_SOOT);
    for (int i = 0; i < 7; i++)
        hc_solid_box(&set, HC_XYZ(2.3f * (float)i - 4.4f, 0, 3.3f),
                     HC_XYZ(0.8f, 1 + 5 * hc_paint_speckle(i + anim.frame, 3), 0.3f), HC_GREEN_LIGHT);
    for (int y = -4; y <= 4; y += 8)
        hc_solid_tube(&set, HC_XYZ(-9.6f, y, 3), HC_XYZ(-9.6f, y, 4.5f), 2, HC_CERAMIC);
    hc_solid_tube(&set, HC_XYZ(-9, 9, 0), HC_XYZ(-13, 17, 0), 1, HC_CHROME);
    hc_solid_ball(&set, HC_XYZ(-13, 17, 0), 2.2f, HC_GREEN_LIGHT);
}

static void projector(const hc_joint *base) {
    hc_solid_cone(base, HC_XYZ(0, 0, 0), HC_XYZ(0, 4, 0), 12, 9.5f, HC_RGB(0x4878C8));
    hc_solid_tube(base, HC_XYZ(0, 4, 0), HC_XYZ(0, 5, 0), 7, HC_CYAN_LIGHT);
}

/* It shows a small figure, as a sample of what it does. */
void hc_model_decoy(hc_joint base, hc_anim_frame anim) {
    hc_joint figure = hc_joint_move(base, 0, 7 + 0.6f * (float)(anim.frame % 2), 0);
    projector(&base);
    hc_solid_ball(&figure, HC_XYZ(0, 18, 0), 3, HC_CYAN_LIGHT);
    hc_solid_wedge(&figure, HC_XYZ(0, 10.5f, 0), HC_XYZ(3.6f, 3.8f, 1), 0.7f, HC_CYAN_LIGHT);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(figure, side);
        hc_solid_limb(&half, HC_XYZ(3.6f, 13, 0), HC_XYZ(7.4f, 8, 0), 1.2f, HC_CYAN_LIGHT);
        hc_solid_limb(&half, HC_XYZ(1.5f, 7, 0), HC_XYZ(3.2f, 0.5f, 0), 1.4f, HC_CYAN_LIGHT);
    }
}

/* One of the crew. sprites.c turns it to light. */
void hc_model_hologram(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    projector(&base);
    hc_model_crew(hc_joint_move(base, 0, 6, 0), (hc_anim_frame){HC_POSE_STAND, 0});
}

/* A transmitter with a dish, in the pink of a guard's belief about the player. */
void hc_model_spoof(hc_joint base, hc_anim_frame anim) {
    const hc_color pink = HC_GLOW(0xFF7DE9);
    hc_joint set = hc_joint_yaw(hc_joint_move(base, 6, 13, 0), -72);
    hc_solid_box(&set, HC_XYZ(0, -7.5f, -4), HC_XYZ(2, 5.5f, 2.6f), HC_DARK_STEEL);
    hc_solid_box(&set, HC_XYZ(0, 0, -2), HC_XYZ(3.4f, 4.2f, 7), HC_RGB(0x9A50B8));
    hc_solid_box(&set, HC_XYZ(0, 0, -2), HC_XYZ(3.7f, 1, 4.4f), pink);
    hc_solid_cone(&set, HC_XYZ(0, 0, 10), HC_XYZ(0, 0, 5), 9, 3, HC_CERAMIC);
    hc_solid_tube(&set, HC_XYZ(0, 0, 10), HC_XYZ(0, 0, 10.3f), 7.4f, HC_RGB(0x5C3070));
    hc_solid_tube(&set, HC_XYZ(0, 0, 10), HC_XYZ(0, 0, 16), 0.9f, HC_CHROME);
    hc_solid_ball(&set, HC_XYZ(0, 0, 17), 2.4f + 0.6f * (float)(anim.frame % 2), pink);
}
