/* The jobs on offer, as a function of the campaign's seed, its step, and how many contracts are behind it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "game/campaign/arc.h"

enum {
    FIRST_SEED = 100,
    LAST_SEED = 99999,
    PAY_STEP = 10,
    PERCENT_A_GRADE = 10,
};

static const struct {
    const char *title, *about;
    int pay_percent;
} OBJECTIVES[HC_OBJECTIVE_COUNT] = {
    [HC_OBJECTIVE_RESCUE] = {"Rescue", "Find the survivors and lead them out.", 110},
    [HC_OBJECTIVE_CORE] = {"Retrieve the core", "Haul a heavy drive core to the airlock.", 105},
    [HC_OBJECTIVE_SABOTAGE] = {"Sabotage", "Overload the reactor and get out in time.", 110},
    [HC_OBJECTIVE_DATA] = {"Copy the data", "Copy the logs. It pays most for staying unseen.", 90},
};

static const int PAY_AT_RISK[HC_MAX_DIFFICULTY + 1] = {[1] = 400, 600, 900, 1400};

/* A row for every three contracts won. There is always an easy job, so that nobody is stuck. */
static const int RISKS[][HC_BOARD_JOBS] = {
    {1, 1, 1, 2}, {1, 1, 2, 2}, {1, 2, 2, 3}, {1, 2, 3, 3}, {1, 2, 3, 4}};

static const hc_job TRAINING = {.level = "training",
                                .ship = "First Light",
                                .title = "First contract",
                                .about = "Learn to move, hide and fool a guard.",
                                .objective = HC_OBJECTIVE_DATA,
                                .risk = HC_MIN_DIFFICULTY,
                                .pay = 400,
                                .training = true};

static const hc_job FLAGSHIP = {.level = HC_LAST_SHIP,
                                .ship = "Long Watch",
                                .title = "Silence the flagship",
                                .about = "End the order that keeps the fleet's guards on watch.",
                                .objective = HC_OBJECTIVE_SABOTAGE,
                                .risk = HC_DEFAULT_DIFFICULTY,
                                .pay = 5000,
                                .is_last = true};

static hc_job with_receipt(hc_job job) {
    job.receipt = hc_hash_bytes((uint64_t)job.risk, job.level, strlen(job.level)) | 1;
    return job;
}

static hc_job job_on_ship(uint64_t seed, int grade, int risk) {
    hc_ship_summary ship = hc_ship_summarize(seed);
    hc_job job = {.title = OBJECTIVES[ship.objective].title,
                  .about = OBJECTIVES[ship.objective].about,
                  .objective = ship.objective,
                  .risk = risk};
    snprintf(job.level, sizeof job.level, grade < HC_SHIP_GRADES ? "ship:%" PRIu64 ":%d" : "ship:%" PRIu64,
             seed, grade);
    snprintf(job.ship, sizeof job.ship, "%s", ship.name);
    int percent = OBJECTIVES[ship.objective].pay_percent - 5 + (int)(hc_scramble(seed) % 16);
    int base = PAY_AT_RISK[risk] * (100 + PERCENT_A_GRADE * (grade - 1)) / 100;
    job.pay = base * percent / 100 / PAY_STEP * PAY_STEP;
    return with_receipt(job);
}

bool hc_job_of_level(const char *level, int risk, hc_job *job) {
    hc_span name = hc_span_of(level), prefix, numbers, seed_digits, grade_digits;
    uint64_t seed, grade = HC_SHIP_GRADES;
    if (hc_span_is(name, TRAINING.level) || hc_span_is(name, FLAGSHIP.level)) {
        *job = with_receipt(hc_span_is(name, TRAINING.level) ? TRAINING : FLAGSHIP);
        return job->risk == risk;
    }
    if (!hc_span_split(name, ':', &prefix, &numbers) || !hc_span_is(prefix, "ship")) return false;
    if (!hc_span_split(numbers, ':', &seed_digits, &grade_digits)) seed_digits = numbers;
    else if (!hc_span_to_u64(grade_digits, &grade)) return false;
    if (!hc_span_to_u64(seed_digits, &seed) || grade < 1 || grade > HC_SHIP_GRADES ||
        risk < HC_MIN_DIFFICULTY || risk > HC_MAX_DIFFICULTY)
        return false;
    *job = job_on_ship(seed, (int)grade, risk);
    return true;
}

static hc_job job_for(const hc_progress *progress, hc_objective objective, int risk, hc_random *random) {
    int grade = hc_mini(hc_chapter_at(progress->step).number, HC_SHIP_GRADES);
    for (;;) {
        hc_job job = job_on_ship((uint64_t)hc_random_int(random, FIRST_SEED, LAST_SEED), grade, risk);
        if (job.objective == objective && !hc_progress_has_receipt(progress, job.receipt)) return job;
    }
}

hc_board hc_board_of(const hc_progress *progress) {
    uint64_t settled = (uint64_t)progress->won + (uint64_t)progress->lost;
    hc_random random = hc_random_stream(settled << 32 | progress->seed, HC_STREAM_PLAY);
    /* A designed level keeps the first place, and its objective, out of the shuffle. */
    bool is_last = progress->step == HC_LAST_STEP;
    hc_board board = {{with_receipt(is_last ? FLAGSHIP : TRAINING)}};
    hc_objective order[HC_BOARD_JOBS] = {board.jobs->objective};
    int first = is_last || !progress->trained;
    for (int place = 1; place < HC_BOARD_JOBS; place++) {
        int other = hc_random_int(&random, first, place);
        order[place] = order[other];
        order[other] = (hc_objective)((board.jobs->objective + place) % HC_OBJECTIVE_COUNT);
    }

    const int *risks = RISKS[hc_clampi(progress->won / 3, 0, HC_COUNT(RISKS) - 1)];
    for (int place = first; place < HC_BOARD_JOBS; place++)
        board.jobs[place] = job_for(progress, order[place], risks[place - is_last], &random);
    return board;
}
