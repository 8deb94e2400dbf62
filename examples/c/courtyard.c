/* A game of one's own on the grid and the renderer, with none of Hullcast's rules. The arrows move: collect
 * the keys. */
#include <SDL.h>
#include <hullcast/hullcast.h>
#include <stdio.h>

enum { SIDE = 9, WIDTH = 480, HEIGHT = 300 };

static const char *const MAP[SIDE] = {
    "#########", "#...#..k#", "#...#.#.#", "#....k..#", "#.=...#.#",
    "#...#...#", "#.#.###.#", "#k....k.#", "#########",
};

static hc_grid *build(hc_scene *scene) {
    hc_cell cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        char mark = MAP[y][x];
        cells[i] = (hc_cell){.shape = mark == '#' || mark == '=' ? HC_SHAPE_SOLID : HC_SHAPE_OPEN,
                             .height = mark == '=' ? 0.3f : 1,
                             .wall = HC_SURFACE(HC_MATERIAL_STONE, HC_RGB(0xFFE0C0)),
                             .floor = HC_SURFACE(HC_MATERIAL_TILE, HC_RGB(0xA0C090)),
                             .ceiling = HC_SURFACE(HC_MATERIAL_SKY, 0),
                             .light = HC_RGB(0xFFFFFF)};
        if (mark != 'k') continue;
        scene->sprites[scene->sprite_count++] = (hc_sprite){.position = {(float)x + 0.5f, (float)y + 0.5f},
                                                            .signal = HC_RGB(0xFFC020),
                                                            .id = (uint16_t)i,
                                                            .look = HC_LOOK_KEY,
                                                            .label = HC_LABEL_PICKUP};
    }
    scene->camera = (hc_camera){.position = {1.5f, 2.5f}, .z = 0.5f, .angle = 25};
    scene->atmosphere.sky = HC_RGB(0x80B8F0);
    return hc_grid_create(SIDE, SIDE, cells, NULL);
}

static void play(hc_scene *scene, const hc_grid *grid, float seconds) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    hc_camera *player = &scene->camera;
    player->angle += 150 * seconds * (float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]);
    float stride = 3 * seconds * (float)(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN]);
    hc_vec2 ahead = hc_direction(player->angle);
    player->position = hc_grid_slide(grid, (hc_box){player->position, .radius = 0.2f},
                                     (hc_vec2){ahead.x * stride, ahead.y * stride});

    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++) {
        hc_vec2 key = scene->sprites[i].position;
        if ((int)key.x != (int)player->position.x || (int)key.y != (int)player->position.y)
            scene->sprites[kept++] = scene->sprites[i];
    }
    scene->sprite_count = kept;
}

int main(void) {
    static hc_color pixels[WIDTH * HEIGHT];
    hc_art *art = hc_art_create(NULL);
    hc_scene *scene = hc_scene_create(SIDE * SIDE, 0, NULL);
    hc_grid *grid = scene ? build(scene) : NULL;
    hc_renderer *renderer =
        art ? hc_renderer_create(&(hc_renderer_desc){.art = art, WIDTH, HEIGHT}, NULL) : NULL;
    SDL_Window *window = SDL_CreateWindow("Courtyard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          2 * WIDTH, 2 * HEIGHT, 0);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, WIDTH, HEIGHT, 32, 4 * WIDTH, SDL_PIXELFORMAT_RGBA32);
    if (!grid || !renderer || !window || !picture) {
        fprintf(stderr, "cannot start: %s\n", SDL_GetError());
        return 1;
    }
    for (Uint32 last = SDL_GetTicks(); scene->sprite_count && !SDL_QuitRequested(); SDL_Delay(8)) {
        Uint32 now = SDL_GetTicks();
        SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);
        play(scene, grid, (float)(now - last) / 1000);
        last = now;
        hc_render(renderer, grid, scene, NULL, &(hc_frame){.color = pixels});
        SDL_BlitScaled(picture, NULL, SDL_GetWindowSurface(window), NULL);
        SDL_UpdateWindowSurface(window);
    }
    printf("%d keys left\n", scene->sprite_count);
    SDL_FreeSurface(picture);
    SDL_Quit();
    hc_renderer_destroy(renderer);
    hc_grid_destroy(grid);
    hc_scene_destroy(scene);
    hc_art_destroy(art);
    return 0;
}
