/* The four upgrades, which are seen mostly as icons. */
#include "content/hullcast/art/models.h"

void hc_model_boots(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    for (int side = -1; side <= 1; side += 2) {
        hc_joint boot = hc_joint_yaw(hc_joint_move(base, 8 * (float)side + 2, 0, 0), -42);
        hc_color hide = side < 0 ? HC_RGB(0x8A9CB8) : HC_RGB(0x66748E);
        hc_solid_box(&boot, HC_XYZ(0, 1.2f, 3), HC_XYZ(4, 1.2f, 8), HC_MINT_LIGHT);
        hc_solid_egg(&boot, HC_XYZ(0, 3.6f, 4), HC_XYZ(4, 4, 7), hide);
        hc_solid_cone(&boot, HC_XYZ(0, 17, -1), HC_XYZ(0, 2, -1), 4.6f, 3.8f, hide);
        hc_solid_tube(&boot, HC_XYZ(0, 15, -1), HC_XYZ(0, 18.5f, -1), 5.2f, HC_CERAMIC);
    }
}

void hc_model_cloak(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    const hc_color cloth = HC_RGB(0x6C64B4);
    hc_solid_cone(&base, HC_XYZ(0, 0, 0), HC_XYZ(0, 17, 0), 14, 7, cloth);
    hc_solid_egg(&base, HC_XYZ(0, 16, 0), HC_XYZ(9, 4, 7), cloth);
    hc_solid_egg(&base, HC_XYZ(0, 23, 0), HC_XYZ(6, 7, 6), cloth);
    hc_solid_egg(&base, HC_XYZ(0, 22.5f, 3.4f), HC_XYZ(3.8f, 4.4f, 3.4f), HC_SOOT);
    hc_solid_cone(&base, HC_XYZ(0, 0.4f, 11), HC_XYZ(0, 15, 7.6f), 4.4f, 0.6f, HC_SOOT);
    hc_solid_ball(&base, HC_XYZ(0, 16, 7.6f), 1.8f, HC_CYAN_LIGHT);
}

void hc_model_plating(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    hc_solid_wedge(&base, HC_XYZ(0, 15, 0), HC_XYZ(10.5f, 7, 5), 0.8f, HC_PALE_STEEL);
    hc_solid_wedge(&base, HC_XYZ(0, 15, 4.6f), HC_XYZ(4.6f, 3.6f, 1), 0.2f, HC_ORANGE);
    hc_solid_egg(&base, HC_XYZ(0, 22, 2), HC_XYZ(4.6f, 2.4f, 4), HC_SOOT);
    for (int y = 2; y < 8; y += 4)
        hc_solid_wedge(&base, HC_XYZ(0, y, 0), HC_XYZ(7 + 0.2f * (float)y, 1.7f, 4), 0.9f, HC_DARK_STEEL);
    for (int side = -1; side <= 1; side += 2)
        hc_solid_egg(&base, HC_XYZ(12.5f * (float)side, 19, 0), HC_XYZ(4.6f, 4.6f, 5), HC_ORANGE);
}

/* A coil on a box, between the tap's green and the spoof's pink. */
void hc_model_amplifier(hc_joint base, hc_anim_frame anim) {
    (void)anim;
    hc_solid_box(&base, HC_XYZ(0, 4, 0), HC_XYZ(10, 4, 5), HC_DARK_STEEL);
    hc_solid_tube(&base, HC_XYZ(0, 8, 0), HC_XYZ(0, 20, 0), 1.4f, HC_CHROME);
    hc_solid_ball(&base, HC_XYZ(0, 20, 0), 3, HC_WARM_LIGHT);
    for (int i = 0; i < 3; i++) {
        float at = (float)i;
        hc_solid_tube(&base, HC_XYZ(0, 9 + 2.6f * at, 0), HC_XYZ(0, 10.4f + 2.6f * at, 0), 5 - at, HC_ORANGE);
        hc_solid_box(&base, HC_XYZ(5 - 5 * at, 4, 5), HC_XYZ(1.6f, 1 + 0.8f * at, 0.3f), HC_AMBER_LIGHT);
    }
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i <= 2; i++)
            hc_solid_box(&base, HC_XYZ((float)(side * (3 + 4 * i)), 20, 0),
                         HC_XYZ(0.9f, 1 + 2 * (float)i, 0.5f), side < 0 ? HC_GLOW(0xFF7DE9) : HC_GREEN_LIGHT);
}
