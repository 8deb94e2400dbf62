#include "support_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct memory_file *file_named(memory_files *on, const char *name) {
    for (int i = 0; i < on->count; i++)
        if (strcmp(on->files[i].name, name) == 0) return &on->files[i];
    return NULL;
}

void put_file(memory_files *on, const char *name, hc_span text) {
    struct memory_file *file = file_named(on, name);
    if (text.size > FILE_ROOM || (!file && on->count == MOST_FILES)) abort();
    if (!file) file = &on->files[on->count++];
    snprintf(file->name, sizeof file->name, "%s", name);
    memcpy(file->text, text.start, file->size = text.size);
    file->text[text.size] = '\0';
}

static long load(void *on, const char *name, char *text, size_t capacity) {
    const struct memory_file *file = file_named(on, name);
    if (file) memcpy(text, file->text, file->size < capacity ? file->size : capacity);
    return file ? (long)file->size : HC_STORAGE_MISSING;
}

static bool save(void *context, const char *name, const char *text, size_t size) {
    memory_files *on = context;
    if (!on->locked) abort();
    if (!on->full) put_file(on, name, (hc_span){text, size});
    return !on->full;
}

static void lock(void *context, bool held) {
    memory_files *on = context;
    if (on->locked == held) abort();
    on->locked = held;
}

hc_storage storage_in(memory_files *on) { return (hc_storage){on, load, save, lock}; }
