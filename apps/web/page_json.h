/* The browser's JSON.parse, as an hc_json_parser. site/console/json.js is the other side.
 */
#ifndef HULLCAST_WEB_PAGE_JSON_H
#define HULLCAST_WEB_PAGE_JSON_H

#include "base/json/json_in.h"

extern const hc_json_parser PAGE_PARSER;

#endif
