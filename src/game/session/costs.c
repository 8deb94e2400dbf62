/* The sentences that say what leaving a run, or taking help in it, would cost in each mode. */
#include "game/session/costs.h"

#include "game/session/contract.h"
#include "game/session/episode.h"
#include "game/ui/theme.h"

static const char *const HELP_NAMES[HC_COST_COUNT] = {
    [HC_COST_MAP] = "The full map",
    [HC_COST_BELIEF] = "The belief view",
    [HC_COST_PILOT] = "Letting the pilot play",
    [HC_COST_STILL_ENEMIES] = "Playing with Enemy movement off",
};

static hc_phrase cost_of_help(const hc_session *session, const char *help) {
    if (!hc_session_is_paid(session) || !hc_session_is_under_way(session)) return (hc_phrase){0};
    return hc_phrase_of("%s makes this run practice, and you will not be paid its %s.", help,
                        hc_credits(hc_contract_standing(session).total).text);
}

/* A guest who only closes the game keeps their seat and their pay. */
static hc_phrase cost_to_crew(const hc_session *session, hc_cost cost) {
    const hc_coop *coop = &session->coop;
    bool has_guests =
        hc_lobby_count(&coop->lobby, HC_CONNECTED | 1u << HC_SEAT_AWAY | 1u << HC_SEAT_FETCHING) > 1;
    hc_phrase words = {0};
    if (coop->hosting && (has_guests || coop->lobby.run || coop->lobby.unpaid))
        hc_phrase_append(&words, "You are the host, so the game ends for everyone.");
    if (coop->hosting && coop->lobby.unpaid)
        hc_phrase_append(&words, " Someone who is away has yet to collect their pay, and would lose it.");
    if (!coop->hosting && cost == HC_COST_LEAVE && hc_session_is_under_way(session))
        hc_phrase_append(
            &words,
            hc_session_is_paid(session)
                ? "If the crew wins without you, you are not paid. You keep the gear that you came with."
                : "You give up your seat in this run.");
    return hc_phrase_of("%s", hc_word(session->context.notice->wording, words.text));
}

/* Between floors too, while there is a floor to go on to. */
static hc_phrase cost_to_episode(const hc_session *session, hc_cost cost) {
    bool won = session->run.current->hud.outcome == HC_OUTCOME_WON;
    if (session->phase == HC_RUN_PHASE_ATTRACT || !hc_episode_next(session).floor) return (hc_phrase){0};
    if (cost == HC_COST_LEAVE || cost == HC_COST_QUIT)
        return hc_phrase_of("The episode ends here, and your weapons, score and lives are lost.");
    return hc_phrase_of(
        "%s", won || hc_session_is_under_way(session) ? "All that you did on this floor is lost." : "");
}

/* Its start is stored, so a few seconds of it are not worth a question. */
static hc_phrase cost_to_level(const hc_session *session) {
    enum { LEAST_TICKS = 20 * HC_TICK_RATE };
    if (!hc_session_is_under_way(session) || session->run.ticks < LEAST_TICKS) return (hc_phrase){0};
    return hc_say(session->context.notice->wording, "You will lose what you have done in this level.");
}

static hc_phrase cost_to_run(const hc_session *session, hc_cost cost) {
    bool paid = hc_session_is_paid(session);
    if (!hc_session_is_under_way(session)) return (hc_phrase){0};
    if (paid && cost == HC_COST_ABANDON)
        return hc_phrase_of("This contract counts as lost, and its %s is not paid.",
                            hc_credits(hc_contract_standing(session).total).text);
    return hc_phrase_of("All that you did in this %s is lost.", paid ? "contract" : "run");
}

hc_phrase hc_session_cost(const hc_session *session, hc_cost cost) {
    if (HELP_NAMES[cost]) return cost_of_help(session, HELP_NAMES[cost]);
    if (session->coop.joined) return cost_to_crew(session, cost);
    if (cost == HC_COST_QUIT && hc_session_is_saved(session)) return (hc_phrase){0};
    if (session->piloted && !session->run.played_by_hand) return (hc_phrase){0};
    switch (session->mode) {
    case HC_GAME_MODE_EPISODE: return cost_to_episode(session, cost);
    case HC_GAME_MODE_MADE: return cost_to_level(session);
    case HC_GAME_MODE_FREE_PLAY:
    case HC_GAME_MODE_CONTRACT:
    case HC_GAME_MODE_COOP: break;
    }
    return cost_to_run(session, cost);
}
