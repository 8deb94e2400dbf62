/* Drives the co-op client, and turns changes in its view into runs, messages and events. */
#include "game/session/coop.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "game/session/career.h"
#include "game/session/made/made_game.h"
#include "game/session/made/visit.h"
#include "game/ui/sounds.h"
#include "game/ui/theme.h"
#include "import/wolf3d/archive.h"

bool hc_coop_open(hc_session *session, hc_network network, hc_identity identity, const char *name,
                  hc_error *error) {
    hc_coop *coop = &session->coop;
    coop->network = network;
    coop->client = hc_client_create(
        &(hc_client_desc){identity, &session->career, .archive = hc_wolf3d_archive(session->episode.data),
                          .seat_storage = &coop->storage, .needs_game = session->made.package},
        error);
    if (!coop->client) return false;
    if (name) hc_client_set_name(coop->client, name);
    else hc_coop_load_name(session);
    return true;
}

static void stop_hosting(hc_coop *coop) {
    if (coop->hosting) coop->network.stop_hosting(coop->network.context);
    coop->hosting = false;
}

void hc_coop_close(hc_session *session) {
    stop_hosting(&session->coop);
    hc_client_destroy(session->coop.client);
}

void hc_coop_set_address(hc_session *session, const char *address) {
    hc_copy_line(session->coop.address, sizeof session->coop.address, hc_span_of(address));
}

void hc_coop_join(hc_session *session, const char *address) {
    hc_coop *coop = &session->coop;
    hc_client_join(coop->client, address);
    if (!coop->hosting) memcpy(coop->address, hc_client_view_of(coop->client)->address, sizeof coop->address);
    coop->joined = true;
    coop->trouble = (hc_phrase){0};
    coop->told_level = 0;
    coop->is_going_on = false;
    coop->lobby = (hc_lobby){.choice = -1};
}

/* The levels that the player has reached alone may be chosen too. The caller frees the checkpoints. */
static hc_hosted_game game_to_host(const hc_made_game *made, char *checkpoints[HC_MAX_PACKAGE_LEVELS]) {
    hc_hosted_game game = {made->package, .checkpoints = checkpoints};
    for (int i = 0; made->package && i < hc_package_level_count(made->package); i++) {
        if (!made->progress.reached[i]) continue;
        checkpoints[i] = hc_made_progress_checkpoint(&made->progress, made->package, i, NULL);
        game.reached = i + 1;
    }
    return game;
}

bool hc_coop_host(hc_session *session, bool beyond_loopback) {
    hc_coop *coop = &session->coop;
    const hc_level_entry *entry = hc_session_level(session);
    char *checkpoints[HC_MAX_PACKAGE_LEVELS] = {0};
    hc_host_desc desc = {.level = entry->level,
                         .level_name = entry->name,
                         .archive = hc_wolf3d_archive(session->episode.data),
                         .archive_number =
                             session->mode == HC_GAME_MODE_EPISODE ? session->episode.start.floor->number : 0,
                         .difficulty = session->context.settings->value[HC_SETTING_DIFFICULTY],
                         .seed = session->seed,
                         .campaign = session->career.progress,
                         .game = game_to_host(&session->made, checkpoints)};
    hc_error error;
    coop->hosting =
        coop->network.start_hosting(coop->network.context, &desc, beyond_loopback, &coop->invitation, &error);
    for (int i = 0; i < desc.game.reached; i++) free(checkpoints[i]);
    if (coop->hosting) hc_coop_join(session, coop->invitation.own);
    else hc_notice_post(session->context.notice, "Hosting could not start: %s.", error.message);
    return coop->hosting;
}

static void part_from_crew(hc_session *session) {
    session->coop.joined = false;
    stop_hosting(&session->coop);
    if (session->is_visiting && !session->coop.came_by_link) hc_visit_end(session);
    else hc_session_attract(session);
}

void hc_coop_leave(hc_session *session) {
    hc_client_leave(session->coop.client);
    part_from_crew(session);
}

void hc_coop_toggle_ready(hc_session *session) {
    hc_client_set_ready(session->coop.client, !hc_client_view_of(session->coop.client)->ready);
}

void hc_coop_step_choice(hc_session *session, int steps) {
    enum { CHOICES = HC_OWN_LEVEL + 1 };
    hc_client_choose(session->coop.client, (session->coop.lobby.choice + steps + CHOICES) % CHOICES);
}

void hc_coop_step_game_level(hc_session *session, int steps) {
    const hc_lobby *lobby = &session->coop.lobby;
    hc_client_choose_level(session->coop.client,
                           (lobby->game_level + steps + lobby->levels_reached) % lobby->levels_reached,
                           lobby->difficulty);
}

void hc_coop_step_difficulty(hc_session *session, int steps) {
    const hc_lobby *lobby = &session->coop.lobby;
    hc_client_choose_level(session->coop.client, lobby->game_level,
                           hc_setting_stepped(HC_SETTING_DIFFICULTY, lobby->difficulty, steps));
}

void hc_coop_step_pilots(hc_session *session, int steps) {
    const hc_lobby *lobby = &session->coop.lobby;
    int pilots = hc_lobby_count(lobby, 1u << HC_SEAT_PILOT);
    int choices = pilots + hc_lobby_count(lobby, 1u << HC_SEAT_EMPTY) + 1;
    hc_client_set_pilots(session->coop.client,
                         hc_mini((pilots + steps + choices) % choices, HC_MAX_PLAYERS - 1));
}

void hc_coop_copy_link(hc_session *session) {
    session->coop.network.copy(session->coop.invitation.shared);
    hc_notice_post(session->context.notice, "Copied: %s", session->coop.invitation.shared);
}

static void announce_member(hc_messages *messages, const hc_member *before, const hc_member *now) {
    bool is_away = now->presence == HC_SEAT_AWAY;
    if (!before->presence != !now->presence)
        hc_messages_add(messages, HC_CYAN, now->presence ? "%s has joined" : "%s has left",
                        now->presence ? now->name : before->name);
    else if ((before->presence == HC_SEAT_AWAY) != is_away)
        hc_messages_add(messages, HC_CYAN, is_away ? "%s is away" : "%s is back", now->name);
}

/* Returns whether the offer has changed. */
static bool update_lobby(hc_session *session, const hc_client_view *view) {
    hc_coop *coop = &session->coop;
    const hc_lobby *lobby = &view->lobby;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (seat != view->seat)
            announce_member(&session->run.messages, &coop->lobby.members[seat], &lobby->members[seat]);
    bool is_new_offer = lobby->choice != coop->lobby.choice || lobby->offer != coop->lobby.offer ||
                        lobby->campaign.seed != coop->lobby.campaign.seed;
    coop->lobby = *lobby;
    if (view->game)
        coop->lobby.game_level = hc_mini(lobby->game_level, hc_package_level_count(view->game) - 1);
    if (!is_new_offer || view->game) return is_new_offer;
    coop->board = hc_board_of(&lobby->campaign);
    coop->hull = hc_hull_outline_of(lobby->choice == HC_OWN_LEVEL ? lobby->level_name
                                                                  : coop->board.jobs[lobby->choice].level);
    return true;
}

static void announce_downed(hc_session *session) {
    hc_coop *coop = &session->coop;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_crewmate mate = hc_client_world_crewmate(session->run.client_world, seat);
        bool is_down = mate.aboard && mate.health <= 0;
        if (is_down == (coop->downed_seats >> seat & 1)) continue;
        coop->downed_seats ^= 1u << seat;
        if (mate.aboard && seat != session->run.player)
            hc_messages_add(&session->run.messages, is_down ? HC_ALARM : HC_MINT,
                            is_down ? "%s is down: stand by them" : "%s is back up",
                            coop->lobby.members[seat].name);
    }
}

static void enter_run(hc_session *session, const hc_client_world *client_world) {
    const hc_run_facts *facts = hc_client_world_facts(client_world);
    hc_run run;
    hc_error error;
    if (!hc_run_join(&run, session->coop.client, &error)) {
        hc_coop_leave(session);
        hc_session_post_start_failure(session, &error);
        return;
    }
    hc_session_replace_run(session, &run, HC_GAME_MODE_COOP, HC_RUN_PHASE_PLAYING);
    session->coop.level = (hc_level_entry){(char *)facts->level_name, facts->level};
    session->run.messages.crew = session->coop.lobby.members;
    session->coop.downed_seats = 0;
    session->coop.is_going_on = false;
    if (facts->package) hc_made_follow_crew(session);
    else session->contract.job = facts->job;
}

static void update_run(hc_session *session, const hc_client_view *view) {
    if (view->client_world && view->client_world_count != session->coop.client_world_count &&
        hc_client_world_facts(view->client_world)->package == session->made.package) {
        session->coop.client_world_count = view->client_world_count;
        enter_run(session, view->client_world);
    }
    if (session->mode != HC_GAME_MODE_COOP || view->client_world != session->run.client_world) return;
    if (session->run.practice) hc_client_practise(session->coop.client);
    session->run.practice = view->practice;
    announce_downed(session);
    if (hc_client_world_notice_marker(view->client_world))
        hc_ui_sound_play(session->context.mixer, HC_UI_SOUND_PING);
}

/* The client has stored the pay by the time that it gives a payslip. */
static void update_pay(hc_session *session, const hc_client_view *view) {
    bool is_shown = view->client_world && hc_client_world_facts(view->client_world)->id == view->settled_run;
    /* For a player who comes back in a run's last second, the pay arrives before the run does. */
    if (is_shown) session->contract.payslip = view->payslip;
    if (view->settled_run == session->coop.announced_run) return;
    session->coop.announced_run = view->settled_run;
    if (*session->career.message) hc_career_post_problem(session);
    else if (!is_shown && view->payslip.total)
        hc_notice_post(session->context.notice, "Your pay for a contract has come: %s.",
                       hc_credits(view->payslip.total).text);
}

static void update_trouble(hc_session *session, const hc_client_view *view) {
    hc_phrase trouble = hc_phrase_of(*view->trouble ? "%s." : "%s", view->trouble);
    *trouble.text = (char)toupper((unsigned char)*trouble.text);
    if (view->wants_code) hc_phrase_append(&trouble, " Type the code below.");
    bool is_new = strcmp(trouble.text, session->coop.trouble.text) != 0;
    session->coop.trouble = trouble;
    if (view->stage == HC_CLIENT_DISCONNECTED) part_from_crew(session);
    else if (is_new && *view->trouble)
        hc_notice_post(session->context.notice, "You cannot board: %s.", view->trouble);
}

const hc_game_offer *hc_coop_awaited_game(const hc_session *session) {
    const hc_client_view *view = session->coop.joined ? hc_client_view_of(session->coop.client) : NULL;
    return view && view->lobby.game.size && !view->game ? &view->lobby.game : NULL;
}

/* Returns whether that is a change. A session that cannot take up the host's game leaves. */
static bool follow_game(hc_session *session, const hc_client_view *view) {
    hc_coop *coop = &session->coop;
    bool is_awaited = hc_coop_awaited_game(session);
    if (is_awaited ? coop->lobby.choice < 0
                   : view->game == (session->is_visiting ? session->made.package : NULL))
        return false;
    coop->lobby = (hc_lobby){.choice = -1};
    coop->told_level = 0;
    if (!is_awaited && !(view->game ? hc_visit_begin(session, view->game) : hc_visit_end(session)))
        hc_client_leave(coop->client);
    return true;
}

/* Returns whether there is a story to tell first. A Ready for a run that has yet to close would not count. */
static bool go_on(hc_session *session, const hc_client_view *view) {
    hc_coop *coop = &session->coop;
    if (!coop->is_going_on || !view->game ||
        (view->client_world && hc_client_world_facts(view->client_world)->id == view->lobby.run))
        return false;
    const hc_package_story *story = hc_package_story_at(view->game, coop->lobby.game_level);
    bool tells = coop->told_level != coop->lobby.game_level + 1 && (*story->text || *story->picture);
    coop->is_going_on = false;
    coop->told_level = coop->lobby.game_level + 1;
    if (!tells) hc_client_set_ready(coop->client, true);
    return tells;
}

hc_coop_events hc_coop_update(hc_session *session, double seconds) {
    hc_coop_events events = {0};
    if (!session->coop.joined) return events;
    hc_client_update(session->coop.client, seconds);
    const hc_client_view *view = hc_client_view_of(session->coop.client);
    events.game_changed = view->stage == HC_CLIENT_SEATED && follow_game(session, view);
    events.seated = view->stage == HC_CLIENT_SEATED && !hc_coop_awaited_game(session);
    events.offer_changed = events.seated && update_lobby(session, view);
    events.tells_story = events.seated && go_on(session, view);
    update_run(session, view);
    update_pay(session, view);
    /* An outcome stays until the player goes on, whatever becomes of the host. */
    if (session->mode == HC_GAME_MODE_COOP &&
        hc_world_tally(session->run.world).outcome != HC_OUTCOME_PLAYING)
        return events;
    update_trouble(session, view);
    events.disconnected = view->stage == HC_CLIENT_DISCONNECTED;
    events.wants_code = view->wants_code;
    events.run_gone = session->mode == HC_GAME_MODE_COOP && view->client_world != session->run.client_world;
    if (events.run_gone && view->lobby.run != hc_client_world_facts(session->run.client_world)->id)
        hc_notice_post(session->context.notice, "That run ended while you were away.");
    return events;
}
