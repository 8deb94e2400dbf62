/* Grows a region breadth first. */
#include "agents/pilot/stealth/region.h"

#include "agents/pilot/stealth/viewshed.h"

static const float DIAGONAL = 1.4142f;

static hc_heights opened_heights(const hc_walking *w, int cell) {
    const hc_gate *door = hc_nav_door(w->nav, cell);
    bool opens = door && w->nav->survey->gates[door - w->nav->terrain->gates] != HC_GATE_SPENT &&
                 !hc_gate_is_locked(door, w->keys);
    return opens ? door->moved : hc_nav_heights(w->nav, cell);
}

bool hc_walking_allows(const hc_walking *w, int from, int to) {
    if (to == HC_NO_CELL || (w->nav->terrain->cells[to].flags & (HC_TERRAIN_BLOCKED | HC_TERRAIN_HARMFUL)) ||
        (w->nav->marks[to] & HC_NAV_TELEPORTER))
        return false;
    hc_traversal traversal = hc_nav_traversal(w->nav, opened_heights(w, from), opened_heights(w, to));
    return traversal == HC_TRAVERSE_WALK || (traversal == HC_TRAVERSE_CRAWL && w->crawls);
}

static int add(hc_region *region, const hc_walking *w, int cell, int parent, float distance) {
    hc_heights heights = opened_heights(w, cell);
    region->nodes[region->count] =
        (hc_region_node){cell,
                         hc_nav_cell_point(w->nav, cell),
                         distance,
                         (uint8_t)parent,
                         .is_shut = hc_nav_door(w->nav, cell) && hc_nav_is_shut(w->nav, cell),
                         .is_low = heights.ceiling - heights.floor < w->nav->walker.height};
    region->indices[cell] = (uint8_t)++region->count;
    return region->count - 1;
}

static int cell_toward(const hc_walking *w, int cell, int way) {
    int width = w->nav->terrain->width, heading = way % HC_HEADINGS, right = (way + 1) % HC_HEADINGS;
    if (w->links->cells[cell].links >> way & 1)
        return cell + hc_heading_y(heading) * width + hc_heading_x(heading) +
               (way < HC_HEADINGS ? 0 : hc_heading_y(right) * width + hc_heading_x(right));
    int next = way < HC_HEADINGS ? hc_nav_neighbour(w->nav, cell, way) : HC_NO_CELL;
    return hc_walking_allows(w, cell, next) ? next : HC_NO_CELL;
}

void hc_region_grow(hc_region *region, const hc_walking *w, int cell, float farthest) {
    while (region->count) region->indices[region->nodes[--region->count].cell] = 0;
    add(region, w, cell, 0, 0);
    for (int i = 0; i < region->count; i++) {
        hc_region_node *node = &region->nodes[i];
        for (int way = 0; way < HC_WAYS; way++) {
            int next = cell_toward(w, node->cell, way),
                index = next == HC_NO_CELL ? -1 : hc_region_find(region, next);
            float distance = node->distance + (way < HC_HEADINGS ? 1 : DIAGONAL);
            if (index > i && distance < region->nodes[index].distance) {
                region->nodes[index].distance = distance;
                region->nodes[index].parent = (uint8_t)i;
            }
            if (index < 0 && next != HC_NO_CELL && region->count < HC_REGION_CELLS && distance <= farthest)
                index = add(region, w, next, i, distance);
            node->next[way] = index < 0 ? HC_NO_NODE : (uint8_t)index;
        }
    }
}
