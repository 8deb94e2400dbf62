/* The pilot's memory of enemies and their shots: where each was last seen or heard, and how it moved. */
#ifndef HC_AGENTS_PILOT_COMBAT_CONTACTS_H
#define HC_AGENTS_PILOT_COMBAT_CONTACTS_H

#include "hullcast/pilot.h"

enum { HC_MAX_TRACKS = 32 };

/* Times are the pilot's seconds. */
typedef struct hc_track {
    hc_contact last; /* `seen` if it ever was */
    hc_vec2 velocity;
    float sensed_at;
    float attack_began;
    float ignored_until;
    bool in_view;
} hc_track;

typedef struct hc_tracks {
    int count;
    hc_track each[HC_MAX_TRACKS];
} hc_tracks;

typedef struct hc_moment {
    float now, tick; /* seconds */
    float span;      /* a sound this near to a track is taken to come from it */
} hc_moment;

/* Once a tick, each. Shots that are out of view fly on as they were going. */
void hc_tracks_follow_enemies(hc_tracks *tracks, const hc_contact *contacts, int count, hc_moment moment);
void hc_tracks_follow_missiles(hc_tracks *tracks, const hc_contact *contacts, int count, hc_moment moment);

void hc_tracks_hear(hc_tracks *tracks, hc_vec2 place, hc_moment moment);
void hc_tracks_forget(hc_tracks *tracks, int index);

/* The index of one that has been seen, or -1. */
int hc_tracks_find(const hc_tracks *tracks, int id);

#endif
