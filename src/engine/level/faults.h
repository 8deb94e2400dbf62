/* Every error in a level's text, where parsing gives only the first.
 *
 * Error recovery is kept out of the readers. After each error a copy of the text is mended, with the
 * suggested word or by leaving out the wrong word or line, and parsed again. An error that only follows from
 * such a repair, such as the use of a kind whose line was left out, is mended and not listed. */
#ifndef HC_LEVEL_FAULTS_H
#define HC_LEVEL_FAULTS_H

#include "base/text.h"
#include "hullcast/level.h"

/* Fills in up to `capacity` errors, in the order of their lines, and returns how many. It returns 0 only if
 * the level builds. The loader is asked for a file again at each try. */
int hc_level_faults(hc_span text, const hc_texture_loader *loader, hc_error *faults, int capacity);

#endif
