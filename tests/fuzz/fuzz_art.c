/* The input is a packed picture or sound, and also a level whose every file is made from its name. */
#include "engine/media/packing.h"
#include "fuzz.h"

static bool load_picture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)context;
    int width = 1 + (unsigned char)file[0] % 64, height = 1 + (unsigned char)file[1] % 64;
    *bitmap =
        (hc_bitmap){width, height, hc_allocate((size_t)width * (size_t)height, sizeof(hc_color), error)};
    for (int i = 0; bitmap->pixels && i < width * height; i++)
        bitmap->pixels[i] = i % 3 ? HC_RGB(0x010203u * (unsigned)i) : 0;
    return bitmap->pixels != NULL;
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_bitmap bitmap;
    hc_pcm pcm;
    /* Below 128 a side is one byte, which keeps this quick. */
    if (size >= 2 && !((bytes[0] | bytes[1]) & 0x80) &&
        hc_unpack_bitmap((hc_span){bytes, size}, &bitmap, NULL))
        free(bitmap.pixels);
    if (hc_unpack_pcm((hc_span){bytes, size}, &pcm, NULL)) free(pcm.samples);

    hc_texture_loader loader = {.load = load_picture};
    hc_level *level = hc_level_parse_with(bytes, size, &loader, &(hc_error){0});
    if (!level) return 0;
    char *text = hc_level_text(level, NULL);
    hc_level *again = hc_level_parse_with(text, strlen(text), &loader, NULL);
    REQUIRE(again);
    hc_level_destroy(again);
    free(text);
    fuzz_level(level);
    return 0;
}
