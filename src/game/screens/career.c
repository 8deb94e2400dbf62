/* Taking a career to another browser, address or computer. */
#include "game/session/career.h"
#include "game/screens/widgets.h"
#include "game/ui/theme.h"

static bool open_career(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    hc_progress replaced;
    context->state->career.can_restore = hc_save_last_replaced(&context->session->career, &replaced);
    return true;
}

static hc_phrase explanation(const hc_screen_context *context) {
    return hc_phrase_of("%s. %s", hc_career_summary(&context->session->career.progress).text,
                        context->can_quit
                            ? "To import a career, drop its file on this window."
                            : "A browser keeps a career for each address. Export yours from where you "
                              "played, and import it here with the button below.");
}

static void fill(const hc_screen_context *context, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(context->canvas, explanation(context).text);
    if (context->session->archive.keep_career) hc_add_button(page, "Export to a file", HC_DO_EXPORT_CAREER);
    if (context->state->career.can_restore)
        hc_add_button(page, "Bring back the last one", HC_DO_RESTORE_CAREER);
    hc_add_back(page, "Back");
}

static void draw_career(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    hc_draw_card_banner(canvas, area, HC_CYAN, "YOUR CAREER", explanation(context).text);
}

const hc_screen_spec HC_CAREER_SCREEN = {"Career",       fill,         draw_career,
                                         explanation,    open_career,  .back = HC_SCREEN_TITLE,
                                         .nested = true, .shade = 0.5f};
