/* The terminal and the regulator, which are objectives. Each stands by itself, with lamps that show from
 * across a dark room. */
#include "content/hullcast/art/models.h"

static void plinth(const hc_joint *base, float radius) {
    hc_solid_wedge(base, HC_XYZ(0, 2.5f, 0), HC_XYZ(radius, 2.5f, 0.7f * radius), 1.15f, HC_DARK_STEEL);
}

/* Lines of text that scroll, over a bar that fills. */
static void readout(const hc_joint *screen, int frame) {
    hc_solid_box(screen, HC_XYZ(0, 0, 0), HC_XYZ(15, 9.5f, 0.4f), HC_SIGNAL(0x484848));
    for (int line = 0; line < 4; line++) {
        float half = 4 + (float)((line + frame) * 3 % 4) * 2.6f;
        hc_solid_box(screen, HC_XYZ(13 - half, 7 - 3.1f * (float)line, 0.4f), HC_XYZ(half, 0.7f, 0.3f),
                     HC_LAMP);
    }
    for (int block = 0; block < HC_POSE_FRAMES; block++)
        hc_solid_box(screen, HC_XYZ(9.9f - 6.6f * (float)block, -6.4f, 0.4f), HC_XYZ(2.7f, 1.5f, 0.3f),
                     block <= frame ? HC_LAMP : HC_SIGNAL(0x787878));
}

void hc_model_terminal(hc_joint base, hc_anim_frame anim) {
    hc_joint desk = hc_joint_pitch(hc_joint_move(base, 0, 30, 7), -24);
    hc_joint screen = hc_joint_pitch(hc_joint_move(base, 0, 47, 0), 8);
    plinth(&base, 13);
    hc_solid_wedge(&base, HC_XYZ(0, 19, 0), HC_XYZ(11, 15, 7), 0.75f, HC_PALE_STEEL);
    hc_solid_box(&base, HC_XYZ(0, 15, 6), HC_XYZ(5.5f, 8, 1), HC_IRON);
    for (int drive = 0; drive < HC_POSE_FRAMES; drive++) {
        float y = 9.5f + 3.6f * (float)drive;
        hc_solid_box(&base, HC_XYZ(1.4f, y, 7), HC_XYZ(3, 0.8f, 0.4f), HC_STEEL);
        hc_solid_box(&base, HC_XYZ(-3.4f, y, 7), HC_XYZ(0.9f, 0.8f, 0.4f),
                     drive == anim.frame ? HC_LAMP : HC_SOOT);
    }
    hc_solid_box(&desk, HC_XYZ(0, 0, 0), HC_XYZ(17, 1.6f, 7), HC_DARK_STEEL);
    hc_solid_box(&desk, HC_XYZ(0, 0, 7), HC_XYZ(17, 1.2f, 0.6f), HC_DIM_LAMP);
    for (int key = 0; key < 14; key++)
        hc_solid_box(&desk, HC_XYZ(key / 2 * 4.2f - 12.6f, 1.7f, key % 2 * 5 - 2), HC_XYZ(1.4f, 0.3f, 1.3f),
                     key % 5 ? HC_CERAMIC : HC_AMBER_LIGHT);
    hc_solid_box(&screen, HC_XYZ(0, 0, -4), HC_XYZ(18, 12.5f, 3.6f), HC_PALE_STEEL);
    hc_solid_box(&screen, HC_XYZ(0, 0, -0.5f), HC_XYZ(16, 10.5f, 0.4f), HC_SOOT);
    readout(&screen, anim.frame);
}

static void lever(const hc_joint *pivot) {
    hc_solid_tube(pivot, HC_XYZ(-9, 0, 0), HC_XYZ(9, 0, 0), 2.4f, HC_DARK_STEEL);
    for (int x = -7; x < 8; x += 14) hc_solid_tube(pivot, HC_XYZ(x, 0, 0), HC_XYZ(x, 14, 8), 1.3f, HC_CHROME);
    hc_solid_limb(pivot, HC_XYZ(-9, 14, 8), HC_XYZ(9, 14, 8), 2.7f, HC_GLOW(0xE83C28));
}

void hc_model_regulator(hc_joint base, hc_anim_frame anim) {
    hc_joint pivot = hc_joint_move(base, 0, 30, 9);
    plinth(&base, 17);
    hc_solid_box(&base, HC_XYZ(0, 32, 0), HC_XYZ(12.5f, 27, 8), HC_STEEL);
    hc_solid_box(&base, HC_XYZ(0, 36, 8), HC_XYZ(10.5f, 14, 0.6f), HC_GLOW(0xC89828));
    hc_solid_box(&base, HC_XYZ(0, 36, 8.4f), HC_XYZ(8.6f, 12, 0.6f), HC_SOOT);
    for (int x = -10; x <= 10; x += 4)
        hc_solid_box(&base, HC_XYZ(x, 10, 8), HC_XYZ(2, 3, 0.5f), x & 4 ? HC_HAZARD : HC_SOOT);
    hc_solid_wedge(&base, HC_XYZ(0, 61, 0), HC_XYZ(14, 2.5f, 7), 1.35f, HC_DARK_STEEL);
    hc_solid_egg(&base, HC_XYZ(0, 64, 0), HC_XYZ(6, 6, 6), anim.frame % 2 ? HC_DIM_LAMP : HC_LAMP);
    for (int i = 0; i < HC_POSE_FRAMES; i++)
        hc_solid_box(&base, HC_XYZ(8.1f - 5.4f * (float)i, 54, 8), HC_XYZ(1.9f, 1.6f, 0.6f),
                     i == anim.frame ? HC_LAMP : HC_SIGNAL(0x606060));
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(base, side);
        hc_solid_tube(&half, HC_XYZ(16, 4, 0), HC_XYZ(16, 59, 0), 2.6f, HC_LAMP);
        for (int y = 5; y < 58; y += 16)
            hc_solid_tube(&half, HC_XYZ(16, y, 0), HC_XYZ(16, y + 6, 0), 3.6f, HC_DARK_STEEL);
    }
    lever(&pivot);
}
