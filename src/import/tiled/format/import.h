/* The state that an import's steps share, and its errors, warnings and notes. */
#ifndef HC_IMPORT_TILED_FORMAT_IMPORT_H
#define HC_IMPORT_TILED_FORMAT_IMPORT_H

#include <jansson.h>

#include "engine/level/blueprint.h"
#include "import/tiled/tiled.h"

/* Repeats of one warning, which are reported as the first and a count. */
typedef struct hc_tiled_warning {
    int count;
    char first[128];
} hc_tiled_warning;

typedef struct hc_tiled_import {
    const hc_tiled_host *host;
    hc_blueprint *blueprint;
    hc_error *error;   /* never NULL */
    json_t *documents; /* every file read, by path; owns all the JSON that the map points into */
    size_t bytes_read;
    json_t *missing; /* a set of the missing tilesets already warned of */
    int cells_decoded, outline_steps;
    hc_texture_loader loader;             /* the host's, with a `media` */
    bool no_pictures;                     /* the map says that its tiles' pictures are not to be worn */
    uint32_t given_keys;                  /* 1 << hc_header_key, for each among the map's properties */
    json_t *lines, *places, *used_places; /* see header.h */
    size_t place_bytes;
    json_t *unknown_objects; /* the name and description of each, until it is known which triggers name */
    hc_tiled_warning unknown_properties, hidden_objects, spare_starts, moved_things, unread_pictures;
} hc_tiled_import;

/* A string from the map, truncated for a message. Print with "%.*s". */
#define HC_TILED_QUOTE(string) HC_SPAN_ARGS(hc_span_of(string))

/* Prefixes the error's message with where it happened, and returns false. */
bool hc_tiled_error_in(hc_error *error, const char *format, ...) HC_PRINTF(2);

void hc_tiled_warn(hc_tiled_import *import, const char *format, ...) HC_PRINTF(2);

void hc_tiled_note(hc_tiled_import *import, const char *message);

void hc_tiled_warning_add(hc_tiled_warning *warning, const char *format, ...) HC_PRINTF(2);

/* Gives the warning, unless the count is 0. */
void hc_tiled_warning_report(hc_tiled_import *import, const hc_tiled_warning *warning, const char *what);

#endif
