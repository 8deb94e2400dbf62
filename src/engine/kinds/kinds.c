/* Looking kinds up. */
#include "engine/kinds/kinds.h"

int hc_kinds_find(const hc_kinds *kinds, hc_span name) {
    for (int i = 0; i < kinds->count; i++)
        if (hc_span_is(name, kinds->list[i].name)) return i;
    return -1;
}

int hc_kinds_find_or_alias(const hc_kinds *kinds, hc_span word) {
    int kind = hc_kinds_find(kinds, word);
    return kind < 0 && hc_span_is(word, "guard") ? hc_kinds_first(kinds, HC_ROLE_ENEMY) : kind;
}

int hc_kinds_first(const hc_kinds *kinds, hc_role role) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->list[i].role == (int)role) return i;
    return HC_NO_KIND;
}

int hc_kinds_first_guard(const hc_kinds *kinds) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->list[i].role == HC_ROLE_ENEMY && !kinds->list[i].chases) return i;
    return hc_kinds_first(kinds, HC_ROLE_ENEMY);
}
