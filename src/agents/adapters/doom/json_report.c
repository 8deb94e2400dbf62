/* What the pilot did in DOOM, as JSON for a recording and the console. */
#include "agents/adapters/doom/state.h"
#include "replay/pilot_json.h"

char *hc_doom_pilot_notes(hc_doom_pilot *self, hc_error *error) {
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    hc_json_open(&out, "step", "{");
    hc_json_put_number(&out, "t", hc_pilot_decision(self->pilot)->seconds, 3);
    hc_pilot_json_put_decision(&out, self->pilot, &self->receipts_read);
    hc_json_open(&out, "pos", "[");
    hc_json_put_number(&out, NULL, self->body.x, 1);
    hc_json_put_number(&out, NULL, -self->body.y, 1);
    hc_json_close(&out, "]");
    hc_json_put_number(&out, "angle", hc_wrap_degrees(-self->body.angle), 1);
    hc_json_close(&out, "}");
    hc_json_open(&out, "panels", "{");
    hc_pilot_json_put_panels(&out, self->pilot, self->eye, self->evidence);
    hc_json_open(&out, "ahead", "{");
    hc_json_put_number(&out, "byEye", hc_eye_latest(self->eye)->ranges[HC_EYE_WIDTH / 2], 0);
    hc_json_put_number(&out, "byDepth", self->truth.depth_ahead, 0);
    hc_json_put_number(&out, "depthScale", self->truth.scale, 2);
    hc_json_close(&out, "}}}");
    return hc_text_finish(&out, error);
}

char *hc_doom_pilot_summary(const hc_doom_pilot *self, hc_error *error) {
    const hc_decision *last = hc_pilot_decision(self->pilot);
    const hc_eye_score *score = hc_eye_total_score(self->eye);
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    hc_json_put_number(&out, "shots", self->shots, 0);
    hc_json_put_hash(&out, "hash", self->hash);
    hc_json_put_number(&out, "decisions", last->number, 0);
    hc_json_put_number(&out, "stuckEvents", last->odometer.stuck_events, 0);
    hc_json_put_number(&out, "pace", last->odometer.pace, 3);
    hc_json_put_number(&out, "turnRate", last->odometer.turn_rate, 3);
    hc_json_open(&out, "eye", "{");
    hc_json_put_number(&out, "looks", score->looks, 0);
    hc_json_put_number(&out, "agreement", hc_eye_agreement(score), 3);
    hc_json_put_number(&out, "doorsFound", hc_eye_found(score, HC_EYE_DOOR), 3);
    hc_json_put_number(&out, "enemiesFound", hc_eye_found(score, HC_EYE_ENEMY), 3);
    hc_json_put_number(&out, "rangeError", hc_eye_range_error(score), 3);
    hc_json_put_number(&out, "depthScale", self->truth.scale, 2);
    hc_json_close(&out, "}");
    hc_pilot_json_put_vocabulary(&out, "vocabulary", &HC_DOOM_GAME);
    hc_json_close(&out, "}");
    return hc_text_finish(&out, error);
}

void hc_doom_pilot_eye(const hc_doom_pilot *self, hc_color pixels[HC_EYE_WIDTH * HC_EYE_HEIGHT]) {
    for (int i = 0; i < HC_EYE_WIDTH * HC_EYE_HEIGHT; i++)
        pixels[i] = hc_eye_color(hc_eye_latest(self->eye)->picture[i / HC_EYE_WIDTH][i % HC_EYE_WIDTH]);
}
