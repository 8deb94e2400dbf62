/* Any ship by its number: typed, tapped on a keypad, or rolled. */
#include <inttypes.h>
#include <string.h>

#include "game/state.h"
#include "game/ui/theme.h"

enum { WIDTH = 176, BANNER_HEIGHT = 70, DIGITS_A_ROW = 5, MOST_ROLLED = 99999 };
enum { ROLL_CHIP, ERASE_CHIP };

static hc_phrase level_name(uint64_t seed) { return hc_phrase_of("ship:%" PRIu64, seed); }

static void set_seed(hc_game *game, uint64_t seed, bool typed) {
    game->dial = (hc_dial){seed, typed, hc_hull_outline_of(level_name(seed).text)};
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.5f);
}

static bool roll(hc_game *game) {
    set_seed(game, (uint64_t)hc_random_int(&game->entropy, 1, MOST_ROLLED), false);
    return true;
}

/* The first digit replaces a rolled number. */
static void type_digit(hc_game *game, int digit) {
    uint64_t before = game->dial.typed ? game->dial.seed : 0;
    if (before > (UINT64_MAX - (uint64_t)digit) / 10) hc_game_refuse(game, "No ship has a larger number");
    else set_seed(game, 10 * before + (uint64_t)digit, true);
}

static void erase_digit(hc_game *game) { set_seed(game, game->dial.seed / 10, true); }

static bool take_key(hc_game *game, int key) {
    int digit = hc_scancode_digit(key);
    if (digit >= 0) type_digit(game, digit);
    else if (key == HC_SCAN_BACKSPACE) erase_digit(game);
    else return false;
    hc_open_menu open = hc_game_menu(game);
    hc_menu_select(open.menu, &open.page, &open.layout, 0);
    return true;
}

static void board_ship(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_visit(game, level_name(game->dial.seed).text);
}

static void press_tool(hc_game *game, hc_choice choice) {
    if (choice.chip == ROLL_CHIP) roll(game);
    else erase_digit(game);
}

static void press_digit(hc_game *game, hc_choice choice) { type_digit(game, choice.argument + choice.chip); }

static void fill(const hc_game *game, hc_page *page) {
    (void)game;
    page->heading = "ANY SHIP";
    page->width = WIDTH;
    page->banner_height = BANNER_HEIGHT;
    hc_add_row(page, HC_ROW_BUTTON, "Board this ship", board_ship, 0);
    hc_row *row = hc_add_row(page, HC_ROW_STRIP, NULL, press_tool, 0);
    row->height = HC_TALL_ROW;
    hc_add_chip(row, "Roll another", true);
    hc_add_chip(row, "Erase", true);
    for (int digit = 0; digit < 10; digit++) {
        if (digit % DIGITS_A_ROW == 0) row = hc_add_row(page, HC_ROW_STRIP, NULL, press_digit, digit);
        row->height = HC_TALL_ROW;
        hc_add_chip(row, hc_phrase_of("%d", digit).text, true);
    }
}

static void draw_ship(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    static const char *const ERRANDS[HC_OBJECTIVE_COUNT] = {[HC_OBJECTIVE_RESCUE] = "Rescue the survivors",
                                                            [HC_OBJECTIVE_CORE] = "Retrieve the core",
                                                            [HC_OBJECTIVE_SABOTAGE] = "Sabotage the reactor",
                                                            [HC_OBJECTIVE_DATA] = "Copy the data"};
    hc_ship_summary ship = hc_ship_summarize(game->dial.seed);
    hc_color color = hc_objective_color(ship.objective);
    hc_phrase name = level_name(game->dial.seed);
    int width = hc_mini(WIDTH, area.width), size = 2 * hc_text_width(name.text) < width - 12 ? 2 : 1;
    hc_rect card = {area.x + (area.width - width) / 2, area.y, width, area.height - 2};
    hc_rect picture = {card.x + 4, card.y + 30, HC_HULL_WIDTH, card.height - 34};
    hc_pen pen = {HC_INK, .limit = width - HC_HULL_WIDTH - 14};
    hc_draw_panel(canvas, card, 0.84f);
    hc_canvas_fill(canvas, (hc_rect){card.x + 3, card.y + 3, card.width - 6, 24}, hc_faded(HC_AMBER, 0.12f));
    hc_draw_banner_line(canvas, card, 11 - 4 * (size - 1), size, HC_AMBER, name.text);
    hc_hull_outline_draw(canvas, picture, &game->dial.hull, color);
    hc_canvas_text(canvas, picture.x + picture.width + 6, picture.y + 7, pen, ship.name);
    pen.color = color;
    hc_canvas_text(canvas, picture.x + picture.width + 6, picture.y + 19, pen, ERRANDS[ship.objective]);
}

const hc_screen_spec HC_SEED_SCREEN = {
    "Any ship",     fill,         draw_ship, .open = roll, .take_key = take_key, .back = HC_SCREEN_TITLE,
    .nested = true, .shade = 0.4f};
