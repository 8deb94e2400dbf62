/* A server's lines on standard output. A thread of their own writes them, so that a pipe that nobody reads,
 * or a stopped terminal, holds up nothing else. The latest thousand wait, and a line says how many were
 * skipped. */
#ifndef DESKTOP_OS_ASYNC_LOG_H
#define DESKTOP_OS_ASYNC_LOG_H

#include "base/text.h"

/* From any thread. It adds the newline. */
void news_print(const char *line);

/* Gives what is waiting a second to go out. False if a write has failed. */
bool news_flush(hc_error *error);

#endif
