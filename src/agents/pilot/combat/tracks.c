/* Tracking: matches each tick's contacts to tracks, estimates velocities, and drops stale tracks. */
#include "agents/pilot/combat/tracks.h"

#include "base/assert.h"
#include "base/maths.h"

/* Seconds. A tough enemy is remembered longer. */
static const float TRACK_SECONDS = 2.5f, TRACK_SECONDS_PER_TOUGHNESS = 1.5f, MISSILE_TRACK_SECONDS = 0.8f;
static const float SAME_SOURCE = 1.5f; /* spans */

int hc_tracks_find(const hc_tracks *tracks, int id) {
    for (int i = 0; i < tracks->count; i++)
        if (tracks->each[i].last.seen && tracks->each[i].last.id == id) return i;
    return -1;
}

void hc_tracks_forget(hc_tracks *tracks, int index) {
    HC_ASSERT(index >= 0 && index < tracks->count);
    tracks->each[index] = tracks->each[--tracks->count];
}

/* When the table is full, the oldest track is reused. */
static hc_track *add(hc_tracks *tracks) {
    int slot = tracks->count < HC_MAX_TRACKS ? tracks->count++ : -1;
    if (slot < 0) {
        slot = 0;
        for (int i = 1; i < HC_MAX_TRACKS; i++)
            if (tracks->each[i].sensed_at < tracks->each[slot].sensed_at) slot = i;
    }
    tracks->each[slot] = (hc_track){0};
    return &tracks->each[slot];
}

static void see(hc_tracks *tracks, const hc_contact *contact, hc_track_clock clock) {
    int index = hc_tracks_find(tracks, contact->id);
    if (contact->fallen) {
        if (index >= 0) hc_tracks_forget(tracks, index);
        return;
    }
    hc_track *track = index >= 0 ? &tracks->each[index] : add(tracks);
    bool followed = index >= 0 && clock.now - track->sensed_at < 1.5f * clock.tick;
    track->velocity =
        followed ? hc_scale(hc_sub(contact->position, track->seen_at), 1 / clock.tick) : (hc_vec2){0};
    if (!track->last.attacking) track->attack_began = clock.now;
    track->last = *contact;
    track->seen_at = contact->position;
    track->last.position = hc_along(contact->position, track->velocity, clock.lag);
    track->sensed_at = clock.now;
    track->in_view = true;
}

void hc_tracks_hear(hc_tracks *tracks, hc_vec2 place, hc_alertness alertness, hc_track_clock clock) {
    hc_track *source = NULL;
    float least = SAME_SOURCE * clock.span;
    for (hc_track *track = tracks->each; track < tracks->each + tracks->count; track++) {
        float distance = hc_distance(track->last.position, place);
        if (distance >= least) continue;
        least = distance;
        source = track;
    }
    if (source && source->in_view) return;
    if (!source) source = add(tracks);
    source->last.position = place;
    source->last.attacking = false;
    if (alertness) source->last.alertness = alertness;
    source->sensed_at = clock.now - clock.tick; /* so that no velocity is derived from a rough position */
}

void hc_tracks_update_enemies(hc_tracks *tracks, const hc_contact *contacts, int count,
                              hc_track_clock clock) {
    for (int i = tracks->count - 1; i >= 0; i--) {
        hc_track *track = &tracks->each[i];
        track->in_view = false;
        if (clock.now - track->sensed_at >
            TRACK_SECONDS + TRACK_SECONDS_PER_TOUGHNESS * track->last.foe.toughness)
            hc_tracks_forget(tracks, i);
    }
    for (int i = 0; i < count; i++)
        if (contacts[i].seen) see(tracks, &contacts[i], clock);
    for (int i = 0; i < count; i++)
        if (!contacts[i].seen) hc_tracks_hear(tracks, contacts[i].position, contacts[i].alertness, clock);
}

void hc_tracks_update_missiles(hc_tracks *tracks, const hc_contact *contacts, int count,
                               hc_track_clock clock) {
    for (int i = 0; i < tracks->count; i++) tracks->each[i].in_view = false;
    for (int i = 0; i < count; i++)
        if (contacts[i].seen) see(tracks, &contacts[i], clock);
    for (int i = tracks->count - 1; i >= 0; i--) {
        hc_track *track = &tracks->each[i];
        if (track->in_view) continue;
        track->last.position = hc_along(track->last.position, track->velocity, clock.tick);
        if (clock.now - track->sensed_at > MISSILE_TRACK_SECONDS) hc_tracks_forget(tracks, i);
    }
}
