/* A picture of 64 x 64 is its pixels, column by column, as in the first recordings. Any other is its size and
 * then runs, in the same order, each of which repeats the pixels one above, repeats those one to the left, or
 * gives new ones. That suits sprites, which are mostly clear. A sound is its rate and its samples. */
#include "engine/media/packing.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"

enum { PLAIN_SIDE = 64, PLAIN_BYTES = PLAIN_SIDE * PLAIN_SIDE * (int)sizeof(hc_color) };
enum { RUN_NEW, RUN_ABOVE, RUN_LEFT, RUN_TYPES };

static hc_color *nth(hc_raster raster, int index) {
    return hc_raster_at(raster, index / raster.height, index % raster.height);
}

static void put_pixels(hc_raster texels, int first, int end, hc_text *out) {
    for (int i = first; i < end; i++) {
        hc_color pixel = hc_pixel_of_texel(*nth(texels, i));
        hc_text_append_bytes(out, &pixel, sizeof pixel);
    }
}

static void put_run(int type, int length, hc_text *out) {
    if (length) hc_put_varint(out, (uint64_t)length * RUN_TYPES + (uint64_t)type);
}

static int repeats(hc_raster texels, int first, int back) {
    int end = first, count = texels.width * texels.height;
    while (first >= back && end < count && *nth(texels, end) == *nth(texels, end - back)) end++;
    return end - first;
}

void hc_pack_texels(hc_raster texels, hc_text *out) {
    int count = texels.width * texels.height, written = 0;
    if (texels.width == PLAIN_SIDE && texels.height == PLAIN_SIDE) {
        put_pixels(texels, 0, count, out);
        return;
    }
    size_t start = out->size;
    hc_put_varint(out, (uint64_t)texels.width);
    hc_put_varint(out, (uint64_t)texels.height);
    for (int i = 0; written < count;) {
        int above = repeats(texels, i, 1), left = repeats(texels, i, texels.height);
        if (!above && !left && i < count) {
            i++;
            continue;
        }
        put_run(RUN_NEW, i - written, out);
        put_pixels(texels, written, i, out);
        put_run(above > left ? RUN_ABOVE : RUN_LEFT, above > left ? above : left, out);
        written = i += above > left ? above : left;
    }
    /* A spare byte tells it from the plain form. */
    if (out->size - start == PLAIN_BYTES) hc_put_varint(out, 0);
}

static bool take_pixels(hc_reader *in, hc_raster into, int first, int length) {
    size_t size = (size_t)length * sizeof(hc_color);
    if (in->rest.size < size) return false;
    for (int i = 0; i < length; i++)
        memcpy(nth(into, first + i), in->rest.start + (size_t)i * sizeof(hc_color), sizeof(hc_color));
    in->rest = (hc_span){in->rest.start + size, in->rest.size - size};
    return true;
}

static bool take_runs(hc_reader *in, hc_raster into) {
    for (int done = 0, count = into.width * into.height; done < count;) {
        int code = hc_take_int(in, (count - done + 1) * RUN_TYPES - 1);
        int length = code / RUN_TYPES, type = code % RUN_TYPES, back = type == RUN_ABOVE ? 1 : into.height;
        if (!length || (type == RUN_NEW ? !take_pixels(in, into, done, length) : done < back)) return false;
        for (int i = done; type != RUN_NEW && i < done + length; i++) *nth(into, i) = *nth(into, i - back);
        done += length;
    }
    return true;
}

bool hc_unpack_bitmap(hc_span packed, hc_bitmap *bitmap, hc_error *error) {
    hc_reader in = {.rest = packed};
    bool plain = packed.size == PLAIN_BYTES;
    int width = plain ? PLAIN_SIDE : hc_take_int(&in, HC_MAX_TEXTURE_SIDE);
    int height = plain ? PLAIN_SIDE : hc_take_int(&in, HC_MAX_TEXTURE_SIDE);
    hc_color *pixels = hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error);
    if (!pixels) return false;
    hc_raster into = hc_raster_of_rows(pixels, width, height);
    if (width && height && (plain ? take_pixels(&in, into, 0, width * height) : take_runs(&in, into))) {
        *bitmap = (hc_bitmap){width, height, pixels};
        return true;
    }
    free(pixels);
    return hc_fail(error, HC_ERROR_FORMAT, "its picture is missing or wrong");
}

void hc_pack_clip(hc_clip clip, hc_text *out) {
    hc_put_varint(out, (uint64_t)clip.rate);
    hc_text_append_bytes(out, clip.samples, (size_t)clip.length * sizeof *clip.samples);
}

bool hc_unpack_pcm(hc_span packed, hc_pcm *pcm, hc_error *error) {
    hc_reader in = {.rest = packed};
    int rate = hc_take_int(&in, HC_MAX_SOUND_RATE);
    size_t frames = in.rest.size / sizeof(int16_t);
    if (!hc_sound_check_size(rate, 1, (int)frames, error)) return false;
    *pcm = (hc_pcm){rate, 1, (int)frames, hc_allocate(frames, sizeof(int16_t), error)};
    if (pcm->samples) memcpy(pcm->samples, in.rest.start, frames * sizeof(int16_t));
    return pcm->samples != NULL;
}
