/* Calibrates the depth buffer, and classifies each pixel. */
#include "agents/adapters/doom/ground_truth.h"

#include "agents/adapters/doom/kinds.h"

enum { WALL_LABEL = 0, FLAT_LABEL = 1, MEASURED_COLUMNS = 8, MIN_DEPTH = 20, MAX_DEPTH = 250 };
enum { WINDOW = 30 /* bins */ };

static hc_vec2 ray_of(const hc_doom_frame *frame, const hc_pilot_facts *facts, int x) {
    hc_vec2 ahead = hc_direction(facts->angle);
    return hc_along(ahead, hc_right_of(ahead), (float)(2 * x + 1) / (float)frame->width - 1);
}

static void measure_scale(hc_doom_truth *truth, const hc_doom_movers *movers, const hc_doom_frame *frame,
                          const hc_pilot_facts *facts) {
    for (int i = 0; i < MEASURED_COLUMNS; i++) {
        int x = (2 * i + 1) * frame->width / (2 * MEASURED_COLUMNS),
            at = frame->height / 2 * frame->width + x;
        if (frame->labels[at] != WALL_LABEL || frame->depth[at] < MIN_DEPTH || frame->depth[at] > MAX_DEPTH)
            continue;
        float range = hc_doom_trace(movers->map, movers->now, facts->position, ray_of(frame, facts, x),
                                    facts->z + HC_DOOM_GAME.walker.eye, 0);
        truth->scales[(int)hc_minf(100 * range / ((float)frame->depth[at] + 0.5f) + 0.5f,
                                   HC_SCALE_BINS - 1)]++;
    }
    /* Takes the histogram's mode, since gratings and glass stop the depth buffer but not the map's rays. */
    uint32_t count = 0, most = 0;
    double sum = 0;
    for (int bin = 0; bin < HC_SCALE_BINS - 1; bin++) {
        uint32_t leaving = bin < WINDOW ? 0 : truth->scales[bin - WINDOW];
        count += truth->scales[bin] - leaving;
        sum += (double)truth->scales[bin] * bin - (double)leaving * (bin - WINDOW);
        if (count > most) truth->scale = (float)(sum / (most = count) / 100);
    }
}

static float range_of_door(const hc_doom_movers *movers, hc_vec2 origin, hc_vec2 direction) {
    float nearest = INFINITY;
    for (const hc_doom_trigger *each = movers->triggers; each < movers->triggers + movers->trigger_count;
         each++)
        if (each->special.activation == HC_ACTIVATION_MANUAL)
            nearest = hc_minf(nearest, hc_doom_line_intersect(each->line, origin, direction));
    return nearest;
}

static hc_eye_class class_of(const hc_doom_frame *frame, int label, int y) {
    if (label == WALL_LABEL) return HC_EYE_WALL;
    if (label == FLAT_LABEL) return 2 * y < frame->height ? HC_EYE_CEILING : HC_EYE_FLOOR;
    hc_doom_role role = hc_doom_kind_at(frame->label_kinds[label])->role;
    return role == HC_DOOM_MONSTER ? HC_EYE_ENEMY : role == HC_DOOM_PICKUP ? HC_EYE_PICKUP : HC_EYE_OTHER;
}

const hc_eye_frame *hc_doom_truth_update(hc_doom_truth *truth, const hc_doom_movers *movers,
                                         const hc_doom_frame *frame, const hc_pilot_facts *facts) {
    measure_scale(truth, movers, frame, facts);
    for (int x = 0; x < frame->width; x++) {
        float door = range_of_door(movers, facts->position, ray_of(frame, facts, x));
        for (int y = 0, at = x; y < frame->height; y++, at += frame->width) {
            float depth = frame->depth[at] > MAX_DEPTH ? 0 : ((float)frame->depth[at] + 0.5f) * truth->scale;
            hc_eye_class kind = class_of(frame, frame->labels[at], y);
            truth->depth[at] = depth;
            truth->classes[at] =
                (uint8_t)(kind == HC_EYE_WALL && fabsf(depth - door) < 1.5f * truth->scale ? HC_EYE_DOOR
                                                                                           : kind);
        }
    }
    truth->depth_ahead = truth->depth[frame->height / 2 * frame->width + frame->width / 2];
    truth->frame = (hc_eye_frame){frame->width,   frame->height, frame->color,
                                  truth->classes, truth->depth,  .fov = HC_DOOM_GAME.field_of_view};
    return &truth->frame;
}
