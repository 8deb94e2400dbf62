/* Hosting or joining, and what to do when that fails. */
#include <string.h>

#include "game/state.h"
#include "game/ui/theme.h"

enum { WIDTH = 250 };

static const char *value_of(const hc_game *game, hc_field field) {
    return field == HC_FIELD_NAME   ? hc_game_name(game)
           : field == HC_FIELD_CODE ? game->coop.code
                                    : game->coop.address;
}

void hc_game_edit_field(hc_game *game, hc_field field) {
    game->coop.editing = field;
    hc_copy_line(game->coop.typed, sizeof game->coop.typed, hc_span_of(value_of(game, field)));
}

static void edit(hc_game *game, hc_choice choice) { hc_game_edit_field(game, (hc_field)choice.argument); }

/* What is typed counts at once, so that a click elsewhere loses none of it. */
static void set_typed(hc_game *game, hc_span text) {
    hc_coop *coop = &game->coop;
    static const size_t SIZES[] = {
        [HC_FIELD_NAME] = HC_NAME_SIZE, [HC_FIELD_ADDRESS] = HC_ADDRESS_SIZE, [HC_FIELD_CODE] = HC_CODE_SIZE};
    text = hc_span_clip(text, SIZES[coop->editing] - 1);
    memmove(coop->typed, text.start, text.size);
    coop->typed[text.size] = '\0';
    if (coop->editing == HC_FIELD_NAME) hc_game_set_name(game, coop->typed);
    else
        hc_copy_line(coop->editing == HC_FIELD_CODE ? coop->code : coop->address, SIZES[coop->editing],
                     hc_span_of(coop->typed));
}

void hc_game_type(hc_game *game, const char *text) {
    if (game->coop.editing) set_typed(game, hc_span_of(hc_phrase_of("%s%s", game->coop.typed, text).text));
}

static bool take_key(hc_game *game, int key) {
    hc_coop *coop = &game->coop;
    if (!coop->editing) return false;
    hc_span typed = hc_span_of(coop->typed);
    bool confirms = key == HC_SCAN_ENTER || key == HC_SCAN_KEYPAD_ENTER;
    if (key == HC_SCAN_BACKSPACE && typed.size) set_typed(game, hc_span_clip(typed, typed.size - 1));
    if (confirms && coop->editing == HC_FIELD_ADDRESS && *coop->address) hc_coop_join(game, coop->address);
    if (confirms && coop->editing == HC_FIELD_CODE && *coop->code) hc_game_join_with_code(game, coop->code);
    if (confirms || key == HC_SCAN_ESCAPE || key == HC_SCAN_UP || key == HC_SCAN_DOWN)
        coop->editing = HC_FIELD_NONE;
    return key != HC_SCAN_UP && key != HC_SCAN_DOWN;
}

static void add_field(hc_page *page, const hc_game *game, hc_field field, const char *label,
                      const char *hint) {
    hc_row *row = hc_add_row(page, HC_ROW_BUTTON, label, edit, (int)field);
    int room = hc_mini(page->width, game->display.canvas.width) - hc_text_width(label) - 10 * HC_MARGIN;
    bool editing = game->coop.editing == field;
    hc_span end = hc_span_of(editing ? game->coop.typed : value_of(game, field));
    while (editing && end.size && (hc_span_width(end) > room || end.size + sizeof "_" > sizeof row->value))
        hc_take_character(&end);
    hc_set_value(row, hc_phrase_of("%s%s", end.start, editing ? "_" : "").text);
    row->hint = editing ? "Type or paste, and press Enter" : hint;
}

static void host(hc_game *game, hc_choice choice) { hc_coop_host(game, choice.argument); }

static void fill_coop(const hc_game *game, hc_page *page) {
    page->heading = "CO-OP";
    page->width = WIDTH;
    hc_add_row(page, HC_ROW_BUTTON, "Host for my network", host, true)->hint =
        "Friends join by a link with a code in it";
    hc_add_row(page, HC_ROW_BUTTON, "Host on this computer", host, false)->hint =
        "For other windows and browser tabs here";
    add_field(page, game, HC_FIELD_ADDRESS, "Join", "With the link that a host gave you");
    add_field(page, game, HC_FIELD_NAME, "Name", "What your crew sees");
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_COOP_SCREEN = {
    "Co-op", fill_coop, .take_key = take_key, .back = HC_SCREEN_HOME, .nested = true, .shade = 0.4f};

static void rejoin(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_coop_join(game, game->coop.address);
}

void hc_add_coop(hc_page *page, const hc_game *game) {
    if (game->coop.network.start_hosting)
        hc_set_value(hc_add_link(page, "Co-op", HC_SCREEN_COOP), "Host or join");
    else if (*game->coop.address) hc_add_row(page, HC_ROW_BUTTON, "Join the crew again", rejoin, 0);
}

static void cancel(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_coop_leave(game);
}

static bool cancel_on_back(hc_game *game, hc_cue cue) {
    if (cue == HC_CUE_BACK) hc_coop_leave(game);
    return cue == HC_CUE_BACK;
}

static const char CALLING[] = "Calling the host...";

static void fill_joining(const hc_game *game, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(&game->display.canvas, CALLING);
    hc_add_row(page, HC_ROW_BUTTON, "Cancel", cancel, 0);
}

static void draw_joining(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    (void)game;
    hc_draw_card_banner(canvas, area, HC_CYAN, "CO-OP", CALLING);
}

const hc_screen_spec HC_JOINING_SCREEN = {
    "Joining", fill_joining, draw_joining, .take_cue = cancel_on_back, .nested = true, .shade = 0.45f};

static void draw_trouble(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    bool wants_code = game->screen == HC_SCREEN_JOIN_CODE;
    hc_draw_card_banner(canvas, area, wants_code ? HC_AMBER : HC_ALARM,
                        wants_code                    ? "JOIN CODE"
                        : game->coop.lobby.choice < 0 ? "NOT JOINED"
                                                      : "DISCONNECTED",
                        game->coop.trouble.text);
}

/* A page has a field of its own for the code, which brings up a phone's keyboard. */
static void fill_trouble(const hc_game *game, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(&game->display.canvas, game->coop.trouble.text);
    if (game->screen == HC_SCREEN_JOIN_CODE && game->can_quit)
        add_field(page, game, HC_FIELD_CODE, "Code", "The host has it, at the end of their link");
    if (game->screen == HC_SCREEN_DISCONNECTED && *game->coop.address)
        hc_add_row(page, HC_ROW_BUTTON, "Try again", rejoin, 0);
    hc_add_back(page, "Title");
}

static hc_phrase describe_trouble(const hc_game *game) { return game->coop.trouble; }

const hc_screen_spec HC_DISCONNECTED_SCREEN = {
    "Disconnected", fill_trouble,   draw_trouble,  .back = HC_SCREEN_TITLE,
    .nested = true, .abrupt = true, .shade = 0.6f, .describe = describe_trouble};
const hc_screen_spec HC_JOIN_CODE_SCREEN = {"Join code",
                                            fill_trouble,
                                            draw_trouble,
                                            .take_key = take_key,
                                            .back = HC_SCREEN_TITLE,
                                            .nested = true,
                                            .shade = 0.6f,
                                            .describe = describe_trouble};
