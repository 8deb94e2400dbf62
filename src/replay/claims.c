/* Checks a recording's steps, result and level names against the run that its commands give. */
#include "replay/claims.h"

#include <math.h>
#include <string.h>

#include "engine/level/level.h"
#include "replay/format.h"

static const char *text_in(hc_json object, const char *key) { return hc_json_text(hc_json_get(object, key)); }

static bool says(hc_json object, const char *key, const char *text) {
    return strcmp(text_in(object, key), text) == 0;
}

/* Whether it could be `truth` rounded to a multiple of `unit`. */
static bool is_near(hc_json number, double truth, double unit) {
    return fabs(hc_json_number(number) - truth) <= unit / 2 + 1e-9;
}

static hc_json step_at(const hc_claims *claims, size_t index) {
    return hc_json_at(hc_json_get(claims->root, "steps"), index);
}

static void check_step(hc_claims *claims, size_t index, const char *member, bool holds) {
    if (holds || claims->fault.status) return;
    hc_fail(&claims->fault, HC_ERROR_FORMAT, "a mismatch: step %zu's \"%s\" is not what happened", index + 1,
            member);
}

static void check(hc_claims *claims, const char *member, bool holds) {
    if (holds || claims->fault.status) return;
    hc_fail(&claims->fault, HC_ERROR_FORMAT, "a mismatch: its \"%s\" is not what happened", member);
}

/* A plan has its own words for how it ended, which the next step's observation repeats. */
static void close_step(hc_claims *claims, const hc_world *world) {
    if (!claims->steps_begun) return;
    size_t index = claims->steps_begun - 1;
    hc_json step = step_at(claims, index);
    const char *last = text_in(hc_json_get(step_at(claims, index + 1), "observation"), "last");
    check_step(claims, index, "outcome",
               says(step, "outcome", hc_step_log_outcome(&claims->step_log, world).text) ||
                   (*last && says(step, "outcome", last)));
}

static bool names_driver(hc_json root, const char *name) {
    for (hc_span rest = hc_span_of(text_in(root, "driver")); rest.size;)
        if (hc_span_is(hc_take_word(&rest), name)) return true;
    return false;
}

static bool fell_back(hc_json root) {
    return hc_json_number(hc_json_get(hc_json_get(root, "result"), "fallbackSeconds")) > 0;
}

static void check_plan(hc_claims *claims, hc_json step, hc_command command) {
    hc_json plan = hc_json_get(step, "plan");
    const char *by = hc_json_get(plan, "goal").node ? hc_driver_name(HC_DRIVER_PILOT) : text_in(plan, "by");
    bool stands_in = strcmp(by, hc_driver_name(HC_DRIVER_WALL_FOLLOWER)) == 0 && fell_back(claims->root);
    bool is_coop = hc_json_get(claims->root, "crewLog").node != NULL;
    check(claims, "driver",
          is_coop ? says(claims->root, "driver", "a crew") : stands_in || names_driver(claims->root, by));
    if (hc_json_get(hc_json_get(step, "observation"), "onTarget").node) /* a step of presses, not a plan */
        check_step(claims, claims->steps_begun, "plan", says(plan, "action", hc_pressed_words(command).text));
}

void hc_claims_before(hc_claims *claims, const hc_world *world, hc_command command) {
    size_t index = claims->steps_begun;
    hc_json step = step_at(claims, index), place = hc_json_get(step, "pos");
    hc_tally tally = hc_world_tally(world);
    if (tally.outcome || !is_near(hc_json_get(step, "t"), (double)tally.ticks / HC_TICK_RATE, 0.001)) return;
    close_step(claims, world);
    hc_camera view = hc_world_view(world, claims->step_log.next_player);
    check_step(claims, index, "pos",
               is_near(hc_json_at(place, 0), view.position.x, 0.001) &&
                   is_near(hc_json_at(place, 1), view.position.y, 0.001));
    check_step(claims, index, "angle", is_near(hc_json_get(step, "angle"), view.angle, 0.1));
    check_plan(claims, step, command);
    hc_step_log_restart(&claims->step_log, world);
    claims->steps_begun++;
}

void hc_claims_after(hc_claims *claims, const hc_world *world) {
    hc_step_log_after(&claims->step_log, world);
}

/* The sim cannot tell why a run stopped short. */
static bool says_outcome(hc_json result, const char *key, hc_outcome outcome) {
    return says(result, key, hc_run_word((hc_run_state){.outcome = outcome})) ||
           says(result, key, hc_run_word((hc_run_state){.outcome = outcome, .out_of_time = true}));
}

static void check_result(hc_claims *claims, hc_tally tally) {
    hc_json result = hc_json_get(claims->root, "result");
    bool says_fallback = says(result, "outcome", hc_run_word((hc_run_state){.fell_back = true}));
    const char *key = says_fallback ? "fallbackOutcome" : "outcome";
    check(claims, "outcome", !says_fallback || fell_back(claims->root));
    check(claims, "fallbackOutcome", says_fallback || !*text_in(result, "fallbackOutcome"));
    check(claims, key, says_outcome(result, key, (hc_outcome)tally.outcome));
    const struct {
        const char *key;
        double truth;
    } TOTALS[] = {{"seconds", (double)tally.ticks / HC_TICK_RATE},
                  {"shots", tally.shots},
                  {"damageDealt", tally.damage_dealt},
                  {"damageTaken", tally.damage_taken}};
    for (int i = 0; i < HC_COUNT(TOTALS); i++)
        check(claims, TOTALS[i].key, is_near(hc_json_get(result, TOTALS[i].key), TOTALS[i].truth, 0.001));
}

/* Ships of the first release had no `kind` lines, and other guards and loot in the same walls. */
static bool is_same_or_earlier(const hc_level *level, const hc_level *named) {
    if (named->blueprint.kind_lines && !level->blueprint.kind_lines)
        return hc_level_layout_hash(0, named) == hc_level_layout_hash(0, level);
    return hc_level_hash(named) == hc_level_hash(level);
}

/* A seed says what its level is in every release, which a designed level's name does not. */
static void check_level(hc_claims *claims, const hc_level *level) {
    const char *name = text_in(claims->root, "level");
    check(claims, "title", says(claims->root, "title", hc_level_title(level)));
    if (!strchr(name, ':') || !hc_level_is_builtin(name)) return;
    hc_level *named = hc_level_builtin(name, NULL);
    check(claims, "level", named && is_same_or_earlier(level, named));
    hc_level_destroy(named);
}

bool hc_claims_finish(hc_claims *claims, const hc_world *world, const hc_level *level, hc_error *error) {
    check_step(claims, claims->steps_begun, "t", !step_at(claims, claims->steps_begun).node);
    close_step(claims, world);
    check(claims, "steps", claims->steps_begun || !hc_world_tally(world).ticks);
    check_result(claims, hc_world_tally(world));
    check_level(claims, level);
    return !claims->fault.status || hc_fail(error, claims->fault.status, "%s", claims->fault.message);
}
