/* A pilot's latest decision as JSON members, in any game: for a recording's steps, and the console's panels.
 */
#ifndef HC_REPLAY_PILOT_JSON_H
#define HC_REPLAY_PILOT_JSON_H

#include "base/json/json_out.h"
#include "hullcast/pilot.h"

/* `observation` and `plan`, and `receipts` if there are any past `receipts_read`, which it moves on. */
void hc_pilot_json_put_decision(hc_text *out, const hc_pilot *pilot, uint32_t *receipts_read);

/* `route`, `odometer` and `eye`; and since they change slowly, `histograms` and `memory` only now and then.
 * `eye` and `evidence` may be NULL. */
void hc_pilot_json_put_panels(hc_text *out, const hc_pilot *pilot, const hc_eye *eye,
                              const hc_evidence *evidence);

/* An array of each phrase's `words` and `meaning`. */
void hc_pilot_json_put_vocabulary(hc_text *out, const char *key, const hc_pilot_game *game);

#endif
