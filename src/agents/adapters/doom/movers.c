/* Predicts where each special moves its sectors, and infers which triggers have been used. */
#include "agents/adapters/doom/movers.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"

enum { TIMED_SHUT = 10, TIMED_OPEN = 14, BOSS_TAG = 666 };
static const float AT_TRIGGER = 64, NEAR_TRIGGER = 128, THERE = 1; /* units */
static const float GIVE_UP_SECONDS = 9, COOLDOWN = 20;             /* seconds */

static int beyond(const hc_doom_line *line, int sector) {
    if (line->front == line->back) return HC_NO_SECTOR;
    return line->front == sector ? line->back : line->back == sector ? line->front : HC_NO_SECTOR;
}

static hc_heights target_heights(const hc_doom_movers *movers, hc_doom_special special, int sector) {
    hc_heights own = movers->now[sector];
    float lowest = own.floor, highest = -INFINITY, next = INFINITY, ceiling = INFINITY;
    for (int i = 0; i < movers->map->line_count; i++) {
        int other = beyond(&movers->map->lines[i], sector);
        if (other == HC_NO_SECTOR) continue;
        hc_heights there = movers->now[other];
        lowest = hc_minf(lowest, there.floor);
        highest = hc_maxf(highest, there.floor);
        next = there.floor > own.floor ? hc_minf(next, there.floor) : next;
        ceiling = hc_minf(ceiling, there.ceiling);
    }
    if (isinf(ceiling)) return own;
    switch (special.effect) {
    case HC_EFFECT_DOOR: return (hc_heights){own.floor, ceiling + special.amount};
    case HC_EFFECT_TO_HIGHEST_FLOOR: own.floor = hc_minf(own.floor, highest + special.amount); break;
    case HC_EFFECT_TO_NEXT_FLOOR: own.floor = isinf(next) ? own.floor : next; break;
    case HC_EFFECT_TO_LOWEST_CEILING: own.floor = hc_minf(ceiling, own.ceiling); break;
    case HC_EFFECT_RISE:
    case HC_EFFECT_STAIRS: own.floor += special.amount; break;
    default: own.floor = lowest;
    }
    return own;
}

static hc_doom_sector_move *move_of(const hc_doom_trigger *trigger, int sector) {
    for (int i = 0; trigger && i < trigger->move_count; i++)
        if (trigger->moves[i].sector == sector) return &trigger->moves[i];
    return NULL;
}

bool hc_doom_trigger_moves(const hc_doom_trigger *trigger, int sector) {
    return move_of(trigger, sector) != NULL;
}

hc_heights hc_doom_heights_after(const hc_doom_movers *movers, const hc_doom_trigger *trigger, int sector) {
    HC_ASSERT(sector >= 0 && sector < movers->map->sector_count);
    const hc_doom_sector_move *move = move_of(trigger, sector);
    return move ? move->to : movers->now[sector];
}

static bool add_move(hc_doom_movers *movers, hc_doom_trigger *trigger, int sector, hc_heights to) {
    if (movers->move_count == HC_MAX_DOOM_MOVES) return false;
    movers->moves[movers->move_count++] = (hc_doom_sector_move){sector, to};
    movers->can_move[sector] = true;
    trigger->move_count++;
    return true;
}

static bool add_stairs(hc_doom_movers *movers, hc_doom_trigger *trigger, int step) {
    const hc_doom_map *map = movers->map;
    float floor = movers->now[step].floor + trigger->special.amount;
    for (int i = 0; i < map->line_count; i++) {
        int next = map->lines[i].back;
        if (map->lines[i].front != step || next == HC_NO_SECTOR ||
            map->sectors[next].flat != map->sectors[step].flat || hc_doom_trigger_moves(trigger, next))
            continue;
        floor += trigger->special.amount;
        if (!add_move(movers, trigger, next, (hc_heights){floor, movers->now[next].ceiling})) return false;
        step = next;
        i = -1;
    }
    return true;
}

static int first_neighbour(const hc_doom_map *map, int sector, int except) {
    for (int i = 0; i < map->line_count && sector != HC_NO_SECTOR; i++) {
        int other = beyond(&map->lines[i], sector);
        if (other != HC_NO_SECTOR && other != except) return other;
    }
    return HC_NO_SECTOR;
}

/* A donut: the pillar and the ring around it both come level with the sector outside. */
static bool add_donut(hc_doom_movers *movers, hc_doom_trigger *trigger, int pillar) {
    int ring = first_neighbour(movers->map, pillar, pillar),
        outside = first_neighbour(movers->map, ring, pillar);
    if (outside == HC_NO_SECTOR) return true;
    move_of(trigger, pillar)->to.floor = movers->now[outside].floor;
    return add_move(movers, trigger, ring,
                    (hc_heights){movers->now[outside].floor, movers->now[ring].ceiling});
}

static bool add_trigger(hc_doom_movers *movers, const hc_doom_line *line, hc_doom_special special) {
    if (movers->trigger_count == HC_MAX_DOOM_TRIGGERS) return false;
    hc_doom_trigger *trigger = &movers->triggers[movers->trigger_count++];
    *trigger = (hc_doom_trigger){line, special, .moves = movers->moves + movers->move_count};
    for (int sector = 0; sector < movers->map->sector_count; sector++) {
        if (special.activation == HC_ACTIVATION_MANUAL
                ? sector != line->back
                : !line->tag || movers->map->sectors[sector].tag != line->tag)
            continue;
        movers->can_move[sector] = true;
        if (special.effect == HC_EFFECT_UNPLANNED) continue;
        if (!add_move(movers, trigger, sector, target_heights(movers, special, sector)) ||
            (special.effect == HC_EFFECT_STAIRS && !add_stairs(movers, trigger, sector)) ||
            (special.effect == HC_EFFECT_DONUT && !add_donut(movers, trigger, sector)))
            return false;
    }
    return true;
}

hc_doom_movers *hc_doom_movers_create(const hc_doom_map *map, hc_error *error) {
    hc_doom_movers *movers = hc_allocate(1, sizeof *movers, error);
    if (!movers) return NULL;
    movers->map = map;
    for (int i = 0; i < map->sector_count; i++) {
        const hc_doom_sector *sector = &map->sectors[i];
        movers->now[i] = movers->before[i] = sector->heights;
        movers->can_move[i] =
            sector->special == TIMED_SHUT || sector->special == TIMED_OPEN || sector->tag == BOSS_TAG;
    }
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        hc_doom_special special = hc_doom_special_of(line->special);
        if (special.effect < HC_EFFECT_UNPLANNED || add_trigger(movers, line, special)) continue;
        free(movers);
        hc_fail(error, HC_ERROR_LIMIT, "a map has at most %d lines that move sectors, and %d such moves",
                HC_MAX_DOOM_TRIGGERS, HC_MAX_DOOM_MOVES);
        return NULL;
    }
    return movers;
}

static float gap_between(hc_heights a, hc_heights b) {
    return fabsf(a.floor - b.floor) + fabsf(a.ceiling - b.ceiling);
}

static float distance_from(const hc_doom_line *line, hc_vec2 point) {
    hc_vec2 direction = hc_sub(line->to, line->from);
    return hc_distance(
        point, hc_along(line->from, direction,
                        hc_clampf(hc_dot(hc_sub(point, line->from), direction) / hc_dot(direction, direction),
                                  0, 1)));
}

/* The game does not say which lines have been used, so that is inferred from what moves. */
static void update_trigger(const hc_doom_movers *movers, hc_doom_trigger *trigger, hc_vec2 player,
                           float seconds) {
    bool is_done = true, is_nearing = false;
    for (const hc_doom_sector_move *move = trigger->moves; move < trigger->moves + trigger->move_count;
         move++) {
        float gap = gap_between(movers->now[move->sector], move->to);
        is_done &= gap <= THERE;
        is_nearing |= gap < gap_between(movers->before[move->sector], move->to);
    }
    float distance = distance_from(trigger->line, player);
    trigger->is_used |= is_nearing && trigger->state == HC_GATE_READY && distance < NEAR_TRIGGER;
    bool is_trying = trigger->state == HC_GATE_READY && distance < AT_TRIGGER &&
                     trigger->special.activation != HC_ACTIVATION_MANUAL;
    trigger->tried = is_trying ? trigger->tried + seconds : 0;
    trigger->cooldown = trigger->tried > GIVE_UP_SECONDS ? COOLDOWN : hc_maxf(trigger->cooldown - seconds, 0);
    if (is_done || is_nearing) trigger->state = HC_GATE_MOVING;
    else if (trigger->cooldown > 0 || (trigger->is_used && !trigger->special.repeats))
        trigger->state = HC_GATE_SPENT;
    else trigger->state = HC_GATE_READY;
}

void hc_doom_movers_update(hc_doom_movers *movers, hc_vec2 player, float seconds) {
    bool has_moved =
        memcmp(movers->now, movers->before, (size_t)movers->map->sector_count * sizeof(hc_heights)) != 0;
    for (hc_doom_trigger *trigger = movers->triggers; trigger < movers->triggers + movers->trigger_count;
         trigger++) {
        update_trigger(movers, trigger, player, seconds);
        /* Where a sector will go depends on its neighbours, and one may have just moved. */
        if (!movers->was_moving || has_moved || trigger->state != HC_GATE_READY ||
            trigger->special.effect >= HC_EFFECT_RISE)
            continue;
        for (hc_doom_sector_move *move = trigger->moves; move < trigger->moves + trigger->move_count; move++)
            move->to = target_heights(movers, trigger->special, move->sector);
    }
    movers->was_moving = has_moved;
}
