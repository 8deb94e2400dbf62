/* The eye: a tiny vision system, learned online, that knows no particular game. It shrinks a frame to 64 x
 * 40 at three bits a channel, labels each column from colour histograms, and estimates its range as k /
 * height on screen.
 *
 * The teacher is the game's ground truth: a class and a depth for each pixel. A look first predicts from
 * colour alone, is then scored against the teacher, and only then learns. Distances are in the teacher's
 * units.
 *
 * The caller owns the eye, and the eye owns the views and scores that it returns. A frame is read during
 * the call only. A look allocates nothing, and the same frames give the same answers on every platform.
 *
 *     extern const uint8_t classes[320 * 200]; // the game's hc_eye_class for each pixel
 *     hc_eye *eye = hc_eye_create(&error);
 *     hc_eye_frame frame = {.width = 320, .height = 200, .color = pixels, .classes = classes, .fov = 60};
 *     const hc_eye_view *view = hc_eye_look(eye, &frame, 0);
 *     for (int i = 0; i < view->card_count; i++)
 *         printf("%s at %.0f degrees\n", hc_eye_class_name(view->cards[i].kind), view->cards[i].bearing);
 *     hc_eye_destroy(eye);
 */
#ifndef HULLCAST_EYE_H
#define HULLCAST_EYE_H

#include "base.h"

enum { HC_EYE_WIDTH = 64, HC_EYE_HEIGHT = 40, HC_EYE_COLORS = 512, HC_EYE_MAX_CARDS = 12 };

typedef enum hc_eye_class {
    HC_EYE_CEILING,
    HC_EYE_FLOOR,
    HC_EYE_WALL,
    HC_EYE_DOOR,
    HC_EYE_ENEMY,
    HC_EYE_PICKUP,
    HC_EYE_CLASS_COUNT,
    HC_EYE_OTHER = HC_EYE_CLASS_COUNT, /* scenery, corpses and shots; as a column's label, nothing */
} hc_eye_class;

/* In lower case, such as "door". */
HC_API const char *hc_eye_class_name(hc_eye_class kind);

/* A picture and its ground truth: arrays of width * height, row by row, of any size. Leave out a HUD. */
typedef struct hc_eye_frame {
    int width, height;
    const hc_color *color;
    const uint8_t *classes; /* the teacher's hc_eye_class; NULL neither scores nor teaches */
    const float *depth;     /* the teacher's, along the view's axis; NULL, or not finite, where unknown */
    float fov;              /* degrees across the frame */
    float horizon;          /* how far it lies below the middle, as a share of the height */
    bool exam;              /* score it, but learn nothing */
} hc_eye_frame;

/* A detection: a door, enemy or pickup in view, or the wall straight ahead. */
typedef struct hc_eye_card {
    hc_eye_class kind;
    int first_column, last_column, top_row, bottom_row;
    float bearing;  /* degrees from the view's axis; positive is right */
    float distance; /* in a straight line; 0 until a range has been learned */
    float seconds;  /* to reach it at the pace given; 0 without a pace or a distance */
} hc_eye_card;

/* What the eye made of the latest frame. None of it depends on that frame's teacher. */
typedef struct hc_eye_view {
    uint16_t picture[HC_EYE_HEIGHT][HC_EYE_WIDTH]; /* see hc_eye_color */
    uint8_t classes[HC_EYE_HEIGHT][HC_EYE_WIDTH];  /* hc_eye_class */
    uint8_t labels[HC_EYE_WIDTH];                  /* enemy, pickup, door or wall: the first in the column */
    float ranges[HC_EYE_WIDTH]; /* to each column's wall or door, along the view's axis; 0 is unknown */
    int card_count;
    hc_eye_card cards[HC_EYE_MAX_CARDS];  /* nearest first */
    float opening_bearing, opening_depth; /* the deepest opening; a depth of 0 is unknown */
    float depth_ahead;                    /* to the nearest wall or door in the middle of the view */
} hc_eye_view;

/* Sums over every look that had a teacher, the first included. */
typedef struct hc_eye_score {
    uint32_t looks;
    /* A confusion matrix of columns, by the teacher's label and then the eye's. */
    uint32_t columns[HC_EYE_CLASS_COUNT + 1][HC_EYE_CLASS_COUNT + 1];
    uint32_t ranged, ranged_closely; /* columns with a true range; those that the eye had within 5% */
    double range_errors;             /* the sum of |range - truth| / truth; an unknown range counts 1 */
    uint32_t filling;                /* of the ranged, those too near for the wall to show an edge */
    double filling_errors;
} hc_eye_score;

/* Shares from 0 to 1; each is 0 with nothing to count. */
HC_API float hc_eye_agreement(const hc_eye_score *score);                /* accuracy over all columns */
HC_API float hc_eye_found(const hc_eye_score *score, hc_eye_class kind); /* recall */
HC_API float hc_eye_precision(const hc_eye_score *score, hc_eye_class kind);
HC_API float hc_eye_range_error(const hc_eye_score *score); /* mean; may pass 1 */

HC_API void hc_eye_score_add(hc_eye_score *sum, const hc_eye_score *more);

typedef struct hc_eye hc_eye;

HC_API hc_eye *hc_eye_create(hc_error *error);
HC_API void hc_eye_destroy(hc_eye *eye);

/* `pace` is in units a second. A frame with no pixels is ignored. The view lasts as long as the eye, and
 * each look rewrites it. */
HC_API const hc_eye_view *hc_eye_look(hc_eye *eye, const hc_eye_frame *frame, float pace);

HC_API const hc_eye_view *hc_eye_latest(const hc_eye *eye);
HC_API const hc_eye_score *hc_eye_total_score(const hc_eye *eye);
HC_API const hc_eye_score *hc_eye_latest_score(const hc_eye *eye); /* of the latest look alone */

/* HC_EYE_COLORS counts of the pixels taught as a class. Old counts fade. NULL for HC_EYE_OTHER. */
HC_API const uint32_t *hc_eye_histogram(const hc_eye *eye, hc_eye_class kind);

/* The learned k: the range of such a thing when it is one row high. 0 until it has been taught. */
HC_API float hc_eye_k(const hc_eye *eye, hc_eye_class kind);

/* What one of the picture's colours looks like. They are red << 6 | green << 3 | blue. */
HC_API hc_color hc_eye_color(int color);

#endif
