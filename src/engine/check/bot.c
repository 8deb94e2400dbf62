/* Path following for the check: steering, doors, jumps and string pulling. */
#include "engine/check/bot.h"

/* Cells. */
static const float PASSED = 0.2f, ARRIVED = 0.02f, PROGRESS = 0.005f;
static const float DOOR_LOOKAHEAD = 2.2f, JUMP_LOOKAHEAD = 0.6f, SHORTCUT_STEP = 0.1f;
static const float RUN_UP = 0.6f;
static const float BRAKING = 8; /* speed for each cell left to go, which the body's acceleration can follow */
static const float AT_REST = 0.05f;                      /* cells a second */
enum { PATIENCE = HC_TICK_RATE, LONGEST_SHORTCUT = 48 }; /* ticks; points */
enum { TICK_EFFORT = 30, AIMS = 24, ANY_ITEM = -1 };

static const hc_player *player_of(const hc_check_bot *bot) { return &bot->world->players[0]; }

static int things_in(const hc_world *world) {
    return world->item_count + world->survivor_count + world->grid.mover_count;
}

bool hc_check_bot_can_act(const hc_check_bot *bot) {
    return hc_is_in_play(bot->world, player_of(bot)) && bot->effort < bot->most_effort;
}

bool hc_check_bot_is_outdated(const hc_check_bot *bot) {
    return bot->cautions && bot->world->triggers.state->progress != bot->planned_at;
}

static void note_firings(hc_check_bot *bot) {
    const hc_world *world = bot->world;
    int count = 0;
    for (int i = 0; i < world->event_count && count < HC_BLAMED_TRIGGERS; i++)
        if (world->events[i].type == HC_EVENT_TRIGGERED)
            bot->last_fired[count++] = (uint16_t)world->events[i].amount;
    if (count) bot->last_fired_count = count;
    bot->effort += TICK_EFFORT * (int64_t)world->event_count;
}

static bool step(hc_check_bot *bot, hc_command command) {
    if (!hc_check_bot_can_act(bot)) return false;
    hc_world *world = bot->world;
    uint64_t flow_field = world->survivor_flow_fields[0].made_for;
    if (world->state->tick < (uint32_t)bot->log_capacity) bot->log[world->state->tick] = command;
    hc_world_step(world, &command);
    if (bot->cautions) note_firings(bot);
    bot->effort += TICK_EFFORT + things_in(world) / 4 + world->survivor_count;
    if (flow_field != world->survivor_flow_fields[0].made_for)
        bot->effort += 3 * (int64_t)world->grid.width * world->grid.height;
    /* A trigger's ending waits for its last words. */
    for (; hc_is_ending(world) && hc_check_bot_can_act(bot); hc_world_step(world, &(hc_command){0}))
        if (world->state->tick < (uint32_t)bot->log_capacity) bot->log[world->state->tick] = (hc_command){0};
    return hc_check_bot_can_act(bot);
}

bool hc_check_bot_wait(hc_check_bot *bot) { return step(bot, (hc_command){0}); }

static void come_to_rest(hc_check_bot *bot) {
    const hc_player *player = player_of(bot);
    while ((player->airborne || hc_length(player->velocity) > AT_REST) && hc_check_bot_wait(bot)) continue;
}

static int16_t turn_to(const hc_check_bot *bot, float angle) {
    return (int16_t)hc_round(hc_turn_between(player_of(bot)->angle, angle) * HC_TURN_PER_DEGREE);
}

static bool is_same_use(hc_use use, hc_use wanted) {
    if (use.prompt != wanted.prompt || use.cell != wanted.cell) return false;
    if (use.prompt == HC_PROMPT_PUSH) return use.heading == wanted.heading;
    return use.cell || wanted.index == ANY_ITEM || use.index == wanted.index;
}

/* Tries ever further to either side. */
static bool find_aim(hc_check_bot *bot, const hc_world *world, hc_vec2 target, hc_use wanted, int aims,
                     float *angle) {
    hc_player player = world->players[0];
    float direct = hc_angle_of(hc_sub(target, player.position));
    for (int i = 0; i < aims; i++) {
        int notches = i % 2 ? (i + 1) / 2 : -i / 2;
        *angle = player.angle = hc_wrap_degrees(direct + 180.0f / AIMS * (float)notches);
        bot->effort += TICK_EFFORT / 3 + world->item_count / 4;
        if (is_same_use(hc_use_ahead(world, &player), wanted)) return true;
    }
    return false;
}

bool hc_check_bot_could_use(hc_check_bot *bot, hc_waypoint from, hc_vec2 target, hc_use wanted) {
    hc_world imagined = *bot->world;
    hc_player player = *player_of(bot);
    hc_player_stand(&imagined, &player, from.position, from.ground);
    imagined.players = &player;
    hc_place place = hc_place_of(from.position);
    /* Whoever stands in a doorway has opened the door. */
    if (hc_cell_at(&imagined.grid, place.x, place.y)->shape == HC_SHAPE_DOOR)
        imagined.grid.motions = imagined.motions = hc_pathfinder_motions(bot->finder);
    float angle;
    return find_aim(bot, &imagined, target, wanted, AIMS, &angle);
}

/* The eye trails the feet, so what cannot be seen at once may be a moment later. */
bool hc_check_bot_use(hc_check_bot *bot, hc_vec2 target, hc_use wanted) {
    float angle;
    for (int tick = 0; tick < PATIENCE / 3; tick++) {
        if (!(player_of(bot)->buttons & HC_BUTTON_USE) &&
            find_aim(bot, bot->world, target, wanted, AIMS, &angle)) {
            step(bot, (hc_command){.turn = turn_to(bot, angle), .buttons = HC_BUTTON_USE});
            return true;
        }
        if (!hc_check_bot_wait(bot)) break;
    }
    return false;
}

void hc_check_bot_drop_core(hc_check_bot *bot, hc_vec2 toward) {
    step(bot, (hc_command){.turn = turn_to(bot, hc_angle_of(hc_sub(toward, player_of(bot)->position))),
                           .handling = HC_HANDLE_DROP,
                           .gear = HC_GEAR_CORE});
}

/* The point of a path that is being made for. */
typedef struct path_leg {
    hc_path path;
    int index;
    bool stops;
} path_leg;

/* Gives the points of a path from the leg's on, while they are near the player. */
static bool point_ahead(const hc_check_bot *bot, path_leg l, int n, float range, hc_waypoint *point) {
    if (l.index + n >= l.path.length) return false;
    *point = hc_path_at(bot->finder, l.path, l.index + n);
    return hc_distance(point->position, player_of(bot)->position) <= range;
}

static bool aim_at_door(hc_check_bot *bot, path_leg l, bool is_blocked, float *angle) {
    const hc_world *world = bot->world;
    hc_waypoint point;
    for (int n = 0; world->grid.mover_count && point_ahead(bot, l, n, DOOR_LOOKAHEAD, &point); n++) {
        for (int corner = 0; corner < (n ? 1 : 4); corner++) {
            hc_vec2 side = n ? (hc_vec2){0} : (hc_vec2){corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
            hc_place place = hc_place_of(hc_along(point.position, side, HC_BODY_RADIUS));
            const hc_cell *cell = hc_cell_at(&world->grid, place.x, place.y);
            if (cell->shape == HC_SHAPE_DOOR &&
                hc_mover_use_of(world, place.x, place.y, 0).prompt == HC_PROMPT_OPEN)
                return find_aim(bot, world, hc_place_center(place), (hc_use){HC_PROMPT_OPEN, .cell = cell},
                                is_blocked ? 2 * AIMS : 1, angle);
        }
    }
    return false;
}

static bool is_above(const hc_player *player, hc_waypoint point) {
    return point.ground > player->z + HC_STEP_HEIGHT;
}

/* Nobody jumps in a vent, so for cover beyond one the jump is made at its mouth. */
static bool should_jump(const hc_check_bot *bot, path_leg l) {
    const hc_player *player = player_of(bot);
    hc_waypoint point = hc_path_at(bot->finder, l.path, l.index);
    if (point.by_leap)
        return hc_is_in_vent(bot->world, hc_along(player->position, player->velocity, HC_TICK));
    for (int n = 0; point_ahead(bot, l, n, JUMP_LOOKAHEAD, &point) && !point.by_leap; n++) {
        if (is_above(player, point)) return true;
        if (l.stops) break;
    }
    return false;
}

static hc_command steer(hc_check_bot *bot, path_leg l, hc_vec2 target, bool is_blocked) {
    const hc_player *player = player_of(bot);
    const hc_rules *rules = bot->world->rules;
    hc_vec2 offset = hc_sub(target, player->position);
    hc_command command = {.buttons = HC_BUTTON_RUN};
    float angle, top_speed = player->crouched ? rules->crouch_speed : rules->run_speed;
    if (!(player->buttons & HC_BUTTON_USE) && aim_at_door(bot, l, is_blocked, &angle))
        command.buttons |= HC_BUTTON_USE;
    else angle = hc_angle_of(offset);
    if (!player->airborne && !(player->buttons & HC_BUTTON_JUMP) && should_jump(bot, l))
        command.buttons |= HC_BUTTON_JUMP;
    bool brakes = l.stops && !hc_path_at(bot->finder, l.path, l.index).by_leap;
    float pace = brakes ? hc_minf(BRAKING * hc_length(offset) / top_speed, 1) : 1;
    hc_vec2 stick = hc_scale(hc_unit(offset), pace * HC_FULL_STICK), ahead = hc_direction(angle);
    command.turn = turn_to(bot, angle);
    command.forward = (int8_t)hc_round(hc_dot(stick, ahead));
    command.strafe = (int8_t)hc_round(hc_dot(stick, hc_right_of(ahead)));
    return command;
}

static bool has_reached(const hc_check_bot *bot, path_leg l, hc_waypoint point) {
    const hc_player *player = player_of(bot);
    float distance = hc_distance(player->position, point.position);
    if (is_above(player, point) && !(player->airborne && distance < PASSED / 2)) return false;
    if (point.by_leap) return distance < 2 * PASSED;
    if (l.stops) return distance < ARRIVED;
    hc_vec2 next = hc_path_at(bot->finder, l.path, l.index + 1).position;
    return distance < PASSED ||
           (distance < 2 * PASSED && hc_distance(player->position, next) < hc_distance(point.position, next));
}

/* Makes for the leg's point, or for another that stands in for it. */
static bool walk_to(hc_check_bot *bot, path_leg l, hc_waypoint point) {
    float nearest = INFINITY;
    for (int stalled = 0; !has_reached(bot, l, point); stalled++) {
        float distance = hc_distance(player_of(bot)->position, point.position);
        if (distance < nearest - PROGRESS) {
            nearest = distance;
            stalled = 0;
        }
        if (stalled > PATIENCE || !step(bot, steer(bot, l, point.position, stalled % 8 == 3)) ||
            hc_check_bot_is_outdated(bot))
            return false;
    }
    return true;
}

static bool walk(hc_check_bot *bot, path_leg l) {
    return walk_to(bot, l, hc_path_at(bot->finder, l.path, l.index));
}

static bool is_plain(const hc_check_bot *bot, hc_vec2 position) {
    hc_place place = hc_place_of(position);
    const hc_cell *cell = hc_cell_at(&bot->world->grid, place.x, place.y);
    return cell->shape != HC_SHAPE_DOOR && !(cell->flags & HC_CELL_VENT) &&
           !hc_pathfinder_avoids(bot->finder, position) &&
           hc_pathfinder_ground(bot->finder, position) == player_of(bot)->z;
}

static bool is_straight_run(hc_check_bot *bot, hc_vec2 to) {
    hc_vec2 from = player_of(bot)->position, offset = hc_sub(to, from);
    int samples = hc_ceil(hc_length(offset) / SHORTCUT_STEP);
    bot->effort += 4 * (int64_t)samples;
    for (int i = 1; i <= samples; i++)
        if (!is_plain(bot, hc_along(from, offset, (float)i / (float)samples))) return false;
    return true;
}

/* String pulling: a path runs in eight directions, which against a countdown loses too much. It leaves the
 * last few points before whatever is in the way, to open or jump it in good time. */
static int shortcut(hc_check_bot *bot, path_leg l) {
    enum { MARGIN = 6 };
    int last = l.index;
    while (last + 1 < hc_mini(l.path.length, l.index + LONGEST_SHORTCUT) &&
           is_straight_run(bot, hc_path_at(bot->finder, l.path, last + 1).position))
        last++;
    return hc_maxi(last - MARGIN, l.index);
}

/* A core cannot be jumped with, but it can be put down at the foot of cover and taken from the top. */
static bool lift_core(hc_check_bot *bot, path_leg l) {
    hc_waypoint top = hc_path_at(bot->finder, l.path, l.index);
    hc_vec2 foot = player_of(bot)->position;
    come_to_rest(bot);
    hc_check_bot_drop_core(bot, top.position);
    l.stops = true;
    if (!walk(bot, l)) return false;
    come_to_rest(bot);
    return hc_check_bot_use(bot, foot, (hc_use){HC_PROMPT_TAKE, .index = ANY_ITEM});
}

static void open_door_at(hc_check_bot *bot, hc_vec2 point) {
    hc_place place = hc_place_of(point);
    hc_use use = hc_mover_use_of(bot->world, place.x, place.y, 0);
    if (use.prompt != HC_PROMPT_OPEN || !hc_check_bot_use(bot, hc_place_center(place), use)) return;
    while (bot->world->movers[use.cell->mover].direction > 0 && hc_check_bot_wait(bot)) continue;
}

/* With any grille open, and from as far back as there is room. */
static bool leap(hc_check_bot *bot, path_leg l) {
    path_leg back = {l.path, l.index - 1, .stops = true};
    hc_waypoint start = hc_path_at(bot->finder, l.path, back.index);
    hc_vec2 landing = hc_path_at(bot->finder, l.path, l.index).position,
            way = hc_unit(hc_sub(landing, start.position));
    open_door_at(bot, hc_along(start.position, way, 0.5f));
    for (int i = 0; i < hc_round(RUN_UP / SHORTCUT_STEP); i++) {
        hc_vec2 behind = hc_along(start.position, way, -SHORTCUT_STEP);
        if (hc_pathfinder_ground(bot->finder, behind) != start.ground || hc_is_in_vent(bot->world, behind))
            break;
        start.position = behind;
    }
    walk_to(bot, back, start);
    come_to_rest(bot);
    return walk(bot, l);
}

typedef bool manoeuvre(hc_check_bot *bot, path_leg l);

static manoeuvre *manoeuvre_for(const hc_check_bot *bot, hc_path path, int index) {
    if (index == 0 || index == path.length) return walk;
    hc_waypoint from = hc_path_at(bot->finder, path, index - 1), to = hc_path_at(bot->finder, path, index);
    if (to.by_leap) return leap;
    return hc_is_laden(player_of(bot)) && to.ground > from.ground + HC_STEP_HEIGHT ? lift_core : walk;
}

bool hc_check_bot_follow(hc_check_bot *bot, hc_path path) {
    for (path_leg l = {.path = path}; l.index < path.length; l.index++) {
        if (bot->world->state->countdown && !bot->careful) l.index = shortcut(bot, l);
        l.stops = bot->careful || l.index == path.length - 1 || manoeuvre_for(bot, path, l.index + 1) != walk;
        if (manoeuvre_for(bot, path, l.index)(bot, l)) continue;
        if (!hc_check_bot_is_outdated(bot))
            hc_pathfinder_ban_step(bot->finder, hc_path_at(bot->finder, path, l.index));
        come_to_rest(bot);
        return false;
    }
    come_to_rest(bot);
    return !hc_check_bot_is_outdated(bot);
}
