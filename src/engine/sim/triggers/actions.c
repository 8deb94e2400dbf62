/* What each action of a trigger does. */
#include "engine/sim/sim.h"

static hc_vec2 center_of(const hc_trigger_action *action) { return hc_place_center(action->place); }

static void hold(hc_world *world, const hc_trigger_action *action) {
    hc_hold wanted = action->verb == HC_VERB_OPEN   ? HC_HELD_OPEN
                     : action->verb == HC_VERB_SHUT ? HC_HELD_SHUT
                                                    : HC_NOT_HELD;
    if (world->triggers.holds[action->subject] == wanted) return;
    world->triggers.state->progress++;
    hc_door_hold(world, action->subject, wanted);
}

/* One that is in the way may have been pushed there, or spawned. */
static bool find_room(const hc_world *world, const hc_kind *kind, hc_place *place) {
    static const hc_place AROUND[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (kind->label != HC_LABEL_ENEMY) return true;
    for (int i = 0; i < HC_COUNT(AROUND); i++) {
        hc_place near = hc_place_at(place->x + AROUND[i].x, place->y + AROUND[i].y);
        if (!hc_body_fits(&world->grid, hc_place_center(near))) continue;
        *place = near;
        return true;
    }
    return false;
}

static void spawn(hc_world *world, const hc_trigger_action *action, int player) {
    hc_thing thing = {.type = (uint16_t)action->subject, .facing = action->facing};
    hc_place place = action->place;
    if (!find_room(world, hc_thing_kind(world->level, &thing), &place)) return;
    if (thing.facing == HC_ANY_FACING)
        thing.facing = hc_wrap_degrees(
            hc_angle_of(hc_sub(world->players[hc_maxi(player, 0)].position, hc_place_center(place))));
    hc_entity entity = hc_spawn(world, thing, hc_place_center(place), NULL);
    int enemy = entity.index - 1 - world->player_count;
    if (enemy >= 0 && enemy < world->enemy_count) world->triggers.origins[enemy] = action->place;
    world->triggers.state->progress += entity.index != 0;
}

static void give(hc_world *world, const hc_trigger_action *action, int player) {
    bool stacks = hc_kind_goes_in_pack(&world->kinds->list[action->subject]);
    for (int left = stacks ? 1 : hc_maxi(action->amount, 1); left > 0; left--)
        hc_item_give(world, player, action->subject, action->amount);
    world->triggers.state->progress++;
}

static void teleport(hc_world *world, const hc_trigger_action *action, int index) {
    hc_player *player = &world->players[index];
    float angle = action->facing == HC_ANY_FACING ? player->angle : action->facing;
    hc_world_place_player(world, index,
                          &(hc_camera){center_of(action), .angle = angle, .pitch = player->pitch});
    player->eye -= player->z;
    player->z = player->rising = 0;
    player->airborne = false;
    world->triggers.state->progress++;
    hc_emit(world, HC_EVENT_TELEPORTED, index, 0, player->position);
    hc_triggers_note_move(world, index);
}

bool hc_verb_is_personal(hc_verb verb) {
    return verb == HC_VERB_GIVE || verb == HC_VERB_HURT || verb == HC_VERB_TELEPORT;
}

static void act_on_players(hc_world *world, const hc_trigger_action *action, int player) {
    for (int i = 0; i < world->player_count; i++) {
        if ((player != HC_NOBODY && player != i) || !hc_is_in_play(world, &world->players[i])) continue;
        if (action->verb == HC_VERB_GIVE) give(world, action, i);
        else if (action->verb == HC_VERB_TELEPORT) teleport(world, action, i);
        else hc_player_hurt(world, i, action->amount, world->players[i].position, (hc_entity){0});
    }
}

void hc_change_make(hc_world *world, int changeable, uint32_t value) {
    hc_world_triggers *t = &world->triggers;
    t->changes[changeable] = (hc_change){value, ++t->state->change_count};
    t->has_unshown_changes = true;
}

static void put_flag(hc_world *world, int flag, bool is_set, int player) {
    if (world->triggers.flags[flag] == is_set) return;
    world->triggers.flags[flag] = is_set;
    world->triggers.state->progress++;
    hc_triggers_note_flag(world, player, flag);
}

static void end_level(hc_world *world, const hc_trigger *trigger, hc_outcome outcome) {
    hc_trigger_state *state = world->triggers.state;
    if (state->ending) return;
    state->ending = (uint16_t)outcome;
    state->ending_ticks = trigger->event == HC_ON_KILL ? HC_VICTORY_TICKS : 0;
}

void hc_trigger_act(hc_world *world, const hc_trigger *trigger, const hc_trigger_action *action, int player) {
    switch ((hc_verb)action->verb) {
    case HC_VERB_OPEN:
    case HC_VERB_SHUT:
    case HC_VERB_RELEASE: hold(world, action); break;
    case HC_VERB_SAY: hc_saying_add(world, action->subject); break;
    case HC_VERB_SOUND:
        hc_emit(world, action->has_place ? HC_EVENT_SOUND : HC_EVENT_SOUND_EVERYWHERE, HC_NOBODY,
                action->subject, center_of(action));
        break;
    case HC_VERB_SPAWN: spawn(world, action, player); break;
    case HC_VERB_GIVE:
    case HC_VERB_HURT:
    case HC_VERB_TELEPORT: act_on_players(world, action, player); break;
    case HC_VERB_LIGHT:
    case HC_VERB_LAMP: hc_change_make(world, action->subject, (uint32_t)action->amount); break;
    case HC_VERB_SET:
    case HC_VERB_CLEAR: put_flag(world, action->subject, action->verb == HC_VERB_SET, player); break;
    case HC_VERB_OBJECTIVE:
        world->triggers.state->objective = (uint32_t)(action - world->level->triggers->actions + 1);
        break;
    case HC_VERB_WIN: end_level(world, trigger, HC_OUTCOME_WON); break;
    case HC_VERB_LOSE: end_level(world, trigger, HC_OUTCOME_FAILED); break;
    default: break;
    }
}
