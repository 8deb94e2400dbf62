/* Groups labelled columns into detections, which the API calls cards, and finds the deepest opening. */
#include "agents/pilot/eye/state.h"

enum { OPENING_COLUMNS = 5, AHEAD_COLUMNS = 8 };
static const float SIZE_MEMORY = 500; /* things */

static hc_vec2 ray_through(const hc_eye *eye, int first, int last) {
    return (hc_vec2){1, (float)(first + last + 1 - HC_EYE_WIDTH) / 2 * eye->column_slope};
}

static float bearing_of(hc_vec2 ray) { return hc_turn_between(0, hc_angle_of(ray)); }

static float least_range(const hc_eye *eye, int first, int last) {
    float least = INFINITY;
    for (int x = first; x <= last; x++) least = hc_minf(least, eye->view.ranges[x]);
    return least;
}

void hc_eye_find_opening(hc_eye *eye) {
    hc_eye_view *view = &eye->view;
    hc_vec2 deepest = {0};
    for (int first = 0, last = OPENING_COLUMNS - 1; last < HC_EYE_WIDTH; first++, last++) {
        hc_vec2 reach = hc_scale(ray_through(eye, first, last), least_range(eye, first, last));
        if (hc_dot(reach, reach) > hc_dot(deepest, deepest)) deepest = reach;
    }
    view->opening_depth = hc_length(deepest);
    view->opening_bearing = view->opening_depth > 0 ? bearing_of(deepest) : 0;
    view->depth_ahead =
        least_range(eye, (HC_EYE_WIDTH - AHEAD_COLUMNS) / 2, (HC_EYE_WIDTH + AHEAD_COLUMNS) / 2 - 1);
}

/* The bounding box of the run of columns with one label that starts at `first`. */
static hc_eye_card bounding_box(const uint8_t *classes, const uint8_t *labels, int first, int limit) {
    hc_eye_card card = {.kind = labels[first], first, first, HC_EYE_HEIGHT - 1, 0};
    while (card.last_column + 1 < limit && labels[card.last_column + 1] == card.kind) card.last_column++;
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        if (memchr(classes + (ptrdiff_t)y * HC_EYE_WIDTH + first, (int)card.kind,
                   (size_t)card.last_column + 1 - (size_t)first)) {
            card.top_row = hc_mini(card.top_row, y);
            card.bottom_row = y;
        }
    return card;
}

static bool is_thing(int kind) { return kind == HC_EYE_ENEMY || kind == HC_EYE_PICKUP; }
static float rows_of(const hc_eye_card *card) { return (float)(card->bottom_row - card->top_row + 1); }

/* Things come in all sizes, so one is ranged by how far below the horizon its base is, if that shows. */
static float range_of(const hc_eye *eye, const hc_eye_card *card) {
    int middle = (card->first_column + card->last_column) / 2;
    float wall = eye->view.ranges[middle], below = (float)card->bottom_row + 1 - eye->horizon;
    if (!is_thing(card->kind)) return wall;
    float k = eye->wall_k[EYE_CUE_BELOW].value;
    bool stands = k > 0 && below >= 1 && card->bottom_row < HC_EYE_HEIGHT - 1;
    return stands ? k / below : eye->thing_k[card->kind].value / rows_of(card);
}

/* An insertion sort that keeps the nearest cards. */
static void add_card(hc_eye *eye, hc_eye_card card, float pace) {
    hc_eye_view *view = &eye->view;
    hc_vec2 ray = ray_through(eye, card.first_column, card.last_column);
    card.bearing = bearing_of(ray);
    card.distance = range_of(eye, &card) * hc_length(ray);
    card.seconds = pace > 0 ? card.distance / pace : 0;
    int at = view->card_count;
    for (; at > 0 && view->cards[at - 1].distance > card.distance; at--)
        if (at < HC_EYE_MAX_CARDS) view->cards[at] = view->cards[at - 1];
    if (at < HC_EYE_MAX_CARDS) view->cards[at] = card;
    view->card_count = hc_mini(view->card_count + 1, HC_EYE_MAX_CARDS);
}

void hc_eye_write_cards(hc_eye *eye, float pace) {
    hc_eye_view *view = &eye->view;
    const uint8_t *classes = (const uint8_t *)view->classes;
    view->card_count = 0;
    memset(view->cards, 0, sizeof view->cards);
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        if (view->labels[x] != HC_EYE_DOOR && !is_thing(view->labels[x])) continue;
        hc_eye_card card = bounding_box(classes, view->labels, x, HC_EYE_WIDTH);
        add_card(eye, card, pace);
        x = card.last_column;
    }
    int ahead = HC_EYE_WIDTH / 2 - 1;
    if (view->labels[ahead] == HC_EYE_WALL && view->labels[ahead + 1] == HC_EYE_WALL)
        add_card(eye, bounding_box(classes, view->labels, ahead, ahead + 2), pace);
}

void hc_eye_learn_sizes(hc_eye *eye, const eye_truth *truth) {
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        if (!is_thing(truth->labels[x])) continue;
        hc_eye_card box = bounding_box((const uint8_t *)truth->classes, truth->labels, x, HC_EYE_WIDTH);
        x = box.last_column;
        int middle = (box.first_column + box.last_column) / 2, y = box.bottom_row;
        while (truth->classes[y][middle] != box.kind) y--;
        if (truth->depth[y][middle] > 0)
            eye_mean_add(&eye->thing_k[box.kind], truth->depth[y][middle] * rows_of(&box), SIZE_MEMORY);
    }
}
