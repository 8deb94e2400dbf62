/* VSWAP: numbered chunks that hold the walls, then the sprites, then the digitised sounds. A chunk may
 * be absent, as many are in the shareware file, and asking for one is never an error. */
#ifndef HC_IMPORT_WOLF3D_SWAP_H
#define HC_IMPORT_WOLF3D_SWAP_H

#include "engine/assets/skin.h"
#include "import/file_bytes.h"

enum { HC_WOLF_SPRITES = 436, HC_WOLF_SOUNDS = 46, HC_WOLF_SOUND_RATE = 7042 };

/* The last wall chunks, counted from the first sprite. Like the other walls, each has a dark twin. */
enum { HC_WOLF_PLAIN_DOOR = -8, HC_WOLF_JAMB = -6, HC_WOLF_ELEVATOR_DOOR = -4, HC_WOLF_LOCKED_DOOR = -2 };

/* One allocation with no pointers, released with free(). */
typedef struct hc_wolf_swap {
    uint64_t checksum;
    int chunk_count, first_sprite, first_sound;
    /* Unsigned 8-bit mono, within `bytes`. The length is 0 where one is absent. */
    uint32_t sound_starts[HC_WOLF_SOUNDS], sound_lengths[HC_WOLF_SOUNDS];
    /* Of each sprite's canvas: 64, or 128 in a file made for a port. 0 where it would draw nothing. */
    uint8_t sprite_sides[HC_WOLF_SPRITES];
    size_t size;
    uint8_t bytes[]; /* the file, and then each sound in one piece */
} hc_wolf_swap;

hc_wolf_swap *hc_wolf_swap_read(const hc_wolf3d_file *file, hc_error *error);

typedef struct hc_wolf_square {
    const uint8_t *indices; /* of the palette, column by column */
    int side;
} hc_wolf_square;

/* Its side is 0 where it is absent, or is no square. */
hc_wolf_square hc_wolf_wall(const hc_wolf_swap *swap, int chunk);

/* The light one of the two for a wall's code in a map. */
static inline int hc_wolf_wall_chunk(int code) { return 2 * (code - 1); }

enum { HC_WOLF_THROWN_SWITCH = 22 }; /* a wall's code */

/* Palette indices, column by column. */
enum { HC_WOLF_TEXELS = HC_SKIN_SIDE * HC_SKIN_SIDE, HC_WOLF_CLEAR = 0xFFFF };
typedef uint16_t hc_wolf_indices[HC_WOLF_TEXELS];

bool hc_wolf_has_sprite(const hc_wolf_swap *swap, int sprite);

/* Whatever is absent or damaged comes out clear. A larger canvas is scaled down. */
void hc_wolf_sprite(const hc_wolf_swap *swap, int sprite, hc_wolf_indices indices);

hc_color hc_wolf_color(uint8_t index);

#endif
