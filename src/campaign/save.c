/* Progress as `key: number` lines, between a version and a line that says "end". */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/kit.h"

enum { VERSION = 1, MOST_DAMAGED_COPIES = 999, MOST_IN_A_PACK = 999 };

static const char FILE_NAME[] = "progress";

typedef enum field {
    SEED,
    CREDITS,
    WON,
    LOST,
    TRAINED,
    CELLS,
    COUNTS, /* one for each gear that is kept between runs */
    LOADED = COUNTS + HC_GEAR_SALVAGE,
    FIELD_COUNT = LOADED + HC_WEAPON_COUNT,
} field;

typedef struct rule {
    char key[24];
    uint32_t least, most;
} rule;

static rule rule_of(int which) {
    static const rule RULES[COUNTS] = {
        [SEED] = {"seed", 0, UINT32_MAX},     [CREDITS] = {"credits", 0, HC_MAX_CREDITS},
        [WON] = {"won", 0, HC_MAX_CONTRACTS}, [LOST] = {"lost", 0, HC_MAX_CONTRACTS},
        [TRAINED] = {"trained", 0, 1},        [CELLS] = {"cells", HC_USUAL_PACK_CELLS, HC_MAX_PACK_CELLS},
    };
    if (which < COUNTS) return RULES[which];
    rule gear = {.most = MOST_IN_A_PACK};
    snprintf(gear.key, sizeof gear.key, "%s%s",
             hc_gear_about((hc_gear)(which - (which < LOADED ? COUNTS : LOADED)))->name,
             which < LOADED ? "" : "-loaded");
    return gear;
}

static void to_fields(const hc_progress *progress, uint32_t fields[FIELD_COUNT]) {
    fields[SEED] = progress->seed;
    fields[CREDITS] = (uint32_t)progress->credits;
    fields[WON] = (uint32_t)progress->won;
    fields[LOST] = (uint32_t)progress->lost;
    fields[TRAINED] = progress->trained;
    fields[CELLS] = progress->pack.cells;
    for (int i = COUNTS; i < LOADED; i++) fields[i] = progress->pack.counts[i - COUNTS];
    for (int i = LOADED; i < FIELD_COUNT; i++) fields[i] = progress->pack.loaded[i - LOADED];
}

static hc_progress from_fields(const uint32_t fields[FIELD_COUNT]) {
    hc_progress progress = {.seed = fields[SEED],
                            .credits = (int32_t)fields[CREDITS],
                            .won = (int32_t)fields[WON],
                            .lost = (int32_t)fields[LOST],
                            .trained = fields[TRAINED],
                            .pack.cells = (uint16_t)fields[CELLS]};
    for (int i = COUNTS; i < LOADED; i++) progress.pack.counts[i - COUNTS] = (uint16_t)fields[i];
    for (int i = LOADED; i < FIELD_COUNT; i++) progress.pack.loaded[i - LOADED] = (uint16_t)fields[i];
    return progress;
}

/* Reading. */

typedef struct reader {
    hc_span rest;
    int line;
    uint32_t fields[FIELD_COUNT];
    bool given[FIELD_COUNT];
    hc_error fault;
} reader;

/* Passes over blank lines, so it is empty only at the end. */
static hc_span next_line(reader *in) {
    hc_span line = {0};
    for (; in->rest.size && !line.size; in->line++) line = hc_span_trim(hc_take_line(&in->rest));
    return line;
}

/* 0 if the first line gives none. */
static uint64_t read_version(reader *in) {
    hc_span key, value;
    uint64_t version;
    bool found = hc_span_split(next_line(in), ':', &key, &value) && hc_span_is(key, "version") &&
                 hc_span_to_u64(value, &version);
    return found ? version : 0;
}

static bool read_field(reader *in, hc_span line) {
    hc_span key, value;
    bool is_pair = hc_span_split(line, ':', &key, &value);
    for (int which = 0; is_pair && which < FIELD_COUNT; which++) {
        rule wanted = rule_of(which);
        uint64_t number;
        if (!hc_span_is(key, wanted.key)) continue;
        if (in->given[which]) return hc_fail(&in->fault, HC_ERROR_FORMAT, "%s is given twice", wanted.key);
        if (!hc_span_to_u64(value, &number) || number < wanted.least || number > wanted.most)
            return hc_fail(&in->fault, HC_ERROR_FORMAT, "%s must be from %u to %u", wanted.key,
                           (unsigned)wanted.least, (unsigned)wanted.most);
        in->fields[which] = (uint32_t)number;
        in->given[which] = true;
        return true;
    }
    return hc_fail(&in->fault, HC_ERROR_FORMAT, "line %d cannot be read", in->line);
}

static bool read_progress(reader *in, hc_progress *progress) {
    for (hc_span line = next_line(in); !hc_span_is(line, "end"); line = next_line(in)) {
        if (in->rest.size == 0) return hc_fail(&in->fault, HC_ERROR_FORMAT, "it is cut off");
        if (!read_field(in, line)) return false;
    }
    if (next_line(in).size) return hc_fail(&in->fault, HC_ERROR_FORMAT, "line %d is past the end", in->line);
    for (int which = 0; which < FIELD_COUNT; which++)
        if (!in->given[which])
            return hc_fail(&in->fault, HC_ERROR_FORMAT, "%s is missing", rule_of(which).key);
    hc_progress read = from_fields(in->fields);
    if (!hc_pack_is_valid(&read.pack)) return hc_fail(&in->fault, HC_ERROR_FORMAT, "the pack is overfull");
    hc_kit_issue(&read.pack);
    *progress = read;
    return true;
}

static void leave_alone(hc_save *save, const char *why) {
    save->read_only = true;
    snprintf(save->message, sizeof save->message,
             "Your save %s. It is left as it is, and this game is not saved.", why);
}

/* The new start is stored at once, so that the next load does not find the same damage. */
static void keep_aside(hc_save *save, hc_span text, const char *fault, const hc_progress *fresh) {
    const hc_storage *storage = &save->storage;
    for (int copy = 1; copy <= MOST_DAMAGED_COPIES; copy++) {
        char name[32], first_byte;
        snprintf(name, sizeof name, "%s-damaged-%d", FILE_NAME, copy);
        if (storage->load(storage->context, name, &first_byte, 1) != HC_STORAGE_MISSING) continue;
        if (!storage->save(storage->context, name, text.start, text.size)) break;
        hc_save_store(save, fresh);
        snprintf(save->message, sizeof save->message,
                 "Your save is damaged: %.60s. It is kept as \"%s\", and you start afresh.", fault, name);
        return;
    }
    leave_alone(save, "is damaged, and could not be copied");
}

static void take_text(hc_save *save, hc_span text, hc_progress *progress) {
    reader in = {.rest = hc_span_skip_bom(text)};
    uint64_t version = read_version(&in);
    if (version > VERSION) leave_alone(save, "is from a newer Hullcast");
    else if (version == 0) keep_aside(save, text, "it gives no version", progress);
    else if (!read_progress(&in, progress)) keep_aside(save, text, in.fault.message, progress);
}

hc_progress hc_save_load(hc_save *save, uint64_t host_seed) {
    const hc_storage *storage = &save->storage;
    hc_progress progress = hc_progress_new(host_seed);
    save->read_only = false;
    save->message[0] = '\0';
    char first_byte;
    long size =
        storage->load ? storage->load(storage->context, FILE_NAME, &first_byte, 1) : HC_STORAGE_MISSING;
    if (size == HC_STORAGE_MISSING) return progress;
    char *text = size == HC_STORAGE_UNREADABLE ? NULL : hc_allocate((size_t)size, 1, NULL);
    if (text && storage->load(storage->context, FILE_NAME, text, (size_t)size) == size)
        take_text(save, (hc_span){text, (size_t)size}, &progress);
    else leave_alone(save, "could not be read");
    free(text);
    return progress;
}

/* Writing. */

static bool write_progress(const hc_storage *storage, const hc_progress *progress) {
    uint32_t fields[FIELD_COUNT];
    to_fields(progress, fields);
    hc_text text = {0};
    hc_text_append(&text, "version: %d\n", VERSION);
    for (int which = 0; which < FIELD_COUNT; which++)
        hc_text_append(&text, "%s: %u\n", rule_of(which).key, (unsigned)fields[which]);
    hc_text_append(&text, "end\n");
    size_t size = text.size;
    char *bytes = hc_text_finish(&text, NULL);
    bool written = bytes && storage->save(storage->context, FILE_NAME, bytes, size);
    free(bytes);
    return written;
}

bool hc_save_store(hc_save *save, const hc_progress *progress) {
    if (save->read_only) return false; /* the message from loading still says why */
    bool kept = !save->storage.save || write_progress(&save->storage, progress);
    snprintf(save->message, sizeof save->message, "%s", kept ? "" : "Your progress could not be saved.");
    return kept;
}
