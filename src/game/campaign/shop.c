/* Buying and selling between contracts. A deal is made whole or not at all. */
#include "base/error.h"
#include "base/maths.h"
#include "engine/kinds/kinds.h"
#include "game/campaign/arc.h"
#include "game/campaign/loadout.h"

/* Gear is sold at its kind's price: rounds by the stack, and the rest singly. What the arc brings in comes
 * last, in its order. */
static const hc_offer OFFERS[] = {
    {.gear = HC_GEAR_PISTOL},
    {.gear = HC_GEAR_SHOTGUN},
    {.gear = HC_GEAR_RIFLE},
    {.gear = HC_GEAR_AMMO},
    {.gear = HC_GEAR_MEDKIT},
    {.gear = HC_GEAR_NOISEMAKER},
    {"Field pack", "Holds 18 cells: room for a second gun and the core.", .cells = 18, .price = 380},
    {"Hauler's pack", "Holds 24 cells: every gun, and salvage too.", .cells = HC_MAX_PACK_CELLS,
     .price = 1500},
    {.gear = HC_GEAR_TAP},
    {.gear = HC_GEAR_DECOY},
    {.gear = HC_GEAR_SPOOF},
    {.gear = HC_GEAR_BOOTS},
    {.gear = HC_GEAR_CLOAK},
    {.gear = HC_GEAR_AMPLIFIER},
    {.gear = HC_GEAR_PLATING},
};

_Static_assert(HC_COUNT(OFFERS) == HC_OFFER_COUNT, "every offer has a row");

hc_offer hc_shop_offer(int index) {
    hc_offer offer = OFFERS[index];
    if (offer.cells) return offer;
    const hc_kind *kind = hc_gear_kind(&HC_DEFAULT_KINDS, (int)offer.gear);
    offer.title = *kind->sold_as ? kind->sold_as : kind->title;
    offer.about = kind->about;
    offer.count = offer.gear == HC_GEAR_AMMO ? kind->stack : 1;
    offer.price = kind->price;
    offer.resale = kind->role == HC_ROLE_UPGRADE ? 0 : offer.price / 2;
    offer.step = hc_gear_step(offer.gear);
    return offer;
}

hc_offer hc_shop_offer_of(hc_gear gear) {
    int index = 0;
    while (OFFERS[index].gear != gear) index++;
    return hc_shop_offer(index);
}

static bool is_gun(hc_offer offer) { return offer.count && hc_gear_about(offer.gear)->magazine; }

static hc_deal put_in(hc_pack *pack, hc_offer offer) {
    if (offer.count == 0) {
        if (pack->cells >= offer.cells) return HC_DEAL_OWNED;
        pack->cells = (uint16_t)offer.cells;
        return HC_DEAL_DONE;
    }
    if ((is_gun(offer) || !offer.resale) && pack->counts[offer.gear]) return HC_DEAL_OWNED;
    pack->counts[offer.gear] = (uint16_t)(pack->counts[offer.gear] + offer.count);
    hc_loadout_reload(pack);
    return hc_pack_is_valid(pack) ? HC_DEAL_DONE : HC_DEAL_NO_ROOM;
}

/* A gun is sold empty. Its rounds fit in the room that it leaves. */
static hc_deal take_out(hc_pack *pack, hc_offer offer) {
    if (offer.resale == 0) return HC_DEAL_NO_RESALE;
    if (pack->counts[offer.gear] < offer.count) return HC_DEAL_NONE_TO_SELL;
    pack->counts[offer.gear] = (uint16_t)(pack->counts[offer.gear] - offer.count);
    if (is_gun(offer)) {
        hc_pack_add(pack, HC_GEAR_AMMO, pack->loaded[offer.gear]);
        pack->loaded[offer.gear] = 0;
    }
    if (hc_loadout_guns(pack) == 0) return HC_DEAL_LAST_GUN;
    if (offer.gear == HC_GEAR_AMMO && hc_loadout_rounds(pack) < HC_LEAST_ROUNDS) return HC_DEAL_LAST_ROUNDS;
    return HC_DEAL_DONE;
}

static hc_deal trade(hc_progress *progress, hc_offer offer, hc_deal (*change)(hc_pack *, hc_offer),
                     int credits) {
    hc_pack pack = progress->pack;
    hc_deal deal = change(&pack, offer);
    if (deal != HC_DEAL_DONE) return deal;
    if (progress->credits + credits < 0) return HC_DEAL_NO_MONEY;
    progress->credits = hc_mini(progress->credits + credits, HC_MAX_CREDITS);
    progress->pack = pack;
    return HC_DEAL_DONE;
}

hc_deal hc_shop_buy(hc_progress *progress, int index) {
    hc_offer offer = hc_shop_offer(index);
    if (progress->step < offer.step) return HC_DEAL_NOT_YET;
    return trade(progress, offer, put_in, -offer.price);
}

hc_deal hc_shop_sell(hc_progress *progress, int index) {
    hc_offer offer = hc_shop_offer(index);
    return trade(progress, offer, take_out, offer.resale);
}

const char *hc_deal_reason(hc_deal deal) {
    static const char *const REASONS[] = {
        [HC_DEAL_DONE] = "",
        [HC_DEAL_NO_MONEY] = "Not enough credits",
        [HC_DEAL_NO_ROOM] = "No room in your pack",
        [HC_DEAL_OWNED] = "Already owned",
        [HC_DEAL_NOT_YET] = "Not on sale yet: win more contracts",
        [HC_DEAL_NONE_TO_SELL] = "Not enough to sell",
        [HC_DEAL_LAST_GUN] = "You need one gun",
        [HC_DEAL_LAST_ROUNDS] = "You need those rounds",
        [HC_DEAL_NO_RESALE] = "That is not bought back",
    };
    return REASONS[deal];
}
