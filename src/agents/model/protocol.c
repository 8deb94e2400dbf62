/* The system prompt, the plan's JSON schema, and requests for OpenAI's API, Anthropic's and the line
 * protocol. */
#include "agents/model/protocol.h"

#include <stdlib.h>
#include <string.h>

static const char INSTRUCTIONS[] =
    "You are playing a first-person game on a grid of square cells, with no screen and no map. Reach the "
    "exit alive. "
    "It may not count until you have reached every survivor and objective.\n"
    "Each message has 12 rays from left to right, 7.5 degrees apart, from 41 degrees left to 41 degrees "
    "right. "
    "The 6th and 7th are just either side of straight ahead. Each gives a distance in cells and what it hit: "
    "wall, cover, door, locked, exit, obstacle, pickup, key, objective, survivor, crew or enemy. "
    "Then come your health, your ammo, and how your last plan ended.\n"
    "Reply with one JSON object and nothing else: "
    "{\"action\": \"advance\" | \"turn\" | \"strafe\" | \"fire\" | \"wait\", \"amount\": number, \"reason\": "
    "string}\n"
    "Amounts: advance is cells, turn is degrees, strafe is cells, fire is shots straight ahead, wait is "
    "seconds. "
    "A positive turn or strafe is to the right, and a negative one to the left. "
    "Advancing into a door or a switch uses it. A plan runs for two seconds at most, and damage cancels it. "
    "If a wall is close ahead or you were blocked, turn, usually by 90 or -90. "
    "Work out the floor plan from what you have seen, and keep the reason to one short sentence.\n"
    "For example: {\"action\":\"advance\",\"amount\":2,\"reason\":\"The way ahead is clear.\"}";

static const char SCHEMA[] =
    "{\"type\":\"object\",\"properties\":{"
    "\"action\":{\"type\":\"string\",\"enum\":[\"advance\",\"turn\",\"strafe\",\"fire\",\"wait\"]},"
    "\"amount\":{\"type\":\"number\"},\"reason\":{\"type\":\"string\"}},"
    "\"required\":[\"action\",\"amount\",\"reason\"],\"additionalProperties\":false}";

static bool ends_with(hc_span text, const char *ending) {
    size_t size = strlen(ending);
    return text.size >= size && hc_span_is((hc_span){text.start + text.size - size, size}, ending);
}

bool hc_model_protocol_url(hc_model_prompt *prompt, const char *endpoint, hc_text *url, hc_error *error) {
    hc_span base = hc_span_trim(hc_span_of(endpoint)), query = {"", 0}, scheme, host, path = {0};
    hc_span_split(base, '?', &base, &query);
    while (ends_with(base, "/")) base.size--;
    if (!hc_span_split_at(base, "://", &scheme, &host) ||
        !(hc_span_is(scheme, "http") || hc_span_is(scheme, "https")))
        return hc_fail(error, HC_ERROR_ARGUMENT,
                       "an endpoint is an address such as http://localhost:8080/v1");
    hc_span_split(host, '/', &host, &path);
    if (!prompt->protocol)
        prompt->protocol = hc_span_is(host, "api.anthropic.com") || ends_with(base, "/messages")
                               ? HC_MODEL_PROTOCOL_ANTHROPIC
                               : HC_MODEL_PROTOCOL_OPENAI;
    prompt->completion_tokens = hc_span_is(host, "api.openai.com");
    const char *route = prompt->protocol == HC_MODEL_PROTOCOL_ANTHROPIC ? "/messages" : "/chat/completions";
    hc_text_append(url, "%.*s%s%s%s%.*s", (int)base.size, base.start, path.size ? "" : "/v1",
                   ends_with(base, route) ? "" : route, query.size ? "?" : "", (int)query.size, query.start);
    return true;
}

void hc_model_protocol_headers(hc_model_protocol protocol, hc_span key, bool from_browser, hc_text *out) {
    bool anthropic = protocol == HC_MODEL_PROTOCOL_ANTHROPIC;
    hc_text_append(out, "Content-Type: application/json");
    if (key.size)
        hc_text_append(out, "\n%s %.*s", anthropic ? "x-api-key:" : "Authorization: Bearer", (int)key.size,
                       key.start);
    if (anthropic) hc_text_append(out, "\nanthropic-version: 2023-06-01");
    if (anthropic && from_browser) hc_text_append(out, "\nanthropic-dangerous-direct-browser-access: true");
}

/* Empties `content`. */
static void put_message(hc_text *out, const char *role, hc_text *content) {
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "role", role);
    hc_json_put_span(out, "content", hc_text_span(content));
    hc_json_close(out, "}");
    out->failed |= content->failed;
    content->size = 0;
}

static void put_messages(const hc_model_prompt *prompt, hc_text *out) {
    hc_text content = {0};
    hc_json_open(out, "messages", "[");
    if (prompt->protocol == HC_MODEL_PROTOCOL_OPENAI) {
        hc_text_append(&content, "%s", INSTRUCTIONS);
        put_message(out, "system", &content);
    }
    for (const hc_model_exchange *past = prompt->history; past < prompt->history + prompt->history_count;
         past++) {
        hc_percept_write_line(&past->percept, &content);
        put_message(out, "user", &content);
        hc_json_open(&content, NULL, "{");
        hc_plan_write_members(&past->plan, &content);
        hc_json_close(&content, "}");
        put_message(out, "assistant", &content);
    }
    hc_percept_write_line(&prompt->percept, &content);
    if (*prompt->fault)
        hc_text_append(&content, "\nYour last reply was no plan: %s. Reply with the JSON object alone.",
                       prompt->fault);
    put_message(out, "user", &content);
    hc_json_close(out, "]");
    free(content.bytes);
}

static void put_schema(hc_model_protocol protocol, hc_text *out) {
    bool anthropic = protocol == HC_MODEL_PROTOCOL_ANTHROPIC;
    hc_json_open(out, anthropic ? "output_config" : "response_format", "{");
    if (anthropic) hc_json_open(out, "format", "{");
    hc_json_put_text(out, "type", "json_schema");
    if (!anthropic) {
        hc_json_open(out, "json_schema", "{");
        hc_json_put_text(out, "name", "plan");
        hc_json_put_flag(out, "strict", true);
    }
    hc_json_put_raw(out, "schema", hc_span_of(SCHEMA));
    hc_json_close(out, "}}");
}

/* No temperature or seed: many servers refuse them. */
void hc_model_protocol_body(const hc_model_prompt *prompt, hc_text *out) {
    hc_json_open(out, NULL, "{");
    if (prompt->protocol == HC_MODEL_PROTOCOL_LINES) {
        hc_percept_write_members(&prompt->percept, "observation", out);
        if (*prompt->fault) hc_json_put_text(out, "error", prompt->fault);
        if (!prompt->history_count) hc_json_put_text(out, "instructions", INSTRUCTIONS);
    } else {
        hc_json_put_text(out, "model", prompt->model);
        hc_json_put_number(out, prompt->completion_tokens ? "max_completion_tokens" : "max_tokens",
                           prompt->reply_tokens, 0);
        if (prompt->protocol == HC_MODEL_PROTOCOL_ANTHROPIC) hc_json_put_text(out, "system", INSTRUCTIONS);
        put_messages(prompt, out);
        if (!prompt->no_schema) put_schema(prompt->protocol, out);
    }
    hc_json_close(out, "}");
}
