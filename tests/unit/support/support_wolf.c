#include "support_wolf.h"

#include <stdio.h>

#include "support_world.h"

enum { MARKER = 0xABCD, NEAR_COPY = 0xA7, FAR_COPY = 0xA8, SOUND_CHUNK = 4096, MOST_BYTES = 4 << 20 };

typedef struct writer {
    uint8_t *bytes;
    size_t size;
} writer;

static writer new_writer(void) { return (writer){.bytes = calloc(MOST_BYTES, 1)}; }

static void put(writer *out, size_t value, int bytes) {
    for (int i = 0; i < bytes; i++) out->bytes[out->size++] = (uint8_t)(value >> 8 * i);
}

static void put_at(const writer *out, int offset, size_t value, int bytes) {
    put(&(writer){out->bytes, (size_t)offset}, value, bytes);
}

static void fill(writer *out, int value, int count) {
    memset(out->bytes + out->size, value, (size_t)count);
    out->size += (size_t)count;
}

/* In an allocation of its exact size, so that ASan sees a read past the end. */
static hc_wolf3d_file finish(writer out, const char *name) {
    return (hc_wolf3d_file){name, realloc(out.bytes, out.size), out.size};
}

hc_wolf_map *wolf_room(void) { return wolf_room_sized(WOLF_SIDE, WOLF_SIDE); }

hc_wolf_map *wolf_room_sized(int width, int height) {
    hc_wolf_map *map = calloc(1, sizeof *map);
    map->width = width;
    map->height = height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            wolf_set(map, x, y, x % (width - 1) && y % (height - 1) ? PLAIN_FLOOR : 1, 0);
    wolf_set(map, 2, 2, PLAIN_FLOOR, START_EAST);
    return map;
}

static int pack_runs(const uint16_t *plane, int cells, uint16_t *words) {
    int count = 0;
    words[count++] = (uint16_t)(2 * cells);
    for (int i = 0, run; i < cells; i += run) {
        for (run = 1; i + run < cells && plane[i + run] == plane[i];) run++;
        if (run > 1 || plane[i] == MARKER) {
            words[count++] = MARKER;
            words[count++] = (uint16_t)run;
        }
        words[count++] = plane[i];
    }
    return count;
}

/* The longest earlier match for the words from `at`. */
static int find_copy(const uint16_t *words, int count, int at, int *from) {
    int longest = 0;
    for (int start = 0; start < at; start++) {
        int length = 0;
        while (length < UINT8_MAX && at + length < count && words[start + length] == words[at + length])
            length++;
        if (length > longest) *from = start;
        longest = hc_maxi(longest, length);
    }
    return longest;
}

static void put_carmacked(writer *out, const uint16_t *words, int count) {
    put(out, 2 * (size_t)count, 2);
    for (int at = 0, from = 0, length; at < count; at += hc_maxi(length, 1)) {
        length = find_copy(words, count, at, &from);
        int tag = words[at] >> 8;
        if (length && at - from <= UINT8_MAX)
            put(out, (size_t)(length | NEAR_COPY << 8 | (at - from) << 16), 3);
        else if (length) put(out, (size_t)(length | FAR_COPY << 8 | from << 16), 4);
        else if (tag == NEAR_COPY || tag == FAR_COPY)
            put(out, (size_t)(tag << 8 | (words[at] & 0xFF) << 16), 3);
        else put(out, words[at], 2);
    }
}

static void put_plane(writer *out, const uint16_t *plane, int cells, bool map_temp) {
    uint16_t words[3 * HC_WOLF_MAX_CELLS + 1];
    int count = pack_runs(plane, cells, words);
    if (!map_temp) put_carmacked(out, words, count);
    for (int i = 0; map_temp && i < count; i++) put(out, words[i], 2);
}

static void build_maps(wolf_recipe recipe, wolf_files *set) {
    writer index = new_writer(), planes = new_writer();
    put(&index, MARKER, 2);
    fill(&planes, '-', 8);
    size_t walls = 0, objects = 0, end = 0;
    for (int floor = 1; floor <= recipe.floors; floor++) {
        const hc_wolf_map *map = floor == 2 && recipe.second ? recipe.second : recipe.map;
        if (floor == 1 || recipe.second) {
            walls = planes.size;
            put_plane(&planes, map->walls, hc_wolf_cells(map), recipe.map_temp);
            objects = planes.size;
            put_plane(&planes, map->objects, hc_wolf_cells(map), recipe.map_temp);
            end = planes.size;
        }
        put(&index, planes.size, 4);
        const size_t offsets[] = {walls, objects, 0},
                     words[] = {objects - walls, end - objects, 0, (size_t)map->width, (size_t)map->height};
        for (int i = 0; i < HC_COUNT(offsets); i++) put(&planes, offsets[i], 4);
        for (int i = 0; i < HC_COUNT(words); i++) put(&planes, words[i], 2);
        snprintf((char *)planes.bytes + planes.size, 32, "Floor %d", floor);
        planes.size += 16;
    }
    index.size = 402;
    set->files[MAPHEAD] = finish(index, "MAPHEAD.WL6");
    set->files[GAMEMAPS] = finish(planes, recipe.map_temp ? "MAPTEMP.WL6" : "GAMEMAPS.WL6");
}

static void put_sprite(writer *out, int color, size_t scale, bool blank) {
    size_t left = 24 * scale, right = 40 * scale - 1, top = 16 * scale, bottom = HC_SKIN_SIDE * scale;
    size_t pixels = 4 + 2 * (right - left + 1);
    put(out, left, 2);
    put(out, right, 2);
    for (size_t x = left; x <= right; x++) put(out, pixels + bottom - top, 2);
    fill(out, color, (int)(bottom - top));
    const size_t posts[] = {blank ? 0 : 2 * bottom, pixels - top, 2 * top, 0};
    for (int i = 0; i < HC_COUNT(posts); i++) put(out, posts[i], 2);
}

static void put_wall(writer *out, int color, bool large) {
    fill(out, color, large ? 2 * HC_WOLF_TEXELS : HC_WOLF_TEXELS);
    if (large) fill(out, color + 1, 2 * HC_WOLF_TEXELS);
}

static int sound_length(int sound) { return 200 * (sound + 1); }
static int sound_chunks(int sound) { return (sound_length(sound) + SOUND_CHUNK - 1) / SOUND_CHUNK; }

typedef struct swap_writer {
    writer out;
    int chunk, chunk_count;
    size_t start; /* of the chunk being written */
} swap_writer;

static void end_chunk(swap_writer *swap) {
    size_t length = swap->out.size - swap->start;
    put_at(&swap->out, 6 + 4 * swap->chunk, length ? swap->start : 0, 4);
    put_at(&swap->out, 6 + 4 * swap->chunk_count + 2 * swap->chunk, length, 2);
    swap->chunk++;
    swap->start = swap->out.size;
}

static hc_wolf3d_file build_swap(wolf_recipe recipe) {
    int sprites = recipe.sprites ? recipe.sprites : HC_WOLF_SPRITES, first_sound = WALL_CHUNKS + sprites;
    swap_writer swap = {.out = new_writer(), .chunk_count = first_sound + 1};
    for (int sound = 0; sound < HC_WOLF_SOUNDS; sound++) swap.chunk_count += sound_chunks(sound);
    put(&swap.out, (size_t)swap.chunk_count, 2);
    put(&swap.out, WALL_CHUNKS, 2);
    put(&swap.out, (size_t)first_sound, 2);
    swap.start = swap.out.size += 6 * (size_t)swap.chunk_count;
    for (int wall = 0; wall < WALL_CHUNKS; wall++, end_chunk(&swap))
        if (!recipe.shareware || wall < 56 || wall >= 98) put_wall(&swap.out, wall, recipe.large_pictures);
    for (int sprite = 0; sprite < sprites; sprite++, end_chunk(&swap))
        if (!recipe.shareware || sprite < 187 || sprite >= 408)
            put_sprite(&swap.out, sprite % 256, 1 + recipe.large_pictures,
                       sprite && sprite == recipe.blank_sprite);
    for (int sound = 0; sound < HC_WOLF_SOUNDS; sound++)
        for (int left = sound_length(sound); left > 0; left -= SOUND_CHUNK, end_chunk(&swap))
            if (!recipe.shareware || sound < 16) fill(&swap.out, sound, hc_mini(left, SOUND_CHUNK));
    for (int sound = 0, chunk = 0; sound < HC_WOLF_SOUNDS; chunk += sound_chunks(sound++))
        put(&swap.out, (size_t)(chunk | sound_length(sound) << 16), 4);
    end_chunk(&swap);
    return finish(swap.out, "VSWAP.WL6");
}

wolf_files wolf_build(wolf_recipe recipe) {
    wolf_files set = {.files[VSWAP] = build_swap(recipe)};
    build_maps(recipe, &set);
    return set;
}

wolf_path wolf_shareware_path(const char *name) {
    const char *data = getenv("HULLCAST_TEST_DATA");
    wolf_path path;
    snprintf(path.text, sizeof path.text, "%s/wolf3d/%s", data ? data : SOURCE_DIR "/../shared/data", name);
    return path;
}

hc_wolf3d_file wolf_shareware_file(const char *name) {
    FILE *stream = fopen(wolf_shareware_path(name).text, "rb");
    if (!stream) return (hc_wolf3d_file){.name = name};
    writer out = new_writer();
    out.size = fread(out.bytes, 1, MOST_BYTES, stream);
    fclose(stream);
    return finish(out, name);
}

wolf_files wolf_shareware(void) {
    hc_wolf3d_file index = wolf_shareware_file("MAPHEAD.WL1");
    if (!index.bytes) skip();
    return (wolf_files){{index, wolf_shareware_file("GAMEMAPS.WL1"), wolf_shareware_file("VSWAP.WL1")}};
}

void wolf_release(wolf_files *set) {
    for (int i = 0; i < WOLF_FILES; i++) free((void *)set->files[i].bytes);
}

hc_wolf3d *wolf_open(const wolf_files *set) {
    hc_error error;
    hc_wolf3d *game = hc_wolf3d_open(set->files, WOLF_FILES, &error);
    if (!game) fail_msg("%s", error.message);
    return game;
}

hc_level *wolf_level_of(const hc_wolf_map *map) {
    wolf_files set = wolf_build((wolf_recipe){map, .floors = 1});
    hc_wolf3d *game = wolf_open(&set);
    wolf_release(&set);
    hc_error error;
    hc_level *level = hc_wolf3d_level(game, 1, &error);
    hc_wolf3d_destroy(game);
    if (!level) fail_msg("%s", error.message);
    return level;
}

const hc_thing *wolf_thing_at(const hc_level *level, int x, int y) {
    for (int i = 0; i < level->thing_count; i++)
        if (hc_same_place(level->things[i].place, hc_place_at(x, y))) return &level->things[i];
    return NULL;
}

bool wolf_is_solvable(const hc_level *level, int difficulty) {
    hc_level_report report;
    assert_true(hc_level_check(level, difficulty, &report, NULL));
    return report.solvable;
}

static void make_sounds(hc_art *art, const hc_skin *skin, const hc_world *world) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++) {
        int sound = skin->sound_for(skin, &events[i]);
        if (sound >= HC_FIRST_SKIN_SOUND) assert_true(hc_art_sound(art, skin, sound).length > 0);
    }
}

void wolf_exercise(const hc_level *level, hc_art *art, int difficulty, int ticks) {
    enum { WIDTH = 64, HEIGHT = 40, TICKS_A_FRAME = 20 };
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .difficulty = difficulty}, NULL);
    assert_non_null(world);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = WIDTH, .height = HEIGHT}, NULL);
    hc_color pixels[WIDTH * HEIGHT];
    hc_random random = hc_random_stream((uint64_t)difficulty, HC_STREAM_DRIVER);
    for (int tick = 0; tick < ticks; tick++) {
        hc_command command = random_command(&random);
        hc_world_step(world, &command);
        make_sounds(art, level->skin, world);
        if (tick % TICKS_A_FRAME) continue;
        hc_world_scene(world, 0, scene);
        hc_render(renderer, hc_world_grid(world), scene, NULL, &(hc_frame){.color = pixels});
        assert_true(hc_grid_holds(level->grid, scene->camera.position));
    }
    hc_renderer_destroy(renderer);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
}
