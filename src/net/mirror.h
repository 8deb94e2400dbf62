/* A client's side of one run: a world that holds the host's latest snapshot, with its own player's later
 * commands played over it by the sim's own code. Others are shown a little in the past, between two
 * snapshots. */
#ifndef HC_NET_MIRROR_H
#define HC_NET_MIRROR_H

#include "campaign/journal.h"
#include "net/protocol.h"

typedef struct hc_mirror hc_mirror;

typedef struct hc_run_facts {
    uint64_t id;
    uint32_t number;
    hc_level *level;
    char level_name[32];
    int difficulty, seat;
    uint64_t seed;
    bool has_job;
    hc_job job;
} hc_run_facts;

/* It owns the level, even if it fails, and lasts until each holder has let go. */
hc_mirror *hc_mirror_create(const hc_run_facts *facts, hc_error *error);
hc_mirror *hc_mirror_hold(hc_mirror *mirror);
void hc_mirror_release(hc_mirror *mirror);

const hc_run_facts *hc_mirror_facts(const hc_mirror *mirror);
/* Its events are those of the last hc_mirror_step. */
hc_world *hc_mirror_world(const hc_mirror *mirror);
void hc_mirror_scene(hc_mirror *mirror, hc_scene *scene);
/* NULL until the run is over. */
const hc_journal *hc_mirror_journal(const hc_mirror *mirror);

typedef struct hc_mate {
    bool aboard;
    int health;
    float revival; /* from 0 to 1 */
    hc_camera view;
} hc_mate;

hc_mate hc_mirror_mate(const hc_mirror *mirror, int seat);

/* For the client. */

/* Called with each snapshot as the host sent it, before any prediction. */
typedef struct hc_snapshot_watcher {
    void *context;
    void (*see)(void *context, const hc_world *world, int seat);
} hc_snapshot_watcher;

/* Before the first snapshot of each link. */
void hc_mirror_rewind(hc_mirror *mirror);
void hc_mirror_take_snapshot(hc_mirror *mirror, hc_reader *in, hc_snapshot_watcher watcher);
void hc_mirror_take_debrief(hc_mirror *mirror, hc_reader *in);
/* One tick. With no command, or too many that the host has yet to take, the player stands. */
void hc_mirror_step(hc_mirror *mirror, const hc_command *command);
/* The rest of an input: all that has not been sent. */
void hc_mirror_write_input(hc_mirror *mirror, hc_text *out);

typedef struct hc_mirror_counts {
    uint32_t snapshots, unsent;
    uint32_t corrections; /* snapshots that put the player elsewhere than was predicted */
} hc_mirror_counts;

hc_mirror_counts hc_mirror_count(const hc_mirror *mirror);

#endif
