/* The sounds that menus make. */
#ifndef HC_GAME_UI_SOUNDS_H
#define HC_GAME_UI_SOUNDS_H

#include "engine/audio/mixer.h"

typedef enum hc_ui_sound {
    HC_UI_SOUND_NONE,
    HC_UI_SOUND_MOVE, /* of the selection */
    HC_UI_SOUND_DIGIT,
    HC_UI_SOUND_ADJUST,
    HC_UI_SOUND_PICK,
    HC_UI_SOUND_QUESTION,
    HC_UI_SOUND_REFUSAL,
    HC_UI_SOUND_CASH,
    HC_UI_SOUND_PING,
    HC_UI_SOUND_COUNT,
} hc_ui_sound;

void hc_ui_sound_play(hc_mixer *mixer, hc_ui_sound sound);

#endif
