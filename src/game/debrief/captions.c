/* Writes the debrief's headline, and a sentence for each moment. */
#include "game/debrief/captions.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game/ui/theme.h"

#define FOOLED HC_RGB(0xFF7BE5)

static const struct {
    const char *predicate;
    hc_color color;
} MOMENT_STYLES[HC_MOMENT_TYPE_COUNT] = {
    [HC_MOMENT_LURED] = {"went for your noisemaker", FOOLED},
    [HC_MOMENT_MISSED] = {"came for you and found nobody", FOOLED},
    [HC_MOMENT_GAVE_UP] = {"gave up looking", HC_MINT},
    [HC_MOMENT_PASSED] = {"never noticed you", FOOLED},
    [HC_MOMENT_TOLD] = {"got word from another guard", HC_AMBER},
    [HC_MOMENT_SPOTTED] = {"spotted you", HC_ALARM},
    [HC_MOMENT_TAKEN_DOWN] = {"was taken down without a sound", HC_CYAN},
    [HC_MOMENT_SHOT_DOWN] = {"was shot down", HC_MUTED},
};

hc_color hc_moment_color(hc_moment_type type) { return MOMENT_STYLES[type].color; }

static HC_PRINTF(2) void say(hc_caption *sentence, const char *format, ...) {
    size_t used = strlen(sentence->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence->text + used, sizeof sentence->text - used, format, arguments);
    va_end(arguments);
    sentence->text[0] = (char)toupper((unsigned char)sentence->text[0]);
}

static void say_count(hc_caption *sentence, int count, const char *noun) {
    say(sentence, "%d %s%s", count, noun, count == 1 ? "" : "s");
}

static void say_cells(hc_caption *sentence, const char *before, float cells, const char *after) {
    say(sentence, "%s", before);
    say_count(sentence, hc_maxi(hc_round(cells), 1), "cell");
    say(sentence, "%s", after);
}

static void say_times(hc_caption *sentence, const char *what, int times) {
    if (times == 0) say(sentence, "never %s", what);
    else if (times <= 2) say(sentence, "%s %s", what, times == 1 ? "once" : "twice");
    else say(sentence, "%s %d times", what, times);
}

hc_caption hc_clock_caption(uint32_t tick) {
    hc_caption clock = {0};
    unsigned seconds = tick / HC_TICK_RATE;
    say(&clock, "%u:%02u", seconds / 60, seconds % 60);
    return clock;
}

hc_caption hc_headline_caption(const hc_journal *journal) {
    hc_journal_totals totals = hc_journal_sum(journal);
    hc_caption headline = {0};
    if (totals.fooled) {
        say_times(&headline, "fooled", totals.fooled);
        say(&headline, ", ");
    } else if (totals.taken_down) {
        say_count(&headline, totals.taken_down, "takedown");
        say(&headline, ", ");
    }
    say_times(&headline, "seen", totals.seen);
    return headline;
}

hc_caption hc_opening_caption(const hc_journal *journal) {
    hc_caption opening = {"You came aboard. "};
    int guards = hc_journal_guard_count(journal);
    if (guards) say_count(&opening, guards, "guard");
    say(&opening, "%s", guards ? " had no idea." : "There were no guards.");
    return opening;
}

hc_caption hc_moment_caption(const hc_journal *journal, const hc_moment *moment) {
    hc_caption words = {0};
    say(&words, "%s %d", hc_journal_guard_kind(journal, moment->guard), moment->guard + 1);
    if (moment->others) {
        say(&words, " and ");
        say_count(&words, moment->others, "other");
    }
    say(&words, " %s", MOMENT_STYLES[moment->type].predicate);
    float error = hc_distance(moment->true_place, moment->believed_place);
    float gap = hc_distance(moment->true_place, moment->guard_place);
    switch (moment->type) {
    case HC_MOMENT_LURED:
    case HC_MOMENT_MISSED: say_cells(&words, ". You were ", error, " away."); break;
    case HC_MOMENT_GAVE_UP: say_cells(&words, ". You were ", gap, " away."); break;
    case HC_MOMENT_TOLD: say_cells(&words, ". The news was ", error, " off."); break;
    case HC_MOMENT_PASSED: say_cells(&words, ", just ", gap, " away."); break;
    case HC_MOMENT_SPOTTED: say_cells(&words, " from ", gap, " away."); break;
    default: say(&words, ".");
    }
    return words;
}

/* Of any belief at the time that it was held; negative if no guard had one. */
static float worst_guess(const hc_journal *journal) {
    float worst = -1;
    for (int i = 0; i < hc_journal_page_count(journal); i++) {
        const hc_journal_page *page = hc_journal_page_at(journal, i);
        for (int guard = 0; guard < hc_journal_guard_count(journal); guard++) {
            hc_vec2 believed = page->guards[guard].believed;
            if (page->guards[guard].believes)
                worst = hc_maxf(worst, hc_distance(believed, hc_nearest_of_crew(page, believed)));
        }
    }
    return worst;
}

hc_caption hc_closing_caption(const hc_journal *journal) {
    static const char *const ENDS[] = {[HC_OUTCOME_PLAYING] = "You called it off",
                                       [HC_OUTCOME_WON] = "You got out",
                                       [HC_OUTCOME_DIED] = "You fell",
                                       [HC_OUTCOME_FAILED] = "The contract failed"};
    hc_caption closing = {0};
    float worst = worst_guess(journal);
    say(&closing, "%s.", ENDS[hc_journal_sum(journal).outcome]);
    if (worst < 0) say(&closing, " No guard ever knew that you were aboard.");
    else say_cells(&closing, " Their worst guess was ", worst, " off.");
    return closing;
}
