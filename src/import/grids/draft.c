/* A draft's cells, and its level text. */
#include "import/grids/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

bool hc_draft_size(hc_draft *draft, int width, int height) {
    draft->cells = hc_allocate((size_t)width, (size_t)height, draft->error);
    if (!draft->cells) return false;
    draft->width = width;
    draft->height = height;
    memset(draft->cells, '#', (size_t)width * (size_t)height);
    return true;
}

bool hc_draft_too_large(hc_draft *draft, int width, int height, int line) {
    return hc_fail_at(draft->error, HC_ERROR_LIMIT, line,
                      "the map is too large: it needs %d x %d cells, and the limit is %d x %d", width, height,
                      HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE);
}

void hc_draft_note(hc_draft *draft, const char *format, ...) {
    char words[256], line[sizeof words];
    va_list values;
    va_start(values, format);
    hc_vformat(words, sizeof words, format, values);
    va_end(values);
    hc_copy_line(line, sizeof line, hc_span_of(words));
    hc_text_append(&draft->notes, "// %s\n", line);
}

char hc_draft_compass_start(char letter) {
    static const char LETTERS[] = "NESWnesw", STARTS[] = "^>v<";
    const char *found = letter ? strchr(LETTERS, letter) : NULL;
    return (char)(found ? STARTS[(found - LETTERS) % 4] : 0);
}

char hc_draft_own_character(hc_draft *draft, hc_span text) {
    uint32_t character = text.size ? hc_take_codepoint(&text) : 0;
    /* A restyled start, exit or floor is still that. */
    if (text.size || (character < 128 && strchr("^>v<X.#123456789", (int)character))) return 0;
    for (int i = 0; i < draft->own_count; i++)
        if (draft->own[i] == character) return (char)(HC_DRAFT_FIRST_OWN + i);
    for (hc_span rest = draft->defined; rest.size && draft->own_count < HC_DRAFT_MOST_OWN;) {
        if (hc_take_codepoint(&rest) != character) continue;
        draft->own[draft->own_count] = character;
        return (char)(HC_DRAFT_FIRST_OWN + draft->own_count++);
    }
    return 0;
}

bool hc_draft_set(hc_draft *draft, int x, int y, char character, int line) {
    if (strchr("^>v<", character)) {
        if (draft->start_line)
            return hc_fail_at(draft->error, HC_ERROR_FORMAT, line,
                              "a second start, in column %d: the first is on line %d", x + 1,
                              draft->start_line);
        draft->start_line = line;
    }
    *hc_draft_at(draft, x, y) = character;
    return true;
}

bool hc_draft_fit(hc_draft *draft) {
    if (draft->width <= HC_MAX_GRID_SIDE && draft->height <= HC_MAX_GRID_SIDE) return true;
    int left = draft->width, top = draft->height, right = -1, bottom = -1;
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++) {
            if (*hc_draft_at(draft, x, y) == '#') continue;
            left = hc_mini(left, x);
            right = hc_maxi(right, x);
            top = hc_mini(top, y);
            bottom = y;
        }
    }
    if (right < 0) left = top = right = bottom = 0;
    int width = right - left + 1, height = bottom - top + 1;
    if (width > HC_MAX_GRID_SIDE || height > HC_MAX_GRID_SIDE)
        return hc_draft_too_large(draft, width, height, 0);
    /* A rim of wall is kept where there is room, since the outside of a grid has no texture. */
    if (left > 0 && width < HC_MAX_GRID_SIDE) left--, width++;
    if (top > 0 && height < HC_MAX_GRID_SIDE) top--, height++;
    width += right + 1 < draft->width && width < HC_MAX_GRID_SIDE;
    height += bottom + 1 < draft->height && height < HC_MAX_GRID_SIDE;
    for (int y = 0; y < height; y++)
        memmove(draft->cells + (size_t)y * (size_t)width, hc_draft_at(draft, left, top + y), (size_t)width);
    hc_draft_note(draft, "cropped from %d x %d to %d x %d: cell 0,0 is the map's %d,%d", draft->width,
                  draft->height, width, height, left, top);
    draft->width = width;
    draft->height = height;
    return true;
}

char *hc_draft_text(const hc_draft *draft) {
    hc_text text = {.failed = draft->notes.failed || draft->header.failed};
    if (draft->notes.size) hc_text_append_bytes(&text, draft->notes.bytes, draft->notes.size);
    if (draft->header.size) hc_text_append_bytes(&text, draft->header.bytes, draft->header.size);
    for (int y = 0; y < draft->height; y++) {
        hc_text_append(&text, "\n");
        for (int x = 0; x < draft->width; x++) {
            unsigned char cell = (unsigned char)*hc_draft_at(draft, x, y);
            hc_text_append_codepoint(
                &text, cell < HC_DRAFT_FIRST_OWN ? cell : draft->own[cell - HC_DRAFT_FIRST_OWN]);
        }
    }
    hc_text_append(&text, "\n");
    return hc_text_finish(&text, draft->error);
}

void hc_draft_release(hc_draft *draft) {
    free(draft->cells);
    free(draft->notes.bytes);
    free(draft->header.bytes);
}
