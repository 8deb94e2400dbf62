/* The pilot's adapter for DOOM. It reads a map from a WAD, and is told the rest by whoever runs the game.
 * Places and angles here are DOOM's own: y is north, and angles turn left. */
#ifndef HULLCAST_DOOM_H
#define HULLCAST_DOOM_H

#include "pilot.h"

enum { HC_MAX_WAD_BYTES = 256 << 20 };

/* The names of a WAD's maps, with a space after each. The caller frees them. */
HC_API char *hc_wad_maps(const void *wad, size_t size, hc_error *error);

/* Whether it has a palette, textures and sprites of its own. Its header does not tell: some editors write
 * IWAD on a file of maps alone. */
HC_API bool hc_wad_is_game(const void *wad, size_t size);

typedef struct hc_doom_map hc_doom_map;

/* Takes the original format, and the geometry of a UDMF map. The name is in any letter case. */
HC_API hc_doom_map *hc_doom_map_read(const void *wad, size_t size, const char *name, hc_error *error);
HC_API void hc_doom_map_destroy(hc_doom_map *map);

/* Whether a script may end it, so that its end is not known to be a win. */
HC_API bool hc_doom_map_is_scripted(const hc_doom_map *map);

typedef enum hc_doom_stroke { HC_DOOM_EDGE, HC_DOOM_WALL, HC_DOOM_TRIGGER, HC_DOOM_EXIT } hc_doom_stroke;

/* For drawing it, with y down as in the pilot's notes. Returns -1 past the last line. */
HC_API int hc_doom_map_line(const hc_doom_map *map, int index, hc_vec2 ends[2]);

/* The pilot acts once in this many of the game's 35 tics a second. */
enum { HC_DOOM_TICS_A_STEP = 2, HC_DOOM_WEAPONS = 7 };

/* For a class name such as "DoomImp". 0 for one that means nothing to the pilot. */
HC_API int hc_doom_kind(const char *name);

/* All of these are floats, so that a host can fill them in as arrays. */
typedef struct hc_doom_object {
    float id, kind, x, y, z, angle;
} hc_doom_object;

typedef struct hc_doom_body {
    float x, y, z, angle, velocity_x, velocity_y;
    float health, armour, damage_dealt, damage_taken;
    float slot, held[HC_DOOM_WEAPONS], ammo[HC_DOOM_WEAPONS]; /* slots count from 1 */
} hc_doom_body;

/* A view of 90 degrees. A label is 0 for a wall and 1 for a floor or a ceiling. */
typedef struct hc_doom_frame {
    int width, height;
    const hc_color *color;
    const uint8_t *depth, *labels;
    const uint8_t *label_kinds; /* for each of the 256 labels */
} hc_doom_frame;

typedef struct hc_doom_state {
    const hc_doom_body *body;
    int object_count, sector_count;
    const hc_doom_object *objects; /* all of them. Monsters and shots out of view are passed over */
    const hc_heights *sectors; /* in the WAD's order. Floors may all be negated. After the first step, a count
                                  of 0 leaves them as they were */
    hc_doom_frame frame;       /* needed only when the pilot decides next */
} hc_doom_state;

/* For each tic of a step. Thrusts are within a player's: 50 ahead and 40 to the right. */
typedef struct hc_doom_action {
    float forward, strafe, turn, fire, use, select[HC_DOOM_WEAPONS];
} hc_doom_action;

typedef struct hc_doom_pilot hc_doom_pilot;

/* The map and the evidence, which may be NULL, must outlive it. Skill is 1 to 5. Fails on a map with no start
 * for player 1. */
HC_API hc_doom_pilot *hc_doom_pilot_create(const hc_doom_map *map, int skill, uint64_t seed,
                                           hc_evidence *evidence, hc_error *error);
HC_API void hc_doom_pilot_destroy(hc_doom_pilot *self);

/* To give it orders, and read its decisions. */
HC_API hc_pilot *hc_doom_pilot_mind(hc_doom_pilot *self);

/* Its eye's latest picture. */
HC_API void hc_doom_pilot_eye(const hc_doom_pilot *self, hc_color pixels[HC_EYE_WIDTH * HC_EYE_HEIGHT]);

/* The first step fails unless the game's sectors and the player's place agree with the map. */
HC_API bool hc_doom_pilot_step(hc_doom_pilot *self, const hc_doom_state *state, hc_doom_action *action,
                               hc_error *error);
HC_API void hc_doom_pilot_end(hc_doom_pilot *self, const hc_doom_body *body);

/* Each is a JSON object, which the caller frees. The first has the latest decision's `step` and `panels`, as
 * in a recording; the second has the figures so far, and the vocabulary. */
HC_API char *hc_doom_pilot_notes(hc_doom_pilot *self, hc_error *error);
HC_API char *hc_doom_pilot_summary(const hc_doom_pilot *self, hc_error *error);

#endif
