/* Turns the world's events into lines of text. */
#include <string.h>

#include "game/hud/alarm/stealth_messages.h"
#include "game/hud/gadgets/gadget_view.h"
#include "game/hud/hud.h"
#include "game/hud/titles.h"
#include "game/ui/theme.h"

/* Messages that need only the event's amount. */
static const struct {
    hc_color color;
    const char *format;
} EVENT_MESSAGES[HC_EVENT_COUNT] = {
    [HC_EVENT_DRY_FIRE] = {HC_ALARM, "Out of ammunition"},
    [HC_EVENT_PUSHWALL] = {HC_AMBER, "You found a secret"},
    [HC_EVENT_TOOK_HEALTH] = {HC_CYAN, "+%d health"},
    [HC_EVENT_TOOK_AMMO] = {HC_AMBER, "+%d rounds"},
    [HC_EVENT_SURVIVOR_JOINED] = {HC_MINT, "A survivor is following you"},
    [HC_EVENT_SURVIVOR_SCARED] = {HC_AMBER, "A survivor has taken fright"},
    [HC_EVENT_SURVIVOR_HURT] = {HC_ALARM, "A survivor is hit"},
    [HC_EVENT_SURVIVOR_DIED] = {HC_ALARM, "A survivor has died"},
    [HC_EVENT_COPIED] = {HC_MINT, "The data is copied"},
    [HC_EVENT_EXTRA_LIFE] = {HC_MINT, "An extra life"},
};

/* Signals also break by themselves, far from the player, and that needs no message. */
static bool struck_a_guard(const hc_world *world) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].type == HC_EVENT_ENEMY_HIT || events[i].type == HC_EVENT_TAKEDOWN) return true;
    return false;
}

static const char *title_of_weapon(const hc_kinds *kinds, int hand) {
    for (int i = 0; i < kinds->weapon_count; i++)
        if (hc_gear_kind(kinds, kinds->weapons[i])->weapon.hand == hand)
            return kinds->gear[kinds->weapons[i]].title;
    return "A weapon";
}

/* Returns whether it was about a kind with a title of its own. */
static bool announce_own(hc_messages *messages, const hc_kinds *kinds, const hc_event *event) {
    const hc_kind *kind = &kinds->list[event->kind];
    bool about_ammo = event->type == HC_EVENT_TOOK_AMMO || event->type == HC_EVENT_DRY_FIRE;
    int ammo = kind->role == HC_ROLE_AMMO ? kind->gear : kind->ammo_gear;
    int named = about_ammo && ammo != HC_NO_GEAR ? kinds->gear_kinds[ammo] : event->kind;
    if (!hc_has_own_title(kinds, named)) return false;
    const char *title = hc_word(messages->wording, kinds->list[named].title);
    switch (event->type) {
    case HC_EVENT_DRY_FIRE: hc_messages_add(messages, HC_ALARM, "%s: none left", title); return true;
    case HC_EVENT_TOOK_AMMO: hc_messages_add(messages, HC_AMBER, "+%d %s", event->amount, title); return true;
    case HC_EVENT_TOOK_SALVAGE:
        hc_messages_add(messages, HC_AMBER, "%s: %d points", title, event->amount);
        return true;
    case HC_EVENT_TOOK_ITEM: hc_messages_add(messages, HC_CYAN, "+ %s", title); return true;
    default: return false;
    }
}

static void announce(hc_messages *messages, const hc_world *world, int player, const hc_hud *hud,
                     const hc_event *event) {
    const hc_kinds *kinds = hc_world_kinds(world);
    const hc_wording *wording = messages->wording;
    int amount = event->amount;
    const hc_kind *kind = &kinds->list[event->kind];
    if (announce_own(messages, kinds, event)) return;
    switch (event->type) {
    case HC_EVENT_SIGNAL_BROKEN:
        if (!hud->wolfenstein && struck_a_guard(world))
            hc_messages_add(messages, HC_MINT, kind->machine ? "Signal cut" : "Warning stopped");
        break;
    case HC_EVENT_TOOK_KEY:
        if (messages->crew && event->player != player && event->player != HC_NOBODY)
            hc_messages_add(messages, hc_lock_color(kinds, amount), "%s took the %s",
                            messages->crew[event->player].name, hc_word(wording, kind->title));
        else
            hc_messages_add(messages, hc_lock_color(kinds, amount), "Took the %s",
                            hc_word(wording, kind->title));
        break;
    case HC_EVENT_SABOTAGED:
        if (hc_regulator_title(kinds))
            hc_messages_add(messages, HC_ALARM, "The %s goes in %d seconds",
                            hc_word(wording, hc_regulator_title(kinds)), amount);
        else hc_messages_add(messages, HC_ALARM, "The reactor goes in %d seconds", amount);
        break;
    case HC_EVENT_RESCUED:
        if (amount) hc_messages_add(messages, HC_MINT, "Rescued one, %d to go", amount);
        else hc_messages_add(messages, HC_MINT, "Everyone is rescued");
        break;
    case HC_EVENT_TOOK_SALVAGE:
        hc_messages_add(messages, HC_AMBER, hud->wolfenstein ? "+%d points" : "+%d salvage", amount);
        break;
    case HC_EVENT_TOOK_WEAPON:
        hc_messages_add(messages, HC_CYAN, "+ %s", hc_word(wording, title_of_weapon(kinds, amount)));
        break;
    case HC_EVENT_TOOK_GEAR:
        hc_messages_add(messages, HC_CYAN, "+ %s", hc_word(wording, hc_gear_shown(kinds, amount)->title));
        break;
    case HC_EVENT_DROPPED:
        hc_messages_add(messages, HC_INK, "Dropped: %s",
                        hc_word(wording, hc_gear_shown(kinds, amount)->title));
        break;
    case HC_EVENT_NO_TARGET:
        hc_messages_add(messages, HC_MUTED, "%s", hc_refusal_reason(wording, (hc_refusal)amount));
        break;
    case HC_EVENT_NO_ROOM:
        hc_messages_add(messages, HC_ALARM, "%s", hc_no_room_for(wording, kinds, hud, amount).text);
        break;
    default:
        if (EVENT_MESSAGES[event->type].format)
            hc_messages_add(messages, EVENT_MESSAGES[event->type].color, EVENT_MESSAGES[event->type].format,
                            amount);
    }
}

static bool concerns(const hc_event *event, int player) {
    return event->player == player || event->player == HC_NOBODY || event->type == HC_EVENT_TOOK_KEY ||
           event->type == HC_EVENT_RESCUED || event->type == HC_EVENT_SABOTAGED;
}

static bool obeys(const hc_event *event, const char *hint) {
    switch (event->type) {
    case HC_EVENT_THROWN:
    case HC_EVENT_TAPPED:
    case HC_EVENT_DECOY_PLACED:
    case HC_EVENT_SPOOFED: return strstr(hint, "{throw}");
    case HC_EVENT_TAKEDOWN:
    case HC_EVENT_LIGHTS_OFF: return strstr(hint, "{use}");
    default: return false;
    }
}

static void follow_hint(hc_messages *messages, const hc_world *world, int player) {
    const char *text = hc_level_hint(hc_world_level(world), hc_world_view(world, player).position);
    if (text != messages->hint.text) messages->hint.ticks = messages->hint.obeyed_at = 0;
    messages->hint.text = text;
    messages->hint.ticks++;
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count && text && !messages->hint.obeyed_at; i++)
        if (events[i].player == player && obeys(&events[i], text))
            messages->hint.obeyed_at = messages->hint.ticks;
}

void hc_messages_tick(hc_messages *messages, const hc_world *world, int player, const hc_hud *hud) {
    for (int i = 0; i < HC_COUNT(messages->lines); i++)
        messages->lines[i].ticks_left = hc_maxi(messages->lines[i].ticks_left - 1, 0);
    messages->pay_change.ticks_left = hc_maxi(messages->pay_change.ticks_left - 1, 0);
    follow_hint(messages, world, player);
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++) {
        if (concerns(&events[i], player)) announce(messages, world, player, hud, &events[i]);
        hc_stealth_announce(messages, world, player, &events[i]);
    }
}
