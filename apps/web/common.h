/* The exports and imports that all of the site's modules share. site/engine.js is the other side. */
#ifndef HULLCAST_WEB_COMMON_H
#define HULLCAST_WEB_COMMON_H

#include "hullcast/wolf3d.h"

#define WEB_EXPORT(name) __attribute__((export_name(#name))) name
#define WEB_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

/* Writes the time in ISO 8601. */
void WEB_IMPORT(page_tell_time)(void *context, char text[32]);

/* An error for the page to pass to calls that can fail, and its parts. */
hc_error *WEB_EXPORT(web_error_create)(void);
hc_status WEB_EXPORT(web_error_status)(const hc_error *error);
int WEB_EXPORT(web_error_line)(const hc_error *error);
const char *WEB_EXPORT(web_error_message)(const hc_error *error);
void WEB_EXPORT(web_fail)(hc_error *error, const char *message);

int WEB_EXPORT(web_max_level_bytes)(void);
int WEB_EXPORT(web_max_wolf3d_bytes)(void);

/* From `text`, or with none, the built-in level `name`. */
hc_level *web_level_open(const char *name, const char *text, size_t size, hc_error *error);

#endif
