/* The last step of making a set: checking that its kinds make sense together, and filling in what follows
 * from them. */
#ifndef HC_KINDS_DERIVE_H
#define HC_KINDS_DERIVE_H

#include "engine/kinds/kinds.h"

/* As a weapon's `rounds`: one item of its ammunition comes with it, if it has no magazine to lie loaded. */
enum { HC_USUAL_ROUNDS = -1 };

/* Why a kind cannot work as it is, or NULL. */
const char *hc_kind_fault(const hc_kinds *kinds, const hc_kind *kind);

/* For a set with no fault. `list` is its own. */
void hc_kinds_derive(hc_kinds *kinds, hc_kind *list);

#endif
