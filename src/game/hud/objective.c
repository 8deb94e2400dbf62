/* The HUD's top left corner: the objective, its bearing and the score. */
#include <string.h>

#include "game/hud/hud.h"
#include "game/hud/titles.h"
#include "game/ui/theme.h"

enum { PADDING = 5, ARROW_WIDTH = 12, ROW_WIDTH = 90 };

static const struct {
    const char *words;
    hc_color color;
} TASKS[HC_TASK_COUNT] = {
    [HC_TASK_RESCUE] = {"Rescue the survivors", HC_CYAN},
    [HC_TASK_EXIT] = {"Reach the exit", HC_MINT},
    [HC_TASK_FIND_KEY] = {"Way locked: find the", HC_AMBER},
    [HC_TASK_ESCORT] = {"Lead them to the airlock", HC_MINT},
    [HC_TASK_GO_BACK] = {"Go back for a survivor", HC_AMBER},
    [HC_TASK_FETCH_CORE] = {"Fetch the drive core", HC_CYAN},
    [HC_TASK_CARRY_CORE] = {"Carry the core to the airlock", HC_MINT},
    [HC_TASK_START_COPY] = {"Copy the data at the terminal", HC_CYAN},
    [HC_TASK_GUARD_COPY] = {"Stay by the terminal", HC_CYAN},
    [HC_TASK_SABOTAGE] = {"", HC_CYAN}, /* see hc_sabotage_words */
    [HC_TASK_ESCAPE] = {"Run for the airlock", HC_ALARM},
    [HC_TASK_DEFEAT] = {"Defeat the boss", HC_ALARM},
    [HC_TASK_END_LOCKDOWN] = {"Reset the alarm, or hide", HC_AMBER},
    [HC_TASK_AWAIT_EXIT] = {"Hide until the alarm ends", HC_AMBER},
};

/* A countdown matters more than any other figure. */
static hc_phrase figure_of(const hc_wording *wording, const hc_kinds *kinds, const hc_hud *hud) {
    int seconds = hc_ceil(hud->countdown);
    hc_phrase figure = {0};
    if (hud->task == HC_TASK_FIND_KEY)
        figure = hc_phrase_of("%s", hc_word(wording, hc_lock_key(kinds, hud->task_key)->title));
    if (seconds > 0)
        hc_phrase_append(&figure, "%s%s", *figure.text ? " " : "", hc_clock_phrase(seconds).text);
    else if (hud->task == HC_TASK_RESCUE)
        figure = hc_phrase_of("%d/%d", hud->rescued + hud->following, hud->survivors);
    else if (hud->task == HC_TASK_ESCORT) figure = hc_phrase_of("×%d", hud->following);
    else if (hud->task == HC_TASK_GUARD_COPY) figure = hc_phrase_of("%d%%", hc_floor(100 * hud->progress));
    return figure;
}

hc_rect hc_hud_draw_strip(const hc_canvas *canvas, int left, int top, hc_color color, const char *label,
                          const char *figure) {
    int label_end = PADDING + hc_text_width(label), figure_width = *figure ? hc_text_width(figure) + 4 : 0;
    hc_rect area = {left, top, label_end + figure_width + PADDING, HC_STRIP_HEIGHT};
    hc_draw_panel(canvas, area, HC_HUD_OPACITY);
    hc_canvas_fill(canvas, (hc_rect){left, top + 1, 1, HC_STRIP_HEIGHT - 2}, color);
    hc_canvas_text(canvas, left + PADDING, top + 3, (hc_pen){.color = HC_INK}, label);
    hc_canvas_text(canvas, left + label_end + 4, top + 3, (hc_pen){.color = color}, figure);
    return area;
}

/* A needle toward the task, with ahead as up, and how far that is. Returns the width that it took. */
static int draw_bearing(const hc_canvas *canvas, int top, hc_color color, const hc_hud_desc *desc) {
    const hc_scene *scene = desc->scene;
    if (desc->hides[HC_AID_NEEDLE]) return 0;
    hc_vec2 offset = hc_sub(scene->hud.task_place, scene->camera.position);
    hc_phrase distance = hc_say(canvas->wording, "%d m", hc_round(HC_METRES_A_CELL * hc_length(offset)));
    hc_rect area = {HC_MARGIN, top, ARROW_WIDTH + hc_text_width(distance.text) + 8, HC_STRIP_HEIGHT};
    hc_vec2 hub = {HC_MARGIN + 7.5f, hc_rect_center(area).y};
    hc_vec2 out = hc_direction(hc_angle_of(offset) - scene->camera.angle - 90), side = hc_right_of(out);
    hc_vec2 tail = hc_along(hub, out, -4);
    hc_vec2 needle[] = {hc_along(hub, out, 5.5f), hc_along(tail, side, 3.8f), hc_along(hub, out, -1.8f),
                        hc_along(tail, side, -3.8f)};
    hc_draw_panel(canvas, area, HC_HUD_OPACITY);
    hc_canvas_polygon(canvas, needle, HC_COUNT(needle), color);
    hc_canvas_text(canvas, area.x + ARROW_WIDTH + 4, top + 3, (hc_pen){.color = HC_INK}, distance.text);
    return area.width + 1;
}

/* A level words the goal of a winning trigger in English, and a game may have other words for that. */
static hc_phrase reworded_goal(const hc_wording *wording, const char *text) {
    static const char *const GOALS[] = {"Defeat the %s", "Defeat every %s", "Take the %s", "Take every %s"};
    const char *whole = hc_word(wording, text);
    for (int i = 0; whole == text && i < HC_COUNT(GOALS); i++) {
        size_t opening = strlen(GOALS[i]) - strlen("%s");
        if (strncmp(text, GOALS[i], opening) == 0)
            return hc_say(wording, GOALS[i], hc_word(wording, text + opening));
    }
    return hc_phrase_of("%s", whole);
}

/* In a level's own words, which are wrapped to keep clear of the map. Returns the area that it took. */
static hc_rect draw_own_task(const hc_canvas *canvas, const hc_hud_desc *desc, const char *text) {
    enum { MAP_ROOM = 60, WIDEST = 200 };
    hc_phrase words = hc_expand_key_names(&desc->scheme, reworded_goal(canvas->wording, text).text);
    hc_phrase figure = figure_of(canvas->wording, desc->kinds, &desc->scene->hud);
    int width = hc_mini(canvas->width - 2 * (HC_MARGIN + PADDING) - MAP_ROOM, WIDEST);
    /* On a narrow canvas, the map starts below the first line. */
    int one_line = width + (canvas->width < HC_NARROW_HUD ? MAP_ROOM - 4 : 0);
    if (hc_text_width(words.text) + hc_text_width(figure.text) <= one_line &&
        !strchr(words.text, *HC_EMPHASIS))
        return hc_hud_draw_strip(canvas, HC_MARGIN, HC_MARGIN, HC_CYAN, words.text, figure.text);
    if (*figure.text) hc_phrase_append(&words, " " HC_EMPHASIS "%s" HC_EMPHASIS, figure.text);
    int height = hc_paragraph_height(words.text, width);
    hc_rect area = {HC_MARGIN, HC_MARGIN, width + 2 * PADDING, height + 4};
    hc_draw_panel(canvas, area, HC_HUD_OPACITY);
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y + 1, 1, area.height - 2}, HC_CYAN);
    hc_draw_paragraph(canvas, (hc_rect){area.x + PADDING, area.y + 3, width, height}, HC_INK, words.text);
    return area;
}

static hc_rect draw_task(const hc_canvas *canvas, const hc_hud_desc *desc, hc_color color) {
    const hc_hud *hud = &desc->scene->hud;
    hc_phrase words = hud->task == HC_TASK_SABOTAGE
                          ? hc_sabotage_words(canvas->wording, desc->kinds)
                          : hc_phrase_of("%s", hc_word(canvas->wording, TASKS[hud->task].words));
    hc_rect strip = hc_hud_draw_strip(canvas, HC_MARGIN, HC_MARGIN, color, words.text,
                                      figure_of(canvas->wording, desc->kinds, hud).text);
    if (hud->task == HC_TASK_GUARD_COPY)
        hc_draw_bar(canvas, (hc_rect){strip.x, strip.y + strip.height - 1, strip.width, 1}, hud->progress,
                    color);
    return strip;
}

void hc_hud_draw_objective(const hc_canvas *canvas, const hc_hud_desc *desc) {
    hc_space *space = desc->space;
    const hc_hud *hud = &desc->scene->hud;
    /* A countdown is a rule, not an aid. */
    bool has_words = !desc->hides[HC_AID_OBJECTIVE] || hud->countdown > 0;
    int left = HC_MARGIN, top = HC_MARGIN;
    const char *own = desc->level ? hc_level_trigger_text(desc->level, hud->task_text) : NULL;
    if (own) {
        if (has_words) top += hc_space_take(space, draw_own_task(canvas, desc, own)).height + 1;
        /* Wrapped words push the next row down, perhaps onto touch buttons. */
        while (space && top > HC_MARGIN + HC_STRIP_HEIGHT + 1 && top < canvas->height / 3 &&
               !hc_space_is_free(space, (hc_rect){left, top, ROW_WIDTH, HC_STRIP_HEIGHT}))
            top++;
        if (hud->task == HC_TASK_OWN_PLACE) left += draw_bearing(canvas, top, HC_CYAN, desc);
    } else if (hud->task < HC_TASK_COUNT && TASKS[hud->task].words) {
        hc_color color = hud->task == HC_TASK_FIND_KEY ? hc_lock_color(desc->kinds, hud->task_key)
                                                       : TASKS[hud->task].color;
        if (has_words) top += hc_space_take(space, draw_task(canvas, desc, color)).height + 1;
        left += draw_bearing(canvas, top, color, desc);
    }
    hc_rect score = hc_hud_draw_strip(canvas, left, top, HC_AMBER, hc_word(canvas->wording, "Score"),
                                      hc_phrase_of("%d", hud->score).text);
    hc_space_take(space, (hc_rect){HC_MARGIN, top, left + score.width - HC_MARGIN, score.height});
}
