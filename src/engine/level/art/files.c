/* A growing list of files' names. */
#include "engine/level/art/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAME_BYTES = 1023 };

void hc_file_list_release(hc_file_list *list) {
    for (int i = 0; i < list->count; i++) free(list->files[i].name);
    free(list->files);
    *list = (hc_file_list){0};
}

bool hc_check_file_name(hc_span name, hc_error *error) {
    if (name.size > MOST_NAME_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "the file's path is too long: the limit is %d bytes",
                       MOST_NAME_BYTES);
    bool is_text = name.size && hc_span_trim(name).size == name.size;
    for (hc_span rest = name; is_text && rest.size;) {
        uint32_t character = hc_take_codepoint(&rest);
        is_text = character >= ' ' && character != 0x7F && character != HC_BAD_CODEPOINT;
    }
    return is_text ||
           hc_fail(error, HC_ERROR_FORMAT,
                   "this needs a file whose path is plain text, as in 'texture poster: poster.png'");
}

hc_named_file *hc_file_list_add(hc_file_list *list, hc_span name, hc_file_type type, hc_error *error) {
    if (!hc_check_file_name(name, error)) return NULL;
    hc_named_file *files = hc_with_room(list->files, list->count, sizeof *files, error);
    if (!files) return NULL;
    list->files = files;
    char *copy = hc_allocate(name.size + 1, 1, error);
    if (!copy) return NULL;
    files[list->count] = (hc_named_file){memcpy(copy, name.start, name.size), .type = type};
    return &files[list->count++];
}

bool hc_blame_file(const char *what, const hc_named_file *file, const hc_error *cause, hc_error *error) {
    hc_span name = hc_span_clip(hc_span_of(file->name), 100);
    return hc_fail(error, cause->status, "%s: %.*s: %s", what, (int)name.size, name.start, cause->message);
}
