/* The pause menu, under the level's brief, and with what a contract would pay as it stands. */
#include "game/screens/widgets.h"
#include "game/session/contract.h"
#include "game/ui/payslip_view.h"
#include "game/ui/theme.h"

enum { WIDTH = 150 };

static hc_phrase brief_of(const hc_screen_context *context) {
    return hc_expand_key_names(&context->scheme, hc_level_brief(hc_session_level(context->session)->level));
}

/* On a narrow canvas the payslip goes under the brief, if that leaves the list enough. Otherwise 0. */
static int slip_height_above(const hc_screen_context *context) {
    enum { TALL_ENOUGH = 300 };
    const hc_canvas *canvas = context->canvas;
    if (!hc_session_is_paid(context->session) || hc_payslip_fits_beside(canvas) ||
        canvas->height < TALL_ENOUGH)
        return 0;
    hc_payslip slip = hc_contract_standing(context->session);
    return hc_payslip_height(canvas, &slip, 0) + 2;
}

static void draw_slip(const hc_screen_context *context, const hc_canvas *canvas, int top) {
    hc_payslip slip = hc_contract_standing(context->session);
    top = hc_mini(top, canvas->height - hc_payslip_height(canvas, &slip, 0));
    hc_payslip_draw(canvas, top, top, &slip, "If you win now");
}

static void draw_slip_beside(const hc_screen_context *context, const hc_canvas *canvas,
                             const hc_layout *layout) {
    if (hc_session_is_paid(context->session) && hc_payslip_fits_beside(canvas))
        draw_slip(context, canvas, layout->panel.y);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_session *session = context->session;
    bool in_coop = session->mode == HC_GAME_MODE_COOP, paid = hc_session_is_paid(session);
    int brief_height =
        hc_note_of(context->canvas, 0, HC_BANNER_NOTE_WIDTH, brief_of(context).text).area.height;
    page->banner_height =
        HC_HEADLINE_HEIGHT + (brief_height ? brief_height + 2 : 0) + slip_height_above(context);
    page->width = WIDTH;
    if (paid && hc_payslip_fits_beside(context->canvas)) hc_payslip_make_room(page);
    hc_set_value(hc_add_link(page, "Resume", HC_SCREEN_PLAY), in_coop ? "the run goes on" : "");
    if (!in_coop) hc_add_restart(page, context, "Restart");
    hc_add_link(page, "Settings", HC_SCREEN_SETTINGS);
    hc_add_link(page, "Controls", HC_SCREEN_CONTROLS);
    if (session->piloted || hc_session_offers(session, HC_EXTRA_PILOT))
        hc_set_value(
            hc_add_button(page, session->piloted ? "Take over" : "Let the pilot play", HC_DO_TOGGLE_PILOT),
            paid ? "no pay" : "");
    if (in_coop) {
        hc_add_button(page, session->coop.hosting ? "End the game for all" : "Leave the crew",
                      HC_DO_LEAVE_CREW);
        return;
    }
    if (hc_session_can_save(session)) hc_add_button(page, "Save and quit", HC_DO_SAVE_AND_QUIT);
    if (session->mode != HC_GAME_MODE_CONTRACT) {
        hc_add_coop(page, context);
        hc_add_link(page, session->made.package ? "Main menu" : "Title", HC_SCREEN_TITLE);
    }
    if (!session->made.package)
        hc_set_value(hc_add_button(page, "Abandon", HC_DO_ABANDON), paid ? "a loss" : "");
    hc_add_save_recording(page, context);
}

static void draw_banner(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    hc_phrase brief = brief_of(context);
    hc_note note = hc_note_of(canvas, area.y + HC_HEADLINE_HEIGHT, HC_BANNER_NOTE_WIDTH, brief.text);
    hc_draw_headline(context, canvas, area, HC_CYAN, hc_word(canvas->wording, "PAUSED"));
    hc_note_draw(canvas, &note, HC_INK);
    if (slip_height_above(context))
        draw_slip(context, canvas, area.y + area.height - slip_height_above(context));
}

const hc_screen_spec HC_PAUSED_SCREEN = {
    "Paused",         fill,           draw_banner,   .draw_around = draw_slip_beside, .back = HC_SCREEN_PLAY,
    .restarts = true, .abrupt = true, .shade = 0.55f};
