/* One run on the host: its world, the commands that wait for a turn, and what each client has been sent. */
#ifndef HC_NET_SERVER_WORLD_H
#define HC_NET_SERVER_WORLD_H

#include "engine/sim/crew.h"
#include "hullcast/pilot.h"
#include "net/markers/marker.h"
#include "net/protocol.h"

typedef struct hc_server_world hc_server_world;

/* The level must outlive it. `carried` is as in hc_world_desc, and NULL unless the level is a made game's.
 * There, a gun that one player finds goes to all, since it was placed for a player who is alone. */
hc_server_world *hc_server_world_create(const hc_level *level, const hc_run_header *run, const char *carried,
                                        hc_error *error);
void hc_server_world_destroy(hc_server_world *self);
const hc_world *hc_server_world_world(const hc_server_world *self);

/* With a new body at the start. With no `pack`, it is as hc_crew_board_carrying. */
void hc_server_world_board(hc_server_world *self, int seat, const hc_pack *pack, hc_span carried);
void hc_server_world_board_pilot(hc_server_world *self, int seat, hc_span carried, hc_pilot_style style,
                                 bool handicap);
/* For a seat that is aboard. Returns its body. */
hc_player hc_server_world_leave(hc_server_world *self, int seat);
void hc_server_world_return(hc_server_world *self, int seat, const hc_player *body);
bool hc_server_world_is_aboard(const hc_server_world *self, int seat);
/* Whether anyone aboard is not down. */
bool hc_server_world_has_standing(const hc_server_world *self);

/* Starts a seat's commands and snapshots afresh, for a client that has just loaded the run. They go on
 * through any leaving and returning. */
void hc_server_world_open_stream(hc_server_world *self, int seat);
/* Reads the rest of an input. It fails for a client that is further ahead than any can be. */
void hc_server_world_take_input(hc_server_world *self, int seat, hc_reader *in);

/* For once the commands that have come are played. Past the limit on their rate, it is passed over. */
void hc_server_world_ask_to_mark(hc_server_world *self, int seat);
/* Before each step. Returns whether that time has come, with what the player is looking at. */
bool hc_server_world_take_marker(hc_server_world *self, int seat, hc_marker *marker);

enum { HC_NO_LAG = -1 };

/* All that goes into one step. */
typedef struct hc_crew_tick {
    hc_turn turns[HC_MAX_PLAYERS]; /* with no `enemies_seen` */
    int lags[HC_MAX_PLAYERS];      /* how many ticks back each saw the enemies, or HC_NO_LAG */
    bool expects_help;
} hc_crew_tick;

/* Takes the next step's commands from the queues and the pilots. */
hc_crew_tick hc_server_world_next_tick(hc_server_world *self, bool expects_help);
/* As hc_crew_step. Returns whether snapshots are due. */
bool hc_server_world_step(hc_server_world *self, const hc_crew_tick *tick);
/* Whether anything has happened since snapshots were last due. */
bool hc_server_world_has_news(const hc_server_world *self);
void hc_server_world_write_snapshot(hc_server_world *self, int seat, hc_text *out);
/* Once the run is over, since it ends that seat's stream. Two spans: the world as a stream's first snapshot,
 * and the journal. `body` is that of a player who is away, to be shown in that seat, or NULL. */
void hc_server_world_write_ending(hc_server_world *self, int seat, const hc_player *body, hc_text *out);

#endif
