/* Reading JSON through a parser that the host supplies, so that each format is read by the same code
 * everywhere. Asking for what is not there is safe, and gives a missing value. */
#ifndef HC_BASE_JSON_IN_H
#define HC_BASE_JSON_IN_H

#include "base/json/json_host.h"
#include "base/text.h"

typedef struct hc_json {
    const hc_json_parser *parser;
    void *node;
} hc_json;

/* Skips a byte order mark, and refuses text that nests too deeply or is cut off. `node` is NULL on
 * failure. */
hc_json hc_json_parse(const hc_json_parser *parser, hc_span text, hc_error *error);
void hc_json_release(hc_json root);

hc_json_type hc_json_type_of(hc_json value);
hc_json hc_json_get(hc_json object, const char *key);
hc_json hc_json_at(hc_json array, size_t index);
size_t hc_json_count(hc_json array);

/* NaN for anything but a number, and "" for anything but text. */
double hc_json_number(hc_json value);
const char *hc_json_text(hc_json value);

/* False for anything but a whole number in range. */
bool hc_json_whole(hc_json value, int low, int high, int *whole);

/* As hc_json_put_u64 and hc_json_put_hash write them. */
bool hc_json_u64(hc_json value, uint64_t *number);
bool hc_json_hash(hc_json value, uint64_t *hash);

#endif
