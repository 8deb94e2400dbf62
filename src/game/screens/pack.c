/* The pack, opened in the middle of a run. The run goes on behind it. */
#include "engine/grid/surfaces.h"
#include "game/screens/widgets.h"
#include "game/ui/pack_view.h"

_Static_assert(HC_MAX_GEAR + (HC_GEAR_END - HC_FIRST_LATE_GEAR) < HC_MAX_ROWS, "all gear has a row");

static const hc_kinds *kinds_of(const hc_screen_context *context) {
    return hc_world_kinds(context->session->run.world);
}

/* The word for using it, or NULL if it can only be carried. */
static const char *verb_for(const hc_kinds *kinds, int gear) {
    static const char *const VERBS[HC_ROLE_COUNT] = {
        [HC_ROLE_GUN] = "Hold", [HC_ROLE_MEDKIT] = "Use", [HC_ROLE_NOISEMAKER] = "Throw",
        [HC_ROLE_TAP] = "Use",  [HC_ROLE_DECOY] = "Use",  [HC_ROLE_SPOOF] = "Use"};
    return VERBS[hc_gear_kind(kinds, gear)->role];
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    bool uses = choice.chip == 0 && verb_for(kinds_of(context), choice.argument);
    return hc_do(uses ? HC_DO_USE_GEAR : HC_DO_DROP_GEAR, choice.argument);
}

static const hc_skin *skin_of(const hc_screen_context *context) {
    return hc_grid_skin(hc_world_grid(context->session->run.world));
}

static void add_gear(hc_page *page, const hc_screen_context *context, int gear) {
    const hc_hud *hud = &context->session->run.current->hud;
    const hc_kinds *kinds = kinds_of(context);
    const char *verb = verb_for(kinds, gear);
    bool in_hand = !hud->unarmed && hc_hud_gun(kinds, hud) == gear;
    hc_row *row = hc_add_row(page, HC_ROW_STRIP, kinds->gear[gear].title, HC_DO_PICK, gear);
    row->height = HC_TALL_ROW;
    row->icon = hc_art_skin_icon(context->art, skin_of(context), kinds->gear[gear].look);
    if (verb) hc_add_chip(row, in_hand ? "In hand" : verb, !in_hand);
    hc_add_chip(row, "Drop", hc_gear_can_drop(kinds, gear));
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_hud *hud = &context->session->run.current->hud;
    hc_inventory inventory = hc_hud_inventory(hud);
    page->heading = "PACK";
    page->remark = hc_say(context->scheme.wording, "Health %d", hc_maxi(hud->health, 0));
    hc_pack_view_make_room(page, context->canvas, inventory.cells);
    for (int gear = 0; gear < kinds_of(context)->gear_count; gear++)
        if (inventory.counts[gear]) add_gear(page, context, gear);
    hc_add_back(page, "Close");
}

/* HC_NO_GEAR if the row is not an item's. */
static int gear_in_row(const hc_pack_view *view, int row) {
    for (int gear = 0; gear < view->kinds->gear_count; gear++)
        if (view->inventory.counts[gear] && row-- <= 0) return gear;
    return HC_NO_GEAR;
}

static void draw_pack(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    hc_pack_view view = {context->art, kinds_of(context),
                         .inventory = hc_hud_inventory(&context->session->run.current->hud),
                         .skin = skin_of(context)};
    view.chosen = gear_in_row(&view, context->selected);
    if (view.chosen != HC_NO_GEAR) {
        view.title = view.kinds->gear[view.chosen].title;
        view.about = view.kinds->gear[view.chosen].about;
    }
    hc_pack_view_draw(canvas, area, &view);
}

const hc_screen_spec HC_PACK_SCREEN = {
    "Pack",         fill,           draw_pack,     .pick = pick, .back = HC_SCREEN_PLAY,
    .nested = true, .abrupt = true, .shade = 0.15f};
