/* One short function paints each material. */
#ifndef HC_CONTENT_HULLCAST_ART_MATERIALS_H
#define HC_CONTENT_HULLCAST_ART_MATERIALS_H

#include "content/hullcast/art/paint.h"

#define HC_CRATE_PAINT HC_RGB(0xBA9250)
#define HC_BLANKET_WOOL HC_RGB(0x5C9CB8)
#define HC_LINEN HC_RGB(0xDEDCD0)
#define HC_FOOTLIGHT HC_GLOW(0xA87438)

typedef void hc_painter(hc_texture *texture);

/* Indexed by material; each material is in one of the three. */
extern hc_painter *const HC_WALL_PAINTERS[HC_MATERIAL_COUNT];
extern hc_painter *const HC_FITTING_PAINTERS[HC_MATERIAL_COUNT];
extern hc_painter *const HC_IRONWORK_PAINTERS[HC_MATERIAL_COUNT];
extern hc_painter *const HC_FLOOR_PAINTERS[HC_MATERIAL_COUNT];

/* The cornice and skirting that the ship's walls share, so that any two meet well. Its footlight
 * shows a room's shape in the dark. */
void hc_paint_bulkhead(hc_texture *wall, hc_color color);

#endif
