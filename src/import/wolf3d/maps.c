/* MAPHEAD and GAMEMAPS: Carmack and RLEW decompression. */
#include "import/wolf3d/maps.h"

#include <stdlib.h>

#include "base/error.h"
#include "import/wolf3d/episodes.h"

enum {
    MARKER_BYTES = 2,
    OFFSET_BYTES = 4,
    PLANES = 3, /* the game makes no use of the third */
    NAME_BYTES = 16,
    NEAR_COPY = 0xA7,
    FAR_COPY = 0xA8,
    MOST_CARMACK_BYTES = UINT16_MAX,
};

size_t hc_carmack_expand(hc_bytes packed, uint8_t *out, size_t capacity) {
    size_t size = hc_take_u16(&packed) & ~1u, filled = 0;
    if (size > capacity) return 0;
    while (filled < size && !packed.overrun) {
        uint8_t count = hc_take_u8(&packed), tag = hc_take_u8(&packed);
        bool tagged = tag == NEAR_COPY || tag == FAR_COPY;
        if (!tagged || count == 0) {
            out[filled++] = tagged ? hc_take_u8(&packed) : count;
            out[filled++] = tag;
            continue;
        }
        /* A copy from before the start wraps round to a large number. */
        size_t from =
            tag == NEAR_COPY ? filled - 2 * (size_t)hc_take_u8(&packed) : 2 * (size_t)hc_take_u16(&packed);
        size_t end = filled + 2 * (size_t)count;
        if (from >= filled || end > size) return 0;
        while (filled < end) out[filled++] = out[from++]; /* it may run into what it has just written */
    }
    return packed.overrun ? 0 : size;
}

bool hc_rlew_expand(hc_bytes packed, uint16_t marker, uint16_t *out, int count) {
    if (hc_take_u16(&packed) != 2 * count) return false;
    for (int filled = 0; filled < count && !packed.overrun;) {
        uint16_t word = hc_take_u16(&packed);
        int run = 1;
        if (word == marker) {
            run = hc_take_u16(&packed);
            word = hc_take_u16(&packed);
        }
        if (run > count - filled) return false;
        while (run--) out[filled++] = word;
    }
    return !packed.overrun;
}

typedef struct map_reader {
    const hc_wolf_map_files *files;
    uint16_t marker;
    uint32_t offsets[HC_WOLF3D_MAX_FLOORS]; /* of each floor's header, or 0 */
    uint8_t *scratch;
    hc_error *error;
} map_reader;

static bool fail_cut_off(const map_reader *r, int number) {
    return hc_fail(r->error, HC_ERROR_FORMAT,
                   "%s is cut off, or does not go with %s: floor %d is past its end", r->files->planes.name,
                   r->files->index.name, number);
}

static bool unpack_plane(const map_reader *r, hc_bytes packed, uint16_t *plane, int cells) {
    if (r->files->carmacked)
        packed = (hc_bytes){.start = r->scratch,
                            .size = hc_carmack_expand(packed, r->scratch, MOST_CARMACK_BYTES)};
    return hc_rlew_expand(packed, r->marker, plane, cells);
}

static void unpack_map(const map_reader *r, hc_bytes walls, hc_bytes objects, int width, int height,
                       hc_wolf_map *map) {
    const char *planes = r->files->planes.name, *index = r->files->index.name;
    if (width > HC_WOLF_MAX_SIDE || height > HC_WOLF_MAX_SIDE) {
        hc_fail(&map->fault, HC_ERROR_LIMIT,
                "%s, as %s lists it: floor %d is %d x %d cells, and the limit is %d x %d", planes, index,
                map->floor.number, width, height, HC_WOLF_MAX_SIDE, HC_WOLF_MAX_SIDE);
    } else if (!width || !height || !unpack_plane(r, walls, map->walls, width * height) ||
               !unpack_plane(r, objects, map->objects, width * height)) {
        hc_fail(&map->fault, HC_ERROR_FORMAT,
                "%s is damaged, or does not go with %s: floor %d does not unpack", planes, index,
                map->floor.number);
    } else {
        map->width = width;
        map->height = height;
    }
}

static void take_name(hc_bytes *header, char *name) {
    bool ended = false;
    for (int i = 0; i < NAME_BYTES; i++) {
        uint8_t letter = hc_take_u8(header);
        ended |= letter == 0;
        name[i] = (char)(ended ? 0 : letter >= ' ' && letter <= '~' ? letter : '?');
    }
}

/* A file that is cut off fails as a whole. Any other fault is the floor's own. */
static bool read_map(const map_reader *r, int number, hc_wolf_map *map) {
    hc_bytes header = hc_bytes_from(hc_bytes_of(&r->files->planes), r->offsets[number - 1]);
    uint32_t offsets[PLANES];
    uint16_t sizes[PLANES];
    for (int i = 0; i < PLANES; i++) offsets[i] = hc_take_u32(&header);
    for (int i = 0; i < PLANES; i++) sizes[i] = hc_take_u16(&header);
    int width = hc_take_u16(&header), height = hc_take_u16(&header);
    map->floor = hc_wolf_floor_numbered(number);
    take_name(&header, map->floor.name);
    hc_bytes walls = hc_bytes_part(hc_bytes_of(&r->files->planes), offsets[0], sizes[0]),
             objects = hc_bytes_part(hc_bytes_of(&r->files->planes), offsets[1], sizes[1]);
    if (header.overrun || walls.overrun || objects.overrun) return fail_cut_off(r, number);
    unpack_map(r, walls, objects, width, height, map);
    return true;
}

/* Returns how many floors it lists, or 0. The game has 100 slots, and editors write only those in use. */
static int read_index(map_reader *r) {
    const hc_wolf3d_file *file = &r->files->index;
    if (file->size < MARKER_BYTES + OFFSET_BYTES * HC_WOLF3D_MAX_FLOORS &&
        file->size % OFFSET_BYTES != MARKER_BYTES)
        return hc_fail(r->error, HC_ERROR_FORMAT, "%s is cut off: it has %zu bytes", file->name, file->size);
    hc_bytes index = hc_bytes_of(file);
    r->marker = hc_take_u16(&index);
    int count = 0;
    for (int slot = 0; slot < HC_WOLF3D_MAX_FLOORS; slot++) {
        uint32_t offset = hc_take_u32(&index);
        r->offsets[slot] = offset == UINT32_MAX ? 0 : offset;
        count += r->offsets[slot] != 0;
    }
    if (!count) hc_fail(r->error, HC_ERROR_FORMAT, "%s lists no floors", file->name);
    return count;
}

hc_wolf_map *hc_wolf_maps_read(const hc_wolf_map_files *files, int *count, hc_error *error) {
    map_reader r = {.files = files, .error = error};
    *count = read_index(&r);
    if (!*count) return NULL;
    hc_wolf_map *maps = hc_allocate((size_t)*count, sizeof *maps, error), *next = maps;
    r.scratch = hc_allocate(MOST_CARMACK_BYTES, 1, error);
    bool whole = maps && r.scratch;
    for (int slot = 0; whole && slot < HC_WOLF3D_MAX_FLOORS; slot++)
        if (r.offsets[slot]) whole = read_map(&r, slot + 1, next++);
    free(r.scratch);
    for (int i = 0; whole && i < *count; i++)
        if (maps[i].fault.status == HC_OK) return maps;
    if (whole) hc_fail(error, maps->fault.status, "%s", maps->fault.message);
    free(maps);
    return NULL;
}
