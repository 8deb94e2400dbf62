/* The logo's letters as polygons, with a gradient and a moving glint. */
#include "game/ui/logo.h"

#include "game/ui/theme.h"

/* The letters are designed on a grid of their own. */
enum { LETTER_HEIGHT = 26, WORD_WIDTH = 176 };

static const float LEAN = 0.22f;
static const float GLINT_PERIOD = 5, GLINT_SPEED = 220; /* seconds; grid steps a second */

static const struct logo_letter {
    char name;
    int advance, count;
    int8_t points[24][2];
} LETTERS[] = {
    /* clang-format off */
    {'H', 23, 12, {{0,0}, {6,0}, {6,10}, {14,10}, {14,0}, {20,0}, {20,26}, {14,26}, {14,15}, {6,15}, {6,26},
                   {0,26}}},
    {'U', 23, 12, {{0,0}, {6,0}, {6,20}, {7,21}, {13,21}, {14,20}, {14,0}, {20,0}, {20,22}, {16,26}, {4,26},
                   {0,22}}},
    {'L', 20, 6,  {{0,0}, {6,0}, {6,21}, {17,21}, {17,26}, {0,26}}},
    {'C', 21, 12, {{4,0}, {18,0}, {18,5}, {7,5}, {6,6}, {6,20}, {7,21}, {18,21}, {18,26}, {4,26}, {0,22},
                   {0,4}}},
    {'A', 23, 18, {{0,4}, {4,0}, {16,0}, {20,4}, {20,26}, {14,26}, {14,17}, {6,17}, {6,12}, {14,12}, {14,6},
                   {13,5}, {7,5}, {6,6}, {6,12}, {6,17}, {6,26}, {0,26}}},
    {'S', 21, 16, {{4,0}, {19,0}, {19,5}, {6,5}, {6,10}, {15,10}, {19,14}, {19,22}, {15,26}, {0,26}, {0,21},
                   {13,21}, {13,15}, {4,15}, {0,11}, {0,4}}},
    {'T', 20, 8,  {{0,0}, {20,0}, {20,5}, {13,5}, {13,26}, {7,26}, {7,5}, {0,5}}},
    /* clang-format on */
};

typedef struct logo_transform {
    hc_vec2 origin;
    float zoom;
} logo_transform;

static hc_vec2 place(logo_transform at, float x, float y) {
    return hc_along(at.origin, (hc_vec2){x + (LETTER_HEIGHT - y) * LEAN, y}, at.zoom);
}

/* Returns where the next letter would start. */
static int draw_word(const hc_canvas *canvas, logo_transform at, int x, const char *word, hc_color color) {
    for (; *word; word++) {
        const struct logo_letter *letter = LETTERS;
        while (letter->name != *word) letter++;
        hc_vec2 points[HC_COUNT(letter->points)];
        for (int i = 0; i < letter->count; i++)
            points[i] = place(at, (float)(x + letter->points[i][0]), letter->points[i][1]);
        hc_canvas_polygon(canvas, points, letter->count, color);
        x += letter->advance;
    }
    return x;
}

/* One row of pixels: HULL in silver and CAST in blue, with the glint over both. */
static void draw_row(const hc_canvas *row, logo_transform at, float depth, float glint) {
    int weight = hc_round(256 * hc_clampf(depth > 0.5f ? depth * 0.9f + 0.1f : depth * 0.6f, 0, 1));
    int x = draw_word(row, at, 0, "HULL", hc_color_mix(HC_WHITE, HC_RGB(0x7F9BB3), weight));
    draw_word(row, at, x, "CAST", hc_color_mix(HC_RGB(0xA8F6FF), HC_RGB(0x0F8FD0), weight));

    hc_canvas streak = *row;
    int left = hc_round(place(at, glint - 14 * depth, 0).x * (float)row->scale);
    int right = hc_mini(left + hc_round(7 * at.zoom * (float)row->scale), row->clip.x + row->clip.width);
    streak.clip.x = hc_maxi(left, row->clip.x);
    streak.clip.width = right - streak.clip.x;
    if (streak.clip.width > 0) draw_word(&streak, at, 0, "HULLCAST", hc_faded(HC_WHITE, 0.7f));
}

void hc_logo_draw(const hc_canvas *canvas, hc_rect area, float seconds) {
    float zoom = hc_minf((float)area.width / WORD_WIDTH, (float)area.height / LETTER_HEIGHT);
    logo_transform at = {hc_along(hc_rect_center(area), (hc_vec2){WORD_WIDTH, LETTER_HEIGHT}, -zoom / 2),
                         zoom};
    for (int drop = 1; drop <= 3; drop++) {
        logo_transform shadow = {hc_add(at.origin, (hc_vec2){0.5f * (float)drop, (float)drop}), zoom};
        draw_word(canvas, shadow, 0, "HULLCAST", hc_faded(HC_NIGHT, 0.6f));
    }
    float glint = fmodf(seconds, GLINT_PERIOD) * GLINT_SPEED - GLINT_SPEED;
    hc_canvas whole = hc_canvas_within(canvas, area), row = whole;
    row.clip.height = 1;
    for (; row.clip.y < whole.clip.y + whole.clip.height; row.clip.y++) {
        float y = ((float)row.clip.y + 0.5f) / (float)canvas->scale;
        draw_row(&row, at, (y - at.origin.y) / zoom / LETTER_HEIGHT, glint);
    }
}
