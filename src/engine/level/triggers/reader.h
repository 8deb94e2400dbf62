/* What the readers of a trigger's event and of its actions share. Errors leave their line to read.c. */
#ifndef HC_LEVEL_TRIGGERS_READER_H
#define HC_LEVEL_TRIGGERS_READER_H

#include "engine/level/triggers/flags.h"

typedef struct hc_trigger_reader {
    const hc_level *level;
    hc_triggers *table;
    hc_trigger *trigger;                 /* being read */
    hc_span rest;                        /* of its event, or of one action */
    const char *example;                 /* of the right form, for messages */
    hc_text actions, texts, text_starts; /* arrays that grow */
    int covered;                         /* cells, by all the places so far */
    hc_text *places;                     /* gets the hc_span of each; or NULL */
    hc_error *error;
} hc_trigger_reader;

/* read.c. Each takes its piece off the front of `rest`. */
bool hc_place_is_next(const hc_trigger_reader *r);
bool hc_take_area(hc_trigger_reader *r, hc_area *area);
bool hc_take_kind(hc_trigger_reader *r, int *kind);

/* Says that `what` is missing, or that the next word is not it. Returns false. */
bool hc_trigger_wants(hc_trigger_reader *r, const char *what);

/* Its number, or HC_NO_TEXT on failure. */
int hc_trigger_add_text(hc_trigger_reader *r, hc_span text);

/* read_actions.c */
bool hc_trigger_read_actions(hc_trigger_reader *r, hc_span actions);

#endif
