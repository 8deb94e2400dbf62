/* How a request is spelled for each kind of server. */
#ifndef HC_AGENTS_MODEL_MODEL_PROTOCOL_H
#define HC_AGENTS_MODEL_MODEL_PROTOCOL_H

#include "agents/model/percept.h"

typedef enum hc_model_protocol {
    HC_MODEL_PROTOCOL_BY_ADDRESS,
    HC_MODEL_PROTOCOL_OPENAI, /* chat completions */
    HC_MODEL_PROTOCOL_ANTHROPIC,
    HC_MODEL_PROTOCOL_LINES, /* a JSON line each way */
} hc_model_protocol;

enum { HC_MOST_EXCHANGES = 12 };

typedef struct hc_exchange {
    hc_percept percept;
    hc_plan plan;
} hc_exchange;

/* All that goes into a request's body. */
typedef struct hc_question {
    hc_model_protocol model_protocol;
    const char *model;
    int reply_tokens;
    bool completion_tokens, no_schema; /* what this server has turned out to need */
    hc_exchange history[HC_MOST_EXCHANGES];
    int remembered;
    hc_percept percept;
    char fault[128]; /* of the last reply to it, or empty */
} hc_question;

/* Settles the question's dialect, and writes the address to post to. */
bool hc_model_protocol_address(hc_question *question, const char *endpoint, hc_text *url, hc_error *error);
/* As "Name: value" lines. `key` may be empty. */
void hc_model_protocol_headers(hc_model_protocol model_protocol, hc_span key, bool from_browser,
                               hc_text *out);
void hc_model_protocol_body(const hc_question *question, hc_text *out);

#endif
