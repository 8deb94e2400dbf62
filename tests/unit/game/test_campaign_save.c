/* Saved progress, on a host that keeps its files in memory. */
#include <ctype.h>
#include <stdio.h>

#include "game/campaign/arc.h"
#include "game/campaign/save.h"
#include "support.h"
#include "support_files.h"

typedef memory_files disk;

static hc_save save_holding(disk *on, const char *text, size_t size) {
    on->count = 0;
    on->full = on->locked = false;
    if (text) put_file(on, "progress", (hc_span){text, size});
    return hc_save_open(storage_in(on), 1);
}

static bool store_again(hc_save *save) {
    hc_save_begin(save);
    return hc_save_commit(save);
}

static void assert_holds(disk *on, const char *name, const char *text, size_t size) {
    assert_non_null(file_named(on, name));
    assert_int_equal(file_named(on, name)->size, size);
    assert_memory_equal(file_named(on, name)->text, text, size);
}

static size_t read_file(const char *path, char text[FILE_ROOM]) {
    FILE *file = fopen(path, "rb");
    size_t size = fread(text, 1, FILE_ROOM - 1, file);
    fclose(file);
    text[size] = '\0';
    return size;
}

static size_t read_sample(char text[FILE_ROOM]) {
    return read_file(SOURCE_DIR "/tests/samples/progress-v1.txt", text);
}

static void assert_reads_as_sample(const char *text, size_t size) {
    disk on;
    hc_save save = save_holding(&on, text, size);
    hc_progress progress = save.progress;
    assert_string_equal(save.message, "");
    hc_pack pack = {18, {1, 1, 0, 45, 2, 3}, {20, 7, 0}};
    assert_true(progress.seed == 3141592653u && progress.credits == 1240 && progress.trained);
    assert_true(progress.won == 3 && progress.lost == 1);
    assert_true(progress.step == HC_VETERAN_STEP && progress.briefed == 0);
    assert_memory_equal(&progress.pack, &pack, sizeof pack);
    assert_holds(&on, "progress", text, size);

    char sample[FILE_ROOM];
    size_t sample_size = read_file(SOURCE_DIR "/tests/samples/progress-v3.txt", sample);
    hc_progress *changed = hc_save_begin(&save);
    changed->receipts[0] = 0xFEDCBA9876543210u;
    changed->receipts[1] = 0x0123456789ABCDEFu;
    changed->step = 8;
    changed->briefed = 7;
    changed->conduct = (hc_conduct){6, 4, 9, 11, 2};
    changed->pack.counts[HC_GEAR_TAP] = 2;
    changed->pack.counts[HC_GEAR_SPOOF] = changed->pack.counts[HC_GEAR_BOOTS] = 1;
    assert_true(hc_save_commit(&save));
    assert_holds(&on, "progress", sample, sample_size);
}

static void assert_kept_aside(const char *text, size_t size, const char *cause) {
    disk on;
    hc_save save = save_holding(&on, text, size);
    assert_int_equal(save.progress.credits, 0);
    if (!strstr(save.message, cause)) fail_msg("no \"%s\" in \"%s\"", cause, save.message);
    assert_holds(&on, "progress-damaged-1", text, size);
    save = hc_save_open(storage_in(&on), 1);
    assert_string_equal(save.message, "");
}

TEST(a_new_campaign_is_kept_with_its_seed) {
    disk on;
    hc_save save = save_holding(&on, NULL, 0);
    assert_true(store_again(&save));
    hc_progress fresh = save.progress, again = hc_save_open(storage_in(&on), 8).progress;
    assert_true(again.seed == fresh.seed && again.seed != hc_progress_new(8).seed && !again.trained);
    assert_memory_equal(&again.pack, &fresh.pack, sizeof fresh.pack);
}

TEST(the_sample_reads_the_same_however_an_editor_saves_it) {
    char sample[FILE_ROOM], edited[FILE_ROOM] = "\xEF\xBB\xBF";
    size_t size = read_sample(sample), used = strlen(edited);
    assert_reads_as_sample(sample, size);
    assert_reads_as_sample(sample, size - 1);
    for (size_t i = 0; i < size; i++)
        if (sample[i] == '\n') used += (size_t)snprintf(edited + used, 16, " \t\r\n\r\n");
        else edited[used++] = (char)toupper(sample[i]);
    assert_reads_as_sample(edited, used);
    size = read_file(SOURCE_DIR "/tests/samples/progress-v2.txt", sample);
    assert_reads_as_sample(sample, size);
}

TEST(version_3_reads_back_whole_and_needs_its_new_lines) {
    char sample[FILE_ROOM];
    disk on;
    size_t size = read_file(SOURCE_DIR "/tests/samples/progress-v3.txt", sample);
    hc_save save = save_holding(&on, sample, size);
    assert_true(save.progress.step == 8 && save.progress.conduct.fooled == 9);
    assert_true(store_again(&save));
    assert_holds(&on, "progress", sample, size);
    strstr(sample, "boots: 1")[7] = '2';
    assert_kept_aside(sample, size, "the pack");
    char *step = strstr(sample, "step: 8");
    step[5] = '1';
    step[6] = '9';
    assert_kept_aside(sample, size, "step must be from 0 to 18");
    memset(step, ' ', 7);
    assert_kept_aside(sample, size, "step is missing");
}

TEST(a_released_career_joins_the_arc_no_later_than_the_alarms) {
    static const struct {
        const char *won;
        int step;
    } CASES[] = {{"won: 0", 0}, {"won: 1", 0}, {"won: 2", 1}, {"won:99", HC_VETERAN_STEP}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[FILE_ROOM];
        disk on;
        size_t size = read_sample(text);
        memcpy(strstr(text, "won: 3"), CASES[i].won, 6);
        assert_int_equal(save_holding(&on, text, size).progress.step, CASES[i].step);
    }
    assert_string_equal(hc_chapter_at(HC_VETERAN_STEP).title, "Alarms");
}

TEST(every_truncation_is_found_and_kept_aside) {
    char sample[FILE_ROOM];
    for (size_t size = read_sample(sample) - 1; size-- > 0;)
        assert_kept_aside(sample, size, size < strlen("version: 1") ? "no version" : "cut off");
}

TEST(a_bad_edit_is_named) {
    static const char *const EDITS[][3] = {
        {"credits: 1240", "credits: -240", "credits must be from 0 to"},
        {"cells: 18", "cells: 99", "cells must be from 14 to 24"},
        {"ammo: 45", "ammo:450", "the pack"},
        {"won: 3", "lost:3", "lost is given twice"},
        {"won: 3", "      ", "won is missing"},
        {"won: 3", "wön 3", "line 4"},
        {"medkit: 2", "end      ", "past the end"},
    };
    for (int i = 0; i < HC_COUNT(EDITS); i++) {
        char text[FILE_ROOM];
        size_t size = read_sample(text);
        memcpy(strstr(text, EDITS[i][0]), EDITS[i][1], strlen(EDITS[i][1]));
        assert_kept_aside(text, size, EDITS[i][2]);
    }
}

TEST(random_damage_gives_sound_progress_or_a_message_and_loses_nothing) {
    hc_random random = hc_random_stream(4, HC_STREAM_PLAY);
    char sample[FILE_ROOM], text[FILE_ROOM];
    size_t size = read_sample(sample);
    int refused = 0;
    for (int trial = 0; trial < 2000; trial++) {
        memcpy(text, sample, size);
        for (int hits = 1 + trial % 3; hits > 0; hits--) {
            int at = hc_random_int(&random, 0, (int)size - 1);
            text[at] = (char)(trial % 2 ? hc_random_int(&random, 0, 255) : hc_random_int(&random, '0', '9'));
        }
        disk on;
        hc_save save = save_holding(&on, text, size);
        hc_progress progress = save.progress;
        assert_true(hc_pack_is_valid(&progress.pack));
        assert_in_range(progress.credits, 0, HC_MAX_CREDITS);
        assert_holds(&on, save.message[0] && !save.read_only ? "progress-damaged-1" : "progress", text, size);
        refused += save.message[0] != '\0';
    }
    assert_in_range(refused, 1500, 1999);
}

TEST(a_second_damaged_save_does_not_replace_the_first) {
    disk on;
    char large[FILE_ROOM];
    memset(large, 'x', sizeof large);
    hc_save save = save_holding(&on, "first", 5);
    put_file(&on, "progress", (hc_span){large, sizeof large});
    store_again(&save);
    assert_non_null(strstr(save.message, "progress-damaged-2"));
    assert_holds(&on, "progress-damaged-1", "first", 5);
    assert_holds(&on, "progress-damaged-2", large, sizeof large);
}

TEST(a_newer_save_or_one_that_cannot_be_copied_is_never_replaced) {
    static const char *const CASES[][2] = {{"version: 99\nships: 4\n", "newer"},
                                           {"junk", "could not be copied"}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        disk on;
        hc_save save = save_holding(&on, NULL, 0);
        put_file(&on, "progress", hc_span_of(CASES[i][0]));
        on.full = i == 1;
        hc_save_begin(&save);
        on.full = false;
        assert_false(hc_save_commit(&save));
        assert_non_null(strstr(save.message, CASES[i][1]));
        assert_holds(&on, "progress", CASES[i][0], strlen(CASES[i][0]));
        assert_int_equal(on.count, 1);
    }
}

TEST(a_failed_save_says_so_and_its_change_is_in_the_next_that_works) {
    disk on;
    hc_save save = save_holding(&on, NULL, 0), nowhere = hc_save_open((hc_storage){0}, 1);
    assert_true(store_again(&nowhere) && store_again(&save));
    on.full = true;
    hc_save_begin(&save)->credits = 500;
    assert_false(hc_save_commit(&save));
    assert_non_null(strstr(save.message, "could not be saved"));
    assert_false(hc_save_follow(&save));
    on.full = false;
    assert_true(store_again(&save));
    assert_string_equal(save.message, "");
    assert_int_equal(hc_save_open(storage_in(&on), 1).progress.credits, 500);
}

TEST(damage_done_while_the_game_is_open_costs_nothing) {
    disk on;
    char sample[FILE_ROOM];
    hc_save save = save_holding(&on, sample, read_sample(sample));
    put_file(&on, "progress", hc_span_of("version: 1\nseed"));
    assert_false(hc_save_follow(&save));
    assert_true(store_again(&save));
    assert_int_equal(hc_save_open(storage_in(&on), 1).progress.credits, 1240);
}

TEST(a_replaced_career_can_be_had_back) {
    disk on;
    char sample[FILE_ROOM];
    hc_save save = save_holding(&on, sample, read_sample(sample));
    hc_progress other = hc_progress_new(2), old;
    assert_false(hc_save_last_replaced(&save, &old));
    on.full = true;
    assert_false(hc_save_replace(&save, &other));
    assert_int_equal(save.progress.credits, 1240);
    on.full = false;
    assert_true(hc_save_replace(&save, &other) && hc_save_last_replaced(&save, &old));
    assert_int_equal(hc_save_open(storage_in(&on), 1).progress.seed, other.seed);
    assert_int_equal(old.credits, 1240);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_campaign_is_kept_with_its_seed),
        cmocka_unit_test(the_sample_reads_the_same_however_an_editor_saves_it),
        cmocka_unit_test(version_3_reads_back_whole_and_needs_its_new_lines),
        cmocka_unit_test(a_released_career_joins_the_arc_no_later_than_the_alarms),
        cmocka_unit_test(every_truncation_is_found_and_kept_aside),
        cmocka_unit_test(a_bad_edit_is_named),
        cmocka_unit_test(random_damage_gives_sound_progress_or_a_message_and_loses_nothing),
        cmocka_unit_test(a_second_damaged_save_does_not_replace_the_first),
        cmocka_unit_test(a_newer_save_or_one_that_cannot_be_copied_is_never_replaced),
        cmocka_unit_test(a_failed_save_says_so_and_its_change_is_in_the_next_that_works),
        cmocka_unit_test(damage_done_while_the_game_is_open_costs_nothing),
        cmocka_unit_test(a_replaced_career_can_be_had_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
