/* Lines from standard input, as they arrive. Unlike stdio, it can tell when the next would have to
 * wait, which is when a program that works in batches must answer. */
#ifndef DESKTOP_CLI_LINES_H
#define DESKTOP_CLI_LINES_H

#include "base/text.h"

/* Starts zeroed. */
typedef struct line_reader {
    char bytes[1 << 16];
    size_t size;
    hc_span ready; /* whole lines not yet taken */
    int line;      /* the number of the last one taken */
    bool ended;
} line_reader;

/* Waits for more input. Call it when there is nothing left to take, unless it has `ended`. */
bool lines_wait(line_reader *reader, hc_error *error);

/* The next line that has arrived, with no ending or byte order mark. False if there is none yet. */
bool lines_take(line_reader *reader, hc_span *line);

#endif
