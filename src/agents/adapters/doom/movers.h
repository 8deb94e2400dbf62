/* A map's moving sectors: which lines move which sectors, where to, and whether they have been triggered. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_MOVERS_H
#define HC_AGENTS_ADAPTERS_DOOM_MOVERS_H

#include "agents/adapters/doom/map.h"
#include "agents/adapters/doom/specials.h"

enum { HC_MAX_DOOM_TRIGGERS = 2048, HC_MAX_DOOM_MOVES = 8192 };

typedef struct hc_doom_sector_move {
    int sector;
    hc_heights to;
} hc_doom_sector_move;

typedef struct hc_doom_trigger {
    const hc_doom_line *line;
    hc_doom_special special;
    int move_count;
    hc_doom_sector_move *moves;
    hc_gate_state state;
    bool is_used;
    float tried, cooldown; /* seconds spent at it with no effect, and until the next try */
} hc_doom_trigger;

typedef struct hc_doom_movers {
    const hc_doom_map *map;
    int trigger_count, move_count;
    hc_doom_trigger triggers[HC_MAX_DOOM_TRIGGERS];
    hc_doom_sector_move moves[HC_MAX_DOOM_MOVES];
    bool was_moving; /* whether any sector moved at the last step */
    /* By sector. */
    hc_heights now[HC_MAX_DOOM_ITEMS], before[HC_MAX_DOOM_ITEMS];
    bool can_move[HC_MAX_DOOM_ITEMS];
} hc_doom_movers;

/* Released with free(). */
hc_doom_movers *hc_doom_movers_create(const hc_doom_map *map, hc_error *error);
/* Updates each trigger's state. Call once a step, after setting `now` and `before`. */
void hc_doom_movers_update(hc_doom_movers *movers, hc_vec2 player, float seconds);
/* A sector's heights after the trigger has run, or with NULL, as they are now. */
hc_heights hc_doom_heights_after(const hc_doom_movers *movers, const hc_doom_trigger *trigger, int sector);
bool hc_doom_trigger_moves(const hc_doom_trigger *trigger, int sector);

#endif
