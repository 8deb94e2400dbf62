/* A map's moving parts: which lines move which sectors, where to, and whether they have been set off. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_MOVERS_H
#define HC_AGENTS_ADAPTERS_DOOM_MOVERS_H

#include "agents/adapters/doom/map.h"
#include "agents/adapters/doom/specials.h"

enum { HC_MAX_TRIGGERS = 2048, HC_MAX_MOVES = 8192 };

typedef struct hc_move {
    int sector;
    hc_heights to;
} hc_move;

typedef struct hc_trigger {
    const hc_doom_line *line;
    hc_special special;
    int move_count;
    hc_move *moves;
    hc_gate_state state;
    bool is_used;
    float tried, resting; /* seconds spent at it in vain, and left until it is tried again */
} hc_trigger;

typedef struct hc_movers {
    const hc_doom_map *map;
    int trigger_count, move_count;
    hc_trigger triggers[HC_MAX_TRIGGERS];
    hc_move moves[HC_MAX_MOVES];
    bool was_moving; /* anything, at the last step */
    /* By sector. */
    hc_heights now[HC_MAX_DOOM_ITEMS], before[HC_MAX_DOOM_ITEMS];
    bool can_move[HC_MAX_DOOM_ITEMS];
} hc_movers;

/* Released with free(). */
hc_movers *hc_movers_create(const hc_doom_map *map, hc_error *error);
/* Once a step, after `now` and `before` are brought up to date. */
void hc_movers_follow(hc_movers *movers, hc_vec2 player, float seconds);
/* A sector's heights once the trigger has worked. With NULL, as they are. */
hc_heights hc_movers_after(const hc_movers *movers, const hc_trigger *trigger, int sector);
bool hc_trigger_moves(const hc_trigger *trigger, int sector);

#endif
