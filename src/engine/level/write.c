/* A blueprint into level text. */
#include "base/color.h"
#include "engine/level/blueprint.h"
#include "engine/level/sky_line.h"

static void write_fog(const hc_atmosphere *atmosphere, hc_text *text) {
    if (atmosphere->fog != HC_DEFAULT_ATMOSPHERE.fog) {
        hc_text_append(text, "fog: ");
        hc_color_write(atmosphere->fog, text);
        hc_text_append(text, "\n");
    }
    if (atmosphere->fog_distance != HC_DEFAULT_ATMOSPHERE.fog_distance) {
        hc_text_append(text, "fog-distance: ");
        hc_text_append_decimal(text, atmosphere->fog_distance);
        hc_text_append(text, "\n");
    }
}

static void write_defaults(const hc_spec *defaults, const hc_textures *textures, hc_text *text) {
    for (hc_property property = 0; property < HC_PROPERTY_COUNT; property++) {
        if (!hc_spec_has(defaults, property)) continue;
        hc_text_append(text, "%s: ", hc_property_name(property));
        hc_spec_write_value(defaults, property, textures, text);
        hc_text_append(text, "\n");
    }
}

static void write_definition(const hc_spec *spec, const hc_blueprint *blueprint, hc_text *text) {
    hc_text_append(text, ":");
    hc_spec_write(spec, blueprint->textures, hc_blueprint_kinds(blueprint), text);
    hc_text_append(text, "\n");
}

static void write_area(const char *key, hc_area area, hc_text *text) {
    hc_text_append(text, "%s %d,%d", key, area.left, area.top);
    if (area.right != area.left || area.bottom != area.top)
        hc_text_append(text, "-%d,%d", area.right, area.bottom);
}

static void write_patch(const hc_patch *patch, const hc_blueprint *blueprint, hc_text *text) {
    write_area("at", patch->area, text);
    write_definition(&patch->spec, blueprint, text);
}

static void write_hint(const hc_hint *hint, hc_text *text) {
    write_area("hint", hint->area, text);
    hc_text_append(text, *hint->text ? ": %s\n" : ":%s\n", hint->text);
}

void hc_blueprint_write(const hc_blueprint *blueprint, const char *const *files, hc_text *text) {
    const hc_textures *textures = blueprint->textures;
    hc_text_append(text, "version: %d\n", HC_LEVEL_FORMAT);
    if (*blueprint->title) hc_text_append(text, "name: %s\n", blueprint->title);
    if (*blueprint->brief) hc_text_append(text, "brief: %s\n", blueprint->brief);
    if (blueprint->escort) hc_text_append(text, "rescue: escort\n");
    if (blueprint->no_exit_pad) hc_text_append(text, "exit-pad: no\n");
    if (blueprint->countdown) hc_text_append(text, "countdown: %d\n", blueprint->countdown);
    hc_sky_line_write(blueprint, files, text);
    write_fog(&blueprint->atmosphere, text);
    hc_level_art_write(blueprint->art, files, text);
    if (blueprint->kind_lines) hc_level_art_write_kinds(blueprint->art, blueprint->kind_lines, files, text);
    hc_gear_line_write(hc_blueprint_kinds(blueprint), &blueprint->gear, text);
    write_defaults(&blueprint->defaults, textures, text);
    for (int i = 0; i < blueprint->symbol_count; i++) {
        if (!blueprint->symbols[i].defined) continue;
        hc_text_append_codepoint(text, blueprint->symbols[i].character);
        write_definition(&blueprint->symbols[i].spec, blueprint, text);
    }
    for (int i = 0; i < blueprint->patch_count; i++) write_patch(&blueprint->patches[i], blueprint, text);
    for (int i = 0; i < blueprint->hint_count; i++) write_hint(&blueprint->hints[i], text);
    if (blueprint->flags && *blueprint->flags) hc_text_append(text, "flags: %s\n", blueprint->flags);
    for (int i = 0; i < blueprint->trigger_count; i++)
        hc_text_append(text, "on %s: %s\n", blueprint->triggers[i].event, blueprint->triggers[i].actions);
    hc_text_append(text, "\n");
    for (int y = 0; y < blueprint->height; y++) {
        for (int x = 0; x < blueprint->width; x++)
            hc_text_append_codepoint(
                text, blueprint->symbols[blueprint->layout[y * blueprint->width + x]].character);
        hc_text_append_codepoint(text, '\n');
    }
}
