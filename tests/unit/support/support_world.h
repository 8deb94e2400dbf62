/* Playing a level from text, through the public interface. */
#ifndef TESTS_SUPPORT_WORLD_H
#define TESTS_SUPPORT_WORLD_H

#include "support.h"

typedef struct play {
    hc_level *level;
    hc_world *world;
    hc_scene *scene;            /* the first player's, after the last tick */
    int events[HC_EVENT_COUNT]; /* how many of each so far */
} play;

#define IDLE ((hc_command){0})
#define FORWARD ((hc_command){.forward = HC_FULL_STICK})
#define BACK ((hc_command){.forward = -HC_FULL_STICK})
#define PRESS(button) ((hc_command){.buttons = HC_BUTTON_##button})
#define FORWARD_WITH(button) ((hc_command){.forward = HC_FULL_STICK, .buttons = HC_BUTTON_##button})

#define HANDLE(how, what) ((hc_command){.handling = HC_HANDLE_##how, .gear = HC_GEAR_##what})

static inline play play_with(const char *text, const hc_pack *pack) {
    play p = {.level = level_from(text)};
    p.world = hc_world_create(&(hc_world_desc){.level = p.level, .pack = pack}, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hc_world_scene(p.world, 0, p.scene);
    return p;
}

static inline play play_start(const char *text) { return play_with(text, NULL); }

static inline void play_end(play *p) {
    hc_scene_destroy(p->scene);
    hc_world_destroy(p->world);
    hc_level_destroy(p->level);
}

static inline void hold(play *p, hc_command command, int ticks) {
    for (int count; ticks > 0; ticks--) {
        hc_world_step(p->world, &command);
        const hc_event *events = hc_world_events(p->world, &count);
        for (int i = 0; i < count; i++) p->events[events[i].type]++;
    }
    hc_world_scene(p->world, 0, p->scene);
}

/* Presses use, and waits. */
static inline void use(play *p, int ticks) {
    hold(p, PRESS(USE), 1);
    hold(p, IDLE, ticks);
}

static inline hc_vec2 place_of(const play *p) { return p->scene->camera.position; }

static inline hc_command random_command(hc_random *random) {
    hc_command command = {.forward = (int8_t)hc_random_int(random, -60, INT8_MAX)};
    command.strafe = (int8_t)hc_random_int(random, INT8_MIN, INT8_MAX);
    command.turn = (int16_t)hc_random_int(random, -600, 600);
    command.look = (int16_t)hc_random_bits(random);
    command.buttons = (uint16_t)hc_random_bits(random);
    command.handling = (uint8_t)hc_random_int(random, 0, 4 * HC_HANDLE_DROP);
    command.gear = (uint8_t)hc_random_int(random, 0, HC_GEAR_COUNT);
    return command;
}

#endif
