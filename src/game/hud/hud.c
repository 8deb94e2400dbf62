/* Puts the HUD together, and draws the crosshair, the use prompt and the maps. */
#include "game/hud/hud.h"

#include "engine/render/top_view.h"
#include "game/hud/alarm/alarm_view.h"
#include "game/hud/alarm/beams.h"
#include "game/hud/pilot_view.h"
#include "game/hud/titles.h"
#include "game/ui/theme.h"

enum { MINIMAP_SIDE = 52, CROSSHAIR_REACH = 7 };

static const hc_color GLIMPSED = HC_RGB(0xFFE14A);
static const float MINIMAP_ZOOM = 4, LEAST_MAP_ZOOM = 3;

float hc_lens_spread(const hc_lens *lens, int width, int height) {
    return (float)width / 2 / hc_lens_focal(lens, width, height);
}

/* Four strokes that point at the middle of the view, edged so that they show on any background. */
static void draw_strokes(const hc_canvas *canvas, hc_vec2 center, float angle, float from, float to,
                         hc_color color) {
    for (int quarter = 0; quarter < 4; quarter++) {
        hc_vec2 out = hc_direction(angle + 90 * (float)quarter);
        hc_canvas_line(canvas, hc_along(center, out, from - 1), hc_along(center, out, to + 1), 3,
                       hc_faded(color & HC_OPAQUE, 0.35f));
        hc_canvas_line(canvas, hc_along(center, out, from), hc_along(center, out, to), 1, color);
    }
}

/* Part of a ring about the crosshair, which points at something in the world; ahead is up. */
typedef struct hud_arc {
    float toward; /* degrees right of ahead */
    float sweep;  /* degrees to each side */
    float radius, end_thickness, middle_thickness;
} hud_arc;

static void draw_arc(const hc_canvas *canvas, hc_vec2 center, hud_arc shape, hc_color color) {
    enum { STEPS = 8 };
    hc_vec2 points[2 * STEPS + 2];
    for (int i = 0; i <= STEPS; i++) {
        float along = 2 * (float)i / STEPS - 1;
        hc_vec2 out = hc_direction(shape.toward - 90 + shape.sweep * along);
        points[i] = hc_along(center, out, shape.radius);
        points[2 * STEPS + 1 - i] = hc_along(
            center, out, shape.radius + hc_lerp(shape.middle_thickness, shape.end_thickness, fabsf(along)));
    }
    hc_canvas_polygon(canvas, points, HC_COUNT(points), color);
}

/* A gauge toward the guard that is noticing the player, which fills outward from its middle. */
static void draw_detection_meter(const hc_canvas *canvas, hc_vec2 center, const hc_scene *scene) {
    const float radius = 46, sweep = 20; /* clear of the mark over a guard ahead */
    float noticed = hc_minf(scene->hud.noticed, 1), toward = scene->hud.noticed_from - scene->camera.angle;
    float opacity = hc_minf(8 * noticed, 1);
    hc_color color = hc_faded(hc_color_mix(GLIMPSED, HC_ALARM, hc_round(256 * noticed * noticed)), opacity);
    hc_vec2 out = hc_direction(toward - 90);
    draw_arc(canvas, center, (hud_arc){toward, sweep + 1.3f, radius - 1, 4, 4},
             hc_faded(HC_NIGHT, 0.75f * opacity));
    draw_arc(canvas, center, (hud_arc){toward, sweep * noticed, radius, 2, 2}, color);
    hc_canvas_arrow(canvas, hc_along(center, out, radius + 2.5f), hc_scale(out, 5.5f),
                    hc_faded(HC_NIGHT, 0.75f * opacity));
    hc_canvas_arrow(canvas, hc_along(center, out, radius + 3), hc_scale(out, 3.5f), color);
    /* Ahead, it would hide the camera itself. */
    if (scene->hud.noticed_by_camera && fabsf(hc_turn_between(0, toward)) > sweep)
        hc_draw_reporter_badge(canvas, hc_along(center, out, radius - 11), true, color);
}

static hc_vec2 middle_of(const hc_canvas *canvas) {
    return hc_scale(hc_rect_center(canvas->clip), 1 / (float)canvas->scale);
}

static void draw_crosshair(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_scene *scene = desc->scene;
    const hc_hud *hud = &scene->hud;
    hc_vec2 center = middle_of(canvas);
    if (canvas->scale == 1) center = hc_cell_center((int)center.x, (int)center.y);
    float gap = 2.5f + floorf(2 * hud->muzzle_flash);
    if (!desc->hides[HC_AID_CROSSHAIR])
        draw_strokes(canvas, center, 0, gap, gap + 3, hud->on_target ? HC_ALARM : HC_INK);
    if (!desc->hides[HC_AID_HIT_MARKER])
        draw_strokes(canvas, center, 45, 5, 10, hc_faded(HC_WHITE, 2 * hud->hit_marker));
    if (hud->noticed > 0 && !hud->wolfenstein && !desc->hides[HC_AID_DETECTION_ARC])
        draw_detection_meter(canvas, center, scene);
    if (hud->hurt > 0 && !desc->hides[HC_AID_DAMAGE_ARC])
        draw_arc(canvas, center, (hud_arc){hud->hurt_from - scene->camera.angle, 24, 36, 1, 6},
                 hc_faded(HC_ALARM, 2 * hud->hurt));
}

hc_phrase hc_no_room_for(const hc_wording *wording, const hc_kinds *kinds, const hc_hud *hud, int gear) {
    const hc_gear_info *about = hc_gear_shown(kinds, gear);
    hc_inventory inventory = hc_hud_inventory(hud);
    int most = hc_gear_kind(kinds, (int)(about - kinds->gear))->most;
    if (!kinds->rules.pack || (most && hc_hud_inventory(hud).counts[about - kinds->gear] >= most))
        return hc_say(wording, "%s: you can carry no more", hc_word(wording, about->title));
    if (wording) return hc_say(wording, "No room for %s", hc_word(wording, about->title));
    hc_phrase words =
        hc_phrase_of("Pack full: %s %s %d cell%s", about->title, gear == HC_GEAR_AMMO ? "need" : "needs",
                     about->bulk, about->bulk > 1 ? "s" : "");
    int spare = inventory.cells - hc_inventory_cells_used(kinds, &inventory);
    if (spare > 0) hc_phrase_append(&words, ", %d %s free", spare, spare > 1 ? "are" : "is");
    return words;
}

static void draw_use_prompt(const hc_canvas *canvas, int top, const hc_hud_desc *desc) {
    static const char *const VERBS[] = {[HC_PROMPT_OPEN] = "Open",
                                        [HC_PROMPT_CLOSE] = "Close",
                                        [HC_PROMPT_PUSH] = "Push",
                                        [HC_PROMPT_TAKE_DOWN] = "Take down",
                                        [HC_PROMPT_TAKE] = "Take %s",
                                        [HC_PROMPT_SWAP] = "Swap for %s",
                                        [HC_PROMPT_COPY] = "Copy the data",
                                        [HC_PROMPT_SABOTAGE] = "", /* see hc_sabotage_words */
                                        [HC_PROMPT_SWITCH] = "Throw the switch",
                                        [HC_PROMPT_USE] = "Use",
                                        [HC_PROMPT_DISABLE_PANEL] = "Disable the alarm panel",
                                        [HC_PROMPT_DISABLE_CAMERA] = "Disable the camera",
                                        [HC_PROMPT_RESET_ALARM] = "Reset the alarm",
                                        [HC_PROMPT_LIGHTS_OFF] = "Lights off",
                                        [HC_PROMPT_LIGHTS_ON] = "Lights on"};
    const hc_hud *hud = &desc->scene->hud;
    if (hud->prompt >= HC_COUNT(VERBS) || !VERBS[hud->prompt]) return;
    if (hud->wolfenstein && hud->prompt == HC_PROMPT_PUSH) return; /* its secrets are to be hunted for */
    bool takes = hud->prompt == HC_PROMPT_TAKE || hud->prompt == HC_PROMPT_SWAP;
    const char *title = takes ? hc_gear_shown(desc->kinds, hud->prompt_gear)->title : "";
    hc_phrase key = hc_action_describe(&desc->scheme, HC_ACTION_USE, 1),
              verb = hc_say(canvas->wording, VERBS[hud->prompt], hc_word(canvas->wording, title));
    if (hud->prompt == HC_PROMPT_SABOTAGE) verb = hc_sabotage_words(canvas->wording, desc->kinds);
    const char *own = desc->level ? hc_level_trigger_text(desc->level, hud->prompt_text) : NULL;
    if (own) verb = hc_phrase_of("%s", own);
    int width = hc_key_width(key.text) + hc_text_width(verb.text) + 11;
    if (own && width > canvas->width - 2 * HC_MARGIN) {
        hc_space_draw_note(desc->space, canvas, top, HC_INK,
                           hc_phrase_of(HC_EMPHASIS "%s" HC_EMPHASIS " %s", key.text, own).text);
        return;
    }
    hc_rect area = hc_space_fit(desc->space, canvas, (hc_rect){(canvas->width - width) / 2, top, width, 15});
    if (!area.height) return;
    hc_draw_panel(canvas, area, 0.75f);
    int left = area.x + hc_draw_key(canvas, area.x + 2, area.y + 2, HC_AMBER, key.text);
    hc_canvas_text(canvas, left + 6, area.y + 4, (hc_pen){.color = HC_INK}, verb.text);
}

static void draw_prompt(const hc_canvas *canvas, int top, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    if (hud->prompt == HC_PROMPT_LOCKED)
        hc_space_draw_note(desc->space, canvas, top, hc_lock_color(desc->kinds, hud->prompt_key),
                           hc_say(canvas->wording, "Needs the %s",
                                  hc_word(canvas->wording, hc_lock_key(desc->kinds, hud->prompt_key)->title))
                               .text);
    else if (hud->prompt == HC_PROMPT_SEALED)
        hc_space_draw_note(desc->space, canvas, top, HC_AMBER,
                           hc_word(canvas->wording, "Opens from elsewhere"));
    else if (hud->prompt == HC_PROMPT_DEAD_PANEL)
        hc_space_draw_note(desc->space, canvas, top, HC_MUTED,
                           hc_word(canvas->wording, "This panel is dead"));
    else if (hud->prompt == HC_PROMPT_NO_ROOM)
        hc_space_draw_note(desc->space, canvas, top, HC_ALARM,
                           hc_no_room_for(canvas->wording, desc->kinds, hud, hud->prompt_gear).text);
    else draw_use_prompt(canvas, top, desc);
}

static float spread_of(const hc_canvas *canvas, const hc_hud_desc *desc) {
    return hc_lens_spread(&desc->lens, canvas->clip.width, canvas->clip.height);
}

static void draw_route(const hc_canvas *canvas, const hc_top_view *view, const hc_hud_desc *desc) {
    int count = 0;
    const hc_vec2 *route = desc->pilot ? hc_pilot_route(desc->pilot, &count) : NULL;
    if (count == 0) return;
    const hc_camera *camera = &desc->scene->camera;
    hc_canvas map = hc_canvas_within(canvas, view->area);
    hc_color color = hc_goal_color(hc_pilot_decision(desc->pilot)->goal);
    hc_vec2 from = hc_top_view_place(view, camera->position);
    for (int i = 0; i < count; i++) {
        hc_vec2 to = hc_top_view_place(view, route[i]);
        hc_canvas_line(&map, from, to, 1, color);
        from = to;
    }
    hc_canvas_ring(&map, from, 3, 1, color);
    hc_top_view_draw_body(canvas, view, camera->position, camera->angle, HC_WHITE);
}

static void draw_minimap(const hc_canvas *canvas, hc_rect box, const hc_hud_desc *desc) {
    hc_top_view view = {hc_rect_inset(box, 1, 1), desc->scene->camera.position, MINIMAP_ZOOM,
                        .spread = spread_of(canvas, desc), .seen = desc->seen};
    hc_draw_panel(canvas, hc_space_take(desc->space, box), 0.8f);
    hc_top_view_draw(canvas, &view, desc->grid, desc->scene);
    draw_route(canvas, &view, desc);
    if (desc->map_drawn) *desc->map_drawn = view;
    hc_canvas_outline(canvas, box, hc_faded(HC_CYAN, 0.35f));
}

static void draw_tag(const hc_canvas *canvas, hc_space *space, int top, hc_color color, const char *text) {
    int width = hc_text_width(text);
    int left = canvas->width < HC_NARROW_HUD ? HC_MARGIN + 1 : canvas->width - HC_MARGIN - 1 - width;
    hc_rect area = hc_space_fit(space, canvas, (hc_rect){left, top, width, HC_CAP_HEIGHT + 2});
    if (!area.height) return;
    hc_draw_panel(canvas, (hc_rect){area.x - 2, area.y - 1, area.width + 3, area.height + 1}, 0.85f);
    hc_canvas_text(canvas, area.x, area.y, (hc_pen){color, .shadow = true}, text);
}

/* The map, and what this run is: under the map, or on a narrow canvas in one line beside it. */
static void draw_corner(const hc_canvas *canvas, const hc_hud_desc *desc) {
    bool narrow = canvas->width < HC_NARROW_HUD;
    hc_rect map = {canvas->width - HC_MARGIN - MINIMAP_SIDE, HC_MARGIN + (narrow ? HC_STRIP_HEIGHT + 1 : 0),
                   MINIMAP_SIDE, MINIMAP_SIDE};
    if (desc->map == HC_MAP_CORNER) draw_minimap(canvas, map, desc);
    int top =
        narrow ? map.y + HC_STRIP_HEIGHT + 2 : map.y + (desc->map == HC_MAP_CORNER ? map.height + 2 : 1);
    hc_phrase worth = desc->practice ? hc_phrase_of("PRACTICE")
                      : desc->pay    ? hc_phrase_of("Pay %s", hc_credits(desc->pay).text)
                                     : (hc_phrase){0};
    hc_color color = desc->practice ? HC_ORCHID : desc->pay ? HC_AMBER : hc_faded(HC_INK, 0.8f);
    if (desc->seed && narrow)
        worth = hc_phrase_of("%s%s%s", desc->seed, *worth.text ? " · " : "", worth.text);
    else if (desc->seed) draw_tag(canvas, desc->space, top, hc_faded(HC_INK, 0.8f), desc->seed);
    if (*worth.text) draw_tag(canvas, desc->space, top, color, worth.text);
    const hc_message *change = desc->pay_change;
    if (desc->pay && change && change->ticks_left)
        draw_tag(canvas, desc->space, top, change->color, change->text);
}

static void draw_full_map(const hc_canvas *canvas, const hc_hud_desc *desc) {
    hc_rect area = hc_rect_inset((hc_rect){0, 0, canvas->width, canvas->height}, HC_MARGIN, 20);
    if (desc->scheme.device == HC_DEVICE_TOUCH && canvas->width < canvas->height) {
        /* Between the row of buttons and the thumbs. */
        area.y = 72;
        area.height = hc_maxi(canvas->height - area.y - 102, 60);
    }
    hc_top_view view = hc_top_view_of(desc->grid, area, spread_of(canvas, desc));
    if (desc->made) view.seen = desc->seen;
    hc_top_view_close_in(&view, desc->grid, LEAST_MAP_ZOOM, desc->scene->camera.position);
    hc_canvas_wash(canvas, hc_faded(HC_NIGHT, 0.9f));
    hc_top_view_draw(canvas, &view, desc->grid, desc->scene);
    draw_route(canvas, &view, desc);
    if (desc->map_drawn) *desc->map_drawn = view;
}

/* Names the marks of the devices that the level has, down the left edge. */
static void draw_map_legend(const hc_canvas *canvas, const hc_hud_desc *desc) {
    static const char *const NAMES[HC_MAP_MARK_COUNT] = {
        [HC_MAP_MARK_PANEL] = "Alarm panel",         [HC_MAP_MARK_CAMERA] = "Camera",
        [HC_MAP_MARK_LIGHT_SWITCH] = "Light switch", [HC_MAP_MARK_LAMP] = "Lamp",
        [HC_MAP_MARK_ENTRY] = "Guards arrive",       [HC_MAP_MARK_DECOY] = "Decoy"};
    const hc_sprite *sprites = desc->scene->sprites, *end = sprites + desc->scene->sprite_count;
    for (int mark = HC_MAP_MARK_NONE + 1; mark < HC_MAP_MARK_COUNT; mark++) {
        const hc_sprite *sprite = sprites;
        while (sprite < end && sprite->map_mark != mark) sprite++;
        if (sprite == end) continue;
        const char *name = hc_word(canvas->wording, NAMES[mark]);
        hc_rect area = hc_space_fit(
            desc->space, canvas,
            (hc_rect){HC_MARGIN, 3 * HC_STRIP_HEIGHT, hc_text_width(name) + 14, HC_LINE_HEIGHT - 1});
        if (!area.height) return;
        hc_draw_panel(canvas, area, 0.9f);
        hc_draw_map_mark(canvas, (hc_vec2){(float)area.x + 5, (float)area.y + 5}, 8,
                         &(hc_sprite){.signal = HC_CYAN, .map_mark = (uint8_t)mark});
        hc_canvas_text(canvas, area.x + 11, area.y + 1, (hc_pen){.color = HC_MUTED}, name);
    }
}

static void draw_in_space(const hc_canvas *canvas, const hc_hud_desc *desc) {
    bool aims = desc->map != HC_MAP_FULL && desc->scene->hud.outcome == HC_OUTCOME_PLAYING;
    hc_vec2 middle = middle_of(canvas);
    if (desc->map == HC_MAP_FULL) draw_full_map(canvas, desc);
    if (aims) draw_crosshair(canvas, desc);
    hc_space_take(desc->space, hc_rect_inset((hc_rect){hc_round(middle.x), hc_round(middle.y), 0, 0},
                                             -CROSSHAIR_REACH, -CROSSHAIR_REACH));
    hc_hud_draw_objective(canvas, desc);
    hc_hud_draw_gauges(canvas, desc);
    draw_corner(canvas, desc);
    hc_hud_draw_boss(canvas, desc);
    hc_alarm_view_draw(canvas, desc);
    if (desc->map == HC_MAP_FULL) draw_map_legend(canvas, desc);
    int prompt_top = canvas->height / 2 + 16;
    if (aims && desc->scene->hud.panel_progress > 0) hc_alarm_view_draw_work(canvas, prompt_top, desc);
    else if (aims && !desc->pilot && !desc->watched && !desc->hides[HC_AID_PROMPTS])
        draw_prompt(canvas, prompt_top, desc);
    if (desc->scene->hud.outcome == HC_OUTCOME_PLAYING) hc_hud_draw_sayings(canvas, desc);
    if (desc->lens.fisheye)
        hc_space_draw_note(desc->space, canvas, canvas->height - 2 * (HC_MARGIN + HC_GAUGE_HEIGHT), HC_AMBER,
                           "Fisheye");
}

void hc_hud_draw(const hc_canvas *canvas, const hc_hud_desc *desc) {
    hc_space own = {0};
    hc_hud_desc spaced = *desc;
    if (!spaced.space) spaced.space = &own;
    draw_in_space(canvas, &spaced);
}

void hc_hud_draw_scene(const hc_canvas *canvas, hc_renderer *renderer, hc_hud_desc desc) {
    desc.collapse = desc.scene->hud.outcome == HC_OUTCOME_DIED ? 1.0f : 0.0f;
    desc.crawl = hc_camera_in_vent(desc.grid, desc.scene) ? 1.0f : 0.0f;
    hc_frame frame = {canvas->pixels, .labels = hc_beams_labels(renderer, &desc)};
    hc_render(renderer, desc.grid, desc.scene, &desc.lens, &frame);
    hc_beams_draw(canvas, &desc, frame.labels);
    hc_hud_draw_view_effects(canvas, &desc);
    hc_hud_draw(canvas, &desc);
}
