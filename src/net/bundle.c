/* A bundle is a count, and then two spans for each file: its name with a terminator, and its bytes. */
#include "net/bundle.h"

#include <stdlib.h>
#include <string.h>

static bool fail_too_large(hc_error *error) {
    return hc_fail(error, HC_ERROR_LIMIT, "the game is too large to send to guests: the limit is %d MB",
                   HC_MAX_BUNDLE_BYTES >> 20);
}

static bool put_file(hc_text *out, const hc_package *package, const hc_package_file *file,
                     hc_bundle_reader *read, hc_error *error) {
    hc_error cause;
    size_t size;
    char *bytes = read(hc_package_context(package), file, &size, &cause);
    if (!bytes) return hc_fail(error, cause.status, "%.100s: %s", file->name, cause.message);
    hc_put_span(out, (hc_span){file->name, strlen(file->name) + 1});
    hc_put_span(out, (hc_span){bytes, size});
    free(bytes);
    return out->size <= HC_MAX_BUNDLE_BYTES || fail_too_large(error);
}

hc_bundle *hc_bundle_make(const hc_package *package, hc_bundle_reader *read, hc_error *error) {
    uint64_t total = 0;
    int count = 0;
    for (const hc_package_file *file; (file = hc_package_file_at(package, count)); count++)
        total += file->size;
    bool is_whole = total <= HC_MAX_BUNDLE_BYTES || fail_too_large(error);
    hc_text out = {0};
    hc_put_varint(&out, (uint64_t)count);
    for (int i = 0; is_whole && i < count; i++)
        is_whole = put_file(&out, package, hc_package_file_at(package, i), read, error);
    if (is_whole) return hc_bundle_take(&out, error);
    free(out.bytes);
    return NULL;
}

static int compare_files(const void *a, const void *b) {
    return strcmp(((const hc_bundle_file *)a)->name, ((const hc_bundle_file *)b)->name);
}

static bool fail_damaged(hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "the list of its files is damaged");
}

static bool take_file(hc_reader *in, hc_bundle_file *file, hc_error *error) {
    char clean[HC_PACKAGE_PATH_SIZE];
    hc_span name = hc_take_span(in);
    *file = (hc_bundle_file){name.start, hc_take_span(in)};
    if (in->failed || !name.size || memchr(name.start, 0, name.size) != name.start + name.size - 1)
        return fail_damaged(error);
    if (!hc_package_path(NULL, file->name, clean, error)) return false;
    return file->bytes.size <= HC_MAX_MEDIA_FILE ||
           hc_fail(error, HC_ERROR_LIMIT, "%.100s is too large: the limit is %d MB", clean,
                   HC_MAX_MEDIA_FILE >> 20);
}

static bool take_files(hc_reader *in, hc_bundle *bundle, hc_error *error) {
    for (int i = 0; i < bundle->count; i++)
        if (!take_file(in, &bundle->files[i], error)) return false;
    qsort(bundle->files, (size_t)bundle->count, sizeof *bundle->files, compare_files);
    for (int i = 1; i < bundle->count; i++)
        in->failed |= !compare_files(&bundle->files[i - 1], &bundle->files[i]);
    return (!in->failed && !in->rest.size) || fail_damaged(error);
}

hc_bundle *hc_bundle_take(hc_text *text, hc_error *error) {
    size_t size = text->size;
    char *bytes = hc_text_finish(text, error);
    *text = (hc_text){0};
    if (!bytes) return NULL;
    hc_reader in = {.rest = {bytes, size}};
    int count = hc_take_int(&in, HC_MAX_PACKAGE_ENTRIES);
    hc_bundle *bundle = hc_allocate(1, sizeof *bundle + (size_t)count * sizeof *bundle->files, error);
    if (bundle) *bundle = (hc_bundle){{bytes, size}, count};
    if (bundle && take_files(&in, bundle, error)) return bundle;
    free(bundle);
    free(bytes);
    return NULL;
}

void hc_bundle_destroy(hc_bundle *bundle) {
    if (bundle) free((char *)bundle->bytes.start);
    free(bundle);
}

typedef struct bundle_source {
    hc_bundle *bundle;
    hc_decoders decoders;
} bundle_source;

/* A package asks only for a listed name. */
static hc_span bytes_of(const bundle_source *source, const char *name) {
    const hc_bundle *bundle = source->bundle;
    const hc_bundle_file *file = bsearch(&(hc_bundle_file){.name = name}, bundle->files,
                                         (size_t)bundle->count, sizeof *file, compare_files);
    return file ? file->bytes : hc_span_of("");
}

static bool read_text(void *context, const char *name, char **bytes, size_t *size, hc_error *error) {
    hc_span file = bytes_of(context, name);
    *size = file.size;
    *bytes = hc_allocate(file.size + 1, 1, error);
    return *bytes && memcpy(*bytes, file.start, file.size);
}

static bool load_picture(void *context, const char *name, hc_bitmap *bitmap, hc_error *error) {
    hc_span file = bytes_of(context, name);
    return ((bundle_source *)context)->decoders.picture(file.start, file.size, bitmap, error);
}

static bool load_sound(void *context, const char *name, hc_pcm *pcm, hc_error *error) {
    hc_span file = bytes_of(context, name);
    return ((bundle_source *)context)->decoders.sound(file.start, file.size, pcm, error);
}

static bool read_music(void *context, const char *name, void **bytes, size_t *size, hc_error *error) {
    hc_span file = bytes_of(context, name);
    char *copy = NULL;
    bool is_read = ((bundle_source *)context)->decoders.check_music(file.start, file.size, error) &&
                   read_text(context, name, &copy, size, error);
    *bytes = copy;
    return is_read;
}

static void close_source(void *context) {
    hc_bundle_destroy(((bundle_source *)context)->bundle);
    free(context);
}

hc_package *hc_bundle_open(hc_bundle *bundle, const hc_decoders *decoders, hc_error *error) {
    hc_package_entry *entries = hc_allocate((size_t)bundle->count, sizeof *entries, error);
    bundle_source *source = entries ? hc_allocate(1, sizeof *source, error) : NULL;
    hc_package *package = NULL;
    if (source) {
        *source = (bundle_source){bundle, *decoders};
        for (int i = 0; i < bundle->count; i++)
            entries[i] = (hc_package_entry){bundle->files[i].name, bundle->files[i].bytes.size};
        package = hc_package_open(
            &(hc_package_source){entries, bundle->count, source, read_text,
                                 .loader = {source, load_picture, load_sound, read_music, NULL},
                                 .close = close_source},
            error);
    } else {
        hc_bundle_destroy(bundle);
    }
    free(entries);
    return package;
}

bool hc_bundle_check_game(hc_package *package, hc_error *error) {
    if (hc_package_check(package)) return true;
    const hc_package_fault *fault = hc_package_first_error(package);
    if (!fault) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    if (!fault->error.line)
        return hc_fail(error, fault->error.status, "%.100s: %s", fault->file, fault->error.message);
    return hc_fail(error, fault->error.status, "%.100s:%d: %s", fault->file, fault->error.line,
                   fault->error.message);
}
