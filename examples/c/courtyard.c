/* A game of one's own on the grid and the renderer, with its own art and none of Hullcast's rules. The arrows
 * move: collect the stars. */
#include <stdio.h>

#include "common.h"

enum { SIDE = 9 };

static const char ASSETS[] = "texture hedge: hedge.png\n"
                             "texture turf: turf.png\n"
                             "kind star: decor sprite=star.png scale=0.3 glow=yes\n"
                             "sound chime: chime.wav\n";

static const char *const MAP[SIDE] = {
    "#########", "#...#..*#", "#..*#.#.#", "#....*..#", "#.=...#.#",
    "#...#...#", "#.#.#|#.#", "#*....*.#", "#########",
};

static hc_grid *build(const hc_assets *assets, hc_scene *scene, hc_error *error) {
    hc_surface hedge = HC_SURFACE(hc_assets_material(assets, "hedge"), 0xFFFFFF);
    hc_surface turf = HC_SURFACE(hc_assets_material(assets, "turf"), 0xFFFFFF);
    hc_cell cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        char mark = MAP[y][x];
        cells[i] = (hc_cell){.shape = mark == '#' || mark == '=' ? HC_SHAPE_SOLID : HC_SHAPE_OPEN,
                             .height = mark == '=' ? 0.3f : 1,
                             .wall = hedge,
                             .floor = mark == '=' ? hedge : turf,
                             .ceiling = HC_SURFACE(HC_MATERIAL_SKY, 0),
                             .light = HC_RGB(0xFFFFFF)};
        if (mark == '|') {
            cells[i].shape = HC_SHAPE_BARS;
            cells[i].wall = HC_SURFACE(HC_MATERIAL_BARS, 0xFFFFFF);
        }
        if (mark != '*') continue;
        scene->sprites[scene->sprite_count++] = (hc_sprite){.position = {(float)x + 0.5f, (float)y + 0.5f},
                                                            .z = 0.25f,
                                                            .id = (uint16_t)i,
                                                            .look = (uint16_t)hc_assets_look(assets, "star"),
                                                            .label = HC_LABEL_PICKUP};
    }
    scene->camera = (hc_camera){.position = {1.5f, 2.5f}, .z = 0.5f};
    scene->atmosphere.sky = HC_RGB(0x80B8F0);
    return hc_assets_grid(assets, &(hc_grid_desc){.width = SIDE, .height = SIDE, .cells = cells}, error);
}

static void tick(host *h, hc_scene *scene, const hc_grid *grid) {
    hc_camera *player = &scene->camera;
    player->angle += 2.5f * (float)host_axis(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    float stride = 0.05f * (float)host_axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN);
    hc_vec2 ahead = hc_direction(player->angle);
    player->position = hc_grid_slide(grid, (hc_box){player->position, .radius = 0.2f},
                                     (hc_vec2){ahead.x * stride, ahead.y * stride});
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++) {
        hc_vec2 star = scene->sprites[i].position;
        if ((int)star.x != (int)player->position.x || (int)star.y != (int)player->position.y)
            scene->sprites[kept++] = scene->sprites[i];
        else hc_audio_play(h->audio, &(hc_sound_desc){.name = "chime", .grid = grid}, NULL);
    }
    scene->sprite_count = kept;
}

static void play(host *h, hc_scene *scene, const hc_grid *grid) {
    for (int due = 0; due >= 0; due = host_present(h)) {
        while (due--) tick(h, scene, grid);
        hc_render(h->renderer, grid, scene, NULL, &(hc_frame){.color = h->screen.pixels});
        char words[32] = "You have them all";
        if (scene->sprite_count) snprintf(words, sizeof words, "Stars left: %d", scene->sprite_count);
        hc_draw_text(&h->screen, 10, 10, words, &(hc_text_style){.size = 2, .shadow = true});
        SDL_SetWindowTitle(h->window, words);
    }
}

int main(void) {
    host h = {0};
    hc_error error;
    hc_texture_loader loader = hc_memory_loader(example_files());
    hc_assets *assets = hc_assets_parse(ASSETS, &loader, &error);
    hc_scene *scene = assets ? hc_scene_create(SIDE * SIDE, 0, &error) : NULL;
    hc_grid *grid = scene ? build(assets, scene, &error) : NULL;
    if (!grid) fprintf(stderr, "%s\n", error.message);
    bool opened = grid && host_open(&h, "Courtyard");
    if (opened) play(&h, scene, grid);
    host_close(&h);
    hc_grid_destroy(grid);
    hc_scene_destroy(scene);
    hc_assets_destroy(assets);
    return !opened;
}
