/* A recording, read and checked. Its scenes need no sim. */
#ifndef HC_REPLAY_RECORDING_H
#define HC_REPLAY_RECORDING_H

#include "base/json/json_in.h"
#include "hullcast/wolf3d.h"
#include "replay/format.h"

typedef struct hc_recording {
    hc_json root;
    uint64_t seed, hash;
    int difficulty, rules, ticks;
    hc_wolf_source wolf;
    hc_span commands;
    hc_spawn_room spawn_room;
    hc_span spawns; /* in order of their ticks */
    bool has_checksum;
    hc_error change; /* its status is HC_OK unless the checksum shows one */

    /* The chunks' bytes. Chunk i is from chunk_starts[i] up to the next. */
    uint8_t *bytes;
    size_t *chunk_starts;
    size_t byte_room, chunk_room; /* of those two, once it has been extended */
    int32_t *words;
    int word_count;
    hc_scene *earlier, *later, *shown;
} hc_recording;

bool hc_recording_check_size(size_t size, hc_error *error);

/* The JSON of a file that says it is a recording of a version that this reads, and has steps. */
hc_json hc_recording_parse(const hc_json_parser *parser, hc_span text, hc_error *error);

/* Fails if `root`, which is `text` parsed, has a checksum and does not match it. */
bool hc_recording_check_unchanged(hc_json root, hc_span text, hc_error *error);

/* The text is not kept. */
hc_recording *hc_recording_read(const hc_json_parser *parser, hc_span text, hc_error *error);
void hc_recording_destroy(hc_recording *recording);

/* Adds what hc_recorder_write_progress gave for the ticks that it has. It then has no commands, and so cannot
 * be verified. A failure leaves it as it was. */
bool hc_recording_extend(hc_recording *recording, hc_json progress, hc_error *error);

/* A new level, to draw its scenes in. A Wolfenstein floor needs the files that it was recorded with. */
hc_level *hc_recording_level(const hc_recording *recording, const hc_wolf3d *files, hc_error *error);

static inline int hc_recording_scene_count(const hc_recording *recording) {
    return (recording->ticks + HC_TICKS_PER_SCENE - 1) / HC_TICKS_PER_SCENE + 1;
}

static inline double hc_recording_seconds(const hc_recording *recording) {
    return (double)recording->ticks / HC_TICK_RATE;
}

static inline bool hc_recording_is_coop(const hc_recording *recording) {
    return hc_json_get(recording->root, "crewLog").node != NULL;
}

/* Each takes the same time anywhere in any recording, and is valid until the next call of either. A moment is
 * blended between the two scenes around it. */
const int32_t *hc_recording_words(hc_recording *recording, int scene);
const hc_scene *hc_recording_scene_at(hc_recording *recording, double seconds);

/* The step under way at a moment, or -1 before the first. */
int hc_recording_step_at(const hc_recording *recording, double seconds);
hc_json hc_recording_step(const hc_recording *recording, int index);

/* verify.c, which alone needs the sim. Runs the commands, and compares every scene, the last state, the steps
 * and the result. What no sim can confirm, such as a driver's reasons, must match any checksum. */
bool hc_recording_verify(hc_recording *recording, const hc_level *level, hc_error *error);

/* A co-op recording's world, which its host's own code must play. */
typedef struct hc_crew_replay {
    void *context;
    const hc_world *world;
    /* Does all that came before the next tick. Returns the seat that is shown, or HC_NOBODY if it fails. */
    int (*prepare)(void *context);
    bool (*step)(void *context);
} hc_crew_replay;

/* The same checks for such a recording, which the last one refuses. */
bool hc_recording_verify_crew(hc_recording *recording, const hc_level *level, const hc_crew_replay *crew,
                              hc_error *error);

#endif
