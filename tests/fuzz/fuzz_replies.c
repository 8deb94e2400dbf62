#include "agents/model/model.h"
#include "base/maths.h"
#include "files/json_parser.h"
#include "fuzz.h"

static void converse(const char *endpoint, int status, hc_span reply) {
    hc_model *model = hc_model_create(&(hc_model_desc){&JANSSON_PARSER, HC_MODEL_PROTOCOL_AUTO, endpoint,
                                                       "any", "secret", .caps = HC_DEFAULT_MODEL_CAPS},
                                      NULL);
    REQUIRE(model);
    hc_model_begin_run(model, (hc_pace){0});
    for (int turn = 0; turn < 2; turn++) {
        hc_model_ask(model, &(hc_percept){0});
        if (hc_model_poll(model, 10, true)) hc_model_receive(model, status, -1, reply.start, reply.size);
        hc_plan plan;
        if (!hc_model_take_plan(model, &plan)) break;
        REQUIRE(plan.action < HC_PLAN_ACTION_COUNT && fabsf(plan.amount) <= HC_MAX_PLAN_AMOUNT);
    }
    hc_model_destroy(model);
}

/* No request is ever sent. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_span reply = {bytes, size};
    static const hc_secrets NONE;
    hc_reply_of_line(&(hc_reply_reader){&JANSSON_PARSER, &NONE, 0}, reply);
    converse("http://127.0.0.1/v1", 200, reply);
    converse("http://user:password@127.0.0.1/v1/messages?key=a%2Bb", 429, reply);
    converse("http://127.0.0.1/v1", 400, reply);
    return 0;
}
