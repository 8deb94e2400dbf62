#include "agents/adapters/doom/senses.h"

#include <string.h>

#include "agents/adapters/doom/kinds.h"

/* Units. */
static const float CHEST = 40, BLAST = 150, KILLING_BLAST = 80, PICKUP_REACH = 28, KEY_REACH = 46,
                   BESIDE = 56;
static const float PATIENCE = 3;   /* seconds */
static const float TAKING_AIM = 3; /* degrees off the line to the pilot */
static const float SPREAD = 0.1f;  /* of a shot, sideways for each unit ahead */

typedef struct observer {
    hc_doom_senses *senses;
    const hc_movers *movers;
    const hc_doom_body *body;
    hc_pilot_facts *facts;
} observer;

static hc_vec2 place_of(const hc_doom_object *object) { return hc_doom_place(object->x, object->y); }

static hc_doom_note *note_on(const observer *o, const hc_doom_object *object) {
    int id = (int)hc_clampf(object->id, 0, 1 << 24);
    hc_doom_note *note = &o->senses->notes[id % HC_DOOM_NOTES];
    if (note->id != id) *note = (hc_doom_note){.id = id};
    return note;
}

/* Any of its width may be on the screen, but its middle must be in the clear. */
static bool sees(const observer *o, const hc_doom_object *object, float radius, float height) {
    hc_vec2 offset = hc_sub(place_of(object), o->facts->position), ahead = hc_direction(o->facts->angle);
    float eye = o->facts->z + HC_DOOM_GAME.walker.eye, depth = hc_dot(offset, ahead),
          rise = object->z + height - eye;
    return depth > 0 && fabsf(hc_dot(offset, hc_right_of(ahead))) < depth + radius &&
           fabsf(rise) < 0.625f * depth + CHEST &&
           hc_doom_trace(o->movers->map, o->movers->now, o->facts->position, offset, eye, rise) > 1;
}

static void add_enemy(const observer *o, hc_doom_note *note, hc_contact contact) {
    if (o->facts->enemy_count == HC_DOOM_CONTACTS) return;
    contact.id = note->id;
    contact.seen = true;
    o->senses->enemies[o->facts->enemy_count++] = contact;
    note->was_enemy = !contact.fallen;
    note->position = contact.position;
}

/* A monster stops and turns square to the player before it attacks. */
static void see_monster(const observer *o, const hc_doom_object *object, const hc_foe *foe) {
    hc_doom_note *note = note_on(o, object);
    hc_vec2 place = place_of(object);
    float aim = hc_turn_between(-object->angle, hc_angle_of(hc_sub(o->facts->position, place)));
    add_enemy(o, note,
              (hc_contact){.foe = *foe,
                           .position = place,
                           .attacking = fabsf(aim) < TAKING_AIM && hc_distance(place, note->position) < 1});
}

/* One that would fell enemies, and spare the pilot, counts as all of them in one. */
static void see_barrel(const observer *o, const hc_doom_object *object, hc_foe foe, int monster_count) {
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
    hc_doom_note *note = note_on(o, object);
    bool is_target = felled > 2 * foe.toughness && sees(o, object, 0, CHEST / 2);
    if (is_target || note->was_enemy)
        add_enemy(o, note, (hc_contact){.foe = foe, .position = place, .fallen = !is_target});
}

/* As a share; 0 if it is of no use now. A weapon that is already held is ammunition. */
static float worth_of(const observer *o, const hc_doom_kind_row *kind, hc_pickup_type type) {
    if (type == HC_PICKUP_KEY || type == HC_PICKUP_WEAPON) return 1;
    if (type == HC_PICKUP_AMMO && !(o->facts->weapons_held >> kind->which & 1)) return 0;
    float has = type == HC_PICKUP_AMMO     ? o->body->ammo[kind->which]
                : type == HC_PICKUP_HEALTH ? o->body->health
                                           : o->body->armour;
    float whole =
        type == HC_PICKUP_AMMO ? (float)HC_DOOM_GAME.weapons[kind->which].plenty : HC_DOOM_FULL_HEALTH;
    return hc_clampf(kind->limit - has, 0, kind->gives) / whole;
}

static void note_pickup(const observer *o, const hc_doom_object *object, const hc_doom_kind_row *kind) {
    hc_pickup pickup = {kind->type,
                        kind->foe.name,
                        {place_of(object), .reach = kind->type == HC_PICKUP_KEY ? KEY_REACH : PICKUP_REACH},
                        .which = kind->which};
    if (pickup.type == HC_PICKUP_WEAPON && (o->facts->weapons_held >> kind->which & 1))
        pickup.type = HC_PICKUP_AMMO;
    pickup.amount = worth_of(o, kind, pickup.type);
    o->senses->keys_lying[kind->which * (pickup.type == HC_PICKUP_KEY)]++;
    if (pickup.amount <= 0 || o->facts->survey.pickup_count == HC_DOOM_PICKUPS) return;
    hc_doom_note *note = note_on(o, object);
    if (pickup.type != HC_PICKUP_KEY && hc_distance(pickup.spot.position, o->facts->position) < BESIDE)
        note->beside += 1 / HC_DOOM_GAME.ticks_per_second;
    if (note->beside < PATIENCE) o->senses->pickups[o->facts->survey.pickup_count++] = pickup;
}

static void sense_object(const observer *o, const hc_doom_object *object) {
    const hc_doom_kind_row *kind = hc_doom_kind_at(object->kind);
    hc_doom_note *note = note_on(o, object);
    hc_vec2 place = place_of(object);
    if (kind->role == HC_ROLE_PICKUP) note_pickup(o, object, kind);
    if (kind->role == HC_ROLE_MONSTER && sees(o, object, kind->foe.radius, CHEST))
        see_monster(o, object, &kind->foe);
    if (kind->role == HC_ROLE_NONE && note->was_enemy && sees(o, object, CHEST, CHEST))
        add_enemy(o, note, (hc_contact){.position = place, .fallen = true});
    if (kind->role == HC_ROLE_MISSILE && o->facts->missile_count < HC_DOOM_CONTACTS && sees(o, object, 0, 0))
        o->senses->missiles[o->facts->missile_count++] =
            (hc_contact){.id = note->id, .position = place, .seen = true};
}

void hc_doom_sense(hc_doom_senses *senses, const hc_movers *movers, const hc_doom_state *state,
                   hc_pilot_facts *facts) {
    const observer o = {senses, movers, state->body, facts};
    int lay[HC_COUNT(senses->keys_lying)];
    memcpy(lay, senses->keys_lying, sizeof lay);
    memset(senses->keys_lying, 0, sizeof lay);
    senses->barrel_count = 0;
    for (int i = 0; i < state->object_count; i++) sense_object(&o, &state->objects[i]);
    for (int i = 0, monsters = facts->enemy_count; i < state->object_count; i++) {
        const hc_doom_kind_row *kind = hc_doom_kind_at(state->objects[i].kind);
        if (kind->role == HC_ROLE_BARREL) see_barrel(&o, &state->objects[i], kind->foe, monsters);
    }
    /* The game does not say which keys are held, so one that has gone has been taken. */
    for (int key = HC_DOOM_BLUE; key <= HC_DOOM_RED; key++)
        senses->keys |= (uint32_t)(senses->keys_lying[key] < lay[key]) << key;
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
