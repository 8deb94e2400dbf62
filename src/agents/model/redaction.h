/* Redacts a key, and any credentials in an endpoint's address, from what a server says. */
#ifndef HC_AGENTS_MODEL_REDACTION_H
#define HC_AGENTS_MODEL_REDACTION_H

#include "base/text.h"

/* Starts zeroed. The owner frees the list's bytes, and checks that it has not `failed`. */
typedef struct hc_secrets {
    hc_text list; /* one to a line */
} hc_secrets;

void hc_secrets_add(hc_secrets *secrets, hc_span secret);
/* Adds a user and password, and whatever looks like a key in the path or the query. */
void hc_secrets_add_url(hc_secrets *secrets, hc_span url);

/* As hc_copy_line(), with *** for each secret: whole or in part, in any letter case, and plain or escaped
 * for JSON, a URL or HTML. Give it the whole text, since a truncated one could end in part of a secret. */
void hc_secrets_copy_line(const hc_secrets *secrets, char *line, size_t capacity, hc_span words);

#endif
