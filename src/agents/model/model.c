/* The conversation's state machine: calls, timeouts, exponential backoff and the caps. */
#include "agents/model/model.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "agents/model/reply_json.h"
#include "base/assert.h"
#include "base/maths.h"
#include "base/random.h"

/* Limits on a reply, in tokens. A plan needs few, and thinking needs many. */
enum {
    MIN_TOKEN_LIMIT = 32,
    FIRST_TOKEN_LIMIT = 400,
    THINKING_TOKEN_LIMIT = 6400,
    MAX_TOKEN_LIMIT = 4 * THINKING_TOKEN_LIMIT
};
/* By default a call's timeout is a minute, plus the time to write any extra tokens slowly. */
enum { FIRST_TIMEOUT = 60, SLOW_TOKENS_PER_SECOND = 20 };
enum { FEW_RETRIES = 3, LONGEST_WAIT = 60, LONGEST_BACKOFF = 10 /* seconds */ };
static const double FIRST_BACKOFF = 0.5;

typedef enum model_state { IDLE, DUE, CALLING, ANSWERED, STOPPED } model_state;

/* What has gone wrong since the model was last asked for a plan. */
typedef struct retry_state {
    int retries;
    double waited;
    bool cut_at_max;
} retry_state;

struct hc_model {
    const hc_json_parser *parser;
    hc_model_caps caps;
    bool no_fallback, patient;
    hc_random random;
    hc_model_stats stats;
    hc_secrets secrets;
    char *name, *url, *headers, *body;
    hc_model_request request;
    bool (*encode_png)(const hc_bitmap *frame, hc_text *png);
    hc_text png;

    hc_model_prompt prompt;
    hc_reply reply; /* the latest */
    model_state state;
    retry_state failures;
    int token_limit, max_token_limit;
    double seconds, call_seconds, backoff;
    /* Tokens counted against the cap. A call whose usage is not reported is charged its upper bound. */
    double tokens_charged, call_bound;
};

static char *copy_of(hc_span span, hc_error *error) {
    hc_text text = {0};
    hc_text_append_bytes(&text, span.start, span.size);
    return hc_text_finish(&text, error);
}

static bool prepare_post(hc_model *model, const hc_model_desc *desc, hc_error *error) {
    hc_span key = hc_span_trim(hc_span_of(desc->key ? desc->key : ""));
    for (size_t i = 0; i < key.size; i++)
        if (key.start[i] <= ' ' || key.start[i] > '~')
            return hc_fail(error, HC_ERROR_ARGUMENT, "the key has a space or a character that no key has");
    hc_text url = {0}, headers = {0};
    if (!hc_model_protocol_url(&model->prompt, desc->endpoint, &url, error)) return false;
    hc_model_protocol_headers(model->prompt.protocol, key, desc->from_browser, &headers);
    hc_secrets_add(&model->secrets, key);
    hc_secrets_add_url(&model->secrets, hc_span_of(desc->endpoint));
    headers.failed |= model->secrets.list.failed;
    model->url = hc_text_finish(&url, error);
    model->headers = hc_text_finish(&headers, error);
    /* The name is shown and recorded. A short key is a dummy such as "ollama", which a name may well hold. */
    enum { SHORTEST_REAL_KEY = 16 };
    if (key.size >= SHORTEST_REAL_KEY && strlen(model->name) == key.size &&
        memcmp(model->name, key.start, key.size) == 0)
        return hc_fail(error, HC_ERROR_ARGUMENT, "the model's name is the key");
    return model->url && model->headers;
}

hc_model *hc_model_create(const hc_model_desc *desc, hc_error *error) {
    hc_model *model = hc_allocate(1, sizeof *model, error);
    if (!model) return NULL;
    model->parser = desc->parser;
    model->caps = desc->caps;
    model->encode_png = desc->encode_png;
    model->stats.vision = desc->encode_png != NULL;
    model->no_fallback = desc->no_fallback;
    model->patient = desc->patient;
    model->random = hc_random_stream(desc->seed, HC_STREAM_DRIVER);
    model->token_limit = desc->caps.reply_tokens > 0 ? desc->caps.reply_tokens : FIRST_TOKEN_LIMIT;
    model->max_token_limit = desc->caps.reply_tokens > 0 ? desc->caps.reply_tokens : MAX_TOKEN_LIMIT;
    model->name = copy_of(hc_span_trim(hc_span_of(desc->name ? desc->name : "")), error);
    model->prompt.protocol = desc->protocol;
    model->prompt.model = model->name;
    if (model->name && (desc->protocol == HC_MODEL_PROTOCOL_LINES || prepare_post(model, desc, error))) {
        hc_copy_line(model->stats.name, sizeof model->stats.name, hc_span_of(model->name));
        return model;
    }
    hc_model_destroy(model);
    return NULL;
}

void hc_model_destroy(hc_model *model) {
    if (!model) return;
    char *texts[] = {model->name, model->secrets.list.bytes, model->url, model->headers,
                     model->body, model->png.bytes};
    for (int i = 0; i < HC_COUNT(texts); i++) free(texts[i]);
    free(model);
}

static HC_PRINTF(2) void give_up(hc_model *model, const char *format, ...) {
    char words[2 * HC_STOP_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    hc_model_stats *stats = &model->stats;
    /* If retries used up a cap, the error behind them is part of the cause. */
    size_t size = strlen(words);
    if (stats->retrying) snprintf(words + size, sizeof words - size, ", after %s", stats->last_error);
    hc_copy_line(model->no_fallback ? stats->stopped : stats->fallback, HC_STOP_SIZE, hc_span_of(words));
    stats->retrying = false;
    model->state = STOPPED;
}

void hc_model_begin_run(hc_model *model, hc_pace pace) {
    if (model->state == STOPPED) return;
    if (model->state == CALLING) model->tokens_charged += model->call_bound;
    model->prompt.history_count = 0;
    model->prompt.pace = pace;
    model->prompt.brief = NULL;
    model->stats.retrying = false;
    model->state = IDLE;
}

void hc_model_ask(hc_model *model, const hc_percept *percept) {
    if (model->state == STOPPED) return;
    model->prompt.percept = *percept;
    if (percept->brief) model->prompt.brief = percept->brief;
    *model->prompt.fault = '\0';
    model->failures = (retry_state){0};
    model->state = DUE;
}

void hc_model_show(hc_model *model, const hc_bitmap *frame) {
    if (model->state == STOPPED) return;
    model->png.size = 0;
    if (!model->encode_png(frame, &model->png) || model->png.failed)
        give_up(model, "the frame could not be made into a PNG");
    model->prompt.frame = hc_text_span(&model->png);
}

bool hc_model_take_plan(hc_model *model, hc_plan *plan) {
    if (model->state != ANSWERED) return false;
    hc_model_prompt *q = &model->prompt;
    /* Drops half of the history at once, so that the server's prompt cache is seldom invalidated. */
    if (q->history_count == HC_MAX_EXCHANGES) {
        q->history_count /= 2;
        memmove(q->history, q->history + q->history_count, (size_t)q->history_count * sizeof *q->history);
    }
    HC_ASSERT(q->history_count < HC_MAX_EXCHANGES);
    q->history[q->history_count++] = (hc_model_exchange){q->percept, model->reply.plan};
    *plan = model->reply.plan;
    model->state = IDLE;
    return true;
}

static double timeout_of(const hc_model *model) {
    int extra_seconds = hc_maxi(model->prompt.reply_tokens - FIRST_TOKEN_LIMIT, 0) / SLOW_TOKENS_PER_SECOND;
    return model->caps.call_seconds > 0 ? model->caps.call_seconds : FIRST_TIMEOUT + extra_seconds;
}

static bool write_body(hc_model *model, int reply_tokens) {
    hc_text body = {0};
    model->prompt.reply_tokens = reply_tokens;
    hc_model_protocol_body(&model->prompt, &body);
    free(model->body);
    model->body = hc_text_finish(&body, NULL);
    if (!model->body) give_up(model, "out of memory");
    return model->body != NULL;
}

/* A token is at least a byte, so a body's size bounds its prompt before the server has counted it. */
static const hc_model_request *place_call(hc_model *model) {
    HC_ASSERT(model->state == DUE);
    if (!write_body(model, model->token_limit)) return NULL;
    double prompt_size = hc_model_prompt_bound(&model->prompt, strlen(model->body));
    double token_limit =
        floor(fmin(model->caps.tokens - model->tokens_charged - prompt_size, model->token_limit));
    if (token_limit < hc_mini(MIN_TOKEN_LIMIT, model->token_limit)) {
        give_up(model, "another call could pass the cap of %.0f tokens", model->caps.tokens);
        return NULL;
    }
    if (token_limit < model->token_limit && !write_body(model, (int)token_limit)) return NULL;
    model->stats.calls++;
    model->call_bound = prompt_size + token_limit;
    model->call_seconds = 0;
    model->state = CALLING;
    model->request =
        (hc_model_request){model->url, model->headers, model->body, model->call_bound, timeout_of(model)};
    return &model->request;
}

const hc_model_request *hc_model_poll(hc_model *model, double seconds, bool attending) {
    if (model->state == STOPPED || !attending) return NULL;
    model->seconds += seconds;
    model->call_seconds += seconds;
    model->backoff -= seconds;
    if (model->seconds >= model->caps.seconds) {
        give_up(model, "the time cap of %g seconds was reached", model->caps.seconds);
    } else if (model->state == CALLING && model->call_seconds >= timeout_of(model)) {
        model->stats.server_errors++;
        give_up(model, "no reply came in %g seconds", timeout_of(model));
    } else if (model->state == DUE && model->stats.calls >= model->caps.calls) {
        give_up(model, "the cap of %.0f calls was reached", model->caps.calls);
    }
    return model->state == DUE && model->backoff <= 0 ? place_call(model) : NULL;
}

bool hc_model_is_calling(const hc_model *model) { return model->state == CALLING; }

static void handle_malformed(hc_model *model, const hc_reply *reply) {
    model->stats.invalid_replies++;
    if (model->patient) model->failures.retries = 0, model->failures.waited = 0;
    if (*model->prompt.fault && !model->patient)
        give_up(model, "two malformed replies in a row: %s", reply->cause);
    hc_copy_line(model->prompt.fault, sizeof model->prompt.fault, hc_span_of(reply->cause));
}

static void handle_cut(hc_model *model) {
    if (model->patient && model->prompt.reply_tokens >= model->max_token_limit) {
        /* The second time, it may be the context that is full. */
        if (model->failures.cut_at_max) model->prompt.history_count = 0;
        model->failures.cut_at_max = true;
        handle_malformed(model, &(hc_reply){.cause = "it was too long, and was cut off"});
        return;
    }
    model->stats.cut_replies++;
    if (model->prompt.reply_tokens < model->token_limit) {
        give_up(model, "a reply needs more room than is left under the cap of %.0f tokens",
                model->caps.tokens);
    } else if (model->token_limit < model->max_token_limit) {
        model->token_limit =
            hc_mini(model->token_limit < THINKING_TOKEN_LIMIT ? THINKING_TOKEN_LIMIT : MAX_TOKEN_LIMIT,
                    model->max_token_limit);
    } else if (!model->failures.cut_at_max) {
        /* It may be the context that is full. */
        model->failures.cut_at_max = true;
        model->prompt.history_count = 0;
    } else {
        give_up(model, "two replies were cut at the limit of %d tokens for one reply", model->token_limit);
    }
}

/* Changes the request to avoid what the server rejected. False if nothing more can be changed. */
static bool adapt(hc_model *model, const hc_reply *reply) {
    hc_model_prompt *q = &model->prompt;
    if (reply->rejects & HC_REJECTS_MAX_TOKENS && q->protocol == HC_MODEL_PROTOCOL_OPENAI &&
        !q->completion_tokens)
        q->completion_tokens = true;
    else if (reply->rejects & HC_REJECTS_SCHEMA && !q->no_schema) q->no_schema = true;
    else if (reply->rejects & HC_REJECTS_HISTORY && q->history_count) q->history_count = 0;
    else if (reply->rejects & HC_REJECTS_TOKEN_LIMIT && q->reply_tokens > FIRST_TOKEN_LIMIT)
        model->token_limit = model->max_token_limit =
            hc_maxi(hc_maxi(reply->token_limit_offered, q->reply_tokens / 2), FIRST_TOKEN_LIMIT);
    else return false;
    return true;
}

static bool may_retry(const retry_state *so_far, hc_retry retry) {
    if (retry == HC_RETRY_FOR_A_MINUTE && so_far->waited < LONGEST_WAIT) return true;
    return so_far->retries < (retry == HC_RETRY_NEVER ? 0 : retry == HC_RETRY_ONCE ? 1 : FEW_RETRIES);
}

static double backoff_for(hc_model *model, const hc_reply *reply) {
    int retries = model->failures.retries;
    double own =
        fmin(ldexp(FIRST_BACKOFF, retries), LONGEST_BACKOFF) * hc_random_float(&model->random, 0.5f, 1);
    /* A server that keeps asking for short waits must not use up the calls. */
    return reply->wait >= 0 && retries < FEW_RETRIES ? reply->wait : fmax(reply->wait, own);
}

static void handle_server_error(hc_model *model, const hc_reply *reply) {
    model->stats.server_errors++;
    memcpy(model->stats.last_error, reply->cause, sizeof reply->cause);
    if (adapt(model, reply)) {
        model->stats.retrying = true;
    } else if (!may_retry(&model->failures, reply->retry)) {
        give_up(model, "%s", reply->cause);
    } else if (reply->wait > fmin(LONGEST_WAIT, model->caps.seconds - model->seconds)) {
        give_up(model, "it would take a wait of %g seconds, as %s", reply->wait, reply->cause);
    } else {
        model->backoff = backoff_for(model, reply);
        model->failures.waited += model->backoff;
        model->failures.retries++;
        model->stats.retrying = true;
    }
}

static double charge_for(const hc_model *model, const hc_reply *reply) {
    double counted = reply->prompt_tokens + reply->reply_tokens;
    bool is_known = reply->is_free || (reply->prompt_tokens > 0 && reply->reply_tokens > 0);
    return is_known ? counted : fmax(counted, model->call_bound);
}

static void end_call(hc_model *model, const hc_reply *reply) {
    model->reply = *reply;
    model->stats.prompt_tokens += reply->prompt_tokens;
    model->stats.reply_tokens += reply->reply_tokens;
    model->tokens_charged += charge_for(model, reply);
    model->stats.retrying = false;
    model->state = DUE;
}

static void handle(hc_model *model, const hc_reply *reply) {
    end_call(model, reply);
    switch (reply->kind) {
    case HC_REPLY_PLAN: model->state = ANSWERED; break;
    case HC_REPLY_MALFORMED: handle_malformed(model, reply); break;
    case HC_REPLY_CUT: handle_cut(model); break;
    case HC_REPLY_SERVER_ERROR: handle_server_error(model, reply); break;
    }
}

static hc_reply_reader reader_of(const hc_model *model) {
    return (hc_reply_reader){model->parser, &model->secrets, model->prompt.reply_tokens};
}

void hc_model_receive(hc_model *model, int status, double wait, const char *body, size_t size) {
    if (model->state != CALLING) return;
    hc_reply_reader reader = reader_of(model);
    hc_span text = {size ? body : "", size};
    hc_reply reply = model->prompt.protocol == HC_MODEL_PROTOCOL_LINES
                         ? hc_reply_of_line(&reader, text)
                         : hc_reply_of_response(&reader, status, wait, text);
    handle(model, &reply);
}

void hc_model_connection_lost(hc_model *model, const char *cause) {
    if (model->state != CALLING) return;
    hc_reply_reader reader = reader_of(model);
    hc_reply reply = hc_reply_of_lost_connection(&reader, cause);
    /* A closed pipe will not reopen. */
    if (model->prompt.protocol == HC_MODEL_PROTOCOL_LINES) reply.retry = HC_RETRY_NEVER;
    handle(model, &reply);
}

void hc_model_write_last_reply(const hc_model *model, hc_text *out) {
    hc_json_open(out, NULL, "{");
    hc_reply_write_members(&model->reply, out);
    hc_json_put_number(out, "charged", charge_for(model, &model->reply), 0);
    hc_json_close(out, "}");
}

bool hc_model_replay(hc_model *model, hc_span json, hc_error *error) {
    if (model->state != CALLING) return hc_fail(error, HC_ERROR_ARGUMENT, "no call is under way");
    hc_reply reply;
    hc_json root = hc_json_parse(model->parser, json, error);
    bool is_read = root.node && hc_reply_read(root, &reply, error);
    hc_json_release(root);
    if (!is_read) return false;
    if (reply.kind == HC_REPLY_SERVER_ERROR) {
        end_call(model, &reply);
        model->stats.server_errors++;
        memcpy(model->stats.last_error, reply.cause, sizeof reply.cause);
        adapt(model, &reply);
    } else {
        handle(model, &reply);
    }
    return true;
}

const hc_model_stats *hc_model_stats_of(const hc_model *model) { return &model->stats; }

void hc_model_stats_write_members(const hc_model_stats *stats, hc_text *out) {
    if (*stats->name) hc_json_put_text(out, "model", stats->name);
    if (stats->vision) hc_json_put_flag(out, "vision", true);
    hc_json_put_number(out, "calls", stats->calls, 0);
    hc_json_put_number(out, "tokens", stats->prompt_tokens + stats->reply_tokens, 0);
    hc_json_put_number(out, "promptTokens", stats->prompt_tokens, 0);
    hc_json_put_number(out, "replyTokens", stats->reply_tokens, 0);
    hc_json_put_number(out, "invalidReplies", stats->invalid_replies, 0);
    hc_json_put_number(out, "cutReplies", stats->cut_replies, 0);
    hc_json_put_number(out, "serverErrors", stats->server_errors, 0);
    if (*stats->last_error) hc_json_put_text(out, "lastError", stats->last_error);
    if (stats->retrying) hc_json_put_flag(out, "retrying", true);
    hc_json_put_text(out, "fallback", *stats->fallback ? stats->fallback : NULL);
    if (*stats->stopped) hc_json_put_text(out, "stopped", stats->stopped);
}
