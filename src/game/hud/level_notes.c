/* Fits a level's brief and hints, and what its triggers say, on the HUD, in parts if they are long. */
#include "game/hud/level_notes.h"

#include <string.h>

#include "engine/level/level.h"

enum { MOST_PARTS = 5, MOST_READ_BYTES = 320 };

/* At fifteen characters a second, after time to find it. */
static int reading_ticks(const char *text) {
    return 3 * HC_TICK_RATE + 4 * hc_mini((int)strlen(text), MOST_READ_BYTES);
}

static size_t part_start(const char *text, int part, int parts) {
    size_t at = strlen(text) * (size_t)part / (size_t)parts;
    return at ? at + strcspn(text + at, " ") : 0;
}

static hc_phrase part_of(const char *text, int part, int parts) {
    size_t from = part_start(text, part, parts), to = part_start(text, part + 1, parts);
    bool emphasised = false;
    for (size_t i = 0; i < from; i++) emphasised ^= text[i] == *HC_EMPHASIS;
    from += from < to && text[from] == ' ';
    return hc_phrase_of("%s%.*s%s", emphasised ? HC_EMPHASIS : "", (int)(to - from), text + from,
                        text[to] ? "..." : "");
}

static bool fits(hc_space space, const hc_canvas *canvas, const char *text) {
    return hc_space_fit_note(&space, canvas, HC_NOTES_TOP, text).area.height > 0;
}

static bool fits_in_parts(const hc_space *space, const hc_canvas *canvas, const char *text, int parts) {
    for (int part = 0; part < parts; part++)
        if (!fits(*space, canvas, part_of(text, part, parts).text)) return false;
    return true;
}

/* Text that has no room whole is shown a part at a time. */
static hc_phrase part_to_show(const hc_space *space, const hc_canvas *canvas, const char *text, int ticks,
                              int period) {
    int parts = 1;
    while (parts < MOST_PARTS && !fits_in_parts(space, canvas, text, parts)) parts++;
    return part_of(text, ticks % period * parts / period, parts);
}

/* Unless it would leave no room for the newest message. */
static void draw_words(const hc_messages *messages, const hc_canvas *canvas, hc_space *space, float opacity,
                       const char *text) {
    const hc_message *newest = messages->lines;
    hc_space after = *space;
    hc_note note = hc_space_fit_note(&after, canvas, HC_NOTES_TOP, text);
    if (newest->ticks_left && !fits(after, canvas, newest->text)) return;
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
            part_to_show(hud->space, canvas, brief.text, notes->ticks, reading_ticks(brief.text)).text);
    if (!hint) return;
    hc_phrase words = hc_expand_key_names(&hud->scheme, hint);
    /* With no room for both, the hint waits for the brief to go. */
    if (brief_left <= 0)
        words = part_to_show(hud->space, canvas, words.text, notes->ticks, reading_ticks(words.text));
    draw_words(notes->messages, canvas, hud->space, 1, words.text);
}

void hc_level_notes_draw(const hc_canvas *canvas, const hc_level_notes *notes, const hc_hud_desc *hud) {
    if (notes->level) draw_brief_and_hint(canvas, notes, hud);
    hc_messages_draw(notes->messages, canvas, hud->space);
}

void hc_sayings_draw(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    for (int i = 0; desc->level && i < HC_SHOWN_SAYINGS; i++) {
        const char *text = hc_level_trigger_text(desc->level, hud->sayings[i]);
        if (!text) return;
        hc_phrase words = hc_expand_key_names(&desc->scheme, text);
        int period = hc_reading_ticks(text), age = i ? 0 : hc_mini(hud->saying_ages[i], period - 1);
        /* One that has no room waits for those above it to go. */
        if (i == 0) words = part_to_show(desc->space, canvas, words.text, age, period);
        hc_space_draw_note(desc->space, canvas, HC_NOTES_TOP,
                           hc_faded(HC_INK, (float)(period - age) / HC_FADE_TICKS), words.text);
    }
}
