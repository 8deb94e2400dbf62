/* A level's triggers as rows of numbers, with an index from what happens to the rows that wait for it.
 * docs/triggers.md gives their text. A table never changes once its level is played, so worlds share it. */
#ifndef HC_LEVEL_TRIGGERS_TABLE_H
#define HC_LEVEL_TRIGGERS_TABLE_H

#include "engine/level/level.h"

enum {
    HC_MAX_TRIGGER_ACTIONS = 32768,
    HC_MAX_CONDITIONS = 8,
    HC_MAX_FLAGS = 1024,
    HC_FLAG_NAME_SIZE = 41,
    HC_MAX_LIGHT_PLACES = 1024,
    HC_MAX_USE_CELLS = 16384,
    HC_WATCHED_WINNERS = 16,
    HC_SPAWNS_OF_EACH = 4, /* at once, for each spawn of a trigger that fires each time */
};

typedef enum hc_trigger_event {
    HC_ON_START,
    HC_ON_USE,
    HC_ON_ENTER,
    HC_ON_TAKE,
    HC_ON_KILL,
    HC_ON_ALARM,
    HC_ON_SET,
    HC_ON_CLEAR,
    HC_ON_SIREN, /* a panel starts the alarm */
    HC_ON_ALL_CLEAR,
    HC_ON_COUNT,
} hc_trigger_event;

typedef enum hc_verb {
    HC_VERB_OPEN, /* here and in the next two, `subject` is a mover */
    HC_VERB_SHUT,
    HC_VERB_RELEASE,
    HC_VERB_SAY,   /* a text */
    HC_VERB_SOUND, /* the level's number for it */
    HC_VERB_SPAWN, /* here and in the next, a kind */
    HC_VERB_GIVE,
    HC_VERB_HURT,
    HC_VERB_TELEPORT,
    HC_VERB_LIGHT, /* here and in the next, a changeable; `amount` is its new value */
    HC_VERB_LAMP,
    HC_VERB_SET, /* here and in the next, a flag */
    HC_VERB_CLEAR,
    HC_VERB_OBJECTIVE, /* here and in the next, a text */
    HC_VERB_PROMPT,
    HC_VERB_WIN,
    HC_VERB_LOSE,
    HC_VERB_COUNT,
} hc_verb;

enum { HC_NO_TEXT = 0, HC_ANY_FACING = -1 };

/* This and the next two are hashed as bytes, so they have no padding. */
typedef struct hc_trigger_action {
    int32_t verb; /* hc_verb */
    int32_t subject, amount;
    int32_t has_place;
    hc_place place;
    float facing;
} hc_trigger_action;

typedef struct hc_condition {
    uint16_t flag, is_set;
} hc_condition;

typedef struct hc_trigger {
    uint8_t event; /* hc_trigger_event */
    uint8_t each, last, has_place;
    hc_area area;
    uint16_t kind; /* that is taken or killed, or HC_NO_KIND for any */
    uint8_t condition_count;
    uint8_t watched; /* how many of the first conditions a `set` or `clear` event waits for */
    hc_condition conditions[HC_MAX_CONDITIONS];
    int32_t first_action, action_count;
    uint32_t verbs;  /* 1 << hc_verb, of those actions */
    uint16_t prompt; /* a text */
    uint16_t goal;   /* a text: the objective, if it wins the level */
} hc_trigger;

typedef struct hc_flag {
    char name[HC_FLAG_NAME_SIZE];
    uint64_t letters; /* a hash of the name, whatever its case */
    bool starts_set;
    bool can_be_set; /* at the start, by a trigger, or by an earlier level */
} hc_flag;

typedef enum hc_changeable_type { HC_CHANGES_LIGHT, HC_CHANGES_LAMPS, HC_CHANGES_SWITCH } hc_changeable_type;

/* A part of the grid whose look can change in play. Its hc_change is in the state, and in each scene. */
typedef struct hc_changeable {
    int32_t type; /* hc_changeable_type */
    hc_area area;
} hc_changeable;

/* A light's value is one of these, or HC_LIGHT_COLOR with a colour's three low bytes. A switch's is 0 or 1.
 */
enum { HC_LIGHT_AS_BUILT = 0, HC_LIGHT_OFF = 1, HC_LIGHT_COLOR = 1 << 24 };

/* A cell that some `use` trigger waits at. */
typedef struct hc_use_cell {
    hc_place place;
    int32_t changeable; /* or -1, if it looks the same when it is thrown */
} hc_use_cell;

struct hc_triggers {
    int count, action_count, flag_count, changeable_count, use_cell_count, text_count;
    hc_trigger *list; /* in the order of the blueprint's lines */
    hc_trigger_action *actions;
    hc_flag *flags;
    hc_changeable *changeables; /* lights and lamps, and then switches */
    hc_use_cell *use_cells;     /* row by row */
    char *text_bytes;
    uint32_t *text_starts; /* from text 1 */
    hc_spawn_room spawn_room;
    int winner_count;
    uint16_t
        winners[HC_WATCHED_WINNERS]; /* the first triggers that win, from which the objective is worded */

    /* The index, in compressed rows: those that wait at a key are from its start up to the next key's. */
    int cell_count, kind_count;
    int32_t *key_starts;
    uint16_t *waiting;

    uint8_t thrown[HC_ALL_MATERIALS]; /* the material that each changes to, or 0 */
};

/* The keys of the index are the cells, row by row, and then these. */
static inline int hc_kind_key(const hc_triggers *table, int kind) { return table->cell_count + kind; }
static inline int hc_anywhere_key(const hc_triggers *table) { return hc_kind_key(table, HC_NO_KIND); }
static inline int hc_flag_key(const hc_triggers *table, int flag, bool is_set) {
    return table->cell_count + table->kind_count + 2 * flag + is_set;
}
static inline int hc_key_count(const hc_triggers *table) { return hc_flag_key(table, table->flag_count, 0); }

static inline const uint16_t *hc_waiting_begin(const hc_triggers *table, int key) {
    return table->waiting + table->key_starts[key];
}
static inline const uint16_t *hc_waiting_end(const hc_triggers *table, int key) {
    return hc_waiting_begin(table, key + 1);
}

static inline const hc_trigger_action *hc_actions_begin(const hc_triggers *table, const hc_trigger *trigger) {
    return table->actions + trigger->first_action;
}
static inline const hc_trigger_action *hc_actions_end(const hc_triggers *table, const hc_trigger *trigger) {
    return hc_actions_begin(table, trigger) + trigger->action_count;
}

static inline bool hc_trigger_does(const hc_trigger *trigger, hc_verb verb) {
    return trigger->verbs >> verb & 1;
}

static inline bool hc_area_has(hc_area area, hc_place place) {
    return area.left <= place.x && place.x <= area.right && area.top <= place.y && place.y <= area.bottom;
}

static inline int hc_area_cells(hc_area area) {
    return (area.right - area.left + 1) * (area.bottom - area.top + 1);
}

/* Whether a `take` or `kill` trigger is about a thing of a kind, from a place. */
static inline bool hc_trigger_is_about(const hc_trigger *trigger, int kind, hc_place place) {
    return trigger->has_place ? hc_area_has(trigger->area, place) : !trigger->kind || trigger->kind == kind;
}

/* table.c */
/* Sets the level's `triggers`, if it needs any. For a level that is built but for its lamps' light. */
bool hc_triggers_build(hc_level *level, hc_error *error);
void hc_triggers_destroy(hc_triggers *table);
uint64_t hc_triggers_hash(const hc_level *level, uint64_t hash);
/* NULL if no `use` trigger waits there. */
const hc_use_cell *hc_use_cell_at(const hc_triggers *table, hc_place place);

/* read.c: fills in the rows, actions, flags, lights and texts. */
bool hc_triggers_read(const hc_level *level, hc_triggers *table, hc_error *error);
/* Appends an hc_span for each place in the blueprint's trigger lines, in order. */
bool hc_triggers_list_places(const hc_level *level, hc_text *places, hc_error *error);

/* rings.c: refuses a trigger that fires itself, however many others it takes. */
bool hc_triggers_check_rings(const hc_level *level, const hc_triggers *table, hc_error *error);

/* trigger_warnings.c. `slot_for` says where to write a warning about a line, and may give NULL. */
typedef struct hc_warning_sink {
    void *context;
    hc_error *(*slot_for)(void *context, int line);
} hc_warning_sink;

bool hc_triggers_warn(const hc_level *level, hc_warning_sink sink, hc_error *error);

#endif
