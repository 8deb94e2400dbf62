/* A level as a host tells of it: a built-in one by name, a Wolfenstein floor by number, and any other as
 * text. */
#ifndef HC_NET_CHARTER_H
#define HC_NET_CHARTER_H

#include "hullcast/wolf3d.h"
#include "record/format.h"

typedef struct hc_charter {
    char name[32];
    uint64_t hash;
    hc_wolf_source wolf;
    hc_span body; /* a custom level's text and textures. It is left out for a client that has it */
} hc_charter;

/* The body is written into `body`, which must outlive the charter. */
hc_charter hc_charter_of(const hc_level *level, const char *name, hc_wolf_source wolf, hc_text *body);

void hc_put_charter(hc_text *out, const hc_charter *charter, bool with_body);
hc_charter hc_take_charter(hc_reader *in);

/* Builds it, and checks its hash. `files` may be NULL. */
hc_level *hc_charter_level(const hc_charter *charter, const hc_wolf3d *files, hc_error *error);

#endif
