/* Survivors lie low until they see a player, wave, and duck when there is shooting. A touch rescues one,
 * or in an escort makes it follow to an exit. Guards ignore them, but a stray bolt does not. */
#include "engine/sim/sim.h"

/* Cells and seconds. */
static const float SIGHT = 8, FOLLOW_GAP = 1.1f, GAP_EACH = 0.45f, SAFE_RANGE = 1;
static const float SLOWEST = 1.5f, FASTEST = 4.4f, TURN_RATE = 420, STRIDE_PER_CELL = 220 /* degrees */;
static const float STANDING = 0.62f, DUCKED = 0.3f;
enum { LOOK_TICKS = 12, FRIGHT_TICKS = 2 * HC_TICK_RATE };

static bool is_aboard(const hc_survivor *survivor) { return survivor->state <= HC_SURVIVOR_FOLLOWING; }

int hc_survivors_following(const hc_world *world) {
    int count = 0;
    for (int i = 0; i < world->survivor_count; i++)
        count += world->survivors[i].state == HC_SURVIVOR_FOLLOWING;
    return count;
}

bool hc_is_escorting(const hc_world *world, const hc_player *player) {
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++)
        if (each->state == HC_SURVIVOR_FOLLOWING && &world->players[each->escort] == player) return true;
    return false;
}

bool hc_survivor_awaits(const hc_world *world, const hc_survivor *survivor, const hc_player *player) {
    const hc_player *escort = &world->players[survivor->escort];
    return survivor->state == HC_SURVIVOR_WAITING ||
           (survivor->state == HC_SURVIVOR_FOLLOWING && escort != player && escort->health <= 0);
}

void hc_survivors_startle(hc_world *world, hc_vec2 source, float range) {
    for (hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++) {
        if (!is_aboard(each) || hc_distance(each->position, source) > range) continue;
        if (each->fright == 0)
            hc_emit_on(world, HC_EVENT_SURVIVOR_SCARED, HC_NOBODY, 0, each->position,
                       hc_survivor_entity(world, each));
        each->fright = FRIGHT_TICKS;
    }
}

bool hc_survivors_struck(hc_world *world, const hc_bolt *bolt, hc_entity shooter) {
    for (hc_survivor *each = world->survivors;
         world->escort && each < world->survivors + world->survivor_count; each++) {
        if (!is_aboard(each) || hc_distance(bolt->position, each->position) > HC_BODY_RADIUS ||
            bolt->z > (each->ducked ? DUCKED : STANDING))
            continue;
        each->health -= bolt->damage;
        each->since_hurt = 0;
        hc_emit_event(world, (hc_event){each->health > 0 ? HC_EVENT_SURVIVOR_HURT : HC_EVENT_SURVIVOR_DIED,
                                        HC_NOBODY, bolt->damage, each->position, shooter,
                                        .target = hc_survivor_entity(world, each)});
        if (each->health > 0) return true;
        each->state = HC_SURVIVOR_DEAD;
        world->state->tally.survivors_lost++;
        return true;
    }
    return false;
}

static void rescue(hc_world *world, hc_survivor *survivor, int player) {
    hc_tally *tally = &world->state->tally;
    survivor->state = HC_SURVIVOR_SAFE;
    tally->rescued++;
    tally->score += world->survivor_kind->score;
    hc_emit_on(world, HC_EVENT_RESCUED, player, tally->survivors - tally->survivors_lost - tally->rescued,
               survivor->position, hc_survivor_entity(world, survivor));
}

static void turn_to(hc_survivor *survivor, hc_vec2 point) {
    float turn = hc_turn_between(survivor->facing, hc_angle_of(hc_sub(point, survivor->position)));
    survivor->facing =
        hc_wrap_degrees(survivor->facing + hc_clampf(turn, -TURN_RATE * HC_TICK, TURN_RATE * HC_TICK));
}

static void join(hc_world *world, hc_survivor *survivor, int player) {
    survivor->state = HC_SURVIVOR_FOLLOWING;
    survivor->escort = (uint8_t)player;
    hc_emit_on(world, HC_EVENT_SURVIVOR_JOINED, player, 0, survivor->position,
               hc_survivor_entity(world, survivor));
}

static void wait_for(hc_world *world, hc_survivor *survivor, int index) {
    const hc_player *player = &world->players[index];
    if ((world->state->tick + (uint32_t)(survivor - world->survivors)) % LOOK_TICKS == 0)
        survivor->sees_help =
            hc_distance(survivor->position, player->position) < SIGHT &&
            hc_grid_sees(&world->grid, survivor->position, STANDING, player->position, player->eye);
    survivor->ducked = survivor->fright || !survivor->sees_help;
    if (survivor->sees_help) turn_to(survivor, player->position);
    if (!hc_touches(player, survivor->position)) return;
    if (world->escort) join(world, survivor, index);
    else rescue(world, survivor, index);
}

/* In single file, ducking when the player does. */
static void follow(hc_world *world, hc_survivor *survivor, int rank) {
    int index = survivor->escort;
    const hc_player *player = &world->players[index];
    hc_vec2 from = survivor->position, next = player->position;
    hc_flow_step way = hc_flow_field_follow(world, &world->survivor_flow_fields[index], from);
    bool home = hc_is_on_exit(world, player->position);
    float distance = hc_distance(from, player->position),
          gap = home ? 0 : FOLLOW_GAP + GAP_EACH * (float)(rank % 4);
    survivor->steps_behind = way.steps;
    bool near = distance < gap + 1 && (float)survivor->steps_behind < 1.5f * gap + 3;
    if (hc_is_on_exit(world, from) || (home && near && distance < SAFE_RANGE)) {
        rescue(world, survivor, index);
        return;
    }
    if ((!near || distance > gap) && way.steps < INT32_MAX) {
        next = way.next;
        hc_door_open(world, hc_cell_at(&world->grid, (int)next.x, (int)next.y),
                     hc_survivor_entity(world, survivor));
        float speed = hc_clampf(SLOWEST + 2 * ((near ? distance : (float)survivor->steps_behind) - gap),
                                SLOWEST, FASTEST);
        hc_body body = {&survivor->position, .step = HC_STEP_HEIGHT, .steers = true, .crawls = true};
        survivor->position =
            hc_body_move(world, body, hc_scale(hc_unit(hc_sub(next, from)), speed * HC_TICK));
    }
    turn_to(survivor, next);
    survivor->pace = hc_distance(from, survivor->position) * HC_TICK_RATE / FASTEST;
    survivor->stride =
        hc_wrap_degrees(survivor->stride + hc_distance(from, survivor->position) * STRIDE_PER_CELL);
    survivor->ducked =
        (near && (survivor->fright || player->crouched)) || hc_is_in_vent(world, survivor->position);
}

static int nearest_player(const hc_world *world, hc_vec2 point) {
    int nearest = HC_NOBODY;
    for (int i = 0; i < world->player_count; i++) {
        if (!hc_is_in_play(world, &world->players[i])) continue;
        if (nearest == HC_NOBODY || hc_distance(point, world->players[i].position) <
                                        hc_distance(point, world->players[nearest].position))
            nearest = i;
    }
    return nearest;
}

/* A crewmate takes a survivor from its escort only on purpose, so that passing by one steals none. */
static int relief_for(const hc_world *world, const hc_survivor *survivor) {
    int relief = HC_NOBODY;
    for (int i = 0; i < world->player_count; i++) {
        const hc_player *player = &world->players[i];
        if (!hc_is_in_play(world, player) || !(player->buttons & HC_BUTTON_USE) ||
            !hc_touches(player, survivor->position))
            continue;
        if (i == survivor->escort) return HC_NOBODY;
        relief = i;
    }
    return relief;
}

void hc_survivors_step(hc_world *world) {
    int ranks[HC_MAX_PLAYERS] = {0};
    for (hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++) {
        int player = is_aboard(each) ? nearest_player(world, each->position) : HC_NOBODY;
        hc_age(&each->since_hurt);
        each->fright -= each->fright > 0;
        each->pace = 0;
        if (player == HC_NOBODY) continue;
        int relief = relief_for(world, each);
        if (hc_survivor_awaits(world, each, &world->players[player])) wait_for(world, each, player);
        else if (relief != HC_NOBODY) join(world, each, relief);
        else follow(world, each, ranks[each->escort]++);
    }
}
