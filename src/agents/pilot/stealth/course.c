/* Fills in the table of costs from the last moment back, and then reads the best course forward. */
#include "agents/pilot/stealth/course.h"

static const float DISCOUNT = 0.93f;   /* of a risk, each moment: there will be news before then */
static const float DELAY_COST = 0.03f; /* each moment, for each cell still to go, so that sooner is better */
static const float UNKNOWN_ROOM = 0.15f; /* the chance that it holds a guard */
static const float HEARD = 0.2f;         /* the risk that a noise brings, as a share of being seen */
static const float CHANGE_COST = 0.3f, MOVE_COST = 0.01f, HESITATION = 0.02f; /* cells */
static const float AT_MIDDLE = 0.2f;                                          /* cells */
static const float RUN_COST = 0.9f;                                           /* cells */
static const float MUST_RUN = 0.3f; /* the risk of having no way out but to run */
/* Moments, by gait: straight, and diagonally. */
static const int MOVE_TIME[HC_GAITS][2] = {{2, 3}, {3, 5}, {1, 2}};

enum { DOOR_TIME = 2, WAITS = HC_WAYS };

typedef struct move {
    float cost;
    int way, to;
    hc_gait gait;
    int moments;
} move;

static int layer_of(int moment) { return hc_mini(moment / 2, HC_WEIGHED_LAYERS - 1); }

static float door_cost(const hc_course_query *q, int to, int moment) {
    const hc_region_node *door = &q->forecast->near.nodes[to];
    bool is_astray = !door->is_low && q->to_go[to] > q->to_go[door->parent];
    return q->caution * HEARD *
           (q->forecast->risks[to].heard.each[layer_of(moment)] + (is_astray ? UNKNOWN_ROOM : 0));
}

static float trapped_risk(const hc_cell_risk *risk, int layer) {
    return hc_lerp(hc_share_of(~risk->safe_running.each[layer]), hc_share_of(~risk->safe.each[layer]),
                   MUST_RUN);
}

static float run_cost(const hc_course_query *q, int cell) {
    return (q->hurries ? 0 : RUN_COST) + q->caution * q->context->policy->run_heard *
                                             (q->forecast->risks[cell].hearers + q->unknown_hearers);
}

static inline void try_move(const hc_course_table *t, int from, int moment, move m, move *best) {
    int then = moment + m.moments;
    m.cost += (float)m.moments * (t->tolls[moment][from][m.gait] + t->tolls[then][m.to][m.gait]) +
              t->costs[then][m.to];
    if (m.cost < best->cost) *best = m;
}

static inline move best_move(const hc_course_table *t, const hc_course_query *q, int from, int moment) {
    const hc_region_node *nodes = q->forecast->near.nodes;
    move best = {2 * t->tolls[moment][from][HC_GAIT_CREEP] + t->costs[moment + 1][from], WAITS, from,
                 HC_GAIT_CREEP, 1};
    float running = run_cost(q, from);
    for (int way = 0; way < HC_WAYS; way++) {
        int to = nodes[from].next[way], diagonal = way >= HC_HEADINGS;
        if (to == HC_NO_NODE) continue;
        int delay = nodes[to].is_shut ? DOOR_TIME : 0;
        float extra = MOVE_COST + (delay ? door_cost(q, to, moment) : 0);
        try_move(t, from, moment,
                 (move){extra, way, to, HC_GAIT_CREEP, MOVE_TIME[HC_GAIT_CREEP][diagonal] + delay}, &best);
        if (nodes[to].is_low || nodes[from].is_low) continue;
        try_move(t, from, moment,
                 (move){extra, way, to, HC_GAIT_WALK, MOVE_TIME[HC_GAIT_WALK][diagonal] + delay}, &best);
        try_move(t, from, moment,
                 (move){extra + running, way, to, HC_GAIT_RUN, MOVE_TIME[HC_GAIT_RUN][diagonal] + delay},
                 &best);
    }
    return best;
}

/* A move that runs past the end is charged for the time that it overruns by, as if it were still to go. */
static void fill(hc_course_table *t, const hc_course_query *q) {
    const hc_forecast *f = q->forecast;
    float weight = q->caution / 4;
    for (int moment = 0; moment < HC_MOMENTS + HC_OVERRUN; moment++, weight *= DISCOUNT) {
        for (int i = 0; i < f->near.count; i++) {
            const hc_cell_risk *risk = &f->risks[i];
            float matters = q->goal_is_safe && q->is_goal[i] ? 0 : 1;
            for (int gait = 0; gait < HC_GAITS; gait++)
                t->tolls[moment][i][gait] =
                    DELAY_COST / 2 * q->to_go[i] + matters * weight * risk->seen[gait].each[layer_of(moment)];
            if (moment >= HC_MOMENTS)
                t->costs[moment][i] = q->to_go[i] + (float)(moment - HC_MOMENTS) / 2 +
                                      matters * q->caution * trapped_risk(risk, moment / 2);
        }
    }
    for (int moment = HC_MOMENTS - 1; moment >= 0; moment--)
        for (int i = 0; i < f->near.count; i++)
            t->costs[moment][i] =
                f->near.nodes[i].distance > (float)moment + 1.5f ? HC_NEVER : best_move(t, q, i, moment).cost;
}

/* The pilot is seldom in the middle of its cell, so its first move takes a part of a moment. */
static move first_move(const hc_course_table *t, const hc_course_query *q) {
    const hc_stealth_context *c = q->context;
    const hc_region_node *nodes = q->forecast->near.nodes;
    move best = {INFINITY, WAITS, 0, HC_GAIT_CREEP, 0};
    for (int way = 0; way <= WAITS; way++) {
        int to = way == WAITS ? 0 : nodes[0].next[way];
        if (to == HC_NO_NODE) continue;
        float gap = hc_distance(c->facts->position, nodes[to].point) / c->nav.terrain->cell_size;
        bool diagonal = to && way >= HC_HEADINGS;
        if (diagonal) gap /= 1.4142f;
        bool opens = to && nodes[to].is_shut;
        if (to == 0) gap = hc_maxf(gap - AT_MIDDLE, 0);
        for (hc_gait gait = HC_GAIT_WALK; gait < HC_GAITS; gait++) {
            if (gait != HC_GAIT_CREEP && (nodes[to].is_low || nodes[0].is_low || gap == 0)) continue;
            float moments =
                hc_maxf(gap * (float)MOVE_TIME[gait][diagonal] + (opens ? DOOR_TIME : 0), to ? 0 : 1);
            int then = (int)moments;
            float cost = moments * (t->tolls[0][0][gait] + t->tolls[then][to][gait]) +
                         hc_lerp(t->costs[then][to], t->costs[then + 1][to], moments - (float)then) +
                         (opens ? door_cost(q, to, 0) : 0) +
                         (gait == HC_GAIT_RUN ? gap * run_cost(q, 0) : 0) +
                         (to && nodes[to].cell == q->favoured ? 0 : CHANGE_COST) + (to ? 0 : HESITATION);
            /* To wait one moment and then go is no plan: the next decision would say the same. */
            if (!to && gap == 0 && best_move(t, q, 0, 1).way != WAITS) continue;
            if (cost < best.cost) best = (move){cost, way, to, gait, hc_round(moments)};
        }
    }
    return best;
}

hc_course hc_course_plan(hc_course_table *t, const hc_course_query *q) {
    const hc_forecast *f = q->forecast;
    const hc_region_node *nodes = f->near.nodes;
    hc_forecast_find_ways_out(q->forecast, HC_MOMENTS / 2);
    fill(t, q);
    move step = first_move(t, q);
    hc_course course = {1, {nodes[0].cell}, .gait = step.gait, .arrives = !step.to && q->is_goal[0]};
    float free_walk = hc_minf(q->to_go[0], HC_MOMENTS / 2);
    course.excess =
        step.cost - (q->to_go[0] - free_walk) - DELAY_COST * 2 * free_walk * (q->to_go[0] - free_walk / 2);
    int rest = 0, last = 0;
    bool goes_on = true;
    for (int moment = 0; moment < HC_MOMENTS;
         moment += step.moments, step = best_move(t, q, step.to, hc_mini(moment, HC_MOMENTS - 1))) {
        course.risk +=
            (float)step.moments / 2 * f->risks[step.to].seen[step.gait].each[layer_of(moment + step.moments)];
        goes_on &= step.way != WAITS;
        last = step.to;
        if (!goes_on) continue;
        rest = step.to;
        if (course.count == HC_COURSE_CELLS) continue;
        course.cells[course.count++] = nodes[rest].cell;
        course.opens_door |= nodes[rest].is_shut;
        course.arrives |= q->is_goal[rest];
    }
    course.risk += trapped_risk(&f->risks[last], HC_MOMENTS / 2);
    course.rest = nodes[rest].point;
    course.gain = q->to_go[0] - q->to_go[rest];
    return course;
}
