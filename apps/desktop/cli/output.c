/* Errors, JSON and files, as commands write them. */
#include "cli/output.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/command_files.h"

exit_status report_failure(const char *file, const hc_error *error) {
    if (file && error->line) fprintf(stderr, "%s:%d: %s\n", file, error->line, error->message);
    else fprintf(stderr, "%s: %s\n", file ? file : "hullcast", error->message);
    return EXIT_FAILED;
}

void report_warning(const char *file, const hc_error *warning) {
    if (warning->line) fprintf(stderr, "%s:%d: warning: %s\n", file, warning->line, warning->message);
    else fprintf(stderr, "%s: warning: %s\n", file, warning->message);
}

exit_status report_misuse(const cli_command *command, const char *cause) {
    fprintf(stderr, "hullcast: %s\nTry 'hullcast %s%s--help'.\n", cause, command ? command->name : "",
            command ? " " : "");
    return EXIT_USAGE;
}

json_t *json_from_text(const char *text) {
    hc_text valid = {0};
    for (hc_span rest = hc_span_of(text); rest.size;)
        hc_text_append_codepoint(&valid, hc_take_codepoint(&rest));
    char *bytes = hc_text_finish(&valid, NULL);
    json_t *string = json_string(bytes);
    free(bytes);
    return string;
}

double round_figure(double figure) { return round(figure * 1000) / 1000; }

exit_status print_json(json_t *object) {
    char *text = json_dumps(object, JSON_REAL_PRECISION(10));
    json_decref(object);
    if (!text)
        return report_failure(NULL, &(hc_error){.status = HC_ERROR_MEMORY, .message = "out of memory"});
    puts(text);
    free(text);
    return EXIT_DONE;
}

exit_status save_output(const char *path, hc_file_kind kind, const void *bytes, size_t size) {
    hc_error error;
    if (hc_files_write(command_files(), path, kind, bytes, size, &error)) return EXIT_DONE;
    return report_failure(path, &error);
}

bool flush_output(hc_error *error) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    return hc_fail(error, HC_ERROR_SYSTEM, "cannot write to standard output: %s", strerror(errno));
}
