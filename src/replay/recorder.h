/* Records a run of a world from its start, as the first player sees it or in co-op as any one does. Unlike a
 * tick, it allocates as it grows. */
#ifndef HC_REPLAY_RECORDER_H
#define HC_REPLAY_RECORDER_H

#include "agents/driver.h"
#include "replay/format.h"
#include "replay/steps.h"

typedef struct hc_recorder hc_recorder;

/* What a co-op host keeps up to date for its recorder. */
typedef struct hc_crew_notes {
    int viewer; /* the seat whose view is recorded */
    const char *viewer_name;
    hc_text news; /* the items of `crew` */
    hc_text log;  /* the bytes of `crewLog` */
} hc_crew_notes;

/* What only a host knows of a run. The text is copied. */
typedef struct hc_run_metadata {
    const char *level_name; /* as the user gave it; its folders are left out */
    const char *started_at; /* in ISO 8601, or NULL */
    hc_wolf_source wolf;
} hc_run_metadata;

/* `world` is as `desc` made it. `start` is for a player who was then placed, or is NULL. The world and its
 * level must outlive the recorder. */
hc_recorder *hc_recorder_create(const hc_world *world, const hc_world_desc *desc, const hc_start_state *start,
                                const hc_run_metadata *metadata, hc_error *error);
/* The same for a co-op host, whose notes must outlive it too. */
hc_recorder *hc_recorder_create_for_crew(const hc_world *world, const hc_world_desc *desc,
                                         const hc_crew_notes *crew, const hc_run_metadata *metadata,
                                         hc_error *error);
void hc_recorder_destroy(hc_recorder *recorder);

/* Once it has that many ticks, a run that is not over is "timeout" and no longer "unfinished". */
void hc_recorder_set_time_limit(hc_recorder *recorder, uint32_t ticks);

/* Names who plays, for a run that may end before its first tick. */
void hc_recorder_set_driver(hc_recorder *recorder, const hc_driver *driver);

/* One before each of the world's steps, and the other after it. `driver` is NULL for a person. Its model, if
 * it has one, must outlive the recorder. */
void hc_recorder_before(hc_recorder *recorder, const hc_driver *driver, hc_tick_input input);
void hc_recorder_after(hc_recorder *recorder);

/* After each hc_world_spawn that succeeded between steps. Those that a level makes for itself need no record.
 */
void hc_recorder_note_spawn(hc_recorder *recorder, const hc_spawn_desc *desc);

/* One tick of a driver's run. `recorder` may be NULL. */
void hc_headless_run_tick(const hc_headless_run *headless_run, hc_recorder *recorder);

/* Near the limit of a recording's size it stops, and keeps what it has. */
bool hc_recorder_is_full(const hc_recorder *recorder);

const hc_steps *hc_recorder_steps(const hc_recorder *recorder);

/* The whole file so far, which the caller frees. Recording may go on afterwards. `wall_seconds` is the real
 * time that the run has taken. */
char *hc_recorder_write(hc_recorder *recorder, double wall_seconds, size_t *size, hc_error *error);

/* For a reader that has the first `ticks` ticks: the members that change as a run goes on, with `steps` and
 * `panels` from `first_step`, and `scenes` from the chunk that has that tick. hc_recording_extend reads it.
 */
void hc_recorder_write_progress(hc_recorder *recorder, uint32_t ticks, uint32_t first_step, hc_text *out);

#endif
