/* A question with two answers, of which the safe one is first. */
#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { YES_ROW = 1, FINGER_SLACK = 4 };

static hc_screen_action no_on_back(const hc_screen_context *context, hc_nav nav) {
    (void)context;
    return hc_do(nav == HC_NAV_BACK ? HC_DO_ANSWER : HC_DO_PASS, false);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_canvas *canvas = context->canvas;
    const hc_dialog *question = &context->state->question.question;
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(canvas, question->text.text);
    hc_add_row(page, HC_ROW_BUTTON, question->no, HC_DO_ANSWER, false);
    hc_add_row(page, HC_ROW_BUTTON, question->yes, HC_DO_ANSWER, true);

    hc_layout layout = hc_page_layout(page, canvas, context->scheme.device == HC_DEVICE_TOUCH);
    hc_rect yes =
        hc_rect_inset(hc_menu_row_area(&(hc_menu){0}, page, &layout, YES_ROW), -FINGER_SLACK, -FINGER_SLACK);
    if (hc_rect_holds(yes, context->state->question.pressed_at))
        page->drop = hc_ceil(context->state->question.pressed_at.y) + 1 - yes.y;
}

static void draw_question(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_dialog *question = &context->state->question.question;
    hc_draw_card_banner(canvas, area, HC_AMBER, hc_word(canvas->wording, question->title),
                        question->text.text);
}

static hc_phrase describe(const hc_screen_context *context) { return context->state->question.question.text; }

const hc_screen_spec HC_QUESTION_SCREEN = {
    "Question",     fill,           draw_question, describe, .take_nav = no_on_back, .back = HC_SCREEN_HOME,
    .nested = true, .abrupt = true, .shade = 0.6f};
