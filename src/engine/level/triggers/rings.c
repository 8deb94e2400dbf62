/* Finding a trigger that fires itself: a depth-first search for a cycle. The nodes are the triggers and then
 * the index's keys, so the time is linear in the actions and the index. */
#include <stdlib.h>

#include "engine/level/triggers/table.h"

enum { UNSEEN, ON_PATH, DONE };
enum { NO_NODE = -1, MOST_NAMED = 4 };

typedef struct ring_step {
    int32_t node, next_edge;
} ring_step;

typedef struct ring_search {
    const hc_level *level;
    const hc_triggers *table;
    uint8_t *states;
    ring_step *path;
    int length;
} ring_search;

/* The key at which an action makes something happen, or NO_NODE. */
static int key_caused_by(const ring_search *s, const hc_trigger_action *action) {
    switch (action->verb) {
    case HC_VERB_TELEPORT: return action->place.y * s->level->grid->width + action->place.x;
    case HC_VERB_GIVE: return hc_kind_key(s->table, action->subject);
    case HC_VERB_SET:
    case HC_VERB_CLEAR: return hc_flag_key(s->table, action->subject, action->verb == HC_VERB_SET);
    default: return NO_NODE;
    }
}

static int next_node(const ring_search *s, ring_step *step) {
    const hc_triggers *table = s->table;
    if (step->node < table->count) {
        const hc_trigger *trigger = &table->list[step->node];
        while (step->next_edge < trigger->action_count) {
            int key = key_caused_by(s, hc_actions_begin(table, trigger) + step->next_edge++);
            if (key != NO_NODE) return table->count + key;
        }
        return NO_NODE;
    }
    int key = step->node - table->count;
    while (hc_waiting_begin(table, key) + step->next_edge < hc_waiting_end(table, key)) {
        int trigger = hc_waiting_begin(table, key)[step->next_edge++];
        if (key >= table->cell_count || table->list[trigger].event == HC_ON_ENTER) return trigger;
    }
    return NO_NODE;
}

static int line_of(const ring_search *s, int trigger) { return s->level->blueprint.triggers[trigger].line; }

/* The ring is the path from `node` on. */
static bool refuse_ring(const ring_search *s, int node, hc_error *error) {
    const hc_triggers *table = s->table;
    int first = s->length - 1, count = 0;
    while (s->path[first].node != node) first--;
    first += node >= table->count;
    const hc_trigger *blamed = &table->list[s->path[first].node];
    const char *cause = blamed->event == HC_ON_ENTER  ? "a teleport lands in its place, so land beside it"
                        : blamed->event == HC_ON_TAKE ? "it is given what it waits to be taken"
                                                      : "the flag that it waits for is changed again";
    hc_text others = {0};
    for (int i = first + 2; i < s->length && count <= MOST_NAMED; i += 2) {
        if (count++ == MOST_NAMED) hc_text_append(&others, " and more");
        else hc_text_append(&others, "%s%d", count > 1 ? ", " : "", line_of(s, s->path[i].node));
    }
    hc_fail_at(error, HC_ERROR_FORMAT, line_of(s, s->path[first].node), "this trigger fires itself%s%.*s: %s",
               count == 0 ? "" : (count == 1 ? ", through line " : ", through lines "), (int)others.size,
               others.bytes ? others.bytes : "", cause);
    free(others.bytes);
    return false;
}

static bool search_from(ring_search *s, int root, hc_error *error) {
    s->path[s->length++] = (ring_step){.node = root};
    s->states[root] = ON_PATH;
    while (s->length) {
        int node = next_node(s, &s->path[s->length - 1]);
        if (node == NO_NODE) s->states[s->path[--s->length].node] = DONE;
        else if (s->states[node] == ON_PATH) return refuse_ring(s, node, error);
        else if (s->states[node] == UNSEEN) {
            s->states[node] = ON_PATH;
            s->path[s->length++] = (ring_step){.node = node};
        }
    }
    return true;
}

/* A pickup that comes back where it was taken is under the player's feet, and is taken again at once. */
static bool respawns_underfoot(const ring_search *s, const hc_trigger *trigger) {
    if (trigger->event != HC_ON_TAKE || !trigger->each || trigger->condition_count || trigger->last ||
        hc_trigger_does(trigger, HC_VERB_TELEPORT))
        return false;
    for (const hc_trigger_action *action = hc_actions_begin(s->table, trigger);
         action < hc_actions_end(s->table, trigger); action++)
        if (action->verb == HC_VERB_SPAWN &&
            s->level->kinds->list[action->subject].label == HC_LABEL_PICKUP &&
            hc_trigger_is_about(trigger, action->subject, action->place))
            return true;
    return false;
}

bool hc_triggers_check_rings(const hc_level *level, const hc_triggers *table, hc_error *error) {
    ring_search s = {level, table, hc_allocate((size_t)table->count + (size_t)hc_key_count(table), 1, error),
                     .path = hc_allocate(2 * (size_t)table->count + 1, sizeof(ring_step), error)};
    bool sound = s.states && s.path;
    for (int i = 0; sound && i < table->count; i++) {
        if (respawns_underfoot(&s, &table->list[i]))
            sound = hc_fail_at(error, HC_ERROR_FORMAT, line_of(&s, i),
                               "this trigger fires itself: what it spawns is taken again where it lies");
        else if (s.states[i] == UNSEEN) sound = search_from(&s, i, error);
    }
    free(s.states);
    free(s.path);
    return sound;
}
