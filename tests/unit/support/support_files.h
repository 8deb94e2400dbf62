/* Storage that keeps any number of names in memory, and holds its users to the rule of the lock. */
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include "base/storage.h"

enum { MOST_FILES = 8, FILE_ROOM = 8192 };

/* Starts zeroed. */
typedef struct memory_files {
    struct memory_file {
        char name[HC_STORAGE_NAME_SIZE], text[FILE_ROOM + 1];
        size_t size;
    } files[MOST_FILES];
    int count;
    bool full, locked;
} memory_files;

/* A save through it with no lock held aborts. */
hc_storage storage_in(memory_files *on);

/* NULL if there is none. */
struct memory_file *file_named(memory_files *on, const char *name);
void put_file(memory_files *on, const char *name, hc_span text);

#endif
