/* hullcast/catalog.h: the names of materials and keys. */
#include "hullcast/catalog.h"

static const struct {
    const char *name;
    hc_color color;
} KEYS[HC_KEY_COUNT] = {
    [HC_KEY_NONE] = {"none", HC_RGB(0xFFFFFF)},     [HC_KEY_GOLD] = {"gold", HC_RGB(0xFFC63A)},
    [HC_KEY_SILVER] = {"silver", HC_RGB(0xDCE6F0)}, [HC_KEY_RED] = {"red", HC_RGB(0xFF4438)},
    [HC_KEY_BLUE] = {"blue", HC_RGB(0x3C8CFF)},
};

const char *hc_material_name(hc_material material) {
#define MATERIAL_NAME(constant, name) name,
    static const char *const NAMES[] = {HC_MATERIALS(MATERIAL_NAME)};
    return (unsigned)material < HC_MATERIAL_COUNT ? NAMES[material] : "";
}

const char *hc_key_name(hc_key key) { return KEYS[(unsigned)key < HC_KEY_COUNT ? key : 0].name; }

hc_color hc_key_color(hc_key key) { return KEYS[(unsigned)key < HC_KEY_COUNT ? key : 0].color; }
