/* Progress as `key: number` lines, between a version and a line that says "end". Version 2 adds the
 * `settled` lines, and version 3 the arc and the gear that it brings in. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "game/campaign/arc.h"
#include "game/campaign/loadout.h"

enum { MOST_IN_A_PACK = 999 };

typedef enum progress_field {
    SEED,
    CREDITS,
    WON,
    LOST,
    TRAINED,
    CELLS,
    COUNTS, /* one for each gear that is kept between runs */
    LOADED = COUNTS + HC_GEAR_SALVAGE,
    STEP = LOADED + HC_WEAPON_COUNT, /* this and the rest are new in version 3 */
    BRIEFED,
    CONTRACTS,
    UNSEEN,
    FOOLED,
    WRECKED,
    ALARMS,
    LATE_COUNTS,
    FIELD_COUNT = LATE_COUNTS + HC_GEAR_END - HC_FIRST_LATE_GEAR,
} progress_field;

typedef struct field_range {
    char key[24];
    uint32_t least, most;
} field_range;

static bool is_count(int which) { return (which >= COUNTS && which < LOADED) || which >= LATE_COUNTS; }

static hc_gear gear_of(int which) {
    return (hc_gear)(which >= LATE_COUNTS ? HC_FIRST_LATE_GEAR + which - LATE_COUNTS
                                          : which - (which < LOADED ? COUNTS : LOADED));
}

static field_range range_of(int which) {
    static const field_range RANGES[FIELD_COUNT] = {
        [SEED] = {"seed", 0, UINT32_MAX},
        [CREDITS] = {"credits", 0, HC_MAX_CREDITS},
        [WON] = {"won", 0, HC_MAX_CONTRACTS},
        [LOST] = {"lost", 0, HC_MAX_CONTRACTS},
        [TRAINED] = {"trained", 0, 1},
        [CELLS] = {"cells", HC_USUAL_PACK_CELLS, HC_MAX_PACK_CELLS},
        [STEP] = {"step", 0, HC_ENDED_STEP},
        [BRIEFED] = {"briefed", 0, HC_BRIEFINGS},
        [CONTRACTS] = {"record-contracts", 0, HC_MAX_CONTRACTS},
        [UNSEEN] = {"record-unseen", 0, HC_MAX_CONTRACTS},
        [FOOLED] = {"record-fooled", 0, HC_MAX_CONTRACTS},
        [WRECKED] = {"record-wrecked", 0, HC_MAX_CONTRACTS},
        [ALARMS] = {"record-alarms", 0, HC_MAX_CONTRACTS},
    };
    if (RANGES[which].most) return RANGES[which];
    field_range gear = {.most = MOST_IN_A_PACK};
    snprintf(gear.key, sizeof gear.key, "%s%s", hc_gear_about(gear_of(which))->name,
             is_count(which) ? "" : "-loaded");
    return gear;
}

static void to_fields(const hc_progress *progress, uint32_t fields[FIELD_COUNT]) {
    const hc_conduct *conduct = &progress->conduct;
    fields[SEED] = progress->seed;
    fields[CREDITS] = (uint32_t)progress->credits;
    fields[WON] = (uint32_t)progress->won;
    fields[LOST] = (uint32_t)progress->lost;
    fields[TRAINED] = progress->trained;
    fields[CELLS] = progress->pack.cells;
    fields[STEP] = (uint32_t)progress->step;
    fields[BRIEFED] = (uint32_t)progress->briefed;
    fields[CONTRACTS] = (uint32_t)conduct->contracts;
    fields[UNSEEN] = (uint32_t)conduct->unseen;
    fields[FOOLED] = (uint32_t)conduct->fooled;
    fields[WRECKED] = (uint32_t)conduct->wrecked;
    fields[ALARMS] = (uint32_t)conduct->alarms;
    for (int i = COUNTS; i < FIELD_COUNT; i++)
        if (is_count(i)) fields[i] = progress->pack.counts[gear_of(i)];
    for (int i = LOADED; i < STEP; i++) fields[i] = progress->pack.loaded[gear_of(i)];
}

static hc_progress from_fields(const uint32_t fields[FIELD_COUNT]) {
    hc_progress progress = {.seed = fields[SEED],
                            .credits = (int32_t)fields[CREDITS],
                            .won = (int32_t)fields[WON],
                            .lost = (int32_t)fields[LOST],
                            .trained = fields[TRAINED],
                            .step = (int32_t)fields[STEP],
                            .briefed = (int32_t)fields[BRIEFED],
                            .conduct = {(int32_t)fields[CONTRACTS], (int32_t)fields[UNSEEN],
                                        (int32_t)fields[FOOLED], (int32_t)fields[WRECKED],
                                        (int32_t)fields[ALARMS]},
                            .pack.cells = (uint16_t)fields[CELLS]};
    for (int i = COUNTS; i < FIELD_COUNT; i++)
        if (is_count(i)) progress.pack.counts[gear_of(i)] = (uint16_t)fields[i];
    for (int i = LOADED; i < STEP; i++) progress.pack.loaded[gear_of(i)] = (uint16_t)fields[i];
    return progress;
}

/* Reading. */

typedef struct progress_reader {
    hc_span rest;
    int line;
    int field_count; /* in its version */
    uint32_t fields[FIELD_COUNT];
    bool given[FIELD_COUNT];
    uint64_t receipts[HC_MAX_RECEIPTS];
    int receipt_count;
    hc_error *fault;
} progress_reader;

/* Passes over blank lines, so it is empty only at the end. */
static hc_span next_line(progress_reader *in) {
    hc_span line = {0};
    for (; in->rest.size && !line.size; in->line++) line = hc_span_trim(hc_take_line(&in->rest));
    return line;
}

/* 0 if the first line gives none. */
static uint64_t read_version(progress_reader *in) {
    hc_span key, value;
    uint64_t version;
    bool found = hc_span_split(next_line(in), ':', &key, &value) && hc_span_is(key, "version") &&
                 hc_span_to_u64(value, &version);
    return found ? version : 0;
}

static bool read_receipt(progress_reader *in, hc_span value) {
    return (in->receipt_count < HC_MAX_RECEIPTS &&
            hc_span_to_u64(value, &in->receipts[in->receipt_count++])) ||
           hc_fail(in->fault, HC_ERROR_FORMAT, "line %d cannot be read", in->line);
}

static bool read_field(progress_reader *in, hc_span line) {
    hc_span key, value;
    bool is_pair = hc_span_split(line, ':', &key, &value);
    if (is_pair && hc_span_is(key, "settled")) return read_receipt(in, value);
    for (int which = 0; is_pair && which < in->field_count; which++) {
        field_range wanted = range_of(which);
        uint64_t number;
        if (!hc_span_is(key, wanted.key)) continue;
        if (in->given[which]) return hc_fail(in->fault, HC_ERROR_FORMAT, "%s is given twice", wanted.key);
        if (!hc_span_to_u64(value, &number) || number < wanted.least || number > wanted.most)
            return hc_fail(in->fault, HC_ERROR_FORMAT, "%s must be from %u to %u", wanted.key,
                           (unsigned)wanted.least, (unsigned)wanted.most);
        in->fields[which] = (uint32_t)number;
        in->given[which] = true;
        return true;
    }
    return hc_fail(in->fault, HC_ERROR_FORMAT, "line %d cannot be read", in->line);
}

static bool read_progress(progress_reader *in, hc_progress *progress) {
    for (hc_span line = next_line(in); !hc_span_is(line, "end"); line = next_line(in)) {
        if (in->rest.size == 0) return hc_fail(in->fault, HC_ERROR_FORMAT, "it is cut off");
        if (!read_field(in, line)) return false;
    }
    if (next_line(in).size) return hc_fail(in->fault, HC_ERROR_FORMAT, "line %d is past the end", in->line);
    for (int which = 0; which < in->field_count; which++)
        if (!in->given[which])
            return hc_fail(in->fault, HC_ERROR_FORMAT, "%s is missing", range_of(which).key);
    hc_progress read = from_fields(in->fields);
    if (!in->given[STEP]) read.step = hc_clampi(read.won - read.trained, 0, HC_VETERAN_STEP);
    if (!hc_pack_is_valid(&read.pack)) return hc_fail(in->fault, HC_ERROR_FORMAT, "the pack is overfull");
    hc_loadout_top_up(&read.pack);
    memcpy(read.receipts, in->receipts, sizeof read.receipts);
    *progress = read;
    return true;
}

bool hc_progress_read(hc_progress *progress, hc_span text, hc_error *error) {
    progress_reader in = {.rest = hc_span_skip_bom(text), .fault = error};
    uint64_t version = read_version(&in);
    if (version == 0 && text.size > 1 &&
        (!memcmp(text.start, "\xFF\xFE", 2) || !memcmp(text.start, "\xFE\xFF", 2)))
        return hc_fail(error, HC_ERROR_FORMAT, "it is UTF-16, and must be saved as UTF-8");
    if (version == 0) return hc_fail(error, HC_ERROR_FORMAT, "it gives no version");
    if (version > HC_PROGRESS_VERSION) return hc_fail(error, HC_ERROR_FORMAT, "it is from a newer Hullcast");
    in.field_count = version < 3 ? STEP : FIELD_COUNT;
    return read_progress(&in, progress);
}

/* Writing. */

char *hc_progress_text(const hc_progress *progress, hc_error *error) {
    uint32_t fields[FIELD_COUNT];
    to_fields(progress, fields);
    hc_text text = {0};
    hc_text_append(&text, "version: %d\n", HC_PROGRESS_VERSION);
    for (int which = 0; which < FIELD_COUNT; which++)
        hc_text_append(&text, "%s: %u\n", range_of(which).key, (unsigned)fields[which]);
    for (int i = 0; i < HC_MAX_RECEIPTS && progress->receipts[i]; i++)
        hc_text_append(&text, "settled: %llu\n", (unsigned long long)progress->receipts[i]);
    hc_text_append(&text, "end\n");
    return hc_text_finish(&text, error);
}
