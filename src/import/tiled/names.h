/* Heuristics for what is solid, from the words that map makers use in layer names, classes and properties. */
#ifndef HC_IMPORT_TILED_NAMES_H
#define HC_IMPORT_TILED_NAMES_H

#include "base/text.h"

typedef enum hc_tiled_role {
    HC_TILED_UNKNOWN,
    HC_TILED_WALLS,     /* "Walls", "Collision" */
    HC_TILED_OBSTACLES, /* solid, but perhaps not all that is: "Obstacles", "Platforms" */
    HC_TILED_GROUND,    /* walked over in a view from above, and solid in one from the side */
    HC_TILED_SCENERY,   /* "Background", "Decor" */
    HC_TILED_ENTITIES,  /* their shapes are triggers: "Coins", "Triggers" */
    HC_TILED_PASSABLE,  /* "No collision" */
} hc_tiled_role;

static inline bool hc_tiled_role_is_solid(hc_tiled_role role) {
    return role == HC_TILED_WALLS || role == HC_TILED_OBSTACLES;
}

/* A mark is what a property or a class says about being solid, as `collides = true` does. */
typedef struct hc_tiled_mark {
    enum { HC_TILED_UNMARKED, HC_TILED_MARKED_SOLID, HC_TILED_MARKED_OPEN } state;
    const char *by; /* the property or the class */
    bool is_property;
    int weight; /* among one tile's or object's properties, the highest decides */
} hc_tiled_mark;

hc_tiled_role hc_tiled_role_of(const char *name);

/* Whether a name is one for collision marks, and not for what they look like. */
bool hc_tiled_names_collision(const char *name);

/* Whether a name suggests a draft, as "Walls (old)" does. */
bool hc_tiled_names_draft(const char *name);

hc_tiled_mark hc_tiled_class_mark(const char *class);
hc_tiled_mark hc_tiled_property_mark(const char *name, hc_span value);

/* In any letter case, Latin or Cyrillic, and whatever spaces are at the ends. */
bool hc_tiled_same_name(hc_span a, hc_span b);

#endif
