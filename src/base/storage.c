/* Reading, writing and backing up files through the host's hc_storage. */
#include "base/storage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/assert.h"

enum { MAX_COPIES = 999, USUAL_SIZE = 2048, READ_TRIES = 3 };

void hc_storage_lock(const hc_storage *storage, bool held) {
    if (storage->lock) storage->lock(storage->context, held);
}

hc_stored_file hc_storage_read(const hc_storage *storage, const char *name) {
    if (!storage->load) return (hc_stored_file){0};
    size_t capacity = USUAL_SIZE;
    /* With no lock held, the file can grow between two loads. */
    for (int i = 0; i < READ_TRIES; i++) {
        char *bytes = hc_allocate(capacity, 1, NULL);
        long size = bytes ? storage->load(storage->context, name, bytes, capacity) : HC_STORAGE_UNREADABLE;
        if (size >= 0 && (size_t)size <= capacity) return (hc_stored_file){bytes, .size = (size_t)size};
        free(bytes);
        if (size < 0) return (hc_stored_file){.unreadable = size != HC_STORAGE_MISSING};
        capacity = (size_t)size;
    }
    return (hc_stored_file){.unreadable = true};
}

bool hc_storage_write(const hc_storage *storage, const char *name, hc_span text) {
    return !storage->save || storage->save(storage->context, name, text.start, text.size);
}

int hc_storage_count_copies(const hc_storage *storage, const char *stem) {
    int count = 0;
    for (; storage->load && count < MAX_COPIES; count++) {
        char name[HC_STORAGE_NAME_SIZE], first_byte;
        snprintf(name, sizeof name, "%s-%d", stem, count + 1);
        if (storage->load(storage->context, name, &first_byte, 1) == HC_STORAGE_MISSING) break;
    }
    return count;
}

bool hc_storage_keep_copy(const hc_storage *storage, const char *stem, hc_span text,
                          char copy[HC_STORAGE_NAME_SIZE]) {
    HC_ASSERT(hc_span_of(stem).size + sizeof "-999" <= HC_STORAGE_NAME_SIZE);
    int count = hc_storage_count_copies(storage, stem);
    snprintf(copy, HC_STORAGE_NAME_SIZE, "%s-%d", stem, count + 1);
    return count < MAX_COPIES && hc_storage_write(storage, copy, text);
}

hc_span hc_stored_value(hc_span text, const char *key) {
    hc_span found, value;
    for (hc_span rest = hc_span_skip_bom(text); rest.size;)
        if (hc_span_split(hc_take_line(&rest), ':', &found, &value) && hc_span_is(found, key)) return value;
    return hc_span_of("");
}

uint64_t hc_stored_version(hc_span text) {
    uint64_t version;
    return hc_span_to_u64(hc_stored_value(text, "version"), &version) ? version : 0;
}
