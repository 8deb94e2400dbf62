#include "support_render.h"

#include "base/text.h"

enum { SIDE = HC_TEXTURE_SIDE, FEWEST_SHARED_TEXELS = 100 };

studio studio_open(const char *level_text) {
    studio set = {.art = hc_art_create(NULL)};
    assert_non_null(set.art);
    studio_change(&set, level_text);
    return set;
}

static void clear(studio *set) {
    while (set->photos) {
        photo *shot = set->photos;
        set->photos = shot->earlier;
        free(shot->color);
        free(shot->depth);
        free(shot->labels);
        free(shot);
    }
    hc_level_destroy(set->level);
}

void studio_change(studio *set, const char *level_text) {
    clear(set);
    set->level = level_from(level_text);
    set->grid = hc_level_grid(set->level);
}

void studio_close(studio *set) {
    clear(set);
    hc_art_destroy(set->art);
}

char *random_level_text(hc_random *random, const char *header, const char *cells, int side) {
    hc_text text = {0};
    hc_text_append(&text, "%s\n", header);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            char cell = cells[hc_random_int(random, 0, (int)strlen(cells) - 1)];
            if (x == 0 || y == 0 || x == side - 1 || y == side - 1) cell = '#';
            if (x == side / 2 && y == side / 2) cell = '>';
            hc_text_append(&text, "%c", cell);
        }
        hc_text_append(&text, "\n");
    }
    return hc_text_finish(&text, NULL);
}

view random_view(hc_random *random, const hc_grid *grid) {
    int x, y;
    do {
        x = hc_random_int(random, 0, grid->width - 1);
        y = hc_random_int(random, 0, grid->height - 1);
    } while (hc_grid_cell(grid, x, y)->shape != HC_SHAPE_OPEN);
    view setup = {0};
    setup.at.x = (float)x + hc_random_float(random, 0.1f, 0.9f);
    setup.at.y = (float)y + hc_random_float(random, 0.1f, 0.9f);
    setup.angle = hc_random_float(random, 0, 360);
    return setup;
}

view view_of(hc_vec2 target, float angle, float distance) {
    return (view){.at = hc_along(target, hc_direction(angle), -distance), .angle = angle};
}

hc_scene scene_of(const view *setup, const hc_grid *grid) {
    return (hc_scene){
        .camera = {setup->at, setup->eye != 0 ? setup->eye : 0.5f, setup->angle, setup->pitch},
        .atmosphere = setup->atmosphere,
        .hud = {.muzzle_flash = setup->muzzle_flash},
        .sprite_count = setup->sprite_count,
        .sprite_capacity = setup->sprite_count,
        .sprites = setup->sprites,
        .motion_count = setup->motions ? grid->mover_count : 0,
        .motions = setup->motions,
    };
}

static float focal_of(const photo *shot) {
    float fov = shot->view.lens.fov != 0 ? shot->view.lens.fov : HC_DEFAULT_FOV;
    return fminf((float)shot->width, 1.6f * (float)shot->height) / 2 / tanf(fov * 3.14159265f / 360);
}

/* Exactly as large as asked, so that ASan sees any overrun, and filled with what no frame holds. */
static void *unexposed(int count, size_t size) {
    void *memory = malloc((size_t)count * size);
    assert_non_null(memory);
    return memset(memory, 0xFE, (size_t)count * size);
}

const photo *take_photo(studio *set, view setup) {
    hc_scene scene = scene_of(&setup, set->grid);
    photo *shot = unexposed(1, sizeof *shot);
    *shot = (photo){
        .view = setup,
        .width = setup.width ? setup.width : 320,
        .height = setup.height ? setup.height : 200,
        .earlier = set->photos,
    };
    set->photos = shot;
    shot->view.eye = scene.camera.z;
    shot->pixel_count = shot->width * shot->height;
    shot->focal = focal_of(shot);
    shot->horizon = (float)shot->height / 2 + setup.pitch * shot->focal;
    shot->color = unexposed(shot->pixel_count, sizeof *shot->color);
    shot->depth = unexposed(shot->pixel_count, sizeof *shot->depth);
    shot->labels = unexposed(shot->pixel_count, sizeof *shot->labels);

    hc_renderer_desc desc = {
        .art = set->art, .width = shot->width, .height = shot->height, .simd = setup.simd};
    hc_renderer *renderer = hc_renderer_create(&desc, NULL);
    assert_non_null(renderer);
    hc_render(renderer, set->grid, &scene, &setup.lens, &(hc_frame){shot->color, shot->depth, shot->labels});
    hc_renderer_destroy(renderer);
    return shot;
}

hc_vec2 column_ray(const photo *shot, float x) {
    hc_vec2 forward = hc_direction(shot->view.angle);
    return hc_along(forward, hc_right_of(forward), (x - (float)shot->width / 2) / shot->focal);
}

float row_slope(const photo *shot, float y) { return (shot->horizon - y) / shot->focal; }

static float depth_of(const photo *shot, hc_vec2 point) {
    return hc_dot(hc_sub(point, shot->view.at), hc_direction(shot->view.angle));
}

int pixel_toward(const photo *shot, hc_vec2 point, float z) {
    float scale = shot->focal / depth_of(shot, point);
    float across = hc_dot(hc_sub(point, shot->view.at), hc_right_of(hc_direction(shot->view.angle)));
    float x = (float)shot->width / 2 + across * scale, y = shot->horizon - (z - shot->view.eye) * scale;
    bool in_frame = scale > 0 && x >= 0 && y >= 0 && x < (float)shot->width && y < (float)shot->height;
    return in_frame ? pixel_at(shot, (int)x, (int)y) : -1;
}

int pixel_showing(const photo *shot, hc_vec2 point, float z) {
    int pixel = pixel_toward(shot, point, z);
    return pixel >= 0 && fabsf(shot->depth[pixel] / depth_of(shot, point) - 1) < 0.03f ? pixel : -1;
}

int count_in_column(const photo *shot, int x, hc_label label) {
    int count = 0;
    for (int y = 0; y < shot->height; y++) count += shot->labels[pixel_at(shot, x, y)] == label;
    return count;
}

int count_label(const photo *shot, hc_label label) {
    int count = 0;
    for (int x = 0; x < shot->width; x++) count += count_in_column(shot, x, label);
    return count;
}

int color_gap(hc_color a, hc_color b) {
    return hc_maxi(abs(hc_red(a) - hc_red(b)),
                   hc_maxi(abs(hc_green(a) - hc_green(b)), abs(hc_blue(a) - hc_blue(b))));
}

void assert_same_photo(const photo *a, const photo *b) {
    assert_int_equal(a->pixel_count, b->pixel_count);
    for (int i = 0; i < a->pixel_count; i++)
        if (a->color[i] != b->color[i] || a->depth[i] != b->depth[i] || a->labels[i] != b->labels[i])
            fail_msg("pixel %d, %d of %d x %d, from %.9g, %.9g at %.9g degrees: colour %08x and %08x, "
                     "depth %.9g and %.9g, label %d and %d",
                     i % a->width, i / a->width, a->width, a->height, a->view.at.x, a->view.at.y,
                     a->view.angle, a->color[i], b->color[i], a->depth[i], b->depth[i], a->labels[i],
                     b->labels[i]);
}

swatch swatch_of_texels(const hc_color *texels) {
    swatch result;
    for (int i = 0; i < SIDE * SIDE; i++)
        result.texels[i] = hc_alpha(texels[i]) == HC_TEXEL_CLEAR ? NAN : hc_brightness(texels[i]);
    return result;
}

swatch swatch_of_material(studio *set, hc_material material) {
    return swatch_of_texels(hc_art_texture(set->art, material)->texels);
}

static float texel_center(int texel) { return ((float)texel + 0.5f) / SIDE; }

static float brightness_at(const photo *shot, hc_vec2 point, float z) {
    int pixel = pixel_showing(shot, point, z);
    return pixel < 0 ? NAN : hc_brightness(shot->color[pixel]);
}

swatch swatch_of_face(const photo *shot, hc_vec2 left, hc_vec2 right, float height) {
    swatch result;
    for (int i = 0; i < SIDE * SIDE; i++) {
        hc_vec2 point = hc_along(left, hc_sub(right, left), texel_center(i / SIDE));
        result.texels[i] = brightness_at(shot, point, height * (1 - texel_center(i % SIDE)));
    }
    return result;
}

swatch swatch_of_plane(const photo *shot, int cell_x, int cell_y, float z) {
    swatch result;
    for (int i = 0; i < SIDE * SIDE; i++) {
        hc_vec2 point = {(float)cell_x + texel_center(i / SIDE), (float)cell_y + texel_center(i % SIDE)};
        result.texels[i] = brightness_at(shot, point, z);
    }
    return result;
}

double likeness(swatch a, swatch b) {
    double count = 0, sum_a = 0, sum_b = 0, sum_aa = 0, sum_bb = 0, sum_ab = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        double from_a = a.texels[i], from_b = b.texels[i];
        if (isnan(from_a) || isnan(from_b)) continue;
        count++;
        sum_a += from_a, sum_b += from_b;
        sum_aa += from_a * from_a, sum_bb += from_b * from_b, sum_ab += from_a * from_b;
    }
    if (count < FEWEST_SHARED_TEXELS) fail_msg("only %g texels are in view", count);
    return (count * sum_ab - sum_a * sum_b) /
           sqrt((count * sum_aa - sum_a * sum_a) * (count * sum_bb - sum_b * sum_b));
}
