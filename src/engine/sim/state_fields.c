/* The rows of the state's table. A new member of a struct in state.h needs an APPENDED row here. */
#include "engine/sim/state_fields.h"

#include <string.h>

#include "engine/sim/crew.h"
#include "engine/sim/gadgets/gadgets.h"
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

enum { V1_PACK_WORDS = 1 + HC_GEAR_COUNT + HC_WEAPON_COUNT };

/* In v1 a player had a pack and a gun in hand, and apart from those the ranked weapons and their rounds. */
static void write_v1_pack(const hc_world *world, void *record, void *out) {
    hc_inventory *inventory = &((hc_player *)record)->inventory;
    if (world->rules->ranked) return;
    uint16_t pack[V1_PACK_WORDS] = {inventory->cells};
    memcpy(pack + 1, inventory->counts, HC_GEAR_COUNT * sizeof *pack);
    memcpy(pack + 1 + HC_GEAR_COUNT, inventory->loaded, HC_WEAPON_COUNT * sizeof *pack);
    memcpy(out, pack, sizeof pack);
    inventory->cells = 0;
    for (int gear = 0; gear < HC_GEAR_COUNT; gear++) inventory->counts[gear] = 0;
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) inventory->loaded[gun] = 0;
}

static void write_v1_gun(const hc_world *world, void *record, void *out) {
    hc_player *player = record;
    if (world->rules->ranked) return;
    memcpy(out, &(int32_t){player->weapon}, sizeof(int32_t));
    player->weapon = 0;
}

static void write_v1_ranked_weapons(const hc_world *world, void *record, void *out) {
    hc_player *player = record;
    uint16_t *counts = player->inventory.counts;
    if (!world->rules->ranked) return;
    int best = hc_ranked_best(world, player);
    const int32_t words[] = {counts[HC_GEAR_AMMO], best, hc_chosen_weapon(world, player)->number};
    memcpy(out, words, sizeof words);
    counts[HC_GEAR_AMMO] = 0;
    for (int rank = 0; rank <= best; rank++) counts[world->kinds->weapons[rank]]--;
    player->weapon -= world->kinds->weapons[words[2]];
}

// clang-format off
#define MEMBER(member) (((RECORD *)0)->member)
#define TYPE_OF(member) _Generic(MEMBER(member), \
    float: HC_VALUE_FLOAT, float *: HC_VALUE_FLOAT, hc_vec2: HC_VALUE_FLOAT, hc_mind: HC_VALUE_MIND, \
    int16_t: HC_VALUE_SIGNED, int32_t: HC_VALUE_SIGNED, hc_fire_slots: HC_VALUE_SIGNED, default: HC_VALUE_UNSIGNED)
#define ROW(member, role, count, size, v1_size, ...) \
    {#member, HC_FIELD_##role, offsetof(RECORD, member), count, size, v1_size, \
     .value_type = TYPE_OF(member), __VA_ARGS__}
#define SCALAR(member, role, v1_size, ...) ROW(member, role, 1, sizeof MEMBER(member), v1_size, __VA_ARGS__)
#define ARRAY(member, v1_size, ...) \
    ROW(member, HASHED, HC_COUNT(MEMBER(member)), sizeof *MEMBER(member), v1_size, __VA_ARGS__)

/* What a row is to the hash. */
#define KEPT(member, ...) SCALAR(member, HASHED, sizeof MEMBER(member), __VA_ARGS__)
#define KEPT_ARRAY(member, ...) ARRAY(member, sizeof *MEMBER(member), __VA_ARGS__)
#define RESIZED(member, v1_size, ...) SCALAR(member, HASHED, v1_size, __VA_ARGS__) /* for unsigned members */
#define ADDED(member, ...) SCALAR(member, HASHED, 0, __VA_ARGS__)
#define ADDED_ARRAY(member, ...) ARRAY(member, 0, __VA_ARGS__)
#define APPENDED(member, ...) ADDED(member, .is_appended = true, __VA_ARGS__)
#define APPENDED_ARRAY(member, ...) ADDED_ARRAY(member, .is_appended = true, __VA_ARGS__)
#define UNHASHED(member, ...) SCALAR(member, UNHASHED, 0, __VA_ARGS__)
#define UNHASHED_ARRAY(member, ...) \
    ROW(member, UNHASHED, HC_COUNT(MEMBER(member)), sizeof *MEMBER(member), 0, __VA_ARGS__)
#define PART(member, ...) SCALAR(member, PART, 0, __VA_ARGS__)
#define GEAR_ROW(member, count, ...) ROW(member, HASHED, count, sizeof(uint16_t), 0, __VA_ARGS__)
#define FORMER(bytes, writer) {#writer, HC_FIELD_FORMER, .count = 1, .v1_size = (bytes), .write_former = (writer)}

/* What it is to the network. */
#define HOST_ONLY .shared = {.type = HC_WIRE_NONE}
#define UP_TO(high) {HC_WIRE_INTEGER, 0, 0, high}
#define FLOAT(steps, low, high) {HC_WIRE_FLOAT, steps, low, high}
#define ON_GRID(axis, steps) {HC_WIRE_##axis, steps, 0, 0}
#define POSITION(steps) KEPT(position.x, .shared = ON_GRID(X, steps)), KEPT(position.y, .shared = ON_GRID(Y, steps))
#define WALK_FRAMES FLOAT(1 / 45.0f, 0, 360)

enum { EXACT = 0, FINE = 256 }; /* steps to a cell */
enum { MANY = 1000000, FOR_EVER = 2000000000, RECENTLY = HC_TICK_RATE + 1 };

#define RECORD hc_state
static const hc_state_field STATE[] = {
    KEPT(random,                HOST_ONLY),
    KEPT(tally.ticks,           .shared = UP_TO(FOR_EVER)),
    KEPT(tally.outcome,         .shared = UP_TO(HC_OUTCOME_FAILED)),
    KEPT(tally.score,           .shared = UP_TO(FOR_EVER)),
    KEPT(tally.shots,           .shared = UP_TO(MANY)),
    KEPT(tally.hits,            .shared = UP_TO(MANY)),
    KEPT(tally.damage_dealt,    .shared = UP_TO(MANY)),
    KEPT(tally.damage_taken,    .shared = UP_TO(MANY)),
    KEPT(tally.kills,           .shared = UP_TO(MANY)),
    KEPT(tally.enemies,         .shared = UP_TO(MANY)),
    KEPT(tally.rescued,         .shared = UP_TO(MANY)),
    KEPT(tally.survivors,       HOST_ONLY), /* fixed by the level, which guests have */
    KEPT(tally.secrets_found,   .shared = UP_TO(MANY)),
    KEPT(tally.secrets,         HOST_ONLY), /* likewise */
    KEPT(tally.survivors_lost,  .shared = UP_TO(MANY)),
    KEPT(tally.takedowns,       .shared = UP_TO(MANY)),
    KEPT(tally.times_seen,      .shared = UP_TO(MANY)),
    KEPT(tally.exploded,        .shared = UP_TO(1)),
    KEPT(tally.treasures_found, .shared = UP_TO(MANY)),
    KEPT(tally.treasures,       .shared = UP_TO(MANY)),
    KEPT(tally.lives_won,       .shared = UP_TO(MANY)),
    KEPT(tally.secret_way,      .shared = UP_TO(1)),
    APPENDED(tally.alarms,      .shared = UP_TO(MANY)),
    APPENDED(tally.false_alarms, .shared = UP_TO(MANY)),
    APPENDED(tally.reinforcements, .shared = UP_TO(MANY)),
    UNHASHED(tally.fooled,      .shared = UP_TO(MANY)), /* it counts on levels that were recorded without it */
    KEPT(slots,                 HOST_ONLY),
    KEPT(tick,                  .shared = UP_TO(FOR_EVER)),
    KEPT(keys,                  .shared = {HC_WIRE_INTEGER, 0, INT32_MIN, INT32_MAX}),
    KEPT(enemies_held,          HOST_ONLY),
    KEPT(walls_moved,           HOST_ONLY),
    KEPT(next_spark,            HOST_ONLY),
    KEPT(terminals_left,        .shared = UP_TO(MANY)),
    KEPT(regulators_left,       .shared = UP_TO(MANY)),
    KEPT(countdown,             .shared = UP_TO(MANY)),
    KEPT(victory,               .shared = UP_TO(MANY)),
    KEPT(lives_bought,          .shared = UP_TO(MANY)),
    KEPT(padding,               HOST_ONLY),
    UNHASHED_ARRAY(counted_guards, HOST_ONLY),
};
#undef RECORD

/* A guest's own body is exact, so that it can predict. */
#define RECORD hc_player
static const hc_state_field PLAYER[] = {
    KEPT(position.x,           .shared = ON_GRID(X, FINE),  .own = ON_GRID(X, EXACT)),
    KEPT(position.y,           .shared = ON_GRID(Y, FINE),  .own = ON_GRID(Y, EXACT)),
    KEPT(velocity.x,                                        .own = FLOAT(EXACT, -16, 16)),
    KEPT(velocity.y,                                        .own = FLOAT(EXACT, -16, 16)),
    KEPT(z,                    .shared = FLOAT(FINE, 0, 1), .own = FLOAT(EXACT, 0, 1)),
    KEPT(rising,                                            .own = FLOAT(EXACT, -16, 16)),
    KEPT(eye,                  .shared = FLOAT(32, 0, 1),   .own = FLOAT(EXACT, 0, 1)),
    KEPT(angle,                .shared = FLOAT(1, 0, 360),  .own = FLOAT(EXACT, 0, 360)),
    KEPT(pitch,                                             .own = FLOAT(EXACT, -1, 1)),
    KEPT(stride,               .shared = WALK_FRAMES,       .own = FLOAT(EXACT, 0, 360)),
    KEPT(pace,                 .shared = FLOAT(8, 0, 2),    .own = FLOAT(FINE, 0, 2)),
    KEPT(hurt_from,                                         .own = FLOAT(1, 0, 360)),
    KEPT(health,               .shared = UP_TO(HC_FULL_HEALTH)),
    FORMER(V1_PACK_WORDS * sizeof(uint16_t), write_v1_pack),
    FORMER(sizeof(int32_t), write_v1_gun),
    KEPT(reloading,            .own = UP_TO(999)),
    KEPT(changing,             .own = UP_TO(999)),
    FORMER(3 * sizeof(int32_t), write_v1_ranked_weapons),
    KEPT(attack_tick,          .own = UP_TO(HC_RANKED_END - 1)),
    KEPT(attack_fired,         .own = UP_TO(1)),
    ADDED(inventory.cells,     .shared = UP_TO(HC_MAX_PACK_CELLS)),
    GEAR_ROW(inventory.counts, HC_MAX_GEAR, .shared = UP_TO(999)),
    GEAR_ROW(inventory.counts[HC_MAX_GEAR], HC_GEAR_END - HC_MAX_GEAR, .shared = UP_TO(999), .is_appended = true),
    GEAR_ROW(inventory.loaded, HC_MAX_GEAR, .own = UP_TO(999)),
    GEAR_ROW(inventory.loaded[HC_MAX_GEAR], HC_GEAR_END - HC_MAX_GEAR, .own = UP_TO(999), .is_appended = true),
    ADDED(weapon,              .shared = UP_TO(HC_MAX_GEAR - 1)),
    KEPT(buttons,              .own = UP_TO(UINT16_MAX)),
    KEPT(since_shot,           .own = UP_TO(HC_LONG_AGO)),
    KEPT(since_hit,            .own = UP_TO(RECENTLY)),
    KEPT(since_hurt,           .own = UP_TO(RECENTLY)),
    KEPT(since_refusal,        .own = UP_TO(RECENTLY)),
    KEPT(airborne,             .own = UP_TO(1)),
    KEPT(crouched,             .shared = UP_TO(1)),
};
#undef RECORD

#define RECORD hc_seat
static const hc_state_field SEAT[] = {
    KEPT(taken,   .shared = UP_TO(1)),
    KEPT(revival, .shared = UP_TO(HC_REVIVAL_TICKS)),
};
#undef RECORD

#define RECORD hc_enemy
static const hc_state_field ENEMY[] = {
    POSITION(FINE),
    KEPT(facing,       .shared = FLOAT(0.5f, 0, 360)),
    KEPT(stride,       .shared = WALK_FRAMES),
    KEPT(type,         .shared = UP_TO(HC_MAX_KINDS - 1)),
    KEPT(look,         .shared = UP_TO(UINT16_MAX)),
    KEPT(health,       .shared = UP_TO(MANY)),
    KEPT(wind_up,      .shared = UP_TO(1)),
    KEPT(recovery,     HOST_ONLY),
    KEPT(repeats_left, HOST_ONLY),
    KEPT(since_strike, .shared = UP_TO(18)),
    KEPT(since_hurt,   .shared = UP_TO(RECENTLY)),
    KEPT(moving,       .shared = UP_TO(1)),
    KEPT(announced,    HOST_ONLY),
};
#undef RECORD

/* Guests get only what shows: its lamps, mark and beam, and the gauge of whoever it is looking at. */
#define RECORD hc_guard
static const hc_state_field GUARD[] = {
    KEPT(mind,             HOST_ONLY),
    PART(mind.state,       .shared = UP_TO(HC_GUARD_STATE_COUNT - 1)),
    PART(mind.state_since, .shared = UP_TO(FOR_EVER)),
    PART(mind.sees_player, .shared = UP_TO(1)),
    PART(mind.awareness,   .shared = FLOAT(16, 0, 1)),
    KEPT(random,             HOST_ONLY),
    KEPT(noise_place,      HOST_ONLY),
    KEPT(noise,            HOST_ONLY),
    KEPT(watching,         .shared = {HC_WIRE_INTEGER, 0, HC_NOBODY, HC_MAX_PLAYERS - 1}),
    KEPT(partner,          .shared = UP_TO(HC_MAX_ENEMIES)),
    KEPT(signal_left,      .shared = UP_TO(1)),
    KEPT(announced,        HOST_ONLY),
    KEPT(has_seen,         HOST_ONLY),
    APPENDED(panels.dead,        HOST_ONLY),
    APPENDED(panels.unreachable, HOST_ONLY),
    APPENDED(panels.panel,       .shared = UP_TO(HC_MAX_PANELS - 1)),
    APPENDED(panels.has_report,  HOST_ONLY),
    APPENDED(panels.waits_until, HOST_ONLY),
    APPENDED(report_left,        .shared = UP_TO(MANY)),
    APPENDED(arrives_in,         .shared = UP_TO(1)),
    APPENDED(reserve_kind,       HOST_ONLY), /* fixed by the level */
    APPENDED(is_disabled,        .shared = UP_TO(1)),
    APPENDED(reports_lie,        HOST_ONLY),
};
#undef RECORD

/* For saved games alone. */
#define RECORD hc_mind
static const hc_state_field MIND[] = {
    KEPT(random, HOST_ONLY),
    KEPT(route.query.type, HOST_ONLY),
    KEPT(route.query.anchor, HOST_ONLY),
    KEPT(route.query.radius, HOST_ONLY),
    KEPT(route.query.side, HOST_ONLY),
    KEPT(route.query.since, HOST_ONLY),
    KEPT(route.query.threat, HOST_ONLY),
    KEPT(route.query.threat_radius, HOST_ONLY),
    KEPT(route.status, HOST_ONLY),
    KEPT(route.stamp, HOST_ONLY),
    KEPT(route.start, HOST_ONLY),
    KEPT(route.goal, HOST_ONLY),
    KEPT_ARRAY(route.cells, HOST_ONLY),
    KEPT(route.count, HOST_ONLY),
    KEPT(route.next, HOST_ONLY),
    KEPT_ARRAY(route.open, HOST_ONLY),
    KEPT(route.open_count, HOST_ONLY),
    KEPT(route.expansions_left, HOST_ONLY),
    KEPT(route.best_error, HOST_ONLY, .is_unbounded = true),
    KEPT(route.stamped, HOST_ONLY),
    KEPT(route.heuristic_weight, HOST_ONLY),
    KEPT(belief.known, HOST_ONLY),
    KEPT(belief.first_tick, HOST_ONLY),
    KEPT(sighting.position, HOST_ONLY),
    KEPT(sighting.heading, HOST_ONLY),
    KEPT(sighting.height, HOST_ONLY),
    KEPT(sighting.tick, HOST_ONLY),
    KEPT(sighting.clue, HOST_ONLY),
    KEPT(sighting.hearsay, HOST_ONLY),
    KEPT(sighting.out_of_reach, HOST_ONLY),
    KEPT(number, HOST_ONLY),
    KEPT(duty, HOST_ONLY),
    KEPT(patrol_heading, HOST_ONLY),
    KEPT(state, HOST_ONLY),
    KEPT(phase, HOST_ONLY),
    KEPT(awareness, HOST_ONLY),
    KEPT(sees_player, HOST_ONLY),
    KEPT(has_slot, HOST_ONLY),
    KEPT(has_told, HOST_ONLY),
    KEPT(has_seen_ally, HOST_ONLY),
    KEPT_ARRAY(wrecks_seen, HOST_ONLY),
    KEPT(ally_position, HOST_ONLY),
    KEPT(thought_at, HOST_ONLY),
    KEPT(state_since, HOST_ONLY),
    KEPT(wait_until, HOST_ONLY),
    KEPT(share_after, HOST_ONLY),
    KEPT(gaze, HOST_ONLY),
    KEPT(approach.waypoint, HOST_ONLY),
    KEPT(approach.distance, HOST_ONLY),
    KEPT(approach.tick, HOST_ONLY),
    KEPT(scanned_from, HOST_ONLY),
    KEPT(scanned_facing, HOST_ONLY),
    KEPT_ARRAY(ray_distances, HOST_ONLY),
};
#undef RECORD

#define RECORD hc_item
static const hc_state_field ITEM[] = {
    POSITION(EXACT),
    KEPT(z,             .shared = FLOAT(EXACT, 0, HC_MAX_WALL_HEIGHT)),
    KEPT(facing,        .shared = FLOAT(1, 0, 360)),
    RESIZED(type, 1,    .shared = UP_TO(HC_MAX_KINDS - 1)),
    KEPT(look,          .shared = UP_TO(UINT8_MAX)),
    RESIZED(dropped, 2, .shared = UP_TO(1)),
    KEPT(amount,        .shared = UP_TO(9999)),
};
#undef RECORD

#define RECORD hc_survivor
static const hc_state_field SURVIVOR[] = {
    POSITION(FINE),
    KEPT(facing,       .shared = FLOAT(0.5f, 0, 360)),
    KEPT(stride,       .shared = WALK_FRAMES),
    KEPT(pace,         .shared = FLOAT(8, 0, 2)),
    KEPT(health,       .shared = UP_TO(MANY)),
    KEPT(since_hurt,   .shared = UP_TO(RECENTLY)),
    KEPT(fright,       HOST_ONLY),
    KEPT(steps_behind, .shared = UP_TO(MANY), .is_unbounded = true),
    KEPT(state,        .shared = UP_TO(HC_SURVIVOR_DEAD)),
    KEPT(escort,       .shared = UP_TO(HC_MAX_PLAYERS - 1)),
    KEPT(sees_help,    HOST_ONLY),
    KEPT(ducked,       .shared = UP_TO(1)),
};
#undef RECORD

#define RECORD hc_noisemaker
static const hc_state_field NOISEMAKER[] = {
    POSITION(FINE),
    KEPT(velocity, HOST_ONLY),
    KEPT(z,        .shared = FLOAT(FINE, 0, HC_MAX_WALL_HEIGHT)),
    KEPT(rising,   HOST_ONLY),
    KEPT(life,     .shared = UP_TO(MANY)),
};
#undef RECORD

#define RECORD hc_bolt
static const hc_state_field BOLT[] = {
    POSITION(FINE),
    KEPT(velocity, HOST_ONLY),
    KEPT(z,        .shared = FLOAT(FINE, 0, 1)),
    KEPT(rising,   HOST_ONLY),
    KEPT(damage,   .shared = UP_TO(999)),
    KEPT(look,     .shared = UP_TO(UINT16_MAX)),
};
#undef RECORD

/* A guest flies its own on from where the host last had them. */
#define RECORD hc_missile
static const hc_state_field MISSILE[] = {
    ADDED(position.x, .shared = ON_GRID(X, FINE)),
    ADDED(position.y, .shared = ON_GRID(Y, FINE)),
    ADDED(velocity.x, .shared = FLOAT(FINE, -30, 30)),
    ADDED(velocity.y, .shared = FLOAT(FINE, -30, 30)),
    ADDED(origin,     HOST_ONLY),
    ADDED(z,          .shared = FLOAT(FINE, 0, 1)),
    ADDED(rising,     .shared = FLOAT(FINE, -30, 30)),
    ADDED(weapon,     .shared = UP_TO(HC_MAX_KINDS - 1)),
    ADDED(counted,    HOST_ONLY),
};
#undef RECORD

#define RECORD hc_spark
static const hc_state_field SPARK[] = {
    POSITION(FINE),
    KEPT(z,    .shared = FLOAT(64, 0, 1)),
    KEPT(life, .shared = UP_TO(HC_SPARK_TICKS)),
    ADDED(own_look, .shared = UP_TO(UINT16_MAX)),
};
#undef RECORD

#define RECORD hc_motion
static const hc_state_field MOTION[] = {
    KEPT(travel,  .shared = FLOAT(EXACT, 0, HC_PUSHWALL_REACH)),
    KEPT(heading, .shared = UP_TO(3)),
};
#undef RECORD

#define RECORD hc_mover
static const hc_state_field MOVER[] = {
    KEPT(direction, .shared = {HC_WIRE_INTEGER, 0, -1, 1}),
    KEPT(wait,      .shared = UP_TO(INT16_MAX)),
};
#undef RECORD

static const hc_state_field BELIEF[] = {
    {"word", HC_FIELD_HASHED, 0, 1, sizeof(hc_belief_word), sizeof(hc_belief_word), HOST_ONLY},
};

#define RECORD hc_entity_slot
static const hc_state_field ENTITY_SLOT[] = {
    UNHASHED(generation, .shared = UP_TO(UINT16_MAX)),
};
#undef RECORD

#define RECORD hc_trigger_state
static const hc_state_field TRIGGER_STATE[] = {
    ADDED(progress,          HOST_ONLY),
    ADDED(change_count,      HOST_ONLY),
    ADDED(ending,            .shared = UP_TO(HC_OUTCOME_FAILED)),
    ADDED(ending_ticks,      HOST_ONLY),
    ADDED(objective,         .shared = UP_TO(HC_MAX_TRIGGER_ACTIONS)),
    ADDED_ARRAY(sayings,     .shared = UP_TO(UINT16_MAX)),
    ADDED_ARRAY(saying_ages, .shared = UP_TO(UINT16_MAX)),
};
#undef RECORD

#define RECORD hc_firing
static const hc_state_field FIRING[] = {
    ADDED(count, .shared = UP_TO(1)),
};
#undef RECORD

static const hc_state_field FLAG[] = {
    {"is_set", HC_FIELD_HASHED, 0, 1, sizeof(uint8_t), 0, .shared = UP_TO(1)},
};

static const hc_state_field HOLD[] = {
    {"hold", HC_FIELD_HASHED, 0, 1, sizeof(uint8_t), 0, .shared = UP_TO(HC_HELD_SHUT)},
};

#define RECORD hc_change
static const hc_state_field CHANGE[] = {
    ADDED(value, .shared = UP_TO(2 * HC_LIGHT_COLOR - 1)),
    ADDED(order, .shared = UP_TO(FOR_EVER)),
};
#undef RECORD

#define RECORD hc_place
static const hc_state_field ORIGIN[] = {
    ADDED(x, .shared = UP_TO(HC_MAX_GRID_SIDE)),
    ADDED(y, .shared = UP_TO(HC_MAX_GRID_SIDE)),
};

static const hc_state_field FOOTING[] = {
    ADDED(x, HOST_ONLY),
    ADDED(y, HOST_ONLY),
};
#undef RECORD

#define RECORD hc_light_memory
static const hc_state_field LIGHT_MEMORY[] = {
    ADDED(switch_position, HOST_ONLY),
    ADDED(heeds_after,     HOST_ONLY),
    ADDED(knows_switch,    HOST_ONLY),
    ADDED(wants_light,     HOST_ONLY),
};
#undef RECORD

static const hc_state_field LIT_CELLS[] = {
    {"bits", HC_FIELD_HASHED, 0, 1, sizeof(uint8_t), 0, HOST_ONLY},
};

#define RECORD hc_tap
static const hc_state_field TAP[] = {
    ADDED(guard, .shared = UP_TO(HC_MAX_ENEMIES)),
    ADDED(left,  .shared = UP_TO(MANY)),
};
#undef RECORD

#define RECORD hc_lie
static const hc_state_field LIE[] = {
    ADDED(site.place.x,      .shared = ON_GRID(X, FINE)),
    ADDED(site.place.y,      .shared = ON_GRID(Y, FINE)),
    ADDED(site.wall_length,  .shared = UP_TO(HC_LONGEST_FALSE_WALL)),
    ADDED(site.wall_along_y, .shared = UP_TO(1)),
    ADDED(trick,             .shared = UP_TO(HC_TRICK_COUNT - 1)),
    ADDED(tick,              .shared = UP_TO(FOR_EVER)),
    ADDED(last_tick,         HOST_ONLY),
    ADDED(thrown_from.x,     .shared = ON_GRID(X, FINE)),
    ADDED(thrown_from.y,     .shared = ON_GRID(Y, FINE)),
    APPENDED(throw_slot,     .shared = UP_TO(HC_MAX_PLAYERS * HC_NOISEMAKERS_PER_PLAYER)),
    ADDED(life,              .shared = UP_TO(MANY)),
    ADDED(health,            HOST_ONLY),
    ADDED(since_hurt,        .shared = UP_TO(RECENTLY)),
    ADDED_ARRAY(holders,     .shared = {HC_WIRE_INTEGER, 0, INT32_MIN, INT32_MAX}),
    ADDED_ARRAY(doubters,    HOST_ONLY),
};
#undef RECORD

#define RECORD hc_alarm_state
static const hc_state_field ALARM[] = {
    APPENDED(sighting.position,     HOST_ONLY),
    APPENDED(sighting.heading,      HOST_ONLY),
    APPENDED(sighting.height,       HOST_ONLY),
    APPENDED(sighting.tick,         HOST_ONLY),
    APPENDED(sighting.clue,         HOST_ONLY),
    APPENDED(sighting.hearsay,      HOST_ONLY),
    APPENDED(sighting.out_of_reach, HOST_ONLY),
    APPENDED(map.known,             HOST_ONLY),
    APPENDED(map.first_tick,        HOST_ONLY),
    APPENDED(left,                  .shared = UP_TO(MANY)),
    APPENDED(began_at,              HOST_ONLY),
    APPENDED(panel,                 .shared = UP_TO(HC_MAX_PANELS - 1)),
    APPENDED(is_false,              .shared = UP_TO(1)),
};
#undef RECORD

#define RECORD hc_panel_work
static const hc_state_field PANEL_WORK[] = {
    ADDED(panel,      .shared = UP_TO(HC_MAX_PANELS - 1)),
    ADDED(ticks,      .shared = UP_TO(MANY)),
    ADDED(refused_at, HOST_ONLY),
};
#undef RECORD

#define RECORDS(member, fields, count) \
    {#member, fields, HC_COUNT(fields), (char *)world->member, sizeof *world->member, count}
// clang-format on

hc_state_table hc_state_table_of(const hc_world *world) {
    const hc_triggers *table = world->level->triggers;
    return (hc_state_table){{
        RECORDS(state, STATE, 1),
        [HC_PLAYER_ARRAY] = RECORDS(players, PLAYER, world->player_count),
        RECORDS(seats, SEAT, world->coop ? world->player_count : 0),
        RECORDS(enemies, ENEMY, world->enemy_count),
        RECORDS(guards, GUARD, world->guard_count),
        RECORDS(items, ITEM, world->item_count),
        RECORDS(survivors, SURVIVOR, world->survivor_count),
        RECORDS(noisemakers, NOISEMAKER, world->noisemaker_count),
        RECORDS(bolts, BOLT, world->bolt_count),
        RECORDS(missiles, MISSILE, world->missile_count),
        RECORDS(sparks, SPARK, HC_SPARKS),
        RECORDS(motions, MOTION, world->grid.mover_count),
        RECORDS(movers, MOVER, world->grid.mover_count),
        RECORDS(beliefs, BELIEF, world->guard_count * (world->grid.width * world->grid.height)),
        RECORDS(entity_slots, ENTITY_SLOT, hc_entity_slot_count(world)),
        RECORDS(triggers.state, TRIGGER_STATE, table ? 1 : 0),
        RECORDS(triggers.firings, FIRING, table ? table->count : 0),
        RECORDS(triggers.flags, FLAG, table ? table->flag_count : 0),
        RECORDS(triggers.holds, HOLD, table ? world->grid.mover_count : 0),
        RECORDS(triggers.changes, CHANGE, table ? table->changeable_count : 0),
        RECORDS(triggers.origins, ORIGIN, table ? world->enemy_count : 0),
        RECORDS(triggers.footings, FOOTING, table ? world->player_count : 0),
        RECORDS(lights.memories, LIGHT_MEMORY, hc_light_memory_count(world)),
        RECORDS(lights.lit_cells, LIT_CELLS, hc_light_memory_count(world) * hc_lit_bytes(world)),
        RECORDS(taps, TAP, world->tap_count),
        RECORDS(lies, LIE, world->lie_count),
        RECORDS(alarm.state, ALARM, world->alarm.state ? 1 : 0),
        RECORDS(alarm.work, PANEL_WORK, world->alarm.state ? world->player_count : 0),
        RECORDS(alarm.map, BELIEF, world->alarm.state ? world->grid.width * world->grid.height : 0),
    }};
}

hc_state_array hc_state_minds_of(const hc_world *world) {
    char *first = (char *)world->guards + offsetof(hc_guard, mind);
    return (hc_state_array){"minds", MIND, HC_COUNT(MIND), first, sizeof(hc_guard), world->guard_count};
}
