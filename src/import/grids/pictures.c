/* Maps that are pictures: a black and white PNG or PGM, or a robot's occupancy map. */
#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "base/maths.h"
#include "import/grids/formats.h"

enum {
    ROS_UNKNOWN = 205, /* the grey that ROS saves unknown space in */
    MAX_SIDE = 16384,
    /* A drawing in blocks of this many pixels or more was enlarged to be looked at. */
    MIN_BLOCK = 4,
    MIN_SATURATION = 64,
    /* Past this, rooms are so many cells across that low walls would be lost on the horizon. */
    WIDE_SIDE = 128,
};

static bool is_free(int grey, const hc_occupancy_rules *rules) {
    if (!rules) return grey > ROS_UNKNOWN;
    if (rules->raw) return (float)grey / 100 < rules->free_threshold;
    /* ROS 2 saves a threshold of 0.25, by which its own unknown grey would be free. */
    if (!rules->negate && grey == ROS_UNKNOWN) return false;
    return (float)(rules->negate ? grey : UINT8_MAX - grey) / UINT8_MAX < rules->free_threshold;
}

static int common_divisor(int a, int b) { return b ? common_divisor(b, a % b) : a; }

/* The side of the largest squares that the picture is made of. */
static int block_side(const hc_draft *draft) {
    int side = common_divisor(draft->width, draft->height);
    bool has_edges = false;
    for (int y = 0; y < draft->height && side > 1; y++) {
        for (int x = 0; x < draft->width; x++) {
            char cell = *hc_draft_at(draft, x, y);
            bool across = x && cell != *hc_draft_at(draft, x - 1, y),
                 down = y && cell != *hc_draft_at(draft, x, y - 1);
            if (across) side = common_divisor(side, x);
            if (down) side = common_divisor(side, y);
            has_edges |= across || down;
        }
    }
    return has_edges ? side : 1;
}

static void shrink_blocks(hc_draft *draft) {
    int side = block_side(draft), width = draft->width / side, height = draft->height / side;
    if (side == 1 || (side < MIN_BLOCK && hc_maxi(draft->width, draft->height) <= HC_MAX_GRID_SIDE)) return;
    for (int i = 0; i < width * height; i++)
        draft->cells[i] = *hc_draft_at(draft, i % width * side, i / width * side);
    draft->width = width;
    draft->height = height;
    hc_draft_note(draft, "the picture is drawn in blocks of %d x %d pixels, and each is a cell", side, side);
}

static bool finish(const hc_occupancy_rules *rules, hc_draft *draft) {
    if (!memchr(draft->cells, '.', (size_t)draft->width * (size_t)draft->height))
        return hc_fail(draft->error, HC_ERROR_FORMAT,
                       rules ? "the map has no free space: look at its negate and free_thresh"
                             : "the picture has no floor: white is floor, and black and grey are solid");
    if (!rules) shrink_blocks(draft);
    if (rules && rules->resolution > 0)
        hc_draft_note(draft, "a cell is %d mm across, and unknown space is solid",
                      hc_round(fminf(rules->resolution, 1000) * 1000));
    if (hc_maxi(draft->width, draft->height) > WIDE_SIDE)
        hc_text_append(&draft->header, "%swall: stone\n#: height=4\n", HC_DAYLIGHT_HEADER);
    return true;
}

bool hc_is_png_map(hc_span file) { return file.size >= 4 && memcmp(file.start, "\x89PNG", 4) == 0; }

/* What is clear is paper in a drawing, and unknown in a robot's map. */
static bool read_bitmap(const hc_bitmap *bitmap, const hc_occupancy_rules *rules, hc_draft *draft) {
    int count = bitmap->width * bitmap->height, coloured = 0;
    if (!hc_draft_size(draft, bitmap->width, bitmap->height)) return false;
    for (int i = 0; i < count; i++) {
        hc_color pixel = bitmap->pixels[i];
        int red = hc_red(pixel), green = hc_green(pixel), blue = hc_blue(pixel);
        bool clear = hc_alpha(pixel) < 128;
        if (clear ? !rules : is_free((red + green + blue) / 3, rules)) draft->cells[i] = '.';
        coloured += !clear &&
                    hc_maxi(red, hc_maxi(green, blue)) - hc_mini(red, hc_mini(green, blue)) >= MIN_SATURATION;
    }
    if (coloured > count / 2)
        return hc_fail(draft->error, HC_ERROR_FORMAT,
                       "the picture is in colour, and a map is black for walls and white for floor");
    if (coloured)
        hc_draft_note(draft, "%d pixels are in colour, and were read by their brightness", coloured);
    return finish(rules, draft);
}

bool hc_read_png_map(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    (void)file;
    if (!desc->loader || !desc->name)
        return hc_fail(draft->error, HC_ERROR_ARGUMENT, "pictures cannot be loaded here");
    hc_bitmap bitmap = {0};
    hc_error cause = {0};
    bool loaded = desc->loader->load(desc->loader->context, desc->name, &bitmap, &cause) &&
                  hc_texture_check_size(bitmap.width, bitmap.height, &cause);
    bool read = loaded ? read_bitmap(&bitmap, desc->rules, draft)
                       : hc_fail(draft->error, cause.status, "%s", cause.message);
    free(bitmap.pixels);
    return read;
}

static bool is_blank(char byte) { return byte && strchr(" \t\r\n\v\f", byte); }

/* Takes a decimal number, after any spaces and comments. Gives -1 if there is none, or it is huge. */
static int take_number(hc_span *rest) {
    while (rest->size && (is_blank(*rest->start) || *rest->start == '#')) {
        if (*rest->start == '#') hc_take_line(rest);
        else rest->start++, rest->size--;
    }
    int number = -1;
    for (; rest->size && *rest->start >= '0' && *rest->start <= '9'; rest->start++, rest->size--) {
        if (number > 99999999) return -1;
        number = hc_maxi(number, 0) * 10 + *rest->start - '0';
    }
    return number;
}

static hc_span after_magic(hc_span file) { return (hc_span){file.start + 2, file.size - 2}; }

/* "P2" could be the first row of a level, but then the next would not be two numbers with a space. */
bool hc_is_pgm_map(hc_span file) {
    if (file.size < 3 || *file.start != 'P' || (file.start[1] != '2' && file.start[1] != '5')) return false;
    hc_span rest = after_magic(file);
    return is_blank(*rest.start) && take_number(&rest) >= 0 && take_number(&rest) >= 0 &&
           take_number(&rest) >= 0 && memchr(file.start, ' ', (size_t)(rest.start - file.start));
}

static int take_sample(hc_span *rest, size_t bytes) {
    if (!bytes) return take_number(rest);
    const unsigned char *at = (const unsigned char *)rest->start;
    *rest = (hc_span){rest->start + bytes, rest->size - bytes};
    return bytes == 1 ? at[0] : at[0] << 8 | at[1];
}

bool hc_read_pgm_map(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    hc_span rest = after_magic(file);
    int width = take_number(&rest), height = take_number(&rest), white = take_number(&rest);
    if (width < 1 || height < 1 || white < 1 || white > UINT16_MAX)
        return hc_fail(draft->error, HC_ERROR_FORMAT, "a broken PGM: its size or its greatest grey is wrong");
    if (width > MAX_SIDE || height > MAX_SIDE)
        return hc_fail(draft->error, HC_ERROR_LIMIT,
                       "the picture is %d x %d, and the limit is %d x %d pixels", width, height, MAX_SIDE,
                       MAX_SIDE);
    size_t count = (size_t)width * (size_t)height, bytes = file.start[1] == '2' ? 0 : 1 + (white > UINT8_MAX);
    size_t least = count * (bytes ? bytes : 2);
    if (rest.size < least + (bytes > 0))
        return hc_fail(draft->error, HC_ERROR_FORMAT, "a broken PGM: it is too short for %d x %d pixels",
                       width, height);
    if (bytes) take_sample(&rest, rest.size == least + 2 && memcmp(rest.start, "\r\n", 2) == 0 ? 2 : 1);
    if (!hc_draft_size(draft, width, height)) return false;
    for (size_t i = 0; i < count; i++) {
        int sample = take_sample(&rest, bytes);
        if (sample < 0 || sample > white)
            return hc_fail(draft->error, HC_ERROR_FORMAT,
                           "a broken PGM: the pixel at %d,%d is not a number from 0 to %d",
                           (int)(i % (size_t)width), (int)(i / (size_t)width), white);
        if (is_free((sample * UINT8_MAX + white / 2) / white, desc->rules)) draft->cells[i] = '.';
    }
    return finish(desc->rules, draft);
}
