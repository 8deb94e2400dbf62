/* Messages about alarms, devices, lights and tricks: what happened, and what follows from it. */
#ifndef HC_GAME_HUD_ALARM_STEALTH_MESSAGES_H
#define HC_GAME_HUD_ALARM_STEALTH_MESSAGES_H

#include "game/hud/messages.h"

/* For one of the events of the world's last step. Most have none. */
void hc_stealth_announce(hc_messages *messages, const hc_world *world, int player, const hc_event *event);

#endif
