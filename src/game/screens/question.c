/* A question with two answers, of which the safe one is first. */
#include "game/state.h"
#include "game/ui/theme.h"

enum { YES_ROW = 1, FINGER_SLACK = 4 };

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

static void fill(const hc_game *game, hc_page *page) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_dialog *question = &game->asking.question;
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(canvas, question->text.text);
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
    hc_draw_card_banner(canvas, area, HC_AMBER, question->title, question->text.text);
}

static hc_phrase describe(const hc_game *game) { return game->asking.question.text; }

const hc_screen_spec HC_QUESTION_SCREEN = {
    "Question",     fill,           draw_question, .take_cue = take_cue, .back = HC_SCREEN_HOME,
    .nested = true, .abrupt = true, .shade = 0.6f, .describe = describe};
