/* Firing triggers on purpose. The check does not reason about where one leads: it fires each that would
 * change something, and those that cannot be undone last. */
#include "engine/check/trigger_goals.h"

static const float ON_TOP = 0.3f, INSIDE = 0.1f, SHOOTING_RANGE = 8, SIGHTING_RANGE = 3; /* cells */

#define VERB(name) (1u << HC_VERB_##name)
static const uint32_t HINDERING = VERB(SHUT) | VERB(CLEAR) | VERB(TELEPORT) | VERB(HURT);

int hc_trigger_goals_most(const hc_world *world) {
    return world->level->triggers ? world->level->triggers->count + world->enemy_count + world->item_count
                                  : 0;
}

static bool would_change(const hc_world *world, const hc_trigger_action *action) {
    switch (action->verb) {
    case HC_VERB_OPEN: return world->triggers.holds[action->subject] != HC_HELD_OPEN;
    case HC_VERB_RELEASE: return world->triggers.holds[action->subject] == HC_HELD_SHUT;
    case HC_VERB_SET: return !world->triggers.flags[action->subject];
    case HC_VERB_CLEAR: return world->triggers.flags[action->subject];
    case HC_VERB_SPAWN:
    case HC_VERB_GIVE:
    case HC_VERB_TELEPORT:
    case HC_VERB_WIN: return true;
    default: return false;
    }
}

static hc_caution caution_of(const hc_check_bot *bot, const hc_trigger *trigger) {
    return (hc_caution)bot->cautions[hc_trigger_number(bot->world, trigger)];
}

/* A place that is avoided may be the only way on, so it is a goal too. */
static bool is_worth_firing(const hc_check_bot *bot, const hc_trigger *trigger) {
    const hc_triggers *table = bot->world->level->triggers;
    if (!hc_trigger_is_armed(bot->world, trigger) || caution_of(bot, trigger) == HC_CAUTION_NEVER)
        return false;
    for (int i = 0; i < trigger->action_count; i++)
        if (would_change(bot->world, hc_actions_begin(table, trigger) + i)) return true;
    return trigger->event == HC_ON_ENTER && caution_of(bot, trigger) == HC_CAUTION_AVOID;
}

static hc_subgoal goal_for(const hc_check_bot *bot, const hc_trigger *trigger, hc_subgoal_type type,
                           hc_vec2 place, int id) {
    const hc_world *world = bot->world;
    hc_subgoal goal = {type,  HC_SUBGOAL_SAFE,    &world->kinds->list[HC_NO_KIND],
                       place, .trigger = trigger, .id = id};
    if (!trigger) return goal;
    if ((trigger->verbs & HINDERING) || caution_of(bot, trigger) || trigger->event == HC_ON_ALARM)
        goal.urgency = HC_SUBGOAL_FINAL;
    if (hc_trigger_does(trigger, HC_VERB_WIN)) goal.urgency = HC_SUBGOAL_WINS;
    goal.repeats = hc_times_fired(world, trigger);
    return goal;
}

/* What an enemy leaves in the end. */
static const hc_kind *last_form_of(const hc_world *world, const hc_enemy *enemy) {
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    while (kind->becomes) kind = &world->kinds->list[kind->becomes];
    return kind;
}

static bool drops_for(const hc_world *world, const hc_trigger *trigger, const hc_enemy *enemy) {
    int drops = last_form_of(world, enemy)->drops;
    return trigger->event == HC_ON_TAKE && drops && hc_is_target(world, enemy) &&
           hc_trigger_is_about(trigger, drops, hc_place_of(enemy->position));
}

/* Writes each goal at its id, so that a thing which many triggers await is one goal. */
static void list_for(const hc_check_bot *bot, const hc_trigger *trigger, int first_id, hc_subgoal *slots) {
    const hc_world *world = bot->world;
    int number = hc_trigger_number(world, trigger), enemies = world->level->triggers->count,
        items = enemies + world->enemy_count;
    hc_area area = trigger->area;
    hc_vec2 middle = hc_cell_center((area.left + area.right) / 2, (area.top + area.bottom) / 2);
    if (trigger->event == HC_ON_USE || trigger->event == HC_ON_ENTER || trigger->event == HC_ON_ALARM)
        slots[number] = goal_for(bot, trigger, HC_SUBGOAL_FIRE, middle, first_id + number);
    if (trigger->event != HC_ON_KILL && trigger->event != HC_ON_TAKE) return;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        if (!hc_trigger_awaits_enemy(world, trigger, enemy) && !drops_for(world, trigger, enemy)) continue;
        slots[enemies + i] = goal_for(bot, trigger, HC_SUBGOAL_FELL, enemy->position, first_id + enemies + i);
        slots[enemies + i].use.index = i;
        slots[enemies + i].kind = hc_enemy_kind(world, enemy);
    }
    for (int i = 0; trigger->event == HC_ON_TAKE && i < world->item_count; i++) {
        const hc_item *item = &world->items[i];
        if (!hc_trigger_awaits_item(world, trigger, item)) continue;
        slots[items + i] = goal_for(bot, trigger, HC_SUBGOAL_TAKE, item->position, first_id + items + i);
        slots[items + i].use.index = i;
        slots[items + i].kind = hc_item_kind(world, item);
    }
}

int hc_trigger_goals_list(const hc_check_bot *bot, int first_id, hc_subgoal *goals) {
    const hc_world *world = bot->world;
    const hc_triggers *table = world->level->triggers;
    int most = hc_trigger_goals_most(world), count = 0;
    if (!table) return 0;
    for (int i = 0; i < most; i++) goals[i].kind = NULL;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        const hc_kind *kind = hc_enemy_kind(world, enemy);
        bool has_key = kind->key && !(world->state->keys >> kind->key & 1);
        if (hc_is_target(world, enemy) && (has_key || kind->wins_level))
            goals[table->count + i] = (hc_subgoal){HC_SUBGOAL_FELL,
                                                   kind->wins_level ? HC_SUBGOAL_WINS : HC_SUBGOAL_SAFE,
                                                   kind,
                                                   enemy->position,
                                                   {.index = i},
                                                   .id = first_id + table->count + i};
    }
    for (const hc_trigger *trigger = table->list; trigger < table->list + table->count; trigger++)
        if (is_worth_firing(bot, trigger)) list_for(bot, trigger, first_id, goals);
    for (int i = 0; i < most; i++)
        if (goals[i].kind) goals[count++] = goals[i];
    return count;
}

static bool is_in_sight(const hc_world *world, hc_waypoint spot, const hc_enemy *enemy, float range) {
    return hc_distance(spot.position, enemy->position) <= range &&
           hc_grid_sees(&world->grid, spot.position, spot.ground + 0.2f, enemy->position,
                        hc_eye_of(world, enemy));
}

static bool is_watched(const hc_world *world, hc_waypoint spot) {
    for (int i = 0; i < world->guard_count; i++)
        if (world->enemies[i].health > 0 && is_in_sight(world, spot, &world->enemies[i], SIGHTING_RANGE))
            return true;
    return false;
}

/* Whether a point is in an area, or with a negative margin near it. */
static bool is_within(hc_area area, hc_vec2 point, float margin) {
    return point.x >= (float)area.left + margin && point.x <= (float)area.right + 1 - margin &&
           point.y >= (float)area.top + margin && point.y <= (float)area.bottom + 1 - margin;
}

/* A cell of the trigger's that could be used from a point. */
static bool find_use(hc_check_bot *bot, const hc_trigger *trigger, hc_waypoint spot, hc_vec2 *target,
                     hc_use *use) {
    const hc_world *world = bot->world;
    hc_place here = hc_place_of(spot.position);
    for (int i = 0; i < 9; i++) {
        hc_place place = hc_place_at(here.x + i % 3 - 1, here.y + i / 3 - 1);
        if (!hc_area_has(trigger->area, place) || !hc_use_cell_at(world->level->triggers, place)) continue;
        *target = hc_place_center(place);
        int heading =
            hc_round(hc_wrap_degrees(hc_angle_of(hc_sub(*target, spot.position))) / 90) % HC_HEADINGS;
        *use = hc_mover_use_of(world, place.x, place.y, heading);
        if (use->prompt && hc_check_bot_could_use(bot, spot, *target, *use)) return true;
    }
    return false;
}

bool hc_trigger_goal_is_possible_at(hc_check_bot *bot, const hc_subgoal *goal, hc_waypoint spot) {
    const hc_world *world = bot->world;
    const hc_trigger *trigger = goal->trigger;
    if (goal->type == HC_SUBGOAL_FIRE && trigger->event == HC_ON_ENTER) {
        /* Whoever is in the place must leave it first. */
        if (hc_area_has(trigger->area, hc_place_of(world->players[0].position)))
            return !spot.is_avoided && !is_within(trigger->area, spot.position, -INSIDE);
        return (!spot.is_avoided || caution_of(bot, trigger)) &&
               is_within(trigger->area, spot.position, INSIDE);
    }
    if (spot.is_avoided) return false;
    if (goal->type == HC_SUBGOAL_TAKE) return hc_distance(spot.position, goal->place) < ON_TOP;
    if (goal->type == HC_SUBGOAL_FELL)
        return is_in_sight(world, spot, &world->enemies[goal->use.index], SHOOTING_RANGE);
    /* With some to spare, since the bot stops a little short. */
    if (trigger->event == HC_ON_USE)
        return is_within(trigger->area, spot.position, INSIDE - 1) &&
               find_use(bot, trigger, spot, &(hc_vec2){0}, &(hc_use){0});
    bot->effort += world->guard_count;
    return (!trigger->has_place || is_within(trigger->area, spot.position, INSIDE)) &&
           is_watched(world, spot);
}

static bool fell(hc_check_bot *bot, int index) {
    hc_world *world = bot->world;
    hc_enemy_wound(world, index, world->enemies[index].health);
    while (hc_check_bot_wait(bot) && world->state->victory) continue;
    return true;
}

static bool take(hc_check_bot *bot, const hc_subgoal *goal) {
    const hc_world *world = bot->world;
    const hc_item *item = &world->items[goal->use.index];
    hc_check_bot_wait(bot);
    hc_prompt prompt = item->type ? hc_item_prompt(world, &world->players[0], item) : HC_PROMPT_NONE;
    if (prompt == HC_PROMPT_TAKE || prompt == HC_PROMPT_SWAP)
        hc_check_bot_use(bot, goal->place, (hc_use){prompt, .index = goal->use.index});
    return !hc_trigger_awaits_item(world, goal->trigger, item);
}

bool hc_trigger_goal_do(hc_check_bot *bot, const hc_subgoal *goal) {
    hc_world *world = bot->world;
    if (goal->type == HC_SUBGOAL_FELL) return fell(bot, goal->use.index);
    if (goal->type == HC_SUBGOAL_TAKE) return take(bot, goal);
    if (goal->trigger->event == HC_ON_ENTER) return true;
    hc_vec2 target;
    hc_use use;
    if (goal->trigger->event == HC_ON_ALARM) {
        hc_triggers_note_alarm(world, 0);
        hc_check_bot_wait(bot);
    } else if (find_use(bot, goal->trigger,
                        (hc_waypoint){world->players[0].position, .ground = world->players[0].z}, &target,
                        &use)) {
        hc_check_bot_use(bot, target, use);
    }
    return hc_times_fired(world, goal->trigger) != goal->repeats;
}

void hc_cautions_choose(hc_check_bot *bot, bool avoids_traps, hc_random *random) {
    const hc_triggers *table = bot->world->level->triggers;
    for (int i = 0; table && i < table->count; i++) {
        const hc_trigger *trigger = &table->list[i];
        bool avoids =
            hc_trigger_does(trigger, HC_VERB_TELEPORT) || (avoids_traps && (trigger->verbs & HINDERING));
        if (random && (trigger->verbs & (HINDERING | VERB(SET) | VERB(SPAWN))))
            avoids = hc_trigger_does(trigger, HC_VERB_TELEPORT) || hc_random_chance(random, 0.5f);
        /* It may have lost only for the flags of that moment. */
        bool shuns = hc_trigger_does(trigger, HC_VERB_LOSE) ||
                     (bot->has_lost_by[i] && !(random && hc_random_chance(random, 0.4f)));
        bot->cautions[i] = shuns ? HC_CAUTION_NEVER : (avoids || bot->has_lost_by[i] ? HC_CAUTION_AVOID : 0);
    }
}

const hc_trigger *hc_cautions_learn(hc_check_bot *bot) {
    const hc_world *world = bot->world;
    const hc_trigger *last = NULL;
    bool lost = world->level->triggers && !world->state->tally.exploded &&
                (world->triggers.state->ending == HC_OUTCOME_FAILED || world->players[0].health <= 0);
    for (int i = 0; lost && i < bot->last_fired_count; i++) {
        const hc_trigger *trigger = &world->level->triggers->list[bot->last_fired[i]];
        bot->has_lost_by[bot->last_fired[i]] = true;
        if (trigger->verbs & (VERB(LOSE) | VERB(HURT))) last = trigger;
    }
    return last;
}

bool hc_is_awaited(const hc_level *level, const hc_thing *thing) {
    const hc_triggers *table = level->triggers;
    const int keys[] = {thing->place.y * level->grid->width + thing->place.x,
                        hc_kind_key(table, thing->type)};
    for (int i = 0; i < HC_COUNT(keys) && hc_thing_kind(level, thing)->label == HC_LABEL_PICKUP; i++)
        for (const uint16_t *each = hc_waiting_begin(table, keys[i]); each < hc_waiting_end(table, keys[i]);
             each++)
            if (table->list[*each].event == HC_ON_TAKE) return true;
    return false;
}
