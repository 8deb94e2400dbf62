/* From an agent's action to a command, and back. */
#include <string.h>

#include "env/env.h"
#include "replay/format.h"

enum {
    TURN = 120 * HC_TURN_PER_DEGREE / HC_TICK_RATE, /* a tick, for a discrete action */
    FASTEST_TURN = 360 * HC_TURN_PER_DEGREE / HC_TICK_RATE,
    STICKS = 3,
};

typedef struct discrete_action {
    const char *name;
    hc_command command;
} discrete_action;

static const discrete_action DISCRETE[] = {
    {"wait", {0}},
    {"forward", {.forward = HC_FULL_STICK}},
    {"turn_left", {.turn = -TURN}},
    {"turn_right", {.turn = TURN}},
    {"back", {.forward = -HC_FULL_STICK}},
    {"step_left", {.strafe = -HC_FULL_STICK}},
    {"step_right", {.strafe = HC_FULL_STICK}},
    {"use", {.buttons = HC_BUTTON_USE}},
    {"fire", {.buttons = HC_BUTTON_FIRE}},
    {"run", {.forward = HC_FULL_STICK, .buttons = HC_BUTTON_RUN}},
    {"sneak", {.forward = HC_FULL_STICK, .buttons = HC_BUTTON_CROUCH}},
    {"jump", {.forward = HC_FULL_STICK, .buttons = HC_BUTTON_JUMP}},
    {"reload", {.handling = HC_HANDLE_RELOAD}},
    {"next_gun", {.handling = HC_HANDLE_NEXT_GUN}},
    {"heal", {.handling = HC_HANDLE_USE, .gear = HC_GEAR_MEDKIT}},
    {"throw", {.handling = HC_HANDLE_USE, .gear = HC_GEAR_NOISEMAKER}},
    {"drop_salvage", {.handling = HC_HANDLE_DROP, .gear = HC_GEAR_SALVAGE}},
    {"drop_ammo", {.handling = HC_HANDLE_DROP, .gear = HC_GEAR_AMMO}},
};

/* After the sticks, the continuous actions are the discrete ones from this on, as buttons. */
enum { FIRST_BUTTON = 7 };

/* A caller's own rules have the actions of the desc's task. */
static int discrete_count(hc_env_task task) {
    const hc_task_rules *rules = hc_task_rules_of(task);
    int count = 1;
    while (count < HC_COUNT(DISCRETE) && strcmp(DISCRETE[count - 1].name, rules->last_action) != 0) count++;
    return count;
}

static const struct {
    const char *name;
    int32_t low, high;
} FIELDS[HC_ENV_COMMAND_FIELDS] = {
    {"forward", INT8_MIN, INT8_MAX}, {"strafe", INT8_MIN, INT8_MAX}, {"turn", INT16_MIN, INT16_MAX},
    {"look", INT16_MIN, INT16_MAX},  {"buttons", 0, UINT16_MAX},     {"handling", 0, UINT8_MAX},
    {"gear", 0, UINT8_MAX},
};

const char *hc_env_action_name(hc_env_task task, hc_env_actions actions, int index) {
    if (index < 0 || !hc_task_rules_of(task)) return NULL;
    if (actions == HC_ENV_COMMANDS) return index < HC_ENV_COMMAND_FIELDS ? FIELDS[index].name : NULL;
    if (actions == HC_ENV_CONTINUOUS && index < STICKS) return FIELDS[index].name;
    if (actions == HC_ENV_CONTINUOUS) index += FIRST_BUTTON - STICKS;
    return index < discrete_count(task) ? DISCRETE[index].name : NULL;
}

bool hc_actions_check(const hc_env *env, const void *actions, hc_error *error) {
    size_t agents = (size_t)env->desc.worlds * (size_t)env->desc.players, count = (size_t)env->action_count;
    const int64_t *choices = actions;
    const float *amounts = actions;
    const int32_t *fields = actions;
    for (size_t i = 0; env->desc.actions == HC_ENV_DISCRETE && i < agents; i++)
        if ((uint64_t)choices[i] >= count)
            return hc_fail(error, HC_ERROR_ARGUMENT, "an action must be from 0 to %zu, not %lld", count - 1,
                           (long long)choices[i]);
    for (size_t i = 0; env->desc.actions == HC_ENV_CONTINUOUS && i < agents * count; i++)
        if (!isfinite(amounts[i]))
            return hc_fail(error, HC_ERROR_ARGUMENT, "an action must be finite, not NaN or infinity");
    for (size_t i = 0; env->desc.actions == HC_ENV_COMMANDS && i < agents * count; i++)
        if (fields[i] < FIELDS[i % count].low || fields[i] > FIELDS[i % count].high)
            return hc_fail(error, HC_ERROR_ARGUMENT, "a command's %s must be from %d to %d",
                           FIELDS[i % count].name, FIELDS[i % count].low, FIELDS[i % count].high);
    return true;
}

static int scaled(float amount, int most) { return hc_round(hc_clampf(amount, -1, 1) * (float)most); }

static hc_command continuous(const float *amounts, int count) {
    hc_command command = {.forward = (int8_t)scaled(amounts[0], HC_FULL_STICK),
                          .strafe = (int8_t)scaled(amounts[1], HC_FULL_STICK),
                          .turn = (int16_t)scaled(amounts[2], FASTEST_TURN)};
    /* A command has room for one use of the pack, so the strongest wins. Their threshold is above a button's,
     * since they are seldom wanted. */
    float strongest = 0.5f;
    for (int i = STICKS; i < count; i++) {
        const hc_command *button = &DISCRETE[FIRST_BUTTON + i - STICKS].command;
        if (amounts[i] > 0) command.buttons |= button->buttons;
        if (!button->handling || amounts[i] <= strongest) continue;
        strongest = amounts[i];
        command.handling = button->handling;
        command.gear = button->gear;
    }
    return command;
}

hc_command hc_action_command(const hc_env *env, const void *actions, size_t agent) {
    size_t first = agent * (size_t)env->action_count;
    if (env->desc.actions == HC_ENV_DISCRETE) return DISCRETE[((const int64_t *)actions)[agent]].command;
    if (env->desc.actions == HC_ENV_CONTINUOUS)
        return continuous((const float *)actions + first, env->action_count);
    return hc_command_of_words((const int32_t *)actions + first);
}

hc_action_set hc_actions_of(const hc_env *env) {
    _Static_assert(HC_COUNT(DISCRETE) <= HC_MOST_ACTIONS, "a pilot can be told of every action");
    hc_action_set set = {env->desc.frame_skip, .combines = env->desc.actions == HC_ENV_CONTINUOUS};
    if (env->desc.actions != HC_ENV_COMMANDS) set.count = discrete_count(env->desc.task);
    for (int i = 0; i < set.count; i++) set.commands[i] = DISCRETE[i].command;
    return set;
}

static void write_continuous(hc_command command, float *amounts, int count) {
    amounts[0] = (float)command.forward / HC_FULL_STICK;
    amounts[1] = (float)command.strafe / HC_FULL_STICK;
    amounts[2] = hc_clampf((float)command.turn / FASTEST_TURN, -1, 1);
    for (int i = STICKS; i < count; i++) {
        const hc_command *button = &DISCRETE[FIRST_BUTTON + i - STICKS].command;
        bool is_down = button->handling ? command.handling == button->handling && command.gear == button->gear
                                        : command.buttons & button->buttons;
        amounts[i] = is_down ? 1 : -1;
    }
}

void hc_action_write(const hc_env *env, hc_command command, void *actions, size_t agent) {
    size_t first = agent * (size_t)env->action_count;
    if (env->desc.actions == HC_ENV_COMMANDS) {
        hc_command_to_words(command, (int32_t *)actions + first);
    } else if (env->desc.actions == HC_ENV_CONTINUOUS) {
        write_continuous(command, (float *)actions + first, env->action_count);
    } else {
        int index = env->action_count - 1;
        while (index > 0 && !hc_commands_equal(DISCRETE[index].command, command)) index--;
        ((int64_t *)actions)[agent] = index;
    }
}
