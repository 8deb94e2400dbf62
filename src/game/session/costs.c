/* What each way out of a run would cost the player now, in words. */
#include "game/state.h"
#include "game/ui/theme.h"

static const struct {
    const char *title, *no, *yes;
    const char *help; /* that the crew could not have */
} WORDS[HC_COST_COUNT] = {
    [HC_COST_RESTART] = {"RESTART?", "Keep this run", "Restart", NULL},
    [HC_COST_ABANDON] = {"ABANDON?", "Keep this run", "Abandon", NULL},
    [HC_COST_LEAVE] = {"LEAVE THIS RUN?", "Stay", "Leave", NULL},
    [HC_COST_QUIT] = {"QUIT?", "Stay", "Quit", NULL},
    [HC_COST_MAP] = {"GIVE UP THE PAY?", "Keep the pay", "Open the full map", "The full map"},
    [HC_COST_BELIEF] = {"GIVE UP THE PAY?", "Keep the pay", "Open the belief view", "The belief view"},
    [HC_COST_PILOT] = {"GIVE UP THE PAY?", "Keep the pay", "Let the pilot play", "Letting the pilot play"},
    [HC_COST_STILL_ENEMIES] = {"GIVE UP THE PAY?", "Keep the pay: they move", "Hold the enemies still",
                               "Playing with Enemy movement off"},
};

static bool is_under_way(const hc_game *game) {
    return (game->home == HC_SCREEN_PLAY || game->home == HC_SCREEN_PAUSED) &&
           game->play.current->hud.outcome == HC_OUTCOME_PLAYING;
}

/* A guest who only closes the game keeps their seat and their pay. */
static hc_phrase cost_to_crew(const hc_game *game, hc_cost cost) {
    const hc_lobby *lobby = &game->coop.lobby;
    bool has_guests = hc_lobby_count(lobby, HC_CONNECTED | 1u << HC_SEAT_AWAY) > 1;
    hc_phrase words = {0};
    if (game->coop.hosting && (has_guests || lobby->run || lobby->unpaid))
        hc_phrase_append(&words, "You are the host, so the game ends for everyone.");
    if (game->coop.hosting && lobby->unpaid)
        hc_phrase_append(&words, " Someone who is away has yet to collect their pay, and would lose it.");
    if (!game->coop.hosting && cost == HC_COST_LEAVE && is_under_way(game))
        hc_phrase_append(
            &words,
            hc_game_is_paid(game)
                ? "If the crew wins without you, you are not paid. You keep the gear that you came with."
                : "You give up your seat in this run.");
    return words;
}

/* Between floors too, while there is a floor to go on to. */
static hc_phrase cost_to_episode(const hc_game *game, hc_cost cost) {
    bool goes_on = hc_episode_sequel(&game->episode, game->play.world).floor != NULL;
    bool won = game->play.current->hud.outcome == HC_OUTCOME_WON;
    if (game->home == HC_SCREEN_TITLE || !goes_on) return (hc_phrase){0};
    if (cost == HC_COST_LEAVE || cost == HC_COST_QUIT)
        return hc_phrase_of("The episode ends here, and your weapons, score and lives are lost.");
    return hc_phrase_of("%s", won || is_under_way(game) ? "All that you did on this floor is lost." : "");
}

/* Empty if it costs nothing. */
static hc_phrase cost_in_words(const hc_game *game, hc_cost cost) {
    hc_phrase nothing = {0}, pay = hc_credits(game->career.job.pay);
    bool paid = hc_game_is_paid(game) && is_under_way(game);
    if (WORDS[cost].help)
        return paid ? hc_phrase_of("%s makes this run practice, and you will not be paid its %s.",
                                   WORDS[cost].help, pay.text)
                    : nothing;
    if (game->coop.joined) return cost_to_crew(game, cost);
    if (game->piloted && !game->play.played_by_hand) return nothing;
    if (hc_game_is_episode(game)) return cost_to_episode(game, cost);
    if (!is_under_way(game)) return nothing;
    if (paid && cost == HC_COST_ABANDON)
        return hc_phrase_of("This contract counts as lost, and its %s is not paid.", pay.text);
    return hc_phrase_of("All that you did in this %s is lost.", paid ? "contract" : "run");
}

bool hc_game_may(hc_game *game, hc_cost cost, hc_deed *deed, hc_choice choice) {
    hc_phrase text = cost_in_words(game, cost);
    if (!*text.text || game->asking.confirmed) return true;
    hc_game_ask(game, &(hc_dialog){WORDS[cost].title, text, WORDS[cost].no, WORDS[cost].yes, deed, choice});
    return false;
}

bool hc_game_has_stake(const hc_game *game, bool for_another_level) {
    return *cost_in_words(game, for_another_level ? HC_COST_LEAVE : HC_COST_QUIT).text != '\0';
}

static void close_game(hc_game *game, hc_choice choice) {
    game->quitting = hc_game_may(game, (hc_cost)choice.argument, close_game, choice);
    if (game->quitting && choice.argument == HC_COST_LEAVE && game->coop.joined) hc_coop_leave(game);
}

void hc_game_request_close(hc_game *game, bool for_another_level) {
    hc_game_interrupt(game);
    game->previewing = false;
    close_game(game, (hc_choice){.argument = for_another_level ? HC_COST_LEAVE : HC_COST_QUIT});
}
