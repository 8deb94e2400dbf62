/* Carries a model's calls: over HTTP, or as lines on standard output and input. */
#ifndef DESKTOP_NET_MODEL_TRANSPORT_H
#define DESKTOP_NET_MODEL_TRANSPORT_H

#include "agents/model/model.h"

typedef struct model_transport model_transport;

/* Fills in the desc's parser. */
model_transport *model_transport_open(hc_model_desc desc, hc_error *error);
void model_transport_close(model_transport *transport);

hc_model *model_transport_model(model_transport *transport);

/* Sends what is due, and reads what has arrived. It waits up to `timeout_ms` milliseconds for a reply. */
void model_transport_poll(model_transport *transport, bool attending, int timeout_ms);

#endif
