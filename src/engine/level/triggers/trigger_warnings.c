/* Naming triggers that can never fire, and actions that have no effect. */
#include <stdlib.h>

#include "base/nearest.h"
#include "engine/level/triggers/table.h"

/* Marks on the index's keys: what can be at a cell or of a kind, and whether an action changes a flag so. */
enum { HAS_ENEMY = 1, HAS_PICKUP = 2, IS_CHANGED = 4 };

typedef struct trigger_survey {
    const hc_level *level;
    const hc_triggers *table;
    hc_warning_sink sink;
    uint8_t *marks;
    bool *opened; /* for each mover */
    bool has_guard, has_panel, has_other_light;
    int enemies; /* of the level, and spawned once by the triggers so far */
} trigger_survey;

static hc_error *slot_for(const trigger_survey *s, int line) {
    return s->sink.slot_for(s->sink.context, line);
}

static int cell_key(const trigger_survey *s, int x, int y) { return y * s->level->grid->width + x; }

/* With all that it becomes or drops. An enemy may fall anywhere. */
static void mark_kind(trigger_survey *s, int type) {
    const hc_kind *kind = &s->level->kinds->list[type];
    uint8_t *mark = &s->marks[hc_kind_key(s->table, type)];
    if (!type || *mark) return;
    *mark = kind->label == HC_LABEL_ENEMY ? HAS_ENEMY : HAS_PICKUP;
    if (kind->label != HC_LABEL_ENEMY) return;
    if (!kind->mind.fixed) s->marks[hc_anywhere_key(s->table)] |= HAS_ENEMY;
    s->has_guard |= !kind->chases;
    mark_kind(s, kind->becomes);
    mark_kind(s, kind->drops);
    mark_kind(s, kind->drops_instead);
}

static void mark_thing(trigger_survey *s, int type, hc_place place) {
    const hc_kind *kind = &s->level->kinds->list[type];
    mark_kind(s, type);
    s->has_panel |= kind->role == HC_ROLE_PANEL;
    if (kind->label == HC_LABEL_PICKUP || kind->drops) s->marks[cell_key(s, place.x, place.y)] |= HAS_PICKUP;
    if (kind->label == HC_LABEL_ENEMY) s->marks[cell_key(s, place.x, place.y)] |= HAS_ENEMY;
}

static void survey(trigger_survey *s) {
    const hc_triggers *table = s->table;
    for (const hc_thing *thing = s->level->things; thing < s->level->things + s->level->thing_count;
         thing++) {
        mark_thing(s, thing->type, thing->place);
        s->enemies += hc_thing_kind(s->level, thing)->label == HC_LABEL_ENEMY;
    }
    for (const hc_trigger_action *each = table->actions; each < table->actions + table->action_count;
         each++) {
        if (each->verb == HC_VERB_SPAWN) mark_thing(s, each->subject, each->place);
        if (each->verb == HC_VERB_GIVE) mark_kind(s, each->subject);
        if (each->verb == HC_VERB_OPEN || each->verb == HC_VERB_RELEASE) s->opened[each->subject] = true;
        if (each->verb == HC_VERB_SET || each->verb == HC_VERB_CLEAR)
            s->marks[hc_flag_key(table, each->subject, each->verb == HC_VERB_SET)] = IS_CHANGED;
        if (each->verb == HC_VERB_LIGHT || each->verb == HC_VERB_LAMP)
            s->has_other_light |= each->amount != HC_LIGHT_AS_BUILT;
    }
}

static bool can_have(const trigger_survey *s, const hc_trigger *trigger, int mark) {
    if (!trigger->has_place) return s->marks[hc_kind_key(s->table, trigger->kind)] & mark;
    for (int y = trigger->area.top; y <= trigger->area.bottom; y++)
        for (int x = trigger->area.left; x <= trigger->area.right; x++)
            if (s->marks[cell_key(s, x, y)] & mark) return true;
    return false;
}

static bool can_change(const trigger_survey *s, const hc_trigger *trigger) {
    for (const hc_condition *each = trigger->conditions; each < trigger->conditions + trigger->watched;
         each++)
        if (s->marks[hc_flag_key(s->table, each->flag, each->is_set)]) return true;
    return false;
}

static const char *why_never(const trigger_survey *s, const hc_trigger *trigger) {
    switch (trigger->event) {
    case HC_ON_TAKE:
        if (can_have(s, trigger, HAS_PICKUP)) return NULL;
        return trigger->has_place ? "nothing to take lies there" : "the level has no such thing to take";
    case HC_ON_KILL:
        if (can_have(s, trigger, HAS_ENEMY)) return NULL;
        return trigger->has_place ? "no enemy begins there" : "the level has no such enemy";
    case HC_ON_ALARM: return s->has_guard ? NULL : "the level has no guard";
    case HC_ON_SIREN:
    case HC_ON_ALL_CLEAR: return s->has_panel ? NULL : "the level has no panel";
    case HC_ON_SET:
    case HC_ON_CLEAR: return can_change(s, trigger) ? NULL : "no trigger of this level changes its flag so";
    default: return NULL;
    }
}

static bool warn_of_flags(const trigger_survey *s, const hc_trigger *trigger, int line) {
    const hc_triggers *table = s->table;
    bool any = false;
    for (int i = 0; i < trigger->condition_count; i++) {
        const hc_flag *flag = &table->flags[trigger->conditions[i].flag];
        if (flag->can_be_set) continue;
        any = true;
        hc_error *slot = slot_for(s, line);
        hc_nearest nearest = hc_nearest_to(hc_span_of(flag->name));
        for (int other = 0; slot && other < table->flag_count; other++)
            if (table->flags[other].can_be_set) hc_nearest_offer(&nearest, table->flags[other].name);
        hc_fail_at(slot, HC_ERROR_FORMAT, line, "nothing sets the flag '%s'", flag->name);
        hc_nearest_suggest(&nearest, slot);
    }
    return any;
}

static void warn_of_actions(trigger_survey *s, const hc_trigger *trigger, int line) {
    for (const hc_trigger_action *action = hc_actions_begin(s->table, trigger);
         action < hc_actions_end(s->table, trigger); action++) {
        bool lights = action->verb == HC_VERB_LIGHT || action->verb == HC_VERB_LAMP;
        if (lights && !s->has_other_light)
            hc_fail_at(slot_for(s, line), HC_ERROR_FORMAT, line,
                       "on has no effect: it gives back the level's own light, which nothing changes; to "
                       "brighten a place, write a level such as 1");
        if (action->verb == HC_VERB_CLEAR && !s->table->flags[action->subject].can_be_set)
            hc_fail_at(slot_for(s, line), HC_ERROR_FORMAT, line, "nothing sets the flag '%s'",
                       s->table->flags[action->subject].name);
        if (action->verb == HC_VERB_SPAWN && s->level->kinds->list[action->subject].label == HC_LABEL_ENEMY &&
            ++s->enemies == HC_MAX_ENEMIES + 1)
            hc_fail_at(slot_for(s, line), HC_ERROR_LIMIT, line,
                       "from here on, a spawn may find no room: the limit is %d enemies at once",
                       HC_MAX_ENEMIES);
    }
}

static void warn_of_doors(const trigger_survey *s) {
    const hc_level *level = s->level;
    for (int i = 0; level->switch_doors && i < level->grid->mover_count; i++) {
        hc_place place = level->grid->data->mover_places[i];
        int line = level->blueprint.row_lines[place.y];
        if (level->switch_doors[i] && !s->opened[i])
            hc_fail_at(slot_for(s, line), HC_ERROR_FORMAT, line,
                       "the door at %d,%d has lock=switch, and no trigger opens it", place.x, place.y);
    }
}

static void warn(trigger_survey *s) {
    survey(s);
    for (int i = 0; i < s->table->count; i++) {
        const hc_trigger *trigger = &s->table->list[i];
        int line = s->level->blueprint.triggers[i].line;
        const char *why = warn_of_flags(s, trigger, line) ? NULL : why_never(s, trigger);
        if (why) hc_fail_at(slot_for(s, line), HC_ERROR_FORMAT, line, "this trigger never fires: %s", why);
        warn_of_actions(s, trigger, line);
    }
    warn_of_doors(s);
}

bool hc_triggers_warn(const hc_level *level, hc_warning_sink sink, hc_error *error) {
    if (!level->triggers) return true;
    trigger_survey s = {level, level->triggers, sink,
                        hc_allocate((size_t)hc_key_count(level->triggers), 1, error),
                        .opened = hc_allocate((size_t)level->grid->mover_count, sizeof(bool), error)};
    bool allocated = s.marks && s.opened;
    if (allocated) warn(&s);
    free(s.marks);
    free(s.opened);
    return allocated;
}
