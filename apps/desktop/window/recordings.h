/* The game's recordings on the desktop: those that the player saves, and with --record, every run. */
#ifndef DESKTOP_WINDOW_RECORDINGS_H
#define DESKTOP_WINDOW_RECORDINGS_H

#include "files/recording_writer.h"
#include "game/game.h"

/* Starts zeroed, except for the first two. */
typedef struct window_recordings {
    const char *folder;    /* of the settings, or NULL */
    recording_names names; /* whose first is NULL without --record */
    recording_writer writer;
    bool is_writing, failed;
} window_recordings;

hc_archive window_recordings_archive(window_recordings *recordings);

/* Once a frame. */
void window_recordings_update(window_recordings *recordings, hc_game *game);

#endif
