/* One run through a level: steps its world at the tick rate, and says what to draw between ticks. */
#ifndef HC_GAME_SESSION_PLAY_H
#define HC_GAME_SESSION_PLAY_H

#include "agents/driver.h"
#include "engine/audio/mixer.h"
#include "game/debrief/debrief.h"
#include "game/hud/messages.h"
#include "game/input/controls.h"
#include "net/client.h"

/* Starts zeroed. */
typedef struct hc_play {
    hc_world *world;
    int player;
    hc_client *client; /* in co-op, with the mirror that owns the world */
    hc_client_world *client_world;
    hc_world_desc desc; /* with no pack or carry: those are in `opening` */
    hc_opening_state opening;
    hc_recorder *recorder; /* or NULL */
    hc_scene *previous, *current, *shown;
    double ticks_owed;
    float muzzle_flash, hit_marker, shake; /* the most since the last frame, so a slow one misses no shot */
    int ticks, ticks_since_outcome;
    int difficulty;
    float crawl;   /* into a vent, from 0 to 1 */
    bool practice; /* the player has had help that the crew could not */
    bool played_by_hand, asked_about_enemies;
    uint8_t *seen; /* as in sight.h */
    hc_messages messages;
    hc_journal *journal;
    hc_debrief *debrief; /* once it has been asked for */
    hc_driver *driver;   /* while it plays in the player's place */
    uint32_t receipts_read;
} hc_play;

bool hc_play_open(hc_play *play, const hc_world_desc *desc, hc_error *error);
/* The run that a client is in. */
bool hc_play_join(hc_play *play, hc_client *client, hc_error *error);
void hc_play_close(hc_play *play);

/* Moves the player, as hc_world_place_player does. */
void hc_play_place(hc_play *play, const hc_camera *view);

/* Before the first tick. */
bool hc_play_record(hc_play *play, const hc_billing *billing, hc_error *error);

/* A driver plays from now on, and the run is practice. This fills in the world. */
bool hc_play_seat_pilot(hc_play *play, hc_driver_desc seat, hc_error *error);
void hc_play_dismiss_pilot(hc_play *play);

/* The player has had help. After the outcome, that changes nothing. */
void hc_play_practise(hc_play *play);

/* Each is NULL unless its kind of driver has the controls. */
hc_pilot *hc_play_pilot(const hc_play *play);
const hc_planner_view *hc_play_plans(const hc_play *play);

/* While `rummaging` in the pack, the player stands still. */
void hc_play_advance(hc_play *play, double seconds, hc_controls *controls, bool rummaging,
                     const hc_settings *settings, hc_mixer *mixer);

/* Starts the debrief from its beginning. The run must go no further. */
bool hc_play_review(hc_play *play, const hc_level *level, hc_error *error);

/* Lets time pass behind the title, with nobody playing and nothing heard. */
void hc_play_idle(hc_play *play, double seconds);

typedef struct hc_camera_style {
    hc_view_delta view_delta; /* not yet seen by the world */
    bool bob, shake;
} hc_camera_style;

/* The scene to draw now: through the player's eyes, or drifting about the start. */
const hc_scene *hc_play_scene(hc_play *play, hc_camera_style style);
const hc_scene *hc_play_drifting_scene(hc_play *play, float seconds);

/* After death, from 0 to 1; and after an explosion, from 1 to 0. */
float hc_play_collapse(const hc_play *play);
float hc_play_blast(const hc_play *play);

/* At the start the level's brief, then its hint for this place, then the messages. */
void hc_play_draw_messages(const hc_play *play, const hc_canvas *canvas, hc_space *space,
                           const hc_level *level, const hc_input_scheme *scheme);

#endif
