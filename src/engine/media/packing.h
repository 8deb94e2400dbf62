/* Pictures and sounds as bytes, for a recording or a co-op guest. */
#ifndef HC_MEDIA_PACKING_H
#define HC_MEDIA_PACKING_H

#include "base/text.h"
#include "engine/assets/sound.h"
#include "engine/media/resample.h"

/* Unpacking gives the pixels that make these texels again. */
void hc_pack_texels(hc_raster texels, hc_text *out);
bool hc_unpack_bitmap(hc_span packed, hc_bitmap *bitmap, hc_error *error);

void hc_pack_clip(hc_clip clip, hc_text *out);
bool hc_unpack_pcm(hc_span packed, hc_pcm *pcm, hc_error *error);

#endif
