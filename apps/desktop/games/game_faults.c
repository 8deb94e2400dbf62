/* A game's faults as lines for people and editors, and as JSON. */
#include "games/game_faults.h"

#include <stdio.h>

#include "base/nearest.h"
#include "cli/output.h"
#include "engine/level/triggers/flags.h"

bool game_check_aloud(game_source *game, bool with_warnings) {
    hc_package *package = game_package(game);
    bool is_playable = hc_package_check(package);
    if (with_warnings) game_print_notes(game);
    const hc_package_fault *fault;
    int errors = 0;
    for (int i = 0; (fault = hc_package_fault_at(package, i)); i++) {
        errors += !fault->is_warning;
        if (!fault->is_warning) report_failure(game_path_of(game, fault->file).text, &fault->error);
        else if (with_warnings) report_warning(game_path_of(game, fault->file).text, &fault->error);
    }
    const char *link;
    for (int i = 0; errors && (link = hc_tree_refused_link(game_tree(game), i)); i++)
        fprintf(stderr, "%s: note: this link is not followed, since %s\n", game_path_of(game, link).text,
                hc_tree_is_folder(game_tree(game)) ? "it leads out of the game's folder" : "it is in a zip");
    if (errors >= HC_MAX_PACKAGE_FAULTS) fprintf(stderr, "%s: there may be more errors\n", game_origin(game));
    if (!is_playable && !errors) fprintf(stderr, "%s: out of memory\n", game_origin(game));
    return is_playable;
}

json_t *fault_as_json(const char *file, const hc_error *error) {
    char word[sizeof error->message] = "";
    hc_span suggestion = hc_suggestion_in(error, &(hc_span){0});
    if (suggestion.size) hc_copy_line(word, sizeof word, suggestion);
    return json_pack("{so so so so}", "file", json_from_text(file), "line",
                     error->line ? json_integer(error->line) : json_null(), "message",
                     json_from_text(error->message), "suggestion",
                     *word ? json_from_text(word) : json_null());
}

json_t *game_faults_as_json(const game_source *game, bool warnings) {
    json_t *list = json_array();
    const hc_package_fault *fault;
    for (int i = 0; (fault = hc_package_fault_at(game_package(game), i)); i++)
        if (fault->is_warning == warnings)
            json_array_append_new(list, fault_as_json(game_path_of(game, fault->file).text, &fault->error));
    return list;
}

hc_level *game_level_aloud(game_source *game, int index, const char *flags) {
    hc_package_fault fault;
    hc_level *level = hc_package_level(game_package(game), index, &fault);
    if (level && (!flags || hc_level_carry_flags(level, flags, NULL, &fault.error))) return level;
    const char *file = level ? hc_package_level_file(game_package(game), index) : fault.file;
    report_failure(game_path_of(game, file).text, &fault.error);
    hc_level_destroy(level);
    return NULL;
}
