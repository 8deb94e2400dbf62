/* A run's opening, explored cells and journal as bytes. */
#include "game/session/saves/saved_run.h"

#include "game/campaign/journal_state.h"

/* hc_journal_write keeps every page that is this many ticks from the last, so another save costs no detail.
 */
enum { RESUMED_JOURNAL_INTERVAL = 30 };
/* Of hc_journal_write's bytes. With another, the run goes on, and its debrief begins there. */
enum { JOURNAL_FORMAT = 1 };

static int count_cells(const hc_run *run) {
    return hc_world_grid(run->world)->width * hc_world_grid(run->world)->height;
}

/* The lengths of the stretches of unexplored and explored cells, in turn. */
static void write_seen(const hc_run *run, hc_text *out) {
    for (int at = 0, cells = count_cells(run), is_seen = 0; at < cells; is_seen = !is_seen) {
        int start = at;
        while (at < cells && run->seen[at] == is_seen) at++;
        hc_put_varint(out, (uint64_t)(at - start));
    }
}

static bool read_seen(hc_run *run, hc_span bytes) {
    hc_reader in = {.rest = bytes};
    for (int at = 0, is_seen = 0; in.rest.size && !in.failed; is_seen = !is_seen)
        for (int length = hc_take_int(&in, count_cells(run) - at); length; length--)
            run->seen[at++] = (uint8_t)is_seen;
    return !in.failed;
}

bool hc_run_describe(const hc_run *run, hc_saved_game *saved) {
    hc_text bytes = {0};
    hc_put_start_state(&bytes, &run->opening);
    size_t seen = bytes.size;
    write_seen(run, &bytes);
    size_t journal = bytes.size;
    if (hc_journal_page_count(run->journal)) {
        hc_put_varint(&bytes, JOURNAL_FORMAT);
        hc_journal_write(run->journal, &bytes);
    }
    *saved = (hc_saved_game){.difficulty = (uint64_t)run->difficulty,
                             .seed = run->desc.seed,
                             .practice = run->practice,
                             .memory = bytes.bytes};
    if (bytes.failed) return false;
    saved->opening = (hc_span){bytes.bytes, seen};
    saved->seen = (hc_span){bytes.bytes + seen, journal - seen};
    saved->journal = (hc_span){bytes.bytes + journal, bytes.size - journal};
    return true;
}

static bool read_journal(hc_run *run, hc_span bytes) {
    hc_journal *journal = run->journal;
    hc_reader in = {.rest = bytes};
    if (hc_take_varint(&in) != JOURNAL_FORMAT) return true;
    if (!hc_journal_read(journal, &in, 0)) return false;
    journal->interval = RESUMED_JOURNAL_INTERVAL;
    for (int i = 0; i < journal->page_count; i++) journal->pages[i].crew_count = 1;
    return journal->story.totals.outcome == HC_OUTCOME_PLAYING && journal->page_count &&
           journal->pages[journal->page_count - 1].tick <= hc_world_tally(run->world).ticks;
}

static bool is_possible(hc_carry carry) {
    enum { MOST_HEALTH = 100, MOST_AMMO = 999, MOST_SCORE = 1 << 30, BEST_WEAPON = 3 };
    return (uint32_t)carry.health <= MOST_HEALTH && (uint32_t)carry.ammo <= MOST_AMMO &&
           (uint32_t)carry.score <= MOST_SCORE && (uint32_t)carry.best_weapon <= BEST_WEAPON;
}

static bool fail_damaged(hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "the saved game is damaged");
}

bool hc_run_open_saved(hc_run *run, hc_world_desc desc, const hc_saved_game *saved, hc_error *error) {
    hc_start_state opening;
    if (saved->opening.size) {
        if (!hc_take_start_state(&(hc_reader){.rest = saved->opening}, &opening) ||
            !hc_pack_is_valid(&opening.pack) || !is_possible(opening.carry))
            return fail_damaged(error);
        desc.pack = &opening.pack;
        desc.carry = opening.carry.health ? &opening.carry : NULL;
    }
    desc.difficulty = saved->difficulty ? (int)saved->difficulty : HC_DEFAULT_DIFFICULTY;
    desc.seed = saved->seed;
    if (!hc_run_open(run, &desc, error)) return false;
    run->world = hc_saved_game_restore(saved, run->world, error);
    if (!run->world ||
        !((read_seen(run, saved->seen) && read_journal(run, saved->journal)) || fail_damaged(error))) {
        hc_run_close(run);
        return false;
    }
    run->ticks = (int)hc_world_tally(run->world).ticks;
    run->practice = saved->practice;
    run->played_by_hand = true;
    hc_world_scene(run->world, run->player, run->previous);
    hc_world_scene(run->world, run->player, run->current);
    return true;
}
