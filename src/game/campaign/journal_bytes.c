/* A journal as bytes: a few hundred of its pages, each as its changes from the last, and its moments. */
#include "base/maths.h"
#include "game/campaign/journal_state.h"

enum {
    MOST_PAGES = 240,
    LEAST_TICKS_A_PAGE = 30,
    PER_CELL = 8,
    LATEST_TICK = 1 << 30,
    MOST_COUNTED = 1 << 20
};
enum { CREW_WORDS = 2 + 2 * HC_MAX_PLAYERS, TRACE_WORDS = 6, MOMENT_WORDS = 17, FACING_STEP = 15 };

static int32_t *put_place(int32_t *word, hc_vec2 place) {
    *word++ = hc_round(place.x * PER_CELL);
    *word++ = hc_round(place.y * PER_CELL);
    return word;
}

static hc_vec2 place_at(const int32_t *word) {
    return (hc_vec2){hc_clampf((float)word[0] / PER_CELL, 0, HC_MAX_GRID_SIDE),
                     hc_clampf((float)word[1] / PER_CELL, 0, HC_MAX_GRID_SIDE)};
}

static void write_page(const hc_journal *journal, const hc_journal_page *page, int32_t *held, hc_text *out) {
    int32_t words[CREW_WORDS + HC_MAX_ENEMIES * TRACE_WORDS], *word = words;
    *word++ = (int32_t)page->tick;
    *word++ = page->alarm;
    for (int i = 0; i < HC_MAX_PLAYERS; i++) word = put_place(word, page->crew[i < page->crew_count ? i : 0]);
    for (const hc_guard_trace *trace = page->guards; trace < page->guards + journal->guard_count; trace++) {
        word = put_place(put_place(word, trace->position), trace->believed);
        *word++ = trace->facing / FACING_STEP;
        *word++ =
            trace->state << 5 | trace->lies << 3 | trace->absent << 2 | trace->believes << 1 | trace->wrecked;
    }
    hc_put_changes(out, held, words, (int)(word - words));
}

void hc_journal_write(const hc_journal *journal, hc_text *out) {
    int32_t held[CREW_WORDS + HC_MAX_ENEMIES * TRACE_WORDS] = {0}, held_moment[MOMENT_WORDS] = {0};
    int stride = hc_maxi(journal->page_count / MOST_PAGES + 1, LEAST_TICKS_A_PAGE / (int)journal->interval);
    int count = (journal->page_count + 2 * stride - 2) / stride;
    const hc_story *story = &journal->story;
    const int facts[] = {count,
                         story->count,
                         story->totals.fooled,
                         story->totals.seen,
                         story->totals.taken_down,
                         story->totals.alarms,
                         story->reporter,
                         story->totals.outcome};
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, (uint64_t)facts[i]);
    for (int i = 0; i < count; i++)
        write_page(journal, &journal->pages[hc_mini(i * stride, journal->page_count - 1)], held, out);
    for (const hc_moment *moment = story->moments; moment < story->moments + story->count; moment++) {
        int32_t words[MOMENT_WORDS] = {moment->type,
                                       (int32_t)moment->tick,
                                       moment->guard,
                                       moment->others,
                                       moment->believes | moment->has_source << 1 | moment->by_panel << 2 |
                                           moment->wall_along_y << 3 | moment->seat << 4,
                                       moment->lie,
                                       moment->trick,
                                       moment->wall_length,
                                       moment->teller};
        put_place(put_place(put_place(put_place(words + 9, moment->guard_place), moment->true_place),
                            moment->believed_place),
                  moment->source_place);
        hc_put_changes(out, held_moment, words, MOMENT_WORDS);
    }
}

static void read_page(const hc_journal *journal, hc_journal_page *page, const int32_t *word, int you) {
    bool is_first = page == journal->pages;
    page->tick =
        (uint32_t)hc_clampi(*word++, is_first ? 0 : (int)page[-1].tick + 1, LATEST_TICK + MOST_PAGES);
    page->alarm = *word++ != 0;
    page->crew_count = HC_MAX_PLAYERS;
    for (int i = 0; i < HC_MAX_PLAYERS; i++, word += 2)
        page->crew[(i + HC_MAX_PLAYERS - you) % HC_MAX_PLAYERS] = place_at(word);
    page->facing = is_first ? 0 : hc_angle_of(hc_sub(page->crew[0], page[-1].crew[0]));
    for (int i = 0; i < journal->guard_count; i++, word += TRACE_WORDS)
        page->guards[i] = (hc_guard_trace){place_at(word),
                                           place_at(word + 2),
                                           (int16_t)(word[4] % 32 * FACING_STEP),
                                           (uint8_t)hc_clampi(word[5] >> 5, 0, HC_GUARD_STATE_COUNT - 1),
                                           .believes = word[5] & 2,
                                           .wrecked = word[5] & 1,
                                           .absent = word[5] & 4,
                                           .lies = word[5] >> 3 & 3};
}

bool hc_journal_read(hc_journal *journal, hc_reader *in, int you) {
    int32_t held[CREW_WORDS + HC_MAX_ENEMIES * TRACE_WORDS] = {0}, words[MOMENT_WORDS] = {0};
    hc_story *story = &journal->story;
    journal->page_count = hc_take_int(in, hc_mini(journal->page_capacity, MOST_PAGES + 1));
    story->count = hc_take_int(in, journal->page_count ? HC_MAX_MOMENTS : 0);
    int *totals[] = {&story->totals.fooled, &story->totals.seen, &story->totals.taken_down,
                     &story->totals.alarms};
    for (int i = 0; i < HC_COUNT(totals); i++) *totals[i] = hc_take_int(in, MOST_COUNTED);
    story->reporter = hc_take_int(in, journal->guard_count);
    story->totals.outcome = (hc_outcome)hc_take_int(in, HC_OUTCOME_FAILED);
    journal->your_seat = you;
    int last = 0;
    for (int i = 0; i < journal->page_count; i++) {
        hc_take_changes(in, held, CREW_WORDS + journal->guard_count * TRACE_WORDS);
        held[0] = hc_mini(held[0], LATEST_TICK);
        read_page(journal, &journal->pages[i], held, you);
        last = (int)journal->pages[i].tick;
    }
    for (int i = 0; i < story->count; i++) {
        hc_take_changes(in, words, MOMENT_WORDS);
        story->moments[i] =
            (hc_moment){(hc_moment_type)hc_clampi(words[0], 0, HC_MOMENT_TYPE_COUNT - 1),
                        (uint32_t)hc_clampi(words[1], i ? (int)story->moments[i - 1].tick : 0, last),
                        hc_clampi(words[2], HC_NOBODY, journal->guard_count - 1),
                        hc_clampi(words[3], 0, HC_MAX_ENEMIES),
                        place_at(words + 9),
                        place_at(words + 11),
                        place_at(words + 13),
                        .believes = words[4] & 1,
                        .has_source = words[4] & 2,
                        .source_place = place_at(words + 15),
                        .lie = hc_clampi(words[5], 0, MOST_COUNTED),
                        .trick = (hc_trick)hc_clampi(words[6], 0, HC_TRICK_COUNT - 1),
                        .wall_length = hc_clampi(words[7], 0, HC_MAX_GRID_SIDE),
                        .wall_along_y = words[4] & 8,
                        .by_panel = words[4] & 4,
                        .teller = hc_clampi(words[8], HC_NOBODY, journal->guard_count - 1),
                        .seat = (int)((uint32_t)words[4] >> 4) % HC_MAX_PLAYERS};
    }
    return !in->failed;
}
