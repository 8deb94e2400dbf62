/* The game as a co-op client: joining, hosting, and following the crew from lobby to run and back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/state.h"
#include "game/theme.h"

static const char NAME_FILE[] = "crew";

static void load_name(hc_game *game) {
    char text[256];
    long size =
        game->storage.load ? game->storage.load(game->storage.context, NAME_FILE, text, sizeof text) : 0;
    hc_span rest =
                hc_span_skip_bom((hc_span){text, size > 0 && size <= (long)sizeof text ? (size_t)size : 0}),
            key, value;
    while (rest.size) {
        char name[HC_NAME_SIZE];
        if (!hc_span_split(hc_take_line(&rest), ':', &key, &value) || !hc_span_is(key, "name")) continue;
        hc_copy_line(name, sizeof name, value);
        hc_client_set_name(game->coop.client, name);
    }
}

hc_client *hc_game_client(hc_game *game) { return game->coop.client; }
const char *hc_game_name(const hc_game *game) { return hc_client_view_of(game->coop.client)->name; }

void hc_game_set_name(hc_game *game, const char *name) {
    hc_client_set_name(game->coop.client, name);
    hc_phrase text = hc_phrase_of("version: 1\nname: %s\n", hc_game_name(game));
    if (game->storage.save)
        game->storage.save(game->storage.context, NAME_FILE, text.text, strlen(text.text));
}

bool hc_coop_open(hc_game *game, const hc_game_desc *desc, hc_error *error) {
    game->coop.network = desc->network;
    game->coop.client = hc_client_create(game->episode.data, (hc_snapshot_watcher){0}, error);
    if (!game->coop.client) return false;
    if (desc->name) hc_client_set_name(game->coop.client, desc->name);
    else load_name(game);
    if (desc->join) hc_coop_join(game, desc->join);
    if (desc->join && desc->piloted) hc_coop_set_ready(game, true);
    game->piloted = desc->join && desc->piloted;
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
    coop->lobby = (hc_lobby){.choice = -1};
    hc_game_go_to(game, HC_SCREEN_LOBBY);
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

void hc_coop_set_ready(hc_game *game, bool ready) {
    hc_client_set_ready(game->coop.client, ready, &game->career.save.progress.pack);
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

static void announce_member(hc_game *game, const hc_member *before, const hc_member *now) {
    bool was_here = before->presence && before->presence != HC_SEAT_AWAY,
         is_here = now->presence && now->presence != HC_SEAT_AWAY;
    if (was_here == is_here) return;
    hc_messages_say(&game->play.messages, HC_CYAN,
                    is_here         ? "%s has joined"
                    : now->presence ? "%s has dropped out"
                                    : "%s has left",
                    is_here ? now->name : before->name);
}

static void follow_lobby(hc_game *game, const hc_lobby *lobby) {
    hc_coop *coop = &game->coop;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        announce_member(game, &coop->lobby.members[seat], &lobby->members[seat]);
    if (lobby->choice != coop->lobby.choice || lobby->running != coop->lobby.running) {
        coop->board = hc_board_of(&lobby->campaign);
        coop->hull = hc_hull_of(lobby->choice == HC_OWN_LEVEL ? lobby->level_name
                                                              : coop->board.jobs[lobby->choice].level);
    }
    coop->lobby = *lobby;
}

static void follow_fallen(hc_game *game) {
    hc_coop *coop = &game->coop;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_mate mate = hc_mirror_mate(game->play.mirror, seat);
        bool is_down = mate.aboard && mate.health <= 0;
        if (is_down == (coop->fallen >> seat & 1)) continue;
        coop->fallen ^= 1u << seat;
        if (mate.aboard && seat != game->play.player)
            hc_messages_say(&game->play.messages, is_down ? HC_ALARM : HC_MINT,
                            is_down ? "%s is down: stand by them" : "%s is back up",
                            coop->lobby.members[seat].name);
    }
}

static void board(hc_game *game, const hc_mirror *mirror) {
    const hc_run_facts *run = hc_mirror_facts(mirror);
    hc_play fresh;
    hc_error error;
    if (!hc_play_join(&fresh, game->coop.client, &error)) {
        hc_coop_leave(game);
        hc_game_notify(game, "The level could not be started: %s.", error.message);
        return;
    }
    hc_game_adopt_run(game, &fresh);
    game->coop.entry = (hc_shelf_entry){(char *)run->level_name, run->level};
    game->coop.fallen = 0;
    game->entry = &game->coop.entry;
    game->career.job = run->job;
    game->career.taken = game->career.save.progress.pack;
    hc_game_show(game, HC_SCREEN_PLAY);
}

void hc_coop_follow(hc_game *game, double seconds) {
    hc_coop *coop = &game->coop;
    if (!coop->joined) return;
    hc_client_pass(coop->client, seconds);
    const hc_client_view *view = hc_client_view_of(coop->client);
    bool is_over = game->play.mirror && game->play.current->hud.outcome != HC_OUTCOME_PLAYING;
    if (view->stage == HC_CLIENT_APART) return_to_title(game);
    if (*view->trouble && strcmp(view->trouble, coop->trouble) != 0)
        hc_game_notify(game, "%s: %s.", coop->joined ? "You cannot board" : "Back at the title",
                       view->trouble);
    memcpy(coop->trouble, view->trouble, sizeof coop->trouble);
    if (!coop->joined) *coop->trouble = '\0';
    if (view->stage != HC_CLIENT_SEATED) return;
    follow_lobby(game, &view->lobby);
    if (view->mirror && view->mirror != game->play.mirror && view->ready &&
        !hc_world_tally(hc_mirror_world(view->mirror)).outcome)
        board(game, view->mirror);
    else if (game->play.mirror && view->mirror != game->play.mirror && !is_over)
        hc_game_go_to(game, HC_SCREEN_LOBBY);
    if (game->play.mirror) follow_fallen(game);
}
