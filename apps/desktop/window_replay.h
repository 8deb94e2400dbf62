/* A recording in a desktop window. */
#ifndef HULLCAST_DESKTOP_WINDOW_REPLAY_H
#define HULLCAST_DESKTOP_WINDOW_REPLAY_H

#include "game/theater.h"

/* Until the user closes it. A width of 0 picks a size that suits the desktop. */
bool window_replay(hc_theater *theater, int width, int height, hc_error *error);

#endif
