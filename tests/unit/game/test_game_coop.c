/* What the game shows a co-op player who comes back at an odd moment. */
#include "support_coop.h"
#include "support_files.h"
#include "support_game.h"

#include <string.h>

#include "game/campaign/save.h"
#include "game/debrief/captions.h"
#include "game/settings/settings.h"
#include "game/state.h"
#include "game/ui/theme.h"
#include "net/client.h"

/* A game on a link with no delay. The stage has the host, and any mates. */
typedef struct table {
    link_simulator *stage;
    memory_files files;
    hc_game *game;
    uint64_t openings;
    uint32_t line;
    int link;
} table;

static void open_game(table *t) {
    hc_game_destroy(t->game);
    t->game = hc_game_create(&(hc_game_desc){.sample_rate = 8000,
                                             .storage = storage_in(&t->files),
                                             .identity = {7, ++t->openings},
                                             .join = "here"},
                             NULL);
    assert_non_null(t->game);
    t->line = 0;
}

static void carry_outbox(table *t) {
    hc_client *client = hc_game_client(t->game);
    hc_host *host = t->stage->host;
    if (hc_client_link_id(client) != t->line) {
        t->line = hc_client_link_id(client);
        if (t->link >= 0) hc_host_close(host, t->link);
        t->link = t->line ? hc_host_open(host) : -1;
        hc_client_opened(client, NULL);
    }
    if (t->link < 0) return;
    for (hc_span up; (up = hc_outbox_take(hc_client_outbox(client))).size;)
        hc_host_receive(host, t->link, up.start, up.size);
    for (hc_span down; (down = hc_outbox_take(hc_host_outbox(host, t->link))).size;)
        hc_client_receive(client, down.start, down.size);
}

static void pass(table *t, double seconds) {
    for (int tick = 0; tick < seconds * HC_TICK_RATE; tick++) {
        carry_outbox(t);
        link_simulator_tick(t->stage);
        run_ticks(t->game, 1);
    }
}

static table *table_at(link_simulator *stage) {
    table *t = calloc(1, sizeof *t);
    t->stage = stage;
    t->link = -1;
    open_game(t);
    return t;
}

static table *table_calling(void) { return table_at(stage_of(WIDE_HALL, HC_DRIVER_IDLE, 0)); }

static table *table_in_contract(void) {
    table *t = table_calling();
    pass(t, 0.2);
    hc_client_choose(hc_game_client(t->game), 0);
    pass(t, 0.2);
    choose(t->game, 0);
    pass(t, 0.5);
    assert_screen(t->game, "Play");
    return t;
}

static void clear(table *t) {
    hc_game_destroy(t->game);
    finish(t->stage);
    free(t);
}

TEST(a_reload_in_the_last_second_shows_the_pay_that_was_stored) {
    table *t = table_in_contract();
    truth(t->stage)->state->victory = 1;
    link_simulator_tick(t->stage);
    open_game(t);
    pass(t, 12);
    assert_screen(t->game, "Won");
    int credits = hc_save_open(storage_in(&t->files), 0).progress.credits;
    assert_true(credits > 0);
    assert_non_null(strstr(hc_game_notice(t->game), hc_phrase_of("Pay: %d cr.", credits).text));
    clear(t);
}

TEST(help_after_the_win_does_not_call_a_paid_run_practice) {
    for (const char *letter = "MO"; *letter; letter++) {
        table *t = table_in_contract();
        truth(t->stage)->state->victory = 1;
        pass(t, 0.4);
        tap_key(t->game, HC_LETTER(*letter));
        pass(t, 2);
        assert_screen(t->game, "Won");
        assert_true(hc_save_open(storage_in(&t->files), 0).progress.credits > 0);
        assert_false(hc_client_view_of(hc_game_client(t->game))->practice);
        clear(t);
    }
}

TEST(a_run_that_a_restarted_host_no_longer_has_is_said_to_be_over) {
    table *t = table_in_contract();
    finish(t->stage);
    t->stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 0);
    t->link = -1;
    hc_client_closed(hc_game_client(t->game), NULL);
    pass(t, 0.5);
    assert_screen(t->game, "Lobby");
    assert_non_null(strstr(hc_game_notice(t->game), "run ended"));
    assert_int_equal(hc_save_open(storage_in(&t->files), 0).progress.lost, 0);
    clear(t);
}

TEST(a_question_that_is_open_when_the_host_answers_leads_on_to_the_lobby) {
    table *t = table_calling();
    char *career = hc_progress_text((hc_progress[]){hc_progress_new(1)}, NULL);
    hc_game_import_career(t->game, career, strlen(career), NULL);
    free(career);
    pass(t, 0.5);
    assert_screen(t->game, "Question");
    choose(t->game, 0);
    pass(t, 0.1);
    assert_screen(t->game, "Lobby");
    clear(t);
}

static void press_ping(hc_game *game, int way) {
    if (way == 0) tap_key(game, HC_LETTER('Y'));
    if (way == 1) hc_game_mouse_button(game, HC_MOUSE_MIDDLE, true);
    if (way == 2) tap_pad(game, HC_PAD_BACK);
    if (way == 3) {
        hc_screen_image image = hc_game_draw(game);
        float scale = (float)hc_layout_scale(image.width, image.height);
        tap_screen(game, (hc_vec2){(float)image.width - 138 * scale, 17 * scale});
    }
}

TEST(a_key_a_click_a_pad_and_a_thumb_each_ping_and_do_nothing_else) {
    for (int way = 0; way < 4; way++) {
        table *t = table_in_contract();
        const hc_client_view *client = hc_client_view_of(hc_game_client(t->game));
        truth(t->stage)->players[client->seat].pitch = -0.2f;
        pass(t, 0.2);
        press_ping(t->game, way);
        pass(t, 0.3);
        hc_crewmate own = hc_client_world_crewmate(client->client_world, client->seat);
        assert_true(own.marker_ticks > 0);
        assert_float_equal(own.view.pitch, -0.2f, 0.001f);
        assert_string_equal(hc_game_notice(t->game), "");
        assert_screen(t->game, "Play");
        clear(t);
    }
}

TEST(a_crewmates_trick_is_told_as_theirs) {
    table *t = table_at(stage_of("gear: rifle, spoof\ng: sentry duty=post facing=north\n\n"
                                 "######################\n#g....g....g.........#\n#....................#\n"
                                 "########.............#\n#.>....#.............#\n#......#.............#\n"
                                 "######################\n",
                                 HC_DRIVER_IDLE, 1));
    pass(t, 1);
    choose(t->game, 0);
    pass(t, 2);
    assert_screen(t->game, "Play");
    t->stage->peers[0].command = hc_gadget_command(HC_GADGET_FALSE_SIGHTING);
    pass(t, 0.1);
    t->stage->peers[0].command = (hc_command){0};
    const char *latest = t->game->session.run.messages.lines->text;
    for (int i = 0; !strstr(latest, "has spread"); i++, pass(t, 0.01)) assert_true(i < 20 * HC_TICK_RATE);
    assert_string_equal(latest, "A trick by A has spread to another guard");
    truth(t->stage)->state->victory = 1;
    pass(t, 4);
    const hc_journal *journal = hc_run_journal(&t->game->session.run);
    int count;
    const hc_moment *lie = hc_journal_moments(journal, &count);
    assert_true(count > 1);
    assert_non_null(strstr(hc_moment_caption(journal, lie).text, "A lied to Sentry 1"));
    assert_string_equal(hc_liar_caption(journal, lie).text, "A");
    clear(t);
}

TEST(settings_that_gave_the_pings_key_to_another_action_keep_it) {
    hc_settings settings = hc_settings_default();
    assert_true(hc_settings_read(&settings, hc_span_of("version: 1\nkey-fire: Y\nkey-jump: Space\n"), NULL));
    assert_int_equal(hc_actions_of_key(&settings.keymap, HC_LETTER('Y')), HC_ACTION_BIT(HC_ACTION_FIRE));
    assert_int_equal(hc_actions_of_key(&settings.keymap, HC_SCAN_SPACE), HC_ACTION_BIT(HC_ACTION_JUMP));
    assert_int_equal(hc_actions_of_key(&settings.keymap, HC_LETTER('X')), HC_ACTION_BIT(HC_ACTION_PING));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_in_the_last_second_shows_the_pay_that_was_stored),
        cmocka_unit_test(help_after_the_win_does_not_call_a_paid_run_practice),
        cmocka_unit_test(a_run_that_a_restarted_host_no_longer_has_is_said_to_be_over),
        cmocka_unit_test(a_question_that_is_open_when_the_host_answers_leads_on_to_the_lobby),
        cmocka_unit_test(a_key_a_click_a_pad_and_a_thumb_each_ping_and_do_nothing_else),
        cmocka_unit_test(a_crewmates_trick_is_told_as_theirs),
        cmocka_unit_test(settings_that_gave_the_pings_key_to_another_action_keep_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
