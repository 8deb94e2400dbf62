/* Classifies what came back from one call. Nothing else reads a response, and all the text that leaves here
 * is redacted. docs/models.md has the rules. */
#ifndef HC_AGENTS_MODEL_REPLY_H
#define HC_AGENTS_MODEL_REPLY_H

#include "agents/model/plan.h"
#include "agents/model/redaction.h"

enum { HC_MAX_REPLY_BYTES = 1 << 20, HC_CAUSE_SIZE = 400 };

typedef enum hc_reply_kind {
    HC_REPLY_PLAN,
    HC_REPLY_MALFORMED, /* the model's fault: it finished, and gave no plan */
    HC_REPLY_CUT,       /* it ran out of room */
    HC_REPLY_SERVER_ERROR,
} hc_reply_kind;

/* Whether the same request may do better. */
typedef enum hc_retry {
    HC_RETRY_NEVER,
    HC_RETRY_ONCE,
    HC_RETRY_A_FEW_TIMES,
    HC_RETRY_FOR_A_MINUTE,
} hc_retry;

/* What a server may reject in a request. */
enum {
    HC_REJECTS_MAX_TOKENS = 1 << 0, /* by that name */
    HC_REJECTS_SCHEMA = 1 << 1,
    HC_REJECTS_HISTORY = 1 << 2,
    HC_REJECTS_ROOM = 1 << 3,
};

typedef struct hc_reply {
    hc_reply_kind kind;
    hc_plan plan;
    char cause[HC_CAUSE_SIZE];          /* of a malformed reply or an error, as a clause */
    double prompt_tokens, reply_tokens; /* 0 where the server does not say; thinking is reply */
    bool is_free;                       /* it was turned away before the model ran */

    /* Of an error: */
    hc_retry retry;
    double wait; /* the seconds that the server asks for, or negative */
    unsigned rejects;
    int room_offered; /* the largest number in its message that is less than the room, or 0 */
} hc_reply;

typedef struct hc_reply_reader {
    const hc_json_parser *parser;
    const hc_secrets *secrets;
    int room; /* the most tokens that the request allowed the reply */
} hc_reply_reader;

/* `wait` is the seconds that its headers ask for, or negative. */
hc_reply hc_reply_of_response(const hc_reply_reader *reader, int status, double wait, hc_span body);
/* A program's line, which has no server around it. */
hc_reply hc_reply_of_line(const hc_reply_reader *reader, hc_span line);
hc_reply hc_reply_of_lost_connection(const hc_reply_reader *reader, const char *cause);

#endif
