/* Assault: clear a block of rooms whose defenders do not all come to the player. */
#ifndef HC_TASKS_ASSAULT_ASSAULT_H
#define HC_TASKS_ASSAULT_ASSAULT_H

#include "base/assert.h"
#include "base/maths.h"
#include "base/walk.h"
#include "env/task.h"
#include "hullcast/assets.h"

enum { HC_ASSAULT_WIDTH = 21, HC_ASSAULT_HEIGHT = 17, HC_ASSAULT_ROOMS = 6 };

typedef struct hc_assault_room {
    hc_area area;      /* of its floor */
    hc_place entrance; /* in the doorway on the way from the first room */
} hc_assault_room;

/* Walls, doorways and cover, as level text. Every cell of floor can be walked to from every other. */
typedef struct hc_floor_plan {
    char cells[HC_ASSAULT_HEIGHT][HC_ASSAULT_WIDTH];
    hc_assault_room rooms[HC_ASSAULT_ROOMS]; /* by how many doorways they are from the first */
} hc_floor_plan;

/* floor_plan.c */
void hc_floor_plan_generate(hc_floor_plan *plan, hc_random *random);

/* Whether walls hide all of one cell's middle, where a body or a crew would stand, from all of another's. */
bool hc_floor_plan_hides(const hc_floor_plan *plan, hc_place one, hc_place other);

/* pictures.c: paints one, and returns it as a file for a level to name. */
enum { HC_ASSAULT_PICTURES = 6, HC_ASSAULT_PICTURE_SIDE = 16 };
hc_memory_file hc_assault_picture(int number, hc_color *pixels);

/* assault.c */
hc_level *hc_assault_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error);
int hc_assault_max_ticks(const hc_env_desc *desc);
double hc_assault_tick(hc_task_episode episode, const float *weights);

#endif
