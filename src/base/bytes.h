/* Binary encodings: varints, deltas of arrays, and base64. Bytes are written into an hc_text. */
#ifndef HC_BASE_BYTES_H
#define HC_BASE_BYTES_H

#include "base/text.h"

/* LEB128: seven bits a byte, lowest first. */
void hc_put_varint(hc_text *out, uint64_t number);

/* Reading past the end, or a malformed number, gives 0 and sets `failed` for good. */
typedef struct hc_reader {
    hc_span rest;
    bool failed;
} hc_reader;

uint64_t hc_take_varint(hc_reader *in);

/* As a varint. One above `most` fails. */
int hc_take_int(hc_reader *in, int most);

/* Its size, and then its bytes. */
void hc_put_span(hc_text *out, hc_span bytes);
hc_span hc_take_span(hc_reader *in);

/* Delta encoding: writes how `words` differs from the baseline `held`, and brings `held` up to date. Against
 * zeros, that is the whole array. An unchanged array costs one byte. */
void hc_put_changes(hc_text *out, int32_t *held, const int32_t *words, int count);
bool hc_take_changes(hc_reader *in, int32_t *held, int count);

void hc_base64_encode(hc_text *out, hc_span bytes);

/* `bytes` must hold three quarters of the text's size. Padding and white space are skipped. */
bool hc_base64_decode(hc_span text, uint8_t *bytes, size_t *size, hc_error *error);

#endif
