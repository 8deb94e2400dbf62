/* The tally of guards fooled. A contract pays by it, so each guard counts once however often it is tricked,
 * and one that an alarm can call never does. */
#include "engine/sim/sim.h"

/* In cells. Noise goes the long way round, so a guard's error grows with its distance. */
static const float HEARING_ERROR = 0.8f, HEARING_ERROR_A_CELL = 0.3f, CLEAR_OF_PLAYERS = 2;

bool hc_guard_discount(hc_world *world, int index) {
    uint32_t *word = &world->state->counted_guards[index / 32], bit = 1u << index % 32;
    bool is_new = !(*word & bit);
    *word |= bit;
    return is_new;
}

void hc_guard_fool(hc_world *world, int index, hc_trick trick) {
    hc_tally *tally = &world->state->tally;
    if (tally->outcome != HC_OUTCOME_PLAYING || !hc_guard_discount(world, index)) return;
    tally->fooled++;
    hc_emit_on_enemy(world, HC_EVENT_GUARD_FOOLED, HC_NOBODY, (int)trick, &world->enemies[index]);
}

static bool is_by_a_player(const hc_world *world, hc_vec2 place) {
    for (const hc_player *player = world->players; player < world->players + world->player_count; player++)
        if (player->health > 0 && hc_distance(player->position, place) < CLEAR_OF_PLAYERS) return true;
    return false;
}

void hc_guards_note_lure(hc_world *world, hc_vec2 lure) {
    for (int i = 0; i < world->guard_count; i++) {
        const hc_mind *mind = &world->guards[i].mind;
        const hc_sighting *clue = &mind->sighting;
        if (world->enemies[i].health <= 0 || hc_mind_is_calm(mind) || clue->clue != HC_CLUE_HEARD ||
            world->state->tick - clue->tick > HC_TICK_RATE)
            continue;
        float error = HEARING_ERROR + HEARING_ERROR_A_CELL * hc_distance(world->enemies[i].position, lure);
        if (hc_distance(clue->position, lure) <= error && !is_by_a_player(world, lure))
            hc_guard_fool(world, i, HC_TRICK_NOISEMAKER);
    }
}
