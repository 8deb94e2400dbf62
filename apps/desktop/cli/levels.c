#include "cli/levels.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "cli/options.h"
#include "files/private_pictures.h"
#include "files/wolf_files.h"
#include "files/wolf_folders.h"
#include "import/tiled/tiled.h"

/* A file that is there but out of reach counts, so that reading it names the real cause. */
static bool is_file(const char *path) { return access(path, F_OK) == 0 || errno != ENOENT; }

static hc_level *load_text(const char *name, const char *const *walls, const file_listener *listener,
                           hc_error *error) {
    (void)walls;
    return level_file_load(name, listener, error);
}

typedef struct level_form {
    bool (*matches)(const char *name);
    hc_level *(*load)(const char *name, hc_error *error);
    /* In place of that, for a form that people edit. */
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

hc_level *level_load(const request *asked, const file_listener *listener, hc_error *error) {
    const char *name = asked->level_name;
    const level_form *form = form_of(name);
    if (form && form->load) return form->load(name, error);
    if (form) {
        hc_level *level = form->load_editable(name, asked->walls.items, listener, error);
        if (level) private_pictures_mark(level, name, asked->shared_folders.items);
        return level;
    }
    hc_fail(error, HC_ERROR_SYSTEM, "no such file, and not a built-in level (%s)",
            list_words(hc_level_builtin_name).text);
    return NULL;
}

int difficulty_of(const request *asked) {
    return asked->difficulty ? asked->difficulty : HC_DEFAULT_DIFFICULTY;
}

int ticks_of(const request *asked) { return (int)lround(asked->seconds * HC_TICK_RATE); }

hc_world *world_of(const request *asked, hc_error *error) {
    hc_world_desc desc = {.level = asked->level, .difficulty = difficulty_of(asked), .seed = asked->seed};
    return hc_world_create(&desc, error);
}

bool wolf_source_of(const request *asked, hc_wolf_source *source, hc_error *error) {
    *source = (hc_wolf_source){0};
    if (!wolf_is_level_name(asked->level_name)) return true;
    hc_wolf3d *files = wolf_open_level_name(asked->level_name, &source->floor, error);
    if (files) source->checksum = hc_wolf3d_checksum(files);
    if (files && asked->record) wolf_folder_remember(asked->level_name, files);
    hc_wolf3d_destroy(files);
    return source->checksum != 0;
}
