/* Words the next task with the names that the rays use. */
#include "agents/model/senses/goal.h"

#include <stdlib.h>

#include "engine/sim/view/next_task.h"

static const struct {
    const char *words;
    bool comes_before_exit;
} TASKS[HC_TASK_COUNT] = {
    [HC_TASK_NONE] = {"explore", false},
    [HC_TASK_RESCUE] = {"walk into every survivor", true},
    [HC_TASK_EXIT] = {"reach the exit", false},
    [HC_TASK_ESCORT] = {"lead the survivors to the exit", false},
    [HC_TASK_GO_BACK] = {"go back for a survivor", true},
    [HC_TASK_FETCH_CORE] = {"fetch the objective", true},
    [HC_TASK_CARRY_CORE] = {"carry the objective to the exit", false},
    [HC_TASK_START_COPY] = {"walk into the objective to start a copy", true},
    [HC_TASK_GUARD_COPY] = {"wait within 3 cells of the copy", true},
    [HC_TASK_SABOTAGE] = {"walk into the objective to sabotage it", true},
    [HC_TASK_ESCAPE] = {"reach the exit", false},
    [HC_TASK_DEFEAT] = {"defeat the boss", false},
    [HC_TASK_END_LOCKDOWN] = {"wait for the alarm to end", true},
    [HC_TASK_AWAIT_EXIT] = {"wait for the alarm to end", true},
};

static bool has_exit(const hc_world *world) {
    for (const hc_item *item = world->items; item < world->items + world->items_used; item++)
        if (hc_item_is(world, item, HC_ROLE_EXIT)) return true;
    return false;
}

static void write_step(const hc_world *world, hc_next_step step, hc_text *out) {
    if (step.task == HC_TASK_FIND_KEY)
        hc_text_append(out, "find the %s", hc_lock_key(world->kinds, (int)step.key)->title);
    else if (TASKS[step.task].words) hc_text_append(out, "%s", TASKS[step.task].words);
    else hc_text_append(out, "%s", hc_level_trigger_text(world->level, step.text));
    int waiting = 0;
    for (int i = 0; step.task == HC_TASK_RESCUE && i < world->survivor_count; i++)
        waiting += world->survivors[i].state < HC_SURVIVOR_FOLLOWING;
    if (waiting) hc_text_append(out, " (%d left)", waiting);
    if (step.task == HC_TASK_GUARD_COPY) hc_text_append(out, " (%d%% done)", hc_floor(100 * step.progress));
}

void hc_goal_in_words(const hc_world *world, int player, char words[HC_PERCEPT_GOAL_SIZE]) {
    /* Chosen as if from the start, since a change of goal would tell which of two had become the nearer. */
    hc_vec2 start = hc_place_center(world->level->start.place);
    hc_next_step goal = hc_goal_from(world, &world->players[player], start);
    hc_next_step first = hc_key_first(world, start, goal);
    hc_text text = {0};
    if (first.task != goal.task) {
        write_step(world, first, &text);
        hc_text_append(&text, ", then ");
    }
    write_step(world, goal, &text);
    if (TASKS[goal.task].comes_before_exit && has_exit(world)) hc_text_append(&text, ", then reach the exit");
    if (world->state->countdown)
        hc_text_append(&text, " within %d seconds", (int)(world->state->countdown / HC_TICK_RATE));
    hc_copy_line(words, HC_PERCEPT_GOAL_SIZE, hc_text_span(&text));
    free(text.bytes);
}
