/* Runs that are left and resumed, in each mode, by one window and by two. */
#include "game/campaign/journal.h"
#include "game/session/career.h"
#include "game/session/episode.h"
#include "support_made.h"
#include "support_wolf.h"

/* Starts zeroed. */
typedef struct folder {
    struct kept {
        char name[64];
        hc_text text;
    } files[24];
    bool is_full, is_locked;
} folder;

static struct kept *kept_as(folder *in, const char *name) {
    struct kept *file = in->files;
    while (*file->name && strcmp(file->name, name) != 0) file++;
    return file;
}

static long load(void *in, const char *name, char *text, size_t capacity) {
    const struct kept *file = kept_as(in, name);
    if (file->text.size)
        memcpy(text, file->text.bytes, capacity < file->text.size ? capacity : file->text.size);
    return *file->name ? (long)file->text.size : HC_STORAGE_MISSING;
}

static bool save(void *context, const char *name, const char *text, size_t size) {
    folder *in = context;
    struct kept *file = kept_as(in, name);
    assert_true(in->is_locked);
    if (in->is_full) return false;
    hc_format(file->name, sizeof file->name, "%s", name);
    file->text.size = 0;
    hc_text_append_bytes(&file->text, text, size);
    return true;
}

static void lock(void *in, bool held) {
    assert_int_not_equal(((folder *)in)->is_locked, held);
    ((folder *)in)->is_locked = held;
}

static void clear(folder *in) {
    for (int i = 0; i < HC_COUNT(in->files); i++) free(in->files[i].text.bytes);
}

static uint64_t launches;

static hc_game *window_with(folder *in, hc_game_desc desc) {
    desc.storage = (hc_storage){in, load, save, lock};
    desc.saves_runs = true;
    desc.entropy = ++launches;
    return made_game_with(desc, NULL);
}

static hc_game *window(folder *in) { return window_with(in, (hc_game_desc){0}); }

static hc_game *window_on(folder *in, const char *level) {
    return window_with(in, (hc_game_desc){level_from(level), .level_name = "my.level"});
}

static uint64_t hash_of(const hc_game *game) { return hc_world_hash(hc_game_world(game)); }

static void walk(hc_game *game, int ticks) {
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, ticks);
    hc_game_key(game, HC_LETTER('W'), false);
}

static bool offers(hc_game *game) { return strcmp(hc_game_menu(game).page.rows->label, "Resume") == 0; }

static void take_job(hc_game *game, int place) {
    hc_board board = hc_board_of(&game->session.career.progress);
    hc_game_apply(game, (hc_screen_action){HC_DO_TAKE_JOB, .job = &board.jobs[place]});
    run_ticks(game, 10);
}

/* By the pilot's commands, in a run that the game takes for the player's. */
static void win(hc_game *game) {
    hc_run *run = &game->session.run;
    assert_true(hc_run_attach_driver(run, (hc_driver_desc){.kind = HC_DRIVER_PILOT}, NULL));
    run->practice = false;
    for (int i = 0; i < 600 && game->screen == HC_SCREEN_PLAY; i++) hc_game_advance(game, 0.25);
    assert_on(game, "Won");
}

TEST(a_contract_is_resumed_as_it_was_and_paid_once) {
    folder files = {0};
    hc_game *game = window(&files);
    assert_false(offers(game));
    take_job(game, 0);
    walk(game, 90);
    hc_game_draw(game);
    hc_game_interrupt(game);
    assert_false(hc_game_has_stake(game, false));

    hc_game *next = window(&files);
    pick(next, "Resume");
    const hc_run *run = &next->session.run;
    const hc_grid *grid = hc_world_grid(run->world);
    assert_on(next, "Play");
    assert_int_equal(hash_of(next), hash_of(game));
    assert_memory_equal(run->seen, game->session.run.seen, (size_t)(grid->width * grid->height));
    assert_true(hc_session_is_paid(&next->session));
    hc_game_destroy(game);
    win(next);
    assert_int_equal(hc_journal_page_at(run->journal, 0)->tick, 1);
    assert_true(next->session.career.progress.credits >= 300);
    pick(next, hc_game_menu(next).page.rows->label);
    assert_on(next, "Debrief");
    hc_game_destroy(next);

    game = window(&files);
    assert_false(offers(game));
    assert_int_equal(game->session.career.progress.won, 1);
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_contract_that_was_won_meanwhile_is_not_paid_again) {
    folder files = {0};
    hc_game *game = window(&files);
    take_job(game, 0);
    tap_key(game, HC_SCAN_ESCAPE);
    pick(game, "Save and quit");
    assert_true(offers(game));
    take_job(game, 0);
    win(game);
    hc_game_destroy(game);
    game = window(&files);
    pick(game, "Resume");
    assert_on(game, "Play");
    assert_false(hc_session_is_paid(&game->session));
    assert_non_null(strstr(hc_game_notice(game), "no pay"));
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_killed_game_loses_seconds_and_never_its_practice_or_its_death) {
    folder files = {0};
    hc_game *game = window(&files);
    take_job(game, 0);
    run_ticks(game, 7 * HC_TICK_RATE);
    hc_game_apply(game, hc_do(HC_DO_OPEN_FULL_MAP, 0));
    say_yes(game);
    run_ticks(game, 6 * HC_TICK_RATE);
    hc_game_destroy(game);
    game = window(&files);
    pick(game, "Resume");
    assert_in_range(game->session.run.ticks, 8 * HC_TICK_RATE, 14 * HC_TICK_RATE);
    assert_false(hc_session_is_paid(&game->session));
    hc_game_apply(game, hc_do(HC_DO_ABANDON, 0));
    say_yes(game);
    hc_game_destroy(game);

    static const char DEADLY[] = "H: chaser\n#######\n#X>HHH#\n#######\n";
    game = window_on(&files, DEADLY);
    pick(game, "Play");
    for (int i = 0; i < 120 * HC_TICK_RATE && !hc_run_is_over(&game->session.run); i++) run_ticks(game, 1);
    assert_true(hc_run_is_over(&game->session.run));
    hc_game_destroy(game);
    game = window_on(&files, DEADLY);
    assert_int_equal(game->session.saves.offer_count, 0);
    hc_game_destroy(game);
    clear(&files);
}

TEST(two_windows_keep_a_run_each_and_never_both_have_one) {
    folder files = {0};
    hc_game *first = window(&files), *second = window(&files);
    take_job(first, 0);
    take_job(second, 0);
    hc_game_interrupt(second);
    hc_game *third = window(&files);
    pick(third, "Resume");
    tap_key(third, HC_SCAN_ENTER);
    win(third);

    /* Before it has had a frame in which to notice. */
    hc_game_apply(second, hc_do(HC_DO_ABANDON, 0));
    hc_game_apply(second, hc_do(HC_DO_ANSWER, true));
    assert_int_equal(second->session.career.progress.lost, 0);
    assert_non_null(strstr(hc_game_notice(second), "another window"));

    run_ticks(first, HC_TICK_RATE);
    hc_game_interrupt(first);
    hc_game *fourth = window(&files);
    pick(fourth, "Resume");
    assert_int_equal(hash_of(fourth), hash_of(first));
    run_ticks(first, HC_TICK_RATE);
    assert_on(first, "Title");
    run_ticks(fourth, HC_TICK_RATE);
    assert_on(fourth, "Play");
    hc_game *const all[] = {first, second, third, fourth, NULL};
    for (int i = 0; all[i]; i++) hc_game_destroy(all[i]);
    clear(&files);
}

static void leave_hall(folder *files) {
    hc_game *game = window_on(files, HALL);
    pick(game, "Play");
    walk(game, 20);
    hc_game_request_close(game, false);
    assert_true(hc_game_wants(game) & HC_WANT_QUIT);
    hc_game_destroy(game);
}

TEST(what_cannot_be_resumed_is_kept_and_named) {
    folder files = {0};
    leave_hall(&files);
    size_t size = kept_as(&files, "run-1")->text.size -= 40;
    hc_game *game = window_on(&files, HALL);
    assert_non_null(strstr(hc_game_notice(game), "damaged, so it is kept as \"run-aside-1\""));
    assert_int_equal(kept_as(&files, "run-aside-1")->text.size, size);
    assert_false(offers(game));
    hc_game_destroy(game);

    static const char NEWER[] = "hullcast saved game\nversion: 2\n";
    hc_text_append(&kept_as(&files, "run-1")->text, NEWER);
    for (int i = 0; i < HC_SAVE_SLOTS + 1; i++) leave_hall(&files);
    assert_int_equal(kept_as(&files, "run-1")->text.size, strlen(NEWER));
    clear(&files);
}

TEST(a_paid_run_outlasts_any_number_of_free_ones) {
    folder files = {0};
    hc_game *game = window(&files);
    take_job(game, 0);
    hc_game_destroy(game);
    for (int i = 0; i < HC_SAVE_SLOTS + 1; i++) {
        game = window_on(&files, HALL);
        pick(game, "Play");
        walk(game, 2);
        hc_game_destroy(game);
    }
    game = window(&files);
    assert_int_equal(game->session.saves.offer_count, HC_SAVE_SLOTS);
    assert_true(game->session.saves.offers[HC_SAVE_SLOTS - 1].is_paid);
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_saved_contract_waits_for_its_own_career) {
    folder files = {0};
    hc_game *game = window(&files);
    take_job(game, 0);
    tap_key(game, HC_SCAN_ESCAPE);
    pick(game, "Save and quit");
    hc_progress own = game->session.career.progress, other = hc_progress_new(99);
    hc_career_replace(&game->session, &other);
    run_ticks(game, 2 * HC_TICK_RATE);
    assert_false(offers(game));
    hc_career_replace(&game->session, &own);
    run_ticks(game, 2 * HC_TICK_RATE);
    pick(game, "Resume");
    assert_true(hc_session_is_paid(&game->session));
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_run_goes_on_in_its_level_as_that_was) {
    folder files = {0};
    /* As a release in which this seed gave another ship. */
    hc_game *game =
        window_with(&files, (hc_game_desc){hc_level_builtin("ship:8", NULL), .level_name = "ship:7"});
    pick(game, "Play");
    walk(game, 40);
    hc_game_interrupt(game);
    hc_game *next =
        window_with(&files, (hc_game_desc){hc_level_builtin("ship:7", NULL), .level_name = "ship:7"});
    pick(next, "Resume");
    assert_int_equal(hash_of(next), hash_of(game));
    hc_game_destroy(game);
    hc_game_destroy(next);
    clear(&files);
}

TEST(any_of_several_runs_is_resumed_and_a_reload_takes_its_own) {
    folder files = {0};
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        hc_game *game = window(&files);
        take_job(game, 0);
        walk(game, 10 + 10 * i);
        hc_game_interrupt(game);
        hashes[i] = hash_of(game);
        hc_game_destroy(game);
    }
    hc_game *game = window_with(&files, (hc_game_desc){.reloaded = launches - 1});
    assert_on(game, "Paused");
    assert_int_equal(hash_of(game), hashes[1]);
    pick(game, "Save and quit");
    hc_game_destroy(game);

    game = window_with(&files, (hc_game_desc){.reloaded = launches});
    pick(game, "Resume");
    assert_on(game, "Saved runs");
    tap_key(game, HC_SCAN_DOWN);
    tap_key(game, HC_SCAN_DOWN);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(hash_of(game), hashes[0]);
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_run_is_resumed_though_its_storage_has_filled) {
    folder files = {0};
    leave_hall(&files);
    files.is_full = true;
    hc_game *game = window_on(&files, HALL);
    pick(game, "Resume");
    assert_non_null(strstr(hc_game_notice(game), "full"));
    run_ticks(game, HC_TICK_RATE);
    assert_on(game, "Play");
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_run_that_cannot_be_saved_says_so_and_is_not_left) {
    folder files = {.is_full = true};
    hc_game *game = window_on(&files, HALL);
    pick(game, "Play");
    walk(game, 20);
    tap_key(game, HC_SCAN_ESCAPE);
    pick(game, "Save and quit");
    assert_on(game, "Paused");
    assert_non_null(strstr(hc_game_notice(game), "could not be saved"));
    assert_true(hc_game_has_stake(game, false));
    hc_game_destroy(game);
    clear(&files);
}

static hc_game *made_window_with(folder *files, const char *second) {
    return window_with(
        files,
        (hc_game_desc){
            .package = PACKAGE({"game.txt", .bytes = "name: Keep\nlevels: a.level, b.level\nstory 2: On.\n"},
                               {"a.level", .bytes = "#####\n#>aX#\n#####\n"}, {"b.level", .bytes = second})});
}

static hc_game *made_window(folder *files) {
    return made_window_with(files, "########\n#>....X#\n########\n");
}

TEST(a_made_game_continues_from_within_its_level) {
    folder files = {0};
    hc_game *game = made_window(&files);
    hc_game_apply(game, hc_do(HC_DO_NEW_MADE_GAME, 3));
    walk_until_over(game, HC_LETTER('W'));
    hc_game_apply(game, hc_do(HC_DO_NEXT_MADE_LEVEL, 0));
    hc_game_apply(game, hc_do(HC_DO_SHOW, HC_SCREEN_PLAY));
    walk(game, 30);
    tap_key(game, HC_SCAN_ESCAPE);
    uint64_t hash = hash_of(game);
    pick(game, "Save and quit");
    hc_game_destroy(game);
    game = made_window(&files);
    pick(game, "Continue");
    assert_on(game, "Play");
    assert_int_equal(hash_of(game), hash);
    walk_until_over(game, HC_LETTER('W'));
    assert_int_equal(game->session.made.progress.current, -1);
    hc_game_destroy(game);
    clear(&files);
}

TEST(a_made_games_level_that_has_changed_starts_again_and_its_run_is_kept) {
    folder files = {0};
    hc_game *game = made_window(&files);
    hc_game_apply(game, hc_do(HC_DO_NEW_MADE_GAME, 3));
    walk_until_over(game, HC_LETTER('W'));
    hc_game_apply(game, hc_do(HC_DO_NEXT_MADE_LEVEL, 0));
    hc_game_apply(game, hc_do(HC_DO_SHOW, HC_SCREEN_PLAY));
    walk(game, 30);
    hc_game_destroy(game);
    game = made_window_with(&files, "#####\n#>.X#\n#####\n");
    pick(game, "Continue");
    assert_non_null(strstr(hc_game_notice(game), "changed, so its saved game is kept as \"run-aside-1\""));
    pick(game, "Continue");
    assert_int_equal(game->session.phase, HC_RUN_PHASE_PLAYING);
    assert_int_equal(game->session.made.level, 1);
    hc_game_destroy(game);
    clear(&files);
}

static hc_game *wolf_window(folder *in) {
    enum { CHEST = 54, EXTRA_LIFE = 56 };
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 3, 2, PLAIN_FLOOR, EXTRA_LIFE);
    wolf_set(map, 4, 2, PLAIN_FLOOR, CHEST);
    wolf_set(map, 6, 2, ELEVATOR, 0);
    wolf_files files = wolf_build((wolf_recipe){map, .floors = 3});
    hc_wolf3d *data = wolf_open(&files);
    wolf_release(&files);
    free(map);
    return window_with(in, (hc_game_desc){hc_wolf3d_level(data, 1, NULL), "wolf3d", data, .floor = 1});
}

TEST(an_episode_keeps_its_floor_lives_and_score) {
    folder files = {0};
    hc_game *game = wolf_window(&files);
    pick(game, "Play");
    walk(game, 2 * HC_TICK_RATE);
    tap_key(game, HC_LETTER('E'));
    run_ticks(game, 2 * HC_TICK_RATE);
    assert_on(game, "Won");
    assert_false(hc_game_has_stake(game, false));
    hc_floor_start earned = hc_episode_next(&game->session);
    hc_game_destroy(game);
    game = wolf_window(&files);
    pick(game, "Resume");
    assert_int_equal(game->session.episode.start.lives, earned.lives);
    assert_memory_equal(&game->session.episode.start.carry, &earned.carry, sizeof(hc_carry));
    walk(game, 30);
    hc_game_interrupt(game);
    hc_game *next = wolf_window(&files);
    assert_true(offers(next));
    pick(next, "Resume");
    const hc_episode *episode = &next->session.episode;
    assert_int_equal(hash_of(next), hash_of(game));
    assert_int_equal(episode->start.floor->number, 2);
    assert_int_equal(episode->start.lives, game->session.episode.start.lives);
    assert_true(episode->start.lives > 3);
    assert_true(episode->start.carry.score > 0);
    assert_memory_equal(&episode->start.carry, &game->session.episode.start.carry, sizeof(hc_carry));
    assert_memory_equal(&episode->new_life, &game->session.episode.new_life, sizeof(hc_carry));
    hc_game_destroy(game);
    hc_game_destroy(next);
    clear(&files);
}

TEST(an_episode_can_be_left_between_floors) {
    folder files = {0};
    hc_game *game = wolf_window(&files);
    pick(game, "Play");
    walk(game, 2 * HC_TICK_RATE);
    tap_key(game, HC_LETTER('E'));
    run_ticks(game, 2 * HC_TICK_RATE);
    hc_floor_start earned = hc_episode_next(&game->session);
    pick(game, "Save and quit");
    assert_on(game, "Title");
    pick(game, "Resume");
    assert_int_equal(game->session.episode.start.floor->number, 2);
    assert_memory_equal(&game->session.episode.start.carry, &earned.carry, sizeof(hc_carry));
    hc_game_destroy(game);
    clear(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contract_is_resumed_as_it_was_and_paid_once),
        cmocka_unit_test(a_contract_that_was_won_meanwhile_is_not_paid_again),
        cmocka_unit_test(a_killed_game_loses_seconds_and_never_its_practice_or_its_death),
        cmocka_unit_test(two_windows_keep_a_run_each_and_never_both_have_one),
        cmocka_unit_test(what_cannot_be_resumed_is_kept_and_named),
        cmocka_unit_test(a_run_that_cannot_be_saved_says_so_and_is_not_left),
        cmocka_unit_test(a_made_game_continues_from_within_its_level),
        cmocka_unit_test(a_run_goes_on_in_its_level_as_that_was),
        cmocka_unit_test(any_of_several_runs_is_resumed_and_a_reload_takes_its_own),
        cmocka_unit_test(a_run_is_resumed_though_its_storage_has_filled),
        cmocka_unit_test(a_made_games_level_that_has_changed_starts_again_and_its_run_is_kept),
        cmocka_unit_test(an_episode_keeps_its_floor_lives_and_score),
        cmocka_unit_test(an_episode_can_be_left_between_floors),
        cmocka_unit_test(a_paid_run_outlasts_any_number_of_free_ones),
        cmocka_unit_test(a_saved_contract_waits_for_its_own_career),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
