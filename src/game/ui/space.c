/* First-fit placement of rectangles around those already taken. */
#include "game/ui/space.h"

enum { NARROWEST_NOTE = 100, NARROWING = 26 };

hc_rect hc_space_take(hc_space *space, hc_rect area) {
    if (space && area.height && space->count < HC_COUNT(space->taken)) space->taken[space->count++] = area;
    return area;
}

bool hc_space_is_free(const hc_space *space, hc_rect area) {
    for (const hc_rect *other = space->taken; other < space->taken + space->count; other++)
        if (area.x <= other->x + other->width && other->x <= area.x + area.width &&
            area.y <= other->y + other->height && other->y <= area.y + area.height)
            return false;
    return true;
}

/* The next height at which something taken has just ended. */
static int next_top(const hc_space *space, const hc_canvas *canvas, int top) {
    int next = canvas->height;
    for (const hc_rect *other = space->taken; other < space->taken + space->count; other++)
        if (other->y + other->height >= top) next = hc_mini(next, other->y + other->height + 1);
    return next;
}

static hc_rect first_free(const hc_space *space, const hc_canvas *canvas, hc_rect area) {
    static const int SHIFTS[] = {0, -8, 8, -16, 16, -28, 28};
    for (; area.y + area.height < canvas->height; area.y = next_top(space, canvas, area.y)) {
        for (int i = 0; i < HC_COUNT(SHIFTS); i++) {
            hc_rect moved = area;
            moved.x = hc_maxi(hc_mini(area.x + SHIFTS[i], canvas->width - HC_MARGIN - area.width), HC_MARGIN);
            if (hc_space_is_free(space, moved)) return moved;
        }
    }
    return (hc_rect){0};
}

hc_rect hc_space_fit(hc_space *space, const hc_canvas *canvas, hc_rect area) {
    hc_rect place = first_free(space, canvas, area);
    area.y = HC_MARGIN;
    return hc_space_take(space, place.height ? place : first_free(space, canvas, area));
}

static hc_note highest_note(const hc_space *space, const hc_canvas *canvas, int top, const char *text) {
    hc_note best = {0};
    for (int width = HC_NOTE_WIDTH; width >= NARROWEST_NOTE; width -= NARROWING) {
        hc_note note = hc_note_of(canvas, top, width, text);
        note.area = first_free(space, canvas, note.area);
        bool higher = note.area.y + note.area.height < best.area.y + best.area.height;
        if (note.area.height && (higher || !best.area.height)) best = note;
        if (best.area.height && best.area.y == top) break;
    }
    return best;
}

hc_note hc_space_fit_note(hc_space *space, const hc_canvas *canvas, int top, const char *text) {
    hc_note note = highest_note(space, canvas, top, text);
    if (!note.area.height) note = highest_note(space, canvas, HC_MARGIN, text);
    hc_space_take(space, note.area);
    return note;
}

void hc_space_draw_note(hc_space *space, const hc_canvas *canvas, int top, hc_color color, const char *text) {
    hc_note note = hc_space_fit_note(space, canvas, top, text);
    hc_note_draw(canvas, &note, color);
}
