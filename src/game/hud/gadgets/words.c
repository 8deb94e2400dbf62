/* What is said of taps, decoys and spoofs. */
#include "game/hud/gadgets/gadget_view.h"

const char *hc_refusal_reason(const hc_wording *wording, hc_refusal refusal) {
    static const char *const REASONS[HC_REFUSAL_COUNT] = {
        [HC_REFUSAL_NONE] = "",
        [HC_REFUSAL_NO_CHARGE] = "You have none",
        [HC_REFUSAL_NO_GUARD] = "No guard is near enough",
        [HC_REFUSAL_ON_GUARD] = "Only an unaware guard would believe it",
        [HC_REFUSAL_NO_ROOM] = "Face a place with room to stand",
        [HC_REFUSAL_NO_PASSAGE] = "Face a doorway or a corridor",
        [HC_REFUSAL_TOO_NEAR] = "Too near the guard: it would find out",
        [HC_REFUSAL_ALREADY] = "You have done that already",
        [HC_REFUSAL_TOO_MANY] = "Too many are out at once",
    };
    return hc_word(wording, REASONS[(unsigned)refusal % HC_REFUSAL_COUNT]);
}

hc_phrase hc_gadget_promise(const hc_wording *wording, const hc_world *world, hc_gadget gadget,
                            const hc_gadget_aim *aim) {
    static const char *const PROMISES[HC_GADGET_COUNT] = {
        [HC_GADGET_NOISEMAKER] = "Throw a noisemaker",
        [HC_GADGET_TAP] = "See what the %s believes",
        [HC_GADGET_DECOY] = "Put up a figure that guards take for you",
        [HC_GADGET_FALSE_SIGHTING] = "Make the %s believe that you are there",
        [HC_GADGET_FALSE_WALL] = "Make the %s believe in this wall",
    };
    hc_guard_report report = {.kind = ""};
    hc_guard_inspect(world, aim->guard, &report);
    if (aim->refusal) return hc_phrase_of("%s", hc_refusal_reason(wording, aim->refusal));
    return hc_say(wording, PROMISES[gadget], hc_word(wording, report.kind));
}
