/* Mends a path part by part, from what each folder on the way holds. */
#include "files/suggest.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#include "base/nearest.h"
#include "files/disk.h"

/* A folder's order differs between machines, so of two that are equally near, the first by name is taken. */
static hc_nearest nearest_in(const char *path, hc_span wrong) {
    hc_nearest best = hc_nearest_to(wrong);
    DIR *folder = opendir(*path ? path : ".");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        hc_nearest one = hc_nearest_to(wrong);
        if (*entry->d_name != '.') hc_nearest_offer(&one, entry->d_name);
        if (one.cost < best.cost || (one.cost == best.cost && strcmp(one.word, best.word) < 0)) best = one;
    }
    if (folder) closedir(folder);
    return best;
}

void hc_suggest_file(const char *path, size_t kept, hc_error *error) {
    char mended[HC_PATH_SIZE];
    if (access(path, F_OK) == 0 || strlen(path) >= HC_PATH_SIZE / 2) return;
    hc_format(mended, sizeof mended, "%.*s", (int)kept, path);
    for (const char *rest = path + kept; *rest;) {
        size_t end = strlen(mended);
        hc_span part = {rest, strcspn(rest, "/")};
        rest += part.size;
        const char *slash = *rest ? "/" : "";
        rest += strlen(slash);
        hc_format(mended + end, sizeof mended - end, "%.*s%s", (int)part.size, part.start, slash);
        if (access(mended, F_OK) == 0) continue;
        mended[end] = '\0';
        hc_nearest nearest = nearest_in(mended, part);
        if (!*nearest.word) return;
        hc_format(mended + end, sizeof mended - end, "%s%s", nearest.word, slash);
    }
    hc_nearest whole = {0};
    if (strlen(mended + kept) < sizeof whole.word)
        hc_copy_line(whole.word, sizeof whole.word, hc_span_of(mended + kept));
    hc_nearest_suggest(&whole, error);
}
