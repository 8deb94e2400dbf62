#include "agents/model/model.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"

/* The room for a reply, in tokens. A plan needs little, and thinking needs much. */
enum { LEAST_ROOM = 32, FIRST_ROOM = 400, THINKING_ROOM = 6400, MOST_ROOM = 4 * THINKING_ROOM };
/* Unless it is given, a call's timeout is a minute, and the time to write any extra room at a slow pace. */
enum { FIRST_TIMEOUT = 60, SLOW_TOKENS_PER_SECOND = 20 };
enum { FEW_RETRIES = 3, LONGEST_WAIT = 60, LONGEST_BACKOFF = 10 /* seconds */ };
static const double FIRST_BACKOFF = 0.5;

typedef enum stage { RESTING, DUE, CALLING, ANSWERED, STOPPED } stage;

/* What has gone wrong since the model was last asked for a plan. */
typedef struct setbacks {
    int retries;
    double waited;
    bool cut_with_most_room;
} setbacks;

struct hc_model {
    const hc_json_parser *parser;
    hc_caps caps;
    bool no_fallback;
    hc_random random;
    hc_account account;
    hc_secrets secrets;
    char *name, *url, *headers, *body;
    hc_request request;

    hc_question question;
    hc_plan plan;
    stage stage;
    setbacks setbacks;
    int room, most_room;
    double seconds, call_seconds, backoff;
    /* Against the cap. A call that the server does not count is charged the most that it could have cost. */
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
    if (!hc_model_protocol_address(&model->question, desc->endpoint, &url, error)) return false;
    hc_model_protocol_headers(model->question.model_protocol, key, desc->from_browser, &headers);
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
    model->no_fallback = desc->no_fallback;
    model->random = hc_random_stream(desc->seed, HC_STREAM_DRIVER);
    model->room = desc->caps.reply_tokens > 0 ? desc->caps.reply_tokens : FIRST_ROOM;
    model->most_room = desc->caps.reply_tokens > 0 ? desc->caps.reply_tokens : MOST_ROOM;
    model->name = copy_of(hc_span_trim(hc_span_of(desc->name ? desc->name : "")), error);
    model->question.model_protocol = desc->model_protocol;
    model->question.model = model->name;
    if (model->name &&
        (desc->model_protocol == HC_MODEL_PROTOCOL_LINES || prepare_post(model, desc, error))) {
        hc_copy_line(model->account.name, sizeof model->account.name, hc_span_of(model->name));
        return model;
    }
    hc_model_destroy(model);
    return NULL;
}

void hc_model_destroy(hc_model *model) {
    if (!model) return;
    char *texts[] = {model->name, model->secrets.list.bytes, model->url, model->headers, model->body};
    for (int i = 0; i < HC_COUNT(texts); i++) free(texts[i]);
    free(model);
}

static HC_PRINTF(2) void give_up(hc_model *model, const char *format, ...) {
    char words[2 * HC_STOP_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    hc_account *account = &model->account;
    /* A cap that retries have used up is not the whole cause. */
    size_t size = strlen(words);
    if (account->retrying) snprintf(words + size, sizeof words - size, ", after %s", account->last_error);
    hc_copy_line(model->no_fallback ? account->stopped : account->fallback, HC_STOP_SIZE, hc_span_of(words));
    account->retrying = false;
    model->stage = STOPPED;
}

void hc_model_begin_run(hc_model *model) {
    if (model->stage == STOPPED) return;
    if (model->stage == CALLING) model->tokens_charged += model->call_bound;
    model->question.remembered = 0;
    model->account.retrying = false;
    model->stage = RESTING;
}

void hc_model_ask(hc_model *model, const hc_percept *percept) {
    if (model->stage == STOPPED) return;
    model->question.percept = *percept;
    *model->question.fault = '\0';
    model->setbacks = (setbacks){0};
    model->stage = DUE;
}

bool hc_model_take_plan(hc_model *model, hc_plan *plan) {
    if (model->stage != ANSWERED) return false;
    hc_question *q = &model->question;
    /* Half goes at once, so that a server's cache of the prompt's start is seldom spoiled. */
    if (q->remembered == HC_MOST_EXCHANGES) {
        q->remembered /= 2;
        memmove(q->history, q->history + q->remembered, (size_t)q->remembered * sizeof *q->history);
    }
    q->history[q->remembered++] = (hc_exchange){q->percept, model->plan};
    *plan = model->plan;
    model->stage = RESTING;
    return true;
}

static bool write_body(hc_model *model, int reply_tokens) {
    hc_text body = {0};
    model->question.reply_tokens = reply_tokens;
    hc_model_protocol_body(&model->question, &body);
    free(model->body);
    model->body = hc_text_finish(&body, NULL);
    if (!model->body) give_up(model, "out of memory");
    return model->body != NULL;
}

/* A token is a byte at least, so a body's size bounds its prompt before the server has counted it. */
static const hc_request *place_call(hc_model *model) {
    if (!write_body(model, model->room)) return NULL;
    double prompt = (double)strlen(model->body);
    double room = floor(fmin(model->caps.tokens - model->tokens_charged - prompt, model->room));
    if (room < hc_mini(LEAST_ROOM, model->room)) {
        give_up(model, "another call could pass the cap of %.0f tokens", model->caps.tokens);
        return NULL;
    }
    if (room < model->room && !write_body(model, (int)room)) return NULL;
    model->account.calls++;
    model->call_bound = prompt + room;
    model->call_seconds = 0;
    model->stage = CALLING;
    model->request = (hc_request){model->url, model->headers, model->body};
    return &model->request;
}

static double timeout_of(const hc_model *model) {
    int extra_seconds = hc_maxi(model->question.reply_tokens - FIRST_ROOM, 0) / SLOW_TOKENS_PER_SECOND;
    return model->caps.call_seconds > 0 ? model->caps.call_seconds : FIRST_TIMEOUT + extra_seconds;
}

const hc_request *hc_model_poll(hc_model *model, double seconds, bool attending) {
    if (model->stage == STOPPED || !attending) return NULL;
    model->seconds += seconds;
    model->call_seconds += seconds;
    model->backoff -= seconds;
    if (model->seconds >= model->caps.seconds) {
        give_up(model, "the time cap of %g seconds was reached", model->caps.seconds);
    } else if (model->stage == CALLING && model->call_seconds >= timeout_of(model)) {
        model->account.server_errors++;
        give_up(model, "no reply came in %g seconds", timeout_of(model));
    } else if (model->stage == DUE && model->account.calls >= model->caps.calls) {
        give_up(model, "the cap of %.0f calls was reached", model->caps.calls);
    }
    return model->stage == DUE && model->backoff <= 0 ? place_call(model) : NULL;
}

bool hc_model_is_calling(const hc_model *model) { return model->stage == CALLING; }

static void handle_malformed(hc_model *model, const hc_reply *reply) {
    model->account.invalid_replies++;
    if (*model->question.fault) give_up(model, "two malformed replies in a row: %s", reply->cause);
    hc_copy_line(model->question.fault, sizeof model->question.fault, hc_span_of(reply->cause));
}

static void handle_cut(hc_model *model) {
    model->account.cut_replies++;
    if (model->question.reply_tokens < model->room) {
        give_up(model, "a reply needs more room than is left under the cap of %.0f tokens",
                model->caps.tokens);
    } else if (model->room < model->most_room) {
        model->room = hc_mini(model->room < THINKING_ROOM ? THINKING_ROOM : MOST_ROOM, model->most_room);
    } else if (!model->setbacks.cut_with_most_room) {
        /* It may be the context that is full. */
        model->setbacks.cut_with_most_room = true;
        model->question.remembered = 0;
    } else {
        give_up(model, "two replies were cut at the limit of %d tokens for one reply", model->room);
    }
}

/* Changes the request to meet an objection, if it can. */
static bool adapt(hc_model *model, const hc_reply *reply) {
    hc_question *q = &model->question;
    if (reply->rejects & HC_REJECTS_MAX_TOKENS && q->model_protocol == HC_MODEL_PROTOCOL_OPENAI &&
        !q->completion_tokens)
        q->completion_tokens = true;
    else if (reply->rejects & HC_REJECTS_SCHEMA && !q->no_schema) q->no_schema = true;
    else if (reply->rejects & HC_REJECTS_HISTORY && q->remembered) q->remembered = 0;
    else if (reply->rejects & HC_REJECTS_ROOM && q->reply_tokens > FIRST_ROOM)
        model->room = model->most_room =
            hc_maxi(hc_maxi(reply->room_offered, q->reply_tokens / 2), FIRST_ROOM);
    else return false;
    return true;
}

static bool may_retry(const setbacks *so_far, hc_retry retry) {
    if (retry == HC_RETRY_FOR_A_MINUTE && so_far->waited < LONGEST_WAIT) return true;
    return so_far->retries < (retry == HC_RETRY_NEVER ? 0 : retry == HC_RETRY_ONCE ? 1 : FEW_RETRIES);
}

static double backoff_for(hc_model *model, const hc_reply *reply) {
    int retries = model->setbacks.retries;
    double own =
        fmin(ldexp(FIRST_BACKOFF, retries), LONGEST_BACKOFF) * hc_random_float(&model->random, 0.5f, 1);
    /* A server that keeps asking for short waits must not use up the calls. */
    return reply->wait >= 0 && retries < FEW_RETRIES ? reply->wait : fmax(reply->wait, own);
}

static void handle_server_error(hc_model *model, const hc_reply *reply) {
    model->account.server_errors++;
    memcpy(model->account.last_error, reply->cause, sizeof reply->cause);
    if (adapt(model, reply)) {
        model->account.retrying = true;
    } else if (!may_retry(&model->setbacks, reply->retry)) {
        give_up(model, "%s", reply->cause);
    } else if (reply->wait > fmin(LONGEST_WAIT, model->caps.seconds - model->seconds)) {
        give_up(model, "it would take a wait of %g seconds, as %s", reply->wait, reply->cause);
    } else {
        model->backoff = backoff_for(model, reply);
        model->setbacks.waited += model->backoff;
        model->setbacks.retries++;
        model->account.retrying = true;
    }
}

static void charge(hc_model *model, const hc_reply *reply) {
    double counted = reply->prompt_tokens + reply->reply_tokens;
    bool is_known = reply->is_free || (reply->prompt_tokens > 0 && reply->reply_tokens > 0);
    model->account.prompt_tokens += reply->prompt_tokens;
    model->account.reply_tokens += reply->reply_tokens;
    model->tokens_charged += is_known ? counted : fmax(counted, model->call_bound);
}

static void handle(hc_model *model, const hc_reply *reply) {
    charge(model, reply);
    model->account.retrying = false;
    model->stage = DUE;
    switch (reply->kind) {
    case HC_REPLY_PLAN:
        model->plan = reply->plan;
        model->stage = ANSWERED;
        break;
    case HC_REPLY_MALFORMED: handle_malformed(model, reply); break;
    case HC_REPLY_CUT: handle_cut(model); break;
    case HC_REPLY_SERVER_ERROR: handle_server_error(model, reply); break;
    }
}

static hc_reply_reader reader_of(const hc_model *model) {
    return (hc_reply_reader){model->parser, &model->secrets, model->question.reply_tokens};
}

void hc_model_receive(hc_model *model, int status, double wait, const char *body, size_t size) {
    if (model->stage != CALLING) return;
    hc_reply_reader reader = reader_of(model);
    hc_span text = {size ? body : "", size};
    hc_reply reply = model->question.model_protocol == HC_MODEL_PROTOCOL_LINES
                         ? hc_reply_of_line(&reader, text)
                         : hc_reply_of_response(&reader, status, wait, text);
    handle(model, &reply);
}

void hc_model_lose(hc_model *model, const char *cause) {
    if (model->stage != CALLING) return;
    hc_reply_reader reader = reader_of(model);
    hc_reply reply = hc_reply_of_lost_connection(&reader, cause);
    /* A pipe does not come back. */
    if (model->question.model_protocol == HC_MODEL_PROTOCOL_LINES) reply.retry = HC_RETRY_NEVER;
    handle(model, &reply);
}

const hc_account *hc_model_account(const hc_model *model) { return &model->account; }

void hc_account_write_members(const hc_account *account, hc_text *out) {
    if (*account->name) hc_json_put_text(out, "model", account->name);
    hc_json_put_number(out, "calls", account->calls, 0);
    hc_json_put_number(out, "tokens", account->prompt_tokens + account->reply_tokens, 0);
    hc_json_put_number(out, "promptTokens", account->prompt_tokens, 0);
    hc_json_put_number(out, "replyTokens", account->reply_tokens, 0);
    hc_json_put_number(out, "invalidReplies", account->invalid_replies, 0);
    hc_json_put_number(out, "cutReplies", account->cut_replies, 0);
    hc_json_put_number(out, "serverErrors", account->server_errors, 0);
    if (*account->last_error) hc_json_put_text(out, "lastError", account->last_error);
    if (account->retrying) hc_json_put_flag(out, "retrying", true);
    hc_json_put_text(out, "fallback", *account->fallback ? account->fallback : NULL);
    if (*account->stopped) hc_json_put_text(out, "stopped", account->stopped);
}
