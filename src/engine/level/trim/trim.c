/* Crops a level's blueprint, and builds the level again. */
#include "engine/level/trim/trim.h"

#include <stdlib.h>
#include <string.h>

#include "engine/level/triggers/table.h"

static hc_area area_of_both(hc_area a, hc_area b) {
    return (hc_area){hc_mini(a.left, b.left), hc_mini(a.top, b.top), hc_maxi(a.right, b.right),
                     hc_maxi(a.bottom, b.bottom)};
}

static hc_area area_of_cell(hc_place place) { return (hc_area){place.x, place.y, place.x, place.y}; }

static hc_area area_named(hc_span place) {
    hc_area area = {0};
    hc_area_read(place, &area);
    return area;
}

/* What a level uses: its floor, doors, low walls and lamps, and each place that a trigger names. */
static hc_area area_in_use(const hc_level *level, const hc_span *places, const hc_span *end) {
    hc_area used = area_of_cell(level->start.place);
    for (int y = 0; y < level->grid->height; y++) {
        for (int x = 0; x < level->grid->width; x++) {
            const hc_cell *cell = hc_cell_at(level->grid, x, y);
            if (cell->shape != HC_SHAPE_SOLID || cell->height < 1)
                used = area_of_both(used, (hc_area){x, y, x, y});
        }
    }
    for (int i = 0; i < level->lamp_count; i++)
        used = area_of_both(used, area_of_cell(level->lamps[i].place));
    for (; places != end; places++) used = area_of_both(used, area_named(*places));
    return used;
}

/* The symbol `#`, for a border that the grid lacks. -1 if the level has made it anything but a wall. */
static int border_symbol(hc_blueprint *blueprint) {
    hc_symbol symbol = {.character = '#'};
    int index = hc_blueprint_find(blueprint, symbol.character);
    if (index < 0 && hc_standard_spec(symbol.character, &symbol.spec))
        return hc_blueprint_add(blueprint, &symbol, NULL);
    const hc_spec *spec = &blueprint->symbols[index].spec;
    bool is_wall = hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) == HC_SHAPE_SOLID &&
                   hc_spec_decimal(spec, HC_PROPERTY_HEIGHT, 1) >= 1 && !hc_spec_has(spec, HC_PROPERTY_LAMP);
    return is_wall ? index : -1;
}

/* Clips an area to `kept`, and measures it from there. False if none of it is left. */
static bool move_area(hc_area *area, hc_area kept) {
    *area = (hc_area){hc_maxi(area->left, kept.left) - kept.left, hc_maxi(area->top, kept.top) - kept.top,
                      hc_mini(area->right, kept.right) - kept.left,
                      hc_mini(area->bottom, kept.bottom) - kept.top};
    return area->left <= area->right && area->top <= area->bottom;
}

static void move_patches_and_hints(hc_blueprint *blueprint, hc_area kept) {
    int patches = 0, hints = 0;
    for (int i = 0; i < blueprint->patch_count; i++)
        if (move_area(&blueprint->patches[i].area, kept))
            blueprint->patches[patches++] = blueprint->patches[i];
    for (int i = 0; i < blueprint->hint_count; i++)
        if (move_area(&blueprint->hints[i].area, kept)) blueprint->hints[hints++] = blueprint->hints[i];
    blueprint->patch_count = patches;
    blueprint->hint_count = hints;
}

/* `places` are in the order of the text. */
static bool move_triggers(hc_blueprint *blueprint, hc_area kept, const hc_span *places, const hc_span *end,
                          hc_error *error) {
    for (int i = 0; i < blueprint->trigger_count; i++) {
        hc_trigger_line *line = &blueprint->triggers[i];
        const char *from = line->event, *last = line->actions + strlen(line->actions);
        hc_text text = {0};
        for (; places != end && (uintptr_t)places->start - (uintptr_t)from < (uintptr_t)(last - from);
             places++) {
            hc_area area = area_named(*places);
            move_area(&area, kept);
            hc_text_append_bytes(&text, from, (size_t)(places->start - from));
            hc_text_append(&text, "%d,%d", area.left, area.top);
            if (hc_area_cells(area) > 1) hc_text_append(&text, "-%d,%d", area.right, area.bottom);
            from = places->start + places->size;
        }
        hc_text_append_bytes(&text, from, (size_t)(last - from));
        char *both = hc_text_finish(&text, error);
        if (!both) return false;
        free(line->event);
        *line = (hc_trigger_line){both, both + strlen(both) + 1, line->line};
    }
    return true;
}

static bool crop_grid(hc_blueprint *blueprint, hc_area kept, int border, hc_error *error) {
    uint16_t *layout = blueprint->layout;
    int *row_lines = blueprint->row_lines, width = blueprint->width, height = blueprint->height;
    bool made = hc_blueprint_size(blueprint, kept.right - kept.left + 1, kept.bottom - kept.top + 1, error);
    uint16_t *next = blueprint->layout;
    for (int y = kept.top; made && y <= kept.bottom; y++) {
        blueprint->row_lines[y - kept.top] = row_lines[hc_clampi(y, 0, height - 1)];
        for (int x = kept.left; x <= kept.right; x++)
            *next++ = x >= 0 && x < width && y >= 0 && y < height ? layout[y * width + x] : (uint16_t)border;
    }
    free(layout);
    free(row_lines);
    return made;
}

static bool build_again(hc_level *level, hc_error *error) {
    hc_blueprint blueprint = level->blueprint;
    level->blueprint = (hc_blueprint){0};
    hc_level *built = hc_level_build(&blueprint, error);
    if (!built) return false;
    hc_level old = *level;
    *level = *built;
    *built = old;
    hc_level_destroy(built);
    return true;
}

static bool trim(hc_level *level, const hc_span *places, const hc_span *end, hc_error *error) {
    hc_blueprint *blueprint = &level->blueprint;
    hc_area used = area_in_use(level, places, end),
            whole = {0, 0, blueprint->width - 1, blueprint->height - 1};
    hc_area kept = {used.left - 1, used.top - 1, used.right + 1, used.bottom + 1};
    int border = border_symbol(blueprint);
    if (border < 0 || hc_maxi(kept.right - kept.left, kept.bottom - kept.top) >= HC_MAX_GRID_SIDE)
        move_area(&kept, whole);
    if (memcmp(&kept, &whole, sizeof kept) == 0) return true;
    move_patches_and_hints(blueprint, kept);
    return move_triggers(blueprint, kept, places, end, error) && crop_grid(blueprint, kept, border, error) &&
           build_again(level, error);
}

bool hc_level_trim(hc_level *level, hc_error *error) {
    if (level->imported) return true;
    hc_text found = {0};
    bool listed = hc_triggers_list_places(level, &found, error);
    size_t count = found.size / sizeof(hc_span);
    hc_span *places = (hc_span *)hc_text_finish(&found, error);
    bool trimmed = listed && places && trim(level, places, places + count, error);
    free(places);
    return trimmed;
}
