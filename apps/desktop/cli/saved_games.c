/* Reads and writes saved games for the commands. */
#include "cli/saved_games.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "files/command_files.h"
#include "files/games/tree.h"
#include "files/wolf_files.h"

/* Only a plain file is looked into, since a pipe can be read just once. */
static bool is_saved_game_file(const char *path) {
    struct stat status;
    char start[64];
    if (hc_level_is_builtin(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return hc_is_saved_game((hc_span){start, size});
}

static exit_status adopt(const cli_command *command, cli_args *args) {
    const hc_saved_game *saved = &args->saved;
    if (args->record)
        return report_misuse(command, "a recording begins at a level's start, not at a saved game");
    if (args->watch || args->level_choice)
        return report_misuse(command, "--watch and --level are not for a saved game");
    if ((args->difficulty && args->difficulty != (int)saved->difficulty) ||
        (args->seed && args->seed != saved->seed))
        return report_misuse(command, "a saved game keeps its own difficulty and seed");
    hc_error error;
    if (saved->level_text.size) {
        args->level = hc_saved_game_level(saved, &error);
        if (!args->level) return report_failure(args->saved_path, &error);
    } else if (!level_exists(saved->level.start)) {
        hc_fail(&error, HC_ERROR_MISSING, "its level cannot be found: %s", saved->level.start);
        return report_failure(args->saved_path, &error);
    }
    if (command != &PLAY_COMMAND && command != &RUN_COMMAND && command != &SHOT_COMMAND)
        fprintf(stderr, "%s: note: '%s' takes only the level of a saved game\n", args->saved_path,
                command->name);
    args->level_name = saved->level.start;
    if (!args->level && hc_tree_is_path(args->level_name)) args->game_level = (int)saved->floor + 1;
    args->difficulty = (int)saved->difficulty;
    args->seed = saved->seed;
    return EXIT_DONE;
}

exit_status saved_game_open(const cli_command *command, cli_args *args) {
    if (!is_saved_game_file(args->level_name)) return EXIT_DONE;
    hc_error error;
    size_t size;
    args->saved_path = args->level_name;
    char *text = file_read(args->saved_path, HC_MAX_SAVED_GAME_BYTES, &size, &error);
    bool is_read = text && hc_saved_game_read(&args->saved, (hc_span){text, size}, &error);
    free(text);
    return is_read ? adopt(command, args) : report_failure(args->saved_path, &error);
}

exit_status saved_game_check(const cli_args *args) {
    if (!args->saved_path || !args->level) return EXIT_DONE;
    hc_error error;
    hc_world *world = world_of(args, &error);
    exit_status status = world ? EXIT_DONE : report_failure(args->saved_path, &error);
    hc_world_destroy(world);
    return status;
}

/* A name that leads to the level from any folder. For a level in a zip, it is the zip's. */
static const char *full_name(const char *name, char path[PATH_MAX]) {
    char part[PATH_MAX];
    if (wolf_is_level_name(name)) {
        const char *folder = strchr(name, ':') + 1;
        if (*folder == '/' || *folder == '~' || !getcwd(part, sizeof part)) return name;
        hc_format(path, PATH_MAX, "wolf3d:%s/%s", part, folder);
        return path;
    }
    if (!level_is_editable(name)) return name;
    hc_format(part, sizeof part, "%s", name);
    while (!realpath(part, path)) {
        char *slash = strrchr(part, '/');
        if (errno != ENOTDIR || !slash) return name;
        *slash = '\0';
    }
    return path;
}

bool saved_game_write(const cli_args *args, const hc_world *world, hc_error *error) {
    char path[PATH_MAX];
    hc_saved_game saved = {.level = hc_span_of(full_name(args->level_name, path)),
                           .floor = args->game ? (uint64_t)args->game_level - 1 : 0,
                           .holds_level =
                               hc_level_is_builtin(args->level_name) || args->saved.level_text.size,
                           .difficulty = (uint64_t)difficulty_of(args),
                           .seed = args->seed};
    char *text = hc_saved_game_write(saved, world, error);
    bool written =
        text && hc_files_write(command_files(), args->save, HC_FILE_SAVED_GAME, text, strlen(text), error);
    free(text);
    return written;
}
