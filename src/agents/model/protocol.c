/* The system prompt, the plan's JSON schema, and requests for OpenAI's API, Anthropic's and the line
 * protocol. */
#include "agents/model/protocol.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/maths.h"

static const char ABOUT_THE_LINE[] =
    "You play a first-person game on a grid of square cells, with no map. Meet the goal and stay alive.\n"
    "Each line has 12 rays, at these degrees from straight ahead (negative is left): "
    "-41, -34, -26, -19, -11, -4, 4, 11, 19, 26, 34, 41. "
    "Each gives a distance and what it hit: "
    "wall, cover, door, locked, exit, obstacle, pickup, key, objective, survivor, crew or enemy. "
    "Distances are in cells, along the ray, from your centre to a wall's face or a thing's centre. "
    "From the middle of a cell, its wall is 0.5 ahead; you are blocked at 0.2.\n"
    "Then come health, ammo, how your last plan ended, the side openings that it passed, the goal, "
    "and your note.\n";

static const char ABOUT_THE_PLAN[] =
    "Reply with one JSON object and nothing else, such as "
    "{\"action\":\"advance\",\"amount\":5,\"until\":\"opening\",\"reason\":\"The way ahead is clear.\","
    "\"note\":\"\"}\n"
    "action and amount: advance (cells; negative is back), turn (degrees), strafe (cells), "
    "fire (shots, straight ahead) or wait (seconds). A positive turn or strafe is right. "
    "Advancing into a door or a switch uses it.\n"
    "until: \"opening\" stops an advance beside the first side opening; \"done\" does not. "
    "To take an opening that is here, turn 90 for right or -90 for left. If you were blocked, turn.\n"
    "reason: one short sentence.\n"
    "note: up to 240 characters to remember, such as junctions left to try, since old lines are dropped. "
    "It replaces your note; \"\" keeps it.\n";

/* Strict modes need every member to be required, and Anthropic's has no maxLength. */
static const char SCHEMA[] =
    "{\"type\":\"object\",\"properties\":{"
    "\"action\":{\"type\":\"string\",\"enum\":[\"advance\",\"turn\",\"strafe\",\"fire\",\"wait\"]},"
    "\"amount\":{\"type\":\"number\"},\"until\":{\"type\":\"string\",\"enum\":[\"opening\",\"done\"]},"
    "\"reason\":{\"type\":\"string\"},\"note\":{\"type\":\"string\"}},"
    "\"required\":[\"action\",\"amount\",\"until\",\"reason\",\"note\"],\"additionalProperties\":false}";

static void write_speed(float cells_a_second, hc_text *out) {
    hc_text_append_decimal(out, (float)hc_round(100 * cells_a_second) / 100);
}

/* What varies with the level comes last, for prompt caches. */
static void write_instructions(const hc_model_prompt *prompt, hc_text *out) {
    hc_text_append(out, "%s%sA plan runs for 2 seconds at most, and damage cancels it. ", ABOUT_THE_LINE,
                   ABOUT_THE_PLAN);
    hc_text_append(out, "In a second you turn %d degrees, or move ", HC_PLAN_TURN_SPEED);
    write_speed(prompt->pace.forward, out);
    hc_text_append(out, " cells");
    if (prompt->pace.backward != prompt->pace.forward) {
        hc_text_append(out, " (");
        write_speed(prompt->pace.backward, out);
        hc_text_append(out, " backward)");
    }
    hc_text_append(out, ".%s", prompt->frame.size ? "\nThe picture is your view now, 90 degrees wide." : "");
}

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
static void put_and_empty(hc_text *out, const char *key, hc_text *content) {
    hc_json_put_span(out, key, hc_text_span(content));
    out->failed |= content->failed;
    content->size = 0;
}

static void put_message(hc_text *out, const char *role, hc_text *content) {
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "role", role);
    put_and_empty(out, "content", content);
    hc_json_close(out, "}");
}

static void put_image(const hc_model_prompt *prompt, hc_text *out) {
    bool anthropic = prompt->protocol == HC_MODEL_PROTOCOL_ANTHROPIC;
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "type", anthropic ? "image" : "image_url");
    hc_json_open(out, anthropic ? "source" : "image_url", "{");
    if (anthropic) {
        hc_json_put_text(out, "type", "base64");
        hc_json_put_text(out, "media_type", "image/png");
        hc_json_put_base64(out, "data", prompt->frame);
    } else {
        hc_json_open(out, "url", "\"data:image/png;base64,");
        hc_base64_encode(out, prompt->frame);
        hc_json_close(out, "\"");
    }
    hc_json_close(out, "}}");
}

static void put_message_with_frame(const hc_model_prompt *prompt, hc_text *out, hc_text *content) {
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "role", "user");
    hc_json_open(out, "content", "[");
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "type", "text");
    put_and_empty(out, "text", content);
    hc_json_close(out, "}");
    put_image(prompt, out);
    hc_json_close(out, "]}");
}

/* The oldest line has the brief. Only the newest has the note and the frame. */
static void put_messages(const hc_model_prompt *prompt, hc_text *out) {
    hc_text content = {0};
    hc_json_open(out, "messages", "[");
    if (prompt->protocol == HC_MODEL_PROTOCOL_OPENAI) {
        write_instructions(prompt, &content);
        put_message(out, "system", &content);
    }
    for (int i = 0; i <= prompt->history_count; i++) {
        bool is_past = i < prompt->history_count;
        hc_percept percept = is_past ? prompt->history[i].percept : prompt->percept;
        percept.brief = i ? NULL : prompt->brief;
        if (is_past) *percept.note = '\0';
        hc_percept_write_line(&percept, &content);
        if (!is_past) break;
        put_message(out, "user", &content);
        hc_plan_write_reply(&prompt->history[i].plan, &content);
        put_message(out, "assistant", &content);
    }
    if (*prompt->fault)
        hc_text_append(&content, "\nYour last reply was no plan: %s. Reply with the JSON object alone.",
                       prompt->fault);
    if (prompt->frame.size) put_message_with_frame(prompt, out, &content);
    else put_message(out, "user", &content);
    hc_json_close(out, "]");
    free(content.bytes);
}

static void put_instructions(const hc_model_prompt *prompt, const char *key, hc_text *out) {
    hc_text words = {0};
    write_instructions(prompt, &words);
    put_and_empty(out, key, &words);
    free(words.bytes);
}

/* Programs parse `observation` as four fields, so the whole line has a member of its own. */
static void put_line_members(const hc_model_prompt *prompt, hc_text *out) {
    hc_text readings = {0};
    hc_percept_write_readings(&prompt->percept, &readings);
    put_and_empty(out, "observation", &readings);
    free(readings.bytes);
    hc_percept_write_members(&prompt->percept, "line", out);
    if (*prompt->fault) hc_json_put_text(out, "error", prompt->fault);
    if (!prompt->history_count) put_instructions(prompt, "instructions", out);
    if (prompt->frame.size) hc_json_put_base64(out, "frame", prompt->frame);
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
        put_line_members(prompt, out);
    } else {
        hc_json_put_text(out, "model", prompt->model);
        hc_json_put_number(out, prompt->completion_tokens ? "max_completion_tokens" : "max_tokens",
                           prompt->reply_tokens, 0);
        if (prompt->protocol == HC_MODEL_PROTOCOL_ANTHROPIC) put_instructions(prompt, "system", out);
        put_messages(prompt, out);
        if (!prompt->no_schema) put_schema(prompt->protocol, out);
    }
    hc_json_close(out, "}");
}

double hc_model_prompt_bound(const hc_model_prompt *prompt, size_t body_size) {
    size_t frame_bytes = (prompt->frame.size + 2) / 3 * 4; /* in base64 */
    return (double)(body_size - frame_bytes) + (frame_bytes ? HC_FRAME_TOKENS : 0);
}
