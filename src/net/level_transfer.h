/* A level as a host tells of it: a built-in one by name, a Wolfenstein floor by number, and any other as
 * text. */
#ifndef HC_NET_LEVEL_TRANSFER_H
#define HC_NET_LEVEL_TRANSFER_H

#include "hullcast/wolf3d.h"
#include "replay/format.h"

typedef struct hc_level_transfer {
    char name[32];
    uint64_t hash;
    hc_wolf_source wolf;
    hc_span body; /* a custom level's text and textures. It is left out for a client that has it */
} hc_level_transfer;

/* The body is written into `body`, which must outlive the charter. */
hc_level_transfer hc_level_transfer_of(const hc_level *level, const char *name, hc_wolf_source wolf,
                                       hc_text *body);

void hc_put_level_transfer(hc_text *out, const hc_level_transfer *level_transfer, bool with_body);
hc_level_transfer hc_take_level_transfer(hc_reader *in);

/* Builds it, and checks its hash. `files` may be NULL. */
hc_level *hc_level_transfer_level(const hc_level_transfer *level_transfer, const hc_wolf3d *files,
                                  hc_error *error);

#endif
