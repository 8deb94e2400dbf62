/* Compresses a WebAssembly module by arithmetic coding. Each bit is predicted by logistic regression on a few
 * contexts, which in code are the instructions before it. Packing and unpacking are one walk over the module,
 * in integers, so the two agree on any machine. It reads only what the build has made, and so trusts it. */
#ifndef HULLCAST_WEB_CODER_H
#define HULLCAST_WEB_CODER_H

#include <stdbool.h>
#include <stdint.h>

/* Writes `packed` from `module`, or the other way round, and returns the size of `packed`. `size` is the
 * module's. The model is static and never reset, so a program may call this once. */
uint32_t web_code_module(uint8_t *module, uint32_t size, uint8_t *packed, bool is_packing);

#endif
