/* Fits a level's brief and hints on the HUD, in parts if they are long. */
#include "game/hud/level_notes.h"

#include <string.h>

enum { MOST_READ_BYTES = 320 };

/* At fifteen characters a second, after time to find it. */
static int reading_ticks(const char *text) {
    return 3 * HC_TICK_RATE + 4 * hc_mini((int)strlen(text), MOST_READ_BYTES);
}

/* Unless it would leave no room for the newest message. */
static void draw_words(const hc_messages *messages, const hc_canvas *canvas, hc_space *space, float opacity,
                       const char *text) {
    const hc_message *newest = messages->lines;
    hc_space after = *space;
    hc_note note = hc_space_fit_note(&after, canvas, HC_NOTES_TOP, text);
    if (newest->ticks_left && !hc_note_fits(after, canvas, newest->text)) return;
    hc_note_draw(canvas, &note, hc_faded(HC_INK, opacity));
    *space = after;
}

static void draw_brief_and_hint(const hc_canvas *canvas, const hc_level_notes *notes,
                                const hc_hud_desc *hud) {
    const char *hint = hc_level_hint(notes->level, notes->position);
    hc_phrase brief = hc_expand_key_names(&hud->scheme, hc_level_brief(notes->level));
    int brief_left = *brief.text ? reading_ticks(brief.text) - notes->ticks : 0;
    if (brief_left > 0)
        draw_words(
            notes->messages, canvas, hud->space, (float)brief_left / HC_FADE_TICKS,
            hc_note_part(hud->space, canvas, brief.text, notes->ticks, reading_ticks(brief.text)).text);
    if (!hint) return;
    hc_phrase words = hc_expand_key_names(&hud->scheme, hint);
    /* One that has been obeyed would mislead, but its second sentence may be yet to read. */
    int obeyed_at = notes->messages->hint.obeyed_at;
    int hint_left = obeyed_at ? hc_maxi(obeyed_at + HC_FADE_TICKS, reading_ticks(words.text)) -
                                    notes->messages->hint.ticks
                              : HC_FADE_TICKS;
    if (hint_left <= 0) return;
    /* With no room for both, the hint waits for the brief to go. */
    if (brief_left <= 0)
        words = hc_note_part(hud->space, canvas, words.text, notes->ticks, reading_ticks(words.text));
    draw_words(notes->messages, canvas, hud->space, (float)hint_left / HC_FADE_TICKS, words.text);
}

void hc_level_notes_draw(const hc_canvas *canvas, const hc_level_notes *notes, const hc_hud_desc *hud) {
    if (notes->level) draw_brief_and_hint(canvas, notes, hud);
    hc_messages_draw(notes->messages, canvas, hud->space);
}
