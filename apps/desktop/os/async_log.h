/* A non-blocking log on standard output, for servers. A thread writes it, so an unread pipe or a stopped
 * terminal delays nothing else. The latest thousand lines are kept, and a line says how many were dropped. */
#ifndef DESKTOP_OS_ASYNC_LOG_H
#define DESKTOP_OS_ASYNC_LOG_H

#include "base/text.h"

/* From any thread. It adds the newline. */
void async_log_print(const char *line);

/* Waits up to a second for the queue to drain. False if a write has failed. */
bool async_log_flush(hc_error *error);

#endif
