/* Which actions need the player's yes, and the question for each. */
#include "base/assert.h"
#include "game/session/career.h"
#include "game/session/costs.h"
#include "game/state.h"

static const hc_dialog COST_QUESTIONS[HC_COST_COUNT] = {
    [HC_COST_RESTART] = {"RESTART?", .no = "Keep this run", "Restart"},
    [HC_COST_ABANDON] = {"ABANDON?", .no = "Keep this run", "Abandon"},
    [HC_COST_LEAVE] = {"LEAVE THIS RUN?", .no = "Stay", "Leave"},
    [HC_COST_QUIT] = {"QUIT?", .no = "Stay", "Quit"},
    [HC_COST_MAP] = {"GIVE UP THE PAY?", .no = "Keep the pay", "Open the full map"},
    [HC_COST_BELIEF] = {"GIVE UP THE PAY?", .no = "Keep the pay", "Open the belief view"},
    [HC_COST_PILOT] = {"GIVE UP THE PAY?", .no = "Keep the pay", "Let the pilot play"},
    [HC_COST_STILL_ENEMIES] = {"GIVE UP THE PAY?", .no = "Keep the pay: they move", "Hold the enemies still"},
};

static hc_dialog about_cost(const hc_game *game, hc_cost cost) {
    hc_dialog question = COST_QUESTIONS[cost];
    question.text = hc_session_cost(&game->session, cost);
    return question;
}

/* Hosting or joining, which is all that the co-op screen is for, replaces the run. */
static hc_dialog about_link(const hc_game *game, hc_screen screen) {
    bool leaves =
        !game->session.coop.joined && (hc_game_would_leave_run(game, screen) || screen == HC_SCREEN_COOP);
    return leaves ? about_cost(game, HC_COST_LEAVE) : (hc_dialog){0};
}

/* From the co-op screen, that has been asked already. */
static hc_dialog about_join(const hc_game *game) {
    return game->screen == HC_SCREEN_PAUSED ? about_cost(game, HC_COST_LEAVE) : (hc_dialog){0};
}

static hc_dialog about_training(const hc_game *game) {
    hc_phrase text = hc_phrase_of("The job that teaches the game leaves the board for good, with its %s.",
                                  hc_credits(game->screens.board.board.jobs->pay).text);
    return (hc_dialog){"SKIP TRAINING?", text, "Keep it", "Skip it"};
}

static hc_dialog about_career(const hc_game *game) {
    hc_phrase text = hc_phrase_of("One with %s takes the place of yours, with %s. You can bring yours back.",
                                  hc_career_summary(&game->screens.career.incoming).text,
                                  hc_career_summary(&game->session.career.progress).text);
    return (hc_dialog){"REPLACE YOUR CAREER?", text, "Keep mine", "Replace it"};
}

/* It has no text if the action costs nothing now. */
static hc_dialog question_for(const hc_game *game, hc_screen_action action) {
    switch (action.kind) {
    case HC_DO_GO_TO: return about_link(game, (hc_screen)action.argument);
    case HC_DO_GO_BACK: return about_link(game, hc_screen_spec_of(&game->session, game->screen)->back);
    case HC_DO_RESTART: return about_cost(game, HC_COST_RESTART);
    case HC_DO_ABANDON: return about_cost(game, HC_COST_ABANDON);
    case HC_DO_JOIN: return about_join(game);
    case HC_DO_LEAVE_CREW:
    case HC_DO_CLOSE_FOR_LEVEL: return about_cost(game, HC_COST_LEAVE);
    case HC_DO_QUIT: return about_cost(game, HC_COST_QUIT);
    case HC_DO_OPEN_FULL_MAP: return about_cost(game, HC_COST_MAP);
    case HC_DO_OPEN_BELIEF_VIEW: return about_cost(game, HC_COST_BELIEF);
    case HC_DO_TOGGLE_PILOT: return about_cost(game, HC_COST_PILOT);
    case HC_DO_HOLD_ENEMIES: return about_cost(game, HC_COST_STILL_ENEMIES);
    case HC_DO_SKIP_TRAINING: return about_training(game);
    case HC_DO_REPLACE_CAREER: return about_career(game);
    default: return (hc_dialog){0};
    }
}

bool hc_game_asks_first(hc_game *game, hc_screen_action action) {
    hc_dialog question = question_for(game, action);
    if (!*question.text.text) return false;
    HC_ASSERT(!action.text && !action.job);
    game->screens.question = (struct hc_question_screen){question, action, hc_game_underlying_screen(game),
                                                         game->input.last_press.at};
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_QUESTION);
    hc_game_show(game, HC_SCREEN_QUESTION);
    return true;
}
