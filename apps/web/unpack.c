/* An LZMA2 decoder, because browsers have none. It reads only the build's own stream, and so trusts it. */
#include "unpack.h"

#include <string.h>

enum { STATES = 12, LITERAL_STATES = 7, POSITIONS = 16, PROBABILITY_BITS = 11, ADAPT_SHIFT = 5 };

typedef uint16_t probability;

typedef struct length_model {
    probability is_not_low, is_high, low[POSITIONS][8], middle[POSITIONS][8], high[256];
} length_model;

typedef struct lzma_model {
    probability is_match[STATES][POSITIONS], is_repeat[STATES], is_older[3][STATES],
        is_long[STATES][POSITIONS];
    probability slot[4][64], near_distance[128], aligned[16], literal[16][0x300];
    length_model length, repeat_length;
} lzma_model;

typedef struct lzma_decoder {
    const uint8_t *in;
    uint8_t *out;
    uint32_t size; /* of `out` so far */
    uint32_t range, code;
    uint32_t context_bits, literal_position_mask, position_mask;
    uint32_t state, distances[4]; /* the latest first, each less one */
    union {
        lzma_model model;
        probability probabilities[sizeof(lzma_model) / sizeof(probability)];
    };
} lzma_decoder;

static uint32_t take_big_endian(lzma_decoder *d, int bytes) {
    uint32_t number = 0;
    while (bytes--) number = number << 8 | *d->in++;
    return number;
}

/* Range decoding: whether the code is at or above `bound`. */
static uint32_t split_range(lzma_decoder *d, uint32_t bound, uint32_t upper_size) {
    uint32_t bit = d->code >= bound;
    d->code -= bit ? bound : 0;
    d->range = bit ? upper_size : bound;
    if (d->range < 1u << 24) {
        d->range <<= 8;
        d->code = d->code << 8 | *d->in++;
    }
    return bit;
}

static uint32_t take_bit(lzma_decoder *d, probability *zero) {
    uint32_t bound = (d->range >> PROBABILITY_BITS) * *zero, bit = split_range(d, bound, d->range - bound);
    *zero = (probability)(bit ? *zero - (*zero >> ADAPT_SHIFT)
                              : *zero + (((1 << PROBABILITY_BITS) - *zero) >> ADAPT_SHIFT));
    return bit;
}

/* The highest bit comes first. */
static uint32_t take_tree(lzma_decoder *d, probability *tree, uint32_t bits) {
    uint32_t node = 1;
    while (node < 1u << bits) node = 2 * node + take_bit(d, &tree[node]);
    return node - (1u << bits);
}

static uint32_t take_reversed_tree(lzma_decoder *d, probability *tree, uint32_t bits) {
    return __builtin_bitreverse32(take_tree(d, tree, bits)) >> (32 - bits);
}

static uint8_t byte_at_last_distance(const lzma_decoder *d) { return d->out[d->size - d->distances[0] - 1]; }

/* After a match, the byte that would have continued it is a context for as long as its bits agree. */
static void copy_literal(lzma_decoder *d) {
    uint32_t before = d->size ? d->out[d->size - 1] : 0, node = 1;
    probability *tree = d->model.literal[((d->size & d->literal_position_mask) << d->context_bits) +
                                         (before >> (8 - d->context_bits))];
    bool agrees = d->state >= LITERAL_STATES;
    for (uint32_t expected = agrees ? byte_at_last_distance(d) : 0; node < 0x100; expected <<= 1) {
        uint32_t guess = expected >> 7 & 1, bit = take_bit(d, &tree[node + (agrees ? 0x100u << guess : 0)]);
        agrees &= bit == guess;
        node = 2 * node + bit;
    }
    d->out[d->size++] = (uint8_t)node;
    d->state = d->state < 4 ? 0 : d->state - (d->state < 10 ? 3 : 6);
}

static uint32_t take_length(lzma_decoder *d, length_model *model, uint32_t position) {
    if (!take_bit(d, &model->is_not_low)) return 2 + take_tree(d, model->low[position], 3);
    if (!take_bit(d, &model->is_high)) return 10 + take_tree(d, model->middle[position], 3);
    return 18 + take_tree(d, model->high, 8);
}

static uint32_t take_distance(lzma_decoder *d, uint32_t length) {
    uint32_t slot = take_tree(d, d->model.slot[length < 5 ? length - 2 : 3], 6);
    if (slot < 4) return slot;
    uint32_t bits = slot / 2 - 1, distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + take_reversed_tree(d, d->model.near_distance + distance - slot, bits);
    while (bits-- > 4) distance += split_range(d, d->range / 2, d->range / 2) << bits;
    return distance + take_reversed_tree(d, d->model.aligned, 4);
}

/* Makes its distance the latest, and returns its length. */
static uint32_t take_match(lzma_decoder *d, uint32_t position) {
    lzma_model *model = &d->model;
    bool follows_literal = d->state < LITERAL_STATES;
    uint32_t age = 3, length, distance;
    if (take_bit(d, &model->is_repeat[d->state])) {
        for (age = 0; age < 3 && take_bit(d, &model->is_older[age][d->state]);) age++;
        bool is_long = age || take_bit(d, &model->is_long[d->state][position]);
        length = is_long ? take_length(d, &model->repeat_length, position) : 1;
        distance = d->distances[age];
        d->state = !follows_literal ? 11 : is_long ? 8 : 9;
    } else {
        length = take_length(d, &model->length, position);
        distance = take_distance(d, length);
        d->state = follows_literal ? 7 : 10;
    }
    for (; age; age--) d->distances[age] = d->distances[age - 1];
    d->distances[0] = distance;
    return length;
}

static void decode_chunk(lzma_decoder *d, uint32_t control) {
    enum { RESETS_STATE = 0xA0, SETS_PROPERTIES = 0xC0 };
    uint32_t end = d->size + ((control & 0x1F) << 16) + take_big_endian(d, 2) + 1;
    uint32_t packed = take_big_endian(d, 2) + 1;
    if (control >= SETS_PROPERTIES) {
        uint32_t properties = *d->in++;
        d->context_bits = properties % 9;
        d->literal_position_mask = (1u << properties / 9 % 5) - 1;
        d->position_mask = (1u << properties / 45) - 1;
    }
    if (control >= RESETS_STATE) {
        d->state = 0;
        memset(d->distances, 0, sizeof d->distances);
        for (size_t i = 0; i < sizeof d->model / sizeof(probability); i++)
            d->probabilities[i] = 1 << (PROBABILITY_BITS - 1);
    }
    const uint8_t *next = d->in + packed;
    d->range = UINT32_MAX;
    d->code = take_big_endian(d, 5);
    while (d->size < end) {
        uint32_t position = d->size & d->position_mask;
        if (!take_bit(d, &d->model.is_match[d->state][position])) copy_literal(d);
        else
            for (uint32_t left = take_match(d, position); left--; d->size++)
                d->out[d->size] = byte_at_last_distance(d);
    }
    d->in = next;
}

const uint8_t *web_unpack(void) {
    enum { STREAM_HEADER = 12, IS_COMPRESSED = 0x80 };
    /* The stream has one block, whose header starts with its own length. */
    lzma_decoder d = {.in = WEB_PACKED + STREAM_HEADER + 4 * ((size_t)WEB_PACKED[STREAM_HEADER] + 1),
                      .out = web_unpacked};
    for (uint32_t control; (control = *d.in++);) {
        if (control & IS_COMPRESSED) decode_chunk(&d, control);
        else
            for (uint32_t left = take_big_endian(&d, 2) + 1; left--;) d.out[d.size++] = *d.in++;
    }
    return d.out;
}

size_t web_unpacked_size(void) { return WEB_UNPACKED_SIZE; }
