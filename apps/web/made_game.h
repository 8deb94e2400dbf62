/* Opening a made game from the page's files, and asking about it. game/made_game.js is the other side. */
#ifndef HULLCAST_WEB_MADE_GAME_H
#define HULLCAST_WEB_MADE_GAME_H

#include "files.h"
#include "hullcast/package.h"

hc_package *WEB_EXPORT(web_package_open)(const hc_package_entry *entries, int count, void *context,
                                         hc_error *error);

/* Each is empty where the game gives none. The icon is a listed file. */
const char *WEB_EXPORT(web_package_given_id)(const hc_package *package);
const char *WEB_EXPORT(web_package_language)(const hc_package *package);
const char *WEB_EXPORT(web_package_icon)(const hc_package *package);

const hc_error *WEB_EXPORT(web_fault_error)(const hc_package_fault *fault);

#endif
