/* A recording in a desktop window. */
#ifndef DESKTOP_WINDOW_REPLAY_H
#define DESKTOP_WINDOW_REPLAY_H

#include "game/game.h"
#include "game/viewers/replay_viewer.h"

/* Until the user closes it. A width of 0 picks a size that suits the desktop. */
bool window_replay(hc_replay_viewer *viewer, int width, int height, hc_error *error);

#endif
