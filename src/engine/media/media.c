/* The store: a hash table of what has been made, and a cache of the last pictures that were decoded. */
#include "engine/media/media.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum { BUCKETS = 1024, MOST_CACHED_BYTES = 64 << 20 };

typedef struct media_entry {
    struct media_entry *next;
    void *asset;
    const char *file;
    char recipe[]; /* and then the file */
} media_entry;

typedef struct cached_bitmap {
    struct cached_bitmap *older;
    hc_bitmap bitmap;
    char file[];
} cached_bitmap;

struct hc_media {
    atomic_int owners;
    size_t asset_bytes;
    cached_bitmap *newest;
    media_entry *buckets[BUCKETS];
};

hc_media *hc_media_create(hc_error *error) {
    hc_media *media = hc_allocate(1, sizeof *media, error);
    if (media) atomic_init(&media->owners, 1);
    return media;
}

hc_media *hc_media_retain(hc_media *media) {
    atomic_fetch_add(&media->owners, 1);
    return media;
}

static void drop_from(cached_bitmap **link) {
    for (cached_bitmap *each = *link, *older; each; each = older) {
        older = each->older;
        free(each->bitmap.pixels);
        free(each);
    }
    *link = NULL;
}

void hc_media_trim(hc_media *media) { drop_from(&media->newest); }

void hc_media_destroy(hc_media *media) {
    if (!media || atomic_fetch_sub(&media->owners, 1) > 1) return;
    hc_media_trim(media);
    for (int i = 0; i < BUCKETS; i++) {
        for (media_entry *entry = media->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            free(entry->asset);
            free(entry);
        }
    }
    free(media);
}

static size_t bucket_of(const char *recipe, const char *file) {
    return hc_hash_bytes(hc_hash_bytes(0, recipe, strlen(recipe)), file, strlen(file)) % BUCKETS;
}

void *hc_media_find(const hc_media *media, const char *recipe, const char *file) {
    for (const media_entry *entry = media->buckets[bucket_of(recipe, file)]; entry; entry = entry->next)
        if (strcmp(entry->recipe, recipe) == 0 && strcmp(entry->file, file) == 0) return entry->asset;
    return NULL;
}

void *hc_media_reserve(hc_media *media, const char *recipe, const char *file, size_t size, hc_error *error) {
    if (size > HC_MAX_MEDIA_BYTES - media->asset_bytes) {
        hc_fail(error, HC_ERROR_LIMIT, "the pictures and sounds need too much memory: the limit is %d MB",
                HC_MAX_MEDIA_BYTES >> 20);
        return NULL;
    }
    size_t recipe_size = strlen(recipe) + 1, file_size = strlen(file) + 1;
    media_entry *entry = hc_allocate(1, sizeof *entry + recipe_size + file_size, error);
    void *asset = entry ? malloc(size) : NULL;
    if (!asset) {
        hc_fail(error, HC_ERROR_MEMORY, "out of memory");
        free(entry);
        return NULL;
    }
    media_entry **bucket = &media->buckets[bucket_of(recipe, file)];
    entry->next = *bucket;
    entry->asset = asset;
    memcpy(entry->recipe, recipe, recipe_size);
    entry->file = memcpy(entry->recipe + recipe_size, file, file_size);
    *bucket = entry;
    media->asset_bytes += size;
    return asset;
}

void *hc_media_add(hc_media *media, const char *recipe, const char *file, size_t size, hc_error *error) {
    void *asset = hc_media_reserve(media, recipe, file, size, error);
    return asset ? memset(asset, 0, size) : NULL;
}

bool hc_texture_check_size(int width, int height, hc_error *error) {
    return (width >= 1 && height >= 1 && width <= HC_MAX_TEXTURE_SIDE && height <= HC_MAX_TEXTURE_SIDE) ||
           hc_fail(error, HC_ERROR_LIMIT, "the picture is %d x %d, and the limit is %d x %d pixels", width,
                   height, HC_MAX_TEXTURE_SIDE, HC_MAX_TEXTURE_SIDE);
}

static cached_bitmap *decode(const hc_texture_loader *loader, const char *file, hc_error *error) {
    if (!loader->load) {
        hc_fail(error, HC_ERROR_ARGUMENT, "pictures cannot be loaded here");
        return NULL;
    }
    cached_bitmap *made = hc_allocate(1, sizeof *made + strlen(file) + 1, error);
    if (!made) return NULL;
    memcpy(made->file, file, strlen(file) + 1);
    if (!loader->load(loader->context, file, &made->bitmap, error) ||
        !hc_texture_check_size(made->bitmap.width, made->bitmap.height, error))
        drop_from(&made);
    return made;
}

/* The oldest go when there are too many pixels, or too many to search. */
const hc_bitmap *hc_media_bitmap(const hc_texture_loader *loader, const char *file, hc_error *error) {
    enum { MOST_CACHED = 256 };
    hc_media *media = loader->media;
    for (cached_bitmap *each = media->newest; each; each = each->older)
        if (strcmp(each->file, file) == 0) return &each->bitmap;
    cached_bitmap *made = decode(loader, file, error), **link = &media->newest;
    if (!made) return NULL;
    made->older = media->newest;
    media->newest = made;
    size_t bytes = 0;
    for (int count = 0; *link && count < MOST_CACHED && bytes < MOST_CACHED_BYTES; count++) {
        bytes += (size_t)(*link)->bitmap.width * (size_t)(*link)->bitmap.height * sizeof(hc_color);
        link = &(*link)->older;
    }
    drop_from(link);
    return &made->bitmap;
}
