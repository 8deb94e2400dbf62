/* Joins a world, its driver, a model and a recorder, and counts the turns. */
#include "episode.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "content/benchmark/scorer.h"
#include "engine/level/travel.h"
#include "engine/level/trim/trim.h"
#include "engine/sim/world.h"
#include "replay/recorder.h"

struct hc_planning_episode {
    hc_headless_run run; /* with its own driver */
    hc_driver_desc driver_desc;
    hc_driver *pilot; /* one that was handed the controls, until the next plan; or NULL */
    bool handed_over;
    hc_recorder *recorder;
    hc_scorer *scorer; /* or NULL */
    uint32_t turn_limit, tick_limit;
    uint32_t pilot_turns;
    bool out_of_turns;
};

void hc_episode_hide_file(hc_level *level, int index) { hc_level_make_file_private(level, index); }

bool hc_episode_append(hc_text *text, const void *bytes, size_t size) {
    hc_text_append_bytes(text, bytes, size);
    return !text->failed;
}

static bool open_model(hc_planning_episode *episode, const hc_episode_desc *desc, hc_error *error) {
    const hc_episode_model *given = &desc->model;
    hc_driver_kind kind = episode->driver_desc.kind;
    if (kind != HC_DRIVER_MODEL && kind != HC_DRIVER_STDIO) return true;
    hc_model_desc model = {
        .parser = given->parser,
        .protocol = kind == HC_DRIVER_STDIO ? HC_MODEL_PROTOCOL_LINES : HC_MODEL_PROTOCOL_AUTO,
        .endpoint = given->endpoint ? given->endpoint : "",
        .name = given->name,
        .key = given->key,
        .caps = {given->calls, given->tokens, given->seconds, given->call_seconds, given->reply_tokens},
        .seed = desc->seed,
        .no_fallback = true,
        .patient = true,
        .encode_png = given->encode_png,
    };
    episode->driver_desc.model = hc_model_create(&model, error);
    return episode->driver_desc.model != NULL;
}

static bool open_episode(hc_planning_episode *episode, const hc_episode_desc *desc, hc_error *error) {
    hc_driver_desc *driver = &episode->driver_desc;
    *driver = (hc_driver_desc){.seed = desc->seed,
                               .style = desc->quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD,
                               .handicap = desc->handicap};
    while (hc_driver_name(driver->kind) && strcmp(hc_driver_name(driver->kind), desc->driver) != 0)
        driver->kind++;
    if (!hc_driver_name(driver->kind))
        return hc_fail(error, HC_ERROR_ARGUMENT, "no driver is named \"%s\"", desc->driver);
    /* A recording of a seed must hold the level that the seed gives. */
    if (!hc_level_is_builtin(desc->level_name) && !hc_level_trim(desc->level, error)) return false;
    driver->art = hc_art_create(error);
    hc_world_desc world = {desc->level, desc->difficulty, .seed = desc->seed};
    if (!driver->art || !open_model(episode, desc, error) ||
        !hc_headless_run_open(&episode->run, hc_world_create(&world, error), *driver, error))
        return false;
    driver->world = episode->run.world;
    if (desc->scored) episode->scorer = hc_scorer_create(episode->run.world, error);
    if (desc->scored && !episode->scorer) return false;
    hc_run_metadata metadata = {.level_name = desc->level_name, .started_at = desc->started_at};
    episode->recorder = hc_recorder_create(episode->run.world, &world, NULL, &metadata, error);
    if (!episode->recorder) return false;
    hc_recorder_set_driver(episode->recorder, episode->run.driver);
    hc_recorder_set_time_limit(episode->recorder, desc->ticks);
    return true;
}

hc_planning_episode *hc_episode_create(const hc_episode_desc *desc, hc_error *error) {
    hc_planning_episode *episode = hc_allocate(1, sizeof *episode, error);
    if (!episode) return NULL;
    *episode = (hc_planning_episode){.turn_limit = desc->turns, .tick_limit = desc->ticks};
    if (open_episode(episode, desc, error)) return episode;
    hc_episode_destroy(episode);
    return NULL;
}

void hc_episode_destroy(hc_planning_episode *episode) {
    if (!episode) return;
    hc_scorer_destroy(episode->scorer);
    hc_recorder_destroy(episode->recorder);
    hc_driver_destroy(episode->pilot);
    hc_headless_run_close(&episode->run);
    hc_model_destroy(episode->driver_desc.model);
    hc_art_destroy(episode->driver_desc.art);
    free(episode);
}

static const hc_model_stats *stats_of(const hc_planning_episode *episode) {
    return episode->driver_desc.model ? hc_model_stats_of(episode->driver_desc.model) : NULL;
}

static uint32_t plans_of(const hc_planning_episode *episode) {
    const hc_planner *planner = hc_driver_planner(episode->run.driver);
    return planner ? hc_planner_view_of(planner)->number : 0;
}

static uint32_t turns_of(const hc_planning_episode *episode) {
    const hc_model_stats *stats = stats_of(episode);
    return episode->pilot_turns + plans_of(episode) + (uint32_t)(stats ? stats->invalid_replies : 0);
}

const char *hc_episode_outcome(const hc_planning_episode *episode) {
    hc_tally tally = hc_world_tally(episode->run.world);
    if (tally.outcome || tally.ticks >= episode->tick_limit) return hc_outcome_word(tally.outcome);
    if (episode->out_of_turns) return "out of turns";
    return stats_of(episode) && *stats_of(episode)->stopped ? "stopped" : NULL;
}

/* The wall follower never waits, so it is over the limit by the time that this can tell. */
static bool can_tick(hc_planning_episode *episode) {
    if (hc_episode_outcome(episode)) return false;
    hc_planner *planner = hc_driver_planner(episode->run.driver);
    /* Once a trigger has settled the outcome, the wait for it costs no call and cannot lose it. */
    if (episode->handed_over || !planner || hc_is_ending(episode->run.world)) return true;
    bool waits = hc_planner_must_wait(planner);
    episode->out_of_turns = turns_of(episode) + waits > episode->turn_limit;
    return !waits && !episode->out_of_turns;
}

static void tick(hc_planning_episode *episode) {
    hc_headless_run run = episode->run;
    if (episode->handed_over) {
        run.driver = episode->pilot;
    } else {
        /* A pilot must see every tick. */
        hc_driver_destroy(episode->pilot);
        episode->pilot = NULL;
    }
    hc_headless_run_tick(&run, episode->recorder);
    if (episode->scorer) hc_scorer_watch(episode->scorer);
}

uint32_t hc_episode_play(hc_planning_episode *episode, uint32_t ticks) {
    uint32_t played = 0;
    for (; can_tick(episode) && played < ticks; played++) tick(episode);
    return played;
}

bool hc_episode_poll(hc_planning_episode *episode, double seconds, hc_episode_request *request) {
    hc_model *model = episode->driver_desc.model;
    if (!model || episode->handed_over || can_tick(episode) || hc_episode_outcome(episode)) return false;
    const hc_model_request *due = hc_model_poll(model, seconds, true);
    if (due) *request = (hc_episode_request){due->url, due->headers, due->body, due->tokens, due->seconds};
    return due != NULL;
}

bool hc_episode_is_calling(const hc_planning_episode *episode) {
    return episode->driver_desc.model && hc_model_is_calling(episode->driver_desc.model);
}

void hc_episode_receive(hc_planning_episode *episode, int status, double wait, const char *body,
                        size_t size) {
    if (episode->driver_desc.model) hc_model_receive(episode->driver_desc.model, status, wait, body, size);
}

void hc_episode_connection_lost(hc_planning_episode *episode, const char *cause) {
    if (episode->driver_desc.model) hc_model_connection_lost(episode->driver_desc.model, cause);
}

static bool has_model(const hc_planning_episode *episode, hc_error *error) {
    return episode->driver_desc.model || hc_fail(error, HC_ERROR_ARGUMENT, "this driver has no model");
}

char *hc_episode_last_reply(const hc_planning_episode *episode, hc_error *error) {
    if (!has_model(episode, error)) return NULL;
    hc_text out = {0};
    hc_model_write_last_reply(episode->driver_desc.model, &out);
    return hc_text_finish(&out, error);
}

bool hc_episode_replay(hc_planning_episode *episode, const char *json, hc_error *error) {
    return has_model(episode, error) && hc_model_replay(episode->driver_desc.model, hc_span_of(json), error);
}

static bool instruct(hc_pilot *pilot, const char *orders, bool quiet, hc_error *error) {
    bool has_orders = hc_span_trim(hc_span_of(orders)).size > 0;
    if (has_orders && !hc_order_check(hc_pilot_game_of(pilot), orders, error)) return false;
    if (!hc_pilot_set_style(pilot, quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD, error)) return false;
    if (hc_pilot_decision(pilot)->order_count) hc_pilot_order(pilot, "as you were", NULL);
    return !has_orders || hc_pilot_order(pilot, orders, error);
}

bool hc_episode_hand_over(hc_planning_episode *episode, const char *orders, bool quiet, hc_error *error) {
    hc_driver_desc desc = episode->driver_desc;
    desc.kind = HC_DRIVER_PILOT;
    hc_pilot *own = hc_driver_pilot(episode->run.driver);
    if (own) return instruct(own, orders, quiet, error);
    if (!episode->pilot) episode->pilot = hc_driver_create(&desc, error);
    if (!episode->pilot || !instruct(hc_driver_pilot(episode->pilot), orders, quiet, error)) return false;
    episode->handed_over = true;
    episode->pilot_turns++;
    return true;
}

void hc_episode_take_back(hc_planning_episode *episode) {
    hc_planner *planner = hc_driver_planner(episode->run.driver);
    if (episode->handed_over && planner) hc_planner_interrupt(planner);
    episode->handed_over = false;
}

char *hc_episode_result(const hc_planning_episode *episode, hc_error *error) {
    hc_tally tally = hc_world_tally(episode->run.world);
    uint32_t turns = turns_of(episode);
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    const char *outcome = hc_episode_outcome(episode);
    hc_json_put_text(&out, "outcome", outcome);
    /* Any sooner, it would tell a player how near the exit is. */
    if (episode->scorer && outcome && strcmp(outcome, "stopped") != 0)
        hc_json_put_number(&out, "score", hc_scorer_score(episode->scorer), 4);
    hc_json_put_number(&out, "turns", turns < episode->turn_limit ? turns : episode->turn_limit, 0);
    hc_json_put_number(&out, "seconds", (double)tally.ticks / HC_TICK_RATE, 3);
    hc_json_put_number(&out, "shots", tally.shots, 0);
    hc_json_put_number(&out, "kills", tally.kills, 0);
    hc_json_put_number(&out, "damageDealt", tally.damage_dealt, 0);
    hc_json_put_number(&out, "damageTaken", tally.damage_taken, 0);
    hc_json_put_number(&out, "timesSeen", tally.times_seen, 0);
    hc_json_put_hash(&out, "hash", hc_world_hash(episode->run.world));
    if (stats_of(episode)) hc_model_stats_write_members(stats_of(episode), &out);
    hc_json_close(&out, "}");
    return hc_text_finish(&out, error);
}

char *hc_episode_receipts(const hc_planning_episode *episode, hc_error *error) {
    const hc_pilot *pilot = hc_driver_pilot(episode->pilot ? episode->pilot : episode->run.driver);
    const hc_decision *decision = pilot ? hc_pilot_decision(pilot) : NULL;
    hc_text out = {0};
    hc_json_open(&out, NULL, "[");
    for (int i = 0; decision && i < decision->order_count; i++) {
        hc_json_open(&out, NULL, "{");
        hc_json_put_text(&out, "order", decision->orders[i].order);
        hc_json_put_text(&out, "status", hc_receipt_status_name(decision->orders[i].status));
        hc_json_put_text(&out, "reason", decision->orders[i].reason);
        hc_json_close(&out, "}");
    }
    hc_json_close(&out, "]");
    return hc_text_finish(&out, error);
}

char *hc_episode_recording(hc_planning_episode *episode, double wall_seconds, hc_error *error) {
    return hc_recorder_write(episode->recorder, wall_seconds, &(size_t){0}, error);
}

char *hc_episode_progress(hc_planning_episode *episode, uint32_t ticks, uint32_t first_step,
                          hc_error *error) {
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    hc_json_put_text(&out, "outcome", hc_episode_outcome(episode));
    hc_recorder_write_progress(episode->recorder, ticks, first_step, &out);
    hc_json_close(&out, "}");
    return hc_text_finish(&out, error);
}
