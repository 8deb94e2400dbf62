/* Turns the game's objects into contacts, pickups and keys. */
#include "agents/adapters/doom/senses.h"

#include <string.h>

#include "agents/adapters/doom/kinds.h"

/* Units. */
static const float CHEST = 40, BLAST = 150, KILLING_BLAST = 80, PICKUP_REACH = 28, KEY_REACH = 46,
                   BESIDE = 56;
static const float GIVE_UP_SECONDS = 3; /* seconds */
static const float TAKING_AIM = 3;      /* degrees off the line to the pilot */
static const float SPREAD = 0.1f;       /* of a shot, sideways for each unit ahead */

typedef struct doom_observer {
    hc_doom_senses *senses;
    const hc_doom_movers *movers;
    const hc_doom_body *body;
    hc_pilot_facts *facts;
} doom_observer;

static hc_vec2 place_of(const hc_doom_object *object) { return hc_doom_place(object->x, object->y); }

static hc_doom_object_memory *memory_of(const doom_observer *o, const hc_doom_object *object) {
    int id = (int)hc_clampf(object->id, 0, 1 << 24);
    hc_doom_object_memory *memory = &o->senses->memories[id % HC_DOOM_MEMORIES];
    if (memory->id != id) *memory = (hc_doom_object_memory){.id = id};
    return memory;
}

/* Any part of it may be in the view's frustum, but its centre must be in line of sight. */
static bool sees(const doom_observer *o, const hc_doom_object *object, float radius, float height) {
    hc_vec2 offset = hc_sub(place_of(object), o->facts->position), ahead = hc_direction(o->facts->angle);
    float eye = o->facts->z + HC_DOOM_GAME.walker.eye, depth = hc_dot(offset, ahead),
          rise = object->z + height - eye;
    return depth > 0 && fabsf(hc_dot(offset, hc_right_of(ahead))) < depth + radius &&
           fabsf(rise) < 0.625f * depth + CHEST &&
           hc_doom_trace(o->movers->map, o->movers->now, o->facts->position, offset, eye, rise) > 1;
}

static void add_enemy(const doom_observer *o, hc_doom_object_memory *memory, hc_contact contact) {
    if (o->facts->enemy_count == HC_DOOM_CONTACTS) return;
    contact.id = memory->id;
    contact.seen = true;
    o->senses->enemies[o->facts->enemy_count++] = contact;
    memory->was_enemy = !contact.fallen;
    memory->position = contact.position;
}

/* A monster stops and faces the player before it attacks. */
static void see_monster(const doom_observer *o, const hc_doom_object *object, const hc_foe *foe) {
    hc_doom_object_memory *memory = memory_of(o, object);
    hc_vec2 place = place_of(object);
    float aim = hc_turn_between(-object->angle, hc_angle_of(hc_sub(o->facts->position, place)));
    add_enemy(o, memory,
              (hc_contact){.foe = *foe,
                           .position = place,
                           .attacking = fabsf(aim) < TAKING_AIM && hc_distance(place, memory->position) < 1});
}

/* A barrel that would kill enemies, and not hurt the pilot, is reported as one enemy with their combined
 * threat. */
static void see_barrel(const doom_observer *o, const hc_doom_object *object, hc_foe foe, int monster_count) {
    hc_vec2 place = place_of(object);
    bool is_near = hc_distance(place, o->facts->position) < BLAST;
    if (is_near && o->senses->barrel_count < HC_DOOM_CONTACTS)
        o->senses->barrels[o->senses->barrel_count++] = place;
    float felled = 0;
    for (const hc_contact *each = o->senses->enemies; each < o->senses->enemies + monster_count && !is_near;
         each++) {
        if (each->fallen || hc_distance(each->position, place) > KILLING_BLAST) continue;
        foe.damage_per_second += each->foe.damage_per_second;
        felled += each->foe.toughness;
    }
    hc_doom_object_memory *memory = memory_of(o, object);
    bool is_target = felled > 2 * foe.toughness && sees(o, object, 0, CHEST / 2);
    if (is_target || memory->was_enemy)
        add_enemy(o, memory, (hc_contact){.foe = foe, .position = place, .fallen = !is_target});
}

/* A pickup's amount, as a share; 0 if it is of no use now. A weapon that is already held counts as
 * ammunition. */
static float worth_of(const doom_observer *o, const hc_doom_kind_row *kind, hc_pickup_type type) {
    if (type == HC_PICKUP_KEY || type == HC_PICKUP_WEAPON) return 1;
    if (type == HC_PICKUP_AMMO && !(o->facts->weapons_held >> kind->which & 1)) return 0;
    float has = type == HC_PICKUP_AMMO     ? o->body->ammo[kind->which]
                : type == HC_PICKUP_HEALTH ? o->body->health
                                           : o->body->armour;
    float whole =
        type == HC_PICKUP_AMMO ? (float)HC_DOOM_GAME.weapons[kind->which].plenty : HC_DOOM_FULL_HEALTH;
    return hc_clampf(kind->limit - has, 0, kind->gives) / whole;
}

static void add_pickup(const doom_observer *o, const hc_doom_object *object, const hc_doom_kind_row *kind) {
    hc_pickup pickup = {kind->type,
                        kind->foe.name,
                        {place_of(object), .reach = kind->type == HC_PICKUP_KEY ? KEY_REACH : PICKUP_REACH},
                        .which = kind->which};
    if (pickup.type == HC_PICKUP_WEAPON && (o->facts->weapons_held >> kind->which & 1))
        pickup.type = HC_PICKUP_AMMO;
    pickup.amount = worth_of(o, kind, pickup.type);
    o->senses->keys_lying[kind->which * (pickup.type == HC_PICKUP_KEY)]++;
    if (pickup.amount <= 0 || o->facts->survey.pickup_count == HC_DOOM_PICKUPS) return;
    hc_doom_object_memory *memory = memory_of(o, object);
    if (pickup.type != HC_PICKUP_KEY && hc_distance(pickup.spot.position, o->facts->position) < BESIDE)
        memory->seconds_beside += 1 / HC_DOOM_GAME.ticks_per_second;
    if (memory->seconds_beside < GIVE_UP_SECONDS)
        o->senses->pickups[o->facts->survey.pickup_count++] = pickup;
}

static void sense_object(const doom_observer *o, const hc_doom_object *object) {
    const hc_doom_kind_row *kind = hc_doom_kind_at(object->kind);
    hc_doom_object_memory *memory = memory_of(o, object);
    hc_vec2 place = place_of(object);
    if (kind->role == HC_DOOM_PICKUP) add_pickup(o, object, kind);
    if (kind->role == HC_DOOM_MONSTER && sees(o, object, kind->foe.radius, CHEST))
        see_monster(o, object, &kind->foe);
    if (kind->role == HC_DOOM_IGNORED && memory->was_enemy && sees(o, object, CHEST, CHEST))
        add_enemy(o, memory, (hc_contact){.position = place, .fallen = true});
    if (kind->role == HC_DOOM_MISSILE && o->facts->missile_count < HC_DOOM_CONTACTS && sees(o, object, 0, 0))
        o->senses->missiles[o->facts->missile_count++] =
            (hc_contact){.id = memory->id, .position = place, .seen = true};
}

void hc_doom_sense(hc_doom_senses *senses, const hc_doom_movers *movers, const hc_doom_state *state,
                   hc_pilot_facts *facts) {
    const doom_observer o = {senses, movers, state->body, facts};
    int keys_before[HC_COUNT(senses->keys_lying)];
    memcpy(keys_before, senses->keys_lying, sizeof keys_before);
    memset(senses->keys_lying, 0, sizeof keys_before);
    senses->barrel_count = 0;
    for (int i = 0; i < state->object_count; i++) sense_object(&o, &state->objects[i]);
    for (int i = 0, monsters = facts->enemy_count; i < state->object_count; i++) {
        const hc_doom_kind_row *kind = hc_doom_kind_at(state->objects[i].kind);
        if (kind->role == HC_DOOM_BARREL) see_barrel(&o, &state->objects[i], kind->foe, monsters);
    }
    /* The game does not say which keys are held, so one that has vanished has been taken. */
    for (int key = HC_DOOM_BLUE; key <= HC_DOOM_RED; key++)
        senses->keys |= (uint32_t)(senses->keys_lying[key] < keys_before[key]) << key;
    facts->keys = senses->keys;
    facts->enemies = senses->enemies;
    facts->missiles = senses->missiles;
    facts->survey.pickups = senses->pickups;
}

bool hc_doom_risks_barrel(const hc_doom_senses *senses, hc_vec2 from, float angle) {
    hc_vec2 ahead = hc_direction(angle);
    for (int i = 0; i < senses->barrel_count; i++) {
        hc_vec2 offset = hc_sub(senses->barrels[i], from);
        float depth = hc_dot(offset, ahead);
        if (depth > 0 &&
            fabsf(hc_dot(offset, hc_right_of(ahead))) < HC_DOOM_GAME.walker.radius + SPREAD * depth)
            return true;
    }
    return false;
}
