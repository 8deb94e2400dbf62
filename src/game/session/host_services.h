/* What a host does for a session, beyond storage: it saves files for the player, and hosts co-op. */
#ifndef HC_GAME_SESSION_HOST_SERVICES_H
#define HC_GAME_SESSION_HOST_SERVICES_H

#include "net/client.h"
#include "net/host.h"
#include "replay/recorder.h"

enum { HC_TIMESTAMP_SIZE = 32 };

/* What a host does for recordings. All NULL records nothing. */
typedef struct hc_archive {
    void *context;
    void (*tell_time)(void *context, char text[HC_TIMESTAMP_SIZE]); /* in ISO 8601 */
    /* Hands the player a file. The outcome's message says where it went, or why not. */
    bool (*keep)(void *context, const char *name, const char *text, size_t size, hc_error *outcome);
    /* Likewise for an exported career. */
    bool (*keep_career)(void *context, const char *name, const char *text, size_t size, hc_error *outcome);
    /* Called before a run's recorder is thrown away. May be NULL. */
    void (*end_run)(void *context, hc_recorder *recorder);
} hc_archive;

typedef struct hc_invitation {
    char own[HC_ADDRESS_SIZE];    /* the address for this machine */
    char shared[HC_ADDRESS_SIZE]; /* the link for friends */
} hc_invitation;

/* What a desktop does for co-op. All NULL offers no hosting, and no joining but the desc's. */
typedef struct hc_network {
    void *context;
    /* Fills in the desc's code and secret, and its game's reader and decoders. */
    bool (*start_hosting)(void *context, hc_host_desc *desc, bool beyond_loopback, hc_invitation *invitation,
                          hc_error *error);
    void (*stop_hosting)(void *context);
    void (*copy)(const char *text); /* to the clipboard */
} hc_network;

#endif
