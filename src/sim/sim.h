/* Inside a world, and how the parts of the tick call each other. */
#ifndef HC_SIM_SIM_H
#define HC_SIM_SIM_H

#include "level/level.h"
#include "sim/kinds.h"
#include "sim/state.h"

#define HC_TICK (1.0f / HC_TICK_RATE) /* seconds */
#define HC_BODY_RADIUS 0.2f
#define HC_RUN_SPEED 4.6f

enum { HC_FULL_HEALTH = 100, HC_MOST_AMMO = 99, HC_SPARKS = 16, HC_SPARK_TICKS = 12, HC_BOLTS_PER_ENEMY = 2 };

struct hc_world {
    const hc_level *level;
    hc_grid grid; /* the level's, with `motions` */
    int difficulty;
    int player_count, enemy_count, item_count, bolt_count, exit_count, chaser_count;

    /* One block of `state_size` bytes, which starts with `state`. */
    size_t state_size;
    hc_state *state;
    hc_player *players;
    hc_enemy *enemies;
    hc_item *items;
    hc_bolt *bolts;
    hc_spark *sparks;
    hc_motion *motions;
    hc_mover *movers;

    /* The rest is worked out from the state, in the same allocation. */
    hc_event *events;
    int event_count, event_capacity;
    struct {
        uint8_t *first, *next; /* lists of enemies by cell; each link is an index + 1 */
        int32_t *cells;        /* where each was listed */
    } crowd;
    struct {
        int32_t *steps, *queue; /* from each cell to the nearest player */
        uint64_t made_for;      /* a hash of what it depends on */
    } trail;
};

static inline const hc_enemy_kind *hc_kind_of(const hc_enemy *enemy) {
    return hc_enemy_kind_of((hc_thing_type)enemy->type);
}
static inline hc_look hc_look_of(const hc_enemy *enemy) { return HC_THING_KINDS[enemy->type].look; }
static inline int hc_cell_index(const hc_world *world, hc_vec2 point) {
    return (int)point.y * world->grid.width + (int)point.x;
}

static inline bool hc_is_crouched(const hc_player *player) { return player->buttons & HC_BUTTON_CROUCH; }

/* Nobody is hurt or acts once the outcome is settled. */
static inline bool hc_is_in_play(const hc_world *world, const hc_player *player) {
    return player->health > 0 && world->state->tally.outcome == HC_OUTCOME_PLAYING;
}

/* The top of a player's head. */
static inline float hc_player_top(const hc_player *player) { return player->eye + 0.06f; }

/* world.c */
void hc_emit(hc_world *world, hc_event_type type, int player, int amount, hc_vec2 position);

/* bodies.c */
void hc_crowd_list(hc_world *world);
/* Where a body at `position`, with its feet at `z`, gets to. It rounds other bodies and slides along walls.
 */
hc_vec2 hc_body_move(const hc_world *world, const hc_vec2 *position, float z, float step, hc_vec2 move);
/* Whether any living body overlaps the cell-sized square whose least corner this is. */
bool hc_square_is_occupied(const hc_world *world, hc_vec2 corner);

/* movers.c */
typedef struct hc_use {
    hc_prompt prompt;
    const hc_cell *cell;
    int heading;
} hc_use;

hc_use hc_use_ahead(const hc_world *world, const hc_player *player);
void hc_use_press(hc_world *world, int player);
/* Starts an unlocked door opening, or keeps it open. Anything else is left alone. */
void hc_door_open(hc_world *world, const hc_cell *cell);
void hc_movers_step(hc_world *world);

/* player.c */
void hc_player_spawn(hc_world *world, int player);
void hc_player_step(hc_world *world, int player, hc_command command);
void hc_player_hurt(hc_world *world, int player, int damage, hc_vec2 source);

/* items.c */
void hc_items_touch(hc_world *world, int player);
hc_task hc_task_now(const hc_world *world);
void hc_outcome_settle(hc_world *world);

/* shots.c */
/* The enemy that a player's shot would hit, or HC_NOBODY. */
int hc_aim(const hc_world *world, const hc_player *player);
void hc_trigger(hc_world *world, int player, bool fresh_press);
void hc_bolt_fire(hc_world *world, int enemy, hc_vec2 target, float target_z);
void hc_shots_step(hc_world *world);

/* enemy.c */
void hc_enemy_step(hc_world *world, int enemy);
void hc_enemy_hurt(hc_world *world, int enemy, int player, int damage);

/* chaser.c */
void hc_trail_update(hc_world *world);
/* The next point on the shortest way to a player. False if there is no way. */
bool hc_trail_follow(hc_world *world, hc_vec2 from, hc_vec2 *next);

#endif
