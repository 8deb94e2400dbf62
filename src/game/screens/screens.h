/* What each screen holds and does. screens.c has the plain menus and the ways between them; each larger
 * screen has a file of its own. */
#ifndef HC_GAME_SCREENS_SCREENS_H
#define HC_GAME_SCREENS_SCREENS_H

#include "game/game.h"
#include "game/ui/menu.h"

typedef enum hc_screen {
    HC_SCREEN_PLAY,
    HC_SCREEN_TITLE,
    HC_SCREEN_PAUSED,
    HC_SCREEN_SETTINGS,
    HC_SCREEN_CONTROLS,
    HC_SCREEN_WON,
    HC_SCREEN_LOST,
    HC_SCREEN_DEBRIEF,
    HC_SCREEN_BOARD,
    HC_SCREEN_SHOP,
    HC_SCREEN_SEED,
    HC_SCREEN_PACK,
    HC_SCREEN_FLOORS,
    HC_SCREEN_ORDERS,
    HC_SCREEN_COOP,
    HC_SCREEN_JOINING,
    HC_SCREEN_LOBBY,
    HC_SCREEN_DISCONNECTED,
    HC_SCREEN_JOIN_CODE,
    HC_SCREEN_CAREER,
    HC_SCREEN_QUESTION,
    HC_SCREEN_COUNT,
    HC_SCREEN_HOME, /* stands for the one that a nested screen was opened over */
} hc_screen;

/* What a key or a pad can tell a menu. */
typedef enum hc_cue {
    HC_CUE_NONE,
    HC_CUE_UP, /* these four repeat while held */
    HC_CUE_DOWN,
    HC_CUE_LEFT,
    HC_CUE_RIGHT,
    HC_CUE_FIRST,
    HC_CUE_LAST,
    HC_CUE_CONFIRM,
    HC_CUE_BACK,
    HC_CUE_RESTART,
} hc_cue;

typedef struct hc_screen_spec {
    const char *name;
    void (*fill)(const hc_game *game, hc_page *page);
    void (*draw_banner)(const hc_game *game, const hc_canvas *canvas, hc_rect area);
    /* These may be NULL. `open` can refuse; the others return whether they took the input. */
    bool (*open)(hc_game *game);
    bool (*take_key)(hc_game *game, int key);
    bool (*take_cue)(hc_game *game, hc_cue cue);
    bool (*take_pointer)(hc_game *game, hc_touch_phase phase, hc_vec2 at);
    hc_screen back; /* where Escape leads */
    bool nested;    /* opens over another screen */
    bool restarts;  /* R starts the level again */
    bool abrupt;    /* can appear in the middle of a fight, so the fire key must not confirm */
    float shade;    /* how much it darkens the view behind it */
    hc_phrase (*describe)(const hc_game *game); /* its banner, for a screen reader; or NULL */
} hc_screen_spec;

extern const hc_screen_spec HC_CONTROLS_SCREEN, HC_WON_SCREEN, HC_LOST_SCREEN, HC_DEBRIEF_SCREEN,
    HC_BOARD_SCREEN, HC_SHOP_SCREEN, HC_SEED_SCREEN, HC_PACK_SCREEN, HC_FLOORS_SCREEN, HC_ORDERS_SCREEN,
    HC_COOP_SCREEN, HC_JOINING_SCREEN, HC_LOBBY_SCREEN, HC_DISCONNECTED_SCREEN, HC_JOIN_CODE_SCREEN,
    HC_CAREER_SCREEN, HC_QUESTION_SCREEN;

const hc_screen_spec *hc_screen_spec_of(hc_screen screen);

enum { HC_NARROW_PAGE = 130, HC_WIDE_PAGE = 220, HC_TALL_ROW = 18 };

hc_row *hc_add_link(hc_page *page, const char *label, hc_screen screen);
void hc_add_back(hc_page *page, const char *label);
void hc_add_restart(hc_page *page, const hc_game *game, const char *label);

/* The menu now showing. There is none in play. */
typedef struct hc_open_menu {
    hc_menu *menu;
    hc_page page;
    hc_layout layout;
} hc_open_menu;

hc_open_menu hc_game_menu(hc_game *game);
void hc_game_pick(hc_game *game, const hc_open_menu *open, hc_pick pick);
void hc_game_cue(hc_game *game, hc_cue cue);

/* Leaves the run, if the screen is one of the title's. */
void hc_game_go_to(hc_game *game, hc_screen screen);

/* banners.c */

enum { HC_TITLE_BANNER_HEIGHT = 68, HC_PAUSE_BANNER_HEIGHT = 38, HC_BANNER_NOTE_WIDTH = 312 };

void hc_draw_title_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area);
/* With the level's brief under its headline. */
int hc_pause_banner_height(const hc_game *game);
void hc_draw_pause_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area);

/* Large words over the name of the level, in HC_PAUSE_BANNER_HEIGHT. */
void hc_draw_headline(const hc_game *game, const hc_canvas *canvas, hc_rect area, hc_color color,
                      const char *text);

/* A titled card of words, as a page's banner. */
enum { HC_CARD_WIDTH = 190 };
int hc_card_banner_height(const hc_canvas *canvas, const char *text);
void hc_draw_card_banner(const hc_canvas *canvas, hc_rect area, hc_color color, const char *title,
                         const char *text);

/* Centred, `drop` below the area's top. */
void hc_draw_banner_line(const hc_canvas *canvas, hc_rect area, int drop, int size, hc_color color,
                         const char *text);

#endif
