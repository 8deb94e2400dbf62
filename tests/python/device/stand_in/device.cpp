// Stands in for a GPU: runs the kernel's own source, in a process that has none of the host's memory.
// A warp's threads are coroutines, which take turns from one __syncwarp to the next, last first.
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "protocol.h"

static struct {
    unsigned x;
} threadIdx, blockIdx;
static void __syncwarp();

#define __global__
#define __noinline__
#define __launch_bounds__(...)
#define __shared__ static __attribute__((section("shared_memory")))
#include "kernel.cu"

extern char __start_shared_memory[], __stop_shared_memory[];

static launch_request request;
static ucontext_t scheduler, lanes[HC_WARP];
static int finished;

static void __syncwarp() { swapcontext(&lanes[threadIdx.x % HC_WARP], &scheduler); }

static void run_lane() {
    hc_draw((const hc_cuda_frame *const *)request.list, request.count, request.tiles);
    finished++;
}

static void run_warp(unsigned first) {
    static char stacks[HC_WARP][1 << 16];
    for (int i = 0; i < HC_WARP; i++) {
        getcontext(&lanes[i]);
        lanes[i].uc_stack = {stacks[i], 0, sizeof *stacks};
        lanes[i].uc_link = &scheduler;
        makecontext(&lanes[i], run_lane, 0);
    }
    for (finished = 0; finished < HC_WARP;) {
        if (finished) abort(); // some wait for others that have gone
        for (unsigned i = HC_WARP; i--;) {
            threadIdx.x = first + i;
            swapcontext(&scheduler, &lanes[i]);
        }
    }
}

static void run_block() {
    memset(__start_shared_memory, POISON, __stop_shared_memory - __start_shared_memory);
    if (request.kernel == SCATTER) {
        for (threadIdx.x = 0; threadIdx.x < request.threads; threadIdx.x++)
            hc_scatter((const hc_cuda_copy *)request.list);
        return;
    }
    if (request.threads > DRAW_THREADS || request.threads % HC_WARP) abort();
    for (unsigned first = 0; first < request.threads; first += HC_WARP) run_warp(first);
}

int main() {
    void *base = (void *)DEVICE_BASE;
    if (mmap(base, DEVICE_SPACE, PROT_NONE, MAP_SHARED | MAP_NORESERVE, MEMORY_FILE, 0) != base) return 1;
    while (fread(&request, sizeof request, 1, stdin)) {
        mprotect(base, DEVICE_SPACE, PROT_NONE);
        address_range range;
        for (int i = 0; i < request.range_count && fread(&range, sizeof range, 1, stdin); i++)
            mprotect((void *)(range.start / PAGE * PAGE), range.start % PAGE + range.size, PROT_READ | PROT_WRITE);
        for (blockIdx.x = request.blocks; blockIdx.x--;) run_block();
        putchar(0);
        fflush(stdout);
    }
}
