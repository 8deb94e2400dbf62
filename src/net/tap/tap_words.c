/* Packs a guard's scan, path, sighting and the part of its map that is round it. A snapshot holds only the
 * words that have changed, so each cell keeps its word as the guard moves. */
#include "net/tap/tap_words.h"

#include <string.h>

#include "engine/sim/world.h"

enum { SIDE = HC_TAP_VIEW_CELLS, CELLS_A_WORD = 8, RAYS_A_WORD = 4, STEPS_A_CELL = 8, SHOWN_ODDS = 300 };

typedef struct tap_words {
    int32_t left, top;
    int32_t scanned_from, scanned_facing;
    int32_t clue, hearsay, clue_position, clue_tick;
    int32_t status, query, goal, next, count;
    uint32_t dead_panels;
    int32_t path[HC_MAX_ROUTE_CELLS];
    uint32_t rays[HC_MAX_SCAN_RAYS / RAYS_A_WORD];
    uint32_t cells[SIDE * SIDE / CELLS_A_WORD]; /* 0 is unknown; or else 8, 4 if occupied, and the feature */
} tap_words;

int hc_tap_word_count(const hc_world *world) {
    return world->lie_count ? (int)(sizeof(tap_words) / sizeof(int32_t)) : 0;
}

static int32_t pack_point(hc_vec2 point) {
    return hc_clampi(hc_round(point.y * STEPS_A_CELL), 0, INT16_MAX) << 16 |
           hc_clampi(hc_round(point.x * STEPS_A_CELL), 0, INT16_MAX);
}

static hc_vec2 unpack_point(const hc_world *world, int32_t word) {
    return (hc_vec2){(float)hc_mini(word & INT16_MAX, world->grid.width * STEPS_A_CELL - 1) / STEPS_A_CELL,
                     (float)hc_clampi(word / 0x10000, 0, world->grid.height * STEPS_A_CELL - 1) /
                         STEPS_A_CELL};
}

static int slot_of(int x, int y) { return y % SIDE * SIDE + x % SIDE; }

static void pack_map(const hc_belief *belief, hc_place middle, tap_words *out) {
    out->left = hc_maxi(hc_mini(middle.x - SIDE / 2, belief->width - SIDE), 0);
    out->top = hc_maxi(hc_mini(middle.y - SIDE / 2, belief->height - SIDE), 0);
    for (int y = out->top; y < hc_mini(out->top + SIDE, belief->height); y++) {
        for (int x = out->left; x < hc_mini(out->left + SIDE, belief->width); x++) {
            hc_belief_word word = belief->cells[y * belief->width + x];
            uint32_t code = 8 | (hc_belief_is_occupied(word) ? 4 : 0) | hc_belief_feature(word);
            if (!hc_belief_is_unknown(word))
                out->cells[slot_of(x, y) / CELLS_A_WORD] |= code << 4 * (slot_of(x, y) % CELLS_A_WORD);
        }
    }
}

static void unpack_map(const tap_words *in, const hc_belief *belief) {
    int left = hc_clampi(in->left, 0, belief->width), top = hc_clampi(in->top, 0, belief->height);
    for (int y = top; y < hc_mini(top + SIDE, belief->height); y++) {
        for (int x = left; x < hc_mini(left + SIDE, belief->width); x++) {
            uint32_t code = in->cells[slot_of(x, y) / CELLS_A_WORD] >> 4 * (slot_of(x, y) % CELLS_A_WORD);
            belief->cells[y * belief->width + x] = code & 8 ? SHOWN_ODDS << HC_ODDS_SHIFT |
                                                                  (code & 4 ? HC_OCCUPIED_BIT : 0) |
                                                                  (code & 3) << HC_FEATURE_SHIFT
                                                            : 0;
        }
    }
}

void hc_tap_words_write(const hc_world *world, int seat, int32_t *words) {
    if (!world->lie_count) return;
    memset(words, 0, sizeof(tap_words));
    if (!world->taps[seat].left) return;
    int guard = world->taps[seat].guard;
    const hc_mind *mind = &world->guards[guard].mind;
    const hc_route *route = &mind->route;
    hc_belief belief = hc_belief_of(world, guard);
    tap_words out = {.scanned_from = pack_point(mind->scanned_from),
                     .scanned_facing = hc_round(mind->scanned_facing),
                     .clue = mind->sighting.clue,
                     .hearsay = mind->sighting.hearsay,
                     .clue_position = pack_point(mind->sighting.position),
                     .clue_tick = (int32_t)mind->sighting.tick,
                     .status = (int32_t)route->status,
                     .query = (int32_t)route->query.type,
                     .goal = pack_point(hc_place_center(route->goal)),
                     .next = route->next,
                     .count = route->count,
                     .dead_panels = world->guards[guard].panels.dead};
    for (int i = 0; i < HC_MAX_ROUTE_CELLS; i++) out.path[i] = pack_point(hc_place_center(route->cells[i]));
    for (int i = 0; i < HC_MAX_SCAN_RAYS; i++)
        out.rays[i / RAYS_A_WORD] |=
            (uint32_t)hc_mini(hc_round(mind->ray_distances[i] * STEPS_A_CELL), UINT8_MAX)
            << 8 * (i % RAYS_A_WORD);
    pack_map(&belief, hc_place_of(world->enemies[guard].position), &out);
    memcpy(words, &out, sizeof out);
}

void hc_tap_words_apply(hc_world *world, int seat, const int32_t *words) {
    if (!world->lie_count || !world->taps[seat].left) return;
    tap_words in;
    memcpy(&in, words, sizeof in);
    int guard = world->taps[seat].guard;
    hc_mind *mind = &world->guards[guard].mind;
    hc_route *route = &mind->route;
    hc_belief belief = hc_belief_of(world, guard);
    world->guards[guard].panels.dead = in.dead_panels;
    mind->thought_at = world->state->tick;
    mind->scanned_from = unpack_point(world, in.scanned_from);
    mind->scanned_facing = (float)(in.scanned_facing % 360);
    mind->sighting =
        (hc_sighting){unpack_point(world, in.clue_position),
                      .tick = (uint32_t)hc_clampi(in.clue_tick, 0, (int)world->state->tick),
                      .clue = (uint16_t)hc_clampi(in.clue, 0, HC_CLUE_COUNT - 1), .hearsay = in.hearsay != 0};
    route->status = (uint32_t)in.status;
    route->query.type = (uint32_t)in.query;
    route->goal = hc_place_of(unpack_point(world, in.goal));
    route->count = hc_clampi(in.count, 0, HC_MAX_ROUTE_CELLS);
    route->next = hc_clampi(in.next, 0, route->count);
    for (int i = 0; i < HC_MAX_ROUTE_CELLS; i++)
        route->cells[i] = hc_place_of(unpack_point(world, in.path[i]));
    for (int i = 0; i < HC_MAX_SCAN_RAYS; i++)
        mind->ray_distances[i] =
            (float)(in.rays[i / RAYS_A_WORD] >> 8 * (i % RAYS_A_WORD) & UINT8_MAX) / STEPS_A_CELL;
    unpack_map(&in, &belief);
}
