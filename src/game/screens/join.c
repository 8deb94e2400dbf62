/* Hosting or joining, and what to do when that fails. */
#include <string.h>

#include "game/screens/widgets.h"
#include "game/session/coop.h"
#include "game/ui/theme.h"

enum { WIDTH = 250, BAR_ROOM = 8 };

static const char *value_of(const hc_screen_context *context, hc_text_field field) {
    return field == HC_FIELD_NAME   ? hc_coop_name(context->session)
           : field == HC_FIELD_CODE ? context->state->join.code
                                    : context->session->coop.address;
}

static void start_editing(const hc_screen_context *context, hc_text_field field) {
    struct hc_join_screen *join = &context->state->join;
    join->editing = field;
    hc_copy_line(join->typed, sizeof join->typed, hc_span_of(value_of(context, field)));
}

static hc_screen_action pick_field(const hc_screen_context *context, hc_choice choice) {
    start_editing(context, (hc_text_field)choice.argument);
    return hc_do(HC_DO_NOTHING, 0);
}

/* What is typed counts at once, so that a click elsewhere loses none of it. */
static hc_screen_action set_typed(struct hc_join_screen *join, hc_span text) {
    static const size_t SIZES[] = {
        [HC_FIELD_NAME] = HC_NAME_SIZE, [HC_FIELD_ADDRESS] = HC_ADDRESS_SIZE, [HC_FIELD_CODE] = HC_CODE_SIZE};
    text = hc_span_clip(text, SIZES[join->editing] - 1);
    memmove(join->typed, text.start, text.size);
    join->typed[text.size] = '\0';
    if (join->editing == HC_FIELD_NAME) return hc_do_with_text(HC_DO_SET_NAME, join->typed);
    if (join->editing == HC_FIELD_ADDRESS) return hc_do_with_text(HC_DO_SET_ADDRESS, join->typed);
    hc_copy_line(join->code, sizeof join->code, hc_span_of(join->typed));
    return hc_do(HC_DO_NOTHING, 0);
}

static hc_screen_action take_text(const hc_screen_context *context, const char *text) {
    struct hc_join_screen *join = &context->state->join;
    if (!join->editing) return hc_do(HC_DO_PASS, 0);
    return set_typed(join, hc_span_of(hc_phrase_of("%s%s", join->typed, text).text));
}

static hc_screen_action take_key(const hc_screen_context *context, int key) {
    struct hc_join_screen *join = &context->state->join;
    hc_text_field field = join->editing;
    if (!field) return hc_do(HC_DO_PASS, 0);
    hc_span typed = hc_span_of(join->typed);
    if (key == HC_SCAN_BACKSPACE && typed.size) return set_typed(join, hc_span_clip(typed, typed.size - 1));
    bool confirms = key == HC_SCAN_ENTER || key == HC_SCAN_KEYPAD_ENTER;
    bool moves = key == HC_SCAN_UP || key == HC_SCAN_DOWN;
    if (confirms || moves || key == HC_SCAN_ESCAPE) join->editing = HC_FIELD_NONE;
    if (confirms && field != HC_FIELD_NAME && *value_of(context, field))
        return hc_do_with_text(HC_DO_JOIN, field == HC_FIELD_CODE ? join->code : NULL);
    return hc_do(moves ? HC_DO_PASS : HC_DO_NOTHING, 0);
}

static void add_field(hc_page *page, const hc_screen_context *context, hc_text_field field, const char *label,
                      const char *hint) {
    hc_row *row = hc_add_row(page, HC_ROW_BUTTON, label, HC_DO_PICK, (int)field);
    int room = hc_mini(page->width, context->canvas->width) - hc_text_width(label) - 10 * HC_MARGIN;
    bool editing = context->state->join.editing == field;
    hc_span end = hc_span_of(editing ? context->state->join.typed : value_of(context, field));
    while (editing && end.size && (hc_span_width(end) > room || end.size + sizeof "_" > sizeof row->value))
        hc_take_character(&end);
    hc_set_value(row, hc_phrase_of("%s%s", end.start, editing ? "_" : "").text);
    row->hint = editing ? "Type or paste, and press Enter" : hint;
}

static void fill_coop(const hc_screen_context *context, hc_page *page) {
    page->heading = "CO-OP";
    page->width = WIDTH;
    hc_add_row(page, HC_ROW_BUTTON, "Host for my network", HC_DO_HOST, true)->hint =
        "Friends join by a link with a code in it";
    hc_add_row(page, HC_ROW_BUTTON, "Host on this computer", HC_DO_HOST, false)->hint =
        "For other windows and browser tabs here";
    add_field(page, context, HC_FIELD_ADDRESS, "Join", "With the link that a host gave you");
    add_field(page, context, HC_FIELD_NAME, "Name", "What your crew sees");
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_COOP_SCREEN = {"Co-op",
                                       fill_coop,
                                       .pick = pick_field,
                                       .take_key = take_key,
                                       .take_text = take_text,
                                       .back = HC_SCREEN_HOME,
                                       .nested = true,
                                       .shade = 0.4f};

static hc_screen_action cancel_on_back(const hc_screen_context *context, hc_nav nav) {
    (void)context;
    return hc_do(nav == HC_NAV_BACK ? HC_DO_LEAVE_CREW : HC_DO_PASS, 0);
}

static float share_arrived(const hc_screen_context *context, const hc_game_offer *game) {
    return (float)hc_client_view_of(context->session->coop.client)->game_bytes / (float)game->size;
}

/* The percentage goes up by `step`. */
static hc_phrase joining_words(const hc_screen_context *context, int step) {
    const hc_wording *wording = context->scheme.wording;
    const hc_game_offer *game = hc_coop_awaited_game(context->session);
    if (!game || hc_client_view_of(context->session->coop.client)->stage != HC_CLIENT_SEATED)
        return hc_say(wording, "Calling the host...");
    int percent = (int)(100 * share_arrived(context, game)) / step * step;
    return percent < 100 ? hc_say(wording, "Getting the game: %d%% of %d MB", percent, (game->size >> 20) + 1)
                         : hc_say(wording, "Opening the game...");
}

/* A screen reader speaks each change. */
static hc_phrase describe_joining(const hc_screen_context *context) { return joining_words(context, 20); }

static void fill_joining(const hc_screen_context *context, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(context->canvas, joining_words(context, 1).text) +
                          (hc_coop_awaited_game(context->session) ? BAR_ROOM : 0);
    hc_add_button(page, "Cancel", HC_DO_LEAVE_CREW);
}

static void draw_joining(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_game_offer *game = hc_coop_awaited_game(context->session);
    int width = hc_mini(HC_CARD_WIDTH, canvas->width - 2 * HC_MARGIN) - 14;
    hc_draw_card_banner(canvas, area, game ? HC_AMBER : HC_CYAN,
                        game ? game->name : hc_word(canvas->wording, "CO-OP"),
                        joining_words(context, 1).text);
    if (game)
        hc_draw_bar(
            canvas,
            (hc_rect){area.x + (area.width - width) / 2, area.y + area.height - BAR_ROOM - 1, width, 4},
            share_arrived(context, game), HC_AMBER);
}

/* A guest who came by a link may be bound for any game, so none shows until the host has said which. */
static void hide_backdrop(const hc_screen_context *context, const hc_canvas *canvas,
                          const hc_layout *layout) {
    const hc_coop *coop = &context->session->coop;
    (void)layout;
    if (hc_coop_awaited_game(context->session) ||
        (coop->came_by_link && coop->lobby.choice < 0 && !context->session->is_visiting))
        hc_canvas_wash(canvas, HC_NIGHT);
}

const hc_screen_spec HC_JOINING_SCREEN = {"Joining",
                                          fill_joining,
                                          draw_joining,
                                          describe_joining,
                                          .take_nav = cancel_on_back,
                                          .draw_around = hide_backdrop,
                                          .nested = true,
                                          .outside_run = true,
                                          .shade = 0.45f};

static void draw_trouble(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    bool wants_code = context->screen == HC_SCREEN_JOIN_CODE;
    hc_draw_card_banner(canvas, area, wants_code ? HC_AMBER : HC_ALARM,
                        hc_word(canvas->wording, wants_code                                ? "JOIN CODE"
                                                 : context->session->coop.lobby.choice < 0 ? "NOT JOINED"
                                                                                           : "DISCONNECTED"),
                        context->session->coop.trouble.text);
}

/* A page has a field of its own for the code, which brings up a phone's keyboard. */
static void fill_trouble(const hc_screen_context *context, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(context->canvas, context->session->coop.trouble.text);
    if (context->screen == HC_SCREEN_JOIN_CODE && context->can_quit)
        add_field(page, context, HC_FIELD_CODE, "Code", "The host has it, at the end of their link");
    if (context->screen == HC_SCREEN_DISCONNECTED && *context->session->coop.address)
        hc_add_button(page, "Try again", HC_DO_JOIN);
    hc_add_back(page, context->session->made.package ? "Main menu" : "Title");
}

static hc_phrase describe_trouble(const hc_screen_context *context) { return context->session->coop.trouble; }

static bool open_join_code(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    if (context->can_quit) start_editing(context, HC_FIELD_CODE);
    return true;
}

const hc_screen_spec HC_DISCONNECTED_SCREEN = {
    "Disconnected",          fill_trouble,   draw_trouble,   describe_trouble,
    .back = HC_SCREEN_TITLE, .nested = true, .abrupt = true, .shade = 0.6f};
const hc_screen_spec HC_JOIN_CODE_SCREEN = {"Join code",
                                            fill_trouble,
                                            draw_trouble,
                                            describe_trouble,
                                            open_join_code,
                                            .pick = pick_field,
                                            .take_key = take_key,
                                            .take_text = take_text,
                                            .draw_around = hide_backdrop,
                                            .back = HC_SCREEN_TITLE,
                                            .nested = true,
                                            .shade = 0.6f};
