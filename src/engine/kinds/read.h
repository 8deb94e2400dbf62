/* `kind` lines into a set of kinds. All the lines are added first, so that one can name a kind that is below
 * it, and finishing reads them in order. An error gives the line at fault. */
#ifndef HC_KINDS_READ_H
#define HC_KINDS_READ_H

#include "engine/kinds/looks.h"

/* It owns the set that it makes, and keeps the lines so that they can be written out again. */
typedef struct hc_kind_lines hc_kind_lines;

/* Starts from a copy of `base`, which must outlive it. */
hc_kind_lines *hc_kind_lines_create(const hc_kinds *base, hc_error *error);
void hc_kind_lines_destroy(hc_kind_lines *lines);

bool hc_kind_lines_add(hc_kind_lines *lines, hc_span name, hc_span definition, int line, hc_error *error);
bool hc_kind_lines_finish(hc_kind_lines *lines, hc_error *error);

/* Once it is finished. */
const hc_kinds *hc_kind_lines_set(const hc_kind_lines *lines);

/* The line that makes or restyles a kind, or 0. */
int hc_kind_lines_where(const hc_kind_lines *lines, int kind);
/* Whether another line starts from it. */
bool hc_kind_lines_is_copied(const hc_kind_lines *lines, int kind);

const hc_looks *hc_kind_lines_looks(const hc_kind_lines *lines);

/* `files` is as for hc_looks_write, or NULL. */
void hc_kind_lines_write(const hc_kind_lines *lines, const char *const *files, hc_text *text);

/* A built-in set's file, which holds only `kind` lines and comments, and may use any role and field. With no
 * base it starts from nothing. */
hc_kind_lines *hc_kind_lines_read_file(const hc_kinds *base, hc_span text, hc_error *error);

#endif
