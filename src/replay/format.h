/* What the writer and the reader of a recording agree on. docs/recordings.md describes the file. */
#ifndef HC_REPLAY_FORMAT_H
#define HC_REPLAY_FORMAT_H

#include "base/bytes.h"
#include "hullcast/entity.h"

enum {
    HC_RECORDING_VERSION = 1,
    HC_TICKS_PER_SCENE = 3,
    HC_SCENES_PER_CHUNK = 60, /* a chunk starts with a keyframe, so a seek reads only one */
    HC_TICKS_PER_CHUNK = HC_TICKS_PER_SCENE * HC_SCENES_PER_CHUNK,
};

/* Where a level came from, if it is one of Wolfenstein's floors. */
typedef struct hc_wolf_source {
    int floor; /* 0 for any other level */
    uint64_t checksum;
} hc_wolf_source;

/* How a world began, apart from its level, difficulty and seed. */
typedef struct hc_start_state {
    hc_pack pack;
    hc_carry carry;
    bool placed; /* the player was then put at `view` */
    hc_camera view;
} hc_start_state;

hc_start_state hc_start_state_of(const hc_world_desc *desc);

/* All that went into one tick. */
typedef struct hc_tick_input {
    hc_command command;
    bool enemies_held;
} hc_tick_input;

void hc_put_start_state(hc_text *out, const hc_start_state *start);
bool hc_take_start_state(hc_reader *in, hc_start_state *start);

/* A command's fields in order, as words. */
enum { HC_COMMAND_WORDS = 7, HC_INPUT_WORDS };
void hc_command_to_words(hc_command command, int32_t *words);
hc_command hc_command_of_words(const int32_t *words);

/* `held` starts as zeros, and carries one tick to the next. */
void hc_put_input(hc_text *out, int32_t held[HC_INPUT_WORDS], hc_tick_input input);
hc_tick_input hc_take_input(hc_reader *in, int32_t held[HC_INPUT_WORDS]);

void hc_put_spawn_room(hc_text *out, hc_spawn_room room);
hc_spawn_room hc_take_spawn_room(hc_reader *in);

/* A call of hc_world_spawn, once `tick` ticks had been played. */
typedef struct hc_recorded_spawn {
    int tick;
    char kind[256];
    hc_spawn_desc desc; /* its `kind` points to the one above */
} hc_recorded_spawn;

void hc_put_spawn(hc_text *out, uint32_t tick, const hc_spawn_desc *desc);
bool hc_take_spawn(hc_reader *in, hc_recorded_spawn *spawn);

/* For a run that was played to its end or its time limit: "won", "died", "failed" or "timeout". */
const char *hc_outcome_word(hc_outcome outcome);

/* How a run stands, which is more than its world knows. */
typedef struct hc_run_state {
    hc_outcome outcome;
    bool out_of_time;
    bool fell_back; /* the wall follower drove in a model's place */
} hc_run_state;

/* "fallback" if it fell back. Otherwise as hc_outcome_word, or "unfinished" while there is time left. */
const char *hc_run_word(hc_run_state state);

/* The member `outcome`, and after a fallback `fallbackOutcome`: how the world then ended. */
void hc_run_write_outcome(hc_run_state state, hc_text *out);

#endif
