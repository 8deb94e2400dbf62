/* Reading trigger lines: places, kinds, the event and its conditions. */
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "engine/level/triggers/reader.h"

static const char *const EVENTS[HC_ON_COUNT + 1] = {"start", "use", "enter", "take",  "kill",
                                                    "alarm", "set", "clear", "siren", "all-clear"};
static const char *const EXAMPLES[HC_ON_COUNT] = {
    "on start:", "on use 3,0:", "on enter 7,1-9,3:", "on take crown:", "on kill ghost:",
    "on alarm:", "on set lit:", "on clear lit:",     "on siren:",      "on all-clear:"};
static const char *const QUALIFIERS[] = {"once", "each", "if", "unless", NULL};

static hc_span next_word(const hc_trigger_reader *r) {
    hc_span rest = r->rest;
    return hc_take_word(&rest);
}

static bool take_if(hc_trigger_reader *r, const char *word) {
    if (!hc_span_is(next_word(r), word)) return false;
    hc_take_word(&r->rest);
    return true;
}

static bool qualifier_is_next(const hc_trigger_reader *r) {
    for (int i = 0; QUALIFIERS[i]; i++)
        if (hc_span_is(next_word(r), QUALIFIERS[i])) return true;
    return false;
}

bool hc_trigger_wants(hc_trigger_reader *r, const char *what) {
    hc_span word = next_word(r);
    if (!word.size) return hc_fail(r->error, HC_ERROR_FORMAT, "%s is missing, as in %s", what, r->example);
    return hc_fail(r->error, HC_ERROR_FORMAT, "'%.*s' is not %s, as in %s", HC_SPAN_ARGS(word), what,
                   r->example);
}

static bool skip_digits(hc_span *rest) {
    *rest = hc_span_trim(*rest);
    size_t count = 0;
    while (count < rest->size && rest->start[count] >= '0' && rest->start[count] <= '9') count++;
    *rest = (hc_span){rest->start + count, rest->size - count};
    return count;
}

static bool skip_mark(hc_span *rest, char mark) {
    hc_span after = hc_span_trim(*rest);
    if (!after.size || *after.start != mark) return false;
    *rest = (hc_span){after.start + 1, after.size - 1};
    return true;
}

static bool skip_cell(hc_span *rest) {
    return skip_digits(rest) && skip_mark(rest, ',') && skip_digits(rest);
}

/* It may have spaces in it. Empty if there is none. */
static hc_span place_at_front(hc_span text) {
    text = hc_span_trim(text);
    hc_span rest = text;
    if (!skip_cell(&rest)) return (hc_span){0};
    hc_span further = rest;
    if (skip_mark(&further, '-') && skip_cell(&further)) rest = further;
    bool ends = !rest.size || *rest.start == ',' || hc_span_trim(rest).start != rest.start;
    return ends ? (hc_span){text.start, (size_t)(rest.start - text.start)} : (hc_span){0};
}

bool hc_place_is_next(const hc_trigger_reader *r) { return place_at_front(r->rest).size; }

bool hc_take_area(hc_trigger_reader *r, hc_area *area) {
    const hc_grid *grid = r->level->grid;
    hc_span place = place_at_front(r->rest);
    if (!place.size || !hc_area_read(place, area)) return hc_trigger_wants(r, "a place");
    if (r->places) hc_text_append_bytes(r->places, &place, sizeof place);
    const char *end = place.start + place.size;
    r->rest = (hc_span){end, (size_t)(r->rest.start + r->rest.size - end)};
    skip_mark(&r->rest, ',');
    if (area->right >= grid->width || area->bottom >= grid->height)
        return hc_fail(r->error, HC_ERROR_FORMAT, "'%.*s' is off the grid, whose last cell is %d,%d",
                       HC_SPAN_ARGS(place), grid->width - 1, grid->height - 1);
    r->covered += hc_area_cells(*area);
    return r->covered <= HC_MAX_PATCHED_CELLS ||
           hc_fail(r->error, HC_ERROR_LIMIT, "the triggers' places cover too much: the limit is %d cells",
                   HC_MAX_PATCHED_CELLS);
}

bool hc_take_kind(hc_trigger_reader *r, int *kind) {
    const hc_kinds *kinds = r->level->kinds;
    if (!next_word(r).size || hc_place_is_next(r)) return hc_trigger_wants(r, "a kind");
    hc_span word = hc_take_word(&r->rest);
    *kind = hc_kinds_find_or_alias(kinds, word);
    if (*kind > HC_NO_KIND) return true;
    hc_nearest nearest = hc_nearest_to(word);
    for (int i = HC_NO_KIND + 1; i < kinds->count; i++) hc_nearest_offer(&nearest, kinds->list[i].name);
    hc_fail(r->error, HC_ERROR_FORMAT, "unknown kind '%.*s'", HC_SPAN_ARGS(word));
    return hc_nearest_suggest(&nearest, r->error);
}

int hc_trigger_add_text(hc_trigger_reader *r, hc_span text) {
    if (text.size >= HC_BRIEF_BYTES) {
        hc_fail(r->error, HC_ERROR_LIMIT, "this text is too long: the limit is %d bytes", HC_BRIEF_BYTES - 1);
        return HC_NO_TEXT;
    }
    hc_text_append_bytes(&r->text_starts, &(uint32_t){(uint32_t)r->texts.size}, sizeof(uint32_t));
    hc_text_append_bytes(&r->texts, text.start, text.size);
    hc_text_append_bytes(&r->texts, "", 1);
    if (!r->texts.failed && !r->text_starts.failed) return ++r->table->text_count;
    hc_fail(r->error, HC_ERROR_MEMORY, "out of memory");
    return HC_NO_TEXT;
}

static bool add_condition(hc_trigger_reader *r, bool is_set) {
    hc_trigger *trigger = r->trigger;
    hc_span name = hc_take_flag_name(&r->rest);
    if (!name.size) return hc_fail(r->error, HC_ERROR_FORMAT, "the name of a flag is missing");
    int flag = hc_flag_find_or_add(r->table, name, r->error);
    if (flag < 0) return false;
    for (int i = 0; i < trigger->condition_count; i++)
        if (trigger->conditions[i].flag == flag)
            return hc_fail(r->error, HC_ERROR_FORMAT, "the flag '%.*s' is tested twice", HC_SPAN_ARGS(name));
    if (trigger->condition_count == HC_MAX_CONDITIONS)
        return hc_fail(r->error, HC_ERROR_LIMIT, "too many flags in one trigger: the limit is %d",
                       HC_MAX_CONDITIONS);
    trigger->conditions[trigger->condition_count++] = (hc_condition){(uint16_t)flag, is_set};
    return true;
}

static bool read_conditions(hc_trigger_reader *r, bool is_set) {
    for (;;) {
        if (!add_condition(r, is_set != take_if(r, "not"))) return false;
        if (hc_span_is(next_word(r), "or"))
            return hc_fail(r->error, HC_ERROR_FORMAT, "a trigger has no 'or': write one for each flag");
        if (!take_if(r, "and") && r->rest.start[-1] != ',') return true;
    }
}

static bool read_place(hc_trigger_reader *r) {
    r->trigger->has_place = true;
    return hc_take_area(r, &r->trigger->area);
}

static bool has_floor(const hc_grid *grid, hc_area area) {
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right; x++) {
            const hc_cell *cell = hc_cell_at(grid, x, y);
            if (cell->shape != HC_SHAPE_SOLID || cell->height <= HC_CLIMBABLE) return true;
        }
    }
    return false;
}

static bool read_floor(hc_trigger_reader *r) {
    hc_span place = place_at_front(r->rest);
    return read_place(r) && (has_floor(r->level->grid, r->trigger->area) ||
                             hc_fail(r->error, HC_ERROR_FORMAT, "nobody can stand at '%.*s': it is wall",
                                     HC_SPAN_ARGS(place)));
}

/* What is taken or killed. */
static bool read_subject(hc_trigger_reader *r) {
    hc_trigger *trigger = r->trigger;
    bool kills = trigger->event == HC_ON_KILL;
    trigger->last = take_if(r, "last");
    if (hc_place_is_next(r)) return read_place(r);
    hc_span word = next_word(r);
    if (!word.size || qualifier_is_next(r)) return kills || hc_trigger_wants(r, "a kind or a place");
    int kind = HC_NO_KIND;
    if (!hc_take_kind(r, &kind)) return false;
    trigger->kind = (uint16_t)kind;
    if (r->level->kinds->list[kind].label == (kills ? HC_LABEL_ENEMY : HC_LABEL_PICKUP)) return true;
    return hc_fail(r->error, HC_ERROR_FORMAT,
                   kills ? "'%.*s' is not an enemy, so it cannot be killed" : "'%.*s' cannot be picked up",
                   HC_SPAN_ARGS(word));
}

static bool read_target(hc_trigger_reader *r) {
    hc_trigger *trigger = r->trigger;
    switch (trigger->event) {
    case HC_ON_USE: return read_place(r);
    case HC_ON_ENTER: return read_floor(r);
    case HC_ON_ALARM: return !hc_place_is_next(r) || read_floor(r);
    case HC_ON_TAKE:
    case HC_ON_KILL: return read_subject(r);
    case HC_ON_SET:
    case HC_ON_CLEAR:
        if (!read_conditions(r, trigger->event == HC_ON_SET)) return false;
        trigger->watched = trigger->condition_count;
        return true;
    default: return true;
    }
}

static bool read_qualifiers(hc_trigger_reader *r) {
    for (bool has_count = false; next_word(r).size;) {
        hc_span word = hc_take_word(&r->rest);
        if (hc_span_is(word, "if") || hc_span_is(word, "unless")) {
            if (!read_conditions(r, hc_span_is(word, "if"))) return false;
            continue;
        }
        if (!hc_span_is(word, "once") && !hc_span_is(word, "each")) {
            hc_fail(r->error, HC_ERROR_FORMAT, "unknown word '%.*s': once, each, if or unless may come here",
                    HC_SPAN_ARGS(word));
            return hc_suggest(word, QUALIFIERS, r->error);
        }
        if (has_count) return hc_fail(r->error, HC_ERROR_FORMAT, "write once or each, and only one of them");
        has_count = true;
        r->trigger->each = hc_span_is(word, "each");
        if (r->trigger->each) take_if(r, "time");
    }
    return true;
}

static bool read_event(hc_trigger_reader *r, hc_span text) {
    r->rest = text;
    hc_span word = hc_take_word(&r->rest);
    for (int event = 0; event < HC_ON_COUNT; event++) {
        if (!hc_span_is(word, EVENTS[event])) continue;
        r->trigger->event = (uint8_t)event;
        r->example = EXAMPLES[event];
        return read_target(r) && read_qualifiers(r);
    }
    hc_fail(
        r->error, HC_ERROR_FORMAT,
        "unknown event '%.*s': write start, use, enter, take, kill, alarm, siren, all-clear, set or clear",
        HC_SPAN_ARGS(word));
    return hc_suggest(word, EVENTS, r->error);
}

/* The kind that a `take` or `kill` is about, if the level starts with only that one there. */
static const hc_kind *sole_kind(const hc_level *level, const hc_trigger *trigger, int *count) {
    int label = trigger->event == HC_ON_KILL ? HC_LABEL_ENEMY : HC_LABEL_PICKUP, kind = trigger->kind;
    bool mixed = false;
    *count = 0;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (hc_thing_kind(level, thing)->label != label ||
            !hc_trigger_is_about(trigger, thing->type, thing->place))
            continue;
        mixed |= ++*count > 1 && thing->type != kind;
        kind = thing->type;
    }
    return kind && !mixed && (trigger->kind || trigger->has_place) ? &level->kinds->list[kind] : NULL;
}

static bool word_goal(hc_trigger_reader *r) {
    hc_trigger *trigger = r->trigger;
    char words[HC_BRIEF_BYTES] = "Find the way out";
    if (r->table->winner_count < HC_WATCHED_WINNERS)
        r->table->winners[r->table->winner_count++] = (uint16_t)(trigger - r->table->list);
    trigger->goal = trigger->prompt;
    if (trigger->goal) return true;
    if (trigger->event == HC_ON_USE) hc_format(words, sizeof words, "Find the switch");
    if (trigger->event == HC_ON_KILL || trigger->event == HC_ON_TAKE) {
        int count;
        bool kills = trigger->event == HC_ON_KILL;
        const hc_kind *kind = sole_kind(r->level, trigger, &count);
        hc_format(words, sizeof words, "%s %s %s", kills ? "Defeat" : "Take",
                  trigger->last && (count > 1 || !kind) ? "every" : "the",
                  kind ? kind->noun : (kills ? "enemy" : "prize"));
    }
    trigger->goal = (uint16_t)hc_trigger_add_text(r, hc_span_of(words));
    return trigger->goal;
}

static bool read_lines(hc_trigger_reader *r) {
    const hc_blueprint *blueprint = &r->level->blueprint;
    for (int i = 0; i < blueprint->trigger_count; i++) {
        const hc_trigger_line *line = &blueprint->triggers[i];
        r->trigger = &r->table->list[r->table->count++];
        if (read_event(r, hc_span_of(line->event)) && hc_trigger_read_actions(r, hc_span_of(line->actions)) &&
            (!hc_trigger_does(r->trigger, HC_VERB_WIN) || word_goal(r)))
            continue;
        if (r->error) r->error->line = line->line;
        return false;
    }
    return true;
}

static bool read_table(const hc_level *level, hc_triggers *table, hc_text *places, hc_error *error) {
    hc_trigger_reader r = {.level = level, .table = table, .places = places, .error = error};
    table->list = hc_allocate((size_t)level->blueprint.trigger_count, sizeof *table->list, error);
    table->flags = hc_allocate(HC_MAX_FLAGS, sizeof *table->flags, error);
    table->changeables = hc_allocate(HC_MAX_LIGHT_PLACES, sizeof *table->changeables, error);
    bool read = table->list && table->flags && table->changeables && read_lines(&r);
    table->actions = (hc_trigger_action *)hc_text_finish(&r.actions, error);
    table->text_starts = (uint32_t *)hc_text_finish(&r.text_starts, error);
    table->text_bytes = hc_text_finish(&r.texts, error);
    return read && table->actions && table->text_starts && table->text_bytes;
}

bool hc_triggers_read(const hc_level *level, hc_triggers *table, hc_error *error) {
    return read_table(level, table, NULL, error);
}

bool hc_triggers_list_places(const hc_level *level, hc_text *places, hc_error *error) {
    if (!level->blueprint.trigger_count) return true;
    hc_triggers *table = hc_allocate(1, sizeof *table, error);
    bool read = table && read_table(level, table, places, error);
    hc_triggers_destroy(table);
    return read;
}
