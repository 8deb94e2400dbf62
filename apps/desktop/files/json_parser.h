/* Jansson as an hc_json_parser, since the library has no JSON parser of its own. */
#ifndef DESKTOP_FILES_JSON_PARSER_H
#define DESKTOP_FILES_JSON_PARSER_H

#include "base/json/json_in.h"

extern const hc_json_parser JANSSON_PARSER;

#endif
