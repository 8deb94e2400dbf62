/* What lies about a level, and what it still asks for. */
#include "agents/adapters/hullcast/terrain_adapter_state.h"
#include "base/error.h"

enum { FIRST_AID, GOALS, SABOTAGE /* after those, since it starts the clock */, WAY_OUT };
enum { COMFORTABLE_ROUNDS = 60, MEDKITS_WANTED = 3 };

/* Cells. */
static const float USE_REACH = 1.1f, COPY_REACH = 2.5f, REVIVE_REACH = 0.9f, BALLAST_RANGE = 4;

static bool fits(hc_pack pack, hc_gear gear) { return hc_pack_add(&pack, gear, 1) > 0; }

/* A pickup with no name is not one, or is of no use now. */
static hc_pickup gear_pickup(const hc_terrain_adapter *terrain_adapter, const hc_item *item, hc_gear gear) {
    const hc_pack *pack = &terrain_adapter->player->pack;
    if (item->dropped || !fits(*pack, gear)) return (hc_pickup){0};
    if ((int)gear < HC_WEAPON_COUNT)
        return (hc_pickup){HC_PICKUP_WEAPON,
                           hc_gear_about(gear)->name,
                           {.act = HC_ACT_USE, .reach = USE_REACH},
                           .which = (int)gear};
    if (gear == HC_GEAR_AMMO)
        return (hc_pickup){HC_PICKUP_AMMO, "rounds", .amount = (float)item->amount / COMFORTABLE_ROUNDS};
    if (gear != HC_GEAR_MEDKIT) return (hc_pickup){0};
    return (hc_pickup){HC_PICKUP_HEALTH, "medkit", .amount = (float)HC_MEDKIT_HEALTH / HC_FULL_HEALTH,
                       .keeps = pack->counts[gear] < MEDKITS_WANTED};
}

static hc_pickup arsenal_pickup(const hc_terrain_adapter *terrain_adapter, const hc_item *item) {
    hc_arsenal_gain gain = hc_arsenal_gain_from(terrain_adapter->player, item);
    const char *name = HC_THING_KINDS[item->type].name;
    if (gain.weapon) return (hc_pickup){HC_PICKUP_WEAPON, name, .which = gain.weapon};
    if (gain.health)
        return (hc_pickup){HC_PICKUP_HEALTH, name, .amount = (float)gain.health / HC_FULL_HEALTH};
    return (hc_pickup){HC_PICKUP_AMMO, gain.rounds ? name : NULL,
                       .amount = (float)gain.rounds / COMFORTABLE_ROUNDS};
}

static hc_pickup pickup_of(const hc_terrain_adapter *terrain_adapter, const hc_item *item) {
    static const char *const KEYS[HC_KEY_COUNT] = {NULL, "gold key", "silver key", "red key", "blue key"};
    hc_key key = HC_THING_KINDS[item->type].key;
    if (key)
        return (hc_pickup){HC_PICKUP_KEY, terrain_adapter->world->state->keys >> key & 1 ? NULL : KEYS[key],
                           .which = (int)key};
    hc_gear gear = hc_gear_of(item);
    return gear < HC_GEAR_COUNT ? gear_pickup(terrain_adapter, item, gear)
                                : arsenal_pickup(terrain_adapter, item);
}

static hc_milestone exit_milestone(const hc_terrain_adapter *terrain_adapter) {
    const hc_world *world = terrain_adapter->world;
    if (terrain_adapter->player->pack.counts[HC_GEAR_CORE])
        return (hc_milestone){"carrying the core to the exit", .stage = SABOTAGE};
    return (hc_milestone){world->state->countdown ? "the reactor is going, so running for the exit"
                          : hc_is_escorting(world, terrain_adapter->player)
                              ? "leading the survivors to the exit"
                              : "heading for the exit",
                          .stage = WAY_OUT};
}

/* One with nothing to do is not one. */
static hc_milestone milestone_of(const hc_terrain_adapter *terrain_adapter, const hc_item *item) {
    const hc_world *world = terrain_adapter->world;
    hc_spot use = {.act = HC_ACT_USE, .reach = USE_REACH};
    switch (item->type) {
    case HC_THING_EXIT: return exit_milestone(terrain_adapter);
    case HC_THING_SWITCH:
        use.edges = HC_EDGE_EAST | HC_EDGE_WEST;
        return (hc_milestone){"heading for the elevator's switch", use, WAY_OUT};
    case HC_THING_CORE:
        if (!hc_is_stray_core(world, item) || terrain_adapter->player->pack.counts[HC_GEAR_CORE]) break;
        return (hc_milestone){"going to take the core", use, GOALS};
    case HC_THING_TERMINAL:
        if (item->amount == HC_COPY_TICKS) break;
        if (item->amount == 0) return (hc_milestone){"going to copy the data from the terminal", use, GOALS};
        return (hc_milestone){"the copy needs somebody near, so staying by the terminal",
                              {.act = HC_ACT_WAIT, .reach = COPY_REACH},
                              GOALS};
    case HC_THING_REGULATOR:
        return (hc_milestone){item->amount ? NULL : "going to wreck the regulator", use, SABOTAGE};
    default: break;
    }
    return (hc_milestone){0};
}

void hc_terrain_adapter_list_things(hc_terrain_adapter *terrain_adapter, hc_survey *survey) {
    const hc_world *world = terrain_adapter->world;
    for (const hc_item *item = world->items; item < world->items + world->item_count; item++) {
        if (!item->type || HC_THING_KINDS[item->type].label == HC_LABEL_SCENERY) continue;
        hc_pickup pickup = pickup_of(terrain_adapter, item);
        hc_milestone milestone = milestone_of(terrain_adapter, item);
        pickup.spot.position = milestone.spot.position = item->position;
        if (pickup.name) terrain_adapter->pickups[survey->pickup_count++] = pickup;
        if (milestone.doing) terrain_adapter->milestones[survey->milestone_count++] = milestone;
    }
    /* With the reactor going, there is no time. */
    for (int i = 0; world->coop && !world->state->countdown && i < world->player_count; i++)
        if (hc_is_aboard(world, i) && world->players[i].health <= 0)
            terrain_adapter->milestones[survey->milestone_count++] =
                (hc_milestone){"a crewmate is down, so going to revive them",
                               {world->players[i].position, .act = HC_ACT_WAIT, .reach = REVIVE_REACH},
                               FIRST_AID};
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++)
        if (hc_survivor_awaits(world, each, terrain_adapter->player))
            terrain_adapter->milestones[survey->milestone_count++] =
                (hc_milestone){"going to rescue a survivor", {.position = each->position}, GOALS};
}

hc_gear hc_terrain_adapter_ballast(const hc_terrain_adapter *terrain_adapter) {
    static const struct {
        hc_gear gear;
        int kept;
    } LEAST_MISSED[] = {{HC_GEAR_NOISEMAKER, 0}, {HC_GEAR_SALVAGE, 0}, {HC_GEAR_PISTOL, 0},
                        {HC_GEAR_AMMO, 60},      {HC_GEAR_MEDKIT, 2},  {HC_GEAR_SHOTGUN, 0},
                        {HC_GEAR_MEDKIT, 0},     {HC_GEAR_AMMO, 0},    {HC_GEAR_RIFLE, 0}};
    const hc_world *world = terrain_adapter->world;
    const hc_player *player = terrain_adapter->player;
    if (!world->has_cores || player->pack.counts[HC_GEAR_CORE] || fits(player->pack, HC_GEAR_CORE))
        return HC_GEAR_COUNT;
    bool is_close = false;
    for (const hc_item *item = world->items; item < world->items + world->item_count; item++)
        is_close |= hc_is_stray_core(world, item) &&
                    hc_distance(item->position, player->position) < BALLAST_RANGE &&
                    hc_grid_sees(&world->grid, player->position, player->eye, item->position, item->z + 0.4f);
    for (int i = 0; is_close && i < HC_COUNT(LEAST_MISSED); i++)
        if (player->pack.counts[LEAST_MISSED[i].gear] > LEAST_MISSED[i].kept) return LEAST_MISSED[i].gear;
    return HC_GEAR_COUNT;
}
