/* Records a host's run: who came and went, every seat's commands, and one player's view at a time. Until it
 * is opened, every call does nothing. */
#ifndef HC_NET_CREW_RECORDER_H
#define HC_NET_CREW_RECORDER_H

#include "net/host.h"
#include "net/server_world.h"

/* Starts zeroed. */
typedef struct hc_crew_recorder {
    const hc_host_recordings *sink; /* NULL unless it is open */
    const hc_world *world;
    hc_run_header run;
    const char *level_name;
    hc_recorder *recorder; /* from the first tick, when somebody is aboard to see it */
    hc_crew_notes notes;
    char names[HC_MAX_PLAYERS][HC_NAME_SIZE];
    unsigned people; /* a bit for each seat in which a player is aboard, and not a pilot of the host's */
    int32_t held[HC_MAX_PLAYERS][HC_INPUT_WORDS];
} hc_crew_recorder;

/* Before anyone boards. What it is given must last until it is closed, apart from `run`. */
void hc_crew_recorder_open(hc_crew_recorder *self, const hc_host_recordings *sink, const hc_world *world,
                           const hc_run_header *run, const char *level_name, bool is_made_game);
/* Saves it for the last time. */
void hc_crew_recorder_close(hc_crew_recorder *self);

/* Each goes with the server world's call of that name. `body` is a number below HC_MAX_KEPT_BODIES, or on
 * leaving HC_NOBODY for one that cannot return. */
void hc_crew_recorder_board(hc_crew_recorder *self, int seat, const hc_member *member, const hc_pack *pack,
                            hc_span carried);
void hc_crew_recorder_leave(hc_crew_recorder *self, int seat, int body);
void hc_crew_recorder_return(hc_crew_recorder *self, int seat, const hc_member *member, int body);

/* One before each step, and the other after it. */
void hc_crew_recorder_before(hc_crew_recorder *self, const hc_crew_tick *tick);
void hc_crew_recorder_after(hc_crew_recorder *self);

#endif
