/* A SIGABRT handler that jumps back to the guarded call. */
#include "engine/gpu/native/abort_guard.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

/* A signal's handler belongs to the process, so these cannot belong to an hc_gpu. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int guarded_threads;
static struct sigaction program_action;
static _Thread_local sigjmp_buf *volatile recovery;

static void on_abort(int number) {
    if (recovery) siglongjmp(*recovery, 1);
    sigaction(number, &program_action, NULL);
    raise(number);
}

static void begin(void) {
    /* Not blocked while it is handled, so the jump has no mask to restore. */
    struct sigaction ours = {.sa_handler = on_abort, .sa_flags = SA_NODEFER};
    pthread_mutex_lock(&lock);
    if (guarded_threads++ == 0) sigaction(SIGABRT, &ours, &program_action);
    pthread_mutex_unlock(&lock);
}

static void end(void) {
    recovery = NULL;
    pthread_mutex_lock(&lock);
    if (--guarded_threads == 0) sigaction(SIGABRT, &program_action, NULL);
    pthread_mutex_unlock(&lock);
}

bool hc_run_guarded(void (*work)(void *context), void *context) {
    sigjmp_buf here;
    begin();
    if (sigsetjmp(here, 0)) {
        end();
        return false;
    }
    recovery = &here;
    work(context);
    end();
    return true;
}
