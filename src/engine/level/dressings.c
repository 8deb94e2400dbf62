/* From specs to dressings, each kept once in a hash table with linear probing. */
#include "engine/level/dressings.h"

#include <string.h>

#include "base/color.h"
#include "base/random.h"

enum { SLOTS = 2 * HC_MAX_DRESSINGS };

struct hc_dressing_set {
    int count;
    uint16_t slots[SLOTS]; /* each is a dressing's number, from 1, or 0 */
    hc_dressing list[HC_MAX_DRESSINGS];
};

/* Flat black is 0, which in a dressing is no surface. A blue of 1 is as black on the screen. */
static hc_surface surface_of(const hc_spec *spec, hc_property property) {
    return hc_spec_has(spec, property) ? spec->values[property] + !spec->values[property] : 0;
}

/* The built-in jamb is a spaceship's, so a barred door and one from `door` do without it. */
static hc_surface frame_of(const hc_spec *spec, const hc_spec *defaults) {
    if (hc_spec_has(spec, HC_PROPERTY_FRAME)) return surface_of(spec, HC_PROPERTY_FRAME);
    if (hc_spec_has(defaults, HC_PROPERTY_FRAME)) return surface_of(defaults, HC_PROPERTY_FRAME);
    bool bare = hc_spec_has(spec, HC_PROPERTY_BARS) || hc_spec_has(spec, HC_PROPERTY_DOOR) ||
                hc_spec_has(defaults, HC_PROPERTY_DOOR);
    return bare ? 0 : HC_SURFACE(HC_MATERIAL_JAMB, HC_WHITE);
}

static hc_dressing dressing_of(const hc_spec *spec, const hc_spec *defaults, const hc_cell *cell) {
    hc_dressing dressing = {.frame = cell->shape == HC_SHAPE_DOOR ? frame_of(spec, defaults) : 0};
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        dressing.sides[heading] = surface_of(spec, (hc_property)(HC_PROPERTY_EAST + heading));
    if (cell->height > 1) {
        dressing.upper = surface_of(spec, HC_PROPERTY_UPPER);
        dressing.uppermost = surface_of(spec, HC_PROPERTY_UPPERMOST);
    }
    return dressing;
}

bool hc_dress_cell(hc_dressing_set **set, const hc_spec *spec, const hc_spec *defaults, hc_cell *cell,
                   hc_error *error) {
    bool is_door = cell->shape == HC_SHAPE_DOOR;
    if (cell->shape == HC_SHAPE_OPEN || (!is_door && !(spec->given >> HC_PROPERTY_EAST))) return true;
    hc_dressing wanted = dressing_of(spec, defaults, cell);
    hc_dressing usual = {.frame = is_door && !cell->see_through ? HC_SURFACE(HC_MATERIAL_JAMB, HC_WHITE) : 0};
    if (memcmp(&wanted, &usual, sizeof wanted) == 0) return true;
    if (!*set) *set = hc_allocate(1, sizeof **set, error);
    hc_dressing_set *all = *set;
    if (!all) return false;
    size_t slot = hc_hash_bytes(0, &wanted, sizeof wanted) % SLOTS;
    while (all->slots[slot] && memcmp(&all->list[all->slots[slot] - 1], &wanted, sizeof wanted) != 0)
        slot = (slot + 1) % SLOTS;
    if (!all->slots[slot]) {
        if (all->count == HC_MAX_DRESSINGS)
            return hc_fail(error, HC_ERROR_LIMIT,
                           "too many different sets of sides, storeys and frames: the limit is %d",
                           HC_MAX_DRESSINGS);
        all->list[all->count++] = wanted;
        all->slots[slot] = (uint16_t)all->count;
    }
    cell->dressing = all->slots[slot];
    return true;
}

bool hc_dressings_give(const hc_dressing_set *set, hc_grid *grid, hc_error *error) {
    return !set || hc_grid_set_dressings(grid, set->list, set->count, error);
}
