/* A screen reads the session, describes itself as a page of rows, and answers input with an action. It
 * changes nothing but its own part of hc_screen_state.
 *
 * A new screen is a file with an hc_screen_spec, an hc_screen, and a line in the table in screens.c. */
#ifndef HC_GAME_SCREENS_SCREEN_H
#define HC_GAME_SCREENS_SCREEN_H

#include "game/debrief/debrief.h"
#include "game/screens/action.h"
#include "game/session/state.h"
#include "game/ui/sounds.h"

typedef enum hc_screen {
    HC_SCREEN_PLAY,
    HC_SCREEN_TITLE,
    HC_SCREEN_PAUSED,
    HC_SCREEN_SETTINGS,
    HC_SCREEN_HUD,
    HC_SCREEN_CONTROLS,
    HC_SCREEN_WON,
    HC_SCREEN_LOST,
    HC_SCREEN_DEBRIEF,
    HC_SCREEN_BOARD,
    HC_SCREEN_BRIEFING,
    HC_SCREEN_SHOP,
    HC_SCREEN_SEED,
    HC_SCREEN_PACK,
    HC_SCREEN_FLOORS,
    HC_SCREEN_SAVED_RUNS,
    HC_SCREEN_ORDERS,
    HC_SCREEN_COOP,
    HC_SCREEN_JOINING,
    HC_SCREEN_LOBBY,
    HC_SCREEN_DISCONNECTED,
    HC_SCREEN_JOIN_CODE,
    HC_SCREEN_CAREER,
    HC_SCREEN_QUESTION,
    HC_SCREEN_DIFFICULTY, /* this and the rest are a made game's */
    HC_SCREEN_LEVELS,
    HC_SCREEN_STORY,
    HC_SCREEN_ENDING,
    HC_SCREEN_CREDITS,
    HC_SCREEN_COUNT,
    HC_SCREEN_HOME, /* stands for the last one that is not `nested` */
} hc_screen;

/* Menu navigation, from a key or a pad. */
typedef enum hc_nav {
    HC_NAV_NONE,
    HC_NAV_UP, /* these four repeat while held */
    HC_NAV_DOWN,
    HC_NAV_LEFT,
    HC_NAV_RIGHT,
    HC_NAV_FIRST,
    HC_NAV_LAST,
    HC_NAV_CONFIRM,
    HC_NAV_BACK,
    HC_NAV_RESTART,
} hc_nav;

/* A question with two answers. Its labels must outlive it. */
typedef struct hc_dialog {
    const char *title; /* a few words, in capitals */
    hc_phrase text;    /* what a yes would cost */
    const char *no, *yes;
} hc_dialog;

typedef enum hc_text_field { HC_FIELD_NONE, HC_FIELD_NAME, HC_FIELD_ADDRESS, HC_FIELD_CODE } hc_text_field;

/* What each screen remembers. It starts zeroed. */
typedef struct hc_screen_state {
    struct hc_question_screen {
        hc_dialog question;
        hc_screen_action action; /* done on a yes, back on the screen that asked */
        hc_screen over;
        hc_vec2 pressed_at; /* by the click or tap that asked: the yes is kept away from there */
    } question;
    struct hc_board_screen {
        hc_board board;
        hc_hull_outline hulls[HC_BOARD_JOBS];
    } board;
    struct hc_briefing_screen {
        int index;
        float seconds; /* that it has been showing */
        hc_hull_outline last_ship;
    } briefing;
    struct hc_career_screen {
        hc_progress incoming; /* the career that the player is being asked about */
        bool can_restore;     /* one that was replaced */
    } career;
    struct hc_seed_screen {
        hc_random random;
        uint64_t seed;
        bool typed; /* not rolled */
        hc_phrase name;
        hc_hull_outline hull;
    } seed;
    struct hc_orders_screen {
        int count;
        hc_order_phrase phrases[HC_MAX_ROWS - 1];
    } orders;
    struct hc_controls_screen {
        bool rebinding; /* the next key is bound to `action` */
        hc_action action;
    } controls;
    struct hc_join_screen {
        hc_text_field editing;
        char typed[HC_ADDRESS_SIZE], code[HC_CODE_SIZE];
    } join;
    struct hc_made_screens {
        int listed_page;      /* of the levels */
        hc_phrase labels[10]; /* for those on it that have no name */
        struct hc_story_pages {
            int width, height; /* of the canvas that they were counted for */
            int page, count;
            size_t start; /* of the page, in the text */
            bool is_pressed;
        } pages;
    } made;
    int listed_episode;  /* on the list of floors */
    hc_debrief *debrief; /* of this run, once it has been shown */
} hc_screen_state;

/* All that a screen is given. It is made afresh for each call. */
typedef struct hc_screen_context {
    const hc_session *session;
    const hc_settings *settings;
    hc_screen_state *state;
    hc_screen screen;
    int selected; /* the row */
    const hc_canvas *canvas;
    hc_art *art;
    hc_input_scheme scheme;
    float title_seconds; /* for the title's animation; 0 while motion is reduced */
    bool can_quit, reduce_motion;
} hc_screen_context;

/* Every screen but play has `name` and `fill`. The rest may be left out. */
typedef struct hc_screen_spec {
    const char *name;
    void (*fill)(const hc_screen_context *context, hc_page *page);
    void (*draw_banner)(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area);
    hc_phrase (*describe)(const hc_screen_context *context); /* its banner, for a screen reader */

    /* Before it is shown afresh. It can refuse, with a reason or without. */
    bool (*open)(const hc_screen_context *context, hc_phrase *refusal);
    /* After `open`, and whenever the career or the crew's offer changes under it. */
    void (*refresh)(const hc_screen_context *context);
    void (*advance)(const hc_screen_context *context, double seconds);
    /* What it does by itself, when it has been showing for so long. */
    hc_screen_action (*after)(const hc_screen_context *context, float seconds);

    /* For a row whose action is HC_DO_PICK. */
    hc_screen_action (*pick)(const hc_screen_context *context, hc_choice choice);
    /* These come before the menu, and can return HC_DO_PASS. */
    hc_screen_action (*take_key)(const hc_screen_context *context, int key);
    hc_screen_action (*take_text)(const hc_screen_context *context, const char *text);
    hc_screen_action (*take_nav)(const hc_screen_context *context, hc_nav nav);
    hc_screen_action (*take_pointer)(const hc_screen_context *context, hc_touch_phase phase, hc_vec2 at);

    /* Over the whole canvas, under the menu. */
    void (*draw_around)(const hc_screen_context *context, const hc_canvas *canvas, const hc_layout *layout);
    /* In place of the world, and under nested screens too. Returns whether it drew one. */
    bool (*draw_backdrop)(const hc_screen_context *context, const hc_canvas *canvas);
    int (*first_row)(const hc_screen_context *context); /* the one selected as it opens, if not the top */

    hc_screen back;          /* where Escape leads */
    hc_ui_sound sound;       /* as it opens */
    bool nested;             /* opens over another screen */
    bool outside_run;        /* going to it leaves the run */
    bool restarts;           /* R starts the level again */
    bool abrupt;             /* can appear in the middle of a fight, so the fire key must not confirm */
    bool typing_selects_top; /* so that Enter then accepts what was typed */
    float shade;             /* how much it darkens the view behind it */
} hc_screen_spec;

/* A made game has a title, a lobby and outcome screens of its own. */
const hc_screen_spec *hc_screen_spec_of(const hc_session *session, hc_screen screen);

#endif
