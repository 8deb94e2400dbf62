/* A decoy's figure. Guards' rays and attacks meet it as they would a player; bodies and players' shots pass
 * through. */
#include "engine/sim/gadgets/gadgets.h"

static const float EYE = 0.5f, BOLT_REACH = 0.25f;

hc_player hc_decoy_body(const hc_lie *decoy) {
    return (hc_player){.position = decoy->site.place, .eye = EYE, .health = decoy->health};
}

const hc_lie *hc_decoy_in_slot(const hc_world *world, int slot) {
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count && hc_lie_is_told(lie); lie++)
        if (lie->life && lie->throw_slot == slot) return lie;
    return NULL;
}

int hc_free_throw_slot(const hc_world *world) {
    for (int slot = 0; slot < world->noisemaker_count; slot++)
        if (!world->noisemakers[slot].life && !hc_decoy_in_slot(world, slot)) return slot;
    return HC_NOBODY;
}

/* One that is worn out goes at its next step. */
static void wear(hc_world *world, hc_lie *decoy, int damage) {
    decoy->health = hc_maxi(decoy->health - damage, 0);
    decoy->since_hurt = 0;
    hc_spark_add(world, HC_LOOK_SPARK, decoy->site.place, EYE);
}

bool hc_decoys_struck(hc_world *world, const hc_bolt *bolt) {
    for (hc_lie *lie = world->lies; lie < world->lies + world->lie_count && hc_lie_is_told(lie); lie++) {
        if (!hc_decoy_stands(world, lie) || hc_distance(bolt->position, lie->site.place) > BOLT_REACH)
            continue;
        wear(world, lie, bolt->damage);
        return true;
    }
    return false;
}

void hc_decoy_attack(hc_world *world, int guard, int damage) {
    float range = hc_enemy_kind(world, &world->enemies[guard])->mind.attack_range;
    const hc_mind *mind = &world->guards[guard].mind;
    for (hc_lie *lie = world->lies; lie < world->lies + world->lie_count; lie++)
        if (hc_decoy_stands(world, lie) && mind->sees_player && hc_sighting_is_of(lie, &mind->sighting) &&
            hc_distance(world->enemies[guard].position, lie->site.place) <= range)
            wear(world, lie, damage * hc_damage_percent(world) / 100);
}

void hc_decoy_step(hc_world *world, hc_lie *decoy) {
    decoy->last_tick = world->state->tick;
    hc_age(&decoy->since_hurt);
    decoy->life = decoy->health ? decoy->life - 1 : 0;
    if (!decoy->life) hc_emit(world, HC_EVENT_DECOY_ENDED, HC_NOBODY, HC_TRICK_DECOY, decoy->site.place);
}
