/* The whole library. */
#ifndef HULLCAST_HULLCAST_H
#define HULLCAST_HULLCAST_H

#include "autopilot.h"
#include "cameras.h"
#include "doom.h"
#include "env.h"
#include "guard.h"
#include "rays.h"
#include "render.h"
#include "wolf3d.h"
#include "world.h"

#endif
