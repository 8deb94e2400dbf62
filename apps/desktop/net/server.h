/* Serves the browser build, which is the folder `web` beside the program, and with it a co-op host. It runs
 * on a thread of its own. */
#ifndef DESKTOP_NET_SERVER_H
#define DESKTOP_NET_SERVER_H

#include "game/game.h"

enum { SERVER_COOP_PORT = 7777 };

typedef struct server server;

/* Zero picks each default. Nothing that it points to is kept. */
typedef struct server_desc {
    int port; /* default: any free one */
    /* Default: loopback. With an address a host needs a code, and makes one up if it has none. */
    const char *bind;
    hc_host_desc *host; /* default: none; its secret is filled in here */
    const char *site;   /* the folder to serve; default: the browser build */
} server_desc;

/* Prints the link to share. */
server *server_start(const server_desc *given, hc_error *error);
/* Tells any clients that the game is over, and frees the server. */
void server_stop(server *self);

const hc_invitation *server_invitation(const server *self);

/* Serves until a SIGINT or SIGTERM, for a command that does nothing else. */
bool server_run(const server_desc *desc, hc_error *error);

#endif
