/* The whole library, except gpu.h, which needs a library of its own.
 *
 * A level is read once and never changes. A world plays it, a tick at a time, from one command for each
 * player. A scene is what a player can see of a world, and a renderer draws it. The caller owns each of
 * these, and destroys them in the reverse of the order in which it made them.
 *
 *     hc_level *level = hc_level_builtin("deck", NULL);
 *     hc_world *world = level ? hc_world_create(&(hc_world_desc){.level = level}, NULL) : NULL;
 *     for (int tick = 0; world && tick < HC_TICK_RATE; tick++)
 *         hc_world_step(world, &(hc_command){.forward = 127});
 *     hc_world_destroy(world);
 *     hc_level_destroy(level);
 */
#ifndef HULLCAST_HULLCAST_H
#define HULLCAST_HULLCAST_H

#include "assets.h"
#include "audio.h"
#include "autopilot.h"
#include "cameras.h"
#include "doom.h"
#include "entity.h"
#include "env.h"
#include "env_pilots.h"
#include "env_worlds.h"
#include "guard.h"
#include "hearing.h"
#include "hide_and_seek.h"
#include "lidar.h"
#include "lies.h"
#include "maps.h"
#include "overlay.h"
#include "package.h"
#include "rays.h"
#include "render.h"
#include "steering.h"
#include "wolf3d.h"
#include "world.h"

#endif
