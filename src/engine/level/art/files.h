/* The files that a level names, each with what was made from it. A file comes once for each mention. */
#ifndef HC_LEVEL_ART_FILES_H
#define HC_LEVEL_ART_FILES_H

#include "base/text.h"
#include "engine/media/media.h"
#include "engine/media/resample.h"

typedef struct hc_named_file {
    char *name;
    hc_file_type type;
    bool is_private; /* it is used here, and never leaves the machine (travel.h) */
    /* One of these, by its type. */
    hc_raster texels;
    hc_clip clip;
    hc_music music;
    int frames, facings; /* across and down a strip; 0 for any other picture */
} hc_named_file;

/* Starts zeroed. */
typedef struct hc_file_list {
    int count;
    hc_named_file *files;
} hc_file_list;

void hc_file_list_release(hc_file_list *list);

/* With nothing made from it yet. It may move at the next call. */
hc_named_file *hc_file_list_add(hc_file_list *list, hc_span name, hc_file_type type, hc_error *error);

/* Whether a file's name would read back as it is from a line of level text. */
bool hc_check_file_name(hc_span name, hc_error *error);

/* Puts what names a file, such as "music", and the file before the cause of its failure. Returns false. */
bool hc_blame_file(const char *what, const hc_named_file *file, const hc_error *cause, hc_error *error);

#endif
