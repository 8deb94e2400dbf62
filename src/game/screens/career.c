/* Taking a career to another browser, address or computer. */
#include <stdlib.h>
#include <string.h>

#include "game/state.h"
#include "game/ui/theme.h"

static hc_phrase summary_of(const hc_progress *career) {
    return hc_phrase_of("%s, %d won, %d lost", hc_credits(career->credits).text, career->won, career->lost);
}

static void export_career(hc_game *game, hc_choice choice) {
    (void)choice;
    char now[HC_TIMESTAMP_SIZE];
    hc_error outcome;
    game->archive.tell_time(game->archive.context, now);
    hc_phrase name = hc_file_name_at("hullcast-career", now, ".txt");
    hc_career_follow(game);
    char *text = hc_progress_text(&game->career.save.progress, &outcome);
    if (text && game->archive.keep_career(game->archive.context, name.text, text, strlen(text), &outcome))
        hc_game_notify(game, "Exported: %s", outcome.message);
    else hc_game_notify(game, "The career could not be exported: %s.", outcome.message);
    free(text);
}

static void replace_career(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_career *career = &game->career;
    if (hc_save_replace(&career->save, &career->arriving))
        hc_game_notify(game, "Your career is now: %s.", summary_of(&career->save.progress).text);
    else hc_game_notify(game, "%s", career->save.message);
    hc_game_show(game, HC_SCREEN_CAREER);
}

static void offer_career(hc_game *game, const hc_progress *arriving) {
    hc_career_follow(game);
    game->career.arriving = *arriving;
    hc_phrase text = hc_phrase_of("One with %s takes the place of yours, with %s. You can bring yours back.",
                                  summary_of(arriving).text, summary_of(&game->career.save.progress).text);
    hc_game_ask(
        game, &(hc_dialog){"REPLACE YOUR CAREER?", text, "Keep mine", "Replace it", .deed = replace_career});
}

void hc_game_import_career(hc_game *game, const char *text, size_t size, const hc_error *fault) {
    hc_progress arriving;
    hc_error error;
    if (fault || !hc_progress_read(&arriving, (hc_span){text, size}, &error))
        hc_game_notify(game, "That file cannot be imported as a career: %s.",
                       (fault ? fault : &error)->message);
    else if (game->home != HC_SCREEN_TITLE)
        hc_game_notify(game, "Leave this run before you import a career.");
    else offer_career(game, &arriving);
}

static void bring_back(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_progress replaced;
    if (hc_save_last_replaced(&game->career.save, &replaced)) offer_career(game, &replaced);
}

static bool open_career(hc_game *game) {
    hc_progress replaced;
    game->career.has_replaced = hc_save_last_replaced(&game->career.save, &replaced);
    return true;
}

static hc_phrase explanation(const hc_game *game) {
    return hc_phrase_of("%s. %s", summary_of(&game->career.save.progress).text,
                        game->can_quit
                            ? "To import a career, drop its file on this window."
                            : "A browser keeps a career for each address. Export yours from where you "
                              "played, and import it here with the button below.");
}

static void fill(const hc_game *game, hc_page *page) {
    page->width = HC_CARD_WIDTH;
    page->banner_height = hc_card_banner_height(&game->display.canvas, explanation(game).text);
    if (game->archive.keep_career) hc_add_row(page, HC_ROW_BUTTON, "Export to a file", export_career, 0);
    if (game->career.has_replaced) hc_add_row(page, HC_ROW_BUTTON, "Bring back the last one", bring_back, 0);
    hc_add_back(page, "Back");
}

static void draw_career(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    hc_draw_card_banner(canvas, area, HC_CYAN, "YOUR CAREER", explanation(game).text);
}

const hc_screen_spec HC_CAREER_SCREEN = {"Career",
                                         fill,
                                         draw_career,
                                         open_career,
                                         .back = HC_SCREEN_TITLE,
                                         .nested = true,
                                         .shade = 0.5f,
                                         .describe = explanation};
