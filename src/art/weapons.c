/* The weapon in the player's hands. Models are in centimetres, with the bore along z from the breech. */
#include <string.h>

#include "art/models.h"
#include "art/store.h"

#define BLUED HC_RGB(0x566074)
#define POLYMER HC_RGB(0x333946)
#define CERAMIC HC_RGB(0xCFCCC0)
#define ORANGE HC_RGB(0xE8802C)
#define GLOVE HC_RGB(0x7A6450)
#define SLEEVE HC_RGB(0x66804E)

enum { HALF_FRAME_HEIGHT = 100, FOCAL = 210 };

static void forearm(const hc_joint *hand, hc_vec3 wrist, hc_vec3 elbow) {
    hc_vec3 cuff = {hc_lerp(wrist.x, elbow.x, 0.14f), hc_lerp(wrist.y, elbow.y, 0.14f),
                    hc_lerp(wrist.z, elbow.z, 0.14f)};
    hc_vec3 hem = {2 * cuff.x - wrist.x, 2 * cuff.y - wrist.y, 2 * cuff.z - wrist.z};
    hc_solid_limb(hand, wrist, cuff, 2.6f, GLOVE);
    hc_solid_tube(hand, cuff, hem, 3.4f, CERAMIC);
    hc_solid_cone(hand, cuff, elbow, 3, 4.6f, SLEEVE);
}

/* The left hand, wrapped around a fore-end of this half width, with its thumb on the near side. */
static void supporting_hand(hc_joint hand, float girth) {
    hc_solid_egg(&hand, HC_XYZ(-girth, -2.8f, -1), HC_XYZ(2.7f, 3.2f, 5.2f), GLOVE);
    hc_solid_egg(&hand, HC_XYZ(-girth - 1.3f, -2.4f, -1), HC_XYZ(1.7f, 2.2f, 3.4f), POLYMER);
    for (int finger = 0; finger < 4; finger++) {
        float z = 3.6f * (float)finger - 4;
        hc_vec3 knuckle = {-girth - 1.5f, 0, z}, tip = {-girth + 0.2f, 2.2f, z + 1};
        hc_solid_limb(&hand, HC_XYZ(-girth - 1.1f, -2.6f, z - 1), knuckle, 1.15f, GLOVE);
        hc_solid_limb(&hand, knuckle, tip, 1, GLOVE);
        hc_solid_ball(&hand, HC_XYZ(knuckle.x - 0.4f, 0.2f, z - 0.2f), 0.95f, POLYMER);
    }
    forearm(&hand, HC_XYZ(-girth - 1.5f, -4.6f, -4), HC_XYZ(-girth - 11, -14, -19));
}

static void rifle_receiver(const hc_joint *gun, int frame) {
    hc_solid_box(gun, HC_XYZ(0, -1.8f, 10), HC_XYZ(2.5f, 3, 15), POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 1.2f, 12), HC_XYZ(1.9f, 1.2f, 9), 1.45f, BLUED);
    hc_solid_box(gun, HC_XYZ(0, 0.4f, -3), HC_XYZ(1.7f, 1.2f, 5), BLUED);
    hc_solid_box(gun, HC_XYZ(-2.4f, -2.2f, 16), HC_XYZ(0.5f, 1.5f, 7), BLUED);
    for (int cell = 0; cell < 4; cell++)
        hc_solid_box(gun, HC_XYZ(-2.8f, -2.1f, 11.5f + 3 * (float)cell), HC_XYZ(0.15f, 0.7f, 1),
                     frame == 1 ? HC_WARM_LIGHT : HC_CYAN_LIGHT);
    float bolt = frame == 1 ? 9 : frame == 2 ? 12 : 16;
    hc_solid_limb(gun, HC_XYZ(-2, 0.9f, bolt), HC_XYZ(-3.8f, 1.1f, bolt), 0.5f, HC_CHROME);
    hc_solid_box(gun, HC_XYZ(0, -9, 21), HC_XYZ(1.5f, 5, 3), BLUED);
    for (int z = 15; z < 44; z += 3) hc_solid_box(gun, HC_XYZ(0, 2.7f, z), HC_XYZ(1, 0.35f, 0.8f), BLUED);
}

static void rifle_sight(const hc_joint *gun) {
    hc_joint sight = hc_joint_pitch(hc_joint_move(*gun, 0, 3.4f, 9), -22);
    hc_solid_box(gun, HC_XYZ(0, 3, 11.5f), HC_XYZ(1.6f, 1.1f, 2.6f), POLYMER);
    hc_solid_box(&sight, HC_XYZ(0, 0, 0), HC_XYZ(1.9f, 1.4f, 0.7f), BLUED);
    hc_solid_box(&sight, HC_XYZ(0, 0, -0.6f), HC_XYZ(1.45f, 0.95f, 0.15f), HC_GLOW(0x0E3F4E));
    for (int bar = 0; bar < 4; bar++) {
        float height = 0.25f + 0.14f * (float)bar;
        hc_solid_box(&sight, HC_XYZ(0.62f * (float)bar - 0.93f, height - 0.68f, -0.75f),
                     HC_XYZ(0.19f, height, 0.05f), HC_CYAN_LIGHT);
    }
}

static void rifle(const hc_joint *gun, int frame) {
    rifle_receiver(gun, frame);
    rifle_sight(gun);
    hc_solid_wedge(gun, HC_XYZ(0, 1.3f, 35), HC_XYZ(1.9f, 1.1f, 8), 1.45f, CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, -1.4f, 35), HC_XYZ(2.75f, 1.6f, 11.6f), CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, -0.8f, 25), HC_XYZ(2.9f, 2.9f, 1.3f), ORANGE);
    hc_solid_tube(gun, HC_XYZ(0, 0.4f, 44), HC_XYZ(0, 0.4f, 62), 1.1f, BLUED);
    hc_solid_tube(gun, HC_XYZ(0, 0.4f, 58), HC_XYZ(0, 0.4f, 66), 1.8f, POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 3.4f, 46), HC_XYZ(0.5f, 1.5f, 0.6f), 2.2f, POLYMER);
    hc_solid_ball(gun, HC_XYZ(0, 5, 45.5f), 0.45f, HC_AMBER_LIGHT);
    supporting_hand(hc_joint_move(*gun, 0, -1.6f, 35), 2.8f);
}

static void pistol(const hc_joint *gun, int frame) {
    hc_joint slide = hc_joint_move(*gun, 0, 0, frame == 1 ? -3 : frame == 2 ? -1.2f : 0);
    hc_solid_box(&slide, HC_XYZ(0, 0, 8), HC_XYZ(1.5f, 1.4f, 9), HC_RGB(0x8E98A8));
    hc_solid_box(&slide, HC_XYZ(0, -0.2f, -1), HC_XYZ(0.8f, 0.9f, 0.2f), POLYMER);
    for (int z = 0; z < 5; z++)
        hc_solid_box(&slide, HC_XYZ(0, -0.1f, 1.2f * (float)z), HC_XYZ(1.58f, 1, 0.25f), POLYMER);
    hc_solid_box(&slide, HC_XYZ(0, 1.8f, 16), HC_XYZ(0.25f, 0.5f, 0.4f), HC_GREEN_LIGHT);
    hc_solid_box(gun, HC_XYZ(0, -2, 7), HC_XYZ(1.45f, 0.8f, 9), POLYMER);
    hc_solid_box(gun, HC_XYZ(0, -7, 1), HC_XYZ(1.4f, 5, 2.4f), POLYMER);
    hc_solid_tube(gun, HC_XYZ(0, 0, 17), HC_XYZ(0, 0, 36), 1.9f, BLUED);
    hc_solid_tube(gun, HC_XYZ(0, 0, 20), HC_XYZ(0, 0, 22), 2, ORANGE);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(*gun, side), notch = hc_joint_mirror(slide, side);
        float lower = side < 0 ? 1.2f : 0;
        hc_solid_box(&notch, HC_XYZ(0.8f, 1.8f, 0), HC_XYZ(0.42f, 0.45f, 0.5f), POLYMER);
        hc_solid_ball(&notch, HC_XYZ(0.8f, 1.85f, -0.5f), 0.22f, HC_GREEN_LIGHT);
        hc_solid_egg(&half, HC_XYZ(1.7f, -6.2f - lower, 0.5f), HC_XYZ(2.6f, 3.8f, 4.6f), GLOVE);
        hc_solid_egg(&half, HC_XYZ(3.1f, -5.6f - lower, 0.5f), HC_XYZ(1.4f, 2.4f, 3), POLYMER);
        hc_solid_limb(&half, HC_XYZ(1.4f, -4.4f - lower, -1.8f), HC_XYZ(2.4f, -3 - lower, 2), 1.2f, GLOVE);
        hc_solid_limb(&half, HC_XYZ(2.4f, -3 - lower, 2), HC_XYZ(2.2f, -2.4f - lower, 7), 1, GLOVE);
        forearm(&half, HC_XYZ(2.8f, -8.6f, -2), HC_XYZ(11, -15, -18));
    }
}

static void shotgun(const hc_joint *gun, int frame) {
    hc_joint pump = hc_joint_move(*gun, 0, -2.8f, frame == 3 ? 27 : 35);
    hc_solid_box(gun, HC_XYZ(0, -2, 8), HC_XYZ(3.2f, 3.2f, 13), POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 1.6f, 12), HC_XYZ(2.5f, 0.9f, 7), 1.3f, HC_RUST);
    hc_solid_box(gun, HC_XYZ(0, -0.6f, 21), HC_XYZ(3.8f, 3, 1.2f), BLUED);
    hc_solid_box(gun, HC_XYZ(0, 1.7f, 38), HC_XYZ(0.5f, 0.4f, 17), POLYMER);
    hc_solid_ball(gun, HC_XYZ(0, 2.7f, 54), 0.55f, HC_AMBER_LIGHT);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(*gun, side);
        hc_solid_tube(&half, HC_XYZ(1.8f, 0.2f, 21), HC_XYZ(1.8f, 0.2f, 56), 1.75f, HC_RGB(0x8E98A8));
        for (int z = 30; z < 56; z += 11)
            hc_solid_tube(&half, HC_XYZ(1.8f, 0.2f, z), HC_XYZ(1.8f, 0.2f, z + 2), 2.05f, POLYMER);
        hc_solid_box(&half, HC_XYZ(1.1f, 3, 8), HC_XYZ(0.55f, 0.6f, 0.6f), POLYMER);
        hc_solid_ball(&half, HC_XYZ(1.1f, 3.1f, 7.4f), 0.25f, HC_AMBER_LIGHT);
    }
    for (int z = 8; z < 19; z += 3) {
        hc_solid_tube(gun, HC_XYZ(-4, -4, z), HC_XYZ(-4, -0.4f, z), 1, HC_RGB(0xD03C30));
        hc_solid_tube(gun, HC_XYZ(-4, -0.4f, z), HC_XYZ(-4, 0.5f, z), 1.05f, HC_RGB(0xE8B848));
    }
    hc_solid_box(&pump, HC_XYZ(0, 0, 0), HC_XYZ(3.4f, 1.6f, 9), HC_RUST);
    supporting_hand(hc_joint_move(pump, 0, -0.6f, 0), 3.6f);
}

static const struct {
    void (*model)(const hc_joint *gun, int frame);
    hc_vec3 breech; /* from the eye */
    float length, flash, kick;
} WEAPONS[HC_WEAPON_COUNT] = {
    [HC_WEAPON_RIFLE] = {rifle, {9.5f, -11.5f, 22}, 68, 15, 1},
    [HC_WEAPON_PISTOL] = {pistol, {6.5f, -9.2f, 33}, 38, 8, 1.6f},
    [HC_WEAPON_SHOTGUN] = {shotgun, {9, -11.5f, 23}, 59, 17, 1.7f},
};

static void photograph(hc_studio *studio, hc_weapon weapon, int frame) {
    static const float RECOIL[HC_WEAPON_FRAMES] = {0, 0.6f, 1, 0.35f};
    float recoil = RECOIL[frame] * WEAPONS[weapon].kick;
    hc_vec3 breech = WEAPONS[weapon].breech;
    hc_vec2 center = {HC_WEAPON_WIDTH / 2.0f, HC_WEAPON_HEIGHT - HALF_FRAME_HEIGHT};
    hc_joint eye = hc_studio_begin(studio, HC_WEAPON_WIDTH, HC_WEAPON_HEIGHT, center, FOCAL);
    hc_joint gun = hc_joint_move(eye, breech.x, breech.y - 0.2f * recoil, breech.z - 2 * recoil);
    gun = hc_joint_roll(hc_joint_pitch(hc_joint_yaw(gun, -3), 1.6f * recoil), 2 * recoil);
    if (frame == 1) studio->glare = HC_FIRE;
    WEAPONS[weapon].model(&gun, frame);
    if (frame == 1)
        hc_solid_flare(&gun, HC_XYZ(0, 0, WEAPONS[weapon].length), WEAPONS[weapon].flash, 9, HC_FIRE);
    hc_studio_finish(studio, 2.2f);
}

hc_image hc_art_weapon(hc_art *art, hc_weapon weapon, int frame) {
    weapon = (unsigned)weapon % HC_WEAPON_COUNT;
    frame = (int)((unsigned)frame % HC_WEAPON_FRAMES);
    hc_color *pixels = art->weapons[weapon][frame];
    if (!art->made_weapons[weapon][frame]) {
        photograph(&art->studio, weapon, frame);
        memcpy(pixels, art->studio.color, sizeof art->weapons[weapon][frame]);
        art->made_weapons[weapon][frame] = true;
    }
    return (hc_image){HC_WEAPON_WIDTH, HC_WEAPON_HEIGHT, pixels};
}
