#include "net/model_transport.h"

#include <curl/curl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "bench/paired_timer.h"
#include "cli/lines.h"
#include "files/json_parser.h"

struct model_transport {
    hc_model *model;
    double last_worked;
    line_reader lines;

    CURLM *transfers; /* NULL for lines */
    CURL *call;
    struct curl_slist *headers;
    hc_text reply;
    double wait;
    bool wait_is_exact;
};

model_transport *model_transport_open(hc_model_desc desc, hc_error *error) {
    model_transport *board = hc_allocate(1, sizeof *board, error);
    if (!board) return NULL;
    desc.parser = &JANSSON_PARSER;
    board->last_worked = clock_seconds();
    board->model = hc_model_create(&desc, error);
    if (board->model && desc.model_protocol == HC_MODEL_PROTOCOL_LINES) return board;
    if (board->model && curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        board->transfers = curl_multi_init();
    if (board->transfers) return board;
    if (board->model) hc_fail(error, HC_ERROR_SYSTEM, "libcurl could not start");
    model_transport_close(board);
    return NULL;
}

static void hang_up(model_transport *board) {
    if (board->call) curl_multi_remove_handle(board->transfers, board->call);
    curl_easy_cleanup(board->call);
    curl_slist_free_all(board->headers);
    board->call = NULL;
    board->headers = NULL;
}

void model_transport_close(model_transport *board) {
    if (!board) return;
    hang_up(board);
    if (board->transfers) curl_multi_cleanup(board->transfers);
    hc_model_destroy(board->model);
    free(board->reply.bytes);
    free(board);
}

hc_model *model_transport_model(model_transport *board) { return board->model; }

static size_t take_body(char *bytes, size_t one, size_t size, void *context) {
    hc_text *reply = context;
    hc_text_append_bytes(reply, bytes, one * size);
    return reply->size > HC_MAX_REPLY_BYTES ? 0 : one * size;
}

/* libcurl's own reading of these drops fractions. */
static size_t take_header(char *bytes, size_t one, size_t size, void *context) {
    model_transport *board = context;
    hc_span line = {bytes, one * size}, name, value;
    float number;
    if (!hc_span_split(hc_take_line(&line), ':', &name, &value) || !hc_span_to_float(value, &number))
        return one * size;
    if (hc_span_is(name, "retry-after") && !board->wait_is_exact) board->wait = number;
    if (hc_span_is(name, "retry-after-ms")) board->wait = number / 1000, board->wait_is_exact = true;
    return one * size;
}

static void dial(model_transport *board, const hc_request *request) {
    hang_up(board);
    char *lines = strdup(request->headers), *rest = NULL;
    for (char *line = lines ? strtok_r(lines, "\n", &rest) : NULL; line; line = strtok_r(NULL, "\n", &rest))
        board->headers = curl_slist_append(board->headers, line);
    free(lines);
    board->reply.size = 0;
    board->wait = -1;
    board->wait_is_exact = false;
    CURL *call = board->call = curl_easy_init();
    curl_easy_setopt(call, CURLOPT_URL, request->url);
    curl_easy_setopt(call, CURLOPT_HTTPHEADER, board->headers);
    curl_easy_setopt(call, CURLOPT_COPYPOSTFIELDS, request->body);
    curl_easy_setopt(call, CURLOPT_USERAGENT, "hullcast/" HC_VERSION);
    curl_easy_setopt(call, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(call, CURLOPT_WRITEDATA, &board->reply);
    curl_easy_setopt(call, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(call, CURLOPT_HEADERDATA, board);
    /* If a kept connection dropped, libcurl would repeat the call, and no cap would count that. */
    curl_easy_setopt(call, CURLOPT_FORBID_REUSE, 1L);
    /* A proxy could read the key in plain HTTP. */
    if (strncasecmp(request->url, "http:", 5) == 0) curl_easy_setopt(call, CURLOPT_PROXY, "");
    if (curl_multi_add_handle(board->transfers, call) != CURLM_OK)
        hc_model_lose(board->model, "out of memory");
}

static void finish_call(model_transport *board, CURLcode result) {
    long status = 0;
    curl_off_t until_date = 0;
    curl_easy_getinfo(board->call, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(board->call, CURLINFO_RETRY_AFTER, &until_date);
    if (board->wait < 0 && until_date > 0) board->wait = (double)until_date;
    if (result == CURLE_OK || board->reply.size > HC_MAX_REPLY_BYTES)
        hc_model_receive(board->model, (int)status, board->wait, board->reply.bytes, board->reply.size);
    else hc_model_lose(board->model, curl_easy_strerror(result));
}

static void work_http(model_transport *board, const hc_request *request, int patience) {
    int running;
    if (request) dial(board, request);
    if (!hc_model_is_calling(board->model)) hang_up(board);
    curl_multi_poll(board->transfers, NULL, 0, patience, NULL);
    curl_multi_perform(board->transfers, &running);
    const CURLMsg *news = curl_multi_info_read(board->transfers, &running);
    if (news && news->msg == CURLMSG_DONE) finish_call(board, news->data.result);
}

static void work_lines(model_transport *board, const hc_request *request, int patience) {
    hc_error error;
    if (request && (puts(request->body) < 0 || fflush(stdout)))
        hc_model_lose(board->model, "standard output is closed");
    while (hc_model_is_calling(board->model)) {
        hc_span line;
        if (lines_take(&board->lines, &line)) {
            if (hc_span_trim(line).size) hc_model_receive(board->model, 0, -1, line.start, line.size);
        } else if (board->lines.ended) {
            hc_model_lose(board->model, "standard input has ended");
        } else if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, patience) <= 0) {
            return;
        } else if (!lines_wait(&board->lines, &error)) {
            hc_model_lose(board->model, error.message);
        }
    }
}

void model_transport_work(model_transport *board, bool attending, int patience) {
    double now = clock_seconds();
    const hc_request *request = hc_model_poll(board->model, now - board->last_worked, attending);
    board->last_worked = now;
    if (board->transfers) work_http(board, request, patience);
    else work_lines(board, request, patience);
}
