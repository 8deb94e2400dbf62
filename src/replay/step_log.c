/* Decides when a step begins, and words what happened in it. */
#include "replay/step_log.h"

#include <string.h>

#include "base/maths.h"
#include "replay/pilot_json.h"

enum { TICKS_PER_PLAIN_STEP = HC_TICK_RATE / 2 };

enum { MASK_BITS = 64 }; /* the events that are worded all come before this */

/* Without printf, which would cost more than a tick does. */
static void append(hc_phrase_list *list, const char *words) {
    for (; *words && list->size + 1 < sizeof list->text; words++) list->text[list->size++] = *words;
    list->text[list->size] = '\0';
}

static void append_number(hc_phrase_list *list, int number) {
    if (number >= 10) append_number(list, number / 10);
    append(list, (char[]){(char)('0' + number % 10), '\0'});
}

static void add_phrase(hc_phrase_list *list, bool is_so, const char *words) {
    if (is_so && list->size) append(list, ", ");
    if (is_so) append(list, words);
}

static void add_count(hc_phrase_list *list, const char *verb, int count) {
    add_phrase(list, count > 0, verb);
    if (count > 0) append_number(list, count);
}

static void describe_outcome(hc_phrase_list *list, const hc_step_log *step_log, const hc_world *world) {
    static const struct {
        uint8_t event;
        const char *words;
    } PHRASES[] = {
        {HC_EVENT_DOOR_OPENING, "opened a door"},    {HC_EVENT_DOOR_LOCKED, "found a door locked"},
        {HC_EVENT_PUSHWALL, "pushed a wall"},        {HC_EVENT_TOOK_HEALTH, "healed"},
        {HC_EVENT_TOOK_AMMO, "took ammunition"},     {HC_EVENT_TOOK_KEY, "took a key"},
        {HC_EVENT_TOOK_GEAR, "took gear"},           {HC_EVENT_TOOK_WEAPON, "took a weapon"},
        {HC_EVENT_TOOK_SALVAGE, "took loot"},        {HC_EVENT_RELOADED, "reloaded"},
        {HC_EVENT_RESCUED, "rescued someone"},       {HC_EVENT_COPIED, "copied the data"},
        {HC_EVENT_SABOTAGED, "set off the reactor"},
    };
    hc_tally now = hc_world_tally(world);
    const hc_tally *before = &step_log->before;
    int tenths = hc_round(10 * hc_distance(hc_world_view(world, step_log->player).position, step_log->from));
    add_phrase(list, true, tenths ? "moved " : "stood still");
    if (tenths) {
        append_number(list, tenths / 10);
        append(list, ".");
        append_number(list, tenths % 10);
    }
    add_count(list, "fired ", now.shots - before->shots);
    add_count(list, "dealt ", now.damage_dealt - before->damage_dealt);
    add_count(list, "felled ", now.kills - before->kills);
    add_count(list, "was hurt by ", now.damage_taken - before->damage_taken);
    for (int i = 0; i < HC_COUNT(PHRASES); i++)
        add_phrase(list, step_log->events >> PHRASES[i].event & 1, PHRASES[i].words);
    add_phrase(list, now.outcome == HC_OUTCOME_WON, "won");
    add_phrase(list, now.outcome == HC_OUTCOME_DIED, "died");
    add_phrase(list, now.outcome == HC_OUTCOME_FAILED, "failed");
}

hc_phrase_list hc_step_log_outcome(const hc_step_log *step_log, const hc_world *world) {
    hc_phrase_list outcome = {0};
    describe_outcome(&outcome, step_log, world);
    return outcome;
}

void hc_step_log_restart(hc_step_log *step_log, const hc_world *world) {
    step_log->before = hc_world_tally(world);
    step_log->opened_at = step_log->before.ticks;
    step_log->player = step_log->next_player;
    step_log->from = hc_world_view(world, step_log->player).position;
    step_log->events = 0;
}

/* A plan has its own words for how it ended. */
static void open_step(hc_step_log *step_log, const hc_world *world, const hc_plan_result *last) {
    hc_phrase_list outcome = {0};
    hc_camera view = hc_world_view(world, step_log->next_player);
    if (last && last->ending) append(&outcome, hc_plan_result_words(last).text);
    else describe_outcome(&outcome, step_log, world);
    hc_step_log_restart(step_log, world);
    hc_steps_open(&step_log->steps, outcome.text, (double)step_log->opened_at / HC_TICK_RATE, view.position,
                  view.angle);
}

hc_phrase_list hc_pressed_words(hc_command command) {
    static const char *const BUTTONS[] = {"fire", "use", "run", "crouch", "jump"};
    hc_phrase_list pressed = {0};
    add_phrase(&pressed, command.forward, command.forward > 0 ? "forward" : "back");
    add_phrase(&pressed, command.strafe, command.strafe > 0 ? "step right" : "step left");
    add_phrase(&pressed, command.turn, command.turn > 0 ? "turn right" : "turn left");
    for (int i = 0; i < HC_COUNT(BUTTONS); i++) add_phrase(&pressed, command.buttons >> i & 1, BUTTONS[i]);
    add_phrase(&pressed, pressed.size == 0, "wait");
    return pressed;
}

static void put_presses(hc_text *out, const hc_hud *hud, hc_command command, const char *who) {
    hc_json_open(out, "observation", "{");
    hc_json_put_number(out, "health", hud->health / 100.0, 2);
    hc_json_put_number(out, "rounds", hud->ammo, 0);
    hc_json_put_flag(out, "onTarget", hud->on_target);
    hc_json_put_number(out, "noticed", hud->noticed, 2);
    hc_json_close(out, "}");
    hc_json_open(out, "plan", "{");
    hc_json_put_text(out, "action", hc_pressed_words(command).text);
    hc_json_put_text(out, "by", who);
    hc_json_close(out, "}");
}

static void log_pilot(hc_step_log *step_log, const hc_world *world, const hc_driver *driver) {
    const hc_pilot *pilot = hc_driver_pilot(driver);
    uint32_t number = hc_pilot_decision(pilot)->number;
    if (number == step_log->decision && step_log->by_pilot) return;
    step_log->by_pilot = true;
    if (number == 1) step_log->receipts_read = 0;
    step_log->decision = number;
    open_step(step_log, world, NULL);
    hc_pilot_json_put_decision(&step_log->steps.lines, pilot, &step_log->receipts_read);
    hc_pilot_json_put_panels(&step_log->steps.panels, pilot,
                             step_log->hides_eye ? NULL : hc_driver_eye(driver), hc_driver_evidence(driver));
}

static void log_planner(hc_step_log *step_log, const hc_world *world, const hc_driver *driver) {
    const hc_planner_view *view = hc_planner_view_of(hc_driver_planner(driver));
    hc_text *line = &step_log->steps.lines;
    if ((view->number == step_log->decision && !step_log->by_pilot) || !view->number) return;
    step_log->by_pilot = false;
    step_log->decision = view->number;
    open_step(step_log, world, &view->percept.last);
    hc_json_open(line, "observation", "{");
    hc_percept_write_members(&view->percept, "line", line);
    hc_json_close(line, "}");
    hc_json_open(line, "plan", "{");
    hc_plan_write_members(&view->plan, line);
    hc_json_put_text(line, "by",
                     hc_driver_name(view->by_follower ? HC_DRIVER_WALL_FOLLOWER : hc_driver_kind_of(driver)));
    hc_json_close(line, "}");
    if (!view->stats) return;
    hc_json_open(&step_log->steps.panels, "account", "{");
    hc_model_stats_write_members(view->stats, &step_log->steps.panels);
    hc_json_close(&step_log->steps.panels, "}");
}

void hc_step_log_before(hc_step_log *step_log, const hc_world *world, const hc_scene *scene,
                        const hc_driver *driver, hc_command command) {
    hc_tally tally = hc_world_tally(world);
    if (tally.outcome != HC_OUTCOME_PLAYING) return;
    if (driver && hc_driver_pilot(driver)) {
        log_pilot(step_log, world, driver);
    } else if (driver && hc_driver_planner(driver)) {
        log_planner(step_log, world, driver);
    } else if (!step_log->steps.count || step_log->decision || step_log->player != step_log->next_player ||
               tally.ticks - step_log->opened_at >= TICKS_PER_PLAIN_STEP) {
        step_log->decision = 0;
        open_step(step_log, world, NULL);
        put_presses(&step_log->steps.lines, &scene->hud, command,
                    driver                  ? hc_driver_name(hc_driver_kind_of(driver))
                    : step_log->player_name ? step_log->player_name
                                            : "person");
    }
}

void hc_step_log_after(hc_step_log *step_log, const hc_world *world) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].player == step_log->player && (int)events[i].type < MASK_BITS)
            step_log->events |= UINT64_C(1) << events[i].type;
}
