#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

static bool fail_to(const char *action, hc_error *error) {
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
    if (ferror(stream) ? fail_to("read", error) : check_size(*size, limit, error)) return bytes;
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, hc_error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_to("read", error);
        return NULL;
    }
    char *bytes = read_stream(stream, limit, size, error);
    fclose(stream);
    return bytes;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

static bool write_directly(const char *path, const void *bytes, size_t size, hc_error *error) {
    int file = open(path, O_WRONLY);
    if (file < 0) return fail_to("write", error);
    bool written = write_all(file, bytes, size) || fail_to("write", error);
    close(file);
    return written;
}

static bool replace(const char *path, mode_t mode, const void *bytes, size_t size, hc_error *error) {
    /* In the same folder, since a rename cannot cross file systems. */
    const char *slash = strrchr(path, '/');
    char temporary[PATH_MAX];
    snprintf(temporary, sizeof temporary, "%.*s.hullcast-XXXXXX", slash ? (int)(slash - path) + 1 : 0, path);
    int file = mkstemp(temporary);
    if (file < 0) return fail_to("write", error);
    fchmod(file, mode); /* a file system with no permissions may refuse, and that does no harm */
    bool replaced = write_all(file, bytes, size) && fsync(file) == 0 && rename(temporary, path) == 0;
    if (!replaced) {
        fail_to("write", error);
        unlink(temporary);
    }
    close(file);
    return replaced;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool is_standard_output(const struct stat *status) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status->st_dev &&
           output.st_ino == status->st_ino;
}

bool file_write(const char *path, const void *bytes, size_t size, hc_error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return replace(path, new_file_mode(), bytes, size, error);
    if (is_standard_output(&status)) return write_all(STDOUT_FILENO, bytes, size) || fail_to("write", error);
    if (!S_ISREG(status.st_mode)) return write_directly(path, bytes, size, error);

    char target[PATH_MAX];
    if (!realpath(path, target) || access(target, W_OK) != 0) return fail_to("write", error);
    return replace(target, status.st_mode & 0777, bytes, size, error);
}

bool file_is_same(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
