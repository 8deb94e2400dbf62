/* A level is a grid, the things placed on it, and their kinds. docs/levels.md describes its text, and
 * docs/kinds.md how that adds enemies and guns.
 *
 * The caller owns a level. It never changes once made, so threads may share it, and it must outlive the
 * worlds that play it. Strings that it returns, and the names of its kinds, last as long as it does.
 *
 *     const char *crypt = "kind ghost: like=hound health=90\nG: ghost\n>...G.X\n";
 *     hc_level *parsed = hc_level_parse(crypt, strlen(crypt), &error);
 *     if (!parsed) printf("line %d: %s\n", error.line, error.message);
 *     hc_level_destroy(parsed);
 */
#ifndef HULLCAST_LEVEL_H
#define HULLCAST_LEVEL_H

#include "scene.h"

typedef struct hc_level hc_level;

enum { HC_MIN_DIFFICULTY = 1, HC_DEFAULT_DIFFICULTY = 2, HC_MAX_DIFFICULTY = 4 };

/* From level text in UTF-8. An error gives the line at fault. */
HC_API hc_level *hc_level_parse(const char *text, size_t size, hc_error *error);

enum {
    HC_MAX_TEXTURES = 192,
    HC_MAX_TEXTURE_SIDE = 4096,   /* pixels, of any picture's file */
    HC_MAX_MEDIA_FILE = 64 << 20, /* bytes, of any picture, sound or music */
    HC_MAX_MEDIA_BYTES = 1 << 30, /* all that is made from a level's files, or from a game's */
    HC_MAX_SOUND_SECONDS = 60,    /* of an effect */
    HC_MAX_MUSIC_SECONDS = 3600,
    HC_MIN_SOUND_RATE = 1000,
    HC_MAX_SOUND_RATE = 384000,
};

/* Row by row from the top, with colours not multiplied by alpha. */
typedef struct hc_bitmap {
    int width, height;
    hc_color *pixels;
} hc_bitmap;

/* A decoded sound. A frame is one sample for each of its 1 or 2 channels. */
typedef struct hc_pcm {
    int rate, channels, frames;
    int16_t *samples;
} hc_pcm;

/* What has been made from files. Levels that are parsed with the same one share it, so each file is decoded
 * once. It knows a file by its name alone: make a new one when a file changes. Parse with it on one thread at
 * a time. You may destroy it at any time, since its levels keep it for as long as they need it. */
typedef struct hc_media hc_media;

HC_API hc_media *hc_media_create(hc_error *error);
HC_API void hc_media_destroy(hc_media *media);

/* How a host supplies the files that a level names. Each call gets the file as the level spells it, and gives
 * memory from malloc(), which the library frees, or the cause of its failure. Zero what you do not use. */
typedef struct hc_texture_loader {
    void *context;
    bool (*load)(void *context, const char *file, hc_bitmap *bitmap, hc_error *error);
    /* Without these two, the level's own sounds are silent, and it has no music. */
    bool (*load_sound)(void *context, const char *file, hc_pcm *pcm, hc_error *error);
    /* The bytes of a WAV or Ogg file, not decoded. */
    bool (*read_music)(void *context, const char *file, void **bytes, size_t *size, hc_error *error);
    hc_media *media; /* NULL gives the level one of its own */
} hc_texture_loader;

/* A WAV or Ogg file, for the host to decode as it plays. */
typedef struct hc_music {
    const void *bytes; /* NULL for none */
    size_t size;
    uint64_t id; /* a hash of the bytes, or 0 for none */
} hc_music;

/* For a loader to refuse a sound effect, or music, that is too long before it decodes it. */
HC_API bool hc_sound_check_size(int rate, int channels, int frames, hc_error *error);
HC_API bool hc_music_check_size(int rate, int channels, int frames, hc_error *error);

/* For a loader to refuse a picture that is too large before it decodes it. */
HC_API bool hc_texture_check_size(int width, int height, hc_error *error);

/* As hc_level_parse, which refuses a level that has textures. The loader is not kept. */
HC_API hc_level *hc_level_parse_with(const char *text, size_t size, const hc_texture_loader *loader,
                                     hc_error *error);

/* The files of a level's textures as it spells them, from 0; NULL past the last. */
HC_API const char *hc_level_texture_file(const hc_level *level, int index);

typedef enum hc_file_type { HC_FILE_NONE, HC_FILE_PICTURE, HC_FILE_SOUND, HC_FILE_MUSIC } hc_file_type;

/* Every file that it names, of any type, from 0; NULL past the last. One that is used in several ways comes
 * once for each. `type` may be NULL. */
HC_API const char *hc_level_file(const hc_level *level, int index, hc_file_type *type);

/* What loops while it is played. It lasts as long as the level. */
HC_API hc_music hc_level_music(const hc_level *level);

/* Whether a name stands for a level that needs no file, and that level: a designed one such as "deck",
 * or "ship:SEED", "ship:SEED:GRADE" or "maze:SEED". In every release a seed gives the same maze, and a ship
 * with the same walls, furniture, keys and goals. */
HC_API bool hc_level_is_builtin(const char *name);
HC_API hc_level *hc_level_builtin(const char *name, hc_error *error);

/* The names of the designed built-in levels, from 0, the default; NULL past the last. */
HC_API const char *hc_level_builtin_name(int index);

/* Names what a level's text says that has no effect, such as a colour for a sentry. Fills in up to
 * `capacity` lines and messages, in the order of the text, and returns how many there are in all.
 * Those of a Wolfenstein floor name what it leaves out or draws as something else, and have a line of 0. */
HC_API int hc_level_warnings(const hc_level *level, hc_error *warnings, int capacity);

HC_API void hc_level_destroy(hc_level *level);

/* The level as text that parses to the same level. The caller frees it with free(). */
HC_API char *hc_level_text(const hc_level *level, hc_error *error);

/* The same with other files, one for each texture, for a level that is moving to another folder. */
HC_API char *hc_level_text_with(const hc_level *level, const char *const *files, hc_error *error);

/* The same, with one for each of hc_level_file's. */
HC_API char *hc_level_text_with_files(const hc_level *level, const char *const *files, hc_error *error);

/* In UTF-8; empty where the level gives none. */
HC_API const char *hc_level_title(const hc_level *level);
HC_API const char *hc_level_brief(const hc_level *level);

/* What must be done before an exit counts. A level may ask for several, or for none. */
typedef enum hc_objective {
    HC_OBJECTIVE_RESCUE,
    HC_OBJECTIVE_CORE,
    HC_OBJECTIVE_SABOTAGE,
    HC_OBJECTIVE_DATA,
    HC_OBJECTIVE_COUNT,
} hc_objective;

/* Each grade of a ship, from 1, has one more sort of thing aboard. With none named, it has them all. */
enum { HC_SHIP_GRADES = 6 };

/* What ship:SEED asks for and is called, without building it. */
typedef struct hc_ship_summary {
    hc_objective objective;
    char name[32];
} hc_ship_summary;

HC_API hc_ship_summary hc_ship_summarize(uint64_t seed);

/* The lesson for a player at a point, or NULL. An action's name in braces, such as {crouch}, stands for
 * whatever the player presses to do it. */
HC_API const char *hc_level_hint(const hc_level *level, hc_vec2 point);

/* One of the texts that a HUD names by number: what a trigger says, or its prompt or objective. NULL for 0,
 * or for a number that the level lacks. Braces are as in a hint. */
HC_API const char *hc_level_trigger_text(const hc_level *level, int text);

/* Of its cells, things, rules, kinds and triggers. The same on every platform. */
HC_API uint64_t hc_level_hash(const hc_level *level);

/* With every door shut. */
HC_API const hc_grid *hc_level_grid(const hc_level *level);

typedef struct hc_level_report {
    int width, height;
    int start_x, start_y;
    int doors, pushwalls, enemies, survivors;
    bool solvable;
    char obstacle[96]; /* why it is not solvable */
    bool undecided;    /* the check gave up, at its limit of work, so `solvable` is false */
} hc_level_report;

/* Counts what a level holds at a difficulty, and finds whether it can be won by playing it, without its
 * enemies. It is solvable only if that play won. */
HC_API bool hc_level_check(const hc_level *level, int difficulty, hc_level_report *report, hc_error *error);

typedef struct hc_lock_report {
    int x, y;
    hc_key key;
} hc_lock_report;

/* The locked doors that can be walked round or climbed over on the spot. Fills in up to `capacity`, and
 * returns how many there are in all, or -1 on failure. */
HC_API int hc_level_avoidable_locks(const hc_level *level, hc_lock_report *locks, int capacity,
                                    hc_error *error);

#endif
