/* What the game knows of each floor outside its map: par times, ceilings, and which comes next. */
#include "import/wolf3d/episodes.h"

#include "base/maths.h"

enum { POINTS_A_SECOND = 500, PERFECT_BONUS = 10000, SECRET_FLOOR_BONUS = 15000 };

typedef struct episode {
    int after_secret; /* the floor that the secret one leads back to */
    uint16_t par_seconds[HC_WOLF3D_EPISODE_FLOORS];
    uint8_t ceilings[HC_WOLF3D_EPISODE_FLOORS];
} episode;

// clang-format off
static const episode EPISODES[HC_WOLF3D_MAX_FLOORS / HC_WOLF3D_EPISODE_FLOORS] = {
    {2, { 90, 120, 120, 210, 180, 180, 150, 150}, { 29,  29,  29,  29,  29,  29,  29,  29,  29, 191}},
    {2, { 90, 210, 180, 120, 240, 360,  60, 180}, { 78,  78,  78,  29, 141,  78,  29,  45,  29, 141}},
    {8, { 90,  90, 150, 150, 210, 150, 120, 360}, { 29,  29,  29,  29,  29,  45, 221,  29,  29, 152}},
    {4, {120, 120,  90,  60, 270, 210, 120, 270}, { 29, 157,  45, 221, 221, 157,  45,  77,  29, 221}},
    {6, {150,  90, 150, 150, 240, 180, 270, 210}, {125,  29,  45,  45, 221, 215,  29,  29,  29,  45}},
    {4, {390, 240, 270, 360, 300, 330, 330, 510}, { 29,  29,  29,  29, 221, 221, 125, 221, 221, 221}},
};
// clang-format on

hc_wolf3d_floor hc_wolf_floor_numbered(int number) {
    int episode_index = (number - 1) / HC_WOLF3D_EPISODE_FLOORS,
        floor_index = (number - 1) % HC_WOLF3D_EPISODE_FLOORS;
    return (hc_wolf3d_floor){.number = number,
                             .episode = episode_index + 1,
                             .floor = floor_index + 1,
                             .par_seconds = EPISODES[episode_index].par_seconds[floor_index]};
}

uint8_t hc_wolf_ceiling(const hc_wolf3d_floor *floor) {
    return EPISODES[floor->episode - 1].ceilings[floor->floor - 1];
}

const hc_wolf3d_floor *hc_wolf3d_next(const hc_wolf3d *game, const hc_wolf3d_floor *floor, bool secret_way) {
    int before_episode = floor->number - floor->floor;
    if (floor->floor == HC_WOLF3D_BOSS_FLOOR) return NULL;
    if (floor->floor == HC_WOLF3D_SECRET_FLOOR)
        return hc_wolf3d_find(game, before_episode + EPISODES[floor->episode - 1].after_secret);
    const hc_wolf3d_floor *secret = hc_wolf3d_find(game, before_episode + HC_WOLF3D_SECRET_FLOOR);
    return secret_way && secret ? secret : hc_wolf3d_find(game, floor->number + 1);
}

static int percent(int found, int total) { return total > 0 ? hc_mini(100 * found / total, 100) : 0; }

hc_wolf3d_result hc_wolf3d_judge(const hc_wolf3d_floor *floor, const hc_tally *tally) {
    hc_wolf3d_result result = {
        .seconds = (int)(tally->ticks / HC_TICK_RATE),
        .kill_percent = percent(tally->kills, tally->enemies),
        .secret_percent = percent(tally->secrets_found, tally->secrets),
        .treasure_percent = percent(tally->treasures_found, tally->treasures),
    };
    int perfect = result.kill_percent / 100 + result.secret_percent / 100 + result.treasure_percent / 100;
    if (floor->floor == HC_WOLF3D_SECRET_FLOOR) result.bonus = SECRET_FLOOR_BONUS;
    if (floor->floor < HC_WOLF3D_BOSS_FLOOR)
        result.bonus =
            POINTS_A_SECOND * hc_maxi(floor->par_seconds - result.seconds, 0) + PERFECT_BONUS * perfect;
    return result;
}
