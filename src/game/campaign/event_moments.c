/* The moments that events tell of: alarms, devices, lights, and each lie's way from guard to guard. */
#include "base/maths.h"
#include "game/campaign/moments.h"
#include "hullcast/entity.h"

static const float SAME_SITE = 0.2f; /* cells; a saved journal's places are rounded */

static const struct {
    uint8_t event, moment;
} TOLD_AS[] = {
    {HC_EVENT_GUARD_REPORTING, HC_MOMENT_RAN},
    {HC_EVENT_FOUND_DEAD, HC_MOMENT_FOUND_DEAD},
    {HC_EVENT_ALARM, HC_MOMENT_ALARM},
    {HC_EVENT_ALARM_ENDED, HC_MOMENT_ALARM_RESET},
    {HC_EVENT_GUARD_CALLED, HC_MOMENT_CALLED},
    {HC_EVENT_REINFORCEMENT, HC_MOMENT_REINFORCED},
    {HC_EVENT_DISABLED, HC_MOMENT_PANEL_DISABLED},
    {HC_EVENT_WRECKED, HC_MOMENT_PANEL_SHOT},
    {HC_EVENT_LIGHTS_OFF, HC_MOMENT_LIGHTS_OFF},
    {HC_EVENT_LIGHTS_ON, HC_MOMENT_LIGHTS_ON},
    {HC_EVENT_LAMP_BROKEN, HC_MOMENT_LAMP_SHOT},
    {HC_EVENT_TAPPED, HC_MOMENT_TAPPED},
    {HC_EVENT_DECOY_PLACED, HC_MOMENT_DECOYED},
    {HC_EVENT_SPOOFED, HC_MOMENT_SPOOFED},
    {HC_EVENT_LIE_PASSED, HC_MOMENT_LIE_PASSED},
    {HC_EVENT_LIE_EXPOSED, HC_MOMENT_LIE_EXPOSED},
};

const hc_moment *hc_lie_receipt(const hc_moment *first, const hc_moment *end, int lie, int guard) {
    for (; first < end; first++)
        if (first->lie == lie && first->guard == guard && hc_moment_gives_lie(first)) return first;
    return NULL;
}

/* A new lie gets the next number, but for a wall that is planted again. False if the lie was never told. */
static bool name_lie(const hc_story *story, const hc_world *world, hc_moment *moment) {
    bool is_new = moment->type == HC_MOMENT_DECOYED ||
                  (moment->type == HC_MOMENT_SPOOFED && moment->trick != HC_TRICK_FALSE_WALL);
    int last = 0;
    for (const hc_moment *other = story->moments; other < story->moments + story->count; other++) {
        last = hc_maxi(last, other->lie);
        if (!is_new && other->lie > moment->lie && other->trick == moment->trick &&
            hc_distance(other->believed_place, moment->believed_place) < SAME_SITE)
            moment->lie = other->lie;
    }
    if (!moment->lie && moment->type <= HC_MOMENT_SPOOFED) moment->lie = last + 1;
    hc_lie_report lie;
    for (int slot = 0; moment->trick == HC_TRICK_FALSE_WALL && hc_lie_inspect(world, slot, &lie); slot++) {
        if (!lie.site.wall_length || hc_distance(lie.site.place, moment->believed_place) >= SAME_SITE)
            continue;
        moment->wall_length = lie.site.wall_length;
        moment->wall_along_y = lie.site.wall_along_y;
    }
    return moment->lie != 0;
}

/* Every panel repeats a report, but the story is of the one where it was made. */
static void trace_to_report(const hc_story *story, hc_moment *moment) {
    moment->teller = story->reporter - 1;
    for (const hc_moment *alarm = story->moments; alarm < story->moments + story->count; alarm++)
        if ((alarm->type == HC_MOMENT_ALARM || alarm->type == HC_MOMENT_FALSE_ALARM) &&
            alarm->guard == moment->teller)
            moment->source_place = alarm->source_place;
}

/* Each guard is told of once for a lie, however often it hears it. */
static bool complete_lie(const hc_story *story, const hc_world *world, const hc_event *event,
                         hc_moment *moment) {
    moment->trick = (hc_trick)event->amount;
    moment->believed_place = event->position;
    moment->believes = moment->trick != HC_TRICK_FALSE_WALL && moment->guard != HC_NOBODY;
    if (!name_lie(story, world, moment)) return false;
    if (moment->type != HC_MOMENT_LIE_PASSED) return true;
    if (!moment->has_source) moment->type = HC_MOMENT_LIE_SEEN;
    moment->by_panel = moment->has_source && moment->teller == HC_NOBODY;
    if (moment->by_panel) trace_to_report(story, moment);
    return moment->guard != HC_NOBODY && (moment->has_source || moment->trick == HC_TRICK_DECOY) &&
           !hc_lie_receipt(story->moments, story->moments + story->count, moment->lie, moment->guard);
}

/* False if it is not worth telling. */
static bool complete(const hc_story *story, const hc_world *world, const hc_event *event, hc_moment *moment) {
    hc_guard_report report = {.panel = HC_NOBODY};
    hc_panel_report panel;
    bool has_guard = hc_guard_inspect(world, moment->guard, &report);
    moment->believes = report.clue != HC_CLUE_NONE && report.state >= HC_GUARD_SUSPICIOUS;
    moment->believed_place = moment->believes ? report.clue_position : event->position;
    switch (moment->type) {
    case HC_MOMENT_RAN:
        moment->has_source = hc_panel_inspect(world, report.panel, &panel);
        if (moment->has_source) moment->source_place = panel.position;
        return has_guard && !report.is_camera;
    case HC_MOMENT_ALARM:
        moment->type = event->amount ? HC_MOMENT_FALSE_ALARM : moment->type;
        return has_guard;
    /* A false report is told as the lie that it passes on. */
    case HC_MOMENT_CALLED: return has_guard && moment->believes && !hc_alarm_inspect(world).is_false;
    case HC_MOMENT_ALARM_RESET:
    case HC_MOMENT_LIGHTS_OFF: return event->player != HC_NOBODY;
    /* Of a camera, its own look tells. */
    case HC_MOMENT_PANEL_DISABLED:
    case HC_MOMENT_PANEL_SHOT:
    case HC_MOMENT_LAMP_SHOT: return moment->has_source;
    default: break;
    }
    if (!has_guard && moment->type != HC_MOMENT_DECOYED) return false;
    return !hc_moment_is_of_lie(moment->type) || complete_lie(story, world, event, moment);
}

/* The moment is about the target if that is a guard, and else the actor. Its source is the other. */
static void find_parties(const hc_world *world, const hc_event *event, int guard_count, hc_moment *moment) {
    const hc_entity parties[] = {event->target, event->actor};
    for (int i = 0; i < HC_COUNT(parties); i++) {
        hc_entity_info info;
        if (!hc_world_entity(world, parties[i], &info) || info.type == HC_ENTITY_PLAYER) continue;
        if (info.guard >= guard_count || (info.guard == HC_NOBODY && info.type != HC_ENTITY_ITEM)) continue;
        if (info.guard != HC_NOBODY && moment->guard == HC_NOBODY) {
            moment->guard = info.guard;
            moment->guard_place = info.position;
        } else if (info.guard != moment->guard || info.guard == HC_NOBODY) {
            moment->teller = info.guard;
            moment->source_place = info.position;
            moment->has_source = true;
        }
    }
}

void hc_story_note_event(hc_story *story, const hc_story_setting *setting, const hc_event *event) {
    const hc_journal_page *page = setting->page;
    int row = 0;
    while (row < HC_COUNT(TOLD_AS) && TOLD_AS[row].event != event->type) row++;
    if (row == HC_COUNT(TOLD_AS) && event->type != HC_EVENT_REPORT_DONE) return;
    hc_moment moment = {
        .tick = page->tick, .guard = HC_NOBODY, .teller = HC_NOBODY, .guard_place = event->position};
    find_parties(setting->world, event, setting->guard_count, &moment);
    if (event->type == HC_EVENT_REPORT_DONE) {
        story->reporter = moment.guard + 1;
        return;
    }
    moment.type = (hc_moment_type)TOLD_AS[row].moment;
    hc_guard_story *guard = moment.guard == HC_NOBODY ? NULL : &setting->guards[moment.guard];
    /* What a panel tells a guard is not word from another. */
    if (guard && (moment.type == HC_MOMENT_CALLED || moment.type == HC_MOMENT_REINFORCED))
        guard->quiet_until[HC_MOMENT_TOLD] = page->tick + HC_TICK_RATE;
    if (!complete(story, setting->world, event, &moment)) return;
    bool has_doer = event->player >= 0 && event->player < page->crew_count;
    moment.seat = has_doer ? event->player : hc_nearest_seat(page, moment.believed_place);
    moment.true_place = page->crew[moment.seat];
    hc_story_tell(story, guard, moment);
}
