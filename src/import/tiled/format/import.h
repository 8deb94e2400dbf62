/* One import under way: what its steps share, and how they speak to the map's maker. */
#ifndef HC_IMPORT_TILED_FORMAT_IMPORT_H
#define HC_IMPORT_TILED_FORMAT_IMPORT_H

#include <jansson.h>

#include "engine/level/blueprint.h"
#include "import/tiled/tiled.h"

/* Things of one sort that were passed over, which share a warning. */
typedef struct hc_tiled_tally {
    int count;
    char first[128];
} hc_tiled_tally;

typedef struct hc_tiled_import {
    const hc_tiled_host *host;
    hc_blueprint *blueprint;
    hc_error *error;   /* never NULL */
    json_t *documents; /* every file read, by path. It owns all the JSON that the map points into */
    size_t bytes_read;
    json_t *missing; /* the paths of the tilesets that have been warned of, as keys */
    int cells_unpacked, outline_steps;
    hc_tiled_tally unknown_objects, unknown_properties, hidden_objects, spare_starts, moved_things;
} hc_tiled_import;

/* The map's own words, cut to suit a message. Print with "%.*s". */
#define HC_TILED_QUOTE(string) HC_SPAN_ARGS(hc_span_of(string))

/* Puts a place before the error's message, and returns false. */
bool hc_tiled_blame(hc_error *error, const char *format, ...) HC_PRINTF(2);

void hc_tiled_warn(hc_tiled_import *import, const char *format, ...) HC_PRINTF(2);

void hc_tiled_note(hc_tiled_import *import, const char *message);

void hc_tiled_tally_add(hc_tiled_tally *tally, const char *format, ...) HC_PRINTF(2);

/* Gives the warning, if there is anything to warn of. */
void hc_tiled_tally_report(hc_tiled_import *import, const hc_tiled_tally *tally, const char *what);

#endif
