/* Assault's kinds, where they stand in a floor plan, and its rules. */
#include "content/tasks/assault/assault.h"

#include <stdio.h>

#include "base/error.h"

/* The ten rounds of the start are too few for the enemies of any difficulty, and none of those drops more.
 * A gunner's bullets cannot be dodged, so only cover helps. The cover is just below a standing eye. */
static const char HEADER[] =
    "name: Assault\n"
    "wall: stone#a0a8c0\n"
    "floor: tread#909090\n"
    "ceiling: ceiling#707070\n"
    "fog-distance: 0\n"
    "=: cover height=0.45 wall=hull#c0d8f0 floor=plate#b0b0b0\n"
    "kind rules: pack=no\n"
    "kind rifle: magazine=10\n"
    "gear: rifle\n"
    "kind defender: like=sentry sprite=defender die=wreck glow=yes machine=yes height=0.8 scale=0.9\n"
    "    health=60,80,80,80 notice=3 sight=8 attack-range=8 wind-up=16 bolt-speed=12\n"
    "kind gunner: like=sentry sprite=gunner die=wreck glow=yes machine=yes height=0.8 scale=0.9\n"
    "    health=80,120,120,120 notice=3 sight=14 attack-range=14 engage-range=14 walk-speed=0 run-speed=0\n"
    "    turn-rate=180 fearless=yes attack=bullet wind-up=24 repeats=1 repeat-gap=20 recovery=80\n"
    "kind flanker: like=defender sprite=flanker die=wreck glow=yes machine=yes scale=0.9 health=40 "
    "run-speed=3.6\n"
    "    fearless=yes engage-range=4 damage=8\n"
    "kind rounds: pickup sprite=rounds glow=yes scale=0.75 rounds=10 ammo=ammo\n"
    "kind first-aid: pickup sprite=first-aid glow=yes scale=0.75 heals=30\n"
    "on kill last: win\n";

typedef struct placement {
    const char *definition; /* in level text */
    int room;               /* the first is the start's, and the last the furthest from it */
} placement;

static const placement ENEMIES[] = {
    {"gunner duty=ambush", 5},
    {"gunner duty=ambush", 2},
    {"defender duty=ambush", 3},
    {"flanker", 1},
    {"defender duty=ambush difficulty=2", 4},
    {"flanker difficulty=2", 4},
    {"defender duty=ambush difficulty=3", 1},
    {"flanker difficulty=3", 5},
    {"gunner duty=ambush difficulty=4", 4},
    {"flanker difficulty=4", 3},
};

static const placement SUPPLIES[] = {
    {"rounds up-to=2", 0},
    {"rounds", 1},
    {"rounds", 2},
    {"rounds", 3},
    {"rounds", 4},
    {"rounds", 5},
    {"first-aid", 2},
    {"first-aid", 4},
    {"first-aid difficulty=3", 1},
    {"first-aid difficulty=4", 3},
};

/* So that rooms can be told apart. None has the hue of an enemy or a supply. */
static const char *const FLOORS[HC_ASSAULT_ROOMS] = {"tile#787878",  "tile#886868", "tile#6878a0",
                                                     "plate#707070", "tile#786888", "tile#688070"};

/* Cells from the start. */
static const float NEAREST_ENEMY = 5, NEAREST_SUPPLY = 2;

enum { TEXT_SIZE = 4096 };

typedef struct assault_builder {
    hc_floor_plan plan;
    hc_random random;
    hc_place start;
    bool is_taken[HC_ASSAULT_HEIGHT][HC_ASSAULT_WIDTH];
    char text[TEXT_SIZE];
    size_t size;
} assault_builder;

#define APPEND(b, ...) \
    ((b)->size += (size_t)snprintf((b)->text + (b)->size, TEXT_SIZE - (b)->size, __VA_ARGS__))

static float cells_between(hc_place a, hc_place b) {
    return hc_distance(hc_place_center(a), hc_place_center(b));
}

static int bearing(hc_place from, hc_place to) {
    return hc_round(hc_angle_of(hc_sub(hc_place_center(to), hc_place_center(from))));
}

/* Each of these says how well a cell of a room suits a thing: the more the better, and not at all below 0. */
typedef float suitability(const assault_builder *b, const hc_assault_room *room, hc_place place);

static float suits_the_start(const assault_builder *b, const hc_assault_room *room, hc_place place) {
    (void)b, (void)room, (void)place;
    return 0;
}

static float suits_a_supply(const assault_builder *b, const hc_assault_room *room, hc_place place) {
    (void)room;
    return cells_between(place, b->start) < NEAREST_SUPPLY ? -1 : 0;
}

/* Best is back from the entrance, behind crates. */
static float suits_an_enemy(const assault_builder *b, const hc_assault_room *room, hc_place place) {
    if (cells_between(place, b->start) < NEAREST_ENEMY || !hc_floor_plan_hides(&b->plan, place, b->start))
        return -1;
    hc_place ahead = hc_place_beside(place, (bearing(place, room->entrance) + 360 + 45) / 90 % HC_HEADINGS);
    return (float)(cells_between(place, room->entrance) >= 3) +
           (float)(b->plan.cells[ahead.y][ahead.x] == '=');
}

/* One of the room's best cells, at random. Where it has none, the next room is tried, and *number says which.
 */
static bool take_cell(assault_builder *b, int *number, suitability *suits, hc_place *place) {
    for (int tried = 0; tried < HC_ASSAULT_ROOMS; tried++, *number = *number % (HC_ASSAULT_ROOMS - 1) + 1) {
        const hc_assault_room *room = &b->plan.rooms[*number];
        float best = -1;
        for (int y = room->area.top; y <= room->area.bottom; y++) {
            for (int x = room->area.left; x <= room->area.right; x++) {
                if (b->plan.cells[y][x] != '.' || b->is_taken[y][x]) continue;
                float score = suits(b, room, hc_place_at(x, y));
                if (score < 0 || (score += hc_random_float(&b->random, 0, 1)) <= best) continue;
                best = score;
                *place = hc_place_at(x, y);
            }
        }
        if (best >= 0) return b->is_taken[place->y][place->x] = true;
    }
    return false;
}

static void place_start(assault_builder *b) {
    take_cell(b, &(int){0}, suits_the_start, &b->start);
    APPEND(b, "at %d,%d: start facing=%d\n", b->start.x, b->start.y, 90 * hc_random_int(&b->random, 0, 3));
}

/* Each faces the way in. */
static void place_enemy(assault_builder *b, placement enemy) {
    hc_place at = {0};
    if (take_cell(b, &enemy.room, suits_an_enemy, &at))
        APPEND(b, "at %d,%d: %s facing=%d\n", at.x, at.y, enemy.definition,
               bearing(at, b->plan.rooms[enemy.room].entrance));
}

static void place_supply(assault_builder *b, placement supply) {
    hc_place at = {0};
    if (take_cell(b, &supply.room, suits_a_supply, &at))
        APPEND(b, "at %d,%d: %s\n", at.x, at.y, supply.definition);
}

/* In an order that says nothing of where the enemies are. */
static void lay_floors(assault_builder *b) {
    int first = hc_random_int(&b->random, 0, HC_ASSAULT_ROOMS - 1);
    for (int i = 0; i < HC_ASSAULT_ROOMS; i++) {
        hc_area area = b->plan.rooms[i].area;
        APPEND(b, "at %d,%d-%d,%d: floor=%s\n", area.left, area.top, area.right, area.bottom,
               FLOORS[(first + i) % HC_ASSAULT_ROOMS]);
    }
}

hc_level *hc_assault_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    (void)desc;
    assault_builder b = {.random = hc_random_stream(seed, HC_STREAM_LAYOUT)};
    hc_floor_plan_generate(&b.plan, &b.random);
    APPEND(&b, "%s", HEADER);
    lay_floors(&b);
    place_start(&b);
    for (int i = 0; i < HC_COUNT(ENEMIES); i++) place_enemy(&b, ENEMIES[i]);
    for (int i = 0; i < HC_COUNT(SUPPLIES); i++) place_supply(&b, SUPPLIES[i]);
    for (int y = 0; y < HC_ASSAULT_HEIGHT; y++) APPEND(&b, "\n%.*s", HC_ASSAULT_WIDTH, b.plan.cells[y]);
    HC_ASSERT(b.size < TEXT_SIZE);
    hc_color pixels[HC_ASSAULT_PICTURES][HC_ASSAULT_PICTURE_SIDE * HC_ASSAULT_PICTURE_SIDE];
    hc_memory_file files[HC_ASSAULT_PICTURES + 1] = {0};
    for (int i = 0; i < HC_ASSAULT_PICTURES; i++) files[i] = hc_assault_picture(i, pixels[i]);
    hc_texture_loader loader = hc_memory_loader(files);
    return hc_level_parse_with(b.text, b.size, &loader, error);
}

int hc_assault_max_ticks(const hc_env_desc *desc) {
    (void)desc;
    return 90 * HC_TICK_RATE;
}

/* Here, ammunition counts as loot. A level with a pack lets it be dropped, which gives that back. */
double hc_assault_tick(hc_task_episode episode, const float *weights) {
    int count, taken = 0;
    const hc_event *events = hc_world_events(episode.world, &count);
    for (int i = 0; i < count; i++)
        taken += (events[i].type == HC_EVENT_TOOK_AMMO) -
                 (events[i].type == HC_EVENT_DROPPED && events[i].amount == HC_GEAR_AMMO);
    return (double)weights[HC_REWARD_LOOT] * taken;
}
