/* Reads lines from standard input. Unlike stdio it can tell when the next read would block, which is when
 * a command that works in batches must flush its answers. */
#ifndef DESKTOP_OS_STDIN_LINES_H
#define DESKTOP_OS_STDIN_LINES_H

#include "base/text.h"

/* Starts zeroed. */
typedef struct line_reader {
    char bytes[1 << 16];
    size_t size;
    hc_span ready; /* whole lines not yet taken */
    int line;      /* the number of the last one taken */
    bool ended;
} line_reader;

/* Blocks for more input. Call it when there is nothing left to take, unless it has `ended`. */
bool lines_wait(line_reader *reader, hc_error *error);

/* The next line that has arrived, with no ending or byte order mark. False if there is none yet. */
bool lines_take(line_reader *reader, hc_span *line);

#endif
