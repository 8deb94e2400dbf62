/* A payslip as a panel: its lines, what each bonus could have been, the total and the advice. */
#ifndef HC_GAME_UI_PAYSLIP_VIEW_H
#define HC_GAME_UI_PAYSLIP_VIEW_H

#include "game/campaign/campaign.h"
#include "game/ui/menu.h"

enum { HC_PAY_LINE_HEIGHT = 10, HC_PAYSLIP_WIDTH = 158, HC_BESIDE_PAYSLIP = 150 /* a list's width */ };

hc_color hc_credits_color(int credits);

/* Within `most`, for which the advice may be left out. */
int hc_payslip_height(const hc_canvas *canvas, const hc_payslip *slip, int most);

/* Whether there is room for one to the right of a list. */
bool hc_payslip_fits_beside(const hc_canvas *canvas);
/* Moves the list aside for it. */
void hc_payslip_make_room(hc_page *page);

/* Beside such a list if it fits there, and otherwise in the middle. It ends above `bottom`. */
void hc_payslip_draw(const hc_canvas *canvas, int top, int bottom, const hc_payslip *slip, const char *total);

#endif
