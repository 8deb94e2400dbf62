/* A table of messages, each with the case of its event that it is for. */
#include "game/hud/alarm/stealth_messages.h"

#include <string.h>

#include "engine/kinds/kinds.h"
#include "game/ui/theme.h"

enum { READING_TICKS = 7 * HC_TICK_RATE / 2 };
static const float NEARBY = 12, SAME_SITE = 0.2f; /* cells */

/* What is true of an event. */
enum {
    MINE = 1,
    BY_CREW = 2,
    NEAR = 4,
    CAMERA = 8,
    AMOUNT = 16, /* it is not zero */
    WALL = 32,
    WITH_PANEL = 64, /* a camera went with its panel */
    DECOY = 128,
    TOLD = 256, /* by a guard or a panel */
    CREWMATES = 512,
    THEIRS = 1024, /* the trick is a crewmate's, whose name the text takes */
};

/* The first row that fits is shown. */
static const struct {
    uint16_t type, needs;
    hc_color color;
    const char *text;
} MESSAGES[] = {
    {HC_EVENT_ALARM, CREWMATES | AMOUNT, HC_AMBER, "They reported a trick"},
    {HC_EVENT_ALARM, CREWMATES | CAMERA, HC_ALARM, "A camera saw one of you, and raised the alarm"},
    {HC_EVENT_ALARM, CREWMATES, HC_ALARM, "A guard reached a panel, and reported one of you"},
    {HC_EVENT_ALARM, AMOUNT, HC_AMBER, "They reported your trick, not you"},
    {HC_EVENT_ALARM, CAMERA, HC_ALARM, "A camera saw you, and raised the alarm"},
    {HC_EVENT_ALARM, 0, HC_ALARM, "A guard reached a panel, and reported you"},
    {HC_EVENT_REPORT_BROKEN, 0, HC_MINT, "Report stopped"},
    {HC_EVENT_ALARM_ENDED, BY_CREW, HC_MINT, "The alarm is reset"},
    {HC_EVENT_ALARM_ENDED, 0, HC_MINT, "No new reports: the alarm is over"},
    {HC_EVENT_REINFORCEMENT, 0, HC_ALARM, "More guards, heading for the place reported"},
    {HC_EVENT_LOCKED_DOWN, MINE, HC_ALARM, "The exit is locked until the alarm ends"},
    {HC_EVENT_DISABLED, CAMERA | WITH_PANEL, HC_MINT, "The panel's cameras are off too"},
    {HC_EVENT_DISABLED, CAMERA, HC_MINT, "Camera disabled"},
    {HC_EVENT_DISABLED, 0, HC_MINT, "Panel disabled: nobody can report here"},
    {HC_EVENT_WRECKED, CAMERA, HC_AMBER, "Camera broken: guards may notice"},
    {HC_EVENT_WRECKED, 0, HC_AMBER, "Panel broken: guards may notice"},
    {HC_EVENT_FOUND_DEAD, NEAR, HC_MINT, "A guard found its panel dead"},
    {HC_EVENT_LIGHTS_OFF, MINE, HC_CYAN, "Lights off: you are harder to see"},
    {HC_EVENT_LIGHTS_ON, BY_CREW, 0, NULL},
    {HC_EVENT_LIGHTS_ON, NEAR, HC_AMBER, "A guard switched the lights on"},
    {HC_EVENT_LAMP_BROKEN, MINE, HC_CYAN, "Lamp out: darker, but guards may hear"},
    {HC_EVENT_DECOY_ENDED, 0, HC_INK, "The decoy is gone"},
    {HC_EVENT_SPOOFED, MINE | WALL, HC_ORCHID, "The guard believes in a wall there"},
    {HC_EVENT_SPOOFED, MINE, HC_ORCHID, "The guard believes it saw you there"},
    {HC_EVENT_LIE_PASSED, THEIRS | TOLD, HC_ORCHID, "A trick by %s has spread to another guard"},
    {HC_EVENT_LIE_PASSED, THEIRS | DECOY, HC_CYAN, "They take the decoy for %s"},
    {HC_EVENT_LIE_EXPOSED, THEIRS, HC_AMBER, "A guard looked, and saw through %s's trick"},
    {HC_EVENT_LIE_PASSED, TOLD, HC_ORCHID, "Your trick has spread to another guard"},
    {HC_EVENT_LIE_PASSED, DECOY | CAMERA, HC_CYAN, "A camera takes the decoy for you"},
    {HC_EVENT_LIE_PASSED, DECOY, HC_CYAN, "A guard takes the decoy for you"},
    {HC_EVENT_LIE_EXPOSED, 0, HC_AMBER, "A guard looked, and saw through your trick"},
    {HC_EVENT_GUARD_FOOLED, 0, HC_MINT, "Guards fooled: %d"},
};

static bool is_camera(const hc_world *world, const hc_event *event) {
    return hc_world_kinds(world)->list[event->kind].mind.fixed;
}

static bool follows_its_panel(const hc_world *world, const hc_event *event) {
    int count;
    for (const hc_event *before = hc_world_events(world, &count); before < event; before++)
        if ((before->type == HC_EVENT_DISABLED || before->type == HC_EVENT_WRECKED) &&
            !is_camera(world, before))
            return true;
    return false;
}

static bool has_crewmates(const hc_messages *messages, int player) {
    for (int seat = 0; messages->crew && seat < HC_MAX_PLAYERS; seat++)
        if (seat != player && messages->crew[seat].presence) return true;
    return false;
}

/* The world does not keep who told a lie, so the events are remembered. */
static void note_owner(hc_messages *messages, const hc_event *event) {
    if (event->type != HC_EVENT_DECOY_PLACED && event->type != HC_EVENT_SPOOFED) return;
    memmove(messages->owners + 1, messages->owners, sizeof messages->owners - sizeof *messages->owners);
    *messages->owners = (struct hc_trick_owner){event->position, event->player};
}

/* The name of the crewmate whose trick is at a site; NULL for the player's own. */
static const char *owner_at(const hc_messages *messages, int player, hc_vec2 site) {
    for (int i = 0; messages->crew && i < HC_COUNT(messages->owners); i++) {
        int owner = messages->owners[i].player;
        if (hc_distance(messages->owners[i].site, site) >= SAME_SITE) continue;
        if (owner == player) return NULL;
        if (owner != HC_NOBODY && messages->crew[owner].presence) return messages->crew[owner].name;
        break;
    }
    return has_crewmates(messages, player) ? hc_word(messages->wording, "someone") : NULL;
}

static int facts_of(const hc_messages *messages, const hc_world *world, int player, const hc_event *event) {
    bool is_near = hc_distance(event->position, hc_world_view(world, player).position) < NEARBY;
    return MINE * (event->player == player) | BY_CREW * (event->player != HC_NOBODY) | NEAR * is_near |
           CAMERA * is_camera(world, event) | AMOUNT * (event->amount != 0) |
           WALL * (event->amount == HC_TRICK_FALSE_WALL) | DECOY * (event->amount == HC_TRICK_DECOY) |
           TOLD * (event->actor.index != 0) | WITH_PANEL * follows_its_panel(world, event) |
           CREWMATES * has_crewmates(messages, player) |
           THEIRS * (owner_at(messages, player, event->position) != NULL);
}

void hc_stealth_announce(hc_messages *messages, const hc_world *world, int player, const hc_event *event) {
    note_owner(messages, event);
    for (int i = 0; i < HC_COUNT(MESSAGES); i++) {
        if (MESSAGES[i].type != event->type || MESSAGES[i].needs & ~facts_of(messages, world, player, event))
            continue;
        if (!MESSAGES[i].text) return;
        if (MESSAGES[i].needs & THEIRS)
            hc_messages_add(messages, MESSAGES[i].color, MESSAGES[i].text,
                            owner_at(messages, player, event->position));
        else hc_messages_add(messages, MESSAGES[i].color, MESSAGES[i].text, hc_world_tally(world).fooled);
        messages->lines->ticks_left = READING_TICKS;
        return;
    }
}
