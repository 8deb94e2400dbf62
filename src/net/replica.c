/* Quantises a world's state to words and back, by the table in sim/state_fields.c. */
#include "net/replica.h"

#include <string.h>

#include "base/assert.h"
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/sim.h"
#include "engine/sim/state_fields.h"
#include "net/tap/tap_words.h"

/* The words are those of the guest's own player, then those that are shared, and last its tap's. */
typedef enum replica_part { OWN, SHARED } replica_part;

static const float GRID_MARGIN = 1.0f / 256; /* keeps a position off the far edge */

static const hc_wire_format *format_of(const hc_state_field *field, replica_part part) {
    return part == OWN ? &field->own : &field->shared;
}

static int words_per_record(const hc_state_array *array, replica_part part) {
    int count = 0;
    for (const hc_state_field *field = array->fields; field < array->fields + array->field_count; field++)
        if (format_of(field, part)->type) count += field->count;
    return count;
}

static int own_word_count(const hc_state_table *table) {
    return words_per_record(&table->arrays[HC_PLAYER_ARRAY], OWN);
}

/* The array of players, cut down to one. */
static hc_state_array own_player(const hc_state_table *table, int seat) {
    hc_state_array players = table->arrays[HC_PLAYER_ARRAY];
    HC_ASSERT(seat >= 0 && seat < players.record_count);
    players.records += (size_t)seat * players.record_size;
    players.record_count = 1;
    return players;
}

int hc_replica_size(const hc_world *world) {
    hc_state_table table = hc_state_table_of(world);
    int size = own_word_count(&table);
    for (int i = 0; i < HC_STATE_ARRAYS; i++)
        size += words_per_record(&table.arrays[i], SHARED) * table.arrays[i].record_count;
    return size + hc_tap_word_count(world);
}

static int32_t load_integer(const void *at, size_t size, bool is_signed) {
    if (size == sizeof(int32_t)) return *(const int32_t *)at;
    if (size == sizeof(int16_t)) return is_signed ? *(const int16_t *)at : *(const uint16_t *)at;
    return *(const uint8_t *)at;
}

static int32_t quantise(const hc_wire_format *format, const void *at, size_t size) {
    if (format->type == HC_WIRE_INTEGER)
        return hc_clampi(load_integer(at, size, format->low < 0), format->low, format->high);
    int32_t bits;
    memcpy(&bits, at, sizeof bits);
    return format->steps != 0 ? hc_round(*(const float *)at * format->steps) : bits;
}

static void dequantise(const hc_grid *grid, const hc_wire_format *format, int32_t word, void *at,
                       size_t size) {
    if (format->type == HC_WIRE_INTEGER) {
        word = hc_clampi(word, format->low, format->high);
        if (size == sizeof(int32_t)) *(int32_t *)at = word;
        else if (size == sizeof(uint16_t)) *(uint16_t *)at = (uint16_t)word;
        else *(uint8_t *)at = (uint8_t)word;
        return;
    }
    float value;
    memcpy(&value, &word, sizeof value);
    if (format->steps != 0) value = (float)word / format->steps;
    int side = format->type == HC_WIRE_X ? grid->width : grid->height;
    float high = format->type == HC_WIRE_FLOAT ? (float)format->high : (float)side - GRID_MARGIN;
    *(float *)at = hc_clampf(value, (float)format->low, high);
}

/* This and the next go down one field at a time, so that those that are not sent cost nothing. A record's
 * words still lie together. Both return where the next array's begin. */
static int32_t *write_array(hc_state_array array, replica_part part, int32_t *words) {
    size_t stride = (size_t)words_per_record(&array, part), records = (size_t)array.record_count;
    int32_t *column = words;
    for (const hc_state_field *field = array.fields; field < array.fields + array.field_count; field++) {
        const hc_wire_format format = *format_of(field, part);
        for (size_t element = 0; format.type && element < field->count; element++, column++) {
            size_t offset = field->offset + element * field->size;
            for (size_t i = 0; i < records; i++)
                column[i * stride] =
                    quantise(&format, array.records + i * array.record_size + offset, field->size);
        }
    }
    return words + records * stride;
}

static const int32_t *read_array(const hc_grid *grid, hc_state_array array, replica_part part,
                                 const int32_t *words) {
    size_t stride = (size_t)words_per_record(&array, part), records = (size_t)array.record_count;
    const int32_t *column = words;
    for (const hc_state_field *field = array.fields; field < array.fields + array.field_count; field++) {
        const hc_wire_format format = *format_of(field, part);
        for (size_t element = 0; format.type && element < field->count; element++, column++) {
            size_t offset = field->offset + element * field->size;
            for (size_t i = 0; i < records; i++)
                dequantise(grid, &format, column[i * stride], array.records + i * array.record_size + offset,
                           field->size);
        }
    }
    return words + records * stride;
}

void hc_replica_write_shared(const hc_world *world, int32_t *words) {
    hc_state_table table = hc_state_table_of(world);
    words += own_word_count(&table);
    for (int i = 0; i < HC_STATE_ARRAYS; i++) words = write_array(table.arrays[i], SHARED, words);
}

void hc_replica_write_own(const hc_world *world, int seat, int32_t *words) {
    hc_state_table table = hc_state_table_of(world);
    write_array(own_player(&table, seat), OWN, words);
    hc_tap_words_write(world, seat, words + hc_replica_size(world) - hc_tap_word_count(world));
}

/* What the range of one field cannot ensure. */
static void repair(hc_world *world) {
    const hc_kinds *kinds = world->kinds;
    for (int i = 0; i < world->guard_count; i++) world->guards[i].partner %= world->guard_count;
    for (int i = 0; i < world->tap_count; i++) world->taps[i].guard %= world->guard_count;
    hc_alarm_repair(world);
    for (hc_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (hc_is_vacant(enemy)) enemy->health = 0;
        else if (enemy->type >= kinds->count || hc_enemy_kind(world, enemy)->role != HC_ROLE_ENEMY)
            *enemy = (hc_enemy){0};
    for (hc_item *item = world->items; item < world->items + world->item_count; item++)
        if (item->type >= kinds->count || (kinds->rules.ranked && hc_item_gear(world, item) != HC_NO_GEAR))
            *item = (hc_item){0};
    for (hc_missile *each = world->missiles; each < world->missiles + world->missile_count; each++)
        if (each->weapon >= kinds->count || kinds->list[each->weapon].weapon.type != HC_PROJECTILE)
            *each = (hc_missile){0};
    for (hc_player *player = world->players; player < world->players + world->player_count; player++) {
        if (!memchr(kinds->weapons, player->weapon, (size_t)kinds->weapon_count))
            player->weapon = kinds->weapons[0];
        hc_inventory_fit_magazines(kinds, &player->inventory);
    }
}

void hc_replica_apply(hc_world *world, int seat, const int32_t *words) {
    hc_state_table table = hc_state_table_of(world);
    const int32_t *shared = words + own_word_count(&table);
    for (int i = 0; i < HC_STATE_ARRAYS; i++)
        shared = read_array(&world->grid, table.arrays[i], SHARED, shared);
    read_array(&world->grid, own_player(&table, seat), OWN, words);
    repair(world);
    hc_tap_words_apply(world, seat, shared);
    hc_world_rederive(world);
}
