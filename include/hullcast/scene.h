/* A scene is everything that can be drawn at one moment, as plain data. The renderer takes a scene and a
 * grid, never a world, so anything that can fill one in can be drawn.
 *
 * One from hc_scene_create owns its arrays, and you destroy it. You may also declare one, and point it at
 * arrays of your own.
 *
 *     hc_scene *view = hc_scene_create(16, 0, &error);
 *     view->camera = (hc_camera){.position = {1.5f, 1.5f}, .z = 0.5f};
 *     view->sprites[view->sprite_count++] = (hc_sprite){.position = {4.5f, 1.5f}, .look = HC_LOOK_BARREL};
 *     hc_render(renderer, grid, view, NULL, &(hc_frame){.color = pixels});
 *     hc_scene_destroy(view);
 */
#ifndef HULLCAST_SCENE_H
#define HULLCAST_SCENE_H

#include "gear.h"
#include "grid.h"

typedef struct hc_camera {
    hc_vec2 position;
    float z;     /* eye height, kept within (0, 1) when drawn; standing is 0.5 */
    float angle; /* degrees */
    float pitch; /* the slope of the centre of the view; positive looks up */
} hc_camera;

typedef struct hc_sprite {
    hc_vec2 position;
    float z;         /* of the picture's lower edge */
    float facing;    /* degrees */
    hc_color signal; /* the colour of its lamps */
    uint16_t id;     /* the same thing keeps its id; a scene lists ids in rising order */
    uint16_t look;   /* hc_look, or a level's own */
    uint8_t pose;    /* hc_pose */
    uint8_t frame;
    uint8_t label;    /* hc_label */
    uint8_t flash;    /* 0 to 255: whitened, just after a hit */
    uint8_t map_mark; /* hc_map_mark */
    uint8_t sight;    /* how far a live camera sees, in cells; else 0 */
    uint16_t fov;     /* and how widely, in degrees */
} hc_sprite;

/* A level's weather. */
typedef struct hc_atmosphere {
    hc_color fog;
    float fog_distance; /* cells at which fog hides everything; 0 is no fog */
    hc_color sky;       /* the sky's colour, or with `stars` their tint */
    bool stars;
} hc_atmosphere;

typedef enum hc_outcome {
    HC_OUTCOME_PLAYING,
    HC_OUTCOME_WON,
    HC_OUTCOME_DIED,
    HC_OUTCOME_FAILED, /* nobody is left to rescue, or a trigger said so */
} hc_outcome;

/* What the player should do next. */
typedef enum hc_task {
    HC_TASK_NONE, /* the level cannot be won: it has no survivor and no exit */
    HC_TASK_RESCUE,
    HC_TASK_EXIT,
    HC_TASK_FIND_KEY, /* `task_key`, since its lock is in the way */
    HC_TASK_ESCORT,   /* lead those who follow to the exit */
    HC_TASK_GO_BACK,  /* for a survivor who has fallen behind */
    HC_TASK_FETCH_CORE,
    HC_TASK_CARRY_CORE, /* to the exit */
    HC_TASK_START_COPY,
    HC_TASK_GUARD_COPY, /* stay by the terminal; see `progress` */
    HC_TASK_SABOTAGE,
    HC_TASK_ESCAPE,       /* to the exit, before `countdown` ends */
    HC_TASK_DEFEAT,       /* an enemy whose fall ends the level, or who has a key */
    HC_TASK_OWN_PLACE,    /* here and in the next, as `task_text` words it */
    HC_TASK_OWN,          /* with no place */
    HC_TASK_END_LOCKDOWN, /* the exit is shut: reset the alarm at the panel at `task_place`, or wait */
    HC_TASK_AWAIT_EXIT,   /* the same with no live panel, so `task_place` is the exit */
    HC_TASK_COUNT,
} hc_task;

/* What pressing use would do. */
typedef enum hc_prompt {
    HC_PROMPT_NONE,
    HC_PROMPT_OPEN,
    HC_PROMPT_CLOSE,
    HC_PROMPT_LOCKED,
    HC_PROMPT_PUSH,
    HC_PROMPT_TAKE_DOWN,
    HC_PROMPT_TAKE, /* this and the next two are about `prompt_gear` */
    HC_PROMPT_SWAP, /* for the gun in hand */
    HC_PROMPT_NO_ROOM,
    HC_PROMPT_COPY,
    HC_PROMPT_SABOTAGE,
    HC_PROMPT_SWITCH, /* that ends the level */
    HC_PROMPT_USE,    /* it fires a trigger, and `prompt_text` may word it */
    HC_PROMPT_SEALED, /* a door that only a trigger opens */
    HC_PROMPT_DISABLE_PANEL,
    HC_PROMPT_DISABLE_CAMERA,
    HC_PROMPT_RESET_ALARM,
    HC_PROMPT_LIGHTS_OFF,
    HC_PROMPT_LIGHTS_ON,
    HC_PROMPT_DEAD_PANEL, /* use does nothing */
    HC_PROMPT_COUNT,
} hc_prompt;

/* Who is about to raise the alarm. */
typedef enum hc_reporter {
    HC_REPORTER_NONE,
    HC_REPORTER_RUNNER, /* a guard on its way to a panel */
    HC_REPORTER_CALLER, /* a guard at one */
    HC_REPORTER_CAMERA,
} hc_reporter;

enum { HC_SHOWN_SAYINGS = 2 };

/* Effects are strengths that start at 1 on the tick of their cause and fall to 0. */
typedef struct hc_hud {
    int32_t health; /* of 100 */
    int32_t ammo;   /* every round: in the pack and in the gun in hand */
    int32_t score;
    uint32_t keys; /* 1 << hc_key */
    int32_t rescued, survivors;
    uint8_t outcome;      /* hc_outcome */
    uint8_t task;         /* hc_task */
    uint8_t prompt;       /* hc_prompt */
    uint8_t prompt_key;   /* hc_key, with HC_PROMPT_LOCKED */
    uint8_t weapon;       /* hc_weapon */
    uint8_t weapon_frame; /* below HC_WEAPON_FRAMES */
    bool crouched;
    bool on_target; /* a shot now would hit an enemy */
    float muzzle_flash;
    float hit_marker;
    float shake; /* lasts 80 ms, to the nearest tick */
    float hurt;
    float hurt_from; /* the angle toward its source, in the world's degrees */
    float stride;    /* the walk cycle in degrees; a foot lands each 180 */
    float pace;      /* speed over the ground; 1 is a run */
    float exposure;  /* how easy the player is to see, from light and stance: 0 to 1 */
    float noticed;   /* by the guard that is surest of seeing the player now: 0 not at all, 1 for certain */
    float noticed_from; /* the angle toward that guard */
    hc_pack pack;
    hc_vec2 task_place;  /* where the task is, unless there is none */
    float progress;      /* of a copy, 0 to 1 */
    float countdown;     /* seconds until the reactor goes, or 0 */
    float lowered;       /* the gun, to reload or change it: 0 at the ready, 1 out of view */
    int32_t following;   /* survivors, in an escort */
    uint8_t task_key;    /* hc_key */
    uint8_t prompt_gear; /* hc_gear */
    bool unarmed;        /* then `weapon` means nothing */
    bool reloading;
    /* Wolfenstein 3D's rules: no pack and no reloading, and `weapon` is one of its four. */
    bool wolfenstein;
    uint8_t lives_won; /* in this level */
    /* The gear that a level adds, as in `pack`, from number HC_GEAR_COUNT. */
    uint16_t own_counts[HC_MAX_GEAR - HC_GEAR_COUNT], own_loaded[HC_MAX_GEAR - HC_GEAR_COUNT];
    uint8_t own_gun; /* where `weapon` is only what the gun in hand looks like: 1 + its gear number; else 0 */
    /* What the level's triggers say, as numbers for hc_level_trigger_text; 0 is none. */
    uint16_t task_text, prompt_text, sayings[HC_SHOWN_SAYINGS];
    uint16_t saying_ages[HC_SHOWN_SAYINGS]; /* ticks */
    uint16_t boss;                          /* the kind of the nearest one that is fighting, or 0 */
    float boss_health;                      /* 0 to 1 */
    float alarm;                            /* seconds until it ends, or 0 */
    hc_vec2 reporter_place;                 /* of whoever is nearest to raising it */
    float report_progress;                  /* 0 to 1, once a caller or a camera has begun */
    float panel_progress;                   /* of the player's own work at a panel, 0 to 1 */
    float tap_left;                         /* seconds */
    uint16_t tapped;                        /* 1 + the index of the guard that is tapped, or 0 */
    uint8_t reporter;                       /* hc_reporter */
    uint8_t inbound;                        /* reinforcements that were called, and have not yet arrived */
    bool lockdown;                          /* the exit lets nobody out */
    bool false_alarm;                       /* what was reported was no player */
    bool noticed_by_camera;                 /* `noticed` is a camera's */
} hc_hud;

/* What a trigger last did to one of a level's lights or switches. A world's grid shows these already: they
 * are in a scene so that a recording can show them too. */
typedef struct hc_change {
    uint32_t value;
    uint32_t order; /* higher is later, and 0 is never */
} hc_change;

typedef struct hc_scene {
    uint32_t tick;
    hc_camera camera;
    hc_atmosphere atmosphere;
    hc_hud hud;
    int sprite_count, sprite_capacity;
    hc_sprite *sprites;
    int motion_count;
    hc_motion *motions; /* one for each of the grid's movers, or NULL to use the grid's own */
    int change_count;
    hc_change *changes; /* NULL in a level with no triggers */
} hc_scene;

/* An empty scene that owns its arrays. */
HC_API hc_scene *hc_scene_create(int sprite_capacity, int motion_count, hc_error *error);
/* The same for a level with triggers. A negative `change_count` is for one without. */
HC_API hc_scene *hc_scene_create_with(int sprite_capacity, int motion_count, int change_count,
                                      hc_error *error);
HC_API void hc_scene_destroy(hc_scene *scene);

/* Fills `out` with `to`, with whatever moves put `fraction` of the way there from `from`. The HUD's
 * effects are not blended, so that a shot shows at once. All three must be of one size. */
HC_API void hc_scene_blend(const hc_scene *from, const hc_scene *to, float fraction, hc_scene *out);

#endif
