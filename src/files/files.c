/* A list of a command's files, each checked against the others before it is written. */
#include "files/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "agents/pilot/memory/evidence_table.h"
#include "base/assert.h"
#include "base/error.h"
#include "files/detect.h"
#include "files/disk.h"

typedef struct file_entry {
    struct file_entry *next;
    hc_file_kind kind;  /* 0 for an input */
    int stream;         /* a descriptor, kept open from the first write, or -1 */
    bool is_standard;   /* it has taken standard output, which is now `stream` */
    hc_evidence *saved; /* a memory as it was last read or written */
    char path[];
} file_entry;

struct hc_files {
    file_entry *entries;
};

hc_files *hc_files_create(hc_error *error) { return hc_allocate(1, sizeof(hc_files), error); }

void hc_files_destroy(hc_files *files) {
    for (file_entry *file; files && (file = files->entries); free(file)) {
        files->entries = file->next;
        if (file->is_standard) dup2(file->stream, STDOUT_FILENO);
        if (file->stream >= 0) close(file->stream);
        hc_evidence_destroy(file->saved);
    }
    free(files);
}

static file_entry *find(const hc_files *files, const char *path, hc_file_kind kind) {
    file_entry *file = files->entries;
    while (file && (file->kind != kind || strcmp(file->path, path) != 0)) file = file->next;
    return file;
}

static file_entry *new_entry(const char *path, hc_file_kind kind, hc_error *error) {
    size_t size = strlen(path) + 1;
    file_entry *file = hc_allocate(1, sizeof *file + size, error);
    if (!file) return NULL;
    *file = (file_entry){.kind = kind, .stream = -1};
    memcpy(file->path, path, size);
    return file;
}

static bool is_dash(const char *path) { return strcmp(path, "-") == 0; }

static bool status_of(const file_entry *file, struct stat *status) {
    if (file->stream >= 0) return fstat(file->stream, status) == 0;
    return (file->kind && is_dash(file->path) ? fstat(STDOUT_FILENO, status) : stat(file->path, status)) == 0;
}

static bool is_same_inode(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

/* Under any of its names. /dev/null does not count, even when standard output goes there. */
static bool is_standard_output(const char *path) {
    struct stat status, output;
    return is_dash(path) || strcmp(path, "/dev/stdout") == 0 ||
           (stat(path, &status) == 0 && !S_ISCHR(status.st_mode) && fstat(STDOUT_FILENO, &output) == 0 &&
            is_same_inode(&status, &output));
}

static bool collide(const file_entry *file, const file_entry *other) {
    struct stat first, second;
    if (!file->kind && !other->kind) return false;
    if (file->kind && other->is_standard && is_standard_output(file->path)) return true;
    if (!status_of(file, &first) || !status_of(other, &second))
        return hc_disk_is_same(file->path, other->path);
    /* A terminal or /dev/null has_content nothing to lose, and nor does a pipe that has been read. */
    bool has_content = file->kind && other->kind ? !S_ISCHR(first.st_mode) : S_ISREG(first.st_mode);
    return has_content && is_same_inode(&first, &second);
}

static bool check_no_collision(const hc_files *files, const file_entry *file, hc_error *error) {
    for (const file_entry *other = files->entries; other; other = other->next) {
        if (other == file || !collide(file, other)) continue;
        if (file->kind && other->kind)
            return hc_fail(error, HC_ERROR_ARGUMENT, "%s and %s cannot both go there: name a file for each",
                           hc_file_kind_name(other->kind), hc_file_kind_name(file->kind));
        return hc_fail(error, HC_ERROR_ARGUMENT,
                       "will not write over %.120s, which this command reads: name another file",
                       file->kind ? other->path : file->path);
    }
    return true;
}

bool hc_files_add_input(hc_files *files, const char *path, hc_error *error) {
    file_entry *known = find(files, path, 0), *file = known ? known : new_entry(path, 0, error);
    if (!file) return false;
    if (!known) {
        file->next = files->entries;
        files->entries = file;
    }
    return check_no_collision(files, file, error);
}

bool hc_files_is_stream(const hc_files *files, const char *path) {
    for (const file_entry *file = files->entries; file; file = file->next)
        if (file->stream >= 0 && strcmp(file->path, path) == 0) return true;
    /* Whoever has the descriptor open would not see a new file that was renamed over it. */
    bool is_descriptor =
        strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 || strcmp(path, "/dev/stderr") == 0;
    struct stat status;
    return is_standard_output(path) ||
           (stat(path, &status) == 0 &&
            (is_descriptor || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))));
}

bool hc_files_has_standard_output(const hc_files *files) {
    for (const file_entry *file = files->entries; file; file = file->next)
        if (file->is_standard) return true;
    return false;
}

static bool take_standard_output(file_entry *file, hc_error *error) {
    HC_ASSERT(file->stream < 0);
    file->stream = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (file->stream < 0) return hc_disk_fail("write to standard output", error);
    file->is_standard = true;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return true;
}

static bool check_output(const hc_files *files, const file_entry *file, hc_error *error) {
    const char *path = file->path;
    if (!check_no_collision(files, file, error)) return false;
    if (file->stream >= 0 || is_standard_output(path)) return true;
    if (hc_files_is_stream(files, path)) return access(path, W_OK) == 0 || hc_disk_fail("write", error);
    return hc_file_check_name(path, file->kind, error) && hc_disk_check_writable(path, error) &&
           (access(path, F_OK) != 0 || hc_file_check_content(path, file->kind, error));
}

static file_entry *checked_output(hc_files *files, const char *path, hc_file_kind kind, hc_error *error) {
    HC_ASSERT(kind != 0);
    file_entry *file = find(files, path, kind);
    if (file) return check_output(files, file, error) ? file : NULL;
    file = new_entry(path, kind, error);
    if (!file || !check_output(files, file, error) ||
        (is_standard_output(path) && !take_standard_output(file, error))) {
        free(file);
        return NULL;
    }
    file->next = files->entries;
    files->entries = file;
    return file;
}

bool hc_files_add_output(hc_files *files, const char *path, hc_file_kind kind, hc_error *error) {
    return checked_output(files, path, kind, error) != NULL;
}

static bool write_checked(hc_files *files, const char *path, hc_file_kind kind, const void *bytes,
                          size_t size, hc_error *error) {
    file_entry *file = checked_output(files, path, kind, error);
    if (!file) return false;
    if (!hc_files_is_stream(files, path)) return hc_disk_replace(path, bytes, size, error);
    if (file->stream < 0) file->stream = open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
    return (file->stream >= 0 && hc_disk_write_all(file->stream, bytes, size)) ||
           hc_disk_fail(file->is_standard ? "write to standard output" : "write", error);
}

bool hc_files_write(hc_files *files, const char *path, hc_file_kind kind, const void *bytes, size_t size,
                    hc_error *error) {
    if (kind != HC_FILE_MEMORY || hc_files_is_stream(files, path))
        return write_checked(files, path, kind, bytes, size, error);
    /* Without the lock, a run that is merging into the old memory could write that back over this. */
    int lock = hc_disk_lock(path, error);
    if (lock < 0) return false;
    bool written = write_checked(files, path, kind, bytes, size, error);
    close(lock);
    return written;
}

/* The pilot's memory, which is read and then written. */

static hc_evidence *stored_memory(const hc_files *files, const char *path, hc_error *error) {
    struct stat status;
    if (hc_files_is_stream(files, path) || stat(path, &status) != 0 || status.st_size == 0)
        return hc_evidence_create(error);
    size_t size;
    char *text = hc_disk_read(path, HC_MAX_EVIDENCE_BYTES, &size, error);
    hc_evidence *evidence = text ? hc_evidence_read(text, size, error) : NULL;
    free(text);
    return evidence;
}

hc_evidence *hc_files_open_memory(hc_files *files, const char *path, hc_error *error) {
    struct stat status;
    if (!is_standard_output(path) && stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a memory is read and then written, so it cannot be a pipe");
        return NULL;
    }
    /* Read first, since that gives the better message for a damaged file. */
    hc_evidence *evidence = stored_memory(files, path, error);
    file_entry *file = evidence ? checked_output(files, path, HC_FILE_MEMORY, error) : NULL;
    if (file && !file->saved) file->saved = hc_evidence_create(error);
    if (!file || !file->saved) {
        hc_evidence_destroy(evidence);
        return NULL;
    }
    *file->saved = *evidence;
    return evidence;
}

static bool merge_memory(hc_files *files, file_entry *file, hc_evidence *evidence, hc_error *error) {
    hc_evidence *merged = stored_memory(files, file->path, error);
    if (!merged) return false;
    hc_evidence_add_since(merged, evidence, file->saved);
    char *text = hc_evidence_write(merged, error);
    bool written = text && write_checked(files, file->path, HC_FILE_MEMORY, text, strlen(text), error);
    merged->curiosity = evidence->curiosity;
    if (written) *evidence = *file->saved = *merged;
    free(text);
    hc_evidence_destroy(merged);
    return written;
}

bool hc_files_save_memory(hc_files *files, const char *path, hc_evidence *evidence, hc_error *error) {
    file_entry *file = find(files, path, HC_FILE_MEMORY);
    if (!file || !file->saved) return hc_fail(error, HC_ERROR_ARGUMENT, "this memory was never opened");
    if (hc_files_is_stream(files, path)) return merge_memory(files, file, evidence, error);
    int lock = hc_disk_lock(path, error);
    if (lock < 0) return false;
    bool saved = merge_memory(files, file, evidence, error);
    close(lock);
    return saved;
}
