/* The tasks about coloured objects. An object is scenery whose kind is named for its colour and shape, as
 * "red-ball" is. */
#ifndef HC_TASKS_OBJECTS_OBJECTS_H
#define HC_TASKS_OBJECTS_OBJECTS_H

#include "env/task.h"
#include "hullcast/entity.h"

enum {
    HC_OBJECT_COLORS = 6,
    HC_MOST_OBJECTS = 6,
    HC_MEMORY_TARGETS = 20,
    HC_LEAST_MEMORY_SIDE = 11,
    HC_MOST_MEMORY_SIDE = 31
};

typedef enum hc_object_shape { HC_BALL, HC_BOX, HC_CONE, HC_RING, HC_OBJECT_SHAPES } hc_object_shape;

/* The vocabulary, in the order of its tokens. */
typedef enum hc_token {
    HC_TOKEN_FIND,
    HC_TOKEN_FETCH,
    HC_TOKEN_THE,
    HC_TOKEN_COLORS,
    HC_TOKEN_SHAPES = HC_TOKEN_COLORS + HC_OBJECT_COLORS,
    HC_TOKEN_COUNT = HC_TOKEN_SHAPES + HC_OBJECT_SHAPES,
} hc_token;

typedef struct hc_object_type {
    uint8_t color, shape;
} hc_object_type;

/* What these tasks keep in hc_task_state's `own`. */
typedef struct hc_objects {
    hc_entity entities[HC_MOST_OBJECTS];
    hc_object_type types[HC_MOST_OBJECTS];
    int32_t count, target;
    uint32_t outcome; /* hc_outcome */
} hc_objects;

/* pictures.c */

enum { HC_OBJECT_PICTURE_SIDE = 32 };

hc_color hc_object_color(int color);
void hc_object_paint(hc_object_type type, hc_color *pixels);

/* objects.c */

/* From a square of level text with no line ends, in which 'A' is the first of `types`, 'B' the next, and so
 * on. */
hc_level *hc_objects_level(const char *title, const char *cells, int side, const hc_object_type *types,
                           int count, hc_error *error);

hc_objects hc_objects_load(const hc_task_state *state);
void hc_objects_store(hc_task_state *state, const hc_objects *objects);

/* Lists a world's objects. It fails unless they can be told apart, by colour alone if `by_color`. */
bool hc_objects_find(const hc_world *world, bool by_color, hc_objects *objects, hc_error *error);
void hc_objects_instruct(hc_task_state *state, hc_token verb, hc_object_type type);
bool hc_object_is_touched(hc_task_episode episode, hc_entity object);

/* Hooks for both tasks. */
hc_outcome hc_objects_outcome(const hc_task_state *state, const hc_tally *tally);
bool hc_objects_destination(hc_task_episode episode, hc_vec2 *place);
bool hc_is_object_kind(const char *kind);

/* memory.c */
hc_level *hc_memory_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error);
int hc_memory_max_ticks(const hc_env_desc *desc);
bool hc_memory_begin(hc_task_episode episode, hc_error *error);
double hc_memory_tick(hc_task_episode episode, const float *weights);

/* fetch.c */
hc_level *hc_fetch_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error);
int hc_fetch_max_ticks(const hc_env_desc *desc);
bool hc_fetch_begin(hc_task_episode episode, hc_error *error);
double hc_fetch_tick(hc_task_episode episode, const float *weights);

#endif
