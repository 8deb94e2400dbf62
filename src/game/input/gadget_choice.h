/* Which gadget the one gadget key uses. A noisemaker is thrown at once. Any other is first held up, which
 * shows what it would do, and is used by the next press. */
#ifndef HC_GAME_INPUT_GADGET_CHOICE_H
#define HC_GAME_INPUT_GADGET_CHOICE_H

#include "hullcast/lies.h"

/* Starts zeroed, with the noisemaker. */
typedef struct hc_gadget_choice {
    hc_gadget chosen;
    uint32_t held_until; /* a tick of the world */
    unsigned lacking;    /* a bit for each gadget that had no charge at the last look */
} hc_gadget_choice;

typedef struct hc_gadget_names {
    const char *title, *touch; /* the second is its button's */
} hc_gadget_names;

hc_gadget_names hc_gadget_names_of(hc_gadget gadget);

int hc_gadget_charges(const hc_hud *hud, hc_gadget gadget);

/* The next that has a charge, going round; or itself if no other has. */
hc_gadget hc_gadget_after(const hc_hud *hud, hc_gadget gadget);

/* The one chosen, or once that is spent the first that is not. */
hc_gadget hc_gadget_ready(const hc_gadget_choice *choice, const hc_hud *hud);

/* A gadget of which the player had none becomes the chosen one as it is found, as a new gun does. */
void hc_gadget_choose_found(hc_gadget_choice *choice, const hc_scene *scene);

/* It is put away by itself after a while. */
void hc_gadget_hold_up(hc_gadget_choice *choice, hc_gadget gadget, const hc_scene *scene);
bool hc_gadget_is_held_up(const hc_gadget_choice *choice, const hc_scene *scene);

#endif
