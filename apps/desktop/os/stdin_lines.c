/* A line buffer over read(), for LF, CRLF and CR endings. */
#include "os/stdin_lines.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static bool ends_line(char c) { return c == '\n' || c == '\r'; }

bool lines_wait(line_reader *reader, hc_error *error) {
    size_t taken = reader->ready.start ? (size_t)(reader->ready.start - reader->bytes) : 0;
    bool after_return = taken && taken == reader->size && reader->bytes[taken - 1] == '\r';
    reader->size -= taken;
    memmove(reader->bytes, reader->bytes + taken, reader->size);
    if (reader->size == sizeof reader->bytes)
        return hc_fail_at(error, HC_ERROR_LIMIT, reader->line + 1,
                          "the line is too long: the limit is %zu KB", sizeof reader->bytes >> 10);

    ssize_t arrived = read(STDIN_FILENO, reader->bytes + reader->size, sizeof reader->bytes - reader->size);
    if (arrived < 0) return hc_fail(error, HC_ERROR_SYSTEM, "cannot read: %s", strerror(errno));
    reader->size += (size_t)arrived;
    reader->ended = arrived == 0;

    size_t end = reader->size;
    while (!reader->ended && end && !ends_line(reader->bytes[end - 1])) end--;
    size_t start = after_return && end && reader->bytes[0] == '\n'; /* a CRLF that came in two parts */
    reader->ready = (hc_span){reader->bytes + start, end - start};
    return true;
}

bool lines_take(line_reader *reader, hc_span *line) {
    if (!reader->ready.size) return false;
    *line = hc_span_skip_bom(hc_take_line(&reader->ready));
    if (reader->line < INT_MAX - 1) reader->line++;
    return true;
}
