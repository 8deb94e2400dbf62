/* The whole library. */
#ifndef HULLCAST_HULLCAST_H
#define HULLCAST_HULLCAST_H

#include "guard.h"
#include "render.h"
#include "world.h"

#endif
