/* Writes the debrief's headline, and a sentence for each moment. */
#include "game/debrief/captions.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game/ui/theme.h"

/* In a sentence, # is the guard and any others, and @ whoever told it. These are distances: $ how wrong the
 * guard was, ~ how far from you, and ^ how far from the source. A * is how many guards have taken the lie.
 * A % is "you" or a crewmate's name, & "were" or "was" to suit, and + whose trick it was, such as "your".
 * After a | comes the sentence for a false wall. */
static const struct {
    const char *sentence;
    hc_color color;
} MOMENT_STYLES[HC_MOMENT_TYPE_COUNT] = {
    [HC_MOMENT_LURED] = {"# went for + noisemaker. % & $ away.", HC_LIE},
    [HC_MOMENT_MISSED] = {"# came for % and found nobody. % & $ away.", HC_MINT},
    [HC_MOMENT_GAVE_UP] = {"# gave up looking. % & ~ away.", HC_MINT},
    [HC_MOMENT_PASSED] = {"# never noticed %, just ~ away.", HC_MINT},
    [HC_MOMENT_TOLD] = {"# got word from another guard. The news was $ off.", HC_AMBER},
    [HC_MOMENT_SPOTTED] = {"# spotted % from ~ away.", HC_ALARM},
    [HC_MOMENT_RAN] = {"# ran for an alarm panel, ^ away.", HC_AMBER},
    [HC_MOMENT_FOUND_DEAD] = {"# found the alarm panel dead.", HC_MINT},
    [HC_MOMENT_ALARM] = {"# raised the alarm.", HC_ALARM},
    [HC_MOMENT_FALSE_ALARM] = {"# raised the alarm over + lie. % & $ away.", HC_LIE},
    [HC_MOMENT_CALLED] = {"# answered the alarm. The report was $ off.", HC_AMBER},
    [HC_MOMENT_REINFORCED] = {"# came aboard, knowing only a report that was $ off.", HC_ALARM},
    [HC_MOMENT_ALARM_RESET] = {"% reset the alarm.", HC_CYAN},
    [HC_MOMENT_PANEL_DISABLED] = {"% disabled an alarm panel.", HC_CYAN},
    [HC_MOMENT_PANEL_SHOT] = {"A shot wrecked an alarm panel.", HC_CYAN},
    [HC_MOMENT_LIGHTS_OFF] = {"% switched the lights off.", HC_CYAN},
    [HC_MOMENT_LIGHTS_ON] = {"# switched the lights back on.", HC_AMBER},
    [HC_MOMENT_LAMP_SHOT] = {"A shot put out a lamp.", HC_CYAN},
    [HC_MOMENT_TAPPED] = {"% read the mind of #.", HC_CYAN},
    [HC_MOMENT_DECOYED] = {"% set up a decoy.", HC_LIE},
    [HC_MOMENT_SPOOFED] = {"% lied to #. It now looks for % $ away."
                           "|% lied to #. It believes in a wall that is not there.",
                           HC_LIE},
    [HC_MOMENT_LIE_SEEN] = {"# took + decoy for %. % & $ away.", HC_LIE},
    [HC_MOMENT_LIE_PASSED] = {"@ passed + lie on to #. It has reached *.", HC_LIE},
    [HC_MOMENT_LIE_EXPOSED] = {"# went to look, and found nobody there.|# looked, and found no wall.",
                               HC_AMBER},
    [HC_MOMENT_STOPPED] = {"# was stopped ^ short of the alarm panel.", HC_CYAN},
    [HC_MOMENT_CAMERA_OUT] = {"# was put out of action.", HC_CYAN},
    [HC_MOMENT_TAKEN_DOWN] = {"# was taken down without a sound.", HC_CYAN},
    [HC_MOMENT_SHOT_DOWN] = {"# was shot down.", HC_MUTED},
};

const char *hc_moment_source_name(const hc_moment *moment) {
    if (!moment->has_source || (moment->lie && !moment->by_panel)) return NULL;
    if (moment->type == HC_MOMENT_LIGHTS_OFF || moment->type == HC_MOMENT_LIGHTS_ON) return "Switch";
    return moment->type == HC_MOMENT_LAMP_SHOT ? "Lamp" : "Panel";
}

hc_color hc_alertness_color(hc_guard_state state) {
    return state == HC_GUARD_REPORT ? HC_ALARM : hc_guard_state_color(state);
}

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

static void say_distance(hc_caption *sentence, float cells) {
    say(sentence, "%d m", hc_maxi(hc_round(HC_METRES_A_CELL * cells), 1));
}

static void say_times(hc_caption *sentence, const char *what, int times) {
    if (times == 0) say(sentence, "never %s", what);
    else if (times <= 2) say(sentence, "%s %s", what, times == 1 ? "once" : "twice");
    else say(sentence, "%s %d times", what, times);
}

hc_caption hc_clock_caption(uint32_t tick) {
    hc_caption clock = {0};
    say(&clock, "%s", hc_clock_phrase((int)(tick / HC_TICK_RATE)).text);
    return clock;
}

hc_caption hc_headline_caption(const hc_journal *journal) {
    hc_journal_totals totals = hc_journal_sum(journal);
    hc_caption headline = {0};
    if (totals.fooled) {
        say(&headline, "Fooled ");
        say_count(&headline, totals.fooled, "guard");
        say(&headline, ", ");
    } else if (totals.taken_down) {
        say_count(&headline, totals.taken_down, "takedown");
        say(&headline, ", ");
    }
    if (totals.alarms) say_count(&headline, totals.alarms, "alarm");
    else say_times(&headline, "seen", totals.seen);
    return headline;
}

hc_caption hc_opening_caption(const hc_journal *journal) {
    hc_caption opening = {"You came aboard. "};
    int guards = 0;
    for (int i = 0; i < hc_journal_guard_count(journal); i++)
        guards += !hc_journal_is_camera(journal, i) && !hc_journal_is_reserve(journal, i);
    if (guards) say_count(&opening, guards, "guard");
    say(&opening, "%s", guards ? " had no idea." : "There were no guards.");
    return opening;
}

hc_caption hc_guard_caption(const hc_journal *journal, int guard) {
    hc_caption name = {0};
    if (guard == HC_NOBODY) say(&name, "A guard");
    else say(&name, "%s %d", hc_journal_guard_kind(journal, guard), hc_journal_guard_number(journal, guard));
    return name;
}

static void say_player(hc_caption *words, const hc_journal *journal, int seat, bool as_owner) {
    const char *name = hc_journal_seat_name(journal, seat);
    size_t start = strlen(words->text);
    say(words, "%s%s", !name ? "you" : *name ? name : "a crewmate", !as_owner ? "" : name ? "'s" : "r");
    if (start > 1 && words->text[start - 2] == '.')
        words->text[start] = (char)toupper((unsigned char)words->text[start]);
}

/* The seat of whoever first told a moment's lie. */
static int liar_of(const hc_journal *journal, const hc_moment *moment) {
    int count;
    const hc_moment *first = hc_journal_moments(journal, &count);
    while (first->lie != moment->lie) first++;
    return first->seat;
}

hc_caption hc_liar_caption(const hc_journal *journal, const hc_moment *moment) {
    hc_caption name = {0};
    say_player(&name, journal, liar_of(journal, moment), false);
    return name;
}

/* Only a numbered lie is traced to one of a crew. */
static void say_owner(hc_caption *words, const hc_journal *journal, const hc_moment *moment) {
    if (moment->lie) say_player(words, journal, liar_of(journal, moment), true);
    else say(words, "%s", hc_journal_has_crewmates(journal) ? "the crew's" : "your");
}

/* How many guards have taken a moment's lie by then. */
static int reach_of(const hc_journal *journal, const hc_moment *moment) {
    int count, reach = 0;
    for (const hc_moment *first = hc_journal_moments(journal, &count), *each = first; each <= moment; each++)
        reach += hc_lie_receipt(first, each + 1, moment->lie, each->guard) == each;
    return reach;
}

const hc_moment *hc_best_lie(const hc_journal *journal) {
    int count, most = 1;
    const hc_moment *moments = hc_journal_moments(journal, &count), *best = NULL;
    for (const hc_moment *moment = moments; moment < moments + count; moment++) {
        int reach = hc_moment_gives_lie(moment) ? reach_of(journal, moment) : 0;
        if (reach <= most) continue;
        most = reach;
        best = moment;
    }
    return best;
}

static void say_guards(hc_caption *words, const hc_journal *journal, const hc_moment *moment) {
    say(words, "%s", hc_guard_caption(journal, moment->guard).text);
    if (!moment->others) return;
    say(words, " and ");
    say_count(words, moment->others, "other");
}

hc_caption hc_moment_caption(const hc_journal *journal, const hc_moment *moment) {
    hc_caption words = {0};
    const char *next = MOMENT_STYLES[moment->type].sentence, *for_wall = strchr(next, '|');
    for (next = for_wall && moment->wall_length ? for_wall + 1 : next; *next && *next != '|'; next++) {
        switch (*next) {
        case '#': say_guards(&words, journal, moment); break;
        case '@':
            say(&words, "%s",
                moment->by_panel ? "The alarm" : hc_guard_caption(journal, moment->teller).text);
            break;
        case '%': say_player(&words, journal, moment->seat, false); break;
        case '&': say(&words, "%s", hc_journal_seat_name(journal, moment->seat) ? "was" : "were"); break;
        case '+': say_owner(&words, journal, moment); break;
        case '$': say_distance(&words, hc_distance(moment->true_place, moment->believed_place)); break;
        case '~': say_distance(&words, hc_distance(moment->true_place, moment->guard_place)); break;
        case '^': say_distance(&words, hc_distance(moment->source_place, moment->guard_place)); break;
        case '*': say_count(&words, reach_of(journal, moment), "guard"); break;
        default: say(&words, "%c", *next);
        }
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
    const hc_moment *lie = hc_best_lie(journal);
    if (lie) {
        say(&closing, " ");
        say_owner(&closing, journal, lie);
        say(&closing, " best lie reached %d guards.", reach_of(journal, lie));
    } else if (worst < 0) {
        say(&closing, " No guard ever knew that you were aboard.");
    } else {
        say(&closing, " Their worst guess was ");
        say_distance(&closing, worst);
        say(&closing, " off.");
    }
    return closing;
}
