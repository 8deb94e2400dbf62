/* A one-shot signal handler that records the signal, to raise it later. */
#include "os/interrupt.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t pending;

static void note(int number) { pending = number; }

void interrupt_defer(void) {
    struct sigaction once = {.sa_handler = note, .sa_flags = SA_RESETHAND}, before;
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &once, NULL);
}

bool interrupt_is_pending(void) { return pending != 0; }

void interrupt_deliver(void) {
    if (!pending) return;
    fflush(stdout);
    raise(pending);
}
