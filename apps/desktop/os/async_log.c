/* A ring buffer of lines, and the thread that writes it. */
#include "os/async_log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LINES = 1000, LINE_SIZE = 512 };

/* Global, as standard output is. The writer is never joined, since its write may never return. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static struct {
    char lines[MAX_LINES][LINE_SIZE];
    size_t added, taken, finished; /* counts of lines */
    bool has_writer;
    int failure; /* an errno */
} queue;

/* Avoids stdio, whose lock a blocked writer would hold at exit. Returns an errno, or 0. */
static int write_whole(const char *text) {
    for (size_t left = strlen(text); left;) {
        ssize_t written = write(STDOUT_FILENO, text, left);
        if (written >= 0) text += written, left -= (size_t)written;
        else if (errno == EAGAIN) poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR) return errno;
    }
    return 0;
}

static void take_line(char text[LINE_SIZE + 1]) {
    size_t waiting = queue.added - queue.taken;
    if (waiting <= MAX_LINES) {
        snprintf(text, LINE_SIZE + 1, "%s\n", queue.lines[queue.taken++ % MAX_LINES]);
        return;
    }
    snprintf(text, LINE_SIZE + 1, "Lines skipped while this output was not read: %zu\n", waiting - MAX_LINES);
    queue.taken = queue.added - MAX_LINES;
}

static void *write_lines(void *unused) {
    (void)unused;
    pthread_mutex_lock(&lock);
    for (char text[LINE_SIZE + 1];;) {
        while (queue.taken == queue.added) pthread_cond_wait(&changed, &lock);
        take_line(text);
        pthread_mutex_unlock(&lock);
        int failure = write_whole(text);
        pthread_mutex_lock(&lock);
        if (failure) queue.failure = failure;
        queue.finished = queue.taken;
        pthread_cond_broadcast(&changed);
    }
    return NULL;
}

void async_log_print(const char *line) {
    pthread_mutex_lock(&lock);
    hc_format(queue.lines[queue.added++ % MAX_LINES], LINE_SIZE, "%s", line);
    if (!queue.has_writer) {
        queue.failure = pthread_create(&(pthread_t){0}, NULL, write_lines, NULL);
        queue.has_writer = !queue.failure;
    }
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

bool async_log_flush(hc_error *error) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    pthread_mutex_lock(&lock);
    while (queue.finished != queue.added && pthread_cond_timedwait(&changed, &lock, &deadline) == 0) continue;
    int failure = queue.failure;
    pthread_mutex_unlock(&lock);
    return !failure ||
           hc_fail(error, HC_ERROR_SYSTEM, "cannot write to standard output: %s", strerror(failure));
}
