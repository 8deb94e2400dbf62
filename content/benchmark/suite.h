/* The benchmark for language models: its tasks, and the level of each episode. Scores are comparable only
 * within a version, so it goes up with any change to a level, a limit or the score.
 * docs/model-benchmark.md describes them. */
#ifndef HC_CONTENT_BENCHMARK_SUITE_H
#define HC_CONTENT_BENCHMARK_SUITE_H

#include "content/benchmark/sketch.h"

enum { HC_SUITE_VERSION = 1, HC_SUITE_EPISODES = 100 /* of each task */ };

/* The limit in game time. Plans run out of turns first, so it binds only the pilot. */
enum { HC_SUITE_SECONDS = 180 };

typedef struct hc_suite_task {
    const char *name, *about;
    int turns;
    bool is_stealthy; /* so the pilot plays it quietly */
    /* Draws a floor and writes its header, from the sketch's random stream. False asks for another try. */
    bool (*draw)(hc_sketch *sketch);
} hc_suite_task;

/* NULL past the last. */
const hc_suite_task *hc_suite_task_at(int index);

/* Level text, which the caller frees. */
char *hc_suite_level(int task, int episode, hc_error *error);

#endif
