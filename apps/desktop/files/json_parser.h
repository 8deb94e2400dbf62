/* Jansson, as the parser that the library borrows. */
#ifndef DESKTOP_FILES_JSON_PARSER_H
#define DESKTOP_FILES_JSON_PARSER_H

#include "base/json_in.h"

extern const hc_json_parser JANSSON_PARSER;

#endif
