/* The screens of a guest in a made game. */
#include "support_coop.h"
#include "support_made.h"

typedef struct guest_table {
    hc_host *host;
    hc_game *game;
    shelf_of_files files;
    uint32_t line;
    int link;
} guest_table;

static hc_package *keep(void) {
    return PACKAGE(
        {"game.txt", .bytes = "name: Keep\nlevels: a.level, b.level\nstory 1: First.\nstory 2: Second.\n"
                              "ending: Last.\nword Ready: Onward\ncolors: accent=#ff00ff\n"},
        {"a.level", .bytes = "name: Gate\n#####\n#>.X#\n#####\n"},
        {"b.level", .bytes = "name: Crypt\non enter 1,1: lose\n#######\n#..>.X#\n#######\n"});
}

static void open_host(guest_table *t, hc_package *package) {
    hc_level *level = level_from(WIDE_HALL);
    hc_host_destroy(t->host);
    t->host = hc_host_create(
        &(hc_host_desc){level, "hall.level", .game = {package, read_memory_file, &MEMORY_DECODERS}}, NULL);
    t->link = -1;
    hc_level_destroy(level);
    hc_package_destroy(package);
}

static guest_table *table_of(hc_package *hosted, hc_game_desc desc) {
    guest_table *t = calloc(1, sizeof *t);
    open_host(t, hosted);
    desc.join = "here";
    t->game = made_game_with(desc, &t->files);
    return t;
}

static void clear(guest_table *t) {
    hc_game_destroy(t->game);
    hc_host_destroy(t->host);
    free(t);
}

static void tick(guest_table *t) {
    hc_client *client = hc_game_client(t->game);
    for (hc_span up; t->link >= 0 && (up = hc_outbox_take(hc_client_outbox(client))).size;)
        hc_host_receive(t->host, t->link, up.start, up.size);
    if (hc_client_link_id(client) != t->line) {
        t->line = hc_client_link_id(client);
        if (t->link >= 0) hc_host_close(t->host, t->link);
        t->link = t->line ? hc_host_open(t->host) : -1;
        hc_client_opened(client, NULL);
    }
    hc_host_tick(t->host);
    for (hc_span down; t->link >= 0 && (down = hc_outbox_take(hc_host_outbox(t->host, t->link))).size;)
        hc_client_receive(client, down.start, down.size);
    hc_client_open_game(client, &MEMORY_DECODERS);
    run_ticks(t->game, 1);
}

/* It stays for long enough that a key counts. */
static void reach(guest_table *t, const char *screen) {
    for (int i = 0; i < 10 * HC_TICK_RATE && strcmp(hc_game_screen_name(t->game), screen) != 0; i++) tick(t);
    for (int i = 0; i < HC_TICK_RATE; i++) tick(t);
    assert_on(t->game, screen);
}

static void reach_in_game(guest_table *t, const char *screen, const char *words) {
    static const char *const FICTION[] = {"rew", "ontract", "areer", "oard", "ship", " run ", "Hullcast"};
    reach(t, screen);
    const char *text = drawn_text(t->game);
    if (!strstr(text, words)) fail_msg("'%s' is not in: %s", words, text);
    for (int i = 0; i < HC_COUNT(FICTION); i++)
        if (strstr(text, FICTION[i])) fail_msg("'%s' shows in: %s", FICTION[i], text);
}

static void walk_to(guest_table *t, char key, const char *screen, const char *words) {
    hc_game_key(t->game, HC_LETTER(key), true);
    reach_in_game(t, screen, words);
    hc_game_key(t->game, HC_LETTER(key), false);
}

TEST(a_guest_goes_through_the_stories_a_loss_and_the_ending_and_stores_only_a_seat) {
    guest_table *t = table_of(keep(), (hc_game_desc){0});
    reach_in_game(t, "Lobby", "Gate");
    pick(t->game, "Onward");
    reach_in_game(t, "Story", "First.");
    assert_null(hc_host_world(t->host));
    pick(t->game, "Begin");
    reach_in_game(t, "Play", "");
    assert_string_equal(hc_game_caption(t->game), "Keep - Gate");
    tap_key(t->game, HC_SCAN_ESCAPE);
    reach_in_game(t, "Paused", "play goes on");
    pick(t->game, "Resume");
    walk_to(t, 'W', "Won", "LEVEL COMPLETE");
    pick(t->game, "Continue");
    reach_in_game(t, "Story", "Second.");
    pick(t->game, "Begin");
    reach(t, "Play");
    walk_to(t, 'S', "Lost", "YOU FAILED");
    pick(t->game, "Try again");
    reach(t, "Play");
    walk_to(t, 'W', "Won", "Crypt");
    pick(t->game, "Continue");
    reach_in_game(t, "Ending", "Last.");
    pick(t->game, "Next");
    reach_in_game(t, "Ending", "THE END");
    pick(t->game, "Lobby");
    reach_in_game(t, "Lobby", "Gate");
    hc_host_end(t->host);
    reach_in_game(t, "Disconnected", "The host has ended the game.");
    pick(t->game, "Main menu");
    assert_rows(t->game, "Join again|Settings|Controls|Quit|");
    assert_int_equal(t->files.count, 1);
    assert_string_equal(t->files.names[0], "seat");
    clear(t);
}

TEST(a_player_who_joined_from_a_menu_gets_their_own_game_back) {
    for (int is_made = 0; is_made < 2; is_made++) {
        hc_package *own = is_made ? PACKAGE({"game.txt", .bytes = "name: Mine\nlevels: a.level\n"},
                                            {"a.level", .bytes = ">X"})
                                  : NULL;
        guest_table *t = table_of(keep(), (hc_game_desc){.package = own, .join_later = true});
        hc_phrase title = hc_phrase_of("%s", drawn_text(t->game));
        hc_game_join_with_code(t->game, NULL);
        reach_in_game(t, "Lobby", "Keep");
        hc_game_apply(t->game, hc_do(HC_DO_LEAVE_CREW, 0));
        assert_ptr_equal(hc_game_package(t->game), own);
        assert_int_equal(t->game->display.canvas.swaps != NULL, is_made);
        assert_string_equal(hc_phrase_of("%s", drawn_text(t->game)).text, title.text);
        clear(t);
    }
}

TEST(a_guest_follows_a_host_that_comes_back_with_something_else) {
    guest_table *t = table_of(keep(), (hc_game_desc){0});
    reach(t, "Lobby");
    pick(t->game, "Onward");
    reach(t, "Story");
    pick(t->game, "Begin");
    reach(t, "Play");
    open_host(t,
              PACKAGE({"game.txt", .bytes = "name: Other\nlevels: a.level\n"}, {"a.level", .bytes = ">X"}));
    hc_client_closed(hc_game_client(t->game), NULL);
    reach_in_game(t, "Lobby", "Other");
    open_host(t, NULL);
    hc_client_closed(hc_game_client(t->game), NULL);
    reach(t, "Lobby");
    assert_non_null(strstr(drawn_text(t->game), "Contract"));
    clear(t);
}

TEST(a_made_game_does_not_join_a_host_of_contracts) {
    guest_table *t = table_of(NULL, (hc_game_desc){.package = keep()});
    reach_in_game(t, "Disconnected", "no made game");
    clear(t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_goes_through_the_stories_a_loss_and_the_ending_and_stores_only_a_seat),
        cmocka_unit_test(a_player_who_joined_from_a_menu_gets_their_own_game_back),
        cmocka_unit_test(a_guest_follows_a_host_that_comes_back_with_something_else),
        cmocka_unit_test(a_made_game_does_not_join_a_host_of_contracts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
