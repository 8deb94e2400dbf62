/* Types and limits that every other header uses.
 *
 * One unit is one cell. x grows right and y down; cell (0, 0) is top left. Heights are in standard
 * walls. Angles are degrees: 0 is +x and 90 is +y.
 *
 * The library has no mutable globals, and never exits, prints or reads a clock. What a create function
 * returns is the caller's, to pass to the matching destroy function, which accepts NULL. A call that can fail
 * returns NULL or false and fills in the caller's hc_error, which may be NULL. Its status is for programs,
 * and its message for people.
 *
 *     hc_error error;
 *     hc_level *level = hc_level_builtin("deck", &error);
 *     if (!level) fprintf(stderr, "%s\n", error.message);
 *     hc_level_destroy(level);
 */
#ifndef HULLCAST_BASE_H
#define HULLCAST_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define HC_VISIBLE __attribute__((visibility("default")))
#else
#define HC_VISIBLE
#endif

#ifdef __cplusplus
#define HC_API extern "C" HC_VISIBLE
#else
#define HC_API extern HC_VISIBLE
#endif

#define HC_VERSION "0.1.0"

enum {
    HC_TICK_RATE = 60, /* ticks a second */
    HC_MAX_GRID_SIDE = 512,
    HC_MAX_ENEMIES = 255,
    HC_MAX_THINGS = 4096,
    HC_MAX_MOVERS = 4096, /* doors and pushwalls together */
    HC_MAX_LEVEL_BYTES = 8 << 20,
    HC_MAX_FRAME_WIDTH = 7680,
    HC_MAX_FRAME_HEIGHT = 4320,
    HC_MAX_PLAYERS = 8,
    HC_MAX_MESSAGE_BYTES = 64 << 10,
    HC_MAX_RECORDING_BYTES = 256 << 20,
    HC_MAX_JSON_DEPTH = 64,
};

/* In place of the number of a player or a guard. */
enum { HC_NOBODY = -1 };

typedef enum hc_status {
    HC_OK,
    HC_ERROR_ARGUMENT, /* the caller passed a value that makes no sense */
    HC_ERROR_FORMAT,   /* the data is not what it should be */
    HC_ERROR_LIMIT,    /* past one of the limits above */
    HC_ERROR_MEMORY,
    HC_ERROR_SYSTEM,  /* for hosts: a file, window or socket failed */
    HC_ERROR_STATE,   /* another call must come first, such as a reset before a step */
    HC_ERROR_MISSING, /* it needs data that the caller has not supplied, such as a game's files */
} hc_status;

typedef struct hc_error {
    hc_status status;
    int line; /* from 1, or 0 where the fault has no line */
    char message[248];
} hc_error;

typedef struct hc_vec2 {
    float x, y;
} hc_vec2;

/* Bytes in memory are red, green, blue, alpha. */
typedef uint32_t hc_color;

/* An opaque colour from its usual spelling, 0xRRGGBB. */
#define HC_RGB(hex) ((hc_color)(0xFF000000u | ((hex) >> 16 & 0xFFu) | ((hex)&0xFF00u) | ((hex)&0xFFu) << 16))

/* The vector width that a call runs at. Every width gives the same bits. */
typedef enum hc_simd {
    HC_SIMD_BEST, /* the widest that this processor has */
    HC_SIMD_128,  /* SSE2, NEON or WebAssembly SIMD: always there */
    HC_SIMD_AVX2,
    HC_SIMD_AVX512,
} hc_simd;

/* The width that will run: `wanted`, or the widest below it that this processor has. */
HC_API hc_simd hc_simd_resolve(hc_simd wanted);
HC_API const char *hc_simd_name(hc_simd simd);

/* The unit vector at an angle, and the angle of a vector in [0, 360). Unlike libm's, these give the
 * same bits on every platform, and are exact along the axes. */
HC_API hc_vec2 hc_direction(float degrees);
HC_API float hc_angle_of(hc_vec2 vector);

#endif
