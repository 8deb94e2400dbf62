/* Hosting from the game's menu. */
#ifndef DESKTOP_WINDOW_COOP_H
#define DESKTOP_WINDOW_COOP_H

#include "net/server.h"

/* `hosted` is where the server is kept while there is one. */
hc_network window_coop_network(server **hosted);

#endif
