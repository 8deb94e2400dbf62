/* Tiled maps from memory: every encoding, and files that are broken or built to do harm. */
#include "support.h"

#include <stdio.h>
#include <zlib.h>
#include <zstd.h>

#include "base/text.h"
#include "import/tiled/tiled.h"

enum { WIDTH = 7, HEIGHT = 5, CHUNK = 4, LEFT = -5, TOP = -2, TILE = 16, MOST_FILES = 3 };
typedef enum packing { LIST, CSV, BASE64, ZLIB, GZIP, ZSTD, PACKINGS } packing;

#define TURNED_WALL 0xA0000002u
#define MIRRORED_CORNER 0x8000000Cu

static const uint32_t CELLS[HEIGHT][WIDTH] = {
    {1, 1, TURNED_WALL, 3, 1, 1, 1}, {1, 12, 0, 1, 0, MIRRORED_CORNER, 1},
    {1, 0, 0, 11, 0, 0, 1},          {1, 0, 0, 1, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1},
};

static const char EXPECTED[] = "version: 1\nname: Café\nat 4,2-5,3: light=#204060\nat 1,1: nw\nat 5,1: ne\n"
                               "at 3,2: lock=red\nat 4,3: facing=180\n\n"
                               "1123111\n1#.1.#1\n1v.D..1\n1..1g.1\n1111111\n";

static const char XML_TILESET[] =
    "<tileset name='t'><tile id='10' class='Door'><properties><property name='lock' value='red'/>"
    "</properties></tile><tile id='11' type='nw'/><tile id='12' type='guard'/></tileset>";
static const char JSON_TILESET[] =
    "{\"type\":\"tileset\",\"tiles\":[{\"id\":11,\"type\":\"nw\"},{\"id\":12,\"class\":\"guard\"},"
    "{\"id\":10,\"type\":\"door\",\"properties\":[{\"name\":\"lock\",\"value\":\"red\"}]}]}";
static const char XML_TEMPLATE[] = "<template><tileset firstgid='5' source='tiles'/>"
                                   "<object gid='17' width='16' height='16' rotation='180'/></template>";
static const char JSON_TEMPLATE[] =
    "{\"type\":\"template\",\"tileset\":{\"firstgid\":5,\"source\":\"tiles\"},"
    "\"object\":{\"gid\":17,\"width\":16,\"height\":16,\"rotation\":180}}";

static const char *const NAMES[MOST_FILES] = {"maps/map", "maps/tiles", "maps/guard"};

typedef struct folder {
    hc_span files[MOST_FILES];
} folder;

static char *read_file(void *context, const char *path, size_t limit, size_t *size, hc_error *error) {
    const folder *from = context;
    for (int i = 0; i < MOST_FILES; i++) {
        if (strcmp(path, NAMES[i]) != 0 || !from->files[i].start) continue;
        *size = from->files[i].size;
        assert_true(*size <= limit);
        return memcpy(hc_allocate(*size, 1, error), from->files[i].start, *size); /* with no terminator */
    }
    hc_fail(error, HC_ERROR_SYSTEM, "no such file");
    return NULL;
}

static void check_warning(void *context, const char *message) {
    (void)context;
    assert_true(*message);
}

static hc_level *load(folder files, hc_error *error) {
    return hc_tiled_load(
        NAMES[0], &(hc_tiled_host){.context = &files, .read = read_file, .warn = check_warning}, error);
}

static void append_base64(hc_text *text, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t bits = 0;
        for (size_t j = i; j < i + 3; j++) bits = bits << 8 | (j < size ? bytes[j] : 0);
        for (size_t j = 0; j < 4; j++)
            hc_text_append_codepoint(text,
                                     (uint32_t)(i + j > size ? '=' : DIGITS[bits >> (18 - 6 * j) & 63]));
    }
}

static void append_packed(hc_text *text, packing how, const uint32_t *gids, size_t count) {
    size_t size = 4 * count, room = size + 256;
    uint8_t *packed = malloc(room);
    if (how == BASE64) memcpy(packed, gids, size);
    else if (how == ZSTD) size = ZSTD_compress(packed, room, gids, size, 1);
    else {
        z_stream stream = {
            .next_in = (Bytef *)gids, .avail_in = (uInt)size, .next_out = packed, .avail_out = (uInt)room};
        deflateInit2(&stream, 6, Z_DEFLATED, how == GZIP ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        deflateEnd(&stream);
        size = stream.total_out;
    }
    append_base64(text, packed, size);
    free(packed);
}

static void append_cells(hc_text *text, bool xml, packing how, const uint32_t *gids, size_t count) {
    if (!xml) hc_text_append(text, how >= BASE64 ? "\"data\":\"" : "\"data\":[");
    if (how >= BASE64) append_packed(text, how, gids, count);
    for (size_t i = 0; how < BASE64 && i < count; i++) {
        if (xml && how == LIST) hc_text_append(text, gids[i] ? "<tile gid='%u'/>" : "<tile/>%.0u", gids[i]);
        else hc_text_append(text, "%s%u", i ? ",\r\n" : "", gids[i]);
    }
    if (!xml) hc_text_append(text, how >= BASE64 ? "\"" : "]");
}

static void append_chunks(hc_text *text, bool xml, packing how) {
    if (!xml) hc_text_append(text, "\"chunks\":[");
    for (int chunk = 0; chunk < 6; chunk++) {
        int left = (chunk % 3 - 2) * CHUNK, top = (chunk / 3 - 1) * CHUNK;
        uint32_t gids[CHUNK * CHUNK];
        for (int i = 0; i < CHUNK * CHUNK; i++) {
            int x = left + i % CHUNK - LEFT, y = top + i / CHUNK - TOP;
            gids[i] = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? CELLS[y][x] : 0;
        }
        hc_text_append(text,
                       xml ? "<chunk x='%d' y='%d' width='4' height='4'>"
                           : "{\"x\":%d,\"y\":%d,\"width\":4,\"height\":4,",
                       left, top);
        append_cells(text, xml, how, gids, HC_COUNT(gids));
        hc_text_append(text, "%s", xml ? "</chunk>" : chunk < 5 ? "}," : "}]");
    }
}

static void open_map(hc_text *text, bool xml, packing how, bool infinite, int width, int height) {
    static const char *const COMPRESSIONS[PACKINGS] = {"", "", "", "zlib", "gzip", "zstd"};
    const char *encoding = how >= BASE64 ? "base64" : how == CSV ? "csv" : "";
    hc_text_append(
        text,
        xml ? "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<map orientation='orthogonal' infinite='%s' width='%d' "
              "height='%d' tilewidth='16' tileheight='16'><properties><property name='name' value='Café'/>"
              "</properties><tileset firstgid='1' source='tiles'/><layer name='Walls'>"
              "<data encoding='%s' compression='%s'>"
            : "\xEF\xBB\xBF{\"orientation\":\"orthogonal\",\"infinite\":%s,\"width\":%d,\"height\":%d,\r\n"
              "\"tilewidth\":16,\"tileheight\":16,\"properties\":{\"name\":\"Caf\\u00e9\"},\"tilesets\":"
              "[{\"firstgid\":1,\"source\":\"tiles\"}],\"layers\":[{\"type\":\"tilelayer\",\"name\":"
              "\"Walls\","
              "\"encoding\":\"%s\",\"compression\":\"%s\",",
        infinite ? "true" : "false", width, height, encoding, COMPRESSIONS[how]);
}

static char *close_map(hc_text *text, bool xml, bool infinite) {
    hc_text_append(
        text,
        xml ? "</data></layer><group offsetx='%d' offsety='%d'><objectgroup offsetx='16'>"
              "<object id='1' name='Player' x='8' y='40' rotation='90'><point/></object>"
              "<object id='2' template='guard' x='64' y='48'/><object id='3' x='48' y='32' width='32' "
              "height='32'><properties><property name='light' type='color' value='#ff204060'/></properties>"
              "</object></objectgroup></group></map>"
            : "},{\"type\":\"group\",\"offsetx\":%d,\"offsety\":%d,\"layers\":[{\"type\":\"objectgroup\","
              "\"offsetx\":16,\"objects\":[{\"id\":1,\"class\":\"start\",\"x\":8,\"y\":40,\"rotation\":90},"
              "{\"id\":2,\"template\":\"guard\",\"x\":64,\"y\":48},{\"id\":3,\"x\":48,\"y\":32,\"width\":32,"
              "\"height\":32,\"properties\":[{\"name\":\"light\",\"value\":\"#ff204060\"}]}]}]}]}",
        infinite ? LEFT * TILE : 0, infinite ? TOP * TILE : 0);
    return hc_text_finish(text, NULL);
}

static char *sample_map(bool xml, packing how, bool infinite) {
    hc_text text = {0};
    open_map(&text, xml, how, infinite, infinite ? 30 : WIDTH, infinite ? 20 : HEIGHT);
    if (infinite) append_chunks(&text, xml, how);
    else append_cells(&text, xml, how, (const uint32_t *)CELLS, (size_t)WIDTH * HEIGHT);
    return close_map(&text, xml, infinite);
}

static folder folder_of(const char *map, bool xml_beside) {
    return (folder){{hc_span_of(map), hc_span_of(xml_beside ? XML_TILESET : JSON_TILESET),
                     hc_span_of(xml_beside ? XML_TEMPLATE : JSON_TEMPLATE)}};
}

TEST(every_encoding_gives_the_same_level) {
    for (int form = 0; form < 8 * PACKINGS; form++) {
        char *map = sample_map(form & 1, (packing)(form / 8), form & 2);
        hc_error error;
        hc_level *level = load(folder_of(map, form & 4), &error);
        if (!level) fail_msg("form %d: %s", form, error.message);
        char *text = hc_level_text(level, NULL);
        assert_string_equal(text, EXPECTED);
        free(text);
        free(map);
        hc_level_destroy(level);
    }
}

/* A level is valid if its text gives a level with the same text. */
static bool loads_or_says_why(folder files) {
    hc_error error = {0};
    hc_level *level = load(files, &error);
    if (!level) {
        assert_true(error.status != HC_OK && *error.message);
        return false;
    }
    char *text = hc_level_text(level, NULL);
    hc_level *again = level_from(text);
    char *text_again = hc_level_text(again, NULL);
    assert_string_equal(text, text_again);
    free(text);
    free(text_again);
    hc_level_destroy(level);
    hc_level_destroy(again);
    return true;
}

TEST(a_file_cut_short_is_an_error) {
    hc_random random = hc_random_stream(1, 0);
    for (int form = 0; form < 4 * PACKINGS; form++) {
        char *map = sample_map(form & 1, (packing)(form / 4), form & 2);
        for (int cut = 0; cut < 240; cut++) {
            folder files = folder_of(map, form & 1);
            hc_span *file = &files.files[cut < 200 ? 0 : 1 + cut % 2];
            file->size = (size_t)hc_random_int(&random, 0, (int)file->size - 1);
            assert_false(loads_or_says_why(files));
        }
        free(map);
    }
}

TEST(a_damaged_file_is_an_error_or_a_level) {
    static const char LIKELY[] = "0123456789999--.e\"'<>{}[],AZ/\n\xC3";
    hc_random random = hc_random_stream(2, 0);
    int levels = 0, trials = 2400;
    for (int trial = 0; trial < trials; trial++) {
        char *map = sample_map(trial & 1, (packing)(trial / 4 % PACKINGS), trial & 2), damaged[4096];
        folder files = folder_of(map, trial & 1);
        hc_span *file = &files.files[hc_maxi(0, hc_random_int(&random, -3, 2))];
        file->start = memcpy(damaged, file->start, file->size);
        for (int left = hc_random_int(&random, 1, 2); left > 0; left--) {
            int at = hc_random_int(&random, 0, (int)file->size - 1);
            damaged[at] = LIKELY[hc_random_int(&random, 0, (int)sizeof LIKELY - 1)];
        }
        levels += loads_or_says_why(files);
        free(map);
    }
    assert_in_range(levels, trials / 20, trials / 2);
}

static void assert_refused(const char *map, hc_status status, const char *cause) {
    hc_error error;
    assert_null(load(folder_of(map, true), &error));
    if (error.status != status || !strstr(error.message, cause)) fail_msg("it says: %s", error.message);
}

TEST(a_compression_bomb_is_refused) {
    enum { SIDE = 1024 };
    uint32_t *gids = calloc((size_t)SIDE * SIDE, sizeof *gids);
    for (int form = 0; form < 6; form++) {
        bool honest = form & 1;
        packing how = (packing)(ZLIB + form / 2);
        hc_text text = {0};
        open_map(&text, true, how, false, honest ? SIDE : WIDTH, honest ? SIDE : HEIGHT);
        append_cells(&text, true, how, gids, (size_t)SIDE * SIDE);
        char *map = close_map(&text, true, false);
        if (honest) assert_refused(map, HC_ERROR_LIMIT, "512 x 512");
        else assert_refused(map, HC_ERROR_FORMAT, "layer 'Walls': the data holds more than the 35 cells");
        free(map);
    }
    free(gids);
}

#define ENDLESS "<map infinite='1' tilewidth='8' tileheight='8'><layer><data encoding='base64'>"

TEST(chunks_that_cannot_fit_are_refused_unread) {
    assert_refused(ENDLESS "<chunk width='513' height='1'>?</chunk></data></layer></map>", HC_ERROR_LIMIT,
                   "512 x 512");
    assert_refused(ENDLESS "<chunk x='-300' width='16' height='16'>?</chunk>"
                           "<chunk x='300' width='16' height='16'>?</chunk></data></layer></map>",
                   HC_ERROR_LIMIT, "too far apart");
}

TEST(entities_are_never_expanded) {
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><map name='&b;'/>", HC_ERROR_FORMAT,
                   "entity");
}

TEST(deep_nesting_is_refused) {
    char map[256] = "{\"layers\":";
    memset(map + strlen(map), '[', 64);
    memset(map + strlen(map), ']', 64);
    map[strlen(map)] = '}';
    assert_refused(map, HC_ERROR_LIMIT, "64");
}

TEST(a_map_too_varied_for_patches_gets_characters_of_its_own) {
    enum { SIDE = 140 };
    uint32_t *gids = malloc((size_t)SIDE * SIDE * sizeof *gids);
    for (int i = 0; i < SIDE * SIDE; i++) gids[i] = i % SIDE < 6 && i / SIDE < 6 ? 0 : 20 + (uint32_t)i % 37;
    hc_text text = {0};
    open_map(&text, false, ZLIB, false, SIDE, SIDE);
    append_cells(&text, false, ZLIB, gids, (size_t)SIDE * SIDE);
    char *map = close_map(&text, false, false);
    assert_true(loads_or_says_why(folder_of(map, false)));
    hc_level *level = load(folder_of(map, false), NULL);
    hc_ray ray = {.origin = {0.5f, 0.5f}, .dir = {1, 0}, .z = 0.5f};
    assert_int_equal(hc_cast(hc_level_grid(level), &ray).tile, 26);
    hc_level_destroy(level);
    free(map);
    free(gids);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_level),
        cmocka_unit_test(a_file_cut_short_is_an_error),
        cmocka_unit_test(a_damaged_file_is_an_error_or_a_level),
        cmocka_unit_test(a_compression_bomb_is_refused),
        cmocka_unit_test(chunks_that_cannot_fit_are_refused_unread),
        cmocka_unit_test(entities_are_never_expanded),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(a_map_too_varied_for_patches_gets_characters_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
