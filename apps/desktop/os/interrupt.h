/* Lets a long command finish its files when it is told to stop. */
#ifndef DESKTOP_OS_INTERRUPT_H
#define DESKTOP_OS_INTERRUPT_H

#include <stdbool.h>

/* From now on the first SIGINT, SIGTERM or SIGHUP is only noted. */
void interrupt_defer(void);
bool interrupt_is_pending(void);

/* Ends the program by the signal that was noted, if any. */
void interrupt_deliver(void);

#endif
