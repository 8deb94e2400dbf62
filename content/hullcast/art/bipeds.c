/* Everything on two legs shares one skeleton, 72 high, and scales it. */
#include "content/hullcast/art/models.h"

enum { THIGH = 16, SHIN = 15, SHOULDER_HEIGHT = 19 };

typedef struct leg_joints {
    hc_joint thigh, shin, foot;
} leg_joints;

/* Left, then right. Left joints are mirrored, so x points outward on both. */
typedef struct skeleton {
    hc_joint hips, chest, head;
    leg_joints legs[2];
} skeleton;

typedef struct posture {
    float crouch, stride, lean; /* degrees */
    float hip_width;
} posture;

/* From the chest, with x outward. */
typedef struct arm {
    hc_vec3 elbow, hand;
} arm;

typedef struct grip {
    arm arms[2];
    hc_vec3 gun;
    float yaw, pitch;
} grip;

static const grip GUN_LOWERED = {{{{13, 8, 2}, {5, 1, 11}}, {{14, 9, -1}, {5, 6, 8}}}, {3, 8, 10}, -62, -36};
static const grip GUN_RAISED = {{{{9, 11, 10}, {-3, 15, 19}}, {{16, 11, 2}, {6, 13, 9}}}, {6, 18, 10}, -7, 6};
static const grip GUN_FLUNG = {{{{18, 15, 0}, {22, 23, 2}}, {{17, 11, 0}, {20, 4, 4}}}, {21, 6, 5}, 70, -72};

static int side_of(int limb) { return 2 * limb - 1; }

static skeleton pose_skeleton(hc_joint base, hc_anim_frame anim, posture style) {
    float fall = hc_anim_fall(anim), buckle = anim.pose == HC_POSE_DIE ? 130 * fall * (1.08f - fall) : 0;
    skeleton body;
    body.hips = hc_joint_move(hc_joint_yaw(base, 50 * fall), 0, hc_lerp(35, 9, fall * fall), 2 * fall);
    body.hips = hc_joint_roll(hc_joint_pitch(body.hips, 84 * fall), 6 * fall);
    body.chest = hc_joint_pitch(hc_joint_move(body.hips, 0, 3, 0), -style.lean);
    body.head = hc_joint_move(body.chest, 0, 28, 1);
    body.head = hc_joint_roll(hc_joint_pitch(body.head, style.lean), fall > 0 ? 22 : 0);
    for (int i = 0; i < 2; i++) {
        hc_vec2 step = hc_anim_stride(anim, side_of(i));
        float split = hc_anim_moves(anim) ? 0 : (float)side_of(i) * -0.5f * hc_minf(style.crouch, 24);
        float swing = hc_maxf(step.y, 0), bend = style.crouch + buckle * (1 + 0.7f * (float)i);
        float hip = bend + split + style.stride * (step.x + 0.9f * swing);
        float knee = 2 * bend + style.stride * (2.6f * swing + 0.5f * hc_maxf(-step.x, 0));
        leg_joints *limb = &body.legs[i];
        limb->thigh = hc_joint_move(hc_joint_mirror(body.hips, side_of(i)), style.hip_width, 0, 0);
        limb->thigh = hc_joint_pitch(hc_joint_roll(limb->thigh, -4 - 0.3f * hc_minf(bend, 24)), hip);
        limb->shin = hc_joint_pitch(hc_joint_move(limb->thigh, 0, -THIGH, 0), -knee);
        limb->foot = hc_joint_pitch(hc_joint_move(limb->shin, 0, -SHIN, 0), 0.8f * (knee - hip));
    }
    return body;
}

static const grip *grip_for(hc_anim_frame anim) {
    if (hc_anim_fall(anim) > 0) return &GUN_FLUNG;
    return hc_anim_on_guard(anim) ? &GUN_RAISED : &GUN_LOWERED;
}

static void carbine(const hc_joint *chest, const grip *hold, hc_anim_frame anim) {
    hc_joint gun =
        hc_joint_move(*chest, hold->gun.x, hold->gun.y, hold->gun.z - (hc_anim_strikes(anim) ? 2.0f : 0));
    gun = hc_joint_pitch(hc_joint_yaw(gun, hold->yaw), hold->pitch);
    hc_solid_box(&gun, HC_XYZ(0, 0, 2), HC_XYZ(2.2f, 2.8f, 10), HC_RGB(0x363A46));
    hc_solid_box(&gun, HC_XYZ(0, -4, 4), HC_XYZ(1.2f, 3, 2), HC_GUNMETAL);
    hc_solid_box(&gun, HC_XYZ(0, 0.5f, 5), HC_XYZ(2.4f, 0.6f, 3), HC_AMBER_LIGHT);
    hc_solid_tube(&gun, HC_XYZ(0, 0.5f, 12), HC_XYZ(0, 0.5f, 19), 1.6f, HC_CHROME);
    if (anim.pose == HC_POSE_ATTACK)
        hc_solid_flare(&gun, HC_XYZ(0, 0.5f, 22), hc_anim_strikes(anim) ? 12 : 4.5f, 7, HC_FIRE);
}

static void clothed_arm(const hc_joint *side, const arm *reach, float girth, hc_color sleeve, hc_color hand) {
    hc_solid_limb(side, HC_XYZ(10, SHOULDER_HEIGHT - 1, 0), reach->elbow, girth, sleeve);
    hc_solid_cone(side, reach->elbow, reach->hand, girth, 0.8f * girth, sleeve);
    hc_solid_ball(side, reach->hand, 2.9f, hand);
}

static void clothed_leg(const leg_joints *limb, float girth, hc_color cloth, hc_color band) {
    hc_solid_limb(&limb->thigh, HC_XYZ(0, -1, 0), HC_XYZ(0, -THIGH, 0), girth, cloth);
    hc_solid_cone(&limb->shin, HC_XYZ(0, 0, 0), HC_XYZ(0, -SHIN, 0), girth, 0.8f * girth, cloth);
    hc_solid_tube(&limb->shin, HC_XYZ(0, -5, 0), HC_XYZ(0, -7, 0), girth + 0.1f, band);
    hc_solid_tube(&limb->shin, HC_XYZ(0, -11, 0), HC_XYZ(0, -SHIN, 0), 0.9f * girth, HC_GUNMETAL);
    hc_solid_box(&limb->foot, HC_XYZ(0, -1.5f, 2), HC_XYZ(3.2f, 2, 5.5f), HC_GUNMETAL);
}

static void armoured_leg(const leg_joints *limb, float girth, hc_color armour, hc_color trim) {
    hc_solid_limb(&limb->thigh, HC_XYZ(0, 0, 0), HC_XYZ(0, -THIGH, 0), 0.7f * girth, HC_GUNMETAL);
    hc_solid_wedge(&limb->thigh, HC_XYZ(0.5f, -7, 0.5f), HC_XYZ(girth, 5.5f, girth), 0.78f, armour);
    hc_solid_tube(&limb->shin, HC_XYZ(0, 0, 0), HC_XYZ(0, -SHIN, 0), 0.5f * girth, HC_GUNMETAL);
    hc_solid_wedge(&limb->shin, HC_XYZ(0, -7.5f, 0), HC_XYZ(0.9f * girth, 5, girth), 0.7f, armour);
    hc_solid_box(&limb->shin, HC_XYZ(0, -7, 0.8f * girth), HC_XYZ(0.8f, 2.4f, 0.8f), HC_DIM_LAMP);
    hc_solid_ball(&limb->shin, HC_XYZ(0, -0.5f, 0.5f * girth), 0.7f * girth, trim);
    hc_solid_wedge(&limb->foot, HC_XYZ(0, -1.8f, 2), HC_XYZ(0.65f * girth, 1.8f, girth + 0.5f), 1.35f,
                   HC_GUNMETAL);
}

void hc_model_sentry(hc_joint base, hc_anim_frame anim) {
    const hc_color armour = HC_RGB(0xE6DFCC), trim = HC_RGB(0xCC4630);
    bool wary = hc_anim_on_guard(anim);
    skeleton body = pose_skeleton(base, anim, (posture){wary ? 18 : 2, 24, wary ? 8 : 0, 5});
    const grip *hold = grip_for(anim);
    hc_solid_wedge(&body.hips, HC_XYZ(0, 0.5f, 0), HC_XYZ(6.5f, 3, 4.5f), 0.55f, armour);
    hc_solid_tube(&body.chest, HC_XYZ(0, 0, 0), HC_XYZ(0, 25, 0), 3.6f, HC_GUNMETAL);
    hc_solid_wedge(&body.chest, HC_XYZ(0, 14, 0.5f), HC_XYZ(10, 7.5f, 6.5f), 0.6f, armour);
    hc_solid_wedge(&body.chest, HC_XYZ(0, 16, 5), HC_XYZ(4.5f, 4, 2.6f), 0.45f, trim);
    hc_solid_box(&body.chest, HC_XYZ(0, 14.5f, -7.5f), HC_XYZ(6.5f, 7, 3), HC_GUNMETAL);
    hc_solid_box(&body.chest, HC_XYZ(0, 20, -10), HC_XYZ(5, 1, 1.4f), HC_CHROME);
    for (int y = 10; y < 19; y += 3)
        hc_solid_box(&body.chest, HC_XYZ(0, y, -10), HC_XYZ(4, 0.7f, 0.6f), HC_VENT_GLOW);
    hc_solid_wedge(&body.chest, HC_XYZ(0, 16.5f, 7), HC_XYZ(2.6f, 2.2f, 1.2f), 0.4f, HC_LAMP);
    hc_solid_tube(&body.chest, HC_XYZ(-7, 20, -8), HC_XYZ(-8, 32, -8), 0.7f, HC_GUNMETAL);
    hc_solid_ball(&body.chest, HC_XYZ(-8, 32.5f, -8), 2.3f, HC_LAMP);
    hc_solid_egg(&body.head, HC_XYZ(0, 0.8f, -0.5f), HC_XYZ(6.2f, 5.6f, 6.6f), armour);
    hc_solid_wedge(&body.head, HC_XYZ(0, -1.5f, 3.2f), HC_XYZ(5.6f, 3.4f, 3.8f), 0.6f, HC_RGB(0x2C303C));
    hc_solid_box(&body.head, HC_XYZ(0, 0, 5.2f), HC_XYZ(5.2f, 1.3f, 2.2f), HC_LAMP);
    hc_solid_box(&body.head, HC_XYZ(0, 4.6f, 0), HC_XYZ(1.2f, 2, 5), trim);
    for (int i = 0; i < 2; i++) {
        hc_joint side = hc_joint_mirror(body.chest, side_of(i));
        hc_joint shoulder = hc_joint_roll(hc_joint_move(side, 12.5f, SHOULDER_HEIGHT, 0), 22);
        const arm *reach = &hold->arms[i];
        hc_solid_wedge(&shoulder, HC_XYZ(0, 0.5f, 0), HC_XYZ(3, 3, 3.6f), 1.35f, trim);
        hc_solid_box(&shoulder, HC_XYZ(1, -2.4f, 0.6f), HC_XYZ(3.4f, 0.7f, 4.6f), HC_DIM_LAMP);
        hc_solid_limb(&side, HC_XYZ(12, SHOULDER_HEIGHT - 2, 0), reach->elbow, 2.2f, HC_GUNMETAL);
        hc_solid_cone(&side, reach->elbow, reach->hand, 3.2f, 2.2f, armour);
        hc_solid_ball(&side, reach->hand, 2.5f, HC_GUNMETAL);
        armoured_leg(&body.legs[i], 4, armour, trim);
    }
    carbine(&body.chest, hold, anim);
}

static void cannon(const hc_joint *side, hc_anim_frame anim, hc_color armour) {
    bool raised = hc_anim_on_guard(anim);
    hc_joint gun = hc_joint_move(*side, 22, 7, hc_anim_strikes(anim) ? -2 : 1);
    gun = hc_joint_pitch(gun, raised ? 8 : hc_anim_fall(anim) > 0.5f ? -80 : -58);
    hc_solid_limb(side, HC_XYZ(19, 20, 0), HC_XYZ(22, 7, 0), 3.4f, HC_GUNMETAL);
    hc_solid_box(&gun, HC_XYZ(0, 0, 3), HC_XYZ(5, 5, 8), armour);
    hc_solid_box(&gun, HC_XYZ(0, 0, 8), HC_XYZ(5.3f, 5.3f, 1.2f), HC_HAZARD);
    hc_solid_tube(&gun, HC_XYZ(0, 0, 11), HC_XYZ(0, 0, 21), 3, HC_GUNMETAL);
    hc_solid_tube(&gun, HC_XYZ(0, 0, 19), HC_XYZ(0, 0, 23), 3.9f, HC_CHROME);
    hc_solid_tube(&gun, HC_XYZ(0, 0, 22), HC_XYZ(0, 0, 23.3f), 2.4f,
                  anim.pose == HC_POSE_ATTACK ? HC_FIRE : HC_SOOT);
    if (hc_anim_strikes(anim)) hc_solid_flare(&gun, HC_XYZ(0, 0, 26), 12, 7, HC_FIRE);
}

void hc_model_heavy(hc_joint base, hc_anim_frame anim) {
    const hc_color armour = HC_RGB(0xB83E34);
    bool wary = hc_anim_on_guard(anim);
    skeleton body =
        pose_skeleton(hc_joint_scale(base, 1.14f), anim, (posture){wary ? 22 : 12, 17, wary ? 8 : 3, 8});
    const hc_joint *chest = &body.chest;
    hc_solid_wedge(&body.hips, HC_XYZ(0, 0, 1), HC_XYZ(7, 5, 7), 0.6f, HC_GUNMETAL);
    hc_solid_tube(chest, HC_XYZ(0, 0, 0), HC_XYZ(0, 8, 0), 7, HC_SOOT);
    hc_solid_wedge(chest, HC_XYZ(0, 16, 0), HC_XYZ(15, 10, 10), 0.66f, armour);
    hc_solid_wedge(chest, HC_XYZ(0, 13, 7), HC_XYZ(8, 6, 4), 0.7f, HC_GUNMETAL);
    for (int y = 10; y < 17; y += 3)
        hc_solid_box(chest, HC_XYZ(0, y, 10), HC_XYZ(4.5f, 0.55f, 1), HC_DIM_LAMP);
    hc_solid_box(chest, HC_XYZ(0, 17, -11), HC_XYZ(6, 9, 4), HC_GUNMETAL);
    hc_solid_box(chest, HC_XYZ(0, 27, -14), HC_XYZ(2.6f, 2, 2.6f), HC_LAMP);
    for (int y = 11; y < 23; y += 4)
        hc_solid_box(chest, HC_XYZ(0, y, -15), HC_XYZ(4, 0.7f, 0.6f), HC_VENT_GLOW);
    hc_solid_egg(&body.head, HC_XYZ(0, -1, 3), HC_XYZ(8, 7.5f, 8.5f), HC_GUNMETAL);
    hc_solid_box(&body.head, HC_XYZ(0, 0, 8.5f), HC_XYZ(6, 1.2f, 3.2f), HC_LAMP);
    hc_solid_box(&body.head, HC_XYZ(0, -2.5f, 10), HC_XYZ(1.2f, 2, 1.8f), HC_LAMP);
    hc_solid_wedge(&body.head, HC_XYZ(0, 3.6f, 5), HC_XYZ(5, 2, 5), 1.45f, armour);
    for (int i = 0; i < 2; i++) {
        hc_joint side = hc_joint_mirror(*chest, side_of(i));
        hc_joint shoulder = hc_joint_roll(hc_joint_move(side, 19, 23, 0), 16);
        hc_solid_wedge(&shoulder, HC_XYZ(0, 1, 0), HC_XYZ(5.5f, 5, 7), 1.3f, armour);
        hc_solid_box(&shoulder, HC_XYZ(0, -3.5f, 0), HC_XYZ(7.4f, 1.2f, 9.4f), HC_HAZARD);
        hc_solid_box(&shoulder, HC_XYZ(2, 1.5f, 2), HC_XYZ(4.6f, 0.9f, 6.4f), HC_DIM_LAMP);
        hc_solid_tube(&side, HC_XYZ(9, 10, -11), HC_XYZ(10, 34, -11), 2.8f, HC_CHROME);
        cannon(&side, anim, armour);
        armoured_leg(&body.legs[i], 6, armour, HC_GUNMETAL);
    }
}

static arm survivor_arm(hc_anim_frame anim, int limb) {
    static const float WAVE[HC_POSE_FRAMES] = {12, 18, 24, 18};
    float swing = -hc_anim_stride(anim, side_of(limb)).x;
    if (hc_anim_fall(anim) > 0) return GUN_FLUNG.arms[0];
    if (anim.pose == HC_POSE_STALK) return (arm){{12, 9, 7 * swing}, {9, 11 + 5 * swing, 9 + 7 * swing}};
    if (hc_anim_on_guard(anim)) return (arm){{12, 23, 10}, {6, 33, 4}};
    if (anim.pose == HC_POSE_STAND && limb == 1) return (arm){{18, 26, 2}, {WAVE[anim.frame], 38, 3}};
    return (arm){{13, 8, 3 * swing}, {13, -2, 2 + 8 * swing}};
}

static void face(const hc_joint *head, hc_color skin) {
    const hc_color hair = HC_RGB(0x5C3824);
    hc_solid_egg(head, HC_XYZ(0, 0, 0.6f), HC_XYZ(5.6f, 6.6f, 5.6f), skin);
    hc_solid_egg(head, HC_XYZ(0, 2.6f, -1), HC_XYZ(6.4f, 5.6f, 6.2f), hair);
    hc_solid_egg(head, HC_XYZ(1, 5.2f, 2.6f), HC_XYZ(4.6f, 2.4f, 3.8f), hair);
    for (int side = -1; side <= 1; side += 2)
        hc_solid_box(head, HC_XYZ(2.1f * (float)side, 0.4f, 5.3f), HC_XYZ(0.7f, 1, 0.7f), HC_SOOT);
    hc_solid_box(head, HC_XYZ(0, -3.3f, 5), HC_XYZ(1.3f, 0.65f, 0.6f), HC_RGB(0x9A4A3C));
}

void hc_model_survivor(hc_joint base, hc_anim_frame anim) {
    const hc_color suit = HC_RGB(0xFF8426), skin = HC_RGB(0xF0BC94);
    hc_color tape =
        hc_anim_fall(anim) < 1 ? HC_GLOW(0xE0E8C8) : HC_CERAMIC; /* it shows the living in the dark */
    posture style = {2, 22, 0, 4.5f};
    if (anim.pose == HC_POSE_STALK) style = (posture){12, 36, 14, 4.5f};
    else if (anim.pose == HC_POSE_READY || anim.pose == HC_POSE_ATTACK) style = (posture){66, 0, 32, 4.5f};
    skeleton body = pose_skeleton(hc_joint_scale(base, 0.85f), anim, style);
    hc_solid_egg(&body.hips, HC_XYZ(0, 0, 0), HC_XYZ(8, 6, 5.6f), suit);
    hc_solid_egg(&body.chest, HC_XYZ(0, 11, 0), HC_XYZ(9, 12.5f, 6.2f), suit);
    hc_solid_egg(&body.chest, HC_XYZ(0, 17, 0), HC_XYZ(11, 4.5f, 5.4f), suit);
    hc_solid_box(&body.chest, HC_XYZ(0, 1.5f, 0), HC_XYZ(7.2f, 1.3f, 5.2f), HC_GUNMETAL);
    hc_solid_egg(&body.chest, HC_XYZ(0, 12, 0), HC_XYZ(9.9f, 2, 7.2f), tape);
    hc_solid_box(&body.chest, HC_XYZ(-4, 16.5f, 5), HC_XYZ(1.4f, 0.9f, 0.8f), HC_CYAN_LIGHT);
    hc_solid_tube(&body.chest, HC_XYZ(0, 20, 0), HC_XYZ(0, 22.5f, 0.5f), 4, HC_GUNMETAL);
    face(&body.head, skin);
    for (int i = 0; i < 2; i++) {
        hc_joint side = hc_joint_mirror(body.chest, side_of(i));
        arm reach = survivor_arm(anim, i);
        clothed_arm(&side, &reach, 3, suit, skin);
        clothed_leg(&body.legs[i], 3.9f, suit, tape);
    }
}

void hc_model_crew(hc_joint base, hc_anim_frame anim) {
    const hc_color suit = HC_RGB(0x76905A), shell = HC_RGB(0xDDE2D8);
    bool crouched = anim.pose == HC_POSE_READY || anim.pose == HC_POSE_STALK;
    skeleton body = pose_skeleton(hc_joint_scale(base, 0.9f), anim,
                                  (posture){crouched ? 58 : 6, crouched ? 16 : 28, crouched ? 16 : 5, 5});
    const grip *hold = hc_anim_fall(anim) > 0 ? &GUN_FLUNG : &GUN_RAISED;
    hc_solid_egg(&body.hips, HC_XYZ(0, 1, 0), HC_XYZ(8.5f, 6, 6), suit);
    hc_solid_egg(&body.chest, HC_XYZ(0, 11, 0), HC_XYZ(10, 12, 7), suit);
    hc_solid_box(&body.chest, HC_XYZ(0, 1.5f, 0), HC_XYZ(8, 1.6f, 6), HC_GUNMETAL);
    hc_solid_wedge(&body.chest, HC_XYZ(0, 14, 4), HC_XYZ(7.5f, 6, 4), 0.75f, shell);
    hc_solid_box(&body.chest, HC_XYZ(0, 13, -8), HC_XYZ(7.5f, 9, 4), shell);
    hc_solid_box(&body.chest, HC_XYZ(0, 14, -12), HC_XYZ(1.5f, 6, 0.6f), HC_LAMP);
    hc_solid_ball(&body.head, HC_XYZ(0, 0, 0), 7.8f, shell);
    hc_solid_egg(&body.head, HC_XYZ(0, -0.3f, 3.4f), HC_XYZ(6.3f, 4.8f, 5.4f), HC_RGB(0xD89A30));
    hc_solid_box(&body.head, HC_XYZ(0, 6.6f, 0), HC_XYZ(1.2f, 1.4f, 4.5f), HC_LAMP);
    for (int i = 0; i < 2; i++) {
        hc_joint side = hc_joint_mirror(body.chest, side_of(i));
        hc_solid_egg(&side, HC_XYZ(11.5f, SHOULDER_HEIGHT, 0), HC_XYZ(5, 4.4f, 5), shell);
        hc_solid_egg(&side, HC_XYZ(12, SHOULDER_HEIGHT - 2, 0), HC_XYZ(5.4f, 1.5f, 5.6f), HC_LAMP);
        clothed_arm(&side, &hold->arms[i], 3.4f, suit, HC_GUNMETAL);
        clothed_leg(&body.legs[i], 4.4f, suit, shell);
    }
    carbine(&body.chest, hold, anim);
}

/* A tunic, boots and empty hands suit most times and places. */
void hc_model_person(hc_joint base, hc_anim_frame anim) {
    const hc_color tunic = HC_RGB(0x4A78B0), leather = HC_RGB(0x6A4628), skin = HC_RGB(0xE0A878),
                   trousers = HC_RGB(0x8A8070), scarf = HC_RGB(0xE8DCC0);
    bool crouched = anim.pose == HC_POSE_READY || anim.pose == HC_POSE_STALK;
    skeleton body = pose_skeleton(hc_joint_scale(base, 0.9f), anim,
                                  (posture){crouched ? 58 : 4, crouched ? 16 : 26, crouched ? 16 : 2, 4.5f});
    hc_solid_wedge(&body.hips, HC_XYZ(0, -3.5f, 0), HC_XYZ(7.6f, 6.5f, 5.2f), 1.3f, tunic);
    hc_solid_egg(&body.chest, HC_XYZ(0, 11, 0), HC_XYZ(9, 12.5f, 6.2f), tunic);
    hc_solid_egg(&body.chest, HC_XYZ(0, 17, 0), HC_XYZ(11, 4.5f, 5.4f), tunic);
    hc_solid_egg(&body.chest, HC_XYZ(0, 2, 0), HC_XYZ(9, 2, 6.8f), leather);
    hc_solid_egg(&body.chest, HC_XYZ(0, 21, 0.5f), HC_XYZ(6.4f, 2.6f, 6), scarf);
    hc_solid_egg(&body.chest, HC_XYZ(0, 11, -7), HC_XYZ(6, 7, 3.6f), leather);
    face(&body.head, skin);
    for (int i = 0; i < 2; i++) {
        hc_joint side = hc_joint_mirror(body.chest, side_of(i));
        float swing = -hc_anim_stride(anim, side_of(i)).x;
        arm reach =
            hc_anim_fall(anim) > 0 ? GUN_FLUNG.arms[0] : (arm){{13, 8, 3 * swing}, {12, -1, 4 + 8 * swing}};
        clothed_arm(&side, &reach, 3, tunic, skin);
        clothed_leg(&body.legs[i], 3.9f, trousers, leather);
    }
}
