/* A job as the board shows it: the ship's outline and name, the objective, the risk, the pay and the seed. */
#ifndef HC_GAME_UI_JOB_CARD_H
#define HC_GAME_UI_JOB_CARD_H

#include "engine/render/canvas.h"
#include "game/campaign/campaign.h"

enum { HC_HULL_WIDTH = 50, HC_HULL_HEIGHT = 26 };

/* The shape of a level from above, which gives away nothing inside it. */
typedef struct hc_hull_outline {
    bool inside[HC_HULL_HEIGHT][HC_HULL_WIDTH];
} hc_hull_outline;

/* Blank if there is no such built-in level. */
hc_hull_outline hc_hull_outline_of(const char *level_name);

/* In the middle of an area, and enlarged to suit it. */
void hc_hull_outline_draw(const hc_canvas *canvas, hc_rect area, const hc_hull_outline *hull, hc_color color);

hc_color hc_objective_color(hc_objective objective);

int hc_job_card_height(int width);
void hc_job_card_draw(const hc_canvas *canvas, hc_rect area, const hc_job *job, const hc_hull_outline *hull,
                      bool selected);

#endif
