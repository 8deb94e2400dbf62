/* The rules of lives and floors, and starting each floor. */
#include "game/session/episode.h"

#include "base/assert.h"
#include "base/maths.h"

enum { FIRST_LIVES = 3, MOST_LIVES = 9 };

void hc_episode_begin(hc_session *session) {
    hc_episode *episode = &session->episode;
    episode->new_life = hc_world_carry(session->run.world, 0);
    episode->start = (hc_floor_start){episode->start.floor, episode->new_life, FIRST_LIVES};
}

int hc_episode_lives(const hc_session *session) {
    hc_tally tally = hc_world_tally(session->run.world);
    return hc_mini(session->episode.start.lives + tally.lives_won, MOST_LIVES) -
           (tally.outcome == HC_OUTCOME_DIED);
}

static hc_floor_start after_win(const hc_session *session) {
    const hc_wolf3d_floor *floor = session->episode.start.floor;
    hc_tally tally = hc_world_tally(session->run.world);
    hc_carry carry = hc_world_carry(session->run.world, 0);
    int lives = hc_episode_lives(session) - carry.score / HC_POINTS_A_LIFE;
    carry.score += hc_wolf3d_judge(floor, &tally).bonus;
    return (hc_floor_start){hc_wolf3d_next(session->episode.data, floor, tally.secret_way), carry,
                            hc_mini(lives + carry.score / HC_POINTS_A_LIFE, MOST_LIVES)};
}

/* The floor's points go with the life, since its treasure comes back. */
static hc_floor_start after_death(const hc_session *session) {
    const hc_episode *episode = &session->episode;
    int lives = hc_episode_lives(session);
    hc_carry carry = episode->new_life;
    carry.score = episode->start.carry.score;
    return (hc_floor_start){lives > 0 ? episode->start.floor : NULL, carry, lives};
}

hc_floor_start hc_episode_next(const hc_session *session) {
    HC_ASSERT(session->mode == HC_GAME_MODE_EPISODE);
    switch (hc_world_tally(session->run.world).outcome) {
    case HC_OUTCOME_WON: return after_win(session);
    case HC_OUTCOME_DIED: return after_death(session);
    default: return session->episode.start;
    }
}

/* With no lives, the episode starts over from that floor. */
static void enter_floor(hc_session *session, hc_floor_start start) {
    HC_ASSERT(session->mode == HC_GAME_MODE_EPISODE && start.floor);
    hc_error error;
    hc_level *level = hc_wolf3d_level(session->episode.data, start.floor->number, &error);
    hc_run_desc desc = {HC_GAME_MODE_EPISODE, HC_RUN_PHASE_PLAYING, level,
                        .carry = start.lives ? &start.carry : NULL};
    if (!hc_session_start_run(session, desc, &error)) {
        hc_level_destroy(level);
        hc_session_post_start_failure(session, &error);
        return;
    }
    hc_level_list_replace_first(&session->levels, level);
    session->episode.start = start;
    if (!start.lives) hc_episode_begin(session);
    hc_session_post_warnings(session);
}

void hc_episode_start_floor(hc_session *session, const hc_wolf3d_floor *floor) {
    enter_floor(session, (hc_floor_start){.floor = floor});
}

void hc_episode_resume(hc_session *session, const hc_wolf3d_floor *floor, int lives) {
    hc_episode *episode = &session->episode;
    enter_floor(session, (hc_floor_start){floor, episode->new_life, hc_mini(lives, MOST_LIVES)});
    if (session->run.opening.carry.health) episode->start.carry = session->run.opening.carry;
}

void hc_episode_continue(hc_session *session) {
    hc_floor_start next = hc_episode_next(session);
    if (next.floor) enter_floor(session, next);
    else hc_episode_start_floor(session, session->episode.start.floor);
}

void hc_episode_restart(hc_session *session) {
    if (session->run.current->hud.outcome == HC_OUTCOME_DIED) hc_episode_continue(session);
    else enter_floor(session, session->episode.start);
}
