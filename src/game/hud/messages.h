/* The message feed: a few lines near the top of the view, which fade out. */
#ifndef HC_GAME_HUD_MESSAGES_H
#define HC_GAME_HUD_MESSAGES_H

#include "game/hud/note_parts.h"
#include "hullcast/hullcast.h"
#include "net/protocol.h"

enum { HC_MESSAGE_TICKS = 150 };

typedef struct hc_message {
    char text[256];
    hc_color color;
    int ticks_left;
} hc_message;

/* Starts zeroed. */
typedef struct hc_messages {
    hc_message lines[3];       /* newest first */
    hc_message pay_change;     /* shown by the map, apart from the rest */
    const hc_wording *wording; /* or NULL */
    const hc_member *crew;     /* by seat, in co-op; or NULL */
    struct hc_trick_owner {
        hc_vec2 site;
        int player;
    } owners[HC_MAX_LIES]; /* of the latest decoys and spoofs, newest first */
    struct {
        const char *text; /* for the player's place, or NULL */
        int ticks;        /* since the player came there */
        int obeyed_at;    /* the first of those on which the player did as it says, or 0 */
    } hint;
} hc_messages;

void hc_messages_add(hc_messages *messages, hc_color color, const char *format, ...) HC_PRINTF(3);

/* Ages them by a tick, and adds those for the events of the world's last step. */
void hc_messages_tick(hc_messages *messages, const hc_world *world, int player, const hc_hud *hud);

/* As many as there is room for. */
void hc_messages_draw(const hc_messages *messages, const hc_canvas *canvas, hc_space *space);

#endif
