/* The table of LEVEL's forms, and the world that the options ask for. */
#include "cli/levels.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "cli/options.h"
#include "files/private_pictures.h"
#include "files/suggest.h"
#include "files/wolf_files.h"
#include "files/wolf_folders.h"
#include "import/tiled/tiled.h"

/* A file that exists but cannot be read counts, so that the error names the real cause. */
static bool is_file(const char *path) { return access(path, F_OK) == 0 || errno != ENOENT; }

static hc_level *load_text(const char *name, const char *const *walls, const file_listener *listener,
                           hc_error *error) {
    (void)walls;
    return level_file_load(name, listener, error);
}

typedef struct level_form {
    bool (*matches)(const char *name);
    hc_level *(*load)(const char *name, hc_error *error);
    /* In place of `load`, for a form that people edit. */
    hc_level *(*load_editable)(const char *name, const char *const *walls, const file_listener *listener,
                               hc_error *error);
} level_form;

/* The first that matches is used. */
static const level_form FORMS[] = {
    {hc_level_is_builtin, .load = hc_level_builtin},
    {wolf_is_level_name, .load = wolf_load_level},
    {hc_tiled_is_map_name, .load_editable = level_file_load_tiled},
    {is_file, .load_editable = load_text},
};

static const level_form *form_of(const char *name) {
    for (int i = 0; i < HC_COUNT(FORMS); i++)
        if (FORMS[i].matches(name)) return &FORMS[i];
    return NULL;
}

bool level_exists(const char *name) { return form_of(name) != NULL; }

bool level_is_editable(const char *name) {
    const level_form *form = form_of(name);
    return form && form->load_editable;
}

hc_level *level_load(const cli_args *args, const file_listener *listener, hc_error *error) {
    const char *name = args->level_name;
    const level_form *form = form_of(name);
    if (form && form->load) return form->load(name, error);
    if (form) {
        hc_level *level = form->load_editable(name, args->walls.items, listener, error);
        if (level) private_pictures_mark(level, name, args->shared_folders.items);
        return level;
    }
    hc_fail(error, HC_ERROR_SYSTEM, "no such file, and not a built-in level (%s)",
            list_words(hc_level_builtin_name).text);
    hc_suggest_file(name, 0, error);
    return NULL;
}

int level_faults(const cli_args *args, hc_error *faults, int capacity) {
    const level_form *form = form_of(args->level_name);
    return form && form->load_editable == load_text ? level_file_faults(args->level_name, faults, capacity)
                                                    : 0;
}

int difficulty_of(const cli_args *args) {
    return args->difficulty ? args->difficulty : HC_DEFAULT_DIFFICULTY;
}

int ticks_of(const cli_args *args) { return (int)lround(args->seconds * HC_TICK_RATE); }

hc_world_desc world_desc_of(const cli_args *args) {
    return (hc_world_desc){.level = args->level, .difficulty = difficulty_of(args), .seed = args->seed};
}

hc_world *world_of(const cli_args *args, hc_error *error) {
    hc_world_desc desc = world_desc_of(args);
    hc_world *world = hc_world_create(&desc, error);
    return args->saved_path ? hc_saved_game_restore(&args->saved, world, error) : world;
}

bool wolf_source_of(const cli_args *args, hc_wolf_source *source, hc_error *error) {
    *source = (hc_wolf_source){0};
    if (!wolf_is_level_name(args->level_name)) return true;
    hc_wolf3d *files = wolf_open_level_name(args->level_name, &source->floor, error);
    if (files) source->checksum = hc_wolf3d_checksum(files);
    if (files && args->record) wolf_folder_remember(args->level_name, files);
    hc_wolf3d_destroy(files);
    return source->checksum != 0;
}
