/* Progress as `key: number` lines, between a version and a line that says "end". Version 2 adds the
 * `settled` lines. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/campaign/campaign.h"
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
    FIELD_COUNT = LOADED + HC_WEAPON_COUNT,
} progress_field;

typedef struct field_range {
    char key[24];
    uint32_t least, most;
} field_range;

static field_range range_of(int which) {
    static const field_range RANGES[COUNTS] = {
        [SEED] = {"seed", 0, UINT32_MAX},     [CREDITS] = {"credits", 0, HC_MAX_CREDITS},
        [WON] = {"won", 0, HC_MAX_CONTRACTS}, [LOST] = {"lost", 0, HC_MAX_CONTRACTS},
        [TRAINED] = {"trained", 0, 1},        [CELLS] = {"cells", HC_USUAL_PACK_CELLS, HC_MAX_PACK_CELLS},
    };
    if (which < COUNTS) return RANGES[which];
    field_range gear = {.most = MOST_IN_A_PACK};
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

typedef struct progress_reader {
    hc_span rest;
    int line;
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
    for (int which = 0; is_pair && which < FIELD_COUNT; which++) {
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
    for (int which = 0; which < FIELD_COUNT; which++)
        if (!in->given[which])
            return hc_fail(in->fault, HC_ERROR_FORMAT, "%s is missing", range_of(which).key);
    hc_progress read = from_fields(in->fields);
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
