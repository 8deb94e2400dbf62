#include "files/games/tree.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    char *copy = malloc(size + 1);
    REQUIRE(copy);
    hc_tree *tree = hc_tree_open_zip(memcpy(copy, bytes, size), size, &(hc_error){0});
    int count = 0;
    const hc_package_entry *entries = tree ? hc_tree_entries(tree, &count) : NULL;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i].name;
        REQUIRE(*name != '/' && *name != '.' && !strstr(name, "/../") && !strchr(name, '\\'));
        size_t read;
        char *file = hc_tree_read(tree, name, 1 << 20, &read, &(hc_error){0});
        free(file);
    }
    hc_tree_close(tree);
    return 0;
}
