/* What is worth doing at a panel, a camera or a light switch on the way to the objective. */
#include "agents/pilot/state.h"

static const float WORTH_RESETTING = 2; /* seconds gained */
/* Spans that a quiet pilot will go out of its way: for a camera that watches its route, for any panel, and
 * for the light where its work is. */
static const float CAMERA_WORTH = 8, PANEL_WORTH = 4, DARK_WORTH = 4;
static const float SAME_ERRAND = 1.5f;                /* a factor, so that it does not dither */
static const float NEAREST_ERRAND = 12;               /* spans */
static const float HELD_UP = 15, LONGEST_ERRAND = 15; /* seconds */
static const float WELL_LIT = 0.5f;                   /* an exposure */

/* The panel that gets it out soonest in a lockdown, or NULL if to wait is as quick. */
static const hc_pilot_device *panel_to_reset(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_survey *survey = &facts->survey;
    const hc_destination *way_on = &pilot->proposed[HC_DESTINATION_OBJECTIVE];
    const hc_pilot_device *best = NULL;
    float pace =
        (hc_is_sneaking(pilot) ? pilot->game->stealth.walk_pace : pilot->game->pace) * (1 - facts->load);
    float soonest = survey->lockdown_left - WORTH_RESETTING;
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count;
         each++) {
        if (each->type != HC_DEVICE_PANEL || !way_on->is_exit || soonest <= 0) continue;
        float seconds =
            (way_on->lead.distance + hc_navigator_detour(pilot->navigator, &each->spot).extra) / pace +
            each->work;
        if (seconds >= soonest) continue;
        soonest = seconds;
        best = each;
    }
    return best;
}

static bool watches_route(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_pilot_device *camera) {
    hc_nav_grid nav = hc_navigator_grid(pilot->navigator, facts);
    const hc_dijkstra *search = hc_navigator_search(pilot->navigator);
    for (int cell = hc_navigator_objective(pilot->navigator); cell != HC_NO_CELL;
         cell = search->cells[cell].from) {
        hc_vec2 point = hc_nav_cell_point(&nav, cell);
        if (hc_distance(point, camera->spot.position) < camera->sight * hc_nav_exposure(&nav, cell) &&
            hc_nav_sees(&nav, camera->spot.position, nav.walker.height, point, nav.walker.height))
            return true;
    }
    return false;
}

static bool is_in_room(const hc_pilot_device *light, hc_vec2 place) {
    return place.x > light->least.x && place.x < light->most.x && place.y > light->least.y &&
           place.y < light->most.y;
}

/* The dark draws a guard to the switch. So it is for a room with work in it and nobody about, or for one
 * where the pilot has long been held up. */
static bool wants_dark(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_pilot_device *light) {
    const hc_destination *way_on = &pilot->proposed[HC_DESTINATION_OBJECTIVE];
    const hc_sneak *sneak = pilot->sneak;
    hc_nav_grid nav = hc_navigator_grid(pilot->navigator, facts);
    int goal = hc_navigator_objective(pilot->navigator);
    if (sneak->stalled > HELD_UP) return is_in_room(light, sneak->concern.position);
    for (int i = 0; i < sneak->watch.count; i++)
        if (!sneak->watch.guards[i].last.foe.fixed && is_in_room(light, sneak->watch.guards[i].last.position))
            return false;
    return !way_on->is_exit && way_on->act != HC_ACT_TOUCH && is_in_room(light, way_on->place) &&
           is_in_room(light, facts->position) && !sneak->unknown_in_earshot &&
           hc_nav_exposure(&nav, goal) > WELL_LIT;
}

/* In spans. */
static float worth_to_sneak(const hc_pilot *pilot, const hc_pilot_facts *facts, int index) {
    const hc_survey *survey = &facts->survey;
    const hc_pilot_device *device = &survey->devices[index];
    if (device->type == HC_DEVICE_LIGHT_SWITCH) return wants_dark(pilot, facts, device) ? DARK_WORTH : 0;
    if (device->type == HC_DEVICE_CAMERA)
        return device->blind_spot > 0 && watches_route(pilot, facts, device) ? CAMERA_WORTH : 0;
    float worth = pilot->proposed[HC_DESTINATION_OBJECTIVE].is_exit && !survey->alarm_left ? 0 : PANEL_WORTH;
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count; each++)
        if (each->type == HC_DEVICE_CAMERA && each->panel == index && !survey->alarm_left &&
            watches_route(pilot, facts, each))
            worth += CAMERA_WORTH;
    return worth;
}

/* The nearest that is worth its detour, or NULL. */
static const hc_pilot_device *device_to_disable(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_survey *survey = &facts->survey;
    const hc_pilot_device *best = NULL;
    float nearest = INFINITY;
    if (!hc_is_sneaking(pilot) || survey->seconds_left > 0 ||
        hc_navigator_objective(pilot->navigator) == HC_NO_CELL)
        return NULL;
    for (int i = 0; i < survey->device_count; i++) {
        const hc_pilot_device *each = &survey->devices[i];
        if (hc_distance(each->spot.position, facts->position) > NEAREST_ERRAND * pilot->span) continue;
        bool is_same = hc_distance(each->spot.position, pilot->errand) == 0;
        if (is_same && pilot->errand_seconds > LONGEST_ERRAND) continue;
        float favour = is_same ? SAME_ERRAND : 1;
        float worth = favour * worth_to_sneak(pilot, facts, i) * pilot->span;
        if (worth == 0) continue;
        hc_detour detour = hc_navigator_detour(pilot->navigator, &each->spot);
        if (detour.extra > worth || detour.walk / favour >= nearest) continue;
        nearest = detour.walk / favour;
        best = each;
    }
    return best;
}

static const char *reason_for(const hc_pilot_device *device, const hc_survey *survey) {

    if (device->type == HC_DEVICE_CAMERA)
        return "a camera watches the way on, so slipping under it to disable it";
    if (device->type == HC_DEVICE_LIGHT_SWITCH)
        return "this room is too bright, so going to switch its lights off";
    if (survey->lockdown_left > 0) return "the exit is locked down, so going to reset the alarm";
    return survey->alarm_left > 0 ? "an alarm is sounding, so going to reset it"
                                  : "an alarm panel is near, so going to disable it and its cameras";
}

void hc_errand_choose(hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_pilot_device *device = panel_to_reset(pilot, facts);
    if (!device) device = device_to_disable(pilot, facts);
    pilot->is_on_errand = device;
    if (!device) return;
    if (hc_distance(device->spot.position, pilot->errand) > 0) pilot->errand_seconds = 0;
    pilot->errand = device->spot.position;
    pilot->errand_seconds += pilot->tick * (float)pilot->game->ticks_per_decision;
    hc_navigator_divert(pilot->navigator, facts, &device->spot, reason_for(device, &facts->survey));
}
