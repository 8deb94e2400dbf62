/* Classifies the response to one call. Nothing else reads a response, and all the text that leaves here is
 * redacted. docs/models.md has the rules. */
#ifndef HC_AGENTS_MODEL_REPLY_H
#define HC_AGENTS_MODEL_REPLY_H

#include "agents/model/plan.h"
#include "agents/model/redaction.h"

enum { HC_MAX_REPLY_BYTES = 1 << 20, HC_CAUSE_SIZE = 400 };

typedef enum hc_reply_kind {
    HC_REPLY_PLAN,
    HC_REPLY_MALFORMED, /* the model's fault: it finished, and gave no plan */
    HC_REPLY_CUT,       /* it reached the token limit */
    HC_REPLY_SERVER_ERROR,
} hc_reply_kind;

/* How persistently the same request is worth retrying. */
typedef enum hc_retry {
    HC_RETRY_NEVER,
    HC_RETRY_ONCE,
    HC_RETRY_A_FEW_TIMES,
    HC_RETRY_FOR_A_MINUTE,
} hc_retry;

/* What a server may reject in a request. */
enum {
    HC_REJECTS_MAX_TOKENS = 1 << 0, /* the parameter's name */
    HC_REJECTS_SCHEMA = 1 << 1,
    HC_REJECTS_HISTORY = 1 << 2,
    HC_REJECTS_TOKEN_LIMIT = 1 << 3, /* its value */
};

typedef struct hc_reply {
    hc_reply_kind kind;
    hc_plan plan;
    char cause[HC_CAUSE_SIZE];          /* of a malformed reply or an error, as a clause */
    double prompt_tokens, reply_tokens; /* 0 if not reported; thinking counts as reply */
    bool is_free;                       /* rejected before the model ran, so not billed */

    /* Of an error: */
    hc_retry retry;
    double wait; /* the seconds that the server asks for, or negative */
    unsigned rejects;
    int token_limit_offered; /* the largest number in its message below our limit, or 0 */
} hc_reply;

typedef struct hc_reply_reader {
    const hc_json_parser *parser;
    const hc_secrets *secrets;
    int token_limit; /* what the request allowed the reply */
} hc_reply_reader;

/* `wait` is the seconds that its headers ask for, or negative. */
hc_reply hc_reply_of_response(const hc_reply_reader *reader, int status, double wait, hc_span body);
/* For the line protocol, where there is no HTTP around the model's words. */
hc_reply hc_reply_of_line(const hc_reply_reader *reader, hc_span line);
hc_reply hc_reply_of_lost_connection(const hc_reply_reader *reader, const char *cause);

#endif
