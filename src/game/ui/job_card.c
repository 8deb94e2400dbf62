/* Draws a contract's card, and the outline of its ship. */
#include "game/ui/job_card.h"

#include "game/ui/theme.h"

enum { WIDE_ENOUGH = 250, PIP_PITCH = 6 };

static bool is_aboard(const hc_cell *cell) { return cell->shape != HC_SHAPE_SOLID || cell->height < 1; }

/* Whether a cell is a room's, or one of its walls. */
static bool is_within_hull(const hc_grid *grid, int x, int y) {
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (is_aboard(hc_grid_cell(grid, near_x, near_y))) return true;
    return false;
}

hc_hull_outline hc_hull_outline_of(const char *level_name) {
    hc_hull_outline hull = {0};
    hc_level *level = hc_level_builtin(level_name, NULL);
    if (!level) return hull;
    const hc_grid *grid = hc_level_grid(level);
    hc_vec2 middle = {(float)grid->width / 2, (float)grid->height / 2};
    float step = hc_maxf((float)grid->width / HC_HULL_WIDTH, (float)grid->height / HC_HULL_HEIGHT);
    for (int y = 0; y < HC_HULL_HEIGHT; y++) {
        for (int x = 0; x < HC_HULL_WIDTH; x++) {
            hc_vec2 at =
                hc_along(middle, hc_cell_center(x - HC_HULL_WIDTH / 2, y - HC_HULL_HEIGHT / 2), step);
            hull.inside[y][x] = is_within_hull(grid, hc_floor(at.x), hc_floor(at.y));
        }
    }
    hc_level_destroy(level);
    return hull;
}

static bool holds(const hc_hull_outline *hull, int x, int y) {
    return x >= 0 && x < HC_HULL_WIDTH && y >= 0 && y < HC_HULL_HEIGHT && hull->inside[y][x];
}

void hc_hull_outline_draw(const hc_canvas *canvas, hc_rect area, const hc_hull_outline *hull,
                          hc_color color) {
    int halves = hc_maxi(hc_mini(2 * area.width / HC_HULL_WIDTH, 2 * area.height / HC_HULL_HEIGHT), 2);
    int left = area.x + (area.width - HC_HULL_WIDTH * halves / 2) / 2,
        top = area.y + (area.height - HC_HULL_HEIGHT * halves / 2) / 2;
    float zoom = (float)halves / 2;
    for (int y = 0; y < HC_HULL_HEIGHT; y++) {
        for (int x = 0; x < HC_HULL_WIDTH; x++) {
            if (!holds(hull, x, y)) continue;
            bool deep = holds(hull, x - 1, y) && holds(hull, x + 1, y) && holds(hull, x, y - 1) &&
                        holds(hull, x, y + 1);
            float scan_line = y % 2 ? 0.2f : 0.32f;
            hc_vec2 at = {(float)left + (float)x * zoom, (float)top + (float)y * zoom};
            hc_canvas_box(canvas, at, hc_add(at, (hc_vec2){zoom, zoom}),
                          hc_faded(color, deep ? scan_line : 0.9f));
        }
    }
}

hc_color hc_objective_color(hc_objective objective) {
    static const hc_color COLORS[HC_OBJECTIVE_COUNT] = {[HC_OBJECTIVE_RESCUE] = HC_MINT,
                                                        [HC_OBJECTIVE_CORE] = HC_CYAN,
                                                        [HC_OBJECTIVE_SABOTAGE] = HC_RGB(0xFF7A5C),
                                                        [HC_OBJECTIVE_DATA] = HC_RGB(0xC9A2FF)};
    return COLORS[objective];
}

int hc_job_card_height(int width) { return width >= WIDE_ENOUGH ? 29 : 48; }

/* Bars that rise, ending at `right`. */
static void draw_risk(const hc_canvas *canvas, int right, int top, int risk) {
    static const hc_color COLORS[HC_MAX_DIFFICULTY] = {HC_MINT, HC_RGB(0xFFE14A), HC_AMBER, HC_ALARM};
    int left = right - HC_MAX_DIFFICULTY * PIP_PITCH + 2;
    hc_canvas_text(canvas, left - 4, top, (hc_pen){HC_MUTED, .align = HC_ALIGN_RIGHT}, "Risk");
    for (int i = 0; i < HC_MAX_DIFFICULTY; i++)
        hc_canvas_fill(canvas, (hc_rect){left + i * PIP_PITCH, top + 3 - i, PIP_PITCH - 2, 4 + i},
                       i < risk ? COLORS[risk - 1] : hc_faded(HC_MUTED, 0.25f));
}

void hc_job_card_draw(const hc_canvas *canvas, hc_rect area, const hc_job *job, const hc_hull_outline *hull,
                      bool selected) {
    hc_color color = hc_objective_color(job->objective);
    bool wide = area.width >= WIDE_ENOUGH;
    area.height -= 2;
    hc_rect picture = {area.x + 2, area.y, HC_HULL_WIDTH + 4, area.height};
    hc_canvas_fill(canvas, area, hc_faded(color, selected ? 0.17f : 0.06f));
    hc_canvas_fill(canvas, picture, hc_faded(HC_NIGHT, 0.7f));
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y, 2, area.height}, color);
    hc_hull_outline_draw(canvas, picture, hull, color);
    if (selected) hc_canvas_outline(canvas, area, HC_AMBER);

    int left = picture.x + picture.width + 5, right = area.x + area.width - 5;
    int pitch = wide ? 12 : 10, first = area.y + 4, second = first + pitch;
    int pay_top = wide ? first : first + 3 * pitch + 1;
    hc_phrase seed = hc_phrase_of("%s", job->training  ? "Start here"
                                        : job->is_last ? "The last ship"
                                                       : job->level);
    hc_canvas_text(canvas, left, first, (hc_pen){selected ? HC_WHITE : HC_INK, .limit = right - left},
                   job->ship);
    hc_canvas_text(canvas, left, second, (hc_pen){color, .limit = right - left}, job->title);
    if (job->objective == HC_OBJECTIVE_CORE)
        hc_canvas_text(canvas, wide ? right - 58 : right, wide ? second : second + pitch,
                       (hc_pen){color, .align = HC_ALIGN_RIGHT},
                       hc_phrase_of("%d cells", hc_gear_about(HC_GEAR_CORE)->bulk).text);
    hc_canvas_text(canvas, wide ? right - 58 : left, wide ? first : second + pitch,
                   (hc_pen){HC_MUTED, .align = wide ? HC_ALIGN_RIGHT : HC_ALIGN_LEFT}, seed.text);
    hc_canvas_text(canvas, wide ? right : left, pay_top,
                   (hc_pen){HC_AMBER, .align = wide ? HC_ALIGN_RIGHT : HC_ALIGN_LEFT},
                   hc_credits(job->pay).text);
    draw_risk(canvas, right, wide ? second : pay_top, job->risk);
}
