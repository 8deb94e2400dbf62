/* Strings: hc_span is a view, with helpers for parsing UTF-8, and hc_text is a growable buffer. */
#ifndef HC_BASE_TEXT_H
#define HC_BASE_TEXT_H

#include <stdarg.h>

#include "base/error.h"
#include "base/unicode.h"

/* A view of bytes that it does not own; not terminated. Print one with "%.*s" and HC_SPAN_ARGS. */
typedef struct hc_span {
    const char *start;
    size_t size;
} hc_span;

/* Cut to a length that suits a message. */
#define HC_SPAN_ARGS(span) (int)hc_span_clip(span, 40).size, (span).start

enum { HC_BAD_CODEPOINT = 0xFFFD };

hc_span hc_span_of(const char *string);
hc_span hc_span_trim(hc_span span);
hc_span hc_span_trim_end(hc_span span);
hc_span hc_span_skip_bom(hc_span span);

/* At most `size` bytes, and whole characters only, each with its accents. */
hc_span hc_span_clip(hc_span span, size_t size);

/* What follows a path's last slash. */
const char *hc_base_name(const char *path);

/* Equal, ignoring ASCII case: for keywords. */
bool hc_span_is(hc_span span, const char *word);
/* Equal, ignoring case, how accents are composed, and invisible characters: for what people type. */
bool hc_span_same_letters(hc_span a, hc_span b);

/* Each takes its piece off the front of `rest`. */
hc_span hc_take_line(hc_span *rest);           /* ends at LF, CRLF or CR */
hc_span hc_take_word(hc_span *rest);           /* empty when only spaces are left */
uint32_t hc_take_codepoint(hc_span *rest);     /* HC_BAD_CODEPOINT, and one byte, if it is not UTF-8 */
hc_character hc_take_character(hc_span *rest); /* a code point, and the marks after it */

/* Cuts at the first `separator` and trims both parts. False if there is none. */
bool hc_span_split(hc_span span, char separator, hc_span *before, hc_span *after);
bool hc_span_split_at(hc_span span, const char *separator, hc_span *before, hc_span *after);

/* Untrusted text, made safe to show on one line: controls become spaces, what is not UTF-8 becomes
 * '?', and as many whole characters as fit are terminated. */
void hc_copy_line(char *line, size_t capacity, hc_span words);

/* As snprintf, but what does not fit is cut off between code points. */
void hc_format(char *text, size_t capacity, const char *format, ...) HC_PRINTF(3);
void hc_vformat(char *text, size_t capacity, const char *format, va_list values)
    __attribute__((format(printf, 3, 0)));

/* Plain decimals such as -1.25, whatever the locale. False unless the whole span is the number. */
bool hc_span_to_float(hc_span span, float *value);
bool hc_span_to_u64(hc_span span, uint64_t *value);

/* Starts zeroed. After a failed allocation, appends do nothing and hc_text_finish reports it. */
typedef struct hc_text {
    char *bytes;
    size_t size, capacity;
    bool failed;
} hc_text;

void hc_text_append(hc_text *text, const char *format, ...) HC_PRINTF(2);
void hc_text_append_bytes(hc_text *text, const void *bytes, size_t size);

/* Makes it `size` bytes longer, and returns those for the caller to fill in, or NULL. */
char *hc_text_extend(hc_text *text, size_t size);
void hc_text_append_codepoint(hc_text *text, uint32_t codepoint);

/* Whether bytes open with the mark of UTF-16, and such bytes as UTF-8. With no mark, the first character is
 * taken to be ASCII. */
bool hc_span_has_utf16_mark(hc_span bytes);
void hc_text_append_utf16(hc_text *text, hc_span bytes);

/* With up to four decimals and a point, whatever the locale. */
void hc_text_append_decimal(hc_text *text, float value);

/* What it holds so far. */
static inline hc_span hc_text_span(const hc_text *text) { return (hc_span){text->bytes, text->size}; }

/* The terminated string, which the caller frees, or NULL. */
char *hc_text_finish(hc_text *text, hc_error *error);

#endif
