#include "agents/adapters/doom/teacher.h"

#include "agents/adapters/doom/kinds.h"

enum { WALL_LABEL = 0, FLAT_LABEL = 1, MEASURED_COLUMNS = 8, FEWEST_STEPS = 20, MOST_STEPS = 250 };
enum { WINDOW = 30 /* bins */ };

static hc_vec2 ray_of(const hc_doom_frame *frame, const hc_pilot_facts *facts, int x) {
    hc_vec2 ahead = hc_direction(facts->angle);
    return hc_along(ahead, hc_right_of(ahead), (float)(2 * x + 1) / (float)frame->width - 1);
}

static void measure_scale(hc_teacher *teacher, const hc_movers *movers, const hc_doom_frame *frame,
                          const hc_pilot_facts *facts) {
    for (int i = 0; i < MEASURED_COLUMNS; i++) {
        int x = (2 * i + 1) * frame->width / (2 * MEASURED_COLUMNS),
            at = frame->height / 2 * frame->width + x;
        if (frame->labels[at] != WALL_LABEL || frame->depth[at] < FEWEST_STEPS ||
            frame->depth[at] > MOST_STEPS)
            continue;
        float range = hc_doom_trace(movers->map, movers->now, facts->position, ray_of(frame, facts, x),
                                    facts->z + HC_DOOM_GAME.walker.eye, 0);
        teacher->scales[(int)hc_minf(100 * range / ((float)frame->depth[at] + 0.5f) + 0.5f,
                                     HC_SCALE_BINS - 1)]++;
    }
    /* The commonest, since gratings and glass stop the depths and not the map's rays. */
    uint32_t count = 0, most = 0;
    double sum = 0;
    for (int bin = 0; bin < HC_SCALE_BINS - 1; bin++) {
        uint32_t leaving = bin < WINDOW ? 0 : teacher->scales[bin - WINDOW];
        count += teacher->scales[bin] - leaving;
        sum += (double)teacher->scales[bin] * bin - (double)leaving * (bin - WINDOW);
        if (count > most) teacher->scale = (float)(sum / (most = count) / 100);
    }
}

static float range_of_door(const hc_movers *movers, hc_vec2 origin, hc_vec2 way) {
    float nearest = INFINITY;
    for (const hc_trigger *each = movers->triggers; each < movers->triggers + movers->trigger_count; each++)
        if (each->special.cause == HC_BY_HAND)
            nearest = hc_minf(nearest, hc_line_meet(each->line, origin, way));
    return nearest;
}

static hc_eye_class class_of(const hc_doom_frame *frame, int label, int y) {
    if (label == WALL_LABEL) return HC_EYE_WALL;
    if (label == FLAT_LABEL) return 2 * y < frame->height ? HC_EYE_CEILING : HC_EYE_FLOOR;
    hc_role role = hc_doom_kind_at(frame->label_kinds[label])->role;
    return role == HC_ROLE_MONSTER ? HC_EYE_ENEMY : role == HC_ROLE_PICKUP ? HC_EYE_PICKUP : HC_EYE_OTHER;
}

const hc_eye_frame *hc_teach(hc_teacher *teacher, const hc_movers *movers, const hc_doom_frame *frame,
                             const hc_pilot_facts *facts) {
    measure_scale(teacher, movers, frame, facts);
    for (int x = 0; x < frame->width; x++) {
        float door = range_of_door(movers, facts->position, ray_of(frame, facts, x));
        for (int y = 0, at = x; y < frame->height; y++, at += frame->width) {
            float depth =
                frame->depth[at] > MOST_STEPS ? 0 : ((float)frame->depth[at] + 0.5f) * teacher->scale;
            hc_eye_class kind = class_of(frame, frame->labels[at], y);
            teacher->depth[at] = depth;
            teacher->classes[at] =
                (uint8_t)(kind == HC_EYE_WALL && fabsf(depth - door) < 1.5f * teacher->scale ? HC_EYE_DOOR
                                                                                             : kind);
        }
    }
    teacher->depth_ahead = teacher->depth[frame->height / 2 * frame->width + frame->width / 2];
    teacher->lesson = (hc_eye_frame){frame->width,     frame->height,  frame->color,
                                     teacher->classes, teacher->depth, .fov = HC_DOOM_GAME.field_of_view};
    return &teacher->lesson;
}
