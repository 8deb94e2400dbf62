/* The parser that a host supplies, for json_in.h. */
#ifndef HC_BASE_JSON_HOST_H
#define HC_BASE_JSON_HOST_H

#include "hullcast/base.h"

typedef enum hc_json_type {
    HC_JSON_MISSING, /* or null */
    HC_JSON_FLAG,
    HC_JSON_NUMBER,
    HC_JSON_TEXT,
    HC_JSON_ARRAY,
    HC_JSON_OBJECT,
} hc_json_type;

/* A node is any pointer but NULL. It and its text last until its root is released. Each getter is called
 * only on a node of its own type. */
typedef struct hc_json_parser {
    void *(*parse)(const char *text, size_t size, hc_error *error);
    void (*release)(void *root);
    hc_json_type (*type)(void *node);
    void *(*member)(void *object, const char *key);
    void *(*item)(void *array, size_t index);
    size_t (*count)(void *array);
    double (*number)(void *number);
    const char *(*text)(void *text); /* UTF-8, terminated */
} hc_json_parser;

#endif
