/* The weapon in the player's hands. Models are in centimetres, with the bore along z from the breech. */
#include <string.h>

#include "content/hullcast/art/makers.h"
#include "content/hullcast/art/models.h"

#define POLYMER HC_RGB(0x2C303A)
#define GLOVE HC_RGB(0x6A6258)
#define PADDING HC_RGB(0xC4A470)
#define SLEEVE HC_RGB(0x5C7048)

enum { HALF_FRAME_HEIGHT = 100, FOCAL = 210, WEAPON_PIXELS = HC_WEAPON_WIDTH * HC_WEAPON_HEIGHT };
_Static_assert((int)WEAPON_PIXELS <= HC_BAKE_PIXELS, "a weapon must fit in the target");

/* From the wrist, where +z runs back toward the elbow. */
static void forearm(hc_joint wrist) {
    hc_solid_limb(&wrist, HC_XYZ(0, 0, 0), HC_XYZ(0, 0, 3), 2.5f, GLOVE);
    hc_solid_cone(&wrist, HC_XYZ(0, 0, 24), HC_XYZ(0, 0, 3), 4.6f, 2.9f, SLEEVE);
    hc_solid_tube(&wrist, HC_XYZ(0, 0, 2.4f), HC_XYZ(0, 0, 4.2f), 3.3f, HC_CHROME);
    hc_solid_tube(&wrist, HC_XYZ(0, 0, 4.2f), HC_XYZ(0, 0, 5.2f), 3.4f, HC_ORANGE);
    for (int z = 8; z < 20; z += 4)
        hc_solid_egg(&wrist, HC_XYZ(0, 0, z), HC_XYZ(3.1f + 0.09f * (float)z, 3.1f + 0.09f * (float)z, 2.4f),
                     SLEEVE);
}

/* The left hand, wrapped around a fore-end of this half width, with its fingers up the near side. */
static void supporting_hand(hc_joint hand, float girth) {
    hand = hc_joint_move(hand, -girth, 0, 0);
    hc_solid_egg(&hand, HC_XYZ(0, -2.8f, 0), HC_XYZ(2.5f, 3.2f, 5.4f), GLOVE);
    hc_solid_egg(&hand, HC_XYZ(-1.4f, -3, -0.5f), HC_XYZ(1.5f, 1.9f, 3.8f), PADDING);
    for (int finger = 0; finger < 4; finger++) {
        float z = 3.2f * (float)finger - 4;
        hc_vec3 knuckle = {-1.3f, 0.6f, z}, tip = {0.4f, 2.8f, z + 1.2f};
        hc_solid_limb(&hand, HC_XYZ(-1, -2.4f, z - 0.8f), knuckle, 1.1f, GLOVE);
        hc_solid_limb(&hand, knuckle, tip, 0.95f, GLOVE);
        hc_solid_ball(&hand, HC_XYZ(-1.65f, 0.7f, z - 0.1f), 0.9f, PADDING);
    }
    forearm(hc_joint_pitch(hc_joint_yaw(hc_joint_move(hand, -1.2f, -4.6f, -3), 212), -26));
}

static void rifle_receiver(const hc_joint *gun, int frame) {
    hc_color charge = frame == 1 ? HC_WARM_LIGHT : HC_CYAN_LIGHT;
    float bolt = frame == 1 ? 13 : frame == 2 ? 16 : 20;
    hc_solid_box(gun, HC_XYZ(0, -1.8f, 10), HC_XYZ(2.3f, 3, 16), POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 1.5f, 14), HC_XYZ(1.8f, 0.9f, 9), 1.35f, HC_CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, 2.4f, 14), HC_XYZ(0.9f, 0.2f, 8), POLYMER);
    for (int z = 7; z < 14; z += 2) hc_solid_box(gun, HC_XYZ(0, 2.7f, z), HC_XYZ(1, 0.2f, 0.45f), HC_BLUED);
    hc_solid_box(gun, HC_XYZ(0, -1.2f, 5), HC_XYZ(2.7f, 2.2f, 6), HC_CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, -1.2f, 9), HC_XYZ(2.78f, 2.28f, 0.6f), HC_ORANGE);
    hc_solid_box(gun, HC_XYZ(0, -3.7f, 18), HC_XYZ(2.7f, 0.9f, 8), HC_CERAMIC);
    for (int z = 14; z < 25; z += 3)
        hc_solid_box(gun, HC_XYZ(-2.3f, -1.4f, z), HC_XYZ(0.15f, 0.75f, 0.9f), charge);
    for (int z = 14; z < 25; z += 5) hc_solid_ball(gun, HC_XYZ(-2.6f, -3.8f, z), 0.35f, POLYMER);
    hc_solid_limb(gun, HC_XYZ(-2, 0.9f, bolt), HC_XYZ(-3.3f, 1, bolt), 0.42f, HC_CHROME);
    hc_joint magazine = hc_joint_pitch(hc_joint_move(*gun, 0, -4, 22), 12);
    hc_solid_box(&magazine, HC_XYZ(0, -6, 0), HC_XYZ(1.5f, 6, 3), POLYMER);
    for (int y = -7; y < -1; y += 2)
        hc_solid_box(&magazine, HC_XYZ(0, y, 0), HC_XYZ(1.7f, 0.45f, 3.2f), HC_BLUED);
}

static void rifle_scope(const hc_joint *gun) {
    hc_joint scope = hc_joint_move(*gun, 0, 4.7f, 11);
    for (int z = 4; z < 12; z += 6) {
        hc_solid_box(&scope, HC_XYZ(0, -1.7f, z), HC_XYZ(1.1f, 0.9f, 0.9f), POLYMER);
        hc_solid_tube(&scope, HC_XYZ(0, 0, z - 0.8f), HC_XYZ(0, 0, z + 0.8f), 1.6f, HC_BLUED);
    }
    hc_solid_tube(&scope, HC_XYZ(0, 0, 0), HC_XYZ(0, 0, 14), 1.25f, POLYMER);
    hc_solid_cone(&scope, HC_XYZ(0, 0, 16), HC_XYZ(0, 0, 12), 2, 1.25f, HC_BLUED);
    hc_solid_tube(&scope, HC_XYZ(-2.1f, 0, 7), HC_XYZ(0, 0, 7), 0.7f, HC_ORANGE);
    hc_solid_cone(&scope, HC_XYZ(0, 0, 0), HC_XYZ(0, 0, 2.5f), 1.9f, 1.5f, HC_BLUED);
    hc_solid_tube(&scope, HC_XYZ(0, 0, -0.1f), HC_XYZ(0, 0, 0), 1.55f, HC_SOOT);
    hc_solid_tube(&scope, HC_XYZ(0, 0, -0.2f), HC_XYZ(0, 0, 0), 1.3f, HC_GLOW(0x12586C));
    hc_solid_tube(&scope, HC_XYZ(0.2f, -0.25f, -0.25f), HC_XYZ(0.2f, -0.25f, 0), 0.85f, HC_GLOW(0x2AA4BC));
    hc_solid_ball(&scope, HC_XYZ(-0.45f, 0.5f, -0.3f), 0.3f, HC_GLOW(0xDDFFFF));
}

static void rifle(const hc_joint *gun, int frame) {
    rifle_receiver(gun, frame);
    rifle_scope(gun);
    hc_solid_wedge(gun, HC_XYZ(0, 1.3f, 38), HC_XYZ(1.8f, 0.9f, 8), 1.45f, HC_CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, -1.4f, 38), HC_XYZ(2.6f, 1.8f, 11.6f), HC_CERAMIC);
    hc_solid_box(gun, HC_XYZ(0, -1.1f, 27), HC_XYZ(2.85f, 3.1f, 1.2f), HC_ORANGE);
    for (int z = 30; z < 48; z += 3)
        hc_solid_box(gun, HC_XYZ(0, 2.4f, z), HC_XYZ(0.9f, 0.35f, 0.7f), POLYMER);
    for (int z = 31; z < 38; z += 3)
        hc_solid_box(gun, HC_XYZ(-2.6f, -1, z), HC_XYZ(0.1f, 0.9f, 0.6f), HC_SOOT);
    hc_solid_tube(gun, HC_XYZ(0, 0.4f, 44), HC_XYZ(0, 0.4f, 66), 1, HC_BLUED);
    hc_solid_tube(gun, HC_XYZ(0, 0.4f, 64), HC_XYZ(0, 0.4f, 72), 1.6f, POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 3.2f, 49), HC_XYZ(0.4f, 1.2f, 0.5f), 2.2f, POLYMER);
    hc_solid_ball(gun, HC_XYZ(0, 4.4f, 48.5f), 0.45f, HC_AMBER_LIGHT);
    supporting_hand(hc_joint_move(*gun, 0, -3, 42), 2.7f);
}

/* Seen from behind: the right hand on the grip, cupped by the left, with both thumbs along the frame. */
static void both_hands(const hc_joint *gun) {
    hc_solid_egg(gun, HC_XYZ(1.2f, -6, -0.6f), HC_XYZ(2.9f, 3.6f, 3.6f), GLOVE);
    hc_solid_egg(gun, HC_XYZ(1.9f, -4.9f, -2), HC_XYZ(1.9f, 1.8f, 2.2f), PADDING);
    hc_solid_limb(gun, HC_XYZ(-0.6f, -4, -2.2f), HC_XYZ(-2.3f, -3.2f, 1), 1.15f, GLOVE);
    hc_solid_limb(gun, HC_XYZ(-2.3f, -3.2f, 1), HC_XYZ(-2.2f, -2.4f, 4.5f), 0.95f, PADDING);
    hc_solid_egg(gun, HC_XYZ(-2.6f, -7.6f, 2), HC_XYZ(2.4f, 3.2f, 4.4f), GLOVE);
    hc_solid_limb(gun, HC_XYZ(-3.8f, -6, 2), HC_XYZ(-2.6f, -3.8f, 8), 1.05f, GLOVE);
    for (int finger = 0; finger < 3; finger++)
        hc_solid_ball(gun, HC_XYZ(-4.2f, -6.4f - 1.7f * (float)finger, 3.4f), 1, PADDING);
    forearm(hc_joint_pitch(hc_joint_yaw(hc_joint_move(*gun, 2.4f, -7.4f, -2.6f), 146), -20));
    forearm(hc_joint_pitch(hc_joint_yaw(hc_joint_move(*gun, -3.8f, -9.2f, 0), 222), -18));
}

static void pistol(const hc_joint *gun, int frame) {
    hc_joint slide = hc_joint_move(*gun, 0, 0, frame == 1 ? -3 : frame == 2 ? -1.2f : 0);
    hc_solid_box(&slide, HC_XYZ(0, 0, 8), HC_XYZ(1.6f, 1.4f, 9), HC_CERAMIC);
    hc_solid_box(&slide, HC_XYZ(0, 1.4f, 8), HC_XYZ(0.5f, 0.1f, 8), POLYMER);
    hc_solid_box(&slide, HC_XYZ(0, -0.2f, -1), HC_XYZ(0.9f, 0.9f, 0.2f), POLYMER);
    hc_solid_box(&slide, HC_XYZ(0, -0.2f, -1.3f), HC_XYZ(0.35f, 0.5f, 0.3f), HC_ORANGE);
    for (int z = 0; z < 3; z++)
        hc_solid_box(&slide, HC_XYZ(0, -0.1f, 1.6f * (float)z), HC_XYZ(1.68f, 1, 0.3f), HC_BLUED);
    hc_solid_box(&slide, HC_XYZ(-1.6f, 0, 10.5f), HC_XYZ(0.1f, 0.4f, 4), HC_GREEN_LIGHT);
    hc_solid_box(&slide, HC_XYZ(0, 1.8f, 16), HC_XYZ(0.25f, 0.5f, 0.4f), HC_GREEN_LIGHT);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint notch = hc_joint_mirror(slide, side);
        hc_solid_box(&notch, HC_XYZ(0.9f, 1.8f, 0), HC_XYZ(0.45f, 0.45f, 0.5f), POLYMER);
        hc_solid_ball(&notch, HC_XYZ(0.9f, 1.85f, -0.5f), 0.26f, HC_GREEN_LIGHT);
    }
    hc_solid_box(gun, HC_XYZ(0, -2, 7), HC_XYZ(1.45f, 0.8f, 9), POLYMER);
    hc_solid_box(gun, HC_XYZ(0, -7, 1), HC_XYZ(1.4f, 5, 2.4f), POLYMER);
    hc_solid_tube(gun, HC_XYZ(0, 0, 17), HC_XYZ(0, 0, 33), 2, HC_BLUED);
    hc_solid_tube(gun, HC_XYZ(0, 0, 19), HC_XYZ(0, 0, 21), 2.1f, HC_ORANGE);
    hc_solid_tube(gun, HC_XYZ(0, 0, 31), HC_XYZ(0, 0, 33), 2.1f, HC_CHROME);
    both_hands(gun);
}

static void shotgun(const hc_joint *gun, int frame) {
    hc_joint pump = hc_joint_move(*gun, 0, -2.8f, frame == 3 ? 31 : 39);
    hc_solid_box(gun, HC_XYZ(0, -2, 8), HC_XYZ(3.2f, 3.2f, 13), POLYMER);
    hc_solid_wedge(gun, HC_XYZ(0, 1.6f, 12), HC_XYZ(2.5f, 0.9f, 7), 1.3f, HC_STEEL);
    hc_solid_box(gun, HC_XYZ(0, -1.6f, 1), HC_XYZ(3.4f, 3.2f, 4), HC_RUST);
    hc_solid_box(gun, HC_XYZ(0, -1.6f, 5), HC_XYZ(3.5f, 3.3f, 0.4f), HC_CHROME);
    hc_solid_box(gun, HC_XYZ(0, 2.5f, 14), HC_XYZ(1, 0.15f, 4.5f), POLYMER);
    for (int z = 11; z < 19; z += 2)
        hc_solid_box(gun, HC_XYZ(0, 2.6f, z), HC_XYZ(0.7f, 0.15f, 0.5f),
                     frame == 1 ? HC_WARM_LIGHT : HC_RED_LIGHT);
    hc_solid_box(gun, HC_XYZ(0, -0.6f, 21), HC_XYZ(3.8f, 3, 1.2f), HC_ORANGE);
    hc_solid_box(gun, HC_XYZ(0, 1.7f, 38), HC_XYZ(0.5f, 0.4f, 17), POLYMER);
    hc_solid_ball(gun, HC_XYZ(0, 2.7f, 54), 0.55f, HC_AMBER_LIGHT);
    for (int side = -1; side <= 1; side += 2) {
        hc_joint half = hc_joint_mirror(*gun, side);
        hc_solid_tube(&half, HC_XYZ(1.8f, 0.2f, 21), HC_XYZ(1.8f, 0.2f, 56), 1.75f, HC_CHROME);
        for (int z = 32; z < 56; z += 21)
            hc_solid_tube(&half, HC_XYZ(1.8f, 0.2f, z), HC_XYZ(1.8f, 0.2f, z + 2), 2.05f, POLYMER);
        hc_solid_box(&half, HC_XYZ(1.1f, 3, 8), HC_XYZ(0.55f, 0.6f, 0.6f), POLYMER);
        hc_solid_ball(&half, HC_XYZ(1.1f, 3.1f, 7.4f), 0.25f, HC_AMBER_LIGHT);
    }
    hc_solid_box(gun, HC_XYZ(-3.7f, -3.4f, 14.5f), HC_XYZ(1, 0.6f, 5.8f), POLYMER);
    for (int z = 10; z < 20; z += 3) {
        hc_solid_tube(gun, HC_XYZ(-3.7f, -5.2f, z), HC_XYZ(-3.7f, -1.6f, z), 0.9f, HC_RGB(0xD03C30));
        hc_solid_tube(gun, HC_XYZ(-3.7f, -1.6f, z), HC_XYZ(-3.7f, -0.8f, z), 0.95f, HC_RGB(0xE8B848));
    }
    hc_solid_box(&pump, HC_XYZ(0, 0, 0), HC_XYZ(3.4f, 1.6f, 9), HC_RUST);
    supporting_hand(hc_joint_move(pump, 0, -0.6f, 0), 3.6f);
}

static const struct {
    void (*model)(const hc_joint *gun, int frame);
    hc_vec3 breech; /* from the eye */
    float length, flash, kick;
} WEAPONS[HC_HAND_COUNT] = {
    [HC_WEAPON_RIFLE] = {rifle, {14.5f, -17.1f, 26}, 74, 15, 1},
    [HC_WEAPON_PISTOL] = {pistol, {10.4f, -12.4f, 44}, 36, 7.5f, 1.6f},
    [HC_WEAPON_SHOTGUN] = {shotgun, {12, -15.2f, 27}, 59, 17, 1.7f},
    [HC_HAND_CARBINE] = {hc_model_held_carbine, {14, -15.5f, 26}, 72, 15, 1},
};

static void model_gun(hc_joint eye, hc_weapon weapon, int frame) {
    static const float RECOIL[HC_WEAPON_FRAMES] = {0, 0.6f, 1, 0.35f};
    float recoil = RECOIL[frame] * WEAPONS[weapon].kick;
    hc_vec3 breech = WEAPONS[weapon].breech;
    hc_joint gun = hc_joint_move(eye, breech.x, breech.y - 0.2f * recoil, breech.z - 2 * recoil);
    gun = hc_joint_roll(hc_joint_pitch(hc_joint_yaw(gun, -8), 4.5f + 1.6f * recoil), 2 * recoil);
    if (frame == 1) eye.target->glare = HC_FIRE;
    WEAPONS[weapon].model(&gun, frame);
    if (frame == 1)
        hc_solid_flare(&gun, HC_XYZ(0, 0, WEAPONS[weapon].length), WEAPONS[weapon].flash, 13, HC_FIRE);
}

hc_image hc_bake_weapon(hc_bake_target *target, hc_weapon weapon, int frame, hc_color *pixels) {
    hc_vec2 center = {HC_WEAPON_WIDTH / 2.0f, HC_WEAPON_HEIGHT - HALF_FRAME_HEIGHT};
    hc_joint eye = hc_bake_begin(target, HC_WEAPON_WIDTH, HC_WEAPON_HEIGHT, center, FOCAL);
    target->wear = 0.8f;
    if ((int)weapon == HC_HAND_BLADE) hc_model_held_blade(&eye, frame);
    else if ((int)weapon == HC_HAND_WAND) hc_model_held_wand(&eye, frame);
    else model_gun(eye, weapon, frame);
    hc_bake_finish(target, 2.2f);
    memcpy(pixels, target->color, WEAPON_PIXELS * sizeof *pixels);
    return (hc_image){HC_WEAPON_WIDTH, HC_WEAPON_HEIGHT, .pixels = pixels};
}
