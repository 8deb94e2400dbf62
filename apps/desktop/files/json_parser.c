/* The hc_json_parser interface, on Jansson. */
#include "files/json_parser.h"

#include <jansson.h>

static void *parse(const char *text, size_t size, hc_error *error) {
    json_error_t cause;
    json_t *root = json_loadb(text, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &cause);
    if (!root)
        hc_fail_at(error, HC_ERROR_FORMAT, cause.line > 0 ? cause.line : 0, "not JSON: %s", cause.text);
    return root;
}

static void release(void *root) { json_decref(root); }

static hc_json_type type_of(void *node) {
    static const hc_json_type TYPES[] = {
        [JSON_OBJECT] = HC_JSON_OBJECT,  [JSON_ARRAY] = HC_JSON_ARRAY, [JSON_STRING] = HC_JSON_TEXT,
        [JSON_INTEGER] = HC_JSON_NUMBER, [JSON_REAL] = HC_JSON_NUMBER, [JSON_TRUE] = HC_JSON_FLAG,
        [JSON_FALSE] = HC_JSON_FLAG,     [JSON_NULL] = HC_JSON_MISSING};
    return TYPES[json_typeof((json_t *)node)];
}

static void *member(void *object, const char *key) { return json_object_get(object, key); }
static void *item(void *array, size_t index) { return json_array_get(array, index); }
static size_t count(void *array) { return json_array_size(array); }
static double number(void *node) { return json_number_value(node); }
static const char *text_of(void *node) { return json_string_value(node); }

const hc_json_parser JANSSON_PARSER = {parse, release, type_of, member, item, count, number, text_of};
