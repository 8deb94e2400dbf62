/* A conversation with a language model, and its guard rails. It does no networking and reads no clock: a host
 * polls it for requests, and hands it the replies. docs/models.md has the rules. */
#ifndef HC_AGENTS_MODEL_MODEL_H
#define HC_AGENTS_MODEL_MODEL_H

#include "agents/model/model_protocol.h"
#include "agents/model/reply.h"

/* Each but the last may be infinity. Seconds are of real time. */
typedef struct hc_caps {
    double calls, tokens, seconds;
    double call_seconds; /* 0 lets it grow with the room for a reply */
    int reply_tokens;    /* that room; 0 starts small, and gives more when a reply is cut */
} hc_caps;

#define HC_USUAL_CAPS ((hc_caps){200, 500000, 1800, 0, 0})

/* The text is copied. */
typedef struct hc_model_desc {
    const hc_json_parser *parser;
    hc_model_protocol model_protocol;
    const char *endpoint, *name, *key; /* none is needed for lines; the key may be NULL */
    hc_caps caps;
    bool from_browser;
    uint64_t seed;    /* of the waits between retries */
    bool no_fallback; /* once the model has stopped, no more plans come, and the host should end the run */
} hc_model_desc;

typedef struct hc_model hc_model;

hc_model *hc_model_create(const hc_model_desc *desc, hc_error *error);
void hc_model_destroy(hc_model *model);

/* For the planner. A new run forgets the history, and not what has been spent. */
void hc_model_begin_run(hc_model *model);
void hc_model_ask(hc_model *model, const hc_percept *percept);
/* False until the reply is in. */
bool hc_model_take_plan(hc_model *model, hc_plan *plan);

/* For the host. */
typedef struct hc_request {
    const char *url, *headers, *body; /* the headers are lines, and hold the key */
} hc_request;

/* Lets real time pass, and returns a request to send now, or NULL. While nobody is `attending` it sends none.
 */
const hc_request *hc_model_poll(hc_model *model, double seconds, bool attending);
/* Once this is false, drop any request that is still under way. */
bool hc_model_is_calling(const hc_model *model);

/* `wait` is the seconds that the server asked for, or negative. Stop reading a body once it is past the
 * limit. */
void hc_model_receive(hc_model *model, int status, double wait, const char *body, size_t size);
/* The call failed with no response. */
void hc_model_lose(hc_model *model, const char *cause);

enum { HC_STOP_SIZE = HC_CAUSE_SIZE + 100 };

typedef struct hc_account {
    char name[128];
    int calls;
    int invalid_replies, cut_replies, server_errors; /* a call counts as one of these at most */
    double prompt_tokens, reply_tokens;              /* as the server counts them */
    char last_error[HC_CAUSE_SIZE];                  /* the server's latest, or empty */
    bool retrying;                                   /* after that one */
    /* Why the model has stopped for good, or empty: the first if the wall follower takes over, and otherwise
     * the second. */
    char fallback[HC_STOP_SIZE], stopped[HC_STOP_SIZE];
} hc_account;

const hc_account *hc_model_account(const hc_model *model);
void hc_account_write_members(const hc_account *account, hc_text *out);

#endif
