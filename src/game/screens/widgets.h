/* The rows and banners that several screens share. */
#ifndef HC_GAME_SCREENS_WIDGETS_H
#define HC_GAME_SCREENS_WIDGETS_H

#include "game/screens/screen.h"

enum { HC_NARROW_PAGE = 130, HC_WIDE_PAGE = 220, HC_TALL_ROW = 18 };

hc_row *hc_add_button(hc_page *page, const char *label, hc_screen_action_kind action);
hc_row *hc_add_link(hc_page *page, const char *label, hc_screen screen);
void hc_add_back(hc_page *page, const char *label);
void hc_add_restart(hc_page *page, const hc_screen_context *context, const char *label);
hc_row *hc_add_setting(hc_page *page, const hc_screen_context *context, hc_setting setting);
/* These two add nothing where there is nothing to offer. */
void hc_add_coop(hc_page *page, const hc_screen_context *context);
void hc_add_save_recording(hc_page *page, const hc_screen_context *context);

enum { HC_HEADLINE_HEIGHT = 38, HC_BANNER_NOTE_WIDTH = 312 };

/* Large words over the name of the level, in HC_HEADLINE_HEIGHT. */
void hc_draw_headline(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area, hc_color color,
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
