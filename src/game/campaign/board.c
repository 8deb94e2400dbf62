/* The jobs on offer, as a function of the campaign's seed and of how many
 * contracts are behind it. */
#include <stdio.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "game/campaign/campaign.h"

enum { FIRST_SEED = 100, LAST_SEED = 99999, PAY_STEP = 10 };

static const struct {
    const char *title, *about;
    int pay_percent;
} OBJECTIVES[HC_OBJECTIVE_COUNT] = {
    [HC_OBJECTIVE_RESCUE] = {"Rescue", "Find the survivors and lead them out.", 110},
    [HC_OBJECTIVE_CORE] = {"Retrieve the core", "Haul a heavy drive core to the airlock.", 105},
    [HC_OBJECTIVE_SABOTAGE] = {"Sabotage", "Overload the reactor and get out in time.", 110},
    [HC_OBJECTIVE_DATA] = {"Copy the data", "Copy the logs. Pays more if you are never seen.", 90},
};

static const int PAY_AT_RISK[HC_MAX_DIFFICULTY + 1] = {[1] = 400, 600, 900, 1400};

/* By contracts won. */
static const int RISKS[][HC_BOARD_JOBS] = {{1, 1, 1, 2}, {1, 1, 2, 2}, {1, 2, 2, 3}, {1, 2, 3, 3},
                                           {2, 2, 3, 4}, {2, 3, 3, 4}, {2, 3, 4, 4}};

static const hc_job TRAINING = {.level = "training",
                                .ship = "First Light",
                                .title = "First contract",
                                .about = "Learn to move, hide and shoot.",
                                .objective = HC_OBJECTIVE_DATA,
                                .risk = HC_MIN_DIFFICULTY,
                                .pay = 300,
                                .training = true};

static hc_job job_for(hc_objective objective, int risk, hc_random *random) {
    hc_job job = {.title = OBJECTIVES[objective].title,
                  .about = OBJECTIVES[objective].about,
                  .objective = objective,
                  .risk = risk};
    hc_ship_summary ship;
    do {
        job.seed = (uint32_t)hc_random_int(random, FIRST_SEED, LAST_SEED);
        ship = hc_ship_summarize(job.seed);
    } while (ship.objective != objective);
    snprintf(job.level, sizeof job.level, "ship:%u", (unsigned)job.seed);
    snprintf(job.ship, sizeof job.ship, "%s", ship.name);
    int percent = OBJECTIVES[objective].pay_percent + hc_random_int(random, -5, 10);
    job.pay = PAY_AT_RISK[risk] * percent / 100 / PAY_STEP * PAY_STEP;
    return job;
}

hc_board hc_board_of(const hc_progress *progress) {
    uint64_t settled = (uint64_t)progress->won + (uint64_t)progress->lost;
    hc_random random = hc_random_stream(settled << 32 | progress->seed, HC_STREAM_PLAY);
    /* Training keeps the first place, and its objective, out of the shuffle. */
    hc_objective order[HC_BOARD_JOBS] = {TRAINING.objective};
    int first = progress->trained ? 0 : 1;
    for (int place = 1; place < HC_BOARD_JOBS; place++) {
        int other = hc_random_int(&random, first, place);
        order[place] = order[other];
        order[other] = (hc_objective)((TRAINING.objective + place) % HC_OBJECTIVE_COUNT);
    }

    const int *risks = RISKS[hc_clampi(progress->won, 0, HC_COUNT(RISKS) - 1)];
    hc_board board = {{TRAINING}};
    for (int place = first; place < HC_BOARD_JOBS; place++)
        board.jobs[place] = job_for(order[place], risks[place], &random);
    return board;
}
