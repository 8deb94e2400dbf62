/* SIMD vectors of HC_LANES numbers, for files named *_wide.c, which the build compiles once for each width.
 * Arithmetic uses C's own operators. What differs between processors is here, and nowhere else. */
#ifndef HC_BASE_LANES_H
#define HC_BASE_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifndef HC_LANES
#define HC_LANES 4
#endif

#if HC_LANES == 16
#define HC_WIDE(name) name##_avx512
#elif HC_LANES == 8
#define HC_WIDE(name) name##_avx2
#else
#define HC_WIDE(name) name##_128
#endif

#ifdef __SSE2__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define HC_WASM
#endif

#define HC_INLINE static inline __attribute__((always_inline))
/* For a loop that needs every register to itself. */
#define HC_NOINLINE static __attribute__((noinline))

typedef float vfloat __attribute__((vector_size(4 * HC_LANES)));
typedef int32_t vint __attribute__((vector_size(4 * HC_LANES)));
typedef uint32_t vuint __attribute__((vector_size(4 * HC_LANES)));
typedef uint16_t vhalves __attribute__((vector_size(4 * HC_LANES))); /* two to a lane */

HC_INLINE vfloat vfloat_of(float value) { return value - (vfloat){0}; }
HC_INLINE vint vint_of(int32_t value) { return value + (vint){0}; }
HC_INLINE vint vtruncate(vfloat value) { return __builtin_convertvector(value, vint); }
HC_INLINE vfloat vfloat_from(vint value) { return __builtin_convertvector(value, vfloat); }
HC_INLINE vfloat vabs(vfloat value) { return (vfloat)((vint)value & INT32_MAX); }

/* Loads and stores need no alignment. */
HC_INLINE vint vload(const void *from) {
    vint value;
    memcpy(&value, from, sizeof value);
    return value;
}

HC_INLINE void vstore(void *to, vint value) { memcpy(to, &value, sizeof value); }
HC_INLINE vfloat vload_floats(const float *from) { return (vfloat)vload(from); }
HC_INLINE void vstore_floats(float *to, vfloat value) { vstore(to, (vint)value); }

/* 0, 1, 2, ... */
HC_INLINE vint vlane_numbers(void) {
    static const int32_t NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vload(NUMBERS);
}

/* A vmask is a yes or no for each lane, and combines with &, | and ~. vmask_bits gives it as one bit
 * a lane. vpermute reads table[index] where 0 <= index < HC_LANES, and vlookup for twice that; either
 * may read that much of the table. vmin and vmax give their second argument for a NaN. */
#if HC_LANES == 16

typedef __mmask16 vmask;

HC_INLINE vmask vless(vfloat a, vfloat b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
HC_INLINE vmask vless_equal(vfloat a, vfloat b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
HC_INLINE vmask vless_ints(vint a, vint b) { return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b); }
HC_INLINE vmask vequal(vint a, vint b) { return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b); }
HC_INLINE vmask vmask_of(bool all) { return all ? 0xFFFF : 0; }
HC_INLINE unsigned vmask_bits(vmask mask) { return mask; }
HC_INLINE vint vselect(vmask mask, vint yes, vint no) {
    return (vint)_mm512_mask_blend_epi32(mask, (__m512i)no, (__m512i)yes);
}
HC_INLINE vfloat vmin(vfloat a, vfloat b) { return _mm512_min_ps(a, b); }
HC_INLINE vfloat vmax(vfloat a, vfloat b) { return _mm512_max_ps(a, b); }

HC_INLINE vint vpermute(const uint32_t *table, vint index) {
    return (vint)_mm512_permutexvar_epi32((__m512i)index, (__m512i)vload(table));
}

HC_INLINE vint vlookup(const uint32_t *table, vint index) {
    return (vint)_mm512_permutex2var_epi32((__m512i)vload(table), (__m512i)index, (__m512i)vload(table + 16));
}

#else

typedef vint vmask;

HC_INLINE vmask vless(vfloat a, vfloat b) { return a < b; }
HC_INLINE vmask vless_equal(vfloat a, vfloat b) { return a <= b; }
HC_INLINE vmask vless_ints(vint a, vint b) { return a < b; }
HC_INLINE vmask vequal(vint a, vint b) { return a == b; }
HC_INLINE vmask vmask_of(bool all) { return vint_of(-all); }

#if HC_LANES == 8

HC_INLINE unsigned vmask_bits(vmask mask) { return (unsigned)_mm256_movemask_ps((__m256)mask); }
HC_INLINE vint vselect(vmask mask, vint yes, vint no) {
    return (vint)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
}
HC_INLINE vfloat vmin(vfloat a, vfloat b) { return _mm256_min_ps(a, b); }
HC_INLINE vfloat vmax(vfloat a, vfloat b) { return _mm256_max_ps(a, b); }

HC_INLINE vint vpermute(const uint32_t *table, vint index) {
    return (vint)_mm256_permutevar8x32_epi32((__m256i)vload(table), (__m256i)index);
}

HC_INLINE vint vlookup(const uint32_t *table, vint index) {
    return vselect(index > 7, vpermute(table + 8, index), vpermute(table, index));
}

#else

HC_INLINE vint vselect(vmask mask, vint yes, vint no) { return (mask & yes) | (~mask & no); }

#ifdef __SSE2__
HC_INLINE unsigned vmask_bits(vmask mask) { return (unsigned)_mm_movemask_ps((__m128)mask); }
HC_INLINE vfloat vmin(vfloat a, vfloat b) { return _mm_min_ps(a, b); }
HC_INLINE vfloat vmax(vfloat a, vfloat b) { return _mm_max_ps(a, b); }
#elif defined(HC_WASM)
HC_INLINE unsigned vmask_bits(vmask mask) { return wasm_i32x4_bitmask(mask); }
HC_INLINE vfloat vmin(vfloat a, vfloat b) { return (vfloat)wasm_f32x4_pmin((v128_t)b, (v128_t)a); }
HC_INLINE vfloat vmax(vfloat a, vfloat b) { return (vfloat)wasm_f32x4_pmax((v128_t)b, (v128_t)a); }
#else
HC_INLINE unsigned vmask_bits(vmask mask) {
    vint bits = mask & (vint){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

HC_INLINE vfloat vmin(vfloat a, vfloat b) { return (vfloat)vselect(a < b, (vint)a, (vint)b); }
HC_INLINE vfloat vmax(vfloat a, vfloat b) { return (vfloat)vselect(a > b, (vint)a, (vint)b); }
#endif

#ifdef HC_WASM
/* Gives 0 for an index from 4 to 63. */
HC_INLINE vint vpermute(const uint32_t *table, vint index) {
    return wasm_i8x16_swizzle(vload(table), index * 0x04040404 + 0x03020100);
}

HC_INLINE vint vlookup(const uint32_t *table, vint index) {
    return vpermute(table, index) | vpermute(table + 4, index ^ 4);
}
#else
HC_INLINE vint vlookup(const uint32_t *table, vint index) {
    return (vint)(vuint){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
}

HC_INLINE vint vpermute(const uint32_t *table, vint index) { return vlookup(table, index); }
#endif

#endif
#endif

HC_INLINE bool vany(vmask mask) { return vmask_bits(mask) != 0; }
HC_INLINE int vfirst(vmask mask) { return __builtin_ctz(vmask_bits(mask)); }
/* A loop over the lanes of a mask that say yes. */
#define HC_EACH_LANE(lane, mask) \
    for (int lanes_left = (int)vmask_bits(mask), (lane); \
         lanes_left && ((lane) = __builtin_ctz((unsigned)lanes_left), true); lanes_left &= lanes_left - 1)

HC_INLINE vmask vhas_bits(vint value, vint bits) { return ~vequal(value & bits, vint_of(0)); }
HC_INLINE vfloat vselect_floats(vmask mask, vfloat yes, vfloat no) {
    return (vfloat)vselect(mask, (vint)yes, (vint)no);
}
HC_INLINE vfloat vclamp(vfloat value, vfloat low, vfloat high) { return vmin(vmax(value, low), high); }

HC_INLINE vint vzero_where(vmask mask, vint value) {
#if HC_LANES == 16
    return vselect(mask, vint_of(0), value);
#else
    return value & ~mask;
#endif
}

/* One x86 instruction at this width. */
#if HC_LANES == 16
#define HC_X86(name, a, b) _mm512_##name((__m512i)(a), (__m512i)(b))
#elif HC_LANES == 8
#define HC_X86(name, a, b) _mm256_##name((__m256i)(a), (__m256i)(b))
#elif defined(__SSE2__)
#define HC_X86(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))
#endif

HC_INLINE vint vmin_ints(vint a, vint b) {
#if HC_LANES > 4
    return (vint)HC_X86(min_epi32, a, b);
#elif defined(HC_WASM)
    return wasm_i32x4_min(a, b);
#else
    return vselect(a < b, a, b);
#endif
}

HC_INLINE vint vmax_ints(vint a, vint b) {
#if HC_LANES > 4
    return (vint)HC_X86(max_epi32, a, b);
#elif defined(HC_WASM)
    return wasm_i32x4_max(a, b);
#else
    return vselect(a > b, a, b);
#endif
}

HC_INLINE vint vmin_unsigned(vint a, vint b) {
#if HC_LANES > 4
    return (vint)HC_X86(min_epu32, a, b);
#elif defined(HC_WASM)
    return wasm_u32x4_min(a, b);
#else
    return vselect((vuint)a < (vuint)b, a, b);
#endif
}

/* a * b / 32768, where a is at most 32768 and b at most 256. */
HC_INLINE vhalves vmultiply_fraction(vhalves a, vhalves b) {
#ifdef HC_X86
    return (vhalves)HC_X86(mulhi_epu16, a, b + b);
#else
    return ((a >> 8) * b + ((a & 0xFF) * b >> 8)) >> 7;
#endif
}

/* a * power / 65536, for a power of two up to 256. */
HC_INLINE vhalves vtop_bits(vhalves a, vhalves power) {
#ifdef HC_X86
    return (vhalves)HC_X86(mulhi_epu16, a, power);
#else
    return (a >> 8) * power >> 8;
#endif
}

/* Each lane's high half times `scale`, plus its low half. All three are below 32768. */
HC_INLINE vint vjoin_halves(vhalves value, int scale) {
#ifdef HC_X86
    return (vint)HC_X86(madd_epi16, value, vint_of(scale << 16 | 1));
#elif defined(HC_WASM)
    return wasm_i32x4_dot_i16x8((v128_t)value, vint_of(scale << 16 | 1));
#else
    return ((vint)value >> 16) * scale + ((vint)value & 0xFFFF);
#endif
}

/* Tables are read with plain loads, from indices in memory. That beats the gather instruction, which is
 * slow microcode on AMD, and on Intel since Downfall. */
HC_INLINE void vstore_indices(int32_t to[HC_LANES], vint index) {
    vstore(to, index);
#if HC_LANES > 4
    /* Or the compiler would pick them out of the register, which is slower. */
    __asm__("" : "+m"(*(int32_t(*)[HC_LANES])to));
#endif
}

HC_INLINE int32_t word_at(const void *table, ptrdiff_t index) {
    int32_t word;
    memcpy(&word, (const char *)table + index * 4, sizeof word);
    return word;
}

#if HC_LANES > 4
HC_INLINE __m256i fetch_eight(const void *table, const int32_t *index) {
    __m256i words[8];
    for (int lane = 0; lane < 8; lane++) words[lane] = _mm256_set1_epi32(word_at(table, index[lane]));
    for (int lane = 0; lane < 8; lane += 2)
        words[lane] = _mm256_blend_epi32(words[lane], words[lane + 1], 0xAA);
    for (int lane = 0; lane < 8; lane += 4)
        words[lane] = _mm256_blend_epi32(words[lane], words[lane + 2], 0xCC);
    return _mm256_blend_epi32(words[0], words[4], 0xF0);
}

/* Those of indices 0, 1, 4 and 5, which is the order that a shuffle needs. */
HC_INLINE __m256 fetch_four_pairs(const uint32_t *table, const int32_t *index) {
    __m256i pairs[4];
    for (int i = 0; i < 4; i++) {
        int64_t pair;
        memcpy(&pair, table + index[i + (i & 2)], sizeof pair);
        pairs[i] = _mm256_set1_epi64x(pair);
    }
    return (__m256)_mm256_blend_epi32(_mm256_blend_epi32(pairs[0], pairs[1], 0xCC),
                                      _mm256_blend_epi32(pairs[2], pairs[3], 0xCC), 0xF0);
}
#endif

#if HC_LANES == 16
HC_INLINE __m512 side_by_side(__m256 low, __m256 high) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(low), high, 1);
}
#endif

/* table[index], in a table of 32-bit words. */
HC_INLINE vint vfetch(const void *table, const int32_t *index) {
#if HC_LANES == 16
    return (vint)side_by_side((__m256)fetch_eight(table, index), (__m256)fetch_eight(table, index + 8));
#elif HC_LANES == 8
    return (vint)fetch_eight(table, index);
#elif defined(HC_WASM)
    const uint32_t *words = table;
    v128_t fetched = wasm_v128_load32_lane(words + index[1], wasm_v128_load32_zero(words + index[0]), 1);
    return wasm_v128_load32_lane(words + index[3], wasm_v128_load32_lane(words + index[2], fetched, 2), 3);
#else
    return (vint){word_at(table, index[0]), word_at(table, index[1]), word_at(table, index[2]),
                  word_at(table, index[3])};
#endif
}

HC_INLINE vint vgather(const void *table, vint index) {
    int32_t indices[HC_LANES];
    vstore_indices(indices, index);
    return vfetch(table, indices);
}

typedef struct vpair {
    vint first, second;
} vpair;

/* table[index] and table[index + 1], for little more than the cost of one. */
HC_INLINE vpair vfetch_pairs(const uint32_t *table, const int32_t *index) {
#if HC_LANES == 16
    __m512 a = side_by_side(fetch_four_pairs(table, index), fetch_four_pairs(table, index + 8)),
           b = side_by_side(fetch_four_pairs(table, index + 2), fetch_four_pairs(table, index + 10));
    return (vpair){(vint)_mm512_shuffle_ps(a, b, 0x88), (vint)_mm512_shuffle_ps(a, b, 0xDD)};
#elif HC_LANES == 8
    __m256 a = fetch_four_pairs(table, index), b = fetch_four_pairs(table, index + 2);
    return (vpair){(vint)_mm256_shuffle_ps(a, b, 0x88), (vint)_mm256_shuffle_ps(a, b, 0xDD)};
#else
    return (vpair){vfetch(table, index), vfetch(table + 1, index)};
#endif
}

/* May read the other lanes, and write them back as they were. */
HC_INLINE void vstore_where(vmask lanes, void *to, vint value) {
#if HC_LANES == 16
    _mm512_mask_storeu_epi32(to, lanes, (__m512i)value);
#else
    vstore(to, vselect(lanes, value, vload(to)));
#endif
}

/* 1 << exponent, up to 30. Below AVX2 lanes cannot shift by different amounts, but a float can. */
HC_INLINE vint vpower_of_two(vint exponent) {
#if HC_LANES > 4
    return vint_of(1) << exponent;
#else
    return vtruncate((vfloat)((exponent + 127) << 23));
#endif
}

/* The inverse of vmask_bits. */
HC_INLINE vmask vmask_from_bits(unsigned bits) {
    return vhas_bits(vint_of((int32_t)bits), vpower_of_two(vlane_numbers()));
}

/* The inverse of vpower_of_two. */
HC_INLINE vint vexponent_of(vint power) { return ((vint)vfloat_from(power) >> 23) - 127; }

/* Swaps the rows and columns of a square of lanes. */
HC_INLINE void vtranspose(vint square[HC_LANES]) {
#if HC_LANES == 16
    vint front = (vlane_numbers() >> 1) + (vlane_numbers() & 1) * 16, back = front + 8;
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        vint zipped[16];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            __m512i a = (__m512i)square[i], b = (__m512i)square[i + 8];
            zipped[2 * i] = (vint)_mm512_permutex2var_epi32(a, (__m512i)front, b);
            zipped[2 * i + 1] = (vint)_mm512_permutex2var_epi32(a, (__m512i)back, b);
        }
#pragma GCC unroll 16
        for (int i = 0; i < 16; i++) square[i] = zipped[i];
    }
#elif HC_LANES == 8
    __m256i pairs[8], quads[8];
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32((__m256i)square[i], (__m256i)square[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi32((__m256i)square[i], (__m256i)square[i + 1]);
    }
    for (int i = 0; i < 4; i++) {
        int pair = i / 2 * 4 + i % 2;
        quads[2 * i] = _mm256_unpacklo_epi64(pairs[pair], pairs[pair + 2]);
        quads[2 * i + 1] = _mm256_unpackhi_epi64(pairs[pair], pairs[pair + 2]);
    }
    for (int i = 0; i < 4; i++) {
        square[i] = (vint)_mm256_permute2x128_si256(quads[i], quads[i + 4], 0x20);
        square[i + 4] = (vint)_mm256_permute2x128_si256(quads[i], quads[i + 4], 0x31);
    }
#else
    for (int round = 0; round < 2; round++) {
        vint a = square[0], b = square[1], c = square[2], d = square[3];
        square[0] = (vint){a[0], c[0], a[1], c[1]};
        square[1] = (vint){a[2], c[2], a[3], c[3]};
        square[2] = (vint){b[0], d[0], b[1], d[1]};
        square[3] = (vint){b[2], d[2], b[3], d[3]};
    }
#endif
}

/* Stores the low three bytes of each lane, side by side. */
HC_INLINE void vstore_triples(uint8_t *to, vint value) {
#if HC_LANES == 16
    __m512i squeezed = HC_X86(shuffle_epi8, value, _mm512_set4_epi32(0, 0x0E0D0C0A, 0x09080605, 0x04020100));
    const vint order = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    squeezed = HC_X86(permutexvar_epi32, order, squeezed);
    _mm256_storeu_si256((__m256i *)to, _mm512_castsi512_si256(squeezed));
    _mm_storeu_si128((__m128i *)(to + 32), _mm512_extracti32x4_epi32(squeezed, 2));
#elif HC_LANES == 8
    const vint squeeze = {0x04020100, 0x09080605, 0x0E0D0C0A, 0, 0x04020100, 0x09080605, 0x0E0D0C0A, 0};
    const vint order = {0, 1, 2, 4, 5, 6};
    __m256i squeezed = HC_X86(permutevar8x32_epi32, HC_X86(shuffle_epi8, value, squeeze), order);
    _mm_storeu_si128((__m128i *)to, _mm256_castsi256_si128(squeezed));
    _mm_storel_epi64((__m128i *)(to + 16), _mm256_extracti128_si256(squeezed, 1));
#else
    vuint lanes = (vuint)value & 0xFFFFFF;
    uint32_t words[] = {lanes[0] | lanes[1] << 24, lanes[1] >> 8 | lanes[2] << 16,
                        lanes[2] >> 16 | lanes[3] << 8};
    memcpy(to, words, sizeof words);
#endif
}

/* Stores each lane, which is from 0 to 255, as a byte. */
HC_INLINE void vstore_bytes(uint8_t *to, vint value) {
#if HC_LANES == 16
    _mm_storeu_si128((__m128i *)to, _mm512_cvtepi32_epi8((__m512i)value));
#elif HC_LANES == 8
    __m128i halves =
        _mm_packs_epi32(_mm256_castsi256_si128((__m256i)value), _mm256_extracti128_si256((__m256i)value, 1));
    _mm_storel_epi64((__m128i *)to, _mm_packus_epi16(halves, halves));
#else
    typedef uint8_t vbytes __attribute__((vector_size(HC_LANES)));
    vbytes bytes = __builtin_convertvector(value, vbytes);
    memcpy(to, &bytes, sizeof bytes);
#endif
}

/* A store that does not first fetch its line. It pays only for a whole, aligned line. */
#if HC_LANES == 16
enum { HC_CAN_STREAM = 1 };
HC_INLINE void vstream(void *to, vint values) { _mm512_stream_si512(to, (__m512i)values); }
HC_INLINE void vend_stream(void) { _mm_sfence(); }
#else
enum { HC_CAN_STREAM = 0 };
HC_INLINE void vstream(void *to, vint values) { vstore(to, values); }
HC_INLINE void vend_stream(void) {}
#endif

#endif
