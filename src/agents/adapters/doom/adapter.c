/* From DOOM's state to the pilot's facts, and from its controls to DOOM's buttons. */
#include <stdlib.h>
#include <string.h>

#include "agents/adapters/doom/movement.h"
#include "agents/adapters/doom/state.h"
#include "base/random.h"

enum { NIGHTMARE = 5, BFG = 6, BFG_CELLS = 40, PLAYER_START = 1 };
static const float RETURN_SECONDS = 30; /* after which most dead monsters respawn, on Nightmare */
static const float KNOCKBACK = 0.2f;    /* units a tic: the least knockback that shows a hit's direction */

static bool check_player_start(const hc_doom_map *map, hc_error *error) {
    for (int i = 0; i < map->thing_count; i++)
        if (map->things[i].type == PLAYER_START) return true;
    return hc_fail(error, HC_ERROR_FORMAT, "the map has no start for player 1, so it cannot be played alone");
}

hc_doom_pilot *hc_doom_pilot_create(const hc_doom_map *map, int skill, uint64_t seed, hc_evidence *evidence,
                                    hc_error *error) {
    hc_doom_pilot *self = check_player_start(map, error) ? hc_allocate(1, sizeof *self, error) : NULL;
    if (!self) return NULL;
    self->evidence = evidence;
    self->monsters_return = skill == NIGHTMARE;
    self->grid = hc_doom_terrain_create(map, skill, error);
    if (self->grid) self->eye = hc_eye_create(error);
    if (self->eye)
        self->pilot = hc_pilot_create(
            &(hc_pilot_desc){&HC_DOOM_GAME, &self->grid->terrain, evidence, self->eye, seed}, error);
    if (self->pilot) return self;
    hc_doom_pilot_destroy(self);
    return NULL;
}

void hc_doom_pilot_destroy(hc_doom_pilot *self) {
    if (!self) return;
    hc_pilot_destroy(self->pilot);
    hc_eye_destroy(self->eye);
    hc_doom_terrain_destroy(self->grid);
    free(self);
}

hc_pilot *hc_doom_pilot_mind(hc_doom_pilot *self) { return self->pilot; }

static bool check_start(hc_doom_pilot *self, const hc_doom_state *state, hc_error *error) {
    const hc_doom_map *map = self->grid->movers->map;
    float likeness = 0;
    for (int i = 0; i < map->sector_count; i++)
        likeness += map->sectors[i].heights.floor * state->sectors[i].floor;
    self->floor_sign = likeness < 0 ? -1 : 1;
    self->body = *state->body;
    hc_vec2 place = hc_doom_place(state->body->x, state->body->y);
    int sector = hc_doom_sector_at(map, place);
    if (sector != HC_NO_SECTOR &&
        fabsf(map->sectors[sector].heights.floor - state->body->z) <= HC_DOOM_GAME.walker.height)
        return true;
    return hc_fail(error, HC_ERROR_FORMAT,
                   "the game put the player at %.0f, %.0f, height %.0f, where the map has no floor",
                   state->body->x, state->body->y, state->body->z);
}

static void update_sectors(hc_doom_pilot *self, const hc_doom_state *state, hc_vec2 player) {
    hc_doom_movers *movers = self->grid->movers;
    for (int i = 0; i < state->sector_count; i++) {
        movers->before[i] = movers->now[i];
        movers->now[i] =
            (hc_heights){self->floor_sign * state->sectors[i].floor + 0, state->sectors[i].ceiling};
    }
    hc_doom_movers_update(movers, player,
                          (float)(self->steps - self->surveyed_at) / HC_DOOM_GAME.ticks_per_second);
    self->surveyed_at = self->steps;
}

/* Knockback is the only sign of where a hit came from. */
static hc_pilot_facts facts_of(const hc_doom_pilot *self, const hc_doom_body *body) {
    hc_vec2 knockback = hc_sub(hc_doom_place(body->velocity_x, body->velocity_y), self->expected);
    hc_pilot_facts facts = {
        .position = hc_doom_place(body->x, body->y),
        .z = body->z,
        .angle = hc_wrap_degrees(-body->angle),
        .health = body->health / HC_DOOM_FULL_HEALTH,
        .weapon = (int)hc_clampf(body->slot - 1, 0, HC_DOOM_WEAPONS - 1),
        .damage_dealt = body->damage_dealt / HC_DOOM_FULL_HEALTH,
        .damage_taken = body->damage_taken / HC_DOOM_FULL_HEALTH,
        .knows_hurt_from = hc_length(knockback) > KNOCKBACK,
        .hurt_from = hc_angle_of(hc_scale(knockback, -1)),
    };
    for (int i = 0; i < HC_DOOM_WEAPONS; i++) {
        facts.weapons_held |= (uint32_t)(body->held[i] > 0) << i;
        facts.shots_left[i] = (int)hc_clampf(body->ammo[i], 0, 1000) / (i == BFG ? BFG_CELLS : 1);
    }
    return facts;
}

static void record_step(hc_doom_pilot *self, const hc_doom_body *body, int weapon) {
    uint32_t words[sizeof *body / sizeof(uint32_t)];
    memcpy(words, body, sizeof words);
    for (int i = 0; i < HC_COUNT(words); i++) self->hash = hc_scramble(self->hash + words[i] + 1);
    self->shots += body->ammo[weapon] < self->body.ammo[weapon];
    self->body = *body;
    self->steps++;
}

bool hc_doom_pilot_step(hc_doom_pilot *self, const hc_doom_state *state, hc_doom_action *action,
                        hc_error *error) {
    const hc_doom_movers *movers = self->grid->movers;
    const hc_doom_frame *frame = &state->frame;
    if ((state->sector_count || !self->steps) && state->sector_count != movers->map->sector_count)
        return hc_fail(error, HC_ERROR_FORMAT, "the game has %d sectors, and the map %d", state->sector_count,
                       movers->map->sector_count);
    if (frame->color &&
        (frame->width < 1 || frame->height < 1 || frame->width > HC_DOOM_MAX_PIXELS / frame->height))
        return hc_fail(error, HC_ERROR_LIMIT, "a frame has from 1 to %d pixels", HC_DOOM_MAX_PIXELS);
    if (!self->steps && !check_start(self, state, error)) return false;
    hc_pilot_facts facts = facts_of(self, state->body);
    record_step(self, state->body, facts.weapon);
    if (state->sector_count) update_sectors(self, state, facts.position);
    facts.survey = hc_doom_terrain_survey(self->grid);
    if (self->monsters_return) facts.survey.seconds_left = RETURN_SECONDS;
    hc_doom_sense(&self->senses, movers, state, &facts);
    hc_pilot_controls controls = hc_pilot_step(
        self->pilot, &facts, frame->color ? hc_doom_truth_update(&self->truth, movers, frame, &facts) : NULL);

    *action = (hc_doom_action){
        .fire = (controls.presses & HC_PRESS_FIRE) &&
                !hc_doom_risks_barrel(&self->senses, facts.position, facts.angle + controls.turn),
        .use = (controls.presses & HC_PRESS_USE) != 0};
    if (controls.weapon >= 0) action->select[controls.weapon] = 1;
    self->expected =
        hc_doom_thrust(self->pilot, &facts, hc_doom_place(state->body->velocity_x, state->body->velocity_y),
                       controls, action);
    return true;
}

void hc_doom_pilot_end(hc_doom_pilot *self, const hc_doom_body *body) {
    hc_pilot_facts facts = facts_of(self, body);
    hc_pilot_end(self->pilot, &facts);
}
