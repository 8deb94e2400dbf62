/* A co-op client: its place in a lobby, its copy of the run, and its pay. It knows no sockets. A transport
 * keeps a link to its address while it wants one, gives it whole messages, and sends its outbox. */
#ifndef HC_NET_CLIENT_H
#define HC_NET_CLIENT_H

#include "engine/level/archive.h"
#include "game/campaign/save.h"
#include "net/bundle.h"
#include "net/client_world.h"

enum { HC_ADDRESS_SIZE = 256, HC_CODE_SIZE = 65 };

typedef enum hc_client_stage {
    HC_CLIENT_DISCONNECTED, /* it has not joined, or has left or been turned away */
    HC_CLIENT_CONNECTING,
    HC_CLIENT_SEATED,
    HC_CLIENT_RECONNECTING,
} hc_client_stage;

typedef struct hc_client hc_client;

/* What it points to must outlive the client. */
typedef struct hc_client_desc {
    hc_identity
        identity;  /* random bits. A secret that is stored with the career takes the place of this one */
    hc_save *save; /* the career that boards and is paid; with NULL, the usual pack and no pay */
    hc_level_archive archive; /* the player's own copy, for a host that plays from one */
    hc_snapshot_watcher watcher;
    const hc_storage *seat_storage; /* for the secret, if not the career's; or NULL */
    bool needs_game;                /* it leaves a host that has no made game */
} hc_client_desc;

hc_client *hc_client_create(const hc_client_desc *desc, hc_error *error);
void hc_client_destroy(hc_client *client);

/* For the player. */
void hc_client_join(hc_client *client, const char *address);
/* In place of the code in the address, until another address is joined. */
void hc_client_set_code(hc_client *client, const char *code);
/* Gives up the seat, and the pay for a run that is under way. Destroying a client gives up neither. */
void hc_client_leave(hc_client *client);
void hc_client_set_name(hc_client *client, const char *name);
/* For the contract that the lobby shows now. */
void hc_client_set_ready(hc_client *client, bool ready);
/* For a driver: ready for whatever the crew picks, until it has boarded. */
void hc_client_ready_for_any(hc_client *client);
/* A player who is not watching, as in a hidden tab, is taken out of the world until they are. */
void hc_client_set_watching(hc_client *client, bool watching);
/* The run has been practice for this player, and no reload changes that. */
void hc_client_practise(hc_client *client);
void hc_client_choose(hc_client *client, int choice);
/* Of a made game, from 0. */
void hc_client_choose_level(hc_client *client, int level, int difficulty);
void hc_client_set_pilots(hc_client *client, int count);

/* Real time, for noticing silence and reconnecting. */
void hc_client_update(hc_client *client, double seconds);
/* One tick of the run. */
void hc_client_step(hc_client *client, hc_command command);
/* Points out to the crew what the player is looking at. */
void hc_client_mark(hc_client *client);

typedef struct hc_client_view {
    hc_client_stage stage;
    char address[HC_ADDRESS_SIZE], name[HC_NAME_SIZE];
    hc_lobby lobby;
    int seat;
    bool ready;
    bool stalled;                  /* seated, but the host has been silent for a second */
    hc_client_world *client_world; /* of the run that it is in, or that has ended for it; or NULL */
    uint32_t client_world_count;   /* so far, which tells a new one from the last */
    bool practice;                 /* that run */
    uint64_t settled_run;          /* the id of the contract that was last settled, with its pay */
    hc_payslip payslip;
    char trouble[256]; /* why it is disconnected, or could not board; or empty */
    bool wants_code;   /* that is the trouble */
    uint64_t bytes_down;
    hc_package *game; /* the lobby's, once it has come and is open; or NULL */
    int game_bytes;   /* that have come */
    int most_players; /* aboard or in the lobby at once */
} hc_client_view;

const hc_client_view *hc_client_view_of(const hc_client *client);

/* For the platform, which has the decoders. */

/* The host's made game, once, when all of it has come; or NULL. The caller owns it, and answers with the next
 * call, at once or later. */
hc_bundle *hc_client_take_bundle(hc_client *client);
/* The package that it opened as, which the client then owns; or NULL, and why not. */
void hc_client_give_game(hc_client *client, hc_package *package, const char *cause);
/* Both, for a platform whose decoders do not make it wait. */
void hc_client_open_game(hc_client *client, const hc_decoders *decoders);

/* For the transport. */

/* 0 while it wants no link; then send its outbox, and close. Any other number names the link
 * that it wants: when that changes, close the last and open a new one. */
uint32_t hc_client_link_id(const hc_client *client);
/* `code` may be NULL, as may `cause`. */
void hc_client_opened(hc_client *client, const char *code);
void hc_client_closed(hc_client *client, const char *cause);
void hc_client_receive(hc_client *client, const void *bytes, size_t size);
hc_outbox *hc_client_outbox(hc_client *client);

#endif
