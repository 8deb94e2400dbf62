#include "support_guards.h"

static plan filled(int width, int height) {
    plan p = {.width = width, .height = height};
    for (int y = 0; y < height; y++) memset(p.rows[y], '#', (size_t)width);
    return p;
}

plan maze_plan(uint64_t seed, int side) {
    hc_random random = hc_random_stream(seed, HC_STREAM_LAYOUT);
    plan p = filled(side, side);
    hc_place stack[PLAN_SIDE * PLAN_SIDE] = {{1, 1}};
    p.rows[1][1] = '.';
    for (int depth = 1; depth;) {
        int first = hc_random_int(&random, 0, HC_HEADINGS - 1), before = depth;
        for (int i = 0; i < HC_HEADINGS && depth == before; i++) {
            int heading = (first + i) % HC_HEADINGS;
            hc_place wall = hc_place_beside(stack[depth - 1], heading), next = hc_place_beside(wall, heading);
            if (next.x < 1 || next.y < 1 || next.x >= side || next.y >= side || p.rows[next.y][next.x] == '.')
                continue;
            p.rows[wall.y][wall.x] = p.rows[next.y][next.x] = '.';
            stack[depth++] = next;
        }
        if (depth == before) depth--;
    }
    return p;
}

plan rooms_plan(uint64_t seed) {
    enum { PITCH = 8, ACROSS = 4, DOWN = 3 };
    hc_random random = hc_random_stream(seed, HC_STREAM_LAYOUT);
    plan p = filled(ACROSS * PITCH + 1, DOWN * PITCH + 1);
    for (int top = 0; top < DOWN * PITCH; top += PITCH) {
        for (int left = 0; left < ACROSS * PITCH; left += PITCH) {
            for (int y = 1; y < PITCH; y++) memset(&p.rows[top + y][left + 1], '.', PITCH - 1);
            for (int i = 0; i < 3; i++) {
                int x = 2 * hc_random_int(&random, 1, 3), y = 2 * hc_random_int(&random, 1, 3);
                p.rows[top + y][left + x] = "=o#"[i];
            }
            if (hc_random_chance(&random, 0.5f)) p.rows[top + PITCH - 1][left + PITCH - 1] = '/';
            int gap_x = 2 * hc_random_int(&random, 1, 2) + 1, gap_y = 2 * hc_random_int(&random, 1, 2) + 1;
            if (top) p.rows[top][left + gap_x] = hc_random_chance(&random, 0.5f) ? 'D' : '.';
            if (left) p.rows[top + gap_y][left] = hc_random_chance(&random, 0.5f) ? 'D' : '.';
        }
    }
    return p;
}

hc_place open_place(const plan *p, hc_random *random) {
    for (int tries = 0;; tries++) {
        int x = hc_random_int(random, 1, p->width - 2), y = hc_random_int(random, 1, p->height - 2);
        bool roomy = p->rows[y][x - 1] == '.' && p->rows[y][x + 1] == '.' && p->rows[y - 1][x] == '.' &&
                     p->rows[y + 1][x] == '.';
        if (p->rows[y][x] == '.' && (roomy || tries > 50)) return hc_place_at(x, y);
    }
}

hc_level *plan_level(const plan *p, const char *header) {
    hc_text text = {0};
    hc_text_append(&text, "o: barrel\n/: se\n%s\n\n", header);
    for (int y = 0; y < p->height; y++) hc_text_append(&text, "%s\n", p->rows[y]);
    char *bytes = hc_text_finish(&text, NULL);
    hc_level *level = level_from(bytes);
    free(bytes);
    return level;
}

hc_world *world_on(const hc_level *level, uint64_t seed) {
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .seed = seed}, NULL);
    assert_non_null(world);
    return world;
}

hc_guard_report report_of(const hc_world *world, int guard) {
    hc_guard_report report;
    assert_true(hc_guard_inspect(world, guard, &report));
    return report;
}

void step_with(hc_world *world, hc_command command, int ticks) {
    for (int i = 0; i < ticks; i++) hc_world_step(world, &command);
}

int count_events(const hc_world *world, hc_event_type type) {
    int count, found = 0;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++) found += events[i].type == type;
    return found;
}

int wait_for_state(hc_world *world, int guard, hc_guard_state state, int most) {
    for (int ticks = 0; ticks <= most; ticks++) {
        if (world->guards[guard].mind.state == state) return ticks;
        step_with(world, (hc_command){0}, 1);
    }
    return -1;
}
