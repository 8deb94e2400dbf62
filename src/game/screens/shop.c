/* The shop between contracts. */
#include "game/screens/widgets.h"
#include "game/ui/pack_view.h"
#include "game/ui/theme.h"

enum { BUY_CHIP, SELL_CHIP };

static hc_deal try_deal(hc_progress progress, int offer, int chip) {
    return chip == BUY_CHIP ? hc_shop_buy(&progress, offer) : hc_shop_sell(&progress, offer);
}

/* For a larger pack: four cells. */
static hc_image cells_icon(void) {
    enum { SIDE = 7 };
#define BAR HC_CYAN, HC_CYAN, HC_CYAN
    static const hc_color PIXELS[SIDE][SIDE] = {{BAR, 0, BAR}, {BAR, 0, BAR}, {BAR, 0, BAR}, {0},
                                                {BAR, 0, BAR}, {BAR, 0, BAR}, {BAR, 0, BAR}};
#undef BAR
    return (hc_image){SIDE, SIDE, .pixels = (const hc_color *)PIXELS};
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    (void)context;
    return hc_do(choice.chip == BUY_CHIP ? HC_DO_BUY : HC_DO_SELL, choice.argument);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_progress *progress = &context->session->career.progress;
    page->heading = "SHOP";
    page->remark = hc_credits(progress->credits);
    hc_pack_view_make_room(page, context->canvas, progress->pack.cells);
    for (int i = 0; i < HC_OFFER_COUNT; i++) {
        hc_offer offer = hc_shop_offer(i);
        hc_row *row = hc_add_row(page, HC_ROW_STRIP, offer.title, HC_DO_PICK, i);
        row->height = HC_TALL_ROW;
        row->icon = offer.count ? hc_art_icon(context->art, hc_gear_about(offer.gear)->look) : cells_icon();
        hc_deal buying = try_deal(*progress, i, BUY_CHIP), selling = try_deal(*progress, i, SELL_CHIP);
        hc_add_chip(row,
                    hc_phrase_of(buying == HC_DEAL_OWNED     ? "Owned"
                                 : buying == HC_DEAL_NOT_YET ? "Later"
                                                             : "Buy %d",
                                 offer.price)
                        .text,
                    buying == HC_DEAL_DONE);
        if (offer.resale && (buying != HC_DEAL_NOT_YET || selling == HC_DEAL_DONE))
            hc_add_chip(row, hc_phrase_of("Sell %d", offer.resale).text, selling == HC_DEAL_DONE);
    }
    hc_add_back(page, "Back to the board");
}

static void draw_pack(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    int selected = context->selected;
    hc_offer offer = selected < HC_OFFER_COUNT ? hc_shop_offer(selected) : (hc_offer){0};
    int wins_to_go = offer.step - context->session->career.progress.step;
    hc_phrase wait = hc_phrase_of("%s, after %d more win%s. %s", hc_credits(offer.price).text, wins_to_go,
                                  wins_to_go == 1 ? "" : "s", offer.about ? offer.about : "");
    hc_pack_view view = {context->art,
                         &HC_DEFAULT_KINDS,
                         hc_inventory_of_pack(&context->session->career.progress.pack),
                         offer.count ? (int)offer.gear : HC_NO_GEAR,
                         offer.title,
                         wins_to_go > 0 ? wait.text : offer.about,
                         NULL};
    hc_pack_view_draw(canvas, area, &view);
}

const hc_screen_spec HC_SHOP_SCREEN = {
    "Shop", fill, draw_pack, .pick = pick, .back = HC_SCREEN_BOARD, .nested = true, .shade = 0.4f};
