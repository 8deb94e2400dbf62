/* Zips files that are in memory, on libzip. */
#include "files/games/zip_writer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "base/text.h"

/* 1 January 1980 as MS-DOS writes it: the earliest date that a zip can hold. */
enum { FIXED_DATE = 1 << 5 | 1 };

static bool is_compressed_already(const char *name) {
    const char *dot = strrchr(name, '.');
    hc_span ending = hc_span_of(dot ? dot : "");
    return hc_span_is(ending, ".zip") || hc_span_is(ending, ".ogg");
}

static bool add(zip_t *zip, const hc_named_bytes *file) {
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t added = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_int32_t method = is_compressed_already(file->name) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    return zip_set_file_compression(zip, index, method, 0) == 0 &&
           zip_file_set_dostime(zip, index, 0, FIXED_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644u) << 16) == 0;
}

static char *read_back(zip_source_t *target, size_t *size, hc_error *error) {
    zip_stat_t status;
    char *bytes = NULL;
    if (zip_source_stat(target, &status) == 0 && zip_source_open(target) == 0) {
        *size = (size_t)status.size;
        bytes = malloc(*size);
        if (bytes) zip_source_read(target, bytes, *size);
        zip_source_close(target);
    }
    if (!bytes) hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    return bytes;
}

char *hc_zip_write(const hc_named_bytes *files, int count, size_t *size, hc_error *error) {
    zip_source_t *target = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = target ? zip_open_from_source(target, ZIP_TRUNCATE, NULL) : NULL;
    if (zip) zip_source_keep(target);
    bool written = zip != NULL;
    for (int i = 0; written && i < count; i++) written = add(zip, &files[i]);
    written = written && zip_close(zip) == 0;
    if (!written)
        hc_fail(error, HC_ERROR_SYSTEM, "cannot make the zip: %s", zip ? zip_strerror(zip) : "out of memory");
    if (!written && zip) zip_discard(zip);
    char *bytes = written ? read_back(target, size, error) : NULL;
    zip_source_free(target);
    return bytes;
}
