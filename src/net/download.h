/* A client's copy of the host's made game, from its first byte to an open package. It outlasts a link, so a
 * cut costs only what was on its way. */
#ifndef HC_NET_DOWNLOAD_H
#define HC_NET_DOWNLOAD_H

#include "net/bundle.h"
#include "net/protocol.h"

/* Starts zeroed. */
typedef struct hc_download {
    int size; /* 0 where there is no game */
    uint64_t hash;
    hc_text bytes; /* until they are taken */
    int received;
    hc_package *package; /* once it is open */
    /* What the host has been told on this link: */
    bool has_asked, has_told_open;
    int acknowledged;
} hc_download;

void hc_download_clear(hc_download *download);
/* Starts again if the offer is of another game, and returns whether it was. */
bool hc_download_follow(hc_download *download, const hc_game_offer *offer);
void hc_download_take_part(hc_download *download, hc_reader *in);
/* Tells the host whatever it has not been told. */
void hc_download_report(hc_download *download, hc_outbox *outbox);

/* Whether all of it has come, and has yet to be taken. */
bool hc_download_is_whole(const hc_download *download);
/* Checks it against the offer's hash. */
hc_bundle *hc_download_take(hc_download *download, hc_error *error);

#endif
