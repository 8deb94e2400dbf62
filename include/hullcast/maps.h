/* Turns the grid maps that people already have into level text: grids of numbers (bare, CSV or an array),
 * Moving AI maps, .cub files, and black and white pictures. docs/maps.md says what each can hold.
 *
 * A map with no start or exit is given them. The text opens with a `//` comment for each such choice.
 *
 *     const char *csv = "1,1,1,1\n1,0,0,1\n1,1,1,1\n";
 *     char *words = hc_map_text(&(hc_map_desc){.bytes = csv, .size = strlen(csv)}, &error);
 *     hc_level *drawn = words ? hc_level_parse(words, strlen(words), &error) : NULL;
 *     free(words);
 *     hc_level_destroy(drawn);
 */
#ifndef HULLCAST_MAPS_H
#define HULLCAST_MAPS_H

#include "level.h"

/* A robot's map may be far larger than a level until its unknown space is cropped. */
enum { HC_MAX_MAP_BYTES = 64 << 20 };

/* How to read the greys of a picture, as a ROS map's YAML says. Occupancy runs from 0, white, to 1, black. */
typedef struct hc_occupancy_rules {
    float free_threshold; /* a cell of lower occupancy is floor, and all the rest are solid */
    bool negate;          /* white is occupied */
    bool raw;             /* a pixel's value is its occupancy in percent, and above 100 is unknown */
    float resolution;     /* metres a cell, for the comment; 0 is unknown */
} hc_occupancy_rules;

typedef struct hc_map_desc {
    const void *bytes;
    size_t size;
    /* Decodes a PNG map, which it is asked for by `name`, and tries a .cub file's textures. May be NULL. */
    const hc_texture_loader *loader;
    const char *name;
    const hc_occupancy_rules *rules; /* NULL for a picture that is not a robot's map */
} hc_map_desc;

/* Whether a file is one of these maps, by its content. No level text is. */
HC_API bool hc_map_is_known(const void *bytes, size_t size);

/* The caller frees the text with free(). An error gives the line of the map, where it has lines. */
HC_API char *hc_map_text(const hc_map_desc *desc, hc_error *error);

#endif
