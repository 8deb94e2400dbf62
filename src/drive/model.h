/* A conversation with a language model, and its guard rails. It does no networking and reads no clock: a host
 * polls it for requests, and hands it the replies. docs/models.md has the rules. */
#ifndef HC_DRIVE_MODEL_H
#define HC_DRIVE_MODEL_H

#include "drive/dialect.h"

enum { HC_MAX_REPLY_BYTES = 1 << 20 };

/* Each may be infinity. Seconds are of real time. */
typedef struct hc_caps {
    double calls, tokens, seconds, call_seconds;
} hc_caps;

#define HC_USUAL_CAPS ((hc_caps){200, 500000, 1800, 30})

/* The text is copied. */
typedef struct hc_model_desc {
    const hc_json_parser *parser;
    hc_dialect dialect;
    const char *endpoint, *name, *key; /* none is needed for lines; the key may be NULL */
    hc_caps caps;
    bool from_browser;
    uint64_t seed; /* of the waits between retries */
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
void hc_model_lose(hc_model *model, const char *cause);

typedef struct hc_account {
    char name[128];
    int calls, invalid_replies;
    double prompt_tokens, reply_tokens; /* as the server counts them */
    char fallback[256];                 /* why the wall follower has taken over for good, or empty */
} hc_account;

const hc_account *hc_model_account(const hc_model *model);
void hc_account_write_members(const hc_account *account, hc_text *out);

#endif
