/* Draws a guard's occupancy grid, with its rays, path and last sighting, and the legend. */
#include "game/hud/belief_map.h"

#include "game/ui/theme.h"

enum { SYMBOL_SIDE = 7, LEGEND_GAP = 7, LEGEND_PITCH = 10, EDGE_MARGIN = 6 };

/* Free and occupied each run from barely believed to certain. */
static const hc_color UNKNOWN = HC_RGB(0x0B0A16), UNKNOWN_DOT = HC_RGB(0x2E2A4C);
static const hc_color FREE[] = {HC_RGB(0x112634), HC_RGB(0x17485A)};
static const hc_color WALL[] = {HC_RGB(0x4A5E74), HC_RGB(0xB4CFE4)};
static const hc_color COVER = HC_RGB(0x8A7358), WRECK = HC_RGB(0x7C8894), SIGHTING = HC_RGB(0xFF7BE5);

typedef struct belief_painter {
    hc_canvas canvas;
    const hc_top_view *view;
    const hc_world *world;
    int guard;
} belief_painter;

hc_color hc_guard_report_color(const hc_guard_report *report) {
    return report->health > 0 ? hc_guard_state_color(report->state) : WRECK;
}

static hc_belief_cell cell_at(const belief_painter *map, int x, int y) {
    return hc_guard_belief(map->world, map->guard, x, y);
}

static bool is_unknown(hc_belief_cell cell) { return fabsf(cell.log_odds) < HC_BELIEF_UNKNOWN && !cell.door; }
static bool is_wall(hc_belief_cell cell) { return cell.log_odds >= HC_BELIEF_UNKNOWN && !cell.door; }

static hc_color shade_of(hc_belief_cell cell) {
    int certainty = hc_round(256 * hc_minf(fabsf(cell.log_odds) / HC_BELIEF_LIMIT, 1));
    if (!is_wall(cell)) return hc_color_mix(FREE[0], FREE[1], certainty);
    return cell.cover ? hc_color_mix(FREE[0], COVER, 128 + certainty / 2)
                      : hc_color_mix(WALL[0], WALL[1], certainty);
}

/* A guard is not told which way a door lies, so that is read from the walls that it knows beside it. */
static void draw_door(const belief_painter *map, int x, int y, bool shut) {
    int lean = is_wall(cell_at(map, x - 1, y)) + is_wall(cell_at(map, x + 1, y)) -
               is_wall(cell_at(map, x, y - 1)) - is_wall(cell_at(map, x, y + 1));
    hc_vec2 middle = hc_top_view_place(map->view, hc_cell_center(x, y));
    hc_vec2 half = hc_scale(lean > 0 ? (hc_vec2){1, 0} : (hc_vec2){0, 1}, map->view->zoom / 2);
    hc_canvas_line(&map->canvas, hc_sub(middle, half), hc_add(middle, half), 0.35f * map->view->zoom,
                   hc_faded(HC_CYAN, shut ? 1 : 0.4f));
}

static void draw_dot(const hc_canvas *canvas, hc_vec2 at, float side, hc_color color) {
    hc_vec2 half = {side / 2, side / 2};
    hc_canvas_box(canvas, hc_sub(at, half), hc_add(at, half), color);
}

static void draw_cell(const belief_painter *map, int x, int y) {
    hc_belief_cell cell = cell_at(map, x, y);
    if (is_unknown(cell)) {
        draw_dot(&map->canvas, hc_top_view_place(map->view, hc_cell_center(x, y)), 1, UNKNOWN_DOT);
        return;
    }
    hc_canvas_box(&map->canvas, hc_top_view_place(map->view, (hc_vec2){(float)x, (float)y}),
                  hc_top_view_place(map->view, (hc_vec2){(float)x + 1, (float)y + 1}), shade_of(cell));
    if (cell.door) draw_door(map, x, y, cell.log_odds > 0);
}

static void draw_rays(const belief_painter *map, const hc_guard_report *report, hc_color color) {
    hc_vec2 outline[HC_MAX_SCAN_RAYS + 1], eye = hc_top_view_place(map->view, report->scanned_from);
    int count = report->ray_count;
    for (int i = 0; i < count; i++) outline[i] = hc_top_view_place(map->view, report->ray_ends[i]);
    outline[count] = eye;
    hc_canvas_polygon(&map->canvas, outline, count + 1, hc_faded(color, 0.16f));
    /* On a small map, every ray would merge into a blot. */
    int gap = map->view->zoom * (float)map->canvas.scale < 12 ? 3 : 1;
    for (int i = 0; i < count; i++) {
        if (i % gap == 0) hc_canvas_line(&map->canvas, eye, outline[i], 0, hc_faded(color, 0.3f));
        draw_dot(&map->canvas, outline[i], 1, color);
    }
}

static void draw_path(const belief_painter *map, const hc_guard_report *report) {
    hc_vec2 from = hc_top_view_place(map->view, report->position);
    for (int i = 0; i < report->path_count; i++) {
        hc_vec2 to = hc_top_view_place(map->view, report->path[i]);
        hc_canvas_line(&map->canvas, from, to, 0.75f, hc_faded(HC_INK, 0.85f));
        from = to;
    }
}

static void draw_diamond(const hc_canvas *canvas, hc_vec2 at, float radius, hc_color color) {
    hc_vec2 corners[4];
    for (int i = 0; i < HC_COUNT(corners); i++)
        corners[i] = hc_along(at, hc_direction(90 * (float)i), radius);
    hc_canvas_polygon(canvas, corners, HC_COUNT(corners), color);
}

static void draw_goal(const hc_canvas *canvas, hc_vec2 at, hc_color color) {
    draw_diamond(canvas, at, 4.6f, HC_NIGHT);
    draw_diamond(canvas, at, 3.6f, color);
    draw_diamond(canvas, at, 1.4f, HC_NIGHT);
}

static void draw_sighting(const hc_canvas *canvas, hc_vec2 at) {
    for (int slope = -1; slope <= 1; slope += 2) {
        hc_vec2 arm = {2.9f, 2.9f * (float)slope};
        hc_canvas_line(canvas, hc_sub(at, arm), hc_add(at, arm), 1.5f, SIGHTING);
    }
}

/* A point on the canvas, clamped to the view's edge so that what is far off still shows its direction. */
static hc_vec2 place_within(const hc_top_view *view, hc_vec2 point) {
    hc_vec2 at = hc_top_view_place(view, point);
    if (hc_rect_holds(view->area, at)) return at;
    hc_rect room = hc_rect_inset(view->area, EDGE_MARGIN, EDGE_MARGIN);
    return (hc_vec2){hc_clampf(at.x, (float)room.x, (float)(room.x + room.width)),
                     hc_clampf(at.y, (float)room.y, (float)(room.y + room.height))};
}

void hc_lie_site_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_lie_site *site,
                      hc_color color) {
    hc_canvas map = hc_canvas_within(canvas, view->area);
    float half = (float)site->wall_length / 2;
    hc_vec2 corner = site->wall_along_y ? (hc_vec2){0.5f, half} : (hc_vec2){half, 0.5f};
    if (site->wall_length)
        hc_canvas_box(&map, hc_top_view_place(view, hc_sub(site->place, corner)),
                      hc_top_view_place(view, hc_add(site->place, corner)), color);
    else hc_canvas_ring(&map, place_within(view, site->place), 4.5f, 1, color);
}

static void draw_clue_caption(const belief_painter *map, const hc_guard_report *report) {
    static const char *const CAUSES[HC_CLUE_COUNT][2] = {
        [HC_CLUE_SEEN] = {"Saw you", "Told: you were seen"},
        [HC_CLUE_HEARD] = {"Heard a noise", "Told: a noise"},
        [HC_CLUE_SHOT_AT] = {"Was shot at", "Told: shots"},
        [HC_CLUE_WRECK] = {"Found a wreck", "Told: a wreck"},
        [HC_CLUE_DARKNESS] = {"Saw a light go out", "Told: a light went out"},
    };
    const hc_wording *wording = map->canvas.wording;
    const char *cause = CAUSES[report->clue][report->hearsay];
    if (report->state == HC_GUARD_SUSPICIOUS && report->clue == HC_CLUE_SEEN) cause = "Glimpsed you";
    hc_phrase caption = !cause ? hc_say(wording, "Knows nothing of you")
                        : report->clue_age < 1
                            ? hc_say(wording, "%s just now", hc_word(wording, cause))
                            : hc_say(wording, "%s %d s ago", hc_word(wording, cause), (int)report->clue_age);
    hc_rect area = map->view->area;
    /* A tap's panel is narrow, and the cause matters more than its age. */
    const char *text =
        cause && hc_text_width(caption.text) + 8 > area.width ? hc_word(wording, cause) : caption.text;
    hc_rect strip = {area.x + 1, area.y + area.height - 13, hc_mini(hc_text_width(text) + 6, area.width - 2),
                     12};
    /* Out of the guard's way. */
    if (hc_top_view_place(map->view, report->position).y > (float)area.y + 0.6f * (float)area.height)
        strip.y = area.y + 1;
    hc_draw_panel(&map->canvas, strip, 0.8f);
    hc_canvas_text(&map->canvas, strip.x + 3, strip.y + 2,
                   (hc_pen){.color = cause ? SIGHTING : HC_MUTED, .limit = strip.width - 6}, text);
}

/* As the guard believes them to be. A camera knows only its own, and the wire to it. */
static void draw_panels(const belief_painter *map, const hc_guard_report *report) {
    hc_panel_report panel;
    for (int i = 0; hc_panel_inspect(map->world, i, &panel); i++) {
        hc_vec2 at = hc_top_view_place(map->view, panel.position);
        hc_color color = report->dead_panels >> i & 1 ? HC_MUTED : HC_ALARM;
        if (report->is_camera && i != report->panel) continue;
        if (report->is_camera)
            hc_canvas_line(&map->canvas, hc_top_view_place(map->view, report->position), at, 0,
                           hc_faded(color, 0.6f));
        draw_dot(&map->canvas, at, 7, HC_NIGHT);
        draw_dot(&map->canvas, at, 5, color);
    }
}

void hc_belief_map_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_world *world, int guard,
                        const hc_guard_report *report) {
    belief_painter map = {hc_canvas_within(canvas, view->area), view, world, guard};
    hc_color color = hc_guard_report_color(report);
    hc_rect cells = hc_top_view_cells(view, hc_world_grid(world));
    hc_canvas_wash(&map.canvas, UNKNOWN);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) draw_cell(&map, x, y);
    hc_lie_report lie;
    for (int slot = 0; hc_lie_inspect(world, slot, &lie); slot++)
        if (hc_guard_holds_lie(world, guard, slot)) hc_lie_site_draw(canvas, view, &lie.site, HC_ORCHID);
    if (report->health > 0) draw_rays(&map, report, color);
    draw_path(&map, report);
    draw_panels(&map, report);
    if (report->has_goal)
        draw_goal(&map.canvas, place_within(view, report->goal), report->goal_is_frontier ? HC_MINT : HC_INK);
    if (report->clue != HC_CLUE_NONE) draw_sighting(&map.canvas, place_within(view, report->clue_position));
    hc_top_view_draw_body(&map.canvas, view, report->position, report->facing, color);
    draw_clue_caption(&map, report);
}

static void label_player(const hc_canvas *canvas, const hc_top_view *view, hc_vec2 player) {
    hc_vec2 truly = hc_top_view_place(view, player), at = place_within(view, player);
    if (!hc_rect_holds(view->area, truly))
        hc_canvas_arrow(canvas, at, hc_scale(hc_unit(hc_sub(truly, at)), 4), HC_WHITE);
    const char *you = hc_word(canvas->wording, "You");
    int half = hc_text_width(you) / 2 + 2, y = hc_round(at.y);
    int x = hc_clampi(hc_round(at.x), view->area.x + half, view->area.x + view->area.width - half);
    hc_canvas_text(canvas, x, y - 13 < view->area.y ? y + 6 : y - 13,
                   (hc_pen){.color = HC_WHITE, .align = HC_ALIGN_CENTER, .shadow = true}, you);
}

void hc_belief_map_annotate(const hc_canvas *canvas, const hc_top_view *view, const hc_guard_report *report,
                            hc_vec2 player) {
    hc_canvas pane = hc_canvas_within(canvas, view->area);
    hc_canvas_ring(&pane, hc_top_view_place(view, report->position), hc_maxf(view->zoom, 6.5f), 1.2f,
                   hc_guard_report_color(report));
    label_player(&pane, view, player);
}

typedef enum legend_symbol {
    UNSEEN,
    OPEN,
    SOLID,
    DOOR,
    LOW,
    RAYS,
    PATH,
    FRONTIER,
    GOAL,
    CLUE,
    SYMBOL_COUNT
} legend_symbol;

static const char *const MEANINGS[SYMBOL_COUNT] = {"Unknown", "Free", "Wall",     "Door", "Cover",
                                                   "Rays",    "Path", "Frontier", "Goal", "Last sighting"};

static void draw_symbol(const hc_canvas *canvas, legend_symbol which, hc_rect box, hc_color rays) {
    hc_vec2 at = hc_rect_center(box);
    switch (which) {
    case UNSEEN:
        hc_canvas_outline(canvas, box, UNKNOWN_DOT);
        draw_dot(canvas, at, 1, UNKNOWN_DOT);
        break;
    case OPEN: hc_canvas_fill(canvas, box, FREE[1]); break;
    case SOLID: hc_canvas_fill(canvas, box, WALL[1]); break;
    case DOOR: hc_canvas_fill(canvas, hc_rect_inset(box, 0, 2), HC_CYAN); break;
    case LOW: hc_canvas_fill(canvas, box, COVER); break;
    case RAYS:
        for (int rise = -3; rise <= 3; rise += 3)
            hc_canvas_line(canvas, (hc_vec2){at.x - 3.5f, at.y}, (hc_vec2){at.x + 3.5f, at.y + (float)rise},
                           0, rays);
        break;
    case PATH: hc_canvas_fill(canvas, hc_rect_inset(box, 0, 3), HC_INK); break;
    case FRONTIER: draw_goal(canvas, at, HC_MINT); break;
    case GOAL: draw_goal(canvas, at, HC_INK); break;
    default: draw_sighting(canvas, at);
    }
}

static int entry_width(const hc_canvas *canvas, legend_symbol which) {
    return SYMBOL_SIDE + 3 + hc_text_width(hc_word(canvas->wording, MEANINGS[which]));
}

typedef struct legend_row {
    legend_symbol end;
    int width;
} legend_row;

/* As many entries from `first` as fit, and at least one. */
static legend_row row_from(const hc_canvas *canvas, legend_symbol first, int room) {
    legend_row row = {first + 1, entry_width(canvas, first)};
    while (row.end < SYMBOL_COUNT && row.width + LEGEND_GAP + entry_width(canvas, row.end) <= room)
        row.width += LEGEND_GAP + entry_width(canvas, row.end++);
    return row;
}

int hc_belief_legend_height(const hc_canvas *canvas, int width) {
    int rows = 0;
    for (legend_symbol first = 0; first < SYMBOL_COUNT; first = row_from(canvas, first, width).end) rows++;
    return rows * LEGEND_PITCH;
}

void hc_belief_legend_draw(const hc_canvas *canvas, hc_rect area, hc_color rays) {
    legend_symbol which = 0;
    for (int y = area.y; which < SYMBOL_COUNT; y += LEGEND_PITCH) {
        legend_row row = row_from(canvas, which, area.width);
        for (int x = area.x + (area.width - row.width) / 2; which < row.end;
             x += entry_width(canvas, which++) + LEGEND_GAP) {
            draw_symbol(canvas, which, (hc_rect){x, y, SYMBOL_SIDE, SYMBOL_SIDE}, rays);
            hc_canvas_text(canvas, x + SYMBOL_SIDE + 3, y, (hc_pen){.color = HC_MUTED},
                           hc_word(canvas->wording, MEANINGS[which]));
        }
    }
}
