/* A reply as JSON, for a journal. It has been redacted, and reads back as the same reply. */
#ifndef HC_AGENTS_MODEL_REPLY_JSON_H
#define HC_AGENTS_MODEL_REPLY_JSON_H

#include "agents/model/reply.h"

/* Leaves out whether and when to try again, which holds only at the time. */
void hc_reply_write_members(const hc_reply *reply, hc_text *out);
bool hc_reply_read(hc_json object, hc_reply *reply, hc_error *error);

#endif
