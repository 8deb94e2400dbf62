/* The header's `sky` line: stars or a picture, and a colour that tints them or stands alone. */
#ifndef HC_LEVEL_SKY_LINE_H
#define HC_LEVEL_SKY_LINE_H

#include "engine/level/blueprint.h"

/* Leaves an error's line to the caller. */
bool hc_sky_line_read(hc_blueprint *blueprint, hc_span value, const hc_texture_loader *loader,
                      hc_error *error);

/* Nothing for the usual stars. `files` are as for hc_blueprint_write. */
void hc_sky_line_write(const hc_blueprint *blueprint, const char *const *files, hc_text *text);

#endif
