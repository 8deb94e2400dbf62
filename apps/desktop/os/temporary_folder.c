/* mkdtemp, and removing a tree. */
#include "os/temporary_folder.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "files/disk.h"

bool temporary_folder_make(machine_path *folder, hc_error *error) {
    const char *parent = getenv("TMPDIR");
    hc_format(folder->text, sizeof folder->text, "%s/hullcast-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(folder->text) || hc_disk_fail("make a temporary folder", error);
}

bool temporary_folder_write(const machine_path *folder, const char *name, const void *bytes, size_t size,
                            hc_error *error) {
    char path[HC_PATH_SIZE];
    hc_format(path, sizeof path, "%s/%s", folder->text, name);
    for (char *slash = path + strlen(folder->text); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700); /* the open says if it is not there */
    }
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool written =
        (file >= 0 && hc_disk_write_all(file, bytes, size)) || hc_disk_fail("write a temporary file", error);
    if (file >= 0) close(file);
    return written;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void temporary_folder_remove(const machine_path *folder) {
    enum { MOST_OPEN = 8 };
    nftw(folder->text, remove_entry, MOST_OPEN, FTW_DEPTH | FTW_PHYS);
}
