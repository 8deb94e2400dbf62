/* `hullcast memory`: shows what the pilot has learned. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/memory_file.h"

static json_t *record_as_json(const hc_evidence_record *record) {
    return json_pack("{ss si sf sf sf sf}", "goal", hc_goal_name(record->goal), "trials", record->trials,
                     "harm", round_figure(record->harm), "dealt", round_figure(record->dealt), "progress",
                     round_figure(record->progress), "worth", round_figure(record->worth));
}

static json_t *rows_as_json(const hc_evidence_row *rows, int count) {
    json_t *list = json_array();
    for (const hc_evidence_row *row = rows; row < rows + count; row++)
        json_array_append_new(list, json_pack("{ss so so sf sb ss}", "situation", row->situation, "usual",
                                              record_as_json(&row->usual), "other",
                                              record_as_json(&row->other), "t", round_figure(row->t),
                                              "overrules", row->overrules, "lesson", row->lesson));
    return json_pack("{so}", "comparisons", list);
}

static void print_record(const hc_evidence_record *record) {
    printf("  %-8s %6d trials   harm %3.0f%%   dealt %3.0f%%   progress %4.1f s\n",
           hc_goal_name(record->goal), record->trials, 100.0 * record->harm, 100.0 * record->dealt,
           (double)record->progress);
}

static void print_rows(const hc_evidence_row *rows, int count) {
    int overruling = 0;
    for (const hc_evidence_row *row = rows; row < rows + count; row++) {
        printf("%s: %s\n", row->situation, row->lesson);
        print_record(&row->usual);
        print_record(&row->other);
        putchar('\n');
        overruling += row->overrules;
    }
    printf("Comparisons: %d. Clear enough to overrule the fixed priority: %d.\n", count, overruling);
}

static exit_status show_memory(cli_args *args) {
    hc_error error;
    hc_evidence *evidence = memory_file_load(args->file, &error);
    if (!evidence) return report_failure(args->file, &error);
    int count = hc_evidence_rows(evidence, NULL, 0);
    hc_evidence_row *rows = hc_allocate((size_t)count, sizeof *rows, &error);
    if (rows) hc_evidence_rows(evidence, rows, count);
    hc_evidence_destroy(evidence);
    if (!rows) return report_failure(args->file, &error);
    exit_status status = EXIT_DONE;
    if (args->json) status = print_json(rows_as_json(rows, count));
    else print_rows(rows, count);
    free(rows);
    return status;
}

const cli_command MEMORY_COMMAND = {
    .name = "memory",
    .summary = "show what the pilot has learned",
    .details = "Reads a file from 'run --memory'. For each situation it compares the goal that the fixed\n"
               "priority puts first with another, by the harm and progress that followed each.",
    .operand = "FILE",
    .options = {&JSON_OPTION},
    .run = show_memory,
};
