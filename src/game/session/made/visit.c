/* Sets a session's own game aside for a host's, and brings it back. */
#include "game/session/made/visit.h"

#include "game/session/free_play.h"
#include "game/session/made/made_game.h"

void hc_own_play_close(hc_own_play *play) {
    hc_level_list_close(&play->levels);
    hc_made_close(&play->made);
    *play = (hc_own_play){0};
}

bool hc_session_attract(hc_session *session) {
    return session->made.package ? hc_made_attract(session) : hc_free_play_attract(session);
}

static void swap(hc_session *session, hc_own_play *other) {
    hc_own_play own = {session->made, session->levels};
    session->made = other->made;
    session->levels = other->levels;
    *other = own;
    session->context.notice->wording =
        session->made.package ? hc_package_wording(session->made.package) : NULL;
}

/* Afterwards `other` is the one that no run uses. */
static bool switch_to(hc_session *session, hc_own_play *other) {
    swap(session, other);
    if (hc_session_attract(session)) return true;
    swap(session, other);
    return false;
}

bool hc_visit_begin(hc_session *session, hc_package *package) {
    hc_own_play other = {
        .made = {hc_package_retain(package), .progress = {.notice = session->context.notice, .current = -1}}};
    bool began = switch_to(session, &other);
    if (began && !session->is_visiting) session->set_aside = other;
    else hc_own_play_close(&other);
    session->is_visiting |= began;
    return began;
}

bool hc_visit_end(hc_session *session) {
    if (!switch_to(session, &session->set_aside)) return false;
    hc_own_play_close(&session->set_aside);
    session->is_visiting = false;
    return true;
}
