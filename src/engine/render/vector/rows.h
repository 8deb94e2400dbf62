/* Transposing a strip's columns into the frame's rows, for strip_wide.c. */
#ifndef HC_RENDER_VECTOR_ROWS_H
#define HC_RENDER_VECTOR_ROWS_H

#include "engine/render/vector/shading.h"

/* The forms that one plane is written in. */
enum { AS_WORDS = 1, AS_TRIPLES = 2, AS_GRAY = 4, AS_LABELS = 8 };

typedef struct output_plane {
    void *words;
    uint8_t *triples, *gray, *labels;
} output_plane;

HC_INLINE vint luma_of(vint colors) {
    channels c = split(colors);
    vint red_blue = (vint)(c.red_blue * (vhalves)vint_of(29 << 16 | 77));
    return ((red_blue & 0xFFFF) + (vint)((vuint)red_blue >> 16) + ((vint)c.green_alpha & 0xFF) * 150 + 128) >>
           8;
}

HC_INLINE void store_row(output_plane to, unsigned forms, ptrdiff_t index, vint values) {
    if (forms & AS_WORDS) vstore((uint32_t *)to.words + index, values);
    if (forms & AS_TRIPLES) vstore_triples(to.triples + 3 * index, values);
    if (forms & AS_GRAY) vstore_bytes(to.gray + index, luma_of(values));
    if (forms & AS_LABELS) vstore_bytes(to.labels + index, alpha_of(values));
}

/* For a square that overhangs the frame. */
HC_NOINLINE void store_some(output_plane to, unsigned forms, ptrdiff_t index, int stride, const vint *rows,
                            int width, int height) {
    uint32_t words[HC_LANES];
    uint8_t triples[3 * HC_LANES], gray[HC_LANES], labels[HC_LANES];
    for (int y = 0; y < height && width == HC_LANES; y++)
        store_row(to, forms, index + (ptrdiff_t)y * stride, rows[y]);
    for (int y = 0; y < height && width < HC_LANES; y++, index += stride) {
        store_row((output_plane){words, triples, gray, labels}, forms, 0, rows[y]);
        if (forms & AS_WORDS) memcpy((uint32_t *)to.words + index, words, (size_t)width * sizeof *words);
        if (forms & AS_TRIPLES) memcpy(to.triples + 3 * index, triples, 3 * (size_t)width);
        if (forms & AS_GRAY) memcpy(to.gray + index, gray, (size_t)width);
        if (forms & AS_LABELS) memcpy(to.labels + index, labels, (size_t)width);
    }
}

/* With a `farthest` of 0 the plane is the colours, and otherwise the depths. */
HC_INLINE vint value_at(const hc_renderer *r, ptrdiff_t index, unsigned forms, float farthest) {
    vint color = vload(r->strip + index);
    if (farthest == 0) return forms & AS_WORDS ? color | (int32_t)HC_OPAQUE : color;
    return (vint)vselect_floats(vequal(alpha_of(color), vint_of(HC_LABEL_SKY)), vfloat_of(farthest),
                                vmin(vload_floats(r->strip_depth + index), vfloat_of(farthest)));
}

/* A larger frame is not in the cache, and the hardware prefetcher does not follow a column. */
enum { CACHED_PIXELS = 1 << 18 };

HC_INLINE void prefetch_next_strip(const hc_renderer *r, const uint32_t *words, int left, int top) {
    for (int y = top; y < hc_mini(top + HC_LANES, r->height); y++)
        __builtin_prefetch(words + (ptrdiff_t)y * r->width + left + 2 * HC_STRIP - 1, 1, 2);
}

HC_INLINE void write_plane(const hc_renderer *restrict r, int left, output_plane to, unsigned forms,
                           float farthest) {
    int width = r->width, height = r->height;
    bool is_large = forms == AS_WORDS && width * height > CACHED_PIXELS && left + 2 * HC_STRIP <= width;
    bool streams =
        HC_CAN_STREAM && ((uintptr_t)to.words | (size_t)width * sizeof(hc_color)) % sizeof(vint) == 0;
    for (int y = 0; y < height; y += HC_LANES) {
        for (int x = left; x < left + HC_STRIP && x < width; x += HC_LANES) {
            vint square[HC_LANES];
#pragma GCC unroll 16
            for (int i = 0; i < HC_LANES; i++)
                square[i] = value_at(r, (ptrdiff_t)(x - left + i) * r->pitch + y, forms, farthest);
            vtranspose(square);
            if (is_large && streams && y + HC_LANES <= height) {
#pragma GCC unroll 16
                for (int i = 0; i < HC_LANES; i++)
                    vstream((uint32_t *)to.words + (ptrdiff_t)(y + i) * width + x, square[i]);
                continue;
            }
            if (is_large && x == left) prefetch_next_strip(r, to.words, left, y);
            if (x + HC_LANES <= width && y + HC_LANES <= height) {
#pragma GCC unroll 16
                for (int i = 0; i < HC_LANES; i++)
                    store_row(to, forms, (ptrdiff_t)(y + i) * width + x, square[i]);
                continue;
            }
            vint partial[HC_LANES]; /* a copy, so that `square` can stay in registers */
            memcpy(partial, square, sizeof partial);
            store_some(to, forms, (ptrdiff_t)y * width + x, width, partial, hc_mini(HC_LANES, width - x),
                       hc_mini(HC_LANES, height - y));
        }
    }
    if (is_large && streams) vend_stream();
}

HC_NOINLINE void write_rows(const hc_renderer *restrict r, int left, const hc_packed_frame *packed) {
    output_plane to = {packed->frame.color, packed->rgb, packed->gray, packed->frame.labels};
    if (to.words) write_plane(r, left, to, AS_WORDS, 0);
    if (to.gray) write_plane(r, left, to, AS_GRAY, 0);
    if (to.triples && to.labels) write_plane(r, left, to, AS_TRIPLES | AS_LABELS, 0);
    else if (to.triples) write_plane(r, left, to, AS_TRIPLES, 0);
    else if (to.labels) write_plane(r, left, to, AS_LABELS, 0);
    float farthest = packed->max_depth > 0 ? packed->max_depth : INFINITY;
    if (packed->frame.depth)
        write_plane(r, left, (output_plane){.words = packed->frame.depth}, AS_WORDS, farthest);
}

#endif
