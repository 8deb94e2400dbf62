/* Runs and frames, through the public calls. Each frame is also drawn by its definition. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/render/reference.h"
#include "golden.h"
#include "hullcast/autopilot.h"

static uint32_t draw(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 33);
}

/* Every button and every use of the pack, which the pilot does not all try. */
static hc_command random_command(uint64_t *state, hc_command last) {
    last.handling = HC_HANDLE_NOTHING;
    if (draw(state) % 16) return last;
    hc_command command = {.forward = (int8_t)(127 - draw(state) % 160)};
    command.strafe = (int8_t)draw(state);
    command.turn = (int16_t)((int)(draw(state) % 600) - 300);
    command.look = (int16_t)((int)(draw(state) % 100) - 50);
    command.buttons = (uint16_t)(draw(state) % 32);
    command.handling = (uint8_t)(draw(state) % 7);
    command.gear = (uint8_t)(draw(state) % HC_GEAR_COUNT);
    return command;
}

static uint64_t digest_events(uint64_t so_far, const hc_world *world) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (const hc_event *event = events; event < events + count; event++) {
        if (event->type == HC_EVENT_GUARD_FOOLED) continue; /* it also comes on levels pinned without it */
        so_far = digest(so_far, (int32_t[]){(int32_t)event->type, event->player, event->amount},
                        3 * sizeof(int32_t));
        so_far = digest(so_far, &event->position, sizeof event->position);
    }
    return so_far;
}

static hc_pack full_pack(void) {
    hc_pack pack = hc_pack_usual();
    pack.cells = HC_MAX_PACK_CELLS;
    for (hc_gear gear = HC_GEAR_PISTOL; gear <= HC_GEAR_NOISEMAKER; gear++)
        hc_pack_add(&pack, gear, gear == HC_GEAR_AMMO ? 90 : 2);
    return pack;
}

void print_states(const char *name, const hc_level *level, int difficulty, int players, int seconds) {
    static const char *const DRIVERS[] = {"pilot", "armed-pilot", "random"};
    for (int driver = 0; driver < 3; driver++) {
        hc_pack pack = driver ? full_pack() : hc_pack_usual();
        hc_carry carry = {.health = 100, .ammo = 99, .best_weapon = 3};
        hc_world *world = hc_world_create(&(hc_world_desc){.level = level,
                                                           .difficulty = difficulty,
                                                           .players = players,
                                                           .seed = 7,
                                                           .pack = &pack,
                                                           .carry = driver ? &carry : NULL},
                                          NULL);
        hc_autopilot *pilots[HC_MAX_PLAYERS] = {0};
        hc_command commands[HC_MAX_PLAYERS] = {0};
        uint64_t states = 0, events = 0, random = 1;
        for (int i = 0; driver < 2 && i < players; i++)
            pilots[i] = hc_autopilot_create(&(hc_autopilot_desc){world, i, .seed = 3}, NULL);
        for (int tick = 0; tick < seconds * HC_TICK_RATE && !hc_world_tally(world).outcome; tick++) {
            for (int i = 0; i < players; i++)
                commands[i] =
                    pilots[i] ? hc_autopilot_command(pilots[i]) : random_command(&random, commands[i]);
            hc_world_step(world, commands);
            events = digest_events(events, world);
            if (tick % HC_TICK_RATE == 0)
                states = digest(states, (uint64_t[]){hc_world_hash(world)}, sizeof states);
        }
        hc_tally tally = hc_world_tally(world);
        printf("%s %s level=%016" PRIx64 " ticks=%u outcome=%u kills=%d last=%016" PRIx64
               " states=%016" PRIx64 " events=%016" PRIx64 "\n",
               name, DRIVERS[driver], hc_level_hash(level), tally.ticks, tally.outcome, tally.kills,
               hc_world_hash(world), states, events);
        for (int i = 0; i < players; i++) hc_autopilot_destroy(pilots[i]);
        hc_world_destroy(world);
    }
}

static bool is_as_defined(hc_art *art, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
                          const int size[2], const hc_frame *drawn) {
    size_t area = (size_t)size[0] * (size_t)size[1];
    hc_frame frame = {calloc(area, sizeof(hc_color)), calloc(area, sizeof(float)), calloc(area, 1)};
    bool same = hc_render_reference(art, grid, scene, lens, size[0], size[1],
                                    &(hc_packed_frame){.frame = frame}, NULL) &&
                memcmp(frame.color, drawn->color, area * sizeof(hc_color)) == 0 &&
                memcmp(frame.depth, drawn->depth, area * sizeof(float)) == 0 &&
                memcmp(frame.labels, drawn->labels, area) == 0;
    free(frame.color);
    free(frame.depth);
    free(frame.labels);
    return same;
}

static void print_picture(hc_art *art, const hc_world *world, const hc_scene *scene, int variant) {
    static const int SIZES[][2] = {{320, 200}, {64, 64},   {333, 187}, {84, 84},
                                   {200, 360}, {640, 400}, {17, 9}};
    const int *size = SIZES[variant % 7];
    size_t area = (size_t)size[0] * (size_t)size[1];
    hc_lens lens = {variant % 4 == 3 ? 100 : 0, .fisheye = variant % 5 == 4, .no_fog = variant % 6 == 5};
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = size[0], .height = size[1]}, NULL);
    hc_frame frame = {calloc(area, sizeof(hc_color)), calloc(area, sizeof(float)), calloc(area, 1)};
    hc_render(renderer, hc_world_grid(world), scene, &lens, &frame);
    if (!is_as_defined(art, hc_world_grid(world), scene, &lens, size, &frame)) printf(" (not as defined)");
    printf(" %dx%d color=%016" PRIx64 " depth=%016" PRIx64 " labels=%016" PRIx64 "\n", size[0], size[1],
           digest(0, frame.color, area * sizeof(hc_color)), digest(0, frame.depth, area * sizeof(float)),
           digest(0, frame.labels, area));
    free(frame.color);
    free(frame.depth);
    free(frame.labels);
    hc_renderer_destroy(renderer);
}

void print_pictures(const char *name, const hc_level *level) {
    enum { PICTURES = 16, TICKS_APART = 97 };
    hc_art *art = hc_art_create(NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .difficulty = 3, .players = 2}, NULL);
    hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_command commands[2] = {0};
    uint64_t random = 5;
    for (int i = 0; i < PICTURES; i++) {
        hc_world_scene(world, i % 3 == 2, scene);
        printf("%s %d", name, i);
        print_picture(art, world, scene, i);
        for (int tick = 0; tick < TICKS_APART; tick++) {
            commands[0] = hc_autopilot_command(pilot);
            commands[1] = random_command(&random, commands[1]);
            hc_world_step(world, commands);
        }
    }
    hc_scene_destroy(scene);
    hc_autopilot_destroy(pilot);
    hc_world_destroy(world);
    hc_art_destroy(art);
}
