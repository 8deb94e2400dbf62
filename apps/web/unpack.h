/* hullcast.wasm is a small module that holds the game's as an xz stream, and unpacks it. That is a sixth
 * lighter than gzip makes it, and a third of the size on a host that does not compress. */
#ifndef HULLCAST_WEB_UNPACK_H
#define HULLCAST_WEB_UNPACK_H

#include "common.h"

/* Written by pack.cmake. */
extern const uint8_t WEB_PACKED[];
extern const size_t WEB_UNPACKED_SIZE;
extern uint8_t web_unpacked[];

/* The game's module. */
const uint8_t *WEB_EXPORT(web_unpack)(void);
size_t WEB_EXPORT(web_unpacked_size)(void);

#endif
