/* The game in a desktop window, with SDL for input, time, video, sound and the place for its files. */
#ifndef DESKTOP_WINDOW_WINDOW_H
#define DESKTOP_WINDOW_WINDOW_H

#include "game/game.h"
#include "net/model_transport.h"
#include "window/level_watch.h"

/* Whether there is a desktop to open a window on. */
bool window_has_display(void);

/* Each may be zero. */
typedef struct window_extras {
    level_watch *watch;
    model_transport *transport; /* of the desc's model */
    const char *record;
    int width, height;
    const char *code; /* for the host that the desc joins */
    hc_bitmap icon;   /* whose pixels window_play frees */
} window_extras;

/* A made game's `icon`, or zeros. */
hc_bitmap window_icon_of(game_source *game);

/* Plays until the user quits. Fills in the desc's sample_rate, can_quit, entropy, storage, archive and
 * network, and owns its level or package even on failure. */
bool window_play(hc_game_desc desc, const window_extras *extras, hc_error *error);

#endif
