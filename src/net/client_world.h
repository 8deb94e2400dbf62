/* A client's side of one run. Client-side prediction: a world holds the host's latest snapshot, and the
 * player's later commands are replayed over it by the sim's own code. Snapshot interpolation: everything else
 * is shown a little in the past, between two snapshots. */
#ifndef HC_NET_CLIENT_WORLD_H
#define HC_NET_CLIENT_WORLD_H

#include "game/campaign/journal.h"
#include "hullcast/package.h"
#include "net/markers/marker.h"
#include "net/protocol.h"

typedef struct hc_client_world hc_client_world;

typedef struct hc_run_facts {
    uint64_t id;
    uint32_t number;
    hc_level *level;
    char level_name[32];
    int difficulty, seat;
    uint64_t seed;
    hc_spawn_room spawn_room;
    bool has_job;
    hc_job job;
    hc_package *package; /* the made game that the level is of, or NULL */
    int game_level;      /* from 0 */
    char *checkpoint;
} hc_run_facts;

/* It owns the level and the checkpoint, and a hold on the package, even if it fails. It is reference counted,
 * from 1. */
hc_client_world *hc_client_world_create(const hc_run_facts *facts, hc_error *error);
hc_client_world *hc_client_world_retain(hc_client_world *self);
void hc_client_world_release(hc_client_world *self);

const hc_run_facts *hc_client_world_facts(const hc_client_world *self);
/* Its events are those of the last hc_client_world_step. */
hc_world *hc_client_world_world(const hc_client_world *self);
void hc_client_world_scene(hc_client_world *self, hc_scene *scene);
/* NULL until the run is over. */
const hc_journal *hc_client_world_journal(const hc_client_world *self);

typedef struct hc_crewmate {
    bool aboard;
    int health;
    float revival; /* from 0 to 1 */
    hc_camera view;
    hc_marker marker; /* their latest */
    int marker_ticks; /* for which that still shows */
} hc_crewmate;

hc_crewmate hc_client_world_crewmate(const hc_client_world *self, int seat);

/* Whether a marker has come since the last call. */
bool hc_client_world_notice_marker(hc_client_world *self);

/* The rest is for client.c. */

/* Called with each snapshot as the host sent it, before any prediction. */
typedef struct hc_snapshot_watcher {
    void *context;
    void (*see)(void *context, const hc_world *world, int seat);
} hc_snapshot_watcher;

/* Before the first snapshot of each link. */
void hc_client_world_rewind(hc_client_world *self);
void hc_client_world_take_snapshot(hc_client_world *self, hc_reader *in, hc_snapshot_watcher watcher);
void hc_client_world_take_marker(hc_client_world *self, hc_reader *in);
void hc_client_world_take_debrief(hc_client_world *self, hc_reader *in, const hc_lobby *lobby);
/* One tick. With no command, or with too many unacknowledged, the player stands still. */
void hc_client_world_step(hc_client_world *self, const hc_command *command);
/* The rest of an input: all that has not been sent. */
void hc_client_world_write_input(hc_client_world *self, hc_text *out);

typedef struct hc_client_world_counts {
    uint32_t snapshots, unsent;
    uint32_t corrections; /* snapshots that put the player elsewhere than was predicted */
} hc_client_world_counts;

hc_client_world_counts hc_client_world_count(const hc_client_world *self);

#endif
