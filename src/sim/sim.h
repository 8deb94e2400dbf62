/* Inside a world, and how the parts of the tick call each other. */
#ifndef HC_SIM_SIM_H
#define HC_SIM_SIM_H

#include <stdlib.h>

#include "level/level.h"
#include "sim/kinds.h"
#include "sim/state.h"

#define HC_TICK (1.0f / HC_TICK_RATE) /* seconds */
#define HC_BODY_RADIUS 0.2f

#define HC_TOUCH_RANGE 0.55f

enum {
    HC_FULL_HEALTH = 100,
    HC_SURVIVOR_HEALTH = 40,
    HC_COPY_TICKS = 8 * HC_TICK_RATE,
    HC_NOISEMAKERS_PER_PLAYER = 4,
    HC_SPARKS = 16,
    HC_SPARK_TICKS = 12,
    HC_BOLTS_PER_ENEMY = 4,
    HC_LOUDEST = 20 /* cells */,
};

struct hc_world {
    const hc_level *level;
    hc_grid grid; /* the level's, with `motions` */
    const hc_rules *rules;
    int difficulty;
    hc_carry starting_carry;
    hc_pack starting_pack;
    bool lone_guard, escort, has_cores;
    int player_count, enemy_count, item_count, survivor_count, bolt_count, noisemaker_count, exit_count;
    int guard_count; /* guards come first among the enemies, and then chasers */

    /* One block of `state_size` bytes, which starts with `state`. */
    size_t state_size;
    hc_state *state;
    hc_player *players;
    hc_enemy *enemies;
    hc_guard *guards;
    hc_item *items;
    hc_survivor *survivors;
    hc_noisemaker *noisemakers;
    hc_bolt *bolts;
    hc_spark *sparks;
    hc_motion *motions;
    hc_mover *movers;
    hc_belief_word *beliefs; /* a grid for each guard */

    /* The rest is worked out from the state, in the same allocation. */
    hc_event *events;
    int event_count, event_capacity;
    uint8_t *locks_before; /* for each cell, the keys needed to get there; NULL in a level with no lock */
    struct {
        uint8_t *first, *next; /* lists of enemies by cell; each link is an index + 1 */
        int32_t *cells;        /* where each was listed */
    } crowd;
    struct {
        int32_t *steps, *queue; /* from each cell to the nearest player */
        uint64_t made_for;      /* a hash of what it depends on */
    } trail;
    struct {
        int rays, path;
    } work; /* done by minds in the last tick */
};

static inline const hc_enemy_kind *hc_kind_of(const hc_enemy *enemy) {
    return hc_enemy_kind_of((hc_thing_type)enemy->type);
}
static inline const hc_difficulty *hc_difficulty_of(const hc_world *world) {
    return &world->rules->difficulties[world->difficulty - 1];
}
static inline bool hc_is_target(const hc_enemy *enemy) {
    return enemy->health > 0 && !hc_kind_of(enemy)->unshootable;
}

static inline bool hc_is_unaware(const hc_world *world, int enemy) {
    return enemy < world->guard_count && hc_mind_is_unaware(&world->guards[enemy].mind);
}

static inline bool hc_can_open(const hc_enemy *enemy, const hc_cell *door) {
    hc_door_skill skill = hc_kind_of(enemy)->doors;
    return !(door->flags & HC_CELL_VENT) &&
           (skill == HC_OPENS_ALL || (skill == HC_OPENS_UNLOCKED && !door->lock));
}

/* The greater of the distances along x and y, between cells. */
static inline int hc_whole_cells(hc_vec2 a, hc_vec2 b) {
    return hc_maxi(abs((int)a.x - (int)b.x), abs((int)a.y - (int)b.y));
}

static inline float hc_eye_of(const hc_enemy *enemy) { return 0.9f * hc_kind_of(enemy)->height; }

static inline hc_belief hc_belief_of(const hc_world *world, int guard) {
    size_t cells = (size_t)world->grid.width * (size_t)world->grid.height;
    return (hc_belief){&world->guards[guard].mind.belief, world->beliefs + (size_t)guard * cells,
                       world->grid.width, world->grid.height};
}

static inline int hc_cell_index(const hc_world *world, hc_vec2 point) {
    return (int)point.y * world->grid.width + (int)point.x;
}

static inline bool hc_is_armed(const hc_player *player) { return player->pack.counts[player->weapon]; }

static inline bool hc_is_in_vent(const hc_world *world, hc_vec2 point) {
    return hc_cell_at(&world->grid, (int)point.x, (int)point.y)->flags & HC_CELL_VENT;
}

static inline bool hc_touches(const hc_player *player, hc_vec2 point) {
    hc_vec2 offset = hc_sub(point, player->position);
    return hc_dot(offset, offset) <= HC_TOUCH_RANGE * HC_TOUCH_RANGE;
}

/* Nobody is hurt or acts once the outcome is settled. */
static inline bool hc_is_in_play(const hc_world *world, const hc_player *player) {
    return player->health > 0 && world->state->tally.outcome == HC_OUTCOME_PLAYING;
}

/* The top of a player's head. */
static inline float hc_player_top(const hc_player *player) { return player->eye + 0.06f; }

/* world.c */
void hc_emit(hc_world *world, hc_event_type type, int player, int amount, hc_vec2 position);

static inline void hc_enemy_emit(hc_world *world, const hc_enemy *enemy, hc_event_type type) {
    hc_emit(world, type, HC_NOBODY, enemy->look, enemy->position);
}

/* bodies.c */
void hc_crowd_list(hc_world *world);
/* Where a body at `position`, with its feet at `z`, gets to. It slides along walls and round other bodies;
 * with a `swerve` of 1 it steers round them at full pace. */
hc_vec2 hc_body_move(const hc_world *world, const hc_vec2 *position, float z, float step, float swerve,
                     hc_vec2 move);
/* Whether any living body overlaps the cell-sized square whose least corner this is. */
bool hc_square_is_occupied(const hc_world *world, hc_vec2 corner);

/* use.c */
typedef struct hc_use {
    hc_prompt prompt;
    const hc_cell *cell; /* a door or pushwall */
    int heading;
    int index; /* of a guard or an item */
} hc_use;

hc_use hc_use_ahead(const hc_world *world, const hc_player *player);
void hc_use_press(hc_world *world, int player);

/* movers.c */
hc_use hc_mover_ahead(const hc_world *world, const hc_player *player);
void hc_mover_use(hc_world *world, int player, const hc_use *use);
/* Starts a door opening, or keeps it open, whatever its lock. Anything else is left alone. */
void hc_door_open(hc_world *world, const hc_cell *cell);
void hc_movers_step(hc_world *world);

/* player.c */
void hc_player_spawn(hc_world *world, int index);
void hc_player_step(hc_world *world, int index, hc_command command);
void hc_player_hurt(hc_world *world, int index, int damage, hc_vec2 source);

/* items.c */
hc_item hc_item_from(const hc_world *world, const hc_thing *thing);
hc_gear hc_gear_of(const hc_item *item); /* HC_GEAR_COUNT if it is none */
void hc_items_touch(hc_world *world, int index);
void hc_item_leave(hc_world *world, hc_thing_type type, hc_vec2 position); /* where an enemy fell */
void hc_pack_touch(hc_world *world, int index, hc_item *item);
void hc_items_handle(hc_world *world, int index, hc_command command);
void hc_items_drop_cores(hc_world *world, int index);
hc_prompt hc_item_prompt(const hc_player *player, const hc_item *item);
void hc_item_use(hc_world *world, int index, hc_item *item, hc_prompt prompt);

/* guns.c */
void hc_pack_equip(hc_world *world, int index);
void hc_pack_wield(hc_world *world, int index, hc_command command, uint32_t pressed);
void hc_pack_show(const hc_world *world, const hc_player *player, hc_hud *hud);
void hc_gun_hold(hc_world *world, int index, hc_weapon weapon);
void hc_gun_cycle(hc_world *world, int index, int step);
bool hc_gun_reload(hc_world *world, int index);

/* arsenal.c */
void hc_arsenal_equip(hc_world *world, int index);
void hc_arsenal_wield(hc_world *world, int index, hc_command command, uint32_t pressed);
void hc_arsenal_touch(hc_world *world, int index, hc_item *item);
void hc_arsenal_show(const hc_world *world, const hc_player *player, hc_hud *hud);

/* noisemaker.c */
bool hc_noisemaker_throw(hc_world *world, int index);
void hc_noisemakers_step(hc_world *world);

/* survivors.c */
void hc_survivors_step(hc_world *world);
int hc_survivors_following(const hc_world *world);
void hc_survivors_startle(hc_world *world, hc_vec2 source, float range);
bool hc_survivors_struck(hc_world *world, const hc_bolt *bolt);

/* objectives.c */
hc_prompt hc_objective_prompt(const hc_item *item);
void hc_objective_use(hc_world *world, int player, hc_item *item);
void hc_switch_throw(hc_world *world, int player);
bool hc_is_on_exit(const hc_world *world, hc_vec2 point);
void hc_objectives_step(hc_world *world);

/* task.c */
typedef struct hc_next_step {
    hc_task task;
    hc_key key;
    hc_vec2 place;
    float progress;
} hc_next_step;

/* Fills in `locks_before`. */
bool hc_locks_survey(hc_world *world, hc_error *error);
hc_next_step hc_next_step_for(const hc_world *world, const hc_player *player);

/* shots.c */
/* The enemy that a player's shot at an angle would hit, or HC_NOBODY. */
int hc_aim(const hc_world *world, const hc_player *player, float angle);
/* One bullet or pellet. Returns whether it hit an enemy. */
bool hc_shot_fire(hc_world *world, int index, float angle, const hc_weapon_kind *weapon);
void hc_bolt_fire(hc_world *world, int index, hc_vec2 target, float target_z, int damage);
void hc_shots_step(hc_world *world);

/* enemy.c */
void hc_enemy_step(hc_world *world, int index);
void hc_enemy_turn(hc_enemy *enemy, float facing);
void hc_enemy_walk(hc_world *world, hc_enemy *enemy, hc_vec2 velocity);
/* A player within range with no wall between, or HC_NOBODY. */
int hc_enemy_reaches(const hc_world *world, const hc_enemy *enemy, float range);
/* The first is silent; the second is seen, heard and felt. */
void hc_enemy_wound(hc_world *world, int index, int damage);
void hc_enemy_shoot(hc_world *world, int index, int player, int damage);

/* attack.c */
/* Winds up and strikes. Returns whether that, or being stunned, keeps the guard from walking. */
bool hc_attack_step(hc_world *world, int index, bool wanted);
void hc_enemy_hurt_player(hc_world *world, const hc_enemy *enemy, int player, int damage);

/* guard.c */
void hc_guard_spawn(hc_world *world, int index, uint64_t seed, hc_duty duty);
void hc_guard_step(hc_world *world, int index);
void hc_signal_break(hc_world *world, int index);
/* The unaware guard within a player's reach, or HC_NOBODY. */
int hc_takedown_target(const hc_world *world, const hc_player *player);

/* senses.c */
void hc_guard_scan(hc_world *world, int index, const hc_self *self, hc_scan *scan);
float hc_player_exposure(const hc_world *world, const hc_player *player);

/* noise.c */
void hc_noise_make(hc_world *world, hc_noise noise, hc_vec2 source, int loudness);
/* For one guard, whatever lies between. */
void hc_guard_notice(hc_world *world, int index, hc_noise noise, hc_vec2 source, float travelled);
void hc_guard_hear(hc_world *world, int index, hc_vec2 source, bool loud);

/* trail.c */
void hc_trail_update(hc_world *world);
int32_t hc_trail_steps(const hc_world *world, hc_vec2 from); /* INT32_MAX if there is no way */
/* The next point on the shortest way to a player. False if there is no way. */
bool hc_trail_follow(const hc_world *world, hc_vec2 from, hc_vec2 *next);

/* chaser.c */
void hc_chaser_step(hc_world *world, hc_enemy *chaser);

/* sprites.c */
int hc_sprite_capacity(const hc_world *world);
void hc_sprites_list(const hc_world *world, int viewer, hc_scene *scene);

#endif
