/* The table that describes a world's changing state: a row for each member of each struct in state.h. The
 * state hash, the network's replica and a saved game are walks of it, and test_state_fields fails if a byte
 * is in no row. Saved games store the names of arrays and rows, so those keep their names and their order.
 *
 * Recordings store the hash, which was first taken over the structs as they lay in memory. That layout is
 * "v1". The rows keep its order and widths, so that the structs are free to change. */
#ifndef HC_SIM_STATE_FIELDS_H
#define HC_SIM_STATE_FIELDS_H

#include "hullcast/world.h"

typedef enum hc_wire_type {
    HC_WIRE_NONE,    /* not sent */
    HC_WIRE_INTEGER, /* signed if `low` is negative */
    HC_WIRE_FLOAT,
    HC_WIRE_X, /* a float that stays on the grid */
    HC_WIRE_Y,
} hc_wire_type;

/* How a value is quantised to one 32-bit word for co-op guests, who clamp it to its range. */
typedef struct hc_wire_format {
    hc_wire_type type;
    float steps; /* to a unit; 0 keeps a float's bits */
    int32_t low, high;
} hc_wire_format;

typedef enum hc_field_role {
    HC_FIELD_HASHED,   /* `v1_size` bytes of it are hashed in their place, and any others only if nonzero */
    HC_FIELD_UNHASHED, /* has no effect on play */
    HC_FIELD_PART,     /* of another row, which hashes it: here only to be sent */
    HC_FIELD_FORMER,   /* bytes of v1 that no member holds */
} hc_field_role;

/* What a member is made of, which says how a saved game's value for it is checked. */
typedef enum hc_value_type {
    HC_VALUE_UNSIGNED,
    HC_VALUE_SIGNED,
    HC_VALUE_FLOAT,
    HC_VALUE_MIND
} hc_value_type;

/* Writes a former field's v1 bytes into zeroed `out`. `record` is a copy: what is zeroed in it, as accounted
 * for, does not add to the hash in later rows. */
typedef void hc_former_field_writer(const hc_world *world, void *record, void *out);

typedef struct hc_state_field {
    const char *name;
    hc_field_role role;
    uint16_t offset, count; /* `count` is 1, or an array's length */
    uint16_t size, v1_size; /* of one element */
    hc_wire_format shared;  /* for every guest */
    hc_wire_format own;     /* of a player, for the guest who plays it; applied after `shared` */
    hc_former_field_writer *write_former;
    hc_value_type value_type;
    bool is_unbounded; /* its greatest value stands for "never" */
    bool is_appended;  /* it is hashed by its name, so that it moves no other row's place in the hash */
} hc_state_field;

/* One of a world's arrays. */
typedef struct hc_state_array {
    const char *name;
    const hc_state_field *fields;
    int field_count;
    char *records;
    size_t record_size;
    int record_count;
} hc_state_array;

enum { HC_STATE_ARRAYS = 29, HC_PLAYER_ARRAY = 1 };

/* In the order that they lie in the world's state block. */
typedef struct hc_state_table {
    hc_state_array arrays[HC_STATE_ARRAYS];
} hc_state_table;

hc_state_table hc_state_table_of(const hc_world *world);

/* The guards' minds member by member, which the table above has as one row. */
hc_state_array hc_state_minds_of(const hc_world *world);

/* state_hash.c. hc_world_hash is this, of the world's own table. */
uint64_t hc_state_hash(const hc_world *world, const hc_state_array *arrays, int count);

#endif
