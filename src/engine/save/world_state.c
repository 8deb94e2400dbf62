/* Writes and reads a world's state as named columns of 32-bit words. A column has only the words that differ
 * from the one before: how far on each is, and the difference, zigzag encoded. A distance of 0 ends it. */
#include "engine/save/world_state.h"

#include <string.h>

#include "base/bytes.h"
#include "engine/save/invariants.h"
#include "engine/sim/sim.h"
#include "engine/sim/state_fields.h"

enum { ARRAYS = HC_STATE_ARRAYS + 1, WORD = sizeof(uint32_t) };

/* Far past any value in play, and small enough that the tick's sums and products of them fit. */
enum { LARGEST_INTEGER = 1 << 24 };
static const float LARGEST_FLOAT = 1e5f;

static void list_arrays(const hc_world *world, hc_state_array arrays[ARRAYS]) {
    hc_state_table table = hc_state_table_of(world);
    memcpy(arrays, table.arrays, sizeof table.arrays);
    arrays[HC_STATE_ARRAYS] = hc_state_minds_of(world);
}

static bool is_stored(const hc_state_field *field) {
    return field->role != HC_FIELD_PART && field->role != HC_FIELD_FORMER &&
           field->value_type != HC_VALUE_MIND;
}

/* A member of more than four bytes is several words. */
static size_t word_size(const hc_state_field *field) { return field->size < WORD ? field->size : WORD; }
static int words_in(const hc_state_field *field) {
    return (int)(field->count * field->size / word_size(field));
}

static uint32_t load_word(const hc_state_field *field, const char *at) {
    uint32_t word = (uint8_t)*at;
    uint16_t half;
    if (field->size >= WORD) memcpy(&word, at, WORD);
    if (field->size != sizeof half) return word;
    memcpy(&half, at, sizeof half);
    return field->value_type == HC_VALUE_SIGNED ? (uint32_t)(int16_t)half : half;
}

static void write_column(const hc_state_array *array, const hc_state_field *field, hc_text *out) {
    int words = words_in(field);
    uint32_t last = 0;
    uint64_t distance = 0;
    hc_put_span(out, hc_span_of(field->name));
    hc_put_varint(out, (uint64_t)words);
    for (size_t record = 0; record < (size_t)array->record_count; record++) {
        const char *at = array->records + record * array->record_size + field->offset;
        for (int i = 0; i < words; i++, at += word_size(field)) {
            uint32_t difference = load_word(field, at) - last;
            distance++;
            if (!difference) continue;
            hc_put_varint(out, distance);
            hc_put_varint(out, difference << 1 ^ (0 - (difference >> 31)));
            last += difference;
            distance = 0;
        }
    }
    hc_put_varint(out, 0);
}

/* An empty name ends an array's columns. */
void hc_world_state_write(const hc_world *world, hc_text *out) {
    hc_state_array arrays[ARRAYS];
    list_arrays(world, arrays);
    for (const hc_state_array *array = arrays; array < arrays + ARRAYS; array++) {
        if (!array->record_count) continue;
        hc_put_span(out, hc_span_of(array->name));
        hc_put_varint(out, (uint64_t)array->record_count);
        for (int i = 0; i < array->field_count; i++)
            if (is_stored(&array->fields[i])) write_column(array, &array->fields[i], out);
        hc_put_varint(out, 0);
    }
}

static bool is_in_bounds(const hc_state_field *field, uint32_t word) {
    float value;
    memcpy(&value, &word, sizeof value);
    if (field->value_type == HC_VALUE_FLOAT)
        return field->is_unbounded ? value >= 0 : fabsf(value) <= LARGEST_FLOAT;
    if (field->value_type != HC_VALUE_SIGNED || field->is_unbounded) return true;
    return (int32_t)word >= -LARGEST_INTEGER && (int32_t)word <= hc_maxi(LARGEST_INTEGER, field->shared.high);
}

/* False if the word is no value for the field. */
static bool store_word(const hc_state_field *field, char *at, uint32_t word) {
    if (field->size >= WORD) memcpy(at, &word, WORD);
    else if (field->size == 1) *at = (char)word;
    else memcpy(at, &(uint16_t){(uint16_t)word}, sizeof(uint16_t));
    return load_word(field, at) == word && is_in_bounds(field, word);
}

/* An array in a record may have grown since. */
static bool read_column(const hc_state_array *array, const hc_state_field *field, hc_reader *in) {
    int words = hc_take_int(in, words_in(field));
    uint32_t word = 0;
    uint64_t distance = hc_take_varint(in);
    for (size_t record = 0; record < (size_t)array->record_count; record++) {
        char *at = array->records + record * array->record_size + field->offset;
        for (int i = 0; i < words; i++, at += word_size(field)) {
            if (distance && --distance == 0) {
                uint32_t zigzag = (uint32_t)hc_take_varint(in);
                word += zigzag >> 1 ^ (0 - (zigzag & 1));
                distance = hc_take_varint(in);
            }
            if (!store_word(field, at, word)) return false;
        }
    }
    return !distance && !in->failed;
}

/* Each name is looked for after the last, so that no bytes can ask for the same work twice. */
static bool read_array(const hc_state_array *array, hc_reader *in, hc_error *error) {
    const hc_state_field *field = array->fields, *end = field + array->field_count;
    if (hc_take_varint(in) != (uint64_t)array->record_count)
        return hc_fail(error, HC_ERROR_FORMAT, "the number of its %s is wrong", array->name);
    for (hc_span name; (name = hc_take_span(in)).size; field++) {
        while (field < end && !(is_stored(field) && hc_span_is(name, field->name))) field++;
        if (field == end) return hc_fail(error, HC_ERROR_LIMIT, "its %s have an unknown field", array->name);
        if (!read_column(array, field, in))
            return hc_fail(error, HC_ERROR_FORMAT, "%s.%s is out of range", array->name, field->name);
    }
    return true;
}

bool hc_world_state_read(hc_world *world, hc_span bytes, hc_error *error) {
    hc_state_array arrays[ARRAYS];
    hc_reader in = {.rest = bytes};
    list_arrays(world, arrays);
    for (const hc_state_array *array = arrays; in.rest.size && !in.failed; array++) {
        hc_span name = hc_take_span(&in);
        while (array < arrays + ARRAYS && !hc_span_is(name, array->name)) array++;
        if (array == arrays + ARRAYS) return hc_fail(error, HC_ERROR_LIMIT, "its state has an unknown part");
        if (!read_array(array, &in, error)) return false;
    }
    if (in.failed || !bytes.size) return hc_fail(error, HC_ERROR_FORMAT, "its state is cut off");
    const char *fault = hc_state_fault(world);
    if (fault) return hc_fail(error, HC_ERROR_FORMAT, "%s in it is impossible", fault);
    world->event_count = 0;
    hc_world_rederive(world);
    return true;
}
