#include "coder.h"

/* A sixth context would save about 1%, and the page would take longer to start. */
enum { CONTEXTS = 5, ROW_BITS = 18, RECENT_BITS = 16, LONG_MATCH = 16, LOGITS = 4096, MAX_USES = 15 };

enum {
    CODE_SECTION = 10,
    BLOCK = 0x02,
    IF = 0x04,
    BR = 0x0C,
    BR_IF = 0x0D,
    BR_TABLE = 0x0E,
    CALL = 0x10,
    CALL_INDIRECT = 0x11,
    LOCAL_GET = 0x20,
    LOCAL_TEE = 0x22,
    GLOBAL_SET = 0x24,
    FIRST_LOAD = 0x28,
    LAST_STORE = 0x3E,
    I64_CONST = 0x42,
    F32_CONST = 0x43,
    F64_CONST = 0x44,
    BULK_PREFIX = 0xFC,
    SIMD_PREFIX = 0xFD,
    /* Not opcodes, but what else a byte can be. */
    HEADER = 0xFE,
    OPCODE = 0x100,
    DATA,
};

/* What one context knows of a nibble. Lanes 1 to 15 are a binary tree of log odds, in 1/1024. Lane 0 holds a
 * check of the context's hash, above a count of its uses. */
typedef uint16_t nibble_row __attribute__((vector_size(32)));
typedef int16_t signed_row __attribute__((vector_size(32)));

typedef struct module_coder {
    bool is_packing;
    uint8_t *module, *packed;
    uint32_t at;              /* in the module */
    uint32_t low, high, code; /* of the arithmetic coder */
    uint32_t contexts[CONTEXTS];
    uint64_t last_bytes;
    uint32_t match, match_length; /* where the last bytes were followed by another before */
    uint32_t word;                /* a hash of the letters just before, in data */
    /* In code. An instruction is known by a hash of its bytes, and `partial` is that of the present one so
     * far. */
    uint32_t opcode, partial, instructions[2], opcodes, highest_local, last_with_opcode[256];
    uint16_t chances[LOGITS]; /* of a 1, in 1/65536, by log odds in 1/64 */
    union {
        nibble_row row;
        uint16_t lanes[16];
    } odds, errors;
    uint32_t recent[1 << RECENT_BITS];
    nibble_row rows[1 << ROW_BITS];
} module_coder;

static uint32_t hash(uint32_t a, uint32_t b) {
    a = (a + b + 1) * 0x9E3779B1u;
    return a ^ a >> 15;
}

/* The logistic curve, from its slope p(1 - p). */
static void fill_chances(module_coder *c) {
    uint32_t chance = 1u << 31;
    for (int i = 0; i < LOGITS / 2; i++) {
        c->chances[LOGITS / 2 + i] = (uint16_t)(chance >> 16 < 0xFFF0 ? chance >> 16 : 0xFFF0);
        c->chances[LOGITS / 2 - 1 - i] = (uint16_t)-c->chances[LOGITS / 2 + i];
        chance += (uint32_t)((uint64_t)chance * ~chance >> 38);
    }
}

/* Here and below, the value that is given counts only when packing. */
static inline uint32_t code_bit(module_coder *c, uint32_t bit, uint32_t chance) {
    uint32_t middle = c->low + (uint32_t)((uint64_t)(c->high - c->low) * chance >> 16);
    if (!c->is_packing) bit = c->code <= middle;
    /* Masks, since a branch here is often mispredicted. */
    c->high ^= (c->high ^ middle) & -bit;
    c->low ^= (c->low ^ (middle + 1)) & (bit - 1);
    while ((c->low ^ c->high) >> 24 == 0) {
        if (c->is_packing) *c->packed = (uint8_t)(c->low >> 24);
        c->code = c->code << 8 | *c->packed++;
        c->low <<= 8;
        c->high = c->high << 8 | 0xFF;
    }
    return bit;
}

/* A new context takes the less used of two rows. */
static inline nibble_row *find_row(module_coder *c, uint32_t context) {
    uint32_t mixed = context * 0x2545F491u, index = mixed >> (32 - ROW_BITS);
    uint16_t check = (uint16_t)(mixed << 1 & ~MAX_USES);
    nibble_row *first = &c->rows[index], *second = &c->rows[index ^ 1];
    if (((*first)[0] & ~MAX_USES) == check) return first;
    if (((*second)[0] & ~MAX_USES) == check) return second;
    if (((*second)[0] & MAX_USES) < ((*first)[0] & MAX_USES)) first = second;
    *first = (nibble_row){check};
    return first;
}

/* `salt` tells a byte's second nibble from its first. */
static uint32_t code_nibble(module_coder *c, uint32_t nibble, uint32_t salt) {
    /* How fast a row learns, in 1/16, by its uses. */
    static const int16_t RATES[MAX_USES + 1] = {22, 16, 14, 11, 10, 9, 8, 8, 7, 7, 6, 6, 6, 5, 5, 3};
    nibble_row *rows[CONTEXTS], sum = {0};
#pragma GCC unroll 5
    for (uint32_t i = 0; i < CONTEXTS; i++) {
        rows[i] = find_row(c, c->contexts[i] + salt * 0x3779B1 + i * 0x1234567);
        sum += *rows[i];
    }
    /* Lanes are picked in memory, which is much faster than in a register. */
    c->odds.row = sum;
    c->errors.row = (nibble_row){0};
    uint32_t node = 1;
#pragma GCC unroll 5
    for (int place = 3; place >= 0; place--) {
        uint32_t chance = c->chances[(c->odds.lanes[node] ^ 0x8000) >> 4],
                 bit = code_bit(c, nibble >> place & 1, chance);
        c->errors.lanes[node] = (uint16_t)((int32_t)((bit << 16) - chance + 32) >> 6);
        node = 2 * node + bit;
    }
    signed_row errors = (signed_row)c->errors.row;
#pragma GCC unroll 5
    for (int i = 0; i < CONTEXTS; i++) {
        int uses = (*rows[i])[0] & MAX_USES;
        *rows[i] += (nibble_row)((errors * RATES[uses] + 8) >> 4) + (nibble_row){uses < MAX_USES};
    }
    return node - 16;
}

static void follow_match(module_coder *c, uint32_t byte, int bytes_to_match) {
    const uint8_t *module = c->module;
    c->match_length = c->match_length && module[c->match++] == byte ? c->match_length + 1 : 0;
    uint64_t key = c->last_bytes << (64 - 8 * bytes_to_match);
    uint32_t *recent = &c->recent[key * 0x9E3779B97F4A7C15u >> (64 - RECENT_BITS)];
    if (!c->match_length) {
        uint32_t length = 0, match = c->match = *recent;
        while (length < LONG_MATCH && length < match &&
               module[match - 1 - length] == module[c->at - 1 - length])
            length++;
        c->match_length = length;
    }
    *recent = c->at;
}

/* The caller sets all contexts but the first. Not inlined, since a browser optimises a function between
 * calls. */
__attribute__((noinline)) static uint32_t code_byte(module_coder *c, uint32_t role) {
    uint32_t length = c->match_length < LONG_MATCH ? c->match_length : LONG_MATCH, byte = c->module[c->at];
    c->contexts[0] = hash(length ? length << 8 | c->module[c->match] : 0, role << 16);
    uint32_t upper = code_nibble(c, byte >> 4, 0);
    byte = upper << 4 | code_nibble(c, byte & 15, upper + 1);
    c->module[c->at++] = (uint8_t)byte;
    c->last_bytes = c->last_bytes << 8 | byte;
    follow_match(c, byte, role == DATA ? 5 : 7);
    return byte;
}

static uint32_t code_data_byte(module_coder *c) {
    uint32_t last = (uint32_t)c->last_bytes;
    c->contexts[1] = hash(c->at % 4, 1u << 24);
    c->contexts[2] = hash(last & 0xFF, 2u << 24);
    c->contexts[3] = hash(last & 0xFFFFFF, 3u << 24);
    c->contexts[4] = hash(c->word, 4u << 24);
    uint32_t byte = code_byte(c, DATA), letter = byte | ('a' - 'A');
    c->word = letter >= 'a' && letter <= 'z' ? hash(c->word, letter) : 0;
    return byte;
}

static bool names_local(uint32_t opcode) { return opcode >= LOCAL_GET && opcode <= LOCAL_TEE; }

static uint32_t code_instruction_byte(module_coder *c) {
    bool is_opcode = c->opcode == OPCODE;
    /* The compiler numbers locals as it first uses them. */
    uint32_t operand_hint = names_local(c->opcode) ? c->highest_local : c->instructions[1];
    c->contexts[1] = hash(c->opcodes & 0xFF, c->partial);
    c->contexts[2] = hash(c->instructions[0], c->partial);
    c->contexts[3] = hash(hash(is_opcode ? c->opcodes : operand_hint, 0), c->partial);
    c->contexts[4] = hash(is_opcode ? c->instructions[1] : c->last_with_opcode[c->opcode], c->partial);
    uint32_t byte = code_byte(c, c->opcode);
    c->partial = hash(c->partial, byte);
    return byte;
}

/* LEB128. Returns its low 32 bits. */
static uint32_t code_number(module_coder *c) {
    uint32_t number = 0;
    for (uint32_t shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
        byte = code_instruction_byte(c);
        if (shift < 32) number |= (byte & 0x7F) << shift;
    }
    return number;
}

static uint32_t code_header_number(module_coder *c, uint32_t field) {
    c->opcode = HEADER;
    c->partial = field;
    return code_number(c);
}

/* These two need not be exact: what they miss is read as instructions, and only packs less well. */
static int numbers_after(uint32_t opcode) {
    if (opcode == CALL_INDIRECT || (opcode >= FIRST_LOAD && opcode <= LAST_STORE)) return 2;
    return (opcode >= BLOCK && opcode <= IF) || opcode == BR || opcode == BR_IF || opcode == BR_TABLE ||
           opcode == CALL || (opcode >= LOCAL_GET && opcode <= GLOBAL_SET) ||
           (opcode > LAST_STORE && opcode <= I64_CONST) || opcode == BULK_PREFIX || opcode == SIMD_PREFIX;
}

static uint32_t bytes_after(uint32_t opcode, uint32_t number) {
    enum { SIMD_CONST = 12, SHUFFLE = 13, FIRST_LANE = 21, LAST_LANE = 34 };
    if (opcode == F32_CONST) return 4;
    if (opcode == F64_CONST) return 8;
    if (opcode == BR_TABLE) return number + 1;
    if (opcode != SIMD_PREFIX) return 0;
    return number < SIMD_CONST ? 2 : number <= SHUFFLE ? 16 : number >= FIRST_LANE && number <= LAST_LANE;
}

__attribute__((noinline)) static void code_instruction(module_coder *c, uint32_t end) {
    c->opcode = OPCODE;
    c->partial = 0;
    uint32_t opcode = c->opcode = code_instruction_byte(c), number = 0;
    for (int left = numbers_after(opcode); left && c->at < end; left--) number = code_number(c);
    for (uint32_t left = bytes_after(opcode, number); left && c->at < end; left--) code_instruction_byte(c);
    if (names_local(opcode) && opcode != LOCAL_GET && number > c->highest_local) c->highest_local = number;
    c->instructions[1] = c->instructions[0];
    c->instructions[0] = c->last_with_opcode[opcode] = c->partial;
    c->opcodes = c->opcodes << 8 | opcode;
}

static void code_function(module_coder *c) {
    uint32_t size = code_header_number(c, 1), end = c->at + size;
    for (uint32_t left = 2 * code_header_number(c, 2); left; left--) code_number(c);
    c->highest_local = 0;
    while (c->at < end) code_instruction(c, end);
}

static void code_section(module_coder *c) {
    uint32_t id = code_data_byte(c), size = code_header_number(c, 0), end = c->at + size;
    if (id == CODE_SECTION)
        for (uint32_t left = code_header_number(c, 0); left; left--) code_function(c);
    while (c->at < end) code_data_byte(c);
}

uint32_t web_code_module(uint8_t *module, uint32_t size, uint8_t *packed, bool is_packing) {
    enum { PREAMBLE = 8 };
    static module_coder c;
    c.is_packing = is_packing;
    c.module = module;
    c.packed = packed;
    c.high = UINT32_MAX;
    fill_chances(&c);
    for (int i = 0; i < 4 && !is_packing; i++) c.code = c.code << 8 | *c.packed++;
    while (c.at < PREAMBLE) code_data_byte(&c);
    while (c.at < size) code_section(&c);
    for (int i = 0; i < 4 && is_packing; i++) *c.packed++ = (uint8_t)(c.low >> (24 - 8 * i));
    return (uint32_t)(c.packed - packed);
}
