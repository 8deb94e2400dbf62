/* UDMF, the text format of ViZDoom's scenarios: blocks such as `vertex { x = 0; y = 64; }`. Only the
 * geometry is read, since scripts drive their lines and sectors. */
#include <string.h>

#include "agents/adapters/doom/map.h"

typedef enum udmf_block { THING, VERTEX, LINE, SIDE, SECTOR, OTHER } udmf_block;

static bool starts_with(hc_span text, const char *mark) {
    return text.size >= strlen(mark) && memcmp(text.start, mark, strlen(mark)) == 0;
}

static void pass(hc_span *rest, size_t size) { *rest = (hc_span){rest->start + size, rest->size - size}; }

static void pass_beyond(hc_span *rest, const char *mark) {
    while (rest->size && !starts_with(*rest, mark)) pass(rest, 1 + (*rest->start == '\\' && rest->size > 1));
    if (rest->size) pass(rest, strlen(mark));
}

static bool is_mark(char letter) { return (unsigned char)letter <= ' ' || strchr("{}=;\"/", letter); }

/* Empty at the end. */
static hc_span take_token(hc_span *rest) {
    while (rest->size) {
        if (starts_with(*rest, "//")) pass_beyond(rest, "\n");
        else if (starts_with(*rest, "/*")) pass_beyond(rest, "*/");
        else if ((unsigned char)*rest->start <= ' ') pass(rest, 1);
        else break;
    }
    const char *start = rest->start;
    if (!rest->size) return *rest;
    pass(rest, 1);
    if (*start == '"') pass_beyond(rest, "\"");
    while (!is_mark(*start) && rest->size && !is_mark(*rest->start)) pass(rest, 1);
    return (hc_span){start, (size_t)(rest->start - start)};
}

static void set_place(hc_vec2 *place, hc_span key, float value) {
    if (hc_span_is(key, "x")) place->x = value;
    if (hc_span_is(key, "y")) place->y = -value;
}

static void set_field(hc_doom_draft *draft, udmf_block kind, int index, hc_span key, hc_span text) {
    float value = 0;
    if (!hc_span_to_float(text, &value)) value = hc_span_is(text, "true");
    int whole = (int)hc_clampf(value, -1, 2 * HC_MAX_DOOM_ITEMS);
    value = hc_clampf(value, INT16_MIN, INT16_MAX);
    if (kind == VERTEX) set_place(&draft->vertices[index], key, value);
    if (kind == THING) set_place(&draft->map.things[index].position, key, value);
    if (kind == THING && hc_span_is(key, "type")) draft->map.things[index].type = whole;
    if (kind == THING && hc_span_is(key, "single")) draft->map.things[index].skills = whole ? ~0 : 0;
    if (kind == LINE && hc_span_is(key, "v1")) draft->links[index].from = whole;
    if (kind == LINE && hc_span_is(key, "v2")) draft->links[index].to = whole;
    if (kind == LINE && hc_span_is(key, "sidefront")) draft->links[index].front = whole;
    if (kind == LINE && hc_span_is(key, "sideback")) draft->links[index].back = whole;
    if (kind == LINE && hc_span_is(key, "blocking")) draft->map.lines[index].blocks = whole;
    if (kind == SIDE && hc_span_is(key, "sector")) draft->side_sectors[index] = whole;
    if (kind == SECTOR && hc_span_is(key, "heightfloor")) draft->map.sectors[index].heights.floor = value;
    if (kind == SECTOR && hc_span_is(key, "heightceiling")) draft->map.sectors[index].heights.ceiling = value;
}

/* With no draft, it only counts. */
static void scan(hc_span rest, int counts[OTHER + 1], hc_doom_draft *draft) {
    static const char *const NAMES[OTHER] = {"thing", "vertex", "linedef", "sidedef", "sector"};
    udmf_block kind = OTHER;
    for (hc_span last = hc_span_of(""), token; (token = take_token(&rest)).size; last = token) {
        if (*token.start == '}') kind = OTHER;
        if (*token.start == '=' && draft) set_field(draft, kind, counts[kind] - 1, last, take_token(&rest));
        else if (*token.start == '=') take_token(&rest);
        if (*token.start != '{') continue;
        for (kind = THING; kind < OTHER && !hc_span_is(last, NAMES[kind]);) kind++;
        if (kind == LINE && draft) draft->links[counts[kind]].back = -1;
        counts[kind]++;
    }
}

bool hc_udmf_read(hc_span text, hc_doom_draft *draft, hc_error *error) {
    int counts[OTHER + 1] = {0};
    scan(text, counts, NULL);
    *draft = (hc_doom_draft){{counts[LINE], counts[SECTOR], .thing_count = counts[THING]},
                             counts[VERTEX],
                             .side_count = counts[SIDE]};
    if (!hc_doom_draft_allocate(draft, error)) return false;
    scan(text, (int[OTHER + 1]){0}, draft);
    return true;
}
