/* One run on the host: its world, the commands that wait for a turn, and what each client has been sent. */
#ifndef HC_NET_MISSION_H
#define HC_NET_MISSION_H

#include "net/protocol.h"
#include "sim/state.h"

typedef struct hc_mission hc_mission;

/* The level must outlive it. */
hc_mission *hc_mission_create(const hc_level *level, int difficulty, uint64_t seed, hc_error *error);
void hc_mission_destroy(hc_mission *mission);
const hc_world *hc_mission_world(const hc_mission *mission);

/* With a new body at the start. `pack` may be NULL, for the usual one. */
void hc_mission_board(hc_mission *mission, int seat, const hc_pack *pack);
void hc_mission_board_pilot(hc_mission *mission, int seat);
/* For a seat that is aboard. Returns its body. */
hc_player hc_mission_leave(hc_mission *mission, int seat);
void hc_mission_return(hc_mission *mission, int seat, const hc_player *body);
bool hc_mission_is_aboard(const hc_mission *mission, int seat);
/* Whether anyone aboard is not down. */
bool hc_mission_has_standing(const hc_mission *mission);

/* Starts a seat's commands and snapshots afresh, for a client that has just loaded the run. They go on
 * through any leaving and returning. */
void hc_mission_open_stream(hc_mission *mission, int seat);
/* Reads the rest of an input. It fails for a client that is further ahead than any can be. */
void hc_mission_take_input(hc_mission *mission, int seat, hc_reader *in);

/* As hc_crew_step. Returns whether snapshots are due. */
bool hc_mission_step(hc_mission *mission, bool expects_help);
/* Whether anything has happened since snapshots were last due. */
bool hc_mission_has_news(const hc_mission *mission);
void hc_mission_write_snapshot(hc_mission *mission, int seat, hc_text *out);
/* Once the run is over, since it ends that seat's stream. Two spans: the world as a stream's first snapshot,
 * and the journal. `body` is that of a player who is away, to be shown in that seat, or NULL. */
void hc_mission_write_ending(hc_mission *mission, int seat, const hc_player *body, hc_text *out);

#endif
