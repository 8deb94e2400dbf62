/* The text over a run: at the start the level's brief, then its hint for this place, then the messages. */
#ifndef HC_GAME_HUD_LEVEL_NOTES_H
#define HC_GAME_HUD_LEVEL_NOTES_H

#include "game/hud/hud.h"
#include "game/hud/messages.h"

typedef struct hc_level_notes {
    const hc_level *level; /* or NULL, for the messages alone */
    hc_vec2 position;      /* the player's */
    int ticks;             /* since the run began */
    const hc_messages *messages;
} hc_level_notes;

void hc_level_notes_draw(const hc_canvas *canvas, const hc_level_notes *notes, const hc_hud_desc *hud);

#endif
