/* The URL, headers and body of a request, in each protocol. */
#ifndef HC_AGENTS_MODEL_PROTOCOL_H
#define HC_AGENTS_MODEL_PROTOCOL_H

#include "agents/model/percept.h"

typedef enum hc_model_protocol {
    HC_MODEL_PROTOCOL_AUTO,   /* inferred from the endpoint */
    HC_MODEL_PROTOCOL_OPENAI, /* chat completions */
    HC_MODEL_PROTOCOL_ANTHROPIC,
    HC_MODEL_PROTOCOL_LINES, /* a JSON line each way */
} hc_model_protocol;

enum { HC_MAX_EXCHANGES = 12 };

/* The most that a frame is counted as. Most servers count under 1,000, but gpt-4o-mini counts this many. */
enum { HC_FRAME_TOKENS = 8500 };

/* Cells a second. */
typedef struct hc_pace {
    float forward, backward;
} hc_pace;

typedef struct hc_model_exchange {
    hc_percept percept;
    hc_plan plan;
} hc_model_exchange;

/* All that goes into a request's body. */
typedef struct hc_model_prompt {
    hc_model_protocol protocol;
    const char *model;
    int reply_tokens;
    bool completion_tokens, no_schema; /* workarounds that this server has turned out to need */
    hc_model_exchange history[HC_MAX_EXCHANGES];
    int history_count;
    hc_percept percept;
    hc_pace pace;
    const char *brief; /* the run's, or NULL; it goes with the oldest line that is kept */
    hc_span frame;     /* a PNG that goes with `percept`, or empty */
    char fault[128];   /* why the last reply was no plan, or empty */
} hc_model_prompt;

/* Writes the URL to post to, and infers the protocol if none was given. */
bool hc_model_protocol_url(hc_model_prompt *prompt, const char *endpoint, hc_text *url, hc_error *error);
/* As "Name: value" lines. `key` may be empty. */
void hc_model_protocol_headers(hc_model_protocol protocol, hc_span key, bool from_browser, hc_text *out);
void hc_model_protocol_body(const hc_model_prompt *prompt, hc_text *out);
/* The most tokens that a server can count in such a body: one for each byte, and HC_FRAME_TOKENS for a frame.
 */
double hc_model_prompt_bound(const hc_model_prompt *prompt, size_t body_size);

#endif
