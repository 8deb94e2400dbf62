/* A page is a list of rows as plain data, made afresh whenever it is needed. A menu is the little that
 * is remembered about one. This file lays pages out, draws them, and turns steps, taps and drags into
 * picks; what a row means is up to whoever made the page. Places are in the canvas's units. */
#ifndef HC_GAME_UI_MENU_H
#define HC_GAME_UI_MENU_H

#include "engine/render/canvas.h"
#include "game/ui/phrase.h"

typedef enum hc_row_kind {
    HC_ROW_BUTTON,
    HC_ROW_SWITCH,
    HC_ROW_SLIDER,
    HC_ROW_CHOICE,
    HC_ROW_FACT,
    HC_ROW_STRIP, /* small buttons side by side: at the right, or with no label all across */
    HC_ROW_CARD,  /* a button that the page's maker draws */
} hc_row_kind;

enum { HC_MAX_ROWS = 72, HC_MAX_CHIPS = 5, HC_MENU_PADDING = 3 };

typedef enum hc_pick_kind { HC_PICK_NONE, HC_PICK_STEP, HC_PICK_LEVEL, HC_PICK_BACK } hc_pick_kind;

/* What was done to the selected row. Pressing a button or a chip is a step of 1. */
typedef struct hc_pick {
    hc_pick_kind kind;
    int steps;
    float level;
} hc_pick;

typedef struct hc_choice {
    int argument; /* the row's */
    int chip;
    hc_pick pick;
} hc_choice;

/* One button of a strip. */
typedef struct hc_chip {
    char label[40];
    bool dim; /* pressing it would be refused */
} hc_chip;

typedef struct hc_row {
    hc_row_kind kind;
    const char *label;
    const char *hint; /* shown under the list while the row is selected */
    char value[96];
    float level;   /* a switch's or slider's, from 0 to 1 */
    bool warns;    /* its hint is a warning */
    bool featured; /* stands out even when not selected */
    int height;    /* if more than the usual */
    hc_image icon; /* before the label, if it has pixels */
    hc_chip chips[HC_MAX_CHIPS];
    int chip_count;
    int action, argument; /* what picking it does, in the terms of the page's maker */
} hc_row;

typedef enum hc_page_place { HC_PAGE_MIDDLE, HC_PAGE_LOW, HC_PAGE_LOWER_LEFT } hc_page_place;

typedef struct hc_page {
    const char *heading;      /* with it comes a bar that goes back when tapped */
    hc_phrase remark;         /* at the right of that bar */
    hc_phrase formatted_hint; /* for a row whose hint is not fixed text to point to */
    int banner_height;        /* room that the maker wants above the list */
    int banner_width;         /* if set, the banner goes beside the list where there is room */
    int width;                /* the most that the list needs */
    int drop, shift;          /* below the middle of the canvas, and to the right of it */
    hc_page_place place;
    int count;
    hc_row rows[HC_MAX_ROWS];
    void (*draw_card)(const void *card_context, const hc_canvas *canvas, hc_rect area, int argument,
                      bool selected);
    const void *card_context;
} hc_page;

hc_row *hc_add_row(hc_page *page, hc_row_kind kind, const char *label, int action, int argument);
void hc_add_chip(hc_row *row, const char *label, bool enabled);
void hc_set_value(hc_row *row, const char *value);

/* Puts a finished page's fixed texts into a made game's words, and widens it to hold them. */
void hc_page_reword(hc_page *page, const hc_wording *wording);

typedef enum hc_gesture { HC_GESTURE_NONE, HC_GESTURE_TAP, HC_GESTURE_SCROLL, HC_GESTURE_SLIDE } hc_gesture;

/* Starts zeroed. */
typedef struct hc_menu {
    int selected, chip;
    float scroll;
    hc_gesture gesture;
    bool pointer_seen;
    hc_vec2 pressed_at, pointer;
} hc_menu;

typedef struct hc_layout {
    hc_rect banner; /* of no height where there is no room for it */
    hc_rect panel, heading, list, hint;
    int row_height, rows_height; /* the usual one, and all together */
} hc_layout;

/* `for_fingers` makes the rows tall enough to tap. */
hc_layout hc_page_layout(const hc_page *page, const hc_canvas *canvas, bool for_fingers);

/* Shortens the list so that the panel ends above `bottom`, if that leaves a row. No row moves. */
void hc_layout_end_above(hc_layout *layout, int bottom);

/* Where a row is now, which may be outside the list, and the track of a slider or the arrows of a choice. */
hc_rect hc_menu_row_area(const hc_menu *menu, const hc_page *page, const hc_layout *layout, int row);
hc_rect hc_menu_control_area(const hc_row *row, hc_rect row_area);
hc_rect hc_menu_chip_area(const hc_row *row, hc_rect row_area, int chip);

/* Selects a row, and scrolls it into view. */
void hc_menu_select(hc_menu *menu, const hc_page *page, const hc_layout *layout, int row);
void hc_menu_scroll(hc_menu *menu, const hc_layout *layout, float distance);

/* A mouse or a finger. */
void hc_menu_press(hc_menu *menu, const hc_page *page, const hc_layout *layout, hc_vec2 at);
hc_pick hc_menu_move(hc_menu *menu, const hc_page *page, const hc_layout *layout, hc_vec2 at);
hc_pick hc_menu_release(hc_menu *menu, const hc_page *page, const hc_layout *layout);

void hc_menu_draw(const hc_menu *menu, const hc_page *page, const hc_layout *layout, const hc_canvas *canvas);

#endif
