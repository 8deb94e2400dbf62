#include "game/session/episode.h"

#include "base/maths.h"

enum { FIRST_LIVES = 3, MOST_LIVES = 9 };

void hc_episode_begin(hc_episode *episode, const hc_world *world) {
    episode->kit = hc_world_carry(world, 0);
    episode->arrival = (hc_arrival){episode->arrival.floor, episode->kit, FIRST_LIVES};
}

int hc_episode_lives(const hc_episode *episode, const hc_world *world) {
    hc_tally tally = hc_world_tally(world);
    return hc_mini(episode->arrival.lives + tally.lives_won, MOST_LIVES) - (tally.outcome == HC_OUTCOME_DIED);
}

static hc_arrival after_win(const hc_episode *episode, const hc_world *world) {
    const hc_wolf3d_floor *floor = episode->arrival.floor;
    hc_tally tally = hc_world_tally(world);
    hc_carry carry = hc_world_carry(world, 0);
    int lives = hc_episode_lives(episode, world) - carry.score / HC_POINTS_A_LIFE;
    carry.score += hc_wolf3d_judge(floor, &tally).bonus;
    return (hc_arrival){hc_wolf3d_next(episode->data, floor, tally.secret_way), carry,
                        hc_mini(lives + carry.score / HC_POINTS_A_LIFE, MOST_LIVES)};
}

/* The floor's points go with the life, since its treasure comes back. */
static hc_arrival after_death(const hc_episode *episode, const hc_world *world) {
    int lives = hc_episode_lives(episode, world);
    hc_carry carry = episode->kit;
    carry.score = episode->arrival.carry.score;
    return (hc_arrival){lives > 0 ? episode->arrival.floor : NULL, carry, lives};
}

hc_arrival hc_episode_sequel(const hc_episode *episode, const hc_world *world) {
    switch (hc_world_tally(world).outcome) {
    case HC_OUTCOME_WON: return after_win(episode, world);
    case HC_OUTCOME_DIED: return after_death(episode, world);
    default: return episode->arrival;
    }
}
