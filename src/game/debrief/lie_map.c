/* Draws lies on the debrief's maps. */
#include "game/debrief/lie_map.h"

#include "game/debrief/captions.h"
#include "game/ui/theme.h"

enum { ARC_STEPS = 10, MOST_LINKS = 12, LINK_GAP = 9, CHIP_HEIGHT = 11 };

/* Past the last of those that have come, which may share a tick. */
static const hc_moment *moments_so_far(const hc_debrief_frame *frame, const hc_moment **first) {
    int count;
    const hc_moment *end = *first = hc_journal_moments(frame->journal, &count);
    if (frame->moment) return frame->moment + 1;
    while (end < *first + count && (float)end->tick <= frame->tick) end++;
    return end;
}

static bool is_shown(const hc_debrief_frame *frame, const hc_moment *moment) {
    return frame->lie && frame->lie->lie == moment->lie;
}

static void draw_wall(const hc_canvas *canvas, const hc_top_view *view, const hc_moment *lie, float opacity) {
    float half = hc_maxf((float)lie->wall_length * view->zoom / 2, 3), deep = hc_maxf(view->zoom / 2, 1.5f);
    hc_vec2 at = hc_top_view_place(view, lie->believed_place);
    hc_vec2 reach = lie->wall_along_y ? (hc_vec2){deep, half} : (hc_vec2){half, deep};
    hc_canvas_box(canvas, hc_sub(at, reach), hc_add(at, reach), hc_faded(HC_LIE, opacity));
}

static void draw_trail(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame,
                       int guard) {
    hc_vec2 from = {0};
    bool carried = false;
    for (int i = 0; i < hc_journal_page_count(frame->journal); i++) {
        const hc_journal_page *page = hc_journal_page_at(frame->journal, i);
        const hc_guard_trace *trace = &page->guards[guard];
        hc_vec2 to = hc_top_view_place(view, trace->position);
        if ((float)page->tick > frame->tick) return;
        if (carried && hc_distance(from, to) < 1.5f) continue;
        if (carried) hc_canvas_line(canvas, from, to, 1, hc_color_scale(HC_LIE, 0.7f));
        carried = trace->lies != 0;
        from = to;
    }
}

void hc_draw_lie_trails(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame) {
    const hc_moment *moment, *end = moments_so_far(frame, &moment);
    for (int guard = 0; guard < hc_journal_guard_count(frame->journal); guard++)
        draw_trail(canvas, view, frame, guard);
    for (; moment < end; moment++)
        if (moment->type == HC_MOMENT_SPOOFED && moment->wall_length)
            draw_wall(canvas, view, moment, is_shown(frame, moment) ? 1 : 0.6f);
}

/* It bows enough to be seen between guards that stand side by side. */
static hc_vec2 along_arc(hc_vec2 from, hc_vec2 to, float fraction) {
    hc_vec2 way = hc_sub(to, from), side = hc_right_of(hc_unit(way));
    float bow = hc_clampf(16 - hc_length(way) / 4, 7, 14) * (side.y > 0 ? -1.0f : 1.0f);
    return hc_along(hc_along(from, way, fraction), side, bow * 4 * fraction * (1 - fraction));
}

/* With a spark that runs along it, if `pulse` is not negative. */
static void draw_arc(const hc_canvas *canvas, hc_vec2 from, hc_vec2 to, hc_color color, float pulse) {
    const float clear_of_badge = 9;
    float head = 1;
    while (head > 0.6f && hc_distance(along_arc(from, to, head), to) < clear_of_badge) head -= 0.02f;
    hc_vec2 last = from, tip = along_arc(from, to, head);
    for (int i = 1; i <= ARC_STEPS; i++) {
        hc_vec2 next = along_arc(from, to, head * (float)i / ARC_STEPS);
        hc_canvas_line(canvas, last, next, 1.3f, color);
        last = next;
    }
    hc_canvas_arrow(canvas, tip, hc_scale(hc_unit(hc_sub(tip, along_arc(from, to, head - 0.1f))), 3.5f),
                    color);
    if (pulse < 0) return;
    hc_canvas_disc(canvas, along_arc(from, to, pulse), 3.6f, hc_faded(HC_LIE, 0.45f));
    hc_canvas_disc(canvas, along_arc(from, to, pulse), 1.9f, HC_WHITE);
}

static void draw_badge(const hc_canvas *canvas, hc_vec2 at, int number, bool is_latest) {
    float radius = number < 10 ? 5.5f : 7;
    hc_canvas_disc(canvas, at, radius + 0.8f, is_latest ? HC_WHITE : HC_NIGHT);
    hc_canvas_disc(canvas, at, radius, HC_LIE);
    hc_canvas_text(canvas, hc_round(at.x), hc_round(at.y - 3.5f),
                   (hc_pen){.color = HC_NIGHT, .align = HC_ALIGN_CENTER}, hc_phrase_of("%d", number).text);
}

/* The moment at which the frame's guard took its lie; or NULL. */
static const hc_moment *last_link(const hc_debrief_frame *frame, const hc_moment *first) {
    return frame->lie ? hc_lie_receipt(first, frame->lie + 1, frame->lie->lie, frame->lie->guard) : NULL;
}

static const hc_moment *link_before(const hc_moment *first, const hc_moment *link) {
    return hc_lie_receipt(first, link, link->lie, link->teller);
}

static void draw_telling(const hc_canvas *canvas, const hc_top_view *view, const hc_moment *moment,
                         hc_color color, float pulse) {
    hc_vec2 from = hc_top_view_place(view, moment->source_place), half = {2.5f, 2.5f};
    if (moment->type != HC_MOMENT_LIE_PASSED) return;
    draw_arc(canvas, from, hc_top_view_place(view, moment->guard_place), color, pulse);
    if (moment->by_panel) hc_canvas_box(canvas, hc_sub(from, half), hc_add(from, half), HC_ALARM);
}

/* Those that lead to the frame's are brighter, and their guards have numbers. */
void hc_draw_lie_tellings(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame) {
    const hc_moment *first, *end = moments_so_far(frame, &first), *last = last_link(frame, first);
    for (const hc_moment *moment = first; moment < end; moment++) {
        if (!hc_moment_gives_lie(moment)) continue;
        hc_color color = hc_color_scale(HC_LIE, is_shown(frame, moment) ? 0.8f : 0.55f);
        draw_telling(canvas, view, moment, color, -1);
        hc_canvas_disc(canvas, hc_top_view_place(view, moment->guard_place), 2.6f, color);
    }
    for (const hc_moment *link = last; link; link = link_before(first, link))
        draw_telling(canvas, view, link, hc_color_mix(HC_LIE, HC_WHITE, 120),
                     link == frame->moment ? frame->pulse : -1);
    for (const hc_moment *link = last; link; link = link_before(first, link))
        draw_badge(canvas, hc_top_view_place(view, link->guard_place),
                   hc_journal_guard_number(frame->journal, link->guard), link == frame->moment);
}

void hc_draw_lie_truth(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame) {
    const hc_moment *lie = frame->moment;
    if (!lie || !lie->lie) return;
    hc_vec2 site = hc_top_view_place(view, lie->believed_place),
            you = hc_top_view_place(view, lie->true_place);
    if (lie->wall_length) draw_wall(canvas, view, lie, 0.25f);
    else hc_canvas_ring(canvas, site, 4, 1, HC_LIE);
    if (lie->trick == HC_TRICK_DECOY && lie->type != HC_MOMENT_LIE_EXPOSED)
        hc_canvas_disc(canvas, site, 2, HC_LIE);
    if (lie->type == HC_MOMENT_SPOOFED)
        draw_arc(canvas, you, hc_top_view_place(view, lie->guard_place), HC_LIE, frame->pulse);
}

/* A guard's number, or one of these. */
enum { LINK_PANEL = -1, LINK_LIAR = -2, LINK_DECOY = -3 };

/* The latest first. */
static int list_links(const hc_debrief_frame *frame, int links[MOST_LINKS]) {
    int count, listed = 0;
    const hc_moment *first = hc_journal_moments(frame->journal, &count), *lie = frame->lie;
    const hc_moment *link = last_link(frame, first);
    while (link && listed < MOST_LINKS - 2) {
        links[listed++] = link->guard;
        if (link->by_panel) links[listed++] = LINK_PANEL;
        link = link_before(first, link);
    }
    if (!link && listed) links[listed++] = lie->trick == HC_TRICK_DECOY ? LINK_DECOY : LINK_LIAR;
    return listed;
}

static hc_caption name_of(const hc_debrief_frame *frame, int link, bool is_brief) {
    if (link == LINK_LIAR) return hc_liar_caption(frame->journal, frame->lie);
    hc_caption name = {0};
    if (link < 0) hc_format(name.text, sizeof name.text, "%s", link == LINK_PANEL ? "Panel" : "Decoy");
    else if (is_brief)
        hc_format(name.text, sizeof name.text, "%d", hc_journal_guard_number(frame->journal, link));
    else name = hc_guard_caption(frame->journal, link);
    return name;
}

static int width_of(const hc_debrief_frame *frame, const int *links, int count, bool is_brief) {
    int width = -LINK_GAP;
    for (int i = 0; i < count; i++)
        width += hc_text_width(name_of(frame, links[i], is_brief).text) + 6 + LINK_GAP;
    return width;
}

/* Short of room, guards are only numbers, and then the earliest are left out. */
bool hc_draw_lie_chain(const hc_canvas *canvas, hc_rect area, const hc_debrief_frame *frame) {
    int links[MOST_LINKS] = {0}, count = frame->lie ? list_links(frame, links) : 0, room = area.width;
    bool is_brief = width_of(frame, links, count, false) > room;
    while (count && width_of(frame, links, count, is_brief) > room) count--;
    if (!count) return false;
    int x = area.x + (area.width - width_of(frame, links, count, is_brief)) / 2;
    int y = area.y + (area.height - CHIP_HEIGHT) / 2;
    while (count--) {
        hc_caption name = name_of(frame, links[count], is_brief);
        int link = links[count], chip = hc_text_width(name.text) + 6;
        hc_canvas_fill(canvas, (hc_rect){x, y, chip, CHIP_HEIGHT},
                       link >= 0            ? HC_LIE
                       : link == LINK_PANEL ? HC_ALARM
                                            : HC_CYAN);
        hc_canvas_text(canvas, x + 3, y + 2, (hc_pen){.color = HC_NIGHT}, name.text);
        x += chip + LINK_GAP;
        if (count)
            hc_canvas_arrow(canvas, (hc_vec2){(float)x - 4.5f, (float)y + 5.5f}, (hc_vec2){3, 0}, HC_INK);
    }
    return true;
}
