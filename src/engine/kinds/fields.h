/* One table of the fields of hc_kind and one of hc_rules, by which they are read, hashed and compiled. */
#ifndef HC_KINDS_FIELDS_H
#define HC_KINDS_FIELDS_H

#include "engine/kinds/kinds.h"

typedef enum hc_kind_field_type {
    HC_KIND_FIELD_WHOLE,  /* int */
    HC_KIND_FIELD_NUMBER, /* float */
    HC_KIND_FIELD_FLAG,   /* bool: yes or no */
    HC_KIND_FIELD_WORD,   /* int: its place in `words` */
    HC_KIND_FIELD_LOOK,   /* the same, but a built-in set may give a number, for its own art */
    HC_KIND_FIELD_KIND,   /* int: another kind, by name */
    HC_KIND_FIELD_LOCK,   /* int: a lock, by its name or its key's */
    HC_KIND_FIELD_COLOR,  /* hc_color */
    HC_KIND_FIELD_TEXT,   /* const char *, of up to `most` bytes */
} hc_kind_field_type;

/* What a line can be about. A field names those that have a use for it, and a line has one or more. */
#define HC_FOR_ROLE(role) (UINT64_C(1) << (role))
#define HC_FOR_BOLTS HC_FOR_ROLE(HC_ROLE_COUNT)
#define HC_FOR_BITES (HC_FOR_BOLTS << 1)
#define HC_FOR_BULLETS (HC_FOR_BOLTS << 2)
#define HC_FOR_TOUCHES (HC_FOR_BOLTS << 3)
#define HC_FOR_GUARDS (HC_FOR_BOLTS << 4) /* enemies that have minds */
#define HC_FOR_GEAR (HC_FOR_BOLTS << 5)   /* the kind that a gear number stands for in a pack */
#define HC_FOR_PACE (HC_FOR_BOLTS << 6)   /* this and the next two are the lines about hc_rules */
#define HC_FOR_DIFFICULTY (HC_FOR_BOLTS << 7)
#define HC_FOR_RULES (HC_FOR_BOLTS << 8)
#define HC_FOR_THROWN (HC_FOR_BOLTS << 9) /* HC_FOR_GEAR, if that is a noisemaker */
#define HC_FOR_AIMED (HC_FOR_BOLTS << 10) /* likewise for a tap, a decoy or a spoof */
#define HC_FOR_TIMED (HC_FOR_BOLTS << 11) /* a tap or a decoy */
#define HC_FOR_UPGRADES (HC_FOR_BOLTS << 12)

typedef struct hc_kind_field {
    const char *name;   /* in text; NULL for one that is derived */
    const char *member; /* in C */
    uint16_t offset;
    uint8_t type;  /* hc_kind_field_type */
    uint8_t count; /* 1, or a value for each difficulty */
    uint64_t users;
    float least, most;
    const char *const *words; /* ends with NULL */
    bool built_in;            /* a level cannot set it */
    bool is_late;             /* it was added since the first release, so is hashed only where it is not 0 */
} hc_kind_field;

/* Each ends with a row that has no member. */
extern const hc_kind_field HC_KIND_FIELDS[], HC_RULE_FIELDS[];

/* By hc_role. It ends with NULL. */
extern const char *const HC_ROLE_NAMES[];

/* Adds the values of a kind's fields, or of the rules', to a hash. It is the same on every platform. */
uint64_t hc_kind_fields_hash(uint64_t hash, const hc_kind_field *fields, const void *owner);

#endif
