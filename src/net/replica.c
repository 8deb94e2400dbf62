#include "net/replica.h"

#include <string.h>

#include "engine/sim/crew.h"
#include "engine/sim/sim.h"

/* Whole numbers go by their size. The others are floats: a place's X and Y stay on the grid. */
typedef enum kind { WHOLE, REAL, X, Y } kind;

typedef struct field {
    uint16_t offset;
    uint8_t size, kind;
    float steps; /* words to a unit; 0 keeps a float's bits */
    int32_t low, high;
} field;

// clang-format off
#define FIELD(member, ...) {offsetof(OWNER, member), sizeof(((OWNER *)0)->member), __VA_ARGS__}
#define COUNT(member, high) FIELD(member, WHOLE, 0, 0, high)
#define FLOAT(member, steps, low, high) FIELD(member, REAL, steps, low, high)
#define PLACE(steps) FIELD(position.x, X, steps, 0, 0), FIELD(position.y, Y, steps, 0, 0)
#define PACK(i) COUNT(pack.counts[i], 999)
#define EXACT 0

enum { FINE = 256, MANY = 1000000, FOR_EVER = 2000000000, RECENTLY = HC_TICK_RATE + 1 };
#define WALK_FRAMES (1 / 45.0f)

#define OWNER hc_state
static const field STATE[] = {
    COUNT(tick, FOR_EVER), COUNT(keys, UINT8_MAX), COUNT(terminals_left, MANY), COUNT(regulators_left, MANY), COUNT(countdown, MANY),
    COUNT(lives_bought, MANY), COUNT(tally.ticks, FOR_EVER), COUNT(tally.outcome, HC_OUTCOME_FAILED), COUNT(tally.score, FOR_EVER),
    COUNT(tally.shots, MANY), COUNT(tally.hits, MANY), COUNT(tally.damage_dealt, MANY), COUNT(tally.damage_taken, MANY),
    COUNT(tally.kills, MANY), COUNT(tally.rescued, MANY), COUNT(tally.secrets_found, MANY), COUNT(tally.survivors_lost, MANY),
    COUNT(tally.takedowns, MANY), COUNT(tally.times_seen, MANY), COUNT(tally.exploded, 1), COUNT(tally.treasures_found, MANY),
    COUNT(tally.lives_won, MANY), COUNT(tally.secret_way, 1), COUNT(victory, MANY),
};
#undef OWNER

#define OWNER hc_player
static const field MATE[] = {
    PLACE(FINE), FLOAT(z, FINE, 0, 1), FLOAT(eye, 32, 0, 1), FLOAT(angle, 1, 0, 360), FLOAT(stride, WALK_FRAMES, 0, 360),
    FLOAT(pace, 8, 0, 2), COUNT(health, HC_FULL_HEALTH), COUNT(crouched, 1), COUNT(weapon, HC_WEAPON_COUNT - 1),
    COUNT(pack.cells, HC_MAX_PACK_CELLS), PACK(0), PACK(1), PACK(2), PACK(3), PACK(4), PACK(5), PACK(6), PACK(7),
};
/* Over the same seat's MATE. */
static const field OWN[] = {
    PLACE(EXACT), FLOAT(velocity.x, EXACT, -16, 16), FLOAT(velocity.y, EXACT, -16, 16), FLOAT(z, EXACT, 0, 1),
    FLOAT(rising, EXACT, -16, 16), FLOAT(eye, EXACT, 0, 1), FLOAT(angle, EXACT, 0, 360), FLOAT(pitch, EXACT, -1, 1),
    FLOAT(stride, EXACT, 0, 360), FLOAT(pace, FINE, 0, 2), FLOAT(hurt_from, 1, 0, 360),
    COUNT(pack.loaded[0], 999), COUNT(pack.loaded[1], 999), COUNT(pack.loaded[2], 999), COUNT(reloading, 999), COUNT(changing, 999),
    COUNT(arsenal.rounds, 999), COUNT(arsenal.best, 3), COUNT(arsenal.chosen, 3), COUNT(arsenal.attack_tick, 19),
    COUNT(arsenal.attack_fired, 1), COUNT(buttons, UINT16_MAX), COUNT(airborne, 1), COUNT(since_shot, RECENTLY),
    COUNT(since_hit, RECENTLY), COUNT(since_hurt, RECENTLY), COUNT(since_refusal, RECENTLY),
};
#undef OWNER
_Static_assert(HC_GEAR_COUNT == 8 && HC_WEAPON_COUNT == 3, "new gear needs a field");

#define OWNER hc_seat
static const field SEAT[] = {COUNT(taken, 1), COUNT(revival, HC_REVIVAL_TICKS)};
#undef OWNER

#define OWNER hc_enemy
static const field ENEMY[] = {
    PLACE(FINE), FLOAT(facing, 0.5f, 0, 360), FLOAT(stride, WALK_FRAMES, 0, 360), COUNT(moving, 1), COUNT(health, MANY),
    COUNT(wind_up, 1), COUNT(since_strike, 8), COUNT(since_hurt, RECENTLY), COUNT(type, HC_THING_KIND_COUNT - 1), COUNT(look, UINT8_MAX),
};
#undef OWNER

/* Its lamps, its mark and its beam, and the gauge of whoever it is looking at. */
#define OWNER hc_guard
static const field GUARD[] = {
    COUNT(mind.state, HC_GUARD_STATE_COUNT - 1), COUNT(mind.state_since, FOR_EVER), COUNT(mind.sees_player, 1),
    FLOAT(mind.awareness, 16, 0, 1), COUNT(watching, HC_MAX_PLAYERS - 1), COUNT(signal_left, 1), COUNT(partner, HC_MAX_ENEMIES),
};
#undef OWNER

#define OWNER hc_item
static const field ITEM[] = {
    PLACE(EXACT), FLOAT(z, EXACT, 0, HC_MAX_WALL_HEIGHT), FLOAT(facing, 1, 0, 360), COUNT(type, HC_THING_KIND_COUNT - 1),
    COUNT(look, UINT8_MAX), COUNT(dropped, 1), COUNT(amount, 9999),
};
#undef OWNER

#define OWNER hc_survivor
static const field SURVIVOR[] = {
    PLACE(FINE), FLOAT(facing, 0.5f, 0, 360), FLOAT(stride, WALK_FRAMES, 0, 360), FLOAT(pace, 8, 0, 2), COUNT(health, MANY),
    COUNT(since_hurt, RECENTLY), COUNT(steps_behind, MANY), COUNT(state, HC_SURVIVOR_DEAD), COUNT(escort, HC_MAX_PLAYERS - 1), COUNT(ducked, 1),
};
#undef OWNER

#define OWNER hc_noisemaker
static const field NOISEMAKER[] = {PLACE(FINE), FLOAT(z, FINE, 0, HC_MAX_WALL_HEIGHT), COUNT(life, MANY)};
#undef OWNER

#define OWNER hc_bolt
static const field BOLT[] = {PLACE(FINE), FLOAT(z, FINE, 0, 1), COUNT(damage, 999), COUNT(look, UINT8_MAX)};
#undef OWNER

#define OWNER hc_spark
static const field SPARK[] = {PLACE(FINE), FLOAT(z, 64, 0, 1), COUNT(life, HC_SPARK_TICKS)};
#undef OWNER

#define OWNER hc_motion
static const field MOTION[] = {FLOAT(travel, EXACT, 0, HC_PUSHWALL_REACH), COUNT(heading, 3)};
#undef OWNER

#define OWNER hc_mover
static const field MOVER[] = {FIELD(direction, WHOLE, 0, -1, 1), COUNT(wait, INT16_MAX)};
#undef OWNER
// clang-format on

/* An array of the world's, and its fields. */
typedef struct table {
    const field *fields;
    int field_count;
    char *rows;
    size_t stride;
    int count;
} table;

#define TABLE(fields, rows, count) ((table){fields, HC_COUNT(fields), (char *)(rows), sizeof *(rows), count})
enum { TABLE_COUNT = 12 };

static table shared_table(const hc_world *w, int index) {
    const table tables[TABLE_COUNT] = {
        TABLE(STATE, w->state, 1),
        TABLE(MATE, w->players, w->player_count),
        TABLE(SEAT, w->seats, w->player_count),
        TABLE(ENEMY, w->enemies, w->enemy_count),
        TABLE(GUARD, w->guards, w->guard_count),
        TABLE(ITEM, w->items, w->item_count),
        TABLE(SURVIVOR, w->survivors, w->survivor_count),
        TABLE(NOISEMAKER, w->noisemakers, w->noisemaker_count),
        TABLE(BOLT, w->bolts, w->bolt_count),
        TABLE(SPARK, w->sparks, HC_SPARKS),
        TABLE(MOTION, w->motions, w->grid.mover_count),
        TABLE(MOVER, w->movers, w->grid.mover_count),
    };
    return tables[index];
}

int hc_replica_size(const hc_world *world) {
    int size = HC_COUNT(OWN);
    for (int i = 0; i < TABLE_COUNT; i++)
        size += shared_table(world, i).field_count * shared_table(world, i).count;
    return size;
}

static int32_t word_of(const field *f, const void *at) {
    if (f->kind == WHOLE)
        return hc_clampi(f->size == 1   ? *(const uint8_t *)at
                         : f->size == 2 ? *(const int16_t *)at
                                        : *(const int32_t *)at,
                         f->low, f->high);
    int32_t bits;
    memcpy(&bits, at, sizeof bits);
    return f->steps != 0 ? hc_round(*(const float *)at * f->steps) : bits;
}

static int32_t *write_table(table t, int32_t *word) {
    for (const char *row = t.rows; row < t.rows + (size_t)t.count * t.stride; row += t.stride)
        for (const field *f = t.fields; f < t.fields + t.field_count; f++)
            *word++ = word_of(f, row + f->offset);
    return word;
}

void hc_replica_write_shared(const hc_world *world, int32_t *words) {
    words += HC_COUNT(OWN);
    for (int i = 0; i < TABLE_COUNT; i++) words = write_table(shared_table(world, i), words);
}

void hc_replica_write_own(const hc_world *world, int seat, int32_t *words) {
    write_table(TABLE(OWN, &world->players[seat], 1), words);
}

static void store(const hc_grid *grid, const field *f, void *at, int32_t word) {
    static const float INSIDE = 1.0f / FINE;
    if (f->kind == WHOLE) {
        word = hc_clampi(word, f->low, f->high);
        if (f->size == 1) *(uint8_t *)at = (uint8_t)word;
        else if (f->size == 2) *(int16_t *)at = (int16_t)word;
        else *(int32_t *)at = word;
        return;
    }
    float value;
    memcpy(&value, &word, sizeof value);
    if (f->steps != 0) value = (float)word / f->steps;
    float high =
        f->kind == REAL ? (float)f->high : (float)(f->kind == X ? grid->width : grid->height) - INSIDE;
    *(float *)at = hc_clampf(value, (float)f->low, high);
}

static const int32_t *read_table(const hc_grid *grid, table t, const int32_t *word) {
    for (char *row = t.rows; row < t.rows + (size_t)t.count * t.stride; row += t.stride)
        for (const field *f = t.fields; f < t.fields + t.field_count; f++)
            store(grid, f, row + f->offset, *word++);
    return word;
}

void hc_replica_apply(hc_world *world, int seat, const int32_t *words) {
    const int32_t *word = words + HC_COUNT(OWN);
    for (int i = 0; i < TABLE_COUNT; i++) word = read_table(&world->grid, shared_table(world, i), word);
    read_table(&world->grid, TABLE(OWN, &world->players[seat], 1), words);
    for (int i = 0; i < world->guard_count; i++) world->guards[i].partner %= world->guard_count;
    for (hc_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (hc_thing_role(&(hc_thing){.type = (uint8_t)enemy->type}) != HC_LABEL_ENEMY)
            enemy->type = HC_THING_SENTRY;
    if (!hc_pack_is_valid(&world->players[seat].pack)) world->players[seat].pack = (hc_pack){0};
    hc_crowd_list(world);
}
