#include <stdio.h>

#include "agents/pilot/memory/trials.h"
#include "agents/pilot/rules.h"
#include "support.h"

static const uint32_t FIGHT_OR_GO = HC_GOAL_BIT(HC_GOAL_ATTACK) | HC_GOAL_BIT(HC_GOAL_EXPLORE);

static hc_decision a_fight(float seconds) {
    return (hc_decision){.seconds = seconds,
                         .report = {.health = 1, .enemies_in_view = 1, .enemy = {true, 2, 0}},
                         .admissible = FIGHT_OR_GO,
                         .odometer.pace = 4};
}

/* Encounters whose harm comes three seconds after the choice, give or take a tenth of full health. */
static hc_evidence *taught(uint64_t seed, int encounters, float attack_harm, float explore_harm) {
    hc_evidence *evidence = hc_evidence_create(NULL);
    hc_random random = hc_random_stream(seed, HC_STREAM_PLAY);
    hc_evidence_set_curiosity(evidence, 1);
    for (int i = 0; i < encounters; i++) {
        hc_trials trials = hc_trials_start(evidence, hc_random_bits(&random));
        hc_decision choice = a_fight(0), later = {.seconds = 3};
        hc_trials_choose(&trials, &choice, 0, 0);
        later.report.health = 1 - (choice.goal == HC_GOAL_ATTACK ? attack_harm : explore_harm) +
                              hc_random_float(&random, -0.1f, 0.1f);
        hc_trials_choose(&trials, &later, 0, 0);
        hc_trials_end(&trials, later.report.health, 0);
    }
    hc_evidence_set_curiosity(evidence, 0);
    return evidence;
}

static hc_decision decide(hc_evidence *evidence, hc_decision decision) {
    hc_trials trials = hc_trials_start(evidence, 1);
    hc_trials_choose(&trials, &decision, 0, 0);
    return decision;
}

static hc_evidence_row first_row(const hc_evidence *evidence) {
    hc_evidence_row row;
    assert_true(hc_evidence_rows(evidence, &row, 1) > 0);
    return row;
}

TEST(a_clear_difference_overrules_in_like_situations_only) {
    hc_evidence *evidence = taught(1, 100, 0.3f, 0.1f);
    hc_decision alike = decide(evidence, a_fight(0)), unlike = a_fight(0);
    assert_true(alike.goal == HC_GOAL_EXPLORE && alike.overruled);
    unlike.report.enemies_in_view = 3;
    assert_int_equal(decide(evidence, unlike).goal, HC_GOAL_ATTACK);
    assert_int_equal(decide(NULL, a_fight(0)).goal, HC_GOAL_ATTACK);

    hc_evidence_row row = first_row(evidence);
    assert_string_equal(row.situation, "healthy, one enemy, near");
    assert_string_equal(row.lesson, "EXPLORE goes before ATTACK: it costs less health");
    assert_int_equal(row.usual.trials + row.other.trials, 100);
    assert_near(row.usual.harm, 0.3, 0.03);
    assert_near(row.other.harm, 0.1, 0.03);
    assert_near(row.t, 0.2 / (0.2 / sqrt(12) * sqrt(2.0 / 50)), 3);
    hc_evidence_destroy(evidence);
}

TEST(luck_and_few_trials_do_not_overrule) {
    int overruled = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        hc_evidence *equal = taught(seed, 100, 0.2f, 0.2f), *brief = taught(seed, 10, 0.5f, 0.1f);
        overruled += decide(equal, a_fight(0)).overruled;
        assert_false(decide(brief, a_fight(0)).overruled);
        hc_evidence_destroy(equal);
        hc_evidence_destroy(brief);
    }
    assert_in_range(overruled, 0, 12); /* t over 3 by chance: about 3 in 2000 */
}

TEST(a_death_counts_against_the_choices_within_the_horizon) {
    hc_evidence *evidence = hc_evidence_create(NULL);
    hc_evidence_set_curiosity(evidence, 0);
    hc_trials trials = hc_trials_start(evidence, 1);
    hc_decision early = a_fight(0), late = a_fight(60);
    hc_trials_choose(&trials, &early, 0, 0);
    hc_trials_choose(&trials, &late, 0, 0);
    hc_trials_end(&trials, 0, 0.5f);
    hc_trials_end(&trials, 0, 0.5f);
    hc_evidence_record attack = first_row(evidence).usual;
    assert_int_equal(attack.trials, 2);
    assert_near(attack.harm, (0 + 2) / 2.0, 1e-6);
    assert_near(attack.dealt, 0.25, 1e-6);
    hc_evidence_destroy(evidence);
}

TEST(supplies_count_as_progress_and_spending_them_does_not_undo_it) {
    hc_evidence *evidence = hc_evidence_create(NULL);
    hc_evidence_set_curiosity(evidence, 0);
    hc_trials trials = hc_trials_start(evidence, 1);
    hc_decision choice = a_fight(0);
    choice.report.ammo = 0.5f;
    choice.report.weapons_held = 1;
    hc_decision stocked = {.seconds = 1, .report = {.health = 1, .ammo = 1, .weapons_held = 3}};
    hc_decision spent = {.seconds = 2, .report = {.health = 1, .weapons_held = 3}};
    hc_trials_choose(&trials, &choice, 0, 0);
    hc_trials_choose(&trials, &stocked, 0, 0);
    hc_trials_choose(&trials, &spent, 0, 1);
    hc_trials_end(&trials, 1, 0);
    assert_near(first_row(evidence).usual.progress, 10 + 10 + 1, 1e-6);
    hc_evidence_destroy(evidence);
}

static size_t read_sample(char *text, size_t capacity) {
    FILE *file = fopen(SOURCE_DIR "/tests/samples/memory-v1.txt", "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, capacity - 1, file);
    fclose(file);
    text[size] = '\0';
    return size;
}

static void assert_reads_as(const char *text, size_t size, const char *expected) {
    hc_evidence *evidence = hc_evidence_read(text, size, NULL);
    assert_non_null(evidence);
    char *written = hc_evidence_write(evidence, NULL);
    assert_string_equal(written, expected);
    free(written);
    hc_evidence_destroy(evidence);
}

TEST(a_saved_memory_chooses_the_same) {
    hc_evidence *evidence = taught(1, 100, 0.3f, 0.1f);
    char *text = hc_evidence_write(evidence, NULL);
    hc_evidence *loaded = hc_evidence_read(text, strlen(text), NULL);
    hc_evidence_set_curiosity(loaded, 0);
    assert_true(decide(loaded, a_fight(0)).overruled);
    assert_near(first_row(loaded).t, first_row(evidence).t, 0);
    free(text);
    hc_evidence_destroy(loaded);
    hc_evidence_destroy(evidence);
}

TEST(the_sample_loads_however_it_was_saved) {
    char sample[4096], untidy[8192] = "\xEF\xBB\xBF";
    size_t size = read_sample(sample, sizeof sample), used = 3;
    assert_reads_as(sample, size, sample);
    for (const char *c = sample; *c; c++)
        if (*c == '\n') used += (size_t)snprintf(untidy + used, sizeof untidy - used, " \r\n\r\n");
        else untidy[used++] = *c >= 'a' && *c <= 'z' ? (char)(*c - 'a' + 'A') : *c;
    assert_reads_as(untidy, used, sample);
}

static void assert_refused(const char *text, size_t size, const char *cause) {
    hc_error error;
    assert_null(hc_evidence_read(text, size, &error));
    if (!strstr(error.message, cause)) fail_msg("\"%s\" does not say \"%s\"", error.message, cause);
}

TEST(a_damaged_memory_gets_a_clear_error) {
    char sample[4096];
    size_t size = read_sample(sample, sizeof sample), title = strlen("hullcast memory: 1");
    for (size_t cut = 0; cut < size - 1; cut++)
        assert_refused(sample, cut, cut < title ? "not a pilot's memory" : "cut off");
    for (char *c = strchr(sample + title + 1, '\n') + 1; *c; c++) {
        *c ^= 1;
        assert_refused(sample, size, "the memory is damaged");
        *c ^= 1;
    }
    sample[title - 1] = '2';
    assert_refused(sample, size, "version 2");
    assert_refused(sample, HC_MAX_EVIDENCE_BYTES + 1, "at most");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_difference_overrules_in_like_situations_only),
        cmocka_unit_test(luck_and_few_trials_do_not_overrule),
        cmocka_unit_test(a_death_counts_against_the_choices_within_the_horizon),
        cmocka_unit_test(supplies_count_as_progress_and_spending_them_does_not_undo_it),
        cmocka_unit_test(a_saved_memory_chooses_the_same),
        cmocka_unit_test(the_sample_loads_however_it_was_saved),
        cmocka_unit_test(a_damaged_memory_gets_a_clear_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
