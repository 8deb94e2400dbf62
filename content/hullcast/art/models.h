/* One function models each look, in hundredths of a cell, standing on its joint.
 * To add a look, write its model and give it a row in sprites.c. */
#ifndef HC_CONTENT_HULLCAST_ART_MODELS_H
#define HC_CONTENT_HULLCAST_ART_MODELS_H

#include "content/hullcast/art/solid.h"

#define HC_GUNMETAL HC_RGB(0x4A505E)
#define HC_CHROME HC_RGB(0xB9C2CC)
#define HC_BLUED HC_RGB(0x4C5464)
#define HC_CERAMIC HC_RGB(0xCFCCC0)
#define HC_ORANGE HC_RGB(0xE8802C)
#define HC_LAMP HC_SIGNAL(0xFFFFFF)
#define HC_DIM_LAMP HC_SIGNAL(0xA0A0A0)
#define HC_VENT_GLOW HC_GLOW(0xC06028) /* only on a robot's back, so that its facing shows in the dark */
#define HC_FIRE HC_GLOW(0xFFA030)

typedef struct hc_anim_frame {
    hc_pose pose;
    int frame;
} hc_anim_frame;

static inline bool hc_anim_moves(hc_anim_frame anim) {
    return anim.pose == HC_POSE_WALK || anim.pose == HC_POSE_STALK;
}
static inline bool hc_anim_strikes(hc_anim_frame anim) {
    return anim.pose == HC_POSE_ATTACK && anim.frame == 1;
}
static inline bool hc_anim_on_guard(hc_anim_frame anim) {
    return anim.pose >= HC_POSE_READY && anim.pose <= HC_POSE_PAIN;
}

/* From 0, upright, to 1, on the floor. */
static inline float hc_anim_fall(hc_anim_frame anim) {
    static const float FALL[HC_POSE_FRAMES] = {0.1f, 0.25f, 0.6f, 1};
    if (anim.pose == HC_POSE_DIE) return FALL[anim.frame];
    return anim.pose == HC_POSE_PAIN ? 0.1f : 0;
}

/* Where a leg is in its stride: x is how far ahead, and y is positive while it swings forward. */
static inline hc_vec2 hc_anim_stride(hc_anim_frame anim, int side) {
    if (!hc_anim_moves(anim)) return (hc_vec2){0, 0};
    return hc_scale(hc_direction(-90 * (float)anim.frame), (float)side);
}

typedef void hc_model_builder(hc_joint base, hc_anim_frame anim);

hc_model_builder hc_model_sentry, hc_model_heavy, hc_model_survivor, hc_model_crew, hc_model_person;
hc_model_builder hc_model_hound, hc_model_scout, hc_model_chaser;
hc_model_builder hc_model_medkit, hc_model_ammo, hc_model_key, hc_model_salvage, hc_model_barrel,
    hc_model_plant;
hc_model_builder hc_model_beacon, hc_model_bolt, hc_model_spark, hc_model_mark, hc_model_pulse;
hc_model_builder hc_model_rifle, hc_model_pistol, hc_model_shotgun, hc_model_noisemaker, hc_model_core;
hc_model_builder hc_model_terminal, hc_model_regulator;
hc_model_builder hc_model_blade, hc_model_wand, hc_model_orb, hc_model_puff, hc_model_carbine;
hc_model_builder hc_model_panel, hc_model_camera, hc_model_entry, hc_model_light_switch,
    hc_model_lamp_fixture;
hc_model_builder hc_model_tap, hc_model_decoy, hc_model_hologram, hc_model_spoof;
hc_model_builder hc_model_boots, hc_model_cloak, hc_model_plating, hc_model_amplifier;

/* In the hand, in centimetres from the eye. */
void hc_model_held_blade(const hc_joint *eye, int frame);
void hc_model_held_wand(const hc_joint *eye, int frame);
/* From its breech, as the other guns are. */
void hc_model_held_carbine(const hc_joint *gun, int frame);

#endif
