/* Everything drawn over the first-person view, from a scene alone: the weapon, damage effects, the
 * gauges and the map. */
#ifndef HC_GAME_HUD_HUD_H
#define HC_GAME_HUD_HUD_H

#include "engine/kinds/inventory.h"
#include "engine/render/top_view.h"
#include "game/hud/messages.h"
#include "game/input/actions.h"
#include "game/ui/space.h"

typedef enum hc_map_mode { HC_MAP_CORNER, HC_MAP_FULL, HC_MAP_OFF, HC_MAP_MODE_COUNT } hc_map_mode;

/* What a player may hide. */
typedef enum hc_aid {
    HC_AID_CROSSHAIR,
    HC_AID_HIT_MARKER,
    HC_AID_DAMAGE_ARC,
    HC_AID_DETECTION_ARC,
    HC_AID_EXPOSURE_EYE,
    HC_AID_GUARD_MARKS,
    HC_AID_CAMERA_BEAMS,
    HC_AID_REPORT_WARNING,
    HC_AID_OBJECTIVE,
    HC_AID_NEEDLE,
    HC_AID_PROMPTS,
    HC_AID_HINTS,
    HC_AID_COUNT,
} hc_aid;

typedef struct hc_hud_desc {
    hc_art *art;
    const hc_grid *grid;
    const hc_scene *scene;
    const hc_kinds *kinds; /* of the scene's level */
    hc_lens lens;
    hc_map_mode map;
    const uint8_t *seen; /* what the corner map may show, as in hc_top_view */
    hc_input_scheme scheme;
    const char *seed;      /* a generated level's name, such as "ship:7", or NULL */
    int lives;             /* in an episode; 0 shows none */
    const hc_pilot *pilot; /* if it has the controls: the maps show its route */
    bool watched;          /* by someone who is not playing, and needs no keys named */
    bool practice;
    bool made; /* a made game, whose full map shows only what was seen, and whose pilot takes no orders */
    int pay;   /* of the contract, or 0 in an unpaid run */
    const hc_message *pay_change; /* the last one, or NULL */
    hc_space *space;              /* for hc_hud_draw and what is drawn after it, or NULL */
    bool bob, pulse;              /* the weapon sways; the alarm light flashes */
    /* Each from 0 to 1: */
    float collapse;        /* after death */
    float crawl;           /* into a vent */
    float blast;           /* of the reactor */
    const hc_level *level; /* for what its triggers say, or NULL */
    bool hides[HC_AID_COUNT];
    hc_top_view *map_drawn; /* gets the view of whichever map is drawn, or NULL */
} hc_hud_desc;

/* The weapon in hand and the full-screen effects, which stay visible behind a menu. */
void hc_hud_draw_view_effects(const hc_canvas *canvas, const hc_hud_desc *desc);

/* The gauges, crosshair, prompt and map. */
void hc_hud_draw(const hc_canvas *canvas, const hc_hud_desc *desc);

/* Renders the scene with both of those, for replays and screenshots. It fills in `collapse` and `crawl`. */
void hc_hud_draw_scene(const hc_canvas *canvas, hc_renderer *renderer, hc_hud_desc desc);

/* Parts of hc_hud_draw: along the lower edge, and at the top left. */
void hc_hud_draw_gauges(const hc_canvas *canvas, const hc_hud_desc *desc);
void hc_hud_draw_gear(const hc_canvas *canvas, const hc_hud_desc *desc); /* the gauges call this */
int hc_hud_tokens_height(const hc_hud_desc *desc); /* of the first row of keys and items, above the gauges */
void hc_hud_draw_boss(const hc_canvas *canvas, const hc_hud_desc *desc);
void hc_hud_draw_objective(const hc_canvas *canvas, const hc_hud_desc *desc);
void hc_hud_draw_sayings(const hc_canvas *canvas, const hc_hud_desc *desc); /* in the middle */

/* A label and a figure, on a panel. Returns the area that it took. */
hc_rect hc_hud_draw_strip(const hc_canvas *canvas, int left, int top, hc_color color, const char *label,
                          const char *figure);

enum { HC_GAUGE_HEIGHT = 17, HC_STRIP_HEIGHT = 13 };
enum { HC_NARROW_HUD = 240 }; /* a canvas of less width, such as an upright phone's, has its own layout */

#define HC_HUD_OPACITY 0.62f

bool hc_camera_in_vent(const hc_grid *grid, const hc_scene *scene);

/* Such as "Pack full: Rifle needs 4 cells, 1 is free". */
hc_phrase hc_no_room_for(const hc_wording *wording, const hc_kinds *kinds, const hc_hud *hud, int gear);

/* The slope of the outermost rays of a frame: what hc_top_view calls its spread. */
float hc_lens_spread(const hc_lens *lens, int width, int height);

#endif
