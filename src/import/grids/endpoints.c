/* Chooses a start and an exit for a map that has only walls: the two ends of a long walk. */
#include <stdlib.h>
#include <string.h>

#include "import/grids/draft.h"

/* An area that reaches the map's edge is often only the margin round a drawing, so it counts for less. */
enum { ENCLOSED_WEIGHT = 8 };

static const int STEP_X[] = {1, 0, -1, 0}, STEP_Y[] = {0, 1, 0, -1};

typedef struct area_search {
    hc_draft *draft;
    bool *reached;
    int *queue; /* the cells of the last search, nearest first */
    int count;
    bool at_edge;
} area_search;

static bool is_passable(const hc_draft *draft, int x, int y) {
    return x >= 0 && y >= 0 && x < draft->width && y < draft->height &&
           !strchr("#123456789PKoTR", *hc_draft_at(draft, x, y));
}

/* Breadth-first search. */
static void search_from(area_search *s, int from) {
    int width = s->draft->width;
    s->count = 0;
    s->at_edge = false;
    s->reached[s->queue[s->count++] = from] = true;
    for (int i = 0; i < s->count; i++) {
        for (int side = 0; side < 4; side++) {
            int x = s->queue[i] % width + STEP_X[side], y = s->queue[i] / width + STEP_Y[side];
            s->at_edge |= x < 0 || y < 0 || x >= width || y >= s->draft->height;
            if (is_passable(s->draft, x, y) && !s->reached[y * width + x])
                s->reached[s->queue[s->count++] = y * width + x] = true;
        }
    }
}

/* A floor cell in the largest area, or -1. */
static int largest_area(area_search *s) {
    int best = -1;
    for (int i = 0, most = 0; i < s->draft->width * s->draft->height; i++) {
        if (s->reached[i] || s->draft->cells[i] != '.') continue;
        search_from(s, i);
        int weight = s->at_edge ? s->count : s->count * ENCLOSED_WEIGHT;
        if (weight <= most) continue;
        most = weight;
        best = i;
    }
    return best;
}

static bool is_roomy(const hc_draft *draft, int cell) {
    for (int i = 0; i < 9; i++)
        if (!is_passable(draft, cell % draft->width + i % 3 - 1, cell / draft->width + i / 3 - 1))
            return false;
    return true;
}

/* The floor cell that is the longest walk away, or -1. In a wide area it is clear of the walls, whose nooks
 * in a robot's map are only noise. */
static int farthest_from(area_search *s, int from) {
    memset(s->reached, 0, (size_t)s->draft->width * (size_t)s->draft->height);
    search_from(s, from);
    int roomy = 0;
    for (int i = 0; i < s->count; i++) roomy += is_roomy(s->draft, s->queue[i]);
    for (int i = s->count - 1; i >= 0; i--)
        if (s->draft->cells[s->queue[i]] == '.' && (2 * roomy < s->count || is_roomy(s->draft, s->queue[i])))
            return s->queue[i];
    return -1;
}

static char start_facing_longest_way(const hc_draft *draft, int cell) {
    int best = 0;
    for (int side = 0, longest = 0; side < 4; side++) {
        int length = 1;
        while (is_passable(draft, cell % draft->width + length * STEP_X[side],
                           cell / draft->width + length * STEP_Y[side]))
            length++;
        if (length <= longest) continue;
        longest = length;
        best = side;
    }
    return ">v<^"[best];
}

static int first_of(const hc_draft *draft, const char *characters) {
    for (int i = 0; i < draft->width * draft->height; i++)
        if (strchr(characters, draft->cells[i])) return i;
    return -1;
}

void hc_draft_turn_start(hc_draft *draft) {
    int start = first_of(draft, "^>v<");
    if (start >= 0) draft->cells[start] = start_facing_longest_way(draft, start);
}

static bool add_endpoints(area_search *s) {
    hc_draft *draft = s->draft;
    int start = first_of(draft, "^>v<"), goal = first_of(draft, "Xc");
    if (start < 0) {
        int seed = goal >= 0 ? goal : largest_area(s);
        start = seed >= 0 ? farthest_from(s, seed) : -1;
        if (goal < 0 && start >= 0) start = farthest_from(s, start);
        if (start < 0) return hc_fail(draft->error, HC_ERROR_FORMAT, "the map has no floor to start on");
        draft->cells[start] = start_facing_longest_way(draft, start);
        hc_draft_note(draft, "the map has no start, so the player starts at %d,%d", start % draft->width,
                      start / draft->width);
    }
    int exit = goal < 0 ? farthest_from(s, start) : -1;
    if (exit < 0) return true;
    draft->cells[exit] = 'X';
    hc_draft_note(draft, "the map has no exit, so one is put far from the start, at %d,%d",
                  exit % draft->width, exit / draft->width);
    return true;
}

bool hc_draft_add_endpoints(hc_draft *draft) {
    size_t count = (size_t)draft->width * (size_t)draft->height;
    area_search s = {.draft = draft,
                     .reached = hc_allocate(count, sizeof(bool), draft->error),
                     .queue = hc_allocate(count, sizeof(int), draft->error)};
    bool added = s.reached && s.queue && add_endpoints(&s);
    free(s.reached);
    free(s.queue);
    return added;
}
