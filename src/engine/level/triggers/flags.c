/* The names of flags, and carrying them from one level to the next. */
#include "engine/level/triggers/flags.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static hc_span names_of(const char *names) { return hc_span_of(names ? names : ""); }

static uint64_t letters_of(hc_span name) {
    uint64_t hash = 0;
    while (name.size) {
        hc_character character = hc_take_character(&name);
        character.base = hc_upper_case(character.base);
        hash = hc_hash_bytes(hash, &character, sizeof character);
    }
    return hash;
}

hc_span hc_take_flag_name(hc_span *rest) {
    while (rest->size) {
        hc_span word = hc_take_word(rest);
        const char *comma = word.size ? memchr(word.start, ',', word.size) : NULL;
        if (!comma) return word;
        *rest = (hc_span){comma + 1, (size_t)(rest->start + rest->size - comma - 1)};
        if (comma > word.start) return (hc_span){word.start, (size_t)(comma - word.start)};
    }
    return *rest;
}

bool hc_flag_check_name(hc_span name, hc_error *error) {
    static const char *const RESERVED[] = {"once", "each", "if", "unless", "and", "or", "not"};
    if (name.size >= HC_FLAG_NAME_SIZE)
        return hc_fail(error, HC_ERROR_LIMIT, "the flag '%.*s...' has too long a name: the limit is %d bytes",
                       HC_SPAN_ARGS(name), HC_FLAG_NAME_SIZE - 1);
    for (int i = 0; i < HC_COUNT(RESERVED); i++)
        if (hc_span_is(name, RESERVED[i]))
            return hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is a word of triggers, and cannot name a flag",
                           HC_SPAN_ARGS(name));
    for (size_t i = 0; i < name.size; i++)
        if ((unsigned char)name.start[i] < ' ' || strchr(":;=!\"<>&|+", name.start[i]))
            return hc_fail(error, HC_ERROR_FORMAT,
                           "'%.*s' cannot name a flag: a flag is one word, which is set or not",
                           HC_SPAN_ARGS(name));
    return true;
}

int hc_flag_find(const hc_triggers *table, hc_span name) {
    uint64_t letters = letters_of(name);
    for (int i = 0; table && i < table->flag_count; i++)
        if (table->flags[i].letters == letters) return i;
    return -1;
}

int hc_flag_find_or_add(hc_triggers *table, hc_span name, hc_error *error) {
    if (!hc_flag_check_name(name, error)) return -1;
    int found = hc_flag_find(table, name);
    if (found >= 0) return found;
    if (table->flag_count == HC_MAX_FLAGS) {
        hc_fail(error, HC_ERROR_LIMIT, "too many flags: the limit is %d", HC_MAX_FLAGS);
        return -1;
    }
    hc_flag *flag = &table->flags[table->flag_count];
    *flag = (hc_flag){.letters = letters_of(name)};
    memcpy(flag->name, name.start, name.size);
    return table->flag_count++;
}

static bool mark(hc_triggers *table, const char *names, bool starts_set, hc_error *error) {
    for (hc_span rest = names_of(names), name; (name = hc_take_flag_name(&rest)).size;) {
        if (!hc_flag_check_name(name, error)) return false;
        int flag = hc_flag_find(table, name);
        if (flag < 0) continue;
        table->flags[flag].can_be_set = true;
        table->flags[flag].starts_set |= starts_set;
    }
    return true;
}

bool hc_flags_read_start(const hc_blueprint *blueprint, hc_triggers *table, hc_error *error) {
    if (mark(table, blueprint->flags, true, error)) return true;
    if (error) error->line = blueprint->key_lines[HC_HEADER_FLAGS];
    return false;
}

bool hc_level_carry_flags(hc_level *level, const char *set, const char *maybe_set, hc_error *error) {
    if (!mark(level->triggers, maybe_set, false, error) || !mark(level->triggers, set, true, error))
        return false;
    return !set || !*set || hc_blueprint_add_flags(&level->blueprint, hc_span_of(set), error);
}

static void append_name(hc_text *text, hc_span name) {
    hc_text_append(text, "%s%.*s", text->size ? " " : "", (int)name.size, name.start);
}

static void append_unknown(hc_text *text, const hc_triggers *table, const char *names) {
    for (hc_span rest = names_of(names), name; (name = hc_take_flag_name(&rest)).size;)
        if (hc_flag_find(table, name) < 0) append_name(text, name);
}

char *hc_level_flags_text(const hc_level *level, const uint8_t *is_set, hc_error *error) {
    const hc_triggers *table = level->triggers;
    hc_text text = {0};
    append_unknown(&text, table, level->blueprint.flags);
    for (int i = 0; table && i < table->flag_count; i++)
        if (is_set[i]) append_name(&text, hc_span_of(table->flags[i].name));
    return hc_text_finish(&text, error);
}

char *hc_level_settable_flags(const hc_level *level, const char *before, hc_error *error) {
    const hc_triggers *table = level->triggers;
    bool was_settable[HC_MAX_FLAGS] = {0};
    for (hc_span rest = names_of(before), name; (name = hc_take_flag_name(&rest)).size;) {
        int flag = hc_flag_find(table, name);
        if (flag >= 0) was_settable[flag] = true;
    }
    hc_text text = {0};
    append_unknown(&text, table, before);
    append_unknown(&text, table, level->blueprint.flags);
    for (int i = 0; table && i < table->flag_count; i++)
        if (was_settable[i] || table->flags[i].can_be_set)
            append_name(&text, hc_span_of(table->flags[i].name));
    return hc_text_finish(&text, error);
}
