/* The briefings, from which the chapters and the shop's stock follow, and the endings. */
#include "game/campaign/arc.h"

#include "base/error.h"
#include "base/maths.h"

#define CHAPTER(name) HC_BRIEFING_CHAPTER, name
#define GEAR(name) HC_BRIEFING_GEAR, name
#define OF(thing) HC_LOOK_##thing, HC_GEAR_##thing

static const hc_briefing BRIEFINGS[] = {
    {0, CHAPTER("Sentries"),
     "A whole fleet drifts here, abandoned in a hurry. Its robots still obey the last order that they were "
     "sent: let nobody aboard. People will pay well for what they guard.",
     "A sentry knows only what it sees and hears, so crouch to open doors. Stay unseen, or fool it, and you "
     "earn far more than by shooting.",
     .look = HC_LOOK_SENTRY},
    {1, GEAR("The tap"),
     "A salvager cut the link out of a wrecked sentry, and found that it still listens. Point it at a live "
     "one, and you can read what that one believes.",
     "Ready it with {gadget}, aim at a guard, and use it with {throw}. Unlike the belief view, it costs you "
     "no pay.",
     OF(TAP)},
    {HC_VETERAN_STEP, CHAPTER("Alarms"),
     "The order comes from one ship, deep in the fleet, and it has noticed you. Further in, the alarm panels "
     "still have power, and more guards wait to be called.",
     "A guard that is sure of you runs to a panel. Stop it, or disable the panel first: an alarm seals the "
     "exit, and cuts your pay.",
     .look = HC_LOOK_PANEL},
    {3, GEAR("The decoy"),
     "A guard trusts its eyes completely. This puts up a figure of light, about your height, and no guard "
     "can tell it from you.",
     "Set it down where you do not want to go, and leave. Each guard that falls for it adds to your pay.",
     OF(DECOY)},
    {5, CHAPTER("Hounds"),
     "These ships carried things worth stealing, and kept hounds to run down thieves. Nobody has called them "
     "off.",
     "A hound is fast, but too low to see over a crate, and it cannot work a panel. Keep something between "
     "you.",
     .look = HC_LOOK_HOUND},
    {6, GEAR("The spoof"),
     "The link that lets you listen will also let you speak. Guards pass on all that they know, and never "
     "ask where it came from.",
     "Plant a false sighting or a false wall in an unaware guard. It spreads, and lasts until someone looks.",
     OF(SPOOF)},
    {7, GEAR("Soft boots"),
     "Deck plate rings like a bell. The fleet's engineers had boots for working through the night watch, and "
     "one pair has turned up in your size.",
     "Your running is heard less far. An upgrade takes no room in your pack, and is yours for good.",
     OF(BOOTS)},
    {8, CHAPTER("Cameras"),
     "You have the name of the ship that gives the order: Long Watch. Her escorts lie between you and her, "
     "and their corridors are watched.",
     "A camera sweeps, and reports to one panel. Pass behind it, put out the lights, or disable that panel.",
     .look = HC_LOOK_CAMERA},
    {10, GEAR("The cloak"),
     "It was woven to hide a courier's hull from these same sensors. There is just enough left for a coat, "
     "and the seller knows what it is worth.",
     "Guards must come nearer, and look longer, to make you out. It is worth saving for.", OF(CLOAK)},
    {11, CHAPTER("Scouts"),
     "Long Watch has learned how you work. She has woken the scouts, which carry no gun, and do not need "
     "one.",
     "A scout sees furthest of all, and runs straight to tell. It is frail, and it will spread a lie as "
     "fast as the truth.",
     .look = HC_LOOK_SCOUT},
    {12, GEAR("The amplifier"),
     "A scout's aerial, and a night's work with a soldering iron. It is not pretty, but it carries across a "
     "cargo hold.",
     "Your taps and spoofs reach further, and a tap lasts longer.", OF(AMPLIFIER)},
    {14, CHAPTER("Heavies"),
     "This is the inner ring, and you can see her lights from the airlock. These ships have everything that "
     "you have met so far, and one thing more.",
     "A heavy wins a fair fight, but it is slow to turn. From behind, it goes down like any other.",
     .look = HC_LOOK_HEAVY},
    {15, GEAR("Plating"),
     "Cut from the front of a heavy that has no more use for it. Even the best plan can go wrong on the way "
     "out.",
     "You take less damage from everything.", OF(PLATING)},
    {HC_LAST_STEP, CHAPTER("Long Watch"),
     "There is nobody aboard the flagship. There is only a transmitter, still sending the order that her "
     "last officer gave. Every crew in the trade has put in for this fee.",
     "Copy the stand-down codes, wreck the transmitter, and run. The other jobs stay open until you are "
     "ready.",
     .look = HC_LOOK_COUNT},
    {HC_ENDED_STEP, .type = HC_BRIEFING_ENDING},
    {HC_ENDED_STEP, HC_BRIEFING_RECORD, "Your record", "",
     "Far out, there are ships that never heard the stand-down. The board stays open.",
     .look = HC_LOOK_COUNT},
};

_Static_assert(HC_COUNT(BRIEFINGS) == HC_BRIEFINGS, "the stored count of those read has this range");

typedef enum ending { TRICKSTER, GHOST, WRECKER, SURVIVOR } ending;

static const struct {
    const char *title, *story, *advice;
    hc_look look;
} ENDINGS[] = {
    [TRICKSTER] = {"The Trickster",
                   "The order stops, and across the fleet the guards stand down. Their logs tell of an army: "
                   "boarders in every hold, footsteps in empty rooms, walls where there had been doors.",
                   "The inquiry is still looking for the rest of you.", HC_LOOK_HOLOGRAM},
    [GHOST] = {"The Ghost",
               "The order stops, and across the fleet the guards stand down. When the owners come back, they "
               "read every log. Ship after ship reports a quiet watch, and an empty hold.",
               "As far as most of the fleet knows, you were never there.", HC_LOOK_CLOAK},
    [WRECKER] = {"The Wrecker",
                 "The order stops, though few guards are left to hear it. The owners come back to scorched "
                 "decks and sirens that have rung themselves hoarse, and sell the fleet for scrap.",
                 "Every log ends with the same picture, and it is of you.", HC_LOOK_SHOTGUN},
    [SURVIVOR] = {"The Survivor",
                  "The order stops, and across the fleet the guards stand down. You hid when you could, and "
                  "ran when you had to. One by one the ships light up, and tugs come to take them home.",
                  "The logs have you in glimpses, always on your way out.", HC_LOOK_SURVIVOR},
};

static ending ending_of(const hc_conduct *conduct) {
    enum { MANY_FOOLED = 2, MANY_WRECKED = 4 }; /* a contract */
    if (conduct->fooled >= MANY_FOOLED * conduct->contracts && conduct->fooled > conduct->wrecked)
        return TRICKSTER;
    if (2 * conduct->unseen > conduct->contracts) return GHOST;
    return conduct->wrecked >= MANY_WRECKED * conduct->contracts ? WRECKER : SURVIVOR;
}

hc_briefing hc_briefing_at(int index, const hc_conduct *conduct) {
    hc_briefing briefing = BRIEFINGS[index];
    if (briefing.type != HC_BRIEFING_ENDING) return briefing;
    ending earned = ending_of(conduct);
    briefing.title = ENDINGS[earned].title;
    briefing.story = ENDINGS[earned].story;
    briefing.advice = ENDINGS[earned].advice;
    briefing.look = ENDINGS[earned].look;
    return briefing;
}

int hc_briefings_due(const hc_progress *progress) {
    int count = 0;
    if (!progress->trained && !progress->step) return 0;
    while (count < HC_BRIEFINGS && BRIEFINGS[count].step <= progress->step) count++;
    return count;
}

hc_chapter hc_chapter_at(int step) {
    hc_chapter chapter = {.end_step = HC_ENDED_STEP};
    for (const hc_briefing *each = BRIEFINGS; each < BRIEFINGS + HC_BRIEFINGS; each++) {
        if (each->type != HC_BRIEFING_CHAPTER) continue;
        if (each->step <= step)
            chapter = (hc_chapter){chapter.number + 1, each->title, each->step, HC_ENDED_STEP};
        else chapter.end_step = hc_mini(chapter.end_step, each->step);
    }
    return chapter;
}

int hc_gear_step(hc_gear gear) {
    for (const hc_briefing *each = BRIEFINGS; each < BRIEFINGS + HC_BRIEFINGS; each++)
        if (each->type == HC_BRIEFING_GEAR && each->gear == gear) return each->step;
    return 0;
}

static void count_in(int32_t *count, int more) { *count = hc_mini(*count + more, HC_MAX_CONTRACTS); }

/* Conduct stops with the arc, so that the ending stays as it was earned. */
void hc_arc_advance(hc_progress *progress, const hc_job *job, const hc_tally *tally) {
    hc_conduct *conduct = &progress->conduct;
    if (job->training || progress->step == HC_ENDED_STEP) return;
    progress->step += progress->step < HC_LAST_STEP || job->is_last;
    count_in(&conduct->contracts, 1);
    count_in(&conduct->unseen, tally->times_seen == 0);
    count_in(&conduct->fooled, tally->fooled);
    count_in(&conduct->wrecked, tally->kills);
    count_in(&conduct->alarms, tally->alarms);
}
