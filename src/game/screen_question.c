/* A question with two answers, of which the safe one is first. */
#include "game/state.h"
#include "game/theme.h"

enum { WIDTH = 190, PADDING = 7, TITLE_HEIGHT = 20, YES_ROW = 1, FINGER_SLACK = 4 };

void hc_game_ask(hc_game *game, const hc_dialog *question) {
    hc_screen over = game->screen == HC_SCREEN_QUESTION ? game->asking.over : game->screen;
    game->asking = (hc_asking){*question, over, game->last_press.at, false};
    hc_mixer_play(&game->mixer, HC_SOUND_DENIED, 0.3f);
    hc_game_show(game, HC_SCREEN_QUESTION);
}

static void answer(hc_game *game, hc_choice choice) {
    hc_dialog question = game->asking.question;
    hc_game_return_to(game, game->asking.over);
    if (!choice.argument) return;
    game->asking.confirmed = true;
    question.deed(game, question.choice);
    game->asking.confirmed = false;
}

static bool take_cue(hc_game *game, hc_cue cue) {
    if (cue == HC_CUE_BACK) answer(game, (hc_choice){.argument = false});
    return cue == HC_CUE_BACK;
}

static int width_on(const hc_canvas *canvas) { return hc_mini(WIDTH, canvas->width - 2 * HC_MARGIN); }

static void fill(const hc_game *game, hc_page *page) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_dialog *question = &game->asking.question;
    page->width = WIDTH;
    page->banner_height =
        TITLE_HEIGHT + hc_paragraph_height(question->text.text, width_on(canvas) - 2 * PADDING) + 3;
    hc_add_row(page, HC_ROW_BUTTON, question->no, answer, false);
    hc_add_row(page, HC_ROW_BUTTON, question->yes, answer, true);

    hc_layout layout = hc_page_layout(page, canvas, game->device == HC_DEVICE_TOUCH);
    hc_rect yes =
        hc_rect_inset(hc_menu_row_area(&(hc_menu){0}, page, &layout, YES_ROW), -FINGER_SLACK, -FINGER_SLACK);
    if (hc_rect_holds(yes, game->asking.pressed_at))
        page->drop = hc_ceil(game->asking.pressed_at.y) + 1 - yes.y;
}

static void draw_question(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    const hc_dialog *question = &game->asking.question;
    int width = width_on(canvas);
    hc_rect card = {area.x + (area.width - width) / 2, area.y, width, area.height};
    hc_draw_panel(canvas, card, 0.94f);
    hc_canvas_fill(canvas, (hc_rect){card.x + 1, card.y, width - 2, 1}, HC_AMBER);
    hc_canvas_fill(canvas, (hc_rect){card.x, card.y + 1, width, TITLE_HEIGHT - 5}, hc_faded(HC_AMBER, 0.14f));
    hc_draw_banner_line(canvas, card, 5, 1, HC_AMBER, question->title);
    hc_draw_paragraph(
        canvas,
        (hc_rect){card.x + PADDING, card.y + TITLE_HEIGHT, width - 2 * PADDING, card.height - TITLE_HEIGHT},
        HC_INK, question->text.text);
}

const hc_screen_spec HC_QUESTION_SCREEN = {
    "Question",     fill,           draw_question, .take_cue = take_cue, .back = HC_SCREEN_HOME,
    .nested = true, .abrupt = true, .shade = 0.6f};
