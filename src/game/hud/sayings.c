/* The lines that a level's triggers have said. */
#include "engine/level/level.h"
#include "game/hud/hud.h"
#include "game/hud/note_parts.h"

void hc_hud_draw_sayings(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    for (int i = 0; desc->level && i < HC_SHOWN_SAYINGS; i++) {
        const char *text = hc_level_trigger_text(desc->level, hud->sayings[i]);
        if (!text) return;
        hc_phrase words = hc_expand_key_names(&desc->scheme, text);
        int period = hc_reading_ticks(text), age = i ? 0 : hc_mini(hud->saying_ages[i], period - 1);
        /* One that has no room waits for those above it to go. */
        if (i == 0) words = hc_note_part(desc->space, canvas, words.text, age, period);
        hc_space_draw_note(desc->space, canvas, HC_NOTES_TOP,
                           hc_faded(HC_INK, (float)(period - age) / HC_FADE_TICKS), words.text);
    }
}
