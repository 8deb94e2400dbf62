/* What an eye made of its latest frame, and what it has learned, as JSON members. Its picture is left out: a
 * scene gives that again. */
#ifndef HC_REPLAY_EYE_JSON_H
#define HC_REPLAY_EYE_JSON_H

#include "base/json/json_out.h"
#include "hullcast/eye.h"

void hc_eye_json_put_view(hc_text *out, const hc_eye *eye);

/* For each class, its commonest colours as 0xRRGGBB, each followed by its share in thousandths. */
void hc_eye_json_put_histograms(hc_text *out, const hc_eye *eye);

#endif
