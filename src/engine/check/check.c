/* What a level holds, and whether it can be won. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/check/solver.h"
#include "engine/level/triggers/flags.h"

/* An exit, a switch, or an enemy whose fall ends the level. */
static bool is_way_out(const hc_level *level, const hc_thing *thing, int difficulty) {
    return hc_thing_kind(level, thing)->label == HC_LABEL_EXIT ||
           (hc_thing_kind(level, thing)->wins_level && hc_thing_is_present(thing, difficulty));
}

/* By a trigger, or by the fall of an enemy that one spawns. */
static bool triggers_can_win(const hc_level *level) {
    const hc_triggers *table = level->triggers;
    for (int i = 0; table && i < table->action_count; i++)
        if (table->actions[i].verb == HC_VERB_SPAWN &&
            level->kinds->list[table->actions[i].subject].wins_level)
            return true;
    return table && table->winner_count;
}

/* Only survivors who need no escort make a level that can be won with no exit. */
static bool can_end(const hc_level *level, int difficulty, hc_level_report *report) {
    if (triggers_can_win(level)) return true;
    for (int i = 0; i < level->thing_count; i++)
        if (is_way_out(level, &level->things[i], difficulty)) return true;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (!hc_kind_is_task(hc_thing_kind(level, thing)) || !hc_thing_is_present(thing, difficulty) ||
            (hc_thing_kind(level, thing)->role == HC_ROLE_SURVIVOR && !level->blueprint.escort))
            continue;
        hc_report_blame(report, hc_thing_kind(level, thing), hc_place_center(thing->place),
                        "needs an exit, and there is none");
        return false;
    }
    if (!report->survivors)
        snprintf(report->obstacle, sizeof report->obstacle, "it has no survivor and no exit");
    return report->survivors;
}

/* Flood fill from the start, and from where teleports land, through all but whole walls, and onto those,
 * since a switch is in one. */
static void flood_fill(const hc_level *level, bool *reached, hc_place *queue) {
    const hc_grid *grid = level->grid;
    queue[0] = level->start.place;
    reached[queue[0].y * grid->width + queue[0].x] = true;
    int queued = 1;
    for (int i = 0; level->triggers && i < level->triggers->action_count; i++) {
        const hc_trigger_action *action = &level->triggers->actions[i];
        bool *landed = &reached[action->place.y * grid->width + action->place.x];
        if (action->verb != HC_VERB_TELEPORT || *landed) continue;
        *landed = true;
        queue[queued++] = action->place;
    }
    for (int next = 0; next < queued; next++) {
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place to = hc_place_beside(queue[next], heading);
            const hc_cell *cell = hc_cell_at(grid, to.x, to.y);
            if ((cell->flags & HC_CELL_OUTSIDE) || reached[to.y * grid->width + to.x]) continue;
            reached[to.y * grid->width + to.x] = true;
            if (!(cell->flags & HC_CELL_FULL)) queue[queued++] = to;
        }
    }
}

/* Play would find the same, but only after trying every pushwall. */
static const hc_thing *walled_off(const hc_level *level, int difficulty, const bool *reached) {
    const hc_thing *way_out = NULL;
    if (triggers_can_win(level)) return NULL;
    bool can_leave = false;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        bool is_reached = reached[thing->place.y * level->grid->width + thing->place.x];
        if (hc_kind_is_task(hc_thing_kind(level, thing)) && hc_thing_is_present(thing, difficulty) &&
            !is_reached)
            return thing;
        if (!is_way_out(level, thing, difficulty)) continue;
        way_out = thing;
        can_leave |= is_reached;
    }
    return can_leave ? NULL : way_out;
}

static bool judge(const hc_level *level, int difficulty, hc_level_report *report, hc_solution *solution,
                  hc_error *error) {
    size_t cells = (size_t)report->width * (size_t)report->height;
    bool *reached = hc_allocate(cells, sizeof *reached, error);
    hc_place *queue = hc_allocate(cells, sizeof *queue, error);
    bool allocated = reached && queue;
    if (allocated) flood_fill(level, reached, queue);
    const hc_thing *thing = allocated ? walled_off(level, difficulty, reached) : NULL;
    free(reached);
    free(queue);
    if (thing)
        hc_report_blame(report, hc_thing_kind(level, thing), hc_place_center(thing->place),
                        "cannot be reached");
    return thing || (allocated && hc_solve(level, difficulty, report, solution, error));
}

static hc_level_report count_contents(const hc_level *level, int difficulty) {
    const hc_grid *grid = level->grid;
    hc_level_report report = {
        .width = grid->width,
        .height = grid->height,
        .start_x = level->start.place.x,
        .start_y = level->start.place.y,
        .enemies = hc_level_count(level, HC_LABEL_ENEMY, difficulty),
        .survivors = hc_level_count(level, HC_LABEL_SURVIVOR, difficulty),
    };
    for (int i = 0; i < grid->mover_count; i++) {
        hc_place place = grid->data->mover_places[i];
        report.doors += hc_cell_at(grid, place.x, place.y)->shape == HC_SHAPE_DOOR;
    }
    report.pushwalls = grid->mover_count - report.doors;
    return report;
}

bool hc_level_check(const hc_level *level, int difficulty, hc_level_report *report, hc_error *error) {
    return hc_level_check_in_game(level, difficulty, NULL, report, NULL, NULL, error);
}

bool hc_level_check_in_game(const hc_level *level, int difficulty, const char *carried,
                            hc_level_report *report, char carried_after[HC_CARRIED_SIZE], char **flags_after,
                            hc_error *error) {
    hc_solution solution = {.carried = carried, .carried_after = carried_after, .flags_after = flags_after};
    if (flags_after) *flags_after = NULL;
    difficulty = hc_difficulty_resolve(difficulty, error);
    if (!difficulty) return false;
    *report = count_contents(level, difficulty);
    return !can_end(level, difficulty, report) || judge(level, difficulty, report, &solution, error);
}
