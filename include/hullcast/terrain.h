/* A level as the pilot navigates it, in any game's units. The terrain is a navigation grid, given once.
 * The survey is its changing state, given on each tick. Neither says anything of enemies.
 *
 * Whatever opens, slides or rises is a sector, whose heights the survey gives, and a gate says how to move
 * one. So a door is a sector with its ceiling on its floor, and a gate that lifts the ceiling.
 *
 * The adapter owns every array. A terrain must outlive its pilot; a survey is read during one step.
 *
 *     // A corridor of three cells, with a door in the middle.
 *     const hc_terrain_cell cells[] = {{.heights = {0, 1}}, {.sector = 1}, {.heights = {0, 1}}};
 *     const hc_gate door = {.type = HC_GATE_DOOR, .sector = 1, .moved = {0, 1}};
 *     const hc_terrain corridor = {.width = 3, .height = 1, .cell_size = 1, .clearance = 0.25f,
 *                                  .cells = cells, .sector_count = 2, .gate_count = 1, .gates = &door};
 *     extern const hc_pilot_game GAME;
 *     hc_pilot *pilot = hc_pilot_create(&(hc_pilot_desc){.game = &GAME, .terrain = &corridor}, &error);
 *     hc_pilot_destroy(pilot);
 */
#ifndef HULLCAST_TERRAIN_H
#define HULLCAST_TERRAIN_H

#include "base.h"

/* The size and abilities of the pilot's body. */
typedef struct hc_walker {
    float radius;
    float step, jump;              /* the highest rise that it walks up, and jumps onto; any drop will do */
    float height, crouched_height; /* the headroom that it needs */
    float eye;                     /* above its feet */
    float reach;                   /* of the use button, from its centre */
} hc_walker;

typedef struct hc_heights {
    float floor, ceiling; /* equal in a wall */
} hc_heights;

/* Sets of a cell's sides. North is -y. */
enum { HC_EDGE_EAST = 1 << 0, HC_EDGE_SOUTH = 1 << 1, HC_EDGE_WEST = 1 << 2, HC_EDGE_NORTH = 1 << 3 };

enum {
    HC_TERRAIN_BLOCKED = 1 << 0, /* blocks walking but not sight: scenery, or too near a wall */
    HC_TERRAIN_HARMFUL = 1 << 1, /* a damaging floor */
    HC_TERRAIN_TRACK = 1 << 2,   /* a pushwall can slide here */
    HC_TERRAIN_TIGHT = 1 << 3,   /* walkable, but a path with more room is preferred */
};

typedef struct hc_terrain_cell {
    hc_heights heights; /* as the level starts */
    uint16_t sector;    /* from 1, or 0 for none */
    uint8_t flags;
    uint8_t walls; /* edges with a thin wall; it is enough that one of the two cells has it */
} hc_terrain_cell;

typedef enum hc_act {
    HC_ACT_TOUCH, /* walk onto it */
    HC_ACT_USE,   /* face it and press use */
    HC_ACT_WAIT,  /* stay within its reach */
    HC_ACT_CROSS, /* walk over a line through it, either way */
} hc_act;

/* A place, and what to do there. */
typedef struct hc_spot {
    hc_vec2 position;
    hc_act act;
    float reach;    /* how near the walker's centre must come; 0 for the same cell */
    uint8_t edges;  /* the sides that it can be used from; 0 for any */
    hc_vec2 toward; /* from there to what is used, or to one side of the line; may be 0 */
} hc_spot;

typedef enum hc_gate_type {
    HC_GATE_DOOR,     /* used from beside its sector, as some lifts are too */
    HC_GATE_PUSHWALL, /* the same; its one cell slides away along the track */
    HC_GATE_SWITCH,   /* operated at `spot`, which may be anywhere */
} hc_gate_type;

/* A way to move a sector, which may have several. */
typedef struct hc_gate {
    hc_gate_type type;
    int sector;
    hc_heights moved; /* the sector's heights afterwards; may change between steps */
    int key;          /* that it needs, from 1 to 31, or 0 */
    int slide;        /* the most cells that a pushwall goes */
    bool returns;     /* it reaches `moved`, waits and goes back, as a lift or timed door does */
    hc_spot spot;     /* a switch's; a pushwall's position */
} hc_gate;

/* Whoever enters the cell at `from` comes out at `to`. */
typedef struct hc_teleporter {
    hc_vec2 from, to;
} hc_teleporter;

enum { HC_MAX_TERRAIN_CELLS = 1 << 21 };

typedef struct hc_terrain {
    int width, height;
    hc_vec2 origin; /* the least corner of the first cell */
    float cell_size;
    /* How far the walker's centre must keep from cells that it cannot enter: under half a cell. Where
     * cells are smaller than the walker, block those that it does not fit in and give 0. */
    float clearance;
    const hc_terrain_cell *cells; /* row by row */
    int sector_count;             /* counting sector 0 */
    int gate_count, teleporter_count;
    const hc_gate *gates;
    const hc_teleporter *teleporters; /* these and their count may change between steps, as they are found */
    /* How well the light shows a body in each cell, up to 255; NULL for fully. It may change between steps.
     */
    const uint8_t *exposure;
} hc_terrain;

typedef enum hc_gate_state {
    HC_GATE_READY,
    HC_GATE_MOVING, /* toward `moved`, or there for now: using it again would not help */
    HC_GATE_SPENT,  /* it cannot be used again */
} hc_gate_state;

typedef enum hc_pickup_type {
    HC_PICKUP_HEALTH,
    HC_PICKUP_AMMO,
    HC_PICKUP_ARMOUR,
    HC_PICKUP_WEAPON,
    HC_PICKUP_KEY,
    HC_PICKUP_LURE,
} hc_pickup_type;

/* An item that could be picked up now. Leave out those that the game would refuse. */
typedef struct hc_pickup {
    hc_pickup_type type;
    const char *name; /* such as "gold key" */
    hc_spot spot;
    float amount; /* as a share of full health or armour, or of a comfortable store of ammunition */
    int which;    /* weapon or key */
    bool keeps;   /* health that is carried until it is needed, or a weapon that costs nothing to keep */
} hc_pickup;

/* An objective that is still open; an exit is one. With none in reach, as when an enemy must die first or
 * holds a key, the pilot explores what it has not seen. */
typedef struct hc_milestone {
    const char *doing; /* such as "carrying the core to the exit" */
    hc_spot spot;
    int stage;    /* the nearest of the lowest stage comes first */
    bool is_exit; /* to get there ends the level, except in a lockdown */
} hc_milestone;

typedef enum hc_device_type {
    HC_DEVICE_PANEL,        /* using it resets an alarm, or else disables it and its cameras */
    HC_DEVICE_CAMERA,       /* using it disables it. Once in view it is an enemy too */
    HC_DEVICE_LIGHT_SWITCH, /* using it darkens its room */
} hc_device_type;

/* A fixed part of a level that is working now, as a map would show it. */
typedef struct hc_pilot_device {
    hc_device_type type;
    hc_spot spot;
    float work; /* seconds that using it takes */
    /* Of a camera, in degrees and seconds. Where it points just now is learned only by seeing it. */
    float facing, sweep, turn_rate,
        dwell; /* the middle, width and pace of its sweep, and its wait at each end */
    float field_of_view, blind_spot, sight; /* it sees what is between those two distances */
    int panel;                              /* the index of its panel among the devices, or -1 */
    hc_vec2 least, most;                    /* of a light switch: the corners of its room */
} hc_pilot_device;

/* The level's state on one tick. */
typedef struct hc_survey {
    const hc_heights *sectors; /* by sector; give a sliding pushwall where it will stop */
    const uint8_t *gates;      /* an hc_gate_state for each gate */
    int pickup_count, milestone_count;
    const hc_pickup *pickups;
    const hc_milestone *milestones;
    bool grounded;      /* cannot jump for now */
    float seconds_left; /* on a countdown, or 0 */
    uint32_t revision;  /* change it after changing the flags of the terrain's cells, as for new scenery */
    /* Something that the pilot is not told of may open the way. Then, with no milestone in reach, it tries
     * each guess, looks everywhere, walks on every cell, and starts again. A guess's `stage` is 0 until it is
     * tried, and is then higher than any so far, and above 1. It is 1 if there is cause to try again soon. */
    bool has_secrets;
    int guess_count;
    const hc_milestone *guesses;
    int device_count;
    const hc_pilot_device *devices;
    float alarm_left, lockdown_left; /* seconds until an alarm ends, and until the exits open; or 0 */
} hc_survey;

#endif
