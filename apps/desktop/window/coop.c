/* Starts and stops the server for the game's menu. */
#include "window/coop.h"

#include <SDL.h>

#include "games/game_source.h"

static bool start_hosting(void *context, hc_host_desc *host, bool beyond_loopback, hc_invitation *invitation,
                          hc_error *error) {
    server **hosted = context;
    host->game.read = game_read_file;
    host->game.decoders = &GAME_DECODERS;
    server_desc desc = {SERVER_COOP_PORT, beyond_loopback ? "0.0.0.0" : NULL, .host = host};
    *hosted = server_start(&desc, NULL);
    desc.port = 0;
    if (!*hosted) *hosted = server_start(&desc, error);
    if (!*hosted) return false;
    *invitation = *server_invitation(*hosted);
    return true;
}

static void stop_hosting(void *context) {
    server **hosted = context;
    server_stop(*hosted);
    *hosted = NULL;
}

static void copy(const char *text) { SDL_SetClipboardText(text); }

hc_network window_coop_network(server **hosted) {
    return (hc_network){hosted, start_hosting, stop_hosting, copy};
}
