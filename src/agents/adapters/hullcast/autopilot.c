/* hullcast/autopilot.h: a world's state into a pilot's facts, and its controls into a command. */
#include "agents/adapters/hullcast/autopilot_state.h"
#include "agents/adapters/hullcast/weapon_adapter.h"
#include "engine/sim/sim.h"

/* Degrees. Both are within what a person has, with a mouse and the game's settings. */
static const float TURN_RATE = 360, FIELD_OF_VIEW = 90;
enum { TICKS_PER_DECISION = 6 };

static float reach_of(const hc_world *world, int gear) {
    return gear < world->kinds->gear_count ? hc_gear_kind(world->kinds, gear)->gadget.reach : 0;
}

/* As docs/guards.md tells it to a player. */
static hc_stealth stealth_of(const hc_world *world) {
    int eased = world->rules->eased_door_loudness;
    if (!world->rules->stealth) return (hc_stealth){0};
    return (hc_stealth){.walk_pace = world->rules->walk_speed,
                        .crouch_pace = world->rules->crouch_speed,
                        .crouch_clarity = 0.55f,
                        .takedown_reach = 1,
                        .enemy_pace = 1.9f,
                        .enemy_stride = 0.6f,
                        .earshot = HC_CLOSE_EARSHOT,
                        .door_noise = eased ? (float)eased : 5,
                        .hatch_noise = eased ? (float)hc_mini(eased, 2) : 2,
                        .load_noise = 3,
                        .run_noise = 7,
                        .spoof_reach = reach_of(world, HC_GEAR_SPOOF),
                        .spoof_throw = reach_of(world, HC_GEAR_SPOOF) * 4 / 3,
                        .lure_throw = 6,
                        .lure_noise = (float)hc_gear_kind(world->kinds, HC_GEAR_NOISEMAKER)->loudness};
}

hc_autopilot *hc_autopilot_create(const hc_autopilot_desc *desc, hc_error *error) {
    return hc_autopilot_create_within(desc, (hc_command_limits){1, TURN_RATE, UINT32_MAX}, error);
}

hc_autopilot *hc_autopilot_create_within(const hc_autopilot_desc *desc, hc_command_limits limits,
                                         hc_error *error) {
    const hc_world *world = desc->world;
    if (!world || desc->player < 0 || desc->player >= world->player_count || (desc->eye && !desc->art)) {
        hc_fail(error, HC_ERROR_ARGUMENT,
                "a pilot needs a world, one of its players, and art if it has an eye");
        return NULL;
    }
    hc_autopilot *self = hc_allocate(1, sizeof *self, error);
    if (!self) return NULL;
    self->world = world;
    self->learns = desc->evidence != NULL;
    self->player = desc->player;
    self->limits = limits;
    self->terrain_adapter = hc_terrain_adapter_create(world, desc->player, error);
    if (self->terrain_adapter && desc->eye) self->scene = hc_world_create_scene(world, error);
    if (self->scene) self->eye_adapter = hc_eye_adapter_create(desc->art, error);
    if (self->terrain_adapter && (self->eye_adapter || !desc->eye)) {
        self->game = (hc_pilot_game){.ticks_per_second = HC_TICK_RATE / (float)limits.ticks,
                                     .ticks_per_decision = hc_maxi(TICKS_PER_DECISION / limits.ticks, 1),
                                     .pace = limits.buttons & HC_BUTTON_RUN ? world->rules->run_speed
                                                                            : world->rules->walk_speed,
                                     .turn_rate = hc_minf(TURN_RATE, limits.turn_rate),
                                     .acceleration = world->rules->acceleration,
                                     .field_of_view = FIELD_OF_VIEW,
                                     .walker = hc_terrain_adapter_walker(self->terrain_adapter),
                                     .stealth = stealth_of(world)};
        if (!(limits.buttons & HC_BUTTON_JUMP)) self->game.walker.jump = 0;
        hc_weapon_adapter_describe(world, self->weapons, &self->game);
        self->pilot =
            hc_pilot_create(&(hc_pilot_desc){&self->game, hc_terrain_adapter_terrain(self->terrain_adapter),
                                             desc->evidence, desc->eye, desc->seed},
                            error);
    }
    if (self->pilot) return self;
    hc_autopilot_destroy(self);
    return NULL;
}

static hc_pilot_facts body_facts(const hc_autopilot *self) {
    const hc_world *world = self->world;
    const hc_player *player = &world->players[self->player];
    float gait = player->crouched ? world->rules->crouch_speed / self->game.pace : 1;
    return (hc_pilot_facts){
        .position = hc_add(player->position, hc_senses_shift(world, self->player)),
        .z = player->z,
        .angle = player->angle,
        .hindrance = 1 - gait * (hc_is_laden(player) ? world->rules->laden_pace : 1),
        .load = hc_is_laden(player) ? 1 - world->rules->laden_pace : 0,
        .health = (float)player->health / HC_FULL_HEALTH,
        .can_take_down = hc_takedown_target(world, player) != HC_NOBODY,
        .keys = world->state->keys,
        .damage_dealt = (float)world->state->tally.damage_dealt / HC_FULL_HEALTH,
        .damage_taken = (float)world->state->tally.damage_taken / HC_FULL_HEALTH,
        .knows_hurt_from = player->since_hurt < self->limits.ticks,
        .hurt_from = player->hurt_from,
    };
}

void hc_autopilot_destroy(hc_autopilot *autopilot) {
    if (!autopilot) return;
    if (autopilot->pilot && autopilot->learns) {
        hc_pilot_facts facts = body_facts(autopilot);
        hc_pilot_end(autopilot->pilot, &facts);
    }
    hc_pilot_destroy(autopilot->pilot);
    hc_eye_adapter_destroy(autopilot->eye_adapter);
    hc_scene_destroy(autopilot->scene);
    hc_terrain_adapter_destroy(autopilot->terrain_adapter);
    free(autopilot);
}

hc_command hc_autopilot_command_of(const hc_autopilot *self, hc_pilot_controls controls) {
    static const uint32_t BUTTONS[][2] = {{HC_PRESS_FIRE, HC_BUTTON_FIRE},
                                          {HC_PRESS_USE, HC_BUTTON_USE},
                                          {HC_PRESS_RUN, HC_BUTTON_RUN},
                                          {HC_PRESS_CROUCH, HC_BUTTON_CROUCH},
                                          {HC_PRESS_JUMP, HC_BUTTON_JUMP}};
    /* Whoever played before may have left the view tilted. */
    float tilt =
        hc_clampf(self->world->players[self->player].pitch / (float)self->limits.ticks, -HC_TICK, HC_TICK);
    hc_command command = {.forward = (int8_t)hc_round(controls.forward * HC_FULL_STICK),
                          .strafe = (int8_t)hc_round(controls.strafe * HC_FULL_STICK),
                          .turn = (int16_t)hc_round(controls.turn * HC_TURN_PER_DEGREE),
                          .look = (int16_t)hc_round(-tilt * HC_LOOK_PER_SLOPE)};
    for (int i = 0; i < HC_COUNT(BUTTONS); i++)
        if (controls.presses & BUTTONS[i][0]) command.buttons |= (uint16_t)BUTTONS[i][1];
    hc_weapon_adapter_handle(self->world, controls, &command);
    int to_drop = hc_terrain_adapter_gear_to_drop(self->terrain_adapter);
    if (to_drop != HC_NO_GEAR && hc_pilot_decision(self->pilot)->goal == HC_GOAL_EXPLORE) {
        command.handling = HC_HANDLE_DROP;
        command.gear = (uint8_t)to_drop;
    }
    return command;
}

static const hc_eye_frame *look(hc_autopilot *self) {
    if (!self->eye_adapter || !hc_pilot_decides_next(self->pilot)) return NULL;
    hc_world_scene(self->world, self->player, self->scene);
    return hc_eye_adapter_frame(self->eye_adapter, hc_world_grid(self->world), self->scene);
}

hc_pilot_facts hc_autopilot_facts(hc_autopilot *autopilot, const hc_event *events, int event_count) {
    const hc_world *world = autopilot->world;
    hc_senses *senses = &autopilot->senses;
    senses->events = events;
    senses->event_count = event_count;
    hc_pilot_facts facts = body_facts(autopilot);
    hc_weapon_adapter_read(world, autopilot->player, &facts);
    hc_senses_read(senses, world, autopilot->player, FIELD_OF_VIEW);
    if (hc_pilot_style_of(autopilot->pilot) == HC_STYLE_QUIET) {
        hc_senses_read_closely(senses, world, autopilot->player, FIELD_OF_VIEW);
        hc_terrain_adapter_watch_light(autopilot->terrain_adapter, autopilot->limits.ticks);
        hc_senses_read_traces(senses, world, autopilot->player, &facts);
    }
    facts.enemies = senses->enemies;
    facts.enemy_count = senses->enemy_count;
    facts.missiles = senses->missiles;
    facts.missile_count = senses->missile_count;
    facts.survey = hc_terrain_adapter_survey(autopilot->terrain_adapter);
    facts.time_left = autopilot->time_left;
    return facts;
}

hc_command hc_autopilot_command(hc_autopilot *autopilot) {
    const hc_world *world = autopilot->world;
    if (!hc_is_in_play(world, &world->players[autopilot->player])) return (hc_command){0};
    hc_pilot_facts facts = hc_autopilot_facts(autopilot, world->events, world->event_count);
    return hc_autopilot_command_of(autopilot, hc_pilot_step(autopilot->pilot, &facts, look(autopilot)));
}

void hc_autopilot_go_to(hc_autopilot *autopilot, const hc_vec2 *place) {
    autopilot->terrain_adapter->has_destination = place != NULL;
    if (place) autopilot->terrain_adapter->destination = *place;
}

void hc_autopilot_set_time_left(hc_autopilot *autopilot, float seconds) { autopilot->time_left = seconds; }

hc_pilot *hc_autopilot_pilot(hc_autopilot *autopilot) { return autopilot->pilot; }
