/* The delay line is a ring of ticks. The error in aim is drawn anew once each reaction time. */
#include "agents/pilot/handicap.h"

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

static const float REACTION = 0.25f; /* seconds */
/* Degrees. The sum of two uniform draws within this has a root mean square of 3. */
static const float AIM_DRAW = 3.6742f;
enum { MOST_CONTACTS = 64 }; /* of each sort in a tick; any more go unnoticed */

typedef struct sensed_tick {
    hc_pilot_facts facts; /* its pointers are stale */
    hc_contact enemies[MOST_CONTACTS], missiles[MOST_CONTACTS];
} sensed_tick;

struct hc_handicap {
    hc_random random;
    float aim_error, age;
    int count, next; /* of the ring, which is one longer than the delay */
    bool has_begun;
    sensed_tick ring[];
};

hc_handicap *hc_handicap_create(const hc_pilot_game *game, uint64_t seed, hc_error *error) {
    enum { MOST_TICKS_A_SECOND = 1000 };
    if (game->ticks_per_second > MOST_TICKS_A_SECOND) {
        hc_fail(error, HC_ERROR_LIMIT, "a handicap needs a game of at most %d ticks a second",
                MOST_TICKS_A_SECOND);
        return NULL;
    }
    int delay = hc_ceil(REACTION * game->ticks_per_second);
    hc_handicap *handicap =
        hc_allocate(1, sizeof *handicap + (size_t)(delay + 1) * sizeof(sensed_tick), error);
    if (!handicap) return NULL;
    handicap->random = hc_random_stream(seed, HC_STREAM_DRIVER);
    handicap->age = (float)delay / game->ticks_per_second;
    handicap->count = delay + 1;
    return handicap;
}

static int copy_contacts(hc_contact *to, const hc_contact *from, int count) {
    count = hc_mini(count, MOST_CONTACTS);
    for (int i = 0; i < count; i++) to[i] = from[i];
    return count;
}

hc_pilot_facts hc_handicap_step(hc_handicap *handicap, const hc_pilot_facts *facts, hc_view_point *view) {
    for (int i = 0; i < handicap->count && !handicap->has_begun; i++)
        handicap->ring[i].facts = (hc_pilot_facts){
            .position = facts->position, .angle = facts->angle, .damage_taken = facts->damage_taken};
    handicap->has_begun = true;
    if (handicap->next == 0) {
        handicap->aim_error = hc_random_float(&handicap->random, -AIM_DRAW, AIM_DRAW);
        handicap->aim_error += hc_random_float(&handicap->random, -AIM_DRAW, AIM_DRAW);
    }
    sensed_tick *newest = &handicap->ring[handicap->next];
    newest->facts = *facts;
    newest->facts.enemy_count = copy_contacts(newest->enemies, facts->enemies, facts->enemy_count);
    newest->facts.missile_count = copy_contacts(newest->missiles, facts->missiles, facts->missile_count);
    handicap->next = (handicap->next + 1) % handicap->count;

    const sensed_tick *oldest = &handicap->ring[handicap->next];
    hc_pilot_facts late = *facts;
    late.enemies = oldest->enemies;
    late.enemy_count = oldest->facts.enemy_count;
    late.missiles = oldest->missiles;
    late.missile_count = oldest->facts.missile_count;
    late.can_take_down = oldest->facts.can_take_down;
    late.is_seen = oldest->facts.is_seen;
    late.damage_taken = oldest->facts.damage_taken;
    late.knows_hurt_from = oldest->facts.knows_hurt_from;
    late.hurt_from = oldest->facts.hurt_from;
    *view = (hc_view_point){oldest->facts.position, oldest->facts.angle, handicap->age};
    return late;
}

float hc_handicap_aim_error(const hc_handicap *handicap) { return handicap->aim_error; }
