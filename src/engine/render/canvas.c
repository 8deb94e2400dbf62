/* Rectangles, scanline-filled polygons, rings, images and text, blended onto pixels. */
#include "engine/render/canvas.h"

#include "engine/assets/font.h"

_Static_assert((int)HC_CAP_HEIGHT == (int)HC_FONT_CAP_HEIGHT, "layouts are measured in the font's capitals");

static hc_rect overlap(hc_rect a, hc_rect b) {
    int x = hc_maxi(a.x, b.x), y = hc_maxi(a.y, b.y);
    return (hc_rect){x, y, hc_maxi(0, hc_mini(a.x + a.width, b.x + b.width) - x),
                     hc_maxi(0, hc_mini(a.y + a.height, b.y + b.height) - y)};
}

static hc_rect in_pixels(const hc_canvas *canvas, hc_rect area) {
    int scale = canvas->scale;
    return (hc_rect){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

/* The pixels of the clip whose centres lie between two corners, which may be any distance away. */
static hc_rect pixels_between(const hc_canvas *canvas, hc_vec2 from, hc_vec2 to) {
    hc_rect clip = canvas->clip;
    float scale = (float)canvas->scale;
    float left = (float)clip.x, right = (float)(clip.x + clip.width);
    float top = (float)clip.y, bottom = (float)(clip.y + clip.height);
    int x = hc_round(hc_clampf(from.x * scale, left, right));
    int y = hc_round(hc_clampf(from.y * scale, top, bottom));
    return (hc_rect){x, y, hc_round(hc_clampf(to.x * scale, left, right)) - x,
                     hc_round(hc_clampf(to.y * scale, top, bottom)) - y};
}

static hc_color *row_at(const hc_canvas *canvas, int y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

static hc_color blend(hc_color under, hc_color color) {
    return hc_color_mix(under, color, hc_alpha(color) + (hc_alpha(color) >> 7));
}

hc_color hc_canvas_swapped(const hc_canvas *canvas, hc_color color) {
    for (int i = 0; canvas->swaps && i < canvas->swaps->count; i++)
        if ((color | HC_OPAQUE) == canvas->swaps->from[i]) return (color | ~HC_OPAQUE) & canvas->swaps->to[i];
    return color;
}

static void paint(const hc_canvas *canvas, hc_rect pixels, hc_color color) {
    if (hc_alpha(color) == 0) return;
    color = hc_canvas_swapped(canvas, color);
    pixels = overlap(pixels, canvas->clip);
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        hc_color *row = row_at(canvas, y);
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) row[x] = blend(row[x], color);
    }
}

hc_canvas hc_canvas_over(hc_color *pixels, int width, int height, int scale) {
    return (hc_canvas){pixels, width, scale, width / scale, height / scale, .clip = {0, 0, width, height}};
}

hc_canvas hc_canvas_within(const hc_canvas *canvas, hc_rect area) {
    hc_canvas inner = *canvas;
    inner.clip = overlap(canvas->clip, in_pixels(canvas, area));
    return inner;
}

void hc_canvas_wash(const hc_canvas *canvas, hc_color color) { paint(canvas, canvas->clip, color); }

void hc_canvas_fill(const hc_canvas *canvas, hc_rect area, hc_color color) {
    paint(canvas, in_pixels(canvas, area), color);
}

void hc_canvas_outline(const hc_canvas *canvas, hc_rect area, hc_color color) {
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y, area.width, 1}, color);
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y + area.height - 1, area.width, 1}, color);
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y + 1, 1, area.height - 2}, color);
    hc_canvas_fill(canvas, (hc_rect){area.x + area.width - 1, area.y + 1, 1, area.height - 2}, color);
}

void hc_canvas_box(const hc_canvas *canvas, hc_vec2 top_left, hc_vec2 bottom_right, hc_color color) {
    paint(canvas, pixels_between(canvas, top_left, bottom_right), color);
}

/* Where a polygon's edges cross a level line, from left to right. Returns how many. */
static int crossings_at(const hc_vec2 *points, int count, float y, float *crossings) {
    int found = 0;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        hc_vec2 a = points[previous], b = points[i];
        if ((a.y <= y) == (b.y <= y)) continue;
        float x = hc_lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
        int place = found++;
        for (; place > 0 && crossings[place - 1] > x; place--) crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return found;
}

void hc_canvas_polygon(const hc_canvas *canvas, const hc_vec2 *points, int count, hc_color color) {
    float top = INFINITY, bottom = -INFINITY, crossings[HC_MAX_POLYGON_POINTS];
    count = hc_mini(count, HC_MAX_POLYGON_POINTS);
    for (int i = 0; i < count; i++) {
        top = hc_minf(points[i].y, top);
        bottom = hc_maxf(points[i].y, bottom);
    }
    hc_rect rows = pixels_between(canvas, (hc_vec2){0, top}, (hc_vec2){0, bottom});
    for (int y = rows.y; y < rows.y + rows.height; y++) {
        int found = crossings_at(points, count, ((float)y + 0.5f) / (float)canvas->scale, crossings);
        for (int i = 0; i + 1 < found; i += 2) {
            hc_rect run = pixels_between(canvas, (hc_vec2){crossings[i], 0}, (hc_vec2){crossings[i + 1], 0});
            paint(canvas, (hc_rect){run.x, y, run.width, 1}, color);
        }
    }
}

void hc_canvas_line(const hc_canvas *canvas, hc_vec2 from, hc_vec2 to, float thickness, hc_color color) {
    hc_vec2 along = hc_unit(hc_sub(to, from));
    /* One pixel for each step along the longer axis: the thinnest line with no gaps. */
    float thinnest = hc_maxf(fabsf(along.x), fabsf(along.y)) / (float)canvas->scale;
    hc_vec2 side = hc_scale(hc_right_of(along), hc_maxf(thickness, thinnest) / 2);
    hc_vec2 corners[] = {hc_add(from, side), hc_add(to, side), hc_sub(to, side), hc_sub(from, side)};
    hc_canvas_polygon(canvas, corners, HC_COUNT(corners), color);
}

void hc_canvas_ring(const hc_canvas *canvas, hc_vec2 center, float radius, float thickness, hc_color color) {
    hc_vec2 reach = {radius + 1, radius + 1};
    color = hc_canvas_swapped(canvas, color);
    hc_rect area = pixels_between(canvas, hc_sub(center, reach), hc_add(center, reach));
    float scale = (float)canvas->scale;
    for (int y = area.y; y < area.y + area.height; y++) {
        hc_color *row = row_at(canvas, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            float depth = radius * scale - hc_distance(hc_cell_center(x, y), hc_scale(center, scale));
            float coverage = hc_minf(depth, thickness * scale - depth) + 0.5f;
            if (coverage > 0) row[x] = blend(row[x], hc_faded(color, coverage));
        }
    }
}

void hc_canvas_disc(const hc_canvas *canvas, hc_vec2 center, float radius, hc_color color) {
    hc_canvas_ring(canvas, center, radius, radius + 1, color);
}

void hc_canvas_arrow(const hc_canvas *canvas, hc_vec2 center, hc_vec2 reach, hc_color color) {
    hc_vec2 side = hc_right_of(reach);
    hc_vec2 corners[] = {hc_add(center, reach), hc_add(center, side), hc_sub(center, side)};
    hc_canvas_polygon(canvas, corners, HC_COUNT(corners), color);
}

void hc_canvas_image(const hc_canvas *canvas, hc_image image, hc_rect area, hc_color light) {
    hc_rect whole = in_pixels(canvas, area), shown = overlap(whole, canvas->clip);
    if (shown.width == 0) return;
    int step = (image.width << 16) / whole.width; /* texels to a pixel, in 16.16 fixed point */
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const hc_color *texels =
            image.pixels + (ptrdiff_t)((y - whole.y) * image.height / whole.height) * image.width;
        hc_color *row = row_at(canvas, y);
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            hc_color texel = texels[((x - whole.x) * step + step / 2) >> 16];
            if (hc_alpha(texel) == HC_TEXEL_CLEAR) continue;
            row[x] = hc_alpha(texel) == HC_TEXEL_LIT ? hc_color_multiply(texel, light) : texel | HC_OPAQUE;
        }
    }
}

/* The mean of some pixels, each weighted by its opacity. */
static hc_color mean_of(const hc_color *pixels, int stride, int width, int height) {
    if (width == 1 && height == 1) return *pixels;
    uint64_t sums[3] = {0}, weight = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            hc_color pixel = pixels[y * stride + x];
            for (int i = 0; i < 3; i++) sums[i] += (uint64_t)(pixel >> 8 * i & 0xFF) * (pixel >> 24);
            weight += pixel >> 24;
        }
    }
    if (!weight) return 0;
    return (hc_color)(sums[0] / weight | sums[1] / weight << 8 | sums[2] / weight << 16 |
                      weight / (uint64_t)(width * height) << 24);
}

void hc_canvas_picture(const hc_canvas *canvas, const hc_color *pixels, int width, int height, hc_rect area) {
    hc_rect whole = in_pixels(canvas, area), shown = overlap(whole, canvas->clip);
    for (int y = shown.y - whole.y; shown.width && y < shown.y - whole.y + shown.height; y++) {
        int top = y * height / whole.height, rows = hc_maxi((y + 1) * height / whole.height - top, 1);
        hc_color *row = row_at(canvas, whole.y + y);
        for (int x = shown.x - whole.x; x < shown.x - whole.x + shown.width; x++) {
            int left = x * width / whole.width, columns = hc_maxi((x + 1) * width / whole.width - left, 1);
            hc_color color = mean_of(pixels + (ptrdiff_t)top * width + left, width, columns, rows);
            row[whole.x + x] = blend(row[whole.x + x], color);
        }
    }
}

/* Takes a character off the front. Control codes have no width. */
static hc_glyph take_glyph(hc_span *rest) {
    hc_character character = hc_take_character(rest);
    return character.base && character.base < '\t' ? (hc_glyph){0} : hc_font_character(character);
}

static int advance_of(hc_glyph glyph) { return glyph.width ? glyph.width + 1 : 0; }

int hc_span_width(hc_span text) {
    int width = 0;
    while (text.size) width += advance_of(take_glyph(&text));
    return hc_maxi(width - 1, 0);
}

int hc_text_width(const char *text) { return hc_span_width(hc_span_of(text)); }

/* The characters at the front that fit in a width: at least one, if there is one. */
static hc_span front_within(hc_span text, int width) {
    hc_span rest = text, front = {text.start, 0};
    while (rest.size) {
        width -= advance_of(take_glyph(&rest));
        if (width < -1 && front.size) break;
        front.size = text.size - rest.size;
    }
    return front;
}

hc_span hc_take_wrapped(hc_span *rest, int width) {
    hc_span line = front_within(*rest, width);
    size_t end = line.size;
    while (end > 0 && end < rest->size && rest->start[end] != ' ') end--;
    if (end > 0) line.size = end;
    *rest = hc_span_trim((hc_span){rest->start + line.size, rest->size - line.size});
    return line;
}

static void write_glyphs(const hc_canvas *canvas, int x, int y, int size, hc_color color, hc_span text) {
    while (text.size) {
        hc_glyph glyph = take_glyph(&text);
        for (int row = 0; row < HC_FONT_ROWS; row++) {
            int top = y + (row - HC_FONT_CAP_TOP) * size;
            for (int column = 0; glyph.rows[row] >> column; column++)
                if (glyph.rows[row] >> column & 1)
                    hc_canvas_fill(canvas, (hc_rect){x + column * size, top, size, size}, color);
        }
        x += advance_of(glyph) * size;
    }
}

static void write_run(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text) {
    if (pen.shadow)
        write_glyphs(canvas, x + 1, y + 1, pen.size, hc_faded(pen.color & HC_OPAQUE, 0.75f), text);
    write_glyphs(canvas, x, y, pen.size, pen.color, text);
}

void hc_canvas_span(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text) {
    pen.size = hc_maxi(pen.size, 1);
    hc_span dots = hc_span_of(pen.limit && hc_span_width(text) * pen.size > pen.limit ? "..." : "");
    int dots_width = dots.size ? hc_span_width(dots) + 1 : 0;
    if (dots.size) text = front_within(text, pen.limit / pen.size - dots_width);
    int width = hc_span_width(text);
    x -= (width + dots_width) * pen.size * (int)pen.align / 2;
    write_run(canvas, x, y, pen, text);
    write_run(canvas, x + (width + 1) * pen.size, y, pen, dots);
}

void hc_canvas_text(const hc_canvas *canvas, int x, int y, hc_pen pen, const char *text) {
    hc_canvas_span(canvas, x, y, pen, hc_span_of(text));
}
