/* A made game as a host sends it: the files that it names, as they are stored, in one run of bytes. The host
 * and its guests all open the game from those bytes. */
#ifndef HC_NET_BUNDLE_H
#define HC_NET_BUNDLE_H

#include "base/bytes.h"
#include "package/package.h"

enum { HC_MAX_BUNDLE_BYTES = 128 << 20 };

typedef struct hc_bundle_file {
    const char *name;
    hc_span bytes;
} hc_bundle_file;

typedef struct hc_bundle {
    hc_span bytes;
    int count;
    hc_bundle_file files[]; /* sorted by name, and pointing into `bytes` */
} hc_bundle;

/* Gives a file's bytes from malloc(), given the context of the package's source. */
typedef char *hc_bundle_reader(void *context, const hc_package_file *file, size_t *size, hc_error *error);

/* One that is past the limit is refused before any file is read. */
hc_bundle *hc_bundle_make(const hc_package *package, hc_bundle_reader *read, hc_error *error);
/* From bytes that are not trusted. It takes them from `text`, even if it fails. */
hc_bundle *hc_bundle_take(hc_text *text, hc_error *error);
void hc_bundle_destroy(hc_bundle *bundle);

/* What a platform does with a file's bytes. Each holds the limits of hullcast/level.h. */
typedef struct hc_decoders {
    bool (*picture)(const void *bytes, size_t size, hc_bitmap *bitmap, hc_error *error);
    bool (*sound)(const void *bytes, size_t size, hc_pcm *pcm, hc_error *error);
    bool (*check_music)(const void *bytes, size_t size, hc_error *error);
} hc_decoders;

/* The package owns the bundle, which is destroyed if this fails. */
hc_package *hc_bundle_open(hc_bundle *bundle, const hc_decoders *decoders, hc_error *error);

/* As hc_package_check, with the first error and its place in one message. */
bool hc_bundle_check_game(hc_package *package, hc_error *error);

#endif
