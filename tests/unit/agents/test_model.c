/* A conversation in simulated time: long waits, the caps under random replies, and redaction. */
#include <stdio.h>

#include "agents/model/model.h"
#include "base/random.h"
#include "files/json_parser.h"
#include "support.h"

static const char PLAN[] = "{\"choices\":[{\"message\":{\"content\":"
                           "\"{\\\"action\\\":\\\"wait\\\",\\\"amount\\\":1}\"}}]}";
static const char CUT[] = "{\"choices\":[{\"finish_reason\":\"length\"}]}";
static const double STEP = 0.25;

/* No request is ever sent. */
static hc_model *asked_model(hc_model_caps caps) {
    hc_model *model = hc_model_create(
        &(hc_model_desc){&JANSSON_PARSER, HC_MODEL_PROTOCOL_AUTO, "http://127.0.0.1/v1", "m", .caps = caps},
        NULL);
    hc_model_ask(model, &(hc_percept){0});
    return model;
}

static void answer(hc_model *model, int status, const char *body) {
    hc_model_receive(model, status, -1, body, strlen(body));
}

static bool has_stopped(const hc_model *model) { return *hc_model_stats_of(model)->fallback; }

static bool outlasts(int status, const char *body, double outage) {
    hc_model *model = asked_model(HC_DEFAULT_MODEL_CAPS);
    for (int step = 0; !has_stopped(model) && !hc_model_take_plan(model, &(hc_plan){0}); step++) {
        bool is_out = step * STEP < outage;
        if (hc_model_poll(model, STEP, true)) answer(model, is_out ? status : 200, is_out ? body : PLAN);
    }
    bool outlasted = !has_stopped(model);
    assert_in_range(hc_model_stats_of(model)->calls, 2, 16);
    assert_int_equal(hc_model_stats_of(model)->invalid_replies, 0);
    hc_model_destroy(model);
    return outlasted;
}

static void a_busy_server_is_waited_for_a_minute(void **state) {
    (void)state;
    static const char LOADING[] = "{\"error\":{\"code\":503,\"message\":\"Loading model\"}}";
    assert_true(outlasts(503, LOADING, 59));
    assert_false(outlasts(503, LOADING, 80));
    assert_true(outlasts(200, LOADING, 59));
    assert_true(outlasts(429, "{\"error\":{\"type\":\"rate_limit_error\"}}", 59));
    assert_true(outlasts(429, "[{\"error\":{\"details\":[{\"retryDelay\":\"59s\"}]}}]", 59));
}

static void a_long_reply_gets_longer_to_come(void **state) {
    (void)state;
    hc_model *model = asked_model(HC_DEFAULT_MODEL_CAPS);
    assert_non_null(hc_model_poll(model, 0, true));
    answer(model, 200, CUT);
    assert_non_null(hc_model_poll(model, 0, true));
    hc_model_poll(model, 300, true);
    assert_true(hc_model_is_calling(model));
    hc_model_poll(model, 100, true);
    assert_true(has_stopped(model));
    hc_model_destroy(model);
}

/* Returns what the server bills: the worst that it may, or nothing if it turned the call away. */
static double answer_at_random(hc_model *model, hc_random *random, const hc_model_request *request) {
    static const struct {
        int status;
        const char *body;
        bool bills;
    } REPLIES[] = {
        {200, PLAN, true},
        {200, PLAN, true},
        {200, CUT, true},
        {200, "{\"choices\":[{\"finish_reason\":\"length\"}],\"usage\":{\"prompt_tokens\":5}}", true},
        {400, "{\"error\":\"the model output limit was reached\"}", true},
        {200, "{\"error\":{\"code\":502}}", true},
        {504, "<html>", true},
        {0, "", true},
        {400, "{\"error\":\"max_tokens is at most 5000\"}", false},
        {429, "", false}};
    int pick = hc_random_int(random, 0, HC_COUNT(REPLIES) - 1);
    double worst = (double)strlen(request->body) + strtod(strstr(request->body, "tokens\":") + 8, NULL);
    if (REPLIES[pick].status) answer(model, REPLIES[pick].status, REPLIES[pick].body);
    else hc_model_connection_lost(model, "reset");
    return REPLIES[pick].bills ? worst : 0;
}

static void no_run_of_replies_passes_a_cap_or_blames_the_model(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        hc_model_caps caps = {hc_random_int(&random, 1, 30), hc_random_int(&random, 1000, 90000), 1800, 0, 0};
        hc_model *model = asked_model(caps);
        double billed = 0;
        int plans = 0;
        while (!has_stopped(model)) {
            const hc_model_request *request = hc_model_poll(model, 5, true);
            if (request) billed += answer_at_random(model, &random, request);
            if (!hc_model_take_plan(model, &(hc_plan){0})) continue;
            plans++;
            hc_model_ask(model, &(hc_percept){0});
        }
        const hc_model_stats *stats = hc_model_stats_of(model);
        assert_true(billed <= caps.tokens && stats->calls <= caps.calls);
        assert_int_equal(stats->invalid_replies, 0);
        assert_int_equal(plans + stats->cut_replies + stats->server_errors, stats->calls);
        hc_model_destroy(model);
    }
}

static void any_key_in_any_mix_of_escapes_is_redacted(void **state) {
    (void)state;
    static const char LETTERS[] = "QZJKWV0123456789-_+/=\"\\&";
    static const char *const SPELLINGS[] = {"%c", "%%%02X", "%%25%02x", "\\u%04x", "&#%d;", "&#x%x;"};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        char key[64] = "", line[32];
        hc_text echo = {0};
        hc_text_append(&echo, "for: ");
        for (int i = 0, size = hc_random_int(&random, 1, 60); i < size; i++) {
            key[i] = LETTERS[hc_random_int(&random, 0, (int)strlen(LETTERS) - 1)];
            hc_text_append(&echo, SPELLINGS[hc_random_int(&random, 0, HC_COUNT(SPELLINGS) - 1)], key[i]);
        }
        hc_text_append(&echo, " sorry");
        hc_secrets secrets = {0};
        hc_secrets_add(&secrets, hc_span_of(key));
        /* Wherever the line ends, it is the start of the same words. */
        size_t capacity = (size_t)hc_random_int(&random, 9, sizeof line);
        hc_secrets_copy_line(&secrets, line, capacity, hc_text_span(&echo));
        if (strncmp(line, "for: *** sorry", capacity - 1) != 0) fail_msg("%s gave %s", key, line);
        free(secrets.list.bytes);
        free(echo.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_server_is_waited_for_a_minute),
        cmocka_unit_test(a_long_reply_gets_longer_to_come),
        cmocka_unit_test(no_run_of_replies_passes_a_cap_or_blames_the_model),
        cmocka_unit_test(any_key_in_any_mix_of_escapes_is_redacted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
