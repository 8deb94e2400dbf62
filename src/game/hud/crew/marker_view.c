/* Draws one ping. */
#include "game/hud/crew/marker_view.h"

#include "game/hud/view_place.h"
#include "game/ui/theme.h"

enum { RIPPLE_TICKS = 24, FADE_TICKS = 45, NAME_WIDTH = 70, ICON_REACH = 7 };

static const hc_color COLORS[] = {[HC_MARKER_PLACE] = HC_CYAN,
                                  [HC_MARKER_DOOR] = HC_MINT,
                                  [HC_MARKER_THING] = HC_AMBER,
                                  [HC_MARKER_ENEMY] = HC_ALARM};

/* Each type has a regular polygon of its own, for those who cannot tell the colours apart. */
static void draw_shape(const hc_canvas *canvas, hc_marker_type type, hc_vec2 at, float radius,
                       hc_color color) {
    static const uint8_t CORNERS[] = {
        [HC_MARKER_PLACE] = 4, [HC_MARKER_DOOR] = 4, [HC_MARKER_THING] = 12, [HC_MARKER_ENEMY] = 3};
    hc_vec2 points[12];
    int count = CORNERS[type];
    float first = type == HC_MARKER_DOOR ? 45 : 90, size = radius * (0.6f + 2 / (float)count);
    for (int i = 0; i < count; i++)
        points[i] = hc_along(at, hc_direction(first + 360 * (float)i / (float)count), size);
    hc_canvas_polygon(canvas, points, count, color);
}

static void draw_icon(const hc_canvas *canvas, hc_marker_type type, hc_vec2 at, float radius,
                      int ticks_left) {
    float opacity = (float)ticks_left / FADE_TICKS,
          age = (float)(HC_MARKER_TICKS - ticks_left) / RIPPLE_TICKS;
    if (age < 1) hc_canvas_ring(canvas, at, radius * (1.5f + 3 * age), 1, hc_faded(COLORS[type], 1 - age));
    draw_shape(canvas, type, at, radius + 1.5f, hc_faded(HC_NIGHT, opacity));
    draw_shape(canvas, type, at, radius, hc_faded(COLORS[type], opacity));
}

static hc_vec2 place_in_view(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_marker *marker,
                             hc_color color) {
    /* Over a thing, so as not to hide it. */
    hc_view_place place =
        hc_place_in_view(canvas, hud, marker->position, marker->z, marker->kind ? ICON_REACH : 0);
    if (place.is_outside)
        hc_canvas_arrow(canvas, hc_along(place.at, place.out, ICON_REACH + 1), hc_scale(place.out, 4), color);
    return place.at;
}

static hc_phrase subject_of(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_marker *marker) {
    const hc_kind *kind = &hud->kinds->list[marker->kind];
    const char *noun = marker->type == HC_MARKER_DOOR ? "Door"
                       : !marker->kind                ? NULL
                       : kind->title                  ? kind->title
                                                      : kind->noun;
    float cells = hc_distance(marker->position, hud->scene->camera.position);
    hc_phrase distance = hc_say(canvas->wording, "%d m", hc_round(HC_METRES_A_CELL * cells));
    return noun ? hc_phrase_of("%s %s", hc_word(canvas->wording, noun), distance.text) : distance;
}

void hc_marker_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_marker *marker,
                         int ticks_left, const char *name) {
    float opacity = (float)ticks_left / FADE_TICKS;
    hc_color color = hc_faded(COLORS[marker->type], opacity);
    const hc_top_view *map = hud->map_drawn;
    bool has_map = map && map->area.width;
    hc_vec2 at = has_map && hud->map == HC_MAP_FULL ? hc_place_on_map(map, marker->position)
                                                    : place_in_view(canvas, hud, marker, color);
    if (has_map && hud->map == HC_MAP_CORNER)
        draw_icon(canvas, marker->type, hc_place_on_map(map, marker->position), 2, ticks_left);
    draw_icon(canvas, marker->type, at, 3.5f, ticks_left);

    hc_phrase subject = subject_of(canvas, hud, marker);
    int width = hc_maxi(hc_mini(hc_text_width(name), NAME_WIDTH), hc_text_width(subject.text)) + 4;
    int height = 2 * HC_LINE_HEIGHT - 2;
    int left = hc_maxi(hc_mini(hc_round(at.x) - width / 2, canvas->width - HC_MARGIN - width), HC_MARGIN);
    hc_rect area = hc_space_fit(hud->space, canvas,
                                (hc_rect){left, hc_round(at.y) - ICON_REACH - 2 - height, width, height});
    if (!area.height) return;
    hc_draw_panel(canvas, area, 0.7f * hc_minf(opacity, 1));
    hc_canvas_text(canvas, area.x + width / 2, area.y + 2,
                   (hc_pen){hc_faded(HC_INK, opacity), HC_ALIGN_CENTER, .limit = NAME_WIDTH}, name);
    hc_canvas_text(canvas, area.x + width / 2, area.y + HC_LINE_HEIGHT,
                   (hc_pen){.color = color, .align = HC_ALIGN_CENTER}, subject.text);
}
