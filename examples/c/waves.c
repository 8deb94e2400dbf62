/* A game on Hullcast's world, with its own kinds and a rule written in C: ghosts come in waves, and the gate
 * opens after the last. The arrows move, and Space fires. */
#include <stdio.h>
#include <string.h>

#include "common.h"

enum { WAVES = 3 };

static const char LEVEL[] = "texture hedge: hedge.png\n"
                            "texture turf: turf.png\n"
                            "sound chime: chime.wav\n"
                            "kind ghost: like=hound sprite=ghost.png height=0.8 health=30 damage=4\n"
                            "kind wand: weapon attack=projectile damage=30 ammo=none hand=wand.png "
                            "hand-scale=0.45 hand-shift=0.2 bolt-sprite=star.png fire-sound=chime\n"
                            "gear: wand\n"
                            "wall: hedge\nfloor: turf\nceiling: sky\nsky: stars #243060\nlight: 0.8\n"
                            "G: door bars lock=switch\n"
                            "###########\n"
                            "#.......###\n"
                            "#..#....###\n"
                            "#>......GX#\n"
                            "#..#....###\n"
                            "#.......###\n"
                            "###########\n";

static const hc_vec2 GRAVES[WAVES] = {{7.5f, 3.5f}, {7.5f, 1.5f}, {7.5f, 5.5f}};

static bool any_enemy_lives(const hc_world *world) {
    hc_entity_info info;
    for (hc_entity each = {0}; hc_world_entity(world, each = hc_world_next_entity(world, each), &info);)
        if (info.type == HC_ENTITY_ENEMY && info.health > 0) return true;
    return false;
}

/* Returns the wave that is under way, which is past the last once the gate is open. */
static int apply_rule(hc_world *world, int wave) {
    if (wave > WAVES || any_enemy_lives(world)) return wave;
    if (++wave > WAVES) hc_world_move_door(world, 8, 3, true, NULL);
    for (int i = 0; wave <= WAVES && i < wave; i++)
        hc_world_spawn(world, &(hc_spawn_desc){.kind = "ghost", .position = GRAVES[i], .facing = 180}, NULL);
    return wave;
}

static hc_command read_keys(void) {
    return (hc_command){
        .forward = (int8_t)(127 * host_axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)),
        .turn = (int16_t)(450 * host_axis(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT)),
        .buttons = SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE] ? HC_BUTTON_FIRE : 0,
    };
}

static void draw(host *h, const hc_world *world, hc_scene *scene, int wave) {
    hc_world_scene(world, 0, scene);
    hc_render(h->renderer, hc_world_grid(world), scene, NULL, &(hc_frame){.color = h->screen.pixels});
    hc_draw_weapon(&h->screen, h->art, hc_world_grid(world), scene);
    hc_draw_box(&h->screen, 0, 0, WIDTH, HEIGHT, (hc_color)(90 * scene->hud.hurt) << 24 | 0xFF);
    char words[32];
    snprintf(words, sizeof words, "Health %d", scene->hud.health);
    hc_draw_text(&h->screen, 10, HEIGHT - 24, words, &(hc_text_style){.size = 2, .shadow = true});
    snprintf(words, sizeof words, "Wave %d of %d", wave, WAVES);
    const char *banner = scene->hud.outcome == HC_OUTCOME_WON    ? "You are free"
                         : scene->hud.outcome == HC_OUTCOME_DIED ? "The ghosts have you"
                         : wave > WAVES                          ? "The gate is open"
                                                                 : words;
    hc_draw_text(&h->screen, WIDTH / 2, 12, banner,
                 &(hc_text_style){HC_RGB(0xFFD860), .size = 2, .centered = true, .shadow = true});
    SDL_SetWindowTitle(h->window, banner);
}

static void play(host *h, hc_world *world, hc_scene *scene) {
    for (int due = 1, wave = 0; due >= 0; due = host_present(h)) {
        while (due--) {
            hc_command command = read_keys();
            hc_world_step(world, &command);
            wave = apply_rule(world, wave);
            hc_audio_hear(h->audio, world, 0);
        }
        draw(h, world, scene, wave);
    }
}

int main(void) {
    host h = {0};
    hc_error error;
    hc_texture_loader loader = hc_memory_loader(example_files());
    hc_level *level = hc_level_parse_with(LEVEL, strlen(LEVEL), &loader, &error);
    hc_world_desc desc = {.level = level, .spawn_room.guards = WAVES};
    hc_world *world = level ? hc_world_create(&desc, &error) : NULL;
    hc_scene *scene = world ? hc_world_create_scene(world, &error) : NULL;
    if (!scene) fprintf(stderr, "line %d: %s\n", error.line, error.message);
    bool opened = scene && host_open(&h, "Waves");
    if (opened) play(&h, world, scene);
    host_close(&h);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
    return !opened;
}
