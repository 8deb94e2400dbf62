/* Tracks: the pilot's short-term memory of enemies and projectiles, with last known position and velocity. */
#ifndef HC_AGENTS_PILOT_COMBAT_TRACKS_H
#define HC_AGENTS_PILOT_COMBAT_TRACKS_H

#include "hullcast/pilot.h"

enum { HC_MAX_TRACKS = 32 };

/* Times are the pilot's seconds. */
typedef struct hc_track {
    hc_contact last; /* `seen` if it ever was */
    hc_vec2 velocity;
    hc_vec2 seen_at; /* `last` is ahead of this by the clock's lag */
    float sensed_at;
    float attack_began;
    float ignored_until;
    bool in_view;
} hc_track;

static inline bool hc_is_reporting(const hc_track *track) {
    return track->last.alertness == HC_ALERTNESS_REPORTING;
}

typedef struct hc_tracks {
    int count;
    hc_track each[HC_MAX_TRACKS];
} hc_tracks;

typedef struct hc_track_clock {
    float now, tick; /* seconds */
    float span;      /* the pilot's unit of length */
    float lag;       /* the age of the contacts, in seconds */
} hc_track_clock;

/* Call each once a tick. Projectiles out of view move on by dead reckoning. */
void hc_tracks_update_enemies(hc_tracks *tracks, const hc_contact *contacts, int count, hc_track_clock clock);
void hc_tracks_update_missiles(hc_tracks *tracks, const hc_contact *contacts, int count,
                               hc_track_clock clock);

/* Moves the track nearest to a sound, or starts a new one. */
void hc_tracks_hear(hc_tracks *tracks, hc_vec2 place, hc_alertness alertness, hc_track_clock clock);
void hc_tracks_forget(hc_tracks *tracks, int index);

/* The index of the track with a contact's id, or -1. A track that was only heard has no id. */
int hc_tracks_find(const hc_tracks *tracks, int id);

#endif
