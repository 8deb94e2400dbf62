/* Reading and writing a `gear:` line, and what is carried between levels. */
#include "engine/kinds/belongings.h"

#include <stdio.h>
#include <string.h>

#include "engine/kinds/values.h"

static hc_belongings nothing(const hc_kinds *kinds) {
    int cells = kinds->rules.pack_cells ? kinds->rules.pack_cells : HC_USUAL_PACK_CELLS;
    return (hc_belongings){HC_FULL_HEALTH, HC_NO_GEAR, .inventory.cells = (uint16_t)cells};
}

static bool can_belong(const hc_kind *kind) {
    return kind->role == HC_ROLE_KEY || (hc_kind_goes_in_pack(kind) && kind->role != HC_ROLE_CORE);
}

static void add(hc_belongings *belongings, const hc_kind *kind, int count, int loaded) {
    hc_inventory *inventory = &belongings->inventory;
    if (kind->role == HC_ROLE_KEY) {
        belongings->keys |= 1u << kind->opens;
        return;
    }
    int most = kind->role == HC_ROLE_GUN ? 1 : HC_MOST_OF_GEAR;
    inventory->counts[kind->gear] = (uint16_t)hc_mini(inventory->counts[kind->gear] + count, most);
    if (kind->role != HC_ROLE_GUN) return;
    inventory->loaded[kind->gear] = (uint16_t)loaded;
    if (belongings->weapon == HC_NO_GEAR) belongings->weapon = kind->gear;
}

/* The gear numbers in the order that they are written: the weapon in hand, and then the rest. */
static int nth_gear(const hc_belongings *belongings, int n) {
    if (belongings->weapon == HC_NO_GEAR || n > belongings->weapon) return n;
    return n ? n - 1 : belongings->weapon;
}

/* NAME, COUNT NAME, NAME COUNT or NAME=COUNT. With no count, it is left at 0. */
static bool split_entry(hc_span entry, hc_span *name, uint64_t *count, hc_error *error) {
    hc_span rest = entry, first = hc_take_word(&rest), second = hc_span_trim(rest);
    hc_span_split(entry, '=', &first, &second);
    *name = first;
    *count = 0;
    if (!second.size) return true;
    if (hc_span_to_u64(first, count)) *name = second;
    else if (!hc_span_to_u64(second, count))
        return hc_fail(error, HC_ERROR_FORMAT,
                       "gear has '%.*s': write names with commas between, as in "
                       "'gear: sword, bow, 12 arrows'",
                       HC_SPAN_ARGS(entry));
    return (*count >= 1 && *count <= HC_MOST_OF_GEAR) ||
           hc_fail(error, HC_ERROR_FORMAT, "gear has '%.*s': write a number from 1 to %d",
                   HC_SPAN_ARGS(entry), HC_MOST_OF_GEAR);
}

static bool read_entry(const hc_kinds *kinds, hc_span entry, hc_belongings *belongings, hc_error *error) {
    hc_span name;
    uint64_t number;
    if (!split_entry(entry, &name, &number, error)) return false;
    int index = hc_kinds_find(kinds, name), count = (int)number;
    if (index < 0 && hc_span_is(name, "health")) {
        belongings->health = count;
        return (count && count <= HC_FULL_HEALTH) ||
               hc_fail(error, HC_ERROR_FORMAT, "give health from 1 to %d, as in '60 health'", HC_FULL_HEALTH);
    }
    if (index < 0)
        return hc_fail(error, HC_ERROR_FORMAT, "gear has '%.*s', and there is no such kind",
                       HC_SPAN_ARGS(name)) ||
               hc_kinds_suggest(kinds, name, error);
    const hc_kind *kind = &kinds->list[index];
    if (!can_belong(kind))
        return hc_fail(error, HC_ERROR_FORMAT,
                       "gear has '%.*s', and a player starts only with weapons, supplies, keys and items",
                       HC_SPAN_ARGS(name));
    if (!count) count = kind->amount;
    hc_inventory roomy = belongings->inventory;
    roomy.cells = UINT16_MAX;
    int most = kind->role == HC_ROLE_KEY ? 1 : hc_inventory_add(kinds, &roomy, kind->gear, count);
    add(belongings, kind, count, kind->weapon.magazine);
    return count <= most || hc_fail(error, HC_ERROR_FORMAT, "gear has more of '%.*s' than a player can carry",
                                    HC_SPAN_ARGS(name));
}

/* Commas or semicolons part them. */
static hc_span take_entry(hc_span *rest) {
    hc_span entry = {rest->start, 0};
    while (entry.size < rest->size && entry.start[entry.size] != ',' && entry.start[entry.size] != ';')
        entry.size++;
    size_t taken = entry.size + (entry.size < rest->size);
    *rest = (hc_span){rest->start + taken, rest->size - taken};
    return hc_span_trim(entry);
}

bool hc_gear_line_read(const hc_kinds *kinds, hc_span text, hc_gear_line *line, hc_error *error) {
    hc_span after = text;
    *line = (hc_gear_line){true, hc_span_is(hc_take_word(&after), "only"), nothing(kinds)};
    text = hc_span_trim(line->only ? after : text);
    if (!text.size) return hc_fail(error, HC_ERROR_FORMAT, "gear is empty: name some, or write none");
    if (hc_span_is(text, "none") || hc_span_is(text, "nothing")) return true;
    while (text.size) {
        hc_span entry = take_entry(&text);
        if (entry.size && !read_entry(kinds, entry, &line->belongings, error)) return false;
    }
    const hc_inventory *inventory = &line->belongings.inventory;
    int used = hc_inventory_cells_used(kinds, inventory);
    return !kinds->rules.pack || used <= inventory->cells ||
           hc_fail(
               error, HC_ERROR_FORMAT,
               "the gear takes %d cells and the pack has %d: give 'kind rules:' more pack-cells, or pack=no",
               used, inventory->cells);
}

void hc_gear_line_write(const hc_kinds *kinds, const hc_gear_line *line, hc_text *text) {
    const hc_belongings *belongings = &line->belongings;
    if (!line->given) return;
    hc_text_append(text, line->only ? "gear: only" : "gear:");
    size_t start = text->size;
    for (int n = 0; n < kinds->gear_count; n++) {
        int gear = nth_gear(belongings, n), count = belongings->inventory.counts[gear];
        if (count)
            hc_text_append(text, "%s %d %s", text->size > start ? "," : "", count, kinds->gear[gear].name);
    }
    for (int lock = HC_KEY_GOLD; lock < HC_MAX_KEYS; lock++)
        if (belongings->keys >> lock & 1)
            hc_text_append(text, "%s 1 %s", text->size > start ? "," : "", hc_lock_key(kinds, lock)->name);
    if (belongings->health < HC_FULL_HEALTH)
        hc_text_append(text, "%s %d health", text->size > start ? "," : "", belongings->health);
    hc_text_append(text, text->size > start ? "\n" : " none\n");
}

typedef struct carried_entry {
    const hc_kind *kind; /* NULL if a player of this level cannot have it */
    uint64_t count, loaded;
} carried_entry;

static bool read_carried_entry(const hc_kinds *kinds, hc_span word, carried_entry *entry) {
    hc_span name, count, loaded = hc_span_of("0");
    if (!hc_span_split(word, '=', &name, &count)) return false;
    hc_span_split(count, '/', &count, &loaded);
    int index = hc_kinds_find(kinds, name);
    entry->kind = index >= 0 && can_belong(&kinds->list[index]) ? &kinds->list[index] : NULL;
    return name.size && !memchr(name.start, 0, name.size) && hc_span_to_u64(count, &entry->count) &&
           hc_span_to_u64(loaded, &entry->loaded) && entry->count && entry->count <= UINT16_MAX &&
           entry->loaded <= HC_MOST_OF_GEAR;
}

bool hc_carried_read(const hc_kinds *kinds, hc_span text, hc_belongings *belongings, hc_error *error) {
    uint64_t health;
    if (text.size >= HC_CARRIED_SIZE)
        return hc_fail(error, HC_ERROR_LIMIT, "the carried gear is too long: the limit is %d bytes",
                       HC_CARRIED_SIZE - 1);
    hc_span word = hc_take_word(&text);
    if (!hc_span_is(word, "v1"))
        return hc_fail(error, HC_ERROR_FORMAT, "the carried gear is of version '%.*s', and this reads v1",
                       HC_SPAN_ARGS(word));
    word = hc_take_word(&text);
    bool whole = hc_span_to_u64(word, &health) && health >= 1 && health <= HC_FULL_HEALTH;
    *belongings = nothing(kinds);
    belongings->health = whole ? (int)health : 0;
    while (whole && (word = hc_take_word(&text)).size) {
        carried_entry entry;
        whole = read_carried_entry(kinds, word, &entry);
        if (whole && entry.kind) add(belongings, entry.kind, (int)entry.count, (int)entry.loaded);
    }
    hc_inventory_fit_magazines(kinds, &belongings->inventory);
    for (int gear = 0; gear < kinds->gear_count; gear++)
        belongings->inventory.counts[gear] =
            (uint16_t)hc_mini(belongings->inventory.counts[gear], HC_MOST_OF_GEAR);
    return whole ||
           hc_fail(error, HC_ERROR_FORMAT, "the carried gear is damaged at '%.*s'", HC_SPAN_ARGS(word));
}

_Static_assert((HC_GEAR_END + HC_MAX_KEYS) * (HC_KIND_NAME_SIZE + sizeof "=65535/999") < HC_CARRIED_SIZE / 2,
               "a level's own gear fits, with room for as much again");

void hc_carried_write(const hc_kinds *kinds, const hc_belongings *belongings, hc_span brought,
                      char text[HC_CARRIED_SIZE]) {
    const hc_inventory *inventory = &belongings->inventory;
    char *at = text, *end = text + HC_CARRIED_SIZE;
    at += snprintf(at, HC_CARRIED_SIZE, "v1 %d", belongings->health);
    for (int n = 0; n < kinds->gear_count; n++) {
        int gear = nth_gear(belongings, n);
        if (!inventory->counts[gear] || !hc_gear_kind(kinds, gear)->carries_over) continue;
        at += snprintf(at, (size_t)(end - at), " %s=%d", kinds->gear[gear].name, inventory->counts[gear]);
        if (inventory->loaded[gear]) at += snprintf(at, (size_t)(end - at), "/%d", inventory->loaded[gear]);
    }
    for (int lock = HC_KEY_GOLD; lock < HC_MAX_KEYS; lock++)
        if ((belongings->keys >> lock & 1) && hc_lock_key(kinds, lock)->carries_over)
            at += snprintf(at, (size_t)(end - at), " %s=1", hc_lock_key(kinds, lock)->name);
    for (hc_span word; (word = hc_take_word(&brought)).size;) {
        carried_entry entry;
        if (read_carried_entry(kinds, word, &entry) && !entry.kind && word.size + 1 < (size_t)(end - at))
            at += snprintf(at, (size_t)(end - at), " %.*s", (int)word.size, word.start);
    }
}
