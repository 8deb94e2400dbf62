/* A thrown noisemaker. It sounds like a person to a guard's ears, so it plants a false belief. */
#include "engine/sim/gadgets/gadgets.h"

/* Cells and seconds. */
static const float THROW_SPEED = 7, THROW_LIFT = 1.5f, GRAVITY = 5.5f, FRICTION = 18;
static const float RADIUS = 0.08f, HIGHEST = 0.85f, BOUNCE = 0.3f;

static const hc_kind *kind_in(const hc_world *world) {
    return hc_gear_kind(world->kinds, HC_GEAR_NOISEMAKER);
}

bool hc_noisemaker_throw(hc_world *world, int index) {
    const hc_player *player = &world->players[index];
    int slot = hc_free_throw_slot(world);
    if (slot == HC_NOBODY) return false;
    world->noisemakers[slot] = (hc_noisemaker){
        player->position, hc_scale(hc_direction(player->angle), THROW_SPEED), player->eye - 0.05f,
        THROW_LIFT + THROW_SPEED * player->pitch / 2, kind_in(world)->soundings * HC_TICK_RATE};
    hc_emit(world, HC_EVENT_THROWN, index, 0, player->position);
    return true;
}

/* Returns whether it has come to rest. */
static bool bounce(const hc_grid *grid, hc_noisemaker *thrown) {
    hc_vec2 wished = hc_along(thrown->position, thrown->velocity, HC_TICK);
    thrown->position = hc_grid_slide_small(grid, (hc_box){thrown->position, RADIUS, thrown->z},
                                           hc_scale(thrown->velocity, HC_TICK));
    if (fabsf(thrown->position.x - wished.x) > 1e-3f) thrown->velocity.x *= -BOUNCE;
    if (fabsf(thrown->position.y - wished.y) > 1e-3f) thrown->velocity.y *= -BOUNCE;
    float ground = hc_minf(hc_grid_ground_small(grid, thrown->position, RADIUS), thrown->z),
          speed = hc_length(thrown->velocity);
    thrown->rising -= GRAVITY * HC_TICK;
    thrown->z = hc_clampf(thrown->z + thrown->rising * HC_TICK, ground, hc_maxf(HIGHEST, ground));
    if (thrown->z > ground) return false;
    thrown->rising = 0;
    thrown->velocity = hc_scale(hc_unit(thrown->velocity), hc_approach(speed, 0, FRICTION * HC_TICK));
    return speed == 0;
}

void hc_noisemakers_step(hc_world *world) {
    for (hc_noisemaker *each = world->noisemakers; each < world->noisemakers + world->noisemaker_count;
         each++) {
        if (each->life == 0 || !bounce(&world->grid, each)) continue;
        int phase = each->life-- % HC_TICK_RATE;
        /* By then, each guard that heard it has had a think. */
        if (phase == HC_TICK_RATE / 2) hc_guards_note_lure(world, each->position);
        if (phase) continue;
        hc_emit(world, HC_EVENT_NOISEMAKER, HC_NOBODY, 0, each->position);
        hc_noise_make(world, HC_NOISE_FAINT, each->position, kind_in(world)->loudness);
    }
}
