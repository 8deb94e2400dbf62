/* The inside of an hc_game, shared by its parts: game.c (life, time and drawing), input.c (the host's
 * events), presses.c (presses in play), runs.c, preferences.c (settings in effect) and the screens. */
#ifndef HC_GAME_STATE_H
#define HC_GAME_STATE_H

#include "content/hullcast/art/sounds.h"
#include "game/campaign/save.h"
#include "game/hud/belief_view.h"
#include "game/hud/hud.h"
#include "game/input/mouse_filter.h"
#include "game/input/repeat_guard.h"
#include "game/screens/question.h"
#include "game/screens/screens.h"
#include "game/session/episode.h"
#include "game/session/level_list.h"
#include "game/session/play.h"
#include "game/ui/display.h"
#include "game/ui/job_card.h"

typedef struct hc_career {
    hc_save save;
    hc_board board; /* as last shown */
    hc_hull_outline hulls[HC_BOARD_JOBS];
    hc_job job;    /* the last one taken */
    hc_pack taken; /* on its latest run */
    hc_level_list_entry ship;
    bool settled;   /* this run of it, and then `payslip` is its pay */
    bool fulfilled; /* it has been paid for, so another run is practice */
    hc_payslip payslip;
    hc_progress arriving; /* the career that the player is being asked about */
    bool has_replaced;    /* one that can be brought back */
} hc_career;

/* The number on the screen for any ship. */
typedef struct hc_dial {
    uint64_t seed;
    bool typed; /* not rolled */
    hc_hull_outline hull;
} hc_dial;

/* The orders that the pilot takes in this run. */
typedef struct hc_vocabulary {
    int count;
    hc_order_phrase phrases[HC_MAX_ROWS - 1];
} hc_vocabulary;

typedef enum hc_field { HC_FIELD_NONE, HC_FIELD_NAME, HC_FIELD_ADDRESS, HC_FIELD_CODE } hc_field;

typedef struct hc_coop {
    hc_client *client;
    hc_network network;
    bool joined, hosting;
    hc_invitation invitation;
    char address[HC_ADDRESS_SIZE]; /* to join */
    char code[HC_CODE_SIZE];
    hc_field editing;
    char typed[HC_ADDRESS_SIZE];
    hc_level_list_entry entry; /* of the run, whose mirror owns it */
    hc_lobby lobby;            /* as last announced */
    hc_board board;
    hc_hull_outline hull;        /* of the lobby's choice */
    uint32_t fallen;             /* a bit for each seat */
    uint32_t client_world_count; /* as in the client's view, when it last boarded */
    uint64_t announced_run;      /* the last whose pay was shown */
    hc_phrase trouble;           /* as last shown */
} hc_coop;

typedef struct hc_gpu_cast_state {
    hc_cast_order order;
    hc_eyepoint eye;
    float angle;
    bool has_grid, is_filled;
} hc_gpu_cast_state;

struct hc_game {
    hc_art *art;
    hc_display display;
    hc_gpu_cast_state cast;
    hc_mixer mixer;
    hc_storage storage;
    hc_archive archive;
    char started_at[HC_TIMESTAMP_SIZE]; /* of the run's recording */
    hc_settings settings;
    /* As last read or written. A difficulty given by the host, for one, is only in `settings`. */
    hc_settings stored_settings;
    float seconds_to_follow; /* until the next look at what other copies have stored */
    hc_random entropy;

    hc_level_list level_list;
    int offered;                      /* the place on the shelf that the title shows */
    const hc_level_list_entry *entry; /* of the level in play: that one, or the career's ship */
    uint64_t seed;
    hc_career career;
    int job_board; /* one more than the losses behind the career when its last job was on the board */
    hc_coop coop;
    hc_episode episode; /* its floor is the first level on the shelf */
    hc_play play;
    hc_map_mode map;
    bool map_declined; /* the full map was asked about, so the next press passes it by */
    bool fisheye;
    bool belief_open;
    int belief_guard;
    bool piloted;        /* it lasts from one free run to the next, until the title */
    hc_driver_desc seat; /* who plays then */
    hc_vocabulary vocabulary;

    hc_screen screen;
    hc_screen home; /* the screen, or the one that it was opened from */
    hc_menu menus[HC_SCREEN_COUNT];
    hc_asking asking;
    hc_dial dial;
    bool rebinding; /* the next key becomes that of `rebound` */
    hc_action rebound;
    double title_seconds;
    char notice[320]; /* shown over any screen */
    float notice_seconds;
    hc_phrase fault;       /* in the level's file, shown until it is mended */
    hc_phrase description; /* of the screen, as last asked for */
    char caption[256];

    hc_controls controls;
    hc_device device; /* the last one used */
    hc_vec2 mouse_at;
    hc_mouse_filter mouse_filter;
    hc_key_names key_names;
    hc_press last_press;
    int menu_finger;
    int menu_key;   /* the last key pressed in a menu: one held over from play does not repeat there */
    hc_cue pad_cue; /* the direction held on the pad, and the time until it repeats */
    float pad_cue_seconds;

    bool can_quit, quitting, reduce_motion, previewing;
};

/* game.c */

void hc_game_show(hc_game *game, hc_screen screen);
/* Shows a screen as it was left. */
void hc_game_return_to(hc_game *game, hc_screen screen);
void hc_game_notify(hc_game *game, const char *format, ...) HC_PRINTF(2);

/* Says no, and why. */
void hc_game_refuse(hc_game *game, const char *reason);

/* Under a menu. It has no height if there is nothing to say. */
hc_note hc_game_foot_note(const hc_game *game);

hc_input_scheme hc_game_input_scheme(const hc_game *game);
/* What to draw now. */
const hc_scene *hc_game_scene(hc_game *game);
hc_lens hc_game_lens(const hc_game *game);

/* Whether the world is moving: in play, or behind the pack. */
bool hc_game_is_live(const hc_game *game);

/* Whether the run is under Wolfenstein 3D's rules. */
bool hc_game_is_wolfenstein(const hc_game *game);

/* The level's name if it is made from a seed, or NULL. */
const char *hc_game_seed_name(const hc_game *game);

/* runs.c. A run that cannot start says why, and nothing changes. */

bool hc_game_open_offer(hc_game *game, int place, hc_error *error);

/* Starts a level from the shelf afresh, under a screen. */
bool hc_game_start(hc_game *game, int place, hc_screen screen);

/* Plays a built-in level, and leaves it on the shelf. */
void hc_game_visit(hc_game *game, const char *name);

void hc_game_take_job(hc_game *game, const hc_job *offered);
void hc_game_restart(hc_game *game);

/* Starts an episode from one of its floors. */
void hc_game_start_floor(hc_game *game, const hc_wolf3d_floor *floor);

/* On to the next floor or the next life, or with neither, starts over. */
void hc_game_carry_on(hc_game *game);

/* Settles, and shows the outcome. A run that is not over is lost. */
void hc_game_end_run(hc_game *game);

bool hc_game_is_episode(const hc_game *game);
bool hc_game_is_practice(const hc_game *game); /* and worth saying so */
bool hc_game_is_contract(const hc_game *game);
bool hc_game_is_paid(const hc_game *game); /* a contract, and not practice */

/* Gives the pilot the controls, which makes the run practice, or takes them back. */
void hc_game_seat_pilot(hc_game *game, bool seated);

/* Takes over from the last run. */
void hc_game_adopt_run(hc_game *game, const hc_play *fresh);

/* career.c */

void hc_career_open(hc_game *game);
/* Takes up what another window or tab has stored. */
void hc_career_follow(hc_game *game);
hc_deal hc_career_trade(hc_game *game, hc_deal (*trade)(hc_progress *progress, int offer), int offer);
/* Stores a career that never has been, so that a restart finds the same board. */
void hc_career_keep(hc_game *game);
void hc_career_skip_training(hc_game *game);

/* Pays for a contract as it stands, and saves. Only a run's first call counts. In co-op the client does it.
 */
void hc_game_settle(hc_game *game);

/* screen_board.c */
void hc_board_refresh(hc_game *game);

/* offered_job.c */

/* If the title's level and difficulty are a contract's: that job, and its board as in `job_board`. Else 0. */
int hc_game_offered_job(const hc_game *game, hc_job *job);

/* lent_cast.c */
void hc_game_render(hc_game *game, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens);

/* coop.c */
bool hc_coop_open(hc_game *game, const hc_game_desc *desc, hc_error *error);
void hc_coop_close(hc_game *game);
void hc_coop_join(hc_game *game, const char *address);
void hc_coop_host(hc_game *game, bool beyond_loopback);
void hc_coop_leave(hc_game *game);
/* Once a frame: follows the client from screen to screen. */
void hc_coop_follow(hc_game *game, double seconds);

/* player_name.c */
void hc_game_load_name(hc_game *game);

/* screen_join.c */
void hc_game_edit_field(hc_game *game, hc_field field);
void hc_add_coop(hc_page *page, const hc_game *game);

/* screen_lobby.c */
void hc_add_leave(hc_page *page, const hc_game *game);

/* recordings.c */

/* Unless the run has one, or has begun without. */
void hc_game_begin_recording(hc_game *game);
void hc_game_end_recording(hc_game *game);
hc_phrase hc_file_name_at(const char *stem, const char *timestamp, const char *extension);
void hc_add_save_recording(hc_page *page, const hc_game *game);

/* input.c */

void hc_game_repeat_pad(hc_game *game, float seconds);

/* presses.c */

/* Does what a fresh press asks for. Returns false if that leaves it to the menu. */
bool hc_game_press(hc_game *game, hc_actions actions);

/* Hands the controls to the pilot, or takes them back, and goes on playing. */
void hc_game_swap_seats(hc_game *game, hc_choice choice);

/* Passes a chore to the world, or says why it would do nothing. */
void hc_game_handle(hc_game *game, hc_gear_request request);

/* preferences.c */

void hc_game_load_settings(hc_game *game);
/* Takes up what another window or tab has stored. */
void hc_game_follow_settings(hc_game *game);

/* The corner map, or none if it is switched off. */
hc_map_mode hc_game_usual_map(const hc_game *game);

/* Each puts a value into effect, and keeps it. */
void hc_game_set(hc_game *game, hc_setting setting, int value);
void hc_game_set_keys(hc_game *game, const hc_keymap *keymap);

#endif
