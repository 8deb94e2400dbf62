#include "unpack.h"

#include "coder.h"

const uint8_t *web_unpack(void) {
    web_code_module(web_unpacked, WEB_UNPACKED_SIZE, web_packed, false);
    return web_unpacked;
}

size_t web_unpacked_size(void) { return WEB_UNPACKED_SIZE; }
