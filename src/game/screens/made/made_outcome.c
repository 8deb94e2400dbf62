/* The screens for a level of a made game that is won or lost. */
#include "game/screens/made/lettering.h"

enum { HEADING_HEIGHT = 46, PILOT_SECONDS = 2 };

static bool is_won(const hc_screen_context *context) { return context->screen == HC_SCREEN_WON; }

static hc_screen_action go_on(const hc_screen_context *context) {
    if (hc_made_is_last_level(context->session)) return hc_do(HC_DO_GO_TO, HC_SCREEN_ENDING);
    return hc_do(context->session->coop.joined ? HC_DO_GO_ON : HC_DO_NEXT_MADE_LEVEL, 0);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    hc_screen_action next = go_on(context);
    page->width = HC_NARROW_PAGE;
    page->banner_height = HEADING_HEIGHT + (is_won(context) ? HC_TOTALS_HEIGHT + HC_MARGIN : 0);
    if (is_won(context)) hc_add_row(page, HC_ROW_BUTTON, "Continue", (int)next.kind, next.argument);
    else if (context->session->coop.joined) hc_add_button(page, "Try again", HC_DO_GO_ON);
    else hc_add_restart(page, context, "Try again");
    hc_add_link(page, context->session->coop.joined ? "Lobby" : "Main menu", HC_SCREEN_TITLE);
    hc_add_save_recording(page, context);
}

static hc_phrase verdict_words(const hc_screen_context *context) {
    hc_tally tally = hc_world_tally(context->session->run.world);
    const char *words = is_won(context)                    ? "LEVEL COMPLETE"
                        : tally.exploded                   ? "TIME RAN OUT"
                        : tally.outcome == HC_OUTCOME_DIED ? "YOU DIED"
                                                           : "YOU FAILED";
    return hc_phrase_of("%s", hc_word(context->scheme.wording, words));
}

static void draw_banner(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    hc_tally tally = hc_world_tally(context->session->run.world);
    hc_phrase verdict = verdict_words(context);
    hc_lettering heading =
        hc_lettering_of(verdict.text, area.width, 3 * HC_CAP_HEIGHT, is_won(context) ? 2 : 3);
    hc_lettering_draw(canvas, &heading, area.y + 3 * HC_CAP_HEIGHT - heading.height,
                      is_won(context) ? HC_AMBER : HC_ALARM);
    hc_draw_outlined_line(canvas, area.y + 30, HC_INK, hc_span_of(hc_session_level(context->session)->name));
    if (is_won(context))
        hc_draw_totals(canvas, area.y + HEADING_HEIGHT,
                       (hc_game_totals){tally.score, (int)(tally.ticks / HC_TICK_RATE), tally.kills,
                                        tally.enemies, tally.secrets_found, tally.secrets});
}

/* Escape must not throw a player who has won out to the title, past the ending. */
static hc_screen_action take_nav(const hc_screen_context *context, hc_nav nav) {
    return nav == HC_NAV_BACK ? go_on(context) : hc_do(HC_DO_PASS, 0);
}

static hc_screen_action wait_for_pilot(const hc_screen_context *context, float seconds) {
    return context->session->piloted && seconds > PILOT_SECONDS ? go_on(context) : hc_do(HC_DO_NOTHING, 0);
}

const hc_screen_spec HC_MADE_WON_SCREEN = {"Won",
                                           fill,
                                           draw_banner,
                                           verdict_words,
                                           .after = wait_for_pilot,
                                           .take_nav = take_nav,
                                           .back = HC_SCREEN_TITLE,
                                           .abrupt = true,
                                           .shade = 0.68f};

const hc_screen_spec HC_MADE_LOST_SCREEN = {
    "Lost",           fill,           draw_banner,  verdict_words, .back = HC_SCREEN_TITLE,
    .restarts = true, .abrupt = true, .shade = 0.6f};
