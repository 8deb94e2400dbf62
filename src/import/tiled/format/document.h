/* A document is one Tiled file as a tree in the shape of Tiled's JSON. XML is turned into that shape as it
 * is read, so nothing past this point knows which it was. */
#ifndef HC_IMPORT_TILED_FORMAT_DOCUMENT_H
#define HC_IMPORT_TILED_FORMAT_DOCUMENT_H

#include "import/tiled/format/import.h"

enum { HC_TILED_MAX_FILES = 256, HC_TILED_PATH_BYTES = 1024 };

typedef struct hc_tiled_path {
    char text[HC_TILED_PATH_BYTES];
} hc_tiled_path;

/* Resolves `name` relative to the file at `from`. */
bool hc_tiled_path_beside(const char *from, const char *name, hc_tiled_path *path, hc_error *error);

/* `kind` is "map", "tileset" or "template". Each file is read once, and the import owns the result. */
json_t *hc_tiled_document(hc_tiled_import *import, const char *path, const char *kind);

json_t *hc_tiled_parse_xml(hc_span text, hc_error *error);

/* Empty where the node has no such string. */
const char *hc_tiled_string(const json_t *node, const char *key);

/* Tiled 1.9 calls it "class", and the versions before and after it "type". */
const char *hc_tiled_class(const json_t *node);

/* These leave `value` unchanged if the node has no such key. Both refuse a number over a billion. */
bool hc_tiled_number(const json_t *node, const char *key, double *value, hc_error *error);
bool hc_tiled_integer(const json_t *node, const char *key, int *value, hc_error *error);

/* A lenient read: gives `otherwise` if the number is missing or wrong, and clamps it to a billion. */
double hc_tiled_number_or(const json_t *node, const char *key, double otherwise);

/* Gives NULL, which Jansson treats as an empty list, if the node has no such key. */
bool hc_tiled_list(const json_t *node, const char *key, json_t **list, hc_error *error);

#endif
