/* Reads an error from a model's server, in the shapes that the common servers and gateways give it. */
#ifndef HC_AGENTS_MODEL_SERVER_ERROR_H
#define HC_AGENTS_MODEL_SERVER_ERROR_H

#include "base/json/json_in.h"

typedef struct hc_server_error {
    int status;      /* the HTTP status; of a 200, the one that its error stands for */
    double wait;     /* the seconds that it asks for, or negative */
    hc_text message; /* for people, and not yet redacted */
    hc_text codes;   /* its types, codes and the parameter at fault, in no order */
} hc_server_error;

/* Whether a body carries an error, which some do with status 200. */
bool hc_server_error_is_in(hc_json body);

/* `body` is `text` parsed, and may be missing. */
hc_server_error hc_server_error_read(int status, hc_json body, hc_span text);
void hc_server_error_release(hc_server_error *error);

/* Whether the text contains any of `phrases`, which are separated by |, in any letter case. */
bool hc_mentions_any(hc_span text, const char *phrases);

#endif
