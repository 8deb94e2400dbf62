/* The game as a co-op client: joining, hosting, and following the crew from lobby to run and back. */
#include <ctype.h>
#include <string.h>

#include "game/state.h"
#include "game/ui/theme.h"

hc_client *hc_game_client(hc_game *game) { return game->coop.client; }

bool hc_coop_open(hc_game *game, const hc_game_desc *desc, hc_error *error) {
    game->coop.network = desc->network;
    game->coop.client = hc_client_create(
        &(hc_client_desc){desc->identity, &game->career.save, .files = game->episode.data}, error);
    if (!game->coop.client) return false;
    if (desc->name) hc_client_set_name(game->coop.client, desc->name);
    else hc_game_load_name(game);
    if (!desc->join) return true;
    hc_copy_line(game->coop.address, sizeof game->coop.address, hc_span_of(desc->join));
    if (desc->join_later) return true;
    hc_coop_join(game, desc->join);
    if (desc->piloted) hc_client_ready_for_any(game->coop.client);
    game->piloted = desc->piloted;
    return true;
}

static void stop_hosting(hc_coop *coop) {
    if (coop->hosting) coop->network.stop_hosting(coop->network.context);
    coop->hosting = false;
}

void hc_coop_close(hc_game *game) {
    stop_hosting(&game->coop);
    hc_client_destroy(game->coop.client);
}

void hc_coop_join(hc_game *game, const char *address) {
    hc_coop *coop = &game->coop;
    hc_client_join(coop->client, address);
    if (!coop->hosting) memcpy(coop->address, hc_client_view_of(coop->client)->address, sizeof coop->address);
    coop->joined = true;
    coop->trouble = (hc_phrase){0};
    coop->lobby = (hc_lobby){.choice = -1};
    hc_game_go_to(game, HC_SCREEN_JOINING);
}

void hc_game_join_with_code(hc_game *game, const char *code) {
    hc_client_set_code(game->coop.client, code);
    hc_coop_join(game, game->coop.address);
}

void hc_coop_host(hc_game *game, bool beyond_loopback) {
    hc_coop *coop = &game->coop;
    hc_host_desc desc = {game->entry->level,
                         game->entry->name,
                         game->episode.data,
                         hc_game_is_episode(game) ? game->episode.arrival.floor->number : 0,
                         game->settings.value[HC_SETTING_DIFFICULTY],
                         game->seed,
                         game->career.save.progress,
                         .code = NULL};
    hc_error error;
    coop->hosting =
        coop->network.start_hosting(coop->network.context, &desc, beyond_loopback, &coop->invitation, &error);
    if (coop->hosting) hc_coop_join(game, coop->invitation.own);
    else hc_game_notify(game, "Hosting could not start: %s.", error.message);
}

static void return_to_title(hc_game *game) {
    game->coop.joined = false;
    stop_hosting(&game->coop);
    hc_game_start(game, game->offered, HC_SCREEN_TITLE);
}

void hc_coop_leave(hc_game *game) {
    hc_client_leave(game->coop.client);
    return_to_title(game);
}

static const char *news_of(hc_presence before, hc_presence now) {
    if (!before != !now) return now ? "has joined" : "has left";
    if ((before == HC_SEAT_AWAY) == (now == HC_SEAT_AWAY)) return NULL;
    return now == HC_SEAT_AWAY ? "is away" : "is back";
}

static void announce_member(hc_game *game, const hc_member *before, const hc_member *now) {
    const char *news = news_of(before->presence, now->presence);
    if (news)
        hc_messages_add(&game->play.messages, HC_CYAN, "%s %s", now->presence ? now->name : before->name,
                        news);
}

static void follow_lobby(hc_game *game, const hc_lobby *lobby) {
    hc_coop *coop = &game->coop;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (seat != hc_client_view_of(coop->client)->seat)
            announce_member(game, &coop->lobby.members[seat], &lobby->members[seat]);
    bool is_new_offer = lobby->choice != coop->lobby.choice || lobby->offer != coop->lobby.offer ||
                        lobby->campaign.seed != coop->lobby.campaign.seed;
    coop->lobby = *lobby;
    if (game->screen == HC_SCREEN_JOINING) hc_game_show(game, HC_SCREEN_LOBBY);
    if (!is_new_offer) return;
    coop->board = hc_board_of(&lobby->campaign);
    coop->hull = hc_hull_outline_of(lobby->choice == HC_OWN_LEVEL ? lobby->level_name
                                                                  : coop->board.jobs[lobby->choice].level);
    if (game->screen == HC_SCREEN_BOARD) hc_board_refresh(game);
}

static void follow_fallen(hc_game *game) {
    hc_coop *coop = &game->coop;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_mate mate = hc_client_world_mate(game->play.client_world, seat);
        bool is_down = mate.aboard && mate.health <= 0;
        if (is_down == (coop->fallen >> seat & 1)) continue;
        coop->fallen ^= 1u << seat;
        if (mate.aboard && seat != game->play.player)
            hc_messages_add(&game->play.messages, is_down ? HC_ALARM : HC_MINT,
                            is_down ? "%s is down: stand by them" : "%s is back up",
                            coop->lobby.members[seat].name);
    }
}

static void board(hc_game *game, const hc_client_world *client_world) {
    const hc_run_facts *run = hc_client_world_facts(client_world);
    hc_play fresh;
    hc_error error;
    if (!hc_play_join(&fresh, game->coop.client, &error)) {
        hc_coop_leave(game);
        hc_game_notify(game, "The level could not be started: %s.", error.message);
        return;
    }
    hc_game_adopt_run(game, &fresh);
    game->coop.entry = (hc_level_list_entry){(char *)run->level_name, run->level};
    game->coop.fallen = 0;
    game->entry = &game->coop.entry;
    game->career.job = run->job;
    hc_game_show(game, HC_SCREEN_PLAY);
}

/* The client has stored the pay by the time that it gives a payslip. */
static void follow_pay(hc_game *game, const hc_client_view *view) {
    bool is_shown = view->client_world && hc_client_world_facts(view->client_world)->id == view->settled_run;
    /* For a player who comes back in a run's last second, the pay arrives before the run does. */
    if (is_shown) game->career.payslip = view->payslip;
    if (view->settled_run == game->coop.announced_run) return;
    game->coop.announced_run = view->settled_run;
    if (*game->career.save.message) hc_game_notify(game, "%s", game->career.save.message);
    else if (!is_shown && view->payslip.total)
        hc_game_notify(game, "Your pay for a contract has come: %s.", hc_credits(view->payslip.total).text);
}

static void follow_run(hc_game *game, const hc_client_view *view) {
    if (view->client_world && view->client_world_count != game->coop.client_world_count) {
        game->coop.client_world_count = view->client_world_count;
        board(game, view->client_world);
    }
    if (!game->play.client_world || view->client_world != game->play.client_world) return;
    if (game->play.practice) hc_client_practise(game->coop.client);
    game->play.practice = view->practice;
    follow_fallen(game);
}

static bool shows_outcome(const hc_game *game) {
    return game->play.client_world && hc_world_tally(game->play.world).outcome != HC_OUTCOME_PLAYING;
}

/* Why it was parted from the host stays on screen until the player goes on. */
static void follow_trouble(hc_game *game, const hc_client_view *view) {
    hc_phrase trouble = hc_phrase_of(*view->trouble ? "%s." : "%s", view->trouble);
    *trouble.text = (char)toupper((unsigned char)*trouble.text);
    if (view->wants_code) hc_phrase_append(&trouble, " Type the code below.");
    bool is_new = strcmp(trouble.text, game->coop.trouble.text) != 0;
    game->coop.trouble = trouble;
    if (view->stage == HC_CLIENT_APART) {
        return_to_title(game);
        hc_game_show(game, view->wants_code ? HC_SCREEN_JOIN_CODE : HC_SCREEN_DISCONNECTED);
        if (view->wants_code && game->can_quit) hc_game_edit_field(game, HC_FIELD_CODE);
    } else if (is_new && *view->trouble) {
        hc_game_notify(game, "You cannot board: %s.", view->trouble);
    }
}

void hc_coop_follow(hc_game *game, double seconds) {
    hc_coop *coop = &game->coop;
    if (!coop->joined) return;
    hc_client_pass(coop->client, seconds);
    const hc_client_view *view = hc_client_view_of(coop->client);
    if (view->stage == HC_CLIENT_SEATED) follow_lobby(game, &view->lobby);
    follow_run(game, view);
    follow_pay(game, view);
    if (shows_outcome(game)) return;
    follow_trouble(game, view);
    if (!game->play.client_world || view->client_world == game->play.client_world) return;
    if (view->lobby.run != hc_client_world_facts(game->play.client_world)->id)
        hc_game_notify(game, "That run ended while you were away.");
    hc_game_go_to(game, HC_SCREEN_LOBBY);
}
