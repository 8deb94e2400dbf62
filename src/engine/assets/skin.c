/* Frees a skin. */
#include "engine/assets/skin.h"

#include <stdlib.h>

#include "engine/assets/art.h"

void hc_skin_destroy(hc_skin *skin) {
    if (skin) hc_art_destroy(skin->art);
    free(skin);
}
