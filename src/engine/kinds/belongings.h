/* What a player starts a level with, and its two forms in text. Both go by the names of kinds.
 *
 * A level's `gear:` line is for people:          sword, bow, 12 arrows, 60 health
 * What is carried between levels is stored:      v1 74 crossbow=1/3 sword=1 arrows=12
 *
 * The second is its version, the health, and then each NAME=COUNT, with a weapon's load after a slash. In
 * both, the first weapon is in hand. */
#ifndef HC_KINDS_BELONGINGS_H
#define HC_KINDS_BELONGINGS_H

#include "engine/kinds/inventory.h"

enum { HC_FULL_HEALTH = 100 };

typedef struct hc_belongings {
    int health;
    int weapon; /* the gear number of the one in hand, or HC_NO_GEAR */
    uint32_t keys;
    hc_inventory inventory;
} hc_belongings;

typedef struct hc_gear_line {
    bool given;
    bool only; /* it takes the place of what is carried in */
    hc_belongings belongings;
} hc_gear_line;

/* The reader leaves an error's line to the caller. */
bool hc_gear_line_read(const hc_kinds *kinds, hc_span text, hc_gear_line *line, hc_error *error);
void hc_gear_line_write(const hc_kinds *kinds, const hc_gear_line *line, hc_text *text);

/* Names that are not gear or keys in this set are passed over. */
bool hc_carried_read(const hc_kinds *kinds, hc_span text, hc_belongings *belongings, hc_error *error);
/* Those names, in the text that was `brought`, are written again, as far as they fit. */
void hc_carried_write(const hc_kinds *kinds, const hc_belongings *belongings, hc_span brought,
                      char text[HC_CARRIED_SIZE]);

#endif
