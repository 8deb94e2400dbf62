/* Shopping with, exporting and replacing the career. */
#include "game/session/career.h"

#include <stdlib.h>
#include <string.h>

#include "game/campaign/arc.h"
#include "game/session/recording.h"
#include "game/ui/theme.h"

void hc_career_post_problem(hc_session *session) {
    if (*session->career.message) hc_notice_post(session->context.notice, "%s", session->career.message);
}

void hc_career_commit(hc_session *session) {
    hc_save_commit(&session->career);
    hc_career_post_problem(session);
}

void hc_career_ensure_stored(hc_session *session) {
    if (session->career.stored_hash) return;
    hc_save_begin(&session->career);
    hc_career_commit(session);
}

void hc_career_skip_training(hc_session *session) {
    hc_save_begin(&session->career)->trained = true;
    hc_career_commit(session);
}

static bool has_news(const hc_progress *progress) { return progress->briefed < hc_briefings_due(progress); }

bool hc_career_take_briefing(hc_session *session) {
    if (!has_news(&session->career.progress)) return false;
    hc_progress *progress = hc_save_begin(&session->career);
    bool is_due = has_news(progress);
    progress->briefed += is_due;
    hc_career_commit(session);
    return is_due;
}

hc_deal hc_career_trade(hc_session *session, hc_deal (*trade)(hc_progress *progress, int offer), int offer) {
    hc_deal deal = trade(hc_save_begin(&session->career), offer);
    hc_career_commit(session);
    return deal;
}

void hc_career_export(hc_session *session) {
    const hc_archive *archive = &session->archive;
    char now[HC_TIMESTAMP_SIZE];
    hc_error outcome;
    archive->tell_time(archive->context, now);
    hc_phrase name = hc_dated_file_name("hullcast-career", now, ".txt");
    hc_save_follow(&session->career);
    char *text = hc_progress_text(&session->career.progress, &outcome);
    if (text && archive->keep_career(archive->context, name.text, text, strlen(text), &outcome))
        hc_notice_post(session->context.notice, "Exported: %s", outcome.message);
    else hc_notice_post(session->context.notice, "The career could not be exported: %s.", outcome.message);
    free(text);
}

void hc_career_replace(hc_session *session, const hc_progress *progress) {
    if (hc_save_replace(&session->career, progress))
        hc_notice_post(session->context.notice, "Your career is now: %s.", hc_career_summary(progress).text);
    else hc_notice_post(session->context.notice, "%s", session->career.message);
}

hc_phrase hc_career_summary(const hc_progress *progress) {
    return hc_phrase_of("%s, %d won, %d lost", hc_credits(progress->credits).text, progress->won,
                        progress->lost);
}
