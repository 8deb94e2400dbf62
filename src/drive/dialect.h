/* How a request is spelled for each kind of server. */
#ifndef HC_DRIVE_DIALECT_H
#define HC_DRIVE_DIALECT_H

#include "drive/percept.h"

typedef enum hc_dialect {
    HC_DIALECT_BY_ADDRESS,
    HC_DIALECT_OPENAI, /* chat completions */
    HC_DIALECT_ANTHROPIC,
    HC_DIALECT_LINES, /* a JSON line each way */
} hc_dialect;

enum { HC_MOST_EXCHANGES = 12 };

typedef struct hc_exchange {
    hc_percept percept;
    hc_plan plan;
} hc_exchange;

/* All that goes into a request's body. */
typedef struct hc_question {
    hc_dialect dialect;
    const char *model;
    int reply_tokens;
    bool completion_tokens, no_schema; /* what this server has turned out to need */
    hc_exchange history[HC_MOST_EXCHANGES];
    int remembered;
    hc_percept percept;
    char fault[128]; /* of the last reply to it, or empty */
} hc_question;

/* Settles the question's dialect, and writes the address to post to. */
bool hc_dialect_address(hc_question *question, const char *endpoint, hc_text *url, hc_error *error);
/* As "Name: value" lines. `key` may be empty. */
void hc_dialect_headers(hc_dialect dialect, hc_span key, bool from_browser, hc_text *out);
void hc_dialect_body(const hc_question *question, hc_text *out);

#endif
