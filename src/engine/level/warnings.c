/* Naming what level text says that has no effect. Whatever has no line was not written by a person. */
#include <stdlib.h>

#include "base/color.h"
#include "engine/level/art/usage.h"
#include "engine/level/effects.h"
#include "engine/level/lights/lights.h"
#include "engine/level/triggers/live_grid.h"
#include "engine/level/triggers/table.h"

typedef struct warning_list {
    const hc_level *level;
    const hc_blueprint *blueprint;
    hc_effects effects;
    hc_error *warnings;
    int capacity, count;
} warning_list;

/* Where a warning goes so that they stay in the order of the text. NULL if it is not among the first. */
static hc_error *slot_for(warning_list *w, int line) {
    if (line == 0) return NULL;
    int at = hc_mini(w->count++, w->capacity);
    for (; at > 0 && w->warnings[at - 1].line > line; at--)
        if (at < w->capacity) w->warnings[at] = w->warnings[at - 1];
    return at < w->capacity ? &w->warnings[at] : NULL;
}

static hc_error *slot_for_trigger(void *list, int line) { return slot_for(list, line); }

static void warn(warning_list *w, int line, const char *what, const char *why) {
    hc_fail_at(slot_for(w, line), HC_ERROR_FORMAT, line, "%s has no effect: %s", what, why);
}

static const char *why_ignored(warning_list *w, const hc_effect *effect, hc_property property) {
    if (!(effect->uppermost >> property & 1)) return "an 'at' line replaces it in every cell";
    hc_place place = effect->example[property];
    hc_blueprint_row(w->blueprint, place.y, w->effects.row);
    return hc_why_ignored(w->level, place, &w->effects.row[place.x], property);
}

static void warn_of_tinted_sky(warning_list *w, int line, hc_surface ceiling) {
    if (HC_SURFACE_MATERIAL(ceiling) == HC_MATERIAL_SKY && HC_SURFACE_TINT(ceiling) != HC_WHITE)
        warn(w, line, "the colour in ceiling", "the sky takes its colour from the 'sky' line");
}

static void warn_of_definition(warning_list *w, int line, const hc_spec *spec, uint32_t said,
                               const hc_effect *effect) {
    for (uint32_t idle = said & ~effect->counts; idle; idle &= idle - 1) {
        hc_property property = (hc_property)__builtin_ctz(idle);
        hc_error *slot = slot_for(w, line);
        if (slot)
            hc_fail_at(slot, HC_ERROR_FORMAT, line, "%s has no effect: %s",
                       hc_spec_word(spec, w->level->kinds, property), why_ignored(w, effect, property));
    }
    uint32_t counts = said & effect->counts;
    if ((counts >> HC_PROPERTY_WALL & 1) && (counts >> HC_PROPERTY_COLOR & 1) &&
        HC_SURFACE_TINT(spec->values[HC_PROPERTY_WALL]) != HC_WHITE)
        warn(w, line, "the colour in wall", "color replaces it");
    if (counts >> HC_PROPERTY_CEILING & 1) warn_of_tinted_sky(w, line, spec->values[HC_PROPERTY_CEILING]);
    if ((counts >> HC_PROPERTY_LAMP & 1) && spec->values[HC_PROPERTY_LAMP] == HC_RGB(0))
        warn(w, line, "lamp", "a lamp only adds light; to darken a cell, set its light");
    if (effect->hides_its_thing)
        hc_fail_at(slot_for(w, line), HC_ERROR_FORMAT, line,
                   "the thing is never there: its difficulty is above its up-to");
}

static void warn_of_definitions(warning_list *w) {
    for (int i = 0; i < w->blueprint->symbol_count; i++) {
        const hc_symbol *symbol = &w->blueprint->symbols[i];
        const hc_effect *effect = &w->effects.symbols[i];
        if (effect->placed) warn_of_definition(w, symbol->line, &symbol->spec, symbol->said, effect);
        else warn(w, symbol->line, "this definition", "its character is not in the grid");
    }
    for (int i = 0; i < w->blueprint->patch_count; i++) {
        const hc_patch *patch = &w->blueprint->patches[i];
        warn_of_definition(w, patch->line, &patch->spec, patch->spec.given, &w->effects.patches[i]);
    }
}

static bool has_role(const hc_level *level, hc_role role) {
    for (int i = 0; i < level->thing_count; i++)
        if (hc_thing_kind(level, &level->things[i])->role == (int)role) return true;
    return false;
}

static bool uses(const hc_level *level, int material) {
    return hc_grid_materials(level->grid)[material / 64] >> material % 64 & 1;
}

/* On a cell that is not see-through, the gaps in these show the sky. */
static bool has_barred_window(const hc_grid *grid) {
    for (int i = 0; i < grid->data->cell_count; i++) {
        const hc_cell *cell = &grid->data->bordered[i];
        int material = hc_material_in(cell->wall);
        bool has_gaps =
            material == HC_MATERIAL_BARS || material == HC_MATERIAL_FENCE || material == HC_MATERIAL_GATE;
        if (!cell->see_through && (has_gaps || cell->dressing)) return true;
    }
    return false;
}

/* A texture may have clear texels. */
static bool may_show_sky(const hc_level *level) {
    return uses(level, HC_MATERIAL_SKY) || uses(level, HC_MATERIAL_WINDOW) ||
           uses(level, HC_MATERIAL_HATCH) || has_barred_window(level->grid) ||
           hc_level_texture_file(level, 0);
}

static void warn_of_keys(warning_list *w) {
    static const struct {
        hc_header_key key;
        hc_property property;
    } DEFAULTS[] = {{HC_HEADER_WALL, HC_PROPERTY_WALL},
                    {HC_HEADER_FLOOR, HC_PROPERTY_FLOOR},
                    {HC_HEADER_CEILING, HC_PROPERTY_CEILING},
                    {HC_HEADER_LIGHT, HC_PROPERTY_LIGHT}};
    const int *lines = w->blueprint->key_lines;
    for (int i = 0; i < HC_COUNT(DEFAULTS); i++)
        if (!(w->effects.defaults >> DEFAULTS[i].property & 1))
            warn(w, lines[DEFAULTS[i].key], hc_property_name(DEFAULTS[i].property), "every cell has its own");
    if (!(w->effects.defaults >> HC_PROPERTY_DOOR & 1))
        warn(w, lines[HC_HEADER_DOOR], "door", "there is no door without a look of its own");
    if (!(w->effects.defaults >> HC_PROPERTY_FRAME & 1))
        warn(w, lines[HC_HEADER_FRAME], "frame", "there is no door without a frame of its own");
    warn_of_tinted_sky(w, lines[HC_HEADER_CEILING], w->blueprint->defaults.values[HC_PROPERTY_CEILING]);
    if (!has_role(w->level, HC_ROLE_SURVIVOR))
        warn(w, lines[HC_HEADER_RESCUE], "rescue", "there is no survivor");
    if (!has_role(w->level, HC_ROLE_REGULATOR))
        warn(w, lines[HC_HEADER_COUNTDOWN], "countdown", "there is no regulator to start it");
    if (!may_show_sky(w->level))
        warn(w, lines[HC_HEADER_SKY], "sky", "there is no window, and no 'ceiling: sky'");
    if (w->blueprint->atmosphere.fog_distance == 0) warn(w, lines[HC_HEADER_FOG], "fog", "fog-distance is 0");
    for (int i = 0; hc_level_texture_file(w->level, i); i++)
        if (!uses(w->level, HC_FIRST_SKIN_MATERIAL + i) &&
            !hc_textures_is_under_another(w->blueprint->textures, i))
            warn(w, w->blueprint->texture_lines[i], "this texture", "no wall, floor or ceiling has it");
}

/* Hullcast's own gear may come in a player's pack, whatever the level holds. */
/* The status marks a warning about a file, which holds in whatever level names it. */
static void warn_of_pictures(warning_list *w) {
    int next = 0;
    for (const hc_art_mention *picture; (picture = hc_level_next_boxed_picture(w->level, &next));)
        hc_fail_at(slot_for(w, picture->line), HC_ERROR_ARGUMENT, picture->line,
                   "'%.*s' will show as a rectangle: erase its background, and save it with transparency",
                   HC_SPAN_ARGS(picture->value));
}

static void warn_of_kinds(warning_list *w) {
    const hc_kind_lines *lines = w->blueprint->kind_lines;
    const hc_kinds *kinds = w->level->kinds;
    if (!lines) return;
    bool used[HC_MAX_KINDS] = {0};
    used[w->level->start.type] = true;
    for (int i = 0; i < w->level->thing_count; i++) used[w->level->things[i].type] = true;
    const hc_triggers *table = w->level->triggers;
    for (int i = 0; table && i < table->action_count; i++)
        if (table->actions[i].verb == HC_VERB_SPAWN || table->actions[i].verb == HC_VERB_GIVE)
            used[table->actions[i].subject] = true;
    for (hc_gear gear = 0; gear < HC_GEAR_END; gear = hc_gear_after(gear))
        used[kinds->gear_kinds[gear]] = true;
    for (int i = 0; i < kinds->count; i++)
        used[kinds->list[i].drops] = used[kinds->list[i].becomes] = used[kinds->list[i].ammo] = true;
    const hc_belongings *gear = &w->blueprint->gear.belongings;
    for (int i = 0; i < kinds->count; i++) {
        const hc_kind *kind = &kinds->list[i];
        used[i] |= hc_kind_goes_in_pack(kind) ? gear->inventory.counts[kind->gear] > 0
                                              : gear->keys >> kind->opens & 1;
    }
    for (int i = 0; i < kinds->count; i++)
        if (!used[i] && !hc_kind_lines_is_copied(lines, i))
            warn(w, hc_kind_lines_where(lines, i), "this kind", "nothing in the level is one");
}

/* At any difficulty at which a thing is there too. */
static bool has_panel_with(const hc_level *level, const hc_thing *thing) {
    for (const hc_thing *each = level->things; each < level->things + level->thing_count; each++)
        if (hc_thing_kind(level, each)->role == HC_ROLE_PANEL && each->difficulty <= thing->up_to &&
            thing->difficulty <= each->up_to)
            return true;
    return false;
}

static bool has_alarm_trigger(const hc_level *level) {
    for (int i = 0; level->triggers && i < level->triggers->count; i++)
        if (level->triggers->list[i].event == HC_ON_ALARM) return true;
    return false;
}

static bool is_by_a_wall(const hc_grid *grid, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place beside = hc_place_beside(place, heading);
        if (hc_cell_at(grid, beside.x, beside.y)->flags & HC_CELL_FULL) return true;
    }
    return false;
}

/* A trigger may dim it later. */
static bool is_always_fully_lit(const hc_level *level, hc_place place) {
    return !hc_level_change_count(level) &&
           level->ambient[place.y * level->grid->width + place.x] == HC_RGB(0xFFFFFF);
}

/* Whether a switch's room has a roof or a lamp anywhere. */
static bool has_light_to_switch(const hc_level *level, hc_place place) {
    const hc_grid *grid = level->grid;
    const uint16_t *circuits = level->lights->circuits;
    int circuit = circuits[place.y * grid->width + place.x];
    hc_area room = level->lights->list[circuit - 1].area;
    for (const hc_lamp *lamp = level->lamps; lamp < level->lamps + level->lamp_count; lamp++)
        if (circuits[lamp->place.y * grid->width + lamp->place.x] == circuit) return true;
    for (int y = room.top; y <= room.bottom; y++)
        for (int x = room.left; x <= room.right; x++)
            if (circuits[y * grid->width + x] == circuit &&
                hc_material_in(hc_cell_at(grid, x, y)->ceiling) != HC_MATERIAL_SKY)
                return true;
    return false;
}

static const char *device_fault(const hc_level *level, const hc_thing *thing) {
    const hc_kind *kind = hc_thing_kind(level, thing);
    if (kind->role == HC_ROLE_LAMP_FIXTURE && is_always_fully_lit(level, thing->place))
        return "adds nothing to a light of 1: give the level less, such as light: 0.3";
    if (kind->role == HC_ROLE_LIGHT_SWITCH && !has_light_to_switch(level, thing->place))
        return "does nothing: its room is under the sky, and has no lamp";
    if (hc_thing_is_reserve(level, thing) && !has_panel_with(level, thing))
        return "is a reserve, and there is no panel to call it";
    if (kind->mind.fixed && !has_panel_with(level, thing) && !has_alarm_trigger(level))
        return "has no panel to report to";
    return kind->role == HC_ROLE_PANEL && !is_by_a_wall(level->grid, thing->place)
               ? "has no wall beside it to hang on"
               : NULL;
}

static void warn_of_devices(warning_list *w) {
    for (const hc_thing *thing = w->level->things; thing < w->level->things + w->level->thing_count;
         thing++) {
        const char *fault = device_fault(w->level, thing);
        int line = w->blueprint->row_lines[thing->place.y];
        if (fault)
            hc_fail_at(slot_for(w, line), HC_ERROR_FORMAT, line, "the %s at %d,%d %s",
                       hc_thing_kind(w->level, thing)->name, thing->place.x, thing->place.y, fault);
    }
}

/* `hinted` has a zero for each cell. */
static void warn_of_hints(warning_list *w, bool *hinted) {
    for (int i = w->blueprint->hint_count - 1; i >= 0; i--) {
        const hc_hint *hint = &w->blueprint->hints[i];
        bool has_floor = false, shows = false;
        for (int y = hint->area.top; y <= hint->area.bottom; y++) {
            for (int x = hint->area.left; x <= hint->area.right; x++) {
                const hc_cell *cell = hc_cell_at(w->level->grid, x, y);
                if (cell->shape == HC_SHAPE_SOLID && cell->height > HC_CLIMBABLE) continue;
                has_floor = true;
                shows |= !hinted[y * w->blueprint->width + x];
                hinted[y * w->blueprint->width + x] = true;
            }
        }
        if (!shows)
            warn(w, hint->line, "this hint", has_floor ? "later hints cover it" : "nobody can stand there");
    }
}

int hc_level_warnings(const hc_level *level, hc_error *warnings, int capacity) {
    if (level->imported) {
        for (int i = 0; i < hc_mini(level->import_warning_count, capacity); i++)
            warnings[i] = level->import_warnings[i];
        return level->import_warning_count;
    }
    warning_list w = {level, &level->blueprint, .warnings = warnings, .capacity = hc_maxi(capacity, 0)};
    hc_error *failure = capacity > 0 ? warnings : NULL;
    bool *hinted =
        hc_allocate((size_t)level->grid->width * (size_t)level->grid->height, sizeof *hinted, failure);
    bool surveyed = hinted && hc_effects_survey(level, &w.effects, failure) &&
                    hc_triggers_warn(level, (hc_warning_sink){&w, slot_for_trigger}, failure);
    if (surveyed) {
        warn_of_keys(&w);
        warn_of_kinds(&w);
        warn_of_devices(&w);
        for (int next = 0, line; (line = hc_level_next_idle_sound(level, &next));)
            warn(&w, line, "this sound", "it is no built-in name, and no kind or trigger plays it");
        warn_of_pictures(&w);
        warn_of_definitions(&w);
        warn_of_hints(&w, hinted);
    }
    hc_effects_release(&w.effects);
    free(hinted);
    return surveyed ? w.count : 1;
}
