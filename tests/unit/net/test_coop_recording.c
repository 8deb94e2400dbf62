/* A host's recordings: they verify whatever the players and their links do, and a damaged one does not. */
#include "support_coop.h"

#include "files/json_parser.h"
#include "net/recording/crew_verify.h"

typedef struct shelf {
    char *texts[8];
    int count;
} shelf;

static void describe(void *context, bool is_own_level, hc_run_metadata *metadata) {
    (void)context, (void)is_own_level, (void)metadata;
}

static void keep(void *context, hc_recorder *recorder, bool is_last) {
    shelf *kept = context;
    if (is_last && kept->count < HC_COUNT(kept->texts))
        kept->texts[kept->count++] = hc_recorder_write(recorder, 0, &(size_t){0}, NULL);
}

static bool verifies(const char *text, hc_error *error) {
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, hc_span_of(text), error);
    assert_non_null(recording);
    hc_level *level = hc_recording_level(recording, NULL, error);
    bool verified = hc_crew_recording_verify(recording, level, error);
    hc_level_destroy(level);
    hc_recording_destroy(recording);
    return verified;
}

static const char ARENA[] =
    "############\n#>.......g.#\n#..#..h....#\n#.....#..g.#\n#..D.......#\n############\n";

/* Random players who shoot, go down, reload and lose their links. Odd seeds play a contract. */
static shelf record_session(uint64_t seed) {
    shelf kept = {0};
    hc_level *level = level_from(ARENA);
    hc_host_desc desc = {level,
                         "arena.level",
                         .difficulty = 4,
                         .seed = seed,
                         .campaign = hc_progress_new(seed),
                         .pilots = (int)(seed % 3),
                         .recordings = {&kept, describe, keep}};
    link_simulator *stage = calloc(1, sizeof *stage);
    *stage = (link_simulator){hc_host_create(&desc, NULL), HC_DRIVER_RANDOM, .delay = 6, .jitter = 3,
                              .stall_chance = 0.004f,      .seed = seed};
    hc_level_destroy(level);
    hc_client *first = link_simulator_add(stage, "Ana", NULL)->client;
    run(stage, 1);
    if (seed % 2) hc_client_choose(first, 0);
    for (int second = 0; second < 12; second++) {
        simulated_peer *peer =
            &stage->peers[hc_scramble(seed * 100 + (uint64_t)second) % (uint64_t)stage->peer_count];
        if (second == 3 || second == 5) link_simulator_add(stage, "Bo", NULL);
        else if (second % 4 == 2) link_simulator_sever(peer);
        else if (second % 4 == 0 && second) link_simulator_reload(peer);
        for (int i = 0; i < stage->peer_count; i++) hc_client_ready_for_any(stage->peers[i].client);
        run(stage, 1 + (double)seed / HC_TICK_RATE);
    }
    finish(stage);
    return kept;
}

TEST(runs_with_comings_and_goings_verify) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        shelf kept = record_session(seed);
        hc_error error;
        bool has_return = false;
        for (int i = 0; i < kept.count; i++) {
            if (!verifies(kept.texts[i], &error))
                fail_msg("seed %d, run %d: %s", (int)seed, i, error.message);
            has_return |= strstr(kept.texts[i], "\"returned\"") != NULL;
            free(kept.texts[i]);
        }
        assert_true(has_return);
    }
}

TEST(a_changed_log_is_found_out) {
    shelf kept = record_session(0);
    char *log = strstr(kept.texts[0], "\"crewLog\":\"") + strlen("\"crewLog\":\"");
    int by_sim = 0;
    for (int i = 0; i < 60; i++) {
        hc_error error;
        char letter = log[i];
        log[i] = letter == 'B' ? 'Q' : 'B';
        assert_false(verifies(kept.texts[0], &error));
        by_sim += !strstr(error.message, "checksum");
        log[i] = letter;
        i += i > 16 ? 5 : 0;
    }
    assert_true(by_sim > 10);
    for (int i = 0; i < kept.count; i++) free(kept.texts[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_with_comings_and_goings_verify),
        cmocka_unit_test(a_changed_log_is_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
