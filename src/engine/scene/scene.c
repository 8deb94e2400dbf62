/* A scene's memory, and interpolation between two. */
#include "hullcast/scene.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"

/* Nothing moves this far in a tick, so it was put there, and should not be seen on its way. */
static const float LONGEST_GLIDE = 1.5f;

hc_scene *hc_scene_create(int sprite_capacity, int motion_count, hc_error *error) {
    return hc_scene_create_with(sprite_capacity, motion_count, -1, error);
}

hc_scene *hc_scene_create_with(int sprite_capacity, int motion_count, int change_count, hc_error *error) {
    if (sprite_capacity < 0 || sprite_capacity > UINT16_MAX || motion_count < 0 ||
        motion_count > HC_MAX_MOVERS || change_count > UINT16_MAX) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a scene holds 0 to %d sprites or changes, and 0 to %d motions",
                UINT16_MAX, HC_MAX_MOVERS);
        return NULL;
    }
    size_t sprite_bytes = (size_t)sprite_capacity * sizeof(hc_sprite);
    size_t motion_bytes = (size_t)motion_count * sizeof(hc_motion);
    hc_scene *scene = hc_allocate(
        1, sizeof *scene + sprite_bytes + motion_bytes + (size_t)hc_maxi(change_count, 0) * sizeof(hc_change),
        error);
    if (!scene) return NULL;
    scene->camera.z = 0.5f;
    scene->sprite_capacity = sprite_capacity;
    scene->sprites = (hc_sprite *)(scene + 1);
    scene->motion_count = motion_count;
    scene->motions = motion_count ? (hc_motion *)(scene->sprites + sprite_capacity) : NULL;
    scene->change_count = hc_maxi(change_count, 0);
    if (change_count >= 0)
        scene->changes = (hc_change *)((char *)scene->sprites + sprite_bytes + motion_bytes);
    return scene;
}

void hc_scene_destroy(hc_scene *scene) { free(scene); }

static hc_vec2 blend_position(hc_vec2 from, hc_vec2 to, float fraction) {
    return hc_distance(from, to) > LONGEST_GLIDE ? to : hc_along(from, hc_sub(to, from), fraction);
}

static float blend_angle(float from, float to, float fraction) {
    return hc_wrap_degrees(to + hc_turn_between(to, from) * (1 - fraction));
}

static void blend_sprites(const hc_scene *from, const hc_scene *to, float fraction, hc_sprite *out) {
    int earlier = 0;
    for (int i = 0; i < to->sprite_count; i++) {
        out[i] = to->sprites[i];
        while (earlier < from->sprite_count && from->sprites[earlier].id < out[i].id) earlier++;
        if (earlier == from->sprite_count || from->sprites[earlier].id != out[i].id) continue;
        const hc_sprite *before = &from->sprites[earlier];
        out[i].position = blend_position(before->position, out[i].position, fraction);
        out[i].z = hc_lerp(before->z, out[i].z, fraction);
        out[i].facing = blend_angle(before->facing, out[i].facing, fraction);
    }
}

void hc_scene_blend(const hc_scene *from, const hc_scene *to, float fraction, hc_scene *out) {
    out->tick = to->tick;
    out->atmosphere = to->atmosphere;
    out->camera = (hc_camera){
        .position = blend_position(from->camera.position, to->camera.position, fraction),
        .z = hc_lerp(from->camera.z, to->camera.z, fraction),
        .angle = blend_angle(from->camera.angle, to->camera.angle, fraction),
        .pitch = hc_lerp(from->camera.pitch, to->camera.pitch, fraction),
    };
    out->hud = to->hud;
    out->hud.stride = blend_angle(from->hud.stride, to->hud.stride, fraction);
    out->hud.pace = hc_lerp(from->hud.pace, to->hud.pace, fraction);
    for (int i = 0; i < hc_mini(to->change_count, out->change_count); i++) out->changes[i] = to->changes[i];
    out->sprite_count = to->sprite_count;
    blend_sprites(from, to, fraction, out->sprites);
    for (int i = 0; i < to->motion_count; i++)
        out->motions[i] = (hc_motion){hc_lerp(from->motions[i].travel, to->motions[i].travel, fraction),
                                      to->motions[i].heading};
}
