/* The model's requests on libcurl's multi interface, or on standard output and input. */
#include "net/model_transport.h"

#include <curl/curl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "files/json_parser.h"
#include "os/clock.h"
#include "os/stdin_lines.h"

struct model_transport {
    hc_model *model;
    double last_polled;
    line_reader lines;

    CURLM *transfers; /* NULL for lines */
    CURL *call;
    struct curl_slist *headers;
    hc_text reply;
    double wait;
    bool wait_is_exact;
};

model_transport *model_transport_open(hc_model_desc desc, hc_error *error) {
    model_transport *transport = hc_allocate(1, sizeof *transport, error);
    if (!transport) return NULL;
    desc.parser = &JANSSON_PARSER;
    transport->last_polled = clock_seconds();
    transport->model = hc_model_create(&desc, error);
    if (transport->model && desc.protocol == HC_MODEL_PROTOCOL_LINES) return transport;
    if (transport->model && curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        transport->transfers = curl_multi_init();
    if (transport->transfers) return transport;
    if (transport->model) hc_fail(error, HC_ERROR_SYSTEM, "libcurl could not start");
    model_transport_close(transport);
    return NULL;
}

static void end_call(model_transport *transport) {
    if (transport->call) curl_multi_remove_handle(transport->transfers, transport->call);
    curl_easy_cleanup(transport->call);
    curl_slist_free_all(transport->headers);
    transport->call = NULL;
    transport->headers = NULL;
}

void model_transport_close(model_transport *transport) {
    if (!transport) return;
    end_call(transport);
    if (transport->transfers) curl_multi_cleanup(transport->transfers);
    hc_model_destroy(transport->model);
    free(transport->reply.bytes);
    free(transport);
}

hc_model *model_transport_model(model_transport *transport) { return transport->model; }

static size_t take_body(char *bytes, size_t one, size_t size, void *context) {
    hc_text *reply = context;
    hc_text_append_bytes(reply, bytes, one * size);
    return reply->size > HC_MAX_REPLY_BYTES ? 0 : one * size;
}

/* Reads Retry-After here, since libcurl drops its fractions. */
static size_t take_header(char *bytes, size_t one, size_t size, void *context) {
    model_transport *transport = context;
    hc_span line = {bytes, one * size}, name, value;
    float number;
    if (!hc_span_split(hc_take_line(&line), ':', &name, &value) || !hc_span_to_float(value, &number))
        return one * size;
    if (hc_span_is(name, "retry-after") && !transport->wait_is_exact) transport->wait = number;
    if (hc_span_is(name, "retry-after-ms")) transport->wait = number / 1000, transport->wait_is_exact = true;
    return one * size;
}

static void start_call(model_transport *transport, const hc_model_request *request) {
    end_call(transport);
    char *lines = strdup(request->headers), *rest = NULL;
    for (char *line = lines ? strtok_r(lines, "\n", &rest) : NULL; line; line = strtok_r(NULL, "\n", &rest))
        transport->headers = curl_slist_append(transport->headers, line);
    free(lines);
    transport->reply.size = 0;
    transport->wait = -1;
    transport->wait_is_exact = false;
    CURL *call = transport->call = curl_easy_init();
    curl_easy_setopt(call, CURLOPT_URL, request->url);
    curl_easy_setopt(call, CURLOPT_HTTPHEADER, transport->headers);
    curl_easy_setopt(call, CURLOPT_COPYPOSTFIELDS, request->body);
    curl_easy_setopt(call, CURLOPT_USERAGENT, "hullcast/" HC_VERSION);
    curl_easy_setopt(call, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(call, CURLOPT_WRITEDATA, &transport->reply);
    curl_easy_setopt(call, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(call, CURLOPT_HEADERDATA, transport);
    /* If a reused connection dropped, libcurl would repeat the call, and no cap would count that. */
    curl_easy_setopt(call, CURLOPT_FORBID_REUSE, 1L);
    /* A proxy could read the key in plain HTTP. */
    if (strncasecmp(request->url, "http:", 5) == 0) curl_easy_setopt(call, CURLOPT_PROXY, "");
    if (curl_multi_add_handle(transport->transfers, call) != CURLM_OK)
        hc_model_connection_lost(transport->model, "out of memory");
}

static void finish_call(model_transport *transport, CURLcode result) {
    long status = 0;
    curl_off_t until_date = 0;
    curl_easy_getinfo(transport->call, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transport->call, CURLINFO_RETRY_AFTER, &until_date);
    if (transport->wait < 0 && until_date > 0) transport->wait = (double)until_date;
    if (result == CURLE_OK || transport->reply.size > HC_MAX_REPLY_BYTES)
        hc_model_receive(transport->model, (int)status, transport->wait, transport->reply.bytes,
                         transport->reply.size);
    else hc_model_connection_lost(transport->model, curl_easy_strerror(result));
}

static void poll_http(model_transport *transport, const hc_model_request *request, int timeout_ms) {
    int running;
    if (request) start_call(transport, request);
    if (!hc_model_is_calling(transport->model)) end_call(transport);
    curl_multi_poll(transport->transfers, NULL, 0, timeout_ms, NULL);
    curl_multi_perform(transport->transfers, &running);
    const CURLMsg *message = curl_multi_info_read(transport->transfers, &running);
    if (message && message->msg == CURLMSG_DONE) finish_call(transport, message->data.result);
}

static void poll_lines(model_transport *transport, const hc_model_request *request, int timeout_ms) {
    hc_error error;
    if (request && (puts(request->body) < 0 || fflush(stdout)))
        hc_model_connection_lost(transport->model, "standard output is closed");
    while (hc_model_is_calling(transport->model)) {
        hc_span line;
        if (lines_take(&transport->lines, &line)) {
            if (hc_span_trim(line).size) hc_model_receive(transport->model, 0, -1, line.start, line.size);
        } else if (transport->lines.ended) {
            hc_model_connection_lost(transport->model, "standard input has ended");
        } else if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, timeout_ms) <= 0) {
            return;
        } else if (!lines_wait(&transport->lines, &error)) {
            hc_model_connection_lost(transport->model, error.message);
        }
    }
}

void model_transport_poll(model_transport *transport, bool attending, int timeout_ms) {
    double now = clock_seconds();
    const hc_model_request *request =
        hc_model_poll(transport->model, now - transport->last_polled, attending);
    transport->last_polled = now;
    if (transport->transfers) poll_http(transport, request, timeout_ms);
    else poll_lines(transport, request, timeout_ms);
}
