/* Stands in for NVIDIA's driver, as the libcuda.so.1 that cuda-bindings loads. It is stricter than the real
 * one:
 *
 * - The host cannot read a device address, nor a kernel a host's. Each allocation ends at a page that faults.
 * - Fresh memory is poisoned, and an address is never used twice.
 * - A stream does nothing until something waits for it, and then no more than that needs. No stream waits for
 *   another unless it is told to, and freeing waits for none.
 * - Memory, streams, events and kernels belong to a context, which must be current.
 *
 * STAND_IN_GPUS, STAND_IN_VERSION, STAND_IN_ARCHITECTURE and STAND_IN_MEGABYTES change what it says it has.
 */
#define _GNU_SOURCE
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol.h"

enum {
    SUCCESS = 0,
    INVALID_VALUE = 1,
    OUT_OF_MEMORY = 2,
    NOT_INITIALIZED = 3,
    NO_DEVICE = 100,
    INVALID_DEVICE = 101,
    INVALID_IMAGE = 200,
    INVALID_CONTEXT = 201,
    INVALID_HANDLE = 400,
    NOT_FOUND = 500,
    ILLEGAL_ADDRESS = 700,
};
enum { MOST_GPUS = 2, MOST_STREAMS = 64, MOST_ALLOCATIONS = 4096, MOST_NESTED = 8, HOST = -1 };

/* How far each stream must get. */
typedef struct event {
    int gpu;
    unsigned marks[MOST_STREAMS];
} event;

typedef struct operation {
    struct operation *next;
    enum { COPY, LAUNCH, WAIT } type;
    uintptr_t to, from;
    size_t size;
    void *staged; /* a copy of pageable memory */
    launch_request launch;
    event awaited;
} operation;

typedef struct stream {
    int gpu;
    operation *first, *last;
    unsigned queued, done;
} stream;

typedef struct allocation {
    address_range range;
    int gpu;
} allocation;

typedef struct function {
    int gpu, kernel;
} function;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pid_t process;
static int memory_file, channel, fault; /* a fault is returned from then on */
static char contexts[MOST_GPUS];
static function functions[MOST_GPUS][KERNELS];
static stream streams[MOST_STREAMS] = {{.gpu = 0}, {.gpu = 1}}; /* first, each one's default stream */
static int stream_count = MOST_GPUS, allocation_count;
static allocation allocations[MOST_ALLOCATIONS];
static uintptr_t next_address = DEVICE_BASE + PAGE;
static _Thread_local int current[MOST_NESTED], depth;

static int setting(const char *name, int usual) { return getenv(name) ? atoi(getenv(name)) : usual; }
static int gpu_count(void) { return setting("STAND_IN_GPUS", MOST_GPUS); }
static int gpu(void) { return current[depth - 1]; }

static void unlock(const int *unused) {
    (void)unused;
    pthread_mutex_unlock(&lock);
}

#define REQUIRE(condition, error) \
    if (!(condition)) return error
#define STARTED() \
    REQUIRE(process == getpid(), NOT_INITIALIZED); \
    const int locked __attribute__((cleanup(unlock))) = pthread_mutex_lock(&lock)
#define IN_CONTEXT() \
    STARTED(); \
    REQUIRE(depth, INVALID_CONTEXT); \
    REQUIRE(!fault, fault)

/* Memory. */

static allocation *holding(uintptr_t start, size_t size, int owner) {
    for (allocation *each = allocations; each < allocations + allocation_count; each++)
        if (each->gpu == owner && each->range.start <= start &&
            start + size <= each->range.start + each->range.size)
            return each;
    return NULL;
}

static bool is_on_device(uintptr_t address) { return address - DEVICE_BASE < DEVICE_SPACE; }

static bool transfer(bool is_write, uintptr_t address, void *bytes, size_t size) {
    off_t offset = (off_t)(address - DEVICE_BASE);
    return (is_write ? pwrite(memory_file, bytes, size, offset) : pread(memory_file, bytes, size, offset)) ==
           (ssize_t)size;
}

static int cuMemGetInfo(size_t *unused, size_t *total) {
    IN_CONTEXT();
    *unused = *total = (size_t)setting("STAND_IN_MEGABYTES", 4000) * 1000000;
    for (int i = 0; i < allocation_count; i++)
        if (allocations[i].gpu == gpu())
            *unused -= allocations[i].range.size < *unused ? allocations[i].range.size : *unused;
    return SUCCESS;
}

static int cuMemAlloc(uintptr_t *address, size_t size) {
    size_t unused = 0, total;
    cuMemGetInfo(&unused, &total);
    IN_CONTEXT();
    REQUIRE(size, INVALID_VALUE);
    REQUIRE(size <= unused && allocation_count < MOST_ALLOCATIONS, OUT_OF_MEMORY);
    next_address += (size + PAGE - 1) / PAGE * PAGE;
    *address = (next_address - size) / 256 * 256;
    next_address += PAGE;
    allocations[allocation_count++] = (allocation){{*address, size}, gpu()};
    static char poison[1 << 16];
    memset(poison, POISON, sizeof poison);
    for (size_t done = 0; done < size; done += sizeof poison)
        transfer(true, *address + done, poison, size - done < sizeof poison ? size - done : sizeof poison);
    return SUCCESS;
}

static int cuMemHostAlloc(void **memory, size_t size, unsigned flags) {
    IN_CONTEXT();
    REQUIRE(size && !flags, INVALID_VALUE);
    REQUIRE(allocation_count < MOST_ALLOCATIONS && !posix_memalign(memory, PAGE, size), OUT_OF_MEMORY);
    allocations[allocation_count++] = (allocation){{(uintptr_t)memset(*memory, POISON, size), size}, HOST};
    return SUCCESS;
}

static int release(uintptr_t address, int owner) {
    allocation *found = holding(address, 1, owner);
    REQUIRE(found && found->range.start == address, INVALID_VALUE);
    if (owner != HOST)
        fallocate(memory_file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)(address - DEVICE_BASE),
                  (off_t)found->range.size);
    *found = allocations[--allocation_count];
    return SUCCESS;
}

static int cuMemFree(uintptr_t address) {
    IN_CONTEXT();
    return release(address, gpu());
}

static int cuMemFreeHost(void *memory) {
    IN_CONTEXT();
    REQUIRE(release((uintptr_t)memory, HOST) == SUCCESS, INVALID_VALUE);
    free(memory);
    return SUCCESS;
}

static int cuMemHostRegister(void *memory, size_t size, unsigned flags) {
    IN_CONTEXT();
    REQUIRE(size && !flags && allocation_count < MOST_ALLOCATIONS, INVALID_VALUE);
    allocations[allocation_count++] = (allocation){{(uintptr_t)memory, size}, HOST};
    return SUCCESS;
}

static int cuMemHostUnregister(void *memory) {
    IN_CONTEXT();
    return release((uintptr_t)memory, HOST);
}

/* Streams. */

static bool run_copy(const operation *op, int owner) {
    bool reads_device = is_on_device(op->from), writes_device = is_on_device(op->to);
    if (!op->staged && !holding(op->from, op->size, reads_device ? owner : HOST)) return false;
    if (writes_device && !holding(op->to, op->size, owner)) return false;
    if (!reads_device) return transfer(true, op->to, op->staged ? op->staged : (void *)op->from, op->size);
    if (!writes_device) return transfer(false, op->from, (void *)op->to, op->size);
    void *bytes = malloc(op->size);
    bool copied = transfer(false, op->from, bytes, op->size) && transfer(true, op->to, bytes, op->size);
    free(bytes);
    return copied;
}

static bool run_launch(launch_request request, int owner) {
    static address_range ranges[MOST_ALLOCATIONS];
    for (int i = 0; i < allocation_count; i++)
        if (allocations[i].gpu == owner) ranges[request.range_count++] = allocations[i].range;
    char answer;
    return send(channel, &request, sizeof request, MSG_NOSIGNAL) > 0 &&
           send(channel, ranges, (size_t)request.range_count * sizeof *ranges, MSG_NOSIGNAL) >= 0 &&
           TEMP_FAILURE_RETRY(read(channel, &answer, 1)) == 1;
}

static int await(const event *awaited) {
    for (stream *s = streams; s < streams + stream_count; s++) {
        while (s->done < awaited->marks[s - streams]) {
            operation *op = s->first;
            if (op->type == WAIT) await(&op->awaited);
            else if (!(op->type == COPY ? run_copy(op, s->gpu) : run_launch(op->launch, s->gpu)))
                fault = ILLEGAL_ADDRESS;
            s->first = op->next;
            s->done++;
            free(op->staged);
            free(op);
        }
    }
    return fault;
}

/* One stream's work so far, or with NULL all of a GPU's. */
static event work_of(const stream *only, int owner) {
    event work = {.gpu = owner};
    for (int i = 0; i < stream_count; i++)
        if (only ? only == &streams[i] : streams[i].gpu == owner) work.marks[i] = streams[i].queued;
    return work;
}

static int finish(const stream *only) {
    event work = work_of(only, gpu());
    return await(&work);
}

/* NULL for one that is not the current context's. Handles 0 to 2 are the default streams. */
static stream *stream_of(stream *handle) {
    if ((uintptr_t)handle <= 2) return &streams[gpu()];
    return handle >= streams && handle < streams + stream_count && handle->gpu == gpu() ? handle : NULL;
}

static int enqueue(stream *handle, operation op) {
    stream *s = stream_of(handle);
    REQUIRE(s, INVALID_HANDLE);
    operation *added = memcpy(malloc(sizeof op), &op, sizeof op);
    *(s->first ? &s->last->next : &s->first) = added;
    s->last = added;
    s->queued++;
    return SUCCESS;
}

static int cuStreamCreate(stream **made, unsigned flags) {
    IN_CONTEXT();
    REQUIRE(flags <= 1, INVALID_VALUE);
    REQUIRE(stream_count < MOST_STREAMS, OUT_OF_MEMORY);
    *made = &streams[stream_count++];
    (*made)->gpu = gpu();
    return SUCCESS;
}

static int cuStreamSynchronize(stream *handle) {
    IN_CONTEXT();
    return stream_of(handle) ? finish(stream_of(handle)) : INVALID_HANDLE;
}

static int cuCtxSynchronize(void) {
    IN_CONTEXT();
    return finish(NULL);
}

static int cuMemcpyHtoDAsync(uintptr_t to, const void *from, size_t size, stream *handle) {
    IN_CONTEXT();
    REQUIRE(holding(to, size, gpu()) && !is_on_device((uintptr_t)from), INVALID_VALUE);
    void *staged = holding((uintptr_t)from, 1, HOST) ? NULL : memcpy(malloc(size), from, size);
    return enqueue(handle, (operation){.to = to, .from = (uintptr_t)from, .size = size, .staged = staged});
}

/* Even to pageable memory, for which the real one need not wait either. */
static int cuMemcpyDtoHAsync(void *to, uintptr_t from, size_t size, stream *handle) {
    IN_CONTEXT();
    REQUIRE(holding(from, size, gpu()) && !is_on_device((uintptr_t)to), INVALID_VALUE);
    return enqueue(handle, (operation){.to = (uintptr_t)to, .from = from, .size = size});
}

static int cuMemcpyDtoDAsync(uintptr_t to, uintptr_t from, size_t size, stream *handle) {
    IN_CONTEXT();
    REQUIRE(holding(from, size, gpu()) && holding(to, size, gpu()), INVALID_VALUE);
    return enqueue(handle, (operation){.to = to, .from = from, .size = size});
}

/* Events. */

static int cuEventCreate(event **made, unsigned flags) {
    IN_CONTEXT();
    REQUIRE(flags <= 3, INVALID_VALUE);
    *made = calloc(1, sizeof **made);
    (*made)->gpu = gpu();
    return SUCCESS;
}

static int cuEventDestroy(event *e) {
    IN_CONTEXT();
    free(e);
    return SUCCESS;
}

static int cuEventRecord(event *e, stream *handle) {
    IN_CONTEXT();
    REQUIRE(stream_of(handle) && e->gpu == gpu(), INVALID_HANDLE);
    *e = work_of(stream_of(handle), gpu());
    return SUCCESS;
}

static int cuCtxRecordEvent(const char *context, event *e) {
    STARTED();
    REQUIRE(context == &contexts[e->gpu], INVALID_HANDLE);
    *e = work_of(NULL, e->gpu);
    return SUCCESS;
}

static int cuEventSynchronize(const event *e) {
    IN_CONTEXT();
    return await(e);
}

static int cuStreamWaitEvent(stream *handle, const event *e, unsigned flags) {
    IN_CONTEXT();
    REQUIRE(!flags, INVALID_VALUE);
    return enqueue(handle, (operation){.type = WAIT, .awaited = *e});
}

/* Kernels. The image must be NVRTC's, and what runs is the same source, compiled for the CPU. */

static int cuModuleLoadData(function **module, const char *image) {
    IN_CONTEXT();
    bool is_cubin = !memcmp(image, ELFMAG, SELFMAG) && ((const Elf64_Ehdr *)image)->e_machine == EM_CUDA;
    REQUIRE(is_cubin || strstr(image, ".entry hc_draw("), INVALID_IMAGE);
    *module = functions[gpu()];
    return SUCCESS;
}

static int cuModuleGetFunction(function **found, function *module, const char *name) {
    IN_CONTEXT();
    REQUIRE(!strcmp(name, "hc_draw") || !strcmp(name, "hc_scatter"), NOT_FOUND);
    int kernel = strcmp(name, "hc_draw") ? SCATTER : DRAW;
    *found = &module[kernel];
    **found = (function){gpu(), kernel};
    return SUCCESS;
}

static int cuLaunchKernel(const function *f, unsigned blocks, unsigned blocks_y, unsigned blocks_z,
                          unsigned threads, unsigned threads_y, unsigned threads_z, unsigned shared,
                          stream *handle, void **parameters, void **extra) {
    IN_CONTEXT();
    REQUIRE(f->gpu == gpu(), INVALID_HANDLE);
    REQUIRE(blocks >= 1 && blocks <= INT32_MAX && threads >= 1 && threads <= 1024, INVALID_VALUE);
    REQUIRE(blocks_y * blocks_z * threads_y * threads_z == 1 && !shared && parameters && !extra,
            INVALID_VALUE);
    launch_request launch = {f->kernel, .blocks = blocks, .threads = threads,
                             .list = *(void **)parameters[0]};
    if (f->kernel == DRAW) launch.count = *(unsigned *)parameters[1];
    if (f->kernel == DRAW) launch.tiles = *(unsigned *)parameters[2];
    return enqueue(handle, (operation){.type = LAUNCH, .launch = launch});
}

/* Devices and contexts. */

static bool start_device(void) {
    int ends[2];
    memory_file = memfd_create("device", MFD_CLOEXEC);
    if (ftruncate(memory_file, (off_t)DEVICE_SPACE) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, memory_file, MEMORY_FILE);
    pid_t device; /* it ends when the channel closes */
    int failed =
        posix_spawn(&device, DEVICE_PROGRAM, &actions, NULL, (char *[]){DEVICE_PROGRAM, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    channel = ends[0];
    return !failed;
}

static int cuInit(unsigned flags) {
    REQUIRE(!flags, INVALID_VALUE);
    REQUIRE(gpu_count(), NO_DEVICE);
    if (!process && start_device()) process = getpid();
    STARTED();
    return SUCCESS;
}

static int cuDriverGetVersion(int *version) {
    *version = setting("STAND_IN_VERSION", 13000);
    return SUCCESS;
}

static int cuDeviceGetCount(int *count) {
    STARTED();
    *count = gpu_count();
    return SUCCESS;
}

static int cuDeviceGet(int *device, int index) {
    STARTED();
    REQUIRE(index >= 0 && index < gpu_count(), INVALID_DEVICE);
    *device = index;
    return SUCCESS;
}

static int cuDeviceGetName(char *name, int size, int device) {
    snprintf(name, (size_t)size, "Stand-in %d", device);
    return SUCCESS;
}

static int cuDeviceGetAttribute(int *value, int attribute, int device) {
    enum { CAPABILITY_MAJOR = 75, CAPABILITY_MINOR };
    REQUIRE(device < gpu_count() && (attribute == CAPABILITY_MAJOR || attribute == CAPABILITY_MINOR),
            INVALID_VALUE);
    int architecture = setting("STAND_IN_ARCHITECTURE", 90);
    *value = attribute == CAPABILITY_MAJOR ? architecture / 10 : architecture % 10;
    return SUCCESS;
}

static int cuDevicePrimaryCtxRetain(char **context, int device) {
    STARTED();
    *context = &contexts[device];
    return SUCCESS;
}

static int cuCtxPushCurrent(const char *context) {
    STARTED();
    REQUIRE(context >= contexts && context < contexts + MOST_GPUS && depth < MOST_NESTED, INVALID_CONTEXT);
    current[depth++] = (int)(context - contexts);
    return SUCCESS;
}

static int cuCtxPopCurrent(char **context) {
    REQUIRE(depth, INVALID_CONTEXT);
    *context = &contexts[current[--depth]];
    return SUCCESS;
}

static int cuCtxGetDevice(int *device) {
    IN_CONTEXT();
    *device = gpu();
    return SUCCESS;
}

/* cuda-bindings asks for every function by name. It asks for a later version of two of ours too, which take
 * other parameters. */
int cuGetProcAddress_v2(const char *name, void **found, int version, uint64_t flags, int *status) {
#define NAMED(function) \
    { #function, (void *)function }
    static const struct {
        const char *name;
        void *function;
    } FUNCTIONS[] = {
        NAMED(cuInit),
        NAMED(cuDriverGetVersion),
        NAMED(cuDeviceGetCount),
        NAMED(cuDeviceGet),
        NAMED(cuDeviceGetName),
        NAMED(cuDeviceGetAttribute),
        NAMED(cuDevicePrimaryCtxRetain),
        NAMED(cuCtxPushCurrent),
        NAMED(cuCtxPopCurrent),
        NAMED(cuCtxGetDevice),
        NAMED(cuCtxSynchronize),
        NAMED(cuCtxRecordEvent),
        NAMED(cuMemGetInfo),
        NAMED(cuMemAlloc),
        NAMED(cuMemHostAlloc),
        NAMED(cuMemFree),
        NAMED(cuMemFreeHost),
        NAMED(cuMemHostRegister),
        NAMED(cuMemHostUnregister),
        NAMED(cuMemcpyHtoDAsync),
        NAMED(cuMemcpyDtoHAsync),
        NAMED(cuMemcpyDtoDAsync),
        NAMED(cuStreamCreate),
        NAMED(cuStreamSynchronize),
        NAMED(cuStreamWaitEvent),
        NAMED(cuEventCreate),
        NAMED(cuEventDestroy),
        NAMED(cuEventRecord),
        NAMED(cuEventSynchronize),
        NAMED(cuModuleLoadData),
        NAMED(cuModuleGetFunction),
        NAMED(cuLaunchKernel),
    };
    (void)flags;
    *found = NULL;
    for (size_t i = 0; i < sizeof FUNCTIONS / sizeof *FUNCTIONS; i++)
        if (version < 13000 && !strcmp(name, FUNCTIONS[i].name)) *found = FUNCTIONS[i].function;
    if (status) *status = !*found;
    return SUCCESS;
}
