/* VSWAP: the game's walls, sprites and sounds. */
#include "import/wolf3d/swap.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

enum { HEADER_BYTES = 6, OFFSET_BYTES = 4, LENGTH_BYTES = 2, LARGE_SIDE = 2 * HC_SKIN_SIDE };

/* Empty where it is absent, and overrun too where the file ends too soon. */
static hc_bytes chunk_in(hc_bytes file, int chunk_count, int chunk) {
    hc_bytes offsets = hc_bytes_from(file, (size_t)(HEADER_BYTES + OFFSET_BYTES * chunk)),
             lengths = hc_bytes_from(
                 file, (size_t)(HEADER_BYTES + OFFSET_BYTES * chunk_count + LENGTH_BYTES * chunk));
    uint32_t offset = hc_take_u32(&offsets);
    uint16_t length = hc_take_u16(&lengths);
    return offset && length ? hc_bytes_part(file, offset, length) : (hc_bytes){.overrun = lengths.overrun};
}

static hc_bytes chunk_of(const hc_wolf_swap *swap, int chunk) {
    return chunk_in((hc_bytes){.start = swap->bytes, .size = swap->size}, swap->chunk_count, chunk);
}

static bool read_header(const hc_wolf3d_file *file, hc_wolf_swap *swap, hc_error *error) {
    hc_bytes header = hc_bytes_of(file);
    swap->chunk_count = hc_take_u16(&header);
    swap->first_sprite = hc_take_u16(&header);
    swap->first_sound = hc_take_u16(&header);
    if (header.overrun)
        return hc_fail(error, HC_ERROR_FORMAT, "%s is cut off: it has %zu bytes", file->name, file->size);
    if (swap->first_sprite < -HC_WOLF_PLAIN_DOOR || swap->first_sprite > HC_SKIN_MATERIALS ||
        swap->first_sound < swap->first_sprite || swap->chunk_count < swap->first_sound)
        return hc_fail(error, HC_ERROR_FORMAT, "%s is damaged: its header makes no sense", file->name);
    for (int chunk = 0; chunk < swap->chunk_count; chunk++)
        if (chunk_in(hc_bytes_of(file), swap->chunk_count, chunk).overrun)
            return hc_fail(error, HC_ERROR_FORMAT, "%s is cut off: chunk %d of %d is past its end",
                           file->name, chunk, swap->chunk_count);
    if (swap->first_sound - swap->first_sprite < HC_WOLF_SPRITES)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "%s has %d sprites, not %d: it is from Spear of Destiny, or a version before 1.4",
                       file->name, swap->first_sound - swap->first_sprite, HC_WOLF_SPRITES);
    return true;
}

/* A sound runs on through the chunks after its first. One with a piece missing is left out. */
static void join_sound(hc_wolf_swap *swap, int sound, int chunk, size_t length) {
    for (size_t joined = 0; joined < length; chunk++) {
        hc_bytes piece = chunk < swap->chunk_count - 1 ? chunk_of(swap, chunk) : (hc_bytes){0};
        if (!piece.size) return;
        size_t size = piece.size < length - joined ? piece.size : length - joined;
        memcpy(swap->bytes + swap->size + joined, piece.start, size);
        joined += size;
    }
    swap->sound_starts[sound] = (uint32_t)swap->size;
    swap->sound_lengths[sound] = (uint32_t)length;
    swap->size += length;
}

static hc_bytes sprite_chunk(const hc_wolf_swap *swap, int sprite) {
    return sprite >= 0 && sprite < HC_WOLF_SPRITES ? chunk_of(swap, swap->first_sprite + sprite)
                                                   : (hc_bytes){0};
}

/* A run of a sprite's rows. */
typedef struct post {
    int start, end;
    int base; /* where row 0's index would lie in the chunk */
} post;

/* False at the end of a column, and where it is damaged. */
static bool take_post(hc_bytes chunk, hc_bytes *posts, post *taken) {
    taken->end = hc_take_u16(posts) / 2;
    taken->base = (int16_t)hc_take_u16(posts);
    taken->start = hc_take_u16(posts) / 2;
    return !posts->overrun && taken->end && taken->end <= LARGE_SIDE && taken->base + taken->start >= 0 &&
           taken->base + taken->end <= (int)chunk.size;
}

/* Nothing gives a sprite's size, but one on a large canvas reaches past the small one. */
static int measure_sprite(hc_bytes chunk) {
    hc_bytes header = chunk;
    int first = hc_take_u16(&header), last = hc_mini(hc_take_u16(&header), LARGE_SIDE - 1), reach = 0;
    for (int x = first; x <= last; x++) {
        hc_bytes posts = hc_bytes_from(chunk, hc_take_u16(&header));
        post each;
        for (int i = 0; i < LARGE_SIDE && take_post(chunk, &posts, &each); i++)
            if (each.start < each.end) reach = hc_maxi(reach, hc_maxi(x + 1, each.end));
    }
    return reach > HC_SKIN_SIDE ? LARGE_SIDE : reach ? HC_SKIN_SIDE : 0;
}

hc_wolf_swap *hc_wolf_swap_read(const hc_wolf3d_file *file, hc_error *error) {
    hc_wolf_swap header = {.size = file->size};
    if (!read_header(file, &header, error)) return NULL;

    hc_bytes sound_list = chunk_in(hc_bytes_of(file), header.chunk_count, header.chunk_count - 1);
    uint16_t first_chunks[HC_WOLF_SOUNDS], lengths[HC_WOLF_SOUNDS];
    size_t room = file->size;
    for (int sound = 0; sound < HC_WOLF_SOUNDS; sound++) {
        first_chunks[sound] = hc_take_u16(&sound_list);
        lengths[sound] = hc_take_u16(&sound_list);
        room += lengths[sound];
    }

    hc_wolf_swap *swap = hc_allocate(1, sizeof *swap + room, error);
    if (!swap) return NULL;
    *swap = header;
    swap->checksum = hc_hash_bytes(0, file->bytes, file->size);
    memcpy(swap->bytes, file->bytes, file->size);
    for (int sound = 0; sound < HC_WOLF_SOUNDS; sound++)
        join_sound(swap, sound, swap->first_sound + first_chunks[sound], lengths[sound]);
    for (int sprite = 0; sprite < HC_WOLF_SPRITES; sprite++)
        swap->sprite_sides[sprite] = (uint8_t)measure_sprite(sprite_chunk(swap, sprite));
    return swap;
}

hc_wolf_square hc_wolf_wall(const hc_wolf_swap *swap, int chunk) {
    if (chunk < 0 || chunk >= swap->first_sprite) return (hc_wolf_square){0};
    hc_bytes wall = chunk_of(swap, chunk);
    int side = (int)sqrtf((float)wall.size);
    return (hc_wolf_square){wall.start, side * side == (int)wall.size ? side : 0};
}

bool hc_wolf_has_sprite(const hc_wolf_swap *swap, int sprite) { return sprite_chunk(swap, sprite).size > 0; }

void hc_wolf_sprite(const hc_wolf_swap *swap, int sprite, hc_wolf_indices indices) {
    for (int i = 0; i < HC_WOLF_TEXELS; i++) indices[i] = HC_WOLF_CLEAR;
    if (!hc_wolf_has_sprite(swap, sprite)) return;
    hc_bytes chunk = sprite_chunk(swap, sprite), header = chunk;
    int side = swap->sprite_sides[sprite], scale = side / HC_SKIN_SIDE;
    int first = hc_take_u16(&header), last = hc_mini(hc_take_u16(&header), side - 1);
    for (int x = first; x <= last; x++) {
        hc_bytes posts = hc_bytes_from(chunk, hc_take_u16(&header));
        post each;
        for (int i = 0; i < LARGE_SIDE && take_post(chunk, &posts, &each); i++)
            for (int y = each.start; y < each.end; y++)
                indices[x / scale * HC_SKIN_SIDE + y / scale] = chunk.start[each.base + y];
    }
}
