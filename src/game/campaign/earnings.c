/* What a win earns, line by line, and what would have earned more. */
#include <stdio.h>

#include "base/maths.h"
#include "engine/kinds/kinds.h"
#include "game/campaign/campaign.h"

enum { SECRET_BONUS = 50, UNSEEN_PERCENT = 60, UNSEEN_DATA_PERCENT = 90 };

/* The percentage of the stealth bonus that is left, by times seen. */
static const int BONUS_LEFT[] = {100, 60, 45, 30, 15, 0};

/* Each is a percentage of the contract, for so many at most. */
typedef struct pay_rate {
    const char *label;
    int percent, most;
} pay_rate;

static const pay_rate FOOLED = {"Fooled", 8, 5}, ALARMS = {"Alarm", -10, 3},
                      WRECKED = {"Guard wrecked", -3, 8}, SURVIVORS_LOST = {"Survivor lost", -25, 4};

hc_pay_line *hc_payslip_add(hc_payslip *slip, const char *label, int count, int credits) {
    hc_pay_line *line = &slip->lines[slip->line_count++];
    snprintf(line->label, sizeof line->label, count > 1 ? "%s x %d" : "%s", label, count);
    line->credits = hc_maxi(credits, -slip->total);
    slip->total += line->credits;
    return line;
}

static int at_rate(const hc_job *job, pay_rate rate, int count) {
    return job->pay * rate.percent * hc_mini(count, rate.most) / 100;
}

/* Returns what it cost. */
static int add_cost(hc_payslip *slip, const hc_job *job, pay_rate rate, int count) {
    return count > 0 ? -hc_payslip_add(slip, rate.label, count, at_rate(job, rate, count))->credits : 0;
}

/* Returns what was missed of it. */
static int add_bonus(hc_payslip *slip, const char *label, int count, int credits, int most) {
    hc_payslip_add(slip, label, count, credits)->most = most;
    return most - credits;
}

static int add_stealth(hc_payslip *slip, const hc_job *job, int seen) {
    int most = job->pay * (job->objective == HC_OBJECTIVE_DATA ? UNSEEN_DATA_PERCENT : UNSEEN_PERCENT) / 100;
    return add_bonus(slip,
                     seen > 1 ? "Seen"
                     : seen   ? "Seen once"
                              : "Never seen",
                     seen, most * BONUS_LEFT[hc_mini(seen, HC_COUNT(BONUS_LEFT) - 1)] / 100, most);
}

/* Of several, the one that was worth most. */
static void advise(hc_payslip *slip, int *greatest, int missed, const char *how) {
    if (missed <= *greatest) return;
    *greatest = missed;
    snprintf(slip->advice, sizeof slip->advice, "%s for %d more.", how, missed);
}

static void add_costs_and_finds(hc_payslip *slip, int *greatest, const hc_job *job, const hc_tally *tally,
                                int salvage) {
    advise(slip, greatest, add_cost(slip, job, ALARMS, tally->alarms), "Keep the guards from the panels");
    advise(slip, greatest, add_cost(slip, job, WRECKED, tally->kills), "Leave the guards standing");
    advise(slip, greatest, add_cost(slip, job, SURVIVORS_LOST, tally->survivors_lost),
           "Bring every survivor out");
    if (salvage > 0)
        hc_payslip_add(slip, "Salvage sold", salvage,
                       salvage * hc_gear_kind(&HC_DEFAULT_KINDS, HC_GEAR_SALVAGE)->price);
    if (tally->secrets_found > 0)
        hc_payslip_add(slip, "Secret found", tally->secrets_found, tally->secrets_found * SECRET_BONUS);
}

hc_payslip hc_earnings(const hc_job *job, const hc_tally *tally, int salvage) {
    hc_payslip slip = {0};
    int greatest = 0;
    hc_payslip_add(&slip, "Contract", 1, job->pay);
    advise(&slip, &greatest, add_stealth(&slip, job, tally->times_seen), "Keep out of the guards' sight");
    advise(&slip, &greatest,
           add_bonus(&slip,
                     tally->fooled > 1 ? FOOLED.label
                     : tally->fooled   ? "One fooled"
                                       : "None fooled",
                     tally->fooled, at_rate(job, FOOLED, tally->fooled), at_rate(job, FOOLED, FOOLED.most)),
           "Fool five guards with a noisemaker or a decoy");
    add_costs_and_finds(&slip, &greatest, job, tally, salvage);
    return slip;
}

hc_payslip hc_idle_earnings(const hc_job *job, const hc_tally *tally, int salvage) {
    hc_payslip slip = {0};
    int greatest = 0;
    hc_payslip_add(&slip, "Contract", 1, job->pay);
    hc_payslip_add(&slip, "Left to the pilots", 1, 0);
    add_costs_and_finds(&slip, &greatest, job, tally, salvage);
    snprintf(slip.advice, sizeof slip.advice, "Go in with the pilots to earn bonuses.");
    return slip;
}
