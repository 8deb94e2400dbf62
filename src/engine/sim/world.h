/* Inside a world: its memory, and the small questions that every part of the tick asks of it. */
#ifndef HC_SIM_WORLD_H
#define HC_SIM_WORLD_H

#include <stdlib.h>

#include "engine/level/triggers/live_grid.h"
#include "engine/sim/cell_traits.h"
#include "engine/sim/state.h"

#define HC_TICK (1.0f / HC_TICK_RATE) /* seconds */
#define HC_BODY_RADIUS 0.2f
#define HC_TARGET_RADIUS 0.26f /* to a shot: an enemy's picture is wider than its body */
#define HC_TOUCH_RANGE 0.55f

enum {
    HC_COPY_TICKS = 8 * HC_TICK_RATE,
    HC_NOISEMAKERS_PER_PLAYER = 4,
    HC_VICTORY_TICKS = 90, /* time to watch the fall of an enemy that wins the level */
    HC_SPARKS = 16,
    HC_SPARK_TICKS = 12,
    HC_BOLTS_PER_ENEMY = 4,
    HC_MISSILES_PER_PLAYER = 32,
    HC_LOUDEST = 20 /* cells */,
};

/* For each cell, the steps to a player. */
typedef struct hc_flow_field {
    int32_t *steps;
    uint64_t made_for; /* a hash of what it depends on */
    /* The player whom survivors follow by it. They crawl through vents, and use the crew's keys. With
     * HC_NOBODY it is the chasers', and leads to the nearest player. */
    int escort;
} hc_flow_field;

enum { HC_CAUSE_KEYS = 3 };

/* Something that happened, and the keys of the triggers' index at which some wait for it. */
typedef struct hc_cause {
    uint8_t event, key_count; /* an hc_trigger_event */
    int8_t player;
    hc_place from;   /* the cell that was left, or used */
    int32_t subject; /* an enemy or an item, or HC_NOBODY */
    int32_t keys[HC_CAUSE_KEYS];
} hc_cause;

typedef struct hc_pending_trigger {
    uint16_t trigger;
    int8_t player;
} hc_pending_trigger;

/* All NULL in a level with no triggers. */
typedef struct hc_world_triggers {
    /* In the block of state. */
    hc_trigger_state *state;
    hc_firing *firings;
    uint8_t *flags;
    uint8_t *holds;     /* an hc_hold for each mover */
    hc_change *changes; /* for each changeable */
    hc_place *origins;  /* where each enemy began */
    hc_place *footings; /* the cell that each player was last in */

    /* These last no longer than a tick. */
    hc_cause *causes;
    int cause_count, cause_capacity;
    hc_pending_trigger *cascade;
    bool *in_cascade;
    int cascade_length, said_count;
    bool is_firing, has_unshown_changes;
} hc_world_triggers;

typedef struct hc_world_alarm {
    /* In the block of state. All NULL in a level with no panel. */
    hc_alarm_state *state;
    hc_panel_work *work;
    hc_belief_word *map;

    int panel_count, reserve_count;
    uint16_t panel_items[HC_MAX_PANELS];
    hc_known_panel known_panels[HC_MAX_PANELS];
} hc_world_alarm;

typedef struct hc_guard_steering hc_guard_steering;

struct hc_world {
    const hc_level *level;
    hc_grid grid;          /* the level's, with `motions` */
    const hc_kinds *kinds; /* the level's */
    const hc_rules *rules; /* theirs */
    const hc_kind *survivor_kind;
    int difficulty;
    bool lone_guard, coop, escort, has_cores;
    bool has_dummies; /* for the check: enemies do nothing, and are in nobody's way */
    int player_count, enemy_count, item_count, survivor_count, bolt_count, noisemaker_count, exit_count;
    int missile_count;
    int items_used;           /* every slot from this on is free; worked out from the state */
    int tap_count, lie_count; /* both 0 in a world with no guards */
    int guard_count;          /* guards come first among the enemies, and then chasers */
    hc_spawn_room spawn_room; /* included in those counts */
    int steered_count;        /* the first of the guards; 0 but within hc_world_step_steering */

    /* One block of `state_size` bytes, which starts with `state`. */
    size_t state_size;
    hc_state *state;
    hc_player *players;
    hc_seat *seats;
    hc_enemy *enemies;
    hc_guard *guards;
    hc_item *items;
    hc_survivor *survivors;
    hc_noisemaker *noisemakers;
    hc_bolt *bolts;
    hc_missile *missiles;
    hc_spark *sparks;
    hc_motion *motions;
    hc_mover *movers;
    hc_belief_word *beliefs; /* a grid for each guard */
    hc_entity_slot *entity_slots;
    hc_world_triggers triggers;
    hc_tap *taps;
    hc_lie *lies;
    struct {
        hc_light_memory *memories; /* for each guard, in a level with switches or fixtures */
        uint8_t *lit_cells;        /* likewise */
        int32_t *items;            /* not state: the item of each of the level's lights */
    } lights;

    /* The rest is worked out from the state, in the same allocation. */
    hc_event *events;
    int event_count, event_capacity;
    uint32_t *locks_before; /* for each cell, the keys needed to get there; NULL in a level with no lock */
    uint8_t *traits;        /* at each hc_bordered_index */
    struct {
        uint8_t *first, *next; /* lists of enemies by hc_bordered_index; each link is an index + 1 */
        hc_place *places;      /* where each was listed */
    } crowd;
    hc_flow_field chaser_flow_field, survivor_flow_fields[HC_MAX_PLAYERS];
    hc_place *flow_field_queue;
    /* What `grid` is of, where lights change or items are spawned; otherwise NULL. Allocated apart. */
    hc_live_grid *live_grid;
    int32_t *marked_cells; /* for each item of the spawn room, the cell that it last marked */
    struct {
        int rays, path;
    } work; /* done by minds in the last tick */

    /* From the alarm's panels on, a tick seldom reads these. */
    hc_world_alarm alarm;
    hc_carry starting_carry;
    hc_pack starting_pack;
    bool has_belongings;      /* in place of that pack */
    hc_belongings belongings; /* what was carried in, or else the level's `gear:` */
    hc_span carried;          /* the desc's text, after this struct in its allocation */
    const hc_guard_steering *steering;
};

static inline const hc_kind *hc_enemy_kind(const hc_world *world, const hc_enemy *enemy) {
    return &world->kinds->list[enemy->type];
}

static inline const hc_kind *hc_item_kind(const hc_world *world, const hc_item *item) {
    return &world->kinds->list[item->type];
}

static inline bool hc_item_is(const hc_world *world, const hc_item *item, hc_role role) {
    return hc_item_kind(world, item)->role == (int)role;
}

/* Its gear number, or HC_NO_GEAR if it does not go in a pack. */
static inline int hc_item_gear(const hc_world *world, const hc_item *item) {
    return hc_kind_goes_in_pack(hc_item_kind(world, item)) ? hc_item_kind(world, item)->gear : HC_NO_GEAR;
}

static inline const hc_weapon_stats *hc_chosen_weapon(const hc_world *world, const hc_player *player) {
    return &hc_gear_kind(world->kinds, player->weapon)->weapon;
}

static inline int hc_full_health(const hc_world *world, const hc_kind *kind) {
    return kind->health[world->difficulty - 1];
}

/* The share of their damage that enemies deal at the world's difficulty. */
static inline int hc_damage_percent(const hc_world *world) {
    return world->rules->difficulty.damage_percent[world->difficulty - 1];
}

/* Room for an enemy that has not been spawned. It has no health. */
static inline bool hc_is_vacant(const hc_enemy *enemy) { return enemy->type == HC_NO_KIND; }

static inline bool hc_is_target(const hc_world *world, const hc_enemy *enemy) {
    return enemy->health > 0 && !hc_enemy_kind(world, enemy)->unshootable;
}

static inline bool hc_is_unaware(const hc_world *world, int enemy) {
    return enemy < world->guard_count && hc_mind_is_unaware(&world->guards[enemy].mind);
}

static inline hc_hold hc_hold_on(const hc_world *world, const hc_cell *cell) {
    return world->triggers.holds && cell->shape == HC_SHAPE_DOOR ? (hc_hold)world->triggers.holds[cell->mover]
                                                                 : HC_NOT_HELD;
}

/* A trigger has ended the level, and its last words are being read. */
static inline bool hc_is_ending(const hc_world *world) {
    return world->triggers.state && world->triggers.state->ending;
}

static inline bool hc_can_open(const hc_world *world, const hc_enemy *enemy, const hc_cell *door) {
    int skill = hc_enemy_kind(world, enemy)->doors;
    return !(door->flags & HC_CELL_VENT) && hc_hold_on(world, door) != HC_HELD_SHUT &&
           (skill == HC_OPENS_ALL || (skill == HC_OPENS_UNLOCKED && !door->lock));
}

/* The greater of the distances along x and y, between cells. */
static inline int hc_whole_cells(hc_vec2 a, hc_vec2 b) {
    return hc_maxi(abs((int)a.x - (int)b.x), abs((int)a.y - (int)b.y));
}

static inline float hc_eye_of(const hc_world *world, const hc_enemy *enemy) {
    return 0.9f * hc_enemy_kind(world, enemy)->height;
}

static inline hc_belief hc_belief_of(const hc_world *world, int guard) {
    size_t cells = (size_t)world->grid.width * (size_t)world->grid.height;
    return (hc_belief){&world->guards[guard].mind.belief, world->beliefs + (size_t)guard * cells,
                       world->grid.width, world->grid.height};
}

static inline int hc_cell_index(const hc_world *world, hc_vec2 point) {
    return (int)point.y * world->grid.width + (int)point.x;
}

/* Where a cell is in the grid's `bordered`, for -1 <= x <= width, and likewise y. */
static inline int hc_bordered_index(const hc_world *world, int x, int y) {
    return (y + 1) * (world->grid.width + 2) + x + 1;
}

static inline uint8_t hc_traits_at(const hc_world *world, hc_vec2 point) {
    return world->traits[hc_bordered_index(world, (int)point.x, (int)point.y)];
}

/* The first link of a cell's list of enemies. */
static inline int hc_crowd_in(const hc_world *world, int x, int y) {
    return world->crowd.first[hc_bordered_index(world, x, y)];
}

static inline bool hc_is_aboard(const hc_world *world, int player) {
    return !world->coop || world->seats[player].taken;
}

static inline int hc_fire_slots_for(int crew) { return 2 + 2 * crew; }

static inline bool hc_is_armed(const hc_player *player) { return player->inventory.counts[player->weapon]; }

static inline bool hc_is_laden(const hc_player *player) { return player->inventory.counts[HC_GEAR_CORE]; }

/* Whether a door needs a key that the crew lacks, or a trigger. */
static inline bool hc_is_locked(const hc_world *world, const hc_cell *door) {
    if (hc_hold_on(world, door)) return hc_hold_on(world, door) == HC_HELD_SHUT;
    return door->lock && !(world->state->keys >> door->lock & 1);
}

static inline bool hc_is_in_vent(const hc_world *world, hc_vec2 point) {
    return hc_traits_at(world, point) &&
           (hc_cell_at(&world->grid, (int)point.x, (int)point.y)->flags & HC_CELL_VENT);
}

static inline bool hc_is_on_exit(const hc_world *world, hc_vec2 point) {
    return hc_cell_at(&world->grid, (int)point.x, (int)point.y)->flags & HC_CELL_EXIT;
}

/* A core that has yet to be brought to an exit. */
static inline bool hc_is_stray_core(const hc_world *world, const hc_item *item) {
    return hc_item_is(world, item, HC_ROLE_CORE) && !hc_is_on_exit(world, item->position);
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

static inline int hc_entity_slot_count(const hc_world *world) {
    return world->player_count + world->enemy_count + world->item_count + world->survivor_count;
}

/* The id of whatever is in a slot, or was last. */
static inline hc_entity hc_slot_entity(const hc_world *world, ptrdiff_t slot) {
    return (hc_entity){(uint16_t)(slot + 1), world->entity_slots[slot].generation};
}
/* Null for HC_NOBODY. */
static inline hc_entity hc_player_entity(const hc_world *world, int player) {
    return player == HC_NOBODY ? (hc_entity){0} : hc_slot_entity(world, player);
}
static inline hc_entity hc_enemy_entity(const hc_world *world, const hc_enemy *enemy) {
    return hc_slot_entity(world, world->player_count + (enemy - world->enemies));
}
static inline hc_entity hc_item_entity(const hc_world *world, const hc_item *item) {
    return hc_slot_entity(world, world->player_count + world->enemy_count + (item - world->items));
}
static inline hc_entity hc_survivor_entity(const hc_world *world, const hc_survivor *survivor) {
    return hc_slot_entity(world, hc_entity_slot_count(world) - world->survivor_count +
                                     (survivor - world->survivors));
}

/* Call one whenever a slot is filled during play, so that earlier ids of it go stale. Returns the new id. */
static inline hc_entity hc_entity_renew(hc_world *world, hc_entity last) {
    return (hc_entity){last.index, ++world->entity_slots[last.index - 1].generation};
}
static inline hc_entity hc_item_renew(hc_world *world, const hc_item *item) {
    world->items_used = hc_maxi(world->items_used, (int)(item - world->items) + 1);
    return hc_entity_renew(world, hc_item_entity(world, item));
}

void hc_emit_event(hc_world *world, hc_event event);

/* What a player, or HC_NOBODY, did to an entity. */
static inline void hc_emit_on(hc_world *world, hc_event_type type, int player, int amount, hc_vec2 position,
                              hc_entity target) {
    hc_emit_event(
        world, (hc_event){type, player, amount, position, hc_player_entity(world, player), .target = target});
}

static inline void hc_emit(hc_world *world, hc_event_type type, int player, int amount, hc_vec2 position) {
    hc_emit_on(world, type, player, amount, position, (hc_entity){0});
}

static inline void hc_emit_on_item(hc_world *world, hc_event_type type, int player, int amount,
                                   const hc_item *item) {
    hc_emit_event(world, (hc_event){type, player, amount, item->position, hc_player_entity(world, player),
                                    hc_item_entity(world, item), item->type});
}

/* What a player did with some of their gear. */
static inline void hc_emit_with(hc_world *world, hc_event_type type, int player, int amount, int gear) {
    hc_emit_event(world, (hc_event){type, player, amount, world->players[player].position,
                                    hc_player_entity(world, player), .kind = world->kinds->gear_kinds[gear]});
}

static inline void hc_emit_on_enemy(hc_world *world, hc_event_type type, int player, int amount,
                                    const hc_enemy *enemy) {
    hc_emit_event(world, (hc_event){type, player, amount, enemy->position, hc_player_entity(world, player),
                                    hc_enemy_entity(world, enemy), enemy->type});
}

/* What an enemy did, to a player or to HC_NOBODY. */
static inline void hc_enemy_emit(hc_world *world, const hc_enemy *enemy, hc_event_type type, int target) {
    hc_emit_event(world,
                  (hc_event){type, HC_NOBODY, enemy->look, enemy->position, hc_enemy_entity(world, enemy),
                             hc_player_entity(world, target), enemy->type});
}

#endif
