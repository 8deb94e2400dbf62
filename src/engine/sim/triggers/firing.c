/* From what happened to the triggers that fire. Each cause starts a cascade: its triggers, and then those
 * that their actions cause, breadth first. A trigger fires at most once in a cascade, so a tick is bounded.
 */
#include "engine/level/triggers/flags.h"
#include "engine/sim/sim.h"

enum { CAUSES_PER_PLAYER = 64, MOST_EVENTS = 4096 };
static const hc_place NOWHERE = {-1, -1};

void hc_triggers_add_room(hc_world *world) {
    const hc_triggers *table = world->level->triggers;
    if (!table) return;
    hc_spawn_room *room = &world->spawn_room, wanted = table->spawn_room;
    int enemies = HC_MAX_ENEMIES - world->enemy_count, all = wanted.guards + wanted.chasers;
    if (all > enemies) {
        wanted.chasers = (wanted.chasers * enemies + all - 1) / all;
        wanted.guards = enemies - wanted.chasers;
    }
    wanted.items = hc_clampi(HC_MAX_THINGS - world->item_count, 0, wanted.items);
    *room = (hc_spawn_room){room->guards + wanted.guards, room->chasers + wanted.chasers,
                            room->items + wanted.items};
    world->guard_count += wanted.guards;
    world->enemy_count += wanted.guards + wanted.chasers;
    world->item_count += wanted.items;
    world->event_capacity += hc_mini(table->count + 2 * table->action_count, MOST_EVENTS);
}

void hc_triggers_lay_out_state(hc_world *world, hc_arena *arena) {
    const hc_triggers *table = world->level->triggers;
    hc_world_triggers *t = &world->triggers;
    if (!table) return;
    t->state = hc_arena_take(arena, 1, sizeof *t->state);
    t->firings = hc_arena_take(arena, table->count, sizeof *t->firings);
    t->flags = hc_arena_take(arena, table->flag_count, sizeof *t->flags);
    t->holds = hc_arena_take(arena, world->grid.mover_count, sizeof *t->holds);
    t->changes = hc_arena_take(arena, table->changeable_count, sizeof *t->changes);
    t->origins = hc_arena_take(arena, world->enemy_count, sizeof *t->origins);
    t->footings = hc_arena_take(arena, world->player_count, sizeof *t->footings);
}

void hc_triggers_lay_out_scratch(hc_world *world, hc_arena *arena) {
    const hc_triggers *table = world->level->triggers;
    hc_world_triggers *t = &world->triggers;
    if (!table) return;
    t->cause_capacity = CAUSES_PER_PLAYER * world->player_count + 4 * world->enemy_count + world->item_count;
    t->causes = hc_arena_take(arena, t->cause_capacity, sizeof *t->causes);
    t->cascade = hc_arena_take(arena, table->count, sizeof *t->cascade);
    t->in_cascade = hc_arena_take(arena, table->count, sizeof *t->in_cascade);
}

bool hc_trigger_is_armed(const hc_world *world, const hc_trigger *trigger) {
    if (!trigger->each && hc_times_fired(world, trigger)) return false;
    for (int i = 0; i < trigger->condition_count; i++)
        if (world->triggers.flags[trigger->conditions[i].flag] != trigger->conditions[i].is_set) return false;
    return true;
}

static int key_of(const hc_world *world, hc_place place) { return place.y * world->grid.width + place.x; }

const hc_trigger *hc_trigger_to_use(const hc_world *world, hc_place place) {
    const hc_triggers *table = world->level->triggers;
    const hc_trigger *found = NULL;
    if (!table || !hc_grid_holds(&world->grid, hc_place_center(place))) return NULL;
    int key = key_of(world, place);
    for (const uint16_t *each = hc_waiting_begin(table, key); each < hc_waiting_end(table, key); each++) {
        const hc_trigger *trigger = &table->list[*each];
        if (trigger->event != HC_ON_USE || !hc_trigger_is_armed(world, trigger)) continue;
        if (trigger->prompt) return trigger;
        if (!found) found = trigger;
    }
    return found;
}

bool hc_trigger_awaits_enemy(const hc_world *world, const hc_trigger *trigger, const hc_enemy *enemy) {
    if (trigger->event != HC_ON_KILL || !hc_is_target(world, enemy)) return false;
    if (hc_enemy_kind(world, enemy)->mind.fixed && !trigger->has_place && !trigger->kind) return false;
    hc_place origin = world->triggers.origins[enemy - world->enemies];
    for (int kind = enemy->type; kind; kind = world->kinds->list[kind].becomes)
        if (hc_trigger_is_about(trigger, kind, origin)) return true;
    return false;
}

bool hc_trigger_awaits_item(const hc_world *world, const hc_trigger *trigger, const hc_item *item) {
    return trigger->event == HC_ON_TAKE && !item->dropped &&
           hc_item_kind(world, item)->label == HC_LABEL_PICKUP &&
           hc_trigger_is_about(trigger, item->type, hc_place_of(item->position));
}

static bool awaits_another(const hc_world *world, const hc_trigger *trigger, const hc_cause *cause) {
    for (int i = 0; trigger->event == HC_ON_KILL && i < world->enemy_count; i++)
        if (hc_trigger_awaits_enemy(world, trigger, &world->enemies[i])) return true;
    for (int i = 0; trigger->event == HC_ON_TAKE && i < world->item_count; i++)
        if (hc_trigger_awaits_item(world, trigger, &world->items[i]) && i != cause->subject) return true;
    return false;
}

static void enlist(hc_world *world, int number, const hc_cause *cause) {
    hc_world_triggers *t = &world->triggers;
    const hc_trigger *trigger = &world->level->triggers->list[number];
    bool is_flag = cause->event == HC_ON_SET; /* its key tells set from clear */
    if ((trigger->event != cause->event && !is_flag) || t->in_cascade[number] ||
        !hc_trigger_is_armed(world, trigger))
        return;
    if (cause->event == HC_ON_ENTER && hc_area_has(trigger->area, cause->from)) return;
    if (trigger->last && awaits_another(world, trigger, cause)) return;
    t->in_cascade[number] = true;
    t->cascade[t->cascade_length++] = (hc_pending_trigger){(uint16_t)number, cause->player};
}

/* Merges the lists of the cause's keys, so that triggers fire in the order of their lines. */
static void enlist_all(hc_world *world, const hc_cause *cause) {
    const hc_triggers *table = world->level->triggers;
    const uint16_t *next[HC_CAUSE_KEYS], *ends[HC_CAUSE_KEYS];
    for (int i = 0; i < cause->key_count; i++) {
        next[i] = hc_waiting_begin(table, cause->keys[i]);
        ends[i] = hc_waiting_end(table, cause->keys[i]);
    }
    for (;;) {
        int first = -1;
        for (int i = 0; i < cause->key_count; i++)
            if (next[i] < ends[i] && (first < 0 || *next[i] < *next[first])) first = i;
        if (first < 0) return;
        enlist(world, *next[first]++, cause);
    }
}

static void add_key(const hc_world *world, hc_cause *cause, int key) {
    const hc_triggers *table = world->level->triggers;
    if (hc_waiting_begin(table, key) < hc_waiting_end(table, key)) cause->keys[cause->key_count++] = key;
}

static hc_cause cause_at(const hc_world *world, hc_trigger_event event, int player, int key) {
    hc_cause cause = {(uint8_t)event, .player = (int8_t)player, .subject = HC_NOBODY};
    add_key(world, &cause, key);
    return cause;
}

/* A co-op guest's prediction notes causes too, and never fires them. */
static void note(hc_world *world, hc_cause cause) {
    hc_world_triggers *t = &world->triggers;
    if (!cause.key_count) return;
    if (t->is_firing) enlist_all(world, &cause);
    else if (t->cause_count < t->cause_capacity) t->causes[t->cause_count++] = cause;
}

void hc_triggers_note_move(hc_world *world, int player) {
    if (!world->level->triggers || world->players[player].health <= 0) return;
    hc_place here = hc_place_of(world->players[player].position), *last = &world->triggers.footings[player];
    if (hc_same_place(here, *last)) return;
    hc_cause cause = cause_at(world, HC_ON_ENTER, player, key_of(world, here));
    cause.from = *last;
    *last = here;
    note(world, cause);
}

void hc_triggers_note_use(hc_world *world, int player, hc_place place) {
    if (!hc_trigger_to_use(world, place)) return;
    hc_cause cause = cause_at(world, HC_ON_USE, player, key_of(world, place));
    cause.from = place;
    note(world, cause);
}

void hc_triggers_note_take(hc_world *world, int player, const hc_item *item) {
    if (!world->level->triggers || item->dropped) return;
    hc_cause cause = cause_at(world, HC_ON_TAKE, player, hc_kind_key(world->level->triggers, item->type));
    /* What an action gives never lay anywhere, and is still in its slot as this is tested. */
    if (world->triggers.is_firing) cause.subject = (int32_t)(item - world->items);
    else add_key(world, &cause, key_of(world, hc_place_of(item->position)));
    note(world, cause);
}

void hc_triggers_note_fall(hc_world *world, const hc_enemy *enemy) {
    const hc_triggers *table = world->level->triggers;
    if (!table) return;
    hc_cause cause = cause_at(world, HC_ON_KILL, HC_NOBODY, hc_kind_key(table, enemy->type));
    cause.subject = (int32_t)(enemy - world->enemies);
    if (!hc_enemy_kind(world, enemy)->becomes) {
        add_key(world, &cause, key_of(world, world->triggers.origins[cause.subject]));
        if (!hc_enemy_kind(world, enemy)->mind.fixed) add_key(world, &cause, hc_anywhere_key(table));
    }
    note(world, cause);
}

void hc_triggers_note_alarm(hc_world *world, int player) {
    if (!world->level->triggers) return;
    hc_cause cause = cause_at(world, HC_ON_ALARM, player, hc_anywhere_key(world->level->triggers));
    add_key(world, &cause, key_of(world, hc_place_of(world->players[player].position)));
    note(world, cause);
}

void hc_triggers_note_siren(hc_world *world, bool begins, int player) {
    const hc_triggers *table = world->level->triggers;
    if (table)
        note(world, cause_at(world, begins ? HC_ON_SIREN : HC_ON_ALL_CLEAR, player, hc_anywhere_key(table)));
}

void hc_triggers_note_flag(hc_world *world, int player, int flag) {
    note(world, cause_at(world, HC_ON_SET, player,
                         hc_flag_key(world->level->triggers, flag, world->triggers.flags[flag])));
}

/* The last player to strike it in this tick. */
static int killer_of(const hc_world *world, int enemy) {
    int slot = hc_enemy_entity(world, &world->enemies[enemy]).index;
    for (int i = world->event_count - 1; i >= 0; i--)
        if (world->events[i].target.index == slot && world->events[i].player != HC_NOBODY)
            return world->events[i].player;
    return HC_NOBODY;
}

static void throw_switch(hc_world *world, const hc_cause *cause) {
    int changeable = hc_use_cell_at(world->level->triggers, cause->from)->changeable;
    hc_emit(world, HC_EVENT_SWITCHED, cause->player, 0, hc_place_center(cause->from));
    if (changeable >= 0) hc_change_make(world, changeable, !world->triggers.changes[changeable].value);
}

static void fire(hc_world *world, hc_pending_trigger pending) {
    const hc_triggers *table = world->level->triggers;
    const hc_trigger *trigger = &table->list[pending.trigger];
    uint16_t *count = &world->triggers.firings[pending.trigger].count;
    *count = (uint16_t)hc_mini(*count + 1, UINT16_MAX);
    hc_emit(world, HC_EVENT_TRIGGERED, pending.player, pending.trigger,
            world->players[hc_maxi(pending.player, 0)].position);
    for (const hc_trigger_action *action = hc_actions_begin(table, trigger);
         action < hc_actions_end(table, trigger); action++)
        hc_trigger_act(world, trigger, action, pending.player);
}

static void finish_cascade(hc_world *world) {
    hc_world_triggers *t = &world->triggers;
    for (int i = 0; i < t->cascade_length; i++) fire(world, t->cascade[i]);
    while (t->cascade_length) t->in_cascade[t->cascade[--t->cascade_length].trigger] = false;
    t->is_firing = false;
}

static void run_cascade(hc_world *world, hc_cause cause) {
    hc_world_triggers *t = &world->triggers;
    if (cause.event == HC_ON_KILL) cause.player = (int8_t)killer_of(world, cause.subject);
    t->is_firing = true;
    enlist_all(world, &cause);
    if (cause.event == HC_ON_USE && t->cascade_length) throw_switch(world, &cause);
    finish_cascade(world);
}

static void show_changes(hc_world *world) {
    if (world->triggers.has_unshown_changes) hc_live_grid_show(world->live_grid, world->triggers.changes);
    world->triggers.has_unshown_changes = false;
}

void hc_triggers_rederive(hc_world *world) {
    world->triggers.cause_count = 0;
    world->triggers.has_unshown_changes = hc_level_change_count(world->level) > 0;
    show_changes(world);
}

void hc_triggers_start(hc_world *world) {
    const hc_triggers *table = world->level->triggers;
    hc_world_triggers *t = &world->triggers;
    if (!table) return;
    for (int i = 0; i < table->flag_count; i++) t->flags[i] = table->flags[i].starts_set;
    for (int i = 0; world->level->switch_doors && i < world->grid.mover_count; i++)
        t->holds[i] = world->level->switch_doors[i] ? HC_HELD_SHUT : HC_NOT_HELD;
    for (int i = 0; i < world->player_count; i++) t->footings[i] = NOWHERE;
    hc_crowd_list(world);
    run_cascade(world, cause_at(world, HC_ON_START, HC_NOBODY, hc_anywhere_key(table)));
    hc_triggers_rederive(world);
}

/* Repeats some of the actions of the triggers that have fired. */
static void repeat(hc_world *world, int player, bool (*is_wanted)(const hc_trigger *trigger, hc_verb verb)) {
    const hc_triggers *table = world->level->triggers;
    for (const hc_trigger *trigger = table->list; trigger < table->list + table->count; trigger++)
        for (int i = 0; hc_times_fired(world, trigger) && i < trigger->action_count; i++)
            if (is_wanted(trigger, (hc_verb)hc_actions_begin(table, trigger)[i].verb))
                hc_trigger_act(world, trigger, hc_actions_begin(table, trigger) + i, player);
}

static bool is_welcome(const hc_trigger *trigger, hc_verb verb) {
    return trigger->event == HC_ON_START && hc_verb_is_personal(verb);
}

static bool is_sound(const hc_trigger *trigger, hc_verb verb) {
    (void)trigger;
    return verb == HC_VERB_SOUND;
}

void hc_triggers_welcome(hc_world *world, int player) {
    if (!world->level->triggers) return;
    world->triggers.footings[player] = NOWHERE;
    world->triggers.is_firing = true;
    repeat(world, player, is_welcome);
    finish_cascade(world);
}

static void fire_pending(hc_world *world) {
    hc_world_triggers *t = &world->triggers;
    t->said_count = 0;
    bool could_fire = world->state->tally.outcome == HC_OUTCOME_PLAYING && !t->state->ending;
    for (int i = 0; i < t->cause_count && could_fire && !t->state->ending; i++)
        run_cascade(world, t->causes[i]);
    if (could_fire && t->state->ending) hc_sayings_keep(world, t->said_count);
    t->cause_count = 0;
    show_changes(world);
}

void hc_triggers_step(hc_world *world) {
    if (!world->level->triggers) return;
    /* Nobody hears the events of a world that is being made. */
    if (world->state->tick == 1) repeat(world, HC_NOBODY, is_sound);
    hc_sayings_age(world);
    fire_pending(world);
}

bool hc_world_set_flag(hc_world *world, const char *flag, bool is_set, hc_error *error) {
    const hc_triggers *table = world->level->triggers;
    hc_span name = hc_span_of(flag);
    for (int i = 0; table && i < table->flag_count; i++) {
        if (!hc_span_same_letters(name, hc_span_of(table->flags[i].name))) continue;
        hc_trigger_action action = {.verb = is_set ? HC_VERB_SET : HC_VERB_CLEAR, .subject = i};
        hc_trigger_act(world, NULL, &action, HC_NOBODY);
        fire_pending(world);
        return true;
    }
    return hc_fail(error, HC_ERROR_ARGUMENT, "no trigger names the flag '%.*s'", HC_SPAN_ARGS(name));
}

char *hc_world_flags(const hc_world *world, hc_error *error) {
    return hc_level_flags_text(world->level, world->triggers.flags, error);
}
