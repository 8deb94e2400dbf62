/* The queue of lines that triggers have said. The first few show, each until it could have been read. */
#include <string.h>

#include "engine/sim/sim.h"

static int count_of(const hc_trigger_state *state) {
    int count = 0;
    while (count < HC_QUEUED_SAYINGS && state->sayings[count]) count++;
    return count;
}

static void drop(hc_trigger_state *state, int index) {
    for (int i = index; i < HC_QUEUED_SAYINGS; i++)
        state->sayings[i] = i + 1 < HC_QUEUED_SAYINGS ? state->sayings[i + 1] : HC_NO_TEXT;
    for (int i = index; i < HC_SHOWN_SAYINGS; i++)
        state->saying_ages[i] = i + 1 < HC_SHOWN_SAYINGS ? state->saying_ages[i + 1] : 0;
}

void hc_saying_add(hc_world *world, int text) {
    hc_trigger_state *state = world->triggers.state;
    const char *words = hc_level_trigger_text(world->level, text);
    for (int i = 0; i < count_of(state); i++)
        if (strcmp(words, hc_level_trigger_text(world->level, state->sayings[i])) == 0) drop(state, i);
    if (count_of(state) == HC_QUEUED_SAYINGS) drop(state, 0);
    state->sayings[count_of(state)] = (uint16_t)text;
    world->triggers.said_count++;
}

/* A line that moves up has been found, and is then given its whole time to be read. */
void hc_sayings_age(hc_world *world) {
    hc_trigger_state *state = world->triggers.state;
    if (!state->sayings[0]) return;
    for (int i = 0; i < HC_SHOWN_SAYINGS; i++) state->saying_ages[i] += state->sayings[i] != HC_NO_TEXT;
    if (state->saying_ages[0] < hc_reading_ticks(hc_level_trigger_text(world->level, state->sayings[0])))
        return;
    drop(state, 0);
    state->saying_ages[0] = (uint16_t)hc_mini(state->saying_ages[0], HC_FINDING_TICKS);
}

void hc_sayings_keep(hc_world *world, int count) {
    while (count_of(world->triggers.state) > count) drop(world->triggers.state, 0);
}
