/* Checks a level with what was carried, and then with what might have been. */
#include "games/chain_check.h"

#include <stdlib.h>
#include <string.h>

#include "engine/kinds/belongings.h"
#include "engine/level/level.h"
#include "engine/level/triggers/flags.h"

typedef struct level_trial {
    hc_level_report report;
    char carried[HC_CARRIED_SIZE]; /* this and the flags are what it ended with, if it was won */
    char *flags;
} level_trial;

typedef struct chain_step {
    chain_check *chain;
    hc_package *package;
    int index, difficulty;
    level_trial best;
    hc_error *error;
} chain_step;

static hc_level *build(const chain_step *step) {
    hc_package_fault fault;
    hc_level *level = hc_package_level(step->package, step->index, &fault);
    if (!level) *step->error = fault.error;
    return level;
}

/* With what was carried, and what is marked as needed. A trial that wins becomes the best. */
static bool try_level(chain_step *step, hc_level_report *report) {
    const chain_check *chain = step->chain;
    hc_text carried = {0}, flags = {0};
    hc_text_append(&carried, "%s", chain->carried);
    hc_text_append(&flags, "%s", chain->flags ? chain->flags : "");
    for (const carryable *each = chain->offered; each < chain->offered + chain->count; each++) {
        if (each->is_needed && each->is_flag) hc_text_append(&flags, " %s", each->name);
        if (!each->is_needed || each->is_flag) continue;
        if (!carried.size) hc_text_append(&carried, "v1 %d", HC_FULL_HEALTH);
        hc_text_append(&carried, " %s=1", each->name);
    }
    char *gear = hc_text_finish(&carried, step->error), *set = hc_text_finish(&flags, step->error);
    hc_level *level = gear && set ? build(step) : NULL;
    level_trial trial = {0};
    bool tried = level && hc_level_carry_flags(level, set, NULL, step->error) &&
                 hc_level_check_in_game(level, step->difficulty, gear, &trial.report, trial.carried,
                                        &trial.flags, step->error);
    *report = trial.report;
    free(trial.report.solvable ? step->best.flags : trial.flags);
    if (trial.report.solvable) step->best = trial;
    hc_level_destroy(level);
    free(gear);
    free(set);
    return tried;
}

static int mark_needed(chain_check *chain, bool keys, bool flags) {
    int marked = 0;
    for (carryable *each = chain->offered; each < chain->offered + chain->count; each++)
        marked += each->is_needed = each->is_flag ? flags : keys;
    return marked;
}

/* A flag can also bar the way, so the keys are tried alone first. Then each is left out in turn. */
static bool try_with_more(chain_step *step) {
    chain_check *chain = step->chain;
    hc_level_report report = {0};
    int keys = mark_needed(chain, true, false);
    if (keys && !try_level(step, &report)) return false;
    if (!report.solvable && mark_needed(chain, true, true) > keys && !try_level(step, &report)) return false;
    if (!report.solvable) mark_needed(chain, false, false);
    for (carryable *each = chain->offered; each < chain->offered + chain->count; each++) {
        if (!each->is_needed) continue;
        each->is_needed = false;
        if (!try_level(step, &report)) return false;
        each->is_needed = !report.solvable;
    }
    return true;
}

static void offer(chain_check *chain, hc_span name, bool is_flag) {
    for (int i = 0; i < chain->count; i++)
        if (chain->offered[i].is_flag == is_flag && hc_span_is(name, chain->offered[i].name)) return;
    if (chain->count == MAX_CARRYABLES) return;
    carryable *added = &chain->offered[chain->count++];
    *added = (carryable){.is_flag = is_flag};
    hc_copy_line(added->name, sizeof added->name, name);
}

static void offer_kind(chain_check *chain, const hc_kinds *kinds, int index) {
    const hc_kind *kind = &kinds->list[index];
    if (kind->role == HC_ROLE_ENEMY)
        kind = &kinds->list[kinds->list[kind->becomes ? kind->becomes : index].drops];
    if (kind->role == HC_ROLE_KEY && kind->carries_over) offer(chain, hc_span_of(kind->name), false);
}

static bool note_offers(const chain_step *step) {
    hc_level *level = build(step);
    char *flags = level ? hc_level_settable_flags(level, NULL, step->error) : NULL;
    for (hc_span rest = hc_span_of(flags ? flags : ""), name; (name = hc_take_word(&rest)).size;)
        offer(step->chain, name, true);
    for (int i = 0; level && i < level->thing_count; i++)
        if (hc_thing_is_present(&level->things[i], step->difficulty))
            offer_kind(step->chain, level->kinds, level->things[i].type);
    for (int i = 0; level && level->triggers && i < level->triggers->action_count; i++) {
        const hc_trigger_action *action = &level->triggers->actions[i];
        if (action->verb == HC_VERB_SPAWN || action->verb == HC_VERB_GIVE)
            offer_kind(step->chain, level->kinds, action->subject);
    }
    bool noted = flags != NULL;
    hc_level_destroy(level);
    free(flags);
    return noted;
}

bool chain_check_level(chain_check *chain, hc_package *package, int index, int difficulty,
                       hc_level_report *report, hc_error *error) {
    chain_step step = {chain, package, index, difficulty, .error = error};
    mark_needed(chain, false, false);
    bool checked = try_level(&step, report) &&
                   (report->solvable || report->undecided || try_with_more(&step)) && note_offers(&step);
    if (!step.best.report.solvable) return checked;
    *report = step.best.report;
    memcpy(chain->carried, step.best.carried, sizeof chain->carried);
    free(chain->flags);
    chain->flags = step.best.flags;
    return checked;
}

void chain_check_close(chain_check *chain) { free(chain->flags); }
