/* The stored file that holds a player's secret. */
#include "net/secret.h"

#include <stdio.h>
#include <stdlib.h>

enum { VERSION = 1 };

static const char FILE_NAME[] = "seat";

uint64_t hc_secret_load(const hc_storage *storage, uint64_t fresh) {
    hc_storage_lock(storage, true);
    hc_stored_file file = hc_storage_read(storage, FILE_NAME);
    uint64_t secret;
    if (!hc_span_to_u64(hc_stored_value(hc_stored_span(file), "secret"), &secret)) {
        char text[64];
        secret = fresh;
        snprintf(text, sizeof text, "version: %d\nsecret: %llu\n", VERSION, (unsigned long long)secret);
        if (!file.unreadable && hc_stored_version(hc_stored_span(file)) <= VERSION)
            hc_storage_write(storage, FILE_NAME, hc_span_of(text));
    }
    hc_storage_lock(storage, false);
    free(file.bytes);
    return secret;
}
