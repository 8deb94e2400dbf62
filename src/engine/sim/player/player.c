/* How a command moves a player. */
#include "engine/sim/noise.h"
#include "engine/sim/player/movement.h"

/* Cells and seconds. */
static const float AIR_ACCELERATION = 12;
static const float GRAVITY = 13, JUMP_SPEED = 3.5f; /* the feet rise about 0.44 */
static const float LEDGE_GRAB = 0.32f; /* in the air, a ledge this far above the feet is climbed */
static const float STANDING_EYE = 0.5f, CROUCHED_EYE = 0.27f, FALLEN_EYE = 0.1f, HIGHEST_EYE = 0.93f;
static const float EYE_SPEED = 2.2f;
static const float STRIDE_PER_WALKED_SECOND = 405; /* degrees */

void hc_player_spawn(hc_world *world, int index) {
    const hc_thing *start = &world->level->start;
    /* A crew stands in a ring within the start's cell. */
    float spread = world->player_count > 1 ? 0.28f : 0;
    hc_vec2 outward = hc_direction(start->facing + 360 * (float)index / (float)world->player_count);
    world->players[index] = (hc_player){
        .position = hc_along(hc_cell_center(start->place.x, start->place.y), outward, spread),
        .eye = STANDING_EYE,
        .angle = start->facing,
        .health = world->lone_guard       ? 0
                  : world->has_belongings ? world->belongings.health
                                          : HC_FULL_HEALTH,
        .since_shot = HC_LONG_AGO,
        .since_hit = HC_LONG_AGO,
        .since_hurt = HC_LONG_AGO,
        .since_refusal = HC_LONG_AGO,
    };
    if (world->rules->ranked) hc_ranked_equip(world, index);
    else hc_guns_equip(world, index);
}

void hc_player_show_weapon(const hc_world *world, const hc_player *player, hc_hud *hud) {
    if (world->rules->ranked) hc_ranked_show(world, player, hud);
    else hc_guns_show(world, player, hud);
}

hc_pack hc_player_pack(const hc_world *world, const hc_player *player) {
    if (world->rules->ranked) return (hc_pack){0};
    hc_inventory inventory = player->inventory;
    hc_inventory_fit_magazines(&HC_DEFAULT_KINDS, &inventory);
    return hc_inventory_pack(&inventory);
}

/* As HC_EVENT_FOOTSTEP's amount. */
typedef enum gait { CROUCHING, WALKING, RUNNING } gait;

static gait gait_of(const hc_player *player) {
    return player->crouched ? CROUCHING : player->buttons & HC_BUTTON_RUN ? RUNNING : WALKING;
}

hc_vec2 hc_player_wished_velocity(const hc_rules *rules, const hc_player *player, hc_command command) {
    const float speeds[] = {rules->crouch_speed, rules->walk_speed, rules->run_speed};
    float pace =
        (hc_is_laden(player) ? rules->laden_pace : 1) * (command.forward < 0 ? rules->backward_pace : 1);
    hc_vec2 ahead = hc_direction(player->angle);
    hc_vec2 stick = hc_along(hc_scale(ahead, command.forward), hc_right_of(ahead), command.strafe);
    return hc_scale(stick, speeds[gait_of(player)] * pace / hc_maxf(hc_length(stick), HC_FULL_STICK));
}

static void tread(hc_world *world, const hc_player *player, int loudness) {
    hc_noise_make(world, HC_NOISE_FAINT, player->position, hc_tread_loudness(world, player, loudness));
}

static void walk(hc_world *world, int index, hc_command command) {
    hc_player *player = &world->players[index];
    hc_vec2 change = hc_sub(hc_player_wished_velocity(world->rules, player, command), player->velocity);
    float most = (player->airborne ? AIR_ACCELERATION : world->rules->acceleration) * HC_TICK;
    player->velocity = hc_along(player->velocity, change, most / hc_maxf(hc_length(change), most));

    hc_vec2 from = player->position;
    float step = hc_minf(player->airborne ? LEDGE_GRAB : HC_STEP_HEIGHT, HC_CLIMBABLE - player->z);
    hc_body body = {&player->position, player->z, step, .crawls = true, .passes_crew = world->coop};
    player->position = hc_body_move(world, body, hc_scale(player->velocity, HC_TICK));
    float gone = hc_distance(from, player->position);
    player->pace = hc_approach(player->pace,
                               player->airborne ? 0 : gone * HC_TICK_RATE / world->rules->run_speed, 0.125f);
    if (player->airborne) return;
    float stride = player->stride + gone * STRIDE_PER_WALKED_SECOND / world->rules->walk_speed;
    if ((int)(stride / 180) != (int)(player->stride / 180)) {
        hc_emit(world, HC_EVENT_FOOTSTEP, index, (int)gait_of(player), player->position);
        if (hc_step_loudness(player)) tread(world, player, hc_step_loudness(player));
    }
    player->stride = hc_wrap_degrees(stride);
}

static float stance_of(const hc_player *player) {
    return player->health <= 0 ? FALLEN_EYE : player->crouched ? CROUCHED_EYE : STANDING_EYE;
}

void hc_player_stand(const hc_world *world, hc_player *player, hc_vec2 position, float ground) {
    player->position = position;
    player->z = ground;
    player->crouched = hc_is_in_vent(world, position);
    player->eye = hc_minf(ground + stance_of(player), HIGHEST_EYE);
}

static void rise_and_fall(hc_world *world, int index, bool jump) {
    hc_player *player = &world->players[index];
    float ground = hc_minf(hc_ground_under(world, player->position), HC_CLIMBABLE);
    if (jump && !player->airborne) {
        player->rising = JUMP_SPEED;
        hc_emit(world, HC_EVENT_JUMP, index, 0, player->position);
    }
    player->rising -= GRAVITY * HC_TICK;
    float z = hc_minf(player->z + player->rising * HC_TICK, HC_CLIMBABLE);
    bool airborne = z > ground + (player->airborne || jump ? 0 : HC_STEP_HEIGHT);
    if (player->airborne && !airborne) {
        hc_emit(world, HC_EVENT_LAND, index, 0, player->position);
        if (!player->crouched) tread(world, player, HC_LANDING_LOUDNESS);
    }
    if (airborne) player->eye += z - player->z;
    else player->rising = 0;
    player->z = airborne ? z : ground;
    player->airborne = airborne;

    float eye = hc_approach(player->eye, player->z + stance_of(player), EYE_SPEED * HC_TICK);
    player->eye = hc_clampf(eye, player->z + FALLEN_EYE / 2, HIGHEST_EYE);
}

void hc_player_step(hc_world *world, int index, hc_command command) {
    hc_player *player = &world->players[index];
    bool has_lost = hc_is_ending(world) && world->triggers.state->ending != HC_OUTCOME_WON;
    if (!hc_is_in_play(world, player) || has_lost) command = (hc_command){0};
    if (!world->rules->stealth) command.buttons &= (uint16_t) ~(HC_BUTTON_CROUCH | HC_BUTTON_JUMP);
    uint32_t pressed = command.buttons & ~player->buttons;
    player->buttons = command.buttons;
    bool in_vent = hc_is_in_vent(world, player->position);
    player->crouched = (command.buttons & HC_BUTTON_CROUCH) || in_vent;
    hc_age(&player->since_shot);
    hc_age(&player->since_hit);
    player->angle = hc_wrap_degrees(player->angle + (float)command.turn / HC_TURN_PER_DEGREE);
    player->pitch =
        hc_clampf(player->pitch + (float)command.look / HC_LOOK_PER_SLOPE, -HC_MAX_PITCH, HC_MAX_PITCH);
    walk(world, index, command);
    rise_and_fall(world, index, (pressed & HC_BUTTON_JUMP) && !in_vent && !hc_is_laden(player));

    if (pressed & HC_BUTTON_USE) hc_use_press(world, index);
    if (world->rules->ranked) hc_ranked_step(world, index, command, pressed);
    else hc_guns_step(world, index, command, pressed);
    if (hc_is_in_play(world, player)) hc_items_touch(world, index);
    hc_triggers_note_move(world, index);
}

void hc_player_hurt(hc_world *world, int index, int damage, hc_vec2 source, hc_entity attacker) {
    hc_player *player = &world->players[index];
    if (!hc_is_in_play(world, player) || damage == 0 || hc_is_ending(world)) return;
    damage =
        hc_mini(hc_maxi(hc_round((float)damage * hc_upgrades_of(world, player).damage), 1), player->health);
    player->health -= damage;
    player->since_hurt = 0;
    player->hurt_from = hc_angle_of(hc_sub(source, player->position));
    world->state->tally.damage_taken += damage;
    hc_entity victim = hc_player_entity(world, index);
    hc_emit_event(
        world, (hc_event){HC_EVENT_PLAYER_HURT, index, damage, player->position, attacker, .target = victim});
    if (player->health > 0) return;
    hc_emit_event(world,
                  (hc_event){HC_EVENT_PLAYER_DIED, index, 0, player->position, attacker, .target = victim});
    hc_items_drop_cores(world, index); /* for the rest of the crew */
}
