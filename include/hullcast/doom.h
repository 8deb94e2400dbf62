/* The pilot's adapter for DOOM. It reads a map from a WAD, and is told the game's state by whoever runs
 * the game, as python/hullcast/doom does with ViZDoom. Positions and angles are DOOM's own: y is north,
 * and angles turn left.
 *
 * The caller owns maps and pilots. A map does not keep the WAD's bytes, and must outlive its pilots. A
 * state is read during one step only.
 *
 *     extern const unsigned char WAD[]; // these three are the host's
 *     bool observe(hc_doom_state *state); // false when the map has ended
 *     void act(const hc_doom_action *action); // runs HC_DOOM_TICS_A_STEP tics
 *     hc_doom_map *map = hc_doom_map_read(WAD, size, "E1M1", &error);
 *     hc_doom_pilot *pilot = map ? hc_doom_pilot_create(map, 3, 0, NULL, &error) : NULL;
 *     hc_doom_state state;
 *     hc_doom_action action;
 *     while (pilot && observe(&state) && hc_doom_pilot_step(pilot, &state, &action, &error)) act(&action);
 *     hc_doom_pilot_destroy(pilot);
 *     hc_doom_map_destroy(map);
 */
#ifndef HULLCAST_DOOM_H
#define HULLCAST_DOOM_H

#include "pilot.h"

enum { HC_MAX_WAD_BYTES = 256 << 20 };

/* The names of a WAD's maps, with a space after each. The caller frees the text. */
HC_API char *hc_wad_maps(const void *wad, size_t size, hc_error *error);

/* Whether it has a palette, textures and sprites of its own. The header is no guide: some editors write
 * IWAD on a file of maps alone. */
HC_API bool hc_wad_is_game(const void *wad, size_t size);

typedef struct hc_doom_map hc_doom_map;

/* Reads the original format, or the geometry of a UDMF map. The name may be in any letter case. */
HC_API hc_doom_map *hc_doom_map_read(const void *wad, size_t size, const char *name, hc_error *error);
HC_API void hc_doom_map_destroy(hc_doom_map *map);

/* Whether a script may end the map, in which case an end is not known to be a win. */
HC_API bool hc_doom_map_is_scripted(const hc_doom_map *map);

typedef enum hc_doom_stroke { HC_DOOM_EDGE, HC_DOOM_WALL, HC_DOOM_TRIGGER, HC_DOOM_EXIT } hc_doom_stroke;

/* For drawing a map: gives a linedef's ends, with y down, and returns its hc_doom_stroke, or -1 past the
 * last. */
HC_API int hc_doom_map_line(const hc_doom_map *map, int index, hc_vec2 ends[2]);

/* The pilot acts once in this many of the game's 35 tics a second. */
enum { HC_DOOM_TICS_A_STEP = 2, HC_DOOM_WEAPONS = 7 };

/* The number for a class name such as "DoomImp", or 0 for one that the pilot ignores. */
HC_API int hc_doom_kind(const char *name);

/* One of the game's actors. Here and in the body and action all fields are floats, so that a host can
 * treat them as arrays. */
typedef struct hc_doom_object {
    float id, kind, x, y, z, angle;
} hc_doom_object;

/* The player. */
typedef struct hc_doom_body {
    float x, y, z, angle, velocity_x, velocity_y;
    float health, armour, damage_dealt, damage_taken;
    float slot, held[HC_DOOM_WEAPONS], ammo[HC_DOOM_WEAPONS]; /* slots count from 1 */
} hc_doom_body;

/* The screen, depth and label buffers of a 90-degree view. Label 0 is a wall, and 1 a floor or ceiling. */
typedef struct hc_doom_frame {
    int width, height;
    const hc_color *color;
    const uint8_t *depth, *labels;
    const uint8_t *label_kinds; /* an hc_doom_kind() for each of the 256 labels */
} hc_doom_frame;

typedef struct hc_doom_state {
    const hc_doom_body *body;
    int object_count, sector_count;
    const hc_doom_object *objects; /* all of them; the adapter hides those out of view */
    /* In the WAD's order. Floors may all be negated. After the first step, a count of 0 leaves them as
     * they were. */
    const hc_heights *sectors;
    hc_doom_frame frame; /* needed only when the pilot decides next */
} hc_doom_state;

/* The buttons to hold for each tic of a step. Thrusts are within a player's: 50 ahead and 40 to the right. */
typedef struct hc_doom_action {
    float forward, strafe, turn, fire, use, select[HC_DOOM_WEAPONS];
} hc_doom_action;

typedef struct hc_doom_pilot hc_doom_pilot;

/* The map and the evidence, which may be NULL, must outlive it. Skill is 1 to 5. Fails on a map with no start
 * for player 1. */
HC_API hc_doom_pilot *hc_doom_pilot_create(const hc_doom_map *map, int skill, uint64_t seed,
                                           hc_evidence *evidence, hc_error *error);
HC_API void hc_doom_pilot_destroy(hc_doom_pilot *self);

/* The pilot inside, to give it orders and read its decisions. The adapter owns it. */
HC_API hc_pilot *hc_doom_pilot_mind(hc_doom_pilot *self);

/* Its eye's latest picture. */
HC_API void hc_doom_pilot_eye(const hc_doom_pilot *self, hc_color pixels[HC_EYE_WIDTH * HC_EYE_HEIGHT]);

/* The first step fails unless the game's sectors and the player's position agree with the map. */
HC_API bool hc_doom_pilot_step(hc_doom_pilot *self, const hc_doom_state *state, hc_doom_action *action,
                               hc_error *error);
HC_API void hc_doom_pilot_end(hc_doom_pilot *self, const hc_doom_body *body);

/* Each is a JSON object, which the caller frees. The first has the latest decision's `step` and `panels`, as
 * in a recording; the second has the figures so far, and the vocabulary. */
HC_API char *hc_doom_pilot_notes(hc_doom_pilot *self, hc_error *error);
HC_API char *hc_doom_pilot_summary(const hc_doom_pilot *self, hc_error *error);

#endif
