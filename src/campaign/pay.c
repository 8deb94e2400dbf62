/* A new crew, and what each run does to its progress. */
#include <stdio.h>

#include "base/maths.h"
#include "base/random.h"
#include "campaign/campaign.h"
#include "campaign/kit.h"

enum { SALVAGE_PRICE = 60, SECRET_BONUS = 50 };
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
    add_each(slip, "Salvage sold", result->pack.counts[HC_GEAR_SALVAGE], SALVAGE_PRICE);
    add_each(slip, "Secret found", tally->secrets_found, SECRET_BONUS);
}

static void bring_home(hc_progress *progress, hc_payslip *slip, hc_pack pack) {
    pack.counts[HC_GEAR_SALVAGE] = pack.counts[HC_GEAR_CORE] = 0;
    const char *issued = hc_kit_guns(&pack) ? "Rounds topped up" : "Spare rifle issued";
    if (hc_kit_issue(&pack)) add_remark(slip, issued);
    hc_kit_load(&pack);
    progress->pack = pack;
}

hc_payslip hc_settle(hc_progress *progress, const hc_job *job, const hc_run_result *result) {
    hc_payslip slip = {0};
    if (result->practice) {
        add_remark(&slip, "Practice run: no pay");
        return slip;
    }
    bool won = result->tally.outcome == HC_OUTCOME_WON;
    progress->trained = progress->trained || won || !job->training;
    if (!won) {
        progress->lost = hc_mini(progress->lost + 1, HC_MAX_CONTRACTS);
        add_remark(&slip, "Contract lost: no pay");
        add_remark(&slip, "Your gear is returned");
        return slip;
    }
    add_earnings(&slip, job, result);
    bring_home(progress, &slip, result->pack);
    progress->won = hc_mini(progress->won + 1, HC_MAX_CONTRACTS);
    progress->credits = hc_mini(progress->credits + slip.total, HC_MAX_CREDITS);
    return slip;
}
