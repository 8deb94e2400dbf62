/* A new crew, and what each run does to its progress. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "engine/kinds/kinds.h"
#include "game/campaign/campaign.h"
#include "game/campaign/loadout.h"

enum { SECRET_BONUS = 50 };
enum { UNSEEN_DATA_PERCENT = 60, UNSEEN_PERCENT = 20, SURVIVOR_LOST_PERCENT = 25 }; /* of the contract */

hc_progress hc_progress_new(uint64_t host_seed) {
    hc_progress progress = {.seed = (uint32_t)(hc_scramble(host_seed) >> 32), .pack = hc_pack_usual()};
    hc_pack_add(&progress.pack, HC_GEAR_NOISEMAKER, 1);
    return progress;
}

static void add_line(hc_payslip *slip, const char *label, int count, int credits) {
    hc_pay_line *line = &slip->lines[slip->line_count++];
    snprintf(line->label, sizeof line->label, count > 1 ? "%s x %d" : "%s", label, count);
    line->credits = credits;
    slip->total += credits;
}

static void add_each(hc_payslip *slip, const char *label, int count, int credits_each) {
    if (count > 0) add_line(slip, label, count, count * credits_each);
}

static void add_remark(hc_payslip *slip, const char *label) { add_line(slip, label, 1, 0); }

static void add_earnings(hc_payslip *slip, const hc_job *job, const hc_run_result *result) {
    const hc_tally *tally = &result->tally;
    int unseen_percent = job->objective == HC_OBJECTIVE_DATA ? UNSEEN_DATA_PERCENT : UNSEEN_PERCENT;
    add_line(slip, "Contract", 1, job->pay);
    if (tally->survivors_lost > 0) {
        int percent = hc_mini(tally->survivors_lost * SURVIVOR_LOST_PERCENT, 100);
        add_line(slip, "Survivor lost", tally->survivors_lost, -job->pay * percent / 100);
    }
    if (tally->times_seen == 0) add_line(slip, "Never seen", 1, job->pay * unseen_percent / 100);
    add_each(slip, "Salvage sold", result->pack.counts[HC_GEAR_SALVAGE],
             hc_gear_kind(&HC_DEFAULT_KINDS, HC_GEAR_SALVAGE)->price);
    add_each(slip, "Secret found", tally->secrets_found, SECRET_BONUS);
}

/* Rounds count as one stock, loose or loaded. */
static int stock_of(const hc_pack *pack, hc_gear gear) {
    return gear == HC_GEAR_AMMO ? hc_loadout_rounds(pack) : pack->counts[gear];
}

static void add_stocks(hc_pack *sum, const hc_pack *pack) {
    for (hc_gear gear = 0; gear < HC_GEAR_COUNT; gear++)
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
    static const hc_gear DEAREST_FIRST[] = {HC_GEAR_SHOTGUN, HC_GEAR_PISTOL,     HC_GEAR_RIFLE,
                                            HC_GEAR_MEDKIT,  HC_GEAR_NOISEMAKER, HC_GEAR_AMMO};
    _Static_assert(HC_COUNT(DEAREST_FIRST) == HC_GEAR_SALVAGE, "a career keeps each of these");
    hc_pack merged = {.cells = now->cells};
    int refund = 0, debt = 0;
    for (int i = 0; i < HC_COUNT(DEAREST_FIRST); i++) {
        hc_gear gear = DEAREST_FIRST[i];
        hc_offer offer = hc_shop_offer_of(gear);
        int stock = stock_of(now, gear) + stock_of(&result->pack, gear) - stock_of(&result->taken, gear);
        if (stock <= 0) {
            debt -= stock * offer.resale / offer.count;
            continue;
        }
        int packed = gear == HC_GEAR_AMMO ? pack_rounds(&merged, &result->pack, stock)
                                          : hc_pack_add(&merged, gear, stock);
        refund += (stock - packed) * offer.price / offer.count;
    }
    if (refund) add_line(slip, "No room: refunded", 1, refund);
    if (debt) add_line(slip, "Gear spent twice", 1, -hc_mini(debt, slip->total));
    return merged;
}

static void bring_home(hc_progress *progress, hc_payslip *slip, const hc_run_result *result) {
    hc_pack pack = merge_packs(&progress->pack, result, slip);
    const char *issued = hc_loadout_guns(&pack) ? "Rounds topped up" : "Spare rifle issued";
    if (hc_loadout_top_up(&pack)) add_remark(slip, issued);
    hc_loadout_reload(&pack);
    progress->pack = pack;
}

/* False if the run has a receipt already. */
static bool add_receipt(hc_progress *progress, uint64_t id) {
    if (!id) return true;
    for (int i = 0; i < HC_MAX_RECEIPTS; i++)
        if (progress->receipts[i] == id) return false;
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
    add_earnings(&slip, job, result);
    if (!add_receipt(progress, result->id)) {
        add_remark(&slip, "Already in your career");
        return slip;
    }
    bring_home(progress, &slip, result);
    if (result->was_away) add_remark(&slip, "Won while you were away");
    progress->trained |= job->training;
    progress->won = hc_mini(progress->won + 1, HC_MAX_CONTRACTS);
    progress->credits = hc_mini(progress->credits + slip.total, HC_MAX_CREDITS);
    return slip;
}
