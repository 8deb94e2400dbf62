/* The words that may follow a texture's file: `part=X,Y,W,H flip=dxy clear=COLOUR over=TEXTURE`. */
#ifndef HC_LEVEL_ART_CUTS_H
#define HC_LEVEL_ART_CUTS_H

#include "base/text.h"
#include "engine/media/cutting.h"

/* The part of a texture line's value that is its file. */
hc_span hc_cut_file(hc_span value);

/* Reads what follows the file. The name of a texture to go under it is left in `over`, or else that is empty.
 */
bool hc_cut_read(hc_span words, hc_cut *cut, hc_span *over, hc_error *error);

/* Each word is written after a space. `over` may be NULL. */
void hc_cut_write(const hc_cut *cut, const char *over, hc_text *text);

/* Takes these words out of level text, for one whose files are the finished textures. */
void hc_cuts_erase(char *text);

#endif
