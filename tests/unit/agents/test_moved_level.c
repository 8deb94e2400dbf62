/* A trimmed level gives the same exchange, to the byte and to the pixel, wherever it was drawn. */
#include <stdio.h>

#include "agents/driver.h"
#include "engine/level/trim/trim.h"
#include "files/json_parser.h"
#include "support.h"

enum { PLANS = 150, WIDTH = 13 };

static const char ROWS[][WIDTH + 1] = {">..D....#...c", "...#.=..K.g..", "##D#..k.#...X",
                                       "..a#.o..####.", ".h.P....D..s.", "...#.m..#..T."};

/* With no margin it has no border either. */
static hc_level *level_at(int x, int y) {
    hc_text text = {0};
    hc_text_append(&text, "brief: Mind 3,4.\nat %d,%d-%d,%d: light=0.4\nhint %d,%d: Here\n", x + 4, y, x + 7,
                   y + 5, x, y);
    hc_text_append(&text, "on enter %d,%d - %d,%d: open %d,%d; say \"1,1; 2,2\"; objective %d,%d Go to 5,5\n",
                   x + 1, y, x + 2, y + 1, x + 8, y + 1, x + 12, y + 2);
    hc_text_append(&text, "on enter %d,%d: spawn ammo %d,%d; teleport %d,%d\n\n", x + 7, y + 5, x, y + 1, x,
                   y + 3);
    for (int row = -y; row < HC_COUNT(ROWS) + x % 3; row++) {
        for (int column = -x; column < WIDTH + y % 3; column++) {
            bool inside = row >= 0 && row < HC_COUNT(ROWS) && column >= 0 && column < WIDTH;
            hc_text_append_bytes(&text, inside ? &ROWS[row][column] : "#", 1);
        }
        hc_text_append_bytes(&text, "\n", 1);
    }
    char *whole = hc_text_finish(&text, NULL);
    hc_level *level = level_from(whole);
    free(whole);
    assert_true(hc_level_trim(level, NULL));
    return level;
}

static bool hash_frame(const hc_bitmap *frame, hc_text *png) {
    uint64_t hash = hc_hash_bytes(0, frame->pixels, (size_t)frame->width * (size_t)frame->height * 4);
    hc_text_append_bytes(png, &hash, sizeof hash);
    return true;
}

static void answer_at_random(hc_model *model, hc_random *random) {
    static const struct {
        const char *action;
        int low, high; /* tenths */
    } PLAYS[] = {{"advance", -10, 60}, {"advance", 0, 60}, {"turn", -1800, 1800},
                 {"strafe", -10, 10},  {"fire", 10, 20},   {"wait", 0, 5}};
    char plan[128];
    int pick = hc_random_int(random, 0, HC_COUNT(PLAYS) - 1);
    snprintf(plan, sizeof plan, "{\"action\":\"%s\",\"amount\":%de-1,\"until\":\"%s\"}", PLAYS[pick].action,
             hc_random_int(random, PLAYS[pick].low, PLAYS[pick].high), pick ? "opening" : "done");
    hc_model_receive(model, 0, -1, plan, strlen(plan));
}

/* Every request to a program that plays at random, or else every line that the wall follower reads. */
static char *exchange_in(const hc_level *level, hc_driver_kind kind, uint64_t seed) {
    hc_text said = {0};
    hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
    hc_model_desc program = {&JANSSON_PARSER, HC_MODEL_PROTOCOL_LINES, .caps = {INFINITY, INFINITY, 1, 1, 0},
                             .encode_png = seed ? NULL : hash_frame};
    hc_model *model = kind == HC_DRIVER_STDIO ? hc_model_create(&program, NULL) : NULL;
    hc_headless_run run;
    assert_true(hc_headless_run_open(&run, hc_world_create(&(hc_world_desc){level, 1, .seed = seed}, NULL),
                                     (hc_driver_desc){kind, .model = model}, NULL));
    hc_planner *planner = hc_driver_planner(run.driver);
    const hc_planner_view *view = hc_planner_view_of(planner);
    for (uint32_t told = 0; view->number < PLANS && !hc_world_tally(run.world).outcome; told = view->number) {
        if (hc_planner_must_wait(planner)) {
            hc_text_append(&said, "%s\n", hc_model_poll(model, 0, true)->body);
            answer_at_random(model, &random);
        }
        hc_driver_run(run.driver, run.world, 1);
        if (!model && view->number != told) hc_percept_write_line(&view->percept, &said);
    }
    assert_true(view->number > 20);
    hc_headless_run_close(&run);
    hc_model_destroy(model);
    return hc_text_finish(&said, NULL);
}

TEST(a_moved_level_gives_the_same_exchange) {
    hc_level *home = level_at(0, 0);
    for (uint64_t seed = 0; seed < 20; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        int far = hc_random_int(&random, 1, 490), near = hc_random_int(&random, 1, 40);
        hc_level *moved = seed % 2 ? level_at(far, near) : level_at(near, far);
        for (hc_driver_kind kind = HC_DRIVER_WALL_FOLLOWER; kind <= HC_DRIVER_STDIO; kind += 2) {
            char *here = exchange_in(home, kind, seed), *there = exchange_in(moved, kind, seed);
            assert_string_equal(here, there);
            free(here);
            free(there);
        }
        hc_level_destroy(moved);
    }
    hc_level_destroy(home);
}

TEST(trimming_moves_places_and_leaves_words) {
    hc_level *level = level_at(120, 31);
    char *text = hc_level_text(level, NULL);
    assert_non_null(strstr(text, "brief: Mind 3,4.\n"));
    assert_non_null(strstr(text, "at 5,1-8,6: light="));
    assert_non_null(strstr(text, "hint 1,1: Here\n"));
    assert_non_null(strstr(text, "on enter 2,1-3,2: open 9,2; say \"1,1; 2,2\"; objective 13,3 Go to 5,5\n"));
    assert_non_null(strstr(text, "\n\n###############\n#>..D....#...c#\n"));
    hc_level *again = level_from(text);
    assert_true(hc_level_hash(again) == hc_level_hash(level));
    free(text);
    hc_level_destroy(again);
    hc_level_destroy(level);
}

TEST(a_trimmed_ship_can_still_be_won) {
    hc_level *level = hc_level_builtin("ship:3", NULL);
    assert_true(hc_level_trim(level, NULL));
    uint64_t hash = hc_level_hash(level);
    assert_true(hc_level_trim(level, NULL) && hc_level_hash(level) == hash);
    hc_level_report report;
    assert_true(hc_level_check(level, 2, &report, NULL) && report.solvable);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_level_gives_the_same_exchange),
        cmocka_unit_test(trimming_moves_places_and_leaves_words),
        cmocka_unit_test(a_trimmed_ship_can_still_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
