/* Picking one edition's three files from those that a host found. */
#include "import/wolf3d/editions.h"

#include <string.h>

#include "base/text.h"

typedef enum file_role { INDEX, PLANES, SWAP, PARTS } file_role;

static const struct {
    const char *stem;
    file_role part;
} STEMS[] = {{"MAPHEAD", INDEX}, {"GAMEMAPS", PLANES}, {"VSWAP", SWAP}, {"MAPTEMP", PLANES}};

/* The fullest first. Those after PLAYABLE are Spear of Destiny's, known only to be refused by name. */
static const char *const EXTENSIONS[] = {"WL6", "WL3", "WL1", "SOD", "SDM", "SD1", "SD2", "SD3"};
enum { PLAYABLE = 3, EDITIONS = HC_COUNT(EXTENSIONS) };

/* An index into each of those tables. */
typedef struct known_name {
    int stem, edition;
} known_name;

static const char *without_folders(const char *name) {
    for (const char *slash; (slash = strpbrk(name, "/\\"));) name = slash + 1;
    return name;
}

static bool recognise(const char *name, known_name *known) {
    hc_span stem, extension;
    if (!hc_span_split(hc_span_of(without_folders(name)), '.', &stem, &extension)) return false;
    for (known->stem = 0; known->stem < HC_COUNT(STEMS); known->stem++)
        for (known->edition = 0; known->edition < EDITIONS; known->edition++)
            if (hc_span_is(stem, STEMS[known->stem].stem) &&
                hc_span_is(extension, EXTENSIONS[known->edition]))
                return true;
    return false;
}

bool hc_wolf3d_wants(const char *name) { return recognise(name, &(known_name){0}); }

/* What was found of one edition. A part that was not has no name. */
typedef struct edition_files {
    hc_wolf3d_file files[PARTS];
    bool carmacked;
    int found;
} edition_files;

static void sort_file(edition_files *editions, hc_wolf3d_file file) {
    known_name known;
    if (!recognise(file.name, &known)) return;
    edition_files *onto = &editions[known.edition];
    hc_wolf3d_file *slot = &onto->files[STEMS[known.stem].part];
    if (slot->name && known.stem >= PARTS) return; /* a stand-in never displaces the real thing */
    onto->found += !slot->name;
    onto->carmacked |= known.stem == PLANES;
    *slot = (hc_wolf3d_file){without_folders(file.name), file.bytes, file.size};
}

static const char *any_name(const edition_files *editions, file_role wanted) {
    for (int edition = 0; edition < EDITIONS; edition++)
        if (editions[edition].files[wanted].name) return editions[edition].files[wanted].name;
    return NULL;
}

static bool fail_with_none(const edition_files *editions, hc_error *error) {
    for (file_role each = 0; each < PARTS; each++)
        if (any_name(editions, each))
            return hc_fail(
                error, HC_ERROR_FORMAT,
                "%s is from Spear of Destiny, and only Wolfenstein 3D's files (.WL1 or .WL6) can be played",
                any_name(editions, each));
    return hc_fail(error, HC_ERROR_FORMAT,
                   "no Wolfenstein 3D files: MAPHEAD, GAMEMAPS and VSWAP are needed, as .WL1 or .WL6");
}

static bool fail_with_some(const edition_files *editions, int edition, hc_error *error) {
    const char *extension = EXTENSIONS[edition];
    file_role missing[PARTS] = {0};
    int count = 0;
    for (file_role each = 0; each < PARTS; each++)
        if (!editions[edition].files[each].name) missing[count++] = each;
    const char *stem = STEMS[missing[0]].stem, *stray = any_name(editions, missing[0]);
    if (stray)
        return hc_fail(error, HC_ERROR_FORMAT, "%s.%s is missing, and %s is from another edition", stem,
                       extension, stray);
    if (count == 1) return hc_fail(error, HC_ERROR_FORMAT, "%s.%s is missing", stem, extension);
    return hc_fail(error, HC_ERROR_FORMAT, "%s.%s and %s.%s are missing", stem, extension,
                   STEMS[missing[1]].stem, extension);
}

bool hc_wolf_edition_pick(const hc_wolf3d_file *files, int count, hc_wolf_edition *edition, hc_error *error) {
    edition_files editions[EDITIONS] = {0};
    for (int i = 0; i < count; i++) sort_file(editions, files[i]);
    int best = 0;
    for (int i = 1; i < PLAYABLE; i++)
        if (editions[i].found > editions[best].found) best = i;
    const edition_files *picked = &editions[best];
    if (picked->found == 0) return fail_with_none(editions, error);
    if (picked->found < PARTS) return fail_with_some(editions, best, error);
    for (file_role each = 0; each < PARTS; each++)
        if (picked->files[each].size > HC_WOLF3D_MAX_FILE_BYTES)
            return hc_fail(error, HC_ERROR_LIMIT, "%s is too large: the limit is %d MB",
                           picked->files[each].name, HC_WOLF3D_MAX_FILE_BYTES >> 20);
    *edition = (hc_wolf_edition){EXTENSIONS[best],
                                 {picked->files[INDEX], picked->files[PLANES], picked->carmacked},
                                 picked->files[SWAP]};
    return true;
}
