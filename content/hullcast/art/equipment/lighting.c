/* The light switch and the lamp fixture. Both are on in HC_POSE_STAND. */
#include "content/hullcast/art/models.h"

/* Its rim glows when it is off, so that it can be found again in the dark. */
void hc_model_light_switch(hc_joint base, hc_anim_frame anim) {
    bool on = anim.pose < HC_POSE_OFF;
    hc_color bulb = on ? HC_GLOW(0xFFE680) : HC_DARK_STEEL;
    hc_joint plate = hc_joint_move(base, 0, 18, -8);
    hc_joint lever = hc_joint_pitch(hc_joint_move(plate, 0, -6.5f, 3), on ? 40 : -40);
    hc_solid_box(&plate, HC_XYZ(0, 0, -0.6f), HC_XYZ(9, 14, 2.6f), on ? HC_HAZARD : HC_GLOW(0x9A7428));
    hc_solid_box(&plate, HC_XYZ(0, 0, 0), HC_XYZ(7.8f, 12.8f, 2.8f), HC_CERAMIC);
    hc_solid_box(&plate, HC_XYZ(0, 5.6f, 2.8f), HC_XYZ(6, 5.8f, 0.3f), HC_SOOT);
    hc_solid_egg(&plate, HC_XYZ(0, 7, 3.2f), HC_XYZ(3.2f, 3.2f, 0.5f), bulb);
    hc_solid_box(&plate, HC_XYZ(0, 3.8f, 3.2f), HC_XYZ(1.6f, 1, 0.4f), bulb);
    hc_solid_box(&plate, HC_XYZ(0, 1.7f, 3.2f), HC_XYZ(1.4f, 0.7f, 0.4f), HC_CHROME);
    hc_solid_box(&plate, HC_XYZ(0, -6.5f, 2.8f), HC_XYZ(2.2f, 4.6f, 0.3f), HC_SOOT);
    hc_solid_tube(&lever, HC_XYZ(0, 0, 0), HC_XYZ(0, 0, 5), 1.1f, HC_CHROME);
    hc_solid_limb(&lever, HC_XYZ(-2.6f, 0, 5.5f), HC_XYZ(2.6f, 0, 5.5f), 1.7f, HC_ORANGE);
}

/* A caged bulb under a shade, which hangs from the top of its canvas. */
void hc_model_lamp_fixture(hc_joint base, hc_anim_frame anim) {
    bool broken = anim.pose == HC_POSE_DIE;
    hc_joint lamp = hc_joint_roll(hc_joint_move(base, 0, 35, 0), broken ? 24 : 0);
    hc_solid_tube(&base, HC_XYZ(0, 36, 0), HC_XYZ(0, 34, 0), 4.5f, HC_DARK_STEEL);
    hc_solid_tube(&lamp, HC_XYZ(0, 0, 0), HC_XYZ(0, -5, 0), 1.4f, HC_GUNMETAL);
    hc_solid_cone(&lamp, HC_XYZ(0, -9, 0), HC_XYZ(0, -4, 0), 13, 3.5f, HC_PALE_STEEL);
    hc_solid_tube(&lamp, HC_XYZ(0, -10, 0), HC_XYZ(0, -9, 0), 13, HC_HAZARD);
    if (!broken)
        hc_solid_egg(&lamp, HC_XYZ(0, -10, 0), HC_XYZ(8, 8, 8),
                     anim.pose == HC_POSE_OFF ? HC_STEEL : HC_WARM_LIGHT);
    for (int i = 0; i < 6; i++) {
        hc_joint spoke = hc_joint_yaw(lamp, 30 + 60 * (float)i);
        if (broken) {
            hc_solid_cone(&spoke, HC_XYZ(0, -10, 6), HC_XYZ(0, (float)(-13 - i * 3 % 5), 5), 2.2f, 0.3f,
                          HC_CHROME);
            continue;
        }
        hc_solid_tube(&spoke, HC_XYZ(0, -10, 9.4f), HC_XYZ(0, -16, 7), 0.45f, HC_RGB(0x8A7A58));
        hc_solid_tube(&spoke, HC_XYZ(0, -16, 7), HC_XYZ(0, -19, 0), 0.45f, HC_RGB(0x8A7A58));
    }
}
