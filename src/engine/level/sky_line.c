/* Reading and writing the `sky` line. */
#include "engine/level/sky_line.h"

#include <string.h>

#include "base/nearest.h"

static const float USUAL_HORIZON = 0.5f;

enum { HAS_REPEAT = 1, HAS_HORIZON = 2, HAS_COLOR = 4 };

static bool read_repeat(hc_span value, hc_sky *sky, hc_error *error) {
    uint64_t repeats;
    if (!hc_span_to_u64(value, &repeats) || repeats < 1 || repeats > HC_MOST_SKY_REPEATS)
        return hc_fail(error, HC_ERROR_FORMAT, "repeat is '%.*s': write a whole number from 1 to %d",
                       HC_SPAN_ARGS(value), HC_MOST_SKY_REPEATS);
    sky->repeats = (int)repeats;
    return true;
}

static bool read_horizon(hc_span value, hc_sky *sky, hc_error *error) {
    float share;
    if (!hc_span_to_float(value, &share) || share < 0 || share > 1)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "horizon is '%.*s': write a number from 0, the picture's top, to 1, its bottom",
                       HC_SPAN_ARGS(value));
    sky->horizon = (float)hc_round(share * HC_SPEC_UNIT) / HC_SPEC_UNIT;
    return true;
}

static bool read_option(hc_span word, hc_sky *sky, hc_color *tint, unsigned *given, hc_error *error) {
    hc_span name = hc_span_of("the colour"), value = word;
    bool is_pair = hc_span_split(word, '=', &name, &value);
    unsigned option = !is_pair                      ? HAS_COLOR
                      : hc_span_is(name, "repeat")  ? HAS_REPEAT
                      : hc_span_is(name, "horizon") ? HAS_HORIZON
                                                    : 0;
    if (!option) {
        hc_fail(error, HC_ERROR_FORMAT, "unknown property '%.*s': a sky has repeat and horizon",
                HC_SPAN_ARGS(name));
        return hc_suggest(name, (const char *[]){"repeat", "horizon", NULL}, error);
    }
    if (*given & option) return hc_fail(error, HC_ERROR_FORMAT, "%.*s is given twice", HC_SPAN_ARGS(name));
    *given |= option;
    if (option == HAS_COLOR) return hc_color_read(word, tint, error);
    return option == HAS_REPEAT ? read_repeat(value, sky, error) : read_horizon(value, sky, error);
}

/* A path may have spaces, so it is its first word and all up to the first colour or pair. */
static hc_span take_file(hc_span *rest) {
    hc_span file = hc_take_word(rest);
    for (hc_span after = *rest, word; (word = hc_take_word(&after)).size; *rest = after) {
        if (*word.start == '#' || memchr(word.start, '=', word.size)) break;
        file.size = (size_t)(word.start + word.size - file.start);
    }
    return file;
}

static bool read_picture(hc_blueprint *blueprint, hc_span value, const hc_texture_loader *loader,
                         hc_error *error) {
    hc_sky sky = {.repeats = 1, .horizon = USUAL_HORIZON};
    hc_span file = take_file(&value);
    unsigned given = 0;
    for (hc_span word; (word = hc_take_word(&value)).size;)
        if (!read_option(word, &sky, &blueprint->atmosphere.sky, &given, error)) return false;
    hc_level_art *art = hc_blueprint_art(blueprint, loader, error);
    if (!art || !hc_level_art_set_sky(art, file, loader, error)) return false;
    sky.picture = hc_level_art_sky(art);
    art->sky_view = sky;
    art->skin.sky = &art->sky_view;
    return true;
}

bool hc_sky_line_read(hc_blueprint *blueprint, hc_span value, const hc_texture_loader *loader,
                      hc_error *error) {
    hc_atmosphere *atmosphere = &blueprint->atmosphere;
    bool is_color = value.size && *value.start == '#';
    atmosphere->stars = false;
    if (!is_color && value.size && memchr(value.start, '.', value.size))
        return read_picture(blueprint, value, loader, error);
    size_t length = strlen("stars");
    atmosphere->stars = hc_span_is(hc_span_clip(value, length), "stars");
    if (!atmosphere->stars && !is_color) {
        hc_fail(error, HC_ERROR_FORMAT,
                "'%.*s' is not a colour or a file: for a sky write stars, #rrggbb or sky.png",
                HC_SPAN_ARGS(value));
        return hc_suggest(value, (const char *[]){"stars", NULL}, error);
    }
    if (atmosphere->stars) value = hc_span_trim((hc_span){value.start + length, value.size - length});
    return value.size == 0 || hc_color_read(value, &atmosphere->sky, error);
}

static void write_picture(const hc_level_art *art, int file, const char *const *files, hc_text *text) {
    hc_text_append(text, " %s", files ? files[file] : hc_level_art_file(art, file)->name);
    if (art->sky_view.repeats != 1) hc_text_append(text, " repeat=%d", art->sky_view.repeats);
    if (art->sky_view.horizon == USUAL_HORIZON) return;
    hc_text_append(text, " horizon=");
    hc_text_append_decimal(text, art->sky_view.horizon);
}

void hc_sky_line_write(const hc_blueprint *blueprint, const char *const *files, hc_text *text) {
    const hc_atmosphere *atmosphere = &blueprint->atmosphere;
    int file = hc_level_art_sky_file(blueprint->art);
    bool is_tinted = atmosphere->sky != HC_DEFAULT_ATMOSPHERE.sky;
    if (atmosphere->stars && !is_tinted) return;
    hc_text_append(text, atmosphere->stars ? "sky: stars" : "sky:");
    if (file >= 0) write_picture(blueprint->art, file, files, text);
    if (file < 0 || is_tinted) {
        hc_text_append(text, " ");
        hc_color_write(atmosphere->sky, text);
    }
    hc_text_append(text, "\n");
}
