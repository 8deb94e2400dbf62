/* The inside of an hc_game, shared by its parts: game.c (life, time and drawing), input.c (the host's
 * events), screens.c (what each menu holds and does) and preferences.c (settings in effect). */
#ifndef HC_GAME_STATE_H
#define HC_GAME_STATE_H

#include "game/belief_view.h"
#include "game/display.h"
#include "game/hud.h"
#include "game/menu.h"
#include "game/play.h"
#include "game/shelf.h"

typedef enum hc_screen {
    HC_SCREEN_PLAY,
    HC_SCREEN_TITLE,
    HC_SCREEN_PAUSED,
    HC_SCREEN_SETTINGS,
    HC_SCREEN_CONTROLS,
    HC_SCREEN_WON,
    HC_SCREEN_LOST,
    HC_SCREEN_COUNT,
} hc_screen;

/* What a key or a pad can tell a menu. */
typedef enum hc_order {
    HC_ORDER_NONE,
    HC_ORDER_UP, /* these four repeat while held */
    HC_ORDER_DOWN,
    HC_ORDER_LEFT,
    HC_ORDER_RIGHT,
    HC_ORDER_FIRST,
    HC_ORDER_LAST,
    HC_ORDER_CONFIRM,
    HC_ORDER_BACK,
    HC_ORDER_RESTART,
} hc_order;

struct hc_game {
    hc_art *art;
    hc_display display;
    hc_mixer mixer;
    hc_storage storage;
    hc_settings settings;
    int kept_difficulty; /* what is saved, which a difficulty given by the host does not change */

    hc_shelf shelf;
    int level; /* its place on the shelf */
    uint64_t seed;
    hc_play play;
    hc_map_mode map;
    bool fisheye;
    bool belief_open;
    int belief_guard;

    hc_screen screen;
    hc_screen home; /* the screen, or the one that it was opened from */
    hc_menu menus[HC_SCREEN_COUNT];
    double title_seconds;
    char notice[320]; /* something that went wrong, shown over any screen */
    float notice_seconds;
    char caption[256];

    hc_controls controls;
    hc_device device; /* the last one used */
    hc_vec2 mouse_at;
    int menu_finger;
    int menu_key;       /* the last key pressed in a menu: one held over from play does not repeat there */
    hc_order pad_order; /* the direction held on the pad, and the time until it repeats */
    float pad_order_seconds;

    bool can_quit, quitting, reduce_motion;
};

/* game.c */

/* Starts a level afresh, under a screen. If it cannot, it says why and nothing changes. */
void hc_game_start(hc_game *game, int level, hc_screen screen);
void hc_game_show(hc_game *game, hc_screen screen);
void hc_game_notify(hc_game *game, const char *format, ...) HC_PRINTF(2);

/* input.c */

void hc_game_repeat_pad(hc_game *game, float seconds);

/* preferences.c */

void hc_game_load_settings(hc_game *game);

/* The corner map, or none if it is switched off. */
hc_map_mode hc_game_usual_map(const hc_game *game);

/* Puts a value into effect, and keeps it. */
void hc_game_set(hc_game *game, hc_setting setting, int value);

/* screens.c */

typedef struct hc_screen_spec {
    const char *name;
    void (*fill)(const hc_game *game, hc_page *page);
    void (*draw_banner)(const hc_game *game, const hc_canvas *canvas, hc_rect area);
    hc_screen back; /* where Escape leads, unless it is nested */
    bool nested;    /* opens over another screen, and goes back to it */
    bool restarts;  /* R starts the level again */
    bool abrupt;    /* can appear in the middle of a fight, so the fire key must not confirm */
    float shade;    /* how much it darkens the view behind it */
} hc_screen_spec;

const hc_screen_spec *hc_screen_spec_of(hc_screen screen);

/* The menu now showing. There is none in play. */
typedef struct hc_open_menu {
    hc_menu *menu;
    hc_page page;
    hc_layout layout;
} hc_open_menu;

hc_open_menu hc_game_menu(hc_game *game);
void hc_game_pick(hc_game *game, const hc_open_menu *open, hc_pick pick);
void hc_game_order(hc_game *game, hc_order order);

/* banners.c */

enum { HC_TITLE_BANNER_HEIGHT = 68, HC_PAUSE_BANNER_HEIGHT = 38, HC_TALLY_BANNER_HEIGHT = 100 };

void hc_draw_title_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area);
void hc_draw_pause_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area);
void hc_draw_tally_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area);

#endif
