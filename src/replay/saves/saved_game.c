/* Writes and reads a saved game's text, by a table of its lines. */
#include "replay/saves/saved_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/random.h"
#include "base/storage.h"
#include "engine/save/world_state.h"

enum { MOST_LEVEL_BYTES = 64 << 10 };

typedef enum saved_type { NUMBER, NAME, BYTES } saved_type;

#define LINE(key, member, type, most) \
    { key, offsetof(hc_saved_game, member), type, most }

/* The first four are at the top, for those who read no further. */
static const struct saved_line {
    const char *key;
    size_t offset;
    saved_type type;
    uint64_t most;
} LINES[] = {
    LINE("owner", owner, NUMBER, UINT64_MAX),
    LINE("order", order, NUMBER, INT64_MAX),
    LINE("mode", mode, NUMBER, HC_SAVED_MADE),
    LINE("practice", practice, NUMBER, 1),
    LINE("level", level, NAME, 0),
    LINE("title", title, NAME, 0),
    LINE("ticks", ticks, NUMBER, UINT32_MAX),
    LINE("level-hash", level_hash, NUMBER, UINT64_MAX),
    LINE("difficulty", difficulty, NUMBER, HC_MAX_DIFFICULTY),
    LINE("seed", seed, NUMBER, UINT64_MAX),
    LINE("board", board, NUMBER, INT32_MAX),
    LINE("floor", floor, NUMBER, INT16_MAX),
    LINE("lives", lives, NUMBER, INT8_MAX),
    LINE("source", source, NUMBER, UINT64_MAX),
    LINE("level-text", level_text, BYTES, 0),
    LINE("opening", opening, BYTES, 0),
    LINE("seen", seen, BYTES, 0),
    LINE("journal", journal, BYTES, 0),
    LINE("state", state, BYTES, 0),
};

bool hc_is_saved_game(hc_span text) {
    hc_span rest = hc_span_skip_bom(text);
    return hc_span_is(hc_span_trim(hc_take_line(&rest)), HC_SAVED_GAME_MARK);
}

/* Of the lines before the checksum's, so that an editor's line ends and blank lines change nothing. */
static uint64_t checksum_of(hc_span text) {
    uint64_t hash = 0;
    for (hc_span rest = hc_span_skip_bom(text), key, value; rest.size;) {
        hc_span line = hc_span_trim(hc_take_line(&rest));
        if (hc_span_split(line, ':', &key, &value) && hc_span_is(key, "checksum")) break;
        if (line.size) hash = hc_hash_bytes(hash, line.start, line.size);
    }
    return hash;
}

static void write_line(const struct saved_line *line, const void *member, hc_text *out) {
    const hc_span *span = member;
    if (line->type == NUMBER ? !*(const uint64_t *)member : !span->size) return;
    hc_text_append(out, "%s: ", line->key);
    if (line->type == NUMBER) hc_text_append(out, "%llu", (unsigned long long)*(const uint64_t *)member);
    if (line->type == BYTES) hc_base64_encode(out, *span);
    for (size_t i = 0; line->type == NAME && i < span->size; i++)
        hc_text_append_bytes(out, (uint8_t)span->start[i] < ' ' ? "?" : span->start + i, 1);
    hc_text_append(out, "\n");
}

char *hc_saved_game_write(hc_saved_game saved, const hc_world *world, hc_error *error) {
    hc_text state = {0}, out = {0};
    hc_world_state_write(world, &state);
    saved.state = hc_text_span(&state);
    const hc_level *level = hc_world_level(world);
    char *text = saved.holds_level && !hc_level_file(level, 0, NULL) ? hc_level_text(level, NULL) : NULL;
    saved.level_text = hc_span_of(text && strlen(text) <= MOST_LEVEL_BYTES ? text : "");
    saved.level_hash = hc_level_hash(level);
    saved.title = hc_span_of(hc_level_title(level));
    saved.ticks = hc_world_tally(world).ticks;
    hc_text_append(&out, HC_SAVED_GAME_MARK "\nversion: %d\n", HC_SAVED_GAME_VERSION);
    for (int i = 0; i < HC_COUNT(LINES); i++) write_line(&LINES[i], (char *)&saved + LINES[i].offset, &out);
    out.failed |= state.failed;
    free(state.bytes);
    free(text);
    if (!out.failed)
        hc_text_append(&out, "checksum: %llu\n", (unsigned long long)checksum_of(hc_text_span(&out)));
    if (out.size <= HC_MAX_SAVED_GAME_BYTES) return hc_text_finish(&out, error);
    free(out.bytes);
    hc_fail(error, HC_ERROR_LIMIT, "the saved game would be over %d MB", HC_MAX_SAVED_GAME_BYTES >> 20);
    return NULL;
}

/* A span goes in the zeroed `*room`, which moves past it and its terminator. */
static bool read_line(const struct saved_line *line, hc_span value, void *member, char **room) {
    if (line->type == NUMBER)
        return !value.size || (hc_span_to_u64(value, member) && *(uint64_t *)member <= line->most);
    size_t size = value.size;
    if (line->type == NAME) memcpy(*room, value.start, size);
    else if (!hc_base64_decode(value, (uint8_t *)*room, &size, NULL)) return false;
    *(hc_span *)member = (hc_span){*room, size};
    *room += size + 1;
    return true;
}

static bool fail_newer(hc_error *error) {
    return hc_fail(error, HC_ERROR_LIMIT, "the saved game is from a newer Hullcast");
}

bool hc_saved_game_read(hc_saved_game *saved, hc_span text, hc_error *error) {
    uint64_t version = hc_stored_version(text), checksum;
    *saved = (hc_saved_game){0};
    if (!hc_is_saved_game(text)) return hc_fail(error, HC_ERROR_FORMAT, "it is not a saved game");
    if (version > HC_SAVED_GAME_VERSION) return fail_newer(error);
    if (!version || !hc_span_to_u64(hc_stored_value(text, "checksum"), &checksum) ||
        checksum != checksum_of(text))
        return hc_fail(error, HC_ERROR_FORMAT, "the saved game is damaged or cut off");
    char *room = saved->memory = hc_allocate(text.size + HC_COUNT(LINES), 1, error);
    for (const struct saved_line *line = LINES; room && line < LINES + HC_COUNT(LINES); line++) {
        if (read_line(line, hc_stored_value(text, line->key), (char *)saved + line->offset, &room)) continue;
        free(saved->memory);
        *saved = (hc_saved_game){0};
        return hc_fail(error, HC_ERROR_FORMAT, "the saved game is damaged: its %s is impossible", line->key);
    }
    return room != NULL;
}

hc_level *hc_saved_game_level(const hc_saved_game *saved, hc_error *error) {
    return hc_level_parse(saved->level_text.start, saved->level_text.size, error);
}

hc_world *hc_saved_game_restore(const hc_saved_game *saved, hc_world *world, hc_error *error) {
    hc_error cause;
    if (!world) return NULL;
    if (hc_level_hash(hc_world_level(world)) != saved->level_hash)
        hc_fail(error, HC_ERROR_MISSING, "the level has changed since the game was saved");
    else if (hc_world_state_read(world, saved->state, &cause)) return world;
    else if (cause.status == HC_ERROR_LIMIT) fail_newer(error);
    else hc_fail(error, cause.status, "the saved game is damaged: %s", cause.message);
    hc_world_destroy(world);
    return NULL;
}
