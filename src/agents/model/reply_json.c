/* Writes and reads the members of a reply. */
#include "agents/model/reply_json.h"

#include <math.h>
#include <string.h>

/* By hc_reply_kind. */
static const char *const KINDS[] = {"plan", "invalid", "cut", "server error"};

void hc_reply_write_members(const hc_reply *reply, hc_text *out) {
    hc_json_put_text(out, "kind", KINDS[reply->kind]);
    if (reply->kind == HC_REPLY_PLAN) {
        /* The plan's own amount is rounded. */
        uint32_t bits;
        memcpy(&bits, &reply->plan.amount, sizeof bits);
        hc_plan_write_members(&reply->plan, out);
        hc_json_put_u64(out, "amountBits", bits);
    }
    if (*reply->cause) hc_json_put_text(out, "cause", reply->cause);
    if (reply->rejects) {
        hc_json_put_u64(out, "rejects", reply->rejects);
        hc_json_put_number(out, "limitOffered", reply->token_limit_offered, 0);
    }
    hc_json_put_number(out, "promptTokens", reply->prompt_tokens, 0);
    hc_json_put_number(out, "replyTokens", reply->reply_tokens, 0);
}

static void read_line(hc_json object, const char *key, char *line, size_t capacity) {
    hc_copy_line(line, capacity, hc_span_of(hc_json_text(hc_json_get(object, key))));
}

static bool read_plan(hc_json object, hc_plan *plan, hc_error *error) {
    uint64_t wide = 0;
    float amount;
    bool has_bits = hc_json_u64(hc_json_get(object, "amountBits"), &wide);
    memcpy(&amount, &(uint32_t){(uint32_t)wide}, sizeof amount);
    if (!hc_plan_read(object, plan, error)) return false;
    if (!has_bits || !(fabsf(amount - plan->amount) < 0.01f))
        return hc_fail(error, HC_ERROR_FORMAT, "its amountBits is not its amount");
    plan->amount = amount;
    plan->until_opening = strcmp(hc_json_text(hc_json_get(object, "until")), "opening") == 0;
    read_line(object, "reason", plan->reason, sizeof plan->reason);
    read_line(object, "note", plan->note, sizeof plan->note);
    return true;
}

bool hc_reply_read(hc_json object, hc_reply *reply, hc_error *error) {
    int kind = 0, rejects = 0;
    while (kind < HC_COUNT(KINDS) && strcmp(KINDS[kind], hc_json_text(hc_json_get(object, "kind"))) != 0)
        kind++;
    if (kind == HC_COUNT(KINDS)) return hc_fail(error, HC_ERROR_FORMAT, "it is no kind of reply");
    hc_json_whole(hc_json_get(object, "rejects"), 0, UINT8_MAX, &rejects);
    *reply = (hc_reply){(hc_reply_kind)kind, .rejects = (unsigned)rejects, .wait = -1,
                        .prompt_tokens = fmax(hc_json_number(hc_json_get(object, "promptTokens")), 0),
                        .reply_tokens = fmax(hc_json_number(hc_json_get(object, "replyTokens")), 0)};
    hc_json_whole(hc_json_get(object, "limitOffered"), 0, INT32_MAX, &reply->token_limit_offered);
    read_line(object, "cause", reply->cause, sizeof reply->cause);
    return kind != HC_REPLY_PLAN || read_plan(object, &reply->plan, error);
}
