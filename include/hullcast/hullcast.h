/* The whole library. */
#ifndef HULLCAST_HULLCAST_H
#define HULLCAST_HULLCAST_H

#include "render.h"
#include "world.h"

#endif
