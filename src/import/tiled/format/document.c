/* Reads and caches documents, within limits, and gets typed fields from them. */
#include "import/tiled/format/document.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES_IN_ALL = 4 * HC_MAX_LEVEL_BYTES, LARGEST_NUMBER = 1000000000 };

bool hc_tiled_path_beside(const char *from, const char *name, hc_tiled_path *path, hc_error *error) {
    const char *slash = strrchr(from, '/');
    int folder = slash && *name != '/' ? (int)(slash - from) + 1 : 0;
    if (snprintf(path->text, sizeof path->text, "%.*s%s", folder, from, name) >= HC_TILED_PATH_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "the path is too long: the limit is %d bytes",
                       HC_TILED_PATH_BYTES - 1);
    for (char *at = path->text + folder; (at = strchr(at, '\\'));) *at = '/'; /* as typed on Windows */
    return true;
}

static bool nests_within(json_t *node, int depth) {
    if (!json_is_array(node) && !json_is_object(node)) return true;
    if (depth == 0) return false;
    for (size_t i = 0; i < json_array_size(node); i++)
        if (!nests_within(json_array_get(node, i), depth - 1)) return false;
    for (void *member = json_object_iter(node); member; member = json_object_iter_next(node, member))
        if (!nests_within(json_object_iter_value(member), depth - 1)) return false;
    return true;
}

static json_t *parse_json(hc_span text, hc_error *error) {
    json_error_t fault;
    json_t *document = json_loadb(text.start, text.size, JSON_DECODE_INT_AS_REAL, &fault);
    if (!document) hc_fail_at(error, HC_ERROR_FORMAT, hc_maxi(fault.line, 1), "broken JSON: %s", fault.text);
    return document;
}

/* The format is found from the content, since a map may name a tileset of either sort with any extension. */
static json_t *parse(hc_span text, hc_error *error) {
    size_t blank = 0;
    while (blank < text.size && (unsigned char)text.start[blank] <= ' ') blank++;
    if (blank == text.size) hc_fail(error, HC_ERROR_FORMAT, "the file is empty");
    else if (memchr(text.start, 0, text.size))
        hc_fail(error, HC_ERROR_FORMAT, "not UTF-8 text, which is what Tiled writes");
    else if (text.start[blank] == '<')
        return hc_tiled_parse_xml((hc_span){text.start + blank, text.size - blank}, error);
    else return parse_json(text, error);
    return NULL;
}

static json_t *read_file(hc_tiled_import *import, const char *path) {
    if (json_object_size(import->documents) == HC_TILED_MAX_FILES || import->bytes_read > MAX_BYTES_IN_ALL) {
        hc_fail(import->error, HC_ERROR_LIMIT, "the map uses too many files: the limit is %d, or %d MB",
                HC_TILED_MAX_FILES, MAX_BYTES_IN_ALL >> 20);
        return NULL;
    }
    size_t size;
    char *bytes = import->host->read(import->host->context, path, HC_MAX_LEVEL_BYTES, &size, import->error);
    if (!bytes) return NULL;
    import->bytes_read += size;
    json_t *document = parse(hc_span_skip_bom((hc_span){bytes, size}), import->error);
    free(bytes);
    if (!document) return NULL;
    if (!import->documents) import->documents = json_object();
    if (json_object_set_new_nocheck(import->documents, path, document) != 0)
        hc_fail(import->error, HC_ERROR_MEMORY, "out of memory");
    else if (!nests_within(document, HC_MAX_JSON_DEPTH))
        hc_fail(import->error, HC_ERROR_LIMIT, "nested too deeply: the limit is %d levels",
                HC_MAX_JSON_DEPTH);
    else return document;
    return NULL;
}

static void name_pictures(const hc_tiled_host *host, const char *from, json_t *node) {
    const char *picture = hc_tiled_string(node, "image");
    hc_tiled_path path;
    if (*picture && hc_tiled_path_beside(from, picture, &path, NULL))
        host->names_picture(host->context, path.text);
    for (size_t i = 0; i < json_array_size(node); i++) name_pictures(host, from, json_array_get(node, i));
    for (void *member = json_object_iter(node); member; member = json_object_iter_next(node, member))
        name_pictures(host, from, json_object_iter_value(member));
}

json_t *hc_tiled_document(hc_tiled_import *import, const char *path, const char *kind) {
    json_t *document = json_object_get(import->documents, path);
    if (!document) {
        document = read_file(import, path);
        if (document && import->host->names_picture) name_pictures(import->host, path, document);
    }
    if (!document) return NULL;
    const char *found = hc_tiled_string(document, "type"); /* old files do not say */
    if (json_is_object(document) && (!*found || hc_span_is(hc_span_of(found), kind))) return document;
    hc_fail(import->error, HC_ERROR_FORMAT, "not a Tiled %s, but '%.*s'", kind,
            HC_TILED_QUOTE(*found ? found : "a list"));
    return NULL;
}

const char *hc_tiled_string(const json_t *node, const char *key) {
    const char *string = json_string_value(json_object_get(node, key));
    return string ? string : "";
}

const char *hc_tiled_class(const json_t *node) {
    const char *class = hc_tiled_string(node, "class");
    return *class ? class : hc_tiled_string(node, "type");
}

bool hc_tiled_number(const json_t *node, const char *key, double *value, hc_error *error) {
    const json_t *number = json_object_get(node, key);
    if (!number) return true;
    if (!json_is_number(number)) return hc_fail(error, HC_ERROR_FORMAT, "%s is not a number", key);
    *value = json_number_value(number);
    return fabs(*value) <= LARGEST_NUMBER ||
           hc_fail(error, HC_ERROR_LIMIT, "%s is too large: the limit is %d", key, LARGEST_NUMBER);
}

bool hc_tiled_integer(const json_t *node, const char *key, int *value, hc_error *error) {
    double number = *value;
    if (!hc_tiled_number(node, key, &number, error)) return false;
    *value = (int)number;
    return *value == number || hc_fail(error, HC_ERROR_FORMAT, "%s is not a whole number", key);
}

double hc_tiled_number_or(const json_t *node, const char *key, double otherwise) {
    const json_t *number = json_object_get(node, key);
    return json_is_number(number) ? fmax(-LARGEST_NUMBER, fmin(json_number_value(number), LARGEST_NUMBER))
                                  : otherwise;
}

bool hc_tiled_list(const json_t *node, const char *key, json_t **list, hc_error *error) {
    *list = json_object_get(node, key);
    return !*list || json_is_array(*list) || hc_fail(error, HC_ERROR_FORMAT, "%s is not a list", key);
}
