/* Charges for the cells in each cone. */
#include "agents/pilot/stealth/tolls.h"

/* Cells of walking, for a cell where it is sure to be seen. */
static const float POST_TOLL = 30, CAMERA_TOLL = 8, WALKER_TOLL = 1;
static const float GUARD_CONE = 100; /* degrees */

typedef struct view_cone {
    hc_vec2 from;
    float facing, width, sight, toll;
} view_cone;

static void charge(hc_tolls *tolls, hc_viewsheds *viewsheds, const hc_stealth_context *c, view_cone cone) {
    hc_viewshed view = hc_viewshed_from(viewsheds, &c->nav, hc_nav_cell_at(&c->nav, cone.from));
    for (const hc_visible_cell *each = view.first; each < view.end && tolls->count < HC_MAX_TOLLED; each++) {
        float risk = each->door == HC_NO_CELL ? hc_risk_in_view(c, each, HC_CROUCHED, cone.sight) : 0;
        int toll = risk ? hc_round(HC_TOLLS_PER_CELL * cone.toll * risk *
                                   hc_share_in_cone(each->way, each->distance, cone.facing, cone.width))
                        : 0;
        if (!toll || each->distance == 0) continue;
        if (!tolls->cells[each->cell]) tolls->tolled[tolls->count++] = each->cell;
        tolls->cells[each->cell] = (uint8_t)hc_mini(tolls->cells[each->cell] + toll, UINT8_MAX);
    }
}

void hc_tolls_update(hc_tolls *tolls, hc_viewsheds *viewsheds, const hc_stealth_context *c,
                     const hc_watch *watch) {
    const hc_survey *survey = &c->facts->survey;
    while (tolls->count) tolls->cells[tolls->tolled[--tolls->count]] = 0;
    for (const hc_watched *each = watch->guards; each < watch->guards + watch->count; each++) {
        bool is_posted = hc_watched_is_posted(each);
        if (!each->last.foe.fixed)
            charge(tolls, viewsheds, c,
                   (view_cone){each->last.position, each->last.facing, is_posted ? GUARD_CONE : 360,
                               each->last.foe.sight, is_posted ? POST_TOLL : WALKER_TOLL});
    }
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count; each++)
        if (each->type == HC_DEVICE_CAMERA)
            charge(tolls, viewsheds, c,
                   (view_cone){each->spot.position, each->facing, each->sweep + each->field_of_view,
                               each->sight, each->sweep > 0 ? CAMERA_TOLL : POST_TOLL});
}
