/* A co-op client: its place in a lobby, and its mirror of the run. It knows no sockets. A transport keeps a
 * link to its address while it wants one, gives it whole messages, and sends its mail. */
#ifndef HC_NET_CLIENT_H
#define HC_NET_CLIENT_H

#include "hullcast/wolf3d.h"
#include "net/mirror.h"

enum { HC_ADDRESS_SIZE = 256 };

typedef enum hc_client_stage {
    HC_CLIENT_APART, /* it has not joined, or has left or been turned away */
    HC_CLIENT_DIALLING,
    HC_CLIENT_SEATED,
    HC_CLIENT_REDIALLING,
} hc_client_stage;

typedef struct hc_client hc_client;

/* `files` are for Wolfenstein's floors. They may be NULL, as may the watcher's function, and must outlive it.
 */
hc_client *hc_client_create(const hc_wolf3d *files, hc_snapshot_watcher watcher, hc_error *error);
void hc_client_destroy(hc_client *client);

/* For the player. */
void hc_client_join(hc_client *client, const char *address);
void hc_client_leave(hc_client *client);
void hc_client_set_name(hc_client *client, const char *name);
/* With the pack to bring on a contract. It lasts for one run. */
void hc_client_set_ready(hc_client *client, bool ready, const hc_pack *pack);
void hc_client_choose(hc_client *client, int choice);
void hc_client_set_pilots(hc_client *client, int count);

/* Real time, for noticing silence and dialling again. */
void hc_client_pass(hc_client *client, double seconds);
/* One tick of the run. */
void hc_client_step(hc_client *client, hc_command command);

typedef struct hc_client_view {
    hc_client_stage stage;
    char address[HC_ADDRESS_SIZE], name[HC_NAME_SIZE];
    hc_lobby lobby;
    int seat;
    bool ready;
    hc_mirror *mirror; /* of the latest run that has begun for it, or NULL */
    char trouble[256]; /* why it is apart, or could not board; or empty */
    uint64_t bytes_down;
    int most_players; /* aboard or in the lobby at once */
} hc_client_view;

const hc_client_view *hc_client_view_of(const hc_client *client);

/* For the transport. */

/* 0 while it wants no link; then send its mail, and close. Any other number is a link to open, in place of
 * the last. */
uint32_t hc_client_line(const hc_client *client);
/* `code` may be NULL, as may `cause`. */
void hc_client_opened(hc_client *client, const char *code);
void hc_client_closed(hc_client *client, const char *cause);
void hc_client_receive(hc_client *client, const void *bytes, size_t size);
hc_mail *hc_client_mail(hc_client *client);

#endif
