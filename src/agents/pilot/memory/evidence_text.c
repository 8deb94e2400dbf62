/* The memory file: a version, one comparison a line, and a last line with a checksum of the numbers. */
#include "agents/pilot/memory/evidence_table.h"
#include "base/random.h"
#include "base/text.h"

enum { VERSION = 1 };

static const char TITLE[] = "hullcast memory";

static uint32_t checksum(const hc_evidence *evidence) {
    uint64_t hash = 0;
    for (const hc_comparison *comparison = evidence->comparisons;
         comparison < evidence->comparisons + HC_COMPARISONS; comparison++)
        for (int sum = 0; sum < HC_SUM_COUNT; sum++)
            hash = hc_scramble(hc_scramble(hash + (uint64_t)comparison->usual[sum] + 1) +
                               (uint64_t)comparison->other[sum]);
    return (uint32_t)hash;
}

static bool is_empty(const hc_comparison *comparison) {
    return !comparison->usual[HC_SUM_TRIALS] && !comparison->other[HC_SUM_TRIALS];
}

static void write_side(hc_text *text, hc_goal goal, const int64_t side[HC_SUM_COUNT]) {
    hc_text_append(text, " %s", hc_goal_name(goal));
    for (int sum = 0; sum < HC_SUM_COUNT; sum++) hc_text_append(text, " %lld", (long long)side[sum]);
}

char *hc_evidence_write(const hc_evidence *evidence, hc_error *error) {
    hc_text text = {0};
    hc_text_append(
        &text,
        "%s: %d\n# After each goal: trials, then sums in thousandths of harm, damage dealt, progress, "
        "worth and worth squared.\n",
        TITLE, VERSION);
    for (int index = 0; index < HC_COMPARISONS; index++) {
        const hc_comparison *comparison = &evidence->comparisons[index];
        if (is_empty(comparison)) continue;
        hc_comparison_key key = hc_comparison_key_at(index);
        char situation[HC_SITUATION_SIZE];
        hc_situation_name(key.situation, situation);
        hc_text_append(&text, "%s:", situation);
        write_side(&text, key.usual, comparison->usual);
        write_side(&text, key.other, comparison->other);
        hc_text_append(&text, "\n");
    }
    hc_text_append(&text, "end: %lu\n", (unsigned long)checksum(evidence));
    return hc_text_finish(&text, error);
}

/* Reading. */

typedef struct memory_reader {
    hc_span rest;
    int line;
    hc_error *error;
} memory_reader;

/* Passes over blank lines and comments, so it is empty only at the end. */
static hc_span next_line(memory_reader *in) {
    while (in->rest.size) {
        hc_span line = hc_span_trim(hc_take_line(&in->rest));
        in->line++;
        if (line.size && *line.start != '#') return line;
    }
    return in->rest;
}

static bool damaged(const memory_reader *in, const char *how) {
    return hc_fail_at(in->error, HC_ERROR_FORMAT, in->line, "the memory is damaged: %s", how);
}

static bool take_number(hc_span *rest, int64_t least, int64_t most, int64_t *number) {
    hc_span word = hc_take_word(rest);
    bool negative = word.size && *word.start == '-';
    uint64_t size;
    if (!hc_span_to_u64((hc_span){word.start + negative, word.size - negative}, &size) || size > INT64_MAX)
        return false;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return *number >= least && *number <= most;
}

static bool take_side(hc_span *rest, hc_goal *goal, int64_t side[HC_SUM_COUNT]) {
    hc_span name = hc_take_word(rest);
    for (*goal = HC_GOAL_HEAL; !hc_span_is(name, hc_goal_name(*goal));)
        if (++*goal == HC_GOAL_COUNT) return false;
    if (!take_number(rest, 0, HC_MAX_TRIALS, &side[HC_SUM_TRIALS])) return false;
    int64_t most = side[HC_SUM_TRIALS] * HC_MAX_THOUSANDTHS;
    for (int sum = HC_SUM_HARM; sum < HC_SUM_SQUARES; sum++)
        if (!take_number(rest, -most, most, &side[sum])) return false;
    return take_number(rest, 0, most * HC_MAX_THOUSANDTHS, &side[HC_SUM_SQUARES]);
}

static int situation_named(hc_span words) {
    for (int situation = 0; situation < HC_SITUATIONS; situation++) {
        char name[HC_SITUATION_SIZE];
        hc_situation_name(situation, name);
        if (hc_span_is(words, name)) return situation;
    }
    return -1;
}

static bool read_comparison(const memory_reader *in, hc_span situation, hc_span sides,
                            hc_evidence *evidence) {
    hc_comparison comparison;
    hc_comparison_key key = {.situation = situation_named(situation)};
    if (key.situation < 0) return damaged(in, "this is no situation that the pilot knows");
    if (!take_side(&sides, &key.usual, comparison.usual) ||
        !take_side(&sides, &key.other, comparison.other) || sides.size || key.usual >= key.other)
        return damaged(in,
                       "this line needs two goals in order of priority, with six sums in range after each");
    hc_comparison *slot = &evidence->comparisons[hc_comparison_index(key)];
    if (!is_empty(slot)) return damaged(in, "this line repeats an earlier one");
    *slot = comparison;
    return true;
}

static bool read_memory(memory_reader *in, hc_evidence *evidence) {
    hc_span key, value;
    uint64_t number;
    if (!hc_span_split(next_line(in), ':', &key, &value) || !hc_span_is(key, TITLE) ||
        !hc_span_to_u64(value, &number))
        return hc_fail(in->error, HC_ERROR_FORMAT, "this is not a pilot's memory, which starts \"%s: %d\"",
                       TITLE, VERSION);
    if (number != VERSION)
        return hc_fail(in->error, HC_ERROR_FORMAT,
                       "the memory is of version %.*s, and this Hullcast reads %d", HC_SPAN_ARGS(value),
                       VERSION);
    for (;;) {
        bool is_pair = hc_span_split(next_line(in), ':', &key, &value);
        if (is_pair && hc_span_is(key, "end")) break;
        if (in->rest.size == 0) return damaged(in, "it is cut off before its \"end\" line");
        if (!is_pair) return damaged(in, "this line has no colon");
        if (!read_comparison(in, key, value, evidence)) return false;
    }
    if (!hc_span_to_u64(value, &number) || number != checksum(evidence))
        return damaged(in, "its numbers do not match its checksum, so it was changed or cut off");
    return next_line(in).size == 0 || damaged(in, "this line is past its end");
}

hc_evidence *hc_evidence_read(const char *text, size_t size, hc_error *error) {
    if (size > HC_MAX_EVIDENCE_BYTES) {
        hc_fail(error, HC_ERROR_LIMIT, "a pilot's memory is at most %d bytes", HC_MAX_EVIDENCE_BYTES);
        return NULL;
    }
    memory_reader in = {.rest = hc_span_skip_bom((hc_span){text, size}), .error = error};
    hc_evidence *evidence = hc_evidence_create(error);
    if (evidence && read_memory(&in, evidence)) return evidence;
    hc_evidence_destroy(evidence);
    return NULL;
}
