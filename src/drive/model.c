#include "drive/model.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"

enum {
    REPLY_TOKENS = 400,
    THINKING_TOKENS = 6400, /* once a reply has been cut short */
    LEAST_REPLY_TOKENS = 32,
    MOST_RETRIES = 3,
    LONGEST_WAIT = 60, /* seconds */
    SHORTEST_SECRET = 8,
};
static const double FIRST_BACKOFF = 0.5;

typedef enum stage { RESTING, DUE, CALLING, ANSWERED } stage;

struct hc_model {
    const hc_json_parser *parser;
    hc_caps caps;
    hc_random random;
    hc_account account;
    char *name, *key, *url, *headers, *body;
    hc_request request;

    hc_question question;
    hc_plan plan;
    stage stage;
    int retries, reply_allowance;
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
    for (const char *letter = model->key; *letter; letter++)
        if (*letter <= ' ' || *letter > '~')
            return hc_fail(error, HC_ERROR_ARGUMENT, "the key has a space or a character that no key has");
    hc_text url = {0}, headers = {0};
    if (!hc_dialect_address(&model->question, desc->endpoint, &url, error)) return false;
    hc_dialect_headers(model->question.dialect, model->key, desc->from_browser, &headers);
    model->url = hc_text_finish(&url, error);
    model->headers = hc_text_finish(&headers, error);
    return model->url && model->headers;
}

hc_model *hc_model_create(const hc_model_desc *desc, hc_error *error) {
    hc_model *model = hc_allocate(1, sizeof *model, error);
    if (!model) return NULL;
    model->parser = desc->parser;
    model->caps = desc->caps;
    model->random = hc_random_stream(desc->seed, HC_STREAM_DRIVER);
    model->reply_allowance = REPLY_TOKENS;
    model->name = copy_of(hc_span_trim(hc_span_of(desc->name ? desc->name : "")), error);
    model->key = copy_of(hc_span_trim(hc_span_of(desc->key ? desc->key : "")), error);
    model->question.dialect = desc->dialect;
    model->question.model = model->name;
    if (model->name && model->key &&
        (desc->dialect == HC_DIALECT_LINES || prepare_post(model, desc, error))) {
        hc_copy_line(model->account.name, sizeof model->account.name, hc_span_of(model->name));
        return model;
    }
    hc_model_destroy(model);
    return NULL;
}

void hc_model_destroy(hc_model *model) {
    if (!model) return;
    char *texts[] = {model->name, model->key, model->url, model->headers, model->body};
    for (int i = 0; i < HC_COUNT(texts); i++) free(texts[i]);
    free(model);
}

/* A server may echo the key, and what it says is shown and recorded. */
static void blot_out_key(const hc_model *model, char *text) {
    size_t size = strlen(model->key);
    while (size >= SHORTEST_SECRET && text && (text = strstr(text, model->key))) {
        memset(text, '*', size);
        text += size;
    }
}

static HC_PRINTF(2) void give_up(hc_model *model, const char *format, ...) {
    char words[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    blot_out_key(model, words);
    hc_copy_line(model->account.fallback, sizeof model->account.fallback, hc_span_of(words));
    model->stage = RESTING;
}

void hc_model_begin_run(hc_model *model) {
    if (model->stage == CALLING) model->tokens_charged += model->call_bound;
    model->question.remembered = 0;
    model->stage = RESTING;
}

void hc_model_ask(hc_model *model, const hc_percept *percept) {
    if (*model->account.fallback) return;
    model->question.percept = *percept;
    *model->question.fault = '\0';
    model->retries = 0;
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
    hc_dialect_body(&model->question, &body);
    free(model->body);
    model->body = hc_text_finish(&body, NULL);
    if (!model->body) give_up(model, "out of memory");
    return model->body != NULL;
}

/* A token is a byte at least, so a body's size bounds its prompt before the server has counted it. */
static const hc_request *place_call(hc_model *model) {
    if (model->account.calls >= model->caps.calls) {
        give_up(model, "the cap of %.0f calls was reached", model->caps.calls);
        return NULL;
    }
    if (!write_body(model, model->reply_allowance)) return NULL;
    double prompt = (double)strlen(model->body);
    double room = fmin(model->caps.tokens - model->tokens_charged - prompt, model->reply_allowance);
    if (room < LEAST_REPLY_TOKENS) {
        give_up(model, "another call could pass the cap of %.0f tokens", model->caps.tokens);
        return NULL;
    }
    if (room < model->reply_allowance && !write_body(model, (int)room)) return NULL;
    model->account.calls++;
    model->call_bound = prompt + room;
    model->call_seconds = 0;
    model->stage = CALLING;
    model->request = (hc_request){model->url, model->headers, model->body};
    return &model->request;
}

const hc_request *hc_model_poll(hc_model *model, double seconds, bool attending) {
    if (*model->account.fallback || !attending) return NULL;
    model->seconds += seconds;
    model->call_seconds += seconds;
    model->backoff -= seconds;
    if (model->seconds >= model->caps.seconds)
        give_up(model, "the time cap of %g seconds was reached", model->caps.seconds);
    else if (model->stage == CALLING && model->call_seconds >= model->caps.call_seconds)
        give_up(model, "no reply came in %g seconds", model->caps.call_seconds);
    return model->stage == DUE && model->backoff <= 0 ? place_call(model) : NULL;
}

bool hc_model_is_calling(const hc_model *model) { return model->stage == CALLING; }

static void refuse_reply(hc_model *model, const char *fault) {
    model->account.invalid_replies++;
    model->stage = DUE;
    if (*model->question.fault) give_up(model, "two malformed replies in a row: %s", fault);
    hc_copy_line(model->question.fault, sizeof model->question.fault, hc_span_of(fault));
}

static void read_plan(hc_model *model, hc_span words) {
    hc_error error;
    model->stage = ANSWERED;
    if (hc_plan_parse(model->parser, words, &model->plan, &error)) blot_out_key(model, model->plan.reason);
    else refuse_reply(model, error.message);
}

static void read_answer(hc_model *model, hc_json reply) {
    hc_answer answer = hc_dialect_answer(model->question.dialect, reply);
    model->account.prompt_tokens += answer.prompt_tokens;
    model->account.reply_tokens += answer.reply_tokens;
    model->tokens_charged += answer.counted ? answer.prompt_tokens + answer.reply_tokens : model->call_bound;
    if (answer.cut_short && !answer.words.size) model->reply_allowance = THINKING_TOKENS;
    read_plan(model, hc_text_span(&answer.words));
    free(answer.words.bytes);
}

static bool may_clear(const hc_model *model, int status, double wait, hc_json error) {
    if (status != 429) return status == 408 || status == 409 || status >= 500;
    /* These two are billing stops. */
    return strcmp(hc_json_text(hc_json_get(error, "code")), "insufficient_quota") != 0 &&
           (model->question.dialect != HC_DIALECT_ANTHROPIC || wait >= 0);
}

static void read_refusal(hc_model *model, int status, double wait, hc_json error) {
    const char *message =
        hc_json_text(hc_json_type_of(error) == HC_JSON_TEXT ? error : hc_json_get(error, "message"));
    model->stage = DUE;
    if ((status == 400 || status == 422) && hc_dialect_adapt(&model->question, error)) return;
    /* Their messages quote a part of the key. */
    if (status == 401 || status == 403) give_up(model, "the server refused the key (status %d)", status);
    else if (!may_clear(model, status, wait, error) || model->retries == MOST_RETRIES)
        give_up(model, "the server answered with status %d%s%.600s", status, *message ? ": " : "", message);
    else if (wait > fmin(LONGEST_WAIT, model->caps.seconds - model->seconds))
        give_up(model, "the server answered with status %d, and asked for a wait of %g seconds", status,
                wait);
    else if (wait >= 0) model->backoff = wait;
    else model->backoff = FIRST_BACKOFF * (1 << model->retries) * hc_random_float(&model->random, 0.5f, 1);
    model->retries++;
}

void hc_model_receive(hc_model *model, int status, double wait, const char *body, size_t size) {
    if (model->stage != CALLING) return;
    if (size > HC_MAX_REPLY_BYTES) {
        model->tokens_charged += model->call_bound;
        refuse_reply(model, "it is over the limit of 1 MB");
    } else if (model->question.dialect == HC_DIALECT_LINES) {
        read_plan(model, (hc_span){body, size});
    } else {
        hc_json reply = size ? hc_json_parse(model->parser, (hc_span){body, size}, NULL) : (hc_json){0};
        if (status / 100 == 2) read_answer(model, reply);
        else read_refusal(model, status, wait, hc_json_get(reply, "error"));
        hc_json_release(reply);
    }
}

void hc_model_lose(hc_model *model, const char *cause) {
    if (model->stage == CALLING) give_up(model, "the connection was lost: %s", cause);
}

const hc_account *hc_model_account(const hc_model *model) { return &model->account; }

void hc_account_write_members(const hc_account *account, hc_text *out) {
    if (*account->name) hc_json_put_text(out, "model", account->name);
    hc_json_put_number(out, "calls", account->calls, 0);
    hc_json_put_number(out, "tokens", account->prompt_tokens + account->reply_tokens, 0);
    hc_json_put_number(out, "promptTokens", account->prompt_tokens, 0);
    hc_json_put_number(out, "replyTokens", account->reply_tokens, 0);
    hc_json_put_number(out, "invalidReplies", account->invalid_replies, 0);
    hc_json_put_text(out, "fallback", *account->fallback ? account->fallback : NULL);
}
