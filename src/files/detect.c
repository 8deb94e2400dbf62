/* Formats by their file extension and by their content. */
#include "files/detect.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "files/disk.h"
#include "hullcast/level.h"
#include "replay/saves/saved_game.h"

static bool starts_with(hc_span text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

/* The text is terminated. */
static bool is_recording(hc_span text) {
    static const char KEY[] = "\"format\"", VALUE[] = "\"hullcast recording\"";
    const char *key = starts_with(text, "{") ? strstr(text.start, KEY) : NULL;
    const char *after = key ? key + strlen(KEY) : "";
    return strncmp(after + strspn(after, ": \t\r\n"), VALUE, strlen(VALUE)) == 0;
}

static bool is_memory(hc_span text) {
    hc_evidence *evidence = hc_evidence_read(text.start, text.size, NULL);
    bool read = evidence != NULL;
    hc_evidence_destroy(evidence);
    return read;
}

static bool is_png(hc_span text) { return starts_with(text, "\x89PNG"); }

static bool is_svg(hc_span text) {
    while (starts_with(text, "<?") || starts_with(text, "<!")) {
        const char *next = memchr(text.start + 1, '<', text.size - 1);
        if (!next) return false;
        text = (hc_span){next, text.size - (size_t)(next - text.start)};
    }
    return starts_with(text, "<svg");
}

/* A zip that opens with index.html, and whose list of files ends with the engine and the game. */
static bool is_site(hc_span zip) {
    enum { FIRST_NAME = 30, TAIL = 256 };
    if (zip.size < TAIL || !starts_with(zip, "PK\3\4")) return false;
    hc_span tail = {zip.start + zip.size - TAIL, TAIL}, before;
    return starts_with((hc_span){zip.start + FIRST_NAME, zip.size - FIRST_NAME}, "index.html") &&
           hc_span_split_at(tail, "engine-", &before, &tail) &&
           hc_span_split_at(tail, "game-", &before, &tail);
}

static bool load_blank(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)context, (void)file;
    *bitmap = (hc_bitmap){1, 1, hc_allocate(1, sizeof(hc_color), error)};
    return bitmap->pixels != NULL;
}

static bool is_level(hc_span text) {
    hc_level *level =
        hc_level_parse_with(text.start, text.size, &(hc_texture_loader){.load = load_blank}, NULL);
    bool parsed = level != NULL;
    hc_level_destroy(level);
    return parsed;
}

static const struct {
    const char *words, *ending;
    bool (*matches)(hc_span text);
} KINDS[] = {
    [HC_FILE_RECORDING] = {"a recording", ".json", is_recording},
    [HC_FILE_MEMORY] = {"a pilot's memory", ".memory", is_memory},
    [HC_FILE_PNG] = {"a PNG picture", ".png", is_png},
    [HC_FILE_SVG] = {"an SVG picture", ".svg", is_svg},
    [HC_FILE_LEVEL] = {"level text", ".level", is_level},
    [HC_FILE_SITE] = {"an exported game", ".zip", is_site},
    [HC_FILE_SAVED_GAME] = {"a saved game", ".save", hc_is_saved_game},
};

const char *hc_file_kind_name(hc_file_kind kind) { return KINDS[kind].words; }

bool hc_file_check_name(const char *path, hc_file_kind kind, hc_error *error) {
    static const char *const TAKEN[] = {".level", ".png", ".svg", ".tmx", ".tmj", ".tsx", ".tsj", ".wad"};
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < HC_COUNT(TAKEN); i++)
        if (hc_span_is(hc_span_of(dot), TAKEN[i]) && strcmp(TAKEN[i], KINDS[kind].ending) != 0)
            return hc_fail(error, HC_ERROR_ARGUMENT, "this would be %s, not a %s file: name a %s file",
                           KINDS[kind].words, TAKEN[i], KINDS[kind].ending);
    return true;
}

bool hc_file_check_content(const char *path, hc_file_kind kind, hc_error *error) {
    size_t size;
    hc_error cause;
    char *bytes = hc_disk_read(path, HC_MAX_RECORDING_BYTES, &size, &cause);
    if (!bytes && cause.status != HC_ERROR_LIMIT) return hc_fail(error, cause.status, "%s", cause.message);
    bool matches = false;
    if (bytes) {
        hc_span text = hc_span_skip_bom((hc_span){bytes, size});
        size_t blanks = strspn(text.start, " \t\r\n");
        matches =
            blanks == text.size || KINDS[kind].matches((hc_span){text.start + blanks, text.size - blanks});
    }
    free(bytes);
    return matches ||
           hc_fail(error, HC_ERROR_ARGUMENT,
                   "will not write over it, since it is not %s: name another file, or delete this one",
                   KINDS[kind].words);
}
