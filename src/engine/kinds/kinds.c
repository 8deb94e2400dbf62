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

const hc_kind *hc_kinds_original(const hc_kinds *kinds, int kind) {
    const hc_kinds *base = kinds->base ? kinds->base : kinds;
    if (kind >= kinds->count - kinds->late_count) return &base->list[kind - kinds->count + base->count];
    return kind < base->count - base->late_count ? &base->list[kind] : NULL;
}

int hc_kinds_first(const hc_kinds *kinds, hc_role role) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->list[i].role == (int)role) return i;
    return HC_NO_KIND;
}

int hc_lock_find(const hc_kinds *kinds, hc_span name) {
    for (hc_key key = HC_KEY_NONE; key < HC_KEY_COUNT; key++)
        if (hc_span_is(name, hc_key_name(key))) return (int)key;
    int kind = hc_kinds_find(kinds, name);
    return kind >= 0 && kinds->list[kind].role == HC_ROLE_KEY ? kinds->list[kind].opens : -1;
}

const hc_kind *hc_lock_key(const hc_kinds *kinds, int lock) {
    for (const hc_kind *kind = kinds->list; kind < kinds->list + kinds->count; kind++)
        if (kind->role == HC_ROLE_KEY && kind->opens == lock) return kind;
    return &kinds->list[HC_NO_KIND];
}

const char *hc_lock_name(const hc_kinds *kinds, int lock) {
    return lock < HC_KEY_COUNT ? hc_key_name((hc_key)lock) : hc_lock_key(kinds, lock)->name;
}

hc_color hc_lock_color(const hc_kinds *kinds, int lock) {
    static const hc_color SPARE[] = {HC_RGB(0x58E070), HC_RGB(0xC070FF), HC_RGB(0xFF9030),
                                     HC_RGB(0x40E0E0), HC_RGB(0xFF80C0), HC_RGB(0xC8A070)};
    hc_color color = lock ? hc_lock_key(kinds, lock)->color : 0;
    if (color) return color;
    return lock < HC_KEY_COUNT ? hc_key_color((hc_key)lock) : SPARE[(lock - HC_KEY_COUNT) % HC_COUNT(SPARE)];
}

int hc_kinds_first_guard(const hc_kinds *kinds) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->list[i].role == HC_ROLE_ENEMY && !kinds->list[i].chases) return i;
    return hc_kinds_first(kinds, HC_ROLE_ENEMY);
}
