/* Defers Ctrl-C, so that a long command can finish its files. */
#ifndef DESKTOP_OS_INTERRUPT_H
#define DESKTOP_OS_INTERRUPT_H

#include <stdbool.h>

/* From now on the first SIGINT, SIGTERM or SIGHUP is only recorded. */
void interrupt_defer(void);
bool interrupt_is_pending(void);

/* Raises the recorded signal, if any, which ends the program. */
void interrupt_deliver(void);

#endif
