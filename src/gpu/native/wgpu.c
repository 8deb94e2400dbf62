/* hullcast/gpu.h through wgpu-native, whose requests call back before they return. */
#include <stdlib.h>
#include <wgpu.h>

#include "base/text.h"
#include "gpu/feed.h"
#include "hullcast/gpu.h"

static const char SHADER[] = {
#include "cast.wgsl.inc"
};

struct hc_gpu {
    hc_gpu_desc desc;
    hc_feed *feed;
    char name[128], fault[200];
    bool is_software;
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUComputePipeline pipeline;
    WGPUBuffer buffers[HC_BUFFER_COUNT], staging;
    WGPUBindGroup bindings;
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

static bool open_device(hc_gpu *gpu, hc_error *error) {
    /* Probing for OpenGL prints complaints where there is no display. */
    WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                 .backends = WGPUInstanceBackend_Primary};
    gpu->instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    if (gpu->instance)
        wgpuInstanceRequestAdapter(
            gpu->instance,
            &(WGPURequestAdapterOptions){.powerPreference = WGPUPowerPreference_HighPerformance},
            (WGPURequestAdapterCallbackInfo){.callback = on_adapter, .userdata1 = gpu});
    if (!gpu->adapter)
        return hc_fail(error, HC_ERROR_SYSTEM,
                       "there is no GPU cast here: this machine has no adapter for it");
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(gpu->adapter, &info);
    hc_copy_line(gpu->name, sizeof gpu->name, (hc_span){info.device.data, info.device.length});
    gpu->is_software = info.adapterType == WGPUAdapterType_CPU;
    wgpuAdapterInfoFreeMembers(info);
    WGPUDeviceDescriptor device = {.deviceLostCallbackInfo = {.callback = on_loss, .userdata1 = gpu},
                                   .uncapturedErrorCallbackInfo = {.callback = on_error, .userdata1 = gpu}};
    wgpuAdapterRequestDevice(gpu->adapter, &device,
                             (WGPURequestDeviceCallbackInfo){.callback = on_device, .userdata1 = gpu});
    return is_well(gpu, error);
}

static WGPUBuffer make_buffer(const hc_gpu *gpu, hc_buffer like, WGPUBufferUsage usage) {
    return wgpuDeviceCreateBuffer(
        gpu->device, &(WGPUBufferDescriptor){.usage = usage, .size = hc_feed_buffer_size(gpu->feed, like)});
}

static bool make_pipeline(hc_gpu *gpu, hc_error *error) {
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, {SHADER, sizeof SHADER}};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    gpu->pipeline = wgpuDeviceCreateComputePipeline(
        gpu->device,
        &(WGPUComputePipelineDescriptor){.compute = {.module = module, .entryPoint = {"main", 4}}});
    wgpuShaderModuleRelease(module);
    if (!is_well(gpu, error)) return false;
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
    return is_well(gpu, error);
}

hc_gpu *hc_gpu_create(const hc_gpu_desc *desc, hc_error *error) {
    hc_gpu *gpu = hc_allocate(1, sizeof *gpu, error);
    if (!gpu) return NULL;
    if (desc) gpu->desc = *desc;
    gpu->feed = hc_feed_create(gpu->desc.most_bytes, error);
    if (gpu->feed && open_device(gpu, error) && make_pipeline(gpu, error)) return gpu;
    hc_gpu_destroy(gpu);
    return NULL;
}

void hc_gpu_destroy(hc_gpu *gpu) {
    if (!gpu) return;
    if (gpu->bindings) wgpuBindGroupRelease(gpu->bindings);
    for (int i = 0; i < HC_BUFFER_COUNT; i++)
        if (gpu->buffers[i]) wgpuBufferRelease(gpu->buffers[i]);
    if (gpu->staging) wgpuBufferRelease(gpu->staging);
    if (gpu->pipeline) wgpuComputePipelineRelease(gpu->pipeline);
    if (gpu->queue) wgpuQueueRelease(gpu->queue);
    if (gpu->device) wgpuDeviceRelease(gpu->device);
    if (gpu->adapter) wgpuAdapterRelease(gpu->adapter);
    if (gpu->instance) wgpuInstanceRelease(gpu->instance);
    hc_feed_destroy(gpu->feed);
    free(gpu);
}

const char *hc_gpu_name(const hc_gpu *gpu) { return gpu->name; }
bool hc_gpu_is_software(const hc_gpu *gpu) { return gpu->is_software; }
void hc_gpu_load(hc_gpu *gpu, const hc_grid *grid) { hc_feed_load(gpu->feed, grid); }

/* Releases the encoder. */
static void submit(const hc_gpu *gpu, WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    if (!*gpu->fault) wgpuQueueSubmit(gpu->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
}

/* Returns the encoder to go on with. */
static WGPUCommandEncoder end_stage(const hc_gpu *gpu, WGPUCommandEncoder encoder, int stage) {
    if (!gpu->desc.after_stage) return encoder;
    submit(gpu, encoder);
    wgpuDevicePoll(gpu->device, true, NULL);
    gpu->desc.after_stage(gpu->desc.context, stage);
    return wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
}

static void run(hc_gpu *gpu, const hc_dispatch *dispatch) {
    for (hc_buffer i = 0; i < HC_BUFFER_HITS; i++) {
        const hc_upload *upload = &dispatch->uploads[i];
        if (upload->size)
            wgpuQueueWriteBuffer(gpu->queue, gpu->buffers[i], upload->offset, upload->data, upload->size);
    }
    WGPUCommandEncoder encoder = end_stage(gpu, wgpuDeviceCreateCommandEncoder(gpu->device, NULL), 0);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, gpu->pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, gpu->bindings, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, dispatch->workgroups, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    encoder = end_stage(gpu, encoder, 1);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, gpu->buffers[HC_BUFFER_HITS], 0, gpu->staging, 0,
                                         dispatch->hit_bytes);
    submit(gpu, encoder);
    if (*gpu->fault) return;
    wgpuBufferMapAsync(gpu->staging, WGPUMapMode_Read, 0, dispatch->hit_bytes,
                       (WGPUBufferMapCallbackInfo){.callback = on_mapped, .userdata1 = gpu});
    wgpuDevicePoll(gpu->device, true, NULL);
    if (*gpu->fault) return;
    hc_feed_take(gpu->feed, wgpuBufferGetConstMappedRange(gpu->staging, 0, dispatch->hit_bytes));
    wgpuBufferUnmap(gpu->staging);
    if (gpu->desc.after_stage) gpu->desc.after_stage(gpu->desc.context, 2);
}

bool hc_gpu_cast(hc_gpu *gpu, const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                 hc_error *error) {
    if (!hc_feed_begin(gpu->feed, grid, cameras, hits, error)) return false;
    for (const hc_dispatch *dispatch; !*gpu->fault && (dispatch = hc_feed_next(gpu->feed));)
        run(gpu, dispatch);
    return is_well(gpu, error);
}
