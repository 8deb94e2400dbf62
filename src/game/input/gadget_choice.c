/* The order of the gadgets, and their names. */
#include "game/input/gadget_choice.h"

enum { HELD_TICKS = 12 * HC_TICK_RATE };

hc_gadget_names hc_gadget_names_of(hc_gadget gadget) {
    static const hc_gadget_names NAMES[HC_GADGET_COUNT] = {{"Noisemaker", "TOSS"},
                                                           {"Tap", "TAP"},
                                                           {"Decoy", "FAKE"},
                                                           {"False sighting", "LURE"},
                                                           {"False wall", "WALL"}};
    return NAMES[gadget];
}

int hc_gadget_charges(const hc_hud *hud, hc_gadget gadget) {
    return hud->pack.counts[hc_gadget_command(gadget).gear];
}

hc_gadget hc_gadget_after(const hc_hud *hud, hc_gadget gadget) {
    for (int step = 1; step < HC_GADGET_COUNT; step++) {
        hc_gadget next = (hc_gadget)(((int)gadget + step) % HC_GADGET_COUNT);
        if (hc_gadget_charges(hud, next)) return next;
    }
    return gadget;
}

hc_gadget hc_gadget_ready(const hc_gadget_choice *choice, const hc_hud *hud) {
    if (hc_gadget_charges(hud, choice->chosen)) return choice->chosen;
    hc_gadget first = hc_gadget_after(hud, HC_GADGET_COUNT - 1);
    return hc_gadget_charges(hud, first) ? first : choice->chosen;
}

void hc_gadget_choose_found(hc_gadget_choice *choice, const hc_scene *scene) {
    unsigned lacking = 0;
    for (hc_gadget gadget = 0; gadget < HC_GADGET_COUNT; gadget++)
        lacking |= hc_gadget_charges(&scene->hud, gadget) ? 0 : 1u << gadget;
    unsigned found = choice->lacking & ~lacking;
    if (found && scene->tick >= choice->held_until) choice->chosen = (hc_gadget)__builtin_ctz(found);
    choice->lacking = lacking;
}

void hc_gadget_hold_up(hc_gadget_choice *choice, hc_gadget gadget, const hc_scene *scene) {
    choice->chosen = gadget;
    choice->held_until = scene->tick + HELD_TICKS;
}

bool hc_gadget_is_held_up(const hc_gadget_choice *choice, const hc_scene *scene) {
    return scene->tick < choice->held_until && hc_gadget_charges(&scene->hud, choice->chosen) &&
           scene->hud.health > 0 && scene->hud.outcome == HC_OUTCOME_PLAYING;
}
