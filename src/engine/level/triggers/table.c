/* Making a table of triggers: what is worked out once the lines are read, and the index. */
#include "engine/level/triggers/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "engine/level/triggers/flags.h"

enum { USABLE = 1, USED = 2 }; /* marks on cells */

static bool borders_space(const hc_grid *grid, int x, int y) {
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (!(hc_cell_at(grid, x + hc_heading_x(heading), y + hc_heading_y(heading))->flags & HC_CELL_FULL))
            return true;
    return false;
}

static void mark_usable(const hc_level *level, uint8_t *marks) {
    const hc_grid *grid = level->grid;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            marks[y * grid->width + x] =
                hc_cell_at(grid, x, y)->shape != HC_SHAPE_OPEN && borders_space(grid, x, y) ? USABLE : 0;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (hc_kind_is_fixture(hc_thing_kind(level, thing)))
            marks[thing->place.y * grid->width + thing->place.x] = USABLE;
}

static bool mark_used(const hc_level *level, hc_triggers *table, uint8_t *marks, hc_error *error) {
    for (int i = 0; i < table->count; i++) {
        hc_area area = table->list[i].area;
        int line = level->blueprint.triggers[i].line;
        bool any = false;
        if (table->list[i].event != HC_ON_USE) continue;
        for (int y = area.top; y <= area.bottom; y++) {
            for (int x = area.left; x <= area.right; x++) {
                uint8_t *mark = &marks[y * level->grid->width + x];
                table->use_cell_count += *mark == USABLE;
                if (*mark) *mark = USED;
                any |= *mark;
            }
        }
        if (!any)
            return hc_fail_at(error, HC_ERROR_FORMAT, line, "there is nothing to use at %d,%d: %s", area.left,
                              area.top,
                              hc_cell_at(level->grid, area.left, area.top)->shape == HC_SHAPE_OPEN
                                  ? "it is floor, for which write enter"
                                  : "walls are all round it");
        if (table->use_cell_count > HC_MAX_USE_CELLS)
            return hc_fail_at(error, HC_ERROR_LIMIT, line, "too many cells to use: the limit is %d",
                              HC_MAX_USE_CELLS);
    }
    return true;
}

/* Whether a surface has another to show when thrown. */
static bool find_thrown(hc_level *level, hc_triggers *table, hc_surface surface) {
    int material = hc_material_in(surface);
    char name[64];
    hc_format(name, sizeof name, "%s-on", hc_textures_name(level->blueprint.textures, (hc_material)material));
    int thrown = hc_textures_material(level->blueprint.textures, hc_span_of(name));
    if (thrown < 0) return false;
    table->thrown[material] = (uint8_t)thrown;
    hc_grid_add_material(level->grid, thrown);
    return true;
}

static bool looks_thrown(hc_level *level, hc_triggers *table, const hc_cell *cell) {
    if (cell->shape == HC_SHAPE_OPEN) return false;
    const hc_dressing *dressing = hc_dressing_of(level->grid, cell);
    bool changes = find_thrown(level, table, cell->wall);
    for (int heading = 0; dressing && heading < HC_HEADINGS; heading++)
        if (dressing->sides[heading]) changes |= find_thrown(level, table, dressing->sides[heading]);
    return changes;
}

static bool list_use_cells(hc_level *level, hc_triggers *table, const uint8_t *marks, hc_error *error) {
    const hc_grid *grid = level->grid;
    hc_changeable *lights = table->changeables;
    table->use_cells = hc_allocate((size_t)table->use_cell_count, sizeof *table->use_cells, error);
    table->changeables =
        hc_allocate((size_t)table->changeable_count + (size_t)table->use_cell_count, sizeof *lights, error);
    if (table->changeables)
        memcpy(table->changeables, lights, (size_t)table->changeable_count * sizeof *lights);
    free(lights);
    if (!table->use_cells || !table->changeables) return false;
    hc_use_cell *next = table->use_cells;
    for (int i = 0; i < table->cell_count; i++) {
        if (marks[i] != USED) continue;
        int x = i % grid->width, y = i / grid->width;
        bool changes = looks_thrown(level, table, hc_cell_at(grid, x, y));
        *next++ = (hc_use_cell){hc_place_at(x, y), changes ? table->changeable_count : -1};
        if (changes)
            table->changeables[table->changeable_count++] = (hc_changeable){HC_CHANGES_SWITCH, {x, y, x, y}};
    }
    return true;
}

const hc_use_cell *hc_use_cell_at(const hc_triggers *table, hc_place place) {
    for (int low = 0, high = table->use_cell_count; low < high;) {
        const hc_use_cell *middle = &table->use_cells[(low + high) / 2];
        int order = middle->place.y != place.y ? middle->place.y - place.y : middle->place.x - place.x;
        if (order == 0) return middle;
        if (order < 0) low = (low + high) / 2 + 1;
        else high = (low + high) / 2;
    }
    return NULL;
}

/* A counting sort: the first pass, with no `waiting`, counts, and the second fills each key from its end. */
static void file_under(hc_triggers *table, int key, int trigger) {
    if (table->waiting) table->waiting[--table->key_starts[key]] = (uint16_t)trigger;
    else table->key_starts[key]++;
}

static void file_all(hc_triggers *table, int width, const uint8_t *marks) {
    for (int i = table->count - 1; i >= 0; i--) {
        const hc_trigger *trigger = &table->list[i];
        for (const hc_condition *each = trigger->conditions; each < trigger->conditions + trigger->watched;
             each++)
            file_under(table, hc_flag_key(table, each->flag, each->is_set), i);
        if (!trigger->watched && !trigger->has_place) file_under(table, hc_kind_key(table, trigger->kind), i);
        for (int y = trigger->area.top; trigger->has_place && y <= trigger->area.bottom; y++)
            for (int x = trigger->area.left; x <= trigger->area.right; x++)
                if (trigger->event != HC_ON_USE || marks[y * width + x]) file_under(table, y * width + x, i);
    }
}

static bool make_index(hc_triggers *table, int width, const uint8_t *marks, hc_error *error) {
    int keys = hc_key_count(table);
    table->key_starts = hc_allocate((size_t)keys + 1, sizeof *table->key_starts, error);
    if (!table->key_starts) return false;
    file_all(table, width, marks);
    for (int key = 1; key <= keys; key++) table->key_starts[key] += table->key_starts[key - 1];
    table->waiting = hc_allocate((size_t)table->key_starts[keys], sizeof *table->waiting, error);
    if (table->waiting) file_all(table, width, marks);
    return table->waiting;
}

/* What is given needs room as well, for what a full pack lets fall. */
static void count_room(const hc_kinds *kinds, hc_triggers *table) {
    for (const hc_trigger *trigger = table->list; trigger < table->list + table->count; trigger++) {
        for (const hc_trigger_action *action = hc_actions_begin(table, trigger);
             action < hc_actions_end(table, trigger); action++) {
            if (action->verb != HC_VERB_SPAWN && action->verb != HC_VERB_GIVE) continue;
            const hc_kind *kind = &kinds->list[action->subject];
            hc_spawn_room *room = &table->spawn_room;
            int *count = kind->label != HC_LABEL_ENEMY ? &room->items
                         : kind->chases                ? &room->chasers
                                                       : &room->guards;
            *count += trigger->each ? HC_SPAWNS_OF_EACH : 1;
        }
    }
}

static bool link_rows(hc_level *level, hc_triggers *table, hc_error *error) {
    uint8_t *marks = hc_allocate((size_t)table->cell_count, 1, error);
    if (!marks) return false;
    mark_usable(level, marks);
    count_room(level->kinds, table);
    bool linked = (!table->changeable_count || hc_level_keep_ambient(level, error)) &&
                  mark_used(level, table, marks, error) && list_use_cells(level, table, marks, error) &&
                  make_index(table, level->grid->width, marks, error);
    free(marks);
    return linked;
}

bool hc_triggers_build(hc_level *level, hc_error *error) {
    if (!level->blueprint.trigger_count && !level->switch_doors)
        return hc_flags_read_start(&level->blueprint, NULL, error);
    hc_triggers *table = level->triggers = hc_allocate(1, sizeof *table, error);
    if (!table) return false;
    table->cell_count = level->grid->width * level->grid->height;
    table->kind_count = level->kinds->count;
    return hc_triggers_read(level, table, error) && hc_flags_read_start(&level->blueprint, table, error) &&
           link_rows(level, table, error) && hc_triggers_check_rings(level, table, error);
}

void hc_triggers_destroy(hc_triggers *table) {
    if (!table) return;
    void *arrays[] = {table->list,        table->actions,    table->flags,
                      table->changeables, table->use_cells,  table->text_bytes,
                      table->text_starts, table->key_starts, table->waiting};
    for (int i = 0; i < HC_COUNT(arrays); i++) free(arrays[i]);
    free(table);
}

const char *hc_level_trigger_text(const hc_level *level, int text) {
    const hc_triggers *table = level->triggers;
    return table && text > HC_NO_TEXT && text <= table->text_count
               ? table->text_bytes + table->text_starts[text - 1]
               : NULL;
}

uint64_t hc_triggers_hash(const hc_level *level, uint64_t hash) {
    const hc_triggers *table = level->triggers;
    if (!table) return hash;
    hash = hc_hash_bytes(hash, table->list, (size_t)table->count * sizeof *table->list);
    hash = hc_hash_bytes(hash, table->actions, (size_t)table->action_count * sizeof *table->actions);
    hash = hc_hash_bytes(hash, table->changeables, (size_t)table->changeable_count * sizeof(hc_changeable));
    for (int i = 0; i < table->flag_count; i++)
        hash = hc_scramble(hash + table->flags[i].letters) + table->flags[i].starts_set;
    for (int text = 1; text <= table->text_count; text++)
        hash = hc_hash_bytes(hash, hc_level_trigger_text(level, text),
                             strlen(hc_level_trigger_text(level, text)));
    return level->switch_doors ? hc_hash_bytes(hash, level->switch_doors, (size_t)level->grid->mover_count)
                               : hash;
}
