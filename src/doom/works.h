/* A map's moving parts: which lines move which sectors, where to, and whether they have been set off. */
#ifndef HC_DOOM_WORKS_H
#define HC_DOOM_WORKS_H

#include "doom/map.h"
#include "doom/specials.h"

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

typedef struct hc_works {
    const hc_doom_map *map;
    int trigger_count, move_count;
    hc_trigger triggers[HC_MAX_TRIGGERS];
    hc_move moves[HC_MAX_MOVES];
    bool was_moving; /* anything, at the last step */
    /* By sector. */
    hc_heights now[HC_MAX_DOOM_ITEMS], before[HC_MAX_DOOM_ITEMS];
    bool can_move[HC_MAX_DOOM_ITEMS];
} hc_works;

/* Released with free(). */
hc_works *hc_works_create(const hc_doom_map *map, hc_error *error);
/* Once a step, after `now` and `before` are brought up to date. */
void hc_works_follow(hc_works *works, hc_vec2 player, float seconds);
/* A sector's heights once the trigger has worked. With NULL, as they are. */
hc_heights hc_works_after(const hc_works *works, const hc_trigger *trigger, int sector);
bool hc_trigger_moves(const hc_trigger *trigger, int sector);

#endif
