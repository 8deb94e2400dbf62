/* hullcast.wasm is a small module that holds the game's, packed as coder.h says, and unpacks it. That is
 * three tenths lighter than gzip makes it, and under a third of the size on a host that does not compress. */
#ifndef HULLCAST_WEB_UNPACK_H
#define HULLCAST_WEB_UNPACK_H

#include "common.h"

/* Written by pack.c. */
extern uint8_t web_packed[], web_unpacked[];
extern const uint32_t WEB_UNPACKED_SIZE;

/* The game's module. Call it once. */
const uint8_t *WEB_EXPORT(web_unpack)(void);
size_t WEB_EXPORT(web_unpacked_size)(void);

#endif
