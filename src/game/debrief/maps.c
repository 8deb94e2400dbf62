/* Draws routes, guards and beliefs on the debrief's two maps. */
#include "game/debrief/maps.h"

#include "game/debrief/captions.h"
#include "game/debrief/lie_map.h"
#include "game/ui/theme.h"

static const hc_color TRUTH_INK = HC_RGB(0x6FA6D0), BELIEF_INK = HC_RGB(0x9C82DC);
static const hc_color BELIEF_TITLE = HC_RGB(0xE3A6FF), CREW = HC_RGB(0x6FB7FF), WRECK = HC_RGB(0x7C8894);
static const float FRESH_TICKS = 12 * HC_TICK_RATE; /* over which a trace fades to its lasting strength */
static const float LONGEST_STRIDE = 3;              /* cells; a belief that moves further has jumped */

enum { SYMBOL_WIDTH = 11 };

/* A map being drawn, at a time interpolated between two pages of the journal. */
typedef struct map_painter {
    hc_canvas canvas;
    const hc_top_view *view;
    const hc_debrief_frame *now;
    int page; /* the index of `from` */
    const hc_journal_page *from, *to;
    float fraction;
} map_painter;

static const hc_journal_page *page_at(const map_painter *map, int index) {
    return hc_journal_page_at(map->now->journal, index);
}

static map_painter painter_of(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *now) {
    map_painter map = {hc_canvas_within(canvas, view->area), view, .now = now};
    int last = hc_journal_page_count(now->journal) - 1;
    while (map.page < last && (float)page_at(&map, map.page + 1)->tick <= now->tick) map.page++;
    map.from = page_at(&map, map.page);
    map.to = page_at(&map, hc_mini(map.page + 1, last));
    float ticks = hc_maxf((float)(map.to->tick - map.from->tick), 1);
    map.fraction = hc_clampf((now->tick - (float)map.from->tick) / ticks, 0, 1);
    return map;
}

static hc_vec2 place(const map_painter *map, hc_vec2 point) { return hc_top_view_place(map->view, point); }

static hc_vec2 between(const map_painter *map, hc_vec2 from, hc_vec2 to) {
    return hc_along(from, hc_sub(to, from), map->fraction);
}

/* From 1 for now to 0 for long ago. */
static float freshness(const map_painter *map, uint32_t tick) {
    return hc_clampf(1 - (map->now->tick - (float)tick) / FRESH_TICKS, 0, 1);
}

static hc_vec2 crew_now(const map_painter *map, int member) {
    hc_vec2 from = map->from->crew[member];
    return member < map->to->crew_count ? between(map, from, map->to->crew[member]) : from;
}

/* A moment knows its own guard better than the pages on either side of it do. */
static hc_guard_trace guard_now(const map_painter *map, int guard) {
    hc_guard_trace trace = map->from->guards[guard], next = map->to->guards[guard];
    trace.position = between(map, trace.position, next.position);
    if (next.believes && hc_distance(trace.believed, next.believed) < LONGEST_STRIDE)
        trace.believed = between(map, trace.believed, next.believed);
    const hc_moment *moment = map->now->moment;
    if (!moment || moment->guard != guard) return trace;
    if (!trace.believes && next.believes) trace.state = next.state;
    trace.position = moment->guard_place;
    trace.believed = moment->believed_place;
    trace.believes = moment->believes;
    trace.wrecked = hc_moment_ends_guard(moment);
    trace.absent = false;
    if (hc_moment_gives_lie(moment)) trace.lies |= moment->wall_length ? HC_LIE_OF_WALL : HC_LIE_OF_FIGURE;
    return trace;
}

/* Shapes, in canvas units. */

static void draw_dashes(const hc_canvas *canvas, hc_vec2 from, hc_vec2 to, float phase, hc_color color) {
    const float pitch = 4, dash = 2.5f;
    float length = hc_distance(from, to);
    hc_vec2 along = hc_unit(hc_sub(to, from));
    for (int i = -1; ((float)i + phase) * pitch < length; i++) {
        float start = ((float)i + phase) * pitch;
        hc_canvas_line(canvas, hc_along(from, along, hc_maxf(start, 0)),
                       hc_along(from, along, hc_clampf(start + dash, 0, length)), 0.7f, color);
    }
}

static void draw_ghost(const hc_canvas *canvas, hc_vec2 at, hc_color color) {
    static const char *const ROWS[] = {"..#####..", ".#ooooo#.", "#ooooooo#", "#o##o##o#", "#o##o##o#",
                                       "#ooooooo#", "#ooooooo#", "#o#o#o#o#", ".#.#.#.#."};
    int side = HC_COUNT(ROWS), left = hc_round(at.x - 4.5f), top = hc_round(at.y - 4.5f);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (ROWS[y][x] != '.')
                hc_canvas_fill(canvas, (hc_rect){left + x, top + y, 1, 1},
                               ROWS[y][x] == 'o' ? color : hc_faded(HC_NIGHT, 0.85f));
}

static void draw_player(const hc_canvas *canvas, hc_vec2 at, hc_color color) {
    hc_canvas_disc(canvas, at, 3.6f, hc_faded(HC_NIGHT, 0.8f));
    hc_canvas_disc(canvas, at, 2.8f, HC_CYAN);
    hc_canvas_disc(canvas, at, 1.7f, color);
}

static void draw_ripple(const map_painter *map, hc_vec2 at, hc_color color) {
    hc_canvas_ring(&map->canvas, at, 7, 1, color);
    hc_canvas_ring(&map->canvas, at, 7 + 7 * map->now->pulse, 1,
                   hc_faded(color, 0.8f * (1 - map->now->pulse)));
}

/* On the side that faces away from something else, so that it does not hide it. */
static void draw_label(const map_painter *map, hc_vec2 at, hc_vec2 avoid, hc_color color, const char *text) {
    hc_rect area = map->view->area;
    int half = hc_text_width(text) / 2 + 2, above = hc_round(at.y) - 16, below = hc_round(at.y) + 9;
    bool is_lower = avoid.y < at.y || (avoid.y == at.y && avoid.x < at.x);
    bool goes_below = above < area.y + 1 || (is_lower && below + HC_LINE_HEIGHT < area.y + area.height);
    int x = hc_clampi(hc_round(at.x), area.x + half + 1, area.x + area.width - half - 1);
    int y = goes_below ? below : above;
    hc_draw_panel(&map->canvas, (hc_rect){x - half, y - 1, 2 * half + 1, HC_LINE_HEIGHT - 1}, 0.7f);
    hc_canvas_text(&map->canvas, x, y, (hc_pen){.color = color, .align = HC_ALIGN_CENTER}, text);
}

/* What both maps show. */

/* With the map's own symbol before it, if there is room. */
static void draw_title(const hc_canvas *canvas, hc_rect area, hc_color color, const char *title,
                       void (*draw_symbol)(const hc_canvas *, hc_vec2, hc_color)) {
    int indent = hc_text_width(title) + SYMBOL_WIDTH <= area.width ? SYMBOL_WIDTH : 0;
    hc_canvas_outline(canvas, area, hc_faded(color, 0.35f));
    if (indent) draw_symbol(canvas, (hc_vec2){(float)area.x + 4.5f, (float)area.y - 5.5f}, color);
    hc_canvas_text(canvas, area.x + indent, area.y - 9, (hc_pen){.color = color, .limit = area.width}, title);
}

static void draw_guard(const map_painter *map, const hc_guard_trace *guard, bool is_camera) {
    hc_vec2 at = place(map, guard->position);
    if (guard->absent) return;
    if (guard->wrecked) {
        for (int slope = -1; slope <= 1; slope += 2) {
            hc_vec2 arm = {1.8f, 1.8f * (float)slope};
            hc_canvas_line(&map->canvas, hc_sub(at, arm), hc_add(at, arm), 0.9f, WRECK);
        }
        return;
    }
    /* The calm are grey, so that colour means a guard with something on its mind. */
    hc_color color = guard->believes ? hc_alertness_color(guard->state) : HC_RGB(0xB4C2D0);
    float size = hc_clampf(0.5f * map->view->zoom, 2, 3);
    hc_vec2 ahead = hc_scale(hc_direction(guard->facing), size), side = hc_right_of(ahead);
    hc_vec2 back = hc_along(at, ahead, -0.9f);
    hc_vec2 corners[] = {hc_along(at, ahead, 1.5f), hc_add(back, side), hc_sub(back, side)};
    hc_canvas_disc(&map->canvas, at, size + 0.8f, hc_faded(HC_NIGHT, 0.6f));
    if (guard->lies) color = HC_LIE;
    if (is_camera) {
        hc_canvas_ring(&map->canvas, at, size * 0.8f, 1, color);
        hc_canvas_line(&map->canvas, at, hc_along(at, ahead, 1.8f), 1, color);
    } else {
        hc_canvas_polygon(&map->canvas, corners, HC_COUNT(corners), color);
    }
}

static void draw_guards(const map_painter *map) {
    for (int guard = 0; guard < hc_journal_guard_count(map->now->journal); guard++) {
        hc_guard_trace trace = guard_now(map, guard);
        draw_guard(map, &trace, hc_journal_is_camera(map->now->journal, guard));
    }
}

/* A dot for each moment so far, but for kills, which the wrecks already show. */
static void draw_moment_dots(const map_painter *map, bool believed) {
    int count;
    const hc_moment *moments = hc_journal_moments(map->now->journal, &count);
    for (const hc_moment *moment = moments; moment < moments + count && (float)moment->tick <= map->now->tick;
         moment++) {
        if (moment->type == HC_MOMENT_SHOT_DOWN || (believed && !moment->believes)) continue;
        hc_vec2 at = place(map, believed ? moment->believed_place : moment->true_place);
        hc_canvas_disc(&map->canvas, at, 2.3f, HC_NIGHT);
        hc_canvas_disc(&map->canvas, at, 1.6f, hc_moment_color(moment->type));
    }
}

/* The truth. */

static void draw_route(const map_painter *map, int member, hc_color color) {
    hc_vec2 from = place(map, crew_now(map, member));
    float thickness = hc_clampf(0.25f * map->view->zoom, 1, 1.5f);
    for (int i = map->page; i >= 0 && member < page_at(map, i)->crew_count; i--) {
        hc_vec2 to = place(map, page_at(map, i)->crew[member]);
        if (i > 0 && hc_distance(from, to) < 1.5f) continue;
        float fresh = freshness(map, page_at(map, i)->tick);
        hc_canvas_line(&map->canvas, from, to, thickness + 2, hc_faded(color, 0.1f + 0.15f * fresh));
        hc_canvas_line(&map->canvas, from, hc_along(to, hc_unit(hc_sub(to, from)), 0.4f), thickness,
                       hc_color_mix(hc_color_scale(color, 0.8f), HC_WHITE, hc_round(190 * fresh * fresh)));
        from = to;
    }
}

/* A panel, a switch or a lamp. */
static void point_out_source(const map_painter *map, const hc_moment *moment, hc_vec2 avoid) {
    const char *name = hc_moment_source_name(moment);
    if (!name) return;
    hc_vec2 at = place(map, moment->source_place), half = {2.5f, 2.5f};
    hc_color color = moment->by_panel ? HC_ALARM : hc_moment_color(moment->type);
    if (!moment->lie && moment->guard != HC_NOBODY)
        draw_dashes(&map->canvas, place(map, moment->guard_place), at, map->now->pulse, color);
    hc_canvas_box(&map->canvas, hc_sub(at, half), hc_add(at, half), color);
    if (!moment->lie) draw_label(map, at, avoid, color, name);
}

static const char *truth_of(const hc_moment *lie) {
    if (lie->wall_length) return "No wall";
    return lie->trick == HC_TRICK_DECOY && lie->type != HC_MOMENT_LIE_EXPOSED ? "Decoy" : "Nobody";
}

static void point_out_truth(const map_painter *map, const hc_moment *moment) {
    hc_vec2 you = place(map, moment->true_place), guard = place(map, moment->guard_place);
    hc_color color = hc_moment_color(moment->type);
    hc_vec2 site = place(map, moment->believed_place);
    if (moment->guard != HC_NOBODY) hc_canvas_ring(&map->canvas, guard, 5.5f, 1, color);
    point_out_source(map, moment, you);
    hc_draw_lie_truth(&map->canvas, map->view, map->now);
    if (moment->lie) draw_label(map, site, you, HC_LIE, truth_of(moment));
    draw_ripple(map, you, HC_CYAN);
    draw_label(map, you,
               moment->lie          ? site
               : moment->has_source ? place(map, moment->source_place)
                                    : guard,
               HC_WHITE, map->from->crew_count > 1 ? "Crew" : "You");
}

void hc_draw_truth(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame) {
    map_painter map = painter_of(canvas, view, frame);
    hc_deck_plan_draw(frame->plan, &map.canvas, view, TRUTH_INK);
    for (int member = map.from->crew_count - 1; member >= 0; member--)
        draw_route(&map, member, member ? CREW : HC_CYAN);
    hc_canvas_ring(&map.canvas, place(&map, page_at(&map, 0)->crew[0]), 2.6f, 1, HC_CYAN);
    draw_moment_dots(&map, false);
    draw_guards(&map);
    for (int member = map.from->crew_count - 1; member >= 0; member--)
        draw_player(&map.canvas, place(&map, crew_now(&map, member)), member ? CREW : HC_WHITE);
    if (frame->moment) point_out_truth(&map, frame->moment);
    draw_title(canvas, view->area, HC_CYAN, "WHERE YOU WERE", draw_player);
}

/* The beliefs. */

static hc_color belief_color(const hc_guard_trace *trace) {
    return trace->lies & HC_LIE_OF_FIGURE ? HC_LIE : hc_alertness_color(trace->state);
}

/* A glow where each belief lay, and the path of the guard while it held one. False if there was none. */
static bool draw_traces(const map_painter *map, int guard) {
    const hc_guard_trace *glowed = NULL, *walked = NULL;
    float glow = hc_clampf(1.3f * map->view->zoom, 3.5f, 8);
    for (int i = map->page; i >= 0; i--) {
        const hc_guard_trace *trace = &page_at(map, i)->guards[guard];
        if (!trace->believes) {
            walked = NULL;
            continue;
        }
        hc_color color = belief_color(trace);
        float strength = 0.45f + 0.55f * freshness(map, page_at(map, i)->tick);
        if (!walked || hc_distance(walked->position, trace->position) * map->view->zoom > 2) {
            if (walked)
                hc_canvas_line(&map->canvas, place(map, walked->position), place(map, trace->position), 0,
                               hc_faded(color, 0.4f * strength));
            walked = trace;
        }
        if (glowed && hc_distance(glowed->believed, trace->believed) < 0.8f) continue;
        hc_vec2 at = place(map, trace->believed);
        hc_canvas_disc(&map->canvas, at, glow, hc_faded(color, 0.16f * strength));
        hc_canvas_disc(&map->canvas, at, glow * 0.6f, hc_faded(color, 0.22f * strength));
        hc_canvas_disc(&map->canvas, at, 1.1f, hc_faded(color, strength));
        glowed = trace;
    }
    return glowed;
}

static void draw_belief_line(const map_painter *map, const hc_guard_trace *guard, hc_color color) {
    draw_dashes(&map->canvas, place(map, guard->position), place(map, guard->believed), map->now->pulse,
                color);
}

static void draw_ghost_of(const map_painter *map, const hc_guard_trace *guard, hc_color color) {
    draw_ghost(&map->canvas, place(map, guard->believed), color);
}

static void for_each_believer(const map_painter *map,
                              void (*draw)(const map_painter *, const hc_guard_trace *, hc_color)) {
    for (int guard = 0; guard < hc_journal_guard_count(map->now->journal); guard++) {
        hc_guard_trace trace = guard_now(map, guard);
        if (trace.believes) draw(map, &trace, belief_color(&trace));
    }
}

static void point_out_belief(const map_painter *map, const hc_moment *moment) {
    hc_vec2 guard = place(map, moment->guard_place), ghost = place(map, moment->believed_place);
    hc_vec2 you = place(map, moment->true_place);
    hc_color color = hc_moment_color(moment->type);
    if (moment->guard == HC_NOBODY) return;
    if (moment->wall_length) draw_label(map, ghost, guard, color, "A wall?");
    if (!moment->believes) {
        hc_canvas_ring(&map->canvas, guard, 5.5f, 1, color);
        if (moment->type == HC_MOMENT_PASSED) draw_label(map, guard, you, color, "All quiet");
        return;
    }
    if (hc_distance(guard, ghost) > 12) hc_canvas_ring(&map->canvas, guard, 5.5f, 1, color);
    draw_ripple(map, ghost, color);
    draw_label(map, ghost, guard, color, moment->type == HC_MOMENT_SPOTTED ? "You!" : "You?");
}

static void say_nothing_known(const map_painter *map) {
    hc_rect area = map->view->area;
    const char *text = "Not a clue";
    hc_rect strip = {area.x + 1, area.y + area.height - 13, hc_text_width(text) + 6, 12};
    hc_draw_panel(&map->canvas, strip, 0.8f);
    hc_canvas_text(&map->canvas, strip.x + 3, strip.y + 2, (hc_pen){.color = BELIEF_INK}, text);
}

void hc_draw_beliefs(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame) {
    map_painter map = painter_of(canvas, view, frame);
    bool any = frame->moment && frame->moment->believes;
    hc_deck_plan_draw(frame->plan, &map.canvas, view, BELIEF_INK);
    for (int guard = 0; guard < hc_journal_guard_count(frame->journal); guard++)
        any |= draw_traces(&map, guard);
    hc_draw_lie_trails(&map.canvas, view, frame);
    draw_moment_dots(&map, true);
    for_each_believer(&map, draw_belief_line);
    draw_guards(&map);
    for_each_believer(&map, draw_ghost_of);
    if (!any && !frame->lie) say_nothing_known(&map);
    if (frame->moment) point_out_belief(&map, frame->moment);
    hc_draw_lie_tellings(&map.canvas, view, frame);
    const char *title = "WHERE THEY THOUGHT YOU WERE";
    draw_title(canvas, view->area, BELIEF_TITLE,
               hc_text_width(title) <= view->area.width ? title : "THEIR GUESS", draw_ghost);
}
