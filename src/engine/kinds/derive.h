/* The last step of making a set: checking that its kinds make sense together, and filling in what follows
 * from them. */
#ifndef HC_KINDS_DERIVE_H
#define HC_KINDS_DERIVE_H

#include "engine/kinds/kinds.h"

/* Why a kind cannot work as it is, or NULL. */
const char *hc_kind_fault(const hc_kinds *kinds, const hc_kind *kind);

/* For a set with no fault. `list` is its own. */
void hc_kinds_derive(hc_kinds *kinds, hc_kind *list);

#endif
