/* The table of fields covers the whole state, and the hash that walks it is that of the v1 layout. */
#include "support.h"

#include "engine/sim/sim.h"
#include "engine/sim/state_fields.h"

/* With at least one record in every array. */
static hc_world *world_with_everything(hc_level **level) {
    *level =
        level_from("kind bow: weapon attack=projectile\non start: set a; light 1,1 off\n"
                   "z: chaser\np: panel\nl: lamp-fixture\ns: survivor\n#######\n#>pD.g#\n#al#zs#\n#######\n");
    hc_world *world = hc_world_create(&(hc_world_desc){*level, .players = 2, .coop = true}, NULL);
    assert_non_null(world);
    return world;
}

static bool holds_bytes(const hc_state_field *field) {
    return field->role == HC_FIELD_HASHED || field->role == HC_FIELD_UNHASHED;
}

/* The row that holds a byte of a record. Fails unless there is exactly one. */
static const hc_state_field *row_of(const hc_state_array *array, size_t byte) {
    const hc_state_field *found = NULL;
    for (const hc_state_field *field = array->fields; field < array->fields + array->field_count; field++) {
        if (!holds_bytes(field) || byte < field->offset ||
            byte >= field->offset + (size_t)field->size * field->count)
            continue;
        if (found) fail_msg("%s: %s and %s overlap", array->name, found->name, field->name);
        found = field;
    }
    if (!found) fail_msg("%s: byte %zu of a record is in no row of state_fields.c", array->name, byte);
    return found;
}

TEST(every_byte_of_the_state_is_in_one_row) {
    hc_level *level;
    hc_world *world = world_with_everything(&level);
    hc_state_table table = hc_state_table_of(world);
    size_t covered = 0;
    for (const hc_state_array *array = table.arrays; array < table.arrays + HC_STATE_ARRAYS; array++) {
        assert_true(array->record_count > 0);
        if (array->records != (char *)world->state + covered)
            fail_msg("an array before %s is in no row", array->name);
        for (size_t byte = 0; byte < array->record_size; byte++) row_of(array, byte);
        covered += (array->record_size * (size_t)array->record_count + 7) / 8 * 8;
    }
    assert_int_equal(covered, world->state_size);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

static void assert_fits_a_word(const hc_state_field *field, hc_wire_format format) {
    if (!format.type) return;
    bool fits =
        field->size == 4 || (format.type == HC_WIRE_INTEGER && field->size <= 2 &&
                             format.high < 1 << 8 * field->size && (format.low >= 0 || field->size == 2));
    if (!fits) fail_msg("%s cannot be sent as its row says", field->name);
}

TEST(what_is_sent_fits_a_word_and_only_players_have_an_owner) {
    hc_level *level;
    hc_world *world = world_with_everything(&level);
    hc_state_table table = hc_state_table_of(world);
    for (int i = 0; i < HC_STATE_ARRAYS; i++) {
        for (int row = 0; row < table.arrays[i].field_count; row++) {
            const hc_state_field *field = &table.arrays[i].fields[row];
            assert_fits_a_word(field, field->shared);
            assert_fits_a_word(field, field->own);
            assert_true(i == HC_PLAYER_ARRAY || !field->own.type);
        }
    }
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(every_hashed_byte_moves_the_hash_and_no_other_does) {
    hc_level *level;
    hc_world *world = world_with_everything(&level);
    hc_state_table table = hc_state_table_of(world);
    uint64_t before = hc_world_hash(world);
    for (const hc_state_array *array = table.arrays; array < table.arrays + HC_STATE_ARRAYS; array++) {
        char *last = array->records + array->record_size * (size_t)(array->record_count - 1);
        for (size_t byte = 0; byte < array->record_size; byte++) {
            const hc_state_field *field = row_of(array, byte);
            last[byte] ^= 1;
            if ((hc_world_hash(world) != before) != (field->role == HC_FIELD_HASHED))
                fail_msg("%s.%s is not hashed as its row says", array->name, field->name);
            last[byte] ^= 1;
        }
    }
    hc_world_destroy(world);
    hc_level_destroy(level);
}

/* A struct as it was, and after its members were reordered, widened, narrowed, replaced and added to. */
typedef struct old_record {
    uint8_t kind, look;
    uint16_t flag;
    int32_t seconds;
    float z;
} old_record;

typedef struct new_record {
    float z;
    int32_t ticks, added[2];
    uint16_t kind;
    uint8_t look, flag;
} new_record;

static void write_seconds(const hc_world *world, void *record, void *out) {
    (void)world;
    new_record *copy = record;
    memcpy(out, &(int32_t){copy->ticks / 60}, sizeof(int32_t));
    copy->ticks %= 60;
}

static uint64_t hash_of(new_record *records, int count) {
#define ROW(member, elements, was) \
    { #member, .offset = offsetof(new_record, member), elements, sizeof records->member / (elements), was }
    const hc_state_field fields[] = {
        ROW(kind, 1, 1),
        ROW(look, 1, 1),
        ROW(flag, 1, 2),
        {"seconds", HC_FIELD_FORMER, .count = 1, .v1_size = 4, .write_former = write_seconds},
        ROW(z, 1, 4),
        ROW(ticks, 1, 0),
        ROW(added, 2, 0)};
    hc_state_array array = {"records", fields, HC_COUNT(fields), (char *)records, sizeof *records, count};
    return hc_state_hash(NULL, &array, 1);
}

TEST(a_changed_struct_hashes_as_before_until_it_holds_something_new) {
    enum { COUNT = 999 }; /* odd, and past the hasher's buffer */
    static old_record old[COUNT + 1];
    static new_record now[COUNT];
    hc_random random = {1};
    for (int i = 0; i < COUNT; i++) {
        old[i] = (old_record){(uint8_t)i, (uint8_t)(i / 3), i & 1, i, hc_random_float(&random, 0, 1)};
        now[i] = (new_record){old[i].z, 60 * i, {0}, old[i].kind, old[i].look, (uint8_t)old[i].flag};
    }
    uint64_t hashes[6] = {hash_of(now, COUNT)};
    assert_int_equal(hashes[0], hc_hash_bytes(0, old, COUNT * sizeof *old + 4));
    int32_t *const changes[] = {&now[5].ticks, &now[5].added[0], &now[5].added[1], &now[6].added[0]};
    for (int i = 0; i < HC_COUNT(changes); i++) {
        ++*changes[i];
        hashes[1 + i] = hash_of(now, COUNT);
        --*changes[i];
    }
    now[5].kind += 256;
    hashes[5] = hash_of(now, COUNT);
    for (int i = 0; i < HC_COUNT(hashes); i++)
        for (int j = 0; j < i; j++) assert_int_not_equal(hashes[i], hashes[j]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_the_state_is_in_one_row),
        cmocka_unit_test(what_is_sent_fits_a_word_and_only_players_have_an_owner),
        cmocka_unit_test(every_hashed_byte_moves_the_hash_and_no_other_does),
        cmocka_unit_test(a_changed_struct_hashes_as_before_until_it_holds_something_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
