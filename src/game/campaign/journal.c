/* Samples a run for its debrief, one page for each sample. When the pages are full, the rate is halved. */
#include "game/campaign/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/error.h"
#include "base/maths.h"
#include "game/campaign/journal_state.h"

/* No guard thinks more often than this, so each tick looks at only one guard in so many. */
enum { LOOK_PERIOD = 6 };
enum { MOST_TRACES = 1 << 17, MOST_PAGES = 4096 };

static size_t lay_out(hc_journal *journal, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(void *));
    hc_arena_take(&arena, 1, sizeof *journal);
    journal->kinds = hc_arena_take(&arena, journal->guard_count, sizeof *journal->kinds);
    journal->cameras = hc_arena_take(&arena, journal->guard_count, sizeof *journal->cameras);
    journal->guard_stories = hc_arena_take(&arena, journal->guard_count, sizeof *journal->guard_stories);
    journal->pages = hc_arena_take(&arena, journal->page_capacity, sizeof *journal->pages);
    for (int i = 0; i < journal->page_capacity; i++) {
        hc_guard_trace *guards = hc_arena_take(&arena, journal->guard_count, sizeof *guards);
        if (block) journal->pages[i].guards = guards;
    }
    return hc_arena_size(&arena);
}

hc_journal *hc_journal_create(const hc_world *world, hc_error *error) {
    hc_journal empty = {.guard_count = hc_guard_count(world), .interval = LOOK_PERIOD};
    /* Odd, so that the first and last pages both outlast a halving. */
    empty.page_capacity = hc_mini(MOST_TRACES / hc_maxi(empty.guard_count, 1), MOST_PAGES) | 1;
    hc_journal *journal = hc_allocate(lay_out(&empty, NULL), 1, error);
    if (!journal) return NULL;
    *journal = empty;
    lay_out(journal, journal);
    hc_guard_report report;
    for (int guard = 0; hc_guard_inspect(world, guard, &report); guard++) {
        hc_copy_line(journal->kinds[guard], sizeof *journal->kinds, hc_span_of(report.kind));
        journal->cameras[guard] = report.is_camera;
    }
    return journal;
}

void hc_journal_destroy(hc_journal *journal) { free(journal); }

static void keep_every_other_page(hc_journal *journal) {
    hc_journal_page *pages = journal->pages;
    for (int from = 2; from < journal->page_count; from += 2) {
        hc_journal_page spare = pages[from / 2];
        pages[from / 2] = pages[from];
        pages[from] = spare;
    }
    journal->page_count = journal->page_count / 2 + 1;
    journal->interval *= 2;
}

static hc_journal_page *page_to_write(hc_journal *journal) {
    hc_journal_page *pages = journal->pages;
    if (journal->page_count == 0) return &pages[journal->page_count++];
    hc_journal_page *last = &pages[journal->page_count - 1];
    if (last > pages && last->tick - last[-1].tick < journal->interval) return last;
    if (journal->page_count == journal->page_capacity) keep_every_other_page(journal);
    hc_journal_page *page = &pages[journal->page_count++];
    memcpy(page->guards, page[-1].guards, (size_t)journal->guard_count * sizeof *page->guards);
    return page;
}

static void note_crew(hc_journal_page *page, const hc_scene *scene) {
    page->facing = scene->camera.angle;
    page->crew[0] = scene->camera.position;
    page->crew_count = 1;
    for (int i = 0; i < scene->sprite_count && page->crew_count < HC_MAX_PLAYERS; i++)
        if (scene->sprites[i].label == HC_LABEL_CREW)
            page->crew[page->crew_count++] = scene->sprites[i].position;
}

static uint8_t lies_held(const hc_world *world, int guard) {
    uint8_t lies = 0;
    hc_lie_report lie;
    for (int slot = 0; hc_lie_inspect(world, slot, &lie); slot++)
        if (hc_guard_holds_lie(world, guard, slot))
            lies |= lie.site.wall_length ? HC_LIE_OF_WALL : HC_LIE_OF_FIGURE;
    return lies;
}

static void look_at(hc_journal *journal, const hc_world *world, hc_journal_page *page, int guard) {
    hc_guard_trace before = page->guards[guard];
    hc_guard_report report;
    if (before.wrecked || !hc_guard_inspect(world, guard, &report)) return;
    page->guards[guard] = (hc_guard_trace){
        .position = report.position,
        .believed = report.clue_position,
        .facing = (int16_t)hc_round(report.facing),
        .state = (uint8_t)report.state,
        .clue = (uint8_t)report.clue,
        .believes = report.health > 0 && report.clue != HC_CLUE_NONE && report.state >= HC_GUARD_SUSPICIOUS,
        .wrecked = report.health <= 0 && !report.is_absent,
        .absent = report.is_absent,
        .lies = lies_held(world, guard),
    };
    hc_story_follow(&journal->story, &journal->guard_stories[guard],
                    &(hc_guard_look){guard, &report, &before, page, hc_world_grid(world)});
}

void hc_journal_watch(hc_journal *journal, const hc_world *world, const hc_scene *scene) {
    hc_journal_totals *totals = &journal->story.totals;
    if (totals->outcome != HC_OUTCOME_PLAYING) return;
    hc_tally tally = hc_world_tally(world);
    *totals = (hc_journal_totals){tally.fooled, tally.times_seen, tally.takedowns, tally.alarms,
                                  (hc_outcome)tally.outcome};

    int stride = journal->page_count == 0 || totals->outcome != HC_OUTCOME_PLAYING ? 1 : LOOK_PERIOD;
    hc_journal_page *page = page_to_write(journal);
    page->tick = tally.ticks;
    page->first_seat = journal->first_seat;
    page->alarm = hc_alarm_inspect(world).left > 0;
    note_crew(page, scene);

    int event_count;
    const hc_event *events = hc_world_events(world, &event_count);
    hc_story_setting setting = {world, page, journal->guard_stories, journal->guard_count};
    for (int i = 0; i < event_count; i++) {
        hc_story_hear(&journal->story, &events[i], tally.ticks);
        /* What a runner saw is told before that it ran. */
        for (int guard = 0; events[i].type == HC_EVENT_GUARD_REPORTING && guard < journal->guard_count;
             guard++)
            look_at(journal, world, page, guard);
        hc_story_note_event(&journal->story, &setting, &events[i]);
    }
    for (int guard = (int)(tally.ticks % (uint32_t)stride); guard < journal->guard_count; guard += stride)
        look_at(journal, world, page, guard);
}

void hc_journal_set_first_seat(hc_journal *journal, int seat) { journal->first_seat = seat; }

int hc_journal_page_count(const hc_journal *journal) { return journal->page_count; }
const hc_journal_page *hc_journal_page_at(const hc_journal *journal, int index) {
    return &journal->pages[index];
}
int hc_journal_guard_count(const hc_journal *journal) { return journal->guard_count; }
const char *hc_journal_guard_kind(const hc_journal *journal, int guard) { return journal->kinds[guard]; }
bool hc_journal_is_camera(const hc_journal *journal, int guard) { return journal->cameras[guard]; }

bool hc_journal_is_reserve(const hc_journal *journal, int guard) {
    return journal->page_count && journal->pages->guards[guard].absent;
}

int hc_journal_guard_number(const hc_journal *journal, int guard) {
    bool is_reserve = hc_journal_is_reserve(journal, guard);
    int number = 1;
    for (int other = 0; other < journal->guard_count; other++)
        if (journal->cameras[other] == journal->cameras[guard])
            number += hc_journal_is_reserve(journal, other) == is_reserve ? other < guard : is_reserve;
    return number;
}

void hc_journal_name_seat(hc_journal *journal, int seat, const char *name) {
    hc_copy_line(journal->names[seat], sizeof *journal->names, hc_span_of(name));
}

const char *hc_journal_seat_name(const hc_journal *journal, int seat) {
    return seat == journal->your_seat ? NULL : journal->names[seat];
}

bool hc_journal_has_crewmates(const hc_journal *journal) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (seat != journal->your_seat && *journal->names[seat]) return true;
    return false;
}

const hc_moment *hc_journal_moments(const hc_journal *journal, int *count) {
    *count = journal->story.count;
    return journal->story.moments;
}

hc_journal_totals hc_journal_sum(const hc_journal *journal) { return journal->story.totals; }
