/* Reads and validates a recording, and finds its scene or step at any time. */
#include "replay/recording.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/maths.h"
#include "replay/checksum.h"
#include "replay/scene_codec.h"

/* Each tick's command takes a byte at least. */
enum { MAX_TICKS = HC_MAX_RECORDING_BYTES };

static bool damaged(hc_error *error, const char *member) {
    return hc_fail(error, HC_ERROR_FORMAT, "the recording is damaged: its \"%s\" is missing or wrong",
                   member);
}

static bool read_whole(hc_json object, const char *key, int low, int high, int *whole, hc_error *error) {
    return hc_json_whole(hc_json_get(object, key), low, high, whole) || damaged(error, key);
}

bool hc_recording_check_size(size_t size, hc_error *error) {
    return size <= HC_MAX_RECORDING_BYTES ||
           hc_fail(error, HC_ERROR_LIMIT, "too large: the limit is %d MB", HC_MAX_RECORDING_BYTES >> 20);
}

static bool check_outline(hc_json root, hc_error *error) {
    double version = hc_json_number(hc_json_get(root, "version"));
    hc_json steps = hc_json_get(root, "steps");
    if (!isnan(version) && version != HC_RECORDING_VERSION)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "the recording is of version %g, and this Hullcast reads version %d", version,
                       HC_RECORDING_VERSION);
    if (isnan(version) || hc_json_type_of(steps) != HC_JSON_ARRAY)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "this is not a recording, which has a \"version\" number and \"steps\"");
    double last = 0;
    for (size_t i = 0, count = hc_json_count(steps); i < count; i++) {
        double t = hc_json_number(hc_json_get(hc_json_at(steps, i), "t"));
        if (!(t >= last && isfinite(t)))
            return hc_fail(error, HC_ERROR_FORMAT,
                           "the recording is damaged: step %zu has no \"t\", or goes back in time", i + 1);
        last = t;
    }
    return true;
}

hc_json hc_recording_parse(const hc_json_parser *parser, hc_span text, hc_error *error) {
    hc_json root =
        hc_recording_check_size(text.size, error) ? hc_json_parse(parser, text, error) : (hc_json){0};
    if (!root.node || check_outline(root, error)) return root;
    hc_json_release(root);
    return (hc_json){0};
}

static bool read_setting(hc_recording *recording, hc_error *error) {
    hc_json wolf = hc_json_get(recording->root, "wolf3d");
    if (hc_json_get(recording->root, "pictures").node)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "this recording holds pictures of another game: open it in the console page");
    if (!hc_json_u64(hc_json_get(recording->root, "seed"), &recording->seed)) return damaged(error, "seed");
    if (!hc_json_hash(hc_json_get(hc_json_get(recording->root, "result"), "hash"), &recording->hash))
        return damaged(error, "result");
    if (wolf.node &&
        !(hc_json_whole(hc_json_get(wolf, "floor"), 1, HC_WOLF3D_MAX_FLOORS, &recording->wolf.floor) &&
          hc_json_hash(hc_json_get(wolf, "checksum"), &recording->wolf.checksum)))
        return damaged(error, "wolf3d");
    return read_whole(recording->root, "difficulty", HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY,
                      &recording->difficulty, error) &&
           read_whole(recording->root, "rules", 1, INT_MAX, &recording->rules, error) &&
           read_whole(recording->root, "ticks", 0, MAX_TICKS, &recording->ticks, error);
}

static bool make_scenes(hc_recording *recording, hc_error *error) {
    int sprites, movers, changes = -1;
    if (hc_json_get(recording->root, "changes").node &&
        !read_whole(recording->root, "changes", 0, UINT16_MAX, &changes, error))
        return false;
    if (!read_whole(recording->root, "sprites", 0, 4 * HC_MAX_THINGS, &sprites, error) ||
        !read_whole(recording->root, "movers", 0, HC_MAX_MOVERS, &movers, error))
        return false;
    recording->earlier = hc_scene_create_with(sprites, movers, changes, error);
    recording->later = hc_scene_create_with(sprites, movers, changes, error);
    recording->shown = hc_scene_create_with(sprites, movers, changes, error);
    if (!recording->earlier || !recording->later || !recording->shown) return false;
    recording->word_count = hc_scene_word_count(recording->shown);
    recording->words = hc_allocate((size_t)recording->word_count, sizeof *recording->words, error);
    return recording->words != NULL;
}

static hc_reader chunk_of(const hc_recording *recording, int chunk) {
    return (hc_reader){.rest = {(const char *)recording->bytes + recording->chunk_starts[chunk],
                                recording->chunk_starts[chunk + 1] - recording->chunk_starts[chunk]}};
}

static bool is_whole_chunk(hc_recording *recording, int chunk) {
    hc_reader in = chunk_of(recording, chunk);
    int count =
        hc_mini(hc_recording_scene_count(recording) - chunk * HC_SCENES_PER_CHUNK, HC_SCENES_PER_CHUNK);
    for (int i = 0; i < count; i++) hc_take_changes(&in, recording->words, recording->word_count);
    return !in.failed && in.rest.size == 0;
}

static bool has_every_command(const hc_recording *recording) {
    hc_reader in = {.rest = recording->commands};
    hc_start_state start;
    int32_t held[HC_INPUT_WORDS] = {0};
    hc_take_start_state(&in, &start);
    for (int tick = 0; tick < recording->ticks && !in.failed; tick++) hc_take_input(&in, held);
    return !in.failed && in.rest.size == 0;
}

static bool read_spawns(hc_recording *recording, hc_span letters, uint8_t *bytes) {
    hc_reader in = {.rest.start = (const char *)bytes};
    if (!hc_json_get(recording->root, "spawns").node) return true;
    if (!hc_base64_decode(letters, bytes, &in.rest.size, NULL)) return false;
    recording->spawn_room = hc_take_spawn_room(&in);
    recording->spawns = in.rest;
    hc_recorded_spawn spawn;
    for (int last = 0; in.rest.size; last = spawn.tick)
        if (!hc_take_spawn(&in, &spawn) || spawn.tick < last || spawn.tick > recording->ticks) return false;
    return !in.failed;
}

static int chunk_count(const hc_recording *recording) {
    return (hc_recording_scene_count(recording) - 1) / HC_SCENES_PER_CHUNK + 1;
}

/* Into a block that has room after them for `letters` more of base64. */
static bool read_chunks(hc_recording *recording, size_t letters, hc_error *error) {
    hc_json chunks = hc_json_get(recording->root, "scenes");
    int count = chunk_count(recording);
    if (hc_json_count(chunks) != (size_t)count) return damaged(error, "scenes");
    size_t size;
    for (int i = 0; i < count; i++) letters += strlen(hc_json_text(hc_json_at(chunks, (size_t)i)));
    recording->bytes = hc_allocate(letters / 4 + 1, 3, error);
    recording->chunk_starts = hc_allocate((size_t)count + 1, sizeof *recording->chunk_starts, error);
    if (!recording->bytes || !recording->chunk_starts) return false;
    for (int i = 0; i < count; i++) {
        hc_span chunk = hc_span_of(hc_json_text(hc_json_at(chunks, (size_t)i)));
        bool decoded = hc_base64_decode(chunk, recording->bytes + recording->chunk_starts[i], &size, NULL);
        recording->chunk_starts[i + 1] = recording->chunk_starts[i] + size;
        if (!decoded || !is_whole_chunk(recording, i)) return damaged(error, "scenes");
    }
    return true;
}

/* The chunks, the commands and the spawns, into one block. */
static bool read_bytes(hc_recording *recording, hc_error *error) {
    hc_span commands = hc_span_of(hc_json_text(hc_json_get(recording->root, "commands")));
    hc_span spawns = hc_span_of(hc_json_text(hc_json_get(recording->root, "spawns")));
    if (!read_chunks(recording, commands.size + spawns.size, error)) return false;
    uint8_t *rest = recording->bytes + recording->chunk_starts[chunk_count(recording)];
    recording->commands.start = (const char *)rest;
    if (!hc_base64_decode(commands, rest, &recording->commands.size, NULL) || !has_every_command(recording))
        return damaged(error, "commands");
    return read_spawns(recording, spawns, rest + recording->commands.size) || damaged(error, "spawns");
}

bool hc_recording_check_unchanged(hc_json root, hc_span text, hc_error *error) {
    hc_json stated = hc_json_get(root, "checksum");
    uint64_t checksum;
    return !stated.node || (hc_json_hash(stated, &checksum) && checksum == hc_recording_checksum(text)) ||
           hc_fail(error, HC_ERROR_FORMAT,
                   "a mismatch: it does not match its checksum, so it was changed after it was recorded");
}

hc_recording *hc_recording_read(const hc_json_parser *parser, hc_span text, hc_error *error) {
    hc_recording *recording = hc_allocate(1, sizeof *recording, error);
    if (!recording) return NULL;
    recording->root = hc_recording_parse(parser, text, error);
    recording->has_checksum = hc_json_get(recording->root, "checksum").node != NULL;
    hc_recording_check_unchanged(recording->root, text,
                                 &recording->change); /* one that was changed still plays */
    if (recording->root.node && read_setting(recording, error) && make_scenes(recording, error) &&
        read_bytes(recording, error))
        return recording;
    hc_recording_destroy(recording);
    return NULL;
}

/* It doubles, so that a long run is not copied at each extension. Returns NULL if it cannot. */
static void *with_room(void *block, size_t *room, size_t needed) {
    if (needed <= *room) return block;
    block = realloc(block, 2 * needed);
    if (block) *room = 2 * needed;
    return block;
}

static bool replace_chunks(hc_recording *recording, int first, const hc_recording *tail, hc_error *error) {
    int count = chunk_count(tail);
    size_t start = recording->chunk_starts[first], size = tail->chunk_starts[count];
    recording->commands = recording->spawns = (hc_span){0};
    uint8_t *bytes = with_room(recording->bytes, &recording->byte_room, start + size);
    if (bytes) recording->bytes = bytes;
    size_t *starts = with_room(recording->chunk_starts, &recording->chunk_room,
                               (size_t)(first + count + 1) * sizeof *starts);
    if (starts) recording->chunk_starts = starts;
    if (!bytes || !starts) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    memcpy(bytes + start, tail->bytes, size);
    for (int i = 1; i <= count; i++) starts[first + i] = start + tail->chunk_starts[i];
    recording->ticks = first * HC_TICKS_PER_CHUNK + tail->ticks;
    return true;
}

bool hc_recording_extend(hc_recording *recording, hc_json progress, hc_error *error) {
    /* A chunk starts afresh, so the later ones can be read as a recording of their own. */
    hc_recording tail = {.root = progress, .words = recording->words, .word_count = recording->word_count};
    int first = recording->ticks / HC_TICKS_PER_CHUNK;
    if (!read_whole(progress, "ticks", recording->ticks, MAX_TICKS, &tail.ticks, error)) return false;
    tail.ticks -= first * HC_TICKS_PER_CHUNK;
    bool extended = read_chunks(&tail, 0, error) && replace_chunks(recording, first, &tail, error);
    free(tail.bytes);
    free(tail.chunk_starts);
    return extended;
}

void hc_recording_destroy(hc_recording *recording) {
    if (!recording) return;
    hc_json_release(recording->root);
    hc_scene_destroy(recording->earlier);
    hc_scene_destroy(recording->later);
    hc_scene_destroy(recording->shown);
    free(recording->words);
    free(recording->chunk_starts);
    free(recording->bytes);
    free(recording);
}

const int32_t *hc_recording_words(hc_recording *recording, int scene) {
    HC_ASSERT(scene >= 0 && scene < hc_recording_scene_count(recording));
    hc_reader in = chunk_of(recording, scene / HC_SCENES_PER_CHUNK);
    memset(recording->words, 0, (size_t)recording->word_count * sizeof *recording->words);
    for (int i = 0; i <= scene % HC_SCENES_PER_CHUNK; i++)
        hc_take_changes(&in, recording->words, recording->word_count);
    return recording->words;
}

const hc_scene *hc_recording_scene_at(hc_recording *recording, double seconds) {
    /* Steps give their times to a thousandth, which is a little off a whole tick. */
    static const double SNAP = 0.04;
    double tick = fmin(fmax(seconds * HC_TICK_RATE, 0), recording->ticks);
    if (fabs(tick - floor(tick + 0.5)) < SNAP) tick = floor(tick + 0.5);
    int later = (int)ceil(tick / HC_TICKS_PER_SCENE),
        end = hc_mini(later * HC_TICKS_PER_SCENE, recording->ticks);
    hc_scene_from_words(recording->later, hc_recording_words(recording, later));
    if (tick == end) return recording->later;
    int start = (later - 1) * HC_TICKS_PER_SCENE;
    hc_scene_from_words(recording->earlier, hc_recording_words(recording, later - 1));
    hc_scene_blend(recording->earlier, recording->later, (float)((tick - start) / (end - start)),
                   recording->shown);
    return recording->shown;
}

hc_json hc_recording_step(const hc_recording *recording, int index) {
    return hc_json_at(hc_json_get(recording->root, "steps"), (size_t)index);
}

int hc_recording_step_at(const hc_recording *recording, double seconds) {
    int begun = 0, end = (int)hc_json_count(hc_json_get(recording->root, "steps"));
    while (begun < end) {
        int middle = begun + (end - begun) / 2;
        if (hc_json_number(hc_json_get(hc_recording_step(recording, middle), "t")) <= seconds)
            begun = middle + 1;
        else end = middle;
    }
    return begun - 1;
}
