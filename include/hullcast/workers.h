/* Threads for the parts of the library that can use them: a parallel for loop, behind one function pointer.
 * Results never depend on how many threads there are.
 *
 * You own the workers, whether they are a pool from here or your own job system. They must outlive whatever
 * uses them.
 *
 *     hc_workers *pool = hc_pool_create(4, &error);
 *     hc_renderer_use_workers(renderer, pool, &error);
 *     hc_render(renderer, grid, scene, NULL, &(hc_frame){.color = pixels});
 *     hc_renderer_use_workers(renderer, NULL, &error);
 *     hc_pool_destroy(pool);
 */
#ifndef HULLCAST_WORKERS_H
#define HULLCAST_WORKERS_H

#include "base.h"

enum { HC_MAX_WORKERS = 256 };

/* `worker` is from 0 up to the count, and no two jobs run at once with the same one. */
typedef void hc_work(void *context, int index, int worker);

/* Fill one in to use a job system of your own. `run` returns when jobs 0 to `jobs` - 1 are done. */
typedef struct hc_workers {
    int count;
    void (*run)(struct hc_workers *workers, hc_work *job, void *context, int jobs);
} hc_workers;

/* A pool of POSIX threads, of which the caller's is one. One thread at a time may use it. In the child of a
 * fork it still works, on that one thread. The browser build has none. */
HC_API hc_workers *hc_pool_create(int threads, hc_error *error);
HC_API void hc_pool_destroy(hc_workers *workers);

#endif
