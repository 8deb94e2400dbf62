/* A Vulkan driver that passes everything on to Mesa's software one, but while the file named by LOSE_GPU_AT
 * exists the device is lost, which the call named by LOSE_GPU_IN is the first to find. The file then grows.
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VK_ERROR_DEVICE_LOST = -4 };

typedef void *lookup(void *owner, const char *name);
static lookup *device_lookup;
static int (*submit)(void *queue, uint32_t count, const void *batches, uint64_t fence);
static int (*await)(void *device, const void *semaphores, uint64_t timeout);
static int lost;

static void *real(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name); }

static int is_lost(const char *call) {
    lost = access(getenv("LOSE_GPU_AT"), F_OK) == 0 && (lost || strcmp(call, getenv("LOSE_GPU_IN")) == 0);
    return lost && truncate(getenv("LOSE_GPU_AT"), 1) == 0;
}

static int failing_submit(void *queue, uint32_t size, const void *batches, uint64_t fence) {
    return is_lost("submit") ? VK_ERROR_DEVICE_LOST : submit(queue, size, batches, fence);
}

static int failing_wait(void *device, const void *semaphores, uint64_t timeout) {
    int result = await(device, semaphores, timeout);
    return is_lost("wait") ? VK_ERROR_DEVICE_LOST : result;
}

static int starts(const char *name, const char *start) { return strncmp(name, start, strlen(start)) == 0; }

static void *look_up_for_device(void *device, const char *name) {
    void *found = device_lookup(device, name);
    if (found && strcmp(name, "vkQueueSubmit") == 0) return submit = found, failing_submit;
    if (found && starts(name, "vkWaitSemaphores")) return await = found, failing_wait;
    return found;
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    void *found = ((lookup *)real(__func__))(instance, name);
    if (found && strcmp(name, "vkGetDeviceProcAddr") == 0) return device_lookup = found, look_up_for_device;
    return found;
}

void *vk_icdGetPhysicalDeviceProcAddr(void *instance, const char *name) {
    return ((lookup *)real(__func__))(instance, name);
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int (*)(uint32_t *))real(__func__))(version);
}
