/* Bounded reads, atomic writes (a temporary file, fsync and rename), and locks. */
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

enum { MAX_LINKS = 40, TEMPORARY_PATH_SIZE = HC_PATH_SIZE + 64 };

bool hc_disk_fail(const char *action, hc_error *error) {
    return hc_fail(error, HC_ERROR_SYSTEM, "cannot %s: %s", action, strerror(errno));
}

bool hc_disk_check_size(uint64_t size, size_t limit, hc_error *error) {
    return size <= limit ||
           hc_fail(error, HC_ERROR_LIMIT, "too large: the limit is %g MB", (double)limit / (1 << 20));
}

static char *read_stream(FILE *stream, size_t limit, size_t *size, hc_error *error) {
    struct stat status;
    bool sized = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    if (sized && !hc_disk_check_size((uint64_t)status.st_size, limit, error)) return NULL;

    /* Pages that are never touched cost nothing. */
    size_t room = sized && status.st_size ? (size_t)status.st_size : limit + 1;
    char *bytes = hc_allocate(room + 1, 1, error);
    if (!bytes) return NULL;
    *size = fread(bytes, 1, room, stream);
    if (ferror(stream) ? hc_disk_fail("read", error) : hc_disk_check_size(*size, limit, error)) return bytes;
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

/* A path, after following symbolic links in its last part. There may be nothing there yet. */
typedef struct resolved_path {
    char path[HC_PATH_SIZE];
    char folder[HC_PATH_SIZE];
    size_t name; /* where it starts in `path` */
} resolved_path;

static bool resolve_path(const char *path, resolved_path *found) {
    char link[HC_PATH_SIZE];
    found->name = 0;
    for (int links = 0; links <= MAX_LINKS; links++) {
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

/* An empty file to rename over the target. It is in the same folder, since a rename cannot cross file
 * systems. */
static int open_temporary(const char *path, resolved_path *to, char temporary[TEMPORARY_PATH_SIZE]) {
    if (!resolve_path(path, to)) return -1;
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
        snprintf(temporary, TEMPORARY_PATH_SIZE, "%.*s.hullcast-%ld-%u", (int)to->name, to->path,
                 (long)getpid(), attempt);
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
        /* A file system with no permissions may refuse, and that does no harm. */
        if (file >= 0 && exists) fchmod(file, status.st_mode & 0777);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

bool hc_disk_check_writable(const char *path, hc_error *error) {
    resolved_path to;
    char temporary[TEMPORARY_PATH_SIZE];
    int file = open_temporary(path, &to, temporary);
    if (file < 0) return hc_disk_fail("write", error);
    close(file);
    unlink(temporary);
    return true;
}

bool hc_disk_replace(const char *path, const void *bytes, size_t size, hc_error *error) {
    resolved_path to;
    char temporary[TEMPORARY_PATH_SIZE];
    int file = open_temporary(path, &to, temporary);
    if (file < 0) return hc_disk_fail("write", error);
    bool replaced =
        (hc_disk_write_all(file, bytes, size) && fsync(file) == 0 && rename(temporary, to.path) == 0) ||
        hc_disk_fail("write", error);
    if (!replaced) unlink(temporary);
    close(file);
    return replaced;
}

static bool is_same_inode(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool hc_disk_is_same(const char *path, const char *other) {
    resolved_path first, second;
    return is_same_inode(path, other) || (resolve_path(path, &first) && resolve_path(other, &second) &&
                                          strcmp(first.path + first.name, second.path + second.name) == 0 &&
                                          is_same_inode(first.folder, second.folder));
}

/* The lock is on the folder, since each save puts another file in the old one's place. */
int hc_disk_lock(const char *path, hc_error *error) {
    resolved_path to;
    int folder = resolve_path(path, &to) ? open(to.folder, O_RDONLY | O_CLOEXEC) : -1;
    while (folder >= 0) {
        if (flock(folder, LOCK_EX) == 0) return folder;
        if (errno != EINTR) break;
    }
    hc_disk_fail("lock", error);
    if (folder >= 0) close(folder);
    return -1;
}
