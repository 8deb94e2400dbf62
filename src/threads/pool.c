/* A thread pool with work stealing. Idle threads spin briefly, and then sleep. */
#define _POSIX_C_SOURCE 200809L

#include "hullcast/workers.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"

/* About a tenth of a millisecond: waking a sleeper takes longer than a small batch does. */
enum { SPINS = 4000, CACHE_LINE = 64 };

typedef struct pool pool;

/* Each worker starts on a share of its own, whose memory is likely in its cache, and then helps the others.
 */
typedef struct worker {
    pool *pool;
    pthread_t thread;
    atomic_int next;
    int end;
    char padding[CACHE_LINE]; /* against false sharing */
} worker;

struct pool {
    hc_workers base; /* first, so that a pointer to it is one to the pool */
    pid_t process;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint round, finished; /* the second counts each thread's rounds */
    atomic_int sleepers;
    hc_work *job; /* NULL ends the threads */
    void *context;
    int started;
    worker workers[];
};

static void spin_pause(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

static void await(pool *p, atomic_uint *counter, unsigned value) {
    for (int i = 0; i < SPINS; i++, spin_pause())
        if (*counter == value) return;
    pthread_mutex_lock(&p->lock);
    p->sleepers++;
    while (*counter != value) pthread_cond_wait(&p->changed, &p->lock);
    p->sleepers--;
    pthread_mutex_unlock(&p->lock);
}

static void increment_and_wake(pool *p, atomic_uint *counter) {
    ++*counter;
    if (p->sleepers == 0) return;
    pthread_mutex_lock(&p->lock);
    pthread_cond_broadcast(&p->changed);
    pthread_mutex_unlock(&p->lock);
}

static void work(pool *p, int self) {
    for (int i = 0; i < p->base.count; i++) {
        worker *owner = &p->workers[(self + i) % p->base.count];
        for (int index; (index = owner->next++) < owner->end;) p->job(p->context, index, self);
    }
}

static void *thread_main(void *argument) {
    worker *self = argument;
    pool *p = self->pool;
    for (unsigned round = 1;; round++) {
        await(p, &p->round, round);
        if (!p->job) return NULL;
        work(p, (int)(self - p->workers));
        increment_and_wake(p, &p->finished);
    }
}

static void run(hc_workers *workers, hc_work *job, void *context, int jobs) {
    pool *p = (pool *)workers;
    int count = workers->count;
    if (count == 1 || jobs < 2 || getpid() != p->process) {
        for (int index = 0; index < jobs; index++) job(context, index, 0);
        return;
    }
    p->job = job;
    p->context = context;
    for (int i = 0; i < count; i++) {
        p->workers[i].next = (int)((int64_t)jobs * i / count);
        p->workers[i].end = (int)((int64_t)jobs * (i + 1) / count);
    }
    increment_and_wake(p, &p->round);
    work(p, 0);
    await(p, &p->finished, p->round * (unsigned)(count - 1));
}

/* Signals are for the program's own threads. */
static void start_threads(pool *p) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (p->started = 1; p->started < p->base.count; p->started++) {
        worker *next = &p->workers[p->started];
        next->pool = p;
        if (pthread_create(&next->thread, NULL, thread_main, next) != 0) break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

hc_workers *hc_pool_create(int threads, hc_error *error) {
    if (threads < 1 || threads > HC_MAX_WORKERS) {
        hc_fail(error, HC_ERROR_ARGUMENT, "threads must be from 1 to %d", HC_MAX_WORKERS);
        return NULL;
    }
    pool *p = hc_allocate(1, sizeof *p + (size_t)threads * sizeof *p->workers, error);
    if (!p) return NULL;
    p->base = (hc_workers){threads, run};
    p->process = getpid();
    pthread_mutex_init(&p->lock, NULL);
    pthread_cond_init(&p->changed, NULL);
    start_threads(p);
    if (p->started == threads) return &p->base;
    hc_fail(error, HC_ERROR_SYSTEM, "only %d of %d threads could start", p->started, threads);
    hc_pool_destroy(&p->base);
    return NULL;
}

void hc_pool_destroy(hc_workers *workers) {
    pool *p = (pool *)workers;
    if (p && getpid() == p->process) {
        p->job = NULL;
        increment_and_wake(p, &p->round);
        for (int i = 1; i < p->started; i++) pthread_join(p->workers[i].thread, NULL);
        pthread_cond_destroy(&p->changed);
        pthread_mutex_destroy(&p->lock);
    }
    free(p);
}
