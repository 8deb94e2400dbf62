/* The signs that float over and between guards: flat strokes in the signal colour, edged in black so that
 * they read against any wall. */
#include "base/error.h"
#include "content/hullcast/art/models.h"

/* A line through its points, as seen: x grows right and y up. One point alone is a dot. */
typedef struct stroke {
    float radius;
    int count;
    hc_vec2 points[8];
} stroke;

static const stroke MARKS[HC_MARK_COUNT][3] = {
    [HC_MARK_QUESTION] = {{2,
                           8,
                           {{-4.6f, 18},
                            {-3.4f, 20.4f},
                            {0, 21.6f},
                            {3.4f, 20.4f},
                            {4.6f, 18},
                            {3.6f, 15.4f},
                            {0, 12.6f},
                            {0, 10.4f}}},
                          {2.3f, 1, {{0, 3.8f}}}},
    [HC_MARK_ALARM] = {{2.7f, 2, {{0, 20.8f}, {0, 16}}}, {2.2f, 2, {{0, 16}, {0, 11}}}, {2.5f, 1, {{0, 4}}}},
    [HC_MARK_SIGNAL] =
        {{2.4f, 1, {{0, 4}}},
         {1.5f, 5, {{-5, 9.4f}, {-2.7f, 11}, {0, 11.5f}, {2.7f, 11}, {5, 9.4f}}},
         {1.5f,
          7,
          {{-9.4f, 14}, {-6.6f, 16.3f}, {-3.4f, 17.6f}, {0, 18}, {3.4f, 17.6f}, {6.6f, 16.3f}, {9.4f, 14}}}},
    [HC_MARK_FLEEING] = {{1.8f, 3, {{-1.5f, 4}, {-7.5f, 11}, {-1.5f, 18}}},
                         {1.8f, 3, {{7.5f, 4}, {1.5f, 11}, {7.5f, 18}}}},
    [HC_MARK_REPORTING] = {{3.2f,
                            6,
                            {{-3.4f, 11.4f}, {-2.6f, 16}, {0, 19.6f}, {2.6f, 16}, {3.4f, 11.4f}, {0, 12}}},
                           {1.5f, 2, {{-8.6f, 8.4f}, {8.6f, 8.4f}}},
                           {1.9f, 1, {{0, 3.4f}}}},
    [HC_MARK_TAPPED] = {{1.3f, 5, {{-9.6f, 11}, {-5, 16}, {0, 17.6f}, {5, 16}, {9.6f, 11}}},
                        {1.3f, 5, {{-9.6f, 11}, {-5, 6}, {0, 4.4f}, {5, 6}, {9.6f, 11}}},
                        {3, 1, {{0, 11}}}},
    [HC_MARK_SPOOFED] = {{1.8f, 6, {{-9, 8}, {-5.4f, 16}, {-1.8f, 6}, {1.8f, 18}, {5.4f, 7}, {9, 14}}}},
};

static void trace(const hc_joint *sheet, const stroke *line, float depth, float swell, hc_color color) {
    for (int i = 0; i < line->count; i++) {
        hc_vec3 point = {-line->points[i].x, line->points[i].y, depth};
        hc_solid_ball(sheet, point, line->radius + swell, color);
        if (i == 0) continue;
        hc_vec3 before = {-line->points[i - 1].x, line->points[i - 1].y, depth};
        hc_solid_tube(sheet, before, point, line->radius + swell, color);
    }
}

void hc_model_mark(hc_joint base, hc_anim_frame anim) {
    for (int i = 0; i < HC_COUNT(MARKS[0]); i++) {
        trace(&base, &MARKS[anim.frame][i], -4, 1.3f, HC_GLOW(0x080A10));
        trace(&base, &MARKS[anim.frame][i], 0, 0, HC_LAMP);
    }
}

void hc_model_pulse(hc_joint base, hc_anim_frame anim) {
    float swell = 0.3f * hc_direction(90 * (float)anim.frame).y;
    hc_solid_egg(&base, HC_XYZ(0, 5, 0), HC_XYZ(3.9f + swell, 3.9f + swell, 0.3f), HC_SIGNAL(0x909090));
    hc_solid_egg(&base, HC_XYZ(0, 5, 1), HC_XYZ(3, 3, 0.3f), HC_LAMP);
    hc_solid_egg(&base, HC_XYZ(0, 5, 2), HC_XYZ(1.3f, 1.3f, 0.3f), HC_GLOW(0xFFFFFF));
}
