/* The board of contracts, under its place in the arc. */
#include "game/campaign/arc.h"
#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { WIDTH = 304, STRIP = -1 };
enum { SHOP_CHIP, SKIP_CHIP };
enum { PIP_PITCH = 5, CHAPTER_GAP = 3, TRACK_WIDTH = HC_ENDED_STEP * PIP_PITCH + HC_CHAPTERS * CHAPTER_GAP };
enum { ONE_LINE_FROM = 280, ARC_LINE_HEIGHT = 13 };

static const hc_progress *campaign_of(const hc_session *session) {
    return session->coop.joined ? &session->coop.lobby.campaign : &session->career.progress;
}

static void refresh(const hc_screen_context *context) {
    struct hc_board_screen *shown = &context->state->board;
    shown->board = hc_board_of(campaign_of(context->session));
    for (int i = 0; i < HC_BOARD_JOBS; i++) shown->hulls[i] = hc_hull_outline_of(shown->board.jobs[i].level);
}

static bool offers_training(const hc_session *session) {
    return !campaign_of(session)->trained && campaign_of(session)->step != HC_LAST_STEP;
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    if (choice.argument != STRIP)
        return (hc_screen_action){HC_DO_TAKE_JOB, choice.argument,
                                  .job = &context->state->board.board.jobs[choice.argument]};
    if (choice.chip == SHOP_CHIP) return hc_do(HC_DO_GO_TO, HC_SCREEN_SHOP);
    if (choice.chip == SKIP_CHIP && offers_training(context->session)) return hc_do(HC_DO_SKIP_TRAINING, 0);
    bool is_career = choice.chip == SKIP_CHIP + offers_training(context->session);
    return hc_do(HC_DO_GO_TO, is_career ? HC_SCREEN_CAREER : HC_SCREEN_BRIEFING);
}

static void draw_card(const void *card_context, const hc_canvas *canvas, hc_rect area, int job,
                      bool selected) {
    const struct hc_board_screen *shown = card_context;
    hc_job_card_draw(canvas, area, &shown->board.jobs[job], &shown->hulls[job], selected);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_progress *career = &context->session->career.progress;
    const hc_job *jobs = context->state->board.board.jobs;
    int room = hc_mini(WIDTH, context->canvas->width - 2 * HC_MARGIN);
    page->heading = "CONTRACTS";
    page->remark = hc_credits(career->credits);
    page->width = WIDTH;
    page->banner_height = (room >= ONE_LINE_FROM ? 1 : 2) * ARC_LINE_HEIGHT + 1;
    page->draw_card = draw_card;
    page->card_context = &context->state->board;
    const hc_pack *pack = &career->pack;
    int bulk = hc_gear_about(HC_GEAR_CORE)->bulk, room_in_pack = pack->cells - hc_pack_cells_used(pack);
    page->formatted_hint =
        hc_phrase_of(room_in_pack < bulk ? "The core takes %d cells. With %d free, you must drop gear."
                                         : "The core takes %d cells, and your pack has %d free.",
                     bulk, room_in_pack);
    for (int i = 0; i < HC_BOARD_JOBS; i++) {
        hc_row *row = hc_add_row(page, HC_ROW_CARD, NULL, HC_DO_PICK, i);
        row->height = hc_job_card_height(room - 2 * HC_MENU_PADDING);
        row->hint = jobs[i].objective == HC_OBJECTIVE_CORE ? page->formatted_hint.text : jobs[i].about;
        row->warns = jobs[i].objective == HC_OBJECTIVE_CORE && room_in_pack < bulk;
    }
    hc_row *strip = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, STRIP);
    strip->height = HC_TALL_ROW;
    strip->hint = "Pay buys gear, and gear comes with you";
    hc_add_chip(strip, "Shop", true);
    if (offers_training(context->session)) hc_add_chip(strip, "Skip training", true);
    hc_add_chip(strip, "Career", true);
    /* A narrow strip has no room for a fourth. */
    if (hc_briefings_due(career) && !offers_training(context->session)) hc_add_chip(strip, "Briefings", true);
}

static hc_phrase describe_arc(const hc_screen_context *context) {
    int step = campaign_of(context->session)->step;
    hc_chapter chapter = hc_chapter_at(step);
    if (step == HC_ENDED_STEP) return hc_phrase_of("Long Watch is silent");
    return hc_phrase_of("%s %d: %s", context->session->coop.joined ? "Host's chapter" : "Chapter",
                        chapter.number, chapter.title);
}

/* A pip for each contract to the ending, in a group for each chapter. */
static void draw_track(const hc_canvas *canvas, int left, int top, int step) {
    for (int i = 0; i < HC_ENDED_STEP; i++) {
        hc_color color = i < step ? HC_CYAN : i == step ? HC_AMBER : hc_faded(HC_MUTED, 0.35f);
        int x = left + i * PIP_PITCH + (hc_chapter_at(i).number - 1) * CHAPTER_GAP;
        if (i < HC_LAST_STEP) hc_canvas_fill(canvas, (hc_rect){x, top + 1, PIP_PITCH - 1, 5}, color);
        else hc_canvas_disc(canvas, (hc_vec2){(float)x + 3.5f, (float)top + 3.5f}, 3.8f, color);
    }
}

static void draw_arc(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    int width = hc_mini(WIDTH, area.width);
    bool is_one_line = width >= ONE_LINE_FROM;
    hc_rect bar = {area.x + (area.width - width) / 2, area.y, width, area.height - 1};
    hc_draw_panel(canvas, bar, 0.88f);
    hc_canvas_text(canvas, bar.x + 6, bar.y + 3, (hc_pen){HC_INK, .limit = width - 12},
                   describe_arc(context).text);
    draw_track(canvas, is_one_line ? bar.x + width - 6 - TRACK_WIDTH : bar.x + 6,
               bar.y + 3 + (is_one_line ? 0 : ARC_LINE_HEIGHT - 1), campaign_of(context->session)->step);
}

const hc_screen_spec HC_BOARD_SCREEN = {"Contracts",
                                        fill,
                                        draw_arc,
                                        describe_arc,
                                        .refresh = refresh,
                                        .pick = pick,
                                        .back = HC_SCREEN_TITLE,
                                        .nested = true,
                                        .outside_run = true,
                                        .shade = 0.4f};
