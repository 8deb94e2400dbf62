/* The monotonic clock. */
#ifndef DESKTOP_OS_CLOCK_H
#define DESKTOP_OS_CLOCK_H

/* Seconds since some fixed moment. */
double clock_seconds(void);

#endif
