/* Starts, finds again and settles a contract. */
#include "game/session/contract.h"

#include <string.h>

#include "base/assert.h"
#include "game/session/career.h"

static bool start_job(hc_session *session, const hc_job *job) {
    hc_save_follow(&session->career);
    hc_run_desc desc = {HC_GAME_MODE_CONTRACT, HC_RUN_PHASE_PLAYING, .difficulty = job->risk,
                        .pack = &session->career.progress.pack};
    if (!hc_session_start_builtin(session, desc, job->level, &session->contract.ship)) return false;
    session->piloted = false;
    session->contract.starting_pack = session->run.opening.pack;
    return true;
}

static void take_from_board(hc_session *session, const hc_job *job, int board_number) {
    session->contract.board_number = board_number;
    if (!start_job(session, job)) return;
    hc_career_ensure_stored(session);
    session->contract.job = *job;
    session->contract.fulfilled = false;
}

void hc_contract_take(hc_session *session, const hc_job *job) {
    take_from_board(session, job, session->career.progress.lost + 1);
}

static bool find_on_board(const hc_session *session, const char *level, int risk, int losses, hc_job *found) {
    hc_progress progress = session->career.progress;
    if (losses < 0 || losses > progress.lost) return false;
    progress.lost = losses;
    hc_board board = hc_board_of(&progress);
    for (const hc_job *job = board.jobs; job < board.jobs + HC_BOARD_JOBS; job++) {
        if (strcmp(job->level, level) != 0 || job->risk != risk) continue;
        *found = *job;
        return true;
    }
    return false;
}

int hc_contract_offer_training(hc_session *session) {
    const hc_progress *progress = &session->career.progress;
    hc_board board = hc_board_of(progress);
    for (int i = 0; i < session->levels.count && board.jobs->training && !progress->won; i++) {
        if (strcmp(session->levels.entries[i].name, board.jobs->level) != 0) continue;
        session->contract.offers_training = true;
        return i;
    }
    return 0;
}

/* A job that was lost can be tried again until a contract is won, and a win changes every board. */
int hc_contract_find(const hc_session *session, hc_job *job) {
    int losses = session->career.progress.lost, last_board = session->contract.board_number;
    const char *level = hc_session_level(session)->name;
    int risk = hc_session_difficulty(session);
    if (!hc_level_is_builtin(level)) return 0;
    hc_board board = hc_board_of(&session->career.progress);
    if (session->contract.offers_training && board.jobs->training && strcmp(level, board.jobs->level) == 0)
        risk = board.jobs->risk;
    if (find_on_board(session, level, risk, losses, job)) return losses + 1;
    return find_on_board(session, level, risk, last_board - 1, job) ? last_board : 0;
}

bool hc_contract_take_again(hc_session *session, const char *level, int risk, int board_number) {
    hc_job job;
    hc_save_follow(&session->career);
    if (!hc_job_of_level(level, risk, &job) ||
        hc_progress_has_receipt(&session->career.progress, job.receipt))
        return false;
    take_from_board(session, &job, board_number);
    return true;
}

bool hc_contract_resume(hc_session *session) {
    hc_job job;
    int board_number = hc_contract_find(session, &job);
    if (board_number) take_from_board(session, &job, board_number);
    return board_number != 0;
}

void hc_contract_restart(hc_session *session) {
    HC_ASSERT(session->mode == HC_GAME_MODE_CONTRACT);
    if (start_job(session, &session->contract.job)) session->run.practice = session->contract.fulfilled;
}

hc_payslip hc_contract_standing(const hc_session *session) {
    hc_tally tally = hc_world_tally(session->run.world);
    return hc_earnings(&session->contract.job, &tally,
                       session->run.current->hud.pack.counts[HC_GEAR_SALVAGE]);
}

void hc_contract_note_change(hc_session *session, const hc_payslip *before) {
    enum { SHOWN_TICKS = 5 * HC_TICK_RATE };
    hc_payslip now = hc_contract_standing(session);
    int change = now.total - before->total, line = 0;
    while (line < now.line_count && now.lines[line].credits == before->lines[line].credits) line++;
    /* Salvage that is dropped takes its line away. */
    if (!change || line == now.line_count || now.line_count < before->line_count) return;
    hc_message *note = &session->run.messages.pay_change;
    *note = (hc_message){.color = change > 0 ? HC_MINT : HC_ALARM, .ticks_left = SHOWN_TICKS};
    hc_format(note->text, sizeof note->text, "%s: %s%d", now.lines[line].label, change > 0 ? "+" : "",
              change);
}

void hc_contract_settle(hc_session *session) {
    HC_ASSERT(session->mode == HC_GAME_MODE_CONTRACT);
    hc_contract *contract = &session->contract;
    const hc_run *run = &session->run;
    if (contract->settled) return;
    hc_run_result result = {hc_world_tally(run->world), contract->starting_pack,
                            hc_world_pack(run->world, run->player), .practice = run->practice};
    contract->payslip = hc_settle(hc_save_begin(&session->career), &contract->job, &result);
    hc_career_commit(session);
    contract->settled = true;
    contract->fulfilled |= result.tally.outcome == HC_OUTCOME_WON && !result.practice;
}
