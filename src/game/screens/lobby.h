/* What Hullcast's lobby and a made game's share. */
#ifndef HC_GAME_SCREENS_LOBBY_H
#define HC_GAME_SCREENS_LOBBY_H

#include "game/screens/screen.h"

enum { HC_LOBBY_WIDTH = 304 };

typedef struct hc_lobby_status {
    hc_color color;
    hc_phrase words;
} hc_lobby_status;

/* The host or the player that the lobby is waiting for. It has no words if there is none. */
hc_lobby_status hc_lobby_wait(const hc_screen_context *context);

/* A line of status, with the seats under it, at the top of an area. */
int hc_seats_height(const hc_canvas *canvas);
void hc_draw_seats(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area,
                   hc_lobby_status status);

void hc_add_pilots(hc_page *page, const hc_lobby *lobby);

#endif
