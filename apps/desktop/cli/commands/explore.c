/* `hullcast explore`: lets one guard map a level, and prints its belief. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"

typedef struct exploration {
    hc_world *world;
    hc_guard_report guard; /* at the end */
    hc_vec2 *path;         /* one place a second, from second 0 */
    int path_count;
    double walked; /* cells */
} exploration;

static bool run_exploration(exploration *run, const cli_args *args, hc_error *error) {
    hc_world_desc desc = {
        .level = args->level, .difficulty = difficulty_of(args), .seed = args->seed, .lone_guard = true};
    int ticks = ticks_of(args);
    run->world = hc_world_create(&desc, error);
    run->path = run->world ? hc_allocate((size_t)ticks / HC_TICK_RATE + 1, sizeof *run->path, error) : NULL;
    if (!run->path) return false;
    hc_guard_inspect(run->world, 0, &run->guard);
    run->path[run->path_count++] = run->guard.position;
    for (int tick = 1; tick <= ticks; tick++) {
        hc_vec2 before = run->guard.position;
        hc_world_step(run->world, &(hc_command){0});
        hc_guard_inspect(run->world, 0, &run->guard);
        run->walked += hc_distance(before, run->guard.position);
        if (tick % HC_TICK_RATE == 0) run->path[run->path_count++] = run->guard.position;
    }
    return true;
}

typedef struct belief_row {
    char text[HC_MAX_GRID_SIDE + 1];
    int free_count, occupied_count;
} belief_row;

static belief_row read_row(const hc_world *world, int y) {
    belief_row row = {0};
    for (int x = 0; x < hc_world_grid(world)->width; x++) {
        float log_odds = hc_guard_belief(world, 0, x, y).log_odds;
        row.text[x] = fabsf(log_odds) < HC_BELIEF_UNKNOWN ? '?' : log_odds < 0 ? '.' : '#';
        row.free_count += row.text[x] == '.';
        row.occupied_count += row.text[x] == '#';
    }
    return row;
}

static json_t *exploration_as_json(const exploration *run) {
    json_t *belief = json_array(), *path = json_array();
    for (int y = 0; y < hc_world_grid(run->world)->height; y++)
        json_array_append_new(belief, json_string(read_row(run->world, y).text));
    for (int i = 0; i < run->path_count; i++)
        json_array_append_new(path,
                              json_pack("[ff]", round_figure(run->path[i].x), round_figure(run->path[i].y)));
    return json_pack("{ss sf so so}", "kind", run->guard.kind, "walked", round_figure(run->walked), "belief",
                     belief, "path", path);
}

static exit_status report(const exploration *run, const cli_args *args) {
    if (args->json) return print_json(exploration_as_json(run));
    const hc_grid *grid = hc_world_grid(run->world);
    int free_count = 0, occupied_count = 0;
    for (int y = 0; y < grid->height; y++) {
        belief_row row = read_row(run->world, y);
        free_count += row.free_count;
        occupied_count += row.occupied_count;
        if (y == (int)run->guard.position.y) row.text[(int)run->guard.position.x] = '@';
        puts(row.text);
    }
    printf("\nIn %g seconds the %s (@) walked %.0f cells. It believes:\n", args->seconds, run->guard.kind,
           run->walked);
    printf("  .  free      %d\n", free_count);
    printf("  #  occupied  %d\n", occupied_count);
    printf("  ?  unknown   %d\n", grid->width * grid->height - free_count - occupied_count);
    return EXIT_DONE;
}

static exit_status explore(cli_args *args) {
    hc_error error;
    exploration run = {0};
    exit_status status =
        run_exploration(&run, args, &error) ? report(&run, args) : report_failure(args->level_name, &error);
    free(run.path);
    hc_world_destroy(run.world);
    return status;
}

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the game time to explore for",
    .default_value = "120",
    STORE(parse_number, seconds),
    .high = 1e5,
};

const cli_command EXPLORE_COMMAND = {
    .name = "explore",
    .summary = "let one guard explore a level, and print what it believes",
    .details = "Leaves the level's first guard alone in it, knowing nothing, and prints the map that it\n"
               "makes. A level with no guard gets a sentry at its start.",
    .level = LEVEL_REQUIRED,
    .options = {&SECONDS, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = explore,
};
