/* Writes and reads a checkpoint, and builds a level from one. */
#include "game/campaign/checkpoint.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/storage.h"
#include "engine/level/triggers/flags.h"

enum { MOST_COUNT = 1000000000 };

static int count_in(const char *checkpoint, const char *key) {
    uint64_t count;
    if (!hc_span_to_u64(hc_stored_value(hc_span_of(checkpoint), key), &count)) return 0;
    return count < MOST_COUNT ? (int)count : MOST_COUNT;
}

hc_game_totals hc_checkpoint_totals(const char *checkpoint) {
    return (hc_game_totals){count_in(checkpoint, "score"),         count_in(checkpoint, "seconds"),
                            count_in(checkpoint, "kills"),         count_in(checkpoint, "enemies"),
                            count_in(checkpoint, "secrets-found"), count_in(checkpoint, "secrets")};
}

char *hc_checkpoint_value(const char *checkpoint, const char *key, hc_error *error) {
    hc_span value = hc_stored_value(hc_span_of(checkpoint), key);
    hc_text copy = {0};
    hc_text_append_bytes(&copy, value.start, value.size);
    return hc_text_finish(&copy, error);
}

char *hc_checkpoint_after(const char *entry, const hc_world *world, int player, hc_error *error) {
    hc_game_totals before = hc_checkpoint_totals(entry);
    hc_tally tally = hc_world_tally(world);
    char carried[HC_CARRIED_SIZE], *flags = hc_world_flags(world, error);
    if (!flags) return NULL;
    hc_world_carried(world, player, carried);
    hc_text text = {0};
    hc_text_append(&text, "carried: %s\nflags: %s\n", carried, flags);
    hc_text_append(&text, "score: %d\nseconds: %d\nkills: %d\nenemies: %d\nsecrets-found: %d\nsecrets: %d\n",
                   before.score + hc_clampi(tally.score, 0, MOST_COUNT),
                   before.seconds + (int)(tally.ticks / HC_TICK_RATE), before.kills + tally.kills,
                   before.enemies + tally.enemies, before.secrets_found + tally.secrets_found,
                   before.secrets + tally.secrets);
    free(flags);
    return hc_text_finish(&text, error);
}

hc_level *hc_checkpoint_level(const char *checkpoint, hc_package *package, int index, hc_error *error) {
    hc_package_fault fault;
    hc_level *level = hc_package_level(package, index, &fault);
    if (!level && error) *error = fault.error;
    char *flags = level ? hc_checkpoint_value(checkpoint, "flags", error) : NULL;
    bool is_ready = flags && hc_level_carry_flags(level, flags, NULL, error);
    free(flags);
    if (!is_ready) hc_level_destroy(level);
    return is_ready ? level : NULL;
}
