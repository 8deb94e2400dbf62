/* hullcast/package.h: opening a game, asking about it, and building and checking its levels. */
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/maths.h"
#include "engine/level/faults.h"
#include "engine/level/triggers/flags.h"
#include "package/state.h"

enum { MOST_MANIFEST_BYTES = 2 << 20, MOST_WARNINGS = 1 << 15 };

static bool read_manifest(hc_package *package, hc_error *error) {
    hc_error cause = {.status = HC_ERROR_SYSTEM, .message = "it cannot be read"};
    hc_span name = hc_span_of("game.txt");
    const hc_listed_file *file = hc_package_find(package, NULL, name, error);
    char *bytes = NULL;
    size_t size = 0;
    if (!file) return false;
    if (file->size <= MOST_MANIFEST_BYTES &&
        !package->source.read(package->source.context, file->name, &bytes, &size, &cause))
        return hc_fail(error, cause.status, "%s: %s", file->path, cause.message);
    bool fits = file->size <= MOST_MANIFEST_BYTES && size <= MOST_MANIFEST_BYTES;
    if (fits) {
        package->manifest_path = file->path;
        hc_package_use(package, (hc_package_place){file->path, 0}, name, HC_PACKAGE_MANIFEST);
        hc_package_read_manifest(package, (hc_span){bytes ? bytes : "", size});
    }
    free(bytes);
    return fits || hc_fail(error, HC_ERROR_LIMIT, "%s is too large: the limit is %d MB", file->path,
                           MOST_MANIFEST_BYTES >> 20);
}

static void finish_stories(hc_package *package) {
    for (int i = 0; i <= package->level_count; i++) {
        hc_story_draft *draft = &package->stories[i];
        draft->story.text = hc_package_keep(package, &draft->text);
        if (!draft->story.picture) draft->story.picture = "";
    }
    package->about.credits = hc_package_keep(package, &package->credits);
}

static bool fill(hc_package *package, hc_error *error) {
    package->name = "";
    package->about = (hc_package_about){
        "", "", "", "", "", "", "", "", "", "", HC_RGB(0xE8B84A), HC_RGB(0xF0EAE0), HC_RGB(0x14110F)};
    if (!package->source.read) return hc_fail(error, HC_ERROR_ARGUMENT, "a package's source needs `read`");
    if (!hc_package_index(package, error) || !hc_package_open_loader(package, error) ||
        !read_manifest(package, error))
        return false;
    finish_stories(package);
    hc_package_finish_wording(package);
    hc_package_read_levels(package);
    return !package->out_of_memory || hc_fail(error, HC_ERROR_MEMORY, "out of memory");
}

hc_package *hc_package_open(const hc_package_source *source, hc_error *error) {
    hc_package *package = hc_allocate(1, sizeof *package, error);
    if (!package && source->close) source->close(source->context);
    if (!package) return NULL;
    package->source = *source;
    if (fill(package, error)) return package;
    hc_package_destroy(package);
    return NULL;
}

hc_package *hc_package_retain(hc_package *package) {
    if (package) package->other_holders++;
    return package;
}

void *hc_package_context(const hc_package *package) { return package->source.context; }

void hc_package_destroy(hc_package *package) {
    if (!package || package->other_holders--) return;
    hc_media_destroy(package->loader.media);
    if (package->source.close) package->source.close(package->source.context);
    for (int i = 0; i < package->blocks.count; i++) free(((void **)package->blocks.items)[i]);
    for (int i = 0; i < package->level_count; i++) free(package->levels[i].header.items);
    free(package->blocks.items);
    free(package->listed);
    free(package->files.items);
    free(package->faults.items);
    free(package->shared.items);
    free(package->rewording.items);
    free(package->screen_files.items);
    free(package);
}

/* The level reader may name a second line, which it counts in the composed text. */
static void renumber(const hc_composed_level *composed, hc_error *error) {
    static const char MARK[] = " line ";
    char *number = strstr(error->message, MARK);
    if (!number) return;
    number += strlen(MARK);
    hc_span digits = {number, strspn(number, "0123456789")};
    uint64_t line;
    if (!hc_span_to_u64(digits, &line) || !line || line > HC_MAX_LEVEL_BYTES) return;
    hc_line_origin origin = hc_composed_origin(composed, (int)line);
    hc_error old = *error;
    hc_format(number, sizeof error->message - (size_t)(number - error->message), "%d%s%s",
              origin.shared ? origin.shared->number : origin.own, origin.shared ? " of game.txt" : "",
              old.message + (number - error->message) + digits.size);
}

/* Where the maker wrote what an error in composed text is about. */
static hc_package_place locate(const hc_package *package, const hc_composed_level *composed,
                               hc_error *error) {
    hc_line_origin origin = hc_composed_origin(composed, error->line);
    renumber(composed, error);
    return origin.shared ? (hc_package_place){package->manifest_path, origin.shared->number}
                         : (hc_package_place){composed->stage->path, origin.own};
}

static hc_level *parse(hc_package *package, const hc_composed_level *composed, hc_error *error) {
    return hc_level_parse_with(composed->text.bytes, composed->text.size, &package->loader, error);
}

hc_level *hc_package_level(hc_package *package, int index, hc_package_fault *fault) {
    hc_package_fault unused;
    if (!fault) fault = &unused;
    *fault = (hc_package_fault){0};
    if (index < 0 || index >= package->level_count || !package->levels[index].grid.start) {
        if (hc_package_first_error(package)) *fault = *hc_package_first_error(package);
        else hc_fail(&fault->error, HC_ERROR_ARGUMENT, "the game has no level %d", index);
        return NULL;
    }
    hc_composed_level composed;
    bool is_composed = hc_package_compose(package, index, &composed, &fault->error);
    hc_level *level = is_composed ? parse(package, &composed, &fault->error) : NULL;
    if (!level) {
        hc_package_place place = locate(package, &composed, &fault->error);
        fault->error.line = place.line;
        hc_format(fault->file, sizeof fault->file, "%s", place.file);
    }
    hc_composed_level_release(&composed);
    return level;
}

static void note_errors(hc_package *package, const hc_composed_level *composed, hc_error *errors) {
    int count =
        hc_level_faults(hc_text_span(&composed->text), &package->loader, errors, HC_MAX_PACKAGE_FAULTS);
    hc_package_place places[HC_MAX_PACKAGE_FAULTS];
    for (int i = 0; i < count; i++) {
        places[i] = locate(package, composed, &errors[i]);
        if (hc_package_has_file_error(package, places[i], &errors[i])) places[i].file = NULL;
    }
    for (int i = 0; i < count; i++)
        if (places[i].file) hc_package_add_fault(package, places[i], &errors[i], false);
}

/* A shared line need not have an effect in every level. It is warned of only if it has none in any. */
static void note_warnings(hc_package *package, const hc_composed_level *composed, const hc_level *level,
                          hc_error *warnings, int capacity) {
    int found = hc_mini(hc_level_warnings(level, warnings, capacity), capacity), count = 0;
    /* One about a file holds in every level. */
    for (int i = 0; i < found; i++)
        if (warnings[i].status != HC_ERROR_ARGUMENT) warnings[count++] = warnings[i];
        else hc_package_add_fault(package, locate(package, composed, &warnings[i]), &warnings[i], true);
    for (int line = 1, next = 0; line <= composed->origins.count; line++) {
        hc_header_line *shared = hc_composed_origin(composed, line).shared;
        while (next < count && warnings[next].line < line) next++;
        if (!shared) continue;
        shared->has_effect |= next == count || warnings[next].line != line;
        if (!shared->has_effect && !shared->warning)
            shared->warning = hc_package_copy(package, hc_span_of(warnings[next].message));
    }
    for (int i = 0; i < count; i++) {
        hc_package_place place = locate(package, composed, &warnings[i]);
        if (place.file == composed->stage->path && place.line)
            hc_package_add_fault(package, place, &warnings[i], true);
    }
}

/* `flags` names those that the levels so far can set, which this one may wait for, and gains its own. */
static void check_level(hc_package *package, int index, char **flags) {
    hc_composed_level composed;
    hc_error error, *found = NULL;
    int capacity = 0;
    if (hc_package_compose(package, index, &composed, &error)) {
        capacity = hc_mini(2 * composed.origins.count + HC_MAX_PACKAGE_FAULTS, MOST_WARNINGS);
        found = hc_allocate((size_t)capacity, sizeof *found, &error);
    }
    hc_level *level = found ? parse(package, &composed, &error) : NULL;
    if (level && hc_level_carry_flags(level, NULL, *flags, NULL)) {
        char *before = *flags;
        *flags = hc_level_settable_flags(level, before, NULL);
        free(before);
    }
    if (level) note_warnings(package, &composed, level, found, capacity);
    else if (found) note_errors(package, &composed, found);
    if (!level && !package->error_count)
        hc_package_add_fault(package, locate(package, &composed, &error), &error, false);
    hc_level_destroy(level);
    hc_composed_level_release(&composed);
    free(found);
}

static void note_idle_shared_lines(hc_package *package) {
    for (int i = 0; i < package->shared.count && !package->error_count; i++) {
        const hc_header_line *line = (const hc_header_line *)package->shared.items + i;
        hc_error warning;
        if (line->has_effect) continue;
        hc_fail(&warning, HC_ERROR_FORMAT, "%s%s", line->warning ? "in every level, " : "",
                line->warning ? line->warning : "this line has no effect: every level has its own");
        hc_package_add_fault(package, (hc_package_place){package->manifest_path, line->number}, &warning,
                             true);
    }
}

bool hc_package_check(hc_package *package) {
    if (!package->is_checked) {
        char *flags = NULL;
        package->is_checked = true;
        hc_package_check_screens(package);
        for (int i = 0; i < package->level_count && !hc_package_has_enough_faults(package); i++)
            if (package->levels[i].grid.start) check_level(package, i, &flags);
        free(flags);
        note_idle_shared_lines(package);
    }
    return !package->error_count && !package->out_of_memory;
}

const hc_package_file *hc_package_file_at(const hc_package *package, int index) {
    const hc_package_file *files = package->files.items;
    return index >= 0 && index < package->files.count ? &files[index] : NULL;
}

static bool has_level(const hc_package *package, int index) {
    return index >= 0 && index < package->level_count;
}

const char *hc_package_name(const hc_package *package) { return package->name; }
const char *hc_package_id(const hc_package *package) { return package->id; }
const hc_package_about *hc_package_about_of(const hc_package *package) { return &package->about; }
const hc_wording *hc_package_wording(const hc_package *package) { return &package->wording; }
bool hc_package_has_extra(const hc_package *package, hc_extra extra) { return package->extras >> extra & 1; }
int hc_package_level_count(const hc_package *package) { return package->level_count; }

const char *hc_package_level_file(const hc_package *package, int index) {
    if (!has_level(package, index)) return NULL;
    return package->levels[index].file ? package->levels[index].file->name : package->levels[index].path;
}

const char *hc_package_level_path(const hc_package *package, int index) {
    HC_ASSERT(has_level(package, index));
    return package->levels[index].path;
}

const char *hc_package_level_title(const hc_package *package, int index) {
    return has_level(package, index) ? package->levels[index].title : NULL;
}

const hc_package_story *hc_package_story_at(const hc_package *package, int index) {
    return index >= 0 && index <= package->level_count ? &package->stories[index].story : NULL;
}
