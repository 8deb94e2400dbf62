/* A package's lists and strings, which all last until it is destroyed. */
#include <stdlib.h>
#include <string.h>

#include "package/state.h"

void *hc_package_append(hc_package *package, hc_list *list, size_t item_size) {
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 8;
        void *items = realloc(list->items, (size_t)capacity * item_size);
        package->out_of_memory |= !items;
        if (!items) return NULL;
        *list = (hc_list){items, list->count, capacity};
    }
    return memset((char *)list->items + (size_t)list->count++ * item_size, 0, item_size);
}

void *hc_package_own(hc_package *package, void *block) {
    void **slot = block ? hc_package_append(package, &package->blocks, sizeof *slot) : NULL;
    if (slot) return *slot = block;
    package->out_of_memory = true;
    free(block);
    return NULL;
}

const char *hc_package_keep(hc_package *package, hc_text *text) {
    const char *kept = hc_package_own(package, hc_text_finish(text, NULL));
    *text = (hc_text){0};
    return kept ? kept : "";
}

const char *hc_package_copy(hc_package *package, hc_span text) {
    hc_text copy = {0};
    hc_text_append_bytes(&copy, text.start, text.size);
    return hc_package_keep(package, &copy);
}
