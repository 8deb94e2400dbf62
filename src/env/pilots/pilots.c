/* A pilot for each agent of a batch, kept in step with its world. */
#include <stdlib.h>
#include <string.h>

#include "env/env.h"
#include "hullcast/env_pilots.h"

enum { MOST_EVENTS = 256 }; /* of a step that a pilot hears: the latest */

/* Times as long as it may need: as the walk alone, and as the targets so far, whose distances vary widely. */
static const float WITH_TURNS = 2.5f, LATER_LEGS = 3;

typedef struct seated_pilot {
    hc_autopilot *autopilot; /* or NULL */
    uint32_t takeovers;      /* its slot's, when it was made */
    uint32_t steps;          /* its episode's, when it was last asked */
    hc_command command;      /* its answer then */
} seated_pilot;

struct hc_env_pilots {
    hc_env *env;
    hc_env_pilots_desc desc;
    hc_action_set actions;
    int count;
    seated_pilot seats[]; /* and after them, the orders */
};

hc_env_pilots *hc_env_pilots_create(hc_env *env, const hc_env_pilots_desc *desc, hc_error *error) {
    if (!hc_env_check_range("player", desc->first_player, 0, env->desc.players - 1, error) ||
        !hc_env_check_range("players", desc->players, 0, env->desc.players - desc->first_player, error) ||
        !hc_env_check_range("style", desc->style, HC_STYLE_LOUD, HC_STYLE_QUIET, error))
        return NULL;
    int players = desc->players ? desc->players : env->desc.players - desc->first_player;
    int count = players * env->desc.worlds;
    size_t text = desc->orders && desc->orders[0] ? strlen(desc->orders) + 1 : 0;
    hc_env_pilots *pilots =
        hc_allocate(1, sizeof *pilots + (size_t)count * sizeof(seated_pilot) + text, error);
    if (!pilots) return NULL;
    *pilots = (hc_env_pilots){env, *desc, hc_actions_of(env), count};
    pilots->desc.players = players;
    pilots->desc.orders = text ? memcpy(pilots->seats + count, desc->orders, text) : NULL;
    return pilots;
}

void hc_env_pilots_destroy(hc_env_pilots *pilots) {
    for (int i = 0; pilots && i < pilots->count; i++) hc_autopilot_destroy(pilots->seats[i].autopilot);
    free(pilots);
}

static bool take_over(const hc_env_pilots *pilots, seated_pilot *seat, const hc_env_slot *slot, int player,
                      hc_error *error) {
    const hc_env_pilots_desc *desc = &pilots->desc;
    /* With no evidence it does not look at its world, which may be gone. */
    hc_autopilot_destroy(seat->autopilot);
    *seat = (seated_pilot){.takeovers = slot->takeovers, .steps = slot->episode.steps};
    hc_autopilot *made = hc_action_pilot_create(
        &(hc_autopilot_desc){.world = slot->active.world, .player = player}, &pilots->actions, error);
    hc_pilot *pilot = made ? hc_autopilot_pilot(made) : NULL;
    if (pilot && hc_pilot_set_style(pilot, desc->style, error) &&
        hc_pilot_set_handicap(pilot, desc->handicap, error) &&
        (!desc->orders || hc_pilot_order(pilot, desc->orders, error)))
        seat->autopilot = made;
    else hc_autopilot_destroy(made);
    return seat->autopilot != NULL;
}

/* Seconds, which with no limit are years. */
static float time_left(const hc_env_pilots *pilots, const hc_env_slot *slot) {
    const hc_env *env = pilots->env;
    int steps = pilots->desc.max_steps ? pilots->desc.max_steps : env->desc.max_steps;
    double skip = env->desc.frame_skip, limit = env->max_ticks;
    if (steps && steps * skip < limit) limit = steps * skip;
    return (float)(limit - slot->episode.steps * skip) / HC_TICK_RATE;
}

/* Whether the limit is too near to stop and turn at each corner. */
static bool is_short_of_time(const hc_env *env, const hc_env_slot *slot, const hc_autopilot *autopilot,
                             float seconds) {
    float needed = hc_action_pilot_seconds_to_go(autopilot) * WITH_TURNS;
    int later = env->rules->winning_score - slot->task.score - 1;
    if (later <= 0) return needed > seconds;

    float spent = (float)slot->episode.steps * (float)env->desc.frame_skip / HC_TICK_RATE;
    return !slot->task.score ||
           needed + (float)later * LATER_LEGS * spent / (float)slot->task.score > seconds;
}

static void think(const hc_env_pilots *pilots, seated_pilot *seat, int world, int player) {
    const hc_env_slot *slot = &pilots->env->slots[world];
    hc_event events[MOST_EVENTS];
    hc_action_past past = {slot->episode.steps - seat->steps, .events = events};
    past.followed = past.steps == 1 && hc_commands_equal(seat->command, slot->commands[player]);
    /* Before the first step, any are of the episode before. */
    size_t count = slot->episode.steps ? slot->events.count : 0;
    for (size_t i = count > MOST_EVENTS ? count - MOST_EVENTS : 0; i < count; i++)
        events[past.event_count++] = slot->events.log->events[slot->events.first + i].event;
    hc_vec2 place;
    if (hc_env_destination(pilots->env, world, &place)) hc_autopilot_go_to(seat->autopilot, &place);
    float seconds = time_left(pilots, slot);
    hc_autopilot_set_time_left(seat->autopilot, seconds);
    bool hurries = is_short_of_time(pilots->env, slot, seat->autopilot, seconds);
    seat->command = hc_action_pilot_command(seat->autopilot, &pilots->actions, &past, hurries);
    seat->steps = slot->episode.steps;
}

static void act_in_world(const hc_world_pass *pass, int world, hc_env_worker *worker) {
    hc_env_pilots *pilots = pass->context;
    const hc_env_slot *slot = &pass->env->slots[world];
    void *actions = *(void *const *)pass->out;
    for (int i = 0; i < pilots->desc.players; i++) {
        int row = world * pilots->desc.players + i, player = pilots->desc.first_player + i;
        seated_pilot *seat = &pilots->seats[row];
        bool is_new = !seat->autopilot || seat->takeovers != slot->takeovers;
        if (slot->episode.terminated || slot->episode.truncated) seat->command = (hc_command){0};
        else if (is_new && !take_over(pilots, seat, slot, player, &worker->error)) return;
        else if (is_new || seat->steps != slot->episode.steps) think(pilots, seat, world, player);
        hc_action_write(pass->env, seat->command, actions, (size_t)row);
        seat->command = hc_action_command(pass->env, actions, (size_t)row);
    }
}

bool hc_env_pilots_act(hc_env_pilots *pilots, void *actions, hc_error *error) {
    hc_env *env = pilots->env;
    return hc_env_check_worlds(env, false, error) &&
           hc_env_for_worlds((hc_world_pass){env, act_in_world, .out = &actions, .context = pilots}, 0,
                             env->desc.worlds, error) >= 0;
}

const char *hc_env_pilots_reason(const hc_env_pilots *pilots, int row) {
    hc_autopilot *autopilot = row >= 0 && row < pilots->count ? pilots->seats[row].autopilot : NULL;
    return autopilot ? hc_pilot_decision(hc_autopilot_pilot(autopilot))->reason : "";
}
