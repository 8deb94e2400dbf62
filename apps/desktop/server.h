/* Serves the browser build: the folder `web` beside the executable, on loopback only. */
#ifndef HULLCAST_DESKTOP_SERVER_H
#define HULLCAST_DESKTOP_SERVER_H

#include "hullcast/base.h"

/* Prints the site's address, then serves it until SIGINT or SIGTERM. Port 0 picks a free one. */
bool server_run(int port, hc_error *error);

#endif
