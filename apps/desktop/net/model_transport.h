/* Carries a model's calls: over HTTP, or as lines on standard output and input. */
#ifndef DESKTOP_NET_MODEL_TRANSPORT_H
#define DESKTOP_NET_MODEL_TRANSPORT_H

#include "agents/model/model.h"

typedef struct model_transport model_transport;

/* Fills in the desc's parser. */
model_transport *model_transport_open(hc_model_desc desc, hc_error *error);
void model_transport_close(model_transport *board);

hc_model *model_transport_model(model_transport *board);

/* Sends what is due, and takes what has come. It waits for a reply for `patience` milliseconds at most.
 */
void model_transport_work(model_transport *board, bool attending, int patience);

#endif
