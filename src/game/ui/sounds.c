/* Which clip each menu sound is, and how loud. */
#include "game/ui/sounds.h"

#include "content/hullcast/art/sounds.h"

static const struct {
    hc_sound clip;
    float gain;
} SOUNDS[HC_UI_SOUND_COUNT] = {
    [HC_UI_SOUND_MOVE] = {HC_SOUND_MENU_MOVE, 0.4f},   [HC_UI_SOUND_DIGIT] = {HC_SOUND_MENU_MOVE, 0.5f},
    [HC_UI_SOUND_ADJUST] = {HC_SOUND_MENU_MOVE, 0.6f}, [HC_UI_SOUND_PICK] = {HC_SOUND_MENU_PICK, 0.5f},
    [HC_UI_SOUND_QUESTION] = {HC_SOUND_DENIED, 0.3f},  [HC_UI_SOUND_REFUSAL] = {HC_SOUND_DENIED, 0.5f},
    [HC_UI_SOUND_CASH] = {HC_SOUND_CASH, 0.7f},        [HC_UI_SOUND_PING] = {HC_SOUND_PING, 0.5f},
};

void hc_ui_sound_play(hc_mixer *mixer, hc_ui_sound sound) {
    if (sound != HC_UI_SOUND_NONE) hc_mixer_play(mixer, SOUNDS[sound].clip, SOUNDS[sound].gain);
}
