/* Any ship by its number: typed, tapped on a keypad, or rolled. */
#include <inttypes.h>
#include <string.h>

#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { WIDTH = 176, BANNER_HEIGHT = 70, DIGITS_A_ROW = 5, MOST_ROLLED = 99999 };
enum { BOARD_ROW = -2, TOOL_ROW = -1 }; /* the other rows' argument is their first digit */
enum { ROLL_CHIP, ERASE_CHIP };

static hc_screen_action set_seed(struct hc_seed_screen *state, uint64_t seed, bool typed) {
    state->seed = seed;
    state->typed = typed;
    state->name = hc_phrase_of("ship:%" PRIu64, seed);
    state->hull = hc_hull_outline_of(state->name.text);
    return hc_do(HC_DO_SOUND, HC_UI_SOUND_DIGIT);
}

static hc_screen_action roll(struct hc_seed_screen *state) {
    return set_seed(state, (uint64_t)hc_random_int(&state->random, 1, MOST_ROLLED), false);
}

/* The first digit replaces a rolled number. */
static hc_screen_action type_digit(struct hc_seed_screen *state, int digit) {
    uint64_t before = state->typed ? state->seed : 0;
    if (before > (UINT64_MAX - (uint64_t)digit) / 10)
        return hc_do_with_text(HC_DO_REFUSE, "No ship has a larger number");
    return set_seed(state, 10 * before + (uint64_t)digit, true);
}

static hc_screen_action erase_digit(struct hc_seed_screen *state) {
    return set_seed(state, state->seed / 10, true);
}

static bool open_seed(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    roll(&context->state->seed);
    return true;
}

static hc_screen_action take_key(const hc_screen_context *context, int key) {
    int digit = hc_scancode_digit(key);
    if (digit >= 0) return type_digit(&context->state->seed, digit);
    return key == HC_SCAN_BACKSPACE ? erase_digit(&context->state->seed) : hc_do(HC_DO_PASS, 0);
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    struct hc_seed_screen *state = &context->state->seed;
    if (choice.argument == BOARD_ROW) return hc_do_with_text(HC_DO_PLAY_SHIP, state->name.text);
    if (choice.argument == TOOL_ROW) return choice.chip == ROLL_CHIP ? roll(state) : erase_digit(state);
    return type_digit(state, choice.argument + choice.chip);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    (void)context;
    page->heading = "ANY SHIP";
    page->width = WIDTH;
    page->banner_height = BANNER_HEIGHT;
    hc_add_row(page, HC_ROW_BUTTON, "Board this ship", HC_DO_PICK, BOARD_ROW);
    hc_row *row = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, TOOL_ROW);
    row->height = HC_TALL_ROW;
    hc_add_chip(row, "Roll another", true);
    hc_add_chip(row, "Erase", true);
    for (int digit = 0; digit < 10; digit++) {
        if (digit % DIGITS_A_ROW == 0) row = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, digit);
        row->height = HC_TALL_ROW;
        hc_add_chip(row, hc_phrase_of("%d", digit).text, true);
    }
}

static void draw_ship(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    static const char *const OBJECTIVES[HC_OBJECTIVE_COUNT] = {[HC_OBJECTIVE_RESCUE] = "Rescue the survivors",
                                                               [HC_OBJECTIVE_CORE] = "Retrieve the core",
                                                               [HC_OBJECTIVE_SABOTAGE] =
                                                                   "Sabotage the reactor",
                                                               [HC_OBJECTIVE_DATA] = "Copy the data"};
    const struct hc_seed_screen *state = &context->state->seed;
    hc_ship_summary ship = hc_ship_summarize(state->seed);
    hc_color color = hc_objective_color(ship.objective);
    int width = hc_mini(WIDTH, area.width), size = 2 * hc_text_width(state->name.text) < width - 12 ? 2 : 1;
    hc_rect card = {area.x + (area.width - width) / 2, area.y, width, area.height - 2};
    hc_rect picture = {card.x + 4, card.y + 30, HC_HULL_WIDTH, card.height - 34};
    hc_pen pen = {HC_INK, .limit = width - HC_HULL_WIDTH - 14};
    hc_draw_panel(canvas, card, 0.84f);
    hc_canvas_fill(canvas, (hc_rect){card.x + 3, card.y + 3, card.width - 6, 24}, hc_faded(HC_AMBER, 0.12f));
    hc_draw_banner_line(canvas, card, 11 - 4 * (size - 1), size, HC_AMBER, state->name.text);
    hc_hull_outline_draw(canvas, picture, &state->hull, color);
    hc_canvas_text(canvas, picture.x + picture.width + 6, picture.y + 7, pen, ship.name);
    pen.color = color;
    hc_canvas_text(canvas, picture.x + picture.width + 6, picture.y + 19, pen, OBJECTIVES[ship.objective]);
}

const hc_screen_spec HC_SEED_SCREEN = {"Any ship",
                                       fill,
                                       draw_ship,
                                       .open = open_seed,
                                       .pick = pick,
                                       .take_key = take_key,
                                       .back = HC_SCREEN_TITLE,
                                       .sound = HC_UI_SOUND_DIGIT,
                                       .nested = true,
                                       .typing_selects_top = true,
                                       .shade = 0.4f};
