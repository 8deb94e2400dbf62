/* What lasts between runs: a crew's progress, the jobs that it is offered, its pay, and the
 * shop. All of it is plain data, and nothing here needs destroying. docs/contracts.md has the rules. */
#ifndef HC_GAME_CAMPAIGN_CAMPAIGN_H
#define HC_GAME_CAMPAIGN_CAMPAIGN_H

#include "base/text.h"
#include "hullcast/world.h"

enum { HC_MAX_CREDITS = 9999999, HC_MAX_CONTRACTS = 999999, HC_MAX_RECEIPTS = 32, HC_PROGRESS_VERSION = 3 };

/* Totals over the contracts won on the way to the ending, which follows from them. */
typedef struct hc_conduct {
    int32_t contracts, unseen; /* the second counts those in which the crew was never seen */
    int32_t fooled, wrecked, alarms;
} hc_conduct;

typedef struct hc_progress {
    uint32_t seed; /* of the campaign */
    int32_t credits;
    int32_t won, lost; /* contracts */
    bool trained;      /* the first contract is won or skipped */
    int32_t step;      /* in the arc (arc.h) */
    int32_t briefed;   /* how many of its briefings have been shown */
    hc_conduct conduct;
    hc_pack pack; /* start each run with it; it always holds a gun and rounds */
    /* The ids of the latest co-op runs that were settled and jobs that were paid, newest first and then
     * zeros. */
    uint64_t receipts[HC_MAX_RECEIPTS];
} hc_progress;

hc_progress hc_progress_new(uint64_t host_seed);

bool hc_progress_has_receipt(const hc_progress *progress, uint64_t id);

/* Reads any version up to HC_PROGRESS_VERSION. A failure leaves `progress` as it was. */
bool hc_progress_read(hc_progress *progress, hc_span text, hc_error *error);
/* The caller frees it. */
char *hc_progress_text(const hc_progress *progress, hc_error *error);

/* The board. */

enum { HC_BOARD_JOBS = HC_OBJECTIVE_COUNT };

typedef struct hc_job {
    char level[32]; /* for hc_level_builtin */
    char ship[32];
    const char *title, *about; /* the objective in a few words, and in one line */
    hc_objective objective;
    int risk; /* the difficulty to play it at */
    int pay;
    uint64_t receipt; /* a career that holds it has been paid for this job */
    bool training, is_last;
} hc_job;

/* The contract that a built-in level would be at a difficulty. False for one that is never a contract. */
bool hc_job_of_level(const char *level, int risk, hc_job *job);

typedef struct hc_board {
    hc_job jobs[HC_BOARD_JOBS];
} hc_board;

/* One job of each objective, the safest first. Training takes the first place until the crew is trained,
 * and the last ship does at the end of the arc. Only settling a contract changes the board; shopping does
 * not. */
hc_board hc_board_of(const hc_progress *progress);

/* Pay. */

enum { HC_MAX_PAY_LINES = 12, HC_MAX_STOCK = 9999 /* of one kind of gear, in a run's result */ };

typedef struct hc_pay_line {
    char label[40];
    int credits; /* negative for a loss, and 0 for a remark */
    int most;    /* that a bonus could have been; otherwise 0 */
} hc_pay_line;

typedef struct hc_payslip {
    int line_count; /* at least 1 */
    hc_pay_line lines[HC_MAX_PAY_LINES];
    int total;       /* their sum, never negative */
    char advice[80]; /* a sentence on what would have paid most on top, or empty */
} hc_payslip;

/* A count above 1 follows the label. A cost takes no more than the total so far. */
hc_pay_line *hc_payslip_add(hc_payslip *slip, const char *label, int count, int credits);

/* What a job pays if it is won with this tally, and so much salvage in the pack. */
hc_payslip hc_earnings(const hc_job *job, const hc_tally *tally, int salvage);
/* The same with no bonus for stealth or tricks, for a crew whose people left the job to its pilots. */
hc_payslip hc_idle_earnings(const hc_job *job, const hc_tally *tally, int salvage);

typedef struct hc_run_result {
    hc_tally tally; /* any outcome but a win is a loss, a run given up too */
    hc_pack taken;  /* aboard, at the start */
    hc_pack pack;   /* at the end */
    bool practice;  /* the player had help: nothing is earned or changed */
    bool was_away;  /* the player had dropped out when it ended, so a loss does not count */
    bool was_idle;  /* the crew's people left a win to its pilots */
    uint64_t id;    /* a co-op run's, which is settled only once; otherwise 0 */
} hc_run_result;

/* Counts in another window's body from the same run. The packs are then sums, which no pack need hold. */
void hc_run_result_add(hc_run_result *result, const hc_run_result *other);

/* The career may have changed since the run began, so its pack changes by the difference between the run's
 * two. A run that is already settled changes nothing, and gives the pay that it earned. A job is paid once.
 */
hc_payslip hc_settle(hc_progress *progress, const hc_job *job, const hc_run_result *result);

/* The shop. */

enum { HC_OFFER_COUNT = 15 };

typedef struct hc_offer {
    const char *title, *about;
    hc_gear gear; /* `count` of it; or, if that is 0, */
    int count;
    int cells;         /* a larger pack, of this many */
    int price, resale; /* a resale of 0: the shop does not buy it back */
    int step;          /* of the arc, from which it is on sale */
} hc_offer;

/* `index` is from 0 to below HC_OFFER_COUNT, here and in what follows. */
hc_offer hc_shop_offer(int index);
/* For gear that a career keeps, which is all but salvage and the core. */
hc_offer hc_shop_offer_of(hc_gear gear);

typedef enum hc_deal {
    HC_DEAL_DONE,
    HC_DEAL_NO_MONEY,
    HC_DEAL_NO_ROOM,
    HC_DEAL_OWNED,
    HC_DEAL_NOT_YET,
    HC_DEAL_NONE_TO_SELL,
    HC_DEAL_LAST_GUN,
    HC_DEAL_LAST_ROUNDS,
    HC_DEAL_NO_RESALE,
} hc_deal;

/* A refusal changes nothing. To learn what would happen, pass a copy. */
hc_deal hc_shop_buy(hc_progress *progress, int index);
hc_deal hc_shop_sell(hc_progress *progress, int index);

/* A few plain words; empty for HC_DEAL_DONE. */
const char *hc_deal_reason(hc_deal deal);

#endif
