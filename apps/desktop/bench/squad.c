/* Places twelve robots in a view, and counts how many show. */
#include "bench/squad.h"

#include "base/maths.h"

#define NEAREST 2.0f
#define SPACING (6.0f / (SQUAD_SIZE - 1)) /* in depth */
#define HALF_VIEW 0.577f                  /* tan 30 degrees */
#define HALF_BODY 0.35f
#define ANKLE 0.02f

enum { MAX_TRIES = 1000000 };

static float depth_of(int robot) { return NEAREST + SPACING * (float)robot; }

/* Even robots fill the left half of the view from its edge inward, and odd ones the right, each with
 * a share that matches how wide it looks. */
static float offset_of(int robot) {
    float before = 0, whole = 0;
    for (int other = robot % 2; other < SQUAD_SIZE; other += 2) {
        float share = 1 / depth_of(other);
        whole += share;
        if (other <= robot) before += other == robot ? share / 2 : share;
    }
    return (robot % 2 ? HALF_VIEW : -HALF_VIEW) * (1 - before / whole) * depth_of(robot);
}

static hc_sprite robot_before(bench_pose viewer, int robot) {
    static const uint8_t LOOKS[] = {HC_LOOK_SENTRY, HC_LOOK_SCOUT, HC_LOOK_HEAVY, HC_LOOK_HOUND};
    hc_vec2 ahead = hc_along(viewer.position, viewer.forward, depth_of(robot));
    return (hc_sprite){
        .position = hc_along(ahead, hc_right_of(viewer.forward), offset_of(robot)),
        .facing = hc_wrap_degrees(viewer.angle + 180 + 135 * (float)robot),
        .signal = HC_RGB(0xFF4030),
        .id = (uint16_t)robot,
        .look = LOOKS[robot % HC_COUNT(LOOKS)],
        .pose = HC_POSE_STALK,
        .frame = (uint8_t)(robot % HC_POSE_FRAMES),
        .label = HC_LABEL_ENEMY,
    };
}

static bool is_in_the_open(const hc_grid *grid, bench_pose viewer, hc_vec2 position) {
    for (int side = -1; side <= 1; side++) {
        hc_vec2 edge = hc_along(position, hc_right_of(viewer.forward), HALF_BODY * (float)side);
        if (!hc_grid_sees(grid, viewer.position, camera_at(viewer).z, edge, ANKLE)) return false;
    }
    return true;
}

static bool line_up(const hc_grid *grid, bench_pose viewer, squad *group) {
    group->viewer = viewer;
    for (int robot = SQUAD_SIZE - 1; robot >= 0; robot--) { /* the farthest is the likeliest to be hidden */
        group->robots[robot] = robot_before(viewer, robot);
        if (!is_in_the_open(grid, viewer, group->robots[robot].position)) return false;
    }
    return true;
}

int squad_place(bench_scene *setup, squad *squads, int wanted) {
    int found = 0;
    for (int tries = 0; found < wanted && tries < MAX_TRIES; tries++)
        found += line_up(setup->grid, bench_scene_random_pose(setup), &squads[found]);
    return found;
}

/* No two robots are at one depth, so a pixel's depth tells which it is. */
squad_coverage squad_measure(const hc_frame *frame, int pixel_count) {
    squad_coverage sighting = {0};
    bool seen[SQUAD_SIZE] = {false};
    for (int i = 0; i < pixel_count; i++) {
        if (frame->labels[i] != HC_LABEL_ENEMY) continue;
        int robot = hc_clampi(hc_round((frame->depth[i] - NEAREST) / SPACING), 0, SQUAD_SIZE - 1);
        sighting.robots += !seen[robot];
        sighting.pixels++;
        seen[robot] = true;
    }
    return sighting;
}
