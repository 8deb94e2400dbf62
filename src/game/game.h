/* The whole game, with no platform in it. A host feeds it input and time, shows its pixels, plays its
 * samples and keeps its files. Call everything from one thread. state.h says how it is put together.
 *
 *     hc_game *game = hc_game_create(&(hc_game_desc){.sample_rate = 48000}, &error);
 *     hc_game_resize(game, 1280, 800, &error);
 *     hc_game_advance(game, 1.0 / 60);
 *     hc_screen_image image = hc_game_draw(game);
 *     hc_game_destroy(game);
 */
#ifndef HC_GAME_GAME_H
#define HC_GAME_GAME_H

#include "base/storage.h"
#include "game/input/devices.h"
#include "game/session/host_services.h"
#include "game/ui/display.h"
#include "hullcast/hullcast.h"

typedef struct hc_game hc_game;

typedef struct hc_game_desc {
    /* The level that the title screen offers first, or NULL for the default. The game owns it from
     * here on, even if creation fails. */
    hc_level *level;
    const char *level_name; /* as the user gave it */
    /* Where `level` is a floor of Wolfenstein 3D: the files, which the game owns likewise, and its number. */
    hc_wolf3d *wolf3d;
    int floor;
    /* A made game to play, in place of all of Hullcast's own. The game owns it likewise. One with an error
     * shows that, and waits for hc_game_reload_package. Its settings and progress are stored under its id. */
    hc_package *package;
    int package_level;  /* from 1: skips the title and starts there, for its maker; or 0 */
    bool package_story; /* with that level's story. The level one past the last is the ending */
    int difficulty;     /* 0 picks the one in the settings */
    uint64_t seed;
    uint64_t entropy; /* any number that differs between launches: it picks a new campaign, and rolls ships */
    int sample_rate;
    bool piloted;         /* skips the title, and gives the pilot the controls */
    hc_pilot_style style; /* the pilot's, until the player changes it */
    bool handicap;
    hc_driver_kind planner; /* a driver that plays by plans, to take the pilot's place; or 0 */
    hc_model *model;        /* its model, which the host polls, and which must outlive the game */
    int job_board;          /* what hc_game_job_board said before the page was reloaded, or 0 */
    bool can_quit;          /* a desktop can; a page cannot */
    hc_storage storage;     /* all NULL keeps nothing */
    bool offers_training;   /* to a new player, as what Play starts, unless anything else is asked for */
    bool saves_runs;        /* in that storage, as they are played */
    uint64_t reloaded;      /* the entropy of the page that this one replaces, whose run it resumes; or 0 */
    /* To start from, in place of the title: one of `level` or of `package_level`, read during creation. */
    const struct hc_saved_game *saved_game;
    hc_archive archive;
    hc_network network;
    hc_workers *workers;  /* for large frames, or NULL. They must outlive the game */
    bool gpu;             /* turns that setting on */
    hc_identity identity; /* random bits, for co-op */
    const char *join;     /* the address of a co-op host to join at once, or NULL */
    bool join_later;      /* the title only offers that host */
    const char *name;     /* the player's in co-op, or NULL for the one that is kept */
} hc_game_desc;

hc_game *hc_game_create(const hc_game_desc *desc, hc_error *error);
void hc_game_destroy(hc_game *game);

/* The size of the window or canvas in device pixels. Call it before the first frame. */
bool hc_game_resize(hc_game *game, int width, int height, hc_error *error);

/* The host has something of its own along the foot of the window, this many device pixels high. Menus and
 * the HUD keep clear of it. */
void hc_game_reserve(hc_game *game, int height);

/* What the key at a position types on the user's keyboard, without Shift; 0 if that is not known. */
void hc_game_name_key(hc_game *game, int key, uint32_t codepoint);

/* Whether Tab is the game's now. In menus a page may use it to move the focus. */
bool hc_game_takes_tab(const hc_game *game);

/* `key` is a position, as a USB HID usage: SDL's scancode. Pass repeats too; menus use them. */
void hc_game_key(hc_game *game, int key, bool down);

/* Typed or pasted UTF-8, for a field that is being edited. */
void hc_game_type(hc_game *game, const char *text);

/* Places are in device pixels from the window's top left. */
void hc_game_mouse_at(hc_game *game, float x, float y);
void hc_game_mouse_button(hc_game *game, hc_mouse_button button, bool down);
void hc_game_mouse_wheel(hc_game *game, int notches); /* positive is away from the user */
/* Motion while the pointer is captured, in mouse counts. Sudden jumps are dropped. */
void hc_game_mouse_moved(hc_game *game, float dx, float dy);

/* The game draws and reads its own touch controls. */
void hc_game_touch(hc_game *game, int finger, hc_touch_phase phase, float x, float y);

/* The pad's whole state: raw sticks in [-1, 1] with y down, and a mask of 1 << hc_pad_button. */
void hc_game_pad(hc_game *game, hc_vec2 left, hc_vec2 right, uint32_t buttons);

/* Focus or the pointer lock was lost: releases everything held, pauses, and saves the run. */
void hc_game_interrupt(hc_game *game);

/* Whether closing the game now, or opening another level, would cost the player a run. */
bool hc_game_has_stake(const hc_game *game, bool for_another_level);

/* The user is closing the window, or opening another level. The game asks first if it has a stake, and then
 * wants to quit. */
void hc_game_request_close(hc_game *game, bool for_another_level);

/* Hot reload. The game owns the new level, which replaces the desc's; a run of it starts again with the
 * player where they stood. A fault shows until the next reload. */
void hc_game_reload(hc_game *game, hc_level *level);
void hc_game_show_fault(hc_game *game, const char *file, const hc_error *fault);

/* The same for a made game, which the game then owns. If the new package has an error, that shows and the old
 * one plays on. Otherwise the player keeps their screen, level, place and what they entered it with. In
 * co-op, it waits until the player leaves. */
void hc_game_reload_package(hc_game *game, hc_package *package);

/* The made game being played, or NULL. */
const hc_package *hc_game_package(const hc_game *game);
/* Whether it plays a made game that a co-op host has sent, or waits for one. */
bool hc_game_is_visiting(const hc_game *game);

/* Shows a line of the host's for a few seconds. */
void hc_game_post_notice(hc_game *game, const char *text);

/* Shows the first warning about the desc's level, if it has any. */
void hc_game_show_warnings(hc_game *game);

/* A host that advances and draws once a frame, in real time, calls this before hc_game_resize. The Auto
 * resolution is then sharper than Classic, for as long as frames are quick. Pass false while the host slows
 * them on purpose. */
void hc_game_time_frames(hc_game *game, bool timing);

/* While set, a paused game shows the level and not its menu: for a player who is away in an editor. */
void hc_game_preview(hc_game *game, bool previewing);

/* While set there is no bob and no shake, whatever the settings say. */
void hc_game_reduce_motion(hc_game *game, bool reduce);

/* Runs the ticks that `seconds` of real time call for. Catch-up is capped. */
void hc_game_advance(hc_game *game, double seconds);

hc_screen_image hc_game_draw(hc_game *game);

/* While the game wants the GPU, a host may cast the next frame's rays: call hc_game_order_cast, fill in
 * `hits`, call hc_game_fill_cast, and then draw. */
typedef struct hc_cast_order {
    hc_grid grid;
    bool is_new_grid; /* since the last order */
    hc_cameras cameras;
    hc_hits hits;
} hc_cast_order;

const hc_cast_order *hc_game_order_cast(hc_game *game);
void hc_game_fill_cast(hc_game *game);
/* Turns the setting off, and says why. */
void hc_game_lose_gpu(hc_game *game, const char *cause);

/* The next `frames` of sound, as left and right pairs in [-1, 1]. */
void hc_game_mix(hc_game *game, float *samples, int frames);

/* What the host should be looping now, and at what gain from 0 to 1. Ask each frame, and start again when the
 * id changes. The bytes last only until the next call that changes the game, so copy them. */
hc_music hc_game_music(const hc_game *game, float *gain);

enum {
    HC_WANT_POINTER = 1 << 0, /* captured, for mouse look */
    HC_WANT_FULL_SCREEN = 1 << 1,
    HC_WANT_QUIT = 1 << 2,
    HC_WANT_PLANS = 1 << 3, /* a model is driving, and the game is not paused */
    HC_WANT_GPU = 1 << 4,
    HC_WANT_TEXT = 1 << 5, /* for hc_game_type */
};

/* What the host should be doing now. */
uint32_t hc_game_wants(const hc_game *game);

/* The host left or entered full screen by itself. */
void hc_game_full_screen_changed(hc_game *game, bool full_screen);

/* A line for the window's title and for screen readers: the level's title, and on any screen but play
 * " - " and that screen's name, such as "Title", "Paused", "Contracts", "Won" or "Lost". The belief view
 * adds " - Belief view", the pilot " - Pilot", and a preview " - Watching". A made game's begins
 * with its name, and its screens include "Story" and "Ending". */
const char *hc_game_caption(hc_game *game);

/* That screen's name alone, or "Play". */
const char *hc_game_screen_name(const hc_game *game);

/* The notice now on screen, such as that a save failed, or else a fault, what the screen's banner says or,
 * under the pilot, the latest message. May be empty. */
const char *hc_game_notice(hc_game *game);

/* The name of the level in play and its difficulty, for a link to it. */
const char *hc_game_level_name(const hc_game *game);
int hc_game_difficulty(const hc_game *game);

/* Which board the last contract came from. A game that is created with this, that level and that difficulty
 * offers the contract again, unless one has been won since. */
int hc_game_job_board(const hc_game *game);

/* The game's end of co-op, whose connection the host runs; and the player's name there, which is kept. */
hc_client *hc_game_client(hc_game *game);
const char *hc_game_name(const hc_game *game);
void hc_game_set_name(hc_game *game, const char *name);
/* Joins the last host again, with this join code. */
void hc_game_join_with_code(hc_game *game, const char *code);

/* Pass the text of an exported career, or the `fault` that kept its file from being read. The game asks
 * before it replaces the player's. */
enum { HC_MAX_CAREER_BYTES = 1 << 16 };
void hc_game_import_career(hc_game *game, const char *text, size_t size, const hc_error *fault);

/* The recorder of the run in play, or NULL. */
hc_recorder *hc_game_recorder(hc_game *game);

/* The world in play, to read. */
const hc_world *hc_game_world(const hc_game *game);

#endif
