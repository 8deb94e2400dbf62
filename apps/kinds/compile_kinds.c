/* Compiles the built-in sets of kinds from their text to constant C data, so that no level has to read them.
 * It runs in content/. What it writes is checked in, since a cross build cannot run it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/kinds/fields.h"
#include "engine/kinds/read.h"

/* Each after the first starts from the first. */
static const struct {
    const char *folder, *file, *symbol, *header;
} SETS[] = {
    {"hullcast/kinds", "hullcast.kinds", "HC_DEFAULT_KINDS", "engine/kinds/kinds.h"},
    {"wolf3d", "wolf3d.kinds", "HC_WOLF3D_KINDS", "content/wolf3d/kinds.h"},
};

static void write_string(FILE *out, const char *text) {
    fputc('"', out);
    for (; *text; text++) fprintf(out, *text == '\\' ? "\\%c" : "%c", *text);
    fputc('"', out);
}

/* With the fewest decimals that give the same float. */
static void write_float(FILE *out, float value) {
    char text[32];
    for (int decimals = 1; decimals <= 12; decimals++) {
        snprintf(text, sizeof text, "%.*f", decimals, value);
        if (strtof(text, NULL) == value) break;
    }
    fprintf(out, "%sf", text);
}

static void write_value(FILE *out, const hc_kind_field *field, const void *values, int index) {
    if (field->type == HC_KIND_FIELD_TEXT) write_string(out, *(const char *const *)values);
    else if (field->type == HC_KIND_FIELD_FLAG) fprintf(out, "true");
    else if (field->type == HC_KIND_FIELD_NUMBER) write_float(out, ((const float *)values)[index]);
    else fprintf(out, "%d", ((const int *)values)[index]);
}

static bool is_zero(const hc_kind_field *field, const void *values) {
    static const int32_t ZEROS[HC_MAX_DIFFICULTY] = {0};
    if (field->type == HC_KIND_FIELD_FLAG) return !*(const bool *)values;
    return field->type != HC_KIND_FIELD_TEXT && memcmp(values, ZEROS, field->count * sizeof *ZEROS) == 0;
}

static void write_fields(FILE *out, const hc_kind_field *fields, const void *owner) {
    fprintf(out, "{");
    for (const hc_kind_field *field = fields; field->member; field++) {
        const void *values = (const char *)owner + field->offset;
        if (is_zero(field, values)) continue;
        fprintf(out, field->count > 1 ? ".%s = {" : ".%s = ", field->member);
        for (int i = 0; i < field->count; i++) {
            write_value(out, field, values, i);
            fprintf(out, field->count > 1 && i == field->count - 1 ? "}, " : ", ");
        }
    }
    fprintf(out, "},\n");
}

static void write_gear(FILE *out, const hc_kinds *kinds) {
    fprintf(out, "    .gear_count = %d,\n    .gear_kinds = {", kinds->gear_count);
    for (int i = 0; i < kinds->gear_count; i++) fprintf(out, "%d, ", kinds->gear_kinds[i]);
    fprintf(out, "},\n    .gear = {\n");
    for (const hc_gear_info *info = kinds->gear; info < kinds->gear + kinds->gear_count; info++) {
        const char *texts[] = {info->name, info->title, info->about};
        fprintf(out, "        {");
        for (int i = 0; i < HC_COUNT(texts); i++) {
            write_string(out, texts[i]);
            fprintf(out, ", ");
        }
        fprintf(out, "(hc_look)%d, %d, %d, %d, %d},\n", (int)info->look, info->bulk, info->stack,
                info->magazine, info->rounds_per_shot);
    }
    fprintf(out, "    },\n    .weapon_count = %d,\n    .weapons = {", kinds->weapon_count);
    for (int i = 0; i < kinds->weapon_count; i++) fprintf(out, "%d, ", kinds->weapons[i]);
    fprintf(out, "},\n");
}

static bool write_set(int set, const hc_kinds *kinds) {
    char path[128];
    snprintf(path, sizeof path, "%s/compiled.c", SETS[set].folder);
    FILE *out = fopen(path, "w");
    if (!out) return false;
    fprintf(out, "/* Made from %s by `cmake --build build --target kinds`. Edit that file, not this. */\n",
            SETS[set].file);
    fprintf(out, "#include \"%s\"\n\n// clang-format off\nstatic const hc_kind LIST[] = {\n",
            SETS[set].header);
    for (int i = 0; i < kinds->count; i++) {
        fprintf(out, "    ");
        write_fields(out, HC_KIND_FIELDS, &kinds->list[i]);
    }
    fprintf(out, "};\n\nconst hc_kinds %s = {\n    .rules = ", SETS[set].symbol);
    write_fields(out, HC_RULE_FIELDS, &kinds->rules);
    fprintf(out, "    .count = HC_COUNT(LIST),\n    .late_count = %d,\n", kinds->late_count);
    fprintf(out, "    .list = LIST,\n    .hash = 0x%016" PRIX64 "u,\n", kinds->hash);
    write_gear(out, kinds);
    fprintf(out, "};\n");
    return fclose(out) == 0;
}

static hc_kind_lines *compile(int set, const hc_kinds *base) {
    char path[128], text[1 << 16];
    snprintf(path, sizeof path, "%s/%s", SETS[set].folder, SETS[set].file);
    FILE *in = fopen(path, "rb");
    size_t size = in ? fread(text, 1, sizeof text, in) : 0;
    if (in) fclose(in);
    hc_error error = {.message = "it cannot be read, is too long, or compiled.c cannot be written"};
    hc_kind_lines *lines =
        size && size < sizeof text ? hc_kind_lines_read_file(base, (hc_span){text, size}, &error) : NULL;
    if (lines && write_set(set, hc_kind_lines_set(lines))) return lines;
    fprintf(stderr, "%s:%d: %s\n", path, error.line, error.message);
    hc_kind_lines_destroy(lines);
    return NULL;
}

int main(void) {
    hc_kind_lines *first = compile(0, NULL);
    bool compiled = first != NULL;
    for (int set = 1; compiled && set < HC_COUNT(SETS); set++) {
        hc_kind_lines *lines = compile(set, hc_kind_lines_set(first));
        compiled = lines != NULL;
        hc_kind_lines_destroy(lines);
    }
    hc_kind_lines_destroy(first);
    return !compiled;
}
