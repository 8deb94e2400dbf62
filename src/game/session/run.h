/* One run through a level: a world stepped with a fixed timestep, and a scene interpolated between
 * its last two ticks. It is the same in every game mode. */
#ifndef HC_GAME_SESSION_RUN_H
#define HC_GAME_SESSION_RUN_H

#include "agents/driver.h"
#include "engine/audio/mixer.h"
#include "game/hud/messages.h"
#include "game/settings/settings.h"
#include "net/client.h"
#include "replay/recorder.h"

/* Starts zeroed. */
typedef struct hc_run {
    hc_world *world;
    int player;
    hc_client *client;             /* in co-op, or NULL */
    hc_client_world *client_world; /* likewise; it owns the world and the level */
    hc_world_desc desc;            /* with no pack or carry: those are in `opening` */
    hc_start_state opening;
    hc_recorder *recorder; /* or NULL */
    hc_scene *previous, *current, *shown;
    double accumulator;                    /* the fraction of a tick that is not yet stepped */
    float muzzle_flash, hit_marker, shake; /* the most since the last frame, so a slow one misses no shot */
    int ticks, ticks_since_outcome;
    int difficulty;
    float crawl;   /* into a vent, from 0 to 1 */
    bool practice; /* the player has had help, such as the full map, so it does not pay */
    bool played_by_hand, asked_about_enemies;
    uint8_t *seen;    /* as in explored.h */
    hc_entity killer; /* of the player, at their last death; or null */
    hc_messages messages;
    hc_journal *journal;
    hc_driver *driver;      /* while it plays in the player's place */
    uint32_t receipts_read; /* of the pilot's orders */
} hc_run;

bool hc_run_open(hc_run *run, const hc_world_desc *desc, hc_error *error);
/* The run that a client is in. */
bool hc_run_join(hc_run *run, hc_client *client, hc_error *error);
void hc_run_close(hc_run *run);

/* Moves the player, as hc_world_place_player does. */
void hc_run_place(hc_run *run, const hc_camera *view);

/* Before the first tick. */
bool hc_run_record(hc_run *run, const hc_run_metadata *metadata, hc_error *error);

/* A driver plays from now on, and the run is practice. This fills in the desc's world and player. */
bool hc_run_attach_driver(hc_run *run, hc_driver_desc driver, hc_error *error);
void hc_run_detach_driver(hc_run *run);

bool hc_run_is_over(const hc_run *run);

/* After the outcome, this changes nothing. */
void hc_run_mark_practice(hc_run *run);

/* Each is NULL unless its kind of driver has the controls. */
hc_pilot *hc_run_pilot(const hc_run *run);
const hc_planner_view *hc_run_plans(const hc_run *run);

/* While `in_menu`, the player stands still. */
void hc_run_advance(hc_run *run, double seconds, hc_controls *controls, bool in_menu,
                    const hc_settings *settings, hc_mixer *mixer);

/* For the debrief. In co-op it is NULL until the host has sent it. */
const hc_journal *hc_run_journal(const hc_run *run);

/* Lets time pass behind the title, with nobody playing and nothing heard. */
void hc_run_idle(hc_run *run, double seconds);

typedef struct hc_camera_style {
    hc_view_delta view_delta; /* not yet seen by the world */
    bool bob, shake;
} hc_camera_style;

/* The scene to draw now: through the player's eyes, or drifting about the start. */
const hc_scene *hc_run_scene(hc_run *run, hc_camera_style style);
const hc_scene *hc_run_attract_scene(hc_run *run, float seconds);

/* How far the player has fallen, from 0 to 1. */
float hc_run_collapse(const hc_run *run);
/* The flash of an explosion, which fades from 1 to 0. */
float hc_run_blast(const hc_run *run);

#endif
