/* The inside of an hc_game, which joins a session to its screens. Only the files of this folder see it.
 *
 * host_input.c routes an event to play_input.c or menu_input.c, which make an action of it. apply.c does the
 * action to the session, unless confirm.c asks first. navigation.c then shows the screen that fits the
 * session, and draw.c draws it.
 *
 * Each file calls only those whose functions are declared above its own. game.c may call them all. */
#ifndef HC_GAME_STATE_H
#define HC_GAME_STATE_H

#include "game/game.h"
#include "game/gpu_cast.h"
#include "game/hud/hud.h"
#include "game/input/mouse_filter.h"
#include "game/input/repeat_guard.h"
#include "game/music/soundtrack.h"
#include "game/screens/screen.h"
#include "game/settings/settings_file.h"

/* How the run is being looked at. */
typedef struct hc_play_view {
    hc_map_mode map;
    bool map_declined; /* the full map was asked about, so the next press skips it */
    bool fisheye;
    bool belief_open;
    int belief_guard;
    hc_gadget_choice gadget;
} hc_play_view;

typedef struct hc_input_state {
    hc_controls controls;
    hc_device device; /* the last one used */
    hc_key_names key_names;
    hc_vec2 mouse_at;
    hc_mouse_filter mouse_filter;
    hc_press last_press;
    int menu_finger;
    int menu_key;   /* the last key pressed in a menu: one held over from play does not repeat there */
    hc_nav pad_nav; /* the direction held on the pad, and the time until it repeats */
    float pad_nav_seconds;
} hc_input_state;

/* Whether the machine keeps up with a sharpened picture. */
typedef struct hc_frame_watch {
    bool is_live;       /* the host shows frames as they are made */
    bool is_timing;     /* and is not slowing them on purpose */
    bool has_given_up;  /* until Auto is chosen again, so that the picture never goes back and forth */
    float seconds_slow; /* spent on slow frames, less those since spent on quick ones */
} hc_frame_watch;

struct hc_game {
    hc_session session;

    hc_screen screen;
    hc_screen home; /* the screen, or the one that it was opened over */
    hc_menu menus[HC_SCREEN_COUNT];
    hc_screen_state screens;
    hc_play_view view;
    uint32_t run_count; /* the session's, when the screens last followed it */
    double title_seconds;
    float screen_seconds; /* since it was shown */

    hc_input_state input;
    hc_settings settings; /* in effect */
    hc_settings_file settings_file;
    float seconds_to_poll; /* until the next look at what other windows have stored */

    hc_art *art;
    hc_display display;
    hc_frame_watch frame_watch;
    hc_gpu_cast gpu_cast;
    hc_mixer mixer;
    hc_soundtrack soundtrack;
    float tension; /* as in tension.h */
    hc_notice notice;
    hc_made_storage made_storage; /* these two are for a made game */
    hc_color_swaps made_colors;
    hc_package *reloaded; /* in co-op, to take up afterwards; or NULL */

    hc_phrase description, caption; /* as last returned to the host */
    bool can_quit, quitting, reduce_motion, previewing;
};

/* preferences.c */

void hc_game_load_settings(hc_game *game, hc_storage storage);
/* Takes up what another window or tab has stored. */
void hc_game_poll_settings(hc_game *game);
/* Each puts a value into effect, and stores it. */
void hc_game_set(hc_game *game, hc_setting setting, int value);
void hc_game_set_keys(hc_game *game, const hc_keymap *keymap);
hc_display_style hc_game_display_style(const hc_game *game);
/* Takes a sharpened picture back to Classic if frames stay slow. */
void hc_game_watch_frame(hc_game *game, float seconds);
/* The corner map, or none if it is switched off. */
hc_map_mode hc_game_usual_map(const hc_game *game);

/* navigation.c */

hc_input_scheme hc_game_input_scheme(const hc_game *game);
hc_touch_offer hc_game_touch_offer(const hc_game *game);
hc_screen_context hc_game_context(hc_game *game);

/* Whether the player is in the world: in play, or with the pack open. */
bool hc_game_is_live(const hc_game *game);
/* The screen, or the one under a question. */
hc_screen hc_game_underlying_screen(const hc_game *game);
bool hc_game_would_leave_run(const hc_game *game, hc_screen screen);

/* Shows a screen afresh, or as it was left. */
void hc_game_show(hc_game *game, hc_screen screen);
void hc_game_return_to(hc_game *game, hc_screen screen);
/* Follows a link, with its sound. It leaves the run if it must, and does not ask. */
void hc_game_go_to(hc_game *game, hc_screen screen);

/* Takes on the colours and words of the made game that is being played or awaited, or else Hullcast's. */
void hc_game_follow_package(hc_game *game);
/* If the session has a new run, drops what belonged to the last and returns true. */
bool hc_game_drop_old_run(hc_game *game);
/* The same, and then shows the new run: in play, or behind the title. */
void hc_game_follow_run(hc_game *game);
void hc_game_show_outcome(hc_game *game);
/* Takes up a career, or a made game's progress, that another window or tab has stored. */
void hc_game_poll_career(hc_game *game);
void hc_game_update_coop(hc_game *game, double seconds);

/* confirm.c */

/* The one gate before anything that would cost the player a run, its pay or a career. If the action would,
 * this asks the question and returns true. */
bool hc_game_asks_first(hc_game *game, hc_screen_action action);

/* apply.c */

/* Does it, or asks first. */
void hc_game_apply(hc_game *game, hc_screen_action action);
/* Asks whether a career is to take the place of the player's. */
void hc_game_offer_career(hc_game *game, const hc_progress *incoming);

/* menu_input.c */

/* The menu now showing. There is none in play. */
typedef struct hc_open_menu {
    hc_menu *menu;
    hc_page page;
    hc_layout layout;
} hc_open_menu;

hc_open_menu hc_game_menu(hc_game *game);
/* Under a menu. It has no height if there is nothing to say. */
hc_note hc_game_foot_note(const hc_game *game);

/* Returns whether the screen took the key for itself. */
bool hc_game_menu_key(hc_game *game, int key);
void hc_game_menu_nav(hc_game *game, hc_nav nav);
void hc_game_menu_point(hc_game *game, hc_touch_phase phase, hc_vec2 at);

/* play_input.c */

/* Does what a fresh press asks for. Returns false if that leaves it to the menu. */
bool hc_game_press(hc_game *game, hc_actions actions);
/* In play, takes up a weapon by its number key. */
void hc_game_press_slot(hc_game *game, int slot);

/* host_input.c */

bool hc_game_captures_pointer(const hc_game *game);
void hc_game_repeat_pad(hc_game *game, float seconds);

/* sound.c */

/* After the ticks of so many seconds. */
void hc_game_follow_tension(hc_game *game, float seconds);

/* draw.c */

bool hc_game_shows_belief(const hc_game *game);
bool hc_game_shows_preview(const hc_game *game);

#endif
