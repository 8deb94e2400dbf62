/* The state hash: hc_hash_bytes of the state as the v1 layout would hold it, streamed from the table of
 * fields. Whatever that layout has no place for is hashed apart, and mixed in only if any of it is nonzero.
 * So a world that could have been released hashes as it did then. Like that layout, this is little-endian. */
#include <string.h>

#include "base/assert.h"
#include "engine/sim/state_fields.h"
#include "engine/sim/world.h"

enum { WORD = sizeof(uint64_t), LARGEST_RECORD = 4096 };

typedef struct state_hasher {
    const hc_world *world;
    uint64_t v1, beyond_v1;
    uint64_t position; /* of the element in hand, so that equal values in two places hash apart */
    /* v1 bytes that are waiting to be hashed. There is always room for one more record. */
    size_t pending_size;
    unsigned char pending[2 * LARGEST_RECORD];
} state_hasher;

static size_t whole_words(size_t size) { return (size + WORD - 1) / WORD * WORD; }

static uint64_t hash_words(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += WORD) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, WORD);
        hash = hc_scramble(hash ^ word) + 1;
    }
    return hash;
}

static void flush_whole_words(state_hasher *hasher) {
    size_t rest = hasher->pending_size % WORD, size = hasher->pending_size - rest;
    hasher->v1 = hash_words(hasher->v1, hasher->pending, size);
    memmove(hasher->pending, hasher->pending + size, rest);
    hasher->pending_size = rest;
}

static void hash_beyond_v1(state_hasher *hasher, uint64_t position, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (!bytes[i]) continue;
        hasher->beyond_v1 = hc_hash_bytes(hasher->beyond_v1 + hc_scramble(position), bytes, size);
        return;
    }
}

static void hash_field(state_hasher *hasher, const hc_state_field *field, char *record) {
    size_t kept = (size_t)hc_mini(field->size, field->v1_size);
    for (size_t i = 0; i < field->count; i++, hasher->position++) {
        unsigned char *out = hasher->pending + hasher->pending_size;
        const char *element = record + field->offset + i * field->size;
        hasher->pending_size += field->v1_size;
        if (kept < field->v1_size) memset(out, 0, field->v1_size);
        if (field->role == HC_FIELD_FORMER) field->write_former(hasher->world, record, out);
        else if (kept == sizeof(uint32_t)) memcpy(out, element, sizeof(uint32_t)); /* most are: no call */
        else memcpy(out, element, kept);
        hash_beyond_v1(hasher, hasher->position, element + kept, field->size - kept);
    }
}

static void hash_appended(state_hasher *hasher, const hc_state_field *field, const char *record,
                          size_t index) {
    uint64_t position = hc_hash_bytes(index, field->name, strlen(field->name));
    hash_beyond_v1(hasher, position, record + field->offset, (size_t)field->size * field->count);
}

static void hash_by_fields(state_hasher *hasher, const hc_state_array *array) {
    _Alignas(uint64_t) char record[LARGEST_RECORD];
    HC_ASSERT(array->record_size <= sizeof record);
    for (size_t i = 0; i < (size_t)array->record_count; i++) {
        memcpy(record, array->records + i * array->record_size, array->record_size);
        for (const hc_state_field *field = array->fields; field < array->fields + array->field_count; field++)
            if (field->is_appended) hash_appended(hasher, field, record, i);
            else if (field->role == HC_FIELD_HASHED || field->role == HC_FIELD_FORMER)
                hash_field(hasher, field, record);
        if (hasher->pending_size >= LARGEST_RECORD) flush_whole_words(hasher);
    }
}

static void hash_in_place(state_hasher *hasher, const hc_state_array *array) {
    size_t size = (size_t)array->record_count * array->record_size, rest = size % WORD;
    hasher->v1 = hash_words(hasher->v1, array->records, size - rest);
    memcpy(hasher->pending, array->records + size - rest, rest);
    hasher->pending_size = rest;
}

/* v1 padded each array with zeros to a whole word. */
static void end_array(state_hasher *hasher) {
    memset(hasher->pending + hasher->pending_size, 0, WORD);
    hasher->pending_size = whole_words(hasher->pending_size);
    flush_whole_words(hasher);
}

typedef struct v1_layout {
    size_t record_size;
    bool is_current; /* the struct is still laid out so */
    bool is_hashed;
    bool has_positions; /* some of it is hashed by position */
} v1_layout;

static v1_layout v1_layout_of(const hc_state_array *array) {
    v1_layout layout = {.is_current = true};
    for (int i = 0; i < array->field_count && array->record_count; i++) {
        const hc_state_field *field = &array->fields[i];
        if (field->role == HC_FIELD_PART) continue;
        layout.is_current &= field->size == field->v1_size && field->offset == layout.record_size;
        layout.is_hashed |= field->role != HC_FIELD_UNHASHED;
        layout.has_positions |=
            field->size != field->v1_size && !field->is_appended && field->role != HC_FIELD_UNHASHED;
        layout.record_size += (size_t)field->v1_size * field->count;
    }
    HC_ASSERT(layout.record_size <= LARGEST_RECORD);
    return layout;
}

uint64_t hc_state_hash(const hc_world *world, const hc_state_array *arrays, int count) {
    HC_ASSERT(count <= HC_STATE_ARRAYS);
    v1_layout layouts[HC_STATE_ARRAYS];
    size_t v1_size = 0;
    for (int i = 0; i < count; i++) {
        layouts[i] = v1_layout_of(&arrays[i]);
        v1_size += whole_words(layouts[i].record_size * (size_t)arrays[i].record_count);
    }
    state_hasher hasher; /* with no initialiser, which would clear the buffer */
    hasher.world = world;
    hasher.v1 = hc_scramble(v1_size);
    hasher.beyond_v1 = hasher.position = hasher.pending_size = 0;
    for (int i = 0; i < count; i++) {
        if (!layouts[i].is_hashed) continue;
        uint64_t position = hasher.position;
        if (layouts[i].is_current) hash_in_place(&hasher, &arrays[i]);
        else hash_by_fields(&hasher, &arrays[i]);
        if (!layouts[i].has_positions) hasher.position = position;
        end_array(&hasher);
    }
    return hc_scramble(hasher.v1 ^ hasher.beyond_v1);
}

uint64_t hc_world_hash(const hc_world *world) {
    hc_state_table table = hc_state_table_of(world);
    return hc_state_hash(world, table.arrays, HC_STATE_ARRAYS);
}
