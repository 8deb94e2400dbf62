/* `kind` lines into a set: where each kind starts from, and which fields its line may give. */
#include "engine/kinds/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "engine/kinds/derive.h"
#include "engine/kinds/presets.h"
#include "engine/kinds/values.h"

enum { MOST_NAME_BYTES = HC_KIND_NAME_SIZE - 1, MOST_PAIRS = 64 };

/* The names of the lines about hc_rules, in the order of their HC_FOR_ bits. */
static const char *const RULE_LINES[] = {"pace", "difficulty", "rules", NULL};

typedef struct kind_line {
    int number;
    int kind;     /* or -1 for a line about the rules */
    bool is_late; /* it changes a late kind; until the set is finished, `kind` is its id in the base */
    hc_span name; /* this and the next are terminated copies */
    hc_span definition;
} kind_line;

typedef struct owned_text {
    struct owned_text *next;
    char bytes[];
} owned_text;

struct hc_kind_lines {
    hc_kinds set;
    const hc_kinds *base;
    bool built_in;
    hc_kind *list;
    owned_text *texts;
    int line_count;
    kind_line lines[HC_MAX_KINDS + HC_COUNT(RULE_LINES)];
    bool copied[HC_MAX_KINDS];
    bool is_fired[HC_MAX_KINDS]; /* a line names it as its `ammo` */
    int own_keys, own_weapons;
    int next_gear; /* the number of the next that a line adds */
    hc_looks looks;
};

/* One line while it is read. */
typedef struct kind_reader {
    hc_kind_lines *lines;
    const kind_line *line;
    int pair_count;
    hc_kind_pair pairs[MOST_PAIRS];
    hc_error *error;
} kind_reader;

static hc_kind_lines *create(const hc_kinds *base, bool built_in, hc_error *error) {
    hc_kind_lines *lines = hc_allocate(1, sizeof *lines, error);
    if (!lines) return NULL;
    lines->base = base;
    lines->built_in = built_in;
    if (base) lines->set = *base;
    lines->set.count -= lines->set.late_count;
    lines->set.late_count = 0;
    while (lines->next_gear < hc_mini(lines->set.gear_count, HC_MAX_GEAR) &&
           lines->set.gear_kinds[lines->next_gear])
        lines->next_gear++;
    lines->set.gear_count = lines->next_gear;
    lines->set.base = built_in ? NULL : base;
    return lines;
}

hc_kind_lines *hc_kind_lines_create(const hc_kinds *base, hc_error *error) {
    return create(base, false, error);
}

void hc_kind_lines_destroy(hc_kind_lines *lines) {
    if (!lines) return;
    for (owned_text *text = lines->texts, *next; text; text = next) {
        next = text->next;
        free(text);
    }
    hc_looks_release(&lines->looks);
    free(lines->list);
    free(lines);
}

static char *keep(hc_kind_lines *lines, hc_span span, hc_error *error) {
    owned_text *text = hc_allocate(1, sizeof *text + span.size + 1, error);
    if (!text) return NULL;
    memcpy(text->bytes, span.start, span.size);
    text->next = lines->texts;
    lines->texts = text;
    return text->bytes;
}

static bool check_name(hc_span name, hc_error *error) {
    hc_span rest = name;
    if (!name.size || hc_take_word(&rest).size != name.size || memchr(name.start, '=', name.size) ||
        memchr(name.start, '"', name.size))
        return hc_fail(error, HC_ERROR_FORMAT,
                       "a kind's name is one word with no = or quote, as in 'kind ghost: like=hound'");
    if (hc_span_is(name, "none")) return hc_fail(error, HC_ERROR_FORMAT, "a kind cannot be called none");
    return name.size <= MOST_NAME_BYTES || hc_fail(error, HC_ERROR_LIMIT,
                                                   "the kind's name is too long: the limit is %d bytes, or "
                                                   "%d Greek or Cyrillic letters. A title= may be longer",
                                                   MOST_NAME_BYTES, MOST_NAME_BYTES / 2);
}

/* How many kinds of the base come before those that the lines add. */
static int base_count(const hc_kind_lines *lines) {
    return lines->base ? lines->base->count - lines->base->late_count : 0;
}

static bool is_new(const hc_kind_lines *lines, int kind) {
    return kind >= base_count(lines) && kind < lines->set.count - lines->set.late_count;
}

/* Levels had kinds of their own by the late kinds' names first. A line that starts one keeps the name. */
static bool starts_a_kind(hc_span definition) {
    for (hc_kind_pair pair; definition.size && hc_kind_pair_take(&definition, &pair, NULL);)
        if (pair.bare || hc_span_is(pair.name, "like")) return true;
    return false;
}

static bool add_line(hc_kind_lines *lines, hc_span name, hc_span definition, int number, hc_error *error) {
    if (!check_name(name, error)) return false;
    for (const kind_line *each = lines->lines; each < lines->lines + lines->line_count; each++)
        if (hc_span_is(name, each->name.start))
            return hc_fail(error, HC_ERROR_FORMAT, "kind '%.*s' is given twice: the first is on line %d",
                           HC_SPAN_ARGS(name), each->number);
    if (!definition.size) return hc_fail(error, HC_ERROR_FORMAT, "the kind's definition is empty");
    int kind = lines->base ? hc_kinds_find(lines->base, name) : -1;
    if (kind >= base_count(lines) && starts_a_kind(definition)) kind = -1;
    bool is_late = kind >= base_count(lines);
    if (kind < 0 && hc_word_index(RULE_LINES, name) < 0) {
        if (lines->set.count == HC_MAX_KINDS - HC_LATE_KINDS)
            return hc_fail(error, HC_ERROR_LIMIT,
                           "too many kinds: the limit is %d, the built-in ones included", HC_MAX_KINDS);
        kind = lines->set.count++;
    }
    name.start = keep(lines, name, error);
    definition.start = keep(lines, definition, error);
    if (!name.start || !definition.start) return false;
    lines->lines[lines->line_count++] = (kind_line){number, kind, is_late, name, definition};
    return true;
}

bool hc_kind_lines_add(hc_kind_lines *lines, hc_span name, hc_span definition, int line, hc_error *error) {
    if (add_line(lines, name, definition, line, error)) return true;
    if (error) error->line = line;
    return false;
}

static const hc_kind_pair *pair_named(const kind_reader *r, const char *name) {
    return hc_kind_pair_named((hc_kind_pairs){r->pairs, r->pair_count}, name);
}

static bool split_pairs(kind_reader *r) {
    for (hc_span rest = r->line->definition; rest.size; r->pair_count++) {
        if (r->pair_count == MOST_PAIRS)
            return hc_fail(r->error, HC_ERROR_LIMIT, "too many fields: the limit is %d", MOST_PAIRS);
        hc_kind_pair *pair = &r->pairs[r->pair_count];
        if (!hc_kind_pair_take(&rest, pair, r->error)) return false;
        if (hc_span_is(pair->name, "colour")) pair->name = hc_span_of("color");
        hc_looks_rename_pair(pair);
        for (const hc_kind_pair *before = r->pairs; before < pair; before++)
            if (before->bare == pair->bare && hc_span_same_letters(before->name, pair->name))
                return hc_fail(r->error, HC_ERROR_FORMAT, "%.*s is given twice", HC_SPAN_ARGS(pair->name));
    }
    return true;
}

static bool is_gear_of(const hc_kinds *kinds, int index) {
    int gear = kinds->list[index].gear;
    return gear < kinds->gear_count && kinds->gear_kinds[gear] == index;
}

/* Which fields a kind has a use for, as HC_FOR_ bits. */
static uint64_t uses_of(const hc_kinds *kinds, int index) {
    const hc_kind *kind = &kinds->list[index];
    uint64_t uses = HC_FOR_ROLE(kind->role) | (is_gear_of(kinds, index) ? HC_FOR_GEAR : 0);
    /* What is thrown is the gear, whichever kind it was found as. */
    if (kind->role == HC_ROLE_NOISEMAKER && is_gear_of(kinds, index)) uses |= HC_FOR_THROWN;
    if (kind->role >= HC_ROLE_TAP && kind->role <= HC_ROLE_UPGRADE && is_gear_of(kinds, index))
        uses |= kind->role == HC_ROLE_UPGRADE ? HC_FOR_UPGRADES
                : kind->role == HC_ROLE_SPOOF ? HC_FOR_AIMED
                                              : HC_FOR_AIMED | HC_FOR_TIMED;
    if (kind->role != HC_ROLE_ENEMY) return uses;
    if (kind->attack.type != HC_ATTACK_TOUCH) uses |= HC_FOR_GUARDS;
    return kind->attack.type ? uses | HC_FOR_BOLTS << (kind->attack.type - HC_ATTACK_BOLT) : uses;
}

static bool read_text(kind_reader *r, const hc_kind_field *field, hc_span value, void *owner) {
    if (value.size > (size_t)field->most)
        return hc_fail(r->error, HC_ERROR_LIMIT, "%s is too long: the limit is %d bytes", field->name,
                       (int)field->most);
    const char **text = (const char **)((char *)owner + field->offset);
    *text = keep(r->lines, value, r->error);
    return *text != NULL;
}

/* Suggests only a field that this line could have. */
static bool refuse_field(const kind_reader *r, hc_span name, uint64_t uses) {
    hc_nearest nearest = hc_nearest_to(name);
    if (r->line->kind >= 0) hc_nearest_offer(&nearest, "like");
    for (const hc_kind_field *field = r->line->kind < 0 ? HC_RULE_FIELDS : HC_KIND_FIELDS; field->member;
         field++)
        if ((field->users & uses) && !field->built_in) hc_nearest_offer(&nearest, field->name);
    hc_looks_offer_fields(r->line->kind < 0 ? NULL : &r->lines->list[r->line->kind], &nearest);
    hc_fail(r->error, HC_ERROR_FORMAT, "unknown field '%.*s'", HC_SPAN_ARGS(name));
    return hc_nearest_suggest(&nearest, r->error);
}

static bool read_pair(kind_reader *r, const hc_kind_pair *pair, uint64_t uses) {
    hc_kind_lines *lines = r->lines;
    bool is_rules = r->line->kind < 0;
    uint64_t users = 0; /* of any field of this name */
    void *owner = is_rules ? (void *)&lines->set.rules : &lines->list[r->line->kind];
    if (pair->bare && !is_rules && hc_word_index(HC_ROLE_NAMES, pair->name) >= 0)
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "'%s' has a role already: only a new kind with no like= starts with '%.*s'",
                       r->line->name.start, HC_SPAN_ARGS(pair->name));
    if (pair->bare)
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "unknown word '%.*s': write a pair such as health=90, with no spaces unless the value "
                       "is in double quotes",
                       HC_SPAN_ARGS(pair->name));
    bool may_have_art = !lines->built_in && (!is_rules || uses == HC_FOR_RULES);
    if (may_have_art && hc_looks_has_field(pair->name)) return true; /* these are read last */
    for (const hc_kind_field *field = is_rules ? HC_RULE_FIELDS : HC_KIND_FIELDS; field->member; field++) {
        if (!field->name || !hc_span_is(pair->name, field->name) || (field->built_in && !lines->built_in))
            continue;
        users |= field->users;
        if (!(field->users & uses)) continue;
        return field->type == HC_KIND_FIELD_TEXT
                   ? read_text(r, field, pair->value, owner)
                   : hc_kind_value_read(&lines->set, field, pair->value, lines->built_in, owner, r->error);
    }
    if (!users) return refuse_field(r, pair->name, uses);
    uint64_t attacks = HC_FOR_BOLTS | HC_FOR_BITES | HC_FOR_BULLETS | HC_FOR_TOUCHES | HC_FOR_GUARDS;
    const char *why =
        (uses & HC_FOR_ROLE(HC_ROLE_ENEMY)) && (users & attacks) ? ", an enemy with this attack" : "";
    if (!is_rules && hc_kind_goes_in_pack(owner) && !(uses & HC_FOR_GEAR))
        why = ", which stacks with the kind that it is like";
    return hc_fail(r->error, HC_ERROR_FORMAT, "%.*s is not a field of '%s'%s", HC_SPAN_ARGS(pair->name),
                   r->line->name.start, why);
}

static bool start_like(kind_reader *r, hc_span name) {
    hc_kind_lines *lines = r->lines;
    int index = r->line->kind, model = hc_kinds_find_or_alias(&lines->set, name);
    hc_kind *kind = &lines->list[index], was = *kind;
    if (model < 0)
        return hc_fail(r->error, HC_ERROR_FORMAT, "like is '%.*s', and there is no such kind",
                       HC_SPAN_ARGS(name)) ||
               hc_kinds_suggest(&lines->set, name, r->error);
    int role = lines->list[model].role;
    if (is_new(lines, model) && role == HC_ROLE_NONE)
        return hc_fail(r->error, HC_ERROR_FORMAT, "like is '%.*s', whose line must come before this one",
                       HC_SPAN_ARGS(name));
    if (role == HC_ROLE_NONE || role == HC_ROLE_START || role == HC_ROLE_SURVIVOR)
        return hc_fail(r->error, HC_ERROR_FORMAT, "no other kind can be like '%.*s'", HC_SPAN_ARGS(name));
    if (!is_new(lines, index) && role != was.role)
        return hc_fail(r->error, HC_ERROR_FORMAT, "'%s' is built in, and can only be like another %s",
                       was.name, HC_ROLE_NAMES[was.role]);
    lines->copied[model] = true;
    hc_looks_copy_sounds(&lines->looks, index, model);
    *kind = lines->list[model];
    kind->name = was.name;
    kind->noun = was.noun;
    kind->title = was.title;
    /* These differ in use, so each is carried apart. The rest stack with their model. */
    if (!is_new(lines, index) || role == HC_ROLE_GUN || role == HC_ROLE_MEDKIT || role == HC_ROLE_ITEM ||
        lines->is_fired[index])
        kind->gear = was.gear;
    kind->opens = was.opens;
    kind->weapon.slot = was.weapon.slot;
    return true;
}

/* A new kind's line has neither `like=` nor a role: one of them may be misspelt. */
static void refuse_start(const kind_reader *r) {
    for (const hc_kind_pair *pair = r->pairs; pair < r->pairs + r->pair_count; pair++) {
        hc_nearest nearest = hc_nearest_to(pair->name);
        if (!pair->bare) hc_nearest_offer(&nearest, "like");
        else if (pair == r->pairs)
            hc_nearest_offer_all(&nearest, (const char *[]){"weapon", "ammo", "medkit", "key", "item",
                                                            "pickup", "scenery", "decor", NULL});
        if (!*nearest.word) continue;
        hc_fail(r->error, HC_ERROR_FORMAT, "unknown %s '%.*s'", pair->bare ? "word" : "field",
                HC_SPAN_ARGS(pair->name));
        hc_nearest_suggest(&nearest, r->error);
        return;
    }
    hc_fail(r->error, HC_ERROR_FORMAT,
            "'%s' is a new kind: start it from another, as in like=hound, or with weapon, ammo, medkit, key, "
            "item, pickup, scenery or decor",
            r->line->name.start);
}

/* By `like=`, or by a role as the first word. Returns how many pairs that word was, or -1. */
static int start_kind(kind_reader *r) {
    hc_kind_lines *lines = r->lines;
    const hc_kind_pair *like = pair_named(r, "like");
    if (like) return start_like(r, like->value) ? 0 : -1;
    if (!is_new(lines, r->line->kind)) return 0;
    int role = r->pairs[0].bare ? hc_word_index(HC_ROLE_NAMES, r->pairs[0].name) : -1;
    hc_kind *kind = &lines->list[r->line->kind];
    if (role >= 0 && lines->built_in) kind->role = role;
    else if (role >= 0) hc_kind_start_plain(lines->base, (hc_role)role, kind);
    if (role >= 0 && (kind->role || lines->built_in)) return 1;
    refuse_start(r);
    return -1;
}

/* A new key has a lock of its own, unless its line names one. */
static bool number_key(kind_reader *r, hc_kind *kind) {
    hc_kind_lines *lines = r->lines;
    if (kind->role != HC_ROLE_KEY || lines->built_in || !is_new(lines, r->line->kind)) return true;
    if (hc_span_is(r->line->name, "switch") || hc_lock_find(lines->base, r->line->name) >= 0)
        return hc_fail(r->error, HC_ERROR_FORMAT, "'%s' is a lock already: give the key another name",
                       kind->name);
    /* It is named in the middle of sentences. */
    char *title = keep(lines, hc_span_of(kind->title), r->error);
    if (!title) return false;
    *title = *kind->name;
    kind->title = title;
    if (pair_named(r, "opens")) return true;
    kind->opens = HC_KEY_COUNT + lines->own_keys++;
    return kind->opens < HC_MAX_KEYS ||
           hc_fail(r->error, HC_ERROR_LIMIT, "too many new keys: the limit is %d",
                   HC_MAX_KEYS - HC_KEY_COUNT);
}

/* A level's own weapons take the number keys in the order of their lines. */
static bool number_weapon(kind_reader *r, hc_kind *kind) {
    hc_kind_lines *lines = r->lines;
    if (kind->role != HC_ROLE_GUN || lines->built_in || !is_new(lines, r->line->kind)) return true;
    kind->weapon.slot = 1 + lines->own_weapons++ % HC_WEAPON_SLOTS;
    int most = HC_MAX_WEAPONS - lines->base->weapon_count;
    return lines->own_weapons <= most ||
           hc_fail(r->error, HC_ERROR_LIMIT, "too many new weapons: the limit is %d", most);
}

static bool number_gear(kind_reader *r, hc_kind *kind) {
    hc_kinds *set = &r->lines->set;
    if (kind->gear != HC_NO_GEAR || !(hc_kind_goes_in_pack(kind) || kind->role == HC_ROLE_WEAPON))
        return true;
    const hc_kind_pair *given = pair_named(r, "gear");
    if (given && r->lines->built_in) {
        if (!read_pair(r, given, HC_FOR_ROLE(kind->role))) return false;
    } else if (r->lines->next_gear < HC_MAX_GEAR) {
        kind->gear = r->lines->next_gear++;
    } else {
        return hc_fail(r->error, HC_ERROR_LIMIT,
                       "too many new weapons, ammunition, medkits and items: the limit is %d",
                       HC_MAX_GEAR - HC_GEAR_COUNT);
    }
    set->gear_kinds[kind->gear] = (uint16_t)r->line->kind;
    set->gear_count = hc_maxi(set->gear_count, kind->gear + 1);
    return true;
}

static bool read_kind(kind_reader *r) {
    hc_kind *kind = &r->lines->list[r->line->kind];
    int first = start_kind(r);
    if (first < 0 || !number_gear(r, kind) || !number_key(r, kind) || !number_weapon(r, kind)) return false;
    const hc_kind before = *kind;
    kind->about = ""; /* the old words may no longer be true */
    /* The attack goes first, since it decides which other fields there are. */
    const hc_kind_pair *like = pair_named(r, "like"), *attack = pair_named(r, "attack");
    if (attack && !read_pair(r, attack, HC_FOR_ROLE(kind->role))) return false;
    if (!r->lines->built_in && kind->role == HC_ROLE_GUN && kind->weapon.type != before.weapon.type)
        hc_kind_preset_weapon(kind);
    uint64_t uses = uses_of(&r->lines->set, r->line->kind);
    for (const hc_kind_pair *pair = r->pairs + first; pair < r->pairs + r->pair_count; pair++)
        if (pair != like && !read_pair(r, pair, uses)) return false;
    if (r->lines->built_in) return true;
    hc_kind_pairs given = {r->pairs, r->pair_count};
    bool is_drawn = pair_named(r, "sprite") || pair_named(r, "stand") || pair_named(r, "walk");
    if (is_drawn && !pair_named(r, "machine")) kind->machine = false;
    hc_kind_preset_rest(kind, &before, given);
    return hc_kind_check_given(kind, given, r->error) &&
           hc_looks_read(&r->lines->looks, kind, r->line->kind, given, r->line->number, r->error);
}

/* What a weapon fires is carried apart, though its line may come first. A line's faults are found later. */
static void mark_ammunition(hc_kind_lines *lines, const kind_line *line) {
    kind_reader r = {lines, line, .error = NULL};
    const hc_kind_pair *ammo = line->kind >= 0 && split_pairs(&r) ? pair_named(&r, "ammo") : NULL;
    int kind = ammo ? hc_kinds_find(&lines->set, ammo->value) : -1;
    if (kind >= 0) lines->is_fired[kind] = true;
}

static bool read_line(hc_kind_lines *lines, const kind_line *line, hc_error *error) {
    kind_reader r = {lines, line, .error = error};
    if (!split_pairs(&r)) return false;
    if (line->kind >= 0) return read_kind(&r);
    uint64_t uses = HC_FOR_PACE << hc_word_index(RULE_LINES, line->name);
    for (int i = 0; i < r.pair_count; i++)
        if (!read_pair(&r, &r.pairs[i], uses)) return false;
    return hc_looks_read(&lines->looks, NULL, 0, (hc_kind_pairs){r.pairs, r.pair_count}, line->number, error);
}

/* A new kind is titled by its name, with a capital and with spaces for hyphens. */
static bool name_kind(hc_kind_lines *lines, const kind_line *line, hc_error *error) {
    char *title = keep(lines, line->name, error);
    if (!title) return false;
    for (char *hyphen = title; (hyphen = strchr(hyphen, '-'));) *hyphen = ' ';
    if (*title >= 'a' && *title <= 'z') *title = (char)(*title - 'a' + 'A');
    lines->list[line->kind] =
        (hc_kind){line->name.start,
                  line->name.start,
                  title,
                  "",
                  "",
                  .look = HC_NO_LOOK,
                  .hit_look = HC_LOOK_SPARK,
                  .attack = {.look = HC_LOOK_BOLT, .speed = 9, .impact_look = HC_LOOK_SPARK, .loudness = 9},
                  .gear = HC_NO_GEAR,
                  .stack = 1,
                  .amount = 1};
    return true;
}

/* A built-in set that has a base goes without them. */
static void append_late_kinds(hc_kind_lines *lines) {
    hc_kinds *set = &lines->set;
    if (lines->built_in) return;
    for (kind_line *line = lines->lines; line < lines->lines + lines->line_count; line++)
        if (line->is_late) line->kind += set->count - base_count(lines);
    for (; set->late_count < lines->base->late_count; set->late_count++, set->count++) {
        hc_kind *kind = &lines->list[set->count];
        *kind = lines->base->list[base_count(lines) + set->late_count];
        if (kind->gear != HC_NO_GEAR) set->gear_kinds[kind->gear] = (uint16_t)set->count;
    }
    set->gear_count = lines->base->gear_count;
}

bool hc_kind_lines_finish(hc_kind_lines *lines, hc_error *error) {
    const kind_line *end = lines->lines + lines->line_count;
    lines->set.list = lines->list =
        hc_allocate((size_t)lines->set.count + HC_LATE_KINDS, sizeof *lines->list, error);
    if (!lines->list) return false;
    for (int i = 0; i < base_count(lines); i++) lines->list[i] = lines->base->list[i];
    append_late_kinds(lines);
    for (const kind_line *line = lines->lines; line < end; line++)
        if (is_new(lines, line->kind) && !name_kind(lines, line, error)) return false;
    for (const kind_line *line = lines->lines; line < end; line++) mark_ammunition(lines, line);
    for (const kind_line *line = lines->lines; line < end; line++) {
        if (read_line(lines, line, error)) continue;
        if (error) error->line = line->number;
        return false;
    }
    for (const kind_line *line = lines->lines; line < end; line++) {
        const char *fault = line->kind < 0 ? NULL : hc_kind_fault(&lines->set, &lines->list[line->kind]);
        if (fault) return hc_fail_at(error, HC_ERROR_FORMAT, line->number, "%s: %s", line->name.start, fault);
    }
    if (!lines->base) lines->set.late_count = HC_LATE_KINDS;
    hc_kinds_derive(&lines->set, lines->list);
    return true;
}

const hc_kinds *hc_kind_lines_set(const hc_kind_lines *lines) { return &lines->set; }

int hc_kind_lines_where(const hc_kind_lines *lines, int kind) {
    for (const kind_line *line = lines->lines; line < lines->lines + lines->line_count; line++)
        if (line->kind == kind) return line->number;
    return 0;
}

bool hc_kind_lines_is_copied(const hc_kind_lines *lines, int kind) { return lines->copied[kind]; }

const hc_looks *hc_kind_lines_looks(const hc_kind_lines *lines) { return &lines->looks; }

void hc_kind_lines_write(const hc_kind_lines *lines, const char *const *files, hc_text *text) {
    for (const kind_line *line = lines->lines; line < lines->lines + lines->line_count; line++) {
        hc_text_append(text, "kind %s: ", line->name.start);
        hc_looks_write(&lines->looks, line->definition, files, text);
        hc_text_append(text, "\n");
    }
}

static bool add_file(hc_kind_lines *lines, hc_span text, hc_error *error) {
    for (int number = 1; text.size; number++) {
        hc_span line = hc_take_line(&text), word = hc_take_word(&line), name, definition;
        if (!word.size || hc_span_is(word, "//")) continue;
        if (!hc_span_is(word, "kind") || !hc_span_split(line, ':', &name, &definition))
            return hc_fail_at(error, HC_ERROR_FORMAT, number, "write 'kind NAME: ...', or a comment");
        if (!hc_kind_lines_add(lines, name, definition, number, error)) return false;
    }
    return true;
}

hc_kind_lines *hc_kind_lines_read_file(const hc_kinds *base, hc_span text, hc_error *error) {
    hc_kind_lines *lines = create(base, true, error);
    if (lines && add_file(lines, text, error) && hc_kind_lines_finish(lines, error)) return lines;
    hc_kind_lines_destroy(lines);
    return NULL;
}
