/* An eye's classes, cards, scores and histograms as JSON. */
#include "replay/eye_json.h"

#include <string.h>

#include "base/color.h"

enum { MAX_COLORS = 12, MAX_CARDS = 4, PIXELS = HC_EYE_WIDTH * HC_EYE_HEIGHT };

/* Row by row, as runs: a byte of class * 32 + length - 1, or with class 7 as many pixels as the row above. */
static void put_classes(hc_text *out, const uint8_t *classes) {
    enum { LONGEST = 32, AS_ABOVE = 7 };
    char runs[PIXELS];
    size_t count = 0;
    for (int at = 0; at < PIXELS;) {
        int most = hc_mini(LONGEST, PIXELS - at), alike = 1, copied = 0;
        const uint8_t *here = classes + at;
        if (at >= HC_EYE_WIDTH && most == LONGEST && memcmp(here, here - HC_EYE_WIDTH, LONGEST) == 0)
            copied = LONGEST;
        while (at >= HC_EYE_WIDTH && copied < most && here[copied] == here[copied - HC_EYE_WIDTH]) copied++;
        while (!copied && alike < most && here[alike] == *here) alike++;
        runs[count++] = (char)(copied ? AS_ABOVE * LONGEST + copied - 1 : *here * LONGEST + alike - 1);
        at += copied ? copied : alike;
    }
    hc_json_put_base64(out, "classes", (hc_span){runs, count});
}

static void put_card(hc_text *out, const hc_eye_card *card) {
    hc_json_open(out, NULL, "[");
    hc_json_put_text(out, NULL, hc_eye_class_name(card->kind));
    hc_json_put_number(out, NULL, card->bearing, 0);
    hc_json_put_number(out, NULL, card->distance, 1);
    hc_json_put_number(out, NULL, card->seconds, 1);
    int box[] = {card->first_column, card->top_row, card->last_column, card->bottom_row};
    for (int i = 0; i < HC_COUNT(box); i++) hc_json_put_number(out, NULL, box[i], 0);
    hc_json_close(out, "]");
}

/* This frame's, and then that of all so far. */
static void put_scores(hc_text *out, const char *key, const hc_eye *eye,
                       float (*measure)(const hc_eye_score *)) {
    hc_json_open(out, key, "[");
    hc_json_put_number(out, NULL, measure(hc_eye_latest_score(eye)), 3);
    hc_json_put_number(out, NULL, measure(hc_eye_total_score(eye)), 3);
    hc_json_close(out, "]");
}

static float error_where_an_edge_shows(const hc_eye_score *score) {
    uint32_t ranged = score->ranged - score->filling;
    return ranged ? (float)((score->range_errors - score->filling_errors) / ranged) : NAN;
}

void hc_eye_json_put_view(hc_text *out, const hc_eye *eye) {
    const hc_eye_view *view = hc_eye_latest(eye);
    hc_json_open(out, "eye", "{");
    put_classes(out, (const uint8_t *)view->classes);
    hc_json_open(out, "cards", "[");
    for (int i = 0; i < hc_mini(view->card_count, MAX_CARDS); i++) put_card(out, &view->cards[i]);
    hc_json_close(out, "]");
    put_scores(out, "agreement", eye, hc_eye_agreement);
    put_scores(out, "rangeError", eye, hc_eye_range_error);
    put_scores(out, "edgeRangeError", eye, error_where_an_edge_shows);
    hc_json_put_number(out, "k", hc_eye_k(eye, HC_EYE_WALL), 1);
    hc_json_close(out, "}");
}

static void put_histogram(hc_text *out, const char *key, const uint32_t *counts) {
    int commonest[MAX_COLORS + 1], kept = 0;
    double total = 0;
    for (int color = 0; color < HC_EYE_COLORS; color++) {
        if (!counts[color]) continue;
        total += counts[color];
        int at = kept;
        for (; at > 0 && counts[commonest[at - 1]] < counts[color]; at--) commonest[at] = commonest[at - 1];
        commonest[at] = color;
        kept = hc_mini(kept + 1, MAX_COLORS);
    }
    hc_json_open(out, key, "[");
    for (int i = 0; i < kept; i++) {
        hc_color color = hc_eye_color(commonest[i]);
        hc_json_put_number(out, NULL, hc_red(color) << 16 | hc_green(color) << 8 | hc_blue(color), 0);
        hc_json_put_number(out, NULL, 1000 * (counts[commonest[i]] / total), 0);
    }
    hc_json_close(out, "]");
}

void hc_eye_json_put_histograms(hc_text *out, const hc_eye *eye) {
    hc_json_open(out, "histograms", "{");
    for (hc_eye_class kind = 0; kind < HC_EYE_CLASS_COUNT; kind++)
        put_histogram(out, hc_eye_class_name(kind), hc_eye_histogram(eye, kind));
    hc_json_close(out, "}");
}
