/* One recorded run of a level, with limits in turns and in game time, for hullcast.planning. Game time waits
 * for a plan, and no wall follower takes over. A turn is a plan, a malformed reply, or a spell of the pilot's
 * driving. Returned text is freed with hc_glue_free. */
#ifndef HULLCAST_PYTHON_EPISODE_H
#define HULLCAST_PYTHON_EPISODE_H

#include "base/json/json_host.h"
#include "hullcast/level.h"

typedef struct hc_planning_episode hc_planning_episode;

struct hc_text;

/* As in hc_model_desc and hc_model_caps. The `stdio` driver needs no endpoint. */
typedef struct hc_episode_model {
    const hc_json_parser *parser;
    const char *endpoint, *name, *key;
    double calls, tokens, seconds, call_seconds;
    int reply_tokens;
    bool (*encode_png)(const hc_bitmap *frame, struct hc_text *png);
} hc_episode_model;

/* For an encode_png. */
HC_API bool hc_episode_append(struct hc_text *text, const void *bytes, size_t size);

/* The level and the parser must outlive the episode. A level that is not built in is trimmed, so that it
 * plays the same wherever it was drawn. */
typedef struct hc_episode_desc {
    hc_level *level;
    const char *level_name, *started_at; /* for the recording */
    const char *driver;                  /* as `hullcast run` names it */
    uint64_t seed;
    int difficulty;
    uint32_t turns, ticks; /* the limits */
    bool quiet, handicap;  /* the pilot's */
    bool scored;           /* its result has the benchmark's `score`, once it has been played to an end */
    hc_episode_model model;
} hc_episode_desc;

/* Keeps one of a level's files out of recordings. */
HC_API void hc_episode_hide_file(hc_level *level, int index);

HC_API hc_planning_episode *hc_episode_create(const hc_episode_desc *desc, hc_error *error);
HC_API void hc_episode_destroy(hc_planning_episode *episode);

/* Plays until it needs a reply, or is over, or `ticks` have passed. Returns how many did. */
HC_API uint32_t hc_episode_play(hc_planning_episode *episode, uint32_t ticks);

/* "won", "died", "failed", "timeout", "out of turns" or "stopped". NULL while it goes on. */
HC_API const char *hc_episode_outcome(const hc_planning_episode *episode);

typedef struct hc_episode_request {
    const char *url, *headers, *body; /* valid until the next poll */
    double tokens, seconds;
} hc_episode_request;

/* As hc_model's calls of these names, for the drivers `model` and `stdio`. */
HC_API bool hc_episode_poll(hc_planning_episode *episode, double seconds, hc_episode_request *request);
HC_API bool hc_episode_is_calling(const hc_planning_episode *episode);
HC_API void hc_episode_receive(hc_planning_episode *episode, int status, double wait, const char *body,
                               size_t size);
HC_API void hc_episode_connection_lost(hc_planning_episode *episode, const char *cause);
HC_API char *hc_episode_last_reply(const hc_planning_episode *episode, hc_error *error);
HC_API bool hc_episode_replay(hc_planning_episode *episode, const char *json, hc_error *error);

/* The pilot drives from here on, under these orders alone, which may be empty. A failure changes nothing. */
HC_API bool hc_episode_hand_over(hc_planning_episode *episode, const char *orders, bool quiet,
                                 hc_error *error);
/* The episode's own driver goes on from where the pilot is. */
HC_API void hc_episode_take_back(hc_planning_episode *episode);

/* JSON: the result so far, and the orders that stand. */
HC_API char *hc_episode_result(const hc_planning_episode *episode, hc_error *error);
HC_API char *hc_episode_receipts(const hc_planning_episode *episode, hc_error *error);

HC_API char *hc_episode_recording(hc_planning_episode *episode, double wall_seconds, hc_error *error);
/* An object with the episode's `outcome`, and the members that hc_recorder_write_progress gives. */
HC_API char *hc_episode_progress(hc_planning_episode *episode, uint32_t ticks, uint32_t first_step,
                                 hc_error *error);

#endif
