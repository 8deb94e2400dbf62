/* Writing JSON. Commas are added as needed. `key` is written with no escaping, and is NULL in an array. */
#ifndef HC_BASE_JSON_OUT_H
#define HC_BASE_JSON_OUT_H

#include "base/text.h"

/* Brackets are text such as "{" or "\n]". */
void hc_json_open(hc_text *out, const char *key, const char *bracket);
void hc_json_close(hc_text *out, const char *bracket);

/* What comes next starts a line. */
void hc_json_break(hc_text *out);

/* What is not UTF-8 becomes U+FFFD, and NULL becomes null. */
void hc_json_put_text(hc_text *out, const char *key, const char *text);
void hc_json_put_span(hc_text *out, const char *key, hc_span text);
void hc_json_put_base64(hc_text *out, const char *key, hc_span bytes);

/* To at most 6 decimals, whatever the locale. What is not finite, or is past 2^53, becomes null. */
void hc_json_put_number(hc_text *out, const char *key, double number, int decimals);

/* As a number where JavaScript can hold it, and otherwise as its digits in a string. */
void hc_json_put_u64(hc_text *out, const char *key, uint64_t number);

/* As 16 hex digits. */
void hc_json_put_hash(hc_text *out, const char *key, uint64_t hash);
void hc_json_put_flag(hc_text *out, const char *key, bool flag);

/* `json` is written as it is. */
void hc_json_put_raw(hc_text *out, const char *key, hc_span json);

#endif
