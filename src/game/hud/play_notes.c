/* The words over a run: its brief, the hint for this place, and the messages. */
#include <string.h>

#include "game/session/play.h"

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
static hc_phrase part_to_show(const hc_space *space, const hc_canvas *canvas, const char *text, int ticks) {
    int parts = 1, period = reading_ticks(text);
    while (parts < MOST_PARTS && !fits_in_parts(space, canvas, text, parts)) parts++;
    return part_of(text, ticks % period * parts / period, parts);
}

/* Unless it would leave no room for the newest message. */
static void draw_words(const hc_play *play, const hc_canvas *canvas, hc_space *space, float opacity,
                       const char *text) {
    const hc_message *news = play->messages.lines;
    hc_space after = *space;
    hc_note note = hc_space_fit_note(&after, canvas, HC_NOTES_TOP, text);
    if (news->ticks_left && !fits(after, canvas, news->text)) return;
    hc_note_draw(canvas, &note, hc_faded(HC_INK, opacity));
    *space = after;
}

void hc_play_draw_messages(const hc_play *play, const hc_canvas *canvas, hc_space *space,
                           const hc_level *level, const hc_input_scheme *scheme) {
    const char *hint = hc_level_hint(level, play->current->camera.position);
    hc_phrase brief = hc_expand_key_names(scheme, hc_level_brief(level));
    int brief_left = *brief.text ? reading_ticks(brief.text) - play->ticks : 0;
    bool is_read = play->current->hud.outcome == HC_OUTCOME_PLAYING && !play->driver;
    if (is_read && brief_left > 0)
        draw_words(play, canvas, space, (float)brief_left / HC_FADE_TICKS,
                   part_to_show(space, canvas, brief.text, play->ticks).text);
    if (is_read && hint) {
        hc_phrase words = hc_expand_key_names(scheme, hint);
        /* With no room for both, the hint waits for the brief to go. */
        if (brief_left <= 0) words = part_to_show(space, canvas, words.text, play->ticks);
        draw_words(play, canvas, space, 1, words.text);
    }
    hc_messages_draw(&play->messages, canvas, space);
}
