/* A co-op recording's `crewLog`, which is a stored format: all that the host did to its world, in order. It
 * is varints. The first says whether the level is a made game's, and then each entry is its type and the
 * rest. */
#ifndef HC_NET_CREW_LOG_H
#define HC_NET_CREW_LOG_H

typedef enum hc_crew_entry {
    /* Whether help is expected, and a mask of the seats that have commands. For each of those: how many, its
     * lag plus 1, and each command as its changes from that seat's last. */
    HC_CREW_ENTRY_TICK,
    HC_CREW_ENTRY_BOARD,  /* a seat, what is carried as a span, whether there is a pack, and any pack */
    HC_CREW_ENTRY_LEAVE,  /* a seat, and the number that its body is kept under plus 1, or 0 */
    HC_CREW_ENTRY_RETURN, /* a seat, and such a number */
    HC_CREW_ENTRY_VIEW,   /* the seat that scenes and steps are of from now on */
} hc_crew_entry;

enum { HC_MAX_KEPT_BODIES = 64 };

#endif
