/* wgpu-native has no way to report a device that is lost during a submit, a wait or a release: it calls
 * abort(). This turns that into a failure. */
#ifndef HC_GPU_NATIVE_ABORT_GUARD_H
#define HC_GPU_NATIVE_ABORT_GUARD_H

#include <stdbool.h>

/* Returns false if `work` aborted. It handles SIGABRT while any thread is inside it, and passes on an abort
 * from elsewhere. Calls do not nest. */
bool hc_run_guarded(void (*work)(void *context), void *context);

#endif
