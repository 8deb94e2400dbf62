/* Reading a trigger's actions, and checking each target against the level. */
#include <string.h>

#include "base/nearest.h"
#include "engine/level/art/level_art.h"
#include "engine/level/triggers/reader.h"

enum { MOST_GIVEN = 999, MOST_HURT = 100 };

static bool is_done(const hc_trigger_reader *r) { return !hc_span_trim(r->rest).size; }

static bool add(hc_trigger_reader *r, hc_trigger_action action) {
    if (r->table->action_count == HC_MAX_TRIGGER_ACTIONS)
        return hc_fail(r->error, HC_ERROR_LIMIT, "too many actions: the limit is %d", HC_MAX_TRIGGER_ACTIONS);
    hc_text_append_bytes(&r->actions, &action, sizeof action);
    r->table->action_count++;
    r->trigger->action_count++;
    r->trigger->verbs |= 1u << action.verb;
    return !r->actions.failed || hc_fail(r->error, HC_ERROR_MEMORY, "out of memory");
}

static bool take_cell(hc_trigger_reader *r, hc_trigger_action *action) {
    hc_area area;
    if (!hc_take_area(r, &area)) return false;
    action->has_place = true;
    action->place = hc_place_at(area.left, area.top);
    return hc_area_cells(area) == 1 ||
           hc_fail(r->error, HC_ERROR_FORMAT, "this takes a cell and not an area, as in %s", r->example);
}

static bool take_facing(hc_trigger_reader *r, float *facing) {
    hc_span word = hc_take_word(&r->rest), name, value;
    hc_spec spec = {0};
    if (hc_span_split(word, '=', &name, &value) && hc_span_is(name, "facing")) word = value;
    if (word.size && !hc_spec_read_value(HC_PROPERTY_FACING, word, NULL, &spec, r->error)) return false;
    *facing = hc_spec_decimal(&spec, HC_PROPERTY_FACING, HC_ANY_FACING);
    return true;
}

static bool take_amount(hc_trigger_reader *r, int most, int32_t *amount) {
    hc_span rest = r->rest;
    uint64_t value;
    char wanted[40];
    hc_format(wanted, sizeof wanted, "a whole number from 1 to %d", most);
    if (!hc_span_to_u64(hc_take_word(&rest), &value) || value < 1 || value > (uint64_t)most)
        return hc_trigger_wants(r, wanted);
    r->rest = rest;
    *amount = (int32_t)value;
    return true;
}

/* A slip of one cell is the usual cause. */
static bool refuse_doorless(hc_trigger_reader *r, hc_area area) {
    if (hc_area_cells(area) > 1)
        return hc_fail(r->error, HC_ERROR_FORMAT, "there is no door in %d,%d-%d,%d", area.left, area.top,
                       area.right, area.bottom);
    const hc_grid *grid = r->level->grid;
    hc_place here = hc_place_at(area.left, area.top), nearest = {0};
    float least = INFINITY;
    for (const hc_place *each = grid->data->mover_places; each < grid->data->mover_places + grid->mover_count;
         each++) {
        float distance = hc_distance(hc_place_center(*each), hc_place_center(here));
        if (hc_cell_at(grid, each->x, each->y)->shape != HC_SHAPE_DOOR || distance >= least) continue;
        least = distance;
        nearest = *each;
    }
    if (least == INFINITY)
        return hc_fail(r->error, HC_ERROR_FORMAT, "there is no door at %d,%d, or anywhere", here.x, here.y);
    return hc_fail(r->error, HC_ERROR_FORMAT, "there is no door at %d,%d: the nearest is at %d,%d", here.x,
                   here.y, nearest.x, nearest.y);
}

static bool read_doors(hc_trigger_reader *r, hc_trigger_action action) {
    do {
        hc_area area;
        int before = r->trigger->action_count;
        if (!hc_take_area(r, &area)) return false;
        for (int y = area.top; y <= area.bottom; y++) {
            for (int x = area.left; x <= area.right; x++) {
                const hc_cell *cell = hc_cell_at(r->level->grid, x, y);
                action.subject = cell->mover;
                if (cell->shape == HC_SHAPE_DOOR && !add(r, action)) return false;
            }
        }
        if (r->trigger->action_count == before) return refuse_doorless(r, area);
    } while (hc_place_is_next(r));
    return true;
}

/* The bytes of a double quote at the front, straight or curly, or 0. */
static size_t quote_size(hc_span text) {
    hc_span rest = text;
    uint32_t first = rest.size ? hc_take_codepoint(&rest) : 0;
    return first == '"' || first == 0x201C || first == 0x201D ? text.size - rest.size : 0;
}

/* Quotes are shown, unless they are there to hold a ';'. */
static hc_span take_text(hc_trigger_reader *r) {
    hc_span text = hc_span_trim(r->rest);
    r->rest.size = 0;
    size_t opening = quote_size(text);
    if (!opening || !memchr(text.start, ';', text.size)) return text;
    for (size_t at = opening; at < text.size; at++) {
        size_t closing = quote_size((hc_span){text.start + at, text.size - at});
        if (closing) return at + closing == text.size ? (hc_span){text.start + opening, at - opening} : text;
    }
    return text;
}

static bool read_say(hc_trigger_reader *r, hc_trigger_action action) {
    if (is_done(r)) return hc_trigger_wants(r, "the text");
    action.subject = hc_trigger_add_text(r, take_text(r));
    return action.subject && add(r, action);
}

static bool read_objective(hc_trigger_reader *r, hc_trigger_action action) {
    if (is_done(r)) return add(r, action);
    return (!hc_place_is_next(r) || take_cell(r, &action)) && read_say(r, action);
}

static bool read_prompt(hc_trigger_reader *r, hc_trigger_action action) {
    if (r->trigger->event != HC_ON_USE)
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "only a use trigger has a prompt: write say to show a line");
    if (r->trigger->prompt) return hc_fail(r->error, HC_ERROR_FORMAT, "prompt is given twice");
    if (!read_say(r, action)) return false;
    r->trigger->prompt = (uint16_t)r->table->text_count;
    return true;
}

static bool read_sound(hc_trigger_reader *r, hc_trigger_action action) {
    if (is_done(r) || hc_place_is_next(r)) return hc_trigger_wants(r, "the name of a sound");
    action.subject = hc_level_art_sound(r->level->blueprint.art, hc_take_word(&r->rest), r->error);
    return action.subject >= 0 && (is_done(r) || take_cell(r, &action)) && add(r, action);
}

/* What keeps a body or a thing out of a cell, or NULL. */
static const char *obstacle_in(const hc_cell *cell) {
    if (cell->shape == HC_SHAPE_DOOR) return "a door";
    if (cell->shape == HC_SHAPE_SOLID && cell->height <= HC_CLIMBABLE) return "cover";
    if (cell->shape == HC_SHAPE_BARS) return "bars";
    if (cell->shape != HC_SHAPE_OPEN) return "a wall";
    return cell->flags & HC_CELL_PROP ? "scenery" : NULL;
}

static bool check_spawn(hc_trigger_reader *r, const hc_trigger_action *action) {
    const hc_kind *kind = &r->level->kinds->list[action->subject];
    const hc_cell *cell = hc_cell_at(r->level->grid, action->place.x, action->place.y);
    const char *obstacle = obstacle_in(cell);
    if (kind->label == HC_LABEL_PICKUP && cell->shape == HC_SHAPE_SOLID && cell->height <= HC_CLIMBABLE)
        obstacle = NULL;
    if (!obstacle && kind->label == HC_LABEL_ENEMY && (cell->flags & HC_CELL_VENT)) obstacle = "a vent";
    if (!obstacle && kind->role == HC_ROLE_SCENERY && (cell->flags & HC_CELL_EXIT)) obstacle = "an exit";
    return !obstacle || hc_fail(r->error, HC_ERROR_FORMAT, "the %s cannot be spawned at %d,%d: that is %s",
                                kind->name, action->place.x, action->place.y, obstacle);
}

static bool read_spawn(hc_trigger_reader *r, hc_trigger_action action) {
    const hc_kinds *kinds = r->level->kinds;
    int kind, first = r->table->action_count;
    if (!hc_take_kind(r, &kind)) return false;
    if (!hc_can_be_spawned(kinds, &kinds->list[kind]))
        return hc_fail(
            r->error, HC_ERROR_FORMAT,
            "the %s cannot be spawned: only enemies, scenery, and pickups that are no objective can",
            kinds->list[kind].name);
    action.subject = kind;
    do {
        if (!take_cell(r, &action) || !check_spawn(r, &action) || !add(r, action)) return false;
    } while (hc_place_is_next(r));
    if (!take_facing(r, &action.facing)) return false;
    for (int i = first; i < r->table->action_count; i++)
        ((hc_trigger_action *)r->actions.bytes)[i].facing = action.facing;
    return true;
}

static bool read_give(hc_trigger_reader *r, hc_trigger_action action) {
    const hc_kinds *kinds = r->level->kinds;
    int kind;
    if (!hc_take_kind(r, &kind)) return false;
    const hc_kind *given = &kinds->list[kind];
    if (given->label != HC_LABEL_PICKUP || !hc_can_be_spawned(kinds, given))
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "the %s cannot be given: only weapons, keys, and pickups that are no objective can",
                       given->name);
    action.subject = kind;
    if (!is_done(r) && !take_amount(r, MOST_GIVEN, &action.amount)) return false;
    if (action.amount > 1 && (given->role == HC_ROLE_GUN || given->role == HC_ROLE_KEY))
        return hc_fail(r->error, HC_ERROR_FORMAT, "a player has one %s at most: leave out the count",
                       given->name);
    return add(r, action);
}

static bool read_hurt(hc_trigger_reader *r, hc_trigger_action action) {
    return take_amount(r, MOST_HURT, &action.amount) && add(r, action);
}

static bool read_teleport(hc_trigger_reader *r, hc_trigger_action action) {
    if (!take_cell(r, &action) || !take_facing(r, &action.facing)) return false;
    const char *obstacle = obstacle_in(hc_cell_at(r->level->grid, action.place.x, action.place.y));
    if (!obstacle) return add(r, action);
    return hc_fail(r->error, HC_ERROR_FORMAT, "nobody can be teleported to %d,%d: that is %s", action.place.x,
                   action.place.y, obstacle);
}

static bool has_lamp(const hc_level *level, hc_area area) {
    for (int i = 0; i < level->lamp_count; i++)
        if (hc_area_has(area, level->lamps[i].place)) return true;
    return false;
}

static bool is_all_wall(const hc_grid *grid, hc_area area) {
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (!(hc_cell_at(grid, x, y)->flags & HC_CELL_FULL)) return false;
    return true;
}

/* Actions on the same place share one. -1 on failure. */
static int changeable_for(hc_trigger_reader *r, hc_changeable wanted) {
    hc_triggers *table = r->table;
    for (int i = 0; i < table->changeable_count; i++)
        if (memcmp(&table->changeables[i], &wanted, sizeof wanted) == 0) return i;
    if (table->changeable_count < HC_MAX_LIGHT_PLACES) {
        table->changeables[table->changeable_count] = wanted;
        return table->changeable_count++;
    }
    hc_fail(r->error, HC_ERROR_LIMIT, "too many places whose light changes: the limit is %d",
            HC_MAX_LIGHT_PLACES);
    return -1;
}

static bool take_light(hc_trigger_reader *r, int32_t *value) {
    hc_span rest = r->rest, word = hc_take_word(&rest);
    hc_spec spec = {0};
    if (hc_span_is(word, "on")) *value = HC_LIGHT_AS_BUILT;
    else if (hc_span_is(word, "off")) *value = HC_LIGHT_OFF;
    else if (hc_spec_read_value(HC_PROPERTY_LIGHT, word, NULL, &spec, NULL))
        *value = (int32_t)(HC_LIGHT_COLOR | (spec.values[HC_PROPERTY_LIGHT] & 0xFFFFFF));
    else return hc_trigger_wants(r, "a light (on, off, a level from 0 to 1, or a colour)");
    r->rest = rest;
    return true;
}

static bool read_light(hc_trigger_reader *r, hc_trigger_action action) {
    hc_area area;
    if (!hc_take_area(r, &area) || !take_light(r, &action.amount)) return false;
    bool lamps = has_lamp(r->level, area);
    if (!lamps && action.verb == HC_VERB_LAMP)
        return hc_fail(r->error, HC_ERROR_FORMAT, "there is no lamp there: define one with lamp=");
    if (!lamps && is_all_wall(r->level->grid, area))
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "there is only wall there, and no lamp: a wall takes the light of the cell in front");
    bool only_lamps = lamps && (action.verb == HC_VERB_LAMP || hc_area_cells(area) == 1);
    action.subject =
        changeable_for(r, (hc_changeable){only_lamps ? HC_CHANGES_LAMPS : HC_CHANGES_LIGHT, area});
    return action.subject >= 0 && add(r, action);
}

static bool read_flags(hc_trigger_reader *r, hc_trigger_action action) {
    int before = r->trigger->action_count;
    for (hc_span name; (name = hc_take_flag_name(&r->rest)).size;) {
        if (hc_span_is(name, "and")) continue;
        action.subject = hc_flag_find_or_add(r->table, name, r->error);
        if (action.subject < 0 || !add(r, action)) return false;
        r->table->flags[action.subject].can_be_set |= action.verb == HC_VERB_SET;
    }
    return r->trigger->action_count > before || hc_trigger_wants(r, "the name of a flag");
}

static bool read_ending(hc_trigger_reader *r, hc_trigger_action action) {
    if (hc_trigger_does(r->trigger, HC_VERB_WIN) || hc_trigger_does(r->trigger, HC_VERB_LOSE))
        return hc_fail(r->error, HC_ERROR_FORMAT, "a trigger ends the level once: write one win or lose");
    return add(r, action);
}

static const struct {
    const char *name, *example;
    bool (*read)(hc_trigger_reader *r, hc_trigger_action action);
} VERBS[HC_VERB_COUNT] = {
    [HC_VERB_OPEN] = {"open", "open 5,1", read_doors},
    [HC_VERB_SHUT] = {"shut", "shut 5,1", read_doors},
    [HC_VERB_RELEASE] = {"release", "release 5,1", read_doors},
    [HC_VERB_SAY] = {"say", "say The gate groans.", read_say},
    [HC_VERB_SOUND] = {"sound", "sound door 5,1", read_sound},
    [HC_VERB_SPAWN] = {"spawn", "spawn hound 11,2 west", read_spawn},
    [HC_VERB_GIVE] = {"give", "give ammo 20", read_give},
    [HC_VERB_HURT] = {"hurt", "hurt 25", read_hurt},
    [HC_VERB_TELEPORT] = {"teleport", "teleport 9,4 north", read_teleport},
    [HC_VERB_LIGHT] = {"light", "light 1,1-6,4 off", read_light},
    [HC_VERB_LAMP] = {"lamp", "lamp 4,2 #ff8040", read_light},
    [HC_VERB_SET] = {"set", "set lit", read_flags},
    [HC_VERB_CLEAR] = {"clear", "clear lit", read_flags},
    [HC_VERB_OBJECTIVE] = {"objective", "objective 3,0 Pull the lever", read_objective},
    [HC_VERB_PROMPT] = {"prompt", "prompt Pull the lever", read_prompt},
    [HC_VERB_WIN] = {"win", "win", read_ending},
    [HC_VERB_LOSE] = {"lose", "lose", read_ending},
};

static int verb_named(hc_span word) {
    if (hc_span_is(word, "close")) return HC_VERB_SHUT;
    for (int verb = 0; verb < HC_VERB_COUNT; verb++)
        if (hc_span_is(word, VERBS[verb].name)) return verb;
    return -1;
}

static bool refuse_verb(hc_trigger_reader *r, hc_span word, bool follows_text) {
    hc_nearest nearest = hc_nearest_to(word);
    for (int verb = 0; verb < HC_VERB_COUNT; verb++) hc_nearest_offer(&nearest, VERBS[verb].name);
    hc_fail(r->error, HC_ERROR_FORMAT, "unknown action '%.*s'%s", HC_SPAN_ARGS(word),
            follows_text ? ": text that holds a ; goes in double quotes" : "");
    return hc_nearest_suggest(&nearest, r->error);
}

static bool refuse_extra(hc_trigger_reader *r) {
    hc_span word = hc_take_word(&r->rest);
    if (verb_named(word) >= 0)
        return hc_fail(r->error, HC_ERROR_FORMAT, "a ; is missing before '%.*s'", HC_SPAN_ARGS(word));
    return hc_fail(r->error, HC_ERROR_FORMAT, "'%.*s' is one word too many: write as in %s",
                   HC_SPAN_ARGS(word), r->example);
}

/* Up to the first ';' that is not between two quotes. */
static hc_span take_action(hc_span *rest) {
    size_t end = rest->size;
    bool quoted = false;
    for (size_t at = 0; at < rest->size; at++) {
        if (quote_size((hc_span){rest->start + at, rest->size - at})) {
            quoted = !quoted;
            end = rest->size;
        }
        if (rest->start[at] != ';') continue;
        if (end == rest->size) end = at; /* in case the quote is never closed */
        if (!quoted) break;
    }
    hc_span action = {rest->start, end};
    end += end < rest->size;
    *rest = (hc_span){rest->start + end, rest->size - end};
    return action;
}

/* In Greek a ';' ends a question. `after` is what follows the one that ended the text. */
static bool is_greek_question(hc_span text, hc_span after) {
    if (text.start + text.size == after.start) return false;
    uint32_t last = 0;
    while (text.size) last = hc_take_codepoint(&text);
    after = hc_span_trim(after);
    return last >= 0x386 && last <= 0x3CE && (!after.size || *after.start == ';');
}

bool hc_trigger_read_actions(hc_trigger_reader *r, hc_span actions) {
    r->trigger->first_action = r->table->action_count;
    for (bool follows_text = false; actions.size;) {
        r->rest = take_action(&actions);
        hc_span word = hc_take_word(&r->rest);
        if (!word.size) continue;
        int verb = verb_named(word);
        if (verb < 0) return refuse_verb(r, word, follows_text);
        r->example = VERBS[verb].example;
        follows_text = verb == HC_VERB_SAY || verb == HC_VERB_OBJECTIVE || verb == HC_VERB_PROMPT;
        r->rest.size += follows_text && is_greek_question(r->rest, actions);
        if (!VERBS[verb].read(r, (hc_trigger_action){.verb = verb})) return false;
        if (!is_done(r)) return refuse_extra(r);
    }
    return r->trigger->action_count ||
           hc_fail(r->error, HC_ERROR_FORMAT, "this trigger has no action: write one after the colon");
}
