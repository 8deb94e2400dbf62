/* One run on the host: its world, the commands that wait for a turn, and what each client has been sent. */
#ifndef HC_NET_MISSION_H
#define HC_NET_MISSION_H

#include "net/protocol.h"

typedef struct hc_mission hc_mission;

/* The level must outlive it. */
hc_mission *hc_mission_create(const hc_level *level, int difficulty, uint64_t seed, hc_error *error);
void hc_mission_destroy(hc_mission *mission);
const hc_world *hc_mission_world(const hc_mission *mission);

/* With the body that the seat last had, if that was kept, and otherwise with `pack`, which may be NULL. */
void hc_mission_board(hc_mission *mission, int seat, const hc_pack *pack);
void hc_mission_board_pilot(hc_mission *mission, int seat);
/* For a seat in any state. Returns whether a body is kept. */
bool hc_mission_leave(hc_mission *mission, int seat, bool keeps_body);
bool hc_mission_is_aboard(const hc_mission *mission, int seat);

/* Reads the rest of an input. It fails for a client that is further ahead than any can be. */
void hc_mission_take_input(hc_mission *mission, int seat, hc_reader *in);
/* Of snapshots that have been sent and not taken. */
double hc_mission_seconds_behind(const hc_mission *mission, int seat);

/* Returns whether snapshots are due. */
bool hc_mission_step(hc_mission *mission);
void hc_mission_write_snapshot(hc_mission *mission, int seat, hc_text *out);
void hc_mission_write_debrief(const hc_mission *mission, hc_text *out);

#endif
