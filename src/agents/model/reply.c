/* Extracts a plan from a completion, or else works out whose fault the failure is and whether to retry. */
#include "agents/model/reply.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "agents/model/server_error.h"

static const char *text_in(hc_json object, const char *key) { return hc_json_text(hc_json_get(object, key)); }

/* `lead` is ours, and `quote` is the server's. */
static void set_cause(const hc_reply_reader *reader, hc_reply *reply, const char *lead, hc_span quote) {
    quote = hc_span_trim(quote);
    while (quote.size > 1 && quote.start[quote.size - 1] == '.' && quote.start[quote.size - 2] != '.')
        quote.size--;
    size_t size = (size_t)snprintf(reply->cause, sizeof reply->cause, "%s%s", lead, quote.size ? ": " : "");
    hc_secrets_copy_line(reader->secrets, reply->cause + size, sizeof reply->cause - size, quote);
}

static hc_reply server_error(const hc_reply_reader *reader, hc_retry retry, const char *lead, hc_span quote) {
    hc_reply reply = {HC_REPLY_SERVER_ERROR, .retry = retry, .wait = -1};
    set_cause(reader, &reply, lead, quote);
    return reply;
}

static hc_reply malformed(const char *cause) {
    hc_reply reply = {.kind = HC_REPLY_MALFORMED};
    hc_copy_line(reply.cause, sizeof reply.cause, hc_span_of(cause));
    return reply;
}

/* The model's words. */

/* Some servers leave a model's thinking at the start of its text. False if the thinking never ends. */
static bool skip_thinking(hc_span *words) {
    static const struct {
        const char *open, *close;
    } MARKS[] = {{"<think>", "</think>"},     {"<thinking>", "</thinking>"},
                 {"<thought>", "</thought>"}, {"<seed:think>", "</seed:think>"},
                 {"◁think▷", "◁/think▷"},     {"<|channel>thought", "<channel|>"},
                 {"[THINK]", "[/THINK]"},     {"<|channel|>analysis", "<|channel|>final<|message|>"}};
    hc_span before, after;
    *words = hc_span_trim(hc_span_skip_bom(*words));
    for (int i = 0; i < HC_COUNT(MARKS) && words->size && *words->start != '{'; i++) {
        /* The opening mark may have been in the prompt's template. */
        if (hc_span_split_at(*words, MARKS[i].close, &before, &after)) *words = after;
        else if (hc_span_split_at(*words, MARKS[i].open, &before, &after)) return false;
    }
    return true;
}

/* Some models' templates have them put their words between tags. */
static hc_span without_tags(hc_span words) {
    hc_span before, after;
    words = hc_span_trim(words);
    if (!hc_span_split_at(words, "<answer>", &before, &after) || before.size) return words;
    return hc_span_split_at(after, "</answer>", &before, &words) ? hc_span_trim(before) : after;
}

static hc_span without_fence(hc_span words) {
    hc_span before, after;
    if ((words.size && *words.start == '{') || !hc_span_split_at(words, "```", &before, &after)) return words;
    if (after.size >= 4 && hc_span_is((hc_span){after.start, 4}, "json"))
        after = (hc_span){after.start + 4, after.size - 4};
    return hc_span_split_at(after, "```", &before, &words) ? before : after;
}

static hc_reply read_plan(const hc_reply_reader *reader, hc_span json) {
    if (!json.size) return malformed("it is empty");
    hc_reply reply = {.kind = HC_REPLY_PLAN};
    hc_error error;
    hc_json root = hc_json_parse(reader->parser, json, NULL);
    if (hc_plan_read(root, &reply.plan, &error)) {
        hc_secrets_copy_line(reader->secrets, reply.plan.reason, sizeof reply.plan.reason,
                             hc_span_of(text_in(root, "reason")));
        hc_secrets_copy_line(reader->secrets, reply.plan.note, sizeof reply.plan.note,
                             hc_span_trim(hc_span_of(text_in(root, "note"))));
    } else {
        reply = malformed(error.message);
    }
    hc_json_release(root);
    return reply;
}

static hc_reply read_words(const hc_reply_reader *reader, hc_span words, bool is_cut) {
    if (!skip_thinking(&words)) return (hc_reply){.kind = HC_REPLY_CUT};
    /* In a truncated reply, a fenced plan may be only a draft. */
    hc_reply reply = read_plan(reader, is_cut ? words : without_fence(without_tags(words)));
    if (is_cut && reply.kind != HC_REPLY_PLAN) reply.kind = HC_REPLY_CUT;
    return reply;
}

/* An error. */

static int largest_number_below(hc_span text, int limit) {
    int largest = 0;
    long long number = 0;
    for (size_t i = 0; i <= text.size; i++) {
        if (i < text.size && text.start[i] >= '0' && text.start[i] <= '9') {
            if (number < limit) number = 10 * number + (text.start[i] - '0');
            continue;
        }
        if (number < limit && number > largest) largest = (int)number;
        number = 0;
    }
    return largest;
}

static bool says(const hc_server_error *error, const char *phrases) {
    return hc_mentions_any(hc_text_span(&error->message), phrases) ||
           hc_mentions_any(hc_text_span(&error->codes), phrases);
}

static bool hit_token_limit(const hc_server_error *error) {
    return error->status == 400 &&
           (says(error, "output limit|higher max_|tokens reached before|increase max_|budget_tokens") ||
            (says(error, "max_tokens|max_completion_tokens|max_output_tokens") && says(error, "reached")));
}

static unsigned rejected_parts(const hc_server_error *error) {
    bool names_limit = says(error, "max_tokens|max_completion_tokens|max_output_tokens|maxOutputTokens|"
                                   "max_new_tokens|completion tokens|output tokens");
    bool too_long = error->status == 413 || says(error, "context|too long");
    bool too_many =
        names_limit && says(error, "too large|at most|less than|exceed|maximum|range|afford|limited");
    return (says(error, "max_tokens") && !too_many && !too_long ? HC_REJECTS_MAX_TOKENS : 0u) |
           (says(error, "response_format|output_config|schema|json_validate") ? HC_REJECTS_SCHEMA : 0u) |
           (too_long ? HC_REJECTS_HISTORY : 0u) | (too_long || too_many ? HC_REJECTS_TOKEN_LIMIT : 0u);
}

/* Rate limits speak of quotas and billing too, but they name a wait, and have other codes. */
static bool is_billing_stop(const hc_server_error *error) {
    return hc_mentions_any(hc_text_span(&error->codes),
                           "insufficient_quota|spend_limit|usage_limit|credit_balance|billing") ||
           (error->wait < 0 && says(error, "spend limit|spending limit|spend cap|spending cap|usage limit|"
                                           "credit balance|insufficient balance|insufficient credit"));
}

static hc_retry retry_for(const hc_server_error *error) {
    int status = error->status;
    if (is_billing_stop(error)) return HC_RETRY_NEVER;
    if (status == 503 || status == 529 || (status == 429 && error->wait < 0)) return HC_RETRY_FOR_A_MINUTE;
    /* OpenRouter's 402 names a wait when the credit is only reserved by other calls. */
    if (status == 402 && error->wait >= 0) return HC_RETRY_A_FEW_TIMES;
    return status / 100 == 2 || status == 408 || status == 409 || status == 429 || status >= 500
               ? HC_RETRY_A_FEW_TIMES
               : HC_RETRY_NEVER;
}

static hc_reply classify_error(const hc_reply_reader *reader, const hc_server_error *error) {
    if (hit_token_limit(error)) return (hc_reply){.kind = HC_REPLY_CUT};
    int status = error->status;
    hc_span message = hc_text_span(&error->message);
    const char *what = "the server answered with";
    if (status / 100 == 3) what = "the server gave a redirect, which is not followed, with";
    if (status / 100 == 4 && says(error, "moderation|flagged|content_filter|content_policy"))
        what = "the server's moderation blocked the request, with";
    char lead[96];
    snprintf(lead, sizeof lead, "%s status %d", what, status);
    if (status / 100 == 2) strcpy(lead, "the server answered with an error");
    if (status == 401 || (status == 403 && says(error, "api key|api_key|api-key|invalid key")))
        snprintf(lead, sizeof lead, "the server refused the key (status %d)", status);
    /* These quote the key, masked in ways of their own. */
    if (status == 401) message.size = 0;

    hc_reply reply = server_error(reader, retry_for(error), lead, message);
    reply.wait = error->wait;
    if (status / 100 == 4 && status != 401 && status != 403 && !reply.retry)
        reply.rejects = rejected_parts(error);
    reply.token_limit_offered = largest_number_below(message, reader->token_limit);
    return reply;
}

static hc_reply read_error(const hc_reply_reader *reader, int status, double wait, hc_json body,
                           hc_span text) {
    hc_server_error error = hc_server_error_read(status, body, text);
    if (wait >= 0) error.wait = wait;
    hc_reply reply = classify_error(reader, &error);
    if (!hc_json_count(hc_json_get(body, "choices"))) status = error.status;
    /* Any other failure may have come after the model's work. */
    reply.is_free =
        reply.kind == HC_REPLY_SERVER_ERROR && !says(&error, "json_validate") &&
        (status / 100 == 3 || (status / 100 == 4 && status != 408) || status == 503 || status == 529);
    hc_server_error_release(&error);
    return reply;
}

/* A completion, in OpenAI's shape or Anthropic's. */

static double tokens_in(hc_json usage, const char *key) {
    return floor(fmin(fmax(hc_json_number(hc_json_get(usage, key)), 0), 1e12));
}

static void read_usage(hc_json usage, hc_reply *reply) {
    double prompt = fmax(tokens_in(usage, "prompt_tokens"),
                         tokens_in(usage, "input_tokens") + tokens_in(usage, "cache_creation_input_tokens") +
                             tokens_in(usage, "cache_read_input_tokens"));
    double written = fmax(tokens_in(usage, "completion_tokens"), tokens_in(usage, "output_tokens"));
    double thought = tokens_in(hc_json_get(usage, "completion_tokens_details"), "reasoning_tokens");
    double total = tokens_in(usage, "total_tokens");
    /* Most servers count thinking in the completion. Some count it apart, or only in the total. */
    if (thought > written) written += thought;
    reply->prompt_tokens = prompt > 0 ? prompt : fmax(total - written, 0);
    reply->reply_tokens = fmax(written, total - reply->prompt_tokens);
}

/* Appends the blocks of one type, whose text is under that name. */
static void join_blocks(hc_json content, const char *type, hc_text *out) {
    for (size_t i = 0; i < hc_json_count(content); i++)
        hc_text_append(out, "%s", text_in(hc_json_at(content, i), type));
}

typedef struct model_completion {
    hc_text words, refusal;
    hc_span thinking, stop; /* `stop` is the finish reason, or empty */
    bool has_thinking, is_counted, hit_limit, wrote_nothing;
} model_completion;

static hc_reply classify_completion(const hc_reply_reader *reader, const model_completion *got) {
    hc_span words = hc_span_trim(hc_text_span(&got->words));
    bool only_thought = !words.size && got->has_thinking;
    bool is_cut = got->hit_limit || hc_mentions_any(got->stop, "length|max_tokens|context_window") ||
                  (only_thought && (!got->stop.size || !got->is_counted));
    hc_reply reply = read_words(reader, words, is_cut);
    /* Under a schema, some local servers file the whole answer as thinking. */
    if (only_thought) {
        hc_reply misfiled = read_plan(reader, got->thinking);
        if (misfiled.kind == HC_REPLY_PLAN) return misfiled;
    }
    if (reply.kind == HC_REPLY_PLAN) return reply;
    if (got->refusal.size || hc_span_is(got->stop, "refusal"))
        return server_error(reader, HC_RETRY_ONCE, "the server gave a refusal",
                            got->refusal.size ? hc_text_span(&got->refusal) : words);
    if (hc_mentions_any(got->stop, "content_filter|safety|prohibited|recitation|blocklist"))
        return server_error(reader, HC_RETRY_ONCE, "the server's content filter stopped the reply",
                            got->stop);
    if (hc_mentions_any(got->stop, "error|abort|insufficient_system_resource"))
        return server_error(reader, HC_RETRY_A_FEW_TIMES, "the server broke off the reply", got->stop);
    if (reply.kind == HC_REPLY_MALFORMED && !words.size && !got->has_thinking && got->wrote_nothing)
        return server_error(reader, HC_RETRY_A_FEW_TIMES, "the server generated nothing", (hc_span){0});
    return reply;
}

static hc_reply read_completion(const hc_reply_reader *reader, hc_json body, hc_json message) {
    hc_json content = hc_json_get(message, "content");
    hc_json choice = hc_json_at(hc_json_get(body, "choices"), 0);
    hc_reply usage = {0};
    read_usage(hc_json_get(body, "usage"), &usage);
    const char *stop = text_in(choice, "finish_reason"), *thinking = text_in(message, "reasoning_content");
    model_completion got = {.stop = hc_span_of(choice.node ? stop : text_in(body, "stop_reason")),
                            .thinking = hc_span_of(*thinking ? thinking : text_in(message, "reasoning"))};
    got.has_thinking = got.thinking.size || *text_in(hc_json_at(content, 0), "thinking");
    /* Some servers say "stop" whatever the cause, and leave a few special tokens out of the count. One
     * that ignores the limit goes past it. */
    enum { UNCOUNTED_MARKS = 8 };
    got.is_counted = usage.reply_tokens > 0;
    /* A provider that is warming up answers like this, without running the model. */
    got.wrote_nothing = !got.is_counted && (usage.prompt_tokens > 0 || !got.stop.size);
    got.hit_limit = got.is_counted && usage.reply_tokens <= reader->token_limit &&
                    usage.reply_tokens >= reader->token_limit - UNCOUNTED_MARKS;
    hc_text_append(&got.words, "%s", hc_json_text(content));
    join_blocks(content, "text", &got.words);
    hc_text_append(&got.refusal, "%s", text_in(message, "refusal"));
    join_blocks(content, "refusal", &got.refusal);
    hc_reply reply = classify_completion(reader, &got);
    free(got.words.bytes);
    free(got.refusal.bytes);
    return reply;
}

static hc_reply read_success(const hc_reply_reader *reader, double wait, hc_json body, hc_span text) {
    hc_json choice = hc_json_at(hc_json_get(body, "choices"), 0);
    hc_json message = choice.node ? hc_json_get(choice, "message") : body;
    bool is_completion = choice.node
                             ? hc_json_type_of(message) == HC_JSON_OBJECT || *text_in(choice, "finish_reason")
                             : hc_json_type_of(hc_json_get(body, "content")) == HC_JSON_ARRAY;
    hc_reply reply = is_completion ? read_completion(reader, body, message) : malformed("");
    if (reply.kind != HC_REPLY_PLAN && hc_server_error_is_in(body))
        return read_error(reader, 200, wait, body, text);
    if (is_completion) return reply;

    hc_server_error error = hc_server_error_read(200, (hc_json){0}, text);
    hc_span what = error.message.size ? hc_text_span(&error.message) : hc_span_of("an empty body");
    bool is_page = hc_mentions_any(hc_span_clip(what, strlen("an HTML")), "an HTML");
    reply = server_error(reader, is_page ? HC_RETRY_ONCE : HC_RETRY_A_FEW_TIMES,
                         "the server's answer is not a chat completion", what);
    hc_server_error_release(&error);
    return reply;
}

hc_reply hc_reply_of_response(const hc_reply_reader *reader, int status, double wait, hc_span body) {
    bool succeeded = status / 100 == 2, is_whole = body.size <= HC_MAX_REPLY_BYTES;
    if (succeeded && !is_whole && *body.start != '<') return malformed("it is over the limit of 1 MB");
    hc_json root = body.size && is_whole ? hc_json_parse(reader->parser, body, NULL) : (hc_json){0};
    hc_reply reply =
        succeeded ? read_success(reader, wait, root, body) : read_error(reader, status, wait, root, body);
    read_usage(hc_json_get(root, "usage"), &reply);
    hc_json_release(root);
    return reply;
}

hc_reply hc_reply_of_line(const hc_reply_reader *reader, hc_span line) {
    hc_reply reply = read_words(reader, line, false);
    return reply.kind == HC_REPLY_CUT ? malformed("its thinking never ends") : reply;
}

hc_reply hc_reply_of_lost_connection(const hc_reply_reader *reader, const char *cause) {
    return server_error(reader, HC_RETRY_A_FEW_TIMES, "the connection was lost", hc_span_of(cause));
}
