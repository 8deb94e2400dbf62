/* Picks the headline for a run that has ended. */
#include "game/screens/verdict.h"

#include <string.h>

#include "game/hud/titles.h"
#include "game/session/episode.h"
#include "game/ui/theme.h"
#include "hullcast/entity.h"

static hc_verdict verdict_on_floor(const hc_session *session, bool won, hc_color red) {
    bool goes_on = hc_episode_next(session).floor != NULL;
    if (won) return (hc_verdict){goes_on ? "FLOOR DONE" : "EPISODE WON", HC_MINT};
    return (hc_verdict){goes_on ? "YOU DIED" : "GAME OVER", red};
}

static hc_phrase fallback_reason(const hc_session *session) {
    const hc_planner_view *plans = hc_run_plans(&session->run);
    if (!plans || !plans->stats || !plans->follower_ticks) return (hc_phrase){0};
    return hc_phrase_of("The wall follower took over from the model: %.140s", plans->stats->fallback);
}

static hc_phrase cause_of_death(const hc_run *run) {
    hc_entity_info killer;
    if (hc_world_tally(run->world).outcome != HC_OUTCOME_DIED ||
        !hc_world_entity(run->world, run->killer, &killer))
        return (hc_phrase){0};
    if (killer.type != HC_ENTITY_ENEMY) return hc_phrase_of("Killed by a blast.");
    const hc_kinds *kinds = hc_world_kinds(run->world);
    const hc_kind *kind = &kinds->list[hc_kinds_find(kinds, hc_span_of(killer.kind))];
    const hc_journal *journal = hc_run_journal(run);
    bool was_called = journal && killer.guard != HC_NOBODY &&
                      killer.guard < hc_journal_guard_count(journal) &&
                      hc_journal_is_reserve(journal, killer.guard);
    const char *article = kind->boss && kind->noun == kind->title ? ""
                          : strchr("aeiouAEIOU", *kind->noun)     ? "an "
                                                                  : "a ";
    return hc_phrase_of("Killed by %s%s%s.", article, kind->noun,
                        was_called ? " that an alarm had called in" : "");
}

hc_phrase hc_verdict_reason(const hc_session *session) {
    hc_phrase fallback = fallback_reason(session);
    return *fallback.text ? fallback : cause_of_death(&session->run);
}

hc_verdict hc_verdict_of(const hc_session *session) {
    hc_tally tally = hc_world_tally(session->run.world);
    hc_color red = hc_color_mix(HC_ALARM, HC_WHITE, 50);
    if (tally.outcome == HC_OUTCOME_PLAYING) return (hc_verdict){"ABANDONED", red};
    if (*fallback_reason(session).text)
        return (hc_verdict){tally.outcome == HC_OUTCOME_WON ? "FOLLOWER WON" : "FOLLOWER LOST", HC_AMBER};
    if (session->mode == HC_GAME_MODE_EPISODE)
        return verdict_on_floor(session, tally.outcome == HC_OUTCOME_WON, red);
    if (tally.outcome == HC_OUTCOME_WON) return (hc_verdict){"MISSION DONE", HC_MINT};
    if (tally.exploded)
        return (hc_verdict){
            hc_regulator_title(hc_world_kinds(session->run.world)) ? "TIME RAN OUT" : "REACTOR BLEW", red};
    if (tally.outcome != HC_OUTCOME_FAILED) return (hc_verdict){"SIGNAL LOST", red};
    return (hc_verdict){
        tally.survivors && tally.survivors_lost == tally.survivors ? "NO SURVIVORS" : "MISSION LOST", red};
}
