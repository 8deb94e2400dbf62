/* Tracks fingers, and draws the virtual stick and buttons. */
#include "game/input/touch.h"

#include "game/ui/theme.h"

/* In units from where the thumb landed. A unit is about a third of a millimetre on a phone. */
static const float STICK_DEAD_ZONE = 2, STICK_WALK = 18, STICK_RUN = 27, STICK_MAX_REACH = 34;
static const float DEGREES_PER_UNIT = 0.6f;
static const float BUTTON_SLACK = 3, BADGE_RADIUS = 5.5f;
static const hc_vec2 BADGE_PLACE = {10, -11};

/* A negative place is measured from the right or the bottom. */
static const struct touch_button {
    hc_action action;
    float radius;
    hc_vec2 landscape, portrait;
} BUTTONS[] = {
    {HC_ACTION_FIRE, 22, {-50, -56}, {-28, -46}},      {HC_ACTION_USE, 15, {-96, -40}, {-20, -86}},
    {HC_ACTION_JUMP, 14, {-20, -94}, {-67, -67}},      {HC_ACTION_CROUCH, 14, {-93, -79}, {-68, -37}},
    {HC_ACTION_MAP, 13, {-76, 17}, {47, 46}},          {HC_ACTION_PAUSE, 13, {-107, 17}, {17, 46}},
    {HC_ACTION_BELIEF, 13, {-138, 17}, {77, 46}},      {HC_ACTION_PACK, 13, {19, 52}, {107, 46}},
    {HC_ACTION_HEAL, 14, {51, 52}, {18, -106}},        {HC_ACTION_RELOAD, 14, {-128, -20}, {-52, -95}},
    {HC_ACTION_NEXT_GUN, 13, {-130, -54}, {-83, -94}}, {HC_ACTION_THROW, 14, {-58, -99}, {-19, -118}},
    {HC_ACTION_PING, 13, {-138, 17}, {77, 46}},        {HC_ACTION_NEXT_GADGET, 13, {-92, -111}, {-52, -126}},
};

static hc_vec2 center_of(const struct touch_button *button, const hc_canvas *canvas) {
    hc_vec2 place = canvas->width < canvas->height ? button->portrait : button->landscape;
    return (hc_vec2){place.x < 0 ? (float)canvas->width + place.x : place.x,
                     place.y < 0 ? (float)canvas->height + place.y : place.y};
}

static const hc_finger *walking_finger(const hc_touch *touch) {
    for (int i = 0; i < HC_COUNT(touch->fingers); i++)
        if (touch->fingers[i].walks) return &touch->fingers[i];
    return NULL;
}

static hc_finger *finger_named(hc_touch *touch, int id) {
    for (int i = 0; i < HC_COUNT(touch->fingers); i++)
        if (touch->fingers[i].down && touch->fingers[i].id == id) return &touch->fingers[i];
    return NULL;
}

/* How many are left of what a button uses up, or -1 if it uses nothing. */
static int supply_for(hc_action action, const hc_kinds *kinds, const hc_hud *hud, hc_touch_offer offer) {
    if (action == HC_ACTION_THROW) return hc_gadget_charges(hud, offer.gadget);
    hc_inventory inventory = hc_hud_inventory(hud);
    const hc_binding *binding = hc_binding_of(action);
    return binding->handling == HC_HANDLE_USE ? hc_inventory_supply(kinds, &inventory, (int)binding->gear)
                                              : -1;
}

static bool is_button_shown(hc_action action, const hc_kinds *kinds, const hc_hud *hud,
                            hc_touch_offer offer) {
    if (offer.hidden >> action & 1) return false;
    /* Co-op has no belief view, so the two share a place. */
    if (action == HC_ACTION_BELIEF && !(offer.hidden >> HC_ACTION_PING & 1)) return false;
    if (offer.piloted)
        return action == HC_ACTION_MAP || action == HC_ACTION_PAUSE || action == HC_ACTION_BELIEF;
    if (hud->wolfenstein) return hc_action_applies(action, true);
    hc_inventory inventory = hc_hud_inventory(hud);
    int guns = 0, held = hc_hud_gun(kinds, hud);
    for (int i = 0; i < kinds->weapon_count; i++) guns += inventory.counts[kinds->weapons[i]];
    bool part_loaded = inventory.loaded[held] < kinds->gear[held].magazine;
    switch (action) {
    case HC_ACTION_NEXT_GUN: return guns > 1;
    case HC_ACTION_PACK: return kinds->rules.pack;
    case HC_ACTION_RELOAD:
        return !hud->unarmed && part_loaded && hc_inventory_reserve(kinds, &inventory, held);
    default: return supply_for(action, kinds, hud, offer) != 0;
    }
}

/* Where the slack of two overlaps, the one whose rim is nearer. */
hc_actions hc_touch_button_at(const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                              hc_touch_offer offer, hc_vec2 at) {
    hc_actions nearest = 0;
    float least = BUTTON_SLACK;
    for (const struct touch_button *button = BUTTONS; button < BUTTONS + HC_COUNT(BUTTONS); button++) {
        float gap = hc_distance(at, center_of(button, canvas)) - button->radius;
        if (gap >= least || !is_button_shown(button->action, kinds, hud, offer)) continue;
        nearest = HC_ACTION_BIT(button->action);
        least = gap;
    }
    return nearest;
}

hc_actions hc_touch_down(hc_touch *touch, const hc_canvas *canvas, int id, hc_vec2 at, hc_actions pressed) {
    hc_touch_up(touch, id);
    if (pressed == 1u << HC_ACTION_CROUCH) {
        touch->crouching = !touch->crouching;
        return 0;
    }
    bool walks = !pressed && at.x < (float)canvas->width / 2 && !walking_finger(touch);
    /* The thumb that fires can go on aiming. */
    bool looks = !walks && (!pressed || pressed == 1u << HC_ACTION_FIRE);
    for (int i = 0; i < HC_COUNT(touch->fingers); i++) {
        if (touch->fingers[i].down) continue;
        touch->fingers[i] = (hc_finger){true, id, walks, looks, pressed, at, at};
        break;
    }
    return pressed;
}

hc_vec2 hc_touch_move(hc_touch *touch, int id, hc_vec2 at) {
    hc_finger *finger = finger_named(touch, id);
    if (!finger) return (hc_vec2){0};
    hc_vec2 moved = hc_sub(at, finger->at), back = hc_sub(finger->origin, at);
    finger->at = at;
    if (hc_length(back) > STICK_MAX_REACH) finger->origin = hc_along(at, hc_unit(back), STICK_MAX_REACH);
    return hc_scale(moved, finger->looks ? DEGREES_PER_UNIT : 0);
}

void hc_touch_up(hc_touch *touch, int id) {
    hc_finger *finger = finger_named(touch, id);
    if (finger) *finger = (hc_finger){0};
}

static hc_vec2 stick_push(const hc_touch *touch) {
    const hc_finger *finger = walking_finger(touch);
    return finger ? hc_sub(finger->at, finger->origin) : (hc_vec2){0};
}

hc_actions hc_touch_held(const hc_touch *touch) {
    hc_actions actions = touch->crouching ? 1u << HC_ACTION_CROUCH : 0;
    if (hc_length(stick_push(touch)) > STICK_RUN) actions |= 1u << HC_ACTION_RUN;
    for (int i = 0; i < HC_COUNT(touch->fingers); i++) actions |= touch->fingers[i].holds;
    return actions;
}

hc_vec2 hc_touch_walk(const hc_touch *touch) {
    hc_vec2 push = stick_push(touch);
    return hc_scale(hc_unit(push),
                    hc_clampf((hc_length(push) - STICK_DEAD_ZONE) / (STICK_WALK - STICK_DEAD_ZONE), 0, 1));
}

static void draw_icon(const hc_canvas *canvas, hc_action action, hc_gadget ready, hc_vec2 at,
                      hc_color color) {
    int x = hc_round(at.x), y = hc_round(at.y);
    switch (action) {
    case HC_ACTION_FIRE:
        hc_canvas_ring(canvas, at, 8, 1.2f, color);
        for (int quarter = 0; quarter < 4; quarter++) {
            hc_vec2 out = hc_direction(90 * (float)quarter);
            hc_canvas_line(canvas, hc_along(at, out, 4), hc_along(at, out, 12), 2, color);
        }
        break;
    case HC_ACTION_JUMP: hc_canvas_arrow(canvas, (hc_vec2){at.x, at.y + 2}, (hc_vec2){0, -6}, color); break;
    case HC_ACTION_CROUCH: hc_canvas_arrow(canvas, (hc_vec2){at.x, at.y - 2}, (hc_vec2){0, 6}, color); break;
    case HC_ACTION_PAUSE:
        hc_canvas_fill(canvas, (hc_rect){x - 4, y - 4, 3, 8}, color);
        hc_canvas_fill(canvas, (hc_rect){x + 1, y - 4, 3, 8}, color);
        break;
    default:
        hc_canvas_text(canvas, x, y - 4, (hc_pen){.color = color, .align = HC_ALIGN_CENTER},
                       hc_word(canvas->wording, hc_action_touch_name(action, ready)));
    }
}

static void draw_pad(const hc_canvas *canvas, hc_vec2 at, float radius, hc_color rim, bool pressed) {
    hc_canvas_disc(canvas, at, radius, pressed ? hc_faded(rim, 0.35f) : hc_faded(HC_NIGHT, 0.6f));
    hc_canvas_ring(canvas, at, radius, 1, hc_faded(rim, pressed ? 0.9f : 0.55f));
}

static hc_vec2 stick_rest(const hc_canvas *canvas) {
    return (hc_vec2){hc_minf(52, (float)canvas->width / 5), (float)canvas->height - 62};
}

static void take_disc(hc_space *space, hc_vec2 center, float radius) {
    hc_rect point = {hc_round(center.x), hc_round(center.y), 0, 0};
    hc_space_take(space, hc_rect_inset(point, -hc_ceil(radius), -hc_ceil(radius)));
}

void hc_touch_take_space(const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                         hc_touch_offer offer, hc_space *space) {
    if (!offer.piloted) take_disc(space, stick_rest(canvas), STICK_RUN);
    for (const struct touch_button *button = BUTTONS; button < BUTTONS + HC_COUNT(BUTTONS); button++) {
        if (!is_button_shown(button->action, kinds, hud, offer)) continue;
        take_disc(space, center_of(button, canvas), button->radius);
        if (supply_for(button->action, kinds, hud, offer) > 0)
            take_disc(space, hc_add(center_of(button, canvas), BADGE_PLACE), BADGE_RADIUS);
    }
}

void hc_touch_draw_stick(const hc_touch *touch, const hc_canvas *canvas) {
    const hc_finger *finger = walking_finger(touch);
    hc_vec2 rest = stick_rest(canvas);
    hc_vec2 base = finger ? finger->origin : rest;
    hc_color color = hc_touch_held(touch) >> HC_ACTION_RUN & 1 ? HC_AMBER : HC_CYAN;
    draw_pad(canvas, base, STICK_RUN, hc_faded(color, finger ? 1 : 0.5f), false);
    hc_canvas_disc(canvas, finger ? finger->at : rest, 10, hc_faded(color, finger ? 0.6f : 0.25f));
}

static void draw_badge(const hc_canvas *canvas, hc_vec2 at, int count) {
    hc_canvas_disc(canvas, at, BADGE_RADIUS, HC_AMBER);
    hc_canvas_text(canvas, hc_round(at.x), hc_round(at.y) - 4,
                   (hc_pen){.color = HC_NIGHT, .align = HC_ALIGN_CENTER}, hc_phrase_of("%d", count).text);
}

void hc_touch_draw(const hc_touch *touch, const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                   hc_touch_offer offer) {
    hc_actions held = hc_touch_held(touch);
    if (!offer.piloted) hc_touch_draw_stick(touch, canvas);
    for (int i = 0; i < HC_COUNT(BUTTONS); i++) {
        hc_action action = BUTTONS[i].action;
        if (!is_button_shown(action, kinds, hud, offer)) continue;
        hc_vec2 at = center_of(&BUTTONS[i], canvas);
        int supply = supply_for(action, kinds, hud, offer);
        bool lit = action == HC_ACTION_USE && hud->prompt != HC_PROMPT_NONE &&
                   !(hud->wolfenstein && hud->prompt == HC_PROMPT_PUSH);
        hc_color rim = lit || action == HC_ACTION_FIRE ? HC_AMBER : HC_CYAN;
        draw_pad(canvas, at, BUTTONS[i].radius, rim, lit || (held >> action & 1));
        draw_icon(canvas, action, offer.gadget, at, hc_faded(HC_INK, 0.85f));
        if (supply > 0) draw_badge(canvas, hc_add(at, BADGE_PLACE), supply);
    }
}
