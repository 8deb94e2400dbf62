/* How a host tells a guest which level to play: a built-in one by name, one from an archive by number, a
 * made game's by number and checkpoint, and any other as its text and files. */
#ifndef HC_NET_LEVEL_TRANSFER_H
#define HC_NET_LEVEL_TRANSFER_H

#include "base/bytes.h"
#include "engine/level/archive.h"
#include "hullcast/package.h"

/* Of a body. Sounds and music that would pass it are left out. */
enum { HC_MAX_TRANSFER_BYTES = 15 << 20 };

typedef struct hc_level_transfer {
    char name[32];
    uint64_t hash;
    struct {
        int number; /* 0 for a level that is from none */
        uint64_t checksum;
        char title[32];
    } archive;
    int game_level; /* from 1; or 0 */
    /* That level's checkpoint; or else a custom level's text and files, left out for a client that has them.
     */
    hc_span body;
    int sounds_left_out; /* known only to the host */
} hc_level_transfer;

/* A custom level is written into `body`, which must outlive the transfer. For a built-in one it may be NULL.
 */
hc_level_transfer hc_level_transfer_of(const hc_level *level, const char *name, hc_text *body);
hc_level_transfer hc_level_transfer_of_archived(const hc_level *level, const hc_level_archive *archive,
                                                int number);

void hc_put_level_transfer(hc_text *out, const hc_level_transfer *transfer, bool with_body);
hc_level_transfer hc_take_level_transfer(hc_reader *in);

/* Builds the level, and checks its hash. */
hc_level *hc_level_transfer_load(const hc_level_transfer *transfer, const hc_level_archive *archive,
                                 hc_error *error);

/* The same for a made game's, given the body as a string. `package` may be NULL, which fails. */
hc_level *hc_level_transfer_load_in(const hc_level_transfer *transfer, hc_package *package,
                                    const char *checkpoint, hc_error *error);

#endif
