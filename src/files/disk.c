#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

enum { MOST_LINKS = 40, DRAFT_SIZE = HC_PATH_SIZE + 64 };

bool hc_disk_fail(const char *action, hc_error *error) {
    return hc_fail(error, HC_ERROR_SYSTEM, "cannot %s: %s", action, strerror(errno));
}

static bool check_size(uint64_t size, size_t limit, hc_error *error) {
    return size <= limit ||
           hc_fail(error, HC_ERROR_LIMIT, "too large: the limit is %g MB", (double)limit / (1 << 20));
}

static char *read_stream(FILE *stream, size_t limit, size_t *size, hc_error *error) {
    struct stat status;
    bool sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    if (sized && !check_size((uint64_t)status.st_size, limit, error)) return NULL;

    /* Pages that are never touched cost nothing. */
    size_t room = sized && status.st_size ? (size_t)status.st_size : limit + 1;
    char *bytes = hc_allocate(room + 1, 1, error);
    if (!bytes) return NULL;
    *size = fread(bytes, 1, room, stream);
    if (ferror(stream) ? hc_disk_fail("read", error) : check_size(*size, limit, error)) return bytes;
    free(bytes);
    return NULL;
}

char *hc_disk_read(const char *path, size_t limit, size_t *size, hc_error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        hc_disk_fail("read", error);
        return NULL;
    }
    char *bytes = read_stream(stream, limit, size, error);
    fclose(stream);
    return bytes;
}

bool hc_disk_write_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written >= 0) done += (size_t)written;
        else if (errno != EINTR) return false;
    }
    return true;
}

/* Where a path leads once its last part is no link. There may be nothing there yet. */
typedef struct target {
    char path[HC_PATH_SIZE];
    char folder[HC_PATH_SIZE];
    size_t name; /* where it starts in `path` */
} target;

static bool find_target(const char *path, target *found) {
    char link[HC_PATH_SIZE];
    found->name = 0;
    for (int links = 0; links <= MOST_LINKS; links++) {
        size_t kept = *path == '/' ? 0 : found->name, size = strlen(path) + 1;
        if (kept + size > HC_PATH_SIZE) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(found->path + kept, path, size);
        const char *slash = strrchr(found->path, '/');
        found->name = slash ? (size_t)(slash + 1 - found->path) : 0;
        snprintf(found->folder, HC_PATH_SIZE, "%.*s", slash ? (int)found->name : 1,
                 slash ? found->path : ".");
        ssize_t length = readlink(found->path, link, sizeof link - 1);
        if (length < 0) return errno == EINVAL || errno == ENOENT;
        link[length] = '\0';
        path = link;
    }
    errno = ELOOP;
    return false;
}

/* An empty file to take the target's place. It is beside it, since a rename cannot cross file systems. */
static int open_draft(const char *path, target *to, char draft[DRAFT_SIZE]) {
    if (!find_target(path, to)) return -1;
    struct stat status;
    bool exists = stat(to->path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
        return -1;
    }
    if (exists && (!(status.st_mode & S_IWUSR) || access(to->path, W_OK) != 0)) {
        errno = EACCES;
        return -1;
    }
    for (unsigned attempt = 0;; attempt++) {
        snprintf(draft, DRAFT_SIZE, "%.*s.hullcast-%ld-%u", (int)to->name, to->path, (long)getpid(), attempt);
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
        /* A file system with no permissions may refuse, and that does no harm. */
        if (file >= 0 && exists) fchmod(file, status.st_mode & 0777);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

bool hc_disk_check_writable(const char *path, hc_error *error) {
    target to;
    char draft[DRAFT_SIZE];
    int file = open_draft(path, &to, draft);
    if (file < 0) return hc_disk_fail("write", error);
    close(file);
    unlink(draft);
    return true;
}

bool hc_disk_replace(const char *path, const void *bytes, size_t size, hc_error *error) {
    target to;
    char draft[DRAFT_SIZE];
    int file = open_draft(path, &to, draft);
    if (file < 0) return hc_disk_fail("write", error);
    bool replaced =
        (hc_disk_write_all(file, bytes, size) && fsync(file) == 0 && rename(draft, to.path) == 0) ||
        hc_disk_fail("write", error);
    if (!replaced) unlink(draft);
    close(file);
    return replaced;
}

static bool are_one(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool hc_disk_is_same(const char *path, const char *other) {
    target first, second;
    return are_one(path, other) || (find_target(path, &first) && find_target(other, &second) &&
                                    strcmp(first.path + first.name, second.path + second.name) == 0 &&
                                    are_one(first.folder, second.folder));
}

/* The lock is on the folder, since each save puts another file in the old one's place. */
int hc_disk_lock(const char *path, hc_error *error) {
    target to;
    int folder = find_target(path, &to) ? open(to.folder, O_RDONLY | O_CLOEXEC) : -1;
    while (folder >= 0) {
        if (flock(folder, LOCK_EX) == 0) return folder;
        if (errno != EINTR) break;
    }
    hc_disk_fail("lock", error);
    if (folder >= 0) close(folder);
    return -1;
}
