/* Spending a charge of a tap, a decoy or a spoof, and running down what it began. */
#include "engine/sim/gadgets/gadgets.h"

static void end_tap(hc_world *world, int player) {
    hc_emit_on_enemy(world, HC_EVENT_TAP_ENDED, player, 0, &world->enemies[world->taps[player].guard]);
    world->taps[player] = (hc_tap){0};
}

static void tap(hc_world *world, int player, int guard) {
    world->taps[player] = (hc_tap){guard, hc_gadget_ticks(world, &world->players[player], HC_GEAR_TAP)};
    hc_emit_on_enemy(world, HC_EVENT_TAPPED, player, 0, &world->enemies[guard]);
}

static void throw_decoy(hc_world *world, int index, hc_lie_site site) {
    const hc_player *player = &world->players[index];
    hc_lie *decoy = hc_lie_begin(world, HC_TRICK_DECOY, site);
    decoy->throw_slot = hc_free_throw_slot(world);
    decoy->thrown_from = player->position;
    decoy->life = HC_DECOY_FLIGHT_TICKS + hc_gadget_ticks(world, player, HC_GEAR_DECOY);
    decoy->health = HC_FULL_HEALTH;
    decoy->since_hurt = HC_LONG_AGO;
    hc_emit(world, HC_EVENT_DECOY_PLACED, index, HC_TRICK_DECOY, site.place);
}

/* The guard gets what another guard's signal could have brought: a sighting, or some cells of a map. */
static void spoof(hc_world *world, int index, const hc_gadget_aim *aim) {
    const hc_player *player = &world->players[index];
    const hc_lie_site *site = &aim->site;
    const hc_enemy *enemy = &world->enemies[aim->guard];
    hc_mind_context mind = hc_guard_context(world, aim->guard);
    hc_lie *lie =
        hc_lie_begin(world, site->wall_length ? HC_TRICK_FALSE_WALL : HC_TRICK_FALSE_SIGHTING, *site);
    for (int i = 0; i < site->wall_length; i++)
        hc_belief_plant_wall(&mind.belief, hc_wall_cell(site, i), mind.tick);
    if (!site->wall_length)
        hc_mind_hear(&mind, &(hc_sighting){site->place, hc_direction(player->angle), 0.45f, mind.tick,
                                           .clue = HC_CLUE_SEEN});
    hc_emit_event(world,
                  (hc_event){HC_EVENT_SPOOFED, index, (int)lie->trick, site->place,
                             hc_player_entity(world, index), hc_enemy_entity(world, enemy), enemy->type});
    hc_lie_follow(world, lie, aim->guard);
}

void hc_gadget_handle(hc_world *world, int player, hc_command command) {
    for (hc_gadget gadget = HC_GADGET_TAP; gadget < HC_GADGET_COUNT; gadget++) {
        hc_command use = hc_gadget_command(gadget);
        if (command.handling != use.handling || command.gear != use.gear) continue;
        hc_gadget_aim aim = hc_world_gadget_aim(world, player, gadget);
        if (aim.refusal == HC_REFUSAL_NO_CHARGE) return;
        if (aim.refusal) {
            hc_emit_with(world, HC_EVENT_NO_TARGET, player, (int)aim.refusal, use.gear);
            return;
        }
        world->players[player].inventory.counts[use.gear]--;
        if (gadget == HC_GADGET_TAP) tap(world, player, aim.guard);
        else if (gadget == HC_GADGET_DECOY) throw_decoy(world, player, aim.site);
        else spoof(world, player, &aim);
    }
}

void hc_gadgets_step(hc_world *world) {
    for (int player = 0; world->lie_count && player < world->player_count; player++) {
        hc_tap *each = &world->taps[player];
        if (each->left && (--each->left == 0 || world->enemies[each->guard].health <= 0))
            end_tap(world, player);
    }
    for (hc_lie *lie = world->lies; lie < world->lies + world->lie_count && hc_lie_is_told(lie); lie++) {
        if (lie->life) hc_decoy_step(world, lie);
        hc_lie_follow(world, lie, HC_NOBODY);
    }
}
