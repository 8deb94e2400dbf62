#include "fuzz.h"
#include "import/tiled/tiled.h"

/* Every file is the input. */
static char *read_file(void *context, const char *path, size_t limit, size_t *size, hc_error *error) {
    const hc_span *input = context;
    (void)path, (void)limit;
    *size = input->size;
    return memcpy(hc_allocate(input->size + 1, 1, error), input->start, input->size);
}

static void ignore(void *context, const char *message) { (void)context, (void)message; }

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_tiled_host host = {.context = &(hc_span){bytes, size}, .read = read_file, .warn = ignore};
    fuzz_level(hc_tiled_load(size && *bytes == '<' ? "map.tmx" : "map.tmj", &host, &(hc_error){0}));
    return 0;
}
