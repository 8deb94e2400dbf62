/* Carries a model's calls: over HTTP, or as lines on standard output and input. */
#ifndef DESKTOP_SWITCHBOARD_H
#define DESKTOP_SWITCHBOARD_H

#include "drive/model.h"

typedef struct switchboard switchboard;

/* Fills in the desc's parser. */
switchboard *switchboard_open(hc_model_desc desc, hc_error *error);
void switchboard_close(switchboard *board);

hc_model *switchboard_model(switchboard *board);

/* Sends what is due, and takes what has come. It waits for a reply for `patience` milliseconds at most.
 */
void switchboard_work(switchboard *board, bool attending, int patience);

#endif
