/* The pack, opened in the middle of a run. The run goes on behind it. */
#include "game/screens/widgets.h"
#include "game/ui/pack_view.h"

/* The word for using it, or NULL if it can only be carried. */
static const char *verb_for(hc_gear gear) {
    static const char *const VERBS[HC_GEAR_COUNT] = {
        [HC_GEAR_MEDKIT] = "Use", [HC_GEAR_NOISEMAKER] = "Throw"};
    return hc_gear_about(gear)->magazine ? "Hold" : VERBS[gear];
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    (void)context;
    bool uses = choice.chip == 0 && verb_for((hc_gear)choice.argument);
    return hc_do(uses ? HC_DO_USE_GEAR : HC_DO_DROP_GEAR, choice.argument);
}

static void add_gear(hc_page *page, const hc_screen_context *context, hc_gear gear) {
    const hc_hud *hud = &context->session->run.current->hud;
    const hc_gear_info *about = hc_gear_about(gear);
    bool in_hand = about->magazine && !hud->unarmed && hud->weapon == gear;
    hc_row *row = hc_add_row(page, HC_ROW_STRIP, about->title, HC_DO_PICK, (int)gear);
    row->height = HC_TALL_ROW;
    row->icon = hc_art_icon(context->art, about->look);
    if (verb_for(gear)) hc_add_chip(row, in_hand ? "In hand" : verb_for(gear), !in_hand);
    hc_add_chip(row, "Drop", true);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_hud *hud = &context->session->run.current->hud;
    page->heading = "PACK";
    page->remark = hc_phrase_of("Health %d", hc_maxi(hud->health, 0));
    hc_pack_view_make_room(page, context->canvas, &hud->pack);
    for (hc_gear gear = 0; gear < HC_GEAR_COUNT; gear++)
        if (hud->pack.counts[gear]) add_gear(page, context, gear);
    hc_add_back(page, "Close");
}

/* HC_GEAR_COUNT if the row is not an item's. */
static hc_gear gear_in_row(const hc_pack *pack, int row) {
    hc_gear gear = 0;
    while (gear < HC_GEAR_COUNT && (!pack->counts[gear] || row-- > 0)) gear++;
    return gear;
}

static void draw_pack(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_pack *pack = &context->session->run.current->hud.pack;
    hc_gear gear = gear_in_row(pack, context->selected);
    const hc_gear_info *about = hc_gear_about(gear);
    hc_pack_view view = {context->art, *pack, gear, about ? about->title : NULL, about ? about->about : NULL};
    hc_pack_view_draw(canvas, area, &view);
}

const hc_screen_spec HC_PACK_SCREEN = {
    "Pack",         fill,           draw_pack,     .pick = pick, .back = HC_SCREEN_PLAY,
    .nested = true, .abrupt = true, .shade = 0.15f};
