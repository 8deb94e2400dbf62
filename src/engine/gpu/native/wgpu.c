/* hullcast/gpu.h through wgpu-native, whose requests call back before they return. */
#include <stdlib.h>
#include <wgpu.h>

#include "base/text.h"
#include "engine/gpu/dispatch.h"
#include "engine/gpu/native/abort_guard.h"
#include "hullcast/gpu.h"

static const char SHADER[] = {
#include "cast.wgsl.inc"
};

struct hc_gpu {
    hc_gpu_desc desc;
    hc_dispatcher *dispatcher;
    char name[128], fault[200];
    bool is_software;
    bool has_aborted; /* wgpu-native may then hold its locks, so nothing of it is touched again */
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUComputePipeline pipeline;
    WGPUBuffer buffers[HC_BUFFER_COUNT], staging;
    WGPUBindGroup bindings;
    const hc_dispatch *dispatch; /* under way */
    WGPUCommandEncoder encoder;
};

static void note_fault(hc_gpu *gpu, WGPUStringView message) {
    hc_span words = message.data && message.length ? (hc_span){message.data, message.length}
                                                   : hc_span_of("the device was lost");
    if (!*gpu->fault) hc_copy_line(gpu->fault, sizeof gpu->fault, words);
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message,
                       void *gpu, void *unused) {
    (void)status, (void)message, (void)unused;
    ((hc_gpu *)gpu)->adapter = adapter;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void *gpu,
                      void *unused) {
    (void)unused;
    ((hc_gpu *)gpu)->device = device;
    if (status != WGPURequestDeviceStatus_Success) note_fault(gpu, message);
}

static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message, void *gpu,
                    void *unused) {
    (void)device, (void)reason, (void)unused;
    note_fault(gpu, message);
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message, void *gpu,
                     void *unused) {
    (void)device, (void)type, (void)unused;
    note_fault(gpu, message);
}

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *gpu, void *unused) {
    (void)unused;
    if (status != WGPUMapAsyncStatus_Success) note_fault(gpu, message);
}

static bool is_well(const hc_gpu *gpu, hc_error *error) {
    return !*gpu->fault || hc_fail(error, HC_ERROR_SYSTEM, "the GPU failed: %s", gpu->fault);
}

/* Every call into wgpu-native goes through here. Returns whether all is still well. */
static bool attempt(hc_gpu *gpu, void (*work)(void *gpu)) {
    gpu->has_aborted = gpu->has_aborted || !hc_run_guarded(work, gpu);
    if (gpu->has_aborted) note_fault(gpu, (WGPUStringView){0});
    return !*gpu->fault;
}

static void open_device(void *context) {
    hc_gpu *gpu = context;
    /* Probing for OpenGL prints complaints where there is no display. */
    WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                 .backends = WGPUInstanceBackend_Primary};
    gpu->instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    if (gpu->instance)
        wgpuInstanceRequestAdapter(
            gpu->instance,
            &(WGPURequestAdapterOptions){.powerPreference = WGPUPowerPreference_HighPerformance},
            (WGPURequestAdapterCallbackInfo){.callback = on_adapter, .userdata1 = gpu});
    if (!gpu->adapter) return;
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(gpu->adapter, &info);
    hc_copy_line(gpu->name, sizeof gpu->name, (hc_span){info.device.data, info.device.length});
    gpu->is_software = info.adapterType == WGPUAdapterType_CPU;
    wgpuAdapterInfoFreeMembers(info);
    WGPUDeviceDescriptor device = {.deviceLostCallbackInfo = {.callback = on_loss, .userdata1 = gpu},
                                   .uncapturedErrorCallbackInfo = {.callback = on_error, .userdata1 = gpu}};
    wgpuAdapterRequestDevice(gpu->adapter, &device,
                             (WGPURequestDeviceCallbackInfo){.callback = on_device, .userdata1 = gpu});
}

static WGPUBuffer make_buffer(const hc_gpu *gpu, hc_buffer like, WGPUBufferUsage usage) {
    return wgpuDeviceCreateBuffer(
        gpu->device,
        &(WGPUBufferDescriptor){.usage = usage, .size = hc_dispatcher_buffer_size(gpu->dispatcher, like)});
}

static void make_pipeline(void *context) {
    hc_gpu *gpu = context;
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, {SHADER, sizeof SHADER}};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    gpu->pipeline = wgpuDeviceCreateComputePipeline(
        gpu->device,
        &(WGPUComputePipelineDescriptor){.compute = {.module = module, .entryPoint = {"main", 4}}});
    wgpuShaderModuleRelease(module);
    if (*gpu->fault) return;
    WGPUBindGroupEntry entries[HC_BUFFER_COUNT];
    for (hc_buffer i = 0; i < HC_BUFFER_COUNT; i++) {
        gpu->buffers[i] =
            make_buffer(gpu, i,
                        (i == HC_BUFFER_BATCH ? WGPUBufferUsage_Uniform : WGPUBufferUsage_Storage) |
                            (i == HC_BUFFER_HITS ? WGPUBufferUsage_CopySrc : WGPUBufferUsage_CopyDst));
        entries[i] = (WGPUBindGroupEntry){.binding = i, .buffer = gpu->buffers[i], .size = WGPU_WHOLE_SIZE};
    }
    gpu->staging = make_buffer(gpu, HC_BUFFER_HITS, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst);
    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(gpu->pipeline, 0);
    gpu->bindings = wgpuDeviceCreateBindGroup(
        gpu->device,
        &(WGPUBindGroupDescriptor){.layout = layout, .entryCount = HC_BUFFER_COUNT, .entries = entries});
    wgpuBindGroupLayoutRelease(layout);
}

static bool start(hc_gpu *gpu, hc_error *error) {
    if (attempt(gpu, open_device) && !gpu->adapter)
        return hc_fail(error, HC_ERROR_SYSTEM,
                       "there is no GPU cast here: this machine has no adapter for it");
    if (!*gpu->fault) attempt(gpu, make_pipeline);
    return is_well(gpu, error);
}

hc_gpu *hc_gpu_create(const hc_gpu_desc *desc, hc_error *error) {
    hc_gpu *gpu = hc_allocate(1, sizeof *gpu, error);
    if (!gpu) return NULL;
    if (desc) gpu->desc = *desc;
    gpu->dispatcher = hc_dispatcher_create(gpu->desc.most_bytes, error);
    if (gpu->dispatcher && start(gpu, error)) return gpu;
    hc_gpu_destroy(gpu);
    return NULL;
}

static void release(void *context) {
    hc_gpu *gpu = context;
    if (gpu->encoder) wgpuCommandEncoderRelease(gpu->encoder);
    if (gpu->bindings) wgpuBindGroupRelease(gpu->bindings);
    for (int i = 0; i < HC_BUFFER_COUNT; i++)
        if (gpu->buffers[i]) wgpuBufferRelease(gpu->buffers[i]);
    if (gpu->staging) wgpuBufferRelease(gpu->staging);
    if (gpu->pipeline) wgpuComputePipelineRelease(gpu->pipeline);
    if (gpu->queue) wgpuQueueRelease(gpu->queue);
    if (gpu->device) wgpuDeviceRelease(gpu->device);
    if (gpu->adapter) wgpuAdapterRelease(gpu->adapter);
    if (gpu->instance) wgpuInstanceRelease(gpu->instance);
}

void hc_gpu_destroy(hc_gpu *gpu) {
    if (!gpu) return;
    attempt(gpu, release);
    hc_dispatcher_destroy(gpu->dispatcher);
    free(gpu);
}

const char *hc_gpu_name(const hc_gpu *gpu) { return gpu->name; }
bool hc_gpu_is_software(const hc_gpu *gpu) { return gpu->is_software; }
void hc_gpu_load(hc_gpu *gpu, const hc_grid *grid) { hc_dispatcher_load(gpu->dispatcher, grid); }

static void submit(hc_gpu *gpu) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(gpu->encoder, NULL);
    if (!*gpu->fault) wgpuQueueSubmit(gpu->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(gpu->encoder);
    gpu->encoder = NULL;
}

static void end_stage(hc_gpu *gpu) {
    if (!gpu->desc.after_stage) return;
    submit(gpu);
    if (*gpu->fault) return;
    wgpuDevicePoll(gpu->device, true, NULL);
    gpu->encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
}

static void upload(void *context) {
    hc_gpu *gpu = context;
    for (hc_buffer i = 0; i < HC_BUFFER_HITS; i++) {
        const hc_upload *part = &gpu->dispatch->uploads[i];
        if (part->size)
            wgpuQueueWriteBuffer(gpu->queue, gpu->buffers[i], part->offset, part->data, part->size);
    }
    gpu->encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    end_stage(gpu);
}

static void compute(void *context) {
    hc_gpu *gpu = context;
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(gpu->encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, gpu->pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, gpu->bindings, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, gpu->dispatch->workgroups, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    end_stage(gpu);
}

static void read_back(void *context) {
    hc_gpu *gpu = context;
    uint32_t size = gpu->dispatch->hit_bytes;
    wgpuCommandEncoderCopyBufferToBuffer(gpu->encoder, gpu->buffers[HC_BUFFER_HITS], 0, gpu->staging, 0,
                                         size);
    submit(gpu);
    if (*gpu->fault) return;
    wgpuBufferMapAsync(gpu->staging, WGPUMapMode_Read, 0, size,
                       (WGPUBufferMapCallbackInfo){.callback = on_mapped, .userdata1 = gpu});
    wgpuDevicePoll(gpu->device, true, NULL);
    if (*gpu->fault) return;
    hc_dispatcher_take(gpu->dispatcher, wgpuBufferGetConstMappedRange(gpu->staging, 0, size));
    wgpuBufferUnmap(gpu->staging);
}

bool hc_gpu_cast(hc_gpu *gpu, const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                 hc_error *error) {
    static void (*const STAGES[])(void *) = {upload, compute, read_back};
    if (!is_well(gpu, error) || !hc_dispatcher_begin(gpu->dispatcher, grid, cameras, hits, error))
        return false;
    while (!*gpu->fault && (gpu->dispatch = hc_dispatcher_next(gpu->dispatcher)))
        for (int stage = 0; stage < HC_COUNT(STAGES) && attempt(gpu, STAGES[stage]); stage++)
            if (gpu->desc.after_stage) gpu->desc.after_stage(gpu->desc.context, stage);
    return is_well(gpu, error);
}
