/* Resolves the LEVEL argument: a built-in name, a seed, a Wolfenstein floor, a Tiled map or a level file. */
#ifndef DESKTOP_CLI_LEVELS_H
#define DESKTOP_CLI_LEVELS_H

#include "cli/command.h"
#include "files/level_file.h"
#include "replay/format.h"

/* Whether a name is of one of LEVEL's forms, or is that of a file. */
bool level_exists(const char *name);

/* Whether it is level text or a Tiled map. */
bool level_is_editable(const char *name);

/* Loads LEVEL, with its --walls and --share-pictures. `listener`, which may be NULL, is told of each file
 * that an editable level reads. */
hc_level *level_load(const cli_args *args, const file_listener *listener, hc_error *error);

/* All the errors of a LEVEL that failed to load, as hc_level_faults gives them. 0 unless it is level text. */
int level_faults(const cli_args *args, hc_error *faults, int capacity);

/* The difficulty asked for, or the default. */
int difficulty_of(const cli_args *args);

/* --seconds, in ticks. */
int ticks_of(const cli_args *args);

/* The requested level at its start, with the requested difficulty and seed. */
hc_world_desc world_desc_of(const cli_args *args);
/* The same, or where LEVEL is a saved game, as that left it. */
hc_world *world_of(const cli_args *args, hc_error *error);

/* Its floor is 0 unless LEVEL is one of Wolfenstein's. */
bool wolf_source_of(const cli_args *args, hc_wolf_source *source, hc_error *error);

#endif
