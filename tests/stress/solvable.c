/* usage: stress_solvable FIRST COUNT
 * Holds the solvability check to play, on small random levels. For each that it calls solvable, its commands
 * are played again in a new world, and must win. The pilot plays the others, and so does a player who mashes
 * the controls: together they may win fewer than 2% of them. Each level that is misjudged is printed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "agents/driver.h"
#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "engine/check/solver.h"
#include "hullcast/hullcast.h"

enum { LONGEST_SIDE = 9, MOST_TICKS = 600 * HC_TICK_RATE, PILOT_TICKS = 120 * HC_TICK_RATE };
enum { MASHER_LIVES = 6, MASHER_TICKS = 40 * HC_TICK_RATE };

static const char LEGEND[] =
    "H: cover height=0.75\nS: cover height=0.1\nL: pushwall height=0.5\nd: door height=0.5 lock=gold\n"
    "Q: door lock=red\nq: key-red\nC: cover key-gold\nA: cover core\nV: vent survivor\nf: plant\n"
    "1: nw\n2: ne\n3: sw\n4: se\n";

/* A level has one of these, beside its walls and floor. */
static const char *const TERRAINS[] = {
    "DDKKQkq", "~~~~%==H", "PPPL=", "oof==1234", "====HS", "DKkPo=~", "DDKQdkqCPPL~~~%===HSoof1234",
};
static const char *const TASKS[] = {"X",   "XX", "c",  "cX", "ccX", "VX",  "@X",    "AX",
                                    "@@X", "TX", "RX", "RX", "RRX", "R@X", "cT@RXX"};

static char pick(hc_random *random, const char *choices) {
    return choices[hc_random_int(random, 0, (int)strlen(choices) - 1)];
}

/* On a cell that has nothing placed on it yet. */
static void place(hc_random *random, char *cells, bool *taken, int count, char thing) {
    int at = hc_random_int(random, 0, count - 1);
    while (taken[at]) at = (at + 1) % count;
    taken[at] = true;
    cells[at] = thing;
}

static void write_level(uint64_t seed, char *text, size_t size) {
    hc_random random = hc_random_stream(seed, HC_STREAM_LAYOUT);
    char cells[LONGEST_SIDE * LONGEST_SIDE];
    bool taken[LONGEST_SIDE * LONGEST_SIDE] = {0};
    int width = hc_random_int(&random, 4, LONGEST_SIDE), height = hc_random_int(&random, 2, LONGEST_SIDE - 2);
    float walls = hc_random_float(&random, 0.1f, 0.35f), features = hc_random_float(&random, 0.2f, 0.6f);
    const char *terrain = TERRAINS[hc_random_int(&random, 0, HC_COUNT(TERRAINS) - 1)];
    const char *tasks = TASKS[hc_random_int(&random, 0, HC_COUNT(TASKS) - 1)];
    for (int i = 0; i < width * height; i++)
        cells[i] = pick(&random, hc_random_chance(&random, walls)      ? "#"
                                 : hc_random_chance(&random, features) ? terrain
                                                                       : ".");
    place(&random, cells, taken, width * height, pick(&random, "><^v"));
    for (const char *task = tasks; *task; task++) place(&random, cells, taken, width * height, *task);
    bool escort = hc_random_chance(&random, 0.6f) && strchr(tasks, 'X');
    int countdown = hc_random_chance(&random, 0.7f) ? hc_random_int(&random, 1, 3) : 60;
    size_t used = (size_t)snprintf(text, size, "%srescue: %s\ncountdown: %d\n\n", LEGEND,
                                   escort ? "escort" : "touch", countdown);
    for (int y = 0; y < height; y++)
        used += (size_t)snprintf(text + used, size - used, "%.*s\n", width, cells + (ptrdiff_t)y * width);
}

static bool is_won(const hc_world *world) { return hc_world_tally(world).outcome == HC_OUTCOME_WON; }

static bool solution_wins(const hc_level *level, hc_world *world) {
    static hc_command commands[MOST_TICKS];
    hc_solution solution = {commands, .capacity = MOST_TICKS};
    if (!hc_solve(level, HC_DEFAULT_DIFFICULTY, &(hc_level_report){0}, &solution, NULL)) return false;
    hc_world_reset(world, 0);
    for (int tick = 0; tick < solution.ticks && tick < MOST_TICKS; tick++)
        hc_world_step(world, &commands[tick]);
    return is_won(world);
}

static bool pilot_wins(hc_world *world) {
    hc_world_reset(world, 0);
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){HC_DRIVER_PILOT, .world = world}, NULL);
    hc_driver_run(driver, world, PILOT_TICKS);
    hc_driver_destroy(driver);
    return is_won(world);
}

/* It knows nothing that the check or the pilot knows, so it finds what both overlook. */
static bool masher_wins(hc_world *world, uint64_t seed) {
    hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
    for (int life = 0; life < MASHER_LIVES && !(life && is_won(world)); life++) {
        hc_world_reset(world, 0);
        for (int tick = 0; tick < MASHER_TICKS && hc_world_tally(world).outcome == HC_OUTCOME_PLAYING;
             tick++) {
            hc_command command = {.forward = HC_FULL_STICK, .buttons = HC_BUTTON_RUN};
            if (hc_random_chance(&random, 0.05f))
                command.turn =
                    (int16_t)hc_random_int(&random, -180 * HC_TURN_PER_DEGREE, 180 * HC_TURN_PER_DEGREE);
            if (hc_random_chance(&random, 0.03f)) command.buttons |= HC_BUTTON_USE;
            if (hc_random_chance(&random, 0.05f)) command.buttons |= HC_BUTTON_JUMP;
            hc_world_step(world, &command);
        }
    }
    return is_won(world);
}

typedef struct totals {
    int solvable, not_won, unsolvable, won_by_pilot, won_by_masher;
} totals;

static bool judge(uint64_t seed, totals *sum) {
    char text[512];
    hc_level_report report;
    write_level(seed, text, sizeof text);
    hc_level *level = hc_level_parse(text, strlen(text), NULL);
    if (!level || !hc_level_check(level, 0, &report, NULL)) return false;
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    const char *fault = NULL;
    ++*(report.solvable ? &sum->solvable : &sum->unsolvable);
    if (report.solvable && !solution_wins(level, world)) {
        sum->not_won++;
        fault = "its own commands do not win";
    } else if (!report.solvable && pilot_wins(world)) {
        sum->won_by_pilot++;
        fault = "the pilot wins";
    } else if (!report.solvable && masher_wins(world, seed)) {
        sum->won_by_masher++;
        fault = "mashing wins";
    }
    if (fault)
        printf("seed %llu: %s: %s\n%s\n", (unsigned long long)seed, fault, report.obstacle,
               text + strlen(LEGEND));
    hc_world_destroy(world);
    hc_level_destroy(level);
    return true;
}

int main(int count, char **words) {
    uint64_t first, levels;
    totals sum = {0};
    if (count != 3 || !hc_span_to_u64(hc_span_of(words[1]), &first) ||
        !hc_span_to_u64(hc_span_of(words[2]), &levels))
        return 2;
    for (uint64_t seed = first; seed < first + levels; seed++)
        if (!judge(seed, &sum)) return 2;
    printf("%d called solvable, of which %d were not won\n", sum.solvable, sum.not_won);
    printf("%d called unsolvable, of which the pilot won %d, and mashing %d more\n", sum.unsolvable,
           sum.won_by_pilot, sum.won_by_masher);
    return sum.not_won || 50 * (sum.won_by_pilot + sum.won_by_masher) >= sum.unsolvable;
}
