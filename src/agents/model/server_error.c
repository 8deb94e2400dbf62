/* Collects the message, codes and wait from an error body, through any gateways that quote it. */
#include "agents/model/server_error.h"

#include <stdlib.h>
#include <string.h>

/* A gateway quotes its provider's error, which may quote another. */
enum { MAX_NESTING = 3 };

static hc_span after(hc_span text, size_t size) { return (hc_span){text.start + size, text.size - size}; }

/* Leaves in `rest` what follows the phrase. */
static bool find(hc_span *rest, const char *phrase) {
    size_t size = strlen(phrase);
    for (size_t at = 0; at + size <= rest->size; at++) {
        if (!hc_span_is((hc_span){rest->start + at, size}, phrase)) continue;
        *rest = after(*rest, at + size);
        return true;
    }
    return false;
}

bool hc_mentions_any(hc_span text, const char *phrases) {
    for (size_t size; *phrases; phrases += size + (phrases[size] == '|')) {
        char phrase[64];
        size = strcspn(phrases, "|");
        size_t kept = size < sizeof phrase ? size : sizeof phrase - 1;
        memcpy(phrase, phrases, kept);
        phrase[kept] = '\0';
        if (find(&(hc_span){text.start, text.size}, phrase)) return true;
    }
    return false;
}

static hc_span take_run(hc_span *rest, const char *letters) {
    size_t size = 0;
    while (size < rest->size && rest->start[size] && strchr(letters, rest->start[size])) size++;
    hc_span run = {rest->start, size};
    *rest = after(*rest, size);
    return run;
}

/* Such as "17s", "1m2.5s", "250ms" or "20 seconds". Negative if it is none of those. */
static double seconds_in(hc_span text) {
    double total = -1;
    for (float number; hc_span_to_float(take_run(&text, "0123456789."), &number);) {
        take_run(&text, " ");
        hc_span unit = take_run(&text, "abcdefghijklmnopqrstuvwxyz");
        if (!unit.size || !strchr("hms", *unit.start)) break;
        bool is_milli = hc_span_is(unit, "ms") || hc_mentions_any(unit, "milli");
        double scale = is_milli ? 0.001 : *unit.start == 'h' ? 3600 : *unit.start == 'm' ? 60 : 1;
        total = (total < 0 ? 0 : total) + number * scale;
    }
    return total;
}

static double wait_in_words(hc_span message) {
    static const char *const LEADS[] = {"try again in ", "retry in ", "retry after ", "try again after "};
    for (int i = 0; i < HC_COUNT(LEADS); i++)
        if (find(&message, LEADS[i])) return seconds_in(message);
    return -1;
}

static hc_json first_of(hc_json value) {
    return hc_json_type_of(value) == HC_JSON_ARRAY ? hc_json_at(value, 0) : value;
}

static hc_span text_in(hc_json object, const char *key) {
    return hc_span_of(hc_json_text(hc_json_get(object, key)));
}

/* Text or an object. It is missing where the body itself has the message, if any. */
static hc_json error_in(hc_json body) {
    body = first_of(body);
    const hc_json places[] = {hc_json_get(body, "error"),
                              hc_json_get(first_of(hc_json_get(body, "choices")), "error"),
                              hc_json_get(body, "errors"), hc_json_get(body, "detail")};
    for (int i = 0; i < HC_COUNT(places); i++) {
        hc_json error = first_of(places[i]);
        if (*hc_json_text(error) || hc_json_type_of(error) == HC_JSON_OBJECT) return error;
    }
    return (hc_json){0};
}

bool hc_server_error_is_in(hc_json body) { return error_in(body).node || text_in(body, "message").size; }

static void read_codes(hc_server_error *out, hc_json error) {
    static const char *const KEYS[] = {"type",       "code",       "status", "param",
                                       "error_code", "error_type", "reason"};
    for (int i = 0; i < HC_COUNT(KEYS); i++) {
        hc_json value = hc_json_get(error, KEYS[i]);
        uint64_t number;
        hc_text_append(&out->codes, "%s ", hc_json_text(value));
        if (!out->status && hc_json_u64(value, &number) && number >= 400 && number < 600)
            out->status = (int)number;
    }
    /* FastAPI names the parameter by its path. */
    hc_json path = hc_json_get(error, "loc");
    for (size_t i = 0; i < hc_json_count(path); i++)
        hc_text_append(&out->codes, "%s ", hc_json_text(hc_json_at(path, i)));
}

static void read_details(hc_server_error *out, hc_json details) {
    read_codes(out, details);
    for (size_t i = 0; i < hc_json_count(details); i++) {
        double wait = seconds_in(text_in(hc_json_at(details, i), "retryDelay"));
        if (wait >= 0) out->wait = wait;
        read_codes(out, hc_json_at(details, i));
    }
}

static void add_message(hc_server_error *out, hc_span words) {
    words = hc_span_trim(words);
    if (out->message.size && words.size) hc_text_append(&out->message, ": ");
    if (words.size) hc_text_append_bytes(&out->message, words.start, words.size);
}

static void read_body(hc_server_error *out, hc_json body, int depth);

/* Words, or another error, as an object or as its JSON. */
static void read_quoted(hc_server_error *out, hc_json value, int depth) {
    hc_span words = hc_span_trim(hc_span_of(hc_json_text(value)));
    bool may_be_json = words.size && strchr("{[", *words.start);
    hc_json parsed = may_be_json ? hc_json_parse(value.parser, words, NULL) : (hc_json){0};
    size_t before = out->message.size;
    if (depth < MAX_NESTING && (parsed.node || (value.node && !words.size)))
        read_body(out, parsed.node ? parsed : value, depth + 1);
    if (out->message.size == before) add_message(out, words);
    hc_json_release(parsed);
}

static void read_body(hc_server_error *out, hc_json body, int depth) {
    hc_json error = error_in(body);
    if (hc_json_type_of(error) != HC_JSON_OBJECT) {
        read_quoted(out, error, depth);
        error = first_of(body);
    }
    hc_json metadata = hc_json_get(error, "metadata"), reasons = hc_json_get(metadata, "reasons");
    read_codes(out, error);
    read_codes(out, metadata);
    read_details(out, hc_json_get(error, "details"));
    read_quoted(out, hc_json_get(error, "message"), depth);
    add_message(out, text_in(error, "msg"));
    read_quoted(out, hc_json_get(metadata, "raw"), depth);
    for (size_t i = 0; i < hc_json_count(reasons); i++)
        add_message(out, hc_span_of(hc_json_text(hc_json_at(reasons, i))));
    if (hc_json_count(reasons)) hc_text_append(&out->codes, "moderation ");
    /* Groq's field for a reply that failed the schema. */
    hc_text_append(&out->codes, "%s ", text_in(error, "failed_generation").start);
}

static void read_text(hc_server_error *out, hc_span text) {
    text = hc_span_trim(hc_span_skip_bom(text));
    if (!text.size || *text.start != '<') {
        add_message(out, text);
        return;
    }
    hc_span title, rest;
    add_message(out, hc_span_of("an HTML page"));
    if (find(&text, "<title>") && hc_span_split(text, '<', &title, &rest)) add_message(out, title);
}

/* The status of an error that came with 200, and gives no number. */
static int status_of_codes(hc_span codes) {
    if (hc_mentions_any(codes, "rate_limit|resource_exhausted|quota")) return 429;
    if (hc_mentions_any(codes, "overloaded|unavailable")) return 503;
    if (hc_mentions_any(codes, "authentication|api_key")) return 401;
    return hc_mentions_any(codes, "invalid_request|invalid_argument") ? 400 : 0;
}

hc_server_error hc_server_error_read(int status, hc_json body, hc_span text) {
    hc_server_error error = {.wait = -1};
    if (body.node) read_body(&error, body, 0);
    if (!error.message.size) read_text(&error, text);
    if (error.wait < 0) error.wait = wait_in_words(hc_text_span(&error.message));
    if (!error.status) error.status = status_of_codes(hc_text_span(&error.codes));
    if (!error.status || status / 100 != 2) error.status = status;
    return error;
}

void hc_server_error_release(hc_server_error *error) {
    free(error->message.bytes);
    free(error->codes.bytes);
}
