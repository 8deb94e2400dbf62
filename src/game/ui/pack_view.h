/* The inventory grid, which arranges itself, over a description of one item. */
#ifndef HC_GAME_UI_PACK_VIEW_H
#define HC_GAME_UI_PACK_VIEW_H

#include "engine/kinds/inventory.h"
#include "game/ui/menu.h"

enum { HC_PACK_VIEW_WIDTH = 132 };

typedef struct hc_pack_view {
    hc_art *art;
    const hc_kinds *kinds;
    hc_inventory inventory;
    int chosen;                /* the gear whose stacks are lit, or HC_NO_GEAR */
    const char *title, *about; /* NULL for no words */
    const hc_skin *skin;       /* or NULL */
} hc_pack_view;

/* Sizes a page to share the canvas with a pack as its banner: beside the list, or else above it. */
void hc_pack_view_make_room(hc_page *page, const hc_canvas *canvas, int cells);

void hc_pack_view_draw(const hc_canvas *canvas, hc_rect area, const hc_pack_view *view);

#endif
