/* A new crew, and what each run does to its progress. */
#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "game/campaign/arc.h"
#include "game/campaign/loadout.h"

hc_progress hc_progress_new(uint64_t host_seed) {
    hc_progress progress = {.seed = (uint32_t)(hc_scramble(host_seed) >> 32), .pack = hc_pack_usual()};
    hc_pack_add(&progress.pack, HC_GEAR_NOISEMAKER, 1);
    return progress;
}

static void add_remark(hc_payslip *slip, const char *label) { hc_payslip_add(slip, label, 1, 0); }

/* Rounds count as one stock, loose or loaded. */
static int stock_of(const hc_pack *pack, hc_gear gear) {
    return gear == HC_GEAR_AMMO ? hc_loadout_rounds(pack) : pack->counts[gear];
}

static void add_stocks(hc_pack *sum, const hc_pack *pack) {
    for (hc_gear gear = 0; gear < HC_GEAR_END; gear = hc_gear_after(gear))
        sum->counts[gear] = (uint16_t)hc_mini(sum->counts[gear] + stock_of(pack, gear), HC_MAX_STOCK);
}

void hc_run_result_add(hc_run_result *result, const hc_run_result *other) {
    add_stocks(&result->taken, &other->taken);
    add_stocks(&result->pack, &other->pack);
    result->was_away &= other->was_away;
}

static int pack_rounds(hc_pack *pack, const hc_pack *home, int rounds) {
    int left = rounds;
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) {
        pack->loaded[gun] = (uint16_t)(pack->counts[gun] ? hc_mini(home->loaded[gun], left) : 0);
        left -= pack->loaded[gun];
    }
    /* Magazines take no room, so they are filled before the rest is measured. */
    pack->counts[HC_GEAR_AMMO] = (uint16_t)left;
    hc_loadout_reload(pack);
    left = pack->counts[HC_GEAR_AMMO];
    pack->counts[HC_GEAR_AMMO] = 0;
    return rounds - left + hc_pack_add(pack, HC_GEAR_AMMO, left);
}

/* A three-way merge. What no longer fits is refunded at the shop's price, and what was both sold and used up
 * is paid back at the price that it fetched. */
static hc_pack merge_packs(const hc_pack *now, const hc_run_result *result, hc_payslip *slip) {
    hc_pack merged = {.cells = now->cells};
    int refund = 0, debt = 0;
    for (int i = 0; i < HC_KEPT_GEAR_COUNT; i++) {
        hc_gear gear = HC_KEPT_GEAR[i];
        hc_offer offer = hc_shop_offer_of(gear);
        int stock = stock_of(now, gear) + stock_of(&result->pack, gear) - stock_of(&result->taken, gear);
        if (stock <= 0) {
            debt -= stock * (offer.price / 2) / offer.count;
            continue;
        }
        int packed = gear == HC_GEAR_AMMO ? pack_rounds(&merged, &result->pack, stock)
                                          : hc_pack_add(&merged, gear, stock);
        refund += (stock - packed) * offer.price / offer.count;
    }
    if (refund) hc_payslip_add(slip, "No room: refunded", 1, refund);
    if (debt) hc_payslip_add(slip, "Gear spent twice", 1, -debt);
    return merged;
}

static void bring_home(hc_progress *progress, hc_payslip *slip, const hc_run_result *result) {
    hc_pack pack = merge_packs(&progress->pack, result, slip);
    const char *issued = hc_loadout_guns(&pack) ? "Rounds topped up" : "Spare rifle issued";
    if (hc_loadout_top_up(&pack)) add_remark(slip, issued);
    hc_loadout_reload(&pack);
    progress->pack = pack;
}

bool hc_progress_has_receipt(const hc_progress *progress, uint64_t id) {
    for (int i = 0; id && i < HC_MAX_RECEIPTS; i++)
        if (progress->receipts[i] == id) return true;
    return false;
}

/* False if it has that receipt already. */
static bool add_receipt(hc_progress *progress, uint64_t id) {
    if (!id) return true;
    if (hc_progress_has_receipt(progress, id)) return false;
    memmove(progress->receipts + 1, progress->receipts, sizeof progress->receipts - sizeof id);
    progress->receipts[0] = id;
    return true;
}

hc_payslip hc_settle(hc_progress *progress, const hc_job *job, const hc_run_result *result) {
    hc_payslip slip = {0};
    if (result->practice) {
        add_remark(&slip, "Practice run: no pay");
        return slip;
    }
    if (result->tally.outcome != HC_OUTCOME_WON) {
        if (!result->was_away && add_receipt(progress, result->id))
            progress->lost = hc_mini(progress->lost + 1, HC_MAX_CONTRACTS);
        add_remark(&slip, result->was_away ? "Lost while you were away" : "Contract lost: no pay");
        add_remark(&slip, "Your gear is returned");
        return slip;
    }
    /* A co-op host has a board of its own, so there it is the run that is paid once. */
    if (!result->id && !add_receipt(progress, job->receipt)) {
        add_remark(&slip, "This job was already paid");
        return slip;
    }
    int salvage = result->pack.counts[HC_GEAR_SALVAGE];
    slip = result->was_idle ? hc_idle_earnings(job, &result->tally, salvage)
                            : hc_earnings(job, &result->tally, salvage);
    if (!add_receipt(progress, result->id)) {
        add_remark(&slip, "Already in your career");
        return slip;
    }
    bring_home(progress, &slip, result);
    if (result->was_away) add_remark(&slip, "Won while you were away");
    progress->trained |= job->training;
    hc_arc_advance(progress, job, &result->tally);
    progress->won = hc_mini(progress->won + 1, HC_MAX_CONTRACTS);
    progress->credits = hc_mini(progress->credits + slip.total, HC_MAX_CREDITS);
    return slip;
}
