/* A conversation with a language model, with its retries and spending caps. It is a state machine that
 * does no networking and reads no clock: a host polls it for requests, and hands it the responses.
 * docs/models.md has the rules. */
#ifndef HC_AGENTS_MODEL_MODEL_H
#define HC_AGENTS_MODEL_MODEL_H

#include "agents/model/protocol.h"
#include "agents/model/reply.h"

/* Limits on one model's use. The first three may be infinity. Seconds are of real time. */
typedef struct hc_model_caps {
    double calls, tokens, seconds;
    double call_seconds; /* a call's timeout; 0 lets it grow with reply_tokens */
    int reply_tokens;    /* max_tokens; 0 starts small, and grows when a reply is cut off */
} hc_model_caps;

#define HC_DEFAULT_MODEL_CAPS ((hc_model_caps){200, 500000, 1800, 0, 0})

/* The text is copied. */
typedef struct hc_model_desc {
    const hc_json_parser *parser;
    hc_model_protocol protocol;
    const char *endpoint, *name, *key; /* the line protocol needs none; the key may be NULL */
    hc_model_caps caps;
    bool from_browser;
    uint64_t seed;    /* for the jitter in backoff */
    bool no_fallback; /* when the model stops, the host ends the run: no wall follower */
    bool patient;     /* it is asked again after any number of invalid replies, or ones cut at the limit */
    /* Turns vision on. It appends a PNG of the frame, and returns false if it cannot. NULL is off. */
    bool (*encode_png)(const hc_bitmap *frame, hc_text *png);
} hc_model_desc;

typedef struct hc_model hc_model;

hc_model *hc_model_create(const hc_model_desc *desc, hc_error *error);
void hc_model_destroy(hc_model *model);

/* For the planner. A new run forgets the history, but not what has been spent. */
void hc_model_begin_run(hc_model *model, hc_pace pace);
void hc_model_ask(hc_model *model, const hc_percept *percept);
/* With vision, after each hc_model_ask. */
void hc_model_show(hc_model *model, const hc_bitmap *frame);
/* False until the reply is in. */
bool hc_model_take_plan(hc_model *model, hc_plan *plan);

/* For the host. */
typedef struct hc_model_request {
    const char *url, *headers, *body; /* the headers are lines, and hold the key */
    double tokens, seconds;           /* the most that it can cost, and its timeout */
} hc_model_request;

/* Advances real time, and returns a request to send now, or NULL. With `attending` false, as in a paused
 * window, no time passes and nothing is sent. */
const hc_model_request *hc_model_poll(hc_model *model, double seconds, bool attending);
/* Once this is false, drop any request that is still under way. */
bool hc_model_is_calling(const hc_model *model);

/* `wait` is the server's Retry-After in seconds, or negative. A host may stop reading a body once it is
 * over HC_MAX_REPLY_BYTES. */
void hc_model_receive(hc_model *model, int status, double wait, const char *body, size_t size);
/* The call failed with no response. */
void hc_model_connection_lost(hc_model *model, const char *cause);

/* For a journal: the latest reply as a JSON object, with the tokens that it was `charged`. */
void hc_model_write_last_reply(const hc_model *model, hc_text *out);
/* Answers the call that is under way with such an object. An old error of the server's still changes the
 * request as it did then, but neither delays nor stops the model. */
bool hc_model_replay(hc_model *model, hc_span json, hc_error *error);

enum { HC_STOP_SIZE = HC_CAUSE_SIZE + 100 };

/* What the conversation has cost, and what has gone wrong. */
typedef struct hc_model_stats {
    char name[128];
    bool vision;
    int calls;
    int invalid_replies, cut_replies, server_errors; /* a call counts as one of these at most */
    double prompt_tokens, reply_tokens;              /* as the server counts them */
    char last_error[HC_CAUSE_SIZE];                  /* the server's latest, or empty */
    bool retrying;                                   /* after last_error */
    /* Why the model has stopped for good, or empty. It is in `fallback` if the wall follower takes over,
     * and otherwise in `stopped`. */
    char fallback[HC_STOP_SIZE], stopped[HC_STOP_SIZE];
} hc_model_stats;

const hc_model_stats *hc_model_stats_of(const hc_model *model);
void hc_model_stats_write_members(const hc_model_stats *stats, hc_text *out);

#endif
