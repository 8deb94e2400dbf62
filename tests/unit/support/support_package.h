/* Games whose files are strings. A picture's "bytes" are its size and colour, such as "32x32 ff0000". */
#ifndef TESTS_SUPPORT_PACKAGE_H
#define TESTS_SUPPORT_PACKAGE_H

#include "support.h"

#include "net/bundle.h"

typedef struct memory_file {
    const char *name, *bytes;
    size_t size; /* 0 measures the string */
} memory_file;

typedef struct memory_folder {
    const memory_file *files; /* ends with a NULL name */
    int reads, decodes, closes;
} memory_folder;

/* The folder must outlive it. */
hc_package *package_in(memory_folder *folder, hc_error *error);

/* Copies the files. Fails the test if it does not open. */
hc_package *package_of(const memory_file *files);
#define PACKAGE(...) package_of((const memory_file[]){__VA_ARGS__, {0}})

/* For a bundle of such a game. It takes any music, and no sound. */
hc_bundle_reader read_memory_file;
extern const hc_decoders MEMORY_DECODERS;

/* A line for each, as "file:line: message", with "warning: " before a warning's. For the caller to free. */
char *faults_of(hc_package *package);

#endif
