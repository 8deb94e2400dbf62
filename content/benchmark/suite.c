/* The table of tasks. */
#include "content/benchmark/suite.h"

#include <stdlib.h>

#include "content/benchmark/floors.h"

static const hc_suite_task TASKS[] = {
    {"corridor", "Two bends and a door.", 24, false, hc_draw_corridor},
    {"hall", "The exit stands in the open, hidden by pillars.", 24, false, hc_draw_hall},
    {"maze", "Forks and dead ends.", 50, false, hc_draw_maze},
    {"loops", "A maze with loops. No wall leads to its exit.", 60, false, hc_draw_loops},
    {"keys", "A maze with a loop, a locked exit, and a key to find.", 70, false, hc_draw_keys},
    {"fight", "Three armed guards among pillars.", 40, false, hc_draw_fight},
    {"stealth", "Slip past two pacing guards. Being seen loses.", 30, true, hc_draw_stealth},
};

const hc_suite_task *hc_suite_task_at(int index) {
    return index >= 0 && index < HC_COUNT(TASKS) ? &TASKS[index] : NULL;
}

char *hc_suite_level(int task, int episode, hc_error *error) {
    if (!hc_suite_task_at(task) || episode < 0 || episode >= HC_SUITE_EPISODES) {
        hc_fail(error, HC_ERROR_ARGUMENT, "the suite has no episode %d of task %d", episode, task);
        return NULL;
    }
    uint64_t seed = (uint64_t)task << 32 | (uint64_t)episode;
    hc_sketch sketch = {.random = hc_random_stream(seed, HC_STREAM_LAYOUT)};
    while (!sketch.header.failed && !TASKS[task].draw(&sketch)) {
    }

    hc_text out = {.failed = sketch.header.failed};
    hc_text_append(&out, "name: %s-%d\n", TASKS[task].name, episode);
    hc_text_append_bytes(&out, sketch.header.bytes, sketch.header.size);
    free(sketch.header.bytes);
    for (int y = 0; y < sketch.height; y++) hc_text_append(&out, "\n%.*s", sketch.width, sketch.cells[y]);
    hc_text_append(&out, "\n");
    return hc_text_finish(&out, error);
}
