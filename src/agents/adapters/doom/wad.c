/* A WAD's directory, and maps in the original format. No offset or count in it is trusted. */
#include <string.h>

#include "agents/adapters/doom/map.h"
#include "import/file_bytes.h"

enum { ENTRY_BYTES = 16, NAME_BYTES = 8, MAX_MAP_LUMPS = 12 };
enum { THING_BYTES = 10, LINE_BYTES = 14, SIDE_BYTES = 30, VERTEX_BYTES = 4, SECTOR_BYTES = 26 };
enum { BLOCKING = 1, ANY_SKILL = 7, MULTIPLAYER = 16, NO_SIDE = 0xFFFF };
enum { EMPTY_BEHAVIOR_BYTES = 16 }; /* what editors write for a map with no scripts */

typedef struct wad_directory {
    hc_bytes file, entries;
    int count;
} wad_directory;

static bool open_directory(wad_directory *wad, const void *bytes, size_t size, hc_error *error) {
    *wad = (wad_directory){.file = {bytes, size, false}};
    if (size > HC_MAX_WAD_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "a WAD is at most %d MB", HC_MAX_WAD_BYTES >> 20);
    if (size < 4 || (memcmp(bytes, "IWAD", 4) != 0 && memcmp(bytes, "PWAD", 4) != 0))
        return hc_fail(error, HC_ERROR_FORMAT, "this is not a WAD, which starts with IWAD or PWAD");
    hc_bytes header = hc_bytes_from(wad->file, 4);
    uint32_t count = hc_take_u32(&header);
    wad->entries = hc_bytes_from(wad->file, hc_take_u32(&header));
    if (header.overrun || count > wad->entries.size / ENTRY_BYTES)
        return hc_fail(error, HC_ERROR_FORMAT, "the WAD is cut off: its directory lies past its end");
    wad->count = (int)count;
    return true;
}

static hc_span name_at(const wad_directory *wad, int index) {
    if (index >= wad->count) return hc_span_of("");
    const char *name = (const char *)wad->entries.start + (ptrdiff_t)index * ENTRY_BYTES + 8;
    const char *end = memchr(name, 0, NAME_BYTES);
    return (hc_span){name, end ? (size_t)(end - name) : NAME_BYTES};
}

static hc_bytes lump_at(const wad_directory *wad, int index) {
    hc_bytes entry = hc_bytes_from(wad->entries, (size_t)index * ENTRY_BYTES);
    uint32_t offset = hc_take_u32(&entry), size = hc_take_u32(&entry);
    return size ? hc_bytes_part(wad->file, offset, size) : (hc_bytes){wad->file.start, 0, false};
}

/* ExMy or MAPxx, which are all that the game will start. */
static bool is_map(const wad_directory *wad, int index) {
    hc_span name = name_at(wad, index), next = name_at(wad, index + 1);
    uint64_t number;
    bool is_named = name.size == 4 ? (name.start[0] | ' ') == 'e' && (name.start[2] | ' ') == 'm' &&
                                         hc_span_to_u64((hc_span){name.start + 1, 1}, &number)
                                   : name.size == 5 && hc_span_is((hc_span){name.start, 3}, "MAP");
    return is_named && hc_span_to_u64((hc_span){name.start + 3, name.size - 3}, &number) &&
           (hc_span_is(next, "THINGS") || hc_span_is(next, "TEXTMAP"));
}

char *hc_wad_maps(const void *wad, size_t size, hc_error *error) {
    wad_directory found;
    if (!open_directory(&found, wad, size, error)) return NULL;
    hc_text names = {0};
    for (int i = 0; i < found.count; i++)
        if (is_map(&found, i)) hc_text_append(&names, "%.*s ", HC_SPAN_ARGS(name_at(&found, i)));
    return hc_text_finish(&names, error);
}

static bool has_lump_starting(const wad_directory *wad, const char *start) {
    for (int i = 0; i < wad->count; i++) {
        hc_span name = name_at(wad, i);
        if (name.size >= strlen(start) && hc_span_is((hc_span){name.start, strlen(start)}, start))
            return true;
    }
    return false;
}

bool hc_wad_is_game(const void *wad, size_t size) {
    static const char *const NEEDED[] = {"PLAYPAL", "COLORMAP", "TEXTURE1", "PNAMES", "PLAYA", "PISGA"};
    wad_directory found;
    bool is_game = open_directory(&found, wad, size, NULL);
    for (int i = 0; is_game && i < HC_COUNT(NEEDED); i++) is_game = has_lump_starting(&found, NEEDED[i]);
    return is_game;
}

/* The index of one of a map's lumps, or 0. */
static int find_lump(const wad_directory *wad, int map, const char *name) {
    for (int i = map + 1; i <= map + MAX_MAP_LUMPS && !is_map(wad, i); i++)
        if (hc_span_is(name_at(wad, i), name)) return i;
    return 0;
}

static bool take_lump(const wad_directory *wad, int map, const char *name, size_t record, hc_bytes *lump,
                      int *count, hc_error *error) {
    int index = find_lump(wad, map, name);
    *lump = lump_at(wad, index);
    *count = (int)(lump->size / record);
    return (index && !lump->overrun && lump->size % record == 0) ||
           hc_fail(error, HC_ERROR_FORMAT, "the map's %s lump is %s", name, index ? "cut off" : "missing");
}

static float take_units(hc_bytes *rest) { return (int16_t)hc_take_u16(rest); }

static hc_vec2 take_place(hc_bytes *rest) {
    float x = take_units(rest);
    return hc_doom_place(x, take_units(rest));
}

static void skip(hc_bytes *rest, size_t size) { *rest = hc_bytes_from(*rest, size); }

static void read_things(hc_bytes lump, hc_doom_map *map) {
    for (hc_doom_thing *thing = map->things; lump.size; thing++) {
        thing->position = take_place(&lump);
        skip(&lump, 2);
        thing->type = hc_take_u16(&lump);
        int flags = hc_take_u16(&lump);
        thing->skills = flags & MULTIPLAYER ? 0 : flags & ANY_SKILL;
    }
}

static void read_lines(hc_bytes lump, hc_doom_draft *draft) {
    for (int i = 0; lump.size; i++) {
        draft->links[i].from = hc_take_u16(&lump);
        draft->links[i].to = hc_take_u16(&lump);
        draft->map.lines[i].blocks = hc_take_u16(&lump) & BLOCKING;
        draft->map.lines[i].special = hc_take_u16(&lump);
        draft->map.lines[i].tag = hc_take_u16(&lump);
        draft->links[i].front = hc_take_u16(&lump);
        int back = hc_take_u16(&lump);
        draft->links[i].back = back == NO_SIDE ? -1 : back;
    }
}

static void read_sectors(hc_bytes lump, hc_doom_map *map) {
    for (hc_doom_sector *sector = map->sectors; lump.size; sector++) {
        sector->heights.floor = take_units(&lump);
        sector->heights.ceiling = take_units(&lump);
        memcpy(&sector->flat, lump.start, NAME_BYTES);
        skip(&lump, 2 * NAME_BYTES + 2);
        sector->special = hc_take_u16(&lump);
        sector->tag = hc_take_u16(&lump);
    }
}

/* A UDMF map may have several BEHAVIOR lumps, and LOADACS names scripts for every map. */
static bool has_scripts(const wad_directory *wad, int map) {
    for (int i = map + 1; i < wad->count && !is_map(wad, i); i++)
        if (hc_span_is(name_at(wad, i), "BEHAVIOR") && lump_at(wad, i).size > EMPTY_BEHAVIOR_BYTES)
            return true;
    return has_lump_starting(wad, "LOADACS");
}

/* The game looks for each lump after the one before. */
static bool check_order(const wad_directory *wad, int map, hc_error *error) {
    static const char *const ORDER[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"};
    for (int i = 1; i < HC_COUNT(ORDER); i++)
        if (find_lump(wad, map, ORDER[i]) < find_lump(wad, map, ORDER[i - 1]))
            return hc_fail(error, HC_ERROR_FORMAT, "the map's %s lump must come after its %s", ORDER[i],
                           ORDER[i - 1]);
    return true;
}

static bool read_map(const wad_directory *wad, int at, hc_doom_draft *draft, hc_error *error) {
    hc_bytes things, lines, sides, vertices, sectors;
    if (find_lump(wad, at, "TEXTMAP"))
        return take_lump(wad, at, "TEXTMAP", 1, &lines, &(int){0}, error) &&
               hc_udmf_read((hc_span){(const char *)lines.start, lines.size}, draft, error);
    if (find_lump(wad, at, "BEHAVIOR"))
        return hc_fail(error, HC_ERROR_FORMAT, "the map is in Hexen's format, which is not read");
    if (!take_lump(wad, at, "THINGS", THING_BYTES, &things, &draft->map.thing_count, error) ||
        !take_lump(wad, at, "LINEDEFS", LINE_BYTES, &lines, &draft->map.line_count, error) ||
        !take_lump(wad, at, "SIDEDEFS", SIDE_BYTES, &sides, &draft->side_count, error) ||
        !take_lump(wad, at, "VERTEXES", VERTEX_BYTES, &vertices, &draft->vertex_count, error) ||
        !take_lump(wad, at, "SECTORS", SECTOR_BYTES, &sectors, &draft->map.sector_count, error) ||
        !check_order(wad, at, error) || !hc_doom_draft_allocate(draft, error))
        return false;
    read_things(things, &draft->map);
    read_lines(lines, draft);
    read_sectors(sectors, &draft->map);
    for (int i = 0; vertices.size; i++) draft->vertices[i] = take_place(&vertices);
    for (int i = 0; sides.size; i++) {
        skip(&sides, SIDE_BYTES - 2);
        draft->side_sectors[i] = hc_take_u16(&sides);
    }
    return true;
}

hc_doom_map *hc_doom_map_read(const void *wad, size_t size, const char *name, hc_error *error) {
    wad_directory found;
    if (!open_directory(&found, wad, size, error)) return NULL;
    for (int i = found.count - 1; i >= 0; i--) {
        if (!is_map(&found, i) || !hc_span_is(name_at(&found, i), name)) continue;
        hc_doom_draft draft = {0};
        bool is_read = read_map(&found, i, &draft, error);
        draft.map.is_scripted = has_scripts(&found, i);
        return hc_doom_draft_finish(&draft, is_read, error);
    }
    hc_fail(error, HC_ERROR_ARGUMENT, "there is no map %.*s in it", HC_SPAN_ARGS(hc_span_of(name)));
    return NULL;
}
